# en:9df0a0f9
title = 修复和隐藏消息
# en:2d3fc191
correct = 纠错
# en:e10c7bcd
hide = 隐藏
# en:d916205d
your-message = 你的消息
# en:f28e14cf
send = 发送
# en:853c006a
hide-it = 藏起来
# en:04a57fc2
clear = 清空
# en:9b41fc9d
data-field = 代替消息发送的比特：4、11、26 或 57 个
# en:566e0422
errors-field = 划伤的格子，或“无”
# en:ad382a3a
files = 保存或打开图片
# en:b60207af
new-message = 消息已更换。
# en:cdbb81bc
new-scratch = 另一个比特被划伤了。
# en:9d987fe8
message-too-long = { $plain ->
    [yes] 消息有 { $bytes } 个字符，但只装得下 { $most } 个。
   *[no] 消息占 { $bytes } 个字节，但只装得下 { $most } 个。汉字一般占三个字节，A 到 Z 以外的字母和表情符号至少占两个。
}
# en:05b09dad
control-character = 里面有无法显示的控制字符。请输入普通文字。
# en:309b74fe
data-too-long = 能画出的最大码块可容纳 247 个比特。
# en:101a327b
scratched-twice = { $square } 写了两次。每格只写一次，或者写“无”。
# en:857ff990
grid = { $rows } 行 { $cols } 列的码块
# en:c14927f2
grid-keys = 方向键移动，空格键或回车键点选比特。
# en:36b40cae
bit = { $square }，{ $bit }{ $check ->
    [yes] ，校验位
   *[no] {""}
}
# en:30ab92d3
pixel = { $square }，蓝色值 { $blue }
# en:751f9818
on-x = 在 X 上
# en:ac1feead
on-o = 在 o 上
# en:54436adc
scratched = 划伤
# en:d3e553a6
named = 被指向
# en:cfe3bdee
wanted = 目标
# en:0fc814f3
flipped = 已翻转
# en:2478bdf7
key-data = 信息位
# en:6299f810
key-check = 校验位
# en:ba7684ce
patterns = 图案
# en:6e4a4cd7
pattern = 图案 { $pattern }
# en:e6641502
whole-block = 整个码块
# en:ad066d9d
all = 总数
# en:a8c9f84a
card = { $name }：计数为 { $count }，{ $odd ->
    [yes] 奇数
   *[no] 偶数
}
# en:62240e28
parity = { $odd ->
    [yes] 奇
   *[no] 偶
}
# en:e28dfb9f
sent = 发出
# en:1f126577
received = 收到
# en:8c0f1d8b
read = 读作
# en:b799be1a
tag-clean = 完好
# en:fe1cd1e4
tag-mended = 已修复
# en:2f41daa8
tag-noticed = 发现损坏
# en:1c56e59b
tag-fooled = 上当了！
# en:506dff3e
status-clean = 无错
# en:3b2c5148
status-corrected = 已纠正
# en:a0eb0f08
status-double = 两处错误
# en:e3acb3ff
unscratched = 校验位让每个计数都是偶数，接收方就知道一切正常。{ $live ->
    [yes] 随便点一个比特，把它划伤。
   *[no] {""}
}
# en:df765c91
one-found = 发送方让每个计数都是偶数。现在计数指向 { $square }，划痕找到了。{ $live ->
    [yes] 再点一个比特，添第二道划痕。
   *[no] {""}
}
# en:f5872910
noticed = 有图案的计数是奇数，总数却是偶数，所以能察觉这 { $count } 道划痕，但找不到位置。{ $live ->
    [yes] 试试第三道。
   *[no] {""}
}
# en:20d2097a
taken-for-one = 这 { $count } 道划痕的计数和只划伤 { $square } 时一样。接收方翻转了那个比特，上当了。
# en:9e0dce44
scratches-cancel = 这 { $count } 道划痕在每个计数里都抵消了。接收方看不出问题，上当了。
# en:4b1f4c37
counted = 图案 { $pattern } 的 X 上有 { $ones } 个 1，{ $odd ->
    [yes] 是奇数，所以到 X 上找划痕。
   *[no] 是偶数，所以如果有划痕，就在 o 上。
}
# en:61898f38
some-left = { $found }还剩 { $left } 格。
# en:c04eb2ce
one-left = { $found }只剩下 { $square }。
# en:44e5afed
total = 整个码块有 { $ones } 个 1，{ $odd ->
    [yes] 是奇数，和只有一道划痕时一样。
   *[no] 是偶数，所以不可能只有一道划痕。
}
# en:74b5ddca
verdict-clean = 每个计数都是偶数，所以接收方原样收下码块。{ $fooled ->
    [yes] 但划痕互相抵消了，消息是错的。
   *[no] 消息完好无损。
}
# en:39e81e16
verdict-flip = 接收方翻转 { $square }，每个计数又都是偶数了。{ $fooled ->
    [yes] 但划痕不止一道，消息是错的。
   *[no] 消息修好了，计算机的 ECC 内存就是这么做的。
}
# en:3afe8c44
verdict-double = 有图案的计数是奇数，总数却是偶数，所以至少错了两个比特。接收方分不清是哪些，只好请求重发。
# en:4d354c93
question = 划伤的格子
# en:f6dd69b0
ask = 码块发出时，每个计数都是偶数。是划伤了一个比特吗？哪一个？还是两个，或者没有？
# en:624dd70d
ask-count = 数数图案 { $pattern } 的 X 上有几个 1。奇数就留 X 上的格子，偶数就留 o 上的。
# en:76e44a6a
ask-total = 数数整个码块有几个 1。一道划痕会让它变成奇数。两道或没有，就还是偶数。
# en:67d5ef64
guess-none = 没有划痕
# en:aec7c52f
guess-two = 两道划痕
# en:4064a259
right-square = 对了：计数指向 { $square }，而且总数是奇数。
# en:7bccfa59
right-none = 对了：每个计数都是偶数。
# en:ee826e91
right-two = 对了：有图案的计数是奇数，总数却是偶数。
# en:e00f6537
hint-pattern = 再数一遍图案 { $pattern }。如果划伤的是 { $square }，它{ $on_x ->
    [yes] 在这个图案的 X 上，计数会变成奇数。
   *[no] 在这个图案的 o 上，计数仍是偶数。
}
# en:d99497bc
hint-even-total = 图案确实指向 { $square }。但一道划痕会让总数变成奇数，数数整个码块吧。
# en:283d5cbe
hint-odd-total = 有两道划痕的话，总数仍是偶数。数数整个码块。
# en:ac053be3
hint-no-odd-pattern = 两道划痕至少会让一个图案的计数变成奇数。你找得到吗？
# en:df8217e8
hint-not-clean = 没有划痕的话，每个计数都是偶数。数数每个图案，再数数整个码块。
# en:3d015472
nothing-asked = 这里没有要猜的。
# en:fdd57aac
photo = 黄昏中的灯塔。消息占用前 { $blocks } 个 8×8 的像素块，放大的是第 { $block } 块。
# en:57727868
pixels-changed = 消息改动的像素
# en:5ec9092e
by-trick = 棋盘魔术
# en:d34ba0d0
by-plain = 普通方法
# en:ca5ff4c3
before = 把图片左上角放大，就是一个棋盘。每个数是一个像素的蓝色值。奇数算正面，偶数算反面。
# en:6397e699
next-bits = { $ending ->
    [yes] 结束标记的比特 { $bits } 代表 { $magic }。
   *[no] 消息的比特 { $bits } 代表 { $magic }。
}
# en:8f126df4
block-changes = { $wish }第 { $block } 块指向 { $named }，所以翻 { $flip }：蓝色值从 { $from } 变成 { $to }。
# en:71caf596
block-stays = { $wish }第 { $block } 块已经指向它，不用改动像素。
# en:c2610902
after = 消息藏好了，不过没有加密。{ $pixels } 个像素中，只有带点的 { $changed } 个变了，而且只变了 255 级中的一级。
