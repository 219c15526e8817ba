# en:ae02cfa0
open-picture = 打开图片
# en:327aaa6a
save-png = 保存带消息的 PNG
# en:6403bc01
use-sample = 使用灯塔图
# en:e0d9a7bb
stays-here = 你的图片不会离开这台设备。这只是隐藏消息，并不加密：懂这个方法的人都能读出来。
# en:d5507854
working = 正在处理……
# en:e24198c4
preview = 你的图片
# en:819628ff
holds-message = { $name } 里藏着一条消息：
# en:292eb78e
holds-none = { $name } 里没有找到消息。
# en:60c2b27b
not-png = 只能从 PNG 中读取消息，而 { $name } 不是 PNG。
# en:d8151263
shrunk = 只能从 PNG 中读取消息，而 { $name } 不是 PNG。保存的副本会缩小到 { $width } × { $height }。
# en:f0beecf8
changes-sample = 保存时会把“{ $message }”藏进灯塔图。你也可以打开自己的图片，把消息藏进去，或读出里面的消息。
# en:1ddb1c54
changes = { $changed ->
    [0] 你的消息已经在里面了，保存时不会改动像素。
   *[other] 保存时会改动 { $changed } 个像素，把“{ $message }”藏进 { $name }。普通方法要改动 { $plain } 个。
}
# en:c245050d
too-small = { $name } 太小了。{ $room ->
    [0] 它装不下消息。请打开更大的图片。
   *[other] 它能装 { $room } 个字节，而你的消息占 { $length } 个。请缩短消息，或打开更大的图片。
}
# en:971c4355
saved = 已保存为 { $name }。在这里打开它就能读出消息。请以文件形式转发：聊天软件如果压缩图片或转成 JPEG，消息就没了。
# en:60168094
not-a-picture = { $name } 不是这里能用的图片。请选择 PNG、JPEG、WebP 或 GIF。
# en:3e24b776
damaged = 无法打开 { $name }。文件已损坏，或浏览器不支持这种格式。
# en:d5d994ef
too-many-pixels = { $name } 太大了。它有 { $width } × { $height } 个像素，而上限是总共 { $most } 个。
# en:b7f4a09c
too-many-bytes = { $name } 太大了。上限是 { $most } MB。
