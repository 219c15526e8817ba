# en:d61663dd
title = 数数的方法
# en:68501b64
topic = 主题
# en:9cc5d674
parity-tab = 奇偶性
# en:f7214e1c
binary-tab = 二进制
# en:950b9720
hexadecimal-tab = 十六进制
# en:4f46575e
xor-tab = 异或
# en:bb5f80fd
clock-tab = 时钟
# en:76ef3d8c
task = 任务
# en:df15ac6b
read-tab = 读比特
# en:702507c4
write-tab = 写比特
# en:9dc3aa14
add-tab = 加法
# en:a734d965
multiply-tab = 乘法
# en:3c92fd81
subtract-tab = 减法
# en:4f7c08ed
another = 换一题
# en:ece18bb8
coins-field = 硬币，用正、反表示
# en:61e9eac0
number-field = 数
# en:3f0c481b
byte-field = 字节，用十六进制
# en:77d9636f
rows-field = 几行比特
# en:c4fa79db
numbers-field = 两个数
# en:ae9dc133
size-field = 钟面的格数
# en:37e429f1
now-showing = 图中现在显示：{ $problem }。
# en:fab40a98
out-of-range = { $text } 不是 { $least } 到 { $most } 的整数。
# en:1d1881e3
bad-coins = { $text } 不是一排硬币。请输入 1 到 { $most } 个字，每个是“正”或“反”。
# en:237a933a
bad-rows = 无法使用 { $text }。请输入 2 到 { $most } 行，每行最多 { $width } 位，比如 1100 1010。
# en:0b9f07ad
not-two-numbers = { $text } 不是两个数。请用空格隔开，比如 1 0。
# en:fe7386fb
not-parity = { $guess } 不是奇偶性。请输入“奇数”或“偶数”。
# en:622f0778
not-bits = { $guess } 不是一行比特。只能输入 0 和 1，最多 16 个。
# en:a18a4a66
not-hexadecimal = { $guess } 不是十六进制的字节。请输入两位数字，每位是 0 到 9 或 A 到 F。
# en:c2af05cf
coins-label = 一排硬币
# en:14dfc297
coin-label = 第 { $number } 枚硬币：{ $is-heads ->
    [yes] 正面
   *[no] 反面
}
# en:ecba4ffd
bit-number = 位 { $bit }
# en:367ef7c1
bit-label = 第 { $bit } 位，位值 { $worth }：{ $state }
# en:7fab2257
row-bit-label = 第 { $row } 行，位值为 { $worth } 的列：{ $state }
# en:8ba07a38
result-bit-label = 结果，位值为 { $worth } 的列：{ $state }
# en:27864753
unknown-bit = 还没写
# en:2bfe3bbc
clock-label = { $size } 格钟
# en:f6494a6a
parity-question = 奇数还是偶数？
# en:e1730305
number-question = 这个数
# en:b6596804
bits-question = 这些比特
# en:01b7873c
digits-question = 两位数字
# en:1f12efd1
clock-question = 点选或输入答案
# en:771383da
right = 对了，答案是：{ $answer }。
# en:eb3c3cff
parity = { $is-odd ->
    [yes] 奇数
   *[no] 偶数
}
# en:f6494a6a
parity-sum-start = 奇数还是偶数？
# en:798c5c4a
parity-sum-pairs = { $pairs } 对
# en:3a3c75ae
parity-sum = { $heads } 个正面：{ $parity }
# en:d944f2d1
parity-start = 正面的个数是奇数还是偶数？从左边开始两两配对。
# en:ce879c3b
parity-pair = { $is-first ->
    [yes] 头两个正面配成一对。反面不用管。
   *[no] 接下来的两个正面又配成一对。
}
# en:52ceb2ae
parity-no-heads = 没有正面，也就没有剩下的。0 是偶数。
# en:249e104c
parity-end = { $is-odd ->
    [yes] 剩下一个正面，所以正面的个数是奇数。
   *[no] 没有剩下的正面，所以正面的个数是偶数。
}
# en:46e59ce7
parity-hint = 不太对。每次盖住两个正面。如果剩下一个，就是奇数。
# en:4c3ec5c8
parity-hint-tails = 这是反面个数的奇偶性。只给正面配对，也就是有头像的硬币。
# en:a4f43ec1
parity-hint-count = 这是正面的个数。它是奇数还是偶数？
# en:0642f3fa
binary-read-start = { $bits } 是多少？把写着 1 的各位的位值加起来。
# en:f7bb2b64
binary-read = { $is-one ->
    [yes] { $worth } 下面是 1，所以加上 { $worth }。目前合计 { $total }。
   *[no] { $worth } 下面是 0，所以不加。合计还是 { $total }。
}
# en:f057277f
binary-read-end = 二进制的 { $bits } 就是 { $number }。
# en:c87609ae
binary-write-start = 把 { $number } 写成二进制。从左边位值最大的一位开始。
# en:e69e6a3d
binary-write = { $fits ->
    [yes] { $before } 够减 { $worth }，所以写 1。还剩 { $before } − { $worth } = { $after }。
   *[no] { $before } 不够减 { $worth }，所以写 0。仍然剩 { $after }。
}
# en:30c732db
binary-write-end = 正好减完，所以 { $number } 的二进制是 { $bits }。
# en:918fc21a
binary-hint-backwards = 顺序反了。位值 1 在最右边，最大的位值在最左边。
# en:e97b2bba
binary-hint-doubled = 这是答案的两倍。最右边的位值是 1，不是 2。
# en:547d7fe6
binary-hint-counted = 这是 1 的个数。要把它们的位值加起来。
# en:7b82ef0f
binary-hint-not-doubling = 位值不是 1、2、3、4，而是逐位翻倍：1、2、4、8。
# en:089e1d44
binary-hint-column = 差一点。再看看位值为 { $worth } 的那一位，是 1 还是 0？
# en:f175d5cd
binary-hint-add = 不太对。写下每个 1 上方的数，只把这些数加起来。
# en:583de111
binary-hint-zeros = 你写的比特表示 { $worth }。不够减的位都要写 0，这样 1 才不会错位。
# en:df9aa977
binary-hint-worth = 你写的比特表示 { $worth }，{ $is-over ->
    [yes] 太大了。每写一个 1，就要从剩下的数里减去那一位的位值。
   *[no] 太小了。只要剩下的数够减这一位的位值，就写 1。
}
# en:d61a6f37
hexadecimal-read-start = 把字节的两半分开读，位值都是 8、4、2、1。
# en:7484aee1
hexadecimal-write-start = 把 { $byte } 写成一个字节。每个数字变成四个比特。
# en:cbcf950d
hexadecimal-read = { $is-left ->
    [yes] 左
   *[no] 右
}半是 { $bits }，也就是 { $value }，写作 { $digit }。
# en:bfcc0e53
hexadecimal-write = { $is-left ->
    [yes] 左
   *[no] 右
}边的数字 { $digit } 表示 { $value }，写成四个比特是 { $bits }。
# en:81d4c9f8
hexadecimal-end = 这个字节是 { $byte }。化成十进制是 { $left } × 16 + { $right } = { $number }。
# en:799edfc8
hexadecimal-hint-swapped = 两半都对，只是位置颠倒了。先写左半。
# en:ba3cd1cf
hexadecimal-hint-backwards = { $is-left ->
    [yes] 左
   *[no] 右
}半的顺序反了。从左往右，位值是 8、4、2、1。
# en:8b071162
hexadecimal-hint-letter = { $is-left ->
    [yes] 左
   *[no] 右
}半差了 1。字母从 A 数起，A 是 10。
# en:846e1a8b
hexadecimal-hint-half = { $is-left ->
    [yes] 再看看左半。
   *[no] 左半对了，再看看右半。
}这四位的位值是 8、4、2、1。
# en:cdac07bf
hexadecimal-hint-no-letter = 数是对的，但每个只能占一位。10 到 15 要写成字母 A 到 F。
# en:05f904cc
hexadecimal-hint-decimal = 这是该字节的十进制写法。在十六进制里，两半各写一个数字。
# en:b7f97bb1
hexadecimal-hint-length = 一个字节有 8 位，你写了 { $width } 位。每个数字写四位，开头的 0 也要保留。
# en:984a6fb7
xor-start = 一列有奇数个 1，就在下面写 1，否则写 0。
# en:97a54596
xor-column = 位值为 { $worth } 的这一列{ $ones ->
    [0] 有零个 1
    [1] 有一个 1
    [2] 有两个 1
    [3] 有三个 1
   *[other] 有四个 1
}，是{ $is-odd ->
    [yes] 奇数个，所以写 1。
   *[no] 偶数个，所以写 0。
}
# en:9b224bda
xor-end = 异或的结果是 { $bits }，也就是 { $number }。
# en:3fae8760
xor-hint-or = 只要一列里有 1，你就写了 1。可是两个 1 配成一对，一对得 0。
# en:9e7170e1
xor-hint-carry = 你好像进位了。在异或里，1 和 1 得 0，不向下一列进位。
# en:58332f72
xor-hint-opposite = 每一位都写反了。奇数个 1 得 1，偶数个 1 得 0。
# en:4a926e91
xor-hint-column = 再看看位值为 { $worth } 的那一列。1 的个数是奇数还是偶数？
# en:fd82f123
clock-sum = { $size } 格钟上的 { $sum }
# en:38953f2c
clock-add-start = 在这个 { $size } 格钟上，从 { $first } 出发，向前跳 { $second } 格。
# en:2be0e5a3
clock-multiply-start = 在这个 { $size } 格钟上，从 0 出发，跳 { $second } 次，每次 { $first } 格。
# en:f36f0279
clock-subtract-start = 在这个 { $size } 格钟上，从 { $second } 向前跳到 { $first } 要跳几次？
# en:e9997431
clock-hop = { $has-wrapped ->
    [yes] 第 { $step } 次从 { $from } 跳到 { $to }，因为过了 { $last } 就从头开始。
   *[no] 第 { $step } 次从 { $from } 跳到 { $to }。
}
# en:e6f06fe0
clock-end = 按普通算法，{ $sum } 等于 { $total }。{ $laps ->
    [0] 这个数本来就在钟面上。
   *[other] 每圈 { $size } 格，减去 { $laps } 圈，剩下 { $result }。
}
# en:b31353a6
clock-subtract-end = 从 { $second } 向前到 { $first } 的差距是 { $result }。验算：在这个钟上 { $second } + { $result } = { $first }。
# en:b777f124
clock-hint-negative = 钟面上没有小于 0 的数。给答案加上一圈，也就是 { $size }。
# en:4ca6e3ac
clock-hint-too-large = 这个钟上没有 { $guess }。每次减去一圈 { $size } 格，直到得到 0 到 { $last } 的数。
# en:31493099
clock-hint-other-way = 这是从 { $first } 到 { $second } 的差距。要从 { $second } 出发，向前跳到 { $first }。
# en:82185fef
clock-hint-short = 少了一格。第一次跳就离开了 { $first }，所以别把 { $first } 本身算进去。
# en:a0802ac7
clock-hint-skipped-zero = 差了 1。是不是漏了 0？它和别的格一样，也要跳一次才能到。
# en:a16a1e3d
clock-hint-counted-places = 多了 1。要数跳了几次，起点不算。
# en:65ddc572
clock-hint-added = 这是两个数相加的结果。要把它们相乘。
# en:bece5864
clock-hint-laps = 这是整圈的圈数。答案是去掉整圈后剩下的数。
# en:9bfca4fe
clock-hint-gap = 不太对。把手指放在 { $second } 上，顺时针跳到 { $first }，数数跳了几次。
# en:116cd6a3
clock-hint-reduce = 不太对。先按普通算法算出 { $sum }，再一圈一圈地减去 { $size }，直到不够减。
