# en:47bb328d
title = De dos casillas al tablero de ajedrez
# en:5b97cdd0
dimensions = Dimensiones
# en:9358fa2d
dimension = { $dimension }D
# en:f788421f
layout = Disposición
# en:56fbec94
solid = Sólido
# en:c9454cbc
unrolled = Desplegado
# en:ed870852
unroll = Desplegar
# en:9de32ba0
roll-up = Plegar
# en:19daefcf
multiply = Duplicar tres veces
# en:13f2879a
turn = Girar
# en:f4a3c983
turn-left = Girar el cubo a la izquierda
# en:ae4e2d8c
turn-right = Girar el cubo a la derecha
# en:3daadeb5
turned = El cubo ha girado. Cada moneda sigue en los mismos patrones.
# en:4c7a0ab4
bad-dimension = { $text } no es un número entero de 1 a { $most }.
# en:8e6d0ef2
wrong-coin-count = Hay { $given } monedas, pero la dimensión { $dimension } necesita { $needed }.
# en:5111c161
two-squares = Dos casillas necesitan un patrón.
# en:fb444623
two-by-two = Cuatro casillas necesitan dos patrones: una fila y una columna.
# en:b52b61d1
two-by-two-unrolled = Las cuatro casillas están en línea y conservan sus patrones.
# en:aa5573fc
cube = Cada patrón es una pared pintada del cubo.
# en:9b7393a3
cube-unrolled = Las paredes del cubo son ahora las franjas del tablero de ajedrez.
# en:a323bd23
two-cubes = Hay dos cubos, y el patrón 4 es el segundo.
# en:9f98a81c
square-of-cubes = Las barras de color eligen un cubo, y las paredes, su vértice.
# en:3de40cc1
cube-of-cubes = Las barras de color eligen un cubo pequeño, y las paredes, su vértice.
# en:cb4ef9a4
two-lines = Tres patrones eligen la columna, y uno, la fila.
# en:677b1101
four-lines = Tres patrones eligen la columna, y dos, la fila.
# en:91b01c95
chessboard = Este es el tablero de ajedrez, con sus seis patrones.
# en:1aadf3dc
coins-name = Las monedas indican la casilla { $named }.
# en:42984263
she-starts = Ella empieza en el 0.
# en:34a895fd
he-starts = Él entra y empieza en el 0.
# en:cd4fd10e
pattern-holds = { $heads ->
    [one] El patrón { $pattern } tiene 1 cara.
   *[other] El patrón { $pattern } tiene { $heads } caras.
}
# en:495134a6
cross-over = Es impar, así que cruza a ese patrón, al { $place }.
# en:aed95e2b
stay-out = Es par, así que quédate en el { $place }.
# en:91e82522
named-already = Las monedas ya indican la estrella. Así que ella elige la moneda 0, que no está en ningún patrón.
# en:cd19821a
must-change = { $count ->
    [one] Para ir del { $named } a la estrella debe cambiar el patrón { $patterns }, y ningún otro. Solo la moneda { $flip } hace eso.
   *[other] Para ir del { $named } a la estrella debe cambiar los patrones { $patterns }, y ningún otro. Solo la moneda { $flip } hace eso.
}
# en:ad562897
she-flips = Ella voltea la moneda { $flip } y se va. Ahora las monedas indican la estrella.
# en:5f669ac0
walk-ends = Su recorrido termina en el { $magic }. Esa es la casilla mágica.
# en:eb157210
holding-star = Elige una casilla para la estrella.
# en:8b9a2c7d
shuffled = Hay monedas nuevas y una nueva casilla mágica.
# en:33b62f5b
puzzle = La casilla mágica es la { $magic }. ¿Qué moneda hay que voltear para indicarla?
# en:4e67cc89
question = Tócala o escribe su número
# en:27da3269
right = Sí: es la moneda { $guess }.
# en:9ed59a39
hint-star = Esa es la moneda de la estrella. Cuenta cada patrón y voltea la moneda que esté justo en los patrones cuya cuenta está mal.
# en:c62b57a2
hint-named = Es cierto que las monedas indican ahora la casilla { $guess }. Compárala con la estrella. ¿En qué patrones difieren?
# en:6077b3f2
hint-spare = La moneda { $guess } cambiaría una cuenta. ¿Hace falta cambiar alguna? Hay una moneda que no cambia ninguna.
# en:549b3d92
hint-opposite = La moneda { $guess } cambiaría las cuentas que están bien y dejaría las que están mal. Ella necesita lo contrario.
# en:2738a5ce
hint-unmended = La moneda { $guess } no está en el patrón { $pattern }, así que esa cuenta seguiría mal. Debe ser impar si la estrella está en el patrón, y par si no.
# en:da684ccd
hint-spoilt = La moneda { $guess } está en el patrón { $pattern }, así que estropearía una cuenta que ya está bien. Vuelve a contar ese patrón.
# en:9eeb9306
coins = Las monedas
# en:494e37f3
square = casilla { $number }: { $is-heads ->
    [yes] cara
   *[no] cruz
}{ $is-magic ->
    [yes] , mágica
   *[no] {""}
}
# en:69cb679d
key-magic = mágica { $square }
# en:f5e2645f
key-so-far = por ahora { $square }
# en:eb9686a7
key-named = indicada { $square }
# en:98ee92e7
key-flip = voltear { $square }
# en:7e06c677
pattern = patrón { $pattern }
# en:626f5710
count-odd = { $heads } · impar
# en:fccb06d5
count-even = { $heads } · par
# en:729d01bd
change = cambiar
