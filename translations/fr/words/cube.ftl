# en:4f31d49f
title = Colorier un cube de plateaux
# en:a6478e7c
size = Taille
# en:83f7da27
size-tab = { $squares } cases
# en:04a57fc2
clear = Effacer
# en:7369e2f7
colour-by-xor = Colorier par XOR
# en:6fdb376b
cannot-count = Le dénombrement se dessine pour { $least } à { $most } cases.
# en:88e284fd
boards = Les plateaux
# en:a5658db6
coloured-corner = { $sees-all ->
    [yes] { $coins }, couleur { $colour } : voit toutes les couleurs
   *[no] { $coins }, couleur { $colour } : il manque { $lacking } chez ses voisins
}
# en:0bafee29
blank-corner = { $sees-all ->
    [yes] { $coins }, sans couleur : voit toutes les couleurs
   *[no] { $coins }, sans couleur : il manque { $lacking } chez ses voisins
}
# en:40ae9c59
flag = sans { $colours }
# en:1cf81840
tally-colour = { $count } de couleur { $colour }
# en:10e84b81
tally-group = groupe { $group }
# en:b3d816bd
tally-waiting = encore { $count }
# en:bb07755d
tally-over = reste { $count }
# en:6a10fc8b
works = Chaque plateau a les { $squares } couleurs parmi ses voisins. Depuis tout plateau, un coup peut donc désigner n’importe quelle case.
# en:6dc53234
unfinished = Touche un plateau pour le colorier. Chacun doit avoir les { $squares } couleurs parmi ses voisins. { $blanks ->
    [one] Il reste { $blanks } plateau à colorier.
   *[other] Il reste { $blanks } plateaux à colorier.
}
# en:df39c038
stuck = Les drapeaux signalent { $stuck ->
    [one] { $stuck } plateau
   *[other] { $stuck } plateaux
} d’où une couleur est hors d’atteinte. Touche un plateau pour changer sa couleur.
# en:e585eb06
neighbours = Un plateau a { $squares } voisins, et il lui faut { $squares } couleurs parmi eux. Il a donc exactement un voisin de couleur 0.
# en:47efbf69
new-group = Donnons la couleur 0 à { $coins }. Ses { $squares } voisins pointent vers lui et forment le groupe { $group }. Cela fait { $held } plateaux groupés sur { $boards }.
# en:9f4f43ea
count-fits = Les { $boards } plateaux font exactement { $groups } groupes de { $squares }. Il n’en reste aucun, et les motifs donnent un plan qui marche.
# en:7bcbb0dc
count-fails = On ne peut pas répartir { $boards } plateaux en groupes de { $squares }. Au mieux, il en resterait { $left }. Aucun plan ne marche donc.
# en:f107c143
count-puzzle = Un plan pour { $squares } cases devrait répartir tous les plateaux en groupes. Compte les plateaux, et fais autant de groupes que possible.
# en:5631cae7
count-boards = Chaque pièce double le nombre de plateaux, donc { $squares } pièces font { $boards } plateaux. Chaque point en représente un.
# en:421dd74e
count-one-group = Un plateau de couleur 0 a { $squares } voisins, qui pointent tous vers lui. Ils forment un groupe.
# en:6da574cc
count-groups = Aucun plateau ne peut être dans deux groupes. Il y a donc de quoi faire { $groups } groupes au plus.
# en:83f7da27
sum-unknown = { $squares } cases
# en:61dd4107
sum-boards = { $twos } = { $boards }
# en:65ca43fc
sum-groups = { $groups } × { $squares } = { $held }
# en:aaebee37
sum-all = { $boards } = { $groups } × { $squares } + { $left }
# en:9a0e1258
fair-start = Deux pièces peuvent être posées de quatre façons. Chacune doit vouloir dire oui ou non.
# en:58e32d61
fair-sides = Échanger pile et face change PP en FF. Une règle équitable leur donne la même réponse.
# en:39d0dbe7
fair-places = Échanger les deux pièces change FP en PF. Une règle équitable leur donne aussi la même réponse.
# en:b491f39e
fair-answers = Il faut deux réponses différentes pour les deux paires. La règle demande donc si le nombre de faces est impair.
# en:06233560
fair-flips = Chaque coup mène d’une paire à l’autre. Chacune des deux pièces peut donc toujours changer la réponse.
# en:972663e7
swap-sides = échanger F et P
# en:5b3df452
swap-places = permuter
# en:c2889463
even-is-no = pair : non
# en:5da7e84a
odd-is-yes = impair : oui
# en:a38a677e
one-flip = un coup
# en:ffa3b369
ask = Est-ce possible ? Oui ou non
# en:062a24c1
not-yes-or-no = { $guess } n’est pas une réponse. Écris oui ou non.
# en:36da4f3b
right-can = Oui, c’est possible.
# en:a93fb66b
right-cannot = Exact : c’est impossible, et il suffit de compter pour le voir.
# en:ca064bdb
hint-cannot = Alors essaie. Il faut à chaque plateau exactement un voisin de couleur 0. Peut-on répartir les plateaux en groupes qui partagent ce voisin ?
# en:9de03486
hint-can = N’abandonne pas. Fais en sorte que la première pièce ne change rien.
# en:2852b3cc
ask-left = Combien en reste-t-il ?
# en:320d9d0a
right-left = { $left ->
    [one] Oui : il reste { $left } plateau.
   *[other] Oui : il reste { $left } plateaux.
}
# en:4c776b32
hint-boards = Ça, c’est le nombre de plateaux. Répartis-les en groupes de { $squares }, et regarde ce qui reste.
# en:14f283df
hint-groups = Ça, c’est le nombre de groupes complets. Combien de plateaux ne sont dans aucun ?
# en:e275a6e4
hint-another-group = Cela suffirait pour un autre groupe de { $squares }. Fais des groupes tant que tu peux.
# en:1e707760
hint-doubling = Vérifie le nombre de plateaux. Chaque pièce le double : pars de 1 et double { $squares } fois. Le résultat est-il divisible par { $squares } ?
# en:dbc80941
hint-short = Ça, c’est ce qui manque au dernier groupe. Combien en a-t-il ?
# en:11ca44f8
hint-method = Pars de 1 et double { $squares } fois pour compter les plateaux. Puis divise par { $squares }, et donne le reste.
