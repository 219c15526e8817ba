# en:3c9c4c50
title = 每个窗口都不同的地板
# en:cf2e345d
mode = 做什么
# en:4d9eb2dc
explore = 探索
# en:95967543
build = 构造
# en:a31b2d6f
decode = 解码
# en:5ea410bd
floor = 地板
# en:1a29ff2a
colours = 颜色数
# en:d01c1b4e
window-size = 窗口，行数 × 列数
# en:dce51d53
tiles-to-find = 要找的地砖，逐行输入
# en:4a503248
find-them = 查找
# en:0574a0ea
only-by-hand = 这个模式固定用 3 种颜色和 2×2 的窗口。请不要写 k 和 window。
# en:19de1dc3
wrong-tile-count = 窗口有 { $area } 块砖，这里有 { $given } 块。
# en:e439c6b2
the-floor = 地板
# en:95e9a7a4
movable-floor = 地板。用方向键移动窗口，它现在在第 { $row } 行第 { $col } 列。
# en:2aa16f54
whole-floor = { $rows } × { $cols }，两个方向都首尾相接
# en:52535307
page = 第 { $top } 至 { $bottom } 行、第 { $left } 至 { $right } 列，共 { $rows } × { $cols }
# en:2af18488
the-window = 窗口
# en:88e646e4
tap-to-paint = 点一下涂色，窗口就会跳到对应的位置。
# en:1ca9b288
tile = 第 { $row } 行第 { $col } 列：{ $letter }
# en:fed0e822
doughnut = 同一块地板，把边粘起来成了甜甜圈
# en:69ebbb4b
one-colour = 只有一种颜色时，窗口只有一种，一块砖的地板就装得下。
# en:6cbeb3e1
every-window = { $all } 种可能的窗口，每种都在这块地板上恰好出现一次。
# en:e9afab8b
this-window = 这一个在第 { $row } 行第 { $col } 列{ $wrap ->
    [both] ，两个方向都绕过了边界。
    [bottom] ，从底边绕到了顶边。
    [right] ，从右边绕到了左边。
   *[neither] 。
}
# en:6204ef06
narrowed = 知道 { $known } 块砖后，{ $all } 个候选还剩 { $left } 个。
# en:0c618fae
dots = { $whole ->
    [yes] 圆点标出了每个候选的左上角。
   *[no] 圆点标出了这部分地板上每个候选的左上角。
}
# en:5fcc1072
located = 知道 { $known } 块砖后，只剩一个候选：第 { $row } 行第 { $col } 列{ $wrap ->
    [both] ，两个方向都绕过了边界。
    [bottom] ，从底边绕到了顶边。
    [right] ，从右边绕到了左边。
   *[neither] 。
}
# en:f055318e
exercise = 这个窗口在地板上的某处。行和列都从 0 数起，以左上角的砖为准，窗口可能绕过边界。
# en:8041a558
question = 第几行，第几列？
# en:23f1d20e
unreadable-guess = 先写行，再写列，比如 2, 3。
# en:07f20c1a
right = 对了：第 { $row } 行第 { $col } 列。
# en:fc47126a
swapped = 要先写行，再写列。
# en:0b2469d5
counted-from-one = 行和列都从 0 数起，给出窗口左上角那块砖的位置。
# en:4c0a609e
wrong = 在那里，会有 { $count } 块砖对不上。
# en:440e1d7b
row-heading = 行
# en:6fcefcfa
build-start = 第 0 行是环 { $ring }，每种数字对在里面恰好出现一次。
# en:d29f9363
build-row = { $above ->
    [0] 第 1 行是第 0 行轮换 0 位，也就是照抄一遍。
    [1] 第 2 行是第 1 行向左轮换 1 位。第一块砖移到末尾。
   *[other] 第 { $row } 行是第 { $above } 行向左轮换 { $above } 位。前 { $above } 块砖移到末尾。
}
# en:29623a64
build-closed = 第 { $above } 行轮换 { $above } 位，又得到第 0 行。于是底边接上了顶边，地板铺好了。
# en:467430ac
build-exercise = 地板已经铺到第 { $above } 行。算出下一行。
# en:d9fc0960
build-question = 下一行是什么？
# en:20bd2437
build-right = 对了：第 { $above } 行向左轮换 { $above } 位是 { $tiles }。
# en:6c7510fa
wrong-row-length = 一行的长度是 { $cols }，这里是 { $given }。
# en:3597a965
rotated-right = 你向右轮换了。要把这一行开头的砖移到末尾。
# en:c72a05fe
rotated-first-row = 你轮换的是第 0 行。要轮换紧挨在上面的第 { $above } 行。
# en:795f0708
rotated-too-far = 这是第 { $above } 行向左轮换 { $by } 位。每行轮换的位数等于它自己的行号。
# en:c47bb3e4
not-a-rotation = 这不是第 { $above } 行的轮换。砖的顺序不变，只把开头的几块移到末尾。
# en:a172b7dd
window-heading = 窗口
# en:f75afb6b
the-ring = 环
# en:4b123f0f
decode-start = 窗口上面一对是 { $upper }，下面一对是 { $lower }。它在哪里？
# en:d3f0f4f6
decode-upper = 在环上，上面一对 { $upper } 在位置 { $from }。
# en:431fb5b6
decode-lower = 下面一对 { $lower } 在位置 { $to }。
# en:732a0d69
decode-row = { $wraps ->
    [yes] 下减上会小于 0，所以先加 { $clock }：{ $to } + { $clock } − { $from } = { $row }。窗口在第 { $row } 行。
   *[no] 下减上是 { $to } − { $from } = { $row }。所以窗口在第 { $row } 行。
}
# en:a955d9ce
decode-col = 在第 { $row } 行，上面一对 { $upper } 在第 { $col } 列。窗口在第 { $row } 行第 { $col } 列。
# en:adfad660
decode-exercise = 用环算出这个窗口的位置。给出它左上角那块砖的行和列。
# en:26866e30
subtracted-backwards = 要反过来减：下面一对的位置减去上面一对的位置。如果小于 0，就加 { $clock }。
# en:66a5a3f9
took-ring-place = 行对了。但这一行轮换过，所以要在这一行里找 { $upper }，不是在环上找。
# en:d673f7bb
wrong-col = 行对了。现在在这一行里找到 { $upper }，给出它第一块砖的列号。它可能绕过边界。
# en:a03f6939
wrong-row = 行不对。找出 { $upper } 和 { $lower } 在环上的起点，用后者的位置减去前者的。
