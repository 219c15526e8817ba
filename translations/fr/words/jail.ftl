# en:2b57e3ad
title = Un couloir de cellules sans fin
# en:21a5901d
remove = Retirer
# en:8b67f168
target = Cible
# en:33fcab8d
coins = Pièces
# en:1868ce4f
cells-field = Cellules, ou none
# en:4ecfec64
target-field = Cellule cible
# en:2cf53f25
look-field = Voir la cellule
# en:8a58cbe5
pan-left = Vers la gauche
# en:332eb1be
pan-right = Vers la droite
# en:1b1a4f93
holding-star = Choisis une cellule pour l’étoile.
# en:4023d945
new-scene = Voici une nouvelle situation.
# en:ff4b297d
people-start = La somme des numéros de cellule de tout le monde fait { $named }. Entre dans une cellule pour qu’elle fasse { $target }.
# en:ded89397
coins-start = Le XOR des numéros des faces fait { $named }. Retourne une pièce pour qu’il fasse { $target }.
# en:4b251959
people-add = { $plural ->
    [one] { $count } personne dans la cellule { $cell } ajoute { $product }. La somme en est à { $sum }.
   *[other] { $count } personnes dans la cellule { $cell } ajoutent { $product }. La somme en est à { $sum }.
}
# en:fb2db369
coin-adds = La pièce { $cell } montre face. Chaque 1 de son numéro inverse ce bit de la somme, qui devient { $sum }.
# en:887ad196
people-gap = L’écart de la somme, { $named }, à la cible, { $target }, est { $answer }. Une personne de plus dans la cellule { $answer } ajouterait juste cela.
# en:05c29d4a
coins-gap = Marque les bits où { $named } et { $target } diffèrent. Ils forment { $answer } : voilà la pièce.
# en:5aab4b1d
coins-no-gap = La somme vaut déjà { $target }, donc aucun bit ne doit changer. La pièce 0 n’en change aucun.
# en:edac0c08
you-enter = Tu entres dans la cellule { $answer }, et rien ne te distingue des autres.
# en:d71a2a38
you-flip = Tu retournes la pièce { $answer }, et tu sors.
# en:c7c34fa9
friend-starts = Ton ami fait le même calcul.
# en:f38c149a
found = La somme vaut { $target }, et ton ami va droit à la bonne cellule.
# en:53179d2b
people-puzzle = Ton ami additionnera les numéros de cellule de tout le monde, toi compris. Où entres-tu pour qu’il trouve { $target } ?
# en:67dad8ad
coins-puzzle = Ton ami fera le XOR des numéros de toutes les faces. Quelle pièce retournes-tu pour qu’il trouve { $target } ?
# en:4e67cc89
question = Touche-la, ou écris son numéro
# en:637ab322
right = Oui : c’est bien { $guess }.
# en:1235b660
wrong = Avec { $guess }, ton ami trouverait { $named }.
# en:2038a5cc
hint-others = Ton ami compte aussi les autres.
# en:d0671df8
hint-bits = Regarde sur quels bits cela diffère de la cible.
# en:88289b96
hint-sum = Tu as choisi la somme actuelle. Il te faut l’écart entre elle et la cible.
# en:ce735a15
hint-backwards = Tu as peut-être pris l’écart à l’envers. Calcule la cible moins la somme, et non l’inverse.
# en:f572ee01
hint-once = Tu n’as peut-être compté chaque cellule qu’une fois. Multiplie son numéro par le nombre d’occupants.
# en:c6ea0916
hint-sign = Tu as peut-être perdu un signe moins. Les personnes à gauche de la cellule 0 font baisser la somme.
# en:d66fdd2e
hint-added = Tu as peut-être perdu un signe. La somme vaut { $named }, et tu dois la soustraire de la cible.
# en:01f58577
hint-right = Va plus à droite.
# en:37c215a0
hint-left = Va plus à gauche.
# en:3bd6c024
keys = Le couloir de cellules. Gauche et droite le parcourent, haut ajoute, bas retire, et M place la cible.
# en:7790a87f
middle-cell = cellule { $cell }
# en:50b8d09c
sign-you = toi
# en:bad71c66
sign-flip = coup
# en:cba09f8d
sign-friend = ami
# en:509e45cd
cell-holds = { $plural ->
    [0] Cellule { $cell } : personne.
    [one] Cellule { $cell } : { $count } personne.
   *[other] Cellule { $cell } : { $count } personnes.
}
# en:c3ef16e5
target-holds = { $plural ->
    [0] Cellule { $cell } : personne, la cible.
    [one] Cellule { $cell } : { $count } personne, la cible.
   *[other] Cellule { $cell } : { $count } personnes, la cible.
}
# en:777fd20e
cell-shows = { $is-heads ->
    [yes] Cellule { $cell } : face.
   *[no] Cellule { $cell } : pile.
}
# en:b081b362
target-shows = { $is-heads ->
    [yes] Cellule { $cell } : face, la cible.
   *[no] Cellule { $cell } : pile, la cible.
}
# en:4c55ab2a
more-cells = { $cells ->
    [one] { $cells } autre cellule n’est pas vide.
   *[other] { $cells } autres cellules ne sont pas vides.
}
# en:c7c5a3f0
each-cell = gens × cellule
# en:daadf13c
line-you = toi : n° { $cell }
# en:a2a7ec8c
lamps = Le XOR en est à { $sum }, et la cible est { $target }.
# en:68cc1844
line-earlier = { $terms } premiers : { $number }
# en:3db36b37
line-sum = somme { $number }
# en:4bcfa397
line-target = cible { $number }
# en:bddcd179
line-flip = coup { $number }
