# en:b105f851
title = 全景监狱
# en:55f2e27d
week = 一周
# en:e1e7b894
count = 计数
# en:62399752
zoom = 放大
# en:5ed68c29
proof = 证明
# en:4880662c
small = 小例子
# en:c2762327
game = 游戏
# en:76ef3d8c
task = 任务
# en:8b5c4127
encode = 编码
# en:a31b2d6f
decode = 解码
# en:53b9a2f8
case = 小例子
# en:e7da1fec
case-two = 两天
# en:5f565fc6
case-three = 三天
# en:309b5509
case-ignored = 没被总管选中
# en:948b7f1d
case-announced = 被总管选中
# en:bf125944
strategy = 策略
# en:346d6074
dice = { $dice } 颗骰子
# en:39bf3229
code-of = { $name } 的密码
# en:bbacafe2
not-three-codes = 囚犯有 3 个，这里给了 { $count } 个密码。
# en:847c9229
week-restarts = 这一周重新开始。
# en:c72a2857
new-codes = 密码已更换。
# en:4d6d3742
working-restarts = 演算重新开始。
# en:6b813307
no-such-code = 在这个小例子里，密码的范围是 0 到 { $last }。
# en:87f56da2
bad-days = 表格可以有 1 到 7 天。
# en:7f0da1db
bad-cell = 单元格先写天数 1 到 7，再写骰子数 0 到 6，比如 5,1。
# en:9488225b
not-a-pick = “{ $letter }”不是有效的选择。骰子写 D，硬币写 H，晚上写 A、B 或 C。
# en:a53b60ec
impossible-pick = 第 { $number } 个选择无法执行。每天先选三个非空的堆，再选一个囚犯。
# en:c323e5b8
begin-day = 开始第 { $day } 天
# en:f060faa7
announce = 公布 { $name }
# en:8aba0620
hear-codes = 听他们报密码
# en:0622eb1f
another-week = 再试一周
# en:b51c7c5c
keep-pile = { $is-die ->
    [yes] 留一个骰子堆
   *[no] 留一个硬币堆
}
# en:de481eab
another-game = 再玩一次
# en:76e92506
the-codes = 密码是 { $codes }。
# en:9254454a
exercise = 袋子里有 { $dice } 颗骰子，总管会依次选 { $schedule }。
# en:39e4affb
question = 他们会用掉几颗骰子？
# en:4eb85fb7
just-that-many = 正好这么多。
# en:5d4ad190
need-more = 他们要用的比这多。
# en:be26ce27
need-fewer = 他们用不了这么多。
# en:1f929bdd
week-takes = 这一周一共用掉 { $dice } 颗骰子中的 { $used } 颗。
# en:0bc22610
heads = 正面
# en:07c39130
tails = 反面
# en:78854c5a
die-showing = 骰子 { $face } 点
# en:52f89dc0
week-start = 每个囚犯有七天时间把密码传给下一个人。骰子共有 { $dice } 颗。你是总管：想办法让他们不够用。
# en:04051ab8
worst-start = 总管会依次选 { $schedule }。对这几个密码来说，没有比这更费骰子的顺序了：它要用 { $used } 颗。
# en:015a0999
noon = 第 { $day } 天：A 传 { $a }，B 传 { $b }，C 传 { $c }。袋里还有 { $left } 颗骰子。{ $is-last ->
    [yes] 这是最后一天。
   *[no] 你要公布谁的数字？
}
# en:d69ba73b
evening = 你公布 { $name } 的下一位数字是 { $digit }。
# en:56cf9f51
evening-effect = { $is-saving ->
    [yes] { $neighbour } 只留下相符的候选。所以 { $name } 可以少用一颗骰子，就让出一颗。
   *[no] { $neighbour } 只留下相符的候选。
}
# en:8e75128e
verdict = { $are-right ->
    [yes] 每人报出邻居的密码，三个全对。
   *[no] 每人报出邻居的密码，但没有全对。
}
# en:8bb66cd8
bag-is-empty = 袋子空了，但刚好够用。
# en:5b598d30
they-used = { $dice } 颗骰子，他们用了 { $used } 颗。
# en:5cf1825c
worst-schedule = 最不利的顺序
# en:16275e2b
prison = 三间牢房围着一个袋子，袋里有 { $left } 颗骰子
# en:e44f21fd
calendar-day = 天
# en:885c8a56
calendar-digit = 数字
# en:4ccd0114
not-passed = 还没传
# en:adb222a6
dice-left = 剩 { $left } 颗骰子
# en:ac1d0792
to-send = 待传
# en:d20d34e9
may-use = 还能用 { $dice } 颗
# en:18cd9b75
passed-nothing = 已传：无
# en:454d7f31
passed = 已传：{ $symbols }
# en:86714575
neighbour-has = { $neighbour } 有 { $count } 个候选
# en:f6402550
states = { $neighbour } 报出
# en:524fca30
left-on-day = 第 { $day } 天：剩 { $count } 个
# en:5ae341c6
left-by-digit = 按公布的数字重新分组：剩 { $count } 个
# en:c45b865b
zoom-start = 对于 A 的密码，B 有 { $count } 个候选。把它们分成若干段，A 能传的每种符号各占一段。
# en:32842d09
zoom-die = A 的密码在骰子 { $face } 点那一段。B 把范围缩小到 { $count } 个候选。
# en:25e6ec77
zoom-coin = A 的密码在{ $is-heads ->
    [yes] 正面
   *[no] 反面
}那一段，不用骰子。B 把范围缩小到 { $count } 个候选。
# en:54731308
zoom-announced = 总管公布 A 的下一位数字是 { $digit }。还剩 { $count } 个候选。
# en:cd6078fe
zoom-passed-over = 总管选了别人，所以 B 仍有 { $count } 个候选。
# en:e41e9675
zoom-end = 剩下的那个是 { $code }。
# en:5b08b781
count-all-dice = 七颗 { $faces } 面骰子能组成 { $messages } 种消息，刚够表示十亿个密码。但这样一共要 21 颗骰子。
# en:3ed31b44
count-last-coin = 把最后一颗骰子换成硬币，就只剩 { $messages } 种。看来每天都得用骰子。
# en:3d188023
count-any-day = 但硬币可以在七天中的任何一天传，邻居看得到是哪天。这样消息数就变成了七倍。
# en:802a4f0b
count-more-coins = 再加上用更多硬币的消息，共有 { $messages } 种。不靠任何帮助，每人六颗骰子就够了。
# en:46fddb7b
billion-codes = 十亿个密码
# en:cff590da
more-coins = 更多硬币
# en:f1b55e01
seven-dice = 七颗骰子：
# en:62daba58
six-dice = 六颗骰子：
# en:57c66c58
at-most-six-dice = 最多六颗骰子：
# en:bf613a85
total = { $is-enough ->
    [yes] { $messages }，够了
   *[no] { $messages }，不够
}
# en:462cfd30
proof-start = { $is-enough ->
    [yes] 有 { $dice } 颗骰子，不管总管怎么做，他们都能区分 { $capacity } 个密码。够了。
   *[no] 有 { $dice } 颗骰子，如果在这几个晚上节省，他们只能保证区分 { $capacity } 个密码。不够。
}
# en:e1f5454e
proof-morning = 第 { $day } 天早上，每个囚犯都没超出表中的限度。A 的密码有 { $count } 个候选，表中允许 { $capacity } 个。
# en:65efdac1
table-caption = { $is-short ->
    [yes] 她能组成的消息数，按剩余天数和骰子数排列
   *[no] 能区分的候选数，按第几天和剩余骰子数排列
}
# en:0257c9e3
days-and-dice = { $days } 天和 { $dice } 颗骰子
# en:171ab82f
cell-sum = 还剩 { $left }时，{ $has-die ->
    [yes] 硬币的 2 个面和骰子的 20 个面给出
   *[no] 硬币的 2 个面给出
} { $terms } = { $total }。
# en:8dfe1b70
cell-tenfold = { $kinds ->
    [1] 骰子每个面的那一段
   *[other] 每一段
}只是箭头所指那一格的十倍，以防今晚要让出一颗骰子。
# en:1b529867
cell-empty = 今晚她可能得让出一颗骰子，可她一颗也没有。所以方案不会走到这里。
# en:84b51033
show-sum = { $capacity }：显示 { $left }的算式
# en:30605870
days-heading = { $days } 天
# en:5b37c0d6
dice-heading = 骰子
# en:40215957
day-heading = 第 { $day } 天
# en:ccff7e48
save-heading = 节省
# en:91db4427
save-after = 第 { $day } 天之后省一颗骰子
# en:744a1cb4
billions = { $number }G
# en:5050e677
millions = { $number }M
# en:05f0650d
thousands = { $number }k
# en:e1947674
shade-key = { $is-palest ->
    [yes] 最多 { $dice } 颗骰子
   *[no] { $dice } 颗骰子
}
# en:44f275b7
all-schedules = 对这几个密码试遍 { $all } 种顺序：{ $decoded } 种解码成功，{ $dice } 颗骰子最多用掉 { $most } 颗。
# en:96524899
no-schedule = 选这几个晚上，有些密码就传不出去，所以没有方案可用来试各种顺序。
# en:6f0682ab
play-worst = 演示最不利的
# en:5e3c601b
label-code = A 的密码
# en:6eabd115
label-backwards = 倒过来
# en:24f208e4
label-message = 消息
# en:6dcca537
row-day = 第 { $day } 天
# en:a2a91b88
row-sizes = { $dice ->
    [0] 没有骰子了，每段 { $coin } 个
   *[other] 剩 { $dice } 颗骰子，每段 { $coin } 或 { $die } 个
}
# en:4a5908cf
row-evening = 晚上
# en:1901e1e9
row-digit = 留下以 { $digit } 结尾的
# en:a2dfb63b
small-cut = 第 { $day } 天的候选是 { $first } 到 { $last }。{ $dice ->
    [0] A 没有骰子了，所以只有正面和反面各分一段，每段 { $coin } 个。
   *[other] 正面和反面各分一段，每段 { $coin } 个；骰子的每个面各分一段，每段 { $die } 个。
}
# en:b833fd0a
encode-coin = { $number } 在{ $symbol }那一段，所以 A 传{ $symbol }。
# en:9f7d8473
encode-die = 骰子的各段从 { $start } 开始，{ $number } − { $start } = { $past }。{ $size ->
    [1] 每段只有一个候选，所以
   *[other] { $over ->
        [0] 再算 { $past } ÷ { $size } = { $face }，所以
       *[other] 再算 { $past } ÷ { $size }，得 { $face } 余 { $over }，所以
    }
} A 传骰子 { $face } 点。
# en:6dac3f90
decode-coin = A 传了{ $symbol }，所以 B 留下那一段。{ $count ->
    [1] 里面只有 { $first }。
   *[other] 范围是 { $first } 到 { $last }。
}
# en:e4b165ee
decode-die = A 传了骰子 { $face } 点。骰子的各段从 { $start } 开始，所以 B 留下从 { $start } + { $face } × { $size } = { $first } 开始的那一段。
# en:b42970fd
small-evening = 总管公布密码以 { $digit } 开头。倒过来，就是以 { $digit } 结尾。两人留下这样的候选，再划掉这位数字。A 让出一颗骰子。
# en:b5668407
small-encoded = 只剩一个候选。消息是：{ $message }，{ $dice ->
    [0] 没有用骰子
   *[other] 用了 { $dice } 颗骰子
}。
# en:1b3a897e
decoded = 只剩一个候选，所以密码是 { $code }。
# en:a3951efd
decoded-backwards = 只剩一个候选，是 { $number }。B 把它倒过来读，所以密码是 { $code }。
# en:4d3f60f3
decoded-with-digit = 只剩一个候选，是 { $rest }。B 把 { $digit } 添回去，得到 { $number }，再倒过来读。密码是 { $code }。
# en:e9ffc49d
small-game = A 有 { $left }。
# en:bad42818
small-code = 她的密码是 { $code }。
# en:064952b2
small-message = 她的消息是：{ $message }。
# en:2e734d31
small-announced = 第一天晚上，总管公布她的第一位数字是 { $digit }。
# en:b2f9d0d9
small-ignored = 总管选了别人。
# en:8ffdfc70
small-question = { $is-decoding ->
    [yes] 她的密码是什么？
   *[no] 她的消息是什么？
}
# en:95e5a5eb
right-message = 对，这就是她的消息。
# en:7549e131
right-code = 对，这就是她的密码。
# en:6b592e2c
hint-length = 请输入 { $days } 个符号，用空格隔开。每个是“正”“反”或 0 到 19 的点数。
# en:21034edc
hint-write-backwards = 如果密码不倒过来，这就对了。要先把密码倒着写。
# en:13d8e9fb
hint-use-digit = 这是她没被选中时的消息。第 1 天之后，要划掉公布的数字，并让出一颗骰子。
# en:17823683
hint-no-die = 第 { $day } 天她没有骰子了，所以只有正面和反面两段。
# en:b85ed65f
hint-round-down = 第 { $day } 天的点数大了 1。点数从 0 开始，所以做完除法要舍去余数。
# en:4b473c80
hint-coins-first = 第 { $day } 天，正面和反面的两段排在最前。骰子的各段在它们后面，从 { $start } 开始。
# en:e97b45b8
hint-other-block = 再看看第 { $day } 天。{ $symbol }那一段{ $count ->
    [1] 只有 { $first }
   *[other] 是 { $first } 到 { $last }
}，而她的数是 { $number }。
# en:612198f0
hint-empty-block = 再看看第 { $day } 天。还没轮到{ $symbol }那一段，候选就分完了。
# en:0ddb98ec
hint-read-backwards = 这是剩下的那个候选。她把密码倒着写了，所以要倒过来读。
# en:da74f663
hint-put-digit-back = 密码有三位，以 { $digit } 开头。把 { $digit } 添在最后那个候选的末尾，再倒过来读。
# en:1a20616a
hint-faces-from-zero = 第 { $day } 天你少数了一段。点数从 0 开始，所以要跳过骰子的 { $face } 段，才到 { $face } 点。
# en:14f745e1
hint-last-day = 只有第 { $day } 天错了。那个密码会传{ $symbol }，而她传的是{ $passed }。沿着最后一段数：正面、反面、0 点、1 点，依此类推。
# en:f1a3bb3a
hint-other-symbol = 第 { $day } 天，那个密码会传{ $symbol }。她传的是{ $passed }，那一段是 { $first } 到 { $last }。
# en:aa91dc65
score = 第 { $day } 天：已逼出 { $forced } / { $goal } 颗骰子
# en:639075ac
on-shortlist = 候选名单上有 { $count } 个密码
# en:46b7fec1
one-left = 剩下的密码是
# en:0bf175a8
game-start = 找出三个要用掉 { $dice } 颗骰子的密码。
# en:f49d416c
kept-pile = 你留下了让 { $name } 传{ $symbol }的 { $count } 个密码。
# en:debc8dd0
dice-can-wait = 不要紧：传了{ $symbol }之后，{ $name } 的名单上还有 { $count } 个密码，骰子可以以后再逼出来。
# en:e486408a
kept-digit = 你公布 { $name } 最常见的下一位数字 { $digit }，留下 { $count } 个密码。
# en:615007b1
poor-pile = { $is-die ->
    [yes] 这一堆太小，以后没法再从 { $name } 那里逼出更多骰子。
   *[no] 这让 { $name } 省下了一颗骰子，你追不回来了。
}现在你最多只能逼出 { $most } 颗。
# en:06704330
poor-digit = 这个数字帮了 { $name } 太多，本该选 { $other }。现在你最多只能逼出 { $most } 颗。
# en:29686d5c
must-pass-die = 不管什么方案，硬币最多容纳 { $name } 的 { $room } 个密码，所以总有一些要传骰子。
# en:d166e2c8
may-pass-die = { $name } 的密码本可以全用硬币传，但在这个方案里有一些要传骰子。
# en:8812821a
only-coins = 今天 { $name } 的所有密码都传硬币。
# en:46cb5e05
pick-prisoner = 你要公布谁的数字？{ $is-saving ->
    [yes] 她会让出一颗骰子。
   *[no] 她的名单会缩小到十分之一。
}
# en:9d0c7da3
game-over = { $is-won ->
    [yes] 你赢了：这三个密码用光了 { $dice } 颗骰子。
   *[no] 囚犯们{ $dice ->
        [0] 一颗骰子也没用
       *[other] 只用 { $dice } 颗骰子
    }就过关了。
}
