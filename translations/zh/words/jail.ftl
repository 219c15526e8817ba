# en:2b57e3ad
title = 没有尽头的一排牢房
# en:21a5901d
remove = 移除
# en:8b67f168
target = 目标
# en:33fcab8d
coins = 硬币
# en:1868ce4f
cells-field = 牢房，或“无”
# en:4ecfec64
target-field = 目标牢房
# en:2cf53f25
look-field = 查看牢房
# en:8a58cbe5
pan-left = 向左看
# en:332eb1be
pan-right = 向右看
# en:1b1a4f93
holding-star = 给星星选一间牢房。
# en:4023d945
new-scene = 场景已重新布置。
# en:ff4b297d
people-start = 所有人的房号加起来是 { $named }。你要走进一间牢房，让总和变成 { $target }。
# en:ded89397
coins-start = 所有正面的编号异或起来是 { $named }。你要翻一枚硬币，让结果变成 { $target }。
# en:4b251959
people-add = { $cell } 号房有 { $count } 人，加上 { $product }。目前总和是 { $sum }。
# en:fb2db369
coin-adds = { $cell } 号硬币是正面。编号里的每个 1 都会翻转总和的对应位，总和变成 { $sum }。
# en:887ad196
people-gap = 从总和 { $named } 到目标 { $target }，差距是 { $answer }。{ $answer } 号房再多一个人，正好补上。
# en:05c29d4a
coins-gap = 标出 { $named } 和 { $target } 不同的位。它们拼出 { $answer }，就是这枚硬币。
# en:5aab4b1d
coins-no-gap = 总和已经是 { $target }，哪一位都不能变。0 号硬币正好什么也不改变。
# en:edac0c08
you-enter = 你走进 { $answer } 号房，看上去和别人没什么两样。
# en:d71a2a38
you-flip = 你翻了 { $answer } 号硬币，然后离开。
# en:c7c34fa9
friend-starts = 你的朋友做同样的计算。
# en:f38c149a
found = 总和是 { $target }，朋友径直走向正确的牢房。
# en:53179d2b
people-puzzle = 朋友会把所有人的房号加起来，包括你的。你进哪间牢房，才能让总和是 { $target }？
# en:67dad8ad
coins-puzzle = 朋友会把所有正面的编号异或起来。你翻哪一枚，才能让结果是 { $target }？
# en:4e67cc89
question = 点选，或输入编号
# en:637ab322
right = 对：就是 { $guess }。
# en:1235b660
wrong = 选 { $guess } 的话，朋友会算出 { $named }。
# en:2038a5cc
hint-others = 朋友也会把别人算进去。
# en:d0671df8
hint-bits = 看看它和目标有哪些位不同。
# en:88289b96
hint-sum = 你选的是现在的总和。你需要的是从它到目标的差距。
# en:ce735a15
hint-backwards = 差距可能算反了。要用目标减总和，别反过来。
# en:f572ee01
hint-once = 你可能每间牢房只算了一次。要用房号乘以里面的人数。
# en:c6ea0916
hint-sign = 你可能漏了负号。0 号房左边的人会让总和变小。
# en:d66fdd2e
hint-added = 你可能弄错了符号。总和是 { $named }，要从目标里减去它。
# en:01f58577
hint-right = 再往右一些。
# en:37c215a0
hint-left = 再往左一些。
# en:3bd6c024
keys = 一排牢房。左右键移动，上键添加，下键移除，M 键设定目标。
# en:7790a87f
middle-cell = { $cell } 号房
# en:50b8d09c
sign-you = 你
# en:bad71c66
sign-flip = 翻
# en:cba09f8d
sign-friend = 朋友
# en:509e45cd
cell-holds = { $plural ->
    [0] { $cell } 号房：没有人。
   *[other] { $cell } 号房：{ $count } 人。
}
# en:c3ef16e5
target-holds = { $plural ->
    [0] { $cell } 号房：没有人，是目标。
   *[other] { $cell } 号房：{ $count } 人，是目标。
}
# en:777fd20e
cell-shows = { $is-heads ->
    [yes] { $cell } 号房：正面。
   *[no] { $cell } 号房：反面。
}
# en:b081b362
target-shows = { $is-heads ->
    [yes] { $cell } 号房：正面，是目标。
   *[no] { $cell } 号房：反面，是目标。
}
# en:4c55ab2a
more-cells = 另有 { $cells } 间牢房不是空的。
# en:c7c5a3f0
each-cell = 人数 × 房号
# en:daadf13c
line-you = 你：{ $cell } 号房
# en:a2a7ec8c
lamps = 目前异或的结果是 { $sum }，目标是 { $target }。
# en:68cc1844
line-earlier = 前 { $terms } 项：{ $number }
# en:3db36b37
line-sum = 总和 { $number }
# en:4bcfa397
line-target = 目标 { $number }
# en:bddcd179
line-flip = 翻 { $number }
