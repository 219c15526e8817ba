# en:15504a0b
title = 典狱长的游戏
# en:4759e12d
your-side = 你的角色
# en:8eabc9c1
prisoner = 囚犯
# en:57360904
warden = 典狱长
# en:ec266ec8
watch = 观看
# en:c2762327
game = 游戏
# en:33fcab8d
coins = 硬币
# en:c49353f6
dice = 骰子
# en:f0f61fb1
sentence = 刑期（天）
# en:1a4d236b
or-a-row = 或输入一排
# en:ff8bb61b
longest = 最长刑期
# en:df14963e
shorter-row = 短一些
# en:6c767c14
longer-row = 长一些
# en:d7ce8ae7
show-secret = 告诉我秘诀
# en:132f9d31
keep-coin = { $heads ->
    [yes] 保持正面
   *[no] 保持反面
}
# en:bfa4d239
flip-coin = { $heads ->
    [yes] 翻成正面
   *[no] 翻成反面
}
# en:fccb90c3
keep-die = 保持 { $face }
# en:d94e5a68
lower-die = 降到 { $face }
# en:55e79483
raise-die = 升到 { $face }
# en:e25b9d38
pass = 不动
# en:37f86252
game-over = 游戏结束。
# en:615a8ff3
let-warden = 让典狱长走一步
# en:ac7c06ac
let-prisoner = 让囚犯走一步
# en:dc290e06
coin-rules = 每天把最后一枚硬币移到最前，移时可以翻面。它是正面就由囚犯来移，是反面就由典狱长来移。全是反面，囚犯就自由了。
# en:795b3096
dice-rules = 每天把最后一颗骰子移到最前。典狱长可以调低点数；他不动的话，囚犯可以保持或调高。全是六点，囚犯就自由了。
# en:0bc22610
heads = 正面
# en:07c39130
tails = 反面
# en:57d1e005
days-left = 天后获释
# en:4458b7bf
ring = 所有排法组成一个环，当前这一排是环上的窗口。它逆时针滑向带星星的那一排。
# en:fcff39c0
from-the-star = 离星星 { $days } 位
# en:d6f9c0d9
tape = 长度为 { $length } 的环的一部分。窗口向左滑动。
# en:f326486c
lasts = 还剩 { $days } 天
# en:c49d6e57
picks = { $is-prisoner ->
    [yes] 最后一枚是正面，所以轮到囚犯，她选较小的数。算上今天这一步，就是 { $next } + 1 = { $days }。
   *[no] 最后一枚是反面，所以轮到典狱长，他选较大的数。算上今天这一步，就是 { $next } + 1 = { $days }。
}
# en:41713f96
line-pretended = 1. 最后一枚当作正面
# en:a785f488
line-moved = 2. 开头的反面移到末尾
# en:1bce2163
line-least = 3. 排在最前的轮换
# en:d5e3f93b
verdict = { $is-necklace ->
    [yes] 按“正”先“反”后排序，“{ $word }”没有更靠前的轮换。它是项链，所以最好翻面。
   *[no] 按“正”先“反”后排序，“{ $word }”能轮换成更靠前的“{ $least }”。它不是项链，所以最好保持。
}
# en:4eda9f61
hint-pretend = 别忘了把最后一枚写成正面，哪怕它是反面。
# en:300031da
hint-tails = 检验之前，别忘了把开头的反面移到末尾。
# en:baeaedf4
row-is = 这一排是：{ $row }。
# en:08ea08d9
free-at-once = 这一排让囚犯立刻获释。
# en:6c8d4c74
start-prisoner = 只要不犯错，你 { $days } 天就能获释。典狱长可从不犯错。
# en:c7e72b30
start-warden = 只要不犯错，你能把囚犯关 { $days } 天。她可从不犯错。
# en:ef3e84f0
start-watch = 双方都用最佳走法，这一排能撑 { $days } 天。
# en:6fbcdfa9
watch-the-window = 看它的窗口往回滑，每天一位。
# en:82053d7d
kept-heads = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 囚犯
}让它保持正面。
# en:1a3fee0b
flipped-to-tails = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 囚犯
}把它翻成了反面。
# en:66522824
kept-tails = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 典狱长
}让它保持反面。
# en:120ce0ba
flipped-to-heads = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 典狱长
}把它翻成了正面。
# en:31c0e831
kept = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 囚犯
}保持 { $from } 点不变。
# en:731ce522
raised = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 囚犯
}把 { $from } 点升到了 { $to } 点。
# en:7c10a2dd
lowered = 第 { $day } 天：{ $you ->
    [yes] 你
   *[no] 典狱长
}把 { $from } 点降到了 { $to } 点。
# en:cd1b15ec
prisoner-mistake = 这个失误让刑期多了 { $days } 天。
# en:75c2356c
warden-mistake = 典狱长的失误让刑期少了 { $days } 天。
# en:b0317b4a
in-circles = 又回到了第 { $then } 天的那一排：{ $you ->
    [yes] 你
   *[no] 囚犯
}在兜圈子。
# en:be799b2e
days-to-go = 还剩 { $days } 天。
# en:50a6fc1f
your-move = 该你了。
# en:7ccfb09a
warden-passes = 典狱长不动，该你了。
# en:b43d0737
free = 过了 { $day } 天，自由了！双方都用最佳走法要 { $best } 天。
# en:986fa4fc
best-play = 双方都用最佳走法。
# en:7a1cff07
question = 还剩几天？
# en:babe7805
right = 对了，一天不差。
# en:6ddfe772
too-few = 典狱长能拖得更久。
# en:90c503c5
too-many = 囚犯能更早出去。
# en:9503566d
hint-unopposed = 这是典狱长从不翻硬币时的天数。他的走法也要用那个检验来定。
# en:e50b7878
hint-one-over = 多了一天。要数走了几步，而不是有几排，因为第一排在第 1 天之前就摆好了。
# en:3e845cc4
hint-one-under = 少了一天。让囚犯获释的那一步也要一天。
# en:644d30c5
hint-day = 第 { $day } 天走错就会得到这个数。再看看“{ $row }”这一排。
# en:130844a9
unclosed-skip = 括号没有闭合。按最佳走法走的天数请写成 (15000) 这样。
# en:8d5777fb
skip-past-end = 只剩 { $left } 天，没法按最佳走法再走 { $days } 天。
# en:a127cbd9
too-long-to-save = 这一局太长，无法保存。请从最后一排新开一局。
