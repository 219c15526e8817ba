# en:63e75575
no-symbols = Es muss mindestens 1 Symbol oder 1 Farbe geben.
# en:ccdc2bb0
too-many-symbols = { $k } liegt über der Grenze von { $most } Symbolen.
# en:c97f397c
too-many-letters = Zu viele Buchstaben: Die Grenze liegt bei { $most }.
# en:8525c025
letters-read = { $count ->
    [one] 1 Buchstabe: { $letters }
   *[other] { $count } Buchstaben: { $letters }
}
# en:3991a289
no-number = Gib zuerst eine Zahl ein.
# en:58b17817
out-of-range = { $text } liegt außerhalb des Bereichs. Gib eine Zahl von 0 bis { $last } an.
# en:3db6d9b2
too-many-to-write = { $k }^{ $n } liegt über der Grenze von 2^20 { $unit ->
    [codes] Codes.
    [squares] Feldern.
   *[tiles] Fliesen.
}
# en:e831719a
position-holds = Position { $at }: { $letter }
# en:0fff3458
the-window = Das Fenster: { $word }
# en:28b19af7
now = jetzt
# en:5cb68de8
next = danach
# en:b9962aec
tested = Test
# en:c65567b4
earliest = früheste
# en:472c0828
taken = belegt
# en:99b3eedb
free = frei
# en:4f46575e
xor = XOR
# en:057ab4b1
recipe-one-symbol = Es steht nur ein Symbol zur Wahl.
# en:6b30df72
recipe-granddaddy = Setz das erste Symbol ans Ende, verkleinert, falls es { $top } ist. Jede { $top }, die dann vorn steht, folgt ihm.
# en:b2b525a4
recipe-pcr1 = Streich das erste Bit und häng eine { $zero } an. Schieb dann jede { $one } von vorn dahinter.
# en:9ad8ad04
recipe-pcr2 = Mach das erste Bit zur { $one } und hol jede { $zero } vom Ende nach vorn.
# en:1bfb4b1e
recipe-pcr3 = Streich das erste Bit und häng eine { $one } an.
# en:4d09a805
recipe-pcr4 = Mach das erste Bit zur { $zero }.
# en:a3978c44
recipe-ccr1 = Streich das erste Bit. Häng eine { $one } an und schieb jede { $one } von vorn als { $zero } dahinter. Schreib dann alles noch einmal, gekippt.
# en:66060d06
recipe-ccr2 = Streich das erste Bit. Hol jede { $zero } vom Ende nach vorn, setz eine { $one } dahinter und kippe den Rest. Schreib dann alles noch einmal, gekippt.
# en:1dc550fd
recipe-ccr3 = Streich das erste Bit und häng eine { $zero } an. Schreib dann alles noch einmal, gekippt. Ein Wort nur aus { $zero } besteht den Test nie.
# en:d96da8d2
recipe-prefer-largest = Nimm das größte Symbol, das ein noch freies Wort ergibt.
# en:06595d9c
recipe-prefer-smallest = Nimm { $zero }, wenn das ein noch freies Wort ergibt.
# en:57eaeafa
recipe-prefer-same = Wiederhole das letzte Bit, wenn das ein noch freies Wort ergibt.
# en:5579f098
recipe-prefer-opposite = Kippe das letzte Bit, wenn das ein noch freies Wort ergibt. Eine Serie aus { $one } wird erst beendet.
# en:193f23be
recipe-marked-taps = Bilde das XOR der markierten Bits, wie ein Schieberegister.
# en:2242e81f
recipe-taps = Bilde das XOR der Bits bei { $places }, von rechts ab 1 gezählt. Sind alle bleibenden Bits { $zero }, kippe das Ergebnis.
# en:538cb397
is-necklace = Keine Rotation kommt früher, also ist es eine Halskette. { $same ->
    [yes] Die { $leaving }, die geht, kommt wieder herein.
   *[no] Die { $leaving } geht, und { $coming } kommt herein.
}
# en:31d85227
is-no-necklace = Eine Rotation kommt früher, also ist es keine Halskette. { $same ->
    [yes] Die { $leaving }, die geht, kommt wieder herein.
   *[no] Die { $leaving } geht, und { $coming } kommt herein.
}
# en:69eead2b
is-all-zeros = Überall steht { $zero }, also geht { $leaving }, und { $coming } kommt herein.
# en:89dc04a5
is-flipped = Alle bleibenden Bits sind { $zero }, also wird das Ergebnis gekippt: { $coming } kommt herein.
# en:4ce98e90
comes-in = Also kommt { $coming } herein.
