# en:4f31d49f
title = Einen Würfel aus Brettern färben
# en:a6478e7c
size = Größe
# en:83f7da27
size-tab = { $squares } Felder
# en:04a57fc2
clear = Leeren
# en:7369e2f7
colour-by-xor = Mit XOR färben
# en:6fdb376b
cannot-count = Das Abzählen wird für { $least } bis { $most } Felder gezeichnet.
# en:88e284fd
boards = Die Bretter
# en:a5658db6
coloured-corner = { $sees-all ->
    [yes] { $coins }, Farbe { $colour }: sieht jede Farbe
   *[no] { $coins }, Farbe { $colour }: Nachbarn ohne { $lacking }
}
# en:0bafee29
blank-corner = { $sees-all ->
    [yes] { $coins }, ungefärbt: sieht jede Farbe
   *[no] { $coins }, ungefärbt: Nachbarn ohne { $lacking }
}
# en:40ae9c59
flag = ohne { $colours }
# en:1cf81840
tally-colour = { $count } in Farbe { $colour }
# en:10e84b81
tally-group = Gruppe { $group }
# en:b3d816bd
tally-waiting = noch { $count }
# en:bb07755d
tally-over = { $count } übrig
# en:6a10fc8b
works = Jedes Brett hat alle { $squares } Farben unter seinen Nachbarn. Von jedem Brett aus kann ein Zug also jedes Feld nennen.
# en:6dc53234
unfinished = Tippe auf ein Brett, um es zu färben. Jedes braucht alle { $squares } Farben unter seinen Nachbarn. { $blanks ->
    [one] 1 Brett ist noch ungefärbt.
   *[other] { $blanks } Bretter sind noch ungefärbt.
}
# en:df39c038
stuck = Fähnchen markieren { $stuck ->
    [one] 1 Brett, von dem
   *[other] { $stuck } Bretter, von denen
} aus eine Farbe unerreichbar ist. Tippe auf ein Brett, um es umzufärben.
# en:e585eb06
neighbours = Ein Brett hat { $squares } Nachbarn und braucht unter ihnen { $squares } Farben. Also hat genau ein Nachbar Farbe 0.
# en:47efbf69
new-group = Gib { $coins } Farbe 0. Seine { $squares } Nachbarn zeigen darauf und bilden Gruppe { $group }. Jetzt sind { $held } der { $boards } Bretter in einer Gruppe.
# en:9f4f43ea
count-fits = Die { $boards } Bretter ergeben genau { $groups } Gruppen zu je { $squares }. Keines bleibt übrig, und die Muster liefern einen Plan, der klappt.
# en:7bcbb0dc
count-fails = { $boards } Bretter lassen sich nicht in Gruppen zu je { $squares } teilen. Bestenfalls bleibt ein Rest von { $left }. Also klappt kein Plan.
# en:f107c143
count-puzzle = Ein Plan für { $squares } Felder müsste alle Bretter in Gruppen teilen. Zähl die Bretter und bilde möglichst viele Gruppen.
# en:5631cae7
count-boards = Jede Münze verdoppelt die Anzahl der Bretter, also ergeben { $squares } Münzen { $boards } Bretter. Jeder Punkt ist eines davon.
# en:421dd74e
count-one-group = Ein Brett in Farbe 0 hat { $squares } Nachbarn, die alle darauf zeigen. Sie sind eine Gruppe.
# en:6da574cc
count-groups = Kein Brett kann in zwei Gruppen sein. Die Bretter reichen also für höchstens { $groups } Gruppen.
# en:83f7da27
sum-unknown = { $squares } Felder
# en:61dd4107
sum-boards = { $twos } = { $boards }
# en:65ca43fc
sum-groups = { $groups } × { $squares } = { $held }
# en:aaebee37
sum-all = { $boards } = { $groups } × { $squares } + { $left }
# en:9a0e1258
fair-start = Zwei Münzen können auf vier Arten liegen. Jede muss ja oder nein bedeuten.
# en:58e32d61
fair-sides = Tauscht man Kopf und Zahl, wird ZZ zu KK. Eine faire Regel gibt beiden dieselbe Antwort.
# en:39d0dbe7
fair-places = Tauschen die Münzen die Plätze, wird KZ zu ZK. Auch ihnen gibt eine faire Regel dieselbe Antwort.
# en:b491f39e
fair-answers = Die zwei Paare brauchen verschiedene Antworten. Die Regel fragt also, ob die Anzahl der Köpfe ungerade ist.
# en:06233560
fair-flips = Jeder Zug führt von einem Paar zum anderen. Jede der beiden Münzen kann also immer die Antwort ändern.
# en:972663e7
swap-sides = K/Z-Tausch
# en:5b3df452
swap-places = Platztausch
# en:c2889463
even-is-no = gerade: nein
# en:5da7e84a
odd-is-yes = ungerade: ja
# en:a38a677e
one-flip = ein Zug
# en:ffa3b369
ask = Geht das? Ja oder nein
# en:062a24c1
not-yes-or-no = { $guess } ist keine Antwort. Gib ja oder nein ein.
# en:36da4f3b
right-can = Ja, es geht.
# en:a93fb66b
right-cannot = Richtig: Es geht nicht, und Abzählen zeigt, warum.
# en:ca064bdb
hint-cannot = Dann versuch es. Jedes Brett braucht genau einen Nachbarn in Farbe 0. Lassen sich die Bretter in Gruppen teilen, die einen gemeinsam haben?
# en:9de03486
hint-can = Gib nicht auf. Lass die erste Münze keine Rolle spielen.
# en:2852b3cc
ask-left = Wie viele bleiben übrig?
# en:320d9d0a
right-left = { $left ->
    [one] Ja: 1 Brett bleibt übrig.
   *[other] Ja: { $left } Bretter bleiben übrig.
}
# en:4c776b32
hint-boards = So viele Bretter gibt es. Teile sie nun in Gruppen zu je { $squares } und sieh, was bleibt.
# en:14f283df
hint-groups = So viele volle Gruppen gibt es. Wie viele Bretter sind in keiner davon?
# en:e275a6e4
hint-another-group = Das reicht noch für eine { $squares }er-Gruppe. Bilde Gruppen, bis es nicht mehr geht.
# en:1e707760
hint-doubling = Prüfe die Anzahl der Bretter. Jede Münze verdoppelt sie, also beginne bei 1 und verdopple { $squares }-mal. Ist das durch { $squares } teilbar?
# en:dbc80941
hint-short = So viele fehlen der letzten Gruppe noch. Wie viele hat sie?
# en:11ca44f8
hint-method = Beginne bei 1 und verdopple { $squares }-mal, um die Bretter zu zählen. Teile dann durch { $squares } und gib den Rest an.
