# en:2739c9e0
register = 寄存器
# en:db8b4a9f
holds = 寄存器里是 { $digits }
# en:97666dc2
cell = 单元 { $number }
# en:9cbd3f55
tap = 抽头 { $number }
# en:60821e58
bit-out = 出 { $bit }
# en:fc8b442b
bit-in = 入 { $bit }
# en:002d1c76
shift-count = { $number } / { $total }
# en:a60ea6c6
scroll-for-more = 左右滚动可查看全部 { $cells } 个单元。
# en:e1dcc146
slip-and-rule = { $slip }{ $rule }
# en:0839538f
only-rule = 不对。{ $rule }
# en:edea202b
miscounted = 这是 { $taken } 步之后的结果，而题目要走 { $shifts } 步。
# en:feb76c9e
wrong-bit = 移位是对的，但第 { $step } 步的新比特错了。检查一下你读的是哪些单元。
# en:4bf72c7f
wrong-way = 比特好像移错了方向。应该向{ $rightward ->
    [yes] 右移。
   *[no] 左移。
}
# en:164c0070
wrong-end = 新比特好像放错了一端。它要填在{ $rightward ->
    [yes] 左边的空位上。
   *[no] 右边的空位上。
}
