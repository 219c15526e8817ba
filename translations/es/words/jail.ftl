# en:2b57e3ad
title = Una fila de celdas sin fin
# en:21a5901d
remove = Quitar
# en:8b67f168
target = Meta
# en:33fcab8d
coins = Monedas
# en:1868ce4f
cells-field = Celdas, o «none»
# en:4ecfec64
target-field = Celda meta
# en:2cf53f25
look-field = Ver la celda
# en:8a58cbe5
pan-left = Ir a la izquierda
# en:332eb1be
pan-right = Ir a la derecha
# en:1b1a4f93
holding-star = Elige una celda para la estrella.
# en:4023d945
new-scene = La escena es nueva.
# en:ff4b297d
people-start = Los números de celda de todos suman { $named }. Debes entrar en una celda para que sumen { $target }.
# en:ded89397
coins-start = El XOR de los números de las caras es { $named }. Debes voltear una moneda para que sea { $target }.
# en:4b251959
people-add = { $plural ->
    [one] { $count } persona en la celda { $cell } aporta { $product }. La suma va en { $sum }.
   *[other] { $count } personas en la celda { $cell } aportan { $product }. La suma va en { $sum }.
}
# en:fb2db369
coin-adds = La moneda { $cell } es cara. Cada 1 de su número invierte ese bit de la suma, que pasa a ser { $sum }.
# en:887ad196
people-gap = De la suma, { $named }, a la meta, { $target }, la diferencia es { $answer }. Una persona más en la celda { $answer } aportaría justo eso.
# en:05c29d4a
coins-gap = Marca los bits en los que difieren { $named } y { $target }. Forman { $answer }, así que esa es la moneda.
# en:5aab4b1d
coins-no-gap = La suma ya es { $target }, así que no debe cambiar ningún bit. La moneda 0 no cambia ninguno.
# en:edac0c08
you-enter = Entras en la celda { $answer } y te confundes con los demás.
# en:d71a2a38
you-flip = Volteas la moneda { $answer } y te vas.
# en:c7c34fa9
friend-starts = Tu amigo hace la misma suma.
# en:f38c149a
found = La suma es { $target }, y tu amigo va directo a la celda correcta.
# en:53179d2b
people-puzzle = Tu amigo sumará el número de celda de cada persona, incluido el tuyo. ¿En qué celda entras para que le dé { $target }?
# en:67dad8ad
coins-puzzle = Tu amigo hará el XOR de los números de todas las caras. ¿Qué moneda volteas para que le dé { $target }?
# en:4e67cc89
question = Tócala o escribe su número
# en:637ab322
right = Sí: es la { $guess }.
# en:1235b660
wrong = Con la { $guess }, la suma de tu amigo sería { $named }.
# en:2038a5cc
hint-others = Tu amigo cuenta también a los demás.
# en:d0671df8
hint-bits = Mira en qué bits difiere eso de la meta.
# en:88289b96
hint-sum = Elegiste la suma actual. Necesitas la diferencia entre ella y la meta.
# en:ce735a15
hint-backwards = Quizá restaste al revés. Calcula la meta menos la suma, y no al contrario.
# en:f572ee01
hint-once = Quizá contaste cada celda una sola vez. Multiplica su número por las personas que hay en ella.
# en:c6ea0916
hint-sign = Quizá perdiste un signo menos. Las personas a la izquierda de la celda 0 reducen la suma.
# en:d66fdd2e
hint-added = Quizá perdiste un signo. La suma es { $named }, y debes restarla de la meta.
# en:01f58577
hint-right = Ve más a la derecha.
# en:37c215a0
hint-left = Ve más a la izquierda.
# en:3bd6c024
keys = La fila de celdas. Izquierda y derecha la recorren, arriba añade, abajo quita y M fija la meta.
# en:7790a87f
middle-cell = celda { $cell }
# en:50b8d09c
sign-you = tú
# en:bad71c66
sign-flip = voltea
# en:cba09f8d
sign-friend = amigo
# en:509e45cd
cell-holds = { $plural ->
    [0] Celda { $cell }: nadie.
    [one] Celda { $cell }: { $count } persona.
   *[other] Celda { $cell }: { $count } personas.
}
# en:c3ef16e5
target-holds = { $plural ->
    [0] Celda { $cell }: nadie, la meta.
    [one] Celda { $cell }: { $count } persona, la meta.
   *[other] Celda { $cell }: { $count } personas, la meta.
}
# en:777fd20e
cell-shows = { $is-heads ->
    [yes] Celda { $cell }: cara.
   *[no] Celda { $cell }: cruz.
}
# en:b081b362
target-shows = { $is-heads ->
    [yes] Celda { $cell }: cara, la meta.
   *[no] Celda { $cell }: cruz, la meta.
}
# en:4c55ab2a
more-cells = { $cells ->
    [one] Hay 1 celda más que no está vacía.
   *[other] Hay { $cells } celdas más que no están vacías.
}
# en:c7c5a3f0
each-cell = gente × celda
# en:daadf13c
line-you = tú: celda { $cell }
# en:a2a7ec8c
lamps = El XOR va en { $sum }, y la meta es { $target }.
# en:68cc1844
line-earlier = { $terms } primeros: { $number }
# en:3db36b37
line-sum = suma { $number }
# en:4bcfa397
line-target = meta { $number }
# en:bddcd179
line-flip = voltea { $number }
