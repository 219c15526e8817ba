# en:65e6b380
title = Des dés sur un plateau
# en:7f1be583
your-dice = 36 faces, ligne par ligne
# en:74b0e284
new-dice = Il y a de nouveaux dés sur le plateau.
# en:e2a74e43
no-zero = Un dé n’a pas de 0. Écris chaque face telle qu’on la voit, de 1 à 6.
# en:072f25e6
row-and-column = ligne { $row }, colonne { $column }
# en:6da2c277
square-at = case { $coordinates }
# en:07b1754b
clock-name = { $axis ->
    [square] horloge
    [row] horloge lignes
    [column] horloge colonnes
   *[numbered] horloge { $number }
}
# en:77a5b95c
board = Le plateau
# en:163b926b
die-label = { $is-magic ->
    [yes] { $place } : { $face }, magique
   *[no] { $place } : { $face }
}
# en:77c75508
coin-label = { $place } : { $is-heads ->
    [yes] face
   *[no] pile
}{ $is-magic ->
    [yes] , magique
   *[no] { "" }
}
# en:9a103aab
heading = { $is-coins ->
    [yes] faces
   *[no] points
} × { $axis ->
    [square] case
    [row] ligne
    [column] col.
   *[numbered] n°
}
# en:ebbd36fe
clock-total = total { $sum }
# en:40e8028e
clock-remainder = { $sum } ÷ { $order }, reste { $hand }
# en:f0a9d309
clock-way = de { $from } à { $goal }
# en:9750ea57
clock-gap = un écart de { $length }
# en:f0f94331
clock-label = { $name } : l’aiguille est sur { $hand }, parmi { $order ->
    [one] { $order } position
   *[other] { $order } positions
}, et l’étoile sur { $goal }.
# en:d09273d9
key-magic = magique { $coordinates }
# en:c8aebf17
key-named = désignée { $coordinates }
# en:a0b78fac
key-turn = { $is-coins ->
    [yes] retourner { $coordinates }
   *[no] tourner { $coordinates }
}
# en:eb157210
holding-star = Choisis une case pour l’étoile.
# en:7c586705
held-back = { $is-coins ->
    [yes] L’étoile est sur la { $magic }. Quelle pièce faut-il retourner pour la désigner ?
   *[no] L’étoile est sur la { $magic }. Quel dé faut-il augmenter de un pour la désigner ?
}
# en:d3826642
start = { $is-coins ->
    [yes] Les pièces désignent la { $named }. Elle doit en retourner une pour qu’elles désignent l’étoile.
   *[no] Les dés désignent la { $named }. Elle doit ajouter un point à l’un d’eux pour qu’ils désignent l’étoile.
}
# en:68096405
start-on-star = { $is-coins ->
    [yes] Les pièces désignent la case magique, { $magic }. Mais elle doit quand même en retourner une.
   *[no] Les dés désignent la case magique, { $magic }. Mais elle doit quand même en tourner un.
}
# en:5f9ae4c1
start-alone = Il n’y a qu’une case, donc le plateau désigne toujours l’étoile. Mais elle doit quand même jouer.
# en:c982dfd7
sender-begins = Elle met chaque aiguille sur 0.
# en:075780ca
receiver-begins = Il entre et fait le même calcul.
# en:beebe51f
slice = { $axis ->
    [square] La case { $position } a
    [row] La ligne { $position } a
    [column] La colonne { $position } a
   *[numbered] Les cases dont la coordonnée { $number } vaut { $position } ont
} { $is-coins ->
    [yes] { $pips ->
        [one] { $pips } face
       *[other] { $pips } faces
    }
   *[no] { $pips ->
        [one] { $pips } point
       *[other] { $pips } points
    }
}, et { $pips } × { $position } = { $product }.
# en:52d10c65
so-far = Le total en est à { $sum }, et { $sum } ÷ { $order } a pour reste { $hand }.
# en:285d48e6
no-gap = Aucune aiguille ne doit bouger. Elle choisit donc la { $turn }, qui compte pour zéro.
# en:ac67c375
gaps = { $hands ->
    [one] Compte de l’aiguille à l’étoile, dans le sens horaire. L’écart est { $gaps }
   *[other] Compte de chaque aiguille à son étoile, dans le sens horaire. Les écarts sont { $gaps }
}, donc elle choisit { $is-coins ->
    [yes] la pièce
   *[no] le dé
} de la { $turn }.
# en:66f16d12
die-turned = Elle fait passer ce dé de { $before } à { $after }, et sort.
# en:490a9424
coin-turned = { $is-heads ->
    [yes] Elle fait passer cette pièce de pile à face, et sort.
   *[no] Elle fait passer cette pièce de face à pile, et sort.
}
# en:806592d4
star-named = { $size ->
    [one] Le plateau désigne toujours l’étoile.
   *[other] { $is-coins ->
        [yes] Les pièces désignent maintenant l’étoile.
       *[no] Les dés désignent maintenant l’étoile.
    }
}
# en:b885525e
verdict = Son calcul donne la { $magic }. C’est la case magique, et les voilà libres.
# en:2ba5e49c
ask-row-and-column = Touche-le, ou écris ligne, colonne
# en:fe22e9f7
ask-square = Touche sa case, ou écris-la
# en:9c3546ea
right = Oui : c’est bien la { $turn }.
# en:24d0c230
would-name = { $is-coins ->
    [yes] Retourner la pièce
   *[no] Tourner le dé
} de la { $place } désignerait la { $named }.
# en:5824ee9e
hint-star = Tu as choisi la case de l’étoile. Trouve d’abord la case désignée pour l’instant, puis l’écart de là à l’étoile.
# en:bec8013a
hint-backwards = Tu as peut-être pris l’écart à l’envers. Pars de la case désignée pour l’instant, et avance jusqu’à l’étoile.
# en:1421cf59
hint-swapped = Tu as peut-être confondu lignes et colonnes. Les lignes sont horizontales, et leur écart donne la ligne qu’il te faut.
# en:fbe4c3de
hint-named = Tu as choisi la case désignée pour l’instant. Avance de là jusqu’à l’étoile : l’écart te dit laquelle choisir.
# en:5b6e04c0
hint-multiply = Tu as peut-être additionné sans multiplier. Chaque { $is-coins ->
    [yes] face
   *[no] point
} vaut le numéro de sa position.
# en:ceebd401
hint-sum = { $axis ->
    [square] Vérifie ta somme.
    [row] Vérifie les lignes.
    [column] Ta ligne est juste : vérifie les colonnes.
   *[numbered] Vérifie l’horloge { $number }.
} Le total est { $sum }, et { $sum } ÷ { $order } a pour reste { $hand }. Avance de là jusqu’à l’étoile.
