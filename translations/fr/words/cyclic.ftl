# en:c6cfe2b4
title = Situer un plantage dans un motif
# en:eb7dc439
printed = Le débogueur a affiché { $value }. Chaque paire de chiffres hexadécimaux est un octet.
# en:a9511a7d
turned = { $is_reversed ->
    [yes] Cette machine range un nombre en commençant par son dernier octet. Inverse donc l’ordre des octets pour les voir comme en mémoire.
   *[no] Cette machine range un nombre en commençant par son premier octet. Les octets étaient donc en mémoire dans l’ordre affiché.
}
# en:4150c696
spelt = Chaque octet est le code d’une lettre, comme 61 pour a. Ceux-ci forment « { $letters } ».
# en:bdf15ed7
letters-given = Les lettres « { $letters } » sont déjà dans le même ordre qu’en mémoire.
# en:62e6707f
found = « { $letters } » ne figure qu’une fois, à l’offset { $offset }. Il y a donc { $offset } octets avant, dans l’entrée.
# en:90919a45
found-first = « { $letters } » ne figure qu’une fois, à l’offset 0. C’est le tout début de l’entrée.
# en:35be0df6
found-second = « { $letters } » ne figure qu’une fois, à l’offset 1. Il y a donc 1 octet avant, dans l’entrée.
# en:8211fc5a
now-showing = La valeur est { $value }.
# en:34d77e09
as-printed = affiché
# en:4576efc5
in-memory = en mémoire
# en:2bb883d0
as-letters = en lettres
# en:14c8d3ca
offset-heading = offset
# en:c4749d86
pattern-heading = le motif
# en:b6401e7f
where-is-it = De quel endroit du motif vient { $value } ? En hexadécimal, a vaut 61, b vaut 62, etc.
# en:a896353d
ask-offset = À quel offset ?
# en:deb55a31
right = Exact.
# en:f9279e90
back-to-front = On y lit « { $there } », c’est-à-dire l’inverse. Vérifie quel octet vient en premier en mémoire.
# en:4c096764
count-from-zero = Tu te trompes d’une position. Compte à partir de 0.
# en:11dd94b6
past-the-end = Le motif s’arrête avant.
# en:691b16f6
other-letters = Ce n’est pas ça. On y lit « { $there } ».
# en:6a473290
not-an-offset = { $text } n’est pas un offset. Donne un nombre à partir de 0.
# en:fa021cb5
value-field = Ce qu’a affiché le débogueur
# en:d3fe1bdf
byte-order = Ordre des octets
# en:879219f7
little-endian = Little-endian
# en:95ceca7f
big-endian = Big-endian
# en:b448dd52
use-first-bytes = { $n ->
    [one] Chercher le premier octet
   *[other] Chercher les { $n } premiers octets
}
# en:9d96f2af
use-n = Prendre n = { $n }
# en:f49120c9
pattern-tool = Motif
# en:c4befe11
copy-pattern = Copier le motif
# en:f5f8f38b
first-letters = { $count ->
    [one] La première lettre du motif
   *[other] Les { $count } premières lettres du motif
}
# en:52e0dba0
length-field = Lettres à copier
# en:c208ded7
n-field = Longueur de fenêtre, n
# en:03d7c57a
alphabet-field = Alphabet
# en:4c7a0ab4
out-of-range = { $text } n’est pas un entier de 1 à { $most }.
# en:fbb005b4
not-bytes = Chaque lettre doit tenir sur un octet : n’utilise que de l’ASCII imprimable, comme a-z.
# en:25e987fe
one-letter = Avec une seule lettre, toutes les positions se ressemblent. Donnes-en au moins deux.
# en:7ffbd47d
unreadable = { $text } ne contient aucune valeur. Donne un nombre comme 0x61616167, ou des lettres du motif.
