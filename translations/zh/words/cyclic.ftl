# en:c6cfe2b4
title = 在字母序列中定位崩溃
# en:eb7dc439
printed = 调试器输出了 { $value }。每两位十六进制数字是一个字节。
# en:a9511a7d
turned = { $is_reversed ->
    [yes] 这台机器先存一个数的最后一个字节。所以把字节倒过来，才是它们在内存里的顺序。
   *[no] 这台机器先存一个数的第一个字节。所以字节在内存里的顺序和输出的一样。
}
# en:4150c696
spelt = 每个字节是一个字母的编码，比如 61 是 a。这些字节拼出“{ $letters }”。
# en:bdf15ed7
letters-given = 字母“{ $letters }”已经是内存里的顺序了。
# en:62e6707f
found = “{ $letters }”只出现一次，偏移量是 { $offset }。所以输入中有 { $offset } 个字节在它前面。
# en:90919a45
found-first = “{ $letters }”只出现一次，偏移量是 0。它就在输入的最开头。
# en:35be0df6
found-second = “{ $letters }”只出现一次，偏移量是 1。所以输入中有 1 个字节在它前面。
# en:8211fc5a
now-showing = 值是 { $value }。
# en:34d77e09
as-printed = 输出
# en:4576efc5
in-memory = 内存中
# en:2bb883d0
as-letters = 字母
# en:14c8d3ca
offset-heading = 偏移量
# en:c4749d86
pattern-heading = 序列
# en:b6401e7f
where-is-it = { $value } 来自序列的哪个位置？在十六进制里，a 是 61，b 是 62，依此类推。
# en:a896353d
ask-offset = 偏移量是多少？
# en:deb55a31
right = 对了。
# en:f9279e90
back-to-front = 那里的字母是“{ $there }”，顺序正好相反。想想内存里哪个字节在前。
# en:4c096764
count-from-zero = 差了一位。要从 0 数起。
# en:11dd94b6
past-the-end = 序列没有那么长。
# en:691b16f6
other-letters = 不对。那里的字母是“{ $there }”。
# en:6a473290
not-an-offset = { $text } 不是偏移量。请输入不小于 0 的整数。
# en:fa021cb5
value-field = 调试器的输出
# en:d3fe1bdf
byte-order = 字节序
# en:879219f7
little-endian = 小端序
# en:95ceca7f
big-endian = 大端序
# en:b448dd52
use-first-bytes = 查找前 { $n } 个字节
# en:9d96f2af
use-n = 使用 n = { $n }
# en:f49120c9
pattern-tool = 序列
# en:c4befe11
copy-pattern = 复制序列
# en:f5f8f38b
first-letters = 序列的前 { $count } 个字母
# en:52e0dba0
length-field = 要复制的字母数
# en:c208ded7
n-field = 窗口长度 n
# en:03d7c57a
alphabet-field = 字母表
# en:4c7a0ab4
out-of-range = { $text } 不是 1 到 { $most } 的整数。
# en:fbb005b4
not-bytes = 每个字母必须是一个字节，所以只能用可打印的 ASCII 字符，比如 a-z。
# en:25e987fe
one-letter = 只有一个字母时，哪里看起来都一样。请至少给出两个。
# en:7ffbd47d
unreadable = { $text } 里没有可用的值。请输入 0x61616167 这样的数，或序列中的字母。
