# en:47bb328d
title = Von zwei Feldern zum Schachbrett
# en:5b97cdd0
dimensions = Dimensionen
# en:9358fa2d
dimension = { $dimension }D
# en:f788421f
layout = Anordnung
# en:56fbec94
solid = Körper
# en:c9454cbc
unrolled = Ausgerollt
# en:ed870852
unroll = Ausrollen
# en:9de32ba0
roll-up = Aufrollen
# en:19daefcf
multiply = Dreimal verdoppeln
# en:13f2879a
turn = Drehen
# en:f4a3c983
turn-left = Würfel nach links drehen
# en:ae4e2d8c
turn-right = Würfel nach rechts drehen
# en:3daadeb5
turned = Der Würfel ist gedreht. Jede Münze liegt in denselben Mustern wie vorher.
# en:4c7a0ab4
bad-dimension = { $text } ist keine ganze Zahl von 1 bis { $most }.
# en:8e6d0ef2
wrong-coin-count = Das sind { $given } Münzen, aber Dimension { $dimension } braucht { $needed }.
# en:5111c161
two-squares = Zwei Felder brauchen ein Muster.
# en:fb444623
two-by-two = Vier Felder brauchen zwei Muster: eine Zeile und eine Spalte.
# en:b52b61d1
two-by-two-unrolled = Die vier Felder liegen in einer Reihe und behalten ihre Muster.
# en:aa5573fc
cube = Jedes Muster ist eine bemalte Fläche des Würfels.
# en:9b7393a3
cube-unrolled = Aus den Flächen des Würfels sind die Streifen des Schachbretts geworden.
# en:a323bd23
two-cubes = Es gibt zwei Würfel, und Muster 4 ist der zweite.
# en:9f98a81c
square-of-cubes = Die bunten Balken wählen einen Würfel, die Flächen seine Ecke.
# en:3de40cc1
cube-of-cubes = Die bunten Balken wählen einen kleinen Würfel, die Flächen seine Ecke.
# en:cb4ef9a4
two-lines = Drei Muster wählen die Spalte, eines die Zeile.
# en:677b1101
four-lines = Drei Muster wählen die Spalte, zwei die Zeile.
# en:91b01c95
chessboard = Das ist das Schachbrett mit seinen sechs Mustern.
# en:1aadf3dc
coins-name = Die Münzen nennen { $named }.
# en:42984263
she-starts = Sie beginnt bei 0.
# en:34a895fd
he-starts = Er kommt herein und beginnt bei 0.
# en:cd4fd10e
pattern-holds = { $heads ->
    [one] Muster { $pattern } hat 1 Kopf.
   *[other] Muster { $pattern } hat { $heads } Köpfe.
}
# en:495134a6
cross-over = Das ist ungerade, also geh hinein, zu { $place }.
# en:aed95e2b
stay-out = Das ist gerade, also bleib bei { $place }.
# en:91e82522
named-already = Die Münzen nennen schon den Stern. Also wählt sie Münze 0, die in keinem Muster liegt.
# en:cd19821a
must-change = Um von { $named } zum Stern zu kommen, muss sie { $count ->
    [one] Muster { $patterns }
   *[other] die Muster { $patterns }
} ändern und sonst keines. Das tut nur Münze { $flip }.
# en:ad562897
she-flips = Sie dreht Münze { $flip } um und geht. Jetzt nennen die Münzen den Stern.
# en:5f669ac0
walk-ends = Sein Weg endet bei { $magic }. Das ist das Zauberfeld.
# en:eb157210
holding-star = Wähle ein Feld für den Stern.
# en:8b9a2c7d
shuffled = Es gibt neue Münzen und ein neues Zauberfeld.
# en:33b62f5b
puzzle = Das Zauberfeld ist { $magic }. Welche Münze muss man umdrehen, um es zu nennen?
# en:4e67cc89
question = Antippen oder Nummer eingeben
# en:27da3269
right = Ja: Münze { $guess } ist die richtige.
# en:9ed59a39
hint-star = Das ist die Münze beim Stern. Zähl jedes Muster und dreh die Münze um, die genau in den Mustern mit falscher Anzahl liegt.
# en:c62b57a2
hint-named = Die Münzen nennen jetzt tatsächlich { $guess }. Vergleiche dieses Feld mit dem Stern. In welchen Mustern unterscheiden sie sich?
# en:6077b3f2
hint-spare = Münze { $guess } würde eine Anzahl ändern. Muss sich überhaupt eine ändern? Es gibt eine Münze, die keine ändert.
# en:549b3d92
hint-opposite = Münze { $guess } würde die richtigen Anzahlen ändern und die falschen lassen. Sie braucht das Gegenteil.
# en:2738a5ce
hint-unmended = Münze { $guess } liegt nicht in Muster { $pattern }, also bliebe diese Anzahl falsch. Sie muss ungerade sein, wenn der Stern im Muster liegt, und sonst gerade.
# en:da684ccd
hint-spoilt = Münze { $guess } liegt in Muster { $pattern } und würde eine Anzahl verderben, die schon stimmt. Zähl dieses Muster noch einmal.
# en:9eeb9306
coins = Die Münzen
# en:494e37f3
square = Feld { $number }: { $is-heads ->
    [yes] Kopf
   *[no] Zahl
}{ $is-magic ->
    [yes] , Zauberfeld
   *[no] {""}
}
# en:69cb679d
key-magic = Stern { $square }
# en:f5e2645f
key-so-far = bisher { $square }
# en:eb9686a7
key-named = genannt { $square }
# en:98ee92e7
key-flip = Zug { $square }
# en:7e06c677
pattern = Muster { $pattern }
# en:626f5710
count-odd = { $heads } · ungerade
# en:fccb06d5
count-even = { $heads } · gerade
# en:729d01bd
change = ändern
