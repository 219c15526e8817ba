# en:adbf5013
wrong-size = Eine Regel lässt sich nur auf 1×2, 2×2, 2×4 oder 4×4 erfinden. Gib eine dieser Größen an oder einen anderen Modus.
# en:a6478e7c
size = Größe
# en:cbf455d8
hint = Tipp
# en:8419c4d5
try-larger = Jetzt { $shape }
# en:2144ac56
encode-with-it = Damit codieren
# en:afeaecee
decode-with-it = Damit decodieren
# en:241467ea
play-with-it = Damit spielen
# en:cab89402
put-on-paper = Auf Papier
# en:310f89e7
start = Tippe auf die Felder eines Musters, um ein X zu malen. Erfindest du eine Regel, die der Wärter nicht schlagen kann?
# en:bde439d0
beaten = Der Wärter schlägt diese Regel: Bei seinen Münzen nennt kein Zug { $magic }. Tippe zum Testen auf eine Münze oder mal weiter.
# en:92854c3e
gives-in = Deine Regel klappt! Egal welche Münzen und welches Feld der Wärter wählt: Ein Zug nennt dieses Feld.
# en:1091e43a
painted = { $square } hat jetzt { $mix }.
# en:ea749373
shuffled = Der Wärter hat die Münzen neu gelegt.
# en:829d7e26
cleared = Alle Muster sind wieder leer.
# en:1ba7c0d6
counting = Zähl die Köpfe auf jedem X: Die Anzahlen ergeben { $mix }. Das Feld mit dem Stern, { $magic }, hat { $wanted }. Jetzt muss sie eine Münze umdrehen.
# en:f456729a
flipping = Dreht sie { $coin } um, ergeben die Anzahlen { $mix }.
# en:3240a0ee
fits-none = Das hat kein Feld, also wird keines genannt.
# en:440f0cb9
fits-one = { $is_magic ->
    [yes] Das nennt { $square }, das Feld mit dem Stern!
   *[no] Das nennt { $square }, das falsche Feld.
}
# en:640ae381
fits-star-too = Das passt zum Stern, aber genauso gut zu { $others ->
    [one] { $other }
   *[other] { $others } anderen Feldern
}.
# en:0155bd25
fits-others = Das passt zu { $count } Feldern, und auf keinem steht der Stern.
# en:20443b28
ends-in-tie = Die Pfeile zeigen, was jeder Zug nennt. Keiner nennt { $magic }: Dreht sie { $flip } um, kann ihr Partner genauso gut { $others ->
    [one] { $other }
   *[other] eines von { $others } anderen Feldern
} wählen.
# en:6c0e7220
out-of-reach = Kein Zug nennt { $magic }. Egal welche Münze sie umdreht, die Anzahlen ergeben nie { $wanted }.
# en:5cb9a19a
always-works = Jedes Feld hat seine eigene Kombination, also nennen nie zwei Züge dasselbe Feld. Hier dreht sie { $flip } um und nennt so { $magic }.
# en:aa748112
hint-idle = Muster { $pattern } hat { $has_x ->
    [yes] nur X,
   *[no] nur o,
} also kann seine Anzahl keine Felder unterscheiden. Gib ihm von beidem etwas.
# en:9b747a75
hint-repeated = Die Muster { $first } und { $second } teilen das Brett gleich auf. Sagt die zweite Anzahl ihrem Partner etwas Neues?
# en:3177a029
hint-uneven = Wenn Muster { $pattern } { $is_x ->
    [yes] X
   *[no] o
} wählt, bleiben { $left } der { $size } Felder. Könnten es weniger sein, egal welches Zeichen es wählt?
# en:7c894827
hint-star = Der Wärter hat { $magic } nicht zufällig gewählt. Angenommen, die Anzahlen ergeben { $mix }. Wohin würde ihr Partner zeigen?
# en:153e3afa
hint-twins = { $magic } und { $twin } haben beide { $mix }. Kann irgendeine Anzahl die zwei unterscheiden?
# en:78611773
hint-count = Die Anzahlen können auf { $size } Arten ausfallen, und es gibt { $size } Felder zu nennen. Deine Felder nutzen nur { $used } dieser Arten.
# en:2f688d3d
hint-repaint = Jedes Feld braucht seine eigene Kombination aus X und o. { $mix } ist noch frei, also gib sie { $square }: Tippe auf das Feld in { $count ->
    [one] Muster { $patterns }.
   *[other] den Mustern { $patterns }.
}
# en:b1dae24c
pattern-name = { $is_inverted ->
    [yes] Muster { $pattern }: gerade → X
   *[no] Muster { $pattern }
}
# en:0ab57ec3
count = { $heads } K, { $odd ->
    [yes] ungerade
   *[no] gerade
} → { $picks_x ->
    [yes] X
   *[no] o
}
# en:736a8962
mark = { $square }, { $is_x ->
    [yes] X
   *[no] o
}
# en:fa469d19
jailers-board = Brett des Wärters
# en:940c4a64
i-win = { $magic } nennst du nie!
# en:26b32b67
i-give-in = Ich gebe auf!
# en:ddb01711
counts-pick = Gezählt ergibt das
# en:ae4442f1
mix-alone = { $mix }
# en:406c07fa
reads = hat { $mix }
# en:0fc814f3
is-flipped = umgedreht
# en:e2e45016
is-tied = eines von mehreren, die passen
# en:90972fbf
led-to = Umdrehen nennt { $named }
# en:facad866
led-nowhere = Umdrehen nennt kein Feld
# en:043db047
defeat = { $coins } mit dem Stern auf { $magic }
