# en:65e6b380
title = 棋盘上的骰子
# en:7f1be583
your-dice = 36 个点数，逐行输入
# en:74b0e284
new-dice = 棋盘上换了新骰子。
# en:e2a74e43
no-zero = 骰子没有 0 点。请照实写出点数，从 1 到 6。
# en:072f25e6
row-and-column = 第 { $row } 行第 { $column } 列
# en:6da2c277
square-at = 第 { $coordinates } 格
# en:07b1754b
clock-name = { $axis ->
    [square] 时钟
    [row] 行钟
    [column] 列钟
   *[numbered] 时钟 { $number }
}
# en:77a5b95c
board = 棋盘
# en:163b926b
die-label = { $is-magic ->
    [yes] { $place }：{ $face }，魔法格
   *[no] { $place }：{ $face }
}
# en:77c75508
coin-label = { $place }：{ $is-heads ->
    [yes] 正面
   *[no] 反面
}{ $is-magic ->
    [yes] ，魔法格
   *[no] { "" }
}
# en:9a103aab
heading = { $is-coins ->
    [yes] 正面数
   *[no] 点数
} × { $axis ->
    [square] 格号
    [row] 行号
    [column] 列号
   *[numbered] 编号
}
# en:ebbd36fe
clock-total = 总和 { $sum }
# en:40e8028e
clock-remainder = { $sum } ÷ { $order } 余 { $hand }
# en:f0a9d309
clock-way = 从 { $from } 走到 { $goal }
# en:9750ea57
clock-gap = 差距为 { $length }
# en:f0f94331
clock-label = { $name }：共 { $order } 格，指针在 { $hand }，星星在 { $goal }。
# en:d09273d9
key-magic = 魔法格 { $coordinates }
# en:c8aebf17
key-named = 指向 { $coordinates }
# en:a0b78fac
key-turn = { $is-coins ->
    [yes] 翻 { $coordinates }
   *[no] 转 { $coordinates }
}
# en:eb157210
holding-star = 给星星选一格。
# en:7c586705
held-back = { $is-coins ->
    [yes] 魔法格是{ $magic }。要指向它，该翻哪一枚硬币？
   *[no] 魔法格是{ $magic }。要指向它，该把哪颗骰子的点数加 1？
}
# en:d3826642
start = { $is-coins ->
    [yes] 硬币指向{ $named }。她要翻一枚硬币，让它们指向星星。
   *[no] 骰子指向{ $named }。她要转动一颗骰子，使点数加 1，让它们指向星星。
}
# en:68096405
start-on-star = { $is-coins ->
    [yes] 硬币已经指向魔法格，即{ $magic }。但她还是得翻一枚。
   *[no] 骰子已经指向魔法格，即{ $magic }。但她还是得转一颗。
}
# en:5f9ae4c1
start-alone = 只有一格，所以棋盘总是指向星星。但她还是得动一下。
# en:c982dfd7
sender-begins = 她让每根指针都从 0 开始。
# en:075780ca
receiver-begins = 他进来，做同样的计算。
# en:beebe51f
slice = { $axis ->
    [square] 第 { $position } 格有
    [row] 第 { $position } 行有
    [column] 第 { $position } 列有
   *[numbered] 第 { $number } 个坐标为 { $position } 的格子共有
} { $is-coins ->
    [yes] { $pips } 个正面
   *[no] { $pips } 点
}，{ $pips } × { $position } = { $product }。
# en:52d10c65
so-far = 目前总和是 { $sum }，{ $sum } ÷ { $order } 余 { $hand }。
# en:285d48e6
no-gap = 指针都不用动。所以她选{ $turn }，这一格不影响结果。
# en:ac67c375
gaps = { $hands ->
    [1] 从指针顺时针数到星星，差距是 { $gaps }
   *[other] 从每根指针顺时针数到它的星星，差距分别是 { $gaps }
}，所以她选{ $turn }的{ $is-coins ->
    [yes] 硬币
   *[no] 骰子
}。
# en:66f16d12
die-turned = 她把那颗骰子从 { $before } 转到 { $after }，然后离开。
# en:490a9424
coin-turned = { $is-heads ->
    [yes] 她把那枚硬币从反面翻成正面，然后离开。
   *[no] 她把那枚硬币从正面翻成反面，然后离开。
}
# en:806592d4
star-named = { $size ->
    [1] 它仍然指向星星。
   *[other] { $is-coins ->
        [yes] 现在硬币指向星星了。
       *[no] 现在骰子指向星星了。
    }
}
# en:b885525e
verdict = 他算出的是{ $magic }。正是魔法格，他们自由了。
# en:2ba5e49c
ask-row-and-column = 点选，或输入“行, 列”
# en:fe22e9f7
ask-square = 点选，或输入格号
# en:9c3546ea
right = 对：就是{ $turn }。
# en:24d0c230
would-name = { $is-coins ->
    [yes] 翻
   *[no] 转
}{ $place }，会指向{ $named }。
# en:5824ee9e
hint-star = 你选的是星星所在的格子。先找出现在指向哪一格，再算从那里到星星的差距。
# en:bec8013a
hint-backwards = 差距可能算反了。要从现在指向的格子出发，向前数到星星。
# en:1421cf59
hint-swapped = 你可能把行和列弄反了。横的是行，行的差距就是你要找的行号。
# en:fbe4c3de
hint-named = 你选的是现在指向的格子。从那里向前数到星星，差距会告诉你该选哪个。
# en:5b6e04c0
hint-multiply = 你可能只加了{ $is-coins ->
    [yes] 正面数
   *[no] 点数
}，忘了相乘。每一个都要乘以所在位置的编号。
# en:ceebd401
hint-sum = { $axis ->
    [square] 检查一下计算。
    [row] 检查一下各行。
    [column] 行对了，检查一下各列。
   *[numbered] 检查一下时钟 { $number }。
}总和是 { $sum }，{ $sum } ÷ { $order } 余 { $hand }。从那里向前数到星星。
