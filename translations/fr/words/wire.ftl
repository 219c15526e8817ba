# en:525482cb
title = Un pic sur un fil bruité
# en:746ab671
about = environ { $number }
# en:f69f1b69
flatten = Aplatir
# en:fb17369f
points-field = Points, notés x:hauteur
# en:448a282b
points-read = { $count ->
    [one] { $count } point, { $first }
   *[other] { $count } points, de { $first } à { $last }
}
# en:785e5da9
message-field = Ton propre message
# en:45c1b824
message-examples = 0,1 ou -2,5e3 ou 1/3
# en:d9291b6d
nudge = Perturber le bruit
# en:9c4b11c8
resend = La prévenir et renvoyer
# en:4023d945
new-scene = Voici une nouvelle situation.
# en:ffb0f688
no-points = Il n’y a aucun point. Écris chacun sous la forme x:hauteur, comme dans 0:0 1:2.5 3:0.
# en:e4eb947b
start = Le moment du bruit sur la poutre vaut { $torque }. La prisonnière peut ajouter un pic de poids 1, et veut obtenir { $message }.
# en:a3380dde
pulls-left = De { $from } à { $to }, le bruit tire à gauche : il ajoute { $torque }, ce qui fait { $sum }.
# en:68dfe508
balances = De { $from } à { $to }, le bruit s’équilibre : il ajoute { $torque }, ce qui fait { $sum }.
# en:2035f8d3
pulls-right = De { $from } à { $to }, le bruit tire à droite : il ajoute { $torque }, ce qui fait { $sum }.
# en:2cef1686
block = Ce bloc pèse { $weight }, et son milieu est en { $middle }. Il ajoute { $weight } × { $middle } = { $torque }, ce qui fait { $sum }.
# en:f47d1d3d
gap = L’écart du moment au message est { $spike }. Un pic de poids 1 en { $spike } ajoute juste cela.
# en:5062a430
she-adds = Elle ajoute le pic en { $spike }. Le moment vaut maintenant exactement { $message }.
# en:0217281f
he-weighs = Il pèse ce qui arrive.
# en:9d419f3d
he-adds = Pour lui, le pic n’est qu’une partie du signal, qui ajoute { $spike }.
# en:d7324deb
delivered = Il lit { $message } : le message, chiffre pour chiffre.
# en:889c812f
spoiled = Il lit { $received }, et non { $message }. Le pic n’annule que le bruit qu’elle connaissait.
# en:de428d4a
puzzle = Où placer un pic de poids 1 pour que le moment sur la poutre vaille { $message } ?
# en:c43f4b7b
question = Touche la poutre, ou écris x
# en:dbaacec9
question-out-of-reach = C’est trop loin pour toucher : écris x
# en:9f6e8439
exactly = Oui : exactement en { $spike }.
# en:370cc8e6
close-enough = C’est assez près. La valeur exacte est { $spike }.
# en:2ce5351b
would-read = Avec le pic en { $place }, il lirait { $torque }.
# en:40fd04c0
would-weigh = Avec le pic en { $place }, le moment vaudrait { $torque }.
# en:b042a581
hint-noise = Le bruit a son propre moment. Calcule-le d’abord, et soustrais-le du message.
# en:6e1b334e
hint-backwards = Tu as peut-être pris l’écart à l’envers. Calcule le message moins le moment du bruit, et non l’inverse.
# en:f5f7318a
hint-added = Tu as peut-être perdu un signe. Le moment du bruit vaut { $torque }, et tu dois le soustraire du message.
# en:3c41eb40
hint-multiply = Tu as peut-être additionné les poids sans multiplier chacun par sa position.
# en:c8d9139c
hint-sign = Vérifie le signe de chaque produit. Un signe moins le rend négatif, et deux le rendent positif.
# en:d1ef4ee0
too-little = Il manque { $gap } : va vers la droite.
# en:e4c96bbe
too-much = Il y a { $gap } de trop : va vers la gauche.
# en:d4b263a6
keys = Le bruit. Gauche et droite déplacent le crayon, haut et bas changent la hauteur à cet endroit.
# en:b2691456
pen = En { $x }, la hauteur est { $height }.
# en:5d4bf3b6
spike-at = en { $x }
# en:b6d47551
torque-from = moment de
# en:88bd1166
weight-times-place = poids × position
# en:ca113c32
stretch = { $from } à { $to }
# en:bbd77415
spike = pic
# en:24f208e4
message = message
# en:60ac56b2
received = reçu
