# en:0c6d8758
title = 彩色轨道上的小车
# en:cf2e345d
mode = 做什么
# en:f1aafc17
drive = 行驶
# en:58e25863
cut = 裁剪
# en:592c8de7
check = 检查
# en:0d515b5b
kind = 轨道类型
# en:6ac1def3
ordinary = 普通
# en:befbe3ac
orientable = 可定向
# en:645a5197
turn = 掉头
# en:f88e8da7
offer-turn = 现在让它掉头
# en:84c410a9
offer-orientable = 试试可定向轨道
# en:e047850f
squares = 格数
# en:1a29ff2a
colours = 颜色数
# en:33b306d4
sensor = 轨道适用的传感器长度
# en:dc642e16
squares-wanted = 想要的格数
# en:b41f5ad8
ring = 环上的格子
# en:7b4fbc03
sensor-length = 窗口的格数
# en:2db0e878
a-window = 窗口
# en:dded1823
find-it = 查找
# en:26e1f783
a-square = 格子
# en:8645f942
square-range = 0 到 { $last }
# en:26557acb
the-track = 轨道
# en:79fd0acc
it-has-read = 已读到
# en:de6b22f6
candidates-left = { $left } 个候选
# en:c0da68ae
close-up = 小车下方的轨道，从左到右是顺时针。
# en:698d51ff
starting-square = 小车出发的格子
# en:37d03956
survey = { $is-whole ->
    [yes] 按顺时针写出的整条轨道，末尾重复了开头几格。
   *[no] 小车在这段轨道上的某处，轨道按顺时针写出。
}
# en:fd735d9b
candidates = 剩下的候选
# en:0fbd90d3
squares-read = 已读 { $read } 格
# en:ef8d6b79
records = 传感器长度为 { $n } 的可定向轨道
# en:eb010571
this-one = 这一条
# en:7ac4ae6c
best-known = 已知最长
# en:fd953f8b
upper-bound = 上界
# en:969a3760
start = 小车有地图，但还什么都没读到。{ $length } 个格子都是候选。
# en:ff19f3d2
start-orientable = 小车可能在 { $length } 格中的任何一格，朝向也有两种。所以有 { $left } 个候选。
# en:9bf6505b
start-one-square = 只有一格，小车已经知道自己在哪儿了。
# en:65c68d87
start-misled = 小车被掉了头，自己却不知道。它还以为在顺时针行驶。
# en:c33a0bad
narrowed = { $left ->
    [1] 它读到了 { $read }。已经只剩一个候选了。
   *[other] 它读到了 { $read }。还剩 { $left } 个候选。
}
# en:c81503c3
located = 它读到了 { $read }，只剩一个候选。它从第 { $square } 格出发{ $way ->
    [clockwise] ，顺时针行驶。
    [anticlockwise] ，逆时针行驶。
   *[unsaid] 。
}
# en:a9c7ad2d
lost = 它读到了 { $read }，可顺时针方向的轨道上没有这一段。一掉头，它就迷路了。
# en:e554d7ce
fooled = 上当了！它读到了 { $read }，认定自己从第 { $believed } 格出发，顺时针行驶。其实它是从第 { $square } 格出发，逆时针行驶。
# en:49bc7d0a
exercise-clockwise = 小车顺时针行驶，读到了 { $read }。
# en:a53bcade
exercise-anticlockwise = 小车逆时针行驶，读到了 { $read }。
# en:4f793259
exercise-either-way = 小车朝某个方向行驶，读到了 { $read }。
# en:66ff9fd8
numbering = 格子按顺时针编号，最上面是 0。
# en:adb619eb
question = 它从哪一格出发？
# en:ce43a028
right = 对了：第 { $square } 格{ $way ->
    [clockwise] ，顺时针。
    [anticlockwise] ，逆时针。
   *[unsaid] 。
}
# en:19bd317c
wrong = 从第 { $square } 格出发，它会读到 { $read }。
# en:11d6d696
gave-last-square = 第 { $square } 格是它读的最后一格。要回到它读的第一格。
# en:75a5019f
read-the-wrong-way = 只有沿轨道反方向读才对得上。从第 { $square } 格出发，它会读到 { $read }。
# en:7a529335
counted-from-one = 从第 { $square } 格出发，它会读到 { $read }。别忘了编号从 0 开始。
# en:814a8e3d
wrong-either-way = 从第 { $square } 格出发，顺时针会读到 { $clockwise }，逆时针会读到 { $anticlockwise }。
# en:78e90957
dropped = 小车在第 { $square } 格，已经忘了读过的内容。
# en:2c7b6d9d
moved = 小车被挪动了，已经忘了读过的内容。
# en:c0ecd55e
turned = 小车掉了头，已经忘了读过的内容。
# en:92f256ef
laid = 小车在一条 { $length } 格的新轨道上。
# en:f6ddeab8
window-found = 从第 { $square } 格{ $way ->
    [clockwise] 顺时针
    [anticlockwise] 逆时针
   *[unsaid] 开始
}读，就是 { $window }。
# en:bc1023c2
window-absent = 这条轨道上没有 { $window }。
# en:69e2c7ec
wrong-window-length = 传感器读 { $n } 格，这里有 { $given } 格。
# en:2f16bc8d
ring-size = { $length } 格
# en:30c96510
cut-start = 这个环有 { $whole } 格，长度为 { $n } 的窗口各不相同。我们想要一个 { $length } 格的环。
# en:fc941b8b
cut-copied = 在下面把环再写一遍，但从第 { $length } 格写起。
# en:1602dcf9
cut-ticked = 两行相同的列都打上钩。
# en:ad73f24c
cut-matched = 这里连着有 { $overlap } 个钩。所以 { $shared } 既在第 { $start } 格，也在第 { $end } 格。
# en:4d000513
cut-made = 从第 { $start } 格起留下 { $length } 格。一条近路从它们的末尾通回开头。
# en:3f3a0494
cut-joined = 新环是 { $piece }。它的每个窗口都来自旧环，所以不会重复。
# en:29d02bb6
cut-exercise = 把这个环裁成 { $length } 格，让长度为 { $n } 的窗口各不相同。
# en:5cb4aae1
cut-question = 你的新环是什么？
# en:e7f6437d
cut-right = 对了：{ $piece } 的 { $length } 个窗口各不相同。
# en:2a75f491
kept-both-copies = 多了 { $overlap } 格。打钩的数字已经在环的开头，末尾不要再写一遍。
# en:4833548a
kept-other-piece = 这是要扔掉的那一段的长度。从上面一行的第一个钩开始，留下 { $length } 格。
# en:a0057b20
wrong-ring-length = 环的长度应该是 { $length }，你的是 { $given }。
# en:6b38fa47
only-snipped = 这只是旧环的开头，新的接口处让 { $window } 重复了。找到连着的 { $overlap } 个钩，从那里开始。
# en:7a10346b
bad-join = 你的环在接口处又出现了一次 { $window }。要从那串钩的第一个开始。
# en:5ec9a325
miscopied = 你的环里 { $window } 出现了两次。检查一下有没有抄错。
# en:5b961d4b
forwards = 顺读
# en:6eabd115
backwards = 倒读
# en:8c435782
check-start = { $both ->
    [yes] 要检查这个环，就列出从每一格开始、长度为 { $n } 的窗口，顺读和倒读都要列。
   *[no] 要检查这个环，就列出从每一格开始、长度为 { $n } 的窗口。
}
# en:c8db02ef
check-new = 第 { $square } 格的窗口是 { $window }，是新的。
# en:5fda91ce
check-both-new = 第 { $square } 格的窗口是 { $window }，倒读是 { $reversed }。两个都是新的。
# en:4126e642
clash-repeated = 第 { $square } 格的窗口是 { $window }，第 { $other } 格的也是。
# en:5f83cd25
clash-reversed = 第 { $square } 格的窗口是 { $window }，倒读和第 { $other } 格的一样。
# en:bfe998aa
clash-palindrome = 第 { $square } 格的窗口是 { $window }，倒读也一样。
# en:c43309e8
check-passed = { $both ->
    [yes] 列完了，没有重复。这个环是可定向的。
   *[no] 列完了，没有重复。这个环是合格的轨道。
}
# en:3e932f42
check-failed = 所以这个环不合格。
# en:707c3884
check-exercise = { $both ->
    [yes] 传感器长度为 { $n } 时，这个环可定向吗？找找有没有能用两种方式读到的窗口。
   *[no] 传感器长度为 { $n } 时，这个环是合格的轨道吗？找找有没有出现两次的窗口。
}
# en:18136e3d
check-question = 输入这样的窗口，或“无”。
# en:ada7afdb
none = 无
# en:be61021f
right-none = 对了：每个窗口都不同。
# en:53aa6ccb
right-clash = 对了。{ $why }
# en:dc3c6d9e
missed-join = 有一个。跨过接口、从最后一格到第 0 格的那些窗口，你列了吗？
# en:b9053dc3
missed-palindrome = 有一个。有没有顺读和倒读一样的窗口？别忘了跨过接口的那些。
# en:0d1e498f
missed-reversal = 有一个。把每个窗口倒着写，再到别的窗口里找一找。
# en:e22a3925
missed-repeat = 有一个。列出每一格的窗口，逐个和前面的比较。
# en:118b03ff
window-once = { $window } 只有一种读法，所以不碍事。
# en:d03206e6
no-squares = 轨道至少要有 1 格。
# en:d0bbfed9
ring-too-long = 手算的环最多 { $most } 格。
# en:99eefaf8
cut-length = 手工裁剪时，环的长度可以是 2 到 { $most }。
# en:6392bf6f
check-sensor = 手工检查时，窗口的长度可以是 1 到 { $most }。
# en:595766fc
too-many-squares = { $length } 超过了 2^20 格的上限。
# en:12120ce1
sensor-too-short = 长度为 { $n } 的传感器分不清 { $length } 个位置。至少要 { $least }。
# en:b83f1a49
sensor-too-long = { $n } 会超过 2^20 格的上限。最大可以是 { $most }。
# en:61422a05
orientable-colours = 可定向轨道只有 2 种颜色。请不要写 k。
# en:6d05acfb
orientable-length = n = { $n } 时，可定向轨道有 { $length } 格。请给出 n，不要写 length。
