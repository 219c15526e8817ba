# en:ff754f98
title = Un creador de acertijos
# en:79e58b75
shape-too-large = Esa forma supera el límite de { $most } casillas.
# en:21e56427
faces-field = Caras de un dado
# en:907d41e0
board-field = Casillas, o una forma
# en:caefdeb6
board-example = { $squares } o 2x4
# en:af4f31ea
values-field = Valores, fila por fila
# en:10c5974d
too-many-faces = { $count } supera el límite de { $most } caras.
# en:7224ebf7
too-many-squares = { $count } supera el límite de { $most } casillas.
# en:5c4c9cdc
squares-and-shape = Dice { $squares }, pero la forma tiene { $size }. Indica solo una de las dos cosas.
# en:3c1e9d74
name = { $faces ->
    [2] Monedas
   *[other] Dados de { $faces } caras
} en { $squares ->
    [one] 1 casilla
   *[other] { $squares } casillas
}
# en:135ab082
module = { $is-free ->
    [yes] { $group } sobre { $ring }, un módulo libre
   *[no] { $group } sobre { $ring }, un módulo que no es libre
}
# en:6461e065
cannot-be-done = no se puede
# en:4481650d
named-before = indicada antes
# en:8d0533cc
square-turned = casilla elegida
# en:a5b59548
named-after = indicada después
# en:831bf28e
chart = Qué acertijos tienen solución
# en:af9ea96f
squares = casillas
# en:1b2d687d
faces = caras
# en:0701e725
mark = { $mark ->
    [free] se puede, libre
    [not-free] se puede, no libre
   *[impossible] imposible
}
# en:c4771e8d
pair = { $faces } caras, { $squares ->
    [one] 1 casilla
   *[other] { $squares } casillas
}: { $mark ->
    [free] se puede, libre
    [not-free] se puede, no libre
   *[impossible] imposible
}
# en:19865442
pair-in-other-shape = { $faces } caras, { $squares } casillas: esta forma no es libre, pero otra sí
# en:a72bf6ac
held-back = Con { $faces } caras, ningún plan funciona en { $squares } casillas. ¿Qué primo lo impide?
# en:4cd86c50
proof-claim = Ningún plan funciona, porque { $prime } divide a { $squares } pero no a { $faces }. La demostración tiene tres pasos.
# en:725cd83c
proof-moves = Desde cualquier tablero ella tiene { $squares } jugadas, y debe poder indicar { $squares } casillas. Así que hay exactamente una jugada para cada una.
# en:1bd0dc14
proof-share = Cada tablero que indica el 0 está a una jugada de { $squares } tableros, y todo tablero necesita uno. Así que 1 de cada { $squares } indica el 0, y lo mismo pasa con cada casilla.
# en:e63a6a34
proof-end = Pero { $boards } tableros no se reparten en { $squares } partes iguales: el resto es { $rest }. Así que no hay plan.
# en:0a720521
fan-out = un tablero, y lo que indican sus { $squares } jugadas
# en:f5b5bdf4
fan-in = un tablero que indica el 0 sirve a { $squares }
# en:72a1cb50
piles = { $has-rest ->
    [yes] { $squares } montones de { $share }, y { $rest } de sobra
   *[no] { $squares } montones iguales de { $share }
}
# en:1237102a
huge-piles = { $has-rest ->
    [yes] { $squares } montones iguales, y { $rest } de sobra
   *[no] { $squares } montones iguales
}
# en:31f6520f
over = resto
# en:00f11711
ask-prime = El menor primo que lo impide
# en:95a5eaae
right-prime = Sí: { $guess } divide a { $squares } pero no a { $faces }.
# en:10c3d457
not-a-divisor = { $guess } no divide al número de casillas, { $squares }.
# en:d7343f9b
harmless = { $guess } divide también al número de caras, { $faces }, así que no estorba.
# en:12346d0f
not-a-prime = { $guess } no es primo.
# en:8a0f28c7
not-the-least = Hay un primo menor que divide a { $squares } pero no a { $faces }.
