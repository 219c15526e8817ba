# en:f9d32c36
marked = Markiert: { $things }.
# en:908270df
label-on = { $thing }:{ " " }
# en:78baf1b4
complaint = <{ $tag }> { $attribute }: { $why }
# en:37e6ddb0
no-id = Gib die id einer Abbildung an.
# en:52c52db2
no-figure = Keine Abbildung auf dieser Seite hat die id „{ $id }“.
# en:f7cca729
no-field = „{ $name }“ geht nicht. Möglich sind: { $known }.
# en:3aeb1ba0
not-a-query = Schreib Optionen wie in einem Link, etwa step=2&mode=decode.
# en:623ad09b
bad-steps = „{ $text }“ ist kein Schritt, kein Bereich wie 2-4 und keine Liste davon.
# en:91019384
too-many-labels = Nur die ersten { $most } Beschriftungen eines Schritts werden gezeichnet.
# en:854a5ad9
note-outside = Eine Notiz muss ein Kindelement einer Abbildung sein.
# en:701f9413
other-kind = „{ $id }“ ist vom Typ { $theirs }, diese Abbildung vom Typ { $ours }.
# en:ad5ebe87
circle = Diese Abbildungen folgen einander im Kreis: { $ids }.
# en:00662e7a
leader-broken = Die Abbildung „{ $id }“ hat selbst einen Fehler.
