# en:b105f851
title = Le panoptique
# en:55f2e27d
week = Semaine
# en:e1e7b894
count = Compter
# en:62399752
zoom = Zoom
# en:5ed68c29
proof = Preuve
# en:4880662c
small = Petit
# en:c2762327
game = Jeu
# en:76ef3d8c
task = Tâche
# en:8b5c4127
encode = Coder
# en:a31b2d6f
decode = Décoder
# en:53b9a2f8
case = Petit cas
# en:e7da1fec
case-two = Deux jours
# en:5f565fc6
case-three = Trois jours
# en:309b5509
case-ignored = Ignorée du directeur
# en:948b7f1d
case-announced = Choisie par le directeur
# en:bf125944
strategy = Stratégie
# en:346d6074
dice = { $dice ->
    [one] { $dice } dé
   *[other] { $dice } dés
}
# en:39bf3229
code-of = Code de { $name }
# en:bbacafe2
not-three-codes = Il y a 3 prisonnières, et cela donne un code pour { $count }.
# en:847c9229
week-restarts = La semaine recommence.
# en:c72a2857
new-codes = Voici de nouveaux codes.
# en:4d6d3742
working-restarts = Le calcul recommence.
# en:6b813307
no-such-code = Dans ce petit cas, les codes vont de 0 à { $last }.
# en:87f56da2
bad-days = Le tableau peut avoir de 1 à 7 jours.
# en:7f0da1db
bad-cell = Une case, c’est un jour de 1 à 7, puis de 0 à 6 dés, comme 5,1.
# en:9488225b
not-a-pick = « { $letter } » n’est pas un choix. Écris D pour un dé, H pour une pièce, et A, B ou C pour un soir.
# en:a53b60ec
impossible-pick = Le choix { $number } est impossible. Chaque jour compte trois tas non vides, puis une prisonnière.
# en:c323e5b8
begin-day = Lancer le jour { $day }
# en:f060faa7
announce = Annoncer { $name }
# en:8aba0620
hear-codes = Écouter les codes
# en:0622eb1f
another-week = Une autre semaine
# en:b51c7c5c
keep-pile = { $is-die ->
    [yes] Garder un tas « dé »
   *[no] Garder un tas « pièce »
}
# en:de481eab
another-game = Rejouer
# en:76e92506
the-codes = Les codes sont { $codes }.
# en:9254454a
exercise = Il y a { $dice } dés dans le sac, et le directeur choisira { $schedule }.
# en:39e4affb
question = Combien de dés utiliseront-elles ?
# en:4eb85fb7
just-that-many = Exactement.
# en:5d4ad190
need-more = Il leur en faut plus.
# en:be26ce27
need-fewer = Il leur en faut moins.
# en:1f929bdd
week-takes = En tout, cette semaine prend { $used } des { $dice } dés.
# en:0bc22610
heads = face
# en:07c39130
tails = pile
# en:78854c5a
die-showing = un dé montrant { $face }
# en:52f89dc0
week-start = Chaque prisonnière a sept jours pour passer un code à la suivante. Il y a { $dice } dés. Tu es le directeur : fais qu’il leur en faille plus.
# en:04051ab8
worst-start = Le directeur choisira { $schedule }. Avec ces codes, aucun programme ne leur coûte plus de dés : celui-ci en prend { $used }.
# en:015a0999
noon = Jour { $day } : A passe { $a }, B passe { $b } et C passe { $c }. Le sac contient { $left ->
    [one] { $left } dé
   *[other] { $left } dés
}. { $is-last ->
    [yes] C’était le dernier jour.
   *[no] De qui annonces-tu le chiffre ?
}
# en:d69ba73b
evening = Tu annonces que le prochain chiffre de { $name } est { $digit }.
# en:56cf9f51
evening-effect = { $is-saving ->
    [yes] { $neighbour } ne garde que les candidats qui concordent. { $name } peut donc se passer d’un dé, et y renonce.
   *[no] { $neighbour } ne garde que les candidats qui concordent.
}
# en:8e75128e
verdict = { $are-right ->
    [yes] Chacune donne le code de sa voisine, et les trois sont justes.
   *[no] Chacune donne le code de sa voisine, et tous ne sont pas justes.
}
# en:8bb66cd8
bag-is-empty = Le sac est vide, mais il a suffi.
# en:5b598d30
they-used = Elles ont utilisé { $used } des { $dice } dés.
# en:5cf1825c
worst-schedule = Le pire programme
# en:16275e2b
prison = Trois cellules, autour d’un sac qui contient { $left ->
    [one] { $left } dé
   *[other] { $left } dés
}
# en:e44f21fd
calendar-day = jour
# en:885c8a56
calendar-digit = chiffre
# en:4ccd0114
not-passed = pas encore passé
# en:adb222a6
dice-left = { $left ->
    [one] reste { $left } dé
   *[other] reste { $left } dés
}
# en:ac1d0792
to-send = à envoyer
# en:d20d34e9
may-use = droit à { $dice } de plus
# en:18cd9b75
passed-nothing = Déjà passé : rien
# en:454d7f31
passed = Déjà passé : { $symbols }
# en:86714575
neighbour-has = { $neighbour } a { $count ->
    [one] { $count } candidat
   *[other] { $count } candidats
}
# en:f6402550
states = { $neighbour } annonce
# en:524fca30
left-on-day = jour { $day } : reste { $count }
# en:5ae341c6
left-by-digit = regroupés selon le chiffre annoncé : reste { $count }
# en:c45b865b
zoom-start = B a { $count } candidats pour le code de A. On les découpe en blocs, un par symbole que A peut passer.
# en:32842d09
zoom-die = Le code de A est dans le bloc du dé montrant { $face }. B zoome, et garde { $count ->
    [one] { $count } candidat
   *[other] { $count } candidats
}.
# en:25e6ec77
zoom-coin = Le code de A est dans le bloc « { $is-heads ->
    [yes] face
   *[no] pile
} », qui ne coûte aucun dé. B zoome, et garde { $count ->
    [one] { $count } candidat
   *[other] { $count } candidats
}.
# en:54731308
zoom-announced = Le directeur annonce le prochain chiffre de A, { $digit }. Il reste { $count ->
    [one] { $count } candidat
   *[other] { $count } candidats
}.
# en:cd6078fe
zoom-passed-over = Le directeur choisit quelqu’un d’autre, donc B a toujours { $count ->
    [one] { $count } candidat
   *[other] { $count } candidats
}.
# en:e41e9675
zoom-end = Celui qui reste est { $code }.
# en:5b08b781
count-all-dice = Sept dés à { $faces } faces font { $messages } messages différents : juste assez pour un milliard de codes. Mais cela fait 21 dés en tout.
# en:3ed31b44
count-last-coin = Remplace le dernier dé par une pièce, et il n’en reste que { $messages }. Il semble qu’il faille un dé chaque jour.
# en:3d188023
count-any-day = Mais la pièce peut venir n’importe lequel des sept jours, et la voisine voit lequel. Cela en fait sept fois plus.
# en:802a4f0b
count-more-coins = Ajoute les messages à plusieurs pièces, et il y en a { $messages }. Six dés chacune suffisent, sans aucune aide.
# en:46fddb7b
billion-codes = un milliard de codes
# en:cff590da
more-coins = 2 pièces ou plus
# en:f1b55e01
seven-dice = Sept dés :
# en:62daba58
six-dice = Six dés :
# en:57c66c58
at-most-six-dice = Six dés au plus :
# en:bf613a85
total = { $is-enough ->
    [yes] { $messages }, assez
   *[no] { $messages }, trop peu
}
# en:462cfd30
proof-start = { $is-enough ->
    [yes] Avec { $dice } dés, elles distinguent { $capacity } codes, quoi que fasse le directeur. C’est assez.
   *[no] Avec { $dice } dés, économisés ces soirs-là, elles ne sont sûres que de { $capacity } codes. C’est trop peu.
}
# en:e1f5454e
proof-morning = Le matin du jour { $day }, chaque prisonnière respecte le tableau. Le code de A est un candidat parmi { $count }, et le tableau en permet { $capacity }.
# en:65efdac1
table-caption = { $is-short ->
    [yes] Messages possibles, selon les jours et les dés restants
   *[no] Candidats qu’on peut distinguer, selon le jour et les dés restants
}
# en:0257c9e3
days-and-dice = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} et { $dice ->
    [one] { $dice } dé
   *[other] { $dice } dés
}
# en:171ab82f
cell-sum = Quand il reste { $left }, { $has-die ->
    [yes] les 2 côtés de la pièce et les 20 numéros du dé font
   *[no] les 2 côtés de la pièce font
} { $terms } = { $total }.
# en:8dfe1b70
cell-tenfold = { $kinds ->
    [one] Le bloc d’un numéro
   *[other] Chaque bloc
} ne fait que dix fois la case de sa flèche, au cas où il faudrait céder un dé ce soir.
# en:1b529867
cell-empty = Elle devra peut-être céder un dé ce soir, et elle n’en a pas. Le plan ne passe donc jamais par ici.
# en:84b51033
show-sum = { $capacity } : voir le calcul pour { $left }
# en:30605870
days-heading = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
# en:5b37c0d6
dice-heading = dés
# en:40215957
day-heading = jour { $day }
# en:ccff7e48
save-heading = céder
# en:91db4427
save-after = Économiser un dé après le jour { $day }
# en:744a1cb4
billions = { $number }G
# en:5050e677
millions = { $number }M
# en:05f0650d
thousands = { $number }k
# en:e1947674
shade-key = { $dice ->
    [one] { $dice } dé
   *[other] { $dice } dés
}{ $is-palest ->
    [yes] {" "}au plus
   *[no] {""}
}
# en:44f275b7
all-schedules = Sur les { $all } programmes, avec ces codes : { $decoded } sont décodés, et aucun ne prend plus de { $most } des { $dice } dés.
# en:96524899
no-schedule = Avec ces soirs-là, certains codes ne peuvent pas être envoyés. Il n’y a donc pas de plan sur lequel essayer les programmes.
# en:6f0682ab
play-worst = Jouer le pire
# en:5e3c601b
label-code = code de A
# en:6eabd115
label-backwards = à l’envers
# en:24f208e4
label-message = message
# en:6dcca537
row-day = Jour { $day }
# en:a2a91b88
row-sizes = { $dice ->
    [0] aucun dé, blocs de { $coin }
    [one] reste { $dice } dé, blocs de { $coin } et { $die }
   *[other] reste { $dice } dés, blocs de { $coin } et { $die }
}
# en:4a5908cf
row-evening = Soir
# en:1901e1e9
row-digit = garder ceux qui finissent par { $digit }
# en:a2dfb63b
small-cut = Le jour { $day }, les candidats vont de { $first } à { $last }. { $dice ->
    [0] A n’a plus de dé, donc seuls face et pile ont un bloc, de { $coin } chacun.
   *[other] Face et pile ont chacun un bloc de { $coin }, et chaque numéro du dé un bloc de { $die }.
}
# en:b833fd0a
encode-coin = { $number } est dans le bloc « { $symbol } », donc A passe { $symbol }.
# en:9f7d8473
encode-die = Les blocs du dé commencent à { $start }, et { $number } − { $start } = { $past }. { $size ->
    [one] Chacun n’a qu’un candidat, donc
   *[other] { $over ->
        [0] Puis { $past } ÷ { $size } = { $face }, donc
       *[other] Puis { $past } ÷ { $size } donne { $face }, reste { $over }, donc
    }
} A passe un dé montrant { $face }.
# en:6dac3f90
decode-coin = A a passé { $symbol }, donc B garde ce bloc. { $count ->
    [one] Il ne contient que { $first }.
   *[other] Il va de { $first } à { $last }.
}
# en:e4b165ee
decode-die = A a passé un dé montrant { $face }. Les blocs du dé commencent à { $start }, donc B garde celui qui commence à { $start } + { $face } × { $size } = { $first }.
# en:b42970fd
small-evening = Le directeur annonce que le code commence par { $digit }. À l’envers, il finit par { $digit }. Elles gardent les candidats qui finissent ainsi, et barrent ce chiffre. A cède un dé.
# en:b5668407
small-encoded = Il reste un seul candidat. Le message est { $message }, qui { $dice ->
    [0] n’utilise aucun dé
    [one] utilise { $dice } dé
   *[other] utilise { $dice } dés
}.
# en:1b3a897e
decoded = Il reste un seul candidat, donc le code est { $code }.
# en:a3951efd
decoded-backwards = Il reste un seul candidat, { $number }. B le lit à l’envers, donc le code est { $code }.
# en:4d3f60f3
decoded-with-digit = Il reste un seul candidat, { $rest }. B remet le { $digit } pour obtenir { $number }, et le lit à l’envers. Le code est { $code }.
# en:e9ffc49d
small-game = A dispose de { $left }.
# en:bad42818
small-code = Son code est { $code }.
# en:064952b2
small-message = Son message est { $message }.
# en:2e734d31
small-announced = Le premier soir, le directeur annonce le premier chiffre de A, { $digit }.
# en:b2f9d0d9
small-ignored = Le directeur choisit quelqu’un d’autre.
# en:8ffdfc70
small-question = { $is-decoding ->
    [yes] Quel est son code ?
   *[no] Quel est son message ?
}
# en:95e5a5eb
right-message = Oui, c’est son message.
# en:7549e131
right-code = Oui, c’est son code.
# en:6b592e2c
hint-length = Donne { $days } symboles, séparés par des espaces. Chacun est F, P ou un numéro de 0 à 19.
# en:21034edc
hint-write-backwards = Ce serait juste pour le code tel quel. Écris d’abord le code à l’envers.
# en:13d8e9fb
hint-use-digit = C’est son message si le directeur l’ignore. Après le jour 1, barre le chiffre annoncé et cède un dé.
# en:17823683
hint-no-die = Elle n’a plus de dé le jour { $day }, donc seuls face et pile ont un bloc.
# en:b85ed65f
hint-round-down = Le jour { $day }, ton numéro est trop grand de un. Le premier numéro est 0 : divise, et oublie le reste.
# en:4b473c80
hint-coins-first = Le jour { $day }, les blocs de face et de pile viennent d’abord. Ceux du dé commencent après, à { $start }.
# en:e97b45b8
hint-other-block = Revois le jour { $day }. Le bloc « { $symbol } » { $count ->
    [one] ne contient que { $first }
   *[other] va de { $first } à { $last }
}, et le nombre de A est { $number }.
# en:612198f0
hint-empty-block = Revois le jour { $day }. Les candidats s’arrêtent avant le bloc « { $symbol } ».
# en:0ddb98ec
hint-read-backwards = Ça, c’est le candidat qui reste. Elle a écrit son code à l’envers, alors lis-le à l’envers.
# en:da74f663
hint-put-digit-back = Le code a trois chiffres et commence par { $digit }. Ajoute le { $digit } à la fin du dernier candidat, puis lis-le à l’envers.
# en:1a20616a
hint-faces-from-zero = Le jour { $day }, il te manque un bloc. Le premier numéro est 0 : pour arriver au numéro { $face }, saute { $face } des blocs du dé.
# en:14f745e1
hint-last-day = Seul le jour { $day } est faux. Ce code passerait { $symbol }, et elle a passé { $passed }. Compte le long du dernier bloc : face, pile, numéro 0, numéro 1, etc.
# en:f1a3bb3a
hint-other-symbol = Le jour { $day }, ce code passerait { $symbol }. Elle a passé { $passed }, dont le bloc va de { $first } à { $last }.
# en:aa91dc65
score = Jour { $day } : { $forced } sur { $goal } dés imposés
# en:639075ac
on-shortlist = { $count ->
    [one] { $count } code
   *[other] { $count } codes
} en présélection
# en:46b7fec1
one-left = Le code qui reste est
# en:0bf175a8
game-start = Trouve trois codes qui prennent { $dice } dés.
# en:f49d416c
kept-pile = Tu gardes { $count ->
    [one] { $count } code, pour lequel
   *[other] { $count } codes, pour lesquels
} { $name } passe { $symbol }.
# en:debc8dd0
dice-can-wait = Rien n’est perdu : après { $symbol }, la liste de { $name } a encore { $count ->
    [one] { $count } code
   *[other] { $count } codes
}, et le dé peut attendre.
# en:e486408a
kept-digit = Tu annonces le prochain chiffre le plus fréquent de { $name }, { $digit }, et tu gardes { $count ->
    [one] { $count } code
   *[other] { $count } codes
}.
# en:615007b1
poor-pile = { $is-die ->
    [yes] Ce tas est trop petit pour imposer d’autres dés à { $name } plus tard.
   *[no] Cela épargne un dé à { $name }, et tu ne le rattraperas pas.
} Tu ne peux plus en imposer que { $most }.
# en:06704330
poor-digit = Ce chiffre aide trop { $name } : il fallait choisir { $other }. Tu ne peux plus imposer que { $most } dés.
# en:29686d5c
must-pass-die = Quel que soit le plan, les pièces couvrent au plus { $room } des codes de { $name }, donc certains doivent passer un dé.
# en:d166e2c8
may-pass-die = Les codes de { $name } tiendraient tous dans les pièces, mais dans ce plan certains passent un dé.
# en:8812821a
only-coins = Aujourd’hui, tous les codes de { $name } passent une pièce.
# en:46cb5e05
pick-prisoner = De qui annonces-tu le chiffre ? { $is-saving ->
    [yes] Elle cédera un dé.
   *[no] Sa liste sera divisée par dix.
}
# en:9d0c7da3
game-over = { $is-won ->
    [yes] Tu as gagné : ces trois codes prennent les { $dice } dés.
   *[no] Les prisonnières s’en tirent { $dice ->
        [0] sans aucun dé
        [one] avec { $dice } dé
       *[other] avec { $dice } dés
    }.
}
