# en:9379a116
empty-number = Está vacío. Escribe un número entero, como 196.
# en:2d683c09
not-a-whole-number = «{ $text }» no es un número entero, como 12 o 1000.
# en:5fabb0cd
ambiguous-point = El punto de «{ $text }» podría ser decimal o separar los miles. Escribe el número entero sin él.
# en:7bb7e6dd
negative-number = «{ $text }» es negativo: debe ser 0 o más.
# en:2339566b
number-too-large = «{ $text }» supera el límite de 2^64 − 1.
# en:f9063d2c
too-many-digits = «{ $text }» supera el límite de { $limit ->
    [one] { $limit } dígito.
   *[other] { $limit } dígitos.
}
# en:55da20da
not-a-real-number = «{ $text }» no es un número como 0.1, -2.5e3 o 1/3.
# en:9636a59e
ambiguous-comma = La coma de «{ $text }» podría ser decimal o separar los miles. Usa un punto o quítala.
# en:7dca1007
exponent-too-large = El exponente de «{ $text }» supera el límite de { $limit }.
# en:f86a1226
division-by-zero = «{ $text }» divide entre cero, así que no es un número.
# en:1176d98d
comma-in-list = «{ $first },{ $second }» podría ser un número, { $first }{ $second }, o dos, { $first } y { $second }. Quita la coma o pon un espacio detrás.
# en:f39f4b27
mixed-separators = En las filas aparecen la coma y el punto y coma, así que «1,0» podría ser un número con coma decimal o dos valores. Usa un solo separador, sin comas decimales.
# en:97792a79
blank-cell = La celda de la fila { $row }, columna { $column }, está vacía. Rellénala.
# en:f659398d
uneven-array = Todas las filas necesitan el mismo número de elementos, pero la fila 1 tiene { $expected } y la fila { $row } tiene { $count }.
# en:ab232ea8
not-two-columns = Una tabla de pares necesita 2 columnas, y esta tiene { $count }.
# en:353edce6
too-many-pairs = El número de pares supera el límite de { $limit }.
# en:5e04ddde
side-not-power-of-two = { $side } no es una potencia de dos. Cada patrón parte el tablero por la mitad, así que un lado debe ser 1, 2, 4, 8, 16, 32, etc.
# en:6f44f168
one-square-board = En un tablero de 1×1 no hay nada que elegir. El más pequeño es de 1×2.
# en:8b5f25ff
board-too-large = Un tablero de { $rows }×{ $cols } supera el límite de { $limit ->
    [one] { $limit } casilla.
   *[other] { $limit } casillas.
}
# en:472d2fc9
not-a-square = «{ $text }» no es una casilla de este tablero de { $shape }. Escribe un nombre de a1 a { $corner }, o un número del 0 al { $last }.
# en:beaa1d89
square-off-board = «{ $text }» no está en este tablero de { $shape }. Escribe un nombre de a1 a { $corner }, o un número del 0 al { $last }.
# en:6f5b707a
square-of-another-board = { $square } es una casilla de otro tablero, que es de { $found } y no de { $expected }.
# en:6e877463
no-patterns = No hay patrones. Escribe cada uno con una X o una o por casilla, como oXoX ooXX.
# en:10218964
not-a-mark = «{ $text }» no es X ni o. Un patrón también puede llevar ~ delante y barras entre sus filas.
# en:98dd8f3f
pattern-too-large = Un patrón supera el límite de casillas, que es { $limit }.
# en:d39465fa
pattern-fits-no-board = La longitud del patrón 1 es { $found }, pero las casillas de un tablero son 2, 4, 8 u otra potencia de dos. Pon espacios solo entre patrones.
# en:1adcfd2a
pattern-of-another-size = La longitud del patrón { $pattern } es { $found }, pero en este tablero de { $shape } debe ser { $size }.
# en:77920714
pattern-of-other-rows = En el patrón { $pattern }, las barras no caen entre las filas de este tablero de { $shape }.
# en:7550ce86
too-many-patterns = Hay demasiados patrones. Un tablero de { $shape } lleva { $most }, porque cada uno lo parte por la mitad.
# en:98738381
too-few-patterns = Faltan patrones para distinguir { $first } de { $second }. Un tablero de { $shape } lleva { $needed }.
# en:016c9cd2
squares-marked-alike = Esta regla no siempre funciona. Todos los patrones marcan igual { $first } y { $second }, así que ninguna cuenta las distingue.
# en:e98c8ad4
no-coins = No hay monedas. Escribe C (cara) o Z (cruZ), o bien 1 o 0.
# en:79553e55
not-one-coin = «{ $text }» no es una moneda. Escribe C (cara) o Z (cruZ), o bien 1 o 0.
# en:462f4b83
unreadable-coins = «{ $text }», en la fila { $row }, no se puede leer como monedas. Escribe C (cara) o Z (cruZ), o bien 1 o 0.
# en:dc4d42c1
too-many-coins = El número de monedas supera el límite de { $limit }.
# en:8bf7b904
wrong-coin-count = Un tablero de { $shape } necesita { $expected } monedas, no { $count }.
# en:a40ec0a4
coins-do-not-fill-rows = Con rows = { $rows }, { $count ->
    [one] { $count } moneda no llena
   *[other] { $count } monedas no llenan
} un tablero. Cada patrón parte el tablero por la mitad, así que un lado debe ser 1, 2, 4, 8, 16, 32, etc.
# en:39e5e16a
coins-do-not-fill-columns = Con cols = { $cols }, { $count ->
    [one] { $count } moneda no llena
   *[other] { $count } monedas no llenan
} un tablero. Cada patrón parte el tablero por la mitad, así que un lado debe ser 1, 2, 4, 8, 16, 32, etc.
# en:d3f00ec7
uneven-rows = Todas las filas necesitan el mismo número de monedas, pero la fila 1 tiene { $expected } y la fila { $row } tiene { $count }.
# en:a18d11ba
coin-count-not-power-of-two = { $count } monedas no forman un tablero cuyos lados sean potencias de dos. Cada patrón parte el tablero por la mitad, así que un lado debe ser 1, 2, 4, 8, 16, 32, etc.
# en:5534ba18
rows-not-powers-of-two = { $rows } filas de { $cols } no forman un tablero cuyos lados sean potencias de dos. Cada patrón parte el tablero por la mitad, así que un lado debe ser 1, 2, 4, 8, 16, 32, etc.
# en:eb318a52
data-fills-no-block = Los bits de datos deben llenar un bloque, como hacen 4, 11, 26 o 57, y aquí hay { $count }. El siguiente número que sirve es { $next }.
# en:bafaf309
wrong-block-length = Un bloque tiene 8, 16, 32 o 64 bits, o una potencia de dos mayor, y este tiene { $count }.
# en:97e2663a
block-too-long = Esto supera el límite de { $limit } bits por bloque.
# en:af4e45ce
unsupported-cube = { $squares } está fuera de los límites. Elige 2, 3 o 4 casillas.
# en:967d0235
not-a-corner-colour = «{ $character }» no es uno de los colores. Escribe «xor», o { $corners } dígitos del 0 al { $highest }, con - para un vértice en blanco.
# en:5643a989
wrong-corner-count = Eso colorea { $count ->
    [one] { $count } vértice
   *[other] { $count } vértices
} de { $corners }. Escribe «xor», o { $corners } dígitos del 0 al { $highest }, con - para un vértice en blanco.
# en:b349a245
too-few-faces = Un dado necesita al menos 2 caras; si no, girarlo no diría nada.
# en:94480168
too-many-faces = { $faces } supera el límite de 2^32 − 1 caras.
# en:876540aa
no-orders = Está vacío. Escribe órdenes como 2x4.
# en:bbdc0339
not-a-grid-shape = «{ $text }» no es una forma. Escribe números enteros, como 2x4.
# en:84812131
order-does-not-divide = { $order } no divide a { $faces }. Cada orden debe dividir al número de caras, para que un dado que da la vuelta completa no cambie nada.
# en:032a5eda
too-many-orders = El número de órdenes supera el límite de { $limit }.
# en:0a091b4b
no-squares = Un tablero necesita al menos 1 casilla.
# en:0f8d162d
grid-too-large = El tablero supera el límite de 2^20 casillas.
# en:0e4adfbc
not-a-grid-square = «{ $text }» no es una casilla de este tablero. Escribe un número del 0 al { $last }, o coordenadas hasta ({ $coordinates }).
# en:dde298d7
too-few-values = Este tablero necesita { $squares ->
    [one] { $squares } valor
   *[other] { $squares } valores
}, uno por casilla, y recibió { $count }.
# en:dacd38d8
too-many-values = Este tablero necesita { $squares ->
    [one] { $squares } valor
   *[other] { $squares } valores
}, uno por casilla, y recibió más de { $squares }.
# en:21c91b1d
value-too-high = El valor número { $position } es { $value }, pero los dados solo tienen { $faces } caras.
# en:40f098c1
negative-cell = La fila de monedas empieza en 0, así que no tiene «{ $cell }».
# en:209ab176
negative-count = En una celda no puede haber «{ $count }» personas. Escribe 0 o más.
# en:799501b0
not-a-point = «{ $text }» no es un punto. Escribe cada uno como x:altura, así: 0:0 1:2.5 3:0.
# en:d79f1f72
points-out-of-order = x retrocede en el punto { $point }, de «{ $from }» a «{ $to }». Escribe los puntos de izquierda a derecha.
# en:365a86ae
too-many-points = Su número supera el límite de 65 536.
# en:a27e638e
denominator-too-large = Las fracciones son demasiado dispares: su denominador común supera el límite de 10 000 bits.
# en:b4549123
not-a-polynomial = «{ $text }» no es un polinomio. Escríbelo como x^8+x^6+x^5+x^4+1, o con sus tomas, 8,6,5,4.
# en:9936ed5a
bare-number-as-polynomial = «{ $text }» es un número suelto, que podría ser una toma o una máscara de tomas. Escríbelo como x^8+x^6+x^5+x^4+1, o con sus tomas, 8,6,5,4.
# en:80287b51
no-constant-term = A «{ $text }» le falta el término 1, sin el cual no se podría deshacer un paso. Escríbelo como x^8+x^6+x^5+x^4+1, o con sus tomas, 8,6,5,4.
# en:5423de26
repeated-constant-term = El término 1 aparece dos veces. Eso podría significar que está o que los dos se anulan: escríbelo una vez o ninguna.
# en:6e856c57
repeated-tap = x^{ $tap } aparece dos veces. Eso podría significar que está o que los dos se anulan: escríbelo una vez o ninguna.
# en:35f16761
tap-zero = No hay celda 0 para una toma: las celdas se cuentan desde 1.
# en:d8f4c006
no-taps = Un registro necesita una toma: una potencia de x, como en x^4+x^3+1.
# en:8694e50e
register-too-wide = La mayor potencia es el ancho del registro, y supera el límite de 128.
# en:aee191fe
unknown-form = «{ $text }» no está entre las opciones: fibonacci, galois, galois-right.
# en:0eec686b
not-a-state = «{ $text }» no es un estado de ancho { $width }. Escribe un 0 o un 1 por celda, o un número entero como 9 o 0x9.
# en:1fbfb7f8
state-does-not-fit = «{ $state }» no cabe en un registro de ancho { $width }. Escribe de 0 a { $highest }, con 0b delante de los dígitos binarios.
# en:367c513d
too-wide-to-search = Solo se puede buscar la posición de un estado hasta un ancho de 32, y el de este registro es { $width }.
# en:ce6eab94
no-bits = No hay bits. Escríbelos con 0 y 1, empezando por el más antiguo.
# en:aae92d6f
too-many-bits = El número de bits supera el límite de 4 096.
# en:969c50c0
not-a-bit = El bit { $position } es «{ $character }», y no 0 ni 1.
# en:cf7a1077
unknown-layout = «{ $text }» no está entre las opciones: fibonacci, galois, galois-right, fibonacci-right.
# en:3cd03657
unknown-feedback = «{ $text }» no está entre las opciones: xor, xnor.
# en:231909f0
xnor-needs-fibonacci = xnor necesita la forma fibonacci o fibonacci-right. Un registro de Galois usa xor.
# en:10712737
unknown-prbs = «{ $text }» no está entre las opciones: prbs7, prbs9, prbs11, prbs15, prbs23, prbs31. Para otro patrón, escribe sus tomas.
# en:b48d6a71
not-a-mask = «{ $text }» no es una máscara. Escribe un número como 0xB400, con 0x delante de los dígitos hexadecimales.
# en:4ffa2cfc
empty-mask = Una máscara de 0 no tiene tomas. Activa un bit por toma, como en 0xB400.
# en:99e596fe
mask-too-wide = El bit más alto de la máscara es el ancho del registro, y supera el límite de 128.
# en:36a1e980
too-few-states = Escribe al menos dos estados seguidos, como 0xACE1, 0x5670.
# en:5a978a29
too-many-states = El número de estados supera el límite de { $limit }.
# en:04734f68
unreadable-state = El estado { $position } es «{ $text }», que no es un número binario, decimal o hexadecimal de hasta 128 bits.
# en:1042f650
not-a-byte = «{ $text }» no es un byte. Escribe de { $least } a { $most }, con 0x delante de los dígitos hexadecimales.
# en:69f8ebc9
not-a-room-index = «{ $text }» no es el índice de una sala. Escribe de { $least } a { $most }, con 0x delante de los dígitos hexadecimales.
# en:938bf024
not-a-room-number = «{ $text }» no es el número de una sala. Escribe de { $least } a { $most }, con 0x delante de los dígitos hexadecimales.
# en:000d6e5a
room-not-in-jungle = El byte 0 no está en la selva: el registro nunca llega a él. Escribe de 1 a 255.
# en:43ff9037
unknown-game = «{ $text }» no está entre las opciones: donkey-kong, smb, zelda, smb3, tetris.
# en:0d5b72b6
negative-steps = Debe ser 0 o más: los pasos del generador no se pueden deshacer.
# en:0f712564
no-letters = No tiene letras. Escribe algunas, como 0-9 o ACGT.
# en:eaa6c612
too-many-letters = El número de letras supera el límite de { $limit }.
# en:4f8875f1
repeated-letter = «{ $letter }» se repite. Escribe cada letra una vez.
# en:28a667fa
repeated-separator = «{ $letter }» se repite. Escribe cada letra una vez, sin nada entre ellas.
# en:7e49c6af
backward-range = «{ $from }-{ $to }» va hacia atrás. Si quieres el propio guion, ponlo al principio o al final.
# en:75f0b0d4
range-of-numbers = «{ $text }» parece un intervalo de números, pero cada tecla es un solo carácter. Para más de diez, añade letras, como en 0-9a-f.
# en:4f6a1102
number-outside-alphabet = Como un solo símbolo, «{ $text }» está fuera del alfabeto, que va del 0 al { $highest }. Si cada dígito es un símbolo, escríbelos todos juntos.
# en:18d1c2c7
letter-outside-alphabet = «{ $character }» no está en el alfabeto «{ $alphabet }».
# en:c995a9a4
no-symbols = Debe haber al menos 1 símbolo.
# en:a6bed2fe
too-many-symbols = { $k } supera el límite de { $limit } símbolos.
# en:dfdca187
empty-window = Una ventana debe tener al menos 1 símbolo.
# en:18736763
window-too-long = Una ventana de { $n } supera el límite de { $limit } símbolos.
# en:d0850524
unknown-method = «{ $text }» no está entre las opciones: { $methods }.
# en:b72febf2
method-needs-two-symbols = { $method } necesita 2 símbolos. Para { $k }, usa granddaddy o prefer-largest.
# en:35ef05a2
too-long-for-method = { $k }^{ $n } símbolos superan el límite de 2^{ $bits } para { $method }.
# en:2c266e22
too-long-for-positions = { $k }^{ $n } símbolos superan el límite de 2^{ $bits } para las posiciones.
# en:d6707bd0
too-long-to-write = { $k }^{ $n } símbolos superan el límite de 2^{ $bits } para escribir una secuencia entera.
# en:b59b1657
symbol-outside-alphabet = El símbolo { $symbol } está fuera del alfabeto, que va del 0 al { $highest }.
# en:c46ff151
wrong-window-length = Aquí una ventana tiene { $expected ->
    [one] { $expected } símbolo
   *[other] { $expected } símbolos
}, y esta tiene { $count }.
# en:e6b68484
position-past-end = Se pasa del final. Las posiciones van de 0 a { $last }.
# en:761a8146
sequence-too-long = El número de símbolos supera el límite de { $limit }.
# en:247e41d7
sequence-of-one-letter = Tiene una sola letra, así que todas las ventanas son iguales. Usa dos o más.
# en:0defeb59
unknown-scan = «{ $text }» no está entre las opciones: lowest, highest, lowest-smeared, highest-isolated.
# en:db822dc7
unsupported-word-width = Una búsqueda de bit necesita una palabra de 8, 16, 32 o 64 bits, y esta tiene { $width }.
# en:8bf58c53
word-too-wide = Aquí una palabra tiene { $width } bits, y esto necesita { $bits }.
# en:91e8bb9f
no-bit-set = El 0 no tiene ningún bit activo, así que no hay nada que buscar.
# en:6c5166ff
bit-scan-collision = La constante no sirve para esta búsqueda: el bit { $first } y el bit { $second } llevan a la misma entrada de la tabla, la { $index }.
# en:fc82765f
unknown-endian = «{ $text }» no está entre las opciones: little, big.
# en:5e69e3d0
pattern-runs-out = El patrón entero tiene longitud { $most }. Para uno más largo, aumenta n o añade letras.
# en:7747972a
no-value = Está vacío. Escribe letras como gaaa, o un número como 0x61616167.
# en:b9ed392e
debugger-text-too-long = La longitud del texto supera el límite de { $limit }. Pon solo la línea del valor.
# en:d9d4c8d1
several-values = Aquí hay varios números hechos con letras del patrón. Pon solo el que buscas.
# en:3ae26228
value-of-another-width = El valor ocupa { $width ->
    [one] { $width } byte
   *[other] { $width } bytes
}, pero n es { $n }. Escribe un valor de ese ancho, o el n con el que se creó el patrón.
# en:a09f8134
value-not-in-pattern = El valor no está en el patrón: { $stranger } no es ninguna de sus letras.
# en:2efcc12c
value-past-pattern = El valor no está en el patrón: «{ $letters }» solo aparecería si su final se uniera a su principio.
# en:80a22bac
empty-cycle = Un ciclo necesita al menos 1 símbolo.
# en:0570d952
cycle-needs-two-symbols = Con 1 símbolo todos los lugares se ven iguales, así que la longitud debe ser 1.
# en:f14ee7e3
cycle-too-long = { $length } supera el límite de 2^22 símbolos.
# en:19eb5de6
repeated-window = Se lee la misma ventana desde { $is-first-backward ->
    [yes] { $first } hacia atrás
   *[no] { $first }
} y desde { $is-second-backward ->
    [yes] { $second } hacia atrás.
   *[no] { $second }.
}
# en:6c0815e7
window-too-short-to-orient = Ningún ciclo puede revelar el sentido con una ventana de { $n }. Hace falta al menos 5.
# en:7901c05f
window-too-short-to-join = La unión de ciclos necesita una ventana de al menos { $least }.
# en:f36bb84f
window-too-long-to-orient = Una ventana de { $n } supera el límite de 23, que da 2^22 símbolos.
# en:43486a19
not-a-window-size = «{ $text }» no es el tamaño de una ventana. Escribe sus filas y columnas, como 3x3.
# en:1d2875be
flat-window = Una ventana necesita al menos 1 fila y 1 columna, y esta es de { $rows }×{ $cols }.
# en:1ad615b4
torus-too-large = { $k }^{ $n } símbolos superan el límite de 2^{ $bits } para un toro.
# en:a2255066
too-few-rows-to-shift = Para desplazar hace falta una ventana de tres filas, o de dos con un número impar de símbolos.
# en:6c59a03c
wrong-cell-count = El suelo necesita { $expected ->
    [one] { $expected } celda
   *[other] { $expected } celdas
}, en filas de igual longitud.
# en:0ab37127
repeated-torus-window = La misma ventana está en la fila { $first-row }, columna { $first-col }, y en la fila { $second-row }, columna { $second-col }.
# en:3e931d7b
unreadable-cards = «{ $text }» no se puede leer como cartas. Cada una es un valor de A a 8 y un palo (C tréboles, S picas, D diamantes, H corazones), como 7D.
# en:a7955b0b
not-one-card = Escribe una sola carta. Aquí hay { $count }.
# en:c5de0253
unreadable-colours = «{ $text }» no se puede leer como colores. Escribe cinco, con 1 para rojo y 0 para negro, como 10110.
# en:63fd5258
wrong-colour-count = El truco necesita 5 colores, y aquí hay { $count }.
# en:21a9d2cf
wrong-piece-count = Una fila tiene de 1 a 127 piezas, y esta tiene { $count }.
# en:71e90944
too-many-dice = El número de dados supera el límite de 49.
# en:9bcde5db
not-a-coin-side = «{ $character }» no es un lado de una moneda. Escribe C o Z.
# en:45089611
not-a-die-face = «{ $character }» no es una cara de un dado. Escribe de 1 a 6.
# en:583a586c
too-many-days = Ninguna fila de este tamaño dura más de { $longest ->
    [one] { $longest } día.
   *[other] { $longest } días.
}
# en:930baf60
already-free = La prisionera ya está libre.
# en:3bd06d1e
not-a-code-digit = «{ $character }» no es un dígito. Un código tiene nueve dígitos.
# en:30f0331e
wrong-code-length = Un código tiene 9 dígitos, contando los ceros iniciales, y «{ $text }» tiene { $count }.
# en:de0083e6
not-a-symbol = «{ $text }» no es un símbolo. Escribe C, Z o un valor del 0 al 19.
# en:fc2ce15e
repeated-day = El día { $day } está repetido.
# en:525c56e1
day-without-announcement = Los dígitos se anuncian tras los días 1 a 6, no tras el día { $day }.
# en:bd1cb5e5
not-a-prisoner = «{ $character }» no es una prisionera. Escribe seis letras entre A, B y C, como AABCAB.
# en:b00ddca6
wrong-schedule-length = Hay 6 noches, y esto elige prisionera para { $count }.
# en:eb02e325
no-strategy = Hay estrategias para 15 dados y para 14, pero no para { $dice }.
# en:92001a16
plan-does-not-work = Este plan no puede distinguir todos los códigos.
# en:70af0068
week-is-over = La semana solo tiene 7 días.
# en:063df140
wrong-week-length = Una semana tiene 7 símbolos, y esta tiene { $count }.
# en:735d7665
impossible-symbol = Ningún código enviaría { $symbol } el día { $day }, después de lo anterior.
# en:8f0567fe
announcement-out-of-turn = Solo se anuncia un dígito tras los días 1 a 6, y una sola vez tras cada uno.
# en:c35ccdd7
impossible-digit = Con ningún código que envíe estos símbolos se anuncia un { $digit } tras el día { $day }.
# en:fa810df5
announcement-not-a-digit = { $number } no es un dígito.
