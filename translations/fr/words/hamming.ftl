# en:9df0a0f9
title = Réparer et cacher un message
# en:2d3fc191
correct = Corriger
# en:e10c7bcd
hide = Cacher
# en:d916205d
your-message = Ton message
# en:f28e14cf
send = Envoyer
# en:853c006a
hide-it = Le cacher
# en:04a57fc2
clear = Effacer
# en:9b41fc9d
data-field = Bits à envoyer à la place d’un message : 4, 11, 26 ou 57
# en:566e0422
errors-field = Cases rayées, ou « aucune »
# en:ad382a3a
files = Enregistrer ou ouvrir une image
# en:b60207af
new-message = Le message a changé.
# en:cdbb81bc
new-scratch = Un autre bit est rayé.
# en:9d987fe8
message-too-long = { $plain ->
    [yes] Il a { $bytes } caractères, et il y a de la place pour { $most }.
   *[no] Il prend { $bytes } octets, et il y a de la place pour { $most }. Les lettres accentuées ou non latines et les émojis prennent deux octets ou plus.
}
# en:05b09dad
control-character = Il contient un caractère de contrôle, impossible à afficher. Donne du texte ordinaire.
# en:309b74fe
data-too-long = Le plus grand bloc qu’on peut dessiner contient 247 bits.
# en:101a327b
scratched-twice = { $square } figure deux fois. Donne chaque case une seule fois, ou « aucune ».
# en:857ff990
grid = Un bloc de { $rows } lignes et { $cols } colonnes
# en:c14927f2
grid-keys = On se déplace avec les flèches, et Espace ou Entrée touche un bit.
# en:36b40cae
bit = { $square }, { $bit }{ $check ->
    [yes] , bit de contrôle
   *[no] {""}
}
# en:30ab92d3
pixel = { $square }, bleu { $blue }
# en:751f9818
on-x = sur X
# en:ac1feead
on-o = sur o
# en:54436adc
scratched = rayé
# en:d3e553a6
named = désigné
# en:cfe3bdee
wanted = voulu
# en:0fc814f3
flipped = inversé
# en:2478bdf7
key-data = bit du message
# en:6299f810
key-check = bit de contrôle
# en:ba7684ce
patterns = Motifs
# en:6e4a4cd7
pattern = Motif { $pattern }
# en:e6641502
whole-block = Tout le bloc
# en:ad066d9d
all = Total
# en:a8c9f84a
card = { $name } : le compte est { $count }, { $odd ->
    [yes] impair
   *[no] pair
}
# en:62240e28
parity = { $odd ->
    [yes] impair
   *[no] pair
}
# en:e28dfb9f
sent = Envoyé
# en:1f126577
received = Reçu
# en:8c0f1d8b
read = Lu
# en:b799be1a
tag-clean = intact
# en:fe1cd1e4
tag-mended = réparé
# en:2f41daa8
tag-noticed = dégât repéré
# en:1c56e59b
tag-fooled = trompé !
# en:506dff3e
status-clean = intact
# en:3b2c5148
status-corrected = corrigé
# en:a0eb0f08
status-double = double
# en:e3acb3ff
unscratched = Les bits de contrôle rendent tous les comptes pairs, donc le récepteur sait que tout va bien.{ $live ->
    [yes] {" "}Touche un bit pour le rayer.
   *[no] {""}
}
# en:df765c91
one-found = L’émetteur avait rendu tous les comptes pairs. Ils désignent maintenant { $square } : la rayure est trouvée.{ $live ->
    [yes] {" "}Touche un bit pour en faire une deuxième.
   *[no] {""}
}
# en:f5872910
noticed = Un motif est impair mais le total est pair : les { $count } rayures sont repérées, mais pas situées.{ $live ->
    [yes] {" "}Essaie une troisième.
   *[no] {""}
}
# en:20d2097a
taken-for-one = Ces { $count } rayures donnent les mêmes comptes qu’une seule en { $square }. Le récepteur inverse ce bit, et se trompe.
# en:9e0dce44
scratches-cancel = Ces { $count } rayures s’annulent dans tous les comptes. Le récepteur ne voit rien d’anormal, et se trompe.
# en:4b1f4c37
counted = Le motif { $pattern } a { $ones ->
    [one] { $ones } bit à 1
   *[other] { $ones } bits à 1
} sur X. { $odd ->
    [yes] C’est impair : cherche la rayure sur X.
   *[no] C’est pair : s’il y a une rayure, elle est sur o.
}
# en:61898f38
some-left = { $found } Il reste { $left } cases.
# en:c04eb2ce
one-left = { $found } Il ne reste que { $square }.
# en:44e5afed
total = Le bloc entier a { $ones ->
    [one] { $ones } bit à 1
   *[other] { $ones } bits à 1
}. { $odd ->
    [yes] C’est impair, comme après une seule rayure.
   *[no] C’est pair : il ne peut donc pas y avoir une seule rayure.
}
# en:74b5ddca
verdict-clean = Tous les comptes sont pairs, donc le récepteur prend le bloc tel quel. { $fooled ->
    [yes] Mais les rayures se sont annulées, et le message est faux.
   *[no] Le message est intact.
}
# en:39e81e16
verdict-flip = Le récepteur inverse { $square }, et tous les comptes redeviennent pairs. { $fooled ->
    [yes] Mais il y avait plusieurs rayures, et le message est faux.
   *[no] Le message est réparé, comme dans la mémoire ECC d’un ordinateur.
}
# en:3afe8c44
verdict-double = Un motif est impair mais le total est pair, donc au moins deux bits sont faux. Le récepteur ne sait pas lesquels, et redemande le bloc.
# en:4d354c93
question = Case rayée
# en:f6dd69b0
ask = Tous les comptes étaient pairs à l’envoi de ce bloc. Un bit est-il rayé, et lequel ? Ou deux, ou aucun ?
# en:624dd70d
ask-count = Compte les 1 sur les X du motif { $pattern }. Si c’est impair, garde les cases sur X. Si c’est pair, garde celles sur o.
# en:76e44a6a
ask-total = Compte les 1 de tout le bloc. Avec une rayure, c’est impair. Avec deux ou aucune, c’est pair.
# en:67d5ef64
guess-none = Aucune rayure
# en:aec7c52f
guess-two = Deux rayures
# en:4064a259
right-square = Oui : les comptes désignent { $square }, et le total est impair.
# en:7bccfa59
right-none = Oui : tous les comptes sont pairs.
# en:ee826e91
right-two = Oui : un motif est impair, mais le total est pair.
# en:e00f6537
hint-pattern = Recompte le motif { $pattern }. Une rayure en { $square } serait { $on_x ->
    [yes] sur ses X, et le rendrait impair.
   *[no] sur ses o, et le laisserait pair.
}
# en:d99497bc
hint-even-total = Les motifs désignent bien { $square }. Mais une seule rayure rend le total impair : compte tout le bloc.
# en:283d5cbe
hint-odd-total = Deux rayures laisseraient le total pair. Compte tout le bloc.
# en:ac053be3
hint-no-odd-pattern = Deux rayures rendraient au moins un motif impair. En trouves-tu un ?
# en:df8217e8
hint-not-clean = Sans rayure, tous les comptes seraient pairs. Compte chaque motif, et aussi tout le bloc.
# en:3d015472
nothing-asked = Il n’y a rien à deviner ici.
# en:fdd57aac
photo = Un phare au crépuscule. Le message occupe les { $blocks } premiers blocs de 8 pixels sur 8, et le bloc { $block } est agrandi.
# en:57727868
pixels-changed = Pixels que le message change
# en:5ec9092e
by-trick = Tour de l’échiquier
# en:d34ba0d0
by-plain = Méthode simple
# en:ca5ff4c3
before = Agrandi, le coin en haut à gauche de l’image est un échiquier. Chaque nombre est le bleu d’un pixel. Impair, c’est face ; pair, c’est pile.
# en:6397e699
next-bits = { $ending ->
    [yes] Les bits { $bits } de la marque de fin représentent { $magic }.
   *[no] Les bits { $bits } du message représentent { $magic }.
}
# en:8f126df4
block-changes = { $wish } Le bloc { $block } désigne { $named }, donc on retourne { $flip } : son bleu passe de { $from } à { $to }.
# en:71caf596
block-stays = { $wish } Le bloc { $block } désigne déjà cette case, donc aucun pixel ne change.
# en:c2610902
after = Le message est caché, mais pas chiffré. Sur { $pixels } pixels, seuls ceux marqués d’un point ({ $changed }) ont changé, d’un niveau sur 255.
