# en:91dcc9f7
title = Des pièces sur un échiquier
# en:4d9eb2dc
explore = Explorer
# en:8b5c4127
encode = Coder
# en:a31b2d6f
decode = Décoder
# en:79dc6dad
invent = Inventer
# en:ad146793
back-to-rule = Revoir ma règle
# en:ba7684ce
patterns = Motifs
# en:4f46575e
xor = XOR
# en:c2762327
game = Jeu
# en:ec65ee90
practice = S’exercer
# en:04a57fc2
clear = Effacer
# en:b34a0288
paste = Coller
# en:f9cc2107
your-coins = Tes pièces, en F et P ou en 1 et 0, ligne par ligne
# en:ed1833e7
pasted-board = un plateau de { $shape } avec { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
}
# en:f022c388
use-this-board = Utiliser ce plateau
# en:91773325
decode-it = Décoder le résultat
# en:6c041fa3
pick-one = Choisis pour moi
# en:b1dadc47
flip-it = Retourner { $square }
# en:a0177820
try-another = Essayer une autre case
# en:b4c0164e
pattern-twice = { $item } figure deux fois. Donne all, columns, rows, ou des numéros de motif de 1 à { $most }.
# en:f4551276
pattern-unknown = { $item } n’est pas un motif de ce plateau. Donne all, columns, rows, ou des numéros de motif de 1 à { $most }.
# en:5cde534a
no-pattern = { $text } ne choisit aucun motif sur { $shape }. Donne all, columns, rows, ou des numéros de motif de 1 à { $most }.
# en:97e0301f
bad-level = { $text } n’est pas un niveau. Donne un nombre de 1 à { $most }.
# en:5d085621
holding-star = Tu tiens l’étoile : choisis une case où la poser.
# en:ef8406cd
challenge-start = En secret, ces pièces désignent { $named }. Touche la case que tu veux leur faire désigner.
# en:590105d1
encode-start = La case magique est { $magic }. La prisonnière doit trouver la pièce à retourner.
# en:6bdd3814
encode-xor-start = Pour trouver la pièce à retourner, fais le XOR des numéros des faces, puis de celui de la case magique, { $magic }.
# en:75d0d251
decode-start = Tant qu’on n’a rien compté, les pièces peuvent désigner n’importe laquelle des { $size } cases.
# en:a1ba481b
decode-xor-start = Écris en binaire le numéro de chaque case qui montre face, pour en faire le XOR.
# en:9f182dc4
own-numbers = Le numéro d’une case a un 1 pour chaque motif qui la marque X. Fais le XOR des numéros { $sending ->
    [yes] des faces et de l’étoile
   *[no] des faces
}{ $has_offset ->
    [yes] , en partant de { $offset } à cause des motifs où un compte pair donne X.
   *[no] .
}
# en:0d976d3c
names-magic = Le plateau désigne { $named }, la case magique.
# en:7b9f8f40
names-other = Le plateau désigne { $named }. Peux-tu lui faire désigner l’étoile, en { $magic }, en retournant une seule pièce ?
# en:24b90c1f
narrowed = Les comptes placent la case désignée dans { $region }.
# en:c2606913
heads-on-board = { $heads ->
    [one] { $heads } pièce sur { $size } montre face.
   *[other] { $heads } pièces sur { $size } montrent face.
}
# en:c42e8b0f
patterns-alone = Chaque motif marque d’un X la moitié des cases.
# en:592fa96a
pattern-marks = Le motif { $pattern } marque d’un X { $region }.
# en:cc1640fd
even-picks-x = Un compte pair donne ses X.
# en:f6c29fbe
explore-count = Le motif { $pattern } a { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
} sur X. C’est { $odd ->
    [yes] impair
   *[no] pair
}, { $won ->
    [yes] et le plateau désigne { $square }, la case magique.
   *[no] donc la case désignée est sur { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:e8b6ef66
explore-bit = Dans le motif { $pattern }, la colonne qui vaut { $weight }, { $on_x ->
    [yes] un 1 reste seul,
   *[no] aucun 1 ne reste seul,
} { $won ->
    [yes] et le plateau désigne { $square }, la case magique.
   *[no] donc la case désignée est sur { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:fb7f1319
decode-count = Le motif { $pattern } a { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
} sur X. C’est { $odd ->
    [yes] impair
   *[no] pair
}, donc on garde { $on_x ->
    [yes] X :
   *[no] o :
} { $ending ->
    [magic] le plateau désigne { $square }, la case magique.
    [named] le plateau désigne { $square }.
   *[more] il reste { $left } cases.
}
# en:7d4deb21
encode-count = En imaginant { $magic } retournée, le motif { $pattern } a { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
} sur X. C’est { $odd ->
    [yes] impair
   *[no] pair
}, donc on garde { $on_x ->
    [yes] X :
   *[no] o :
} { $ending ->
    [flip] il faut retourner { $square }.
   *[more] il reste { $left } cases.
}
# en:71cfe065
count-bit = Dans le motif { $pattern }, la colonne qui vaut { $weight }, { $on_x ->
    [yes] un 1 reste seul, donc on écrit 1 :
   *[no] aucun 1 ne reste seul, donc on écrit 0 :
} { $ending ->
    [flip] il faut retourner { $square }.
    [magic] le plateau désigne { $square }, la case magique.
    [named] le plateau désigne { $square }.
   *[more] il reste { $left } cases.
}
# en:afd39ff5
now-flip = Retourne maintenant la pièce qui fait désigner { $magic }.
# en:7359cd10
spare-corner = Le plateau désignait déjà { $magic }, donc on retourne { $flip } : elle n’est sur aucun X et ne change rien.
# en:76e49908
challenge-pointing = Tu as choisi { $magic }. Retourne une seule pièce : celle qui est entourée, en { $flip }.
# en:6a7b1703
challenge-done = Une seule pièce retournée, en { $flip }, et le plateau désigne { $magic } : ta case.
# en:2d514c12
flipped = Une fois { $flip } retournée, le plateau désigne { $magic }, la case magique.
# en:b1cfa6ea
columns = { $count ->
    [one] la colonne { $lines }
   *[other] les colonnes { $lines }
}
# en:b0d1cb2a
rows = { $count ->
    [one] la ligne { $lines }
   *[other] les lignes { $lines }
}
# en:47ae31b7
squares = les cases { $squares }
# en:f5a421d8
many-squares = { $count } des cases
# en:27c370fb
span = { $first } à { $last }
# en:f0122247
so-on = ainsi de suite jusqu’à { $last }
# en:6a366b9d
within = { $columns }, sur { $rows }
# en:b2fb1c0b
coin-turned = { $square } montre maintenant { $heads ->
    [yes] face.
   *[no] pile.
}
# en:94920c48
coin-toggled = { $square } montre maintenant { $heads ->
    [yes] face,
   *[no] pile,
} ce qui { $count ->
    [0] ne change aucun motif.
    [one] change le motif { $patterns }.
   *[other] change les motifs { $patterns }.
}
# en:ed96d214
preview = Retourner { $coin } { $count ->
    [0] ne changerait aucun motif,
    [one] changerait le motif { $patterns },
   *[other] changerait les motifs { $patterns },
} et désignerait { $named }.
# en:0e82a9a8
star-moved = L’étoile est en { $square }.
# en:7a5916db
new-board = Nouveau plateau de { $shape }. Faces : { $heads }.
# en:83bcb264
ask-left = Donne une case qui reste
# en:468b251b
ask-flip = Quelle pièce retournes-tu ?
# en:da2923d7
ask-named = Quelle case est désignée ?
# en:d3e4d79a
right-left = Oui : { $guess } est l’une des cases qui restent.
# en:de51c7ec
right-flip = Oui : il faut retourner { $guess }.
# en:09374cf3
right-named = Oui : le plateau désigne { $guess }.
# en:65bf42d6
wrong-bare = Ce n’est pas { $guess }. Réessaie, ou abandonne et révèle la réponse.
# en:169e123c
wrong-pretend = Ce n’est pas { $guess }. Recompte les faces sur les X du motif { $pattern }, en imaginant { $magic } retournée.
# en:66158168
wrong-count = Ce n’est pas { $guess }. Recompte les faces sur les X du motif { $pattern }, sur tout le plateau.
# en:fc6126d1
grid = Plateau de { $rows } sur { $cols }
# en:512a433d
grid-keys = On se déplace avec les flèches. Espace agit sur la case. M y pose l’étoile.
# en:5297ce8b
square = { $square }, { $heads ->
    [yes] face
   *[no] pile
}
# en:751f9818
on-x = sur X
# en:ac1feead
on-o = sur o
# en:e4eb258c
is-magic = magique
# en:938a2c9f
is-pretend = comptée comme retournée
# en:d3e553a6
is-named = désignée
# en:51c95fe9
is-flip = la pièce à retourner
# en:77316841
is-ruled-out = éliminée
# en:366b716f
is-numbered = numéro { $number }
# en:02214ac8
card = Le motif { $pattern } marque d’un X { $region } : { $heads ->
    [one] { $heads } face
   *[other] { $heads } faces
} sur X, { $odd ->
    [yes] impair.
   *[no] pair.
}
# en:ad409d5e
odd = impair
# en:eadc8c31
even = pair
# en:7725ffc2
toggles = change
# en:e62c1355
first-short = prisonnière
# en:98e8b9b9
second-short = prisonnier
# en:00195ee5
left-over = { $odd ->
    [yes] il en reste une
   *[no] aucune ne reste
}
# en:142c5d82
legend-magic = magique :{ " " }
# en:2e029e94
legend-named = désignée :{ " " }
# en:7ca1a4d4
legend-flip = retourner :{ " " }
# en:50ed2c81
sum-empty = Aucune face
# en:f5b522a2
sum-spoken = { $terms } donne { $number }, c’est-à-dire { $square }.
# en:91f33e08
sum-unfinished = { $terms }.
# en:5c938a8f
sum-pairs = Dans chaque colonne, on groupe les 1 par deux.
# en:f41b8139
sum-total = Le binaire { $binary } vaut { $number }, le numéro de la case { $square }.
# en:2607f897
your-part = Ton rôle
# en:3d4e5eea
jailer = Geôlier
# en:4547619b
first-prisoner = Prisonnière
# en:3153b597
second-prisoner = Prisonnier
# en:6578ebd7
no-peeking = Sans regarder
# en:e26e3d41
send-in-first = Faire entrer la prisonnière
# en:47ed970a
pick-square = Choisir la case
# en:d0754a6c
let-her-flip = La laisser jouer
# en:036ee9db
send-in-second = Au tour du prisonnier
# en:f7297c4f
the-page = La page
# en:51160767
friend-here = Un ami, sur cet appareil
# en:fceb0c12
friend-elsewhere = Un ami, sur un autre
# en:ce2cd27d
i-am-second = Je suis le prisonnier
# en:9bfd3f94
friend-answered = Mon ami a répondu
# en:f3685e29
hear-answer = Écouter sa réponse
# en:de481eab
play-again = Rejouer
# en:f0df062b
game-laying = Tu es le geôlier. Retourne des pièces, pose l’étoile où tu veux et essaie de battre les prisonniers.
# en:18489032
game-you-flip = Tu joues la prisonnière, et l’étoile est en { $magic }. Touche la pièce à retourner.
# en:f77e35b9
game-she-enters = La prisonnière entre, et on lui montre l’étoile.
# en:c3bf5bdb
game-she-flipped = La prisonnière regarde l’étoile, réfléchit et retourne { $flip }. Puis on l’emmène.
# en:bc8fcfc2
game-you-flipped = Tu as retourné { $flip }. Qui jouera le prisonnier ?
# en:9917dce6
game-pass-on = L’étoile est cachée. Passe l’appareil au prisonnier, sans rien dire.
# en:a4ba6e71
game-invite = L’étoile est cachée. Donne ce code ou ce lien à ton ami, et attends qu’il annonce une case.
# en:895ec7cb
game-he-enters = Le prisonnier entre. Il n’a vu ni l’étoile ni le coup joué.
# en:15e40ddb
game-you-read = Tu joues le prisonnier. On a retourné une pièce pour toi. Touche la case que le plateau désigne.
# en:2360f3e6
game-friend-read = Touche la case que ton ami a annoncée, pour savoir si vous êtes libres.
# en:e3fa8506
second-agrees = Le plateau désigne bien { $named }. Si un ami a retourné la pièce, dis-le-lui : lui seul a vu l’étoile.
# en:a9407e3d
second-miscounted = Tu as dit { $guess }, mais le plateau désigne { $named }. Vérifie les comptes.
# en:c2e412c1
jailer-loses = Il compte, et montre { $magic } sans hésiter. Les prisonniers sont libres, comme à chaque fois.
# en:be88bd35
both-free = Le prisonnier annonce { $magic }, la case magique. Vous êtes libres tous les deux !
# en:83710a4e
second-slipped = C’était la bonne pièce, et le plateau désigne { $magic }. Mais le prisonnier a dit { $guess }.
# en:724201e9
slips-cancelled = Libres, grâce à deux erreurs qui s’annulent : le plateau désigne { $named }, et non { $magic }.
# en:bd79a45f
first-slipped = Le prisonnier annonce { $guess }, mais l’étoile était en { $magic }. Il fallait retourner { $flip }.
# en:5f8586f8
decoding = Décodage
# en:0e2a2510
encoding = Codage
# en:014b3656
level = Niveau { $level } sur { $most }
# en:ddeeef99
heads-on-x = Faces sur X
# en:b6902def
next-problem = Exercice suivant
# en:46fd56eb
task-encode = Fais désigner { $magic } au plateau. Imagine sa pièce retournée : combien de faces sur les X du motif 1 ?
# en:ce06e49e
task-decode = Trouve la case que ce plateau désigne. Combien de faces sur les X du motif 1 ?
# en:5a3a58c5
count-right = Oui : { $heads } est { $odd ->
    [yes] impair.
   *[no] pair.
}
# en:5cc8151b
count-next = Combien de faces sur les X du motif { $pattern } ?
# en:5f7a08d0
tap-flip = { $inverted ->
    [yes] Sous chaque motif figure la moitié que donne son compte.
   *[no] Impair donne X, et pair donne o.
} Touche maintenant la pièce à retourner.
# en:528fc935
tap-named = { $inverted ->
    [yes] Sous chaque motif figure la moitié que donne son compte.
   *[no] Impair donne X, et pair donne o.
} Touche maintenant la case qui va avec tous les comptes.
# en:5b8ee81d
encoded = Bravo. Une fois { $flip } retournée, le plateau désigne { $magic }.
# en:ca0818fd
decoded = Bravo. Le plateau désigne { $named }.
# en:5fd1bac3
count-unreadable = Écris le nombre de faces sur X, par exemple 0 ou 3.
# en:f767d468
slip-unturned = Ça, c’est le vrai compte. Mais { $magic } est sur X, et tu dois la compter comme si elle était retournée.
# en:394c799f
slip-other-half = Ça, c’est le nombre de faces sur o. Compte celles qui sont sur X, les { $striped ->
    [yes] bandes colorées.
   *[no] cases colorées.
}
# en:1a656cd5
slip-crosswise = Ça, c’est le compte des bandes qui vont dans l’autre sens.
# en:c3a36084
slip-part = Tu n’as compté que la partie encore possible. Compte sur tous les X du plateau.
# en:de9351a7
slip-count = Ce n’est pas { $said }. { $striped ->
    [yes] Suis les bandes une à une, et ne compte que les faces.
   *[no] Suis les lignes une à une, et ne compte que les faces des cases colorées.
}
# en:2ead4c30
slip-too-soon = Fais d’abord les comptes. Ils te mèneront à la case.
# en:7a6bb5b9
slip-magic = Ne retourne pas vraiment la pièce magique. Fais seulement comme si pour compter, puis retourne la pièce que donnent les comptes.
# en:e862e48d
slip-named = { $square }, c’est la case désignée pour l’instant. Suis tes comptes, faits en imaginant la pièce magique retournée.
# en:2767fc1e
slip-inverted = Cette case irait si impair donnait toujours X. Mais avec cette règle, certains motifs donnent X quand le compte est pair.
# en:db2d53ba
slip-opposite = { $usual ->
    [yes] Cette case est à l’opposé de la réponse.
   *[no] Cette case est dans la mauvaise moitié de chaque motif.
} Impair veut dire sur X, et pair veut dire sur o.
# en:0773ea9f
slip-swapped = Tu as confondu lignes et colonnes. Les bandes verticales donnent la colonne, et les horizontales la ligne.
# en:f65631e6
slip-square = Ce n’est pas { $square }. Le motif { $pattern } était { $odd ->
    [yes] impair,
   *[no] pair,
} donc la case est sur ses { $on_x ->
    [yes] X.
   *[no] o.
}
