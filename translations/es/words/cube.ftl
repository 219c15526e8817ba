# en:4f31d49f
title = Colorear un cubo de tableros
# en:a6478e7c
size = Tamaño
# en:83f7da27
size-tab = { $squares } casillas
# en:04a57fc2
clear = Borrar
# en:7369e2f7
colour-by-xor = Colorear con XOR
# en:6fdb376b
cannot-count = La cuenta se dibuja para un número de casillas de { $least } a { $most }.
# en:88e284fd
boards = Los tableros
# en:a5658db6
coloured-corner = { $sees-all ->
    [yes] { $coins }, color { $colour }: ve todos los colores
   *[no] { $coins }, color { $colour }: sus vecinos no tienen { $lacking }
}
# en:0bafee29
blank-corner = { $sees-all ->
    [yes] { $coins }, en blanco: ve todos los colores
   *[no] { $coins }, en blanco: sus vecinos no tienen { $lacking }
}
# en:40ae9c59
flag = sin { $colours }
# en:1cf81840
tally-colour = { $count } de color { $colour }
# en:10e84b81
tally-group = grupo { $group }
# en:b3d816bd
tally-waiting = { $count } sin grupo
# en:bb07755d
tally-over = { $count } de sobra
# en:6a10fc8b
works = Cada tablero tiene los { $squares } colores entre sus vecinos. Así que, desde cualquiera, un volteo puede indicar cualquier casilla.
# en:6dc53234
unfinished = Toca un tablero para colorearlo. Cada uno necesita los { $squares } colores entre sus vecinos. { $blanks ->
    [one] Queda 1 tablero en blanco.
   *[other] Quedan { $blanks } tableros en blanco.
}
# en:df39c038
stuck = Los avisos marcan { $stuck ->
    [one] 1 tablero desde el que
   *[other] { $stuck } tableros desde los que
} algún color no se alcanza con un volteo. Toca un tablero para cambiar su color.
# en:e585eb06
neighbours = Un tablero tiene { $squares } vecinos y necesita { $squares } colores entre ellos. Así que exactamente uno tiene el color 0.
# en:47efbf69
new-group = Dale a { $coins } el color 0. Sus { $squares } vecinos le apuntan y forman el grupo { $group }. Ya tienen grupo { $held } de los { $boards } tableros.
# en:9f4f43ea
count-fits = Los { $boards } tableros forman justo { $groups } grupos de { $squares }. No sobra ninguno, y los patrones dan un plan que funciona.
# en:7bcbb0dc
count-fails = { $boards } tableros no se pueden repartir en grupos de { $squares }. En el mejor caso, { $left ->
    [one] sobraría 1
   *[other] sobrarían { $left }
}. Así que ningún plan funciona.
# en:f107c143
count-puzzle = Un plan para { $squares } casillas tendría que repartir todos los tableros en grupos. Cuenta los tableros y forma todos los grupos que puedas.
# en:5631cae7
count-boards = Cada moneda duplica el número de tableros, así que { $squares } monedas dan { $boards } tableros. Cada punto es uno.
# en:421dd74e
count-one-group = Un tablero de color 0 tiene { $squares } vecinos, y todos le apuntan. Forman un grupo.
# en:6da574cc
count-groups = Ningún tablero puede estar en dos grupos. Así que hay tableros para { $groups } grupos como máximo.
# en:83f7da27
sum-unknown = { $squares } casillas
# en:61dd4107
sum-boards = { $twos } = { $boards }
# en:65ca43fc
sum-groups = { $groups } × { $squares } = { $held }
# en:aaebee37
sum-all = { $boards } = { $groups } × { $squares } + { $left }
# en:9a0e1258
fair-start = Dos monedas pueden estar de cuatro maneras. Cada una debe significar sí o no.
# en:58e32d61
fair-sides = Intercambiar cara y cruz convierte ZZ en CC. Una regla justa les da la misma respuesta.
# en:39d0dbe7
fair-places = Cambiar las monedas de sitio convierte CZ en ZC. Una regla justa también les da la misma respuesta.
# en:b491f39e
fair-answers = Las dos parejas necesitan respuestas distintas. Así que la regla pregunta si el número de caras es impar.
# en:06233560
fair-flips = Todo volteo lleva de una pareja a la otra. Así que cualquiera de las dos monedas cambia siempre la respuesta.
# en:972663e7
swap-sides = cambiar C y Z
# en:5b3df452
swap-places = cambiar de sitio
# en:c2889463
even-is-no = par: no
# en:5da7e84a
odd-is-yes = impar: sí
# en:a38a677e
one-flip = un volteo
# en:ffa3b369
ask = ¿Se puede? Sí o no
# en:062a24c1
not-yes-or-no = { $guess } no es una respuesta. Escribe sí o no.
# en:36da4f3b
right-can = Sí, se puede.
# en:a93fb66b
right-cannot = Correcto: no se puede, y contando se ve por qué.
# en:ca064bdb
hint-cannot = Pues inténtalo. Cada tablero necesita exactamente un vecino de color 0. ¿Se pueden repartir los tableros en grupos que compartan uno?
# en:9de03486
hint-can = No te rindas. Haz que la primera moneda no influya.
# en:2852b3cc
ask-left = ¿Cuántos sobran?
# en:320d9d0a
right-left = { $left ->
    [one] Sí: sobra 1 tablero.
   *[other] Sí: sobran { $left } tableros.
}
# en:4c776b32
hint-boards = Ese es el número de tableros. Ahora repártelos en grupos de { $squares } y mira qué sobra.
# en:14f283df
hint-groups = Ese es el número de grupos completos. ¿Cuántos tableros no están en ninguno?
# en:e275a6e4
hint-another-group = Eso alcanzaría para otro grupo de { $squares }. Sigue formando grupos mientras puedas.
# en:1e707760
hint-doubling = Revisa el número de tableros. Cada moneda lo duplica, así que empieza en 1 y duplica { $squares } veces. ¿Es divisible entre { $squares }?
# en:dbc80941
hint-short = Esos son los que le faltarían al último grupo. ¿Cuántos tiene?
# en:11ca44f8
hint-method = Para contar los tableros, empieza en 1 y duplica { $squares } veces. Luego divide entre { $squares } y da el resto.
