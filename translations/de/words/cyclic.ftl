# en:c6cfe2b4
title = Einen Absturz im Muster finden
# en:eb7dc439
printed = Der Debugger hat { $value } ausgegeben. Je zwei Hex-Ziffern sind ein Byte.
# en:a9511a7d
turned = { $is_reversed ->
    [yes] Dieser Rechner speichert das letzte Byte einer Zahl zuerst. Kehre also die Reihenfolge um, dann siehst du die Bytes wie im Speicher.
   *[no] Dieser Rechner speichert das erste Byte einer Zahl zuerst. Die Bytes lagen also genau wie ausgegeben im Speicher.
}
# en:4150c696
spelt = Jedes Byte ist der Code eines Buchstabens, etwa 61 für a. Diese ergeben „{ $letters }“.
# en:bdf15ed7
letters-given = Die Buchstaben „{ $letters }“ stehen schon in der Reihenfolge wie im Speicher.
# en:62e6707f
found = „{ $letters }“ kommt nur einmal vor, bei Offset { $offset }. Davor liegen also { $offset } Bytes der Eingabe.
# en:90919a45
found-first = „{ $letters }“ kommt nur einmal vor, bei Offset 0. Das ist der Anfang der Eingabe.
# en:35be0df6
found-second = „{ $letters }“ kommt nur einmal vor, bei Offset 1. Davor liegt also 1 Byte der Eingabe.
# en:8211fc5a
now-showing = Der Wert ist { $value }.
# en:34d77e09
as-printed = Ausgabe
# en:4576efc5
in-memory = Speicher
# en:2bb883d0
as-letters = Buchstaben
# en:14c8d3ca
offset-heading = Offset
# en:c4749d86
pattern-heading = das Muster
# en:b6401e7f
where-is-it = Von welcher Stelle im Muster stammt { $value }? Hexadezimal steht 61 für a, 62 für b und so weiter.
# en:a896353d
ask-offset = Bei welchem Offset?
# en:deb55a31
right = Richtig.
# en:f9279e90
back-to-front = Dort steht „{ $there }“, also verkehrt herum. Prüfe, welches Byte im Speicher zuerst kommt.
# en:4c096764
count-from-zero = Du liegst um eine Stelle daneben. Zähl ab 0.
# en:11dd94b6
past-the-end = Das Muster endet vorher.
# en:691b16f6
other-letters = Nein. Dort steht „{ $there }“.
# en:6a473290
not-an-offset = { $text } ist kein Offset. Gib eine Zahl ab 0 an.
# en:fa021cb5
value-field = Ausgabe des Debuggers
# en:d3fe1bdf
byte-order = Byte-Reihenfolge
# en:879219f7
little-endian = Little-Endian
# en:95ceca7f
big-endian = Big-Endian
# en:b448dd52
use-first-bytes = { $n ->
    [one] Erstes Byte suchen
   *[other] Erste { $n } Bytes suchen
}
# en:9d96f2af
use-n = Mit n = { $n }
# en:f49120c9
pattern-tool = Muster
# en:c4befe11
copy-pattern = Muster kopieren
# en:f5f8f38b
first-letters = { $count ->
    [one] Der erste Buchstabe des Musters
   *[other] Die ersten { $count } Buchstaben des Musters
}
# en:52e0dba0
length-field = Buchstaben zum Kopieren
# en:c208ded7
n-field = Fensterlänge n
# en:03d7c57a
alphabet-field = Alphabet
# en:4c7a0ab4
out-of-range = { $text } ist keine ganze Zahl von 1 bis { $most }.
# en:fbb005b4
not-bytes = Jeder Buchstabe muss ein Byte sein. Nimm nur druckbares ASCII, etwa a-z.
# en:25e987fe
one-letter = Mit einem Buchstaben sehen alle Stellen gleich aus. Gib mindestens zwei an.
# en:7ffbd47d
unreadable = { $text } enthält keinen Wert. Gib eine Zahl wie 0x61616167 an oder Buchstaben des Musters.
