# en:d61663dd
title = Des façons de compter
# en:68501b64
topic = Sujet
# en:9cc5d674
parity-tab = Parité
# en:f7214e1c
binary-tab = Binaire
# en:950b9720
hexadecimal-tab = Hexadécimal
# en:4f46575e
xor-tab = XOR
# en:bb5f80fd
clock-tab = Horloge
# en:76ef3d8c
task = Tâche
# en:df15ac6b
read-tab = Lire les bits
# en:702507c4
write-tab = Écrire les bits
# en:9dc3aa14
add-tab = Ajouter
# en:a734d965
multiply-tab = Multiplier
# en:3c92fd81
subtract-tab = Soustraire
# en:4f7c08ed
another = Un autre
# en:ece18bb8
coins-field = Pièces, en F et P
# en:61e9eac0
number-field = Nombre
# en:3f0c481b
byte-field = Octet, en hexadécimal
# en:77d9636f
rows-field = Lignes de bits
# en:c4fa79db
numbers-field = Deux nombres
# en:ae9dc133
size-field = Positions sur l’horloge
# en:37e429f1
now-showing = La figure montre maintenant { $problem }.
# en:fab40a98
out-of-range = { $text } n’est pas un entier de { $least } à { $most }.
# en:1d1881e3
bad-coins = { $text } n’est pas une rangée de pièces. Donne de 1 à { $most } lettres, F ou P.
# en:237a933a
bad-rows = { $text } ne convient pas. Donne de 2 à { $most } lignes d’au plus { $width } bits, comme 1100 1010.
# en:0b9f07ad
not-two-numbers = { $text } ne fait pas deux nombres. Sépare-les par une espace, comme dans 1 0.
# en:fe7386fb
not-parity = { $guess } n’est pas une parité. Écris pair ou impair.
# en:622f0778
not-bits = { $guess } n’est pas une suite de bits. N’écris que des 0 et des 1, 16 au plus.
# en:a18a4a66
not-hexadecimal = { $guess } n’est pas un octet en hexadécimal. Écris deux chiffres, de 0 à 9 ou de A à F.
# en:c2af05cf
coins-label = Une rangée de pièces
# en:14dfc297
coin-label = Pièce { $number } : { $is-heads ->
    [yes] face
   *[no] pile
}
# en:ecba4ffd
bit-number = bit { $bit }
# en:367ef7c1
bit-label = Bit { $bit }, qui vaut { $worth } : { $state }
# en:7fab2257
row-bit-label = Ligne { $row }, colonne qui vaut { $worth } : { $state }
# en:8ba07a38
result-bit-label = Résultat, colonne qui vaut { $worth } : { $state }
# en:27864753
unknown-bit = pas encore écrit
# en:2bfe3bbc
clock-label = Une horloge de { $size }
# en:f6494a6a
parity-question = Pair ou impair ?
# en:e1730305
number-question = Le nombre
# en:b6596804
bits-question = Les bits
# en:01b7873c
digits-question = Les deux chiffres
# en:1f12efd1
clock-question = Touche ou écris la réponse
# en:771383da
right = Oui : la réponse est { $answer }.
# en:eb3c3cff
parity = { $is-odd ->
    [yes] impair
   *[no] pair
}
# en:f6494a6a
parity-sum-start = Pair ou impair ?
# en:798c5c4a
parity-sum-pairs = { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
}
# en:3a3c75ae
parity-sum = { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
} : { $parity }
# en:d944f2d1
parity-start = Le nombre de faces est-il pair ou impair ? Groupe-les par deux en partant de la gauche.
# en:ce879c3b
parity-pair = { $is-first ->
    [yes] Les deux premières faces font une paire. Les piles ne comptent pas.
   *[no] Les deux faces suivantes font une autre paire.
}
# en:52ceb2ae
parity-no-heads = Il n’y a aucune face, donc aucune ne reste seule. Zéro est pair.
# en:249e104c
parity-end = { $is-odd ->
    [yes] Une face reste seule, donc le nombre de faces est impair.
   *[no] Aucune face ne reste seule, donc le nombre de faces est pair.
}
# en:46e59ce7
parity-hint = Pas tout à fait. Cache les faces deux par deux. S’il en reste une, le nombre est impair.
# en:4c3ec5c8
parity-hint-tails = C’est vrai pour les piles. Ne groupe que les faces : ce sont les pièces avec un visage.
# en:a4f43ec1
parity-hint-count = Ça, c’est le nombre de faces. Est-il pair ou impair ?
# en:0642f3fa
binary-read-start = Quel nombre s’écrit { $bits } ? Additionne les colonnes qui ont un 1.
# en:f7bb2b64
binary-read = { $is-one ->
    [yes] Il y a un 1 sous { $worth }, donc on ajoute { $worth }. Cela fait { $total } pour l’instant.
   *[no] Il y a un 0 sous { $worth }, donc on n’ajoute rien. Le total reste { $total }.
}
# en:f057277f
binary-read-end = En binaire, { $bits } est le nombre { $number }.
# en:c87609ae
binary-write-start = Écris { $number } en binaire. Commence par la plus grande colonne, à gauche.
# en:e69e6a3d
binary-write = { $fits ->
    [yes] { $worth } tient dans { $before }, donc on écrit 1. Il reste { $before } − { $worth } = { $after }.
   *[no] { $worth } ne tient pas dans { $before }, donc on écrit 0. Il reste toujours { $after }.
}
# en:30c732db
binary-write-end = Il ne reste rien, donc { $number } s’écrit { $bits } en binaire.
# en:918fc21a
binary-hint-backwards = C’est à l’envers. La colonne qui vaut 1 est à droite, et la plus grande à gauche.
# en:e97b2bba
binary-hint-doubled = C’est le double de la réponse. La colonne de droite vaut 1, et non 2.
# en:547d7fe6
binary-hint-counted = Ça, c’est le nombre de 1. Additionne les valeurs de leurs colonnes.
# en:7b82ef0f
binary-hint-not-doubling = Les colonnes ne valent pas 1, 2, 3 et 4. Elles doublent : 1, 2, 4, 8.
# en:089e1d44
binary-hint-column = Presque. Revois la colonne qui vaut { $worth }. A-t-elle un 1 ou un 0 ?
# en:f175d5cd
binary-hint-add = Pas tout à fait. Note le nombre écrit au-dessus de chaque 1, et n’additionne que ces nombres.
# en:583de111
binary-hint-zeros = Tes bits valent { $worth }. Écris un 0 pour chaque colonne qui ne tient pas, afin que les 1 restent à leur place.
# en:df9aa977
binary-hint-worth = Tes bits valent { $worth }, et c’est { $is-over ->
    [yes] trop. Quand tu écris un 1, retire cette colonne de ce qui reste.
   *[no] trop peu. Écris un 1 chaque fois que la colonne tient dans ce qui reste.
}
# en:d61a6f37
hexadecimal-read-start = Lis chaque moitié de l’octet à part, avec des colonnes qui valent 8, 4, 2 et 1.
# en:7484aee1
hexadecimal-write-start = Écris { $byte } sous forme d’octet. Chaque chiffre devient quatre bits.
# en:cbcf950d
hexadecimal-read = La moitié { $is-left ->
    [yes] gauche
   *[no] droite
} est { $bits }, soit { $value }. Son chiffre est { $digit }.
# en:bfcc0e53
hexadecimal-write = Le chiffre de { $is-left ->
    [yes] gauche
   *[no] droite
}, { $digit }, vaut { $value }. Sur quatre bits, cela fait { $bits }.
# en:81d4c9f8
hexadecimal-end = L’octet est { $byte }. En nombre ordinaire, cela fait { $left } × 16 + { $right } = { $number }.
# en:799edfc8
hexadecimal-hint-swapped = Les deux moitiés sont justes, mais interverties. La moitié gauche vient en premier.
# en:ba3cd1cf
hexadecimal-hint-backwards = La moitié { $is-left ->
    [yes] gauche
   *[no] droite
} est à l’envers. En partant de la gauche, ses colonnes valent 8, 4, 2 et 1.
# en:8b071162
hexadecimal-hint-letter = La moitié { $is-left ->
    [yes] gauche
   *[no] droite
} est fausse d’une unité. Compte les lettres à partir de A, qui vaut 10.
# en:846e1a8b
hexadecimal-hint-half = { $is-left ->
    [yes] Revois la moitié gauche.
   *[no] La moitié gauche est juste. Revois la moitié droite.
} Ses quatre colonnes valent 8, 4, 2 et 1.
# en:cdac07bf
hexadecimal-hint-no-letter = Ce sont les bons nombres, mais chacun doit tenir en un chiffre. Écris 10 à 15 avec les lettres A à F.
# en:05f904cc
hexadecimal-hint-decimal = Ça, c’est l’octet en nombre ordinaire. En hexadécimal, chaque moitié a son propre chiffre.
# en:b7f97bb1
hexadecimal-hint-length = Un octet a 8 bits, et tu en as donné { $width }. Écris quatre bits par chiffre, en gardant les 0 du début.
# en:984a6fb7
xor-start = Sous chaque colonne, écris 1 si elle a un nombre impair de 1, et 0 sinon.
# en:97a54596
xor-column = La colonne qui vaut { $worth } { $ones ->
    [0] n’a aucun 1
    [one] a un seul 1
    [2] a deux 1
    [3] a trois 1
   *[other] a quatre 1
}. C’est { $is-odd ->
    [yes] impair, donc on écrit 1.
   *[no] pair, donc on écrit 0.
}
# en:9b224bda
xor-end = Le XOR est { $bits }, c’est-à-dire le nombre { $number }.
# en:3fae8760
xor-hint-or = Tu as écrit 1 dès qu’une colonne contient un 1. Mais deux 1 font une paire, et une paire donne 0.
# en:9e7170e1
xor-hint-carry = On dirait que tu as fait une retenue. Avec XOR, 1 et 1 donnent 0, et rien ne passe à la colonne suivante.
# en:58332f72
xor-hint-opposite = Tous les bits sont inversés. Un nombre impair de 1 donne 1, et un nombre pair donne 0.
# en:4a926e91
xor-hint-column = Revois la colonne qui vaut { $worth }. Son nombre de 1 est-il pair ou impair ?
# en:fd82f123
clock-sum = { $sum } sur une horloge de { $size }
# en:38953f2c
clock-add-start = Pars de { $first }, et avance de { $second ->
    [one] { $second } position
   *[other] { $second } positions
} sur cette horloge de { $size }.
# en:2be0e5a3
clock-multiply-start = Pars de 0 sur cette horloge de { $size }, et fais { $second ->
    [one] { $second } saut
   *[other] { $second } sauts
} de { $first ->
    [one] { $first } position.
   *[other] { $first } positions.
}
# en:f36f0279
clock-subtract-start = Combien de sauts en avant faut-il de { $second } à { $first }, sur cette horloge de { $size } ?
# en:e9997431
clock-hop = { $has-wrapped ->
    [yes] Le saut { $step } va de { $from } à { $to }, car l’horloge recommence après { $last }.
   *[no] Le saut { $step } va de { $from } à { $to }.
}
# en:e6f06fe0
clock-end = En calcul ordinaire, { $sum } fait { $total }. { $laps ->
    [0] Ce nombre est déjà sur l’horloge.
    [one] Retire { $laps } tour de { $size } : il reste { $result }.
   *[other] Retire { $laps } tours de { $size } : il reste { $result }.
}
# en:b31353a6
clock-subtract-end = En avançant, l’écart de { $second } à { $first } est { $result }. Vérifions : { $second } + { $result } = { $first } sur cette horloge.
# en:b777f124
clock-hint-negative = Une horloge n’a pas de nombre en dessous de 0. Ajoute un tour de { $size } à ta réponse.
# en:4ca6e3ac
clock-hint-too-large = Il n’y a pas de { $guess } sur cette horloge. Retire des tours de { $size } jusqu’à obtenir un nombre de 0 à { $last }.
# en:31493099
clock-hint-other-way = Ça, c’est l’écart de { $first } à { $second }. Pars de { $second }, et avance jusqu’à { $first }.
# en:82185fef
clock-hint-short = Il te manque une position. Le premier saut quitte { $first }, donc ne compte pas { $first } lui-même.
# en:a0802ac7
clock-hint-skipped-zero = Tu te trompes d’une position. As-tu oublié 0 ? C’est une position comme les autres, et il faut un saut pour y arriver.
# en:a16a1e3d
clock-hint-counted-places = C’est un de trop. Compte les sauts, sans compter le point de départ.
# en:65ddc572
clock-hint-added = Tu as additionné les deux nombres. Multiplie-les.
# en:bece5864
clock-hint-laps = Ça, c’est le nombre de tours complets. La réponse est ce qui reste ensuite.
# en:9bfca4fe
clock-hint-gap = Pas tout à fait. Pose le doigt sur { $second }, et compte les sauts jusqu’à { $first }, dans le sens horaire.
# en:116cd6a3
clock-hint-reduce = Pas tout à fait. Calcule { $sum } normalement, puis retire autant de tours de { $size } que tu peux.
