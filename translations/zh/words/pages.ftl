# en:a8bb52b1
frame-title = 来自 Plainsight 的互动图
# en:915eb075
frame-needs-javascript = 这张互动图需要 JavaScript。
# en:95dd255b
book-needs-javascript = 本书的这个副本需要 JavaScript。
# en:7e32e417
frame-waiting = 互动图正在加载。如果一直不出现，请检查网络连接。
# en:213e90fa
frame-reload = 重试
# en:a37e2039
frame-chapter = 更多内容见这一章：
# en:d0231d04
still-waiting = 互动图正在加载……
# en:d40430d2
book-title = Plainsight：藏在眼皮底下的信息
# en:337d6bf5
page-title = { $title } · Plainsight
# en:d46a6e64
home-description = { $title }。{ $summary }
# en:0a41d077
skip = 跳到正文
# en:28742158
book = 本书
# en:fae19813
chapters = 章节
# en:d20664a0
switch-theme = 切换浅色和深色
# en:4f6d8233
embed-link = 嵌入互动图
# en:530ba3cb
teach-link = 用于教学
# en:2f025303
licence = Plainsight 是一本书，讲的是藏在眼皮底下的信息。书中的文字、互动图和代码，你都可以按 MIT 或 Apache 2.0 许可证再次使用。
# en:cb46d1cd
sections = 小节
# en:01e78f47
on-this-page = 本页内容
# en:7decab7f
pages = 页面
# en:52f50eae
home = 首页
# en:2580a64a
start-here = 可以从这里读起。
# en:5ebc1514
builds-on = 预备知识：{ $needs }。
# en:e3c830d7
needs-more = { $start }、{ $item }
# en:070c9ef4
needs-last = { $start }和{ $item }
# en:432e48ca
quoted-chapter = “{ $title }”
# en:c9d51bdf
see-it-explained = 查看讲解
# en:6fc054c0
worksheets-need-javascript = 学习单需要 JavaScript。
# en:9a73db9b
language = 语言
# en:a967450a
in-english = 英文
# en:e29bacdb
about-translation = 本页由语言模型翻译，未经母语人士审校。
# en:d25e5369
send-correction = 如何提交更正
# en:8e26ef3f
how-to-correct = 如果发现错误，请在本书的代码仓库里提交 issue，并附上原句。
