# en:694f79f2
bad-seed = 种子：{ $error }
# en:70458ae4
bad-size = 大小：请输入 1x2 到 8x8 的棋盘。
# en:32392da0
bad-topic = 没有这个主题。
# en:a53a9cd4
bad-level = 难度：请输入 support、core 或 stretch。
# en:3de8c27b
too-large-to-print = { $size } 的棋盘一页放不下。两边都不能超过 { $most }。
# en:e9b0de82
sheet-name = 种子 { $seed }，第 { $number } 份
# en:0fe07306
pupil-name = 姓名
# en:1908e453
worked-example = 例题
# en:2118140b
problem = 第 { $number } 题
# en:d9862792
check-problem = 在屏幕上核对第 { $number } 题
# en:ba6c61c3
qr-code = 二维码
# en:40addfbe
scan-a-code = 扫码可以核对答案或获得提示。
# en:9152f82a
level-number = 难度 { $number }
# en:ca1f3796
explain = 说明理由。
# en:31e6aedd
key-title = 答案：{ $title }（{ $level ->
    [support] 基础
    [stretch] 拓展
   *[core] 标准
}，种子 { $seed }，第 { $number } 份）
# en:aa76697c
starred = ，有星星
# en:12e95c1b
decode-title = 找出 { $size } 棋盘指向的格子
# en:749bc510
decode-rules = 对每个图案，在整个棋盘上数出阴影那一半（X）有几个正面（正）。是奇数就留 X，是偶数就留另一半 o。最后剩下的一格就是答案。
# en:da2923d7
decode-question = 指向哪一格？
# en:480fc694
encode-title = 找出 { $size } 棋盘上该翻的硬币
# en:b4016d3f
encode-rules = 假装带星星的硬币已翻面。对每个图案，在整个棋盘上数出阴影那一半（X）有几个正面（正）。是奇数就留 X，是偶数就留另一半 o。最后剩下的一格上就是该翻的硬币。
# en:1113353a
encode-question = 星星在 { $magic }。你翻哪一枚？
# en:cd0c04f7
heads-letter = 正
# en:d10c0b43
tails-letter = 反
# en:46b05a8f
pretend = { $is-heads ->
    [yes] 把 { $magic } 当作正面。
   *[no] 把 { $magic } 当作反面。
}
# en:64b6950e
x-is = { $lines ->
    [columns] X 是 { $names } 列。
    [rows] X 是第 { $names } 行。
   *[squares] X 是 { $names }。
}
# en:66e7b633
count-caption = { $is-odd ->
    [yes] { $heads }，奇：留 X
   *[no] { $heads }，偶：留 o
}
# en:fc3d4703
count-legend = 黑点是 X 上的正面。粗框里是剩下的格子。
# en:2ef80be4
marks-legend = 括号里的字母表示这一格在各图案中是 X 还是 o。
# en:3c5b6336
decode-guidance = 一次看一个图案，数它的黑点。是奇数就留 X，是偶数就留 o。然后在大棋盘上划掉另一半。最后一题没有黑点，要直接在棋盘上数。
# en:bc513d50
encode-guidance = 一次看一个图案。图上的点已经把带星星的硬币当作翻过面了。数黑点，是奇数就留 X，是偶数就留 o。然后在大棋盘上划掉另一半。最后一题没有黑点，要直接在棋盘上数，别忘了假装翻面。
# en:e1e7b894
heads-on-x = 计数
# en:555cbe68
half-to-keep = 留
# en:fbbc30a8
heads-on-x-label = 图案 { $number }：X 上的正面数
# en:f534112c
half-to-keep-label = 图案 { $number }：留 X 还是 o？
# en:00d0c6ef
board-tip = 从第 3 题起，光照步骤做就不够了。翻一枚硬币，哪些计数会变？
# en:af4811cf
meddled-question = 这个棋盘原本指向 { $before }，后来有人翻了一枚硬币。是哪一枚？
# en:fb66bc8d
covered-question = { $count ->
    [1] 这个棋盘指向 { $named }。盖住的硬币是正面还是反面？
   *[other] 这个棋盘指向 { $named }。盖住的硬币分别是正面还是反面？
}
# en:fa0e4a91
flipped-unseen-question = 你看不到硬币，只知道它们指向 { $named }。接着 { $first } 和 { $second } 都被翻了。现在它们指向哪一格？
# en:49d31cf9
all-turned-question = 把这个棋盘上的硬币全部翻面，它会指向哪一格？
# en:4807d427
two-flips-question = 星星在 { $magic }。今天你必须翻两枚硬币，狱卒规定其中一枚是 { $forced }。另一枚是哪个？
# en:528ffa26
unseen-question = 你看不到硬币，只知道它们指向 { $named }。星星在 { $magic }。你翻哪一枚？
# en:3399e724
jailer-question = 你是狱卒，想让囚犯非翻 { $flip } 不可。你把星星放在哪里？
# en:6e13a0dc
wrong-flip-question = 星星在 { $magic }。朋友错翻了 { $flipped }，结果棋盘指向 { $named }。本该翻哪一枚？
# en:f4fc460f
side-of = { $is-heads ->
    [yes] { $square } 正面
   *[no] { $square } 反面
}
# en:2cfd813c
marked-square = { $square }（{ $marks }）
# en:1e26942a
counting = X 上的正面数：{ $counts }。指向 { $named }。
# en:c8622cc4
flipping = 翻 { $coin }会改变它标 X 处的计数，所以 { $named }变成 { $after }。
# en:e6357072
comparing = { $named }和 { $wanted }不同的地方，正是 { $coin }标 X 的地方。
# en:90a0b085
covered-as-tails = 先把盖住的硬币都当作反面来数。
# en:07f12a6c
covered-working = 要指向 { $named }，就得改变 { $change }标 X 处的计数。在 { $covered }中选哪些是正面，只有一种选法能做到。
# en:e40d015d
all-turned-working = { $is-odd ->
    [yes] X 上有 { $half } 枚硬币，是奇数。所以全部翻面后，奇数变偶数，偶数变奇数。
   *[no] 每个图案的 X 上都有 { $half } 枚硬币，是偶数。所以全部翻面后，奇数还是奇数，偶数还是偶数。
}
# en:71d51114
wrong-flip-working = 先把翻错的那枚翻回去。
# en:4ce71114
decode-why = 有一枚硬币翻了也不会改变指向的格子。是哪一枚？为什么没有第二枚？
# en:35aabbe1
decode-because = 左上角的硬币不在任何 X 上，所以不参与任何计数。其他硬币都至少在一个 X 上。翻它会改变那个计数的奇偶性，留下的就成了另一半，而原来的格子不在那一半里。
# en:b633ff26
encode-why = 不管硬币怎么摆、星星在哪里，都恰好有一种翻法能成功。为什么？
# en:ec151ab3
encode-because = 对星星来说，有些计数是错的，其余是对的。翻一枚硬币，只会改变这一格标 X 的那些计数。X 和 o 的每种组合都恰好属于一格，所以恰好有一格的 X 正对着那些错的计数。
# en:a400e32e
boards-title = { $size } 棋盘
# en:ec25db36
boards-instructions = 沿虚线剪下。每格可以放一枚纸硬币，或直径不超过 2 厘米的真硬币。棋盘、硬币和镂空板按同样的比例打印，才能互相配合。
# en:097f3b10
board-caption = { $size } 棋盘
# en:296d203c
board-advice = 请坐在有字母的一边。
# en:39b486e9
coins-title = 硬币和星星
# en:22987a80
coins-instructions = 剪下每根长条。有图的一面朝外，沿点线对折并粘牢。再剪成方块：每块就是一枚硬币，一面是正面，一面是反面。狱卒用星星标出魔法格。
# en:b3673ee4
coins-strip = 一根纸条，有八枚硬币和一颗星星
# en:2aeb1784
overlays-title = { $size } 镂空板
# en:c9fc0dbe
overlays-instructions = 沿虚线剪下，再挖去阴影部分。把镂空板对齐盖在棋盘上，露出来的就是 X 上的硬币。也可以印在透明胶片上，就不用挖空了。
# en:47572b39
overlay-caption = 图案 { $number }，共 { $count } 个
# en:1aa141fe
overlay-advice = { $is-inverted ->
    [yes] 偶数留 X，奇数留 o。
   *[no] 奇数留 X，偶数留 o。
}
# en:7754f72e
pocket-title = 一枚硬币指一格
# en:842c9415
pocket-parity = { $is-inverted ->
    [yes] 偶
   *[no] 奇
}
# en:851b806e
pocket-read-heading = 读取：
# en:7b091342
pocket-read = { $has-inverted ->
    [yes] 数每个阴影部分的正面。奇偶和下面的字相符就留这一半，否则留另一半。最后剩下一格。
   *[no] 数每个阴影部分的正面。是奇数就留这一半，是偶数就留另一半。最后剩下一格。
}
# en:be806218
pocket-send-heading = 发送：
# en:2e51bf54
pocket-send = 做法相同，但数时假装魔法格的硬币已翻面。翻最后剩下的那一枚。
# en:77cbfe5c
pocket-advice = 要数整个棋盘，两人坐在同一边。
# en:ab030503
own-title = 我自己的 { $size } 规则
# en:36784eb9
invented-by = 发明人
# en:ffbbc559
own-instructions = 两个囚犯各有一张卡片。沿虚线剪下，再挖去镂空板的阴影部分。把镂空板盖在棋盘上，露出来的就是要数的硬币。
# en:cac21363
dice-title = 找出该转的骰子
# en:36129a05
dice-rules = 把每行的点数乘以行号，全部相加，再求除以 6 的余数。这就是骰子指向的行。在六格钟上从它向前数到星星所在的行：走了几格，就要把第几行的骰子点数加 1。列也照此办理。
# en:7635bcf9
dice-question = 星星在第 { $row } 行第 { $column } 列。你转哪颗骰子？
# en:072f25e6
dice-answer = 第 { $row } 行第 { $column } 列
# en:4f43646b
dice-working = { $axis ->
    [rows] 按行：{ $terms } = { $sum }，余 { $named }。从它到 { $star } 要走 { $turn } 格：第 { $turn } 行。
   *[columns] 按列：{ $terms } = { $sum }，余 { $named }。从它到 { $star } 要走 { $turn } 格：第 { $turn } 列。
}
# en:e6c4de4e
dice-guidance = 把每行的点数加起来，填在空里。第 0 行不用算，因为 0 乘任何数都得 0。然后再算各列。
# en:d8bb2c63
dice-by = { $axis ->
    [rows] 按行
   *[columns] 按列
}
# en:591c6338
dice-remainder = 余数
# en:60f5fd6c
dice-count-on = 从它到星星的步数
# en:0178ff41
dice-pips-label = { $axis ->
    [rows] 第 { $line } 行的点数
   *[columns] 第 { $line } 列的点数
}
# en:85ca0ad3
dice-total-label = { $axis ->
    [rows] 按行的总和
   *[columns] 按列的总和
}
# en:1741408d
dice-remainder-label = { $axis ->
    [rows] 按行的余数
   *[columns] 按列的余数
}
# en:2b790813
dice-count-on-label = { $axis ->
    [rows] 到星星所在行的步数
   *[columns] 到星星所在列的步数
}
# en:b905ca44
dice-tip = 从第 3 题起，光照步骤做就不够了。多 1 点，两个总和各增加多少？
# en:e0b2f286
dice-down-question = 星星在第 { $row } 行第 { $column } 列。今天你必须把一颗骰子的点数减 1。转哪颗？
# en:e31faac7
dice-down-working = { $axis ->
    [rows] 按行：{ $terms } = { $sum }，余 { $named }。从它退到 { $star } 要走 { $turn } 格：第 { $turn } 行。
   *[columns] 按列：{ $terms } = { $sum }，余 { $named }。从它退到 { $star } 要走 { $turn } 格：第 { $turn } 列。
}
# en:302b49c4
dice-covered-question = 这些骰子指向第 { $named } 行的某一格。盖住的骰子是几点？
# en:37aedff0
dice-covered-sum = 不算盖住的骰子，按行：{ $terms } = { $sum }。
# en:976927d2
dice-covered-working = 它的每一点让总和加 5。六个面中，只有 { $face } 点能让余数是 { $named }：{ $sum } + 5×{ $face } = { $total }。
# en:95466215
dice-why = 6 点的骰子“加 1”后变成 1 点，反而少了五点。为什么魔术照样成功？
# en:a53c972e
dice-because = 少五点就是多一点再少六点。少六点让每个总和改变 6 的倍数，余数不变。
# en:51c8d42a
register-title = 运行移位寄存器
# en:c7bd0aa4
register-rules = 抽头是左起第一和第三个单元，已经标出。每一步先数抽头里有几个 1。再把每个比特左移一个单元，第一个比特移出去。数出的是奇数，就从右边移入 1；是偶数，就移入 0。
# en:bbc60f25
register-question = { $steps } 步之后是什么状态？
# en:04272fbc
pitfall-title = 穿越 Pitfall!
# en:fdd98443
pitfall-rules = 丛林里的每个房间是一个字节。抽头是左起第一、三、四、五个比特，已经标出。要向右走一个房间，先数抽头里有几个 1。再把每个比特左移一位：数出的是奇数，就在末尾添 1；是偶数，就添 0。
# en:212e8a3c
pitfall-question = 右边第 { $rooms } 个房间是哪个字节？
# en:65fa87e2
shift-caption = 抽头里有 { $ones } 个 1，所以移入 { $bit }：
# en:66fc0f12
shift-working = 抽头里有 { $ones } 个 1，所以移入 { $bit }：{ $bits }。
# en:2492e79f
shift-guidance = 每一步写一行。在空里填上一行的抽头里有几个 1。再把上一行左移一位抄进方框，并填好最后一个框。
# en:6c328a24
ones-label = 第 { $step } 步：抽头里 1 的个数
# en:b3652598
bits-label = 第 { $step } 步：新的比特
# en:e9a50280
shift-tip = 有些题要倒推。第一个比特移出去了，但最后一个比特还留着它的线索。
# en:a6b1528f
register-distance = 走几步能到 { $bits }？
# en:ee152ccb
register-back = { $steps } 步之前是什么状态？
# en:f4ec929d
pitfall-distance = { $bits } 是右边第几个房间？
# en:be9ba03c
pitfall-back = 左边第 { $rooms } 个房间是哪个字节？
# en:ffd4620e
back-working = 移入的是 { $bit }，其他抽头里有 { $ones } 个 1，所以移出的是 { $lost }：{ $bits }。
# en:cdb2b22d
register-why = 寄存器里只要有 1，就永远到不了 00000。为什么？
# en:b300b37f
register-because = 00000 的前一步必须以四个 0 结尾，所以是 00000 或 10000。但 10000 的抽头里只有一个 1，会变成 00001。所以只有 00000 会变成 00000。
# en:688a8275
pitfall-why = 一直向右走，一定会回到出发的房间。为什么？
# en:553c606a
pitfall-because = 字节只有 256 种，所以总有房间会出现两次。每个房间的左边恰好有一个房间，所以最先重复的房间不可能有两条来路。它只能是出发的那个。
# en:426a777d
cards-title = 说出五张牌
# en:0dbd195f
cards-rules = 红写 1，黑写 0。五个比特拼出一张牌：前两位是花色（00 梅花，01 黑桃，10 方块，11 红桃），后三位是一个二进制数，再加 1 就是点数。求下一张牌时，去掉第一位，在其余四位后面添 1 来检验：如果没有更小的轮换，它就是项链。是项链，新的末位就和去掉的那位相反；不是，就和它相同。
# en:968d4fda
cards-question = 是哪五张牌？
# en:40f480dc
red = 红
# en:568f4ba4
black = 黑
# en:091042db
colours-caption = 颜色是
# en:731fcba0
colours-working = 颜色是 { $bits }，{ $card }。
# en:df13bcce
necklace-caption = { $is-necklace ->
    [yes] { $word } 是项链，所以移入 { $bit }：
   *[no] { $word } 不是项链，所以移入 { $bit }：
}
# en:76b50f24
necklace-working = { $is-necklace ->
    [yes] { $word } 是项链，所以移入 { $bit }：{ $bits }，{ $card }。
   *[no] { $word } 不是项链，所以移入 { $bit }：{ $bits }，{ $card }。
}
# en:c54f3562
cards-guidance = 每张牌写一行。第一行把颜色写成比特。之后每一行，在上一行的后四位后面添 1 来检验，写下“是”或“否”。再填好方框，写出是哪张牌。
# en:7583e8d2
is-it-a-necklace = 是项链吗？
# en:30334c48
necklace-label = 第 { $place } 张：检验的字串是项链吗？
# en:b03670ac
card-bits-label = 第 { $place } 张：比特
# en:0ba76adb
card-label = 第 { $place } 张：牌名
# en:5002ad3a
cards-tip = 从第 3 题起，有一张牌是翻开的。要找出它前面的牌，得想办法把规则倒过来用。
# en:d2a4ceaa
face-up-question = 第 { $place } 张是 { $card }。是哪五张牌？
# en:603e790c
card-is = { $card } 是 { $bits }。
# en:525c5482
necklace-back-working = { $is-necklace ->
    [yes] 倒推：{ $word } 是项链，所以去掉的是 { $bit }：{ $bits }，{ $card }。
   *[no] 倒推：{ $word } 不是项链，所以去掉的是 { $bit }：{ $bits }，{ $card }。
}
# en:81a886bf
cards-why = 用整副 52 张牌时，五个颜色不一定能确定是哪些牌。为什么？需要几个颜色？
# en:c13c726b
cards-because = 五个颜色只有 32 种排法，所以 52 种切法中一定有两种看起来一样。六个颜色有 64 种排法，所以至少需要六个。
