# en:ff754f98
title = Une fabrique d’énigmes
# en:79e58b75
shape-too-large = Cette forme dépasse la limite de { $most } cases.
# en:21e56427
faces-field = Faces d’un dé
# en:907d41e0
board-field = Cases, ou une forme
# en:caefdeb6
board-example = { $squares } ou 2x4
# en:af4f31ea
values-field = Valeurs, ligne par ligne
# en:10c5974d
too-many-faces = { $count } dépasse la limite de { $most } faces.
# en:7224ebf7
too-many-squares = { $count } dépasse la limite de { $most } cases.
# en:5c4c9cdc
squares-and-shape = Il est écrit { $squares }, mais la forme en a { $size }. Donne l’un ou l’autre.
# en:3c1e9d74
name = { $faces ->
    [2] Pièces
   *[other] Dés à { $faces } faces
} sur { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
}
# en:135ab082
module = { $is-free ->
    [yes] { $group } sur { $ring }, un module libre
   *[no] { $group } sur { $ring }, un module non libre
}
# en:6461e065
cannot-be-done = impossible
# en:4481650d
named-before = désignée avant
# en:8d0533cc
square-turned = case choisie
# en:a5b59548
named-after = désignée après
# en:831bf28e
chart = Quelles énigmes ont une solution
# en:af9ea96f
squares = cases
# en:1b2d687d
faces = faces
# en:0701e725
mark = { $mark ->
    [free] possible, libre
    [not-free] possible, non libre
   *[impossible] impossible
}
# en:c4771e8d
pair = { $faces } faces, { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
} : { $mark ->
    [free] possible, libre
    [not-free] possible, non libre
   *[impossible] impossible
}
# en:19865442
pair-in-other-shape = { $faces } faces, { $squares } cases : cette forme n’est pas libre, mais une autre l’est
# en:a72bf6ac
held-back = Avec { $faces } faces, aucun plan ne marche sur { $squares } cases. Quel nombre premier fait obstacle ?
# en:4cd86c50
proof-claim = Aucun plan ne marche, car { $prime } divise { $squares } mais pas { $faces }. La preuve tient en trois étapes.
# en:725cd83c
proof-moves = Sur tout plateau, elle a { $squares } coups, et { $squares } cases à pouvoir désigner. Chaque case est donc désignée par un seul coup.
# en:1bd0dc14
proof-share = Un plateau qui désigne 0 est à un coup de { $squares } plateaux, et il en faut un à chacun. Donc 1 plateau sur { $squares } désigne 0, et de même pour chaque case.
# en:e63a6a34
proof-end = Mais { $boards } plateaux ne font pas { $squares } parts égales : il en reste { $rest }. Il n’y a donc pas de plan.
# en:0a720521
fan-out = un plateau, et ce que désignent ses { $squares } coups
# en:f5b5bdf4
fan-in = un plateau qui désigne 0 en dessert { $squares }
# en:72a1cb50
piles = { $has-rest ->
    [yes] { $squares } tas égaux de { $share }, reste { $rest }
   *[no] { $squares } tas égaux de { $share }
}
# en:1237102a
huge-piles = { $has-rest ->
    [yes] { $squares } tas égaux, reste { $rest }
   *[no] { $squares } tas égaux
}
# en:31f6520f
over = reste
# en:00f11711
ask-prime = Plus petit nombre premier gênant
# en:95a5eaae
right-prime = Oui : { $guess } divise { $squares } mais pas { $faces }.
# en:10c3d457
not-a-divisor = { $guess } ne divise pas le nombre de cases, { $squares }.
# en:d7343f9b
harmless = { $guess } divise aussi le nombre de faces, { $faces }, donc il ne gêne pas.
# en:12346d0f
not-a-prime = { $guess } n’est pas un nombre premier.
# en:8a0f28c7
not-the-least = Un nombre premier plus petit divise { $squares } mais pas { $faces }.
