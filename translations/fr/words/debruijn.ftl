# en:b972abe0
title = Une suite de De Bruijn
# en:13a48c61
only-word = Avec un seul symbole, il n’y a qu’un mot, { $window }, et un anneau de longueur un le contient.
# en:afe812ed
walk-start = En position { $position }, la fenêtre montre { $window }. Fais-la glisser : chacun des { $all } mots passe une seule fois.
# en:8c3ef7d8
walk-end = { $window } est le dernier des { $all } mots. Aucun n’est revenu, et le pas suivant fermerait l’anneau.
# en:4ee23abe
position-shows = { $wraps ->
    [yes] La position { $position } montre { $window }, à cheval sur la fin et le début.
   *[no] La position { $position } montre { $window }.
}
# en:aa9b4054
seen = Cela fait { $count } mots différents.
# en:9d28f6cd
seen-again = Les { $all } mots sont tous passés, et l’anneau a recommencé.
# en:f86775f8
which-is-next = La fenêtre montre { $window }. Avec la règle { $method }, quel symbole vient ensuite ?
# en:eaccd982
compare = Chacune contient une fois les { $all } mots, dans son ordre à elle. Elles sont repliées en lignes.
# en:4e7969ba
compare-mirrored = Les deux contiennent chaque mot une fois. On passe de l’une à l’autre en renversant l’alphabet, ce qui échange { $first } et { $last }.
# en:6b3f7c19
methods = Méthodes
# en:a8110066
red-marks = Le rouge marque { $window } dans chacune.
# en:47b66ed0
first-symbols = Les { $count } premiers symboles de chacune.
# en:98f72e89
curve = La courbe montre l’avance des { $one } sur les { $zero }.
# en:2705d023
build-start = Pars de { $window }, et ajoute un symbole à la fois. Sauras-tu former les { $all } mots, sans en répéter aucun ?
# en:3398503c
build-more = { $left ->
    [one] { $window } est nouveau. Encore { $left } mot.
   *[other] { $window } est nouveau. Encore { $left } mots.
}
# en:c522f1c0
build-stuck = Impasse : tout ce qui suit { $window } forme un mot déjà vu. Il te manque { $left ->
    [one] { $left } mot.
   *[other] { $left } mots.
}
# en:1bf60592
build-done = { $all ->
    [one] Gagné : il n’y a qu’un mot, et un anneau de longueur un le contient.
   *[other] Gagné : les { $all } mots, une fois chacun. La fin a rejoint le début et fermé l’anneau.
}
# en:56f46e05
repeated = Cela formerait { $window } une deuxième fois.
# en:9dc3aa14
add = Ajouter
# en:dd960ce6
for-word = pour { $word }
# en:9a468407
start-again = Recommencer
# en:a75ce873
splice-it-in = Insérer la boucle
# en:dc56b58b
stuck-walk = bloqué
# en:a53f5ea3
spliced-walk = complété
# en:910cb94f
which-window = Quelle fenêtre commence en position { $position } ?
# en:d8d5f57a
which-position = Où commence { $window } ?
# en:93f55fb3
no-shortcut = { $window } est en position { $position }. Faute de raccourci pour { $method }, on a lu depuis le début.
# en:f10d64f8
blocks-are-necklaces = { $descending ->
    [yes] Les blocs sont des colliers, chacun dans sa plus grande rotation, du plus grand au plus petit.
   *[no] Les blocs sont des colliers, dans l’ordre.
}
# en:5669e474
narrow-down = Resserre un symbole à la fois : la position { $position } est dans le bloc de { $prefix }.
# en:2aeb683a
look-for-necklace = Le collier de { $window } est { $prefix } : cherche donc ce bloc.
# en:0afbd713
last-necklace = { $window } est le tout dernier collier : il finit juste là où la suite recommence.
# en:1cf46551
look-for-rest = { $window } commence à la fin d’un bloc. Le reste, { $prefix }, ouvre le bloc suivant : c’est lui qu’il faut chercher.
# en:0c52e963
count-earlier = Chaque mot dont le collier vient plus tôt ajoute un symbole avant ce bloc. On peut les compter sans les lister : { $count }.
# en:9992d287
at-block = La fenêtre commence juste au début de ce bloc.
# en:a680cef5
before-block = { $places ->
    [one] La fenêtre commence { $places } position avant ce bloc.
   *[other] La fenêtre commence { $places } positions avant ce bloc.
}
# en:433ee0bd
into-block = { $places ->
    [one] La fenêtre commence { $places } position après le début de ce bloc.
   *[other] La fenêtre commence { $places } positions après le début de ce bloc.
}
# en:1888344d
found = Donc { $window } est en position { $position }.
# en:a172b7dd
rotated-window = fenêtre
# en:ae019195
block-at = en { $position }
# en:e05f1269
by-necklaces = Toute la suite, selon le début de ses colliers
# en:6c8e507b
starts-at = { $prefix } commence en { $position }
# en:df207ba9
and-so-on = etc. : { $prefix } commence en { $position }
# en:5b77b31b
is-de-bruijn = C’est une suite de De Bruijn, avec k = { $k } et n = { $n } : chacun des { $all } mots y figure une fois.
# en:dae54d2c
is-not-de-bruijn = Ce n’est pas une suite de De Bruijn pour k = { $k } et n = { $n }.
# en:230f9e36
wraparound-dropped = { $count ->
    [one] Son dernier symbole ne fait que répéter le premier, et a été retiré.
   *[other] Ses { $count } derniers symboles ne font que répéter les premiers, et ont été retirés.
}
# en:0ede36b4
ends-differ = { $count ->
    [one] Elle a la longueur d’une suite avec son raccord, mais son dernier symbole diffère du premier.
   *[other] Elle a la longueur d’une suite avec son raccord, mais ses { $count } derniers symboles diffèrent des premiers.
}
# en:a43a4b48
wrong-length = Il faut { $all } symboles, et elle en a { $length }.
# en:3ba40b67
comes-again = { $window } figure en position { $first }, et de nouveau en { $second }.
# en:586d1857
none-repeats = Aucun mot ne figure deux fois.
# en:1881fc6f
never-comes = Le mot { $window } n’apparaît jamais.
# en:f823230c
none-is-missing = Aucun mot ne manque.
# en:44b17876
words-shown = { $seen } sur { $all } mots
# en:7dd76b80
seen-at = { $is_again ->
    [yes] de nouveau en position { $position }
   *[no] en position { $position }
}
# en:b6f40207
missing = absent
# en:1938fd13
which-is-next-in-own = La fenêtre montre { $window }. Quel symbole vient ensuite dans la suite ?
# en:049d77e1
look-in-your-own = Cherche la fenêtre dans la suite, et lis le symbole d’après.
# en:4164fa73
found-in-own = { $window } est en position { $position }, et nulle part ailleurs. On l’a trouvé en lisant depuis le début.
# en:a1f6d762
sequence-read = une suite de longueur { $length }, avec k = { $k } et n = { $n }
# en:d3fe2a65
scan-start = { $is_highest ->
    [yes] Où est le plus haut 1 du nombre ? On compte les bits depuis 0, à droite.
   *[no] Où est le plus bas 1 du nombre ? On compte les bits depuis 0, à droite.
}
# en:b7d8c4c6
isolate = { $is_highest ->
    [yes] Retire la même série, décalée d’un cran à droite. Seul reste le plus haut 1, soit 2 puissance { $bit }.
   *[no] Garde le plus bas 1, et efface les autres. Il reste 2 puissance { $bit }.
}
# en:157e20f1
smear = { $is_highest ->
    [yes] Étale le plus haut 1 vers la droite. On obtient une série de 1, du bit { $bit } jusqu’en bas.
   *[no] Efface tout au-dessus du plus bas 1, et étale-le vers la droite. On obtient une série de 1, du bit { $bit } jusqu’en bas.
}
# en:f4f9af94
multiply-by-bit = { $bit ->
    [0] Multiplier par 1 laisse la constante en place : sa première fenêtre est donc en tête.
    [one] La multiplication décale la constante de { $bit } cran à gauche, ce qui amène en tête la fenêtre de la position { $bit }.
   *[other] La multiplication décale la constante de { $bit } crans à gauche, ce qui amène en tête la fenêtre de la position { $bit }.
}
# en:0c9ef8c2
multiply-by-run = Multiplie la constante par cette série. Ce n’est plus un simple décalage : seules certaines constantes donnent à chaque série un début différent.
# en:14e3c168
shift = Décale à droite pour ne garder que les { $count } bits de tête. Ce sont { $window }, soit le nombre { $index }.
# en:e0b69140
look-up = { $is_highest ->
    [yes] L’entrée { $index } de la table contient { $bit }. Le plus haut 1 est donc le bit { $bit }.
   *[no] L’entrée { $index } de la table contient { $bit }. Le plus bas 1 est donc le bit { $bit }.
}
# en:9b7dd893
entry-is-shared = L’entrée { $index } devrait contenir { $bit }, mais le bit { $other } y mène aussi. La table ne peut pas les distinguer.
# en:672d81f2
constant-works = Cette constante marche : chacun des { $width } bits a sa propre entrée.
# en:2d96c67a
needs-larger-table = Elle marche, mais demande une table de { $size } entrées. Avec { $width }, les bits { $first } et { $second } auraient la même.
# en:55501ca9
constant-fails = Sous cette forme, la constante ne marche pas pour le plus { $is_highest ->
    [yes] haut
   *[no] bas
} bit : les bits { $first } et { $second } mènent tous deux à l’entrée { $index }.
# en:c9cdd6ae
other-form-works = { $is_smeared ->
    [yes] Elle marche en revanche si le bit est étalé.
   *[no] Elle marche en revanche si le bit est isolé.
}
# en:6ed576f3
no-de-bruijn = Ce n’est pas une suite de De Bruijn.
# en:3e0dd019
last-bit-stays = C’est le seul 1, et 0 n’a aucun bit à trouver. Mets d’abord un autre bit à 1.
# en:1bd670a0
number-row = nombre
# en:543ac352
isolate-row = isoler
# en:085fa43b
smear-row = étaler
# en:0691ea25
constant-row = constante
# en:ff942445
multiply-row = multiplier
# en:54019347
shift-row = décaler
# en:ccef8605
look-up-row = lire dans la table
# en:0ba54063
bit-name = Le bit { $bit } est à { $value }
# en:3a108ba8
the-table = La table
# en:ed7252c7
copy-table = Copier la table
# en:6a3316aa
no-table = Cette constante n’a pas de table sous cette forme, car deux bits auraient la même entrée.
# en:9b5797a5
ask-window = Quelle fenêtre s’y trouve ?
# en:5b21155d
ask-position = À quelle position ?
# en:bafe0a71
ask-next = Quel symbole vient ensuite ?
# en:deb55a31
right = Exact.
# en:a402461b
not-that = Ce n’est pas ça.
# en:57e89ee1
count-from-zero = Tu te trompes d’une position. Compte à partir de 0, et arrête-toi au premier symbole de la fenêtre.
# en:11a13227
count-to-first-symbol = Tu as compté jusqu’au dernier symbole de la fenêtre. Sa position est celle du premier.
# en:676a850d
cut-repeats = As-tu écrit chaque collier en entier ? Un collier qui se répète doit être réduit à la partie répétée.
# en:0d5f475d
only-the-block = Le bon bloc commence bien là, mais la fenêtre commence un peu à côté.
# en:015080c2
guess-is-elsewhere = La position { $position } montre { $window }. Vérifie ta suite à cet endroit.
# en:397d4c2f
position = position { $position }
# en:02a278d4
ring = La suite, en anneau
# en:d9e7bdfc
slider = Position dans toute la suite
# en:5f341a44
all-symbols = les { $count } symboles
# en:2771cf83
words-seen = { $seen ->
    [one] { $seen } mot sur { $all }
   *[other] { $seen } mots sur { $all }
}
# en:3ab5a360
graph = Un graphe avec une flèche par mot. Le parcours en a utilisé { $used } sur { $all }.
# en:034cef34
news-window = La fenêtre est { $window }.
# en:cdc57ee4
news-position = La position est { $position }.
# en:fd8b391b
news-method = { $k ->
    [one] La méthode est { $method }, avec { $k } symbole.
   *[other] La méthode est { $method }, avec { $k } symboles.
}
# en:22ccd730
walk = Parcourir
# en:95967543
build = Bâtir
# en:d57a0a54
compare-tab = Comparer
# en:e78631fd
window = Fenêtre
# en:98574d4d
beside-ring = À côté de la suite
# en:5f3377e7
graph-tab = Graphe
# en:0274af2a
words-tab = Mots
# en:7c5a8cf3
reason-tab = Règle
# en:ef45cdde
shorter = Fenêtre plus courte
# en:5cf46acc
longer = Fenêtre plus longue
# en:2db0e878
a-window = Une fenêtre
# en:dded1823
find-it = Chercher
# en:16a0b937
a-position = Une position
# en:8645f942
position-range = 0 à { $last }
# en:80fb8482
read-it = Lire
# en:791dd402
see-larger = Les voir pour n = { $n }
# en:36257f83
symbols = Symboles, k
# en:b06a194e
alphabet = Ou un alphabet
# en:8e1f6ddb
alphabet-examples = ACGT ou a-z
# en:c208ded7
window-length = Longueur de fenêtre, n
# en:98a2c750
method = Méthode
# en:592c8de7
check-tab = Vérifier
# en:9065c3a9
scan-tab = Scan de bit
# en:df4b6868
own-sequence = Ta propre suite, ou une constante en hexa
# en:4a8ac4f7
sequence-example = 0x077CB531
# en:26ac8174
back-to-a-method = Ou reviens à une suite produite par une méthode :
# en:f8449027
bit-sought = Le bit à trouver
# en:6e5c3f0c
lowest-tab = Le plus bas
# en:f5b4d228
highest-tab = Le plus haut
# en:566ecae6
form = Ce qu’on multiplie
# en:af05f122
alone-tab = Isolé
# en:14f5145a
smeared-tab = Étalé
# en:7665eb7a
number-field = Nombre à examiner
# en:fb459cb9
rotate-left = ← Bits à gauche
# en:06ece3d8
rotate-right = Bits à droite →
# en:658f3664
copy = Copier
# en:438153af
your-sequence = Ta suite
# en:a2b7aa49
the-sequence = La suite
# en:4d78d8a3
stretch = { $count } symboles, à partir de la fenêtre
# en:4697d481
copy-symbols = Copier les symboles
# en:0430c769
download = Tout télécharger
# en:630dddf7
too-long-to-download = La suite entière dépasse la limite de 2^20 symboles pour un téléchargement.
# en:1e50f60f
k-is-not-alphabet = { $size ->
    [one] Il vaut { $k }, mais l’alphabet a { $size } lettre. Ne donne que l’un des deux.
   *[other] Il vaut { $k }, mais l’alphabet a { $size } lettres. Ne donne que l’un des deux.
}
# en:f8168504
window-is-elsewhere = La fenêtre est en { $position }. Ne donne que l’une des deux.
# en:d88d7cd7
stray-mark = « { $mark } » figure parmi ses lettres. Enlève-le ou, si c’est un symbole, donne d’abord l’alphabet.
# en:8e69c8e5
mode-needs-method = On ne peut bâtir et comparer que les suites produites par une méthode. Avec la tienne, utilise walk, find ou scan.
# en:8f15e14e
no-constant = Une recherche de bit demande une suite de 8, 16, 32 ou 64 bits, comme 0x077CB531.
# en:91e8bb9f
number-is-zero = 0 n’a aucun bit à 1 : il n’y a rien à trouver.
# en:1a7d3bbd
number-too-wide = La constante a { $width } bits, et ce nombre en demande { $needed }.
# en:11c7fea8
too-long-to-build = À la main, on s’arrête à 64 mots. Diminue k ou n.
# en:341b40c9
too-long-to-write = 2^{ $n } dépasse la limite de 2^20 symboles pour { $method }, qui doit tout écrire. Granddaddy va jusqu’à 2^127.
