# en:d61663dd
title = Maneras de contar
# en:68501b64
topic = Tema
# en:9cc5d674
parity-tab = Paridad
# en:f7214e1c
binary-tab = Binario
# en:950b9720
hexadecimal-tab = Hexadecimal
# en:4f46575e
xor-tab = XOR
# en:bb5f80fd
clock-tab = Reloj
# en:76ef3d8c
task = Tarea
# en:df15ac6b
read-tab = Leer bits
# en:702507c4
write-tab = Escribir bits
# en:9dc3aa14
add-tab = Sumar
# en:a734d965
multiply-tab = Multiplicar
# en:3c92fd81
subtract-tab = Restar
# en:4f7c08ed
another = Probar otro
# en:ece18bb8
coins-field = Monedas, con C (cara) y Z (cruZ)
# en:61e9eac0
number-field = Número
# en:3f0c481b
byte-field = Byte, en hexadecimal
# en:77d9636f
rows-field = Filas de bits
# en:c4fa79db
numbers-field = Dos números
# en:ae9dc133
size-field = Posiciones del reloj
# en:37e429f1
now-showing = La figura muestra ahora { $problem }.
# en:fab40a98
out-of-range = { $text } no es un número entero de { $least } a { $most }.
# en:1d1881e3
bad-coins = { $text } no es una fila de monedas. Escribe de 1 a { $most } letras, cada una C o Z.
# en:237a933a
bad-rows = { $text } no sirve. Escribe de 2 a { $most } filas de hasta { $width } bits, como 1100 1010.
# en:0b9f07ad
not-two-numbers = { $text } no son dos números. Sepáralos con un espacio, como en 1 0.
# en:fe7386fb
not-parity = { $guess } no es una paridad. Escribe par o impar.
# en:622f0778
not-bits = { $guess } no es una fila de bits. Escribe solo ceros y unos, 16 como máximo.
# en:a18a4a66
not-hexadecimal = { $guess } no es un byte en hexadecimal. Escribe dos dígitos, cada uno del 0 al 9 o de la A a la F.
# en:c2af05cf
coins-label = Una fila de monedas
# en:14dfc297
coin-label = Moneda { $number }: { $is-heads ->
    [yes] cara
   *[no] cruz
}
# en:ecba4ffd
bit-number = bit { $bit }
# en:367ef7c1
bit-label = Bit { $bit }, que vale { $worth }: { $state }
# en:7fab2257
row-bit-label = Fila { $row }, columna que vale { $worth }: { $state }
# en:8ba07a38
result-bit-label = Resultado, columna que vale { $worth }: { $state }
# en:27864753
unknown-bit = aún sin escribir
# en:2bfe3bbc
clock-label = Un reloj de { $size }
# en:f6494a6a
parity-question = ¿Par o impar?
# en:e1730305
number-question = El número
# en:b6596804
bits-question = Los bits
# en:01b7873c
digits-question = Los dos dígitos
# en:1f12efd1
clock-question = Toca la respuesta o escríbela
# en:771383da
right = Correcto: la respuesta es { $answer }.
# en:eb3c3cff
parity = { $is-odd ->
    [yes] impar
   *[no] par
}
# en:f6494a6a
parity-sum-start = ¿Par o impar?
# en:798c5c4a
parity-sum-pairs = { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
}
# en:3a3c75ae
parity-sum = { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
}: { $parity }
# en:d944f2d1
parity-start = ¿El número de caras es par o impar? Emparéjalas desde la izquierda.
# en:ce879c3b
parity-pair = { $is-first ->
    [yes] Las dos primeras caras forman una pareja. Las cruces no importan.
   *[no] Las dos caras siguientes forman otra pareja.
}
# en:52ceb2ae
parity-no-heads = No hay caras, así que no sobra ninguna. El cero es par.
# en:249e104c
parity-end = { $is-odd ->
    [yes] Sobra una cara, así que el número de caras es impar.
   *[no] No sobra ninguna cara, así que el número de caras es par.
}
# en:46e59ce7
parity-hint = No es así. Tapa las caras de dos en dos. Si sobra una, el número es impar.
# en:4c3ec5c8
parity-hint-tails = Eso vale para las cruces. Empareja solo las caras, las monedas que tienen un rostro.
# en:a4f43ec1
parity-hint-count = Ese es el número de caras. ¿Es par o impar?
# en:0642f3fa
binary-read-start = ¿Qué número es { $bits }? Suma las columnas que tienen un 1.
# en:f7bb2b64
binary-read = { $is-one ->
    [yes] Hay un 1 debajo del { $worth }, así que suma { $worth }. Ya llevas { $total }.
   *[no] Hay un 0 debajo del { $worth }, así que no sumes nada. El total sigue siendo { $total }.
}
# en:f057277f
binary-read-end = En binario, { $bits } es el número { $number }.
# en:c87609ae
binary-write-start = Escribe { $number } en binario. Empieza por la columna mayor, a la izquierda.
# en:e69e6a3d
binary-write = { $fits ->
    [yes] El { $worth } cabe en { $before }, así que escribe 1. Queda { $before } − { $worth } = { $after }.
   *[no] El { $worth } no cabe en { $before }, así que escribe 0. Lo que queda sigue siendo { $after }.
}
# en:30c732db
binary-write-end = No queda nada, así que { $number } es { $bits } en binario.
# en:918fc21a
binary-hint-backwards = Está al revés. La columna que vale 1 va a la derecha, y la mayor, a la izquierda.
# en:e97b2bba
binary-hint-doubled = Eso es el doble de la respuesta. La columna de la derecha vale 1, no 2.
# en:547d7fe6
binary-hint-counted = Esa es la cantidad de unos. Suma lo que valen sus columnas.
# en:7b82ef0f
binary-hint-not-doubling = Las columnas no valen 1, 2, 3 y 4. Se van duplicando: 1, 2, 4, 8.
# en:089e1d44
binary-hint-column = Casi. Mira otra vez la columna que vale { $worth }. ¿Tiene un 1 o un 0?
# en:f175d5cd
binary-hint-add = No es así. Anota el número que hay encima de cada 1 y suma solo esos.
# en:583de111
binary-hint-zeros = Tus bits valen { $worth }. Escribe un 0 por cada columna que no quepa, para que los unos queden en su sitio.
# en:df9aa977
binary-hint-worth = Tus bits valen { $worth }, que es { $is-over ->
    [yes] demasiado. Después de escribir un 1, resta esa columna de lo que queda.
   *[no] poco. Escribe un 1 siempre que la columna quepa en lo que queda.
}
# en:d61a6f37
hexadecimal-read-start = Lee cada mitad del byte por separado, con columnas que valen 8, 4, 2 y 1.
# en:7484aee1
hexadecimal-write-start = Escribe { $byte } como byte. Cada dígito se convierte en cuatro bits.
# en:cbcf950d
hexadecimal-read = La mitad { $is-left ->
    [yes] izquierda
   *[no] derecha
} es { $bits }, o sea, { $value }. Su dígito es { $digit }.
# en:bfcc0e53
hexadecimal-write = El dígito { $is-left ->
    [yes] izquierdo,
   *[no] derecho,
} { $digit }, vale { $value }. En cuatro bits es { $bits }.
# en:81d4c9f8
hexadecimal-end = El byte es { $byte }. Como número normal, es { $left } × 16 + { $right } = { $number }.
# en:799edfc8
hexadecimal-hint-swapped = Las dos mitades están bien, pero cambiadas de sitio. La izquierda va primero.
# en:ba3cd1cf
hexadecimal-hint-backwards = La mitad { $is-left ->
    [yes] izquierda
   *[no] derecha
} está al revés. Desde la izquierda, sus columnas valen 8, 4, 2 y 1.
# en:8b071162
hexadecimal-hint-letter = La mitad { $is-left ->
    [yes] izquierda
   *[no] derecha
} falla por uno. Cuenta las letras desde la A, que es 10.
# en:846e1a8b
hexadecimal-hint-half = { $is-left ->
    [yes] Mira otra vez la mitad izquierda.
   *[no] La mitad izquierda está bien. Mira otra vez la derecha.
} Sus cuatro columnas valen 8, 4, 2 y 1.
# en:cdac07bf
hexadecimal-hint-no-letter = Los números son esos, pero cada uno debe ser un solo dígito. Del 10 al 15, usa las letras de la A a la F.
# en:05f904cc
hexadecimal-hint-decimal = Ese es el byte como número normal. En hexadecimal, cada mitad tiene su propio dígito.
# en:b7f97bb1
hexadecimal-hint-length = Un byte tiene 8 bits, y escribiste { $width }. Pon cuatro bits por dígito, sin quitar los ceros de delante.
# en:984a6fb7
xor-start = Debajo de cada columna, escribe 1 si tiene un número impar de unos, y 0 si no.
# en:97a54596
xor-column = La columna que vale { $worth } { $ones ->
    [0] no tiene unos
    [one] tiene un solo 1
    [2] tiene dos unos
    [3] tiene tres unos
   *[other] tiene cuatro unos
}. Es { $is-odd ->
    [yes] impar, así que escribe 1.
   *[no] par, así que escribe 0.
}
# en:9b224bda
xor-end = El XOR es { $bits }, que es el número { $number }.
# en:3fae8760
xor-hint-or = Escribiste 1 en cada columna que tiene algún 1. Pero dos unos forman pareja, y una pareja da 0.
# en:9e7170e1
xor-hint-carry = Parece que te llevaste una. En el XOR, 1 y 1 dan 0, y no pasa nada a la columna siguiente.
# en:58332f72
xor-hint-opposite = Todos los bits están invertidos. Un número impar de unos da 1, y un número par da 0.
# en:4a926e91
xor-hint-column = Mira otra vez la columna que vale { $worth }. ¿Su número de unos es par o impar?
# en:fd82f123
clock-sum = { $sum } en un reloj de { $size }
# en:38953f2c
clock-add-start = Empieza en el { $first } y avanza { $second ->
    [one] 1 posición
   *[other] { $second } posiciones
} en este reloj de { $size }.
# en:2be0e5a3
clock-multiply-start = Empieza en el 0 de este reloj de { $size } y da { $second ->
    [one] 1 salto
   *[other] { $second } saltos
} de { $first ->
    [one] 1 posición.
   *[other] { $first } posiciones.
}
# en:f36f0279
clock-subtract-start = ¿Cuántos saltos hacia delante hay del { $second } al { $first } en este reloj de { $size }?
# en:e9997431
clock-hop = { $has-wrapped ->
    [yes] El salto { $step } va del { $from } al { $to }, porque el reloj vuelve a empezar después del { $last }.
   *[no] El salto { $step } va del { $from } al { $to }.
}
# en:e6f06fe0
clock-end = Con números normales, { $sum } es { $total }. { $laps ->
    [0] Eso ya está en el reloj.
    [one] Quita 1 vuelta de { $size } y queda { $result }.
   *[other] Quita { $laps } vueltas de { $size } y queda { $result }.
}
# en:b31353a6
clock-subtract-end = La distancia hacia delante del { $second } al { $first } es { $result }. Compruébalo: { $second } + { $result } = { $first } en este reloj.
# en:b777f124
clock-hint-negative = Un reloj no tiene números menores que 0. Suma una vuelta de { $size } a tu respuesta.
# en:4ca6e3ac
clock-hint-too-large = En este reloj no hay { $guess }. Quita vueltas de { $size } hasta tener un número del 0 al { $last }.
# en:31493099
clock-hint-other-way = Esa es la distancia del { $first } al { $second }. Empieza en el { $second } y avanza hasta llegar al { $first }.
# en:82185fef
clock-hint-short = Te falta una posición. El primer salto sale del { $first }, así que no cuentes el propio { $first }.
# en:a0802ac7
clock-hint-skipped-zero = Fallas por uno. ¿Te saltaste el 0? Es una posición como las demás, y llegar a ella cuesta un salto.
# en:a16a1e3d
clock-hint-counted-places = Te sobra uno. Cuenta los saltos, no la posición de la que sales.
# en:65ddc572
clock-hint-added = Eso es lo que da sumar los dos números. Multiplícalos.
# en:bece5864
clock-hint-laps = Ese es el número de vueltas completas. La respuesta es lo que queda después de darlas.
# en:9bfca4fe
clock-hint-gap = No es así. Pon el dedo en el { $second } y cuenta los saltos en sentido horario hasta llegar al { $first }.
# en:116cd6a3
clock-hint-reduce = No es así. Calcula { $sum } con números normales y quita todas las vueltas de { $size } que puedas.
