# en:91dcc9f7
title = Münzen auf dem Schachbrett
# en:4d9eb2dc
explore = Erkunden
# en:8b5c4127
encode = Codieren
# en:a31b2d6f
decode = Decodieren
# en:79dc6dad
invent = Erfinden
# en:ad146793
back-to-rule = Zu meiner Regel
# en:ba7684ce
patterns = Muster
# en:4f46575e
xor = XOR
# en:c2762327
game = Spiel
# en:ec65ee90
practice = Üben
# en:04a57fc2
clear = Leeren
# en:b34a0288
paste = Einfügen
# en:f9cc2107
your-coins = Deine Münzen als K und Z oder 1 und 0, Zeile für Zeile
# en:ed1833e7
pasted-board = { $shape }-Brett mit { $heads ->
    [one] 1 Kopf
   *[other] { $heads } Köpfen
}
# en:f022c388
use-this-board = Brett nehmen
# en:91773325
decode-it = Ergebnis decodieren
# en:6c041fa3
pick-one = Wähl für mich
# en:b1dadc47
flip-it = { $square } umdrehen
# en:a0177820
try-another = Anderes Feld
# en:b4c0164e
pattern-twice = { $item } steht doppelt da. Gib all, columns, rows oder Musternummern von 1 bis { $most } an.
# en:f4551276
pattern-unknown = { $item } ist kein Muster dieses Bretts. Gib all, columns, rows oder Musternummern von 1 bis { $most } an.
# en:5cde534a
no-pattern = { $text } wählt auf { $shape } kein Muster aus. Gib all, columns, rows oder Musternummern von 1 bis { $most } an.
# en:97e0301f
bad-level = { $text } ist keine Stufe. Gib 1 bis { $most } an.
# en:5d085621
holding-star = Du hältst den Stern: Wähle ein Feld für ihn.
# en:ef8406cd
challenge-start = Diese Münzen nennen heimlich { $named }. Tippe auf irgendein Feld, das sie nennen sollen.
# en:590105d1
encode-start = Das Zauberfeld ist { $magic }. Die erste Gefangene muss die eine Münze zum Umdrehen finden.
# en:6bdd3814
encode-xor-start = So findest du die Münze: Verknüpfe die Nummern der Köpfe mit XOR, dann noch die des Zauberfelds { $magic }.
# en:75d0d251
decode-start = Vor dem Zählen könnten die Münzen jedes der { $size } Felder nennen.
# en:a1ba481b
decode-xor-start = Schreib die Nummer jedes Felds mit Kopf binär auf, um alle mit XOR zu verknüpfen.
# en:9f182dc4
own-numbers = Die Nummer eines Felds hat eine 1 für jedes Muster, in dem es X ist. Bilde das XOR der Nummern { $sending ->
    [yes] der Köpfe und des Sterns
   *[no] der Köpfe
}{ $has_offset ->
    [yes] . Beginne mit { $offset }, wegen der Muster, bei denen „gerade“ X wählt.
   *[no] .
}
# en:0d976d3c
names-magic = Das Brett nennt { $named }, das Zauberfeld.
# en:7b9f8f40
names-other = Das Brett nennt { $named }. Kannst du eine Münze so umdrehen, dass es den Stern auf { $magic } nennt?
# en:24b90c1f
narrowed = Die Anzahlen grenzen das genannte Feld ein auf { $region }.
# en:c2606913
heads-on-board = { $heads ->
    [one] 1 der { $size } Münzen zeigt Kopf.
   *[other] { $heads } der { $size } Münzen zeigen Kopf.
}
# en:c42e8b0f
patterns-alone = Jedes Muster markiert die Hälfte der Felder mit X.
# en:592fa96a
pattern-marks = Muster { $pattern } markiert { $region } mit X.
# en:cc1640fd
even-picks-x = Eine gerade Anzahl wählt sein X.
# en:f6c29fbe
explore-count = Muster { $pattern } hat { $heads ->
    [one] 1 Kopf
   *[other] { $heads } Köpfe
} auf X. Das ist { $odd ->
    [yes] ungerade,
   *[no] gerade,
} { $won ->
    [yes] und das Brett nennt { $square }, das Zauberfeld.
   *[no] also liegt das genannte Feld auf { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:e8b6ef66
explore-bit = Bei Muster { $pattern }, der Spalte mit Wert { $weight }, bleibt { $on_x ->
    [yes] eine 1 übrig,
   *[no] keine 1 übrig,
} { $won ->
    [yes] und das Brett nennt { $square }, das Zauberfeld.
   *[no] also liegt das genannte Feld auf { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:fb7f1319
decode-count = Muster { $pattern } hat { $heads ->
    [one] 1 Kopf
   *[other] { $heads } Köpfe
} auf X, { $odd ->
    [yes] ungerade.
   *[no] gerade.
} Behalte also { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [magic] Das Brett nennt { $square }, das Zauberfeld.
    [named] Das Brett nennt { $square }.
   *[more] { $left } Felder bleiben.
}
# en:7d4deb21
encode-count = Mit { $magic } in Gedanken umgedreht hat Muster { $pattern } auf X { $heads ->
    [one] 1 Kopf,
   *[other] { $heads } Köpfe,
} { $odd ->
    [yes] ungerade.
   *[no] gerade.
} Behalte also { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [flip] Die gesuchte Münze ist { $square }.
   *[more] { $left } Felder bleiben.
}
# en:71cfe065
count-bit = Bei Muster { $pattern }, der Spalte mit Wert { $weight }, bleibt { $on_x ->
    [yes] eine 1 übrig. Schreib 1:
   *[no] keine 1 übrig. Schreib 0:
} { $ending ->
    [flip] Die gesuchte Münze ist { $square }.
    [magic] Das Brett nennt { $square }, das Zauberfeld.
    [named] Das Brett nennt { $square }.
   *[more] { $left } Felder bleiben.
}
# en:afd39ff5
now-flip = Dreh jetzt die eine Münze um, mit der das Brett { $magic } nennt.
# en:7359cd10
spare-corner = Das Brett nannte schon { $magic }. Also wird { $flip } umgedreht: Diese Münze liegt auf keinem X und ändert nichts.
# en:76e49908
challenge-pointing = Du hast { $magic } gewählt. Dreh nun eine einzige Münze um: die eingekreiste auf { $flip }.
# en:6a7b1703
challenge-done = Nur { $flip } umgedreht, und die Münzen nennen { $magic }: dein Feld.
# en:2d514c12
flipped = { $flip } ist umgedreht, und das Brett nennt { $magic }, das Zauberfeld.
# en:b1cfa6ea
columns = { $count ->
    [one] Spalte { $lines }
   *[other] die Spalten { $lines }
}
# en:b0d1cb2a
rows = { $count ->
    [one] Zeile { $lines }
   *[other] die Zeilen { $lines }
}
# en:47ae31b7
squares = die Felder { $squares }
# en:f5a421d8
many-squares = { $count } der Felder
# en:27c370fb
span = { $first } bis { $last }
# en:f0122247
so-on = so weiter bis { $last }
# en:6a366b9d
within = { $columns }, darin { $rows }
# en:b2fb1c0b
coin-turned = { $square } zeigt jetzt { $heads ->
    [yes] Kopf.
   *[no] Zahl.
}
# en:94920c48
coin-toggled = { $square } zeigt jetzt { $heads ->
    [yes] Kopf.
   *[no] Zahl.
} Das ändert { $count ->
    [0] kein Muster.
    [one] Muster { $patterns }.
   *[other] die Muster { $patterns }.
}
# en:ed96d214
preview = { $coin } umzudrehen würde { $count ->
    [0] kein Muster
    [one] Muster { $patterns }
   *[other] die Muster { $patterns }
} ändern und { $named } nennen.
# en:0e82a9a8
star-moved = Der Stern steht auf { $square }.
# en:7a5916db
new-board = Ein neues { $shape }-Brett. Köpfe: { $heads }.
# en:83bcb264
ask-left = Nenne ein Feld, das bleibt
# en:468b251b
ask-flip = Welche Münze drehst du um?
# en:da2923d7
ask-named = Welches Feld wird genannt?
# en:d3e4d79a
right-left = Richtig: { $guess } ist eines der Felder, die bleiben.
# en:de51c7ec
right-flip = Richtig: { $guess } wird umgedreht.
# en:09374cf3
right-named = Richtig: Das Brett nennt { $guess }.
# en:65bf42d6
wrong-bare = Nicht { $guess }. Rate noch einmal oder sieh dir die Lösung an.
# en:169e123c
wrong-pretend = Nicht { $guess }. Zähl die Köpfe auf dem X von Muster { $pattern } noch einmal, mit { $magic } in Gedanken umgedreht.
# en:66158168
wrong-count = Nicht { $guess }. Zähl die Köpfe auf dem X von Muster { $pattern } noch einmal, auf dem ganzen Brett.
# en:fc6126d1
grid = Brett, { $rows } mal { $cols }
# en:512a433d
grid-keys = Die Pfeiltasten wechseln das Feld. Die Leertaste wirkt auf das Feld. M setzt den Stern dorthin.
# en:5297ce8b
square = { $square }, { $heads ->
    [yes] Kopf
   *[no] Zahl
}
# en:751f9818
on-x = auf X
# en:ac1feead
on-o = auf o
# en:e4eb258c
is-magic = Zauberfeld
# en:938a2c9f
is-pretend = zählt als umgedreht
# en:d3e553a6
is-named = genannt
# en:51c95fe9
is-flip = die Münze zum Umdrehen
# en:77316841
is-ruled-out = ausgeschlossen
# en:366b716f
is-numbered = Nummer { $number }
# en:02214ac8
card = Muster { $pattern } markiert { $region } mit X: { $heads ->
    [one] 1 Kopf
   *[other] { $heads } Köpfe
} auf X, { $odd ->
    [yes] ungerade.
   *[no] gerade.
}
# en:ad409d5e
odd = ungerade
# en:eadc8c31
even = gerade
# en:7725ffc2
toggles = wechselt
# en:e62c1355
first-short = 1. Gefangene
# en:98e8b9b9
second-short = 2. Gefangener
# en:00195ee5
left-over = { $odd ->
    [yes] einer übrig
   *[no] keiner übrig
}
# en:142c5d82
legend-magic = Stern:{ " " }
# en:2e029e94
legend-named = genannt:{ " " }
# en:7ca1a4d4
legend-flip = Zug:{ " " }
# en:50ed2c81
sum-empty = Keine Köpfe
# en:f5b522a2
sum-spoken = { $terms } ergibt { $number }, also { $square }.
# en:91f33e08
sum-unfinished = { $terms }.
# en:5c938a8f
sum-pairs = In jeder Spalte bilden die Einsen Paare.
# en:f41b8139
sum-total = Binär { $binary } ist { $number }, die Nummer von { $square }.
# en:2607f897
your-part = Deine Rolle
# en:3d4e5eea
jailer = Wärter
# en:4547619b
first-prisoner = 1. Gefangene
# en:3153b597
second-prisoner = 2. Gefangener
# en:6578ebd7
no-peeking = Nicht gucken
# en:e26e3d41
send-in-first = Die Erste hereinholen
# en:47ed970a
pick-square = Feld wählen
# en:d0754a6c
let-her-flip = Sie ist dran
# en:036ee9db
send-in-second = Den Zweiten holen
# en:f7297c4f
the-page = Die Seite
# en:51160767
friend-here = Freund, an diesem Gerät
# en:fceb0c12
friend-elsewhere = Freund, woanders
# en:ce2cd27d
i-am-second = Ich bin der Zweite
# en:9bfd3f94
friend-answered = Die Antwort ist da
# en:f3685e29
hear-answer = Antwort hören
# en:de481eab
play-again = Noch mal
# en:f0df062b
game-laying = Du bist der Wärter. Dreh beliebige Münzen um, setz den Stern, wohin du willst, und versuch, die Gefangenen zu schlagen.
# en:18489032
game-you-flip = Du bist die erste Gefangene, und der Stern steht auf { $magic }. Tippe auf die eine Münze, die du umdrehst.
# en:f77e35b9
game-she-enters = Die erste Gefangene kommt herein und bekommt den Stern gezeigt.
# en:c3bf5bdb
game-she-flipped = Die erste Gefangene sieht den Stern, überlegt und dreht { $flip } um. Dann wird sie abgeführt.
# en:bc8fcfc2
game-you-flipped = Du hast { $flip } umgedreht. Wer spielt den zweiten Gefangenen?
# en:9917dce6
game-pass-on = Der Stern ist versteckt. Gib das Gerät dem zweiten Gefangenen und sag nichts.
# en:a4ba6e71
game-invite = Der Stern ist versteckt. Gib deinem Freund diesen Code oder Link und warte, bis er ein Feld nennt.
# en:895ec7cb
game-he-enters = Der zweite Gefangene kommt herein. Er hat weder den Stern noch den Zug gesehen.
# en:15e40ddb
game-you-read = Du bist der zweite Gefangene. Eine Münze wurde für dich umgedreht. Tippe auf das Feld, das das Brett nennt.
# en:2360f3e6
game-friend-read = Tippe auf das Feld, das dein Freund genannt hat. Kommt ihr beide frei?
# en:e3fa8506
second-agrees = Das Brett nennt { $named }, wie du sagst. Hat ein Freund die Münze umgedreht? Dann sag es ihm: Nur er hat den Stern gesehen.
# en:a9407e3d
second-miscounted = Du sagst { $guess }, aber das Brett nennt { $named }. Zähl noch einmal nach.
# en:c2e412c1
jailer-loses = Er zählt und zeigt genau auf { $magic }. Die Gefangenen kommen frei, wie jedes Mal.
# en:be88bd35
both-free = Der zweite Gefangene sagt { $magic }, das Zauberfeld. Ihr seid beide frei!
# en:83710a4e
second-slipped = Der Zug war richtig, und das Brett nennt { $magic }. Aber der zweite Gefangene hat { $guess } gesagt.
# en:724201e9
slips-cancelled = Frei, weil sich zwei Fehler aufheben: Das Brett nennt { $named } und nicht { $magic }.
# en:bd79a45f
first-slipped = Der zweite Gefangene sagt { $guess }, aber der Stern stand auf { $magic }. Die richtige Münze war { $flip }.
# en:5f8586f8
decoding = Decodieren
# en:0e2a2510
encoding = Codieren
# en:014b3656
level = Stufe { $level } von { $most }
# en:ddeeef99
heads-on-x = Köpfe auf X
# en:b6902def
next-problem = Neue Aufgabe
# en:46fd56eb
task-encode = Das Brett soll { $magic } nennen. Dreh die Münze dort in Gedanken um: Wie viele Köpfe liegen auf dem X von Muster 1?
# en:ce06e49e
task-decode = Finde das Feld, das dieses Brett nennt. Wie viele Köpfe liegen auf dem X von Muster 1?
# en:5a3a58c5
count-right = Ja: { $heads } ist { $odd ->
    [yes] ungerade.
   *[no] gerade.
}
# en:5cc8151b
count-next = Wie viele Köpfe liegen auf dem X von Muster { $pattern }?
# en:5f7a08d0
tap-flip = { $inverted ->
    [yes] Unter jedem Muster steht die Hälfte, die seine Anzahl wählt.
   *[no] Ungerade heißt X, gerade heißt o.
} Tippe jetzt auf die Münze zum Umdrehen.
# en:528fc935
tap-named = { $inverted ->
    [yes] Unter jedem Muster steht die Hälfte, die seine Anzahl wählt.
   *[no] Ungerade heißt X, gerade heißt o.
} Tippe jetzt auf das Feld, das zu allen Anzahlen passt.
# en:5b8ee81d
encoded = Gut gemacht. { $flip } ist umgedreht, und das Brett nennt { $magic }.
# en:ca0818fd
decoded = Gut gemacht. Das Brett nennt { $named }.
# en:5fd1bac3
count-unreadable = Gib ein, wie viele Köpfe auf X liegen, etwa 0 oder 3.
# en:f767d468
slip-unturned = So liegen die Münzen. Aber { $magic } liegt auf X, und du musst diese Münze zählen, als wäre sie umgedreht.
# en:394c799f
slip-other-half = So viele Köpfe liegen auf o. Zähl die auf X, also auf den farbigen { $striped ->
    [yes] Streifen.
   *[no] Feldern.
}
# en:1a656cd5
slip-crosswise = Das ist die Anzahl für Streifen in der anderen Richtung.
# en:c3a36084
slip-part = Das ist nur der Teil, der noch infrage kommt. Zähl jedes X, auf dem ganzen Brett.
# en:de9351a7
slip-count = Nicht { $said }. { $striped ->
    [yes] Geh Streifen für Streifen durch und zähl nur die Köpfe.
   *[no] Geh Zeile für Zeile durch und zähl nur die Köpfe auf farbigen Feldern.
}
# en:2ead4c30
slip-too-soon = Zähl zuerst. Die Anzahlen führen dich zum Feld.
# en:7a6bb5b9
slip-magic = Dreh die Münze auf dem Zauberfeld nicht wirklich um, nur in Gedanken beim Zählen. Dreh dann die Münze um, zu der die Anzahlen führen.
# en:e862e48d
slip-named = { $square } ist das Feld, das das Brett jetzt nennt. Folge deinen Anzahlen: Bei ihnen war die Münze auf dem Zauberfeld in Gedanken umgedreht.
# en:2767fc1e
slip-inverted = Das Feld würde passen, wenn ungerade immer X hieße. Aber bei dieser Regel wählen manche Muster X bei gerader Anzahl.
# en:db2d53ba
slip-opposite = { $usual ->
    [yes] Das Feld liegt der Lösung genau gegenüber.
   *[no] Das Feld liegt bei jedem Muster in der falschen Hälfte.
} Ungerade heißt, es liegt auf X, und gerade, es liegt auf o.
# en:0773ea9f
slip-swapped = Du hast Zeilen und Spalten vertauscht. Die senkrechten Streifen ergeben die Spalte, die waagerechten die Zeile.
# en:f65631e6
slip-square = Nicht { $square }. Muster { $pattern } war { $odd ->
    [yes] ungerade,
   *[no] gerade,
} also liegt das Feld auf seinem { $on_x ->
    [yes] X.
   *[no] o.
}
