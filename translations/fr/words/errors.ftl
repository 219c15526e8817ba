# en:9379a116
empty-number = C’est vide. Donne un entier, comme 196.
# en:2d683c09
not-a-whole-number = « { $text } » n’est pas un entier, comme 12 ou 1 000.
# en:5fabb0cd
ambiguous-point = Le point de « { $text } » peut marquer les décimales ou séparer les milliers. Écris l’entier sans point.
# en:7bb7e6dd
negative-number = « { $text } » est négatif : il faut 0 ou plus.
# en:2339566b
number-too-large = « { $text } » dépasse la limite de 2^64 − 1.
# en:f9063d2c
too-many-digits = { $limit ->
    [one] « { $text } » dépasse la limite de { $limit } chiffre.
   *[other] « { $text } » dépasse la limite de { $limit } chiffres.
}
# en:55da20da
not-a-real-number = « { $text } » n’est pas un nombre comme 0,1 ou -2,5e3 ou 1/3.
# en:9636a59e
ambiguous-comma = La virgule de « { $text } » peut marquer les décimales ou séparer les milliers. Mets un point, ou enlève-la.
# en:7dca1007
exponent-too-large = L’exposant de « { $text } » dépasse la limite de { $limit }.
# en:f86a1226
division-by-zero = « { $text } » divise par zéro : ce n’est pas un nombre.
# en:1176d98d
comma-in-list = « { $first },{ $second } » peut être le nombre { $first }{ $second }, ou les deux nombres { $first } et { $second }. Enlève la virgule, ou fais-la suivre d’une espace.
# en:f39f4b27
mixed-separators = Les lignes ont à la fois des virgules et des points-virgules : « 1,0 » peut donc être un nombre décimal, ou deux valeurs. Utilise un seul séparateur, sans virgule décimale.
# en:97792a79
blank-cell = La cellule de la ligne { $row }, colonne { $column } est vide. Remplis-la.
# en:f659398d
uneven-array = Toutes les lignes doivent avoir autant d’éléments, mais la ligne 1 en a { $expected } et la ligne { $row } en a { $count }.
# en:ab232ea8
not-two-columns = Un tableau de paires doit avoir 2 colonnes, et celui-ci en a { $count }.
# en:353edce6
too-many-pairs = Le nombre de paires dépasse la limite de { $limit }.
# en:5e04ddde
side-not-power-of-two = { $side } n’est pas une puissance de deux. Chaque motif coupe le plateau en deux, donc un côté doit valoir 1, 2, 4, 8, 16, 32, etc.
# en:6f44f168
one-square-board = Un plateau de 1×1 ne laisse aucun choix. Le plus petit fait 1×2.
# en:8b5f25ff
board-too-large = { $limit ->
    [one] Un plateau de { $rows }×{ $cols } dépasse la limite de { $limit } case.
   *[other] Un plateau de { $rows }×{ $cols } dépasse la limite de { $limit } cases.
}
# en:472d2fc9
not-a-square = « { $text } » n’est pas une case de ce plateau de { $shape }. Donne un nom de a1 à { $corner }, ou un numéro de 0 à { $last }.
# en:beaa1d89
square-off-board = « { $text } » est hors de ce plateau de { $shape }. Donne un nom de a1 à { $corner }, ou un numéro de 0 à { $last }.
# en:6f5b707a
square-of-another-board = { $square } est une case d’un autre plateau, de { $found } et non de { $expected }.
# en:6e877463
no-patterns = Il n’y a aucun motif. Écris chacun avec un X ou un o par case, comme oXoX ooXX.
# en:10218964
not-a-mark = « { $text } » n’est ni X ni o. Un motif peut aussi commencer par ~, et avoir des barres obliques entre ses lignes.
# en:98dd8f3f
pattern-too-large = Un motif dépasse la limite du nombre de cases, qui est { $limit }.
# en:d39465fa
pattern-fits-no-board = Le motif 1 est de longueur { $found }, mais le nombre de cases d’un plateau est 2, 4, 8 ou une autre puissance de deux. Ne mets d’espaces qu’entre les motifs.
# en:1adcfd2a
pattern-of-another-size = Le motif { $pattern } est de longueur { $found }, mais sur ce plateau de { $shape } il faut { $size }.
# en:77920714
pattern-of-other-rows = Dans le motif { $pattern }, les barres obliques ne tombent pas entre les lignes de ce plateau de { $shape }.
# en:7550ce86
too-many-patterns = Il y a trop de motifs. Un plateau de { $shape } en demande { $most }, car chacun le coupe en deux.
# en:98738381
too-few-patterns = Il y a trop peu de motifs pour distinguer { $first } et { $second }. Un plateau de { $shape } en demande { $needed }.
# en:016c9cd2
squares-marked-alike = Cette règle ne peut pas toujours marcher. Chaque motif marque { $first } et { $second } de la même façon, donc aucun compte ne les distingue.
# en:e98c8ad4
no-coins = Il n’y a aucune pièce. Écris F ou P, 1 ou 0, ou bien face ou pile.
# en:79553e55
not-one-coin = « { $text } » n’est pas une pièce seule. Écris F ou P, 1 ou 0, ou bien face ou pile.
# en:462f4b83
unreadable-coins = « { $text } », à la ligne { $row }, ne se lit pas comme des pièces. Écris F ou P, 1 ou 0, ou bien face ou pile.
# en:dc4d42c1
too-many-coins = Le nombre de pièces dépasse la limite de { $limit }.
# en:8bf7b904
wrong-coin-count = Un plateau de { $shape } demande { $expected } pièces, et non { $count }.
# en:a40ec0a4
coins-do-not-fill-rows = Avec rows = { $rows }, { $count ->
    [one] { $count } pièce ne remplit
   *[other] { $count } pièces ne remplissent
} pas un plateau. Chaque motif coupe le plateau en deux, donc un côté doit valoir 1, 2, 4, 8, 16, 32, etc.
# en:39e5e16a
coins-do-not-fill-columns = Avec cols = { $cols }, { $count ->
    [one] { $count } pièce ne remplit
   *[other] { $count } pièces ne remplissent
} pas un plateau. Chaque motif coupe le plateau en deux, donc un côté doit valoir 1, 2, 4, 8, 16, 32, etc.
# en:d3f00ec7
uneven-rows = Toutes les lignes doivent avoir autant de pièces, mais la ligne 1 en a { $expected } et la ligne { $row } en a { $count }.
# en:a18d11ba
coin-count-not-power-of-two = { $count } pièces ne font pas un plateau dont les côtés sont des puissances de deux. Chaque motif coupe le plateau en deux, donc un côté doit valoir 1, 2, 4, 8, 16, 32, etc.
# en:5534ba18
rows-not-powers-of-two = { $rows } lignes de { $cols } ne font pas un plateau dont les côtés sont des puissances de deux. Chaque motif coupe le plateau en deux, donc un côté doit valoir 1, 2, 4, 8, 16, 32, etc.
# en:eb318a52
data-fills-no-block = Les bits de données doivent remplir un bloc, comme le font 4, 11, 26 ou 57 bits, et il y en a { $count }. Le prochain nombre qui convient est { $next }.
# en:bafaf309
wrong-block-length = Un bloc a 8, 16, 32 ou 64 bits, ou une plus grande puissance de deux, et celui-ci en a { $count }.
# en:97e2663a
block-too-long = Cela dépasse la limite de { $limit } bits par bloc.
# en:af4e45ce
unsupported-cube = { $squares } est hors limites. Donne 2, 3 ou 4 cases.
# en:967d0235
not-a-corner-colour = « { $character } » n’est pas l’une des couleurs. Donne « xor », ou { $corners } chiffres de 0 à { $highest }, avec - pour un sommet sans couleur.
# en:5643a989
wrong-corner-count = Cela colorie { $count ->
    [one] { $count } sommet
   *[other] { $count } sommets
} sur { $corners }. Donne « xor », ou { $corners } chiffres de 0 à { $highest }, avec - pour un sommet sans couleur.
# en:b349a245
too-few-faces = Un dé doit avoir au moins 2 faces, sinon le tourner ne dirait rien.
# en:94480168
too-many-faces = { $faces } dépasse la limite de 2^32 − 1 faces.
# en:876540aa
no-orders = C’est vide. Donne des ordres, comme 2x4.
# en:bbdc0339
not-a-grid-shape = « { $text } » n’est pas une forme. Donne des entiers, comme 2x4.
# en:84812131
order-does-not-divide = { $order } ne divise pas { $faces }. Chaque ordre doit diviser le nombre de faces, pour qu’un tour complet du dé ne change rien.
# en:032a5eda
too-many-orders = Le nombre d’ordres dépasse la limite de { $limit }.
# en:0a091b4b
no-squares = Un plateau doit avoir au moins 1 case.
# en:0f8d162d
grid-too-large = Le plateau dépasse la limite de 2^20 cases.
# en:0e4adfbc
not-a-grid-square = « { $text } » n’est pas une case de ce plateau. Donne un numéro de 0 à { $last }, ou des coordonnées jusqu’à ({ $coordinates }).
# en:dde298d7
too-few-values = Ce plateau demande { $squares ->
    [one] { $squares } valeur
   *[other] { $squares } valeurs
}, une par case, et en a reçu { $count }.
# en:dacd38d8
too-many-values = Ce plateau demande { $squares ->
    [one] { $squares } valeur
   *[other] { $squares } valeurs
}, une par case, et en a reçu plus de { $squares }.
# en:21c91b1d
value-too-high = La valeur numéro { $position } est { $value }, mais les dés n’ont que { $faces } faces.
# en:40f098c1
negative-cell = La rangée de pièces commence à 0 : elle n’a donc pas de « { $cell } ».
# en:209ab176
negative-count = Une cellule ne peut pas contenir « { $count } » personnes. Donne 0 ou plus.
# en:799501b0
not-a-point = « { $text } » n’est pas un point. Écris chacun sous la forme x:hauteur, comme dans 0:0 1:2.5 3:0.
# en:d79f1f72
points-out-of-order = x recule au point { $point }, de « { $from } » à « { $to } ». Donne les points de gauche à droite.
# en:365a86ae
too-many-points = Leur nombre dépasse la limite de 65 536.
# en:a27e638e
denominator-too-large = Les fractions sont trop différentes : leur dénominateur commun dépasse la limite de 10 000 bits.
# en:b4549123
not-a-polynomial = « { $text } » n’est pas un polynôme. Écris-le comme x^8+x^6+x^5+x^4+1, ou par ses prises, 8,6,5,4.
# en:9936ed5a
bare-number-as-polynomial = « { $text } » est un nombre seul, qui peut être une prise ou un masque de prises. Écris-le comme x^8+x^6+x^5+x^4+1, ou par ses prises, 8,6,5,4.
# en:80287b51
no-constant-term = Il manque à « { $text } » le terme 1, sans lequel on ne pourrait pas annuler un pas. Écris-le comme x^8+x^6+x^5+x^4+1, ou par ses prises, 8,6,5,4.
# en:5423de26
repeated-constant-term = Le terme 1 figure deux fois. Cela peut vouloir dire qu’il est là, ou que les deux s’annulent : donne-le une fois, ou pas du tout.
# en:6e856c57
repeated-tap = x^{ $tap } figure deux fois. Cela peut vouloir dire qu’il est là, ou que les deux s’annulent : donne-le une fois, ou pas du tout.
# en:35f16761
tap-zero = Il n’y a pas de cellule 0 où mettre une prise : on compte à partir de 1.
# en:d8f4c006
no-taps = Il faut une prise à un registre : une puissance de x, comme dans x^4+x^3+1.
# en:8694e50e
register-too-wide = Le plus grand exposant est la largeur du registre, et il dépasse la limite de 128.
# en:aee191fe
unknown-form = « { $text } » n’est pas dans la liste : fibonacci, galois, galois-right.
# en:0eec686b
not-a-state = « { $text } » n’est pas un état de largeur { $width }. Donne un 0 ou un 1 par cellule, ou un entier comme 9 ou 0x9.
# en:1fbfb7f8
state-does-not-fit = « { $state } » ne tient pas dans un registre de largeur { $width }. Donne un nombre de 0 à { $highest }, avec 0b devant des chiffres binaires.
# en:367c513d
too-wide-to-search = La recherche d’un état est limitée à une largeur de 32, et celle de ce registre est { $width }.
# en:ce6eab94
no-bits = Il n’y a aucun bit. Écris-les avec 0 et 1, le plus ancien d’abord.
# en:aae92d6f
too-many-bits = Le nombre de bits dépasse la limite de 4 096.
# en:969c50c0
not-a-bit = Le bit { $position } est « { $character } », et non 0 ou 1.
# en:cf7a1077
unknown-layout = « { $text } » n’est pas dans la liste : fibonacci, galois, galois-right, fibonacci-right.
# en:3cd03657
unknown-feedback = « { $text } » n’est pas dans la liste : xor, xnor.
# en:231909f0
xnor-needs-fibonacci = xnor demande la forme fibonacci ou fibonacci-right. Un registre de Galois prend xor.
# en:10712737
unknown-prbs = « { $text } » n’est pas dans la liste : prbs7, prbs9, prbs11, prbs15, prbs23, prbs31. Pour une autre séquence, donne ses prises.
# en:b48d6a71
not-a-mask = « { $text } » n’est pas un masque. Donne un nombre comme 0xB400, avec 0x devant des chiffres hexadécimaux.
# en:4ffa2cfc
empty-mask = Un masque nul n’a aucune prise. Mets un bit à 1 par prise, comme dans 0xB400.
# en:99e596fe
mask-too-wide = Le plus haut bit du masque donne la largeur du registre, et il dépasse la limite de 128.
# en:36a1e980
too-few-states = Donne au moins deux états qui se suivent, comme 0xACE1, 0x5670.
# en:5a978a29
too-many-states = Le nombre d’états dépasse la limite de { $limit }.
# en:04734f68
unreadable-state = L’état { $position } est « { $text } », qui n’est pas un nombre binaire, décimal ou hexadécimal d’au plus 128 bits.
# en:1042f650
not-a-byte = « { $text } » n’est pas un octet. Donne un nombre de { $least } à { $most }, avec 0x devant des chiffres hexadécimaux.
# en:69f8ebc9
not-a-room-index = « { $text } » n’est pas un indice de salle. Donne un nombre de { $least } à { $most }, avec 0x devant des chiffres hexadécimaux.
# en:938bf024
not-a-room-number = « { $text } » n’est pas un numéro de salle. Donne un nombre de { $least } à { $most }, avec 0x devant des chiffres hexadécimaux.
# en:000d6e5a
room-not-in-jungle = L’octet 0 n’est pas dans la jungle : le registre ne l’atteint jamais. Donne un nombre de 1 à 255.
# en:43ff9037
unknown-game = « { $text } » n’est pas dans la liste : donkey-kong, smb, zelda, smb3, tetris.
# en:0d5b72b6
negative-steps = Il faut 0 ou plus : on ne peut pas annuler les pas du générateur.
# en:0f712564
no-letters = Il n’y a aucune lettre. Donnes-en, comme 0-9 ou ACGT.
# en:eaa6c612
too-many-letters = Le nombre de lettres dépasse la limite de { $limit }.
# en:4f8875f1
repeated-letter = « { $letter } » figure deux fois. Donne chaque lettre une seule fois.
# en:28a667fa
repeated-separator = « { $letter } » figure deux fois. Donne chaque lettre une seule fois, sans rien entre elles.
# en:7e49c6af
backward-range = « { $from }-{ $to } » va à l’envers. Pour le tiret lui-même, mets-le en premier ou en dernier.
# en:75f0b0d4
range-of-numbers = « { $text } » ressemble à un intervalle de nombres, mais une touche est un seul caractère. Au-delà de dix, ajoute des lettres, comme dans 0-9a-f.
# en:4f6a1102
number-outside-alphabet = Pris comme un seul symbole, « { $text } » est hors de l’alphabet, qui va de 0 à { $highest }. Si chaque chiffre est un symbole, écris-les tous sans rien entre eux.
# en:18d1c2c7
letter-outside-alphabet = « { $character } » n’est pas dans l’alphabet « { $alphabet } ».
# en:c995a9a4
no-symbols = Il faut au moins 1 symbole.
# en:a6bed2fe
too-many-symbols = { $k } dépasse la limite de { $limit } symboles.
# en:dfdca187
empty-window = Une fenêtre doit avoir au moins 1 symbole.
# en:18736763
window-too-long = Une fenêtre de { $n } dépasse la limite de { $limit } symboles.
# en:d0850524
unknown-method = « { $text } » n’est pas dans la liste : { $methods }.
# en:b72febf2
method-needs-two-symbols = { $method } demande 2 symboles. Pour { $k }, utilise granddaddy ou prefer-largest.
# en:35ef05a2
too-long-for-method = { $k }^{ $n } symboles dépassent la limite de 2^{ $bits } pour { $method }.
# en:2c266e22
too-long-for-positions = { $k }^{ $n } symboles dépassent la limite de 2^{ $bits } pour les positions.
# en:d6707bd0
too-long-to-write = { $k }^{ $n } symboles dépassent la limite de 2^{ $bits } pour écrire une suite en entier.
# en:b59b1657
symbol-outside-alphabet = Le symbole { $symbol } est hors de l’alphabet, qui va de 0 à { $highest }.
# en:c46ff151
wrong-window-length = Ici, une fenêtre a { $expected ->
    [one] { $expected } symbole
   *[other] { $expected } symboles
}, et celle-ci en a { $count }.
# en:e6b68484
position-past-end = C’est après la fin. Les positions vont de 0 à { $last }.
# en:761a8146
sequence-too-long = Le nombre de symboles dépasse la limite de { $limit }.
# en:247e41d7
sequence-of-one-letter = Il n’y a qu’une lettre, donc toutes les fenêtres sont identiques. Utilises-en au moins deux.
# en:0defeb59
unknown-scan = « { $text } » n’est pas dans la liste : lowest, highest, lowest-smeared, highest-isolated.
# en:db822dc7
unsupported-word-width = Une recherche de bit demande un mot de 8, 16, 32 ou 64 bits, et celui-ci en a { $width }.
# en:8bf58c53
word-too-wide = Ici, un mot a { $width } bits, et il en faudrait { $bits }.
# en:91e8bb9f
no-bit-set = 0 n’a aucun bit à 1 : il n’y a rien à trouver.
# en:6c5166ff
bit-scan-collision = La constante ne marche pas pour cette recherche : les bits { $first } et { $second } mènent tous deux à l’entrée { $index } de la table.
# en:fc82765f
unknown-endian = « { $text } » n’est pas dans la liste : little, big.
# en:5e69e3d0
pattern-runs-out = Le motif entier est de longueur { $most }. Pour l’allonger, augmente n ou ajoute des lettres.
# en:7747972a
no-value = C’est vide. Donne des lettres comme gaaa, ou un nombre comme 0x61616167.
# en:b9ed392e
debugger-text-too-long = La longueur du texte dépasse la limite de { $limit }. Ne donne que la ligne qui contient la valeur.
# en:d9d4c8d1
several-values = Plusieurs de ces nombres sont faits de lettres du motif. Ne donne que celui à chercher.
# en:3ae26228
value-of-another-width = La valeur fait { $width ->
    [one] { $width } octet
   *[other] { $width } octets
}, mais n vaut { $n }. Donne une valeur de cette largeur, ou le n qui a servi à créer le motif.
# en:a09f8134
value-not-in-pattern = La valeur n’est pas dans le motif : { $stranger } n’est pas l’une de ses lettres.
# en:2efcc12c
value-past-pattern = La valeur n’est pas dans le motif : « { $letters } » n’apparaîtrait que si sa fin était raccordée à son début.
# en:80a22bac
empty-cycle = Un cycle doit avoir au moins 1 symbole.
# en:0570d952
cycle-needs-two-symbols = Avec 1 symbole, toutes les positions se ressemblent : la longueur doit donc être 1.
# en:f14ee7e3
cycle-too-long = { $length } dépasse la limite de 2^22 symboles.
# en:19eb5de6
repeated-window = On lit la même fenêtre depuis { $is-first-backward ->
    [yes] { $first } à l’envers
   *[no] { $first }
} et depuis { $is-second-backward ->
    [yes] { $second } à l’envers.
   *[no] { $second }.
}
# en:6c0815e7
window-too-short-to-orient = Aucun cycle ne peut indiquer son sens avec une fenêtre de { $n }. Il faut au moins 5.
# en:7901c05f
window-too-short-to-join = La fusion de cycles demande une fenêtre d’au moins { $least }.
# en:f36bb84f
window-too-long-to-orient = Une fenêtre de { $n } dépasse la limite de 23, qui donne 2^22 symboles.
# en:43486a19
not-a-window-size = « { $text } » n’est pas une taille de fenêtre. Donne ses lignes et ses colonnes, comme 3x3.
# en:1d2875be
flat-window = Une fenêtre doit avoir au moins 1 ligne et 1 colonne, et celle-ci fait { $rows }×{ $cols }.
# en:1ad615b4
torus-too-large = { $k }^{ $n } symboles dépassent la limite de 2^{ $bits } pour un tore.
# en:a2255066
too-few-rows-to-shift = Le décalage demande une fenêtre de trois lignes, ou de deux avec un nombre impair de symboles.
# en:6c59a03c
wrong-cell-count = Le carrelage demande { $expected ->
    [one] { $expected } carreau
   *[other] { $expected } carreaux
}, en lignes de même longueur.
# en:0ab37127
repeated-torus-window = La même fenêtre se trouve ligne { $first-row }, colonne { $first-col } et ligne { $second-row }, colonne { $second-col }.
# en:3e931d7b
unreadable-cards = « { $text } » ne se lit pas comme des cartes. Chacune est une valeur de A à 8 suivie d’une enseigne (C trèfle, S pique, D carreau, H cœur), comme 7D.
# en:a7955b0b
not-one-card = Donne une seule carte. Il y en a { $count }.
# en:c5de0253
unreadable-colours = « { $text } » ne se lit pas comme des couleurs. Donnes-en cinq, comme 10110, avec 1 pour rouge et 0 pour noir.
# en:63fd5258
wrong-colour-count = Le tour demande 5 couleurs, et il y en a { $count }.
# en:21a9d2cf
wrong-piece-count = Une rangée a de 1 à 127 éléments, et celle-ci en a { $count }.
# en:71e90944
too-many-dice = Le nombre de dés dépasse la limite de 49.
# en:9bcde5db
not-a-coin-side = « { $character } » n’est pas un côté de pièce. Donne F ou P.
# en:45089611
not-a-die-face = « { $character } » n’est pas une face de dé. Donne un nombre de 1 à 6.
# en:583a586c
too-many-days = { $longest ->
    [one] Aucune rangée de cette taille ne dure plus de { $longest } jour.
   *[other] Aucune rangée de cette taille ne dure plus de { $longest } jours.
}
# en:930baf60
already-free = La prisonnière est déjà libre.
# en:3bd06d1e
not-a-code-digit = « { $character } » n’est pas un chiffre. Un code a neuf chiffres.
# en:30f0331e
wrong-code-length = Un code a 9 chiffres, zéros du début compris, et « { $text } » en a { $count }.
# en:de0083e6
not-a-symbol = « { $text } » n’est pas un symbole. Donne F, P, ou un numéro de 0 à 19.
# en:fc2ce15e
repeated-day = Le jour { $day } figure deux fois.
# en:525c56e1
day-without-announcement = On annonce un chiffre après les jours 1 à 6, pas après le jour { $day }.
# en:bd1cb5e5
not-a-prisoner = « { $character } » n’est pas une prisonnière. Donne six lettres parmi A, B et C, comme AABCAB.
# en:b00ddca6
wrong-schedule-length = Il y a 6 soirs, et ce programme en couvre { $count }.
# en:eb02e325
no-strategy = Il existe des stratégies pour 15 dés et pour 14, mais pas pour { $dice }.
# en:92001a16
plan-does-not-work = Ce plan ne permet pas de distinguer tous les codes.
# en:70af0068
week-is-over = La semaine n’a que 7 jours.
# en:063df140
wrong-week-length = Une semaine a 7 symboles, et celle-ci en a { $count }.
# en:735d7665
impossible-symbol = Aucun code n’enverrait { $symbol } le jour { $day }, après ce qui précède.
# en:8f0567fe
announcement-out-of-turn = On n’annonce un chiffre qu’après les jours 1 à 6, et une seule fois par jour.
# en:c35ccdd7
impossible-digit = Aucun code ayant envoyé ces symboles ne fait annoncer { $digit } après le jour { $day }.
# en:fa810df5
announcement-not-a-digit = { $number } n’est pas un chiffre.
