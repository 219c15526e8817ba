# en:2739c9e0
register = Registre
# en:db8b4a9f
holds = Le registre contient { $digits }
# en:97666dc2
cell = Cellule { $number }
# en:9cbd3f55
tap = Prise { $number }
# en:60821e58
bit-out = { $bit } sort
# en:fc8b442b
bit-in = { $bit } entre
# en:002d1c76
shift-count = { $number } sur { $total }
# en:a60ea6c6
scroll-for-more = Fais défiler sur le côté pour voir les { $cells } cellules.
# en:e1dcc146
slip-and-rule = { $slip } { $rule }
# en:0839538f
only-rule = Ce n’est pas ça. { $rule }
# en:edea202b
miscounted = Ça, c’est la ligne après { $taken } pas, et la question en demande { $shifts }.
# en:feb76c9e
wrong-bit = Le décalage est juste, mais le nouveau bit du pas { $step } est faux. Vérifie quelles cellules tu lis.
# en:4bf72c7f
wrong-way = Tes bits semblent partis du mauvais côté. Ils doivent aller vers la { $rightward ->
    [yes] droite.
   *[no] gauche.
}
# en:164c0070
wrong-end = Tu sembles avoir mis le nouveau bit du mauvais côté. Il comble le trou de { $rightward ->
    [yes] gauche.
   *[no] droite.
}
