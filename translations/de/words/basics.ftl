# en:d61663dd
title = Arten zu zählen
# en:68501b64
topic = Thema
# en:9cc5d674
parity-tab = Parität
# en:f7214e1c
binary-tab = Binär
# en:950b9720
hexadecimal-tab = Hexadezimal
# en:4f46575e
xor-tab = XOR
# en:bb5f80fd
clock-tab = Uhr
# en:76ef3d8c
task = Aufgabe
# en:df15ac6b
read-tab = Bits lesen
# en:702507c4
write-tab = Bits schreiben
# en:9dc3aa14
add-tab = Plus
# en:a734d965
multiply-tab = Mal
# en:3c92fd81
subtract-tab = Minus
# en:4f7c08ed
another = Noch eine
# en:ece18bb8
coins-field = Münzen, als K und Z
# en:61e9eac0
number-field = Zahl
# en:3f0c481b
byte-field = Byte, hexadezimal
# en:77d9636f
rows-field = Zeilen aus Bits
# en:c4fa79db
numbers-field = Zwei Zahlen
# en:ae9dc133
size-field = Plätze auf der Uhr
# en:37e429f1
now-showing = Die Abbildung zeigt jetzt { $problem }.
# en:fab40a98
out-of-range = { $text } ist keine ganze Zahl von { $least } bis { $most }.
# en:1d1881e3
bad-coins = { $text } ist keine Münzreihe. Gib 1 bis { $most } Buchstaben an, jeweils K oder Z.
# en:237a933a
bad-rows = { $text } geht nicht. Gib 2 bis { $most } Zeilen mit bis zu { $width } Bits an, etwa 1100 1010.
# en:0b9f07ad
not-two-numbers = { $text } sind keine zwei Zahlen. Setz ein Leerzeichen dazwischen, wie in 1 0.
# en:fe7386fb
not-parity = { $guess } ist keine Parität. Gib ungerade oder gerade ein.
# en:622f0778
not-bits = { $guess } ist keine Bitreihe. Gib nur Nullen und Einsen ein, höchstens 16.
# en:a18a4a66
not-hexadecimal = { $guess } ist kein hexadezimales Byte. Gib zwei Ziffern ein, jeweils 0 bis 9 oder A bis F.
# en:c2af05cf
coins-label = Eine Reihe Münzen
# en:14dfc297
coin-label = Münze { $number }: { $is-heads ->
    [yes] Kopf
   *[no] Zahl
}
# en:ecba4ffd
bit-number = Bit { $bit }
# en:367ef7c1
bit-label = Bit { $bit }, Wert { $worth }: { $state }
# en:7fab2257
row-bit-label = Zeile { $row }, Spalte mit Wert { $worth }: { $state }
# en:8ba07a38
result-bit-label = Ergebnis, Spalte mit Wert { $worth }: { $state }
# en:27864753
unknown-bit = noch leer
# en:2bfe3bbc
clock-label = Eine { $size }er-Uhr
# en:f6494a6a
parity-question = Gerade oder ungerade?
# en:e1730305
number-question = Die Zahl
# en:b6596804
bits-question = Die Bits
# en:01b7873c
digits-question = Die zwei Ziffern
# en:1f12efd1
clock-question = Antippen oder eingeben
# en:771383da
right = Richtig: Die Antwort ist { $answer }.
# en:eb3c3cff
parity = { $is-odd ->
    [yes] ungerade
   *[no] gerade
}
# en:f6494a6a
parity-sum-start = Gerade oder ungerade?
# en:798c5c4a
parity-sum-pairs = { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
}
# en:3a3c75ae
parity-sum = { $heads ->
    [one] 1 Kopf
   *[other] { $heads } Köpfe
}: { $parity }
# en:d944f2d1
parity-start = Ist die Anzahl der Köpfe gerade oder ungerade? Bilde von links her Paare.
# en:ce879c3b
parity-pair = { $is-first ->
    [yes] Die ersten beiden Köpfe bilden ein Paar. Münzen mit Zahl spielen keine Rolle.
   *[no] Die nächsten beiden Köpfe bilden wieder ein Paar.
}
# en:52ceb2ae
parity-no-heads = Es gibt keine Köpfe, also bleibt keiner übrig. Null ist gerade.
# en:249e104c
parity-end = { $is-odd ->
    [yes] Ein Kopf bleibt übrig, also ist die Anzahl der Köpfe ungerade.
   *[no] Kein Kopf bleibt übrig, also ist die Anzahl der Köpfe gerade.
}
# en:46e59ce7
parity-hint = Nicht ganz. Deck immer zwei Köpfe ab. Bleibt einer übrig, ist die Anzahl ungerade.
# en:4c3ec5c8
parity-hint-tails = Das gilt für die Münzen mit Zahl. Bilde nur Paare aus Köpfen, also den Münzen mit Gesicht.
# en:a4f43ec1
parity-hint-count = So viele Köpfe sind es. Ist diese Anzahl gerade oder ungerade?
# en:0642f3fa
binary-read-start = Welche Zahl ist { $bits }? Addiere die Werte der Stellen mit einer 1.
# en:f7bb2b64
binary-read = { $is-one ->
    [yes] Unter { $worth } steht eine 1, also addiere { $worth }. Das macht bisher { $total }.
   *[no] Unter { $worth } steht eine 0, also addiere nichts. Die Summe bleibt { $total }.
}
# en:f057277f
binary-read-end = Binär { $bits } ist die Zahl { $number }.
# en:c87609ae
binary-write-start = Schreib { $number } binär. Beginne links, mit der größten Stelle.
# en:e69e6a3d
binary-write = { $fits ->
    [yes] { $worth } passt in { $before }, also schreib 1. Der Rest ist { $before } − { $worth } = { $after }.
   *[no] { $worth } passt nicht in { $before }, also schreib 0. Der Rest bleibt { $after }.
}
# en:30c732db
binary-write-end = Nichts ist übrig, also ist { $number } binär { $bits }.
# en:918fc21a
binary-hint-backwards = Das ist verkehrt herum. Die Stelle mit Wert 1 steht rechts, die größte links.
# en:e97b2bba
binary-hint-doubled = Das ist das Doppelte der Lösung. Die rechte Stelle hat den Wert 1, nicht 2.
# en:547d7fe6
binary-hint-counted = So viele Einsen sind es. Addiere die Werte ihrer Stellen.
# en:7b82ef0f
binary-hint-not-doubling = Die Stellen haben nicht die Werte 1, 2, 3 und 4. Sie verdoppeln sich: 1, 2, 4, 8.
# en:089e1d44
binary-hint-column = Fast. Sieh dir die Stelle mit Wert { $worth } noch einmal an. Steht dort 1 oder 0?
# en:f175d5cd
binary-hint-add = Nicht ganz. Schreib die Zahl über jeder 1 auf und addiere nur diese Zahlen.
# en:583de111
binary-hint-zeros = Deine Bits ergeben { $worth }. Schreib eine 0 für jede Stelle, die nicht passt, damit die Einsen an ihrer Stelle bleiben.
# en:df9aa977
binary-hint-worth = Deine Bits ergeben { $worth }, das ist { $is-over ->
    [yes] zu viel. Wenn du eine 1 schreibst, zieh den Wert der Stelle vom Rest ab.
   *[no] zu wenig. Schreib immer eine 1, wenn der Wert der Stelle in den Rest passt.
}
# en:d61a6f37
hexadecimal-read-start = Lies jede Hälfte des Bytes für sich, mit den Stellenwerten 8, 4, 2 und 1.
# en:7484aee1
hexadecimal-write-start = Schreib { $byte } als Byte. Aus jeder Ziffer werden vier Bits.
# en:cbcf950d
hexadecimal-read = Die { $is-left ->
    [yes] linke
   *[no] rechte
} Hälfte ist { $bits }, also { $value }. Ihre Ziffer ist { $digit }.
# en:bfcc0e53
hexadecimal-write = Die { $is-left ->
    [yes] linke
   *[no] rechte
} Ziffer { $digit } steht für { $value }. In vier Bits ist das { $bits }.
# en:81d4c9f8
hexadecimal-end = Das Byte ist { $byte }. Als gewöhnliche Zahl ist das { $left } × 16 + { $right } = { $number }.
# en:799edfc8
hexadecimal-hint-swapped = Beide Hälften stimmen, sind aber vertauscht. Die linke kommt zuerst.
# en:ba3cd1cf
hexadecimal-hint-backwards = Die { $is-left ->
    [yes] linke
   *[no] rechte
} Hälfte ist verkehrt herum. Von links haben ihre Stellen die Werte 8, 4, 2 und 1.
# en:8b071162
hexadecimal-hint-letter = Die { $is-left ->
    [yes] linke
   *[no] rechte
} Hälfte liegt um eins daneben. Zähl die Buchstaben ab A, das ist 10.
# en:846e1a8b
hexadecimal-hint-half = { $is-left ->
    [yes] Sieh dir die linke Hälfte noch einmal an.
   *[no] Die linke Hälfte stimmt. Sieh dir die rechte noch einmal an.
} Ihre vier Stellen haben die Werte 8, 4, 2 und 1.
# en:cdac07bf
hexadecimal-hint-no-letter = Die Zahlen stimmen, aber jede muss eine einzige Ziffer sein. Schreib 10 bis 15 als A bis F.
# en:05f904cc
hexadecimal-hint-decimal = Das ist das Byte als gewöhnliche Zahl. Hexadezimal hat jede Hälfte ihre eigene Ziffer.
# en:b7f97bb1
hexadecimal-hint-length = Ein Byte hat 8 Bits, deins hat { $width }. Schreib vier Bits pro Ziffer und lass die Nullen vorn stehen.
# en:984a6fb7
xor-start = Schreib unter jede Spalte 1, wenn sie ungerade viele Einsen hat, und sonst 0.
# en:97a54596
xor-column = Die Spalte mit Wert { $worth } hat { $ones ->
    [0] keine Eins
    [one] eine Eins
    [2] zwei Einsen
    [3] drei Einsen
   *[other] vier Einsen
}. Das ist { $is-odd ->
    [yes] ungerade, also schreib 1.
   *[no] gerade, also schreib 0.
}
# en:9b224bda
xor-end = Das XOR ist { $bits }, also die Zahl { $number }.
# en:3fae8760
xor-hint-or = Du hast überall 1 geschrieben, wo eine 1 in der Spalte steht. Aber zwei Einsen bilden ein Paar, und ein Paar ergibt 0.
# en:9e7170e1
xor-hint-carry = Das sieht nach einem Übertrag aus. Bei XOR ergeben 1 und 1 eine 0, und nichts geht in die nächste Spalte.
# en:58332f72
xor-hint-opposite = Jedes Bit ist genau verkehrt. Ungerade viele Einsen ergeben 1, gerade viele ergeben 0.
# en:4a926e91
xor-hint-column = Sieh dir die Spalte mit Wert { $worth } noch einmal an. Ist die Anzahl der Einsen gerade oder ungerade?
# en:fd82f123
clock-sum = { $sum } auf der { $size }er-Uhr
# en:38953f2c
clock-add-start = Starte bei { $first } und spring auf dieser { $size }er-Uhr { $second ->
    [one] 1 Platz
   *[other] { $second } Plätze
} vor.
# en:2be0e5a3
clock-multiply-start = Starte auf dieser { $size }er-Uhr bei 0 und mach { $second ->
    [one] 1 Sprung um
   *[other] { $second } Sprünge um je
} { $first ->
    [one] 1 Platz.
   *[other] { $first } Plätze.
}
# en:f36f0279
clock-subtract-start = Wie viele Sprünge vorwärts sind es auf dieser { $size }er-Uhr von { $second } bis { $first }?
# en:e9997431
clock-hop = { $has-wrapped ->
    [yes] Sprung { $step } geht von { $from } nach { $to }, denn nach { $last } fängt die Uhr von vorn an.
   *[no] Sprung { $step } geht von { $from } nach { $to }.
}
# en:e6f06fe0
clock-end = Normal gerechnet ist { $sum } gleich { $total }. { $laps ->
    [0] Das steht schon auf der Uhr.
    [one] Zieh 1 Runde zu { $size } ab, dann bleibt { $result }.
   *[other] Zieh { $laps } Runden zu je { $size } ab, dann bleibt { $result }.
}
# en:b31353a6
clock-subtract-end = Der Abstand vorwärts von { $second } bis { $first } ist { $result }. Probe: Auf dieser Uhr ist { $second } + { $result } = { $first }.
# en:b777f124
clock-hint-negative = Auf einer Uhr gibt es keine Zahlen unter 0. Addiere zu deiner Antwort eine Runde, also { $size }.
# en:4ca6e3ac
clock-hint-too-large = Auf dieser Uhr gibt es keine { $guess }. Zieh Runden zu je { $size } ab, bis du eine Zahl von 0 bis { $last } hast.
# en:31493099
clock-hint-other-way = Das ist der Abstand von { $first } bis { $second }. Starte bei { $second } und spring vorwärts bis { $first }.
# en:82185fef
clock-hint-short = Dir fehlt ein Platz. Der erste Sprung führt von { $first } weg, also zähl die { $first } selbst nicht mit.
# en:a0802ac7
clock-hint-skipped-zero = Du liegst um eins daneben. Hast du die 0 vergessen? Sie ist ein Platz wie jeder andere und kostet einen Sprung.
# en:a16a1e3d
clock-hint-counted-places = Das ist einer zu viel. Zähl die Sprünge, nicht den Startplatz.
# en:65ddc572
clock-hint-added = Das kommt heraus, wenn du die beiden Zahlen addierst. Multipliziere sie.
# en:bece5864
clock-hint-laps = Das ist die Anzahl der ganzen Runden. Gesucht ist, was danach übrig bleibt.
# en:9bfca4fe
clock-hint-gap = Nicht ganz. Leg den Finger auf { $second } und zähl die Sprünge im Uhrzeigersinn bis { $first }.
# en:116cd6a3
clock-hint-reduce = Nicht ganz. Rechne { $sum } normal aus und zieh dann so viele Runden zu je { $size } ab wie möglich.
