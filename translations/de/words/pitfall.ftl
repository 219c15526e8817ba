# en:a0e292dd
title = Der Dschungel von Pitfall!
# en:22ccd730
walk = Laufen
# en:190d3dac
route = Route ab hier
# en:92773890
left = Links
# en:1e9e9f85
right = Rechts
# en:7e095c66
climb-down = Hinab
# en:9f2cbf33
climb-up = Hinauf
# en:5bee8dd6
turn-round = Umkehren
# en:5e4baa18
view = Ansicht
# en:b8297e9a
view-room = Raum
# en:cd1ac90c
view-key = Legende
# en:44a7f051
view-map = Karte
# en:aec7ae4b
index-field = Index
# en:6d4012d3
index-example = 0 bis 254
# en:cb39993f
byte-field = Byte
# en:2e4d0bb7
byte-example = C4, 0xC4 oder 11000100
# en:c93885d2
byte-read = { $byte }, dezimal { $decimal }
# en:3995e9d8
clash = { $option } ergibt Byte { $byte }, aber { $other-option } ergibt { $other-byte }. Gib nur eines von index, room und byte an.
# en:1823e152
field-trees = Bäume
# en:2063cb13
field-scene = Szene
# en:b8c60cba
field-object = Objekt
# en:d3ecb297
level-name = { $is_surface ->
    [yes] oben
   *[no] Tunnel
}
# en:56548d24
position = Index { $index } · Raum { $number } · Byte { $byte }
# en:9f1deb50
no-position = nicht im Dschungel · Byte 0x00
# en:fef9a3bc
trees-apart = weit getrennt
# en:bfd17915
trees-even = gleichmäßig
# en:7931d00b
trees-paired = paarweise
# en:569d2903
trees-close = dicht an dicht
# en:18de9446
hole = ein Loch
# en:e69aa91c
three-holes = drei Löcher
# en:a3f56b50
tar = Teergrube und Liane
# en:f9db0862
swamp = Sumpf und Liane
# en:0739f2a8
crocodiles = Krokodile
# en:8d291544
treasure = Wanderteer und Schatz
# en:50778d34
shifting-tar = Wanderteer und Liane
# en:7f3b3624
shifting-swamp = ein Wandersumpf
# en:d415aa53
rolling-log = ein Stamm, rollend
# en:0b2c2fd9
close-rolling-logs = 2 Stämme, rollend, eng
# en:5799e75c
wide-rolling-logs = 2 Stämme, rollend, weit
# en:1d242aa1
three-rolling-logs = 3 Stämme, rollend
# en:bb570250
still-log = ein Stamm, liegend
# en:5fde66e4
three-still-logs = 3 Stämme, liegend
# en:4c098cc8
fire = ein Feuer
# en:cb1b585c
snake = eine Schlange
# en:debf21a6
money-bag = ein Geldsack
# en:aafe2088
silver = ein Silberbarren
# en:73d0eaa7
gold = ein Goldbarren
# en:afe3596a
ring = ein Diamantring
# en:b5c93b94
vine = eine Liane
# en:5890cd26
no-vine = keine Liane
# en:c4a85aa6
treasure-taken = der Schatz ist schon weg
# en:c08c0d89
description = Bäume { $trees }; { $scene }; { $object }. Unten: { $below ->
    [left-wall] eine Leiter, links davon eine Mauer
    [right-wall] eine Leiter, rechts davon eine Mauer
   *[scorpion] ein Skorpion
}.
# en:25868581
byte-zero = Byte 0 zeichnet einen Raum, aber das Spiel kommt nie hierher: Ein Schritt macht aus 0 wieder 0, und kein anderes Byte führt zu 0.
# en:1b6504d2
on-surface = Index { $index } ist Byte { $byte }: { $scene }, dazu { $object }.
# en:d8075350
taps-give = Die Abgriffe ergeben { $sum }.
# en:bf33eedf
in-tunnel = Unter Index { $index }, Byte { $byte }, liegt das nächste Bild drei Schritte weiter: { $bytes }.
# en:c155afb3
at-tunnel-end = Unter Index { $index }, Byte { $byte }, versperrt { $own-wall ->
    [yes] eine Mauer
   *[no] die Mauer im nächsten Bild
} den Weg nach { $side ->
    [left] links
   *[right] rechts
}.
# en:7943f24f
blocked = Die Mauer { $own-wall ->
    [yes] in diesem Bild
   *[no] im nächsten Bild
} versperrt den Weg nach { $side ->
    [left] links
   *[right] rechts
}.
# en:d8fccf23
route-start = Ab Index { $index } hat der kürzeste Weg zu allen 32 Schätzen { $screens } Bilder.
# en:e77f4526
route-end = Nach { $screens } Bildern ist der letzte Schatz geholt, für perfekte { $score } Punkte.
# en:0139f58d
route-move = { $going ->
    [down] Steig hinab und lauf im Tunnel drei Räume
    [tunnel] Lauf im Tunnel drei Räume
    [up] Steig hinauf und lauf
   *[walk] Lauf
} nach { $side ->
    [left] links
   *[right] rechts
} zu Index { $collects ->
    [yes] { $index }. Dort wartet { $treasure }.
   *[no] { $index }.
}
# en:22cf250b
chart = Die { $screens } Bilder der Route, als Linie durch den Dschungel.
# en:d22f9095
chart-score = Punkte
# en:d15f09f5
chart-treasures = Schätze
# en:67973e46
chart-screens = Bilder
# en:cf41e133
chart-start = Index 0
# en:0d2ee044
chart-axes = quer: Dschungel · abwärts: Zeit
# en:84874d36
key-path = Pfad
# en:0a62fa57
key-tunnel = Tunnel
# en:cd7c1b24
key-treasure = Schatz
# en:d252c8cb
rooms = Räume
# en:b1c7cf45
tile = { $picked ->
    [yes] : { $scene }, dazu { $object }
   *[no] : { $scene }, dazu { $object }; ausgefiltert
}
# en:f4a9c097
filter = Filter
# en:13254bc4
filter-all = alle
# en:cd7c1b24
filter-treasure = Schatz
# en:7dcfc6ac
filter-tunnels = Tunnel
# en:0060bba9
filter-ladder = Leiter
# en:cdbc383d
filter-vine = Liane
# en:a8f7477c
filter-tar = Teer
# en:0dbc6c0f
filter-swamp = Sumpf
# en:0739f2a8
filter-crocodiles = Krokodile
# en:cf02b886
filter-logs = Stämme
# en:8eab16d9
filter-fire = Feuer
# en:aff5e25b
filter-snake = Schlange
# en:8b188ce8
filter-scorpion = Skorpion
# en:83ce27ce
all-rooms = Alle 255 Räume der Reihe nach. Auf den letzten folgt der erste.
# en:0c2549c7
tunnels = { $count } Tunnel führen von Leiter zu Leiter und halten in jedem dritten Raum.
# en:547b5ff0
rooms-with = { $count } Räume haben { $feature ->
    [ladder] eine Leiter
    [vine] eine Liane
    [tar] Teer
    [swamp] einen Sumpf
    [crocodiles] Krokodile
    [logs] Baumstämme
    [fire] ein Feuer
    [snake] eine Schlange
    [scorpion] einen Skorpion
   *[treasure] einen Schatz
}.
# en:27b22cca
exercise = Das Byte dieses Raums ist { $byte }. Berechne den Raum, der { $tunnel ->
    [yes] im Tunnel
   *[no] oben
} { $screens ->
    [one] 1 Bild
   *[other] { $screens } Bilder
} weiter { $side ->
    [left] links
   *[right] rechts
} liegt.
# en:1464cbab
route-exercise = Das Byte dieses Raums ist { $byte }. Nach { $screens ->
    [one] 1 Bild
   *[other] { $screens } Bildern
} ist die Route { $rooms ->
    [one] 1 Raum
   *[other] { $rooms } Räume
} weiter { $side ->
    [left] links
   *[right] rechts
}. Berechne diesen Raum.
# en:330c11bc
question = Wie lautet sein Byte?
# en:ce745b60
praise = Richtig: Es ist { $bits } oder { $byte }.
# en:66d86935
recipe = { $side ->
    [left] Um nach links zu gehen, bilde das XOR der Zellen { $cells }. Schieb dann die Bits nach rechts und setz dieses Bit in Zelle 8.
   *[right] Um nach rechts zu gehen, bilde das XOR der Zellen { $cells }. Schieb dann die Bits nach links und setz dieses Bit in Zelle 1.
}
# en:3c6dba97
hint-tunnel = Im Tunnel sind es drei Schritte pro Bild.
