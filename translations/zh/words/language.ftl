# en:1b9ae0bb
name = 中文
# en:290c95cb
thousands = ,
# en:2b0c98f1
decimal = .
# en:cd0c04f7
heads-letter = 正
# en:d10c0b43
tails-letter = 反
# en:40137ab7
typed-coins = 正:H 正面:H 反:T 反面:T
# en:f9f003f5
typed-words = 能:yes 是:yes 可以:yes 不能:no 否:no 不:no 奇:odd 奇数:odd 偶:even 偶数:even 无:none 没有:none 两个:two 第: 行: 行第: 列:
# en:dd8c2159
opening-quote = “
# en:dc8c1fc6
closing-quote = ”
# en:28884338
thing = { $kind ->
    [arrow] 箭头
    [bit] 比特
    [block] 码块
    [byte] 字节
    [candidates] 候选
    [capacity] 容量
    [card] 牌
    [cell] 单元
    [changes] 变化
    [clock] 时钟
    [code] 密码
    [coin] 硬币
    [colour] 颜色
    [column] 列
    [comparison] 比较
    [corner] 顶点
    [day] 天
    [days] 天数
    [deck] 整副牌
    [die] 骰子
    [digits] 数字
    [entry] 条目
    [field] 字段
    [group] 组
    [half] 半边
    [key] 按键
    [lane] 通道
    [letter] 字母
    [line] 线
    [mark] 记号
    [message] 消息
    [method] 方法
    [move] 走法
    [offset] 偏移
    [output] 输出
    [pair] 一对
    [pattern] 图案
    [pick] 选择
    [piece] 棋子
    [pile] 堆
    [place] 位置
    [plot] 图表
    [prisoner] 囚犯
    [record] 记录
    [ring] 环
    [room] 房间
    [row] 行
    [saving] 节省
    [signal] 信号
    [square] 格子
    [stack] 牌叠
    [state] 状态
    [symbol] 符号
    [tap] 抽头
    [term] 项
    [tile] 地砖
    [total] 总数
    [waterfall] 瀑布图
    [window] 窗口
    [word] 字串
   *[other] 元素
} { $which }
