# en:9cf66059
title = 移位寄存器
# en:c0851367
form = 形式
# en:f3f4eda3
fibonacci = 斐波那契
# en:2be5c044
galois = 伽罗瓦
# en:f9bd04e7
shift = 移位
# en:92773890
left = 向左
# en:1e9e9f85
right-way = 向右
# en:3055fe22
gate = 反馈
# en:4f46575e
xor = 异或
# en:4376183a
xnor = 同或
# en:a6106bef
form-name = { $fibonacci ->
    [yes] 斐波那契
   *[no] 伽罗瓦
}（{ $rightward ->
    [yes] 右移
   *[no] 左移
}{ $xnor ->
    [yes] ，同或
   *[no] {""}
}）
# en:5e4baa18
view = 视图
# en:ee764324
view-output = 输出
# en:21f64b68
view-rings = 环
# en:7673870c
view-spellings = 写法
# en:48546953
wiring = 接线
# en:9afa5bc7
fewer-cells = 减少单元
# en:a4d719ed
more-cells = 增加单元
# en:5364e215
reciprocal = 互反多项式
# en:e8d6c3ea
polynomial-field = 多项式、抽头或 PRBS 名称
# en:4e586f89
mask-field = 掩码
# en:e8511c37
presets = 预设
# en:9724cc0d
preset = { $width } 位
# en:8733c184
preset-broken = { $width } 位，有缺陷
# en:a1d62a32
preset-pitfall = Pitfall!
# en:aed4b47d
preset-nes = NES
# en:1deca496
state-field = 状态
# en:b8f04d54
state-example = 1001、0x9 或 9
# en:96340516
jump-field = 向前或向后跳几步
# en:477eaf65
jump-example = 1,000,000 或 -5
# en:3ab1a4c2
find-field = 到这个状态要几步？
# en:e1e7b894
count = 计算
# en:048c5f7b
recover = 还原
# en:a00c7ba1
recover-field = 输出的比特，最早的在前
# en:01259299
find-taps = 找出抽头
# en:ce3bde6e
states-field = 或连续的状态，最早的在前
# en:513b1145
identify = 是哪种约定？
# en:795db914
code = 代码
# en:24138131
c-function = 写成 C 函数
# en:7889e14a
copy-c = 复制 C 代码
# en:9e240ec8
verilog-module = 写成 Verilog 模块
# en:63f1ec55
copy-verilog = 复制 Verilog
# en:3b41a213
mask-differs = 它给出 { $polynomial }，而“polynomial”给出的是另一个。两者只需给出一个。
# en:b4596eac
bad-width = 最高次数就是单元数，这里是 { $width }。互动图只支持 2 到 64。
# en:8a3bcada
far-too-wide = 最高次数就是单元数。互动图只支持 2 到 64。
# en:682dd393
state-read = { $state }，即十进制的 { $decimal }
# en:8a71739b
steps-read = { $steps } 步
# en:9ac5a8b8
many-steps-read = { $back ->
    [yes] 后退至少 2^{ $bits } 步
   *[no] 前进至少 2^{ $bits } 步
}
# en:5f72a3ea
bits-read = { $count } 个比特
# en:83a3ec76
states-read = { $count } 个状态
# en:7b55c784
other-readings = 约定不止一种。你指的是哪种？
# en:799d7e20
other-registers = 下面每一种都能产生它们：
# en:0e6ee267
other-registers-unsure = 下面每一种都能产生它们，但比特太少，不能排除更长的寄存器：
# en:90224a0f
reading = { $convention ->
    [taps] 抽头从 1 数起
    [reciprocal] 从另一端数起
    [from-zero] 位从 0 数起
    [mask] 第 t − 1 位是抽头 t
    [every-term] 每项占一位
    [crc] 省略最高次项，同 CRC
    [mirrored] 右移用的掩码
    [binary] 二进制，与图中顺序相同
    [reversed] 二进制，低位在前
   *[number] 一个数
}：{ $value }
# en:6a8395cf
fit = { $form }：抽头 { $taps }，从 { $state } 开始
# en:da10e7e4
identified = 它们来自{ $form }，抽头为 { $taps }。
# en:3132d7bb
identified-several = 有 { $count } 个寄存器符合。第一个是{ $form }，抽头为 { $taps }。
# en:45e420c6
either-form = { $start }；{ $item }
# en:71070f8f
too-few-states = 状态太少，无法判断。仍有可能的是：{ $forms }。请粘贴更长的一段。
# en:1b10e2bd
no-register-fits = 没有哪个移位寄存器能依次产生这些状态。请检查有没有遗漏，最早的是否在前。
# en:aafecb1c
identified-too-wide = 它们来自的寄存器宽度超出了互动图能画的范围，即 2 到 64。
# en:dfd1b626
spelt-here = 这个寄存器
# en:f44ac703
spelt-taps = 抽头
# en:b00a5303
spelt-polynomial = 多项式
# en:e6b071f5
spelt-reciprocal = 互反多项式
# en:e7774569
spelt-mask = 掩码
# en:8d39bde6
spelt-name = 名称
# en:f279ae71
spelt-forms = 同样的输出，不同的形式
# en:4058c747
spelt-form = 形式
# en:dba37957
spelt-constant = 代码中
# en:652b04df
spelt-start = 初始状态
# en:c25be5c5
spelt-constant-is = 代码中的数，在斐波那契形式里用来取出抽头位，在伽罗瓦形式里用来做异或。
# en:6fa91d1d
spelt-wider = 不用同或的话，同样的输出要多用一个单元。
# en:b54004f2
spelt-python = 同样的输出，用 Python 写
# en:6e474f64
spelt-one-tap = SciPy 没有这样的寄存器：它需要第二个抽头。
# en:437fbabd
spelt-all-zeros = SciPy 没有这样的寄存器：它不接受全 0 的状态。
# en:743442e2
rule-fibonacci = 斐波那契：向{ $rightward ->
    [yes] 右
   *[no] 左
}移位，再送入各抽头的{ $xnor ->
    [yes] 同或
   *[no] 异或
}。第 i 个输出比特是 s[i] = { $sum }。
# en:c6b5930b
rule-galois = 伽罗瓦：向左移位，如果移出的是 1，就异或 { $mask }。这相当于乘以 x。
# en:90f209e6
rule-galois-right = 伽罗瓦（右移）：向右移位，如果移出的是 1，就异或 { $mask }。这相当于除以 x。
# en:dd856cfc
binary = 二进制
# en:feb49d4a
hex = 十六进制
# en:1f088d4c
decimal = 十进制
# en:99c94704
period = 周期
# en:66310359
tape = 输出，最早的在前
# en:b71ef3a1
tape-at-start = 已输出：无。即将输出：{ $future }。
# en:e40470f2
tape-later = 已输出：{ $past }。即将输出：{ $future }。
# en:b9662652
primitive = 这是本原多项式：除了{ $xnor ->
    [yes] 全 1
   *[no] 全 0
}，所有状态都在同一个环上。
# en:71a58b63
never-leaves = { $count ->
    [0] 没有状态会卡住。
   *[other] 会卡住的状态：{ $states }。
}
# en:c563cb15
irreducible = 这个多项式不能因式分解，却不是本原多项式。除{ $xnor ->
    [yes] 全 1
   *[no] 全 0
} 以外的 { $states } 个状态分布在几个环上。
# en:b62e2f18
reducible = 这不是本原多项式。它可以分解为 { $factors }。{ $xnor ->
    [yes] {""}
   *[no] 除全 0 以外的 { $states } 个状态分布在几个环上。
}
# en:b8259ee1
rings = 状态分布在 { $count } 个环上，长度为 { $lengths }。
# en:8b6fe763
zero = 全 0
# en:4ed48a36
all-zero = 每个单元都是 0，而 0 异或 0 还是 0，所以它不会变。翻转一个单元，让它动起来。
# en:234556fc
stuck = 现在是 { $state }，走一步还是 { $state }，所以它永远不变。翻转一个单元，让它动起来。
# en:935ca935
step = { $back ->
    [yes] 走了 { $steps } 步，又回到 { $state }
   *[no] 现在是 { $state }
}。{ $next ->
    [round] 下一步，单元 { $cells } 里的 { $bit } 绕回来。
    [round-inverted] 下一步，单元 { $cells } 里的比特绕回来，取反成 { $bit }。
    [few-taps-inverted] 单元 { $cells } 给出 { $sum }，同或再把它取反，所以下一步移入 { $bit }。
    [many-taps-inverted] { $count } 个抽头的同或是 { $bit }，下一步移入。
    [few-taps] 单元 { $cells } 给出 { $sum }，所以下一步移入 { $bit }。
    [many-taps] { $count } 个抽头的异或是 { $bit }，下一步移入。
    [one-with-gates] 下一步移出一个 1，它绕回来，翻转每个经过门的比特。
    [one-without-gates] 下一步移出一个 1，它会绕回来。
   *[zero] 下一步移出一个 0，所以整排只是移位。
}
# en:9eb27d6d
news = { $polynomial }，从 { $state } 开始。
# en:d6993f2f
reaches = 从 { $from } 出发，走 { $steps } 步到达 { $to }。
# en:bc5803c2
never-reaches = 从 { $from } 永远到不了 { $to }：它们在不同的环上。
# en:70c50191
recovered = 能产生这些比特的最短斐波那契寄存器是 { $polynomial }。
# en:13517233
recovered-in-part = 除了开头 { $spare } 个比特，其余的它都能产生。
# en:a8d834ad
others-fit = 别的寄存器也符合：要 { $needed } 个比特才能确定，这里只有 { $count } 个。
# en:2606244d
too-few-bits = 确定 { $width } 个单元的寄存器需要 { $needed } 个比特，你给了 { $count } 个。
# en:44269fe7
register-kept = 当前的寄存器就能产生这些比特，所以保持不变。
# en:eebf347f
only-zeros = 这些比特最后全是 0，根本不需要抽头。
# en:400e83aa
only-ones = 这些比特最后全是 1，只需要一个单元。互动图支持 2 到 64 个。
# en:22069edb
too-wide = 能产生这些比特的最短寄存器有 { $width } 个单元，超过了互动图的上限 64。
# en:a59042ac
exercise = 现在是 { $state }。算出 { $steps } 步之后的状态。
# en:c45fc976
question = 那时的状态是什么？
# en:c492a411
right = 对了：是 { $state }。
# en:197e6f91
recipe = 每一步先把抽头（从{ $rightward ->
    [yes] 左
   *[no] 右
}数第 { $cells } 个）异或起来{ $xnor ->
    [yes] ，并把结果取反
   *[no] {""}
}。然后向{ $rightward ->
    [yes] 右
   *[no] 左
}移位，把这个比特放进单元 1。
# en:6602948f
wrong-galois = 不对。每一步先移位；只有移出的是 1，才把它绕回来，送过各个门。
