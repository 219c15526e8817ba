# en:9379a116
empty-number = Hier steht nichts. Gib eine ganze Zahl an, etwa 196.
# en:2d683c09
not-a-whole-number = „{ $text }“ ist keine ganze Zahl wie 12 oder 1000.
# en:5fabb0cd
ambiguous-point = Der Punkt in „{ $text }“ könnte Dezimalstellen oder Tausender abtrennen. Schreib die ganze Zahl ohne ihn.
# en:7bb7e6dd
negative-number = „{ $text }“ ist negativ: Es muss mindestens 0 sein.
# en:2339566b
number-too-large = „{ $text }“ liegt über der Grenze von 2^64 − 1.
# en:f9063d2c
too-many-digits = { $limit ->
    [one] „{ $text }“ überschreitet die Grenze von { $limit } Ziffer.
   *[other] „{ $text }“ überschreitet die Grenze von { $limit } Ziffern.
}
# en:55da20da
not-a-real-number = „{ $text }“ ist keine Zahl wie 0,1 oder -2,5e3 oder 1/3.
# en:9636a59e
ambiguous-comma = Das Komma in „{ $text }“ könnte Dezimalstellen oder Tausender abtrennen. Nimm für Dezimalstellen einen Punkt oder lass es weg.
# en:7dca1007
exponent-too-large = Der Exponent von „{ $text }“ überschreitet die Grenze von { $limit }.
# en:f86a1226
division-by-zero = „{ $text }“ teilt durch null und ist darum keine Zahl.
# en:1176d98d
comma-in-list = „{ $first },{ $second }“ könnte die eine Zahl { $first }{ $second } sein oder die zwei Zahlen { $first } und { $second }. Lass das Komma weg oder setz ein Leerzeichen dahinter.
# en:f39f4b27
mixed-separators = Die Zeilen haben Kommas und Semikolons. „1,0“ könnte also eine Dezimalzahl sein oder zwei Werte. Nimm nur ein Trennzeichen und keine Dezimalkommas.
# en:97792a79
blank-cell = Die Zelle in Zeile { $row }, Spalte { $column } ist leer. Fülle sie aus.
# en:f659398d
uneven-array = Jede Zeile braucht gleich viele Einträge, aber Zeile 1 hat { $expected } und Zeile { $row } hat { $count }.
# en:ab232ea8
not-two-columns = Eine Tabelle aus Paaren braucht 2 Spalten, diese hat { $count }.
# en:353edce6
too-many-pairs = Zu viele Paare: Die Grenze liegt bei { $limit }.
# en:5e04ddde
side-not-power-of-two = { $side } ist keine Zweierpotenz. Jedes Muster halbiert das Brett, also muss eine Seite 1, 2, 4, 8, 16, 32 usw. Felder lang sein.
# en:6f44f168
one-square-board = Auf einem 1×1-Brett gibt es nichts zu wählen. Das kleinste ist 1×2.
# en:8b5f25ff
board-too-large = { $limit ->
    [one] Ein { $rows }×{ $cols }-Brett überschreitet die Grenze von { $limit } Feld.
   *[other] Ein { $rows }×{ $cols }-Brett überschreitet die Grenze von { $limit } Feldern.
}
# en:472d2fc9
not-a-square = „{ $text }“ ist kein Feld dieses { $shape }-Bretts. Gib einen Namen von a1 bis { $corner } an oder eine Nummer von 0 bis { $last }.
# en:beaa1d89
square-off-board = „{ $text }“ liegt nicht auf diesem { $shape }-Brett. Gib einen Namen von a1 bis { $corner } an oder eine Nummer von 0 bis { $last }.
# en:6f5b707a
square-of-another-board = { $square } ist ein Feld eines anderen Bretts: { $found } statt { $expected }.
# en:6e877463
no-patterns = Es gibt keine Muster. Schreib jedes mit einem X oder o pro Feld, etwa oXoX ooXX.
# en:10218964
not-a-mark = „{ $text }“ ist weder X noch o. Ein Muster darf außerdem vorn ein ~ und zwischen den Zeilen Schrägstriche haben.
# en:98dd8f3f
pattern-too-large = Ein Muster hat zu viele Felder: Die Grenze liegt bei { $limit }.
# en:d39465fa
pattern-fits-no-board = Muster 1 hat die Länge { $found }, aber die Felderzahl eines Bretts ist 2, 4, 8 oder eine andere Zweierpotenz. Setz Leerzeichen nur zwischen Muster.
# en:1adcfd2a
pattern-of-another-size = Muster { $pattern } hat die Länge { $found }, aber auf diesem { $shape }-Brett muss sie { $size } sein.
# en:77920714
pattern-of-other-rows = In Muster { $pattern } stehen die Schrägstriche nicht zwischen den Zeilen dieses { $shape }-Bretts.
# en:7550ce86
too-many-patterns = Das sind zu viele Muster. Ein { $shape }-Brett braucht { $most }, denn jedes halbiert es.
# en:98738381
too-few-patterns = Das sind zu wenige Muster, um { $first } von { $second } zu unterscheiden. Ein { $shape }-Brett braucht { $needed }.
# en:016c9cd2
squares-marked-alike = Diese Regel kann nicht immer klappen. Jedes Muster markiert { $first } und { $second } gleich, also kann keine Anzahl sie unterscheiden.
# en:e98c8ad4
no-coins = Es gibt keine Münzen. Schreib K oder Z, 1 oder 0, Kopf oder Zahl.
# en:79553e55
not-one-coin = „{ $text }“ ist nicht genau eine Münze. Schreib K oder Z, 1 oder 0, Kopf oder Zahl.
# en:462f4b83
unreadable-coins = „{ $text }“ in Zeile { $row } lässt sich nicht als Münzen lesen. Schreib K oder Z, 1 oder 0, Kopf oder Zahl.
# en:dc4d42c1
too-many-coins = Zu viele Münzen: Die Grenze liegt bei { $limit }.
# en:8bf7b904
wrong-coin-count = Ein { $shape }-Brett braucht { $expected } Münzen, nicht { $count }.
# en:a40ec0a4
coins-do-not-fill-rows = Mit rows = { $rows } { $count ->
    [one] füllt { $count } Münze
   *[other] füllen { $count } Münzen
} kein Brett. Jedes Muster halbiert das Brett, also muss eine Seite 1, 2, 4, 8, 16, 32 usw. Felder lang sein.
# en:39e5e16a
coins-do-not-fill-columns = Mit cols = { $cols } { $count ->
    [one] füllt { $count } Münze
   *[other] füllen { $count } Münzen
} kein Brett. Jedes Muster halbiert das Brett, also muss eine Seite 1, 2, 4, 8, 16, 32 usw. Felder lang sein.
# en:d3f00ec7
uneven-rows = Jede Zeile braucht gleich viele Münzen, aber Zeile 1 hat { $expected } und Zeile { $row } hat { $count }.
# en:a18d11ba
coin-count-not-power-of-two = { $count } Münzen ergeben kein Brett mit Zweierpotenzen als Seiten. Jedes Muster halbiert das Brett, also muss eine Seite 1, 2, 4, 8, 16, 32 usw. Felder lang sein.
# en:5534ba18
rows-not-powers-of-two = { $rows } Zeilen zu je { $cols } ergeben kein Brett mit Zweierpotenzen als Seiten. Jedes Muster halbiert das Brett, also muss eine Seite 1, 2, 4, 8, 16, 32 usw. Felder lang sein.
# en:eb318a52
data-fills-no-block = Die Datenbits müssen einen Block füllen, wie 4, 11, 26 oder 57, und du hast { $count }. Die nächste passende Anzahl ist { $next }.
# en:bafaf309
wrong-block-length = Ein Block hat 8, 16, 32 oder 64 Bits oder eine größere Zweierpotenz, dieser hat { $count }.
# en:97e2663a
block-too-long = Das überschreitet die Grenze von { $limit } Bits pro Block.
# en:af4e45ce
unsupported-cube = { $squares } liegt außerhalb der Grenzen. Gib 2, 3 oder 4 Felder an.
# en:967d0235
not-a-corner-colour = „{ $character }“ ist keine der Farben. Gib „xor“ an oder { $corners } Ziffern von 0 bis { $highest }, mit - für eine ungefärbte Ecke.
# en:5643a989
wrong-corner-count = Das färbt { $count } von { $corners } Ecken. Gib „xor“ an oder { $corners } Ziffern von 0 bis { $highest }, mit - für eine ungefärbte Ecke.
# en:b349a245
too-few-faces = Ein Würfel braucht mindestens 2 Seiten, sonst sagt Drehen nichts aus.
# en:94480168
too-many-faces = { $faces } liegt über der Grenze von 2^32 − 1 Seiten.
# en:876540aa
no-orders = Hier steht nichts. Gib Ordnungen an, etwa 2x4.
# en:bbdc0339
not-a-grid-shape = „{ $text }“ ist keine Form. Gib ganze Zahlen an, etwa 2x4.
# en:84812131
order-does-not-divide = { $order } ist kein Teiler von { $faces }. Jede Ordnung muss die Seitenzahl teilen, damit ein Würfel nach einer ganzen Runde nichts ändert.
# en:032a5eda
too-many-orders = Zu viele Ordnungen: Die Grenze liegt bei { $limit }.
# en:0a091b4b
no-squares = Ein Brett braucht mindestens 1 Feld.
# en:0f8d162d
grid-too-large = Das Brett überschreitet die Grenze von 2^20 Feldern.
# en:0e4adfbc
not-a-grid-square = „{ $text }“ ist kein Feld dieses Bretts. Gib eine Nummer von 0 bis { $last } an oder Koordinaten bis ({ $coordinates }).
# en:dde298d7
too-few-values = Dieses Brett braucht { $squares ->
    [one] { $squares } Wert
   *[other] { $squares } Werte
}, einen pro Feld, und hat { $count } bekommen.
# en:dacd38d8
too-many-values = Dieses Brett braucht { $squares ->
    [one] { $squares } Wert
   *[other] { $squares } Werte
}, einen pro Feld, und hat mehr als { $squares } bekommen.
# en:21c91b1d
value-too-high = Wert Nummer { $position } ist { $value }, aber die Würfel haben nur { $faces } Seiten.
# en:40f098c1
negative-cell = Die Münzreihe beginnt bei 0, also gibt es „{ $cell }“ nicht.
# en:209ab176
negative-count = In einer Zelle können nicht „{ $count }“ Personen sein. Gib 0 oder mehr an.
# en:799501b0
not-a-point = „{ $text }“ ist kein Punkt. Schreib jeden als x:Höhe, wie in 0:0 1:2.5 3:0.
# en:d79f1f72
points-out-of-order = Bei Punkt { $point } läuft x rückwärts, von „{ $from }“ auf „{ $to }“. Gib die Punkte von links nach rechts an.
# en:365a86ae
too-many-points = Das sind zu viele: Die Grenze liegt bei 65 536.
# en:a27e638e
denominator-too-large = Die Brüche sind zu verschieden: Ihr Hauptnenner überschreitet die Grenze von 10 000 Bits.
# en:b4549123
not-a-polynomial = „{ $text }“ ist kein Polynom. Schreib es als x^8+x^6+x^5+x^4+1 oder als seine Abgriffe, 8,6,5,4.
# en:9936ed5a
bare-number-as-polynomial = „{ $text }“ ist nur eine Zahl und könnte ein Abgriff oder eine Maske sein. Schreib x^8+x^6+x^5+x^4+1 oder die Abgriffe, 8,6,5,4.
# en:80287b51
no-constant-term = In „{ $text }“ fehlt der Term 1. Ohne ihn ließe sich ein Schritt nicht umkehren. Schreib x^8+x^6+x^5+x^4+1 oder die Abgriffe, 8,6,5,4.
# en:5423de26
repeated-constant-term = Der Term 1 steht doppelt da. Das kann heißen, dass er dazugehört oder dass sich beide aufheben: Gib ihn einmal oder gar nicht an.
# en:6e856c57
repeated-tap = x^{ $tap } steht doppelt da. Das kann heißen, dass der Term dazugehört oder dass sich beide aufheben: Gib ihn einmal oder gar nicht an.
# en:35f16761
tap-zero = Es gibt keine Zelle 0 zum Abgreifen: Die Zellen zählen ab 1.
# en:d8f4c006
no-taps = Ein Register braucht einen Abgriff: eine Potenz von x, wie in x^4+x^3+1.
# en:8694e50e
register-too-wide = Die höchste Potenz ist die Breite des Registers und liegt über der Grenze von 128.
# en:aee191fe
unknown-form = „{ $text }“ geht nicht. Möglich sind: fibonacci, galois, galois-right.
# en:0eec686b
not-a-state = „{ $text }“ ist kein Zustand der Breite { $width }. Gib pro Zelle 0 oder 1 an oder eine ganze Zahl wie 9 oder 0x9.
# en:1fbfb7f8
state-does-not-fit = „{ $state }“ passt nicht in ein Register der Breite { $width }. Gib 0 bis { $highest } an, mit 0b vor Binärziffern.
# en:367c513d
too-wide-to-search = Die Position eines Zustands lässt sich nur bis zur Breite 32 suchen, und dieses Register hat { $width }.
# en:ce6eab94
no-bits = Es gibt keine Bits. Schreib sie als 0 und 1, das älteste zuerst.
# en:aae92d6f
too-many-bits = Zu viele Bits: Die Grenze liegt bei 4 096.
# en:969c50c0
not-a-bit = Bit { $position } ist „{ $character }“ statt 0 oder 1.
# en:cf7a1077
unknown-layout = „{ $text }“ geht nicht. Möglich sind: fibonacci, galois, galois-right, fibonacci-right.
# en:3cd03657
unknown-feedback = „{ $text }“ geht nicht. Möglich sind: xor, xnor.
# en:231909f0
xnor-needs-fibonacci = xnor braucht die Form fibonacci oder fibonacci-right. Ein Galois-Register nimmt xor.
# en:10712737
unknown-prbs = „{ $text }“ geht nicht. Möglich sind: prbs7, prbs9, prbs11, prbs15, prbs23, prbs31. Für ein anderes Muster gib seine Abgriffe an.
# en:b48d6a71
not-a-mask = „{ $text }“ ist keine Maske. Gib eine Zahl wie 0xB400 an, mit 0x vor Hex-Ziffern.
# en:4ffa2cfc
empty-mask = Die Maske 0 hat keine Abgriffe. Setz ein Bit pro Abgriff, wie in 0xB400.
# en:99e596fe
mask-too-wide = Das höchste Bit der Maske ist die Breite des Registers und liegt über der Grenze von 128.
# en:36a1e980
too-few-states = Gib mindestens zwei aufeinanderfolgende Zustände an, etwa 0xACE1, 0x5670.
# en:5a978a29
too-many-states = Zu viele Zustände: Die Grenze liegt bei { $limit }.
# en:04734f68
unreadable-state = Zustand { $position } ist „{ $text }“. Das ist keine Binär-, Dezimal- oder Hex-Zahl mit bis zu 128 Bits.
# en:1042f650
not-a-byte = „{ $text }“ ist kein Byte. Gib { $least } bis { $most } an, mit 0x vor Hex-Ziffern.
# en:69f8ebc9
not-a-room-index = „{ $text }“ ist kein Index eines Raums. Gib { $least } bis { $most } an, mit 0x vor Hex-Ziffern.
# en:938bf024
not-a-room-number = „{ $text }“ ist keine Raumnummer. Gib { $least } bis { $most } an, mit 0x vor Hex-Ziffern.
# en:000d6e5a
room-not-in-jungle = Byte 0 liegt nicht im Dschungel: Das Register erreicht es nie. Gib 1 bis 255 an.
# en:43ff9037
unknown-game = „{ $text }“ geht nicht. Möglich sind: donkey-kong, smb, zelda, smb3, tetris.
# en:0d5b72b6
negative-steps = Es muss mindestens 0 sein: Die Schritte des Generators lassen sich nicht umkehren.
# en:0f712564
no-letters = Es hat keine Buchstaben. Gib welche an, etwa 0-9 oder ACGT.
# en:eaa6c612
too-many-letters = Zu viele Buchstaben: Die Grenze liegt bei { $limit }.
# en:4f8875f1
repeated-letter = „{ $letter }“ kommt mehrfach vor. Gib jeden Buchstaben einmal an.
# en:28a667fa
repeated-separator = „{ $letter }“ kommt mehrfach vor. Gib jeden Buchstaben einmal an, ohne etwas dazwischen.
# en:7e49c6af
backward-range = „{ $from }-{ $to }“ läuft rückwärts. Meinst du den Bindestrich selbst, setz ihn an den Anfang oder ans Ende.
# en:75f0b0d4
range-of-numbers = „{ $text }“ sieht wie ein Zahlenbereich aus, aber eine Taste ist ein einzelnes Zeichen. Für mehr als zehn nimm Buchstaben dazu, wie in 0-9a-f.
# en:4f6a1102
number-outside-alphabet = Als ein Symbol liegt „{ $text }“ außerhalb des Alphabets von 0 bis { $highest }. Ist jede Ziffer ein Symbol, schreib alle ohne etwas dazwischen.
# en:18d1c2c7
letter-outside-alphabet = „{ $character }“ gehört nicht zum Alphabet „{ $alphabet }“.
# en:c995a9a4
no-symbols = Es muss mindestens 1 Symbol geben.
# en:a6bed2fe
too-many-symbols = { $k } liegt über der Grenze von { $limit } Symbolen.
# en:dfdca187
empty-window = Ein Fenster muss mindestens 1 Symbol lang sein.
# en:18736763
window-too-long = Ein Fenster der Länge { $n } überschreitet die Grenze von { $limit } Symbolen.
# en:d0850524
unknown-method = „{ $text }“ geht nicht. Möglich sind: { $methods }.
# en:b72febf2
method-needs-two-symbols = { $method } braucht 2 Symbole. Für { $k } nimm granddaddy oder prefer-largest.
# en:35ef05a2
too-long-for-method = { $k }^{ $n } Symbole überschreiten die Grenze von 2^{ $bits } für { $method }.
# en:2c266e22
too-long-for-positions = { $k }^{ $n } Symbole überschreiten die Grenze von 2^{ $bits } für Positionen.
# en:d6707bd0
too-long-to-write = { $k }^{ $n } Symbole überschreiten die Grenze von 2^{ $bits } für das Ausschreiben einer Folge.
# en:b59b1657
symbol-outside-alphabet = Symbol { $symbol } liegt außerhalb des Alphabets von 0 bis { $highest }.
# en:c46ff151
wrong-window-length = { $expected ->
    [one] Ein Fenster hat hier { $expected } Symbol, dieses hat { $count }.
   *[other] Ein Fenster hat hier { $expected } Symbole, dieses hat { $count }.
}
# en:e6b68484
position-past-end = Das liegt hinter dem Ende. Die Positionen gehen von 0 bis { $last }.
# en:761a8146
sequence-too-long = Zu viele Symbole: Die Grenze liegt bei { $limit }.
# en:247e41d7
sequence-of-one-letter = Die Folge hat nur einen Buchstaben, also sind alle Fenster gleich. Nimm mindestens zwei.
# en:0defeb59
unknown-scan = „{ $text }“ geht nicht. Möglich sind: lowest, highest, lowest-smeared, highest-isolated.
# en:db822dc7
unsupported-word-width = Ein Bitscan braucht ein Wort mit 8, 16, 32 oder 64 Bits, dieses hat { $width }.
# en:8bf58c53
word-too-wide = Ein Wort hat hier { $width } Bits, dieses braucht { $bits }.
# en:91e8bb9f
no-bit-set = In 0 ist kein Bit gesetzt, also gibt es keines zu finden.
# en:6c5166ff
bit-scan-collision = Die Konstante taugt nicht für diesen Scan: Bit { $first } und Bit { $second } führen beide zu Eintrag { $index } der Tabelle.
# en:fc82765f
unknown-endian = „{ $text }“ geht nicht. Möglich sind: little, big.
# en:5e69e3d0
pattern-runs-out = Das ganze Muster hat die Länge { $most }. Für ein längeres erhöhe n oder nimm mehr Buchstaben.
# en:7747972a
no-value = Hier steht nichts. Gib Buchstaben wie gaaa an oder eine Zahl wie 0x61616167.
# en:b9ed392e
debugger-text-too-long = Der Text überschreitet die Höchstlänge von { $limit }. Gib nur die Zeile mit dem Wert an.
# en:d9d4c8d1
several-values = Mehrere Zahlen hier bestehen aus Buchstaben des Musters. Gib nur die gesuchte an.
# en:3ae26228
value-of-another-width = Der Wert ist { $width } Byte breit, aber n ist { $n }. Gib einen Wert dieser Breite an oder das n, mit dem das Muster erzeugt wurde.
# en:a09f8134
value-not-in-pattern = Der Wert steht nicht im Muster: { $stranger } ist keiner seiner Buchstaben.
# en:2efcc12c
value-past-pattern = Der Wert steht nicht im Muster: „{ $letters }“ käme nur vor, wenn das Ende mit dem Anfang verbunden wäre.
# en:80a22bac
empty-cycle = Ein Zyklus braucht mindestens 1 Symbol.
# en:0570d952
cycle-needs-two-symbols = Mit 1 Symbol sehen alle Stellen gleich aus, also muss die Länge 1 sein.
# en:f14ee7e3
cycle-too-long = { $length } liegt über der Grenze von 2^22 Symbolen.
# en:19eb5de6
repeated-window = { $is-first-backward ->
    [yes] Ab { $first } rückwärts
   *[no] Ab { $first }
} und { $is-second-backward ->
    [yes] ab { $second } rückwärts
   *[no] ab { $second }
} liest man dasselbe Fenster.
# en:6c0815e7
window-too-short-to-orient = Mit der Fensterlänge { $n } kann kein Zyklus die Richtung verraten. Nötig ist mindestens 5.
# en:7901c05f
window-too-short-to-join = Das Verbinden von Zyklen braucht mindestens die Fensterlänge { $least }.
# en:f36bb84f
window-too-long-to-orient = Die Fensterlänge { $n } liegt über der Grenze von 23, die 2^22 Symbole ergibt.
# en:43486a19
not-a-window-size = „{ $text }“ ist keine Fenstergröße. Gib Zeilen und Spalten an, etwa 3x3.
# en:1d2875be
flat-window = Ein Fenster braucht mindestens 1 Zeile und 1 Spalte, dieses ist { $rows }×{ $cols }.
# en:1ad615b4
torus-too-large = { $k }^{ $n } Symbole überschreiten die Grenze von 2^{ $bits } für einen Torus.
# en:a2255066
too-few-rows-to-shift = Das Verschieben braucht ein Fenster mit drei Zeilen, oder mit zwei bei ungerade vielen Symbolen.
# en:6c59a03c
wrong-cell-count = { $expected ->
    [one] Der Boden braucht { $expected } Zelle, in gleich langen Zeilen.
   *[other] Der Boden braucht { $expected } Zellen, in gleich langen Zeilen.
}
# en:0ab37127
repeated-torus-window = Dasselbe Fenster steht in Zeile { $first-row }, Spalte { $first-col } und in Zeile { $second-row }, Spalte { $second-col }.
# en:3e931d7b
unreadable-cards = „{ $text }“ lässt sich nicht als Karten lesen. Jede ist ein Wert von A bis 8 und dann ein Symbol (C Kreuz, S Pik, D Karo, H Herz), etwa 7D.
# en:a7955b0b
not-one-card = Gib eine Karte an. Das sind { $count }.
# en:c5de0253
unreadable-colours = „{ $text }“ lässt sich nicht als Farben lesen. Gib fünf an, mit 1 für Rot und 0 für Schwarz, etwa 10110.
# en:63fd5258
wrong-colour-count = Der Trick braucht 5 Farben, und du hast { $count }.
# en:21a9d2cf
wrong-piece-count = Eine Reihe hat 1 bis 127 Spielsteine, diese hat { $count }.
# en:71e90944
too-many-dice = Zu viele Würfel: Die Grenze liegt bei 49.
# en:9bcde5db
not-a-coin-side = „{ $character }“ ist keine Seite einer Münze. Gib K oder Z an.
# en:45089611
not-a-die-face = „{ $character }“ ist keine Seite eines Würfels. Gib 1 bis 6 an.
# en:583a586c
too-many-days = { $longest ->
    [one] Keine Reihe dieser Größe dauert länger als { $longest } Tag.
   *[other] Keine Reihe dieser Größe dauert länger als { $longest } Tage.
}
# en:930baf60
already-free = Die Gefangene ist schon frei.
# en:3bd06d1e
not-a-code-digit = „{ $character }“ ist keine Ziffer. Ein Code hat neun Ziffern.
# en:30f0331e
wrong-code-length = Ein Code hat 9 Ziffern, führende Nullen mitgezählt, und „{ $text }“ hat { $count }.
# en:de0083e6
not-a-symbol = „{ $text }“ ist kein Symbol. Gib K, Z oder eine Würfelseite von 0 bis 19 an.
# en:fc2ce15e
repeated-day = Tag { $day } steht doppelt da.
# en:525c56e1
day-without-announcement = Ziffern werden nach den Tagen 1 bis 6 verkündet, nicht nach Tag { $day }.
# en:bd1cb5e5
not-a-prisoner = „{ $character }“ ist keine Gefangene. Gib sechsmal A, B oder C an, etwa AABCAB.
# en:b00ddca6
wrong-schedule-length = Es gibt 6 Abende, aber die Angabe gilt für { $count }.
# en:eb02e325
no-strategy = Es gibt Strategien für 15 und für 14 Würfel, aber nicht für { $dice }.
# en:92001a16
plan-does-not-work = Dieser Plan kann nicht alle Codes unterscheiden.
# en:70af0068
week-is-over = Die Woche hat nur 7 Tage.
# en:063df140
wrong-week-length = Eine Woche hat 7 Symbole, diese hat { $count }.
# en:735d7665
impossible-symbol = Nach allem, was vorher kam, würde kein Code an Tag { $day } { $symbol } senden.
# en:8f0567fe
announcement-out-of-turn = Eine Ziffer wird nur nach den Tagen 1 bis 6 verkündet, und jeweils nur einmal.
# en:c35ccdd7
impossible-digit = Bei keinem Code, der diese Symbole sendet, wird nach Tag { $day } die { $digit } verkündet.
# en:fa810df5
announcement-not-a-digit = { $number } ist keine Ziffer.
