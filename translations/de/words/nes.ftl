# en:6bc2068f
title = Der Zufallsgenerator des NES
# en:c2762327
game = Spiel
# en:a77531ab
smb = Mario
# en:cda3f856
donkey-kong = Donkey Kong
# en:74c1008b
zelda = Zelda
# en:9ec3aac6
smb3 = Mario 3
# en:6e8cd988
tetris = Tetris
# en:5dcdd537
version = Version
# en:ba077576
shipped = Original
# en:a26e788a
repaired = Repariert
# en:5e4baa18
view = Ansicht
# en:37ac52a4
view-bytes = Bytes
# en:d57a0a54
view-comparison = Vergleich
# en:7b041120
view-waterfall = Spuren
# en:33956206
view-plot = Paare
# en:49375070
second = 1 Sekunde
# en:f2ee4494
minute = 1 Minute
# en:add5b051
whole-period = 32 767 Schritte
# en:7f596f9e
day = 1 Tag
# en:1e58bc52
go-to-step = Zu Schritt
# en:94799fdc
step-example = 1000000
# en:28a6f0c2
plot = Diagramm
# en:531c911a
against-group = Gegen Byte 0
# en:761c70e0
against = Byte 0 gegen
# en:883bd637
byte = Byte { $byte }
# en:42209a80
trail = Gezeigte Schritte
# en:88bc0669
bad-byte = { $text } ist kein weiteres Byte dieses Spiels. Gib 1 bis { $most } an.
# en:ff63c71e
bad-trail = { $text } geht nicht als Anzahl der Schritte. Gib 1 bis { $most } an.
# en:17503dcb
byte-digits = Byte { $byte }: { $digits } oder
# en:335ff74e
new-bit = neues Bit
# en:884221bf
live-cells = { $count } Zellen, die zählen
# en:98cc49cd
echo-cells = { $count ->
    [one] 1 Zelle, die nur ein Echo ist
   *[other] { $count } Zellen, die nur Echos sind
}
# en:28b19af7
now = jetzt
# en:2f27e376
later = { $steps ->
    [one] nach 1 Schritt
   *[other] nach { $steps } Schritten
}
# en:6e7211b0
enters = Neues Bit: in Byte { $byte }
# en:b1d7d2be
same-bytes = Gleich: { $same } von { $count } Bytes
# en:553e2473
waterfall = { $repaired ->
    [yes] Repariert
   *[no] Original
}: die Bits der nächsten { $rows } Schritte, je eine Zeile, als Spuren nach rechts unten.
# en:2204ae7a
waterfall-caption = Die oberste Zeile ist jetzt, spätere Schritte stehen darunter.
# en:251e6bc8
plot-label = Byte 0 gegen Byte { $byte }: { $pairs }.
# en:3dd629f4
plot-range = Byte { $byte }: { $from } bis { $to }
# en:3b8840ef
plot-caption = Alle Paare. Das rote Quadrat ist oben vergrößert.
# en:7c788c37
pairs = { $count } von 65 536 Paaren in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}
# en:000a7114
pairs-with-lead-in = { $count } von 65 536 Paaren in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}: { $looping } in der Schleife und { $early } nur auf dem Weg hinein
# en:69d153c6
period-minutes = Periode { $period }: { $minutes ->
    [one] 1 Minute
   *[other] { $minutes } Minuten
} bei einem Schritt pro Bild
# en:a0679e63
period-years = Periode { $period }: { $years ->
    [one] 1 Jahr
   *[other] { $years } Jahre
} bei einem Schritt pro Bild
# en:4133d144
period-long = Periode über { $period }: { $years } Jahre bei einem Schritt pro Bild
# en:895e14fe
period-vast = Periode über { $period }: über { $years } Jahre bei einem Schritt pro Bild
# en:870a72d6
next = Die Abgriffe ergeben { $sum }. Dann rückt jedes Bit nach rechts, und das neue kommt in Byte { $byte }.
# en:6ef717b5
repeat = Diese Bytes waren bei Schritt { $earlier } genauso. Die Abgriffe ergeben { $sum }, und das kommt nun in Byte { $byte }.
# en:b71fe0a1
repeat-in-part = Die { $live } Zellen, die zählen, sind wie bei Schritt { $earlier }, die Echos aber nicht: Die Bytes kommen erst bei Schritt { $lead-in } in ihre Schleife.
# en:d915547b
exercise = { $drawn ->
    [yes] Das sind die Bytes am Anfang.
   *[no] Ab Byte 0 lauten die Bytes am Anfang hexadezimal { $bytes }.
} Berechne Byte 0 nach { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}.
# en:78525291
question = Wie lautet dann Byte 0?
# en:ce745b60
right = Richtig: Es ist { $bits } oder { $byte }.
# en:b69d53f8
recipe = Bilde in jedem Schritt zuerst das XOR der siebten Bits von links in Byte 0 und 1. Schieb dann jedes Byte nach rechts. { $repaired ->
    [yes] Byte 0 bekommt das Bit, das aus Byte 1 fällt.
   *[no] Byte 0 bekommt das neue Bit und Byte 1 das Bit, das aus Byte 0 fällt.
}
