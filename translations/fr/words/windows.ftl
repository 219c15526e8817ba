# en:63e75575
no-symbols = Il faut au moins 1 symbole ou 1 couleur.
# en:ccdc2bb0
too-many-symbols = { $k } dépasse la limite de { $most } symboles.
# en:c97f397c
too-many-letters = Le nombre de lettres dépasse la limite de { $most }.
# en:8525c025
letters-read = { $count ->
    [one] { $count } lettre ({ $letters })
   *[other] { $count } lettres ({ $letters })
}
# en:3991a289
no-number = Écris d’abord un nombre.
# en:58b17817
out-of-range = { $text } est hors limites. Donne un nombre de 0 à { $last }.
# en:3db6d9b2
too-many-to-write = { $k }^{ $n } dépasse la limite de 2^20 { $unit ->
    [codes] codes.
    [squares] cases.
   *[tiles] carreaux.
}
# en:e831719a
position-holds = Position { $at } : { $letter }
# en:0fff3458
the-window = La fenêtre : { $word }
# en:28b19af7
now = actuel
# en:5cb68de8
next = suivant
# en:b9962aec
tested = testé
# en:c65567b4
earliest = premier
# en:472c0828
taken = pris
# en:99b3eedb
free = libre
# en:4f46575e
xor = XOR
# en:057ab4b1
recipe-one-symbol = Il n’y a qu’un symbole possible.
# en:6b30df72
recipe-granddaddy = Envoie le premier symbole à la fin, en le baissant si c’est { $top }. Les { $top } qui sont alors en tête le suivent.
# en:b2b525a4
recipe-pcr1 = Enlève le premier bit, et mets un { $zero } à la fin. Puis envoie derrière lui les { $one } qui sont en tête.
# en:9ad8ad04
recipe-pcr2 = Mets le premier bit à { $one }, et ramène en tête les { $zero } de la fin.
# en:1bfb4b1e
recipe-pcr3 = Enlève le premier bit, et mets un { $one } à la fin.
# en:4d09a805
recipe-pcr4 = Mets le premier bit à { $zero }.
# en:a3978c44
recipe-ccr1 = Enlève le premier bit. Mets un { $one } à la fin, et envoie derrière lui les { $one } de tête, changés en { $zero }. Puis récris le tout à la suite, bits inversés.
# en:66060d06
recipe-ccr2 = Enlève le premier bit. Ramène en tête les { $zero } de la fin, mets un { $one } après eux, et inverse les autres bits. Puis récris le tout à la suite, bits inversés.
# en:1dc550fd
recipe-ccr3 = Enlève le premier bit, et mets un { $zero } à la fin. Puis récris le tout à la suite, bits inversés. Un mot fait de { $zero } seulement ne passe jamais.
# en:d96da8d2
recipe-prefer-largest = Prends le plus grand symbole qui forme un mot encore libre.
# en:06595d9c
recipe-prefer-smallest = Prends { $zero }, si cela forme un mot encore libre.
# en:57eaeafa
recipe-prefer-same = Répète le dernier bit, si cela forme un mot encore libre.
# en:5579f098
recipe-prefer-opposite = Inverse le dernier bit, si cela forme un mot encore libre. On termine d’abord une série de { $one }.
# en:193f23be
recipe-marked-taps = Fais le XOR des bits marqués, comme un registre à décalage.
# en:2242e81f
recipe-taps = Fais le XOR des bits { $places }, en comptant depuis 1 à droite. Si tous les bits qui restent valent { $zero }, inverse le résultat.
# en:538cb397
is-necklace = Aucune de ses rotations ne vient avant : c’est un collier. { $same ->
    [yes] Le { $leaving } qui sort rentre aussitôt.
   *[no] Le { $leaving } sort, et { $coming } entre.
}
# en:31d85227
is-no-necklace = Une de ses rotations vient avant : ce n’est pas un collier. { $same ->
    [yes] Le { $leaving } qui sort rentre aussitôt.
   *[no] Le { $leaving } sort, et { $coming } entre.
}
# en:69eead2b
is-all-zeros = Il n’y a que des { $zero }, donc { $leaving } sort, et { $coming } entre.
# en:89dc04a5
is-flipped = Tous les bits qui restent valent { $zero }, donc on inverse le résultat : { $coming } entre.
# en:4ce98e90
comes-in = Donc { $coming } entre.
