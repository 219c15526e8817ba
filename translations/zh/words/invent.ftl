# en:adbf5013
wrong-size = 只能在 1×2、2×2、2×4 或 4×4 的棋盘上自创规则。请选其中一种大小，或换一种模式。
# en:a6478e7c
size = 大小
# en:cbf455d8
hint = 提示
# en:8419c4d5
try-larger = 再试试 { $shape }
# en:2144ac56
encode-with-it = 用它编码
# en:afeaecee
decode-with-it = 用它解码
# en:241467ea
play-with-it = 用它玩一局
# en:cab89402
put-on-paper = 印到纸上
# en:310f89e7
start = 点图案里的格子，把它们涂成 X。你能想出一套狱卒破不了的规则吗？
# en:bde439d0
beaten = 狱卒破了这套规则：照他的摆法，翻哪一枚都指不到 { $magic }。点一枚硬币试试，或者接着涂。
# en:92854c3e
gives-in = 你的规则成功了！不管狱卒怎么摆、选哪一格，翻一枚就能指向那一格。
# en:1091e43a
painted = { $square } 现在读作 { $mix }。
# en:ea749373
shuffled = 狱卒重新摆了硬币。
# en:829d7e26
cleared = 所有图案都清空了。
# en:1ba7c0d6
counting = 数各图案 X 上的正面，计数选出 { $mix }。星星所在的 { $magic } 读作 { $wanted }。现在她必须翻一枚硬币。
# en:f456729a
flipping = 如果她翻 { $coin }，计数就选出 { $mix }。
# en:3240a0ee
fits-none = 没有这样的格子，所以哪一格也没指到。
# en:440f0cb9
fits-one = { $is_magic ->
    [yes] 这指向 { $square }，正是星星所在的格子！
   *[no] 这指向 { $square }，指错了。
}
# en:640ae381
fits-star-too = 星星符合，但{ $others ->
    [1] {" "}{ $other } 也
   *[other] 另外 { $others } 格也
}同样符合。
# en:0155bd25
fits-others = 有 { $count } 格符合，但星星不在其中。
# en:20443b28
ends-in-tie = 箭头表示翻每一枚会指向哪里。没有一枚指向 { $magic }：如果她翻 { $flip }，同伴也完全可能选{ $others ->
    [1] {" "}{ $other }
   *[other] 另外 { $others } 格中的任何一格
}。
# en:6c0e7220
out-of-reach = 翻哪一枚都指不到 { $magic }。不管她怎么翻，计数都选不出 { $wanted }。
# en:5cb9a19a
always-works = 每格都有自己的组合，所以翻不同的硬币就指向不同的格子。这里她翻 { $flip }，指向 { $magic }。
# en:aa748112
hint-idle = 图案 { $pattern } { $has_x ->
    [yes] 全是 X，
   *[no] 全是 o，
}所以它的计数区分不了任何格子。两种记号都要有一些。
# en:9b747a75
hint-repeated = 图案 { $first } 和 { $second } 划分棋盘的方式相同。第二个计数能告诉同伴什么新消息吗？
# en:3177a029
hint-uneven = 图案 { $pattern } 选出 { $is_x ->
    [yes] X
   *[no] o
} 时，{ $size } 格中会剩下 { $left } 格。能不能不管选出哪种记号，剩下的都比这少？
# en:7c894827
hint-star = 狱卒选 { $magic } 可不是偶然。假设计数选出 { $mix }，她的同伴会指哪里？
# en:153e3afa
hint-twins = { $magic } 和 { $twin } 都读作 { $mix }。有哪个计数能分清它们吗？
# en:78611773
hint-count = 计数有 { $size } 种结果，要指的格子也有 { $size } 个。你的格子只用上了其中 { $used } 种。
# en:2f688d3d
hint-repaint = 每格都需要自己独有的 X、o 组合。还没有格子读作 { $mix }，就把它给 { $square } 吧：在图案 { $patterns } 里点一下这一格。
# en:b1dae24c
pattern-name = { $is_inverted ->
    [yes] 图案 { $pattern }：偶 → X
   *[no] 图案 { $pattern }
}
# en:0ab57ec3
count = { $heads } 个正面，{ $odd ->
    [yes] 奇
   *[no] 偶
} → { $picks_x ->
    [yes] X
   *[no] o
}
# en:736a8962
mark = { $square }，{ $is_x ->
    [yes] X
   *[no] o
}
# en:fa469d19
jailers-board = 狱卒的棋盘
# en:940c4a64
i-win = 你休想指到 { $magic }！
# en:26b32b67
i-give-in = 我认输！
# en:ddb01711
counts-pick = 计数选出
# en:ae4442f1
mix-alone = { $mix }
# en:406c07fa
reads = 读作 { $mix }
# en:0fc814f3
is-flipped = 已翻面
# en:e2e45016
is-tied = 几个符合的格子之一
# en:90972fbf
led-to = 翻它会指向 { $named }
# en:facad866
led-nowhere = 翻它不指向任何格子
# en:043db047
defeat = { $coins }，星星在 { $magic }
