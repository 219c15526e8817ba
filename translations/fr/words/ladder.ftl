# en:47bb328d
title = De deux cases à l’échiquier
# en:5b97cdd0
dimensions = Dimensions
# en:9358fa2d
dimension = { $dimension }D
# en:f788421f
layout = Disposition
# en:56fbec94
solid = En volume
# en:c9454cbc
unrolled = Déroulé
# en:ed870852
unroll = Dérouler
# en:9de32ba0
roll-up = Enrouler
# en:19daefcf
multiply = Doubler trois fois
# en:13f2879a
turn = Tourner
# en:f4a3c983
turn-left = Tourner le cube à gauche
# en:ae4e2d8c
turn-right = Tourner le cube à droite
# en:3daadeb5
turned = Le cube a tourné. Chaque pièce est dans les mêmes motifs qu’avant.
# en:4c7a0ab4
bad-dimension = { $text } n’est pas un entier de 1 à { $most }.
# en:8e6d0ef2
wrong-coin-count = Il y a { $given } pièces, mais il en faut { $needed } en dimension { $dimension }.
# en:5111c161
two-squares = Pour deux cases, il faut un motif.
# en:fb444623
two-by-two = Pour quatre cases, il faut deux motifs : une ligne et une colonne.
# en:b52b61d1
two-by-two-unrolled = Les quatre cases sont alignées, et gardent leurs motifs.
# en:aa5573fc
cube = Chaque motif est une paroi peinte du cube.
# en:9b7393a3
cube-unrolled = Les parois du cube sont devenues les bandes de l’échiquier.
# en:a323bd23
two-cubes = Il y a deux cubes, et le motif 4 est le second.
# en:9f98a81c
square-of-cubes = Les barres colorées choisissent un cube, et les parois son sommet.
# en:3de40cc1
cube-of-cubes = Les barres colorées choisissent un petit cube, et les parois son sommet.
# en:cb4ef9a4
two-lines = Trois motifs choisissent la colonne, et un autre la ligne.
# en:677b1101
four-lines = Trois motifs choisissent la colonne, et deux la ligne.
# en:91b01c95
chessboard = Voici l’échiquier, avec ses six motifs.
# en:1aadf3dc
coins-name = Les pièces désignent { $named }.
# en:42984263
she-starts = Elle part de 0.
# en:34a895fd
he-starts = Il entre, et part de 0.
# en:cd4fd10e
pattern-holds = { $heads ->
    [one] Le motif { $pattern } a { $heads } face.
   *[other] Le motif { $pattern } a { $heads } faces.
}
# en:495134a6
cross-over = C’est impair, donc on entre dans le motif, en { $place }.
# en:aed95e2b
stay-out = C’est pair, donc on reste en { $place }.
# en:91e82522
named-already = Les pièces désignent déjà l’étoile. Elle choisit donc la pièce 0, qui n’est dans aucun motif.
# en:cd19821a
must-change = { $count ->
    [one] Pour aller de { $named } à l’étoile, elle doit changer le motif { $patterns }, et aucun autre. Seule la pièce { $flip } le fait.
   *[other] Pour aller de { $named } à l’étoile, elle doit changer les motifs { $patterns }, et aucun autre. Seule la pièce { $flip } le fait.
}
# en:ad562897
she-flips = Elle retourne la pièce { $flip }, et sort. Les pièces désignent maintenant l’étoile.
# en:5f669ac0
walk-ends = Son trajet finit en { $magic }. C’est la case magique.
# en:eb157210
holding-star = Choisis une case pour l’étoile.
# en:8b9a2c7d
shuffled = Voici de nouvelles pièces, et une nouvelle case magique.
# en:33b62f5b
puzzle = La case magique est { $magic }. Quelle pièce faut-il retourner pour la désigner ?
# en:4e67cc89
question = Touche-la, ou écris son numéro
# en:27da3269
right = Oui : c’est bien la pièce { $guess }.
# en:9ed59a39
hint-star = C’est la pièce de l’étoile elle-même. Compte chaque motif, et retourne la pièce qui est exactement dans les motifs dont le compte est faux.
# en:c62b57a2
hint-named = Les pièces désignent bien { $guess } pour l’instant. Compare cette case à l’étoile. Dans quels motifs diffèrent-elles ?
# en:6077b3f2
hint-spare = La pièce { $guess } changerait un compte. Y a-t-il un compte à changer ? Il existe une pièce qui n’en change aucun.
# en:549b3d92
hint-opposite = La pièce { $guess } changerait les comptes justes, et laisserait les comptes faux. Il faut le contraire.
# en:2738a5ce
hint-unmended = La pièce { $guess } n’est pas dans le motif { $pattern }, dont le compte resterait faux. Il doit être impair si l’étoile est dans le motif, et pair sinon.
# en:da684ccd
hint-spoilt = La pièce { $guess } est dans le motif { $pattern } : elle fausserait un compte déjà juste. Recompte ce motif.
# en:9eeb9306
coins = Les pièces
# en:494e37f3
square = { $is-heads ->
    [yes] { $is-magic ->
        [yes] case { $number } : face, magique
       *[no] case { $number } : face
    }
   *[no] { $is-magic ->
        [yes] case { $number } : pile, magique
       *[no] case { $number } : pile
    }
}
# en:69cb679d
key-magic = magique { $square }
# en:f5e2645f
key-so-far = jusqu’ici { $square }
# en:eb9686a7
key-named = désignée { $square }
# en:98ee92e7
key-flip = retourner { $square }
# en:7e06c677
pattern = motif { $pattern }
# en:626f5710
count-odd = { $heads } · impair
# en:fccb06d5
count-even = { $heads } · pair
# en:729d01bd
change = changer
