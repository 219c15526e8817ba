# en:a7ba4f29
figure = 互动图
# en:4cbf31e3
own-options = 专有选项
# en:bb276044
common-options = 通用选项
# en:dfbb615b
about-option = { $name }：{ $description }
# en:f7b3d023
as-usual = 默认
# en:22046abd
for-example = 如 { $example }
# en:ec1bc83a
kind-of-code = 我想要
# en:0a4f3a0a
an-element = 元素
# en:6422a6b2
an-iframe = iframe
# en:9eef7ff6
one-file = 不需要 CORS 的元素
# en:ca602c21
the-code = 代码
# en:8128be8c
copy-the-code = 复制代码
# en:dc3152ff
about-element = 在别的网站上，只有本站的 embed 文件夹启用了 CORS（GitHub Pages 就是如此），这段代码才有效。如果互动图没有出现，请换一种代码，或把该文件夹复制到你自己的网站。
# en:4843164b
about-iframe = 适用于任何允许 iframe 的网站。高度足以显示互动图的答案。
# en:275b3b47
about-one-file = 适用于任何允许脚本的网站。这个脚本包含所有互动图，所以要大好几倍。
# en:991030ad
set-by-playing = 你的操作改变了互动图的选项（{ $names }），代码也随之更新。
# en:5f0f8e8e
back-to-form = 恢复表单中的选项
# en:e71aec48
tick-a-panel = 互动图总得显示点什么。请至少勾选一个面板。
# en:30c295e5
mend-the-option = 改正互动图指出的选项，代码就会重新出现。
# en:21464fe7
a-picture = 带链接的图片
# en:f651116c
markdown = Markdown
# en:efec2376
about-picture = 哪里都能用。按下面的“保存 PNG”，把文件和文章放在一起。图片会链接到可操作的互动图。
# en:ab2395c2
a-click = 点击图片时：
# en:9ad59c75
plays-with-it = 操作它
# en:34eae08a
marks-a-thing = 圈出对象
# en:f3ec4615
labels-a-thing = 添加标签
# en:d0081c36
about-playing = 你把互动图留在什么样子，代码给出的就是什么样子。
# en:df72e456
about-marking = 点击一个对象把它圈起来。再点一次就取消。
# en:c0feb947
about-labelling = 点击一个对象，再在图的下方输入标签。
# en:d180648f
pointed-at = 这是 { $name }。
# en:0d994571
nothing-there = 那里没有带名称的对象。下面的参考列出了可以指向的对象。
# en:4918d3ff
notes = 你自己的文字
# en:83b17935
add-sentence = 为这一步写一句话
# en:0274af2a
note-text = 文字
# en:d46b8bd4
note-steps = 步骤
# en:24ecd167
note-target = 指向
# en:13254bc4
every-step = 全部
# en:527dae8a
under-the-picture = 无
# en:21a5901d
remove = 移除
# en:36245813
unreadable-steps = 请输入步骤、范围（如 2-4）或它们的列表。
# en:88daa67c
colours = 颜色和大小
# en:d9f113c5
text-size = 字号，单位为像素
# en:c189283f
usual-colours = 恢复默认
# en:0111f961
go-on-with-code = 接着修改已有的代码
# en:2535ecbb
paste-here = 粘贴互动图的代码或链接
# en:0e0c8616
open-it = 打开
# en:a0008751
opened = 已在下方打开。
# en:1724bc6d
opened-without = 已在下方打开，但略去了表单不支持的内容：{ $names }。
# en:a396de0d
nothing-pasted = 里面没有互动图。请粘贴由本表单或“分享”按钮生成的元素、iframe、Markdown 或链接。
# en:3f0df5b9
unknown-figure = 没有名为“{ $name }”的互动图。
