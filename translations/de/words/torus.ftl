# en:3c9c4c50
title = Ein Boden, auf dem jedes Fenster anders ist
# en:cf2e345d
mode = Aufgabe
# en:4d9eb2dc
explore = Erkunden
# en:95967543
build = Bauen
# en:a31b2d6f
decode = Decodieren
# en:5ea410bd
floor = Boden
# en:1a29ff2a
colours = Farben
# en:d01c1b4e
window-size = Fenster, Zeilen mal Spalten
# en:dce51d53
tiles-to-find = Gesuchte Fliesen, zeilenweise
# en:4a503248
find-them = Suchen
# en:0574a0ea
only-by-hand = Dieser Modus hat 3 Farben und ein 2×2-Fenster. Lass k und window weg.
# en:19de1dc3
wrong-tile-count = { $area ->
    [one] Das Fenster hat 1 Fliese, und du hast { $given }.
   *[other] Das Fenster hat { $area } Fliesen, und du hast { $given }.
}
# en:e439c6b2
the-floor = Der Boden
# en:95e9a7a4
movable-floor = Der Boden. Pfeiltasten bewegen das Fenster. Es liegt in Zeile { $row }, Spalte { $col }.
# en:2aa16f54
whole-floor = { $rows } × { $cols }, alle Ränder verbunden
# en:52535307
page = Zeilen { $top } bis { $bottom } und Spalten { $left } bis { $right } von { $rows } × { $cols }
# en:2af18488
the-window = Das Fenster
# en:88e646e4
tap-to-paint = Tippe zum Malen, und das Fenster springt hin.
# en:1ca9b288
tile = Zeile { $row }, Spalte { $col }: { $letter }
# en:fed0e822
doughnut = Derselbe Boden, an den Rändern zu einem Donut verklebt
# en:69ebbb4b
one-colour = Mit einer Farbe gibt es nur ein Fenster, und ein Boden aus einer Fliese enthält es.
# en:6cbeb3e1
every-window = Jedes der { $all } möglichen Fenster kommt auf diesem Boden genau einmal vor.
# en:e9afab8b
this-window = Dieses liegt in Zeile { $row }, Spalte { $col }{ $wrap ->
    [both] , über beide Ränder hinweg.
    [bottom] , über den unteren Rand hinweg.
    [right] , über den rechten Rand hinweg.
   *[neither] .
}
# en:6204ef06
narrowed = Mit { $known ->
    [one] 1 bekannten Fliese
   *[other] { $known } bekannten Fliesen
} bleiben { $left } der { $all } Kandidaten.
# en:0c618fae
dots = { $whole ->
    [yes] Ein Punkt markiert jeweils die Ecke oben links.
   *[no] Auf diesem Teil des Bodens markiert ein Punkt jeweils die Ecke oben links.
}
# en:5fcc1072
located = Mit { $known ->
    [one] 1 bekannten Fliese
   *[other] { $known } bekannten Fliesen
} bleibt ein Kandidat: Zeile { $row }, Spalte { $col }{ $wrap ->
    [both] , über beide Ränder hinweg.
    [bottom] , über den unteren Rand hinweg.
    [right] , über den rechten Rand hinweg.
   *[neither] .
}
# en:f055318e
exercise = Dieses Fenster liegt irgendwo auf dem Boden, vielleicht über einen Rand hinweg. Zähl Zeilen und Spalten ab 0, bis zu seiner Fliese oben links.
# en:8041a558
question = Welche Zeile und Spalte?
# en:23f1d20e
unreadable-guess = Gib erst die Zeile und dann die Spalte an, etwa 2, 3.
# en:07f20c1a
right = Richtig: Zeile { $row }, Spalte { $col }.
# en:fc47126a
swapped = Gib erst die Zeile an und dann die Spalte.
# en:0b2469d5
counted-from-one = Zähl Zeilen und Spalten ab 0 und gib die Fliese oben links im Fenster an.
# en:4c0a609e
wrong = Dort { $count ->
    [one] wäre 1 Fliese
   *[other] wären { $count } Fliesen
} anders.
# en:440e1d7b
row-heading = Z.
# en:6fcefcfa
build-start = Zeile 0 ist der Ring { $ring }, der jedes Ziffernpaar genau einmal enthält.
# en:d29f9363
build-row = { $above ->
    [0] Zeile 1 ist Zeile 0, um null Stellen rotiert, also eine Kopie.
    [one] Zeile 2 ist Zeile 1, um 1 Stelle nach links rotiert. Die erste Fliese wandert ans Ende.
   *[other] Zeile { $row } ist Zeile { $above }, um { $above } Stellen nach links rotiert. Die ersten { $above } Fliesen wandern ans Ende.
}
# en:29623a64
build-closed = Zeile { $above }, um { $above } rotiert, ergibt wieder Zeile 0. Unten passt also an oben, und der Boden ist fertig.
# en:467430ac
build-exercise = Dieser Boden ist bis Zeile { $above } fertig. Bestimme die nächste Zeile.
# en:d9fc0960
build-question = Wie lautet die nächste Zeile?
# en:20bd2437
build-right = Richtig: Zeile { $above }, um { $above } nach links rotiert, ist { $tiles }.
# en:6c7510fa
wrong-row-length = Eine Zeile hat die Länge { $cols }, diese hat { $given }.
# en:3597a965
rotated-right = Du hast nach rechts rotiert. Nimm die Fliesen vorn weg und setz sie ans Ende.
# en:c72a05fe
rotated-first-row = Du hast Zeile 0 rotiert. Rotiere Zeile { $above }, die direkt darüber.
# en:795f0708
rotated-too-far = Das ist Zeile { $above }, um { $by } nach links rotiert. Jede Zeile wird um ihre eigene Nummer rotiert.
# en:c47bb3e4
not-a-rotation = Das ist keine Rotation von Zeile { $above }. Behalte die Reihenfolge bei und setz einige Fliesen von vorn ans Ende.
# en:a172b7dd
window-heading = Fenster
# en:f75afb6b
the-ring = Ring
# en:4b123f0f
decode-start = Das Fenster hat oben das Paar { $upper } und unten das Paar { $lower }. Wo liegt es?
# en:d3f0f4f6
decode-upper = Im Ring steht das obere Paar { $upper } an Stelle { $from }.
# en:431fb5b6
decode-lower = Das untere Paar { $lower } steht an Stelle { $to }.
# en:732a0d69
decode-row = { $wraps ->
    [yes] Unten minus oben wäre kleiner als 0, also addiere erst { $clock }: { $to } + { $clock } − { $from } = { $row }. Das Fenster liegt in Zeile { $row }.
   *[no] Unten minus oben ist { $to } − { $from } = { $row }. Das Fenster liegt also in Zeile { $row }.
}
# en:a955d9ce
decode-col = In Zeile { $row } steht das obere Paar { $upper } in Spalte { $col }. Das Fenster liegt in Zeile { $row }, Spalte { $col }.
# en:adfad660
decode-exercise = Bestimme mit dem Ring, wo dieses Fenster liegt. Gib Zeile und Spalte seiner Fliese oben links an.
# en:26866e30
subtracted-backwards = Subtrahiere andersherum: Stelle des unteren Paars minus Stelle des oberen. Addiere { $clock }, wenn das kleiner als 0 ist.
# en:66a5a3f9
took-ring-place = Die Zeile stimmt. Sie ist aber rotiert, also such { $upper } in dieser Zeile und nicht im Ring.
# en:d673f7bb
wrong-col = Die Zeile stimmt. Such jetzt { $upper } darin und gib die Spalte der ersten Fliese an. Das Paar kann über den Rand gehen.
# en:a03f6939
wrong-row = Die Zeile ist falsch. Such, wo { $upper } und { $lower } im Ring beginnen, und zieh die erste Stelle von der zweiten ab.
