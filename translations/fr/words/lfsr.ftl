# en:9cf66059
title = Un registre à décalage
# en:c0851367
form = Forme
# en:f3f4eda3
fibonacci = Fibonacci
# en:2be5c044
galois = Galois
# en:f9bd04e7
shift = Décalage
# en:92773890
left = Gauche
# en:1e9e9f85
right-way = Droite
# en:3055fe22
gate = Rétroaction
# en:4f46575e
xor = XOR
# en:4376183a
xnor = XNOR
# en:a6106bef
form-name = { $fibonacci ->
    [yes] Fibonacci
   *[no] Galois
}, { $rightward ->
    [yes] à droite
   *[no] à gauche
}{ $xnor ->
    [yes] , XNOR
   *[no] {""}
}
# en:5e4baa18
view = Vue
# en:ee764324
view-output = Sortie
# en:21f64b68
view-rings = Anneaux
# en:7673870c
view-spellings = Notations
# en:48546953
wiring = Câblage
# en:9afa5bc7
fewer-cells = Moins de cellules
# en:a4d719ed
more-cells = Plus de cellules
# en:5364e215
reciprocal = Réciproque
# en:e8d6c3ea
polynomial-field = Polynôme, prises ou nom de PRBS
# en:4e586f89
mask-field = Masque
# en:e8511c37
presets = Modèles
# en:9724cc0d
preset = { $width } bits
# en:8733c184
preset-broken = { $width } bits, raté
# en:a1d62a32
preset-pitfall = Pitfall!
# en:aed4b47d
preset-nes = NES
# en:1deca496
state-field = État
# en:b8f04d54
state-example = 1001, 0x9 ou 9
# en:96340516
jump-field = Sauter des pas, en avant ou en arrière
# en:477eaf65
jump-example = 1 000 000 ou -5
# en:3ab1a4c2
find-field = Combien de pas jusqu’à cet état ?
# en:e1e7b894
count = Compter
# en:048c5f7b
recover = Retrouver
# en:a00c7ba1
recover-field = Bits de sortie, le plus ancien d’abord
# en:01259299
find-taps = Trouver les prises
# en:ce3bde6e
states-field = Ou états successifs, le plus ancien d’abord
# en:513b1145
identify = Quelle convention ?
# en:795db914
code = Code
# en:24138131
c-function = En fonction C
# en:7889e14a
copy-c = Copier le C
# en:9e240ec8
verilog-module = En module Verilog
# en:63f1ec55
copy-verilog = Copier le Verilog
# en:3b41a213
mask-differs = Il donne { $polynomial }, et « polynomial » en donne un autre. Ne donne que l’un des deux.
# en:b4596eac
bad-width = Le plus grand exposant est le nombre de cellules, ici { $width }. Une figure en accepte de 2 à 64.
# en:8a3bcada
far-too-wide = Le plus grand exposant est le nombre de cellules. Une figure en accepte de 2 à 64.
# en:682dd393
state-read = { $state }, soit { $decimal } en décimal
# en:8a71739b
steps-read = { $steps } pas
# en:9ac5a8b8
many-steps-read = { $back ->
    [yes] un saut en arrière d’au moins 2^{ $bits }
   *[no] un saut d’au moins 2^{ $bits }
}
# en:5f72a3ea
bits-read = { $count ->
    [one] { $count } bit
   *[other] { $count } bits
}
# en:83a3ec76
states-read = { $count ->
    [one] { $count } état
   *[other] { $count } états
}
# en:7b55c784
other-readings = Les conventions varient. À laquelle pensais-tu ?
# en:799d7e20
other-registers = Chacun de ces registres les produit :
# en:0e6ee267
other-registers-unsure = Chacun de ces registres les produit, mais il y a trop peu de bits pour en exclure un plus long :
# en:90224a0f
reading = { $convention ->
    [taps] Prises comptées depuis 1
    [reciprocal] Comptées depuis l’autre bout
    [from-zero] Bits comptés depuis 0
    [mask] Le bit t − 1 est la prise t
    [every-term] Un bit par terme
    [crc] Sans le plus haut terme, comme un CRC
    [mirrored] Masque pour décaler à droite
    [binary] Binaire, comme sur le dessin
    [reversed] Binaire, bit faible d’abord
   *[number] Un nombre
} : { $value }
# en:6a8395cf
fit = { $form } : prises { $taps }, depuis { $state }
# en:da10e7e4
identified = Ils viennent d’un registre de { $form }, avec les prises { $taps }.
# en:3132d7bb
identified-several = Ils conviennent à { $count } registres. Le premier est de { $form }, avec les prises { $taps }.
# en:45e420c6
either-form = { $start } ; { $item }
# en:71070f8f
too-few-states = Il y a trop peu d’états pour trancher. Encore possibles : { $forms }. Colle une série plus longue.
# en:1b10e2bd
no-register-fits = Aucun registre à décalage ne mène de chacun de ces états au suivant. Vérifie qu’il n’en manque pas, et que le plus ancien est en premier.
# en:aafecb1c
identified-too-wide = Ils viennent d’un registre dont une figure ne peut pas dessiner la largeur. Il faut de 2 à 64 cellules.
# en:dfd1b626
spelt-here = Ce registre
# en:f44ac703
spelt-taps = prises
# en:b00a5303
spelt-polynomial = polynôme
# en:e6b071f5
spelt-reciprocal = réciproque
# en:e7774569
spelt-mask = masque
# en:8d39bde6
spelt-name = nom
# en:f279ae71
spelt-forms = La même sortie, sous chaque forme
# en:4058c747
spelt-form = forme
# en:dba37957
spelt-constant = en code
# en:652b04df
spelt-start = départ
# en:c25be5c5
spelt-constant-is = Le nombre en code sélectionne les prises d’une forme de Fibonacci, ou sert au XOR d’une forme de Galois.
# en:6fa91d1d
spelt-wider = Sans XNOR, la même sortie demande une cellule de plus.
# en:b54004f2
spelt-python = La même sortie, en Python
# en:6e474f64
spelt-one-tap = SciPy n’a pas ce registre : il lui faut une deuxième prise.
# en:437fbabd
spelt-all-zeros = SciPy n’a pas ce registre : il refuse un état tout à zéro.
# en:743442e2
rule-fibonacci = Fibonacci : on décale à { $rightward ->
    [yes] droite
   *[no] gauche
}, et on fait entrer le { $xnor ->
    [yes] XNOR
   *[no] XOR
} des prises. Le bit de sortie i est s[i] = { $sum }.
# en:c6b5930b
rule-galois = Galois : on décale à gauche et, si un 1 est sorti, on fait un XOR avec { $mask }. Cela multiplie par x.
# en:90f209e6
rule-galois-right = Galois, à droite : on décale à droite et, si un 1 est sorti, on fait un XOR avec { $mask }. Cela divise par x.
# en:dd856cfc
binary = binaire
# en:feb49d4a
hex = hexa
# en:1f088d4c
decimal = décimal
# en:99c94704
period = période
# en:66310359
tape = sortie, du plus ancien au plus récent
# en:b71ef3a1
tape-at-start = Déjà sorti : rien. À venir : { $future }.
# en:e40470f2
tape-later = Déjà sorti : { $past }. À venir : { $future }.
# en:b9662652
primitive = Le polynôme est primitif : un seul anneau contient tous les états, sauf { $xnor ->
    [yes] l’état tout à 1.
   *[no] zéro.
}
# en:71a58b63
never-leaves = { $count ->
    [0] Aucun état n’est bloqué.
    [1] L’état { $states } est bloqué.
   *[other] Les états { $states } sont bloqués.
}
# en:c563cb15
irreducible = Le polynôme est irréductible, et pourtant il n’est pas primitif. Les { $states } états autres que { $xnor ->
    [yes] l’état tout à 1
   *[no] zéro
} forment plusieurs anneaux.
# en:b62e2f18
reducible = Le polynôme n’est pas primitif. Il se factorise en { $factors }.{ $xnor ->
    [yes] {""}
   *[no] {" "}Les { $states } états autres que zéro forment plusieurs anneaux.
}
# en:b8259ee1
rings = Les états forment { $count ->
    [one] { $count } anneau
   *[other] { $count } anneaux
}, de { $lengths }.
# en:8b6fe763
zero = zéro
# en:4ed48a36
all-zero = Toutes les cellules sont à 0, et un XOR de zéros donne 0 : rien ne bouge. Inverse une cellule pour le lancer.
# en:234556fc
stuck = Il contient { $state }, et un pas redonne { $state } : il n’en sort jamais. Inverse une cellule pour le lancer.
# en:935ca935
step = { $back ->
    [yes] Après { $steps } pas, il est revenu à { $state }
   *[no] Il contient { $state }
}. { $next ->
    [round] Ensuite, le { $bit } de la cellule { $cells } fait le tour.
    [round-inverted] Ensuite, le bit de la cellule { $cells } fait le tour, et s’inverse en { $bit }.
    [few-taps-inverted] Les cellules { $cells } donnent { $sum }, que XNOR inverse : un { $bit } va donc entrer.
    [many-taps-inverted] Le XNOR des { $count } prises vaut { $bit }, qui va entrer.
    [few-taps] Les cellules { $cells } donnent { $sum } : un { $bit } va donc entrer.
    [many-taps] Le XOR des { $count } prises vaut { $bit }, qui va entrer.
    [one-with-gates] Ensuite, un 1 sort, fait le tour, et inverse chaque bit qui franchit une porte.
    [one-without-gates] Ensuite, un 1 sort, et fait le tour.
   *[zero] Ensuite, un 0 sort, donc la ligne ne fait que se décaler.
}
# en:9eb27d6d
news = { $polynomial }, à partir de { $state }.
# en:d6993f2f
reaches = Depuis { $from }, il atteint { $to } en { $steps } pas.
# en:bc5803c2
never-reaches = Depuis { $from }, il n’atteint jamais { $to } : ils sont sur des anneaux différents.
# en:70c50191
recovered = Le plus court registre de Fibonacci pour ces bits est { $polynomial }.
# en:13517233
recovered-in-part = Il les produit tous, sauf { $spare ->
    [one] le premier
   *[other] les { $spare } premiers
}.
# en:a8d834ad
others-fit = D’autres conviennent aussi : il faut { $needed } bits pour être sûr, et il y en a { $count }.
# en:2606244d
too-few-bits = Pour être sûr d’un registre de { $width } cellules, il faut { $needed } bits, et tu en as donné { $count }.
# en:44269fe7
register-kept = Le registre affiché les produit, donc on le garde.
# en:eebf347f
only-zeros = Ces bits finissent par des 0 seulement, ce qui ne demande aucune prise.
# en:400e83aa
only-ones = Ces bits finissent par des 1 seulement, ce qui ne demande qu’une cellule. Une figure en a de 2 à 64.
# en:22069edb
too-wide = Le plus court registre pour ces bits a { $width } cellules, alors qu’une figure s’arrête à 64.
# en:a59042ac
exercise = Il contient { $state }. Calcule ce qu’il contient après { $steps } pas.
# en:c45fc976
question = Que contient-il alors ?
# en:c492a411
right = Oui : il contient { $state }.
# en:197e6f91
recipe = À chaque pas, fais d’abord le XOR des prises ({ $cells }, comptées depuis la { $rightward ->
    [yes] gauche
   *[no] droite
}){ $xnor ->
    [yes] , et inverse le résultat
   *[no] {""}
}. Puis décale à { $rightward ->
    [yes] droite
   *[no] gauche
}, et mets ce bit dans la cellule 1.
# en:6602948f
wrong-galois = Ce n’est pas ça. À chaque pas, décale d’abord ; puis, seulement si un 1 est sorti, fais-lui faire le tour et passer par les portes.
