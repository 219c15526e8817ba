# en:6bc2068f
title = Le générateur aléatoire de la NES
# en:c2762327
game = Jeu
# en:a77531ab
smb = Mario
# en:cda3f856
donkey-kong = Donkey Kong
# en:74c1008b
zelda = Zelda
# en:9ec3aac6
smb3 = Mario 3
# en:6e8cd988
tetris = Tetris
# en:5dcdd537
version = Version
# en:ba077576
shipped = D’origine
# en:a26e788a
repaired = Réparé
# en:5e4baa18
view = Vue
# en:37ac52a4
view-bytes = Octets
# en:d57a0a54
view-comparison = Comparer
# en:7b041120
view-waterfall = Traînées
# en:33956206
view-plot = Paires
# en:49375070
second = Une seconde
# en:f2ee4494
minute = Une minute
# en:add5b051
whole-period = 32 767 pas
# en:7f596f9e
day = Un jour
# en:1e58bc52
go-to-step = Aller au pas n°
# en:94799fdc
step-example = 1 000 000
# en:28a6f0c2
plot = Tracer
# en:531c911a
against-group = Selon l’octet 0
# en:761c70e0
against = Octet 0 contre
# en:883bd637
byte = octet { $byte }
# en:42209a80
trail = Nombre de pas
# en:88bc0669
bad-byte = { $text } n’est pas un autre octet de ce jeu. Donne un nombre de 1 à { $most }.
# en:ff63c71e
bad-trail = { $text } n’est pas un nombre de pas à tracer. Donne un nombre de 1 à { $most }.
# en:17503dcb
byte-digits = octet { $byte } : { $digits }, soit
# en:335ff74e
new-bit = nouveau bit
# en:884221bf
live-cells = { $count } cellules utiles
# en:98cc49cd
echo-cells = { $count ->
    [one] { $count } cellule qui n’est qu’un écho
   *[other] { $count } cellules qui n’en sont que l’écho
}
# en:28b19af7
now = maintenant
# en:2f27e376
later = { $steps } pas après
# en:6e7211b0
enters = Nouveau bit : dans l’octet { $byte }
# en:b1d7d2be
same-bytes = Octets identiques : { $same } sur { $count }
# en:553e2473
waterfall = { $repaired ->
    [yes] Réparé
   *[no] D’origine
} : les bits des { $rows } prochains pas, une ligne par pas, en traînées qui descendent vers la droite.
# en:2204ae7a
waterfall-caption = La ligne du haut est l’état actuel, et les pas suivants sont dessous.
# en:251e6bc8
plot-label = Octet 0 contre octet { $byte } : { $pairs }.
# en:3dd629f4
plot-range = octet { $byte } : { $from } à { $to }
# en:3b8840ef
plot-caption = Toutes les paires. Le carré rouge est agrandi au-dessus.
# en:7c788c37
pairs = { $count } des 65 536 paires en { $steps } pas
# en:000a7114
pairs-with-lead-in = { $count } des 65 536 paires en { $steps } pas : { $looping } dans la boucle, et { $early } seulement avant d’y entrer
# en:69d153c6
period-minutes = Période { $period } : { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} à un pas par image
# en:a0679e63
period-years = Période { $period } : { $years ->
    [one] { $years } an
   *[other] { $years } ans
} à un pas par image
# en:4133d144
period-long = Période de plus de { $period } : { $years } ans à un pas par image
# en:895e14fe
period-vast = Période de plus de { $period } : plus de { $years } ans à un pas par image
# en:870a72d6
next = Les prises donnent { $sum }. Ensuite, tous les bits glissent à droite, et le nouveau bit entre dans l’octet { $byte }.
# en:6ef717b5
repeat = Ces octets étaient les mêmes au pas { $earlier }. Les prises donnent { $sum }, qui va entrer dans l’octet { $byte }.
# en:b71fe0a1
repeat-in-part = Les { $live } cellules utiles sont comme au pas { $earlier }, mais pas les échos : les octets n’entrent dans leur boucle qu’au pas { $lead-in }.
# en:d915547b
exercise = { $drawn ->
    [yes] Voici les octets au départ.
   *[no] À partir de l’octet 0, en hexadécimal, les octets valent d’abord { $bytes }.
} Calcule l’octet 0 après { $steps } pas.
# en:78525291
question = Que vaut alors l’octet 0 ?
# en:ce745b60
right = Oui : il vaut { $bits }, soit { $byte }.
# en:b69d53f8
recipe = À chaque pas, fais d’abord le XOR des septièmes bits, depuis la gauche, des octets 0 et 1. Puis décale chaque octet à droite. { $repaired ->
    [yes] L’octet 0 reçoit le bit qui sort de l’octet 1.
   *[no] L’octet 0 reçoit le nouveau bit, et l’octet 1 celui qui sort de l’octet 0.
}
