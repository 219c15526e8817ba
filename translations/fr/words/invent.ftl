# en:adbf5013
wrong-size = On ne peut inventer une règle que sur un plateau de 1×2, 2×2, 2×4 ou 4×4. Donne l’une de ces tailles, ou un autre mode.
# en:a6478e7c
size = Taille
# en:cbf455d8
hint = Indice
# en:8419c4d5
try-larger = Essayer { $shape }
# en:2144ac56
encode-with-it = Coder avec
# en:afeaecee
decode-with-it = Décoder avec
# en:241467ea
play-with-it = Jouer avec
# en:cab89402
put-on-paper = Mettre sur papier
# en:310f89e7
start = Touche les cases d’un motif pour y peindre des X. Sauras-tu inventer une règle que le geôlier ne peut pas battre ?
# en:bde439d0
beaten = Le geôlier bat cette règle : avec ses pièces, aucun coup ne désigne { $magic }. Touche une pièce pour essayer, ou continue à peindre.
# en:92854c3e
gives-in = Ta règle marche ! Quelles que soient les pièces et la case du geôlier, un seul coup désigne cette case.
# en:1091e43a
painted = { $square } se lit maintenant { $mix }.
# en:ea749373
shuffled = Le geôlier a redisposé les pièces.
# en:829d7e26
cleared = Tous les motifs sont de nouveau vierges.
# en:1ba7c0d6
counting = Compte les faces sur les X : les comptes donnent { $mix }. La case de l’étoile, { $magic }, se lit { $wanted }. Elle doit maintenant retourner une pièce.
# en:f456729a
flipping = Si elle retourne { $coin }, les comptes donnent { $mix }.
# en:3240a0ee
fits-none = Aucune case ne se lit ainsi, donc aucune n’est désignée.
# en:440f0cb9
fits-one = { $is_magic ->
    [yes] Cela désigne { $square }, la case de l’étoile !
   *[no] Cela désigne { $square }, la mauvaise case.
}
# en:640ae381
fits-star-too = Cela convient à l’étoile, mais tout autant à { $others ->
    [one] { $other }
   *[other] { $others } autres cases
}.
# en:0155bd25
fits-others = Cela convient à { $count } cases, et l’étoile n’est sur aucune.
# en:20443b28
ends-in-tie = Les flèches montrent ce que désigne chaque coup. Aucun ne désigne { $magic } : si elle retourne { $flip }, son partenaire peut tout aussi bien choisir { $others ->
    [one] { $other }
   *[other] l’une des { $others } autres
}.
# en:6c0e7220
out-of-reach = Aucun coup ne désigne { $magic }. Quelle que soit la pièce retournée, les comptes ne donnent jamais { $wanted }.
# en:5cb9a19a
always-works = Chaque case a sa propre combinaison, donc deux coups ne désignent jamais la même case. Ici, elle retourne { $flip } pour désigner { $magic }.
# en:aa748112
hint-idle = Le motif { $pattern } n’a que { $has_x ->
    [yes] des X,
   *[no] des o,
} donc son compte ne distingue aucune case. Mets-y un peu des deux.
# en:9b747a75
hint-repeated = Les motifs { $first } et { $second } partagent le plateau de la même façon. Le second compte apprend-il quelque chose à son partenaire ?
# en:3177a029
hint-uneven = Quand le motif { $pattern } donne { $is_x ->
    [yes] X,
   *[no] o,
} il laisse { $left } cases sur { $size }. Pourrait-il en laisser moins, qu’il donne X ou o ?
# en:7c894827
hint-star = Le geôlier n’a pas choisi { $magic } par hasard. Suppose que les comptes donnent { $mix }. Quelle case montrerait son partenaire ?
# en:153e3afa
hint-twins = { $magic } et { $twin } se lisent toutes deux { $mix }. Un compte pourrait-il les distinguer ?
# en:78611773
hint-count = Les comptes ont { $size } résultats possibles, et il y a { $size } cases à désigner. Tes cases n’en utilisent que { $used }.
# en:2f688d3d
hint-repaint = Il faut à chaque case sa propre combinaison de X et de o. Aucune ne se lit encore { $mix }, alors donne cela à { $square } : touche-la dans { $count ->
    [one] le motif { $patterns }.
   *[other] les motifs { $patterns }.
}
# en:b1dae24c
pattern-name = { $is_inverted ->
    [yes] Motif { $pattern } : pair → X
   *[no] Motif { $pattern }
}
# en:0ab57ec3
count = { $heads ->
    [one] { $heads } face,
   *[other] { $heads } faces,
} { $odd ->
    [yes] impair
   *[no] pair
} → { $picks_x ->
    [yes] X
   *[no] o
}
# en:736a8962
mark = { $square }, { $is_x ->
    [yes] X
   *[no] o
}
# en:fa469d19
jailers-board = Le plateau du geôlier
# en:940c4a64
i-win = Tu n’auras jamais { $magic } !
# en:26b32b67
i-give-in = J’abandonne !
# en:ddb01711
counts-pick = Les comptes donnent
# en:ae4442f1
mix-alone = { $mix }
# en:406c07fa
reads = se lit { $mix }
# en:0fc814f3
is-flipped = retournée
# en:e2e45016
is-tied = l’une des cases qui conviennent
# en:90972fbf
led-to = la retourner désigne { $named }
# en:facad866
led-nowhere = la retourner ne désigne aucune case
# en:043db047
defeat = { $coins } avec l’étoile en { $magic }
