# en:cd78cca5
title = Un tour de cartes
# en:7a52ecb1
card-name = { $value ->
    [1] l’as
    [2] le deux
    [3] le trois
    [4] le quatre
    [5] le cinq
    [6] le six
    [7] le sept
   *[other] le huit
} de { $suit ->
    [clubs] trèfle
    [spades] pique
    [diamonds] carreau
   *[hearts] cœur
}
# en:574beed8
colour = { $is-red ->
    [yes] rouge
   *[no] noire
}
# en:64a06ee6
initial = { $is-red ->
    [yes] R
   *[no] N
}
# en:ec266ec8
watch = Regarder
# en:7836b362
perform = Présenter
# en:ec65ee90
practice = S’exercer
# en:ec73473e
drill = Exercice
# en:0855387f
drill-card = Carte
# en:8aadbf19
drill-necklace = Collier
# en:85ebe8e3
drill-bit = Bit suivant
# en:6decb86b
drill-trick = Tout le tour
# en:551fdf82
time-me = Chrono
# en:667c960e
seconds = { $whole },{ $tenths } s
# en:a37f187c
red = Rouge
# en:2b043744
black = Noire
# en:58e25863
cut = Couper
# en:ffdbc21d
deal-five = Tirer cinq cartes
# en:7d599258
go-on = Et ensuite…
# en:0634374b
cut-one = Couper une carte
# en:1085a778
cut-again = Couper et recommencer
# en:21872139
how = Quel est le truc ?
# en:9a36fcd4
a-necklace = Un collier
# en:8fc35d73
no-necklace = Pas un collier
# en:2c070652
zero-black = 0, noire
# en:b568dac7
one-red = 1, rouge
# en:0e4e9f5a
show-me = Montre-moi
# en:fd83fcb4
another = Un autre
# en:98a2c750
method = Méthode
# en:5bcee7fd
method-note = La règle qui fixe l’ordre du paquet. Le paquet publié suit pcr3.
# en:61badad9
cut-and-colours = Elles correspondent à une coupe de { $cut }. Donne la coupe ou les couleurs, pas les deux.
# en:1674a800
cards-moved = { $cards ->
    [one] { $cards } carte passée du dessus au dessous.
   *[other] { $cards } cartes passées du dessus au dessous.
}
# en:f1a094ed
exercise = Les cinq cartes du dessus sont { $colours }. Le paquet est rangé selon la règle « { $method } ».
# en:968d4fda
question = Quelles sont les cinq cartes ?
# en:8bc8141c
look-again = Revois la carte { $place }.
# en:27731d69
not-five = Donne cinq cartes. Il y en a { $count }.
# en:794f9a32
all-five = Les cinq sont justes.
# en:e3e09cc8
watch-cut = « Trente-deux cartes, et j’ai le dos tourné. Coupe autant que tu veux, puis tires-en cinq. »
# en:6a8dedc6
watch-first = « Ne me les montre pas ! Dis-moi seulement leur couleur. La première est-elle rouge ou noire ? »
# en:0d6009e3
watch-next = « Je me doutais qu’elle était { $is-red ->
    [yes] rouge
   *[no] noire
}. Et la { $place ->
    [2] deuxième
    [3] troisième
    [4] quatrième
   *[other] cinquième
} ? »
# en:0f4bce97
fib = Même pour lire dans les pensées, il faut un assistant honnête. Revois la { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
   *[other] cinquième
} carte.
# en:0ac37833
watch-told = « Donc : { $colours }. C’est bien peu. Laisse-moi me concentrer… »
# en:9359d7ce
watch-foretold = « Je vois plus loin que prévu. Tires-en quatre autres, sans les regarder. Elles seront { $colours }. »
# en:907dc4d5
watch-turned = « Retourne-les. Les quatre sont justes ? Évidemment. Et maintenant, je vois tes cinq cartes… »
# en:c8a268b8
watch-named = « Tu as en main { $cards }. »
# en:4c17caa7
how-bits = La magicienne ne voit aucune carte. Rouge vaut 1 et noir vaut 0 : elle n’a donc que { $bits }.
# en:4859a332
how-first = Le paquet est rangé pour que ces bits donnent la première carte : { $card }.
# en:d627edd9
how-next = D’après sa règle, le bit suivant est { $bit }.
# en:7f178dc8
compared = { $are-same ->
    [yes] Dans { $bits }, le premier et le quatrième bit sont égaux, donc le bit suivant est 0.
   *[no] Dans { $bits }, le premier et le quatrième bit sont différents, donc le bit suivant est 1.
}
# en:fcd767b3
four-zeros = { $bits } finit par quatre 0. C’est le cas particulier, donc le bit suivant est { $bit }.
# en:c85a8822
how-slide = Avance d’un cran : { $bits } donne { $card }.
# en:dcecfc9f
how-secret = Le paquet est un anneau, et couper ne change que son début. Aucune autre série de cinq cartes n’a les couleurs { $bits }.
# en:6dedbf54
outcome = { $are-same ->
    [yes] égaux, donc
   *[no] différents, donc
}
# en:07fbf4a2
special-case = cas à part, donc
# en:2e2f8980
suit-label = enseigne
# en:5aaa0291
and-one-more = plus 1 font { $value }
# en:389e3647
tap-colour = Touche la couleur de la { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
   *[other] cinquième
} carte.
# en:af3df368
performed = Ce sont { $cards }. Touche une couleur pour recommencer.
# en:a53a4cf7
next-four = Les quatre suivantes seront { $colours }.
# en:5cf984f3
stack-title = De haut en bas, selon la règle « { $method } »
# en:6222cb9b
print = Imprimer l’ordre
# en:205f180d
print-blocked = Le navigateur a bloqué la fenêtre d’impression. Autorise les pop-up pour cette page, ou imprime la page elle-même.
# en:447c256b
never-shuffle = Coupe autant que tu veux, mais ne mélange jamais.
# en:2f462d71
card-asked = Quelle carte est { $bits } ? Deux bits donnent l’enseigne. Les trois autres valent 4, 2 et 1, puis on ajoute un.
# en:63161bd7
card-answered = { $bits }, c’est { $card }.
# en:0388a871
necklace-asked = { $word } est-il un collier ? Oui, si aucune de ses rotations ne vient avant lui dans le dictionnaire.
# en:2364ed51
necklace-answered = { $is-necklace ->
    [yes] Aucune rotation de { $word } n’est plus petite : c’est un collier.
   *[no] Une rotation de { $word } donne { $least }, qui est plus petit : ce n’est pas un collier.
}
# en:a87f8823
asked = demandé
# en:be22557b
bit-asked = Quel bit vient après { $bits } ?
# en:1c110ebe
bit-answered = Après { $bits } vient { $bit }.
# en:fcf8b895
trick-start = Voici les couleurs des cinq cartes. Nomme la première.
# en:8155929a
trick-next = C’est { $card }. Calcule le bit suivant, et nomme la carte { $place }.
# en:87963194
trick-end = C’est { $card }. Les cinq y sont.
# en:0537fe9f
thats-it = C’est ça.
# en:8cf3efa6
take-a-bow = Tu as trouvé les cinq : tu peux saluer.
# en:810dab3f
hint-colour = Le premier bit de la carte est sa couleur : 1 pour rouge, 0 pour noir. Ici, c’est { $bit }.
# en:3423cebe
hint-suit = Bonne couleur, mauvaise enseigne. 00 est trèfle, 01 pique, 10 carreau et 11 cœur, et ici on a { $bits }.
# en:3632c348
hint-add-one = Bonne enseigne. Pense à ajouter un : 000 est l’as, donc { $bits } vaut un de plus qu’il n’y paraît.
# en:68967a62
hint-backwards = Bonne enseigne, mais tu as lu { $bits } à l’envers. Ses bits valent 4, 2 et 1, depuis la gauche.
# en:38ad63b7
hint-value = Bonne enseigne. La valeur est dans les trois derniers bits, { $bits }. Ils valent 4, 2 et 1 ; ajoute ensuite un.
# en:3353c5f1
hint-slide = Avance d’un cran. Cette carte commence par { $bits }, et la règle donne son dernier bit.
# en:a1bf4b98
hint-new-bit = Seul le nouveau bit est faux.
# en:7fa816cb
hint-start = Pars de { $bits }.
# en:3ea789ea
hint-test = { $is-necklace ->
    [yes] Fais le test : aucune rotation de { $word } n’est plus petite, donc c’est un collier. Le bit qui sort revient alors inversé.
   *[no] Fais le test : une rotation de { $word } donne { $least }, plus petit, donc ce n’est pas un collier. Le bit qui sort revient alors tel quel.
}
# en:6fa5c301
hint-turns = { $is-necklace ->
    [yes] Essaie chaque rotation, en passant le premier bit à la fin : aucune rotation de { $word } n’est plus petite, donc c’est un collier.
   *[no] Essaie chaque rotation, en passant le premier bit à la fin : { $word } devient { $least }, plus petit, donc ce n’est pas un collier.
}
# en:4ad78341
hand-untold = Cinq cartes, face cachée
# en:0c156fd3
hand-told = Cinq cartes : { $colours }
# en:3edf3371
hand-named = Cinq cartes : { $colours }. Visibles : { $cards }
# en:4a6fa6cc
deck-down = Le paquet, face cachée
# en:d209022f
deck-up = Tout le paquet, face visible : { $colours }
# en:e77365dd
none-up = Visibles : aucune
# en:24c6b116
face-up = Visibles : { $cards }
# en:6f966ef3
pick-a-card = Choisis une carte
