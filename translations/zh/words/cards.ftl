# en:cd78cca5
title = 纸牌魔术
# en:7a52ecb1
card-name = { $suit ->
    [clubs] 梅花
    [spades] 黑桃
    [diamonds] 方块
   *[hearts] 红桃
} { $value ->
    [1] A
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
   *[other] 8
}
# en:574beed8
colour = { $is-red ->
    [yes] 红
   *[no] 黑
}
# en:64a06ee6
initial = { $is-red ->
    [yes] 红
   *[no] 黑
}
# en:ec266ec8
watch = 观看
# en:7836b362
perform = 表演
# en:ec65ee90
practice = 练习
# en:ec73473e
drill = 训练
# en:0855387f
drill-card = 认牌
# en:8aadbf19
drill-necklace = 项链
# en:85ebe8e3
drill-bit = 下一位
# en:6decb86b
drill-trick = 整套魔术
# en:551fdf82
time-me = 计时
# en:667c960e
seconds = { $whole }.{ $tenths } 秒
# en:a37f187c
red = 红
# en:2b043744
black = 黑
# en:58e25863
cut = 切牌
# en:ffdbc21d
deal-five = 发五张
# en:7d599258
go-on = 继续……
# en:0634374b
cut-one = 切一张
# en:1085a778
cut-again = 切牌重来
# en:21872139
how = 怎么做到的？
# en:9a36fcd4
a-necklace = 是项链
# en:8fc35d73
no-necklace = 不是项链
# en:2c070652
zero-black = 0，黑
# en:b568dac7
one-red = 1，红
# en:0e4e9f5a
show-me = 看答案
# en:fd83fcb4
another = 换一题
# en:98a2c750
method = 方法
# en:5bcee7fd
method-note = 排牌所用的规则。已发表的那副牌用的是 pcr3。
# en:61badad9
cut-and-colours = 这些颜色对应切 { $cut } 张牌。切牌张数和颜色只需给出一个。
# en:1674a800
cards-moved = 已把 { $cards } 张牌从顶上移到底下。
# en:f1a094ed
exercise = 最上面五张牌的颜色是{ $colours }。这副牌按规则“{ $method }”排列。
# en:968d4fda
question = 是哪五张牌？
# en:8bc8141c
look-again = 再看看第 { $place } 张。
# en:27731d69
not-five = 请说出五张牌。你说了 { $count } 张。
# en:794f9a32
all-five = 五张全对。
# en:e3e09cc8
watch-cut = “三十二张牌，我已经转过身了。你想切几次就切几次，然后发五张。”
# en:6a8dedc6
watch-first = “别让我看见！只告诉我颜色。第一张是红的还是黑的？”
# en:0d6009e3
watch-next = “我就猜是{ $is-red ->
    [yes] 红
   *[no] 黑
}的。第{ $place ->
    [2] 二
    [3] 三
    [4] 四
   *[other] 五
}张呢？”
# en:0f4bce97
fib = 就算会读心术，也得有个诚实的助手。再看看第{ $place ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
   *[other] 五
}张牌。
# en:0ac37833
watch-told = “那就是{ $colours }。线索可不多。让我集中精神……”
# en:9359d7ce
watch-foretold = “我看得比预想的还远。再发四张，扣着放。它们会是{ $colours }。”
# en:907dc4d5
watch-turned = “翻过来吧。四张全中？那当然。现在，我看见你手里的五张了……”
# en:c8a268b8
watch-named = “你手里是{ $cards }。”
# en:4c17caa7
how-bits = 魔术师一张牌也看不见。红是 1，黑是 0，她知道的只有 { $bits }。
# en:4859a332
how-first = 牌是事先排好的，这些比特正好拼出第一张：{ $card }。
# en:d627edd9
how-next = 按她的规则，下一位是 { $bit }。
# en:7f178dc8
compared = { $are-same ->
    [yes] { $bits } 的第一位和第四位相同，所以下一位是 0。
   *[no] { $bits } 的第一位和第四位不同，所以下一位是 1。
}
# en:fcd767b3
four-zeros = { $bits } 以四个 0 结尾，属于特例，所以下一位是 { $bit }。
# en:c85a8822
how-slide = 往后滑一位，{ $bits } 拼出{ $card }。
# en:dcecfc9f
how-secret = 整副牌是一个环，切牌只会改变起点。再没有别的连续五张牌的颜色是 { $bits }。
# en:6dedbf54
outcome = { $are-same ->
    [yes] 相同，所以
   *[no] 不同，所以
}
# en:07fbf4a2
special-case = 特例，所以
# en:2e2f8980
suit-label = 花色
# en:5aaa0291
and-one-more = 再加 1 得 { $value }
# en:389e3647
tap-colour = 点选第{ $place ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
   *[other] 五
}张牌的颜色。
# en:af3df368
performed = { $cards }。点一种颜色即可重新开始。
# en:a53a4cf7
next-four = 接下来四张会是{ $colours }。
# en:5cf984f3
stack-title = 从最上面一张往下，按规则“{ $method }”排列
# en:6222cb9b
print = 打印牌序
# en:205f180d
print-blocked = 浏览器拦截了打印窗口。请允许本页弹出窗口，或直接打印本页。
# en:447c256b
never-shuffle = 切牌多少次都行，但千万别洗牌。
# en:2f462d71
card-asked = { $bits } 是哪张牌？前两位是花色。后三位的位值是 4、2、1，算完再加 1。
# en:63161bd7
card-answered = { $bits } 是{ $card }。
# en:0388a871
necklace-asked = { $word } 是项链吗？如果按字典顺序没有哪个轮换排在它前面，它就是。
# en:2364ed51
necklace-answered = { $is-necklace ->
    [yes] { $word } 没有更小的轮换，所以是项链。
   *[no] { $word } 能轮换成更小的 { $least }，所以不是项链。
}
# en:a87f8823
asked = 所问
# en:be22557b
bit-asked = { $bits } 的下一位是什么？
# en:1c110ebe
bit-answered = { $bits } 的下一位是 { $bit }。
# en:fcf8b895
trick-start = 五张牌的颜色如图。说出第一张牌。
# en:8155929a
trick-next = { $card }。现在算出下一位，说出第 { $place } 张牌。
# en:87963194
trick-end = { $card }。五张都齐了。
# en:0537fe9f
thats-it = 就是这样。
# en:8cf3efa6
take-a-bow = 五张全说中了，鞠躬谢幕吧。
# en:810dab3f
hint-colour = 牌的第一位表示颜色：1 是红，0 是黑。这里是 { $bit }。
# en:3423cebe
hint-suit = 颜色对了，花色不对。00 是梅花，01 是黑桃，10 是方块，11 是红桃，这张是 { $bits }。
# en:3632c348
hint-add-one = 花色对了。别忘了加 1：000 是 A，所以 { $bits } 比看上去大 1。
# en:68967a62
hint-backwards = 花色对了，但你把 { $bits } 读反了。从左往右，位值是 4、2、1。
# en:38ad63b7
hint-value = 花色对了。点数看后三位 { $bits }，位值是 4、2、1，算完再加 1。
# en:3353c5f1
hint-slide = 往后滑一位。这张牌以 { $bits } 开头，最后一位由规则决定。
# en:a1bf4b98
hint-new-bit = 只有新的那一位错了。
# en:7fa816cb
hint-start = 从 { $bits } 开始。
# en:3ea789ea
hint-test = { $is-necklace ->
    [yes] 检验一下：{ $word } 没有更小的轮换，所以是项链。移出的那一位要取反再回来。
   *[no] 检验一下：{ $word } 能轮换成更小的 { $least }，所以不是项链。移出的那一位原样回来。
}
# en:6fa5c301
hint-turns = { $is-necklace ->
    [yes] 每次把第一位移到末尾，试遍所有轮换：{ $word } 没有更小的轮换，所以是项链。
   *[no] 每次把第一位移到末尾，试遍所有轮换：{ $word } 能轮换成更小的 { $least }，所以不是项链。
}
# en:4ad78341
hand-untold = 五张牌，牌面朝下
# en:0c156fd3
hand-told = 五张牌：{ $colours }
# en:3edf3371
hand-named = 五张牌：{ $colours }。已翻开：{ $cards }
# en:4a6fa6cc
deck-down = 整副牌，牌面朝下
# en:d209022f
deck-up = 整副牌，牌面朝上：{ $colours }
# en:e77365dd
none-up = 已翻开：无
# en:24c6b116
face-up = 已翻开：{ $cards }
# en:6f966ef3
pick-a-card = 选一张牌
