# en:b972abe0
title = Eine De-Bruijn-Folge
# en:13a48c61
only-word = Mit einem Symbol gibt es nur ein Wort, { $window }, und ein Ring der Länge 1 enthält es.
# en:afe812ed
walk-start = Das Fenster an Position { $position } zeigt { $window }. Schieb es weiter, und jedes der { $all } Wörter kommt genau einmal.
# en:8c3ef7d8
walk-end = { $window } ist das letzte der { $all } Wörter. Keines kam zweimal, und der nächste Schritt würde den Ring schließen.
# en:4ee23abe
position-shows = { $wraps ->
    [yes] Position { $position } zeigt { $window }, über das Ende hinweg.
   *[no] Position { $position } zeigt { $window }.
}
# en:aa9b4054
seen = Das macht { $count } verschiedene Wörter.
# en:9d28f6cd
seen-again = Alle { $all } Wörter waren da, und der Ring hat von vorn begonnen.
# en:f86775f8
which-is-next = Das Fenster zeigt { $window }. Welches Symbol folgt nach der Regel { $method }?
# en:eaccd982
compare = Jede dieser Folgen enthält alle { $all } Wörter einmal, in eigener Reihenfolge. Sie sind in Zeilen umbrochen.
# en:4e7969ba
compare-mirrored = Beide enthalten jedes Wort einmal. Jede ist die andere mit umgekehrtem Alphabet, sodass { $first } und { $last } die Plätze tauschen.
# en:6b3f7c19
methods = Methoden
# en:a8110066
red-marks = Rot markiert jeweils { $window }.
# en:47b66ed0
first-symbols = Jeweils die ersten { $count } Symbole.
# en:98f72e89
curve = Die Kurve zeigt, wie weit die { $one } vor der { $zero } in Führung liegt.
# en:2705d023
build-start = Beginne mit { $window } und häng Symbol für Symbol an. Schaffst du alle { $all } Wörter und keines doppelt?
# en:3398503c
build-more = { $window } ist neu. { $left ->
    [one] Noch 1 Wort.
   *[other] Noch { $left } Wörter.
}
# en:c522f1c0
build-stuck = Sackgasse: Alles, was auf { $window } folgt, ergibt ein Wort, das du schon hattest. Dir { $left ->
    [one] fehlt 1 Wort.
   *[other] fehlen { $left } Wörter.
}
# en:1bf60592
build-done = { $all ->
    [one] Geschafft: Es gibt nur ein Wort, und ein Ring der Länge 1 enthält es.
   *[other] Geschafft: alle { $all } Wörter, jedes einmal. Das Ende läuft in den Anfang und schließt den Ring.
}
# en:56f46e05
repeated = Das ergäbe { $window } ein zweites Mal.
# en:9dc3aa14
add = Nimm
# en:dd960ce6
for-word = für { $word }
# en:9a468407
start-again = Neu beginnen
# en:a75ce873
splice-it-in = Schleife einfügen
# en:dc56b58b
stuck-walk = Sackgasse
# en:a53f5ea3
spliced-walk = ergänzt
# en:910cb94f
which-window = Welches Fenster beginnt an Position { $position }?
# en:d8d5f57a
which-position = Wo beginnt { $window }?
# en:93f55fb3
no-shortcut = { $window } steht an Position { $position }. Für { $method } kennen wir keine Abkürzung, also wurde von vorn gelesen.
# en:f10d64f8
blocks-are-necklaces = { $descending ->
    [yes] Die Blöcke sind Halsketten, jede in ihrer größten Rotation, von der größten abwärts.
   *[no] Die Blöcke sind Halsketten, der Reihe nach.
}
# en:5669e474
narrow-down = Grenze sie Symbol für Symbol ein: Position { $position } liegt im Block von { $prefix }.
# en:2aeb683a
look-for-necklace = Die Halskette von { $window } ist { $prefix }, also such diesen Block.
# en:0afbd713
last-necklace = { $window } ist die allerletzte Halskette, endet also genau dort, wo die Folge neu beginnt.
# en:1cf46551
look-for-rest = { $window } beginnt am Ende eines Blocks. Mit dem Rest, { $prefix }, beginnt der nächste Block, also such diesen.
# en:0c52e963
count-earlier = Jedes Wort, dessen Halskette früher kommt, bringt ein Symbol vor diesem Block. Man kann sie ohne Liste zählen: { $count }.
# en:9992d287
at-block = Das Fenster beginnt genau mit diesem Block.
# en:a680cef5
before-block = Das Fenster beginnt { $places ->
    [one] 1 Stelle
   *[other] { $places } Stellen
} vor diesem Block.
# en:433ee0bd
into-block = Das Fenster beginnt { $places ->
    [one] 1 Stelle
   *[other] { $places } Stellen
} nach dem Anfang dieses Blocks.
# en:1888344d
found = Also steht { $window } an Position { $position }.
# en:a172b7dd
rotated-window = Fenster
# en:ae019195
block-at = bei { $position }
# en:e05f1269
by-necklaces = Die ganze Folge, nach den Anfängen ihrer Halsketten
# en:6c8e507b
starts-at = { $prefix } beginnt bei { $position }
# en:df207ba9
and-so-on = usw.: { $prefix } beginnt bei { $position }
# en:5b77b31b
is-de-bruijn = Eine De-Bruijn-Folge mit k = { $k } und n = { $n }: Jedes der { $all } Wörter kommt einmal vor.
# en:dae54d2c
is-not-de-bruijn = Keine De-Bruijn-Folge für k = { $k } und n = { $n }.
# en:230f9e36
wraparound-dropped = { $count ->
    [one] Ihr letztes Symbol wiederholt nur das erste und wurde weggelassen.
   *[other] Ihre letzten { $count } Symbole wiederholen nur die ersten und wurden weggelassen.
}
# en:0ede36b4
ends-differ = Sie ist so lang wie eine mit wiederholtem Anfang, aber { $count ->
    [one] ihr letztes Symbol ist nicht das erste.
   *[other] ihre letzten { $count } Symbole sind anders als die ersten.
}
# en:a43a4b48
wrong-length = Dafür braucht es { $all } Symbole, diese hat { $length }.
# en:3ba40b67
comes-again = { $window } steht an Position { $first } und noch einmal an { $second }.
# en:586d1857
none-repeats = Kein Wort kommt zweimal vor.
# en:1881fc6f
never-comes = Das Wort { $window } kommt nie vor.
# en:f823230c
none-is-missing = Kein Wort fehlt.
# en:44b17876
words-shown = { $seen } von { $all } Wörtern
# en:7dd76b80
seen-at = { $is_again ->
    [yes] wieder an Position { $position }
   *[no] an Position { $position }
}
# en:b6f40207
missing = fehlt
# en:1938fd13
which-is-next-in-own = Das Fenster zeigt { $window }. Welches Symbol kommt in der Folge als nächstes?
# en:049d77e1
look-in-your-own = Such das Fenster in der Folge und lies das Symbol dahinter.
# en:4164fa73
found-in-own = { $window } steht an Position { $position } und sonst nirgends. Dafür wurde von vorn gelesen.
# en:a1f6d762
sequence-read = Folge der Länge { $length } mit k = { $k } und n = { $n }
# en:d3fe2a65
scan-start = Wo steht die { $is_highest ->
    [yes] höchste
   *[no] niedrigste
} 1 der Zahl? Die Bits zählen von rechts ab 0.
# en:b7d8c4c6
isolate = { $is_highest ->
    [yes] Zieh dieselbe Einserreihe ab, um eine Stelle nach rechts verschoben. Nur die höchste 1 bleibt, also 2 hoch { $bit }.
   *[no] Behalte die niedrigste 1 und lösche den Rest. Es bleibt 2 hoch { $bit }.
}
# en:157e20f1
smear = { $is_highest ->
    [yes] Verwische die höchste 1 nach rechts.
   *[no] Lösche alles über der niedrigsten 1 und verwische sie nach rechts.
} Es bleibt eine Einserreihe von Bit { $bit } abwärts.
# en:f4f9af94
multiply-by-bit = { $bit ->
    [0] Mal 1 lässt die Konstante, wo sie ist, also steht ihr erstes Fenster vorn.
    [one] Die Multiplikation schiebt die Konstante 1 Stelle nach links und bringt das Fenster an Position 1 nach vorn.
   *[other] Die Multiplikation schiebt die Konstante { $bit } Stellen nach links und bringt das Fenster an Position { $bit } nach vorn.
}
# en:0c9ef8c2
multiply-by-run = Multipliziere die Konstante mit dieser Reihe. Das ist kein bloßes Schieben, darum geben nur manche Konstanten jeder Reihe einen eigenen Anfang.
# en:14e3c168
shift = Schieb nach rechts, sodass nur die vorderen { $count } Bits bleiben. Sie lauten { $window }, das ist die Zahl { $index }.
# en:e0b69140
look-up = In Eintrag { $index } der Tabelle steht { $bit }. Die { $is_highest ->
    [yes] höchste
   *[no] niedrigste
} 1 ist also Bit { $bit }.
# en:9b7dd893
entry-is-shared = In Eintrag { $index } sollte { $bit } stehen, aber auch Bit { $other } führt dorthin. Die Tabelle kann sie nicht unterscheiden.
# en:672d81f2
constant-works = Diese Konstante taugt: Jedes der { $width } Bits hat seinen eigenen Eintrag.
# en:2d96c67a
needs-larger-table = Sie taugt, braucht aber eine Tabelle mit { $size } Einträgen. Bei { $width } müssten sich die Bits { $first } und { $second } einen teilen.
# en:55501ca9
constant-fails = In dieser Form taugt die Konstante nicht für das { $is_highest ->
    [yes] höchste
   *[no] niedrigste
} Bit: Die Bits { $first } und { $second } führen beide zu Eintrag { $index }.
# en:c9cdd6ae
other-form-works = { $is_smeared ->
    [yes] Sie taugt, wenn das Bit verwischt wird.
   *[no] Sie taugt, wenn das Bit isoliert wird.
}
# en:6ed576f3
no-de-bruijn = Das ist keine De-Bruijn-Folge.
# en:3e0dd019
last-bit-stays = Das ist die einzige 1, und in 0 gibt es kein Bit zu finden. Setz erst ein anderes Bit.
# en:1bd670a0
number-row = Zahl
# en:543ac352
isolate-row = isoliert
# en:085fa43b
smear-row = verwischt
# en:0691ea25
constant-row = Konstante
# en:ff942445
multiply-row = Produkt
# en:54019347
shift-row = schieben
# en:ccef8605
look-up-row = in der Tabelle suchen
# en:0ba54063
bit-name = Bit { $bit } ist { $value }
# en:3a108ba8
the-table = Die Tabelle
# en:ed7252c7
copy-table = Tabelle kopieren
# en:6a3316aa
no-table = Für diese Form hat die Konstante keine Tabelle, denn zwei Bits hätten denselben Eintrag.
# en:9b5797a5
ask-window = Welches Fenster steht dort?
# en:5b21155d
ask-position = An welcher Position?
# en:bafe0a71
ask-next = Welches Symbol folgt?
# en:deb55a31
right = Richtig.
# en:a402461b
not-that = Nein.
# en:57e89ee1
count-from-zero = Du liegst um eine Stelle daneben. Zähl ab 0 und halte beim ersten Symbol des Fensters an.
# en:11a13227
count-to-first-symbol = Du hast bis zum letzten Symbol des Fensters gezählt. Seine Position ist die des ersten.
# en:676a850d
cut-repeats = Hast du jede Halskette ganz ausgeschrieben? Wiederholt sich eine, wird sie auf das wiederholte Stück gekürzt.
# en:0d5f475d
only-the-block = Dort beginnt der richtige Block, aber das Fenster beginnt ein Stück daneben.
# en:015080c2
guess-is-elsewhere = Position { $position } zeigt { $window }. Prüfe dort deine Folge.
# en:397d4c2f
position = Position { $position }
# en:02a278d4
ring = Die Folge als Ring
# en:d9e7bdfc
slider = Stelle in der ganzen Folge
# en:5f341a44
all-symbols = alle { $count } Symbole
# en:2771cf83
words-seen = { $all ->
    [one] { $seen } von 1 Wort
   *[other] { $seen } von { $all } Wörtern
}
# en:3ab5a360
graph = Ein Graph mit einem Pfeil pro Wort. Der Weg hat { $used } von { $all } benutzt.
# en:034cef34
news-window = Das Fenster ist { $window }.
# en:cdc57ee4
news-position = Die Position ist { $position }.
# en:fd8b391b
news-method = Die Methode ist { $method }, mit { $k ->
    [one] 1 Symbol.
   *[other] { $k } Symbolen.
}
# en:22ccd730
walk = Gehen
# en:95967543
build = Bauen
# en:d57a0a54
compare-tab = Vergleich
# en:e78631fd
window = Fenster
# en:98574d4d
beside-ring = Neben der Folge
# en:5f3377e7
graph-tab = Graph
# en:0274af2a
words-tab = Wörter
# en:7c5a8cf3
reason-tab = Regel
# en:ef45cdde
shorter = Fenster kürzer
# en:5cf46acc
longer = Fenster länger
# en:2db0e878
a-window = Ein Fenster
# en:dded1823
find-it = Suchen
# en:16a0b937
a-position = Eine Position
# en:8645f942
position-range = 0 bis { $last }
# en:80fb8482
read-it = Lesen
# en:791dd402
see-larger = Bei n = { $n } ansehen
# en:36257f83
symbols = Symbole, k
# en:b06a194e
alphabet = Oder ein Alphabet
# en:8e1f6ddb
alphabet-examples = ACGT oder a-z
# en:c208ded7
window-length = Fensterlänge n
# en:98a2c750
method = Methode
# en:592c8de7
check-tab = Prüfen
# en:9065c3a9
scan-tab = Bitscan
# en:df4b6868
own-sequence = Deine eigene Folge oder eine Hex-Konstante
# en:4a8ac4f7
sequence-example = 0x077CB531
# en:26ac8174
back-to-a-method = Oder zurück zur Folge einer Methode:
# en:f8449027
bit-sought = Gesuchtes Bit
# en:6e5c3f0c
lowest-tab = Niedrigstes
# en:f5b4d228
highest-tab = Höchstes
# en:566ecae6
form = Was multipliziert wird
# en:af05f122
alone-tab = Isoliert
# en:14f5145a
smeared-tab = Verwischt
# en:7665eb7a
number-field = Zahl für den Scan
# en:fb459cb9
rotate-left = ← Bits nach links
# en:06ece3d8
rotate-right = Bits nach rechts →
# en:658f3664
copy = Kopieren
# en:438153af
your-sequence = Deine Folge
# en:a2b7aa49
the-sequence = Die Folge
# en:4d78d8a3
stretch = { $count } Symbole ab dem Fenster
# en:4697d481
copy-symbols = Symbole kopieren
# en:0430c769
download = Alles herunterladen
# en:630dddf7
too-long-to-download = Die ganze Folge überschreitet die Grenze von 2^20 Symbolen für einen Download.
# en:1e50f60f
k-is-not-alphabet = Hier steht { $k }, aber das Alphabet hat { $size } Buchstaben. Gib nur eines von beiden an.
# en:f8168504
window-is-elsewhere = Das Fenster steht bei { $position }. Gib nur eines von beiden an.
# en:d88d7cd7
stray-mark = Unter den Buchstaben steht „{ $mark }“. Nimm es heraus oder gib zuerst das Alphabet an, falls es ein Symbol ist.
# en:8e69c8e5
mode-needs-method = Bauen und Vergleichen geht nur mit den Folgen der Methoden. Für deine eigene nimm walk, find oder scan.
# en:8f15e14e
no-constant = Ein Bitscan braucht eine Folge von 8, 16, 32 oder 64 Bits, etwa 0x077CB531.
# en:91e8bb9f
number-is-zero = In 0 ist kein Bit gesetzt, also gibt es keines zu finden.
# en:1a7d3bbd
number-too-wide = Die Konstante hat { $width } Bits, und diese Zahl braucht { $needed }.
# en:11c7fea8
too-long-to-build = Von Hand bauen geht bis 64 Wörter. Mach k oder n kleiner.
# en:341b40c9
too-long-to-write = 2^{ $n } überschreitet die Grenze von 2^20 Symbolen für { $method }, denn diese Folge muss ausgeschrieben werden. Granddaddy geht bis 2^127.
