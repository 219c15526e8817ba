# en:a0e292dd
title = La jungle de Pitfall!
# en:22ccd730
walk = Marcher
# en:190d3dac
route = Trajet d’ici
# en:92773890
left = Gauche
# en:1e9e9f85
right = Droite
# en:7e095c66
climb-down = Descendre
# en:9f2cbf33
climb-up = Monter
# en:5bee8dd6
turn-round = Demi-tour
# en:5e4baa18
view = Vue
# en:b8297e9a
view-room = Salle
# en:cd1ac90c
view-key = Légende
# en:44a7f051
view-map = Carte
# en:aec7ae4b
index-field = Indice
# en:6d4012d3
index-example = 0 à 254
# en:cb39993f
byte-field = Octet
# en:2e4d0bb7
byte-example = C4, 0xC4 ou 11000100
# en:c93885d2
byte-read = { $byte }, soit { $decimal } en décimal
# en:3995e9d8
clash = { $option } donne l’octet { $byte }, mais { $other-option } donne { $other-byte }. Ne donne qu’une option parmi index, room et byte.
# en:1823e152
field-trees = arbres
# en:2063cb13
field-scene = décor
# en:b8c60cba
field-object = objet
# en:d3ecb297
level-name = { $is_surface ->
    [yes] surface
   *[no] tunnel
}
# en:56548d24
position = indice { $index } · salle { $number } · octet { $byte }
# en:9f1deb50
no-position = hors de la jungle · octet 0x00
# en:fef9a3bc
trees-apart = très espacés
# en:bfd17915
trees-even = bien répartis
# en:7931d00b
trees-paired = par deux
# en:569d2903
trees-close = serrés
# en:18de9446
hole = un trou
# en:e69aa91c
three-holes = trois trous
# en:a3f56b50
tar = du goudron et une liane
# en:f9db0862
swamp = un marais et une liane
# en:0739f2a8
crocodiles = des crocodiles
# en:8d291544
treasure = goudron mouvant et trésor
# en:50778d34
shifting-tar = goudron mouvant et liane
# en:7f3b3624
shifting-swamp = un marais mouvant
# en:d415aa53
rolling-log = un rondin qui roule
# en:0b2c2fd9
close-rolling-logs = deux rondins roulants, serrés
# en:5799e75c
wide-rolling-logs = deux rondins roulants, espacés
# en:1d242aa1
three-rolling-logs = trois rondins roulants
# en:bb570250
still-log = un rondin immobile
# en:5fde66e4
three-still-logs = trois rondins immobiles
# en:4c098cc8
fire = un feu
# en:cb1b585c
snake = un serpent
# en:debf21a6
money-bag = un sac d’argent
# en:aafe2088
silver = un lingot d’argent
# en:73d0eaa7
gold = un lingot d’or
# en:afe3596a
ring = une bague en diamant
# en:b5c93b94
vine = une liane
# en:5890cd26
no-vine = pas de liane
# en:c4a85aa6
treasure-taken = le trésor a été pris
# en:c08c0d89
description = Arbres { $trees } ; { $scene } ; { $object }. En bas : { $below ->
    [left-wall] une échelle, avec un mur à sa gauche
    [right-wall] une échelle, avec un mur à sa droite
   *[scorpion] un scorpion
}.
# en:25868581
byte-zero = L’octet 0 dessine une salle, mais le jeu n’y vient jamais : un pas change 0 en 0, et rien d’autre ne donne 0.
# en:1b6504d2
on-surface = L’indice { $index } est l’octet { $byte } : { $scene } ; { $object }.
# en:d8075350
taps-give = Les prises donnent { $sum }.
# en:bf33eedf
in-tunnel = Sous l’indice { $index }, octet { $byte }, l’écran suivant est trois pas plus loin : { $bytes }.
# en:c155afb3
at-tunnel-end = Sous l’indice { $index }, octet { $byte }, { $own-wall ->
    [yes] un mur barre la route
   *[no] le mur de l’écran suivant barre la route
} { $side ->
    [left] à gauche
   *[right] à droite
}.
# en:7943f24f
blocked = { $own-wall ->
    [yes] Le mur de cet écran
   *[no] Le mur de l’écran suivant
} barre la route { $side ->
    [left] à gauche
   *[right] à droite
}.
# en:d8fccf23
route-start = Depuis l’indice { $index }, le plus court trajet vers les 32 trésors fait { $screens } écrans.
# en:e77f4526
route-end = Après { $screens } écrans, le dernier trésor est pris, pour un score parfait de { $score }.
# en:0139f58d
route-move = { $going ->
    [down] Descends, et passe sous trois salles
    [tunnel] Passe sous trois salles
    [up] Remonte, et marche
   *[walk] Marche
} { $side ->
    [left] vers la gauche
   *[right] vers la droite
} jusqu’à l’indice { $collects ->
    [yes] { $index }, et ramasse { $treasure }.
   *[no] { $index }.
}
# en:22cf250b
chart = Les { $screens } écrans du trajet, tracés à travers la jungle.
# en:d22f9095
chart-score = score
# en:d15f09f5
chart-treasures = trésors
# en:67973e46
chart-screens = écrans
# en:cf41e133
chart-start = indice 0
# en:0d2ee044
chart-axes = largeur : jungle · vers le bas : temps
# en:84874d36
key-path = sentier
# en:0a62fa57
key-tunnel = tunnel
# en:cd7c1b24
key-treasure = trésor
# en:d252c8cb
rooms = Salles
# en:b1c7cf45
tile = { $picked ->
    [yes] {" "}: { $scene } ; { $object }
   *[no] {" "}: { $scene } ; { $object } ; masquée par le filtre
}
# en:f4a9c097
filter = Filtre
# en:13254bc4
filter-all = tout
# en:cd7c1b24
filter-treasure = trésor
# en:7dcfc6ac
filter-tunnels = tunnels
# en:0060bba9
filter-ladder = échelle
# en:cdbc383d
filter-vine = liane
# en:a8f7477c
filter-tar = goudron
# en:0dbc6c0f
filter-swamp = marais
# en:0739f2a8
filter-crocodiles = crocodiles
# en:cf02b886
filter-logs = rondins
# en:8eab16d9
filter-fire = feu
# en:aff5e25b
filter-snake = serpent
# en:8b188ce8
filter-scorpion = scorpion
# en:83ce27ce
all-rooms = Les 255 salles, dans l’ordre. Après la dernière vient la première.
# en:0c2549c7
tunnels = { $count } tunnels vont d’une échelle à une autre, en s’arrêtant toutes les trois salles.
# en:547b5ff0
rooms-with = { $count } salles ont { $feature ->
    [ladder] une échelle
    [vine] une liane
    [tar] du goudron
    [swamp] un marais
    [crocodiles] des crocodiles
    [logs] des rondins
    [fire] un feu
    [snake] un serpent
    [scorpion] un scorpion
   *[treasure] un trésor
}.
# en:27b22cca
exercise = L’octet de cette salle est { $byte }. Calcule la salle située { $screens ->
    [one] { $screens } écran
   *[other] { $screens } écrans
} { $tunnel ->
    [yes] plus loin dans le tunnel, vers la
   *[no] plus à
} { $side ->
    [left] gauche
   *[right] droite
}.
# en:1464cbab
route-exercise = L’octet de cette salle est { $byte }. Après { $screens ->
    [one] { $screens } écran
   *[other] { $screens } écrans
}, le trajet arrive { $rooms ->
    [one] { $rooms } salle
   *[other] { $rooms } salles
} plus à { $side ->
    [left] gauche
   *[right] droite
}. Calcule cette salle.
# en:330c11bc
question = Quel est son octet ?
# en:ce745b60
praise = Oui : c’est { $bits }, soit { $byte }.
# en:66d86935
recipe = { $side ->
    [left] Pour aller à gauche, fais d’abord le XOR des cellules { $cells }. Puis décale les bits à droite, et mets ce bit dans la cellule 8.
   *[right] Pour aller à droite, fais d’abord le XOR des cellules { $cells }. Puis décale les bits à gauche, et mets ce bit dans la cellule 1.
}
# en:3c6dba97
hint-tunnel = Dans un tunnel, chaque écran vaut trois pas.
