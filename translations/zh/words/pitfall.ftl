# en:a0e292dd
title = Pitfall! 的丛林
# en:22ccd730
walk = 行走
# en:190d3dac
route = 从这里规划路线
# en:92773890
left = 向左
# en:1e9e9f85
right = 向右
# en:7e095c66
climb-down = 爬下去
# en:9f2cbf33
climb-up = 爬上来
# en:5bee8dd6
turn-round = 转身
# en:5e4baa18
view = 视图
# en:b8297e9a
view-room = 房间
# en:cd1ac90c
view-key = 图例
# en:44a7f051
view-map = 地图
# en:aec7ae4b
index-field = 索引
# en:6d4012d3
index-example = 0 到 254
# en:cb39993f
byte-field = 字节
# en:2e4d0bb7
byte-example = C4、0xC4 或 11000100
# en:c93885d2
byte-read = { $byte }，即十进制的 { $decimal }
# en:3995e9d8
clash = { $option } 给出字节 { $byte }，但 { $other-option } 给出 { $other-byte }。index、room 和 byte 只需给出一个。
# en:1823e152
field-trees = 树木
# en:2063cb13
field-scene = 场景
# en:b8c60cba
field-object = 物体
# en:d3ecb297
level-name = { $is_surface ->
    [yes] 地面
   *[no] 地道
}
# en:56548d24
position = 索引 { $index } · 房间 { $number } · 字节 { $byte }
# en:9f1deb50
no-position = 不在丛林里 · 字节 0x00
# en:fef9a3bc
trees-apart = 相隔很远
# en:bfd17915
trees-even = 分布均匀
# en:7931d00b
trees-paired = 两两成对
# en:569d2903
trees-close = 挨得很近
# en:18de9446
hole = 一个洞
# en:e69aa91c
three-holes = 三个洞
# en:a3f56b50
tar = 沥青坑和藤蔓
# en:f9db0862
swamp = 沼泽和藤蔓
# en:0739f2a8
crocodiles = 鳄鱼
# en:8d291544
treasure = 时隐时现的沥青坑和宝物
# en:50778d34
shifting-tar = 时隐时现的沥青坑和藤蔓
# en:7f3b3624
shifting-swamp = 时隐时现的沼泽
# en:d415aa53
rolling-log = 一根滚木
# en:0b2c2fd9
close-rolling-logs = 两根紧挨的滚木
# en:5799e75c
wide-rolling-logs = 两根分开的滚木
# en:1d242aa1
three-rolling-logs = 三根滚木
# en:bb570250
still-log = 一根静止的圆木
# en:5fde66e4
three-still-logs = 三根静止的圆木
# en:4c098cc8
fire = 一堆火
# en:cb1b585c
snake = 一条蛇
# en:debf21a6
money-bag = 一袋钱
# en:aafe2088
silver = 一根银条
# en:73d0eaa7
gold = 一根金条
# en:afe3596a
ring = 一枚钻戒
# en:b5c93b94
vine = 一根藤蔓
# en:5890cd26
no-vine = 没有藤蔓
# en:c4a85aa6
treasure-taken = 宝物已被取走
# en:c08c0d89
description = 树木{ $trees }；{ $scene }；{ $object }。地下：{ $below ->
    [left-wall] 一架梯子，左边有墙
    [right-wall] 一架梯子，右边有墙
   *[scorpion] 一只蝎子
}。
# en:25868581
byte-zero = 字节 0 也能画出房间，但游戏永远到不了这里：0 走一步还是 0，别的字节都不会变成 0。
# en:1b6504d2
on-surface = 索引 { $index } 是字节 { $byte }：{ $scene }，{ $object }。
# en:d8075350
taps-give = 抽头给出 { $sum }。
# en:bf33eedf
in-tunnel = 在索引 { $index }（字节 { $byte }）的地下，下一屏要走三步：{ $bytes }。
# en:c155afb3
at-tunnel-end = 在索引 { $index }（字节 { $byte }）的地下，{ $own-wall ->
    [yes] 一堵墙
   *[no] 下一屏的墙
}挡住了向{ $side ->
    [left] 左
   *[right] 右
}的路。
# en:7943f24f
blocked = { $own-wall ->
    [yes] 这一屏
   *[no] 下一屏
}的墙挡住了向{ $side ->
    [left] 左
   *[right] 右
}的路。
# en:d8fccf23
route-start = 从索引 { $index } 出发，拿到全部 32 件宝物最少要走 { $screens } 屏。
# en:e77f4526
route-end = 走了 { $screens } 屏，拿到最后一件宝物，得到满分 { $score }。
# en:0139f58d
route-move = { $going ->
    [down] 爬下去，沿地道
    [tunnel] 沿地道
    [up] 爬上来，
   *[walk] {""}
}向{ $side ->
    [left] 左
   *[right] 右
}{ $going ->
    [down] 穿过三个房间，
    [tunnel] 穿过三个房间，
    [up] 走
   *[walk] 走
}到索引 { $collects ->
    [yes] { $index }，拿走{ $treasure }。
   *[no] { $index }。
}
# en:22cf250b
chart = 路线的 { $screens } 屏，画成一条穿过丛林的线。
# en:d22f9095
chart-score = 得分
# en:d15f09f5
chart-treasures = 宝物
# en:67973e46
chart-screens = 屏数
# en:cf41e133
chart-start = 索引 0
# en:0d2ee044
chart-axes = 横向：丛林 · 向下：时间
# en:84874d36
key-path = 小路
# en:0a62fa57
key-tunnel = 地道
# en:cd7c1b24
key-treasure = 宝物
# en:d252c8cb
rooms = 房间
# en:b1c7cf45
tile = { $picked ->
    [yes] ：{ $scene }，{ $object }
   *[no] ：{ $scene }，{ $object }；已筛除
}
# en:f4a9c097
filter = 筛选
# en:13254bc4
filter-all = 全部
# en:cd7c1b24
filter-treasure = 宝物
# en:7dcfc6ac
filter-tunnels = 地道
# en:0060bba9
filter-ladder = 梯子
# en:cdbc383d
filter-vine = 藤蔓
# en:a8f7477c
filter-tar = 沥青坑
# en:0dbc6c0f
filter-swamp = 沼泽
# en:0739f2a8
filter-crocodiles = 鳄鱼
# en:cf02b886
filter-logs = 圆木
# en:8eab16d9
filter-fire = 火
# en:aff5e25b
filter-snake = 蛇
# en:8b188ce8
filter-scorpion = 蝎子
# en:83ce27ce
all-rooms = 全部 255 个房间，按顺序排列。最后一个之后又是第一个。
# en:0c2549c7
tunnels = 有 { $count } 条地道从一架梯子通到另一架，每三个房间停一次。
# en:547b5ff0
rooms-with = { $count } 个房间有{ $feature ->
    [ladder] 梯子
    [vine] 藤蔓
    [tar] 沥青坑
    [swamp] 沼泽
    [crocodiles] 鳄鱼
    [logs] 圆木
    [fire] 火
    [snake] 蛇
    [scorpion] 蝎子
   *[treasure] 宝物
}。
# en:27b22cca
exercise = 这个房间的字节是 { $byte }。算出{ $tunnel ->
    [yes] 沿地道向
   *[no] 向
}{ $side ->
    [left] 左
   *[right] 右
}走 { $screens } 屏后的房间。
# en:1464cbab
route-exercise = 这个房间的字节是 { $byte }。沿路线走 { $screens } 屏，会到这里{ $side ->
    [left] 左
   *[right] 右
}边第 { $rooms } 个房间。算出那个房间。
# en:330c11bc
question = 它的字节是什么？
# en:ce745b60
praise = 对了：是 { $bits }，即 { $byte }。
# en:66d86935
recipe = { $side ->
    [left] 向左走时，先把单元 { $cells } 异或起来。再把所有比特右移，把得到的比特放进单元 8。
   *[right] 向右走时，先把单元 { $cells } 异或起来。再把所有比特左移，把得到的比特放进单元 1。
}
# en:3c6dba97
hint-tunnel = 在地道里，每一屏是三步。
