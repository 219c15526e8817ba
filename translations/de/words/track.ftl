# en:0c6d8758
title = Ein Fahrzeug auf bunter Strecke
# en:cf2e345d
mode = Aufgabe
# en:f1aafc17
drive = Fahren
# en:58e25863
cut = Kürzen
# en:592c8de7
check = Prüfen
# en:0d515b5b
kind = Art der Strecke
# en:6ac1def3
ordinary = Normal
# en:befbe3ac
orientable = Orientierbar
# en:645a5197
turn = Wenden
# en:f88e8da7
offer-turn = Jetzt wenden
# en:84c410a9
offer-orientable = Orientierbare Strecke
# en:e047850f
squares = Felder
# en:1a29ff2a
colours = Farben
# en:33b306d4
sensor = Strecke für Sensorlänge
# en:dc642e16
squares-wanted = Anzahl Felder
# en:b41f5ad8
ring = Die Felder des Rings
# en:7b4fbc03
sensor-length = Felder pro Fenster
# en:2db0e878
a-window = Ein Fenster
# en:dded1823
find-it = Suchen
# en:26e1f783
a-square = Ein Feld
# en:8645f942
square-range = 0 bis { $last }
# en:26557acb
the-track = Die Strecke
# en:79fd0acc
it-has-read = gelesen
# en:de6b22f6
candidates-left = { $left ->
    [one] 1 Kandidat
   *[other] { $left } Kandidaten
}
# en:c0da68ae
close-up = Die Strecke unter dem Fahrzeug, im Uhrzeigersinn von links nach rechts.
# en:698d51ff
starting-square = Das Feld, auf dem das Fahrzeug startet
# en:37d03956
survey = { $is-whole ->
    [yes] Die ganze Strecke im Uhrzeigersinn, dann noch einmal ihre ersten Felder.
   *[no] Das Fahrzeug ist irgendwo auf diesem Stück der Strecke, notiert im Uhrzeigersinn.
}
# en:fd735d9b
candidates = Übrige Kandidaten
# en:0fbd90d3
squares-read = { $read } gelesen
# en:ef8d6b79
records = Orientierbare Strecken für Sensorlänge { $n }
# en:eb010571
this-one = diese
# en:7ac4ae6c
best-known = Rekord
# en:fd953f8b
upper-bound = Obergrenze
# en:969a3760
start = Das Fahrzeug hat eine Karte, aber noch nichts gelesen. Alle { $length } Felder sind Kandidaten.
# en:ff19f3d2
start-orientable = Das Fahrzeug kann auf jedem der { $length } Felder stehen, in beiden Richtungen. Das macht { $left } Kandidaten.
# en:9bf6505b
start-one-square = Bei nur einem Feld weiß das Fahrzeug schon, wo es ist.
# en:65c68d87
start-misled = Das Fahrzeug wurde gewendet und weiß es nicht. Es glaubt weiter, im Uhrzeigersinn zu fahren.
# en:c33a0bad
narrowed = { $left ->
    [one] Es hat { $read } gelesen. Schon bleibt nur ein Kandidat.
   *[other] Es hat { $read } gelesen. Es bleiben { $left } Kandidaten.
}
# en:c81503c3
located = Es hat { $read } gelesen, und nur ein Kandidat bleibt. Der Start war auf Feld { $square }{ $way ->
    [clockwise] , im Uhrzeigersinn.
    [anticlockwise] , gegen den Uhrzeigersinn.
   *[unsaid] .
}
# en:a9c7ad2d
lost = Es hat { $read } gelesen, und das gibt es hier im Uhrzeigersinn nicht. Nach dem Wenden hat es sich verirrt.
# en:e554d7ce
fooled = Getäuscht! Es hat { $read } gelesen und ist sicher: Start auf Feld { $believed }, im Uhrzeigersinn. In Wahrheit war es Feld { $square }, gegen den Uhrzeigersinn.
# en:49bc7d0a
exercise-clockwise = Das Fahrzeug hat im Uhrzeigersinn { $read } gelesen.
# en:a53bcade
exercise-anticlockwise = Das Fahrzeug hat gegen den Uhrzeigersinn { $read } gelesen.
# en:4f793259
exercise-either-way = Das Fahrzeug hat in einer der beiden Richtungen { $read } gelesen.
# en:66ff9fd8
numbering = Die Felder sind im Uhrzeigersinn nummeriert, oben ist 0.
# en:adb619eb
question = Auf welchem Feld war der Start?
# en:ce43a028
right = Richtig: Feld { $square }{ $way ->
    [clockwise] , im Uhrzeigersinn.
    [anticlockwise] , gegen den Uhrzeigersinn.
   *[unsaid] .
}
# en:19bd317c
wrong = Ab Feld { $square } würde es { $read } lesen.
# en:11d6d696
gave-last-square = Feld { $square } hat es zuletzt gelesen. Geh zurück zum ersten.
# en:75a5019f
read-the-wrong-way = Das passt nur, wenn du die Strecke andersherum liest. Ab Feld { $square } würde es { $read } lesen.
# en:7a529335
counted-from-one = Ab Feld { $square } würde es { $read } lesen. Denk daran: Das erste Feld hat die Nummer 0.
# en:814a8e3d
wrong-either-way = Ab Feld { $square } würde es im Uhrzeigersinn { $clockwise } lesen und andersherum { $anticlockwise }.
# en:78e90957
dropped = Das Fahrzeug steht auf Feld { $square } und hat das Gelesene vergessen.
# en:2c7b6d9d
moved = Das Fahrzeug wurde versetzt und hat das Gelesene vergessen.
# en:c0ecd55e
turned = Das Fahrzeug wurde gewendet und hat das Gelesene vergessen.
# en:92f256ef
laid = Das Fahrzeug steht auf einer neuen Strecke mit { $length ->
    [one] 1 Feld.
   *[other] { $length } Feldern.
}
# en:f6ddeab8
window-found = { $window } liest man ab Feld { $square }{ $way ->
    [clockwise] , im Uhrzeigersinn.
    [anticlockwise] , gegen den Uhrzeigersinn.
   *[unsaid] .
}
# en:bc1023c2
window-absent = { $window } gibt es auf dieser Strecke nicht.
# en:69e2c7ec
wrong-window-length = { $n ->
    [one] Der Sensor liest 1 Feld, und du hast { $given }.
   *[other] Der Sensor liest { $n } Felder, und du hast { $given }.
}
# en:2f16bc8d
ring-size = { $length } Felder
# en:30c96510
cut-start = Dieser Ring hat { $whole } Felder, und seine { $n }er-Fenster sind alle verschieden. Wir wollen einen Ring mit { $length }.
# en:fc941b8b
cut-copied = Schreib den Ring noch einmal darunter, aber beginne bei Feld { $length }.
# en:1602dcf9
cut-ticked = Hake jede Spalte ab, in der beide Zeilen gleich sind.
# en:ad73f24c
cut-matched = Hier sind { $overlap } Haken in Folge. Also steht { $shared } bei Feld { $start } und auch bei Feld { $end }.
# en:4d000513
cut-made = Behalte { $length } Felder ab Feld { $start }. Eine Abkürzung führt von ihrem Ende zum Anfang zurück.
# en:3f3a0494
cut-joined = Der neue Ring ist { $piece }. Jedes seiner Fenster gab es im alten Ring, also kommt keines zweimal vor.
# en:29d02bb6
cut-exercise = Kürze diesen Ring so auf { $length } Felder, dass seine { $n }er-Fenster alle verschieden sind.
# en:5cb4aae1
cut-question = Wie lautet dein neuer Ring?
# en:e7f6437d
cut-right = Richtig: Die { $length } Fenster von { $piece } sind alle verschieden.
# en:2a75f491
kept-both-copies = Das ist um { $overlap } zu lang. Die abgehakten Ziffern gehören an den Anfang deines Rings. Schreib sie am Ende nicht noch einmal.
# en:4833548a
kept-other-piece = So lang ist das Stück, das wegfällt. Beginne beim ersten Haken in der oberen Zeile und behalte { $length }.
# en:a0057b20
wrong-ring-length = Der Ring soll die Länge { $length } haben, deiner hat { $given }.
# en:6b38fa47
only-snipped = Das ist nur der Anfang des alten Rings, und an der neuen Naht entsteht { $window } ein zweites Mal. Such { $overlap } Haken in Folge und beginne dort.
# en:7a10346b
bad-join = Über die Naht hinweg hat dein Ring { $window } ein zweites Mal. Beginne beim ersten der Haken in Folge.
# en:5ec9a325
miscopied = Dein Ring hat { $window } zweimal. Prüfe, ob du jedes Feld richtig abgeschrieben hast.
# en:5b961d4b
forwards = vorwärts
# en:6eabd115
backwards = rückwärts
# en:8c435782
check-start = Um diesen Ring zu prüfen, notiere zu jedem Feld das { $n }er-Fenster, das dort beginnt{ $both ->
    [yes] , vorwärts und rückwärts.
   *[no] .
}
# en:c8db02ef
check-new = Das Fenster bei Feld { $square } ist { $window }, und das ist neu.
# en:5fda91ce
check-both-new = Das Fenster bei Feld { $square } ist { $window }, rückwärts { $reversed }. Beide sind neu.
# en:4126e642
clash-repeated = Das Fenster bei Feld { $square } ist { $window }, genau wie das bei Feld { $other }.
# en:5f83cd25
clash-reversed = Das Fenster bei Feld { $square } ist { $window }. Rückwärts gleicht es dem bei Feld { $other }.
# en:bfe998aa
clash-palindrome = Das Fenster bei Feld { $square } ist { $window }, und das ist rückwärts dasselbe.
# en:c43309e8
check-passed = Die Liste ist fertig, und nichts steht doppelt darin. { $both ->
    [yes] Dieser Ring ist orientierbar.
   *[no] Dieser Ring taugt als Strecke.
}
# en:3e932f42
check-failed = Dieser Ring taugt also nicht.
# en:707c3884
check-exercise = { $both ->
    [yes] Ist dieser Ring bei Sensorlänge { $n } orientierbar? Such ein Fenster, das sich auf zwei Arten lesen lässt.
   *[no] Taugt dieser Ring bei Sensorlänge { $n } als Strecke? Such ein Fenster, das zweimal vorkommt.
}
# en:18136e3d
check-question = Gib so ein Fenster ein oder „keins“.
# en:ada7afdb
none = keins
# en:be61021f
right-none = Richtig: Alle Fenster sind verschieden.
# en:53aa6ccb
right-clash = Richtig. { $why }
# en:dc3c6d9e
missed-join = Es gibt eins. Hast du die Fenster notiert, die über die Naht gehen, vom letzten Feld zu Feld 0?
# en:b9053dc3
missed-palindrome = Es gibt eins. Ist ein Fenster rückwärts wie vorwärts? Denk auch an die über der Naht.
# en:0d1e498f
missed-reversal = Es gibt eins. Schreib jedes Fenster rückwärts und such es unter den anderen.
# en:e22a3925
missed-repeat = Es gibt eins. Notiere das Fenster bei jedem Feld und vergleiche es mit denen davor.
# en:118b03ff
window-once = { $window } lässt sich nur auf eine Art lesen, schadet also nicht.
# en:d03206e6
no-squares = Eine Strecke braucht mindestens 1 Feld.
# en:d0bbfed9
ring-too-long = Ein Ring für die Arbeit von Hand darf bis zu { $most } Felder haben.
# en:99eefaf8
cut-length = Von Hand lässt sich ein Ring auf jede Länge von 2 bis { $most } kürzen.
# en:6392bf6f
check-sensor = Ein Fenster zum Prüfen von Hand hat eine Länge von 1 bis { $most }.
# en:595766fc
too-many-squares = { $length } liegt über der Grenze von 2^20 Feldern.
# en:12120ce1
sensor-too-short = Ein Sensor der Länge { $n } kann { $length } Orte nicht unterscheiden. Er braucht mindestens { $least }.
# en:b83f1a49
sensor-too-long = { $n } würde die Grenze von 2^20 Feldern überschreiten. Erlaubt ist bis zu { $most }.
# en:61422a05
orientable-colours = Eine orientierbare Strecke hat 2 Farben. Lass k weg.
# en:6d05acfb
orientable-length = Mit n = { $n } hat eine orientierbare Strecke { $length } Felder. Gib n an und lass length weg.
