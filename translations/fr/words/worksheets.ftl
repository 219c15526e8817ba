# en:694f79f2
bad-seed = Graine : { $error }
# en:70458ae4
bad-size = Taille : donnez un plateau de 1x2 à 8x8.
# en:32392da0
bad-topic = Ce sujet n’existe pas.
# en:a53a9cd4
bad-level = Niveau : donnez support, core ou stretch.
# en:3de8c27b
too-large-to-print = Un plateau de { $size } ne tient pas sur une page. Aucun côté ne peut dépasser { $most }.
# en:e9b0de82
sheet-name = Graine { $seed }, fiche { $number }
# en:0fe07306
pupil-name = Nom
# en:1908e453
worked-example = Exemple résolu
# en:2118140b
problem = Exercice { $number }
# en:d9862792
check-problem = Vérifier l’exercice { $number } à l’écran
# en:ba6c61c3
qr-code = QR code
# en:40addfbe
scan-a-code = Scanne un code pour vérifier ta réponse, ou pour avoir un indice.
# en:9152f82a
level-number = Niveau { $number }
# en:ca1f3796
explain = Explique.
# en:31e6aedd
key-title = { $level ->
    [support] Corrigé : { $title } (soutien, graine { $seed }, fiche { $number })
    [stretch] Corrigé : { $title } (défi, graine { $seed }, fiche { $number })
   *[core] Corrigé : { $title } (standard, graine { $seed }, fiche { $number })
}
# en:aa76697c
starred = , avec l’étoile
# en:12e95c1b
decode-title = Trouve la case désignée sur { $size }
# en:749bc510
decode-rules = Pour chaque motif, compte les faces (F) sur sa moitié grisée, X, sur tout le plateau. Si le compte est impair, garde X. S’il est pair, garde l’autre moitié, o. La case qui reste est la réponse.
# en:da2923d7
decode-question = Quelle case est désignée ?
# en:480fc694
encode-title = Trouve la pièce à retourner sur { $size }
# en:b4016d3f
encode-rules = Fais comme si la pièce de l’étoile était retournée. Pour chaque motif, compte les faces (F) sur sa moitié grisée, X, sur tout le plateau. Si le compte est impair, garde X. S’il est pair, garde l’autre moitié, o. La case qui reste porte la pièce à retourner.
# en:1113353a
encode-question = L’étoile est en { $magic }. Quelle pièce retournes-tu ?
# en:cd0c04f7
heads-letter = F
# en:d10c0b43
tails-letter = P
# en:46b05a8f
pretend = { $is-heads ->
    [yes] Compte { $magic } comme face.
   *[no] Compte { $magic } comme pile.
}
# en:64b6950e
x-is = { $lines ->
    [columns] { $count ->
        [one] X : colonne { $names }.
       *[other] X : colonnes { $names }.
    }
    [rows] { $count ->
        [one] X : ligne { $names }.
       *[other] X : lignes { $names }.
    }
   *[squares] X : { $names }.
}
# en:66e7b633
count-caption = { $is-odd ->
    [yes] { $heads }, impair : X
   *[no] { $heads }, pair : o
}
# en:fc3d4703
count-legend = Les points noirs sont les faces sur X. Le cadre épais montre ce qui reste.
# en:2ef80be4
marks-legend = Les lettres entre parenthèses sont le X ou le o d’une case dans chaque motif.
# en:3c5b6336
decode-guidance = Prends un motif à la fois. Compte ses points noirs. Garde X si c’est impair, o si c’est pair. Puis barre l’autre moitié du grand plateau. Le dernier exercice n’a pas de points : compte sur le plateau.
# en:bc513d50
encode-guidance = Prends un motif à la fois. Ses points montrent déjà la pièce de l’étoile retournée. Compte les noirs. Garde X si c’est impair, o si c’est pair. Puis barre l’autre moitié du grand plateau. Le dernier exercice n’a pas de points : compte sur le plateau, sans oublier de faire comme si.
# en:e1e7b894
heads-on-x = Compte
# en:555cbe68
half-to-keep = Garde
# en:fbbc30a8
heads-on-x-label = Motif { $number } : faces sur X
# en:f534112c
half-to-keep-label = Motif { $number } : garder X ou o ?
# en:00d0c6ef
board-tip = À partir de l’exercice 3, la recette ne suffit plus. Quels comptes changent quand on retourne une pièce ?
# en:af4811cf
meddled-question = Ce plateau désignait { $before }, puis on a retourné une pièce. Laquelle ?
# en:fb66bc8d
covered-question = { $count ->
    [one] Ce plateau désigne { $named }. La pièce cachée est-elle sur pile ou sur face ?
   *[other] Ce plateau désigne { $named }. Chaque pièce cachée est-elle sur pile ou sur face ?
}
# en:fa0e4a91
flipped-unseen-question = Tu ne vois pas les pièces, mais elles désignent { $named }. On retourne { $first } et { $second }. Quelle case désignent-elles alors ?
# en:49d31cf9
all-turned-question = On va retourner toutes les pièces de ce plateau. Quelle case désignera-t-il ?
# en:4807d427
two-flips-question = L’étoile est en { $magic }. Cette fois, tu dois retourner deux pièces, et le geôlier impose { $forced }. Quelle est l’autre ?
# en:528ffa26
unseen-question = Tu ne vois pas les pièces, mais elles désignent { $named }. L’étoile est en { $magic }. Quelle pièce retournes-tu ?
# en:3399e724
jailer-question = Tu es le geôlier, et tu veux obliger la prisonnière à retourner { $flip }. Où mets-tu l’étoile ?
# en:6e13a0dc
wrong-flip-question = L’étoile était en { $magic }. Ton ami a retourné { $flipped } par erreur, et le plateau a désigné { $named }. Quelle était la bonne pièce ?
# en:f4fc460f
side-of = { $is-heads ->
    [yes] { $square } face
   *[no] { $square } pile
}
# en:2cfd813c
marked-square = { $square } ({ $marks })
# en:1e26942a
counting = Faces sur X : { $counts }. Cela désigne { $named }.
# en:c8622cc4
flipping = Retourner { $coin } change les comptes où elle a un X, donc { $named } devient { $after }.
# en:e6357072
comparing = { $named } et { $wanted } diffèrent juste là où { $coin } a un X.
# en:90a0b085
covered-as-tails = On compte d’abord chaque pièce cachée comme pile.
# en:07f12a6c
covered-working = Pour désigner { $named }, les comptes doivent changer là où { $change } a un X. Un seul choix de faces parmi { $covered } y parvient.
# en:e40d015d
all-turned-working = { $is-odd ->
    [yes] Le nombre de pièces sur X est { $half }, qui est impair. Les retourner toutes change donc impair en pair, ou pair en impair.
   *[no] Le nombre de pièces sur les X de chaque motif est { $half }, qui est pair. Les retourner toutes ne change donc la parité d’aucun compte.
}
# en:71d51114
wrong-flip-working = On annule d’abord l’erreur.
# en:4ce71114
decode-why = On peut retourner une pièce sans changer la case désignée. Laquelle, et pourquoi est-ce la seule ?
# en:35aabbe1
decode-because = La pièce en haut à gauche n’est sur aucun X, donc dans aucun compte. Toute autre pièce est sur au moins un X. La retourner change la parité de ce compte : on garde alors l’autre moitié, où l’ancienne case ne se trouve pas.
# en:b633ff26
encode-why = Quelles que soient les pièces et la place de l’étoile, un coup marche, et un seul. Pourquoi ?
# en:ec151ab3
encode-because = Certains comptes sont faux pour l’étoile, et les autres sont justes. Retourner une pièce ne change que les comptes où sa case est un X. Chaque combinaison de X et de o appartient à une case et une seule, donc une seule case a ses X exactement sur les comptes faux.
# en:a400e32e
boards-title = Plateaux de { $size }
# en:ec25db36
boards-instructions = Découpez le long des tirets. Chaque case reçoit une pièce en papier, ou une vraie de 2 cm au plus. Imprimez les plateaux, les pièces et les caches à la même échelle pour qu’ils aillent ensemble.
# en:097f3b10
board-caption = Plateau { $size }
# en:296d203c
board-advice = Place-toi côté lettres.
# en:39b486e9
coins-title = Pièces et étoiles
# en:22987a80
coins-instructions = Découpez chaque longue bande. Pliez-la sur les pointillés, côté imprimé dehors, et collez-la. Découpez-la ensuite en carrés : chacun est une pièce, avec un côté face et un côté pile. Le geôlier montre la case magique avec une étoile.
# en:b3673ee4
coins-strip = Une bande de huit pièces et une étoile
# en:2aeb1784
overlays-title = Caches pour { $size }
# en:c9fc0dbe
overlays-instructions = Découpez le long des tirets, puis évidez les fenêtres grisées. Posez un cache sur le plateau, bord à bord : les pièces visibles sont celles qui sont sur X. Ou imprimez sur transparent, sans évider les fenêtres.
# en:47572b39
overlay-caption = Motif { $number } sur { $count }
# en:1aa141fe
overlay-advice = { $is-inverted ->
    [yes] Pair : garde X. Impair : o.
   *[no] Impair : garde X. Pair : o.
}
# en:7754f72e
pocket-title = Une pièce désigne une case
# en:842c9415
pocket-parity = { $is-inverted ->
    [yes] pair
   *[no] impair
}
# en:851b806e
pocket-read-heading = Pour lire :
# en:7b091342
pocket-read = { $has-inverted ->
    [yes] compte les faces sur chaque moitié grisée. Si le compte va avec le mot écrit dessous, garde cette moitié. Sinon, garde l’autre. Il reste une case.
   *[no] compte les faces sur chaque moitié grisée. Si c’est impair, garde cette moitié. Si c’est pair, garde l’autre. Il reste une case.
}
# en:be806218
pocket-send-heading = Pour envoyer :
# en:2e51bf54
pocket-send = fais de même, en imaginant la pièce magique retournée. Retourne la pièce qui reste.
# en:77cbfe5c
pocket-advice = Comptez sur tout le plateau, assis côte à côte.
# en:ab030503
own-title = Ma règle pour { $size }
# en:36784eb9
invented-by = Inventée par
# en:ffbbc559
own-instructions = Il y a une carte par prisonnier. Découpe le long des tirets, et évide les fenêtres grisées des caches. Pose un cache sur le plateau : les pièces visibles sont celles qu’il faut compter.
# en:cac21363
dice-title = Trouve le dé à tourner
# en:36129a05
dice-rules = Multiplie les points de chaque ligne par son numéro, additionne, et prends le reste de la division par 6. C’est la ligne que les dés désignent. De là, avance jusqu’à la ligne de l’étoile sur une horloge de 6 : cet écart donne la ligne du dé à augmenter de un. Fais de même pour les colonnes.
# en:7635bcf9
dice-question = L’étoile est ligne { $row }, colonne { $column }. Quel dé tournes-tu ?
# en:072f25e6
dice-answer = ligne { $row }, colonne { $column }
# en:4f43646b
dice-working = { $axis ->
    [rows] Par lignes : { $terms } = { $sum }, reste { $named }. De là à { $star }, il y a { $turn } : ligne { $turn }.
   *[columns] Par colonnes : { $terms } = { $sum }, reste { $named }. De là à { $star }, il y a { $turn } : colonne { $turn }.
}
# en:e6c4de4e
dice-guidance = Additionne les points de chaque ligne, et écris les totaux dans les blancs. La ligne 0 est omise, car 0 fois un nombre fait 0. Passe ensuite aux colonnes.
# en:d8bb2c63
dice-by = { $axis ->
    [rows] Par lignes
   *[columns] Par colonnes
}
# en:591c6338
dice-remainder = Reste
# en:60f5fd6c
dice-count-on = Écart de là jusqu’à l’étoile
# en:0178ff41
dice-pips-label = { $axis ->
    [rows] Points de la ligne { $line }
   *[columns] Points de la colonne { $line }
}
# en:85ca0ad3
dice-total-label = { $axis ->
    [rows] Total par lignes
   *[columns] Total par colonnes
}
# en:1741408d
dice-remainder-label = { $axis ->
    [rows] Reste par lignes
   *[columns] Reste par colonnes
}
# en:2b790813
dice-count-on-label = { $axis ->
    [rows] Écart jusqu’à la ligne de l’étoile
   *[columns] Écart jusqu’à la colonne de l’étoile
}
# en:b905ca44
dice-tip = À partir de l’exercice 3, la recette ne suffit plus. Qu’ajoute un point à chaque total ?
# en:e0b2f286
dice-down-question = L’étoile est ligne { $row }, colonne { $column }. Cette fois, tu dois diminuer un dé de un. Lequel ?
# en:e31faac7
dice-down-working = { $axis ->
    [rows] Par lignes : { $terms } = { $sum }, reste { $named }. En reculant jusqu’à { $star }, il y a { $turn } : ligne { $turn }.
   *[columns] Par colonnes : { $terms } = { $sum }, reste { $named }. En reculant jusqu’à { $star }, il y a { $turn } : colonne { $turn }.
}
# en:302b49c4
dice-covered-question = Ces dés désignent une case de la ligne { $named }. Que montre le dé caché ?
# en:37aedff0
dice-covered-sum = Par lignes, sans le dé caché : { $terms } = { $sum }.
# en:976927d2
dice-covered-working = Chacun de ses points ajoute 5. Des six faces, seule la face { $face } donne le reste { $named } : { $sum } + 5×{ $face } = { $total }.
# en:95466215
dice-why = Un dé qui montre 6 « monte » à 1, et perd cinq points. Pourquoi le tour marche-t-il quand même ?
# en:a53c972e
dice-because = Perdre cinq points, c’est en gagner un et en perdre six. En perdre six change chaque total d’un multiple de 6, ce qui ne change pas son reste.
# en:51c8d42a
register-title = Fais tourner un registre à décalage
# en:c7bd0aa4
register-rules = Les prises sont la première et la troisième cellule en partant de la gauche ; elles sont marquées. À chaque pas, compte les 1 qu’elles contiennent. Décale tous les bits d’une cellule à gauche : le premier tombe. À droite entre un 1 si ton compte était impair, un 0 s’il était pair.
# en:bbc60f25
register-question = Que contient-il après { $steps } pas ?
# en:04272fbc
pitfall-title = Promène-toi dans Pitfall!
# en:fdd98443
pitfall-rules = Chaque salle de la jungle est un octet. Les prises sont ses premier, troisième, quatrième et cinquième bits en partant de la gauche ; elles sont marquées. Pour aller d’une salle vers la droite, compte les 1 qu’elles contiennent. Décale tous les bits d’un cran à gauche, et mets à la fin 1 si ton compte était impair, 0 s’il était pair.
# en:212e8a3c
pitfall-question = { $rooms ->
    [one] Quel octet se trouve { $rooms } salle plus à droite ?
   *[other] Quel octet se trouve { $rooms } salles plus à droite ?
}
# en:65fa87e2
shift-caption = { $ones ->
    [one] { $ones } prise est à 1, donc { $bit } entre :
   *[other] { $ones } prises sont à 1, donc { $bit } entre :
}
# en:66fc0f12
shift-working = { $ones ->
    [one] { $ones } prise est à 1, donc { $bit } entre : { $bits }.
   *[other] { $ones } prises sont à 1, donc { $bit } entre : { $bits }.
}
# en:2492e79f
shift-guidance = Prends une ligne par pas. Dans le blanc, écris combien de 1 il y a dans les prises de la ligne du dessus. Puis recopie cette ligne dans les cases, décalée d’un cran à gauche, et remplis la dernière case.
# en:6c328a24
ones-label = Pas { $step } : nombre de 1 dans les prises
# en:b3652598
bits-label = Pas { $step } : les nouveaux bits
# en:e9a50280
shift-tip = Certains exercices vont à reculons. Le premier bit est tombé, mais le dernier en garde une trace.
# en:a6b1528f
register-distance = Combien de pas faut-il pour arriver à { $bits } ?
# en:ee152ccb
register-back = Que contenait-il { $steps } pas plus tôt ?
# en:f4ec929d
pitfall-distance = À combien de salles vers la droite se trouve { $bits } ?
# en:be9ba03c
pitfall-back = { $rooms ->
    [one] Quel octet se trouve { $rooms } salle plus à gauche ?
   *[other] Quel octet se trouve { $rooms } salles plus à gauche ?
}
# en:ffd4620e
back-working = { $ones ->
    [one] { $bit } est entré, et { $ones } autre prise était à 1, donc { $lost } est tombé : { $bits }.
   *[other] { $bit } est entré, et { $ones } autres prises étaient à 1, donc { $lost } est tombé : { $bits }.
}
# en:cdb2b22d
register-why = Un registre qui contient un 1 n’arrive jamais à 00000. Pourquoi ?
# en:b300b37f
register-because = L’état d’avant 00000 devrait finir par quatre 0 : c’est donc 00000 ou 10000. Mais 10000 a un seul 1 dans ses prises, et donne 00001. Seul 00000 mène donc à 00000.
# en:688a8275
pitfall-why = Si tu marches toujours vers la droite, tu reviens forcément à la salle de départ. Pourquoi ?
# en:553c606a
pitfall-because = Il n’y a que 256 octets, donc une salle finit par revenir. Chaque salle a exactement une salle à sa gauche, donc la première qui revient ne peut pas être atteinte de deux façons. C’est forcément celle du départ.
# en:426a777d
cards-title = Devine cinq cartes
# en:0dbd195f
cards-rules = Écris 1 pour rouge et 0 pour noir. Cinq bits forment une carte : deux pour l’enseigne (00 trèfle, 01 pique, 10 carreau, 11 cœur), et trois pour un nombre binaire, auquel tu ajoutes 1. Pour la carte suivante, enlève le premier bit. Teste les quatre autres suivis d’un 1 : c’est un collier si aucune de ses rotations n’est plus petite. Dans ce cas, le nouveau dernier bit est l’inverse du bit enlevé ; sinon, c’est le même.
# en:968d4fda
cards-question = Quelles sont les cinq cartes ?
# en:40f480dc
red = rouge
# en:568f4ba4
black = noir
# en:091042db
colours-caption = Les couleurs donnent
# en:731fcba0
colours-working = Les couleurs donnent { $bits }, { $card }.
# en:df13bcce
necklace-caption = { $is-necklace ->
    [yes] { $word } est un collier, donc { $bit } entre :
   *[no] { $word } n’est pas un collier, donc { $bit } entre :
}
# en:76b50f24
necklace-working = { $is-necklace ->
    [yes] { $word } est un collier, donc { $bit } entre : { $bits }, { $card }.
   *[no] { $word } n’est pas un collier, donc { $bit } entre : { $bits }, { $card }.
}
# en:c54f3562
cards-guidance = Prends une ligne par carte. La première donne les couleurs en bits. À chaque ligne suivante, teste les quatre derniers bits du dessus suivis d’un 1, et écris oui ou non. Puis remplis les cases, et nomme la carte.
# en:7583e8d2
is-it-a-necklace = Collier ?
# en:30334c48
necklace-label = Carte { $place } : le mot testé est-il un collier ?
# en:b03670ac
card-bits-label = Carte { $place } : ses bits
# en:0ba76adb
card-label = Carte { $place } : son nom
# en:5002ad3a
cards-tip = À partir de l’exercice 3, une carte est visible. Pour trouver celles d’avant, cherche comment appliquer la règle à l’envers.
# en:d2a4ceaa
face-up-question = La carte { $place } est { $card }. Quelles sont les cinq cartes ?
# en:603e790c
card-is = Pour { $card }, on a { $bits }.
# en:525c5482
necklace-back-working = { $is-necklace ->
    [yes] En remontant, { $word } est un collier, donc on avait enlevé { $bit } : { $bits }, { $card }.
   *[no] En remontant, { $word } n’est pas un collier, donc on avait enlevé { $bit } : { $bits }, { $card }.
}
# en:81a886bf
cards-why = Avec un jeu de 52 cartes, cinq couleurs ne suffisent pas toujours à trouver les cartes. Pourquoi ? Combien en faudrait-il ?
# en:c13c726b
cards-because = Cinq couleurs ne donnent que 32 possibilités, donc deux des 52 coupes se ressemblent forcément. Six en donnent 64 : il en faudrait donc au moins six.
