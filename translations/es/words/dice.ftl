# en:65e6b380
title = Dados en un tablero
# en:7f1be583
your-dice = 36 caras, fila por fila
# en:74b0e284
new-dice = Hay dados nuevos en el tablero.
# en:e2a74e43
no-zero = Un dado no tiene 0. Escribe cada cara tal como se ve, del 1 al 6.
# en:072f25e6
row-and-column = fila { $row }, columna { $column }
# en:6da2c277
square-at = casilla { $coordinates }
# en:07b1754b
clock-name = { $axis ->
    [square] reloj
    [row] reloj de filas
    [column] reloj de columnas
   *[numbered] reloj { $number }
}
# en:77a5b95c
board = El tablero
# en:163b926b
die-label = { $is-magic ->
    [yes] { $place }: { $face }, mágica
   *[no] { $place }: { $face }
}
# en:77c75508
coin-label = { $place }: { $is-heads ->
    [yes] cara
   *[no] cruz
}{ $is-magic ->
    [yes] , mágica
   *[no] { "" }
}
# en:9a103aab
heading = { $is-coins ->
    [yes] caras
   *[no] puntos
} × { $axis ->
    [square] casilla
    [row] fila
    [column] col.
   *[numbered] núm.
}
# en:ebbd36fe
clock-total = total { $sum }
# en:40e8028e
clock-remainder = { $sum } ÷ { $order }: resto { $hand }
# en:f0a9d309
clock-way = del { $from } al { $goal }
# en:9750ea57
clock-gap = distancia { $length }
# en:f0f94331
clock-label = { $name }: la aguja está en el { $hand } de { $order ->
    [one] 1 posición
   *[other] { $order } posiciones
}, y la estrella, en el { $goal }.
# en:d09273d9
key-magic = mágica { $coordinates }
# en:c8aebf17
key-named = indicada { $coordinates }
# en:a0b78fac
key-turn = { $is-coins ->
    [yes] voltear { $coordinates }
   *[no] girar { $coordinates }
}
# en:eb157210
holding-star = Elige una casilla para la estrella.
# en:7c586705
held-back = { $is-coins ->
    [yes] La estrella está en la { $magic }. ¿Qué moneda hay que voltear para indicarla?
   *[no] La estrella está en la { $magic }. ¿Qué dado hay que subir en uno para indicarla?
}
# en:d3826642
start = { $is-coins ->
    [yes] Las monedas indican la { $named }. Ella debe voltear una para que indiquen la estrella.
   *[no] Los dados indican la { $named }. Ella debe subir un dado en uno para que indiquen la estrella.
}
# en:68096405
start-on-star = { $is-coins ->
    [yes] Las monedas indican la casilla mágica ({ $magic }). Aun así, ella debe voltear una.
   *[no] Los dados indican la casilla mágica ({ $magic }). Aun así, ella debe girar uno.
}
# en:5f9ae4c1
start-alone = Solo hay una casilla, así que el tablero siempre indica la estrella. Aun así, ella debe hacer su jugada.
# en:c982dfd7
sender-begins = Ella pone todas las agujas en 0.
# en:075780ca
receiver-begins = Él entra y hace la misma suma.
# en:beebe51f
slice = { $axis ->
    [square] La casilla { $position } tiene
    [row] La fila { $position } tiene
    [column] La columna { $position } tiene
   *[numbered] Las casillas cuya coordenada { $number } es { $position } tienen
} { $is-coins ->
    [yes] { $pips ->
        [one] 1 cara
       *[other] { $pips } caras
    }
   *[no] { $pips ->
        [one] 1 punto
       *[other] { $pips } puntos
    }
}, y { $pips } × { $position } = { $product }.
# en:52d10c65
so-far = El total va en { $sum }, y { $sum } ÷ { $order } da resto { $hand }.
# en:285d48e6
no-gap = Ninguna aguja tiene que moverse. Así que ella elige la { $turn }, que no cuenta para nada.
# en:ac67c375
gaps = { $hands ->
    [one] Cuenta en sentido horario de la aguja a la estrella. La distancia es { $gaps }
   *[other] Cuenta en sentido horario de cada aguja a su estrella. Las distancias son { $gaps }
}, así que ella elige { $is-coins ->
    [yes] la moneda
   *[no] el dado
} de la { $turn }.
# en:66f16d12
die-turned = Ella gira ese dado del { $before } al { $after } y se va.
# en:490a9424
coin-turned = { $is-heads ->
    [yes] Ella voltea esa moneda de cruz a cara y se va.
   *[no] Ella voltea esa moneda de cara a cruz y se va.
}
# en:806592d4
star-named = { $size ->
    [one] Sigue indicando la estrella.
   *[other] { $is-coins ->
        [yes] Ahora las monedas indican la estrella.
       *[no] Ahora los dados indican la estrella.
    }
}
# en:b885525e
verdict = Su suma da la { $magic }. Esa es la casilla mágica, y quedan libres.
# en:2ba5e49c
ask-row-and-column = Tócalo o escribe fila, columna
# en:fe22e9f7
ask-square = Toca o escribe su casilla
# en:9c3546ea
right = Sí: es la { $turn }.
# en:24d0c230
would-name = { $is-coins ->
    [yes] Voltear la moneda
   *[no] Girar el dado
} de la { $place } indicaría la { $named }.
# en:5824ee9e
hint-star = Elegiste la casilla de la estrella. Halla primero la casilla indicada ahora, y luego la distancia de ahí a la estrella.
# en:bec8013a
hint-backwards = Quizá mediste la distancia al revés. Empieza en la casilla indicada ahora y cuenta hasta la estrella.
# en:1421cf59
hint-swapped = Quizá confundiste filas y columnas. Las filas son horizontales, y su distancia es la fila que necesitas.
# en:fbe4c3de
hint-named = Elegiste la casilla indicada ahora. Cuenta de ahí a la estrella: la distancia te dice cuál elegir.
# en:5b6e04c0
hint-multiply = Quizá sumaste { $is-coins ->
    [yes] las caras sin multiplicar. Cada una
   *[no] los puntos sin multiplicar. Cada uno
} vale el número del lugar donde está.
# en:ceebd401
hint-sum = { $axis ->
    [square] Revisa tu suma.
    [row] Revisa las filas.
    [column] La fila está bien, así que revisa las columnas.
   *[numbered] Revisa el reloj { $number }.
} El total es { $sum }, y { $sum } ÷ { $order } da resto { $hand }. Cuenta de ahí a la estrella.
