# en:cd78cca5
title = Ein Kartentrick
# en:7a52ecb1
card-name = { $suit ->
    [clubs] Kreuz
    [spades] Pik
    [diamonds] Karo
   *[hearts] Herz
}-{ $value ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
   *[other] Acht
}
# en:574beed8
colour = { $is-red ->
    [yes] rot
   *[no] schwarz
}
# en:64a06ee6
initial = { $is-red ->
    [yes] R
   *[no] S
}
# en:ec266ec8
watch = Zusehen
# en:7836b362
perform = Zaubern
# en:ec65ee90
practice = Üben
# en:ec73473e
drill = Übung
# en:0855387f
drill-card = Karte
# en:8aadbf19
drill-necklace = Halskette
# en:85ebe8e3
drill-bit = Neues Bit
# en:6decb86b
drill-trick = Alles
# en:551fdf82
time-me = Zeit messen
# en:667c960e
seconds = { $whole },{ $tenths } s
# en:a37f187c
red = Rot
# en:2b043744
black = Schwarz
# en:58e25863
cut = Abheben
# en:ffdbc21d
deal-five = Fünf geben
# en:7d599258
go-on = Weiter …
# en:0634374b
cut-one = Eine abheben
# en:1085a778
cut-again = Abheben, neu starten
# en:21872139
how = Wie geht das?
# en:9a36fcd4
a-necklace = Halskette
# en:8fc35d73
no-necklace = Keine Halskette
# en:2c070652
zero-black = 0, schwarz
# en:b568dac7
one-red = 1, rot
# en:0e4e9f5a
show-me = Zeig es mir
# en:fd83fcb4
another = Noch eine
# en:98a2c750
method = Methode
# en:5bcee7fd
method-note = Die Regel, nach der der Stapel gelegt ist. Der veröffentlichte Stapel ist pcr3.
# en:61badad9
cut-and-colours = Diese Farben ergeben sich, wenn man { $cut } abhebt. Gib nur eines an: die Zahl der abgehobenen Karten oder die Farben.
# en:1674a800
cards-moved = { $cards ->
    [one] 1 Karte ist von oben nach unten gewandert.
   *[other] { $cards } Karten sind von oben nach unten gewandert.
}
# en:f1a094ed
exercise = Die oberen fünf Karten sind { $colours }. Der Stapel ist nach der Regel „{ $method }“ gelegt.
# en:968d4fda
question = Welche fünf Karten?
# en:8bc8141c
look-again = Sieh dir Karte { $place } noch einmal an.
# en:27731d69
not-five = Nenne fünf Karten. Du hast { $count }.
# en:794f9a32
all-five = Alle fünf stimmen.
# en:e3e09cc8
watch-cut = „Zweiunddreißig Karten, und ich drehe mich weg. Heb ab, sooft du willst, und gib dann fünf aus.“
# en:6a8dedc6
watch-first = „Zeig sie mir nicht! Sag mir nur die Farben. Ist die erste rot oder schwarz?“
# en:0d6009e3
watch-next = „{ $is-red ->
    [yes] Rot
   *[no] Schwarz
}, das dachte ich mir. Und die { $place ->
    [2] zweite
    [3] dritte
    [4] vierte
   *[other] fünfte
}?“
# en:0f4bce97
fib = Auch beim Gedankenlesen braucht man ehrliche Hilfe. Sieh dir die { $place ->
    [1] erste
    [2] zweite
    [3] dritte
    [4] vierte
   *[other] fünfte
} Karte noch einmal an.
# en:0ac37833
watch-told = „Also: { $colours }. Das ist nicht viel. Ich muss mich konzentrieren …“
# en:9359d7ce
watch-foretold = „Ich sehe weiter als gedacht. Gib noch vier aus, verdeckt. Sie werden { $colours } sein.“
# en:907dc4d5
watch-turned = „Dreh sie um. Alle vier? Natürlich. Und jetzt sehe ich deine eigenen fünf …“
# en:c8a268b8
watch-named = „Du hast { $cards }.“
# en:4c17caa7
how-bits = Die Zauberin sieht keine Karten. Rot ist 1 und Schwarz ist 0, also hat sie nur { $bits }.
# en:4859a332
how-first = Der Stapel ist so gelegt, dass diese Bits die erste Karte ergeben: { $card }.
# en:d627edd9
how-next = Nach ihrer Regel ist das nächste Bit { $bit }.
# en:7f178dc8
compared = { $are-same ->
    [yes] In { $bits } sind das erste und das vierte Bit gleich, also ist das nächste 0.
   *[no] In { $bits } sind das erste und das vierte Bit verschieden, also ist das nächste 1.
}
# en:fcd767b3
four-zeros = { $bits } endet auf vier Nullen. Das ist der Sonderfall, also ist das nächste Bit { $bit }.
# en:c85a8822
how-slide = Rück eine Stelle weiter, und { $bits } ergibt { $card }.
# en:dcecfc9f
how-secret = Der Stapel ist ein Ring, und Abheben ändert nur, wo er beginnt. Keine anderen fünf Karten in Folge haben die Farben { $bits }.
# en:6dedbf54
outcome = { $are-same ->
    [yes] gleich, also
   *[no] ungleich, also
}
# en:07fbf4a2
special-case = Sonderfall, also
# en:2e2f8980
suit-label = Symbol
# en:5aaa0291
and-one-more = plus 1 ist { $value }
# en:389e3647
tap-colour = Tippe auf die Farbe der { $place ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
   *[other] fünften
} Karte.
# en:af3df368
performed = { $cards }. Tippe auf eine Farbe, um neu zu beginnen.
# en:a53a4cf7
next-four = Die nächsten vier sind { $colours }.
# en:5cf984f3
stack-title = Von der obersten Karte abwärts, nach der Regel „{ $method }“
# en:6222cb9b
print = Reihenfolge drucken
# en:205f180d
print-blocked = Der Browser hat das Druckfenster blockiert. Erlaube Pop-ups für diese Seite oder drucke die Seite selbst.
# en:447c256b
never-shuffle = Heb ab, sooft du willst, aber misch nie.
# en:2f462d71
card-asked = Welche Karte ist { $bits }? Zwei Bits ergeben das Symbol. Die anderen drei zählen 4, 2 und 1, dann addierst du eins.
# en:63161bd7
card-answered = { $bits } ist { $card }.
# en:0388a871
necklace-asked = Ist { $word } eine Halskette? Ja, wenn keine Rotation davon früher im Wörterbuch steht.
# en:2364ed51
necklace-answered = { $is-necklace ->
    [yes] Keine Rotation von { $word } ist kleiner, also ist es eine Halskette.
   *[no] { $word } rotiert zu { $least }. Das ist kleiner, also ist es keine Halskette.
}
# en:a87f8823
asked = gefragt
# en:be22557b
bit-asked = Welches Bit kommt nach { $bits }?
# en:1c110ebe
bit-answered = Nach { $bits } kommt { $bit }.
# en:fcf8b895
trick-start = Die fünf Karten haben diese Farben. Nenne die erste Karte.
# en:8155929a
trick-next = { $card }. Berechne nun das nächste Bit und nenne Karte { $place }.
# en:87963194
trick-end = { $card }. Das sind alle fünf.
# en:0537fe9f
thats-it = Genau.
# en:8cf3efa6
take-a-bow = Du hast alle fünf genannt: Verbeug dich!
# en:810dab3f
hint-colour = Das erste Bit der Karte ist ihre Farbe: 1 ist Rot, 0 ist Schwarz. Hier ist es { $bit }.
# en:3423cebe
hint-suit = Richtige Farbe, falsches Symbol. 00 ist Kreuz, 01 Pik, 10 Karo und 11 Herz, und hier steht { $bits }.
# en:3632c348
hint-add-one = Das Symbol stimmt. Denk daran, eins zu addieren: 000 ist das Ass, also ist { $bits } eins mehr, als es aussieht.
# en:68967a62
hint-backwards = Das Symbol stimmt, aber du hast { $bits } rückwärts gelesen. Von links zählen die Bits 4, 2 und 1.
# en:38ad63b7
hint-value = Das Symbol stimmt. Der Wert steckt in den letzten drei Bits, { $bits }. Sie zählen 4, 2 und 1. Addiere dann eins.
# en:3353c5f1
hint-slide = Rück eine Stelle weiter. Diese Karte beginnt mit { $bits }, und die Regel liefert ihr letztes Bit.
# en:a1bf4b98
hint-new-bit = Nur das neue Bit ist falsch.
# en:7fa816cb
hint-start = Beginne mit { $bits }.
# en:3ea789ea
hint-test = { $is-necklace ->
    [yes] Mach den Test: Keine Rotation von { $word } ist kleiner, also ist es eine Halskette. Das Bit, das geht, kommt dann gekippt zurück.
   *[no] Mach den Test: { $word } rotiert zu { $least }. Das ist kleiner, also ist es keine Halskette. Das Bit, das geht, kommt dann unverändert zurück.
}
# en:6fa5c301
hint-turns = Probier jede Rotation und setz dazu das erste Bit ans Ende: { $is-necklace ->
    [yes] Keine Rotation von { $word } ist kleiner, also ist es eine Halskette.
   *[no] { $word } rotiert zu { $least }. Das ist kleiner, also ist es keine Halskette.
}
# en:4ad78341
hand-untold = Fünf Karten, verdeckt
# en:0c156fd3
hand-told = Fünf Karten: { $colours }
# en:3edf3371
hand-named = Fünf Karten: { $colours }. Offen: { $cards }
# en:4a6fa6cc
deck-down = Der Stapel, verdeckt
# en:d209022f
deck-up = Der ganze Stapel, offen: { $colours }
# en:e77365dd
none-up = Offen: keine
# en:24c6b116
face-up = Offen: { $cards }
# en:6f966ef3
pick-a-card = Wähle eine Karte
