# en:b105f851
title = Das Panoptikum
# en:55f2e27d
week = Woche
# en:e1e7b894
count = Zählen
# en:62399752
zoom = Zoom
# en:5ed68c29
proof = Beweis
# en:4880662c
small = Klein
# en:c2762327
game = Spiel
# en:76ef3d8c
task = Aufgabe
# en:8b5c4127
encode = Codieren
# en:a31b2d6f
decode = Decodieren
# en:53b9a2f8
case = Kleiner Fall
# en:e7da1fec
case-two = Zwei Tage
# en:5f565fc6
case-three = Drei Tage
# en:309b5509
case-ignored = Vom Direktor übergangen
# en:948b7f1d
case-announced = Vom Direktor gewählt
# en:bf125944
strategy = Strategie
# en:346d6074
dice = { $dice } Würfel
# en:39bf3229
code-of = Code von { $name }
# en:bbacafe2
not-three-codes = Es gibt 3 Gefangene, aber hier stehen Codes für { $count }.
# en:847c9229
week-restarts = Die Woche beginnt von vorn.
# en:c72a2857
new-codes = Es gibt neue Codes.
# en:4d6d3742
working-restarts = Die Rechnung beginnt von vorn.
# en:6b813307
no-such-code = In diesem kleinen Fall gehen die Codes von 0 bis { $last }.
# en:87f56da2
bad-days = Die Tabelle kann 1 bis 7 Tage haben.
# en:7f0da1db
bad-cell = Eine Zelle ist ein Tag von 1 bis 7 und dann 0 bis 6 Würfel, etwa 5,1.
# en:9488225b
not-a-pick = „{ $letter }“ ist keine Wahl. Schreib D für einen Würfel, H für eine Münze und A, B oder C für einen Abend.
# en:a53b60ec
impossible-pick = Wahl { $number } ist nicht möglich. Zu jedem Tag gehören drei nicht leere Stapel und dann eine Gefangene.
# en:c323e5b8
begin-day = Tag { $day } starten
# en:f060faa7
announce = { $name } verkünden
# en:8aba0620
hear-codes = Codes anhören
# en:0622eb1f
another-week = Neue Woche
# en:b51c7c5c
keep-pile = { $is-die ->
    [yes] Würfelstapel wählen
   *[no] Münzstapel wählen
}
# en:de481eab
another-game = Noch mal
# en:76e92506
the-codes = Die Codes sind { $codes }.
# en:9254454a
exercise = Im Beutel sind { $dice } Würfel, und der Direktor wird { $schedule } wählen.
# en:39e4affb
question = Wie viele Würfel brauchen sie?
# en:4eb85fb7
just-that-many = Genau so viele.
# en:5d4ad190
need-more = Sie brauchen mehr.
# en:be26ce27
need-fewer = Sie kommen mit weniger aus.
# en:1f929bdd
week-takes = Insgesamt kostet diese Woche { $used } der { $dice } Würfel.
# en:0bc22610
heads = Kopf
# en:07c39130
tails = Zahl
# en:78854c5a
die-showing = Würfelseite { $face }
# en:52f89dc0
week-start = Jede Gefangene hat sieben Tage, um der nächsten einen Code zu übermitteln. Es gibt { $dice } Würfel. Du bist der Direktor: Sorg dafür, dass sie mehr brauchen.
# en:04051ab8
worst-start = Der Direktor wird { $schedule } wählen. Keine Abfolge kostet bei diesen Codes mehr Würfel: Diese kostet { $used }.
# en:015a0999
noon = Tag { $day }: A schickt { $a }, B schickt { $b } und C schickt { $c }. Der Beutel enthält { $left } Würfel. { $is-last ->
    [yes] Das war der letzte Tag.
   *[no] Wessen Ziffer verkündest du?
}
# en:d69ba73b
evening = Du verkündest: Die nächste Ziffer von { $name } ist { $digit }.
# en:56cf9f51
evening-effect = { $is-saving ->
    [yes] { $neighbour } behält nur die Kandidaten, die dazu passen. So kann { $name } einen Würfel entbehren und gibt ihn ab.
   *[no] { $neighbour } behält nur die Kandidaten, die dazu passen.
}
# en:8e75128e
verdict = { $are-right ->
    [yes] Jede nennt den Code einer Nachbarin, und alle drei stimmen.
   *[no] Jede nennt den Code einer Nachbarin, und nicht alle stimmen.
}
# en:8bb66cd8
bag-is-empty = Der Beutel ist leer, aber es hat gereicht.
# en:5b598d30
they-used = Sie haben { $used } der { $dice } Würfel gebraucht.
# en:5cf1825c
worst-schedule = Schlimmste Abfolge
# en:16275e2b
prison = Drei Zellen um einen Beutel mit { $left ->
    [one] 1 Würfel
   *[other] { $left } Würfeln
}
# en:e44f21fd
calendar-day = Tag
# en:885c8a56
calendar-digit = Ziffer
# en:4ccd0114
not-passed = noch nicht geschickt
# en:adb222a6
dice-left = { $left } Würfel
# en:ac1d0792
to-send = zu senden
# en:d20d34e9
may-use = darf noch { $dice }
# en:18cd9b75
passed-nothing = Bisher geschickt: nichts
# en:454d7f31
passed = Bisher geschickt: { $symbols }
# en:86714575
neighbour-has = { $neighbour } hat { $count ->
    [one] 1 Kandidaten
   *[other] { $count } Kandidaten
}
# en:f6402550
states = { $neighbour } nennt
# en:524fca30
left-on-day = Tag { $day }: noch { $count }
# en:5ae341c6
left-by-digit = nach der verkündeten Ziffer geordnet: noch { $count }
# en:c45b865b
zoom-start = B hat { $count } Kandidaten für den Code von A. Sie werden in Blöcke geteilt, einen für jedes Symbol, das A schicken könnte.
# en:32842d09
zoom-die = Der Code von A liegt im Block für Würfelseite { $face }. B zoomt hinein, auf { $count } Kandidaten.
# en:25e6ec77
zoom-coin = Der Code von A liegt im Block für { $is-heads ->
    [yes] Kopf
   *[no] Zahl
}, das kostet keinen Würfel. B zoomt hinein, auf { $count } Kandidaten.
# en:54731308
zoom-announced = Der Direktor verkündet die nächste Ziffer von A, die { $digit }. Damit { $count ->
    [one] bleibt 1 Kandidat
   *[other] bleiben { $count } Kandidaten
}.
# en:cd6078fe
zoom-passed-over = Der Direktor wählt eine andere, also hat B weiter { $count } Kandidaten.
# en:e41e9675
zoom-end = Übrig bleibt { $code }.
# en:5b08b781
count-all-dice = Sieben Würfel mit { $faces } Seiten ergeben { $messages } verschiedene Nachrichten: gerade genug für eine Milliarde Codes. Aber das sind zusammen 21 Würfel.
# en:3ed31b44
count-last-coin = Tausch den letzten Würfel gegen eine Münze, und es bleiben nur { $messages }. Jeder Tag scheint einen Würfel zu brauchen.
# en:3d188023
count-any-day = Aber die Münze kann an jedem der sieben Tage kommen, und die Nachbarin sieht, an welchem. Das sind siebenmal so viele.
# en:802a4f0b
count-more-coins = Mit den Nachrichten, die mehr Münzen haben, sind es { $messages }. Sechs Würfel für jede reichen, ganz ohne Hilfe.
# en:46fddb7b
billion-codes = 1 Mrd. Codes
# en:cff590da
more-coins = mehr Münzen
# en:f1b55e01
seven-dice = 7 Würfel:
# en:62daba58
six-dice = 6 Würfel:
# en:57c66c58
at-most-six-dice = Bis zu 6 Würfel:
# en:bf613a85
total = { $is-enough ->
    [yes] { $messages }, genug
   *[no] { $messages }, zu wenig
}
# en:462cfd30
proof-start = { $is-enough ->
    [yes] Mit { $dice } Würfeln können sie { $capacity } Codes unterscheiden, egal was der Direktor tut. Das reicht.
   *[no] Mit { $dice } Würfeln, an diesen Abenden gespart, schaffen sie nur { $capacity } Codes sicher. Das ist zu wenig.
}
# en:e1f5454e
proof-morning = Am Morgen von Tag { $day } liegt jede Gefangene im Rahmen der Tabelle. Der Code von A ist einer von { $count }, und die Tabelle erlaubt { $capacity }.
# en:65efdac1
table-caption = { $is-short ->
    [yes] Mögliche Nachrichten, nach übrigen Tagen und Würfeln
   *[no] Unterscheidbare Kandidaten, nach Tag und übrigen Würfeln
}
# en:0257c9e3
days-and-dice = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
} und { $dice ->
    [0] keine Würfel
   *[other] { $dice } Würfel
}
# en:171ab82f
cell-sum = Hat sie noch { $left }, ergeben { $has-die ->
    [yes] die 2 Seiten der Münze und die 20 Seiten des Würfels
   *[no] die 2 Seiten der Münze
} { $terms } = { $total }.
# en:8dfe1b70
cell-tenfold = { $kinds ->
    [one] Der Block einer Würfelseite ist
   *[other] Jeder Block ist
} nur zehnmal so groß wie die Zelle an seinem Pfeil, falls heute Abend ein Würfel abgegeben wird.
# en:1b529867
cell-empty = Vielleicht muss sie heute Abend einen Würfel abgeben, und sie hat keinen. Hierher führt der Plan also nie.
# en:84b51033
show-sum = { $capacity }: Rechnung für { $left } zeigen
# en:30605870
days-heading = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}
# en:5b37c0d6
dice-heading = Würfel
# en:40215957
day-heading = Tag { $day }
# en:ccff7e48
save-heading = spar
# en:91db4427
save-after = Nach Tag { $day } einen Würfel sparen
# en:744a1cb4
billions = { $number }G
# en:5050e677
millions = { $number }M
# en:05f0650d
thousands = { $number }k
# en:e1947674
shade-key = { $is-palest ->
    [yes] bis zu { $dice } Würfel
   *[no] { $dice } Würfel
}
# en:44f275b7
all-schedules = Alle { $all } Abfolgen bei diesen Codes: { $decoded } werden decodiert, und keine kostet mehr als { $most } der { $dice } Würfel.
# en:96524899
no-schedule = Mit diesen Abenden lassen sich manche Codes nicht senden. Es gibt also keinen Plan, an dem man die Abfolgen testen könnte.
# en:6f0682ab
play-worst = Schlimmste zeigen
# en:5e3c601b
label-code = Code von A
# en:6eabd115
label-backwards = rückwärts
# en:24f208e4
label-message = Nachricht
# en:6dcca537
row-day = Tag { $day }
# en:a2a91b88
row-sizes = { $dice ->
    [0] kein Würfel mehr, Blöcke zu { $coin }
   *[other] noch { $dice } Würfel, Blöcke zu { $coin } und { $die }
}
# en:4a5908cf
row-evening = Abend
# en:1901e1e9
row-digit = nur die mit Endziffer { $digit }
# en:a2dfb63b
small-cut = An Tag { $day } sind die Kandidaten { $first } bis { $last }. { $dice ->
    [0] A hat keinen Würfel mehr, also bekommen nur Kopf und Zahl Blöcke, zu je { $coin }.
   *[other] Kopf und Zahl bekommen je einen Block der Größe { $coin }, jede Würfelseite einen der Größe { $die }.
}
# en:b833fd0a
encode-coin = { $number } liegt im Block für { $symbol }, also schickt A { $symbol }.
# en:9f7d8473
encode-die = Die Würfelseiten beginnen bei { $start }, und { $number } − { $start } = { $past }. { $size ->
    [one] Jede hat einen Kandidaten, also
   *[other] { $over ->
        [0] Dann ist { $past } : { $size } = { $face }, also
       *[other] Dann ist { $past } : { $size } = { $face } Rest { $over }, also
    }
} schickt A Würfelseite { $face }.
# en:6dac3f90
decode-coin = A hat { $symbol } geschickt, also behält B diesen Block. { $count ->
    [one] Er enthält nur { $first }.
   *[other] Er reicht von { $first } bis { $last }.
}
# en:e4b165ee
decode-die = A hat Würfelseite { $face } geschickt. Die Seiten beginnen bei { $start }, also behält B den Block ab { $start } + { $face } × { $size } = { $first }.
# en:b42970fd
small-evening = Der Direktor verkündet, dass der Code mit { $digit } beginnt. Rückwärts endet er auf { $digit }. Sie behalten die passenden Kandidaten und streichen diese Ziffer. A gibt einen Würfel ab.
# en:b5668407
small-encoded = Ein Kandidat bleibt. Die Nachricht ist { $message } und kostet { $dice ->
    [0] keinen Würfel
   *[other] { $dice } Würfel
}.
# en:1b3a897e
decoded = Ein Kandidat bleibt, also ist der Code { $code }.
# en:a3951efd
decoded-backwards = Ein Kandidat bleibt, nämlich { $number }. B liest ihn rückwärts, also ist der Code { $code }.
# en:4d3f60f3
decoded-with-digit = Ein Kandidat bleibt, nämlich { $rest }. B hängt die { $digit } wieder an, erhält { $number } und liest das rückwärts. Der Code ist { $code }.
# en:e9ffc49d
small-game = A hat { $left }.
# en:bad42818
small-code = Ihr Code ist { $code }.
# en:064952b2
small-message = Ihre Nachricht ist { $message }.
# en:2e734d31
small-announced = Am ersten Abend verkündet der Direktor ihre erste Ziffer, die { $digit }.
# en:b2f9d0d9
small-ignored = Der Direktor wählt eine andere.
# en:8ffdfc70
small-question = { $is-decoding ->
    [yes] Wie lautet ihr Code?
   *[no] Wie lautet ihre Nachricht?
}
# en:95e5a5eb
right-message = Ja, das ist ihre Nachricht.
# en:7549e131
right-code = Ja, das ist ihr Code.
# en:6b592e2c
hint-length = Gib { $days } Symbole an, mit Leerzeichen dazwischen. Jedes ist K, Z oder eine Würfelseite von 0 bis 19.
# en:21034edc
hint-write-backwards = Das wäre richtig für den Code, wie er dasteht. Schreib ihn zuerst rückwärts.
# en:13d8e9fb
hint-use-digit = Das ist ihre Nachricht, wenn sie übergangen wird. Streich nach Tag 1 die verkündete Ziffer und gib einen Würfel ab.
# en:17823683
hint-no-die = An Tag { $day } hat sie keinen Würfel mehr, also haben nur Kopf und Zahl Blöcke.
# en:b85ed65f
hint-round-down = An Tag { $day } ist deine Würfelseite um eins zu hoch. Die erste Seite ist 0, also teile und lass den Rest weg.
# en:4b473c80
hint-coins-first = An Tag { $day } kommen zuerst die Blöcke für Kopf und Zahl. Die Würfelseiten beginnen danach, bei { $start }.
# en:e97b45b8
hint-other-block = Sieh dir Tag { $day } noch einmal an. Der Block für { $symbol } { $count ->
    [one] enthält nur { $first }
   *[other] reicht von { $first } bis { $last }
}, und ihre Nummer ist { $number }.
# en:612198f0
hint-empty-block = Sieh dir Tag { $day } noch einmal an. Die Kandidaten enden vor dem Block für { $symbol }.
# en:0ddb98ec
hint-read-backwards = Das ist der Kandidat, der bleibt. Sie hat ihren Code rückwärts geschrieben, also lies ihn rückwärts.
# en:da74f663
hint-put-digit-back = Der Code hat drei Ziffern und beginnt mit { $digit }. Häng die { $digit } an den letzten Kandidaten an und lies ihn dann rückwärts.
# en:1a20616a
hint-faces-from-zero = An Tag { $day } fehlt dir ein Block. Die erste Seite ist 0, also überspring { $face } der Würfelblöcke, um zu Seite { $face } zu kommen.
# en:14f745e1
hint-last-day = Nur Tag { $day } ist falsch. Dieser Code ergäbe { $symbol }, sie hat aber { $passed } geschickt. Zähl den letzten Block ab: Kopf, Zahl, Seite 0, Seite 1 und so weiter.
# en:f1a3bb3a
hint-other-symbol = An Tag { $day } ergäbe dieser Code { $symbol }. Sie hat { $passed } geschickt, und dieser Block reicht von { $first } bis { $last }.
# en:aa91dc65
score = Tag { $day }: { $forced } von { $goal } Würfeln erzwungen
# en:639075ac
on-shortlist = { $count ->
    [one] 1 Code
   *[other] { $count } Codes
} in engerer Wahl
# en:46b7fec1
one-left = Übrig ist der Code
# en:0bf175a8
game-start = Finde drei Codes, die { $dice } Würfel kosten.
# en:f49d416c
kept-pile = Du behältst { $count ->
    [one] den 1 Code, bei dem
   *[other] die { $count } Codes, bei denen
} { $name } { $symbol } schickt.
# en:debc8dd0
dice-can-wait = Das schadet nicht: Nach { $symbol } hat die Liste von { $name } noch { $count ->
    [one] 1 Code
   *[other] { $count } Codes
}, und der Würfel kann warten.
# en:e486408a
kept-digit = Du verkündest die häufigste nächste Ziffer von { $name }, die { $digit }, und behältst { $count ->
    [one] 1 Code
   *[other] { $count } Codes
}.
# en:615007b1
poor-pile = { $is-die ->
    [yes] Dieser Stapel ist zu klein, um { $name } später noch mehr Würfel abzuzwingen.
   *[no] So spart { $name } einen Würfel, und den holst du nicht zurück.
} Jetzt kannst du nur noch { $most } erzwingen.
# en:06704330
poor-digit = Diese Ziffer hilft { $name } zu sehr, richtig wäre { $other } gewesen. Jetzt kannst du nur noch { $most } erzwingen.
# en:29686d5c
must-pass-die = In jedem Plan fassen die Münzen höchstens { $room } der Codes von { $name }, also brauchen manche einen Würfel.
# en:d166e2c8
may-pass-die = Die Codes von { $name } hätten alle in den Münzen Platz, aber in diesem Plan brauchen manche einen Würfel.
# en:8812821a
only-coins = Bei allen Codes schickt { $name } heute eine Münze.
# en:46cb5e05
pick-prisoner = Wessen Ziffer verkündest du? { $is-saving ->
    [yes] Sie wird einen Würfel abgeben.
   *[no] Ihre Liste schrumpft auf ein Zehntel.
}
# en:9d0c7da3
game-over = { $is-won ->
    [yes] Du hast gewonnen: Diese drei Codes kosten alle { $dice } Würfel.
   *[no] Die Gefangenen kommen { $dice ->
        [0] ganz ohne Würfel
        [one] mit 1 Würfel
       *[other] mit { $dice } Würfeln
    } davon.
}
