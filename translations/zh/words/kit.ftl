# en:f9d32c36
marked = 已标出：{ $things }。
# en:908270df
label-on = { $thing }：
# en:78baf1b4
complaint = <{ $tag }> { $attribute }：{ $why }
# en:37e6ddb0
no-id = 请给出互动图的 id。
# en:52c52db2
no-figure = 本页没有 id 为“{ $id }”的互动图。
# en:f7cca729
no-field = “{ $name }”不是以下选项之一：{ $known }。
# en:3aeb1ba0
not-a-query = 请按链接里的格式写选项，比如 step=2&mode=decode。
# en:623ad09b
bad-steps = “{ $text }”不是步骤、范围（如 2-4）或它们的列表。
# en:91019384
too-many-labels = 每一步只显示前 { $most } 个标签。
# en:854a5ad9
note-outside = 注释必须是互动图的子元素。
# en:701f9413
other-kind = “{ $id }”是 { $theirs }，而这个是 { $ours }。
# en:ad5ebe87
circle = 这些互动图互相跟随，形成了循环：{ $ids }。
# en:00662e7a
leader-broken = 互动图“{ $id }”本身有错误。
