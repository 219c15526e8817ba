# en:9379a116
empty-number = 内容为空。请输入整数，比如 196。
# en:2d683c09
not-a-whole-number = “{ $text }”不是 12 或 1,000 这样的整数。
# en:5fabb0cd
ambiguous-point = “{ $text }”中的点可能是小数点，也可能是千位分隔符。请写成不带点的整数。
# en:7bb7e6dd
negative-number = “{ $text }”是负数：这里不能小于 0。
# en:2339566b
number-too-large = “{ $text }”超过了上限 2^64 − 1。
# en:f9063d2c
too-many-digits = “{ $text }”超过了 { $limit } 位数字的上限。
# en:55da20da
not-a-real-number = “{ $text }”不是 0.1、-2.5e3 或 1/3 这样的数。
# en:9636a59e
ambiguous-comma = “{ $text }”中的逗号可能是小数点，也可能是千位分隔符。请改用小数点，或者删掉它。
# en:7dca1007
exponent-too-large = “{ $text }”的指数超过了上限 { $limit }。
# en:f86a1226
division-by-zero = “{ $text }”的除数是 0，所以不是一个数。
# en:1176d98d
comma-in-list = “{ $first },{ $second }”可能是一个数 { $first }{ $second }，也可能是两个数 { $first } 和 { $second }。请删掉逗号，或在它后面加空格。
# en:f39f4b27
mixed-separators = 各行里既有逗号又有分号，所以“1,0”可能是用逗号作小数点的一个数，也可能是两个值。请只用一种分隔符，也不要用逗号作小数点。
# en:97792a79
blank-cell = 第 { $row } 行第 { $column } 列是空的。请填上。
# en:f659398d
uneven-array = 每行的项数必须相同，但第 1 行有 { $expected } 项，第 { $row } 行有 { $count } 项。
# en:ab232ea8
not-two-columns = 数对表需要 2 列，这里有 { $count } 列。
# en:353edce6
too-many-pairs = 数对超过了 { $limit } 对的上限。
# en:5e04ddde
side-not-power-of-two = { $side } 不是 2 的幂。每个图案都把棋盘分成两半，所以边长必须是 1、2、4、8、16、32 等。
# en:6f44f168
one-square-board = 1×1 的棋盘没有格子可挑。最小是 1×2。
# en:8b5f25ff
board-too-large = { $rows }×{ $cols } 的棋盘超过了 { $limit } 格的上限。
# en:472d2fc9
not-a-square = “{ $text }”不是这个 { $shape } 棋盘的格子。请输入 a1 到 { $corner } 的格名，或 0 到 { $last } 的编号。
# en:beaa1d89
square-off-board = “{ $text }”不在这个 { $shape } 棋盘上。请输入 a1 到 { $corner } 的格名，或 0 到 { $last } 的编号。
# en:6f5b707a
square-of-another-board = { $square } 属于另一个棋盘，那个棋盘是 { $found }，不是 { $expected }。
# en:6e877463
no-patterns = 没有图案。写图案时，每格写一个 X 或 o，比如 oXoX ooXX。
# en:10218964
not-a-mark = “{ $text }”不是 X 或 o。图案前面还可以加 ~，各行之间可以加斜杠。
# en:98dd8f3f
pattern-too-large = 有个图案超过了 { $limit } 格的上限。
# en:d39465fa
pattern-fits-no-board = 图案 1 的长度是 { $found }，但棋盘的格数必须是 2、4、8 等 2 的幂。空格只能加在图案之间。
# en:1adcfd2a
pattern-of-another-size = 图案 { $pattern } 的长度是 { $found }，但在这个 { $shape } 棋盘上必须是 { $size }。
# en:77920714
pattern-of-other-rows = 图案 { $pattern } 中的斜杠没有落在这个 { $shape } 棋盘的两行之间。
# en:7550ce86
too-many-patterns = 图案太多了。每个图案都把棋盘分成两半，所以 { $shape } 的棋盘只需要 { $most } 个。
# en:98738381
too-few-patterns = 图案太少，分不清 { $first } 和 { $second }。{ $shape } 的棋盘需要 { $needed } 个。
# en:016c9cd2
squares-marked-alike = 这套规则不能保证成功。{ $first } 和 { $second } 在每个图案里的记号都相同，任何计数都分不清它们。
# en:e98c8ad4
no-coins = 没有硬币。请写“正”或“反”、1 或 0，也可以写“正面”或“反面”。
# en:79553e55
not-one-coin = “{ $text }”不是一枚硬币。请写“正”或“反”、1 或 0，也可以写“正面”或“反面”。
# en:462f4b83
unreadable-coins = 第 { $row } 行的“{ $text }”无法识别为硬币。请写“正”或“反”、1 或 0，也可以写“正面”或“反面”。
# en:dc4d42c1
too-many-coins = 硬币超过了 { $limit } 枚的上限。
# en:8bf7b904
wrong-coin-count = { $shape } 的棋盘需要 { $expected } 枚硬币，不是 { $count } 枚。
# en:a40ec0a4
coins-do-not-fill-rows = rows = { $rows } 时，{ $count } 枚硬币摆不成棋盘。每个图案都把棋盘分成两半，所以边长必须是 1、2、4、8、16、32 等。
# en:39e5e16a
coins-do-not-fill-columns = cols = { $cols } 时，{ $count } 枚硬币摆不成棋盘。每个图案都把棋盘分成两半，所以边长必须是 1、2、4、8、16、32 等。
# en:d3f00ec7
uneven-rows = 每行的硬币数必须相同，但第 1 行有 { $expected } 枚，第 { $row } 行有 { $count } 枚。
# en:a18d11ba
coin-count-not-power-of-two = { $count } 枚硬币摆不成边长为 2 的幂的棋盘。每个图案都把棋盘分成两半，所以边长必须是 1、2、4、8、16、32 等。
# en:5534ba18
rows-not-powers-of-two = { $rows } 行、每行 { $cols } 枚，摆不成边长为 2 的幂的棋盘。每个图案都把棋盘分成两半，所以边长必须是 1、2、4、8、16、32 等。
# en:eb318a52
data-fills-no-block = 数据必须正好填满一个码块，比如 4、11、26 或 57 位，这里有 { $count } 位。下一个合适的位数是 { $next }。
# en:bafaf309
wrong-block-length = 码块的位数是 8、16、32、64 或更大的 2 的幂，这里有 { $count } 位。
# en:97e2663a
block-too-long = 超过了每个码块 { $limit } 位的上限。
# en:af4e45ce
unsupported-cube = { $squares } 超出了范围。格数只能是 2、3 或 4。
# en:967d0235
not-a-corner-colour = “{ $character }”不是可用的颜色。请输入“xor”，或 { $corners } 个 0 到 { $highest } 的数字，不涂色的顶点写 -。
# en:5643a989
wrong-corner-count = 共有 { $corners } 个顶点，这里涂了 { $count } 个。请输入“xor”，或 { $corners } 个 0 到 { $highest } 的数字，不涂色的顶点写 -。
# en:b349a245
too-few-faces = 骰子至少要有 2 个面，否则转动它传达不了任何信息。
# en:94480168
too-many-faces = { $faces } 超过了 2^32 − 1 个面的上限。
# en:876540aa
no-orders = 内容为空。请输入各维的阶，比如 2x4。
# en:bbdc0339
not-a-grid-shape = “{ $text }”不是形状。请输入整数，比如 2x4。
# en:84812131
order-does-not-divide = { $order } 不能整除 { $faces }。每个阶都必须整除面数，这样骰子转满一圈才不会改变任何东西。
# en:032a5eda
too-many-orders = 阶的个数超过了上限 { $limit }。
# en:0a091b4b
no-squares = 棋盘至少要有 1 格。
# en:0f8d162d
grid-too-large = 棋盘超过了 2^20 格的上限。
# en:0e4adfbc
not-a-grid-square = “{ $text }”不是这个棋盘的格子。请输入 0 到 { $last } 的编号，或不超过 ({ $coordinates }) 的坐标。
# en:dde298d7
too-few-values = 这个棋盘每格一个值，共需 { $squares } 个，这里给了 { $count } 个。
# en:dacd38d8
too-many-values = 这个棋盘每格一个值，共需 { $squares } 个，这里给的不止 { $squares } 个。
# en:21c91b1d
value-too-high = 第 { $position } 个值是 { $value }，但骰子只有 { $faces } 个面。
# en:40f098c1
negative-cell = 这排硬币从 0 开始编号，所以没有“{ $cell }”。
# en:209ab176
negative-count = 牢房里不可能有“{ $count }”个人。人数不能小于 0。
# en:799501b0
not-a-point = “{ $text }”不是一个点。每个点写成 x:高度，比如 0:0 1:2.5 3:0。
# en:d79f1f72
points-out-of-order = 在第 { $point } 个点，x 从“{ $from }”退到了“{ $to }”。请从左到右给出各点。
# en:365a86ae
too-many-points = 数量超过了上限 65,536。
# en:a27e638e
denominator-too-large = 这些分数的分母相差太多：公分母超过了 10,000 比特的上限。
# en:b4549123
not-a-polynomial = “{ $text }”不是多项式。请写成 x^8+x^6+x^5+x^4+1，或写出抽头 8,6,5,4。
# en:9936ed5a
bare-number-as-polynomial = “{ $text }”只是一个数，可能是一个抽头，也可能是抽头的掩码。请写成 x^8+x^6+x^5+x^4+1，或写出抽头 8,6,5,4。
# en:80287b51
no-constant-term = “{ $text }”缺少常数项 1，没有它就无法倒推一步。请写成 x^8+x^6+x^5+x^4+1，或写出抽头 8,6,5,4。
# en:5423de26
repeated-constant-term = 常数项 1 写了两次。这可能表示有这一项，也可能表示两项抵消：请只写一次，或者不写。
# en:6e856c57
repeated-tap = x^{ $tap } 写了两次。这可能表示有这一项，也可能表示两项抵消：请只写一次，或者不写。
# en:35f16761
tap-zero = 没有单元 0 可作抽头：单元从 1 开始编号。
# en:d8f4c006
no-taps = 寄存器需要抽头，也就是 x 的幂，比如 x^4+x^3+1。
# en:8694e50e
register-too-wide = 最高次数就是寄存器的宽度，它超过了上限 128。
# en:aee191fe
unknown-form = “{ $text }”不是以下选项之一：fibonacci、galois、galois-right。
# en:0eec686b
not-a-state = “{ $text }”不是宽度为 { $width } 的状态。请为每个单元写一个 0 或 1，或输入 9、0x9 这样的整数。
# en:1fbfb7f8
state-does-not-fit = 宽度为 { $width } 的寄存器装不下“{ $state }”。请输入 0 到 { $highest }，二进制数前面加 0b。
# en:367c513d
too-wide-to-search = 查找状态的位置时，宽度最多为 32，而这个寄存器是 { $width }。
# en:ce6eab94
no-bits = 没有比特。请用 0 和 1 写出，最早的在前。
# en:aae92d6f
too-many-bits = 比特超过了 4,096 个的上限。
# en:969c50c0
not-a-bit = 第 { $position } 个比特是“{ $character }”，不是 0 或 1。
# en:cf7a1077
unknown-layout = “{ $text }”不是以下选项之一：fibonacci、galois、galois-right、fibonacci-right。
# en:3cd03657
unknown-feedback = “{ $text }”不是以下选项之一：xor、xnor。
# en:231909f0
xnor-needs-fibonacci = xnor 只能用于 fibonacci 或 fibonacci-right 形式。伽罗瓦寄存器要用 xor。
# en:10712737
unknown-prbs = “{ $text }”不是以下选项之一：prbs7、prbs9、prbs11、prbs15、prbs23、prbs31。其他码型请给出抽头。
# en:b48d6a71
not-a-mask = “{ $text }”不是掩码。请输入 0xB400 这样的数，十六进制数前面加 0x。
# en:4ffa2cfc
empty-mask = 掩码为 0 就没有抽头。请把每个抽头对应的位设为 1，比如 0xB400。
# en:99e596fe
mask-too-wide = 掩码的最高位决定寄存器的宽度，它超过了上限 128。
# en:36a1e980
too-few-states = 请至少给出两个连续的状态，比如 0xACE1, 0x5670。
# en:5a978a29
too-many-states = 状态超过了 { $limit } 个的上限。
# en:04734f68
unreadable-state = 第 { $position } 个状态是“{ $text }”，它不是 128 比特以内的二进制、十进制或十六进制数。
# en:1042f650
not-a-byte = “{ $text }”不是字节。请输入 { $least } 到 { $most }，十六进制数前面加 0x。
# en:69f8ebc9
not-a-room-index = “{ $text }”不是房间的索引。请输入 { $least } 到 { $most }，十六进制数前面加 0x。
# en:938bf024
not-a-room-number = “{ $text }”不是房间号。请输入 { $least } 到 { $most }，十六进制数前面加 0x。
# en:000d6e5a
room-not-in-jungle = 字节 0 不在丛林里：寄存器永远到不了它。请输入 1 到 255。
# en:43ff9037
unknown-game = “{ $text }”不是以下选项之一：donkey-kong、smb、zelda、smb3、tetris。
# en:0d5b72b6
negative-steps = 不能小于 0：生成器的步骤无法倒推。
# en:0f712564
no-letters = 没有字母。请给出一些，比如 0-9 或 ACGT。
# en:eaa6c612
too-many-letters = 字母超过了 { $limit } 个的上限。
# en:4f8875f1
repeated-letter = “{ $letter }”重复了。每个字母只写一次。
# en:28a667fa
repeated-separator = “{ $letter }”重复了。每个字母只写一次，中间不要加任何东西。
# en:7e49c6af
backward-range = “{ $from }-{ $to }”的顺序反了。如果要用连字符本身，请把它放在最前或最后。
# en:75f0b0d4
range-of-numbers = “{ $text }”像是数的范围，但一个键只能是一个字符。超过十个时请加上字母，比如 0-9a-f。
# en:4f6a1102
number-outside-alphabet = 作为一个符号，“{ $text }”不在 0 到 { $highest } 的字母表里。如果每个数字各是一个符号，请把它们全部连着写。
# en:18d1c2c7
letter-outside-alphabet = “{ $character }”不在字母表“{ $alphabet }”里。
# en:c995a9a4
no-symbols = 至少要有 1 种符号。
# en:a6bed2fe
too-many-symbols = { $k } 超过了 { $limit } 种符号的上限。
# en:dfdca187
empty-window = 窗口至少要有 1 个符号。
# en:18736763
window-too-long = 窗口长度 { $n } 超过了 { $limit } 个符号的上限。
# en:d0850524
unknown-method = “{ $text }”不是以下选项之一：{ $methods }。
# en:b72febf2
method-needs-two-symbols = { $method } 只能用 2 种符号。{ $k } 种符号请用 granddaddy 或 prefer-largest。
# en:35ef05a2
too-long-for-method = { $k }^{ $n } 个符号超过了 { $method } 的上限 2^{ $bits }。
# en:2c266e22
too-long-for-positions = { $k }^{ $n } 个符号超过了位置编号的上限 2^{ $bits }。
# en:d6707bd0
too-long-to-write = { $k }^{ $n } 个符号超过了写出序列的上限 2^{ $bits }。
# en:b59b1657
symbol-outside-alphabet = 符号 { $symbol } 不在 0 到 { $highest } 的字母表里。
# en:c46ff151
wrong-window-length = 这里的窗口应有 { $expected } 个符号，这个有 { $count } 个。
# en:e6b68484
position-past-end = 超出末尾了。位置的范围是 0 到 { $last }。
# en:761a8146
sequence-too-long = 符号超过了 { $limit } 个的上限。
# en:247e41d7
sequence-of-one-letter = 只用了一个字母，所以每个窗口都一样。请至少用两个。
# en:0defeb59
unknown-scan = “{ $text }”不是以下选项之一：lowest、highest、lowest-smeared、highest-isolated。
# en:db822dc7
unsupported-word-width = 位扫描的字长必须是 8、16、32 或 64 位，这里是 { $width } 位。
# en:8bf58c53
word-too-wide = 这里的字长是 { $width } 位，而这个数需要 { $bits } 位。
# en:91e8bb9f
no-bit-set = 0 没有哪一位是 1，所以无从找起。
# en:6c5166ff
bit-scan-collision = 这个常数不能用于这种扫描：第 { $first } 位和第 { $second } 位都对应表的第 { $index } 项。
# en:fc82765f
unknown-endian = “{ $text }”不是以下选项之一：little、big。
# en:5e69e3d0
pattern-runs-out = 整个序列的长度是 { $most }。想要更长，请增大 n 或添加字母。
# en:7747972a
no-value = 内容为空。请输入 gaaa 这样的字母，或 0x61616167 这样的数。
# en:b9ed392e
debugger-text-too-long = 文本长度超过了上限 { $limit }。请只给出含有该值的那一行。
# en:d9d4c8d1
several-values = 这里有好几个数都由序列中的字母组成。请只给出要找的那个。
# en:3ae26228
value-of-another-width = 这个值有 { $width } 个字节，但 n 是 { $n }。请给出这个宽度的值，或生成序列时所用的 n。
# en:a09f8134
value-not-in-pattern = 这个值不在序列中：{ $stranger } 不是序列里的字母。
# en:2efcc12c
value-past-pattern = 这个值不在序列中：只有把序列首尾相接，才会出现“{ $letters }”。
# en:80a22bac
empty-cycle = 环至少要有 1 个符号。
# en:0570d952
cycle-needs-two-symbols = 只有 1 种符号时，哪里看起来都一样，所以长度只能是 1。
# en:f14ee7e3
cycle-too-long = { $length } 超过了 2^22 个符号的上限。
# en:19eb5de6
repeated-window = 从 { $first } { $is-first-backward ->
    [yes] 倒着读
   *[no] 顺着读
}和从 { $second } { $is-second-backward ->
    [yes] 倒着读
   *[no] 顺着读
}，得到的是同一个窗口。
# en:6c0815e7
window-too-short-to-orient = 窗口长度为 { $n } 时，任何环都分不出方向。至少要 5。
# en:7901c05f
window-too-short-to-join = 并圈法要求窗口长度至少为 { $least }。
# en:f36bb84f
window-too-long-to-orient = 窗口长度 { $n } 超过了上限 23，后者对应 2^22 个符号。
# en:43486a19
not-a-window-size = “{ $text }”不是窗口的大小。请给出行数和列数，比如 3x3。
# en:1d2875be
flat-window = 窗口至少要有 1 行 1 列，这里是 { $rows }×{ $cols }。
# en:1ad615b4
torus-too-large = { $k }^{ $n } 个符号超过了环面的上限 2^{ $bits }。
# en:a2255066
too-few-rows-to-shift = 移位法要求窗口有三行，或者有两行且符号种数为奇数。
# en:6c59a03c
wrong-cell-count = 地板需要 { $expected } 格，且各行等长。
# en:0ab37127
repeated-torus-window = 第 { $first-row } 行第 { $first-col } 列和第 { $second-row } 行第 { $second-col } 列的窗口相同。
# en:3e931d7b
unreadable-cards = “{ $text }”无法识别为牌。每张牌先写点数 A 到 8，再写花色（C 梅花、S 黑桃、D 方块、H 红桃），比如 7D。
# en:a7955b0b
not-one-card = 请给出一张牌。这里有 { $count } 张。
# en:c5de0253
unreadable-colours = “{ $text }”无法识别为颜色。请给出五个颜色，比如 10110、RBRRB 或 red black red red black。
# en:63fd5258
wrong-colour-count = 这个魔术需要 5 个颜色，这里有 { $count } 个。
# en:21a9d2cf
wrong-piece-count = 一排应有 1 到 127 枚，这里有 { $count } 枚。
# en:71e90944
too-many-dice = 骰子超过了 49 颗的上限。
# en:9bcde5db
not-a-coin-side = “{ $character }”不是硬币的一面。请输入“正”或“反”。
# en:45089611
not-a-die-face = “{ $character }”不是骰子的点数。请输入 1 到 6。
# en:583a586c
too-many-days = 这么长的一排最多只能撑 { $longest } 天。
# en:930baf60
already-free = 囚犯已经自由了。
# en:3bd06d1e
not-a-code-digit = “{ $character }”不是数字。密码由九位数字组成。
# en:30f0331e
wrong-code-length = 算上开头的 0，密码应有 9 位，而“{ $text }”有 { $count } 位。
# en:de0083e6
not-a-symbol = “{ $text }”不是符号。请输入“正”“反”或 0 到 19 的点数。
# en:fc2ce15e
repeated-day = 第 { $day } 天写了两次。
# en:525c56e1
day-without-announcement = 只在第 1 到 6 天之后公布数字，第 { $day } 天之后不公布。
# en:bd1cb5e5
not-a-prisoner = “{ $character }”不是囚犯。请用 A、B、C 写六个字母，比如 AABCAB。
# en:b00ddca6
wrong-schedule-length = 共有 6 个晚上，这里为 { $count } 个晚上指定了囚犯。
# en:eb02e325
no-strategy = 15 颗和 14 颗骰子都有策略，但 { $dice } 颗没有。
# en:92001a16
plan-does-not-work = 这个方案不能区分所有密码。
# en:70af0068
week-is-over = 一周只有 7 天。
# en:063df140
wrong-week-length = 一周应有 7 个符号，这里有 { $count } 个。
# en:735d7665
impossible-symbol = 按之前的情况，没有哪个密码会在第 { $day } 天传出 { $symbol }。
# en:8f0567fe
announcement-out-of-turn = 只在第 1 到 6 天之后公布数字，而且每天只公布一次。
# en:c35ccdd7
impossible-digit = 传出这些符号的密码中，没有哪个会在第 { $day } 天之后公布 { $digit }。
# en:fa810df5
announcement-not-a-digit = { $number } 不是一位数字。
