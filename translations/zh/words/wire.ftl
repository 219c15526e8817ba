# en:525482cb
title = 噪声线路上的尖峰
# en:746ab671
about = 约 { $number }
# en:f69f1b69
flatten = 抹平
# en:fb17369f
points-field = 各点，写成 x:高度
# en:448a282b
points-read = { $count ->
    [1] 1 个点，{ $first }
   *[other] { $count } 个点，从 { $first } 到 { $last }
}
# en:785e5da9
message-field = 你自己的消息
# en:45c1b824
message-examples = 0.1、-2.5e3 或 1/3
# en:d9291b6d
nudge = 现在扰动噪声
# en:9c4b11c8
resend = 告诉她，再发一次
# en:4023d945
new-scene = 场景已重新布置。
# en:ffb0f688
no-points = 没有点。每个点写成 x:高度，比如 0:0 1:2.5 3:0。
# en:e4eb947b
start = 噪声对杠杆的力矩是 { $torque }。她可以加一个重量为 1 的尖峰，想让力矩变成 { $message }。
# en:a3380dde
pulls-left = 从 { $from } 到 { $to } 的噪声把杠杆往左压：加上 { $torque }，合计 { $sum }。
# en:68dfe508
balances = 从 { $from } 到 { $to } 的噪声正好平衡：加上 { $torque }，合计 { $sum }。
# en:2035f8d3
pulls-right = 从 { $from } 到 { $to } 的噪声把杠杆往右压：加上 { $torque }，合计 { $sum }。
# en:2cef1686
block = 这一块重 { $weight }，中心在 { $middle }。加上 { $weight } × { $middle } = { $torque }，合计 { $sum }。
# en:f47d1d3d
gap = 从力矩到消息的差距是 { $spike }。在 { $spike } 处放一个重量为 1 的尖峰，正好补上。
# en:5062a430
she-adds = 她在 { $spike } 处加上尖峰。现在力矩恰好是 { $message }。
# en:0217281f
he-weighs = 他称量收到的信号。
# en:9d419f3d
he-adds = 在他看来，尖峰只是信号的一部分。它让力矩加上 { $spike }。
# en:d7324deb
delivered = 他读出 { $message }，和消息一位不差。
# en:889c812f
spoiled = 他读出 { $received }，不是 { $message }。尖峰只能抵消她事先知道的噪声。
# en:de428d4a
puzzle = 重量为 1 的尖峰要放在哪里，才能让杠杆上的力矩变成 { $message }？
# en:c43f4b7b
question = 点杠杆，或输入 x
# en:dbaacec9
question-out-of-reach = 太远了点不到，请输入 x
# en:9f6e8439
exactly = 对：恰好在 { $spike }。
# en:370cc8e6
close-enough = 够接近了。准确值是 { $spike }。
# en:2ce5351b
would-read = 尖峰放在 { $place } 处，他会读出 { $torque }。
# en:40fd04c0
would-weigh = 尖峰放在 { $place } 处，力矩会是 { $torque }。
# en:b042a581
hint-noise = 噪声本身也有力矩。先把它算出来，再从消息里减去。
# en:6e1b334e
hint-backwards = 差距可能算反了。要用消息减噪声的力矩，别反过来。
# en:f5f7318a
hint-added = 你可能弄错了符号。噪声的力矩是 { $torque }，要从消息里减去它。
# en:3c41eb40
hint-multiply = 你可能只把重量相加，忘了分别乘以位置。
# en:c8d9139c
hint-sign = 检查每个乘积的符号。一个负号得负，两个负号得正。
# en:d1ef4ee0
too-little = 少了 { $gap }，往右移。
# en:e4c96bbe
too-much = 多了 { $gap }，往左移。
# en:d4b263a6
keys = 噪声。左右键移动画笔，上下键改变该处的高度。
# en:b2691456
pen = 在 { $x } 处，高度是 { $height }。
# en:5d4bf3b6
spike-at = 在 { $x } 处
# en:b6d47551
torque-from = 力矩来源
# en:88bd1166
weight-times-place = 重量 × 位置
# en:ca113c32
stretch = { $from } 到 { $to }
# en:bbd77415
spike = 尖峰
# en:24f208e4
message = 消息
# en:60ac56b2
received = 收到
