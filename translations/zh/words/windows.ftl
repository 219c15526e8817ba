# en:63e75575
no-symbols = 至少要有 1 种符号或颜色。
# en:ccdc2bb0
too-many-symbols = { $k } 超过了 { $most } 种符号的上限。
# en:c97f397c
too-many-letters = 字母超过了 { $most } 个的上限。
# en:8525c025
letters-read = { $count } 个字母（{ $letters }）
# en:3991a289
no-number = 请先输入一个数。
# en:58b17817
out-of-range = { $text } 超出了范围。请输入 0 到 { $last } 的数。
# en:3db6d9b2
too-many-to-write = { $k }^{ $n } 超过了 2^20 { $unit ->
    [codes] 个密码
    [squares] 格
   *[tiles] 块砖
}的上限。
# en:e831719a
position-holds = 位置 { $at }：{ $letter }
# en:0fff3458
the-window = 窗口：{ $word }
# en:28b19af7
now = 现在
# en:5cb68de8
next = 下一个
# en:b9962aec
tested = 检验
# en:c65567b4
earliest = 最靠前
# en:472c0828
taken = 已用
# en:99b3eedb
free = 未用
# en:4f46575e
xor = 异或
# en:057ab4b1
recipe-one-symbol = 只有一种符号可选。
# en:6b30df72
recipe-granddaddy = 把第一个符号移到末尾，如果它是 { $top } 就降一级。这时开头若有 { $top }，也都跟着移过去。
# en:b2b525a4
recipe-pcr1 = 去掉第一位，在末尾添一个 { $zero }。再把开头的 { $one } 都移到它后面。
# en:9ad8ad04
recipe-pcr2 = 把第一位改成 { $one }，再把末尾的 { $zero } 都移到开头。
# en:1bfb4b1e
recipe-pcr3 = 去掉第一位，在末尾添一个 { $one }。
# en:4d09a805
recipe-pcr4 = 把第一位改成 { $zero }。
# en:a3978c44
recipe-ccr1 = 去掉第一位。在末尾添一个 { $one }，把开头的 { $one } 都变成 { $zero } 移到它后面。再把整串取反，接着写一遍。
# en:66060d06
recipe-ccr2 = 去掉第一位。把末尾的 { $zero } 都移到开头，在它们后面添一个 { $one }，其余的取反。再把整串取反，接着写一遍。
# en:1dc550fd
recipe-ccr3 = 去掉第一位，在末尾添一个 { $zero }。再把整串取反，接着写一遍。全是 { $zero } 的一律不通过。
# en:d96da8d2
recipe-prefer-largest = 在能组成未用字串的符号中，选最大的。
# en:06595d9c
recipe-prefer-smallest = 只要能组成未用的字串，就选 { $zero }。
# en:57eaeafa
recipe-prefer-same = 只要能组成未用的字串，就重复最后一位。
# en:5579f098
recipe-prefer-opposite = 只要能组成未用的字串，就取最后一位的相反值。连续的一串 { $one } 要先补完。
# en:193f23be
recipe-marked-taps = 像移位寄存器那样，把标出的位异或起来。
# en:2242e81f
recipe-taps = 从右边第 1 位数起，把第 { $places } 位异或起来。如果留下的位全是 { $zero }，就把结果取反。
# en:538cb397
is-necklace = 它没有更靠前的轮换，所以是项链。{ $same ->
    [yes] 移出的 { $leaving } 又移入。
   *[no] 移出 { $leaving }，移入 { $coming }。
}
# en:31d85227
is-no-necklace = 它有更靠前的轮换，所以不是项链。{ $same ->
    [yes] 移出的 { $leaving } 又移入。
   *[no] 移出 { $leaving }，移入 { $coming }。
}
# en:69eead2b
is-all-zeros = 它全是 { $zero }，所以移出 { $leaving }，移入 { $coming }。
# en:89dc04a5
is-flipped = 留下的位全是 { $zero }，所以结果取反：移入 { $coming }。
# en:4ce98e90
comes-in = 所以移入 { $coming }。
