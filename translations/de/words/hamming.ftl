# en:9df0a0f9
title = Nachrichten reparieren und verstecken
# en:2d3fc191
correct = Reparieren
# en:e10c7bcd
hide = Verstecken
# en:d916205d
your-message = Deine Nachricht
# en:f28e14cf
send = Senden
# en:853c006a
hide-it = Verstecken
# en:04a57fc2
clear = Leeren
# en:9b41fc9d
data-field = Bits statt einer Nachricht: 4, 11, 26 oder 57 Stück
# en:566e0422
errors-field = Zerkratzte Felder oder „keine“
# en:ad382a3a
files = Bild speichern, öffnen
# en:b60207af
new-message = Die Nachricht ist neu.
# en:cdbb81bc
new-scratch = Ein anderes Bit ist zerkratzt.
# en:9d987fe8
message-too-long = { $plain ->
    [yes] Sie hat { $bytes } Zeichen, und Platz ist für { $most }.
   *[no] Sie braucht { $bytes } Bytes, und Platz ist für { $most }. Umlaute, andere Buchstaben außer A bis Z und Emojis brauchen mindestens zwei Bytes.
}
# en:05b09dad
control-character = Sie enthält ein Steuerzeichen, das sich nicht anzeigen lässt. Gib normalen Text ein.
# en:309b74fe
data-too-long = Der größte Block, der sich zeichnen lässt, fasst 247 Bits.
# en:101a327b
scratched-twice = { $square } steht doppelt da. Gib jedes Feld einmal an oder „keine“.
# en:857ff990
grid = Ein Block aus { $rows } Zeilen und { $cols } Spalten
# en:c14927f2
grid-keys = Die Pfeiltasten wechseln das Feld, Leertaste oder Enter tippt ein Bit an.
# en:36b40cae
bit = { $square }, { $bit }{ $check ->
    [yes] , Prüfbit
   *[no] {""}
}
# en:30ab92d3
pixel = { $square }, Blauwert { $blue }
# en:751f9818
on-x = auf X
# en:ac1feead
on-o = auf o
# en:54436adc
scratched = zerkratzt
# en:d3e553a6
named = genannt
# en:cfe3bdee
wanted = Ziel
# en:0fc814f3
flipped = gekippt
# en:2478bdf7
key-data = Datenbit
# en:6299f810
key-check = Prüfbit
# en:ba7684ce
patterns = Muster
# en:6e4a4cd7
pattern = Muster { $pattern }
# en:e6641502
whole-block = Der ganze Block
# en:ad066d9d
all = Alle
# en:a8c9f84a
card = { $name } hat die Anzahl { $count }, { $odd ->
    [yes] ungerade
   *[no] gerade
}
# en:62240e28
parity = { $odd ->
    [yes] ungerade
   *[no] gerade
}
# en:e28dfb9f
sent = Gesendet
# en:1f126577
received = Empfangen
# en:8c0f1d8b
read = Gelesen
# en:b799be1a
tag-clean = heil
# en:fe1cd1e4
tag-mended = repariert
# en:2f41daa8
tag-noticed = Schaden bemerkt
# en:1c56e59b
tag-fooled = getäuscht!
# en:506dff3e
status-clean = heil
# en:3b2c5148
status-corrected = korrigiert
# en:a0eb0f08
status-double = doppelt
# en:e3acb3ff
unscratched = Die Prüfbits machen jede Anzahl gerade, also weiß der Empfänger, dass alles stimmt.{ $live ->
    [yes] {" "}Tippe auf ein Bit, um es zu zerkratzen.
   *[no] {""}
}
# en:df765c91
one-found = Der Sender hat jede Anzahl gerade gemacht. Jetzt nennen sie { $square }: Der Kratzer ist gefunden.{ $live ->
    [yes] {" "}Tippe für einen zweiten auf ein Bit.
   *[no] {""}
}
# en:f5872910
noticed = Ein Muster ist ungerade, die Gesamtzahl aber gerade. Die { $count } Kratzer werden bemerkt, aber nicht gefunden.{ $live ->
    [yes] {" "}Probier noch einen.
   *[no] {""}
}
# en:20d2097a
taken-for-one = Diese { $count } Kratzer ergeben dieselben Anzahlen wie einer auf { $square }. Der Empfänger kippt dieses Bit und wird getäuscht.
# en:9e0dce44
scratches-cancel = Diese { $count } Kratzer heben sich in jeder Anzahl auf. Der Empfänger sieht keinen Fehler und wird getäuscht.
# en:4b1f4c37
counted = Muster { $pattern } hat { $ones ->
    [one] eine Eins
   *[other] { $ones } Einsen
} auf X. { $odd ->
    [yes] Das ist ungerade, also such den Kratzer auf X.
   *[no] Das ist gerade, also such einen möglichen Kratzer auf o.
}
# en:61898f38
some-left = { $found } Es bleiben { $left } Felder.
# en:c04eb2ce
one-left = { $found } Nur { $square } bleibt.
# en:44e5afed
total = Der ganze Block hat { $ones ->
    [one] eine Eins
   *[other] { $ones } Einsen
}. { $odd ->
    [yes] Das ist ungerade, genau wie nach einem Kratzer.
   *[no] Das ist gerade, also kann es nicht genau ein Kratzer sein.
}
# en:74b5ddca
verdict-clean = Jede Anzahl ist gerade, also nimmt der Empfänger den Block, wie er ist. { $fooled ->
    [yes] Aber die Kratzer haben sich aufgehoben, und die Nachricht ist falsch.
   *[no] Die Nachricht ist heil.
}
# en:39e81e16
verdict-flip = Der Empfänger kippt { $square }, und jede Anzahl ist wieder gerade. { $fooled ->
    [yes] Aber es gab mehr als einen Kratzer, und die Nachricht ist falsch.
   *[no] Die Nachricht ist repariert, wie im ECC-Speicher eines Computers.
}
# en:3afe8c44
verdict-double = Ein Muster ist ungerade, die Gesamtzahl aber gerade. Also sind mindestens zwei Bits falsch. Der Empfänger weiß nicht, welche, und fordert den Block neu an.
# en:4d354c93
question = Zerkratztes Feld
# en:f6dd69b0
ask = Beim Senden war jede Anzahl gerade. Ist ein Bit zerkratzt, und welches? Oder zwei, oder keins?
# en:624dd70d
ask-count = Zähl die Einsen auf dem X von Muster { $pattern }. Bei ungerade behalte die Felder auf X, bei gerade die auf o.
# en:76e44a6a
ask-total = Zähl die Einsen im ganzen Block. Ein Kratzer macht das ungerade. Bei zweien oder keinem bleibt es gerade.
# en:67d5ef64
guess-none = Kein Kratzer
# en:aec7c52f
guess-two = Zwei Kratzer
# en:4064a259
right-square = Richtig: Die Anzahlen nennen { $square }, und die Gesamtzahl ist ungerade.
# en:7bccfa59
right-none = Richtig: Jede Anzahl ist gerade.
# en:ee826e91
right-two = Richtig: Ein Muster ist ungerade, die Gesamtzahl aber gerade.
# en:e00f6537
hint-pattern = Zähl Muster { $pattern } noch einmal. Ein Kratzer auf { $square } läge { $on_x ->
    [yes] auf seinem X und machte es ungerade.
   *[no] auf seinem o und ließe es gerade.
}
# en:d99497bc
hint-even-total = Die Muster nennen tatsächlich { $square }. Aber ein Kratzer macht die Gesamtzahl ungerade, also zähl den ganzen Block.
# en:283d5cbe
hint-odd-total = Bei zwei Kratzern bliebe die Gesamtzahl gerade. Zähl den ganzen Block.
# en:ac053be3
hint-no-odd-pattern = Zwei Kratzer würden mindestens ein Muster ungerade machen. Findest du so eines?
# en:df8217e8
hint-not-clean = Ohne Kratzer wäre jede Anzahl gerade. Zähl jedes Muster und auch den ganzen Block.
# en:3d015472
nothing-asked = Hier gibt es nichts zu raten.
# en:fdd57aac
photo = Ein Leuchtturm in der Dämmerung. Die Nachricht belegt die ersten { $blocks } Blöcke aus 8 mal 8 Pixeln, und Block { $block } ist vergrößert.
# en:57727868
pixels-changed = Pixel, die die Nachricht ändert
# en:5ec9092e
by-trick = Schachbretttrick
# en:d34ba0d0
by-plain = Einfach
# en:ca5ff4c3
before = Die linke obere Ecke des Bilds ist vergrößert ein Schachbrett. In jedem Feld steht der Blauwert eines Pixels. Ungerade ist Kopf, gerade ist Zahl.
# en:6397e699
next-bits = { $ending ->
    [yes] Die Bits { $bits } der Endmarke stehen für { $magic }.
   *[no] Die Bits { $bits } der Nachricht stehen für { $magic }.
}
# en:8f126df4
block-changes = { $wish } Block { $block } nennt { $named }, also kippe { $flip }: Der Blauwert geht von { $from } auf { $to }.
# en:71caf596
block-stays = { $wish } Block { $block } nennt das schon, also ändert sich kein Pixel.
# en:c2610902
after = Die Nachricht ist versteckt, aber nicht verschlüsselt. Von { $pixels } Pixeln haben sich nur die { $changed } mit Punkt geändert, um eine von 255 Stufen.
