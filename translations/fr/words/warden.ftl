# en:15504a0b
title = Le jeu du gardien
# en:4759e12d
your-side = Ton camp
# en:8eabc9c1
prisoner = Prisonnière
# en:57360904
warden = Gardien
# en:ec266ec8
watch = Regarder
# en:c2762327
game = Jeu
# en:33fcab8d
coins = Pièces
# en:c49353f6
dice = Dés
# en:f0f61fb1
sentence = Une peine, en jours
# en:1a4d236b
or-a-row = Ou une rangée
# en:ff8bb61b
longest = La plus longue peine
# en:df14963e
shorter-row = Raccourcir
# en:6c767c14
longer-row = Allonger
# en:d7ce8ae7
show-secret = Voir le secret
# en:132f9d31
keep-coin = { $heads ->
    [yes] Garder face
   *[no] Garder pile
}
# en:bfa4d239
flip-coin = { $heads ->
    [yes] Mettre face
   *[no] Mettre pile
}
# en:fccb90c3
keep-die = Garder { $face }
# en:d94e5a68
lower-die = Baisser à { $face }
# en:55e79483
raise-die = Monter à { $face }
# en:e25b9d38
pass = Passer
# en:37f86252
game-over = La partie est finie.
# en:615a8ff3
let-warden = Au gardien de jouer
# en:ac7c06ac
let-prisoner = À la prisonnière de jouer
# en:dc290e06
coin-rules = Chaque jour, la dernière pièce passe devant, et on peut la retourner. Sur face, la prisonnière joue ; sur pile, le gardien. Tout sur pile, c’est la liberté.
# en:795b3096
dice-rules = Chaque jour, le dernier dé passe devant. Le gardien peut le baisser ; s’il passe, la prisonnière le garde ou le monte. Rien que des six, c’est la liberté.
# en:0bc22610
heads = face
# en:07c39130
tails = pile
# en:57d1e005
days-left = { $days ->
    [one] jour restant
   *[other] jours restants
}
# en:4458b7bf
ring = La rangée, vue comme une fenêtre sur l’anneau de toutes les rangées. Elle glisse dans le sens antihoraire, vers la rangée marquée d’une étoile.
# en:fcff39c0
from-the-star = { $days ->
    [one] à { $days } cran de l’étoile
   *[other] à { $days } crans de l’étoile
}
# en:d6f9c0d9
tape = Une portion d’un anneau de { $length }. La fenêtre glisse vers la gauche.
# en:f326486c
lasts = { $days ->
    [one] reste { $days } jour
   *[other] reste { $days } jours
}
# en:c49d6e57
picks = { $is-prisoner ->
    [yes] La dernière pièce montre face : la prisonnière joue, et choisit le plus petit nombre. Avec le coup du jour, cela fait { $next } + 1 = { $days }.
   *[no] La dernière pièce montre pile : le gardien joue, et choisit le plus grand nombre. Avec le coup du jour, cela fait { $next } + 1 = { $days }.
}
# en:41713f96
line-pretended = 1. Dernière pièce sur face
# en:a785f488
line-moved = 2. Piles de tête en queue
# en:1bce2163
line-least = 3. Plus petite rotation
# en:d5e3f93b
verdict = { $is-necklace ->
    [yes] Aucune rotation de { $word } ne vient avant dans le dictionnaire. C’est un collier, donc le mieux est de retourner.
   *[no] Une rotation de { $word } donne { $least }, qui vient avant. Ce n’est pas un collier, donc le mieux est de garder.
}
# en:4eda9f61
hint-pretend = Pense à écrire la dernière pièce comme face, même si elle montre pile.
# en:300031da
hint-tails = Pense à envoyer à la fin les piles du début avant de tester.
# en:baeaedf4
row-is = La rangée est { $row }.
# en:08ea08d9
free-at-once = Cette rangée libère aussitôt la prisonnière.
# en:6c8d4c74
start-prisoner = { $days ->
    [one] Tu peux être libre dans { $days } jour, si tu ne fais aucune erreur. Le gardien n’en fait jamais.
   *[other] Tu peux être libre dans { $days } jours, si tu ne fais aucune erreur. Le gardien n’en fait jamais.
}
# en:c7e72b30
start-warden = { $days ->
    [one] Tu peux retenir la prisonnière { $days } jour, si tu ne fais aucune erreur. Elle n’en fait jamais.
   *[other] Tu peux retenir la prisonnière { $days } jours, si tu ne fais aucune erreur. Elle n’en fait jamais.
}
# en:ef3e84f0
start-watch = { $days ->
    [one] Si chacun joue au mieux, cette rangée dure { $days } jour.
   *[other] Si chacun joue au mieux, cette rangée dure { $days } jours.
}
# en:6fbcdfa9
watch-the-window = Regarde sa fenêtre reculer d’un cran par jour.
# en:82053d7d
kept-heads = { $you ->
    [yes] Jour { $day } : tu as gardé face.
   *[no] Jour { $day } : la prisonnière a gardé face.
}
# en:1a3fee0b
flipped-to-tails = { $you ->
    [yes] Jour { $day } : tu as mis pile.
   *[no] Jour { $day } : la prisonnière a mis pile.
}
# en:66522824
kept-tails = { $you ->
    [yes] Jour { $day } : tu as gardé pile.
   *[no] Jour { $day } : le gardien a gardé pile.
}
# en:120ce0ba
flipped-to-heads = { $you ->
    [yes] Jour { $day } : tu as mis face.
   *[no] Jour { $day } : le gardien a mis face.
}
# en:31c0e831
kept = { $you ->
    [yes] Jour { $day } : tu as gardé le { $from }.
   *[no] Jour { $day } : la prisonnière a gardé le { $from }.
}
# en:731ce522
raised = { $you ->
    [yes] Jour { $day } : tu as monté le { $from } à { $to }.
   *[no] Jour { $day } : la prisonnière a monté le { $from } à { $to }.
}
# en:7c10a2dd
lowered = { $you ->
    [yes] Jour { $day } : tu as baissé le { $from } à { $to }.
   *[no] Jour { $day } : le gardien a baissé le { $from } à { $to }.
}
# en:cd1b15ec
prisoner-mistake = { $days ->
    [one] Cette erreur ajoute { $days } jour.
   *[other] Cette erreur ajoute { $days } jours.
}
# en:75c2356c
warden-mistake = { $days ->
    [one] L’erreur du gardien lui coûte { $days } jour.
   *[other] L’erreur du gardien lui coûte { $days } jours.
}
# en:b0317b4a
in-circles = { $you ->
    [yes] Revoici la rangée du jour { $then } : tu tournes en rond.
   *[no] Revoici la rangée du jour { $then } : la prisonnière tourne en rond.
}
# en:be799b2e
days-to-go = { $days ->
    [one] Il reste { $days } jour.
   *[other] Il reste { $days } jours.
}
# en:50a6fc1f
your-move = À toi.
# en:7ccfb09a
warden-passes = Le gardien passe : à toi.
# en:b43d0737
free = { $day ->
    [one] Libre, après { $day } jour ! Si chacun joue au mieux, il en faut { $best }.
   *[other] Libre, après { $day } jours ! Si chacun joue au mieux, il en faut { $best }.
}
# en:986fa4fc
best-play = Chacun joue au mieux.
# en:7a1cff07
question = Combien de jours reste-t-il ?
# en:babe7805
right = Oui, au jour près.
# en:6ddfe772
too-few = Le gardien peut tenir plus longtemps.
# en:90c503c5
too-many = La prisonnière peut sortir plus tôt.
# en:9503566d
hint-unopposed = Ce serait la durée si le gardien ne retournait jamais de pièce. Applique aussi le test à ses coups.
# en:e50b7878
hint-one-over = C’est un de trop. Compte les coups et non les rangées, car la première rangée est là avant le jour 1.
# en:3e845cc4
hint-one-under = Il en manque un. Le coup qui libère la prisonnière prend aussi un jour.
# en:644d30c5
hint-day = Un mauvais coup le jour { $day } donnerait ce nombre. Revois la rangée { $row }.
# en:130844a9
unclosed-skip = Une parenthèse n’est pas fermée. Note les jours joués au mieux ainsi : (15000).
# en:8d5777fb
skip-past-end = { $left ->
    [one] En jouant au mieux, on ne peut pas en ajouter { $days }, car il ne reste que { $left } jour.
   *[other] En jouant au mieux, on ne peut pas en ajouter { $days }, car il ne reste que { $left } jours.
}
# en:a127cbd9
too-long-to-save = Cette partie est devenue trop longue pour être enregistrée. Commences-en une autre depuis sa dernière rangée.
