# en:694f79f2
bad-seed = Startwert: { $error }
# en:70458ae4
bad-size = Größe: Geben Sie ein Brett von 1x2 bis 8x8 an.
# en:32392da0
bad-topic = Dieses Thema gibt es nicht.
# en:a53a9cd4
bad-level = Niveau: Geben Sie support, core oder stretch an.
# en:3de8c27b
too-large-to-print = Ein { $size }-Brett passt nicht auf eine Seite. Keine Kante darf länger als { $most } sein.
# en:e9b0de82
sheet-name = Startwert { $seed }, Blatt { $number }
# en:0fe07306
pupil-name = Name
# en:1908e453
worked-example = Beispiel
# en:2118140b
problem = Aufgabe { $number }
# en:d9862792
check-problem = Aufgabe { $number } am Bildschirm prüfen
# en:ba6c61c3
qr-code = QR-Code
# en:40addfbe
scan-a-code = Scanne einen Code, um deine Antwort zu prüfen oder einen Tipp zu bekommen.
# en:9152f82a
level-number = Niveau { $number }
# en:ca1f3796
explain = Erkläre.
# en:31e6aedd
key-title = { $level ->
    [support] Lösungen: { $title } (Basis, Startwert { $seed }, Blatt { $number })
    [stretch] Lösungen: { $title } (Plus, Startwert { $seed }, Blatt { $number })
   *[core] Lösungen: { $title } (Standard, Startwert { $seed }, Blatt { $number })
}
# en:aa76697c
starred = , mit Stern
# en:12e95c1b
decode-title = Finde das genannte Feld auf { $size }
# en:749bc510
decode-rules = Zähle bei jedem Muster die Köpfe (K) auf der grauen Hälfte X, auf dem ganzen Brett. Ist die Anzahl ungerade, behalte X. Ist sie gerade, behalte die andere Hälfte, o. Das Feld, das bleibt, ist die Lösung.
# en:da2923d7
decode-question = Welches Feld wird genannt?
# en:480fc694
encode-title = Finde die richtige Münze auf { $size }
# en:b4016d3f
encode-rules = Dreh die Münze mit Stern in Gedanken um. Zähle bei jedem Muster die Köpfe (K) auf der grauen Hälfte X, auf dem ganzen Brett. Ungerade: Behalte X. Gerade: Behalte die andere Hälfte, o. Dreh die Münze auf dem Feld um, das bleibt.
# en:1113353a
encode-question = Stern auf { $magic }. Welche Münze drehst du um?
# en:cd0c04f7
heads-letter = K
# en:d10c0b43
tails-letter = Z
# en:46b05a8f
pretend = { $is-heads ->
    [yes] Zähle { $magic } als Kopf.
   *[no] Zähle { $magic } als Zahl.
}
# en:64b6950e
x-is = { $lines ->
    [columns] { $count ->
        [one] X: Spalte { $names }.
       *[other] X: Spalten { $names }.
    }
    [rows] { $count ->
        [one] X: Zeile { $names }.
       *[other] X: Zeilen { $names }.
    }
   *[squares] X: { $names }.
}
# en:66e7b633
count-caption = { $is-odd ->
    [yes] { $heads }, ungerade: X
   *[no] { $heads }, gerade: o
}
# en:fc3d4703
count-legend = Schwarze Punkte sind Köpfe auf X. Der dicke Rahmen zeigt, was bleibt.
# en:2ef80be4
marks-legend = In Klammern steht, ob ein Feld in den einzelnen Mustern X oder o ist.
# en:3c5b6336
decode-guidance = Geh Muster für Muster vor. Zähle die schwarzen Punkte. Behalte X bei ungerade, o bei gerade. Streich dann die andere Hälfte des großen Bretts durch. Bei der letzten Aufgabe fehlen die Punkte: Zähle auf dem Brett.
# en:bc513d50
encode-guidance = Geh Muster für Muster vor. Die Punkte zeigen die Münze mit Stern schon umgedreht. Zähle die schwarzen. Behalte X bei ungerade, o bei gerade. Streich dann die andere Hälfte des großen Bretts durch. Bei der letzten Aufgabe fehlen die Punkte: Zähle auf dem Brett und dreh selbst in Gedanken um.
# en:e1e7b894
heads-on-x = Anzahl
# en:555cbe68
half-to-keep = Bleibt
# en:fbbc30a8
heads-on-x-label = Muster { $number }: Köpfe auf X
# en:f534112c
half-to-keep-label = Muster { $number }: Bleibt X oder o?
# en:00d0c6ef
board-tip = Ab Aufgabe 3 reicht das Rezept nicht. Welche Anzahlen ändern sich, wenn man eine Münze umdreht?
# en:af4811cf
meddled-question = Dieses Brett nannte { $before }, bis jemand eine Münze umdrehte. Welche?
# en:fb66bc8d
covered-question = { $count ->
    [one] Dieses Brett nennt { $named }. Zeigt die verdeckte Münze Kopf oder Zahl?
   *[other] Dieses Brett nennt { $named }. Was zeigen die verdeckten Münzen?
}
# en:fa0e4a91
flipped-unseen-question = Du siehst die Münzen nicht, aber sie nennen { $named }. Dann werden { $first } und { $second } umgedreht. Welches Feld nennen sie jetzt?
# en:49d31cf9
all-turned-question = Gleich wird jede Münze auf diesem Brett umgedreht. Welches Feld nennt es dann?
# en:4807d427
two-flips-question = Stern auf { $magic }. Heute musst du zwei Münzen umdrehen, und der Wärter bestimmt eine: { $forced }. Welche ist die andere?
# en:528ffa26
unseen-question = Du siehst die Münzen nicht, aber sie nennen { $named }. Stern auf { $magic }. Welche Münze drehst du um?
# en:3399e724
jailer-question = Du bist der Wärter. Die Gefangene soll { $flip } umdrehen müssen. Wohin setzt du den Stern?
# en:6e13a0dc
wrong-flip-question = Der Stern stand auf { $magic }. Dein Freund drehte aus Versehen { $flipped } um, und das Brett nannte { $named }. Welche Münze war die richtige?
# en:f4fc460f
side-of = { $is-heads ->
    [yes] { $square } Kopf
   *[no] { $square } Zahl
}
# en:2cfd813c
marked-square = { $square } ({ $marks })
# en:1e26942a
counting = Köpfe auf X: { $counts }. Das nennt { $named }.
# en:c8622cc4
flipping = { $coin } umzudrehen ändert die Anzahlen, bei denen dort X steht. So wird { $named } zu { $after }.
# en:e6357072
comparing = { $named } und { $wanted } unterscheiden sich genau dort, wo { $coin } ein X hat.
# en:90a0b085
covered-as-tails = Zähle zuerst jede verdeckte Münze als Zahl.
# en:07f12a6c
covered-working = Für { $named } müssen sich die Anzahlen ändern, bei denen { $change } ein X hat. Das schafft nur eine Wahl von Köpfen unter { $covered }.
# en:e40d015d
all-turned-working = { $is-odd ->
    [yes] Die Anzahl der Münzen auf X ist { $half }, also ungerade. Dreht man alle um, wird ungerade zu gerade und umgekehrt.
   *[no] Die Anzahl der Münzen auf jedem X ist { $half }, also gerade. Dreht man alle um, bleibt ungerade ungerade und gerade gerade.
}
# en:71d51114
wrong-flip-working = Mach zuerst den Fehler rückgängig.
# en:4ce71114
decode-why = Eine Münze lässt sich umdrehen, ohne dass sich das genannte Feld ändert. Welche, und warum keine andere?
# en:35aabbe1
decode-because = Die Münze oben links liegt auf keinem X, wird also nie mitgezählt. Jede andere liegt auf mindestens einem X. Dreht man sie um, wechselt diese Anzahl zwischen gerade und ungerade. Dann bleibt die andere Hälfte, und in der liegt das alte Feld nicht.
# en:b633ff26
encode-why = Egal wie die Münzen liegen und wo der Stern steht: Genau ein Zug klappt. Warum?
# en:ec151ab3
encode-because = Manche Anzahlen sind für den Stern falsch, die übrigen richtig. Ein Zug ändert genau die Anzahlen, bei denen sein Feld ein X ist. Jede Kombination aus X und o gehört zu genau einem Feld. Also hat genau eines seine X genau bei den falschen Anzahlen.
# en:a400e32e
boards-title = { $size }-Bretter
# en:ec25db36
boards-instructions = An den gestrichelten Linien ausschneiden. Auf jedes Feld passt eine Papiermünze oder eine echte bis 2 cm Durchmesser. Bretter, Münzen und Schablonen im selben Maßstab drucken, dann passen sie zusammen.
# en:097f3b10
board-caption = { $size }-Brett
# en:296d203c
board-advice = Die Buchstaben zeigen zu dir.
# en:39b486e9
coins-title = Münzen und Sterne
# en:22987a80
coins-instructions = Jeden langen Streifen ausschneiden, an der gepunkteten Linie mit dem Aufdruck nach außen falten und zusammenkleben. Dann in Quadrate schneiden: Jedes ist eine Münze mit Kopf und Zahl. Mit einem Stern zeigt der Wärter das Zauberfeld.
# en:b3673ee4
coins-strip = Ein Streifen mit acht Münzen und einem Stern
# en:2aeb1784
overlays-title = Schablonen für { $size }
# en:c9fc0dbe
overlays-instructions = An den gestrichelten Linien schneiden und die grauen Fenster ausschneiden. Eine Schablone Kante auf Kante aufs Brett legen: Die sichtbaren Münzen liegen auf X. Oder auf Klarsichtfolie drucken und die Fenster drinlassen.
# en:47572b39
overlay-caption = Muster { $number } von { $count }
# en:1aa141fe
overlay-advice = { $is-inverted ->
    [yes] Gerade: X. Ungerade: o.
   *[no] Ungerade: X. Gerade: o.
}
# en:7754f72e
pocket-title = Eine Münze nennt ein Feld
# en:842c9415
pocket-parity = { $is-inverted ->
    [yes] gerade
   *[no] ungerade
}
# en:851b806e
pocket-read-heading = Lesen:
# en:7b091342
pocket-read = { $has-inverted ->
    [yes] Zähle die Köpfe auf jeder grauen Hälfte. Passt die Anzahl zum Wort darunter, behalte diese Hälfte, sonst die andere. Ein Feld bleibt.
   *[no] Zähle die Köpfe auf jeder grauen Hälfte. Ist die Anzahl ungerade, behalte diese Hälfte, sonst die andere. Ein Feld bleibt.
}
# en:be806218
pocket-send-heading = Senden:
# en:2e51bf54
pocket-send = Genauso, aber zähle die Münze auf dem Zauberfeld als umgedreht. Dreh die Münze um, die bleibt.
# en:77cbfe5c
pocket-advice = Zählt auf dem ganzen Brett und sitzt nebeneinander.
# en:ab030503
own-title = Meine eigene Regel für { $size }
# en:36784eb9
invented-by = Erfunden von
# en:ffbbc559
own-instructions = Für beide Gefangenen gibt es je eine Karte. Schneide an den gestrichelten Linien und schneide die grauen Fenster aus den Schablonen. Leg eine Schablone aufs Brett: Gezählt werden die Münzen, die du siehst.
# en:cac21363
dice-title = Finde den richtigen Würfel
# en:36129a05
dice-rules = Multipliziere die Augen jeder Zeile mit ihrer Nummer, addiere alles und nimm den Rest beim Teilen durch 6. Diese Zeile nennen die Würfel. Zähle von dort auf einer 6er-Uhr weiter bis zur Zeile des Sterns: Der Abstand ist die Zeile des Würfels, den du um eins höher drehst. Mach es bei den Spalten genauso.
# en:7635bcf9
dice-question = Stern in Zeile { $row }, Spalte { $column }. Welchen Würfel drehst du?
# en:072f25e6
dice-answer = Zeile { $row }, Spalte { $column }
# en:4f43646b
dice-working = { $axis ->
    [rows] Zeilen: { $terms } = { $sum }, Rest { $named }. Abstand bis { $star } ist { $turn }: Zeile { $turn }.
   *[columns] Spalten: { $terms } = { $sum }, Rest { $named }. Abstand bis { $star } ist { $turn }: Spalte { $turn }.
}
# en:e6c4de4e
dice-guidance = Addiere die Augen jeder Zeile und schreib die Summen in die Lücken. Zeile 0 fehlt, denn 0 mal etwas ist 0. Dann kommen die Spalten.
# en:d8bb2c63
dice-by = { $axis ->
    [rows] Zeilen
   *[columns] Spalten
}
# en:591c6338
dice-remainder = Rest
# en:60f5fd6c
dice-count-on = Schritte von dort zum Stern
# en:0178ff41
dice-pips-label = { $axis ->
    [rows] Augen in Zeile { $line }
   *[columns] Augen in Spalte { $line }
}
# en:85ca0ad3
dice-total-label = { $axis ->
    [rows] Summe der Zeilen
   *[columns] Summe der Spalten
}
# en:1741408d
dice-remainder-label = { $axis ->
    [rows] Rest für die Zeilen
   *[columns] Rest für die Spalten
}
# en:2b790813
dice-count-on-label = { $axis ->
    [rows] Schritte bis zur Zeile des Sterns
   *[columns] Schritte bis zur Spalte des Sterns
}
# en:b905ca44
dice-tip = Ab Aufgabe 3 reicht das Rezept nicht. Was trägt ein Auge zu jeder Summe bei?
# en:e0b2f286
dice-down-question = Stern in Zeile { $row }, Spalte { $column }. Heute musst du einen Würfel um eins niedriger drehen. Welchen?
# en:e31faac7
dice-down-working = { $axis ->
    [rows] Zeilen: { $terms } = { $sum }, Rest { $named }. Abstand zurück bis { $star } ist { $turn }: Zeile { $turn }.
   *[columns] Spalten: { $terms } = { $sum }, Rest { $named }. Abstand zurück bis { $star } ist { $turn }: Spalte { $turn }.
}
# en:302b49c4
dice-covered-question = Diese Würfel nennen ein Feld in Zeile { $named }. Was zeigt der verdeckte Würfel?
# en:37aedff0
dice-covered-sum = Zeilen, ohne den verdeckten Würfel: { $terms } = { $sum }.
# en:976927d2
dice-covered-working = Jedes seiner Augen bringt 5. Von den sechs Seiten ergibt nur { $face } den Rest { $named }: { $sum } + 5×{ $face } = { $total }.
# en:95466215
dice-why = Ein Würfel mit 6 wird „höher“ auf 1 gedreht und verliert fünf Augen. Warum klappt der Trick trotzdem?
# en:a53c972e
dice-because = Fünf Augen weniger heißt eins mehr und sechs weniger. Sechs weniger ändert jede Summe um ein Vielfaches von 6, und ihr Rest bleibt gleich.
# en:51c8d42a
register-title = Rechne wie ein Schieberegister
# en:c7bd0aa4
register-rules = Die Abgriffe sind die erste und dritte Zelle von links; sie sind markiert. Zähle bei jedem Schritt die Einsen darin. Schieb jedes Bit eine Zelle nach links, das erste fällt heraus. Rechts kommt 1 herein, wenn die Anzahl ungerade war, sonst 0.
# en:bbc60f25
register-question = { $steps ->
    [one] Was enthält es nach { $steps } Schritt?
   *[other] Was enthält es nach { $steps } Schritten?
}
# en:04272fbc
pitfall-title = Lauf durch Pitfall!
# en:fdd98443
pitfall-rules = Jeder Raum des Dschungels ist ein Byte. Die Abgriffe sind das erste, dritte, vierte und fünfte Bit von links; sie sind markiert. Um einen Raum nach rechts zu gehen, zähle die Einsen in den Abgriffen. Schieb jedes Bit eine Stelle nach links und häng 1 an, wenn die Anzahl ungerade war, sonst 0.
# en:212e8a3c
pitfall-question = { $rooms ->
    [one] Welches Byte liegt { $rooms } Raum weiter rechts?
   *[other] Welches Byte liegt { $rooms } Räume weiter rechts?
}
# en:65fa87e2
shift-caption = { $ones ->
    [one] { $ones } Eins in den Abgriffen, also kommt { $bit }:
   *[other] { $ones } Einsen in den Abgriffen, also kommt { $bit }:
}
# en:66fc0f12
shift-working = { $ones ->
    [one] { $ones } Eins in den Abgriffen, also kommt { $bit }: { $bits }.
   *[other] { $ones } Einsen in den Abgriffen, also kommt { $bit }: { $bits }.
}
# en:2492e79f
shift-guidance = Nimm eine Zeile pro Schritt. Schreib in die Lücke, wie viele Einsen in den Abgriffen der Zeile darüber stehen. Übertrage diese Zeile dann um eine Stelle nach links in die Kästchen und fülle das letzte aus.
# en:6c328a24
ones-label = Schritt { $step }: Einsen in den Abgriffen
# en:b3652598
bits-label = Schritt { $step }: die neuen Bits
# en:e9a50280
shift-tip = Manche Aufgaben gehen rückwärts. Das erste Bit ist herausgefallen, aber das letzte weiß noch etwas darüber.
# en:a6b1528f
register-distance = Wie viele Schritte sind es bis { $bits }?
# en:ee152ccb
register-back = { $steps ->
    [one] Was enthielt es vor { $steps } Schritt?
   *[other] Was enthielt es vor { $steps } Schritten?
}
# en:f4ec929d
pitfall-distance = Wie viele Räume weiter rechts liegt { $bits }?
# en:be9ba03c
pitfall-back = { $rooms ->
    [one] Welches Byte liegt { $rooms } Raum weiter links?
   *[other] Welches Byte liegt { $rooms } Räume weiter links?
}
# en:ffd4620e
back-working = { $ones ->
    [one] { $bit } kam herein, die anderen Abgriffe hatten { $ones } Eins, also fiel { $lost } heraus: { $bits }.
   *[other] { $bit } kam herein, die anderen Abgriffe hatten { $ones } Einsen, also fiel { $lost } heraus: { $bits }.
}
# en:cdb2b22d
register-why = Ein Register, das eine 1 enthält, erreicht nie 00000. Warum nicht?
# en:b300b37f
register-because = Der Zustand vor 00000 müsste auf vier Nullen enden, ist also 00000 oder 10000. Aber 10000 hat genau eine 1 in den Abgriffen und wird zu 00001. Also führt nur 00000 zu 00000.
# en:688a8275
pitfall-why = Wenn du immer nach rechts gehst, kommst du sicher zu deinem Startraum zurück. Warum?
# en:553c606a
pitfall-because = Es gibt nur 256 Bytes, also muss ein Raum zweimal kommen. Jeder Raum hat genau einen linken Nachbarn. Der erste, der sich wiederholt, kann also nicht auf zwei Wegen erreicht werden. Er muss der Startraum sein.
# en:426a777d
cards-title = Nenne fünf Karten
# en:0dbd195f
cards-rules = Schreib 1 für Rot und 0 für Schwarz. Fünf Bits ergeben eine Karte: zwei das Symbol (00 Kreuz, 01 Pik, 10 Karo, 11 Herz), drei eine Binärzahl, zu der du 1 addierst. Für die nächste Karte streich das erste Bit. Teste die anderen vier mit einer 1 dahinter: Das ist eine Halskette, wenn keine Rotation kleiner ist. Wenn ja, ist das neue letzte Bit das Gegenteil des gestrichenen, sonst dasselbe.
# en:968d4fda
cards-question = Welche fünf Karten?
# en:40f480dc
red = rot
# en:568f4ba4
black = schwarz
# en:091042db
colours-caption = Die Farben sind
# en:731fcba0
colours-working = Die Farben sind { $bits }, { $card }.
# en:df13bcce
necklace-caption = { $is-necklace ->
    [yes] { $word } ist eine Halskette, also kommt { $bit }:
   *[no] { $word } ist keine Halskette, also kommt { $bit }:
}
# en:76b50f24
necklace-working = { $is-necklace ->
    [yes] { $word } ist eine Halskette, also kommt { $bit }: { $bits }, { $card }.
   *[no] { $word } ist keine Halskette, also kommt { $bit }: { $bits }, { $card }.
}
# en:c54f3562
cards-guidance = Nimm eine Zeile pro Karte. In der ersten stehen die Farben als Bits. Teste in jeder weiteren die letzten vier Bits darüber mit einer 1 dahinter und schreib ja oder nein. Fülle dann die Kästchen und nenne die Karte.
# en:7583e8d2
is-it-a-necklace = Halskette?
# en:30334c48
necklace-label = Karte { $place }: Ist das Testwort eine Halskette?
# en:b03670ac
card-bits-label = Karte { $place }: ihre Bits
# en:0ba76adb
card-label = Karte { $place }: ihr Name
# en:5002ad3a
cards-tip = Ab Aufgabe 3 liegt eine Karte offen. Für die Karten davor musst du herausfinden, wie die Regel rückwärts geht.
# en:d2a4ceaa
face-up-question = Karte { $place } ist { $card }. Welche fünf Karten?
# en:603e790c
card-is = { $card } ist { $bits }.
# en:525c5482
necklace-back-working = { $is-necklace ->
    [yes] Rückwärts: { $word } ist eine Halskette, also wurde { $bit } gestrichen: { $bits }, { $card }.
   *[no] Rückwärts: { $word } ist keine Halskette, also wurde { $bit } gestrichen: { $bits }, { $card }.
}
# en:81a886bf
cards-why = In einem Spiel mit 52 Karten können fünf Farben die Karten nicht immer verraten. Warum nicht? Wie viele bräuchtest du?
# en:c13c726b
cards-because = Fünf Farben können nur auf 32 Arten fallen, also sehen zwei der 52 Stellen zum Abheben gleich aus. Sechs können auf 64 Arten fallen. Man braucht also mindestens sechs.
