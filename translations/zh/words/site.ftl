# en:41df435c
solved = 已解出
# en:2aa9c62c
practised = 已练习
# en:b9cc661a
tally = { $solved }/{ $total }
# en:c996defb
tally-aloud = 共 { $total } 题，已解出 { $solved } 题
# en:2f86a551
your-method = 你的方法：“{ $method }”
# en:7ebbbb3b
clear-progress = 清除我的进度
# en:15841f17
restore-progress = 已清除。点此恢复
# en:db9adf97
no-such-figure = 没有这张互动图。
