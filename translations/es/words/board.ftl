# en:91dcc9f7
title = Monedas en un tablero de ajedrez
# en:4d9eb2dc
explore = Explorar
# en:8b5c4127
encode = Codificar
# en:a31b2d6f
decode = Decodificar
# en:79dc6dad
invent = Inventar
# en:ad146793
back-to-rule = Volver a mi regla
# en:ba7684ce
patterns = Patrones
# en:4f46575e
xor = XOR
# en:c2762327
game = Juego
# en:ec65ee90
practice = Práctica
# en:04a57fc2
clear = Borrar
# en:b34a0288
paste = Pegar
# en:f9cc2107
your-coins = Tus monedas, con C (cara) y Z (cruZ) o con 1 y 0, una fila por línea
# en:ed1833e7
pasted-board = un tablero de { $shape } con { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
}
# en:f022c388
use-this-board = Usar este tablero
# en:91773325
decode-it = Decodificar el resultado
# en:6c041fa3
pick-one = Elige por mí
# en:b1dadc47
flip-it = Voltear { $square }
# en:a0177820
try-another = Probar otra casilla
# en:b4c0164e
pattern-twice = { $item } está repetido. Escribe all, columns, rows o números de patrón del 1 al { $most }.
# en:f4551276
pattern-unknown = { $item } no es un patrón de este tablero. Escribe all, columns, rows o números de patrón del 1 al { $most }.
# en:5cde534a
no-pattern = { $text } no elige ningún patrón en { $shape }. Escribe all, columns, rows o números de patrón del 1 al { $most }.
# en:97e0301f
bad-level = { $text } no es un nivel. Elige uno del 1 al { $most }.
# en:5d085621
holding-star = Tienes la estrella en la mano: elige en qué casilla ponerla.
# en:ef8406cd
challenge-start = Estas monedas indican en secreto { $named }. Toca la casilla que quieras que indiquen.
# en:590105d1
encode-start = La casilla mágica es { $magic }, y la primera prisionera debe encontrar la moneda que hay que voltear.
# en:6bdd3814
encode-xor-start = Para saber qué moneda voltear, haz el XOR de los números de las caras y del de la casilla mágica, { $magic }.
# en:75d0d251
decode-start = Antes de contar, las monedas podrían indicar cualquiera de las { $size } casillas.
# en:a1ba481b
decode-xor-start = Escribe en binario el número de cada casilla con cara, para hacer el XOR de todos.
# en:9f182dc4
own-numbers = El número de cada casilla tiene un 1 por cada patrón que la marca con X. Haz el XOR de los números de { $sending ->
    [yes] las caras y de la estrella
   *[no] las caras
}{ $has_offset ->
    [yes] , empezando en { $offset } por los patrones que eligen X con cuenta par.
   *[no] .
}
# en:0d976d3c
names-magic = El tablero indica { $named }, la casilla mágica.
# en:7b9f8f40
names-other = El tablero indica { $named }: ¿puedes hacer que indique la estrella, en { $magic }, volteando una moneda?
# en:24b90c1f
narrowed = Las cuentas sitúan la casilla indicada en { $region }.
# en:c2606913
heads-on-board = { $heads ->
    [one] 1 de las { $size } monedas muestra cara.
   *[other] { $heads } de las { $size } monedas muestran cara.
}
# en:c42e8b0f
patterns-alone = Cada patrón marca con X la mitad de las casillas.
# en:592fa96a
pattern-marks = El patrón { $pattern } marca con X { $region }.
# en:cc1640fd
even-picks-x = Una cuenta par elige su X.
# en:f6c29fbe
explore-count = El patrón { $pattern } tiene { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
} en X, un número { $odd ->
    [yes] impar,
   *[no] par,
} { $won ->
    [yes] y el tablero indica { $square }, la casilla mágica.
   *[no] así que la casilla indicada está en { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:e8b6ef66
explore-bit = En el patrón { $pattern }, la columna que vale { $weight }, { $on_x ->
    [yes] sobra un 1,
   *[no] no sobra ningún 1,
} { $won ->
    [yes] y el tablero indica { $square }, la casilla mágica.
   *[no] así que la casilla indicada está en { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# en:fb7f1319
decode-count = El patrón { $pattern } tiene { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
} en X. Es { $odd ->
    [yes] impar,
   *[no] par,
} así que quédate con { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [magic] el tablero indica { $square }, la casilla mágica.
    [named] el tablero indica { $square }.
   *[more] quedan { $left } casillas.
}
# en:7d4deb21
encode-count = Imaginando { $magic } volteada, el patrón { $pattern } tiene { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
} en X. Es { $odd ->
    [yes] impar,
   *[no] par,
} así que quédate con { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [flip] hay que voltear { $square }.
   *[more] quedan { $left } casillas.
}
# en:71cfe065
count-bit = En el patrón { $pattern }, la columna que vale { $weight }, { $on_x ->
    [yes] sobra un 1, así que escribe 1:
   *[no] no sobra ningún 1, así que escribe 0:
} { $ending ->
    [flip] hay que voltear { $square }.
    [magic] el tablero indica { $square }, la casilla mágica.
    [named] el tablero indica { $square }.
   *[more] quedan { $left } casillas.
}
# en:afd39ff5
now-flip = Ahora voltea la única moneda que hace que el tablero indique { $magic }.
# en:7359cd10
spare-corner = El tablero ya indicaba { $magic }, así que hay que voltear { $flip }: no está en ninguna X y no cambia nada.
# en:76e49908
challenge-pointing = Elegiste { $magic }. Ahora voltea una sola moneda: la del aro, en { $flip }.
# en:6a7b1703
challenge-done = Con solo voltear { $flip }, las monedas indican { $magic }: tu casilla.
# en:2d514c12
flipped = Al voltear { $flip }, el tablero indica { $magic }, la casilla mágica.
# en:b1cfa6ea
columns = { $count ->
    [one] la columna { $lines }
   *[other] las columnas { $lines }
}
# en:b0d1cb2a
rows = { $count ->
    [one] la fila { $lines }
   *[other] las filas { $lines }
}
# en:47ae31b7
squares = las casillas { $squares }
# en:f5a421d8
many-squares = { $count } de las casillas
# en:27c370fb
span = { $first }–{ $last }
# en:f0122247
so-on = así hasta { $last }
# en:6a366b9d
within = { $columns }, dentro de { $rows }
# en:b2fb1c0b
coin-turned = Ahora { $square } es { $heads ->
    [yes] cara.
   *[no] cruz.
}
# en:94920c48
coin-toggled = Ahora { $square } es { $heads ->
    [yes] cara,
   *[no] cruz,
} lo que { $count ->
    [0] no cambia ningún patrón.
    [one] cambia el patrón { $patterns }.
   *[other] cambia los patrones { $patterns }.
}
# en:ed96d214
preview = Voltear { $coin } { $count ->
    [0] no cambiaría ningún patrón,
    [one] cambiaría el patrón { $patterns },
   *[other] cambiaría los patrones { $patterns },
} y el tablero indicaría { $named }.
# en:0e82a9a8
star-moved = La estrella está en { $square }.
# en:7a5916db
new-board = Un tablero nuevo de { $shape }. Caras: { $heads }.
# en:83bcb264
ask-left = Di una casilla de las que quedan
# en:468b251b
ask-flip = ¿Qué moneda volteas?
# en:da2923d7
ask-named = ¿Qué casilla indica?
# en:d3e4d79a
right-left = Correcto: { $guess } es una de las casillas que quedan.
# en:de51c7ec
right-flip = Correcto: hay que voltear { $guess }.
# en:09374cf3
right-named = Correcto: el tablero indica { $guess }.
# en:65bf42d6
wrong-bare = No es { $guess }. Prueba otra vez, o ríndete y revela la respuesta.
# en:169e123c
wrong-pretend = No es { $guess }. Vuelve a contar las caras en la X del patrón { $pattern }, imaginando { $magic } volteada.
# en:66158168
wrong-count = No es { $guess }. Vuelve a contar las caras en la X del patrón { $pattern }, en todo el tablero.
# en:fc6126d1
grid = Tablero de { $rows } por { $cols }
# en:512a433d
grid-keys = Muévete con las flechas. Espacio actúa sobre la casilla. M pone ahí la estrella.
# en:5297ce8b
square = { $square }, { $heads ->
    [yes] cara
   *[no] cruz
}
# en:751f9818
on-x = en X
# en:ac1feead
on-o = en o
# en:e4eb258c
is-magic = mágica
# en:938a2c9f
is-pretend = contada como volteada
# en:d3e553a6
is-named = indicada
# en:51c95fe9
is-flip = la moneda que hay que voltear
# en:77316841
is-ruled-out = descartada
# en:366b716f
is-numbered = número { $number }
# en:02214ac8
card = El patrón { $pattern } marca con X { $region }: { $heads ->
    [one] 1 cara
   *[other] { $heads } caras
} en X, { $odd ->
    [yes] impar.
   *[no] par.
}
# en:ad409d5e
odd = impar
# en:eadc8c31
even = par
# en:7725ffc2
toggles = cambia
# en:e62c1355
first-short = 1.ª prisionera
# en:98e8b9b9
second-short = 2.º prisionero
# en:00195ee5
left-over = { $odd ->
    [yes] sobra una
   *[no] no sobra nada
}
# en:142c5d82
legend-magic = mágica:{ " " }
# en:2e029e94
legend-named = indicada:{ " " }
# en:7ca1a4d4
legend-flip = voltear:{ " " }
# en:50ed2c81
sum-empty = Ninguna cara
# en:f5b522a2
sum-spoken = { $terms } da { $number }, que es { $square }.
# en:91f33e08
sum-unfinished = { $terms }.
# en:5c938a8f
sum-pairs = En cada columna, los unos se emparejan.
# en:f41b8139
sum-total = El binario { $binary } es { $number }, el número de { $square }.
# en:2607f897
your-part = Tu papel
# en:3d4e5eea
jailer = Carcelero
# en:4547619b
first-prisoner = 1.ª prisionera
# en:3153b597
second-prisoner = 2.º prisionero
# en:6578ebd7
no-peeking = No vale mirar
# en:e26e3d41
send-in-first = Que entre la primera
# en:47ed970a
pick-square = Elegir casilla
# en:d0754a6c
let-her-flip = Que voltee
# en:036ee9db
send-in-second = Que entre el segundo
# en:f7297c4f
the-page = La página
# en:51160767
friend-here = Un amigo, en este equipo
# en:fceb0c12
friend-elsewhere = Un amigo, en otro
# en:ce2cd27d
i-am-second = Soy el segundo prisionero
# en:9bfd3f94
friend-answered = Mi amigo ya respondió
# en:f3685e29
hear-answer = Oír su respuesta
# en:de481eab
play-again = Jugar otra vez
# en:f0df062b
game-laying = Eres el carcelero. Voltea las monedas que quieras, pon la estrella donde prefieras e intenta vencer a los prisioneros.
# en:18489032
game-you-flip = Eres la primera prisionera y la estrella está en { $magic }. Toca la moneda que hay que voltear.
# en:f77e35b9
game-she-enters = Entra la primera prisionera y le muestran la estrella.
# en:c3bf5bdb
game-she-flipped = La primera prisionera mira la estrella, piensa y voltea { $flip }. Luego se la llevan.
# en:bc8fcfc2
game-you-flipped = Volteaste { $flip }. ¿Quién será el segundo prisionero?
# en:9917dce6
game-pass-on = La estrella está oculta. Pásale esto al segundo prisionero sin decir nada.
# en:a4ba6e71
game-invite = La estrella está oculta. Dale a tu amigo este código o enlace y espera a que diga una casilla.
# en:895ec7cb
game-he-enters = Entra el segundo prisionero. No ha visto la estrella ni qué moneda se volteó.
# en:15e40ddb
game-you-read = Eres el segundo prisionero. Han volteado una moneda para ti. Toca la casilla que indica el tablero.
# en:2360f3e6
game-friend-read = Toca la casilla que dijo tu amigo para ver si los dos quedan libres.
# en:e3fa8506
second-agrees = El tablero indica { $named }, como dijiste. Si un amigo volteó la moneda, díselo: solo él vio la estrella.
# en:a9407e3d
second-miscounted = Dijiste { $guess }, pero el tablero indica { $named }. Revisa las cuentas.
# en:c2e412c1
jailer-loses = Cuenta y señala { $magic } sin dudar. Los prisioneros quedan libres, como siempre.
# en:be88bd35
both-free = El segundo prisionero dice { $magic }, la casilla mágica. ¡Libres los dos!
# en:83710a4e
second-slipped = La moneda era la correcta y el tablero indica { $magic }. Pero el segundo prisionero dijo { $guess }.
# en:724201e9
slips-cancelled = Libres, gracias a dos errores que se anularon: el tablero indica { $named }, no { $magic }.
# en:bd79a45f
first-slipped = El segundo prisionero dice { $guess }, pero la estrella estaba en { $magic }. Había que voltear { $flip }.
# en:5f8586f8
decoding = Decodificar
# en:0e2a2510
encoding = Codificar
# en:014b3656
level = Nivel { $level } de { $most }
# en:ddeeef99
heads-on-x = Caras en X
# en:b6902def
next-problem = Otro problema
# en:46fd56eb
task-encode = Haz que el tablero indique { $magic }. Imagina su moneda volteada: ¿cuántas caras hay en la X del patrón 1?
# en:ce06e49e
task-decode = Encuentra la casilla que indica este tablero. ¿Cuántas caras hay en la X del patrón 1?
# en:5a3a58c5
count-right = Sí: { $heads } es { $odd ->
    [yes] impar.
   *[no] par.
}
# en:5cc8151b
count-next = ¿Cuántas caras hay en la X del patrón { $pattern }?
# en:5f7a08d0
tap-flip = { $inverted ->
    [yes] Debajo de cada patrón está la mitad que elige su cuenta.
   *[no] Impar significa X, y par significa o.
} Ahora toca la moneda que hay que voltear.
# en:528fc935
tap-named = { $inverted ->
    [yes] Debajo de cada patrón está la mitad que elige su cuenta.
   *[no] Impar significa X, y par significa o.
} Ahora toca la casilla que encaja con todas las cuentas.
# en:5b8ee81d
encoded = Muy bien. Al voltear { $flip }, el tablero indica { $magic }.
# en:ca0818fd
decoded = Muy bien. El tablero indica { $named }.
# en:5fd1bac3
count-unreadable = Escribe cuántas caras hay en X, por ejemplo 0 o 3.
# en:f767d468
slip-unturned = Así es como están las monedas. Pero { $magic } está en X, y debes contarla como si estuviera volteada.
# en:394c799f
slip-other-half = Esas son las caras que hay en o. Cuenta las que hay en X, las { $striped ->
    [yes] franjas de color.
   *[no] casillas de color.
}
# en:1a656cd5
slip-crosswise = Esa es la cuenta de las franjas que van en la otra dirección.
# en:c3a36084
slip-part = Esa es solo la parte que aún es posible. Cuenta en todas las X del tablero.
# en:de9351a7
slip-count = No es { $said }. { $striped ->
    [yes] Recorre las franjas una a una y cuenta solo las caras.
   *[no] Recorre las filas una a una y cuenta solo las caras de las casillas de color.
}
# en:2ead4c30
slip-too-soon = Haz primero las cuentas. Te llevarán a la casilla.
# en:7a6bb5b9
slip-magic = No voltees de verdad la moneda mágica. Solo imagínalo mientras cuentas, y luego voltea la moneda a la que te lleven las cuentas.
# en:e862e48d
slip-named = { $square } es lo que indica el tablero ahora. Sigue tus cuentas, en las que imaginaste volteada la moneda mágica.
# en:2767fc1e
slip-inverted = Esa casilla encajaría si impar significara siempre X. Pero con esta regla, algunos patrones eligen X con cuenta par.
# en:db2d53ba
slip-opposite = { $usual ->
    [yes] Esa es la esquina opuesta a la respuesta.
   *[no] Esa casilla está en la mitad equivocada de todos los patrones.
} Impar significa que está en X, y par, que está en o.
# en:0773ea9f
slip-swapped = Has confundido filas y columnas. Las franjas verticales dan la columna, y las horizontales, la fila.
# en:f65631e6
slip-square = No es { $square }. El patrón { $pattern } dio { $odd ->
    [yes] impar,
   *[no] par,
} así que la casilla está en su { $on_x ->
    [yes] X.
   *[no] o.
}
