# en:23f990dc
copy-link = 复制链接
# en:826bac69
copy-code = 复制代码
# en:53842cb1
copied = 已复制。
# en:74ff5f2d
no-clipboard = 本页无权使用剪贴板。文字已选中，请自行复制。
# en:b03ebc37
link-to-view = 当前画面的链接
# en:1a181491
kind-of-code = 代码类型
# en:7d376697
element-tab = 元素
# en:2362b294
element-caption = 嵌入你的网页
# en:84d9ed88
needs-cors = 在别的网站上，只有 embed 文件夹启用了 CORS，这段代码才有效。如果互动图没有出现，请改用框架。
# en:5e7ac146
frame-tab = 框架
# en:fe58c7e7
frame-caption = 嵌入不允许脚本的地方
# en:f651116c
markdown-tab = Markdown
# en:a0451f5c
markdown-caption = 链接到这里的图片。请把 PNG 和文章存在一起
# en:6ae8aad0
no-address = 这份 Plainsight 没有网址，所以无法提供链接或代码。
# en:fb536f16
only-local = 这些地址指向本机，别人打不开。
# en:21d927bf
save-png = 保存 PNG
# en:273cf9e6
save-svg = 保存 SVG
# en:b844ae3e
save-gif = 保存 GIF
# en:42bc8f1d
making-gif = 正在生成 GIF
# en:c2752a6f
no-png = 本页或浏览器不允许绘制 PNG 或 GIF。仍然可以保存 SVG。
# en:03e98b21
too-many-steps = 这张图有 { $count } 步，而 GIF 最多 { $most } 步。请选一个小一些的例子。
# en:d879680a
endless-gif = 这个过程没有终点。请先走到 GIF 应该结束的那一步，再试一次。
# en:143f66cb
unknown-picture = “{ $type }”不是以下选项之一：svg、png、gif。
# en:439d0429
not-on-show = 互动图没有显示，所以没有可画的内容。
# en:7ff04154
figure-has-error = 互动图有错误，所以没有可画的内容。{ $option }：{ $message }
# en:57264ab0
fallback-link = { $title }：互动图
# en:9ead843e
picture-description = { $title }。{ $narration }
# en:14d42e2c
presenting = 演示中
# en:23db341e
clicker-hint = 按 Page Down、→ 或空格键继续。
# en:34a48b2f
clicker-locked = 游戏里藏着秘密，请用游戏自己的按钮继续。
# en:3c0a79b2
hold-back = 隐藏答案
# en:ba6c61c3
qr-code = 二维码
# en:950196fc
tools = 工具
# en:fa2f3260
leave = 退出
# en:4c332c82
scan-code = 用另一台设备扫描这个二维码。
# en:82afd312
send-link = 或发送这个链接
# en:fc22ad8b
too-large-for-qr = 当前画面的内容太多，无法生成二维码。
# en:b65b38d0
public-address = 本书的公开网址
# en:1e77da81
use-address = 使用
# en:7c3f7191
links-lead-to = 链接和二维码指向 { $folder }
# en:660f84d2
try-address = 请确认在那里能打开棋盘。
# en:f1a952fa
links-left-out = 手机访问不到本书的这个副本，所以省略了链接和二维码。如果网上也有这本书，请输入它的网址。
# en:d464c743
not-an-address = 这不是网址。网址形如 { $example }。
# en:a2ca0001
address-is-local = 这个地址是本机，手机访问不到。
# en:14365d73
set-of-sheets = 一套学习单
# en:68501b64
topic = 主题
# en:5f8586f8
decoding = 解码
# en:0e2a2510
encoding = 编码
# en:c49353f6
dice = 骰子
# en:52f85269
registers = 寄存器
# en:4f65d46a
pitfall-rooms = Pitfall! 房间
# en:bf7a245c
card-trick = 纸牌魔术
# en:59b1b371
props = 道具
# en:6c3c0aa8
boards = 棋盘
# en:33fcab8d
coins = 硬币
# en:11681a70
overlays = 镂空板
# en:81c94fe4
pocket-cards = 口袋卡
# en:4155597d
level = 难度
# en:6be6f488
support = 基础
# en:5d8aac9e
core = 标准
# en:03d3b9ca
stretch = 拓展
# en:c18f13cb
board = 棋盘
# en:d07208cc
seed = 种子
# en:0fedcba6
different-sheets = 不同的份数
# en:6a3b9ea6
bad-sheet-count = 不同的份数：请输入 1 到 { $most } 的数。
# en:29742e5c
show = 显示
# en:ae26fadc
the-sheets = 学习单
# en:ddec0259
the-key = 答案详解
# en:e850f526
the-answers = 仅答案
# en:b82ed3cc
bad-show = 显示：请输入 sheets、key 或 answers。
# en:8202367e
link-to-set = 这一套的链接
# en:fb4aee68
making-sheet = 正在生成第 { $number } 份，共 { $total } 份……
# en:aa5fb70a
ready-to-print = { $total ->
    [1] 可以打印了。
   *[other] { $total } 份都可以打印了。
}
# en:e8320d28
print = 打印
# en:55995174
save-page = 另存为网页
# en:72dd1d6c
book-title = Plainsight
# en:07dd3fb0
worksheets = 学习单
# en:0bfaa6e0
print-rule = 打印我的规则
# en:94091bff
own-rule = 我自己的规则
# en:f88772b5
making-pages = 正在生成页面……
# en:41ad562e
no-window = 页面要在新窗口中打开，但被浏览器或本页拦截了。请允许弹出窗口，再试一次。
