# en:6bc2068f
title = NES 的随机数生成器
# en:c2762327
game = 游戏
# en:a77531ab
smb = Mario
# en:cda3f856
donkey-kong = Donkey Kong
# en:74c1008b
zelda = Zelda
# en:9ec3aac6
smb3 = Mario 3
# en:6e8cd988
tetris = Tetris
# en:5dcdd537
version = 版本
# en:ba077576
shipped = 原版
# en:a26e788a
repaired = 修复版
# en:5e4baa18
view = 视图
# en:37ac52a4
view-bytes = 字节
# en:d57a0a54
view-comparison = 比较
# en:7b041120
view-waterfall = 斜纹
# en:33956206
view-plot = 数对
# en:49375070
second = 一秒
# en:f2ee4494
minute = 一分钟
# en:add5b051
whole-period = 32,767 步
# en:7f596f9e
day = 一天
# en:1e58bc52
go-to-step = 跳到第几步
# en:94799fdc
step-example = 1,000,000
# en:28a6f0c2
plot = 绘图
# en:531c911a
against-group = 与字节 0 对照
# en:761c70e0
against = 字节 0 对照
# en:883bd637
byte = 字节 { $byte }
# en:42209a80
trail = 绘制的步数
# en:88bc0669
bad-byte = { $text } 不是这个游戏的其他字节。请输入 1 到 { $most }。
# en:ff63c71e
bad-trail = { $text } 不是可绘制的步数。请输入 1 到 { $most }。
# en:17503dcb
byte-digits = 字节 { $byte }：{ $digits }，即
# en:335ff74e
new-bit = 新比特
# en:884221bf
live-cells = { $count } 个起作用的单元
# en:98cc49cd
echo-cells = { $count } 个只是回声的单元
# en:28b19af7
now = 现在
# en:2f27e376
later = { $steps } 步之后
# en:6e7211b0
enters = 新比特：进入字节 { $byte }
# en:b1d7d2be
same-bytes = { $count } 个字节中有 { $same } 个相同
# en:553e2473
waterfall = { $repaired ->
    [yes] 修复版
   *[no] 原版
}：接下来 { $rows } 步的比特，每步一行，形成向右下方延伸的斜纹。
# en:2204ae7a
waterfall-caption = 最上面一行是现在，往下是之后的各步。
# en:251e6bc8
plot-label = 字节 0 对照字节 { $byte }：{ $pairs }。
# en:3dd629f4
plot-range = 字节 { $byte }：{ $from } 到 { $to }
# en:3b8840ef
plot-caption = 全部数对。上图是红框的放大。
# en:7c788c37
pairs = { $steps } 步中出现了 65,536 个数对中的 { $count } 个
# en:000a7114
pairs-with-lead-in = { $steps } 步中出现了 65,536 个数对中的 { $count } 个：{ $looping } 个在循环中，{ $early } 个只在进入循环前出现
# en:69d153c6
period-minutes = 周期 { $period }：每帧一步，要 { $minutes } 分钟
# en:a0679e63
period-years = 周期 { $period }：每帧一步，要 { $years } 年
# en:4133d144
period-long = 周期超过 { $period }：每帧一步，要 { $years } 年
# en:895e14fe
period-vast = 周期超过 { $period }：每帧一步，要 { $years } 年以上
# en:870a72d6
next = 抽头给出 { $sum }。下一步，所有比特右移，新比特进入字节 { $byte }。
# en:6ef717b5
repeat = 这些字节和第 { $earlier } 步时一样。抽头给出 { $sum }，下一步进入字节 { $byte }。
# en:b71fe0a1
repeat-in-part = 起作用的 { $live } 个单元和第 { $earlier } 步时一样，但回声不一样：这些字节到第 { $lead-in } 步才进入循环。
# en:d915547b
exercise = { $drawn ->
    [yes] 这是开始时的字节。
   *[no] 开始时，从字节 0 起的各字节用十六进制写是 { $bytes }。
}算出 { $steps } 步之后的字节 0。
# en:78525291
question = 那时字节 0 是多少？
# en:ce745b60
right = 对了：是 { $bits }，即 { $byte }。
# en:b69d53f8
recipe = 每一步先把字节 0 和字节 1 左起第七个比特异或起来，再把每个字节右移。{ $repaired ->
    [yes] 字节 0 接收从字节 1 移出的比特。
   *[no] 字节 0 接收新比特，字节 1 接收从字节 0 移出的比特。
}
