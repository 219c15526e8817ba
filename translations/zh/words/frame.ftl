# en:e3c830d7
list-more = { $start }、{ $item }
# en:070c9ef4
list-last = { $start }、{ $item }
# en:2ed74f90
sentences = { $first }{ $second }
# en:d46b8bd4
steps = 步骤
# en:4771f92f
step = 步骤
# en:d2c74831
first-step = 第一步
# en:c2954bc2
back = 上一步
# en:29ab6f83
play = 播放
# en:44f9bf2d
pause = 暂停
# en:dce2da08
next = 下一步
# en:1ffe6159
last-step = 最后一步
# en:606f70fb
speed = 速度：{ $speed }
# en:4d0be095
step-of = { $step } / { $last }
# en:2b0ff9a7
endless-step = 第 { $step } 步
# en:71fd4acf
undo = 撤销
# en:0ac8a560
reset = 重置
# en:4f856dd8
share = 分享
# en:d160028c
present = 演示
# en:8a87bf95
building = 正在生成
# en:53af8357
loading = 正在加载
# en:35afca3b
cancel = 取消
# en:bba2a3f0
reveal = 揭晓
# en:592c8de7
check = 检查
# en:eb13c91a
blank-guess = 请先输入答案。
# en:534e7732
mode = 模式
# en:5e4baa18
view = 视图
# en:43c06abc
set-up = 设置
# en:92e2b8ee
shuffle = 打乱
# en:fab0ac84
move-star = 移动星星
# en:3e1cd17a
find = 查找
# en:0e1ef32d
jump = 跳转
# en:41d0c56b
go = 前往
# en:1e77da81
use-it = 使用
# en:cd624d86
use-them = 使用
# en:d3e4e515
enlarge = 放大
# en:8531095a
read-as = 识别为：{ $value }。
# en:8cb96598
not-in-use = 尚未生效。按“{ $button }”即可应用。
# en:53842cb1
copied = 已复制。
# en:74ff5f2d
no-clipboard = 本页无权使用剪贴板。文字已选中，请自行复制。
# en:ddaa1cdd
blank-field = 请先输入一个值。
# en:475e92d4
too-long = 超过了 100,000 个字符的上限。
# en:c8159177
unknown-word = { $word } 不是以下选项之一：{ $accepted }。
# en:c9adfbdb
walk-has-no-end = 这个过程没有终点。请输入不小于 0 的整数。
# en:7c872f33
bad-step = { $why }请输入不小于 0 的整数，或“end”。
# en:03c09ac6
broken-seal = 内容已损坏。请重新复制完整的链接。
# en:26bfd339
target-unfinished = 请在冒号后写明是哪个 { $kind }，不要加空格。
# en:d855ef9d
cue-refused = { $option }：{ $why }
# en:153cc722
cue-waits = 请先玩完这一局。
# en:8224313a
value-alone = { $value }
# en:678ae99d
yes-or-no = { $is_so ->
    [yes] 是
   *[no] 否
}
