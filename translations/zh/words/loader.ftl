# en:d0231d04
on-its-way = 互动图正在加载……
# en:a84836ab
failure = { $reason ->
    [missing] 本页缺少部分内容。网站可能更新了，请刷新页面试试。
    [policy] 这张互动图需要 WebAssembly，但本网站禁止使用：内容安全策略中缺少 'wasm-unsafe-eval'。
    [browser] 这张互动图需要 WebAssembly，但这个浏览器无法运行它。
   *[network] 本页部分内容下载失败。请检查网络连接。
}
# en:213e90fa
try-again = 重试
# en:275edeee
trying-again = 正在重试……
# en:99089d6b
unknown-widget = widget：“{ $name }”不是以下选项之一：{ $known }。
# en:91289bab
could-not-start = 这张 Plainsight 互动图无法启动（{ $cause }）。{ $advice }
# en:4d32e78e
check-folder = 请检查 embed 文件夹是否完整，以及本页是否有权读取它。
# en:86d04ed5
bad-status = { $address } 返回了状态码 { $status }
