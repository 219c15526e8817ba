# en:4f31d49f
title = 给局面组成的正方体涂色
# en:a6478e7c
size = 大小
# en:83f7da27
size-tab = { $squares } 格
# en:04a57fc2
clear = 清空
# en:7369e2f7
colour-by-xor = 按异或涂色
# en:6fdb376b
cannot-count = 只能画出 { $least } 到 { $most } 格的计数图。
# en:88e284fd
boards = 所有局面
# en:a5658db6
coloured-corner = { $sees-all ->
    [yes] { $coins }，颜色 { $colour }：邻居中各色齐全
   *[no] { $coins }，颜色 { $colour }：邻居中缺 { $lacking }
}
# en:0bafee29
blank-corner = { $sees-all ->
    [yes] { $coins }，未涂色：邻居中各色齐全
   *[no] { $coins }，未涂色：邻居中缺 { $lacking }
}
# en:40ae9c59
flag = 缺 { $colours }
# en:1cf81840
tally-colour = 颜色 { $colour }：{ $count } 个
# en:10e84b81
tally-group = { $group } 组
# en:b3d816bd
tally-waiting = 还有 { $count } 个
# en:bb07755d
tally-over = 剩下 { $count } 个
# en:6a10fc8b
works = 每个局面的邻居中都有全部 { $squares } 种颜色。所以从任何局面出发，翻一枚就能指向任何一格。
# en:6dc53234
unfinished = 点一个局面给它涂色。每个局面的邻居中都要有全部 { $squares } 种颜色。还有 { $blanks } 个局面没涂。
# en:df39c038
stuck = 有 { $stuck } 个局面插着小旗：从它们出发，怎么翻都到不了某种颜色。点一个局面可以换色。
# en:e585eb06
neighbours = 一个局面有 { $squares } 个邻居，其中要有 { $squares } 种颜色。所以恰好有一个邻居是颜色 0。
# en:47efbf69
new-group = 给“{ $coins }”涂上颜色 0。它的 { $squares } 个邻居都连向它，组成 { $group } 组。现在 { $boards } 个局面中有 { $held } 个分好了组。
# en:9f4f43ea
count-fits = { $boards } 个局面正好分成 { $groups } 组，每组 { $squares } 个。没有剩余，而且用图案就能得到可行的方案。
# en:7bcbb0dc
count-fails = { $boards } 个局面没法按每组 { $squares } 个分完，至少会剩下 { $left } 个。所以任何方案都不行。
# en:f107c143
count-puzzle = { $squares } 格的方案必须能把所有局面分成组。算算有多少个局面，再尽量多分几组。
# en:5631cae7
count-boards = 每多一枚硬币，局面数就翻倍，所以 { $squares } 枚硬币有 { $boards } 个局面。每个点代表一个。
# en:421dd74e
count-one-group = 一个颜色为 0 的局面有 { $squares } 个邻居，都连向它。它们是一组。
# en:6da574cc
count-groups = 一个局面不能同时在两组里。所以最多只够分 { $groups } 组。
# en:83f7da27
sum-unknown = { $squares } 格
# en:61dd4107
sum-boards = { $twos } = { $boards }
# en:65ca43fc
sum-groups = { $groups } × { $squares } = { $held }
# en:aaebee37
sum-all = { $boards } = { $groups } × { $squares } + { $left }
# en:9a0e1258
fair-start = 两枚硬币有四种摆法。每种摆法都要表示“是”或“否”。
# en:58e32d61
fair-sides = 正反互换，“反反”就变成“正正”。公平的规则给它们同样的答案。
# en:39d0dbe7
fair-places = 交换两枚硬币的位置，“正反”就变成“反正”。公平的规则也给它们同样的答案。
# en:b491f39e
fair-answers = 这两对的答案必须不同。所以规则问的就是：正面的个数是不是奇数。
# en:06233560
fair-flips = 每翻一次，都会从一对变到另一对。所以翻哪一枚都一定能改变答案。
# en:972663e7
swap-sides = 正反互换
# en:5b3df452
swap-places = 交换位置
# en:c2889463
even-is-no = 偶数个正面：否
# en:5da7e84a
odd-is-yes = 奇数个正面：是
# en:a38a677e
one-flip = 翻一枚
# en:ffa3b369
ask = 能做到吗？能或不能
# en:062a24c1
not-yes-or-no = { $guess } 不是有效的回答。请输入“能”或“不能”。
# en:36da4f3b
right-can = 对，能做到。
# en:a93fb66b
right-cannot = 对，做不到，数一数就知道为什么。
# en:ca064bdb
hint-cannot = 那就试试。每个局面都要恰好有一个颜色为 0 的邻居。能按共同的这个邻居把局面分成组吗？
# en:9de03486
hint-can = 别放弃。让第一枚硬币不起作用试试。
# en:2852b3cc
ask-left = 剩下几个？
# en:320d9d0a
right-left = 对：剩下 { $left } 个局面。
# en:4c776b32
hint-boards = 这是局面的总数。现在按每组 { $squares } 个来分，看看剩下几个。
# en:14f283df
hint-groups = 这是分满的组数。有几个局面不在任何一组里？
# en:e275a6e4
hint-another-group = 这还够再分一组 { $squares } 个。继续分，直到不够一组。
# en:1e707760
hint-doubling = 检查一下局面数。每枚硬币让它翻倍，所以从 1 开始翻倍 { $squares } 次。结果能被 { $squares } 整除吗？
# en:dbc80941
hint-short = 这是最后一组还差的个数。它已经有几个？
# en:11ca44f8
hint-method = 从 1 开始翻倍 { $squares } 次，得到局面数。再除以 { $squares }，写出余数。
