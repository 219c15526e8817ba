# en:47bb328d
title = 从两格到整个棋盘
# en:5b97cdd0
dimensions = 维数
# en:9358fa2d
dimension = { $dimension }D
# en:f788421f
layout = 布局
# en:56fbec94
solid = 立体
# en:c9454cbc
unrolled = 展开
# en:ed870852
unroll = 展开它
# en:9de32ba0
roll-up = 卷起来
# en:19daefcf
multiply = 翻倍三次
# en:13f2879a
turn = 转动
# en:f4a3c983
turn-left = 向左转动正方体
# en:ae4e2d8c
turn-right = 向右转动正方体
# en:3daadeb5
turned = 正方体转动了。每枚硬币所在的图案都没变。
# en:4c7a0ab4
bad-dimension = { $text } 不是 1 到 { $most } 的整数。
# en:8e6d0ef2
wrong-coin-count = 这里有 { $given } 枚硬币，但 { $dimension } 维需要 { $needed } 枚。
# en:5111c161
two-squares = 两格需要一个图案。
# en:fb444623
two-by-two = 四格需要两个图案：一行和一列。
# en:b52b61d1
two-by-two-unrolled = 四格排成一行，各自的图案不变。
# en:aa5573fc
cube = 每个图案是正方体上涂了色的一个面。
# en:9b7393a3
cube-unrolled = 正方体的面变成了棋盘上的条纹。
# en:a323bd23
two-cubes = 有两个正方体，图案 4 就是第二个。
# en:9f98a81c
square-of-cubes = 彩条选出正方体，面选出它的顶点。
# en:3de40cc1
cube-of-cubes = 彩条选出小正方体，面选出它的顶点。
# en:cb4ef9a4
two-lines = 三个图案定列，一个图案定行。
# en:677b1101
four-lines = 三个图案定列，两个图案定行。
# en:91b01c95
chessboard = 这就是棋盘和它的六个图案。
# en:1aadf3dc
coins-name = 硬币指向 { $named }。
# en:42984263
she-starts = 她从 0 出发。
# en:34a895fd
he-starts = 他进来，从 0 出发。
# en:cd4fd10e
pattern-holds = 图案 { $pattern } 里有 { $heads } 个正面。
# en:495134a6
cross-over = 是奇数，所以走进这个图案，到 { $place }。
# en:aed95e2b
stay-out = 是偶数，所以留在 { $place }。
# en:91e82522
named-already = 硬币已经指向星星。所以她选 0 号硬币，它不在任何图案里。
# en:cd19821a
must-change = 要从 { $named } 到星星，她得改变图案 { $patterns }，别的都不能变。只有 { $flip } 号硬币做得到。
# en:ad562897
she-flips = 她翻了 { $flip } 号硬币，然后离开。现在硬币指向星星了。
# en:5f669ac0
walk-ends = 他最后走到 { $magic }，正是魔法格。
# en:eb157210
holding-star = 给星星选一格。
# en:8b9a2c7d
shuffled = 硬币和魔法格都换了。
# en:33b62f5b
puzzle = 魔法格是 { $magic }。要指向它，该翻哪一枚硬币？
# en:4e67cc89
question = 点选，或输入编号
# en:27da3269
right = 对：就是 { $guess } 号硬币。
# en:9ed59a39
hint-star = 这是星星那一格的硬币。数数每个图案，看哪些计数不对，再翻恰好只在这些图案里的那一枚。
# en:c62b57a2
hint-named = 硬币现在确实指向 { $guess }。接着把这一格和星星比一比，它们在哪些图案上不同？
# en:6077b3f2
hint-spare = { $guess } 号硬币会改变计数。有计数需要改变吗？有一枚硬币什么也不改变。
# en:549b3d92
hint-opposite = { $guess } 号硬币会改掉对的计数，留下错的。她需要的正相反。
# en:2738a5ce
hint-unmended = { $guess } 号硬币不在图案 { $pattern } 里，那个计数就还是错的。星星在图案里，计数就该是奇数，否则该是偶数。
# en:da684ccd
hint-spoilt = { $guess } 号硬币在图案 { $pattern } 里，会把本来对的计数弄错。再数数这个图案。
# en:9eeb9306
coins = 硬币
# en:494e37f3
square = { $number } 号格：{ $is-heads ->
    [yes] 正面
   *[no] 反面
}{ $is-magic ->
    [yes] ，魔法格
   *[no] {""}
}
# en:69cb679d
key-magic = 魔法格 { $square }
# en:f5e2645f
key-so-far = 目前 { $square }
# en:eb9686a7
key-named = 指向 { $square }
# en:98ee92e7
key-flip = 翻 { $square }
# en:7e06c677
pattern = 图案 { $pattern }
# en:626f5710
count-odd = { $heads } · 奇
# en:fccb06d5
count-even = { $heads } · 偶
# en:729d01bd
change = 要改
