# en:3c9c4c50
title = Un carrelage où chaque fenêtre est différente
# en:cf2e345d
mode = Que faire
# en:4d9eb2dc
explore = Explorer
# en:95967543
build = Bâtir
# en:a31b2d6f
decode = Décoder
# en:5ea410bd
floor = Carrelage
# en:1a29ff2a
colours = Couleurs
# en:d01c1b4e
window-size = Fenêtre, lignes par colonnes
# en:dce51d53
tiles-to-find = Carreaux à chercher, ligne par ligne
# en:4a503248
find-them = Chercher
# en:0574a0ea
only-by-hand = Ce mode a 3 couleurs et une fenêtre de 2×2. Ne donne ni k ni window.
# en:19de1dc3
wrong-tile-count = { $area ->
    [one] La fenêtre a { $area } carreau, et il y en a ici { $given }.
   *[other] La fenêtre a { $area } carreaux, et il y en a ici { $given }.
}
# en:e439c6b2
the-floor = Le carrelage
# en:95e9a7a4
movable-floor = Le carrelage. Les flèches déplacent la fenêtre, qui est ligne { $row }, colonne { $col }.
# en:2aa16f54
whole-floor = { $rows } × { $cols }, raccordé dans les deux sens
# en:52535307
page = Lignes { $top } à { $bottom } et colonnes { $left } à { $right }, sur { $rows } × { $cols }
# en:2af18488
the-window = La fenêtre
# en:88e646e4
tap-to-paint = Touche pour peindre : la fenêtre y saute.
# en:1ca9b288
tile = Ligne { $row }, colonne { $col } : { $letter }
# en:fed0e822
doughnut = Le même carrelage, les bords collés en forme de bouée
# en:69ebbb4b
one-colour = Avec une seule couleur, il n’y a qu’une fenêtre, et un seul carreau la contient.
# en:6cbeb3e1
every-window = Chacune des { $all } fenêtres possibles figure une seule fois sur ce carrelage.
# en:e9afab8b
this-window = Celle-ci est ligne { $row }, colonne { $wrap ->
    [both] { $col }, à cheval sur les deux bords.
    [bottom] { $col }, à cheval sur le bas et le haut.
    [right] { $col }, à cheval sur la droite et la gauche.
   *[neither] { $col }.
}
# en:6204ef06
narrowed = { $known ->
    [one] Avec { $known } carreau connu, il reste { $left } candidats sur { $all }.
   *[other] Avec { $known } carreaux connus, il reste { $left } candidats sur { $all }.
}
# en:0c618fae
dots = { $whole ->
    [yes] Un point marque le coin en haut à gauche de chacun.
   *[no] Un point marque le coin en haut à gauche de ceux qui sont sur cette partie.
}
# en:5fcc1072
located = Avec { $known ->
    [one] { $known } carreau connu
   *[other] { $known } carreaux connus
}, il reste un seul candidat : ligne { $row }, colonne { $wrap ->
    [both] { $col }, à cheval sur les deux bords.
    [bottom] { $col }, à cheval sur le bas et le haut.
    [right] { $col }, à cheval sur la droite et la gauche.
   *[neither] { $col }.
}
# en:f055318e
exercise = Cette fenêtre est quelque part sur le carrelage, peut-être à cheval sur un bord. Compte lignes et colonnes depuis 0, jusqu’à son carreau en haut à gauche.
# en:8041a558
question = Quelle ligne, quelle colonne ?
# en:23f1d20e
unreadable-guess = Donne la ligne puis la colonne, comme 2, 3.
# en:07f20c1a
right = Oui : ligne { $row }, colonne { $col }.
# en:fc47126a
swapped = Donne d’abord la ligne, puis la colonne.
# en:0b2469d5
counted-from-one = Compte lignes et colonnes à partir de 0, et donne le carreau en haut à gauche de la fenêtre.
# en:4c0a609e
wrong = { $count ->
    [one] À cet endroit, { $count } carreau serait différent.
   *[other] À cet endroit, { $count } carreaux seraient différents.
}
# en:440e1d7b
row-heading = lig.
# en:6fcefcfa
build-start = La ligne 0 est l’anneau { $ring }, qui contient chaque paire de chiffres une seule fois.
# en:d29f9363
build-row = { $above ->
    [0] La ligne 1 est la ligne 0 tournée de zéro cran : c’est donc une copie.
    [one] La ligne 2 est la ligne 1 tournée de 1 cran à gauche. Le premier carreau passe à la fin.
   *[other] La ligne { $row } est la ligne { $above } tournée de { $above } crans à gauche. Les { $above } premiers carreaux passent à la fin.
}
# en:29623a64
build-closed = Tourner la ligne { $above } de { $above } redonne la ligne 0. Le bas rejoint donc le haut, et le carrelage est fini.
# en:467430ac
build-exercise = Ce carrelage est posé jusqu’à la ligne { $above }. Trouve la ligne suivante.
# en:d9fc0960
build-question = Quelle est la ligne suivante ?
# en:20bd2437
build-right = Oui : la ligne { $above } tournée de { $above } à gauche donne { $tiles }.
# en:6c7510fa
wrong-row-length = Une ligne est de longueur { $cols }, et celle-ci de longueur { $given }.
# en:3597a965
rotated-right = Tu as tourné vers la droite. Prends les carreaux au début de la ligne, et mets-les à la fin.
# en:c72a05fe
rotated-first-row = Tu as tourné la ligne 0. Tourne la ligne { $above }, celle qui est juste au-dessus.
# en:795f0708
rotated-too-far = Ça, c’est la ligne { $above } tournée de { $by } à gauche. Chaque ligne tourne de son propre numéro.
# en:c47bb3e4
not-a-rotation = Ce n’est pas une rotation de la ligne { $above }. Garde ses carreaux dans l’ordre, et fais-en passer du début à la fin.
# en:a172b7dd
window-heading = fenêtre
# en:f75afb6b
the-ring = anneau
# en:4b123f0f
decode-start = La fenêtre a la paire { $upper } en haut, et la paire { $lower } en bas. Où est-elle ?
# en:d3f0f4f6
decode-upper = Sur l’anneau, la paire du haut, { $upper }, est en position { $from }.
# en:431fb5b6
decode-lower = La paire du bas, { $lower }, est en position { $to }.
# en:732a0d69
decode-row = { $wraps ->
    [yes] Le bas moins le haut serait négatif, donc on ajoute d’abord { $clock } : { $to } + { $clock } − { $from } = { $row }. La fenêtre est ligne { $row }.
   *[no] Le bas moins le haut fait { $to } − { $from } = { $row }. La fenêtre est donc ligne { $row }.
}
# en:a955d9ce
decode-col = Sur la ligne { $row }, la paire du haut, { $upper }, est en colonne { $col }. La fenêtre est ligne { $row }, colonne { $col }.
# en:adfad660
decode-exercise = Sers-toi de l’anneau pour situer cette fenêtre. Donne la ligne et la colonne de son carreau en haut à gauche.
# en:26866e30
subtracted-backwards = Soustrais dans l’autre sens : la position de la paire du bas moins celle du haut. Ajoute { $clock } si c’est négatif.
# en:66a5a3f9
took-ring-place = La ligne est juste. Mais elle a été tournée : cherche { $upper } sur cette ligne, et non sur l’anneau.
# en:d673f7bb
wrong-col = La ligne est juste. Cherche { $upper } sur cette ligne, et donne la colonne de son premier carreau. La paire peut être à cheval sur le bord.
# en:a03f6939
wrong-row = La ligne est fausse. Cherche où { $upper } et { $lower } commencent sur l’anneau, et retire la première position de la seconde.
