# en:0c6d8758
title = Un véhicule sur une piste colorée
# en:cf2e345d
mode = Que faire
# en:f1aafc17
drive = Rouler
# en:58e25863
cut = Couper
# en:592c8de7
check = Vérifier
# en:0d515b5b
kind = Type de piste
# en:6ac1def3
ordinary = Ordinaire
# en:befbe3ac
orientable = Orientable
# en:645a5197
turn = Faire demi-tour
# en:f88e8da7
offer-turn = Maintenant, demi-tour
# en:84c410a9
offer-orientable = Essayer une piste orientable
# en:e047850f
squares = Cases
# en:1a29ff2a
colours = Couleurs
# en:33b306d4
sensor = Une piste pour un capteur de
# en:dc642e16
squares-wanted = Cases voulues
# en:b41f5ad8
ring = Les cases de l’anneau
# en:7b4fbc03
sensor-length = Cases par fenêtre
# en:2db0e878
a-window = Une fenêtre
# en:dded1823
find-it = Chercher
# en:26e1f783
a-square = Une case
# en:8645f942
square-range = 0 à { $last }
# en:26557acb
the-track = La piste
# en:79fd0acc
it-has-read = il a lu
# en:de6b22f6
candidates-left = { $left ->
    [one] { $left } candidat
   *[other] { $left } candidats
}
# en:c0da68ae
close-up = La piste sous le véhicule, dans le sens horaire de gauche à droite.
# en:698d51ff
starting-square = La case de départ du véhicule
# en:37d03956
survey = { $is-whole ->
    [yes] Toute la piste, dans le sens horaire, puis de nouveau ses premières cases.
   *[no] Le véhicule est quelque part sur ce bout de piste, écrit dans le sens horaire.
}
# en:fd735d9b
candidates = Candidats restants
# en:0fbd90d3
squares-read = lu : { $read }
# en:ef8d6b79
records = Pistes orientables pour un capteur de { $n }
# en:eb010571
this-one = celle-ci
# en:7ac4ae6c
best-known = record connu
# en:fd953f8b
upper-bound = majorant
# en:969a3760
start = Le véhicule a une carte, mais n’a encore rien lu. Les { $length } cases sont toutes candidates.
# en:ff19f3d2
start-orientable = Le véhicule peut être sur chacune des { $length } cases, dans un sens ou dans l’autre. Cela fait { $left } candidats.
# en:9bf6505b
start-one-square = Avec une seule case, le véhicule sait déjà où il est.
# en:65c68d87
start-misled = On a fait faire demi-tour au véhicule à son insu. Il croit toujours rouler dans le sens horaire.
# en:c33a0bad
narrowed = { $left ->
    [one] Il a lu { $read }. Il ne reste déjà plus que { $left } candidat.
   *[other] Il a lu { $read }. Il reste { $left } candidats.
}
# en:c81503c3
located = Il a lu { $read }, et il ne reste qu’un candidat. Il est parti de la case { $way ->
    [clockwise] { $square }, dans le sens horaire.
    [anticlockwise] { $square }, dans le sens antihoraire.
   *[unsaid] { $square }.
}
# en:a9c7ad2d
lost = Il a lu { $read }, qui n’est pas sur cette piste dans le sens horaire. Après son demi-tour, il est perdu.
# en:e554d7ce
fooled = Trompé ! Il a lu { $read }, et il est sûr d’être parti de la case { $believed }, dans le sens horaire. En fait, il est parti de la case { $square }, dans le sens antihoraire.
# en:49bc7d0a
exercise-clockwise = Dans le sens horaire, le véhicule a lu { $read }.
# en:a53bcade
exercise-anticlockwise = Dans le sens antihoraire, le véhicule a lu { $read }.
# en:4f793259
exercise-either-way = Dans un sens ou dans l’autre, le véhicule a lu { $read }.
# en:66ff9fd8
numbering = Les cases sont numérotées dans le sens horaire à partir de 0, en haut.
# en:adb619eb
question = De quelle case est-il parti ?
# en:ce43a028
right = { $way ->
    [clockwise] Oui : la case { $square }, dans le sens horaire.
    [anticlockwise] Oui : la case { $square }, dans le sens antihoraire.
   *[unsaid] Oui : la case { $square }.
}
# en:19bd317c
wrong = Depuis la case { $square }, il lirait { $read }.
# en:11d6d696
gave-last-square = La case { $square } est la dernière qu’il a lue. Remonte à la première.
# en:75a5019f
read-the-wrong-way = Cela ne va que si on lit la piste dans l’autre sens. Depuis la case { $square }, il lirait { $read }.
# en:7a529335
counted-from-one = Depuis la case { $square }, il lirait { $read }. N’oublie pas que la première case porte le numéro 0.
# en:814a8e3d
wrong-either-way = Depuis la case { $square }, il lirait { $clockwise } dans le sens horaire, ou { $anticlockwise } dans le sens antihoraire.
# en:78e90957
dropped = Le véhicule est sur la case { $square }, et a oublié ce qu’il avait lu.
# en:2c7b6d9d
moved = Le véhicule a été déplacé, et a oublié ce qu’il avait lu.
# en:c0ecd55e
turned = Le véhicule a fait demi-tour, et a oublié ce qu’il avait lu.
# en:92f256ef
laid = { $length ->
    [one] Le véhicule est sur une nouvelle piste de { $length } case.
   *[other] Le véhicule est sur une nouvelle piste de { $length } cases.
}
# en:f6ddeab8
window-found = { $way ->
    [clockwise] On lit { $window } depuis la case { $square }, dans le sens horaire.
    [anticlockwise] On lit { $window } depuis la case { $square }, dans le sens antihoraire.
   *[unsaid] On lit { $window } depuis la case { $square }.
}
# en:bc1023c2
window-absent = { $window } n’est pas sur cette piste.
# en:69e2c7ec
wrong-window-length = { $n ->
    [one] Le capteur lit { $n } case, et il y en a ici { $given }.
   *[other] Le capteur lit { $n } cases, et il y en a ici { $given }.
}
# en:2f16bc8d
ring-size = { $length } cases
# en:30c96510
cut-start = Cet anneau a { $whole } cases, et ses fenêtres de { $n } sont toutes différentes. On veut un anneau de { $length }.
# en:fc941b8b
cut-copied = Récris l’anneau en dessous, mais en partant de la case { $length }.
# en:1602dcf9
cut-ticked = Coche chaque colonne où les deux lignes concordent.
# en:ad73f24c
cut-matched = Voici { $overlap } coches de suite. Donc { $shared } est à la case { $start }, et aussi à la case { $end }.
# en:4d000513
cut-made = Garde { $length } cases, à partir de la case { $start }. Un raccourci ramène de leur fin à leur début.
# en:3f3a0494
cut-joined = Le nouvel anneau est { $piece }. Chacune de ses fenêtres était sur l’ancien, donc aucune ne figure deux fois.
# en:29d02bb6
cut-exercise = Réduis cet anneau à { $length } cases, de sorte que ses fenêtres de { $n } soient toutes différentes.
# en:5cb4aae1
cut-question = Quel est ton nouvel anneau ?
# en:e7f6437d
cut-right = Oui : les { $length } fenêtres de { $piece } sont toutes différentes.
# en:2a75f491
kept-both-copies = Il y a { $overlap } cases de trop. Les chiffres cochés vont au début de ton anneau : ne les récris pas à la fin.
# en:4833548a
kept-other-piece = C’est la longueur du morceau à jeter. Pars de la première coche, sur la ligne du haut, et garde { $length } cases.
# en:a0057b20
wrong-ring-length = L’anneau doit être de longueur { $length }, et le tien est de longueur { $given }.
# en:6b38fa47
only-snipped = Ce n’est que le début de l’ancien anneau, et son nouveau raccord forme { $window } une deuxième fois. Cherche { $overlap } coches de suite, et pars de là.
# en:7a10346b
bad-join = Sur son raccord, ton anneau forme { $window } une deuxième fois. Pars de la première des coches qui se suivent.
# en:5ec9a325
miscopied = Ton anneau contient deux fois { $window }. Vérifie que tu as bien recopié chaque case.
# en:5b961d4b
forwards = à l’endroit
# en:6eabd115
backwards = à l’envers
# en:8c435782
check-start = { $both ->
    [yes] Pour vérifier cet anneau, note la fenêtre de { $n } qui part de chaque case, à l’endroit et à l’envers.
   *[no] Pour vérifier cet anneau, note la fenêtre de { $n } qui part de chaque case.
}
# en:c8db02ef
check-new = La fenêtre de la case { $square } est { $window }. Elle est nouvelle.
# en:5fda91ce
check-both-new = La fenêtre de la case { $square } est { $window }. À l’envers, c’est { $reversed }. Les deux sont nouvelles.
# en:4126e642
clash-repeated = La fenêtre de la case { $square } est { $window }, comme celle de la case { $other }.
# en:5f83cd25
clash-reversed = La fenêtre de la case { $square } est { $window }. À l’envers, c’est celle de la case { $other }.
# en:bfe998aa
clash-palindrome = La fenêtre de la case { $square } est { $window }, qui se lit pareil à l’envers.
# en:c43309e8
check-passed = { $both ->
    [yes] La liste est complète, et rien n’y figure deux fois. Cet anneau est orientable.
   *[no] La liste est complète, et rien n’y figure deux fois. Cet anneau fait une bonne piste.
}
# en:3e932f42
check-failed = Cet anneau ne convient donc pas.
# en:707c3884
check-exercise = { $both ->
    [yes] Cet anneau est-il orientable, avec un capteur de { $n } ? Cherche une fenêtre qu’on peut lire de deux façons.
   *[no] Cet anneau fait-il une bonne piste, avec un capteur de { $n } ? Cherche une fenêtre qui figure deux fois.
}
# en:18136e3d
check-question = Écris une telle fenêtre, ou « aucune ».
# en:ada7afdb
none = aucune
# en:be61021f
right-none = Exact : toutes les fenêtres sont différentes.
# en:53aa6ccb
right-clash = Exact. { $why }
# en:dc3c6d9e
missed-join = Il y en a une. As-tu noté les fenêtres à cheval sur le raccord, entre la dernière case et la case 0 ?
# en:b9053dc3
missed-palindrome = Il y en a une. Une fenêtre se lit-elle pareil dans les deux sens ? Pense à celles du raccord.
# en:0d1e498f
missed-reversal = Il y en a une. Écris chaque fenêtre à l’envers, et cherche-la parmi les autres.
# en:e22a3925
missed-repeat = Il y en a une. Note la fenêtre de chaque case, et compare-la aux précédentes.
# en:118b03ff
window-once = { $window } ne se lit que d’une façon, et ne gêne donc pas.
# en:d03206e6
no-squares = Une piste doit avoir au moins 1 case.
# en:d0bbfed9
ring-too-long = Un anneau à traiter à la main peut avoir jusqu’à { $most } cases.
# en:99eefaf8
cut-length = À la main, on peut couper un anneau à toute longueur de 2 à { $most }.
# en:6392bf6f
check-sensor = Une fenêtre à vérifier à la main a une longueur de 1 à { $most }.
# en:595766fc
too-many-squares = { $length } dépasse la limite de 2^20 cases.
# en:12120ce1
sensor-too-short = Un capteur de { $n } ne peut pas distinguer { $length } positions. Il faut au moins { $least }.
# en:b83f1a49
sensor-too-long = { $n } ferait dépasser la limite de 2^20 cases. On peut aller jusqu’à { $most }.
# en:61422a05
orientable-colours = Une piste orientable a 2 couleurs. Ne donne pas k.
# en:6d05acfb
orientable-length = Avec n = { $n }, une piste orientable a { $length } cases. Donne n, mais pas length.
