# en:694f79f2
bad-seed = Semilla: { $error }
# en:70458ae4
bad-size = Tamaño: elige un tablero de 1x2 a 8x8.
# en:32392da0
bad-topic = Ese tema no existe.
# en:a53a9cd4
bad-level = Nivel: escribe support, core o stretch.
# en:3de8c27b
too-large-to-print = Un tablero de { $size } no cabe en una página. Ningún lado puede pasar de { $most }.
# en:e9b0de82
sheet-name = Semilla { $seed }, ficha { $number }
# en:0fe07306
pupil-name = Nombre
# en:1908e453
worked-example = Ejemplo resuelto
# en:2118140b
problem = Problema { $number }
# en:d9862792
check-problem = Comprobar el problema { $number } en pantalla
# en:ba6c61c3
qr-code = Código QR
# en:40addfbe
scan-a-code = Escanea un código para comprobar tu respuesta o recibir una pista.
# en:9152f82a
level-number = Nivel { $number }
# en:ca1f3796
explain = Explica.
# en:31e6aedd
key-title = Soluciones: { $title } ({ $level ->
    [support] refuerzo
    [stretch] ampliación
   *[core] básico
}, semilla { $seed }, ficha { $number })
# en:aa76697c
starred = , con estrella
# en:12e95c1b
decode-title = Halla la casilla indicada en { $size }
# en:749bc510
decode-rules = En cada patrón, cuenta las caras (C; Z es cruZ) de su mitad sombreada, X, en todo el tablero. Si da impar, quédate con X. Si da par, con la otra mitad, o. La casilla que queda es la respuesta.
# en:da2923d7
decode-question = ¿Qué casilla indica?
# en:480fc694
encode-title = Halla qué moneda voltear en { $size }
# en:b4016d3f
encode-rules = Imagina volteada la moneda de la estrella. En cada patrón, cuenta las caras (C; Z es cruZ) de su mitad sombreada, X, en todo el tablero. Si da impar, quédate con X. Si da par, con la otra mitad, o. Hay que voltear la moneda de la casilla que queda.
# en:1113353a
encode-question = La estrella está en { $magic }. ¿Qué moneda volteas?
# en:cd0c04f7
heads-letter = C
# en:d10c0b43
tails-letter = Z
# en:46b05a8f
pretend = { $is-heads ->
    [yes] Cuenta { $magic } como cara.
   *[no] Cuenta { $magic } como cruz.
}
# en:64b6950e
x-is = { $lines ->
    [columns] { $count ->
        [one] X: columna { $names }.
       *[other] X: columnas { $names }.
    }
    [rows] { $count ->
        [one] X: fila { $names }.
       *[other] X: filas { $names }.
    }
   *[squares] X: { $names }.
}
# en:66e7b633
count-caption = { $is-odd ->
    [yes] { $heads }, impar: queda X
   *[no] { $heads }, par: queda o
}
# en:fc3d4703
count-legend = Los puntos negros son las caras en X. El marco grueso es lo que queda.
# en:2ef80be4
marks-legend = Las letras entre paréntesis son la marca de la casilla, X u o, en cada patrón.
# en:3c5b6336
decode-guidance = Ve patrón por patrón. Cuenta sus puntos negros. Si da impar, queda X; si da par, queda o. Luego tacha la otra mitad del tablero grande. El último problema no tiene puntos: cuenta en el tablero.
# en:bc513d50
encode-guidance = Ve patrón por patrón. Sus puntos ya muestran volteada la moneda de la estrella. Cuenta los negros. Si da impar, queda X; si da par, queda o. Luego tacha la otra mitad del tablero grande. El último problema no tiene puntos: cuenta en el tablero, y no olvides imaginarla volteada.
# en:e1e7b894
heads-on-x = Cuenta
# en:555cbe68
half-to-keep = Queda
# en:fbbc30a8
heads-on-x-label = Patrón { $number }: caras en X
# en:f534112c
half-to-keep-label = Patrón { $number }: ¿queda X u o?
# en:00d0c6ef
board-tip = A partir del problema 3 no basta la receta. ¿Qué cuentas cambian al voltear una moneda?
# en:af4811cf
meddled-question = Este tablero indicaba { $before } hasta que alguien volteó una moneda. ¿Cuál?
# en:fb66bc8d
covered-question = { $count ->
    [one] Este tablero indica { $named }. ¿La moneda tapada es cara o cruz?
   *[other] Este tablero indica { $named }. ¿Cada moneda tapada es cara o cruz?
}
# en:fa0e4a91
flipped-unseen-question = No ves las monedas, pero indican { $named }. Luego se voltean { $first } y { $second }. ¿Qué casilla indican ahora?
# en:49d31cf9
all-turned-question = Se van a voltear todas las monedas de este tablero. ¿Qué casilla indicará entonces?
# en:4807d427
two-flips-question = La estrella está en { $magic }. Hoy debes voltear dos monedas, y el carcelero dice que una es { $forced }. ¿Cuál es la otra?
# en:528ffa26
unseen-question = No ves las monedas, pero indican { $named }. La estrella está en { $magic }. ¿Qué moneda volteas?
# en:3399e724
jailer-question = Eres el carcelero y quieres que la prisionera tenga que voltear { $flip }. ¿Dónde pones la estrella?
# en:6e13a0dc
wrong-flip-question = La estrella estaba en { $magic }. Tu amigo volteó { $flipped } por error, y el tablero indicó { $named }. ¿Cuál era la moneda correcta?
# en:f4fc460f
side-of = { $is-heads ->
    [yes] { $square } cara
   *[no] { $square } cruz
}
# en:2cfd813c
marked-square = { $square } ({ $marks })
# en:1e26942a
counting = Caras en X: { $counts }. Eso indica { $named }.
# en:c8622cc4
flipping = Voltear { $coin } cambia las cuentas donde tiene X, así que { $named } pasa a ser { $after }.
# en:e6357072
comparing = { $named } y { $wanted } difieren justo donde { $coin } tiene X.
# en:90a0b085
covered-as-tails = Cuenta primero cada moneda tapada como cruz.
# en:07f12a6c
covered-working = Para indicar { $named }, deben cambiar las cuentas donde { $change } tiene X. Solo una elección de caras entre { $covered } lo consigue.
# en:e40d015d
all-turned-working = { $is-odd ->
    [yes] El número de monedas en X es { $half }, que es impar. Así que voltearlas todas cambia impar por par, o par por impar.
   *[no] El número de monedas en cada X es { $half }, que es par. Así que, al voltearlas todas, las cuentas impares siguen impares, y las pares, pares.
}
# en:71d51114
wrong-flip-working = Deshaz primero el error.
# en:4ce71114
decode-why = Hay una moneda que se puede voltear sin cambiar la casilla indicada. ¿Cuál es, y por qué no hay otra?
# en:35aabbe1
decode-because = La moneda de arriba a la izquierda no está en ninguna X, así que no entra en ninguna cuenta. Las demás están al menos en una X. Al voltear una, esa cuenta cambia de paridad, así que queda la otra mitad, y la casilla anterior no está en ella.
# en:b633ff26
encode-why = Sean cuales sean las monedas y esté donde esté la estrella, sirve exactamente un volteo. ¿Por qué?
# en:ec151ab3
encode-because = Para la estrella, unas cuentas están mal y las demás, bien. Un volteo cambia justo las cuentas en las que su casilla es X. Cada combinación de X y o es de una única casilla, así que exactamente una tiene sus X justo en las cuentas que están mal.
# en:a400e32e
boards-title = Tableros de { $size }
# en:ec25db36
boards-instructions = Recorta por las líneas discontinuas. En cada casilla cabe una moneda de papel, o una real de hasta 2 cm. Imprime los tableros, las monedas y las plantillas a la misma escala para que encajen.
# en:097f3b10
board-caption = Tablero de { $size }
# en:296d203c
board-advice = Siéntate del lado de las letras.
# en:39b486e9
coins-title = Monedas y estrellas
# en:22987a80
coins-instructions = Recorta cada tira larga. Dóblala por la línea de puntos, con lo impreso hacia fuera, y pégala. Luego córtala en cuadrados: cada uno es una moneda, con cara por un lado y cruz por el otro. El carcelero usa una estrella para mostrar la casilla mágica.
# en:b3673ee4
coins-strip = Una tira de ocho monedas y una estrella
# en:2aeb1784
overlays-title = Plantillas para { $size }
# en:c9fc0dbe
overlays-instructions = Recorta por las líneas discontinuas y vacía las ventanas sombreadas. Pon una plantilla sobre el tablero, borde con borde: las monedas que ves son las que están en X. O imprime en una lámina transparente y no recortes las ventanas.
# en:47572b39
overlay-caption = Patrón { $number } de { $count }
# en:1aa141fe
overlay-advice = { $is-inverted ->
    [yes] Par: queda X. Impar: queda o.
   *[no] Impar: queda X. Par: queda o.
}
# en:7754f72e
pocket-title = Una moneda indica una casilla
# en:842c9415
pocket-parity = { $is-inverted ->
    [yes] par
   *[no] impar
}
# en:851b806e
pocket-read-heading = Para leer:
# en:7b091342
pocket-read = { $has-inverted ->
    [yes] cuenta las caras de cada mitad sombreada. Si da lo que dice debajo, quédate con esa mitad. Si no, con la otra. Queda una casilla.
   *[no] cuenta las caras de cada mitad sombreada. Si da impar, quédate con esa mitad. Si da par, con la otra. Queda una casilla.
}
# en:be806218
pocket-send-heading = Para enviar:
# en:2e51bf54
pocket-send = haz lo mismo, pero imagina volteada la moneda mágica. Voltea la moneda que queda.
# en:77cbfe5c
pocket-advice = Cuenta en todo el tablero. Siéntate junto a tu pareja.
# en:ab030503
own-title = Mi propia regla para { $size }
# en:36784eb9
invented-by = Inventada por
# en:ffbbc559
own-instructions = Hay una tarjeta para cada prisionero. Recorta por las líneas discontinuas y vacía las ventanas sombreadas de las plantillas. Pon una plantilla sobre el tablero: las monedas que ves son las que hay que contar.
# en:cac21363
dice-title = Halla qué dado girar
# en:36129a05
dice-rules = Multiplica los puntos de cada fila por su número, súmalo todo y toma el resto de dividir entre 6. Esa es la fila que indican los dados. Cuenta desde ahí hasta la fila de la estrella, en un reloj de 6: lo que avances es la fila del dado que hay que subir en uno. Haz lo mismo con las columnas.
# en:7635bcf9
dice-question = La estrella está en la fila { $row }, columna { $column }. ¿Qué dado giras?
# en:072f25e6
dice-answer = fila { $row }, columna { $column }
# en:4f43646b
dice-working = { $axis ->
    [rows] Por filas: { $terms } = { $sum }, con resto { $named }. De ahí al { $star } hay { $turn }: fila { $turn }.
   *[columns] Por columnas: { $terms } = { $sum }, con resto { $named }. De ahí al { $star } hay { $turn }: columna { $turn }.
}
# en:e6c4de4e
dice-guidance = Suma los puntos de cada fila y escribe los totales en los huecos. La fila 0 se omite, porque 0 por cualquier número es 0. Luego haz las columnas.
# en:d8bb2c63
dice-by = { $axis ->
    [rows] Por filas
   *[columns] Por columnas
}
# en:591c6338
dice-remainder = Resto
# en:60f5fd6c
dice-count-on = Pasos de ahí a la estrella
# en:0178ff41
dice-pips-label = { $axis ->
    [rows] Puntos de la fila { $line }
   *[columns] Puntos de la columna { $line }
}
# en:85ca0ad3
dice-total-label = { $axis ->
    [rows] Total por filas
   *[columns] Total por columnas
}
# en:1741408d
dice-remainder-label = { $axis ->
    [rows] Resto por filas
   *[columns] Resto por columnas
}
# en:2b790813
dice-count-on-label = { $axis ->
    [rows] Pasos hasta la fila de la estrella
   *[columns] Pasos hasta la columna de la estrella
}
# en:b905ca44
dice-tip = A partir del problema 3 no basta la receta. ¿Cuánto añade un punto a cada total?
# en:e0b2f286
dice-down-question = La estrella está en la fila { $row }, columna { $column }. Hoy debes bajar un dado en uno. ¿Cuál?
# en:e31faac7
dice-down-working = { $axis ->
    [rows] Por filas: { $terms } = { $sum }, con resto { $named }. De ahí al { $star }, hacia atrás, hay { $turn }: fila { $turn }.
   *[columns] Por columnas: { $terms } = { $sum }, con resto { $named }. De ahí al { $star }, hacia atrás, hay { $turn }: columna { $turn }.
}
# en:302b49c4
dice-covered-question = Estos dados indican una casilla de la fila { $named }. ¿Qué muestra el dado tapado?
# en:37aedff0
dice-covered-sum = Por filas, sin el dado tapado: { $terms } = { $sum }.
# en:976927d2
dice-covered-working = Cada uno de sus puntos suma 5. De las seis caras, solo el { $face } da resto { $named }: { $sum } + 5×{ $face } = { $total }.
# en:95466215
dice-why = Un dado que muestra 6 «sube» a 1 y pierde cinco puntos. ¿Por qué sigue funcionando el truco?
# en:a53c972e
dice-because = Perder cinco puntos es ganar uno y perder seis. Perder seis cambia cada total en un múltiplo de 6, lo que deja igual su resto.
# en:51c8d42a
register-title = Usa un registro de desplazamiento
# en:c7bd0aa4
register-rules = Las tomas son la primera y la tercera celda desde la izquierda, que están marcadas. En cada paso, cuenta sus unos. Mueve cada bit una celda a la izquierda y deja caer el primero. Por la derecha entra un 1 si la cuenta fue impar, y un 0 si fue par.
# en:bbc60f25
register-question = { $steps ->
    [one] ¿Qué contiene tras { $steps } paso?
   *[other] ¿Qué contiene tras { $steps } pasos?
}
# en:04272fbc
pitfall-title = Recorre Pitfall!
# en:fdd98443
pitfall-rules = Cada sala de la selva es un byte. Las tomas son sus bits primero, tercero, cuarto y quinto desde la izquierda, que están marcados. Para ir una sala a la derecha, cuenta sus unos. Mueve cada bit un lugar a la izquierda y pon al final un 1 si la cuenta fue impar, o un 0 si fue par.
# en:212e8a3c
pitfall-question = { $rooms ->
    [one] ¿Qué byte está { $rooms } sala a la derecha?
   *[other] ¿Qué byte está { $rooms } salas a la derecha?
}
# en:65fa87e2
shift-caption = { $ones ->
    [one] Las tomas tienen { $ones } uno, así que entra un { $bit }:
   *[other] Las tomas tienen { $ones } unos, así que entra un { $bit }:
}
# en:66fc0f12
shift-working = { $ones ->
    [one] Las tomas tienen { $ones } uno, así que entra un { $bit }: { $bits }.
   *[other] Las tomas tienen { $ones } unos, así que entra un { $bit }: { $bits }.
}
# en:2492e79f
shift-guidance = Usa una línea por paso. En el hueco, escribe cuántos unos hay en las tomas de la línea de arriba. Luego copia esa línea en los recuadros, un lugar a la izquierda, y rellena el último.
# en:6c328a24
ones-label = Paso { $step }: unos en las tomas
# en:b3652598
bits-label = Paso { $step }: los nuevos bits
# en:e9a50280
shift-tip = Algunos van hacia atrás. El primer bit se cayó, pero el último recuerda algo de él.
# en:a6b1528f
register-distance = ¿Cuántos pasos tarda en llegar a { $bits }?
# en:ee152ccb
register-back = { $steps ->
    [one] ¿Qué contenía hace { $steps } paso?
   *[other] ¿Qué contenía hace { $steps } pasos?
}
# en:f4ec929d
pitfall-distance = ¿Cuántas salas a la derecha está { $bits }?
# en:be9ba03c
pitfall-back = { $rooms ->
    [one] ¿Qué byte está { $rooms } sala a la izquierda?
   *[other] ¿Qué byte está { $rooms } salas a la izquierda?
}
# en:ffd4620e
back-working = { $ones ->
    [one] Entró un { $bit } y las otras tomas tenían { $ones } uno, así que cayó un { $lost }: { $bits }.
   *[other] Entró un { $bit } y las otras tomas tenían { $ones } unos, así que cayó un { $lost }: { $bits }.
}
# en:cdb2b22d
register-why = Un registro que contiene algún 1 nunca llega a 00000. ¿Por qué?
# en:b300b37f
register-because = El paso anterior a 00000 tendría que acabar en cuatro ceros, así que es 00000 o 10000. Pero 10000 tiene un solo 1 en sus tomas, y pasa a 00001. Así que solo 00000 lleva a 00000.
# en:688a8275
pitfall-why = Si caminas siempre a la derecha, por fuerza vuelves a la sala donde empezaste. ¿Por qué?
# en:553c606a
pitfall-because = Solo hay 256 bytes, así que alguna sala debe repetirse. Cada sala tiene exactamente una a su izquierda, así que a la primera que se repite no se puede llegar de dos maneras. Tiene que ser aquella donde empezaste.
# en:426a777d
cards-title = Adivina cinco cartas
# en:0dbd195f
cards-rules = Escribe 1 por rojo y 0 por negro. Cinco bits forman una carta: dos para el palo (00 tréboles, 01 picas, 10 diamantes, 11 corazones) y tres para un número binario, al que sumas 1. Para la carta siguiente, quita el primer bit. Prueba los otros cuatro con un 1 detrás: es un collar si ninguna rotación suya es menor. Si lo es, el nuevo último bit es el contrario del que quitaste; si no, es el mismo.
# en:968d4fda
cards-question = ¿Qué cinco cartas son?
# en:40f480dc
red = rojo
# en:568f4ba4
black = negro
# en:091042db
colours-caption = Los colores son
# en:731fcba0
colours-working = Los colores son { $bits }, { $card }.
# en:df13bcce
necklace-caption = { $is-necklace ->
    [yes] { $word } es un collar, así que entra un { $bit }:
   *[no] { $word } no es un collar, así que entra un { $bit }:
}
# en:76b50f24
necklace-working = { $is-necklace ->
    [yes] { $word } es un collar, así que entra un { $bit }: { $bits }, { $card }.
   *[no] { $word } no es un collar, así que entra un { $bit }: { $bits }, { $card }.
}
# en:c54f3562
cards-guidance = Usa una línea por carta. La primera tiene los colores como bits. En cada una de las demás, prueba los cuatro últimos bits de arriba con un 1 detrás y escribe sí o no. Luego rellena los recuadros y di la carta.
# en:7583e8d2
is-it-a-necklace = ¿Collar?
# en:30334c48
necklace-label = Carta { $place }: ¿es un collar la palabra probada?
# en:b03670ac
card-bits-label = Carta { $place }: sus bits
# en:0ba76adb
card-label = Carta { $place }: su nombre
# en:5002ad3a
cards-tip = A partir del problema 3 hay una carta boca arriba. Para hallar las anteriores, averigua cómo aplicar la regla hacia atrás.
# en:d2a4ceaa
face-up-question = La carta { $place } es { $card }. ¿Qué cinco cartas son?
# en:603e790c
card-is = { $card } es { $bits }.
# en:525c5482
necklace-back-working = { $is-necklace ->
    [yes] Hacia atrás, { $word } es un collar, así que se quitó un { $bit }: { $bits }, { $card }.
   *[no] Hacia atrás, { $word } no es un collar, así que se quitó un { $bit }: { $bits }, { $card }.
}
# en:81a886bf
cards-why = En una baraja completa de 52, cinco colores no siempre delatan las cartas. ¿Por qué? ¿Cuántos harían falta?
# en:c13c726b
cards-because = Cinco colores solo pueden salir de 32 maneras, así que dos de los 52 cortes tienen que verse iguales. Seis pueden salir de 64 maneras, así que harían falta al menos seis.
