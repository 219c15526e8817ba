# en:91dcc9f7
title = 棋盘上的硬币
# en:4d9eb2dc
explore = 探索
# en:8b5c4127
encode = 编码
# en:a31b2d6f
decode = 解码
# en:79dc6dad
invent = 自创
# en:ad146793
back-to-rule = 回到我的规则
# en:ba7684ce
patterns = 图案
# en:4f46575e
xor = 异或
# en:c2762327
game = 游戏
# en:ec65ee90
practice = 练习
# en:04a57fc2
clear = 清空
# en:b34a0288
paste = 粘贴
# en:f9cc2107
your-coins = 你的硬币，用正、反或 1、0 表示，每排写一行
# en:ed1833e7
pasted-board = 一个 { $shape } 的棋盘，有 { $heads } 个正面
# en:f022c388
use-this-board = 用这个棋盘
# en:91773325
decode-it = 给结果解码
# en:6c041fa3
pick-one = 帮我选一个
# en:b1dadc47
flip-it = 翻 { $square }
# en:a0177820
try-another = 换一格试试
# en:b4c0164e
pattern-twice = { $item } 写了两次。请输入 all、columns、rows，或 1 到 { $most } 的图案编号。
# en:f4551276
pattern-unknown = { $item } 不是这个棋盘的图案。请输入 all、columns、rows，或 1 到 { $most } 的图案编号。
# en:5cde534a
no-pattern = 在 { $shape } 的棋盘上，{ $text } 选不出任何图案。请输入 all、columns、rows，或 1 到 { $most } 的图案编号。
# en:97e0301f
bad-level = 没有 { $text } 这一关。请输入 1 到 { $most }。
# en:5d085621
holding-star = 星星在你手上：选一格把它放下。
# en:ef8406cd
challenge-start = 这些硬币正悄悄指向 { $named }。你想让它们指向哪一格，就点哪一格。
# en:590105d1
encode-start = 魔法格是 { $magic }，一号囚犯要找出该翻的那一枚硬币。
# en:6bdd3814
encode-xor-start = 要找出该翻的硬币，先把所有正面的编号异或起来，再异或魔法格 { $magic } 的编号。
# en:75d0d251
decode-start = 还没开始数，硬币可能指向 { $size } 格中的任何一格。
# en:a1ba481b
decode-xor-start = 把每个正面所在格的编号写成二进制，准备全部异或起来。
# en:9f182dc4
own-numbers = 一个格子在哪个图案里是 X，编号的那一位就是 1。把{ $sending ->
    [yes] 所有正面和星星
   *[no] 所有正面
}的编号异或起来{ $has_offset ->
    [yes] ，初始值取 { $offset }，因为有些图案是偶数选 X。
   *[no] 。
}
# en:0d976d3c
names-magic = 棋盘指向 { $named }，正是魔法格。
# en:7b9f8f40
names-other = 棋盘指向 { $named }。只翻一枚，你能让它指向 { $magic } 上的星星吗？
# en:24b90c1f
narrowed = 根据计数，指向的格子在{ $region }。
# en:c2606913
heads-on-board = { $size } 枚硬币中有 { $heads } 枚正面朝上。
# en:c42e8b0f
patterns-alone = 每个图案都把一半格子标上 X。
# en:592fa96a
pattern-marks = 图案 { $pattern } 标 X 的是{ $region }。
# en:cc1640fd
even-picks-x = 计数为偶数时选它的 X。
# en:f6c29fbe
explore-count = 图案 { $pattern } 的 X 上有 { $heads } 个正面，是{ $odd ->
    [yes] 奇数
   *[no] 偶数
}，{ $won ->
    [yes] 棋盘指向 { $square }，正是魔法格。
   *[no] 所以指向的格子在 { $on_x ->
        [yes] X 上。
       *[no] o 上。
    }
}
# en:e8b6ef66
explore-bit = 图案 { $pattern } 是位值为 { $weight } 的那一列，{ $on_x ->
    [yes] 剩下一个 1，
   *[no] 没有剩下的 1，
}{ $won ->
    [yes] 棋盘指向 { $square }，正是魔法格。
   *[no] 所以指向的格子在 { $on_x ->
        [yes] X 上。
       *[no] o 上。
    }
}
# en:fb7f1319
decode-count = 图案 { $pattern } 的 X 上有 { $heads } 个正面，是{ $odd ->
    [yes] 奇数
   *[no] 偶数
}，所以留 { $on_x ->
    [yes] X：
   *[no] o：
}{ $ending ->
    [magic] 棋盘指向 { $square }，正是魔法格。
    [named] 棋盘指向 { $square }。
   *[more] 还剩 { $left } 格。
}
# en:7d4deb21
encode-count = 假装 { $magic } 已翻面，图案 { $pattern } 的 X 上有 { $heads } 个正面，是{ $odd ->
    [yes] 奇数
   *[no] 偶数
}，所以留 { $on_x ->
    [yes] X：
   *[no] o：
}{ $ending ->
    [flip] 该翻的是 { $square }。
   *[more] 还剩 { $left } 格。
}
# en:71cfe065
count-bit = 图案 { $pattern } 是位值为 { $weight } 的那一列，{ $on_x ->
    [yes] 剩下一个 1，所以写 1：
   *[no] 没有剩下的 1，所以写 0：
}{ $ending ->
    [flip] 该翻的是 { $square }。
    [magic] 棋盘指向 { $square }，正是魔法格。
    [named] 棋盘指向 { $square }。
   *[more] 还剩 { $left } 格。
}
# en:afd39ff5
now-flip = 现在翻一枚硬币，让棋盘指向 { $magic }。
# en:7359cd10
spare-corner = 棋盘本来就指向 { $magic }，所以该翻 { $flip }：它不在任何 X 上，翻了也没有影响。
# en:76e49908
challenge-pointing = 你选了 { $magic }。现在只翻一枚硬币：{ $flip } 上带圈的那枚。
# en:6a7b1703
challenge-done = 只翻了 { $flip } 这一枚，硬币就指向了你选的 { $magic }。
# en:2d514c12
flipped = 翻了 { $flip }，棋盘就指向 { $magic }，正是魔法格。
# en:b1cfa6ea
columns = 第 { $lines } 列
# en:b0d1cb2a
rows = 第 { $lines } 行
# en:47ae31b7
squares = 格子 { $squares }
# en:f5a421d8
many-squares = 其中的 { $count } 格
# en:27c370fb
span = { $first } 至 { $last }
# en:f0122247
so-on = ……直到 { $last }
# en:6a366b9d
within = { $rows }中的{ $columns }
# en:b2fb1c0b
coin-turned = { $square } 现在是{ $heads ->
    [yes] 正面。
   *[no] 反面。
}
# en:94920c48
coin-toggled = { $square } 现在是{ $heads ->
    [yes] 正面，
   *[no] 反面，
}{ $count ->
    [0] 没有改变任何图案的奇偶。
   *[other] 改变了图案 { $patterns } 的奇偶。
}
# en:ed96d214
preview = 翻 { $coin } { $count ->
    [0] 不会改变任何图案的奇偶，
   *[other] 会改变图案 { $patterns } 的奇偶，
}棋盘将指向 { $named }。
# en:0e82a9a8
star-moved = 星星在 { $square }。
# en:7a5916db
new-board = 新的 { $shape } 棋盘，有 { $heads } 个正面。
# en:83bcb264
ask-left = 说出一个剩下的格子
# en:468b251b
ask-flip = 你翻哪一枚？
# en:da2923d7
ask-named = 指向哪一格？
# en:d3e4d79a
right-left = 对了：{ $guess } 是剩下的格子之一。
# en:de51c7ec
right-flip = 对了：该翻的就是 { $guess }。
# en:09374cf3
right-named = 对了：棋盘指向 { $guess }。
# en:65bf42d6
wrong-bare = 不是 { $guess }。再猜一次，或者直接揭晓答案。
# en:169e123c
wrong-pretend = 不是 { $guess }。假装 { $magic } 已翻面，再数数图案 { $pattern } 的 X 上有几个正面。
# en:66158168
wrong-count = 不是 { $guess }。再数数图案 { $pattern } 的 X 上有几个正面，要数整个棋盘。
# en:fc6126d1
grid = 棋盘，{ $rows } 行 { $cols } 列
# en:512a433d
grid-keys = 方向键移动，空格键操作当前格，M 键把星星放到这里。
# en:5297ce8b
square = { $square }，{ $heads ->
    [yes] 正面
   *[no] 反面
}
# en:751f9818
on-x = 在 X 上
# en:ac1feead
on-o = 在 o 上
# en:e4eb258c
is-magic = 魔法格
# en:938a2c9f
is-pretend = 按已翻面来数
# en:d3e553a6
is-named = 被指向
# en:51c95fe9
is-flip = 该翻的硬币
# en:77316841
is-ruled-out = 已排除
# en:366b716f
is-numbered = 编号 { $number }
# en:02214ac8
card = 图案 { $pattern } 标 X 的是{ $region }：X 上有 { $heads } 个正面，{ $odd ->
    [yes] 奇数。
   *[no] 偶数。
}
# en:ad409d5e
odd = 奇
# en:eadc8c31
even = 偶
# en:7725ffc2
toggles = 会变
# en:e62c1355
first-short = 一号囚犯
# en:98e8b9b9
second-short = 二号囚犯
# en:00195ee5
left-over = { $odd ->
    [yes] 剩下一个
   *[no] 没有剩下
}
# en:142c5d82
legend-magic = 魔法格：
# en:2e029e94
legend-named = 指向：
# en:7ca1a4d4
legend-flip = 翻：
# en:50ed2c81
sum-empty = 没有正面
# en:f5b522a2
sum-spoken = { $terms } 得 { $number }，也就是 { $square }。
# en:91f33e08
sum-unfinished = { $terms }。
# en:5c938a8f
sum-pairs = 每一列的 1 两两配对。
# en:f41b8139
sum-total = 二进制的 { $binary } 是 { $number }，即 { $square } 的编号。
# en:2607f897
your-part = 你的角色
# en:3d4e5eea
jailer = 狱卒
# en:4547619b
first-prisoner = 一号囚犯
# en:3153b597
second-prisoner = 二号囚犯
# en:6578ebd7
no-peeking = 不许偷看
# en:e26e3d41
send-in-first = 叫一号囚犯进来
# en:47ed970a
pick-square = 选格子
# en:d0754a6c
let-her-flip = 让她翻
# en:036ee9db
send-in-second = 叫二号进来
# en:f7297c4f
the-page = 电脑
# en:51160767
friend-here = 朋友，用这台设备
# en:fceb0c12
friend-elsewhere = 朋友，用别的设备
# en:ce2cd27d
i-am-second = 我是二号囚犯
# en:9bfd3f94
friend-answered = 朋友已经回答
# en:f3685e29
hear-answer = 听他的答案
# en:de481eab
play-again = 再玩一次
# en:f0df062b
game-laying = 你是狱卒。硬币随便翻，星星随便放，想办法难倒囚犯。
# en:18489032
game-you-flip = 你是一号囚犯，星星在 { $magic }。点一下该翻的那枚硬币。
# en:f77e35b9
game-she-enters = 一号囚犯进来了，狱卒把星星指给她看。
# en:c3bf5bdb
game-she-flipped = 一号囚犯看看星星，想了想，翻了 { $flip }。然后她被带走了。
# en:bc8fcfc2
game-you-flipped = 你翻了 { $flip }。谁来当二号囚犯？
# en:9917dce6
game-pass-on = 星星藏好了。把设备交给二号囚犯，什么也别说。
# en:a4ba6e71
game-invite = 星星藏好了。把这个二维码或链接给朋友，等对方说出一个格子。
# en:895ec7cb
game-he-enters = 二号囚犯进来了。他没见过星星，也不知道翻了哪一枚。
# en:15e40ddb
game-you-read = 你是二号囚犯。同伴已经为你翻了一枚硬币。点一下棋盘指向的格子。
# en:2360f3e6
game-friend-read = 点一下朋友说的格子，看看你们能不能获释。
# en:e3fa8506
second-agrees = 你说得对，棋盘指向 { $named }。如果硬币是朋友翻的，就把答案告诉对方：只有对方见过星星。
# en:a9407e3d
second-miscounted = 你说的是 { $guess }，但棋盘指向 { $named }。检查一下计数。
# en:c2e412c1
jailer-loses = 他数了数，径直指向 { $magic }。囚犯获释了，而且每次都会如此。
# en:be88bd35
both-free = 二号囚犯说是 { $magic }，正是魔法格。你们都自由了！
# en:83710a4e
second-slipped = 硬币翻对了，棋盘指向 { $magic }。可二号囚犯说的是 { $guess }。
# en:724201e9
slips-cancelled = 两个错误恰好抵消，你们侥幸获释：棋盘指向的其实是 { $named }，不是 { $magic }。
# en:bd79a45f
first-slipped = 二号囚犯说是 { $guess }，但星星在 { $magic }。该翻的是 { $flip }。
# en:5f8586f8
decoding = 解码
# en:0e2a2510
encoding = 编码
# en:014b3656
level = 第 { $level } 关，共 { $most } 关
# en:ddeeef99
heads-on-x = X 上的正面数
# en:b6902def
next-problem = 下一题
# en:46fd56eb
task-encode = 让棋盘指向 { $magic }。假装这一格的硬币已翻面：图案 1 的 X 上有几个正面？
# en:ce06e49e
task-decode = 找出棋盘指向的格子。图案 1 的 X 上有几个正面？
# en:5a3a58c5
count-right = 对：{ $heads } 是{ $odd ->
    [yes] 奇数。
   *[no] 偶数。
}
# en:5cc8151b
count-next = 图案 { $pattern } 的 X 上有几个正面？
# en:5f7a08d0
tap-flip = { $inverted ->
    [yes] 每个图案下面写着计数选中的那一半。
   *[no] 奇数选 X，偶数选 o。
}现在点一下该翻的硬币。
# en:528fc935
tap-named = { $inverted ->
    [yes] 每个图案下面写着计数选中的那一半。
   *[no] 奇数选 X，偶数选 o。
}现在点一下符合所有计数的格子。
# en:5b8ee81d
encoded = 真棒。翻了 { $flip }，棋盘就指向 { $magic }。
# en:ca0818fd
decoded = 真棒。棋盘指向 { $named }。
# en:5fd1bac3
count-unreadable = 请输入 X 上正面的个数，比如 0 或 3。
# en:f767d468
slip-unturned = 硬币实际是这样摆的。但 { $magic } 在 X 上，数的时候要假装它已翻面。
# en:394c799f
slip-other-half = 这是 o 上的正面数。要数 X 上的，也就是有颜色的{ $striped ->
    [yes] 条纹。
   *[no] 格子。
}
# en:1a656cd5
slip-crosswise = 你数的是另一个方向的条纹。
# en:c3a36084
slip-part = 你只数了还没排除的部分。整个棋盘上的 X 都要数。
# en:de9351a7
slip-count = 不是 { $said }。{ $striped ->
    [yes] 沿着条纹一条一条地数，只数正面。
   *[no] 一行一行地数，只数有颜色的格子上的正面。
}
# en:2ead4c30
slip-too-soon = 先数一数。计数会带你找到那一格。
# en:7a6bb5b9
slip-magic = 别真的去翻魔法格上的硬币。只在数的时候假装翻了，然后去翻计数指出的那一枚。
# en:e862e48d
slip-named = { $square } 是棋盘现在指向的格子。要按你假装翻过魔法格之后的计数来找。
# en:2767fc1e
slip-inverted = 如果奇数总是选 X，这一格就对了。但在这套规则里，有些图案是偶数选 X。
# en:db2d53ba
slip-opposite = { $usual ->
    [yes] 这一格和答案正好中心对称。
   *[no] 这一格在每个图案里都选错了一半。
}奇数表示在 X 上，偶数表示在 o 上。
# en:0773ea9f
slip-swapped = 你把行和列弄反了。竖条纹定列，横条纹定行。
# en:f65631e6
slip-square = 不是 { $square }。图案 { $pattern } 的计数是{ $odd ->
    [yes] 奇数，
   *[no] 偶数，
}所以那一格在它的 { $on_x ->
    [yes] X 上。
   *[no] o 上。
}
