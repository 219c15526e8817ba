# en:65e6b380
title = Würfel auf einem Brett
# en:7f1be583
your-dice = 36 Augenzahlen, Zeile für Zeile
# en:74b0e284
new-dice = Auf dem Brett liegen neue Würfel.
# en:e2a74e43
no-zero = Ein Würfel hat keine 0. Schreib die Augenzahlen, wie sie daliegen, von 1 bis 6.
# en:072f25e6
row-and-column = Zeile { $row }, Spalte { $column }
# en:6da2c277
square-at = Feld { $coordinates }
# en:07b1754b
clock-name = { $axis ->
    [square] Uhr
    [row] Zeilenuhr
    [column] Spaltenuhr
   *[numbered] Uhr { $number }
}
# en:77a5b95c
board = Das Brett
# en:163b926b
die-label = { $is-magic ->
    [yes] { $place }: { $face }, Zauberfeld
   *[no] { $place }: { $face }
}
# en:77c75508
coin-label = { $place }: { $is-heads ->
    [yes] Kopf
   *[no] Zahl
}{ $is-magic ->
    [yes] , Zauberfeld
   *[no] { "" }
}
# en:9a103aab
heading = { $is-coins ->
    [yes] Köpfe
   *[no] Augen
} × { $axis ->
    [square] Feld
    [row] Zeile
    [column] Spalte
   *[numbered] Nr.
}
# en:ebbd36fe
clock-total = Summe { $sum }
# en:40e8028e
clock-remainder = { $sum } : { $order } hat Rest { $hand }
# en:f0a9d309
clock-way = von { $from } vor bis { $goal }
# en:9750ea57
clock-gap = Abstand { $length }
# en:f0f94331
clock-label = { $name }: Der Zeiger steht auf { $hand } von { $order ->
    [one] 1 Platz
   *[other] { $order } Plätzen
}, der Stern auf { $goal }.
# en:d09273d9
key-magic = Stern { $coordinates }
# en:c8aebf17
key-named = genannt { $coordinates }
# en:a0b78fac
key-turn = { $is-coins ->
    [yes] Zug { $coordinates }
   *[no] Zug { $coordinates }
}
# en:eb157210
holding-star = Wähle ein Feld für den Stern.
# en:7c586705
held-back = { $is-coins ->
    [yes] Das Zauberfeld ist { $magic }. Welche Münze muss man umdrehen, um es zu nennen?
   *[no] Das Zauberfeld ist { $magic }. Welchen Würfel muss man um eins höher drehen, um es zu nennen?
}
# en:d3826642
start = { $is-coins ->
    [yes] Die Münzen nennen { $named }. Sie muss eine Münze so umdrehen, dass sie den Stern nennen.
   *[no] Die Würfel nennen { $named }. Sie muss einen Würfel um eins höher drehen, sodass sie den Stern nennen.
}
# en:68096405
start-on-star = { $is-coins ->
    [yes] Die Münzen nennen das Zauberfeld, { $magic }. Trotzdem muss sie eine umdrehen.
   *[no] Die Würfel nennen das Zauberfeld, { $magic }. Trotzdem muss sie einen drehen.
}
# en:5f9ae4c1
start-alone = Es gibt nur ein Feld, also nennt das Brett immer den Stern. Trotzdem muss sie ihren Zug machen.
# en:c982dfd7
sender-begins = Sie stellt jeden Zeiger auf 0.
# en:075780ca
receiver-begins = Er kommt herein und rechnet genauso.
# en:beebe51f
slice = { $axis ->
    [square] Feld { $position } hat
    [row] Zeile { $position } hat
    [column] Spalte { $position } hat
   *[numbered] Die Felder mit { $position } als Koordinate { $number } haben
} { $is-coins ->
    [yes] { $pips ->
        [one] 1 Kopf
       *[other] { $pips } Köpfe
    }
   *[no] { $pips ->
        [one] 1 Auge
       *[other] { $pips } Augen
    }
}, und { $pips } × { $position } = { $product }.
# en:52d10c65
so-far = Die Summe ist bisher { $sum }, und { $sum } : { $order } hat den Rest { $hand }.
# en:285d48e6
no-gap = Kein Zeiger muss sich bewegen. Also wählt sie { $turn }, denn das zählt nichts.
# en:ac67c375
gaps = { $hands ->
    [one] Zähl im Uhrzeigersinn vom Zeiger zum Stern. Der Abstand ist { $gaps }
   *[other] Zähl im Uhrzeigersinn von jedem Zeiger zu seinem Stern. Die Abstände sind { $gaps }
}, also wählt sie { $is-coins ->
    [yes] die Münze
   *[no] den Würfel
} in { $turn }.
# en:66f16d12
die-turned = Sie dreht diesen Würfel von { $before } auf { $after } und geht.
# en:490a9424
coin-turned = { $is-heads ->
    [yes] Sie dreht diese Münze von Zahl auf Kopf und geht.
   *[no] Sie dreht diese Münze von Kopf auf Zahl und geht.
}
# en:806592d4
star-named = { $size ->
    [one] Das Brett nennt weiter den Stern.
   *[other] { $is-coins ->
        [yes] Jetzt nennen die Münzen den Stern.
       *[no] Jetzt nennen die Würfel den Stern.
    }
}
# en:b885525e
verdict = Seine Rechnung ergibt { $magic }. Das ist das Zauberfeld, und sie kommen frei.
# en:2ba5e49c
ask-row-and-column = Antippen oder Zeile, Spalte eingeben
# en:fe22e9f7
ask-square = Antippen oder Feld eingeben
# en:9c3546ea
right = Ja: { $turn } ist richtig.
# en:24d0c230
would-name = { $is-coins ->
    [yes] Die Münze
   *[no] Der Würfel
} in { $place } würde zu { $named } führen.
# en:5824ee9e
hint-star = Du hast das Feld des Sterns gewählt. Finde erst das Feld, das jetzt genannt wird, und dann den Abstand von dort zum Stern.
# en:bec8013a
hint-backwards = Vielleicht hast du den Abstand verkehrt herum. Starte beim jetzt genannten Feld und zähl weiter bis zum Stern.
# en:1421cf59
hint-swapped = Vielleicht hast du Zeilen und Spalten vertauscht. Zeilen laufen waagerecht, und ihr Abstand ist die gesuchte Zeile.
# en:fbe4c3de
hint-named = Du hast das Feld gewählt, das jetzt genannt wird. Zähl von dort weiter bis zum Stern. Der Abstand sagt dir, welches du brauchst.
# en:5b6e04c0
hint-multiply = Vielleicht hast du die { $is-coins ->
    [yes] Köpfe addiert, ohne zu multiplizieren. Jeder
   *[no] Augen addiert, ohne zu multiplizieren. Jedes
} zählt so viel wie die Nummer seines Platzes.
# en:ceebd401
hint-sum = { $axis ->
    [square] Prüfe deine Summe.
    [row] Prüfe die Zeilen.
    [column] Deine Zeile stimmt, also prüfe die Spalten.
   *[numbered] Prüfe Uhr { $number }.
} Die Summe ist { $sum }, und { $sum } : { $order } hat den Rest { $hand }. Zähl von dort weiter bis zum Stern.
