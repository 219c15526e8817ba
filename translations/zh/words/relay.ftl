# en:2e160bcd
stage = 阶段
# en:c5a075ad
puzzle = 谜题
# en:688f86a1
add-up = 求和
# en:7f2c2a34
make-move = 行动
# en:80fb8482
read-it = 读出
# en:adc589d7
try-it = 试一试
# en:3c439b6f
stairs = 总和是 { $sum }，目标是 { $goal }。
# en:0a5aa5c5
stairs-total = 总和 { $sum }
# en:f5d9c2b3
stairs-planned = 新总和 { $sum }
# en:f2d59dd2
stairs-earlier = 前 { $terms } 项
