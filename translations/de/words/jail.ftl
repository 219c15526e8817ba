# en:2b57e3ad
title = Eine Zellenreihe ohne Ende
# en:21a5901d
remove = Entfernen
# en:8b67f168
target = Ziel
# en:33fcab8d
coins = Münzen
# en:1868ce4f
cells-field = Zellen oder „keine“
# en:4ecfec64
target-field = Zielzelle
# en:2cf53f25
look-field = Zelle ansehen
# en:8a58cbe5
pan-left = Nach links
# en:332eb1be
pan-right = Nach rechts
# en:1b1a4f93
holding-star = Wähle eine Zelle für den Stern.
# en:4023d945
new-scene = Alles ist neu aufgebaut.
# en:ff4b297d
people-start = Die Zellennummern aller Personen ergeben zusammen { $named }. Du musst so in eine Zelle gehen, dass sie { $target } ergeben.
# en:ded89397
coins-start = Das XOR der Nummern aller Köpfe ist { $named }. Du musst eine Münze so umdrehen, dass es { $target } wird.
# en:4b251959
people-add = { $plural ->
    [one] { $count } Person in Zelle { $cell } bringt { $product }.
   *[other] { $count } Personen in Zelle { $cell } bringen { $product }.
} Die Summe ist bisher { $sum }.
# en:fb2db369
coin-adds = Münze { $cell } zeigt Kopf. Jede 1 in ihrer Nummer kippt dieses Bit der Summe. Sie wird zu { $sum }.
# en:887ad196
people-gap = Der Abstand von der Summe { $named } zum Ziel { $target } ist { $answer }. Genau das brächte eine Person mehr in Zelle { $answer }.
# en:05c29d4a
coins-gap = Markiere die Bits, in denen sich { $named } und { $target } unterscheiden. Sie ergeben { $answer }, und das ist die Münze.
# en:5aab4b1d
coins-no-gap = Die Summe ist schon { $target }, also darf sich kein Bit ändern. Münze 0 ändert keines.
# en:edac0c08
you-enter = Du gehst in Zelle { $answer } und siehst aus wie alle anderen.
# en:d71a2a38
you-flip = Du drehst Münze { $answer } um und gehst.
# en:c7c34fa9
friend-starts = Dein Freund rechnet genauso.
# en:f38c149a
found = Die Summe ist { $target }, und dein Freund geht direkt zur richtigen Zelle.
# en:53179d2b
people-puzzle = Dein Freund addiert die Zellennummern aller Personen, auch deine. In welche Zelle gehst du, damit { $target } herauskommt?
# en:67dad8ad
coins-puzzle = Dein Freund bildet das XOR der Nummern aller Köpfe. Welche Münze drehst du um, damit { $target } herauskommt?
# en:4e67cc89
question = Antippen oder Nummer eingeben
# en:637ab322
right = Ja: { $guess } ist richtig.
# en:1235b660
wrong = Mit { $guess } käme dein Freund auf { $named }.
# en:2038a5cc
hint-others = Dein Freund zählt auch die anderen mit.
# en:d0671df8
hint-bits = Sieh nach, in welchen Bits das vom Ziel abweicht.
# en:88289b96
hint-sum = Du hast die jetzige Summe gewählt. Du brauchst den Abstand von dort zum Ziel.
# en:ce735a15
hint-backwards = Vielleicht hast du den Abstand verkehrt herum. Rechne Ziel minus Summe, nicht umgekehrt.
# en:f572ee01
hint-once = Vielleicht hast du jede Zelle nur einmal gezählt. Multipliziere ihre Nummer mit der Anzahl der Personen darin.
# en:c6ea0916
hint-sign = Vielleicht fehlt ein Minus. Personen links von Zelle 0 machen die Summe kleiner.
# en:d66fdd2e
hint-added = Vielleicht fehlt ein Vorzeichen. Die Summe ist { $named }, und du musst sie vom Ziel abziehen.
# en:01f58577
hint-right = Geh weiter nach rechts.
# en:37c215a0
hint-left = Geh weiter nach links.
# en:3bd6c024
keys = Die Zellenreihe. Links und rechts gehen daran entlang, hoch fügt hinzu, runter entfernt, und M setzt das Ziel.
# en:7790a87f
middle-cell = Zelle { $cell }
# en:50b8d09c
sign-you = du
# en:bad71c66
sign-flip = Zug
# en:cba09f8d
sign-friend = Freund
# en:509e45cd
cell-holds = { $plural ->
    [0] Zelle { $cell }: niemand.
    [one] Zelle { $cell }: { $count } Person.
   *[other] Zelle { $cell }: { $count } Personen.
}
# en:c3ef16e5
target-holds = { $plural ->
    [0] Zelle { $cell }: niemand, das Ziel.
    [one] Zelle { $cell }: { $count } Person, das Ziel.
   *[other] Zelle { $cell }: { $count } Personen, das Ziel.
}
# en:777fd20e
cell-shows = { $is-heads ->
    [yes] Zelle { $cell }: Kopf.
   *[no] Zelle { $cell }: Zahl.
}
# en:b081b362
target-shows = { $is-heads ->
    [yes] Zelle { $cell }: Kopf, das Ziel.
   *[no] Zelle { $cell }: Zahl, das Ziel.
}
# en:4c55ab2a
more-cells = { $cells ->
    [one] 1 weitere Zelle ist nicht leer.
   *[other] { $cells } weitere Zellen sind nicht leer.
}
# en:c7c5a3f0
each-cell = Leute × Zelle
# en:daadf13c
line-you = du: Zelle { $cell }
# en:a2a7ec8c
lamps = Das XOR ist bisher { $sum }, das Ziel ist { $target }.
# en:68cc1844
line-earlier = erste { $terms }: { $number }
# en:3db36b37
line-sum = Summe { $number }
# en:4bcfa397
line-target = Ziel { $number }
# en:bddcd179
line-flip = Zug { $number }
