# en:3c9c4c50
title = Un suelo en el que cada ventana es distinta
# en:cf2e345d
mode = Qué hacer
# en:4d9eb2dc
explore = Explorar
# en:95967543
build = Crear
# en:a31b2d6f
decode = Decodificar
# en:5ea410bd
floor = Suelo
# en:1a29ff2a
colours = Colores
# en:d01c1b4e
window-size = Ventana, filas por columnas
# en:dce51d53
tiles-to-find = Baldosas que buscar, fila por fila
# en:4a503248
find-them = Buscarlas
# en:0574a0ea
only-by-hand = Este modo tiene 3 colores y una ventana de 2×2. Omite k y window.
# en:19de1dc3
wrong-tile-count = La ventana tiene { $area ->
    [one] 1 baldosa
   *[other] { $area } baldosas
}, y aquí hay { $given }.
# en:e439c6b2
the-floor = El suelo
# en:95e9a7a4
movable-floor = El suelo. Las flechas mueven la ventana, que está en la fila { $row }, columna { $col }.
# en:2aa16f54
whole-floor = { $rows } × { $cols }, con los bordes opuestos unidos
# en:52535307
page = Filas { $top } a { $bottom } y columnas { $left } a { $right }, de { $rows } × { $cols }
# en:2af18488
the-window = La ventana
# en:88e646e4
tap-to-paint = Toca para pintar, y la ventana salta allí.
# en:1ca9b288
tile = Fila { $row }, columna { $col }: { $letter }
# en:fed0e822
doughnut = El mismo suelo, con los bordes pegados en forma de rosquilla
# en:69ebbb4b
one-colour = Con un color solo hay una ventana, y cabe en un suelo de una baldosa.
# en:6cbeb3e1
every-window = Cada una de las { $all } ventanas posibles está una sola vez en este suelo.
# en:e9afab8b
this-window = Esta se halla en la fila { $row }, columna { $wrap ->
    [both] { $col }, y cruza los dos bordes.
    [bottom] { $col }, y sale por abajo para seguir por arriba.
    [right] { $col }, y sale por la derecha para seguir por la izquierda.
   *[neither] { $col }.
}
# en:6204ef06
narrowed = Conociendo { $known ->
    [one] 1 baldosa
   *[other] { $known } baldosas
}, quedan { $left } de los { $all } candidatos.
# en:0c618fae
dots = { $whole ->
    [yes] Un punto marca la esquina superior izquierda de cada uno.
   *[no] Un punto marca la esquina superior izquierda de los que están en esta parte del suelo.
}
# en:5fcc1072
located = Conociendo { $known ->
    [one] 1 baldosa
   *[other] { $known } baldosas
}, queda un candidato: fila { $row }, columna { $wrap ->
    [both] { $col }, cruzando los dos bordes.
    [bottom] { $col }, saliendo por abajo para seguir por arriba.
    [right] { $col }, saliendo por la derecha para seguir por la izquierda.
   *[neither] { $col }.
}
# en:f055318e
exercise = Esta ventana está en algún lugar del suelo, y puede cruzar los bordes. Filas y columnas se cuentan desde 0, hasta su baldosa superior izquierda.
# en:8041a558
question = ¿Qué fila y qué columna?
# en:23f1d20e
unreadable-guess = Escribe la fila y luego la columna, como 2, 3.
# en:07f20c1a
right = Correcto: fila { $row }, columna { $col }.
# en:fc47126a
swapped = Escribe primero la fila y luego la columna.
# en:0b2469d5
counted-from-one = Cuenta filas y columnas desde 0, y da la baldosa superior izquierda de la ventana.
# en:4c0a609e
wrong = Ahí, { $count ->
    [one] 1 de las baldosas sería distinta.
   *[other] { $count } de las baldosas serían distintas.
}
# en:440e1d7b
row-heading = fila
# en:6fcefcfa
build-start = La fila 0 es el anillo { $ring }, que tiene cada par de dígitos una sola vez.
# en:d29f9363
build-row = { $above ->
    [0] La fila 1 es la fila 0 rotada cero lugares, así que es una copia.
    [one] La fila 2 es la fila 1 rotada 1 lugar a la izquierda. La primera baldosa pasa al final.
   *[other] La fila { $row } es la fila { $above } rotada { $above } lugares a la izquierda. Las primeras { $above } baldosas pasan al final.
}
# en:29623a64
build-closed = Al rotar { $above } lugares la fila { $above }, sale otra vez la fila 0. Así que el borde de abajo se une al de arriba, y el suelo está terminado.
# en:467430ac
build-exercise = Este suelo está hecho hasta la fila { $above }. Calcula la siguiente.
# en:d9fc0960
build-question = ¿Cuál es la fila siguiente?
# en:20bd2437
build-right = Correcto: la fila { $above }, rotada { $above } a la izquierda, es { $tiles }.
# en:6c7510fa
wrong-row-length = Una fila tiene longitud { $cols }, y esta tiene { $given }.
# en:3597a965
rotated-right = Has rotado a la derecha. Toma las baldosas del principio de la fila y ponlas al final.
# en:c72a05fe
rotated-first-row = Has rotado la fila 0. Rota la fila { $above }, que es la de justo encima.
# en:795f0708
rotated-too-far = Esa es la fila { $above } rotada { $by } a la izquierda. Cada fila se rota tantos lugares como dice su número.
# en:c47bb3e4
not-a-rotation = Eso no es una rotación de la fila { $above }. Mantén sus baldosas en orden y pasa algunas del principio al final.
# en:a172b7dd
window-heading = ventana
# en:f75afb6b
the-ring = anillo
# en:4b123f0f
decode-start = La ventana tiene el par { $upper } arriba y el par { $lower } abajo. ¿Dónde está?
# en:d3f0f4f6
decode-upper = En el anillo, el par de arriba, { $upper }, está en el lugar { $from }.
# en:431fb5b6
decode-lower = El par de abajo, { $lower }, está en el lugar { $to }.
# en:732a0d69
decode-row = { $wraps ->
    [yes] Abajo menos arriba daría negativo, así que suma antes { $clock }: { $to } + { $clock } − { $from } = { $row }. La ventana está en la fila { $row }.
   *[no] Abajo menos arriba es { $to } − { $from } = { $row }. Así que la ventana está en la fila { $row }.
}
# en:a955d9ce
decode-col = En la fila { $row }, el par de arriba, { $upper }, está en la columna { $col }. La ventana está en la fila { $row }, columna { $col }.
# en:adfad660
decode-exercise = Usa el anillo para averiguar dónde está esta ventana. Da la fila y la columna de su baldosa superior izquierda.
# en:26866e30
subtracted-backwards = Resta al revés: el lugar del par de abajo menos el del par de arriba. Suma { $clock } si da negativo.
# en:66a5a3f9
took-ring-place = La fila es correcta. Pero está rotada, así que busca { $upper } en esa fila y no en el anillo.
# en:d673f7bb
wrong-col = La fila es correcta. Ahora busca { $upper } en ella y da la columna de su primera baldosa. Puede cruzar el borde.
# en:a03f6939
wrong-row = La fila está mal. Busca dónde empiezan { $upper } y { $lower } en el anillo, y resta el primer lugar del segundo.
