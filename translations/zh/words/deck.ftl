# en:62a5fca1
bar = 课件
# en:530ba3cb
leave = 用于教学
# en:ffc7c086
slide = 幻灯片
# en:cbf8ab41
numbered = { $number }. { $title }
# en:f16dec6e
now-on = 第 { $number } 张，共 { $count } 张：{ $title }
# en:c2954bc2
back = 上一步
# en:dce2da08
next = 下一步
# en:ba6c61c3
qr-code = 二维码
# en:0ff01b6a
notes = 备注
# en:4edbbee0
full-screen = 全屏
# en:23db341e
how-to-drive = 按 Page Down、→ 或空格键继续。
# en:5a3a4123
route = 课时长度
# en:d2bd7f57
route-length = { $minutes } 分钟
# en:800569c0
open-notes = 教师备注
# en:29d46996
print-notes = 打印备注
# en:9f637b13
to-slides = 前往幻灯片
# en:d17509f5
minutes = 第 { $from } 至 { $to } 分钟
# en:9739fa66
following = 备注会跟着幻灯片走，在这里也能用翻页笔。
