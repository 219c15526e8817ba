# en:ff754f98
title = 谜题生成器
# en:79e58b75
shape-too-large = 这个形状超过了 { $most } 格的上限。
# en:21e56427
faces-field = 骰子的面数
# en:907d41e0
board-field = 格数或形状
# en:caefdeb6
board-example = { $squares } 或 2x4
# en:af4f31ea
values-field = 各格的值，逐行输入
# en:10c5974d
too-many-faces = { $count } 超过了 { $most } 个面的上限。
# en:7224ebf7
too-many-squares = { $count } 超过了 { $most } 格的上限。
# en:5c4c9cdc
squares-and-shape = 这里写的是 { $squares }，但形状有 { $size } 格。两者只需给出一个。
# en:3c1e9d74
name = { $squares } 格上的{ $faces ->
    [2] 硬币
   *[other] {" "}{ $faces } 面骰子
}
# en:135ab082
module = { $is-free ->
    [yes] { $ring } 上的 { $group }，是自由模
   *[no] { $ring } 上的 { $group }，是非自由模
}
# en:6461e065
cannot-be-done = 无解
# en:4481650d
named-before = 原先指向
# en:8d0533cc
square-turned = 所选的格
# en:a5b59548
named-after = 之后指向
# en:831bf28e
chart = 哪些谜题有解
# en:af9ea96f
squares = 格数
# en:1b2d687d
faces = 面数
# en:0701e725
mark = { $mark ->
    [free] 有解，自由模
    [not-free] 有解，非自由模
   *[impossible] 无解
}
# en:c4771e8d
pair = { $faces } 个面，{ $squares } 格：{ $mark ->
    [free] 有解，自由模
    [not-free] 有解，非自由模
   *[impossible] 无解
}
# en:19865442
pair-in-other-shape = { $faces } 个面，{ $squares } 格：这个形状不是自由模，但另有一个是
# en:a72bf6ac
held-back = 骰子有 { $faces } 个面时，{ $squares } 格上没有可行的方案。是哪个质数在作梗？
# en:4cd86c50
proof-claim = 任何方案都不行，因为 { $prime } 能整除 { $squares }，却不能整除 { $faces }。证明分三步。
# en:725cd83c
proof-moves = 在任何局面下，她有 { $squares } 种走法，又要能指向 { $squares } 个格子。所以每格恰好对应一种走法。
# en:1bd0dc14
proof-share = 每个指向 0 的局面，都能从 { $squares } 个局面一步走到，而每个局面都需要这样一个。所以每 { $squares } 个局面中有 1 个指向 0，其他格子也一样。
# en:e63a6a34
proof-end = 但 { $boards } 个局面不能平均分成 { $squares } 份，会剩下 { $rest } 个。所以方案不存在。
# en:0a720521
fan-out = 任一局面，及其 { $squares } 种走法指向的格子
# en:f5b5bdf4
fan-in = 一个指向 0 的局面供 { $squares } 个局面使用
# en:72a1cb50
piles = { $has-rest ->
    [yes] 均分 { $squares } 堆，每堆 { $share } 个，余 { $rest } 个
   *[no] 均分 { $squares } 堆，每堆 { $share } 个
}
# en:1237102a
huge-piles = { $has-rest ->
    [yes] 均分 { $squares } 堆，余 { $rest } 个
   *[no] 均分 { $squares } 堆
}
# en:31f6520f
over = 剩余
# en:00f11711
ask-prime = 作梗的最小质数
# en:95a5eaae
right-prime = 对：{ $guess } 能整除 { $squares }，却不能整除 { $faces }。
# en:10c3d457
not-a-divisor = { $guess } 不能整除格数 { $squares }。
# en:d7343f9b
harmless = { $guess } 也能整除面数 { $faces }，所以不碍事。
# en:12346d0f
not-a-prime = { $guess } 不是质数。
# en:8a0f28c7
not-the-least = 还有更小的质数能整除 { $squares }，却不能整除 { $faces }。
