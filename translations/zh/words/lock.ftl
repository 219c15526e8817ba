# en:bda9ea45
title = 没有确认键的锁
# en:e6ef5a2b
only-code = 只有一个键，密码只能是 { $code }。
# en:0f94860e
start = 这把锁没有确认键：只要最后按的几个键是 { $code }，它就开。两个人比赛试遍 { $codes } 个密码，其中一人让密码互相重叠。
# en:cc04728a
click = { $wraps ->
    [yes] 咔哒！德布鲁因按到第 { $press } 下，在绕回部分凑出了 { $code }。
   *[no] 咔哒！德布鲁因按到第 { $press } 下，凑出了 { $code }。
}
# en:25763f8d
plodder-takes = 逐个试要按 { $presses } 下。
# en:45456003
last-code = { $wraps ->
    [yes] 绕回部分以 { $latest } 结束。
   *[no] 最后一个是 { $latest }。
}
# en:d0ca7ee9
all-tried = 按 { $presses } 下就试完了全部 { $codes } 个密码，而另一个人才试了 { $slow } 个。
# en:f2d2991f
no-code-yet = 按了 { $presses } 下，两人都还没输完一个密码。
# en:32477150
wraparound = 绕回部分，第 { $press } 下，共 { $all } 下：再从序列开头按起，凑出跨越首尾的 { $latest }。
# en:0b1f77c8
plodder-arrives = 按到第 { $press } 下，另一个人终于试到了 { $code }。这时德布鲁因已经试了 { $quick } 个密码。
# en:635facb1
new-code = 按了 { $presses } 下，最后按出的是 { $latest }，是个新密码。
# en:aab09d18
tally = 已试的密码：德布鲁因 { $quick } 个，逐个试 { $slow } 个。
# en:640d55a8
news = 密码是 { $code }。
# en:c525bc51
question = 按到第几下锁会开？
# en:31da1951
right = 对了：{ $presses } 下。
# en:09d3c90b
nearly = 差一点。从 1 数起，数到密码的最后一个键。
# en:11205a1c
one-at-a-time = 每个密码都完整输入，才要按这么多下。德布鲁因的密码是互相重叠的。
# en:0712207e
too-few = 德布鲁因要按的比这多。
# en:d829a656
too-many = 德布鲁因用不了这么多下。
# en:1742b723
plodder = 逐个试
# en:7940c364
de-bruijn = 德布鲁因
# en:09df57ed
tap-in-a-code = 设置密码
# en:a44e3001
the-code = 密码
# en:a1744a31
keypad = 键盘
# en:8ffeecf2
key = 按键 { $letter }
# en:d35ec4c9
open = 已开
# en:ce164093
locked = 锁着
# en:08c02a3c
tried-count = 已试 { $count } 个
# en:70051ff4
cell-for = 每格代表 { $codes } 个密码，按顺序排列
# en:b56d5fdf
legend-tried = 已试
# en:1aded896
legend-reach = 按到第 { $press } 下时会试过
# en:06ea816a
legend-code = 锁的密码
# en:9637f15a
legend-wrapped = 绕回时试到
# en:f7994cda
total = { $typist }：共按 { $presses } 下
# en:41fe2a54
skip-to-opening = 跳到开锁处
# en:fbf3d86d
skip-to-wraparound = 跳到绕回处
# en:795db914
code = 密码
# en:602b32ed
keys = 按键
# en:eac22f5f
digits = 数字
# en:83400b73
two-keys = 两个键
# en:c9ed6e7f
five-keys = 五个键
# en:512053d2
dna = DNA
# en:547c290a
letters = 字母
# en:994b5a9f
shorter = 缩短密码
# en:6f93ad45
longer = 加长密码
# en:16322999
wrong-length = 这里的密码应有 { $n } 位，这个有 { $length } 位。
