# en:ff754f98
title = Ein Rätselbaukasten
# en:79e58b75
shape-too-large = Diese Form überschreitet die Grenze von { $most } Feldern.
# en:21e56427
faces-field = Seiten pro Würfel
# en:907d41e0
board-field = Felder oder Form
# en:caefdeb6
board-example = { $squares } oder 2x4
# en:af4f31ea
values-field = Werte, Zeile für Zeile
# en:10c5974d
too-many-faces = { $count } liegt über der Grenze von { $most } Seiten.
# en:7224ebf7
too-many-squares = { $count } liegt über der Grenze von { $most } Feldern.
# en:5c4c9cdc
squares-and-shape = Hier steht { $squares }, aber die Form hat { $size }. Gib nur eines von beiden an.
# en:3c1e9d74
name = { $faces ->
    [2] Münzen
   *[other] Würfel mit { $faces } Seiten
} auf { $squares ->
    [one] 1 Feld
   *[other] { $squares } Feldern
}
# en:135ab082
module = { $is-free ->
    [yes] { $group } über { $ring }, ein freier Modul
   *[no] { $group } über { $ring }, ein nicht freier Modul
}
# en:6461e065
cannot-be-done = nicht lösbar
# en:4481650d
named-before = vorher
# en:8d0533cc
square-turned = gewählt
# en:a5b59548
named-after = nachher
# en:831bf28e
chart = Welche Rätsel lösbar sind
# en:af9ea96f
squares = Felder
# en:1b2d687d
faces = Seiten
# en:0701e725
mark = { $mark ->
    [free] lösbar, frei
    [not-free] lösbar, nicht frei
   *[impossible] unmöglich
}
# en:c4771e8d
pair = { $faces } Seiten, { $squares ->
    [one] 1 Feld
   *[other] { $squares } Felder
}: { $mark ->
    [free] lösbar, frei
    [not-free] lösbar, nicht frei
   *[impossible] unmöglich
}
# en:19865442
pair-in-other-shape = { $faces } Seiten, { $squares } Felder: Diese Form ist nicht frei, eine andere schon
# en:a72bf6ac
held-back = Mit { $faces } Seiten klappt auf { $squares } Feldern kein Plan. Welche Primzahl steht im Weg?
# en:4cd86c50
proof-claim = Kein Plan kann klappen, denn { $prime } teilt { $squares }, aber nicht { $faces }. Der Beweis hat drei Schritte.
# en:725cd83c
proof-moves = Von jedem Brett aus hat sie { $squares } Züge und muss { $squares } Felder nennen können. Zu jedem gehört also genau ein Zug.
# en:1bd0dc14
proof-share = Jedes Brett, das 0 nennt, ist von { $squares } Brettern einen Zug entfernt, und jedes Brett braucht eines. Also nennt 1 von { $squares } Brettern die 0, und so ist es bei jedem Feld.
# en:e63a6a34
proof-end = Aber { $boards } Bretter ergeben keine { $squares } gleichen Teile: Es bleibt der Rest { $rest }. Also gibt es keinen Plan.
# en:0a720521
fan-out = ein Brett und was seine { $squares } Züge nennen
# en:f5b5bdf4
fan-in = ein Brett, das 0 nennt, dient { $squares } Brettern
# en:72a1cb50
piles = { $has-rest ->
    [yes] { $squares } Stapel zu je { $share }, Rest { $rest }
   *[no] { $squares } Stapel zu je { $share }
}
# en:1237102a
huge-piles = { $has-rest ->
    [yes] { $squares } gleiche Stapel, Rest { $rest }
   *[no] { $squares } gleiche Stapel
}
# en:31f6520f
over = Rest
# en:00f11711
ask-prime = Kleinste Primzahl im Weg
# en:95a5eaae
right-prime = Ja: { $guess } teilt { $squares }, aber nicht { $faces }.
# en:10c3d457
not-a-divisor = { $guess } ist kein Teiler der Felderzahl { $squares }.
# en:d7343f9b
harmless = { $guess } teilt auch die Seitenzahl { $faces }, schadet also nicht.
# en:12346d0f
not-a-prime = { $guess } ist keine Primzahl.
# en:8a0f28c7
not-the-least = Es gibt eine kleinere Primzahl, die { $squares } teilt, aber nicht { $faces }.
