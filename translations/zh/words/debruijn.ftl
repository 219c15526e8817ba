# en:b972abe0
title = 德布鲁因序列
# en:13a48c61
only-word = 只有一种符号时，字串只有 { $window } 一个，长度为 1 的环就装得下。
# en:afe812ed
walk-start = 位置 { $position } 的窗口是 { $window }。往后滑动，{ $all } 个字串每个都恰好出现一次。
# en:8c3ef7d8
walk-end = { $window } 是 { $all } 个字串中的最后一个。没有一个重复，再走一步环就合上了。
# en:4ee23abe
position-shows = { $wraps ->
    [yes] 位置 { $position } 是 { $window }，从末尾绕回了开头。
   *[no] 位置 { $position } 是 { $window }。
}
# en:aa9b4054
seen = 已经有 { $count } 个不同的字串。
# en:9d28f6cd
seen-again = { $all } 个字串都出现过了，环又从头开始。
# en:f86775f8
which-is-next = 窗口是 { $window }。按规则 { $method }，下一个符号是什么？
# en:eaccd982
compare = 每个序列都包含全部 { $all } 个字串各一次，只是顺序不同。这里把它们折成了几行。
# en:4e7969ba
compare-mirrored = 两种排法都包含每个字串各一次。把字母表倒过来，让 { $first } 和 { $last } 互换，一种就变成另一种。
# en:6b3f7c19
methods = 方法
# en:a8110066
red-marks = 红色标出了各序列中的 { $window }。
# en:47b66ed0
first-symbols = 各序列的前 { $count } 个符号。
# en:98f72e89
curve = 曲线表示 { $one } 比 { $zero } 多出几个。
# en:2705d023
build-start = 从 { $window } 开始，每次添一个符号。你能不重复地造出全部 { $all } 个字串吗？
# en:3398503c
build-more = { $window } 是新的。还差 { $left } 个。
# en:c522f1c0
build-stuck = 卡住了：{ $window } 后面添什么都会得到已有的字串。你漏了 { $left } 个。
# en:1bf60592
build-done = { $all ->
    [1] 成功了：字串只有一个，长度为 1 的环就装得下。
   *[other] 成功了：{ $all } 个字串各出现一次。末尾接上了开头，环合上了。
}
# en:56f46e05
repeated = 这样 { $window } 就重复了。
# en:9dc3aa14
add = 添
# en:dd960ce6
for-word = 得 { $word }
# en:9a468407
start-again = 重新开始
# en:a75ce873
splice-it-in = 接入回路
# en:dc56b58b
stuck-walk = 卡住
# en:a53f5ea3
spliced-walk = 接入后
# en:910cb94f
which-window = 从位置 { $position } 开始的窗口是什么？
# en:d8d5f57a
which-position = { $window } 从哪里开始？
# en:93f55fb3
no-shortcut = { $window } 在位置 { $position }。对 { $method } 我们没有捷径，只好从头读起。
# en:f10d64f8
blocks-are-necklaces = { $descending ->
    [yes] 每一段都是一条项链，取最大的轮换，从大到小排列。
   *[no] 每一段都是一条项链，按顺序排列。
}
# en:5669e474
narrow-down = 逐个符号缩小范围：位置 { $position } 在 { $prefix } 这一段里。
# en:2aeb683a
look-for-necklace = { $window } 的项链是 { $prefix }，所以去找这一段。
# en:0afbd713
last-necklace = { $window } 是最后一条项链，它结束的地方正是序列重新开始的地方。
# en:1cf46551
look-for-rest = { $window } 从某一段的末尾开始。余下的 { $prefix } 是下一段的开头，所以去找它。
# en:0c52e963
count-earlier = 项链排在前面的每个字串，都让这一段之前多一个符号。不用列举就能算出个数：{ $count }。
# en:9992d287
at-block = 窗口正好从这一段的起点开始。
# en:a680cef5
before-block = 窗口从这一段之前 { $places } 位开始。
# en:433ee0bd
into-block = 窗口从这一段起点之后 { $places } 位开始。
# en:1888344d
found = 所以 { $window } 在位置 { $position }。
# en:a172b7dd
rotated-window = 窗口
# en:ae019195
block-at = 位置 { $position }
# en:e05f1269
by-necklaces = 整个序列，按项链的开头划分
# en:6c8e507b
starts-at = { $prefix } 从 { $position } 开始
# en:df207ba9
and-so-on = 依此类推：{ $prefix } 从 { $position } 开始
# en:5b77b31b
is-de-bruijn = 这是德布鲁因序列，k = { $k }，n = { $n }：{ $all } 个字串各出现一次。
# en:dae54d2c
is-not-de-bruijn = 这不是 k = { $k }、n = { $n } 的德布鲁因序列。
# en:230f9e36
wraparound-dropped = 末尾 { $count } 个符号只是重复开头，已经去掉。
# en:0ede36b4
ends-differ = 它的长度和带绕回部分的序列一样，但末尾 { $count } 个符号与开头不同。
# en:a43a4b48
wrong-length = 需要 { $all } 个符号，这里有 { $length } 个。
# en:3ba40b67
comes-again = { $window } 出现在位置 { $first }，又出现在位置 { $second }。
# en:586d1857
none-repeats = 没有重复的字串。
# en:1881fc6f
never-comes = 字串 { $window } 没有出现。
# en:f823230c
none-is-missing = 没有遗漏的字串。
# en:44b17876
words-shown = { $seen } / { $all } 个字串
# en:7dd76b80
seen-at = { $is_again ->
    [yes] 又在位置 { $position }
   *[no] 在位置 { $position }
}
# en:b6f40207
missing = 缺失
# en:1938fd13
which-is-next-in-own = 窗口是 { $window }。序列中的下一个符号是什么？
# en:049d77e1
look-in-your-own = 在序列中找到这个窗口，读出它后面的符号。
# en:4164fa73
found-in-own = { $window } 只出现在位置 { $position }。这是从头读起找到的。
# en:a1f6d762
sequence-read = 长度为 { $length } 的序列，k = { $k }，n = { $n }
# en:d3fe2a65
scan-start = { $is_highest ->
    [yes] 这个数最高的 1 在第几位？从右边第 0 位数起。
   *[no] 这个数最低的 1 在第几位？从右边第 0 位数起。
}
# en:b7d8c4c6
isolate = { $is_highest ->
    [yes] 把这串 1 右移一位，再用原来那串减去它。只剩下最高的 1，也就是 2 的 { $bit } 次方。
   *[no] 保留最低的 1，其余清零。剩下的是 2 的 { $bit } 次方。
}
# en:157e20f1
smear = { $is_highest ->
    [yes] 把最高的 1 向右铺满，得到从第 { $bit } 位往下的一串 1。
   *[no] 把最低的 1 以上的位清零，再把它向右铺满，得到从第 { $bit } 位往下的一串 1。
}
# en:f4f9af94
multiply-by-bit = { $bit ->
    [0] 乘以 1，常数不动，所以最前面是它的第一个窗口。
   *[other] 乘以它，常数就左移 { $bit } 位，位置 { $bit } 的窗口来到最前面。
}
# en:0c9ef8c2
multiply-by-run = 用常数乘以这串 1。这不是简单的移位，所以只有某些常数能让每串 1 得到不同的开头。
# en:14e3c168
shift = 右移，只留下最前面的 { $count } 位，得到 { $window }，也就是 { $index }。
# en:e0b69140
look-up = { $is_highest ->
    [yes] 表的第 { $index } 项是 { $bit }。所以最高的 1 在第 { $bit } 位。
   *[no] 表的第 { $index } 项是 { $bit }。所以最低的 1 在第 { $bit } 位。
}
# en:9b7dd893
entry-is-shared = 第 { $index } 项应该是 { $bit }，但第 { $other } 位也对应这一项。这张表分不清它们。
# en:672d81f2
constant-works = 这个常数可用：{ $width } 位各有自己的表项。
# en:2d96c67a
needs-larger-table = 可用，但表要有 { $size } 项。如果只有 { $width } 项，第 { $first } 位和第 { $second } 位就会共用一项。
# en:55501ca9
constant-fails = { $is_highest ->
    [yes] 在这种形式下，这个常数不能用来找最高位：第 { $first } 位和第 { $second } 位都对应第 { $index } 项。
   *[no] 在这种形式下，这个常数不能用来找最低位：第 { $first } 位和第 { $second } 位都对应第 { $index } 项。
}
# en:c9cdd6ae
other-form-works = { $is_smeared ->
    [yes] 如果把这一位铺满，它就可用。
   *[no] 如果把这一位分离出来，它就可用。
}
# en:6ed576f3
no-de-bruijn = 这不是德布鲁因序列。
# en:3e0dd019
last-bit-stays = 这是唯一的 1，而 0 里没有 1 可找。请先把另一位设为 1。
# en:1bd670a0
number-row = 数
# en:543ac352
isolate-row = 分离
# en:085fa43b
smear-row = 铺满
# en:0691ea25
constant-row = 常数
# en:ff942445
multiply-row = 相乘
# en:54019347
shift-row = 移位
# en:ccef8605
look-up-row = 查表
# en:0ba54063
bit-name = 第 { $bit } 位是 { $value }
# en:3a108ba8
the-table = 查找表
# en:ed7252c7
copy-table = 复制查找表
# en:6a3316aa
no-table = 这个常数在这种形式下没有查找表，因为有两位会共用一项。
# en:9b5797a5
ask-window = 那里是哪个窗口？
# en:5b21155d
ask-position = 在哪个位置？
# en:bafe0a71
ask-next = 下一个符号是什么？
# en:deb55a31
right = 对了。
# en:a402461b
not-that = 不对。
# en:57e89ee1
count-from-zero = 差了一位。从 0 数起，数到窗口的第一个符号为止。
# en:11a13227
count-to-first-symbol = 你数到了窗口的最后一个符号。窗口的位置要看第一个符号。
# en:676a850d
cut-repeats = 你是不是把每条项链都写全了？自身有重复的项链，只写一个循环节。
# en:0d5f475d
only-the-block = 这一段找对了，但这是它的起点，窗口的起点离这里还差一点。
# en:015080c2
guess-is-elsewhere = 位置 { $position } 是 { $window }。检查一下你的序列的这个地方。
# en:397d4c2f
position = 位置 { $position }
# en:02a278d4
ring = 围成环的序列
# en:d9e7bdfc
slider = 在整个序列中的位置
# en:5f341a44
all-symbols = 全部 { $count } 个符号
# en:2771cf83
words-seen = { $seen } / { $all } 个字串
# en:3ab5a360
graph = 一张图，每个字串对应一个箭头。{ $all } 个箭头已走过 { $used } 个。
# en:034cef34
news-window = 窗口是 { $window }。
# en:cdc57ee4
news-position = 位置是 { $position }。
# en:fd8b391b
news-method = 方法是 { $method }，有 { $k } 种符号。
# en:22ccd730
walk = 滑动
# en:95967543
build = 构造
# en:d57a0a54
compare-tab = 比较
# en:e78631fd
window = 窗口
# en:98574d4d
beside-ring = 序列旁显示
# en:5f3377e7
graph-tab = 图
# en:0274af2a
words-tab = 字串
# en:7c5a8cf3
reason-tab = 规则
# en:ef45cdde
shorter = 缩短窗口
# en:5cf46acc
longer = 加长窗口
# en:2db0e878
a-window = 窗口
# en:dded1823
find-it = 查找
# en:16a0b937
a-position = 位置
# en:8645f942
position-range = 0 到 { $last }
# en:80fb8482
read-it = 读取
# en:791dd402
see-larger = 看 n = { $n } 的情形
# en:36257f83
symbols = 符号数 k
# en:b06a194e
alphabet = 或字母表
# en:8e1f6ddb
alphabet-examples = ACGT 或 a-z
# en:c208ded7
window-length = 窗口长度 n
# en:98a2c750
method = 方法
# en:592c8de7
check-tab = 检查
# en:9065c3a9
scan-tab = 位扫描
# en:df4b6868
own-sequence = 你自己的序列，或十六进制常数
# en:4a8ac4f7
sequence-example = 0x077CB531
# en:26ac8174
back-to-a-method = 或者回到用某种方法生成的序列：
# en:f8449027
bit-sought = 要找的位
# en:6e5c3f0c
lowest-tab = 最低位
# en:f5b4d228
highest-tab = 最高位
# en:566ecae6
form = 相乘的形式
# en:af05f122
alone-tab = 分离
# en:14f5145a
smeared-tab = 铺满
# en:7665eb7a
number-field = 要扫描的数
# en:fb459cb9
rotate-left = ← 比特左移
# en:06ece3d8
rotate-right = 比特右移 →
# en:658f3664
copy = 复制
# en:438153af
your-sequence = 你的序列
# en:a2b7aa49
the-sequence = 序列
# en:4d78d8a3
stretch = 从窗口起的 { $count } 个符号
# en:4697d481
copy-symbols = 复制符号
# en:0430c769
download = 全部下载
# en:630dddf7
too-long-to-download = 整个序列超过了 2^20 个符号的下载上限。
# en:1e50f60f
k-is-not-alphabet = 它是 { $k }，但字母表有 { $size } 个字母。两者只需给出一个。
# en:f8168504
window-is-elsewhere = 这个窗口在位置 { $position }。两者只需给出一个。
# en:d88d7cd7
stray-mark = 字母中混有“{ $mark }”。请删掉它；如果它也是符号，请先给出字母表。
# en:8e69c8e5
mode-needs-method = 构造和比较只适用于用方法生成的序列。自己的序列请用 walk、find 或 scan。
# en:8f15e14e
no-constant = 位扫描需要 8、16、32 或 64 位的序列，比如 0x077CB531。
# en:91e8bb9f
number-is-zero = 0 没有哪一位是 1，所以无从找起。
# en:1a7d3bbd
number-too-wide = 常数有 { $width } 位，而这个数需要 { $needed } 位。
# en:11c7fea8
too-long-to-build = 手工构造最多 64 个字串。请减小 k 或 n。
# en:341b40c9
too-long-to-write = { $method } 必须写出整个序列，2^{ $n } 超过了它 2^20 个符号的上限。granddaddy 可以到 2^127。
