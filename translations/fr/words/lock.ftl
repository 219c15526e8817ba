# en:bda9ea45
title = Un digicode sans touche Valider
# en:e6ef5a2b
only-code = Avec une seule touche, le seul code est { $code }.
# en:0f94860e
start = Pas de touche Valider : il s’ouvre dès que les dernières touches forment { $code }. Deux joueurs font la course sur les { $codes } codes, et l’un fait se chevaucher les siens.
# en:cc04728a
click = { $wraps ->
    [yes] Clic ! De Bruijn termine { $code } à l’appui { $press }, dans le raccord.
   *[no] Clic ! De Bruijn termine { $code } à l’appui { $press }.
}
# en:25763f8d
plodder-takes = { $presses ->
    [one] Code par code, il faut { $presses } appui.
   *[other] Code par code, il faut { $presses } appuis.
}
# en:45456003
last-code = { $wraps ->
    [yes] Le raccord finit par { $latest }.
   *[no] Le dernier est { $latest }.
}
# en:d0ca7ee9
all-tried = Voilà les { $codes } codes en { $presses } appuis, alors que l’autre joueur en a essayé { $slow }.
# en:f2d2991f
no-code-yet = { $presses ->
    [one] Après { $presses } appui, aucun des deux n’a tapé un code entier.
   *[other] Après { $presses } appuis, aucun des deux n’a tapé un code entier.
}
# en:32477150
wraparound = Le raccord, appui { $press } sur { $all } : on retape le début de la suite pour obtenir { $latest }, à cheval sur ses deux bouts.
# en:0b1f77c8
plodder-arrives = À l’appui { $press }, l’autre joueur arrive enfin à { $code }. De Bruijn a déjà essayé { $quick ->
    [one] { $quick } code.
   *[other] { $quick } codes.
}
# en:635facb1
new-code = { $presses ->
    [one] Après { $presses } appui, la dernière touche est { $latest }, un nouveau code.
   *[other] Après { $presses } appuis, les dernières touches forment { $latest }, un nouveau code.
}
# en:aab09d18
tally = Codes essayés : { $quick } pour De Bruijn, et { $slow } code par code.
# en:640d55a8
news = Le code est { $code }.
# en:c525bc51
question = À quel appui s’ouvre-t-il ?
# en:31da1951
right = { $presses ->
    [one] Oui : { $presses } appui.
   *[other] Oui : { $presses } appuis.
}
# en:09d3c90b
nearly = Presque. Compte à partir de 1, jusqu’à la dernière touche du code.
# en:11205a1c
one-at-a-time = Ça, c’est en tapant chaque code en entier. Les codes de De Bruijn se chevauchent.
# en:0712207e
too-few = Il en faut plus à De Bruijn.
# en:d829a656
too-many = De Bruijn y arrive plus tôt.
# en:1742b723
plodder = Code par code
# en:7940c364
de-bruijn = De Bruijn
# en:09df57ed
tap-in-a-code = choisis le code
# en:a44e3001
the-code = le code
# en:a1744a31
keypad = Clavier
# en:8ffeecf2
key = Touche { $letter }
# en:d35ec4c9
open = ouvert
# en:ce164093
locked = fermé
# en:08c02a3c
tried-count = essais : { $count }
# en:70051ff4
cell-for = { $codes ->
    [one] une case par code, dans l’ordre
   *[other] une case pour { $codes } codes, dans l’ordre
}
# en:b56d5fdf
legend-tried = essayé
# en:1aded896
legend-reach = essayé d’ici l’appui { $press }
# en:06ea816a
legend-code = le bon code
# en:9637f15a
legend-wrapped = atteint par le raccord
# en:f7994cda
total = { $presses ->
    [one] { $typist } : { $presses } appui en tout
   *[other] { $typist } : { $presses } appuis en tout
}
# en:41fe2a54
skip-to-opening = Aller à l’ouverture
# en:fbf3d86d
skip-to-wraparound = Aller au raccord
# en:795db914
code = Code
# en:602b32ed
keys = Touches
# en:eac22f5f
digits = Chiffres
# en:83400b73
two-keys = 2 touches
# en:c9ed6e7f
five-keys = 5 touches
# en:512053d2
dna = ADN
# en:547c290a
letters = Lettres
# en:994b5a9f
shorter = Code plus court
# en:6f93ad45
longer = Code plus long
# en:16322999
wrong-length = { $n ->
    [one] Ici, un code a { $n } touche, et celui-ci en a { $length }.
   *[other] Ici, un code a { $n } touches, et celui-ci en a { $length }.
}
