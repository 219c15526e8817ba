# en:adbf5013
wrong-size = Solo se puede inventar una regla en un tablero de 1×2, 2×2, 2×4 o 4×4. Elige uno de esos tamaños u otro modo.
# en:a6478e7c
size = Tamaño
# en:cbf455d8
hint = Pista
# en:8419c4d5
try-larger = Prueba con { $shape }
# en:2144ac56
encode-with-it = Codificar con ella
# en:afeaecee
decode-with-it = Decodificar con ella
# en:241467ea
play-with-it = Jugar con ella
# en:cab89402
put-on-paper = Pasarla a papel
# en:310f89e7
start = Toca las casillas de un patrón para pintarlas con X. ¿Puedes inventar una regla que el carcelero no pueda vencer?
# en:bde439d0
beaten = El carcelero vence esta regla: con sus monedas, ningún volteo indica { $magic }. Toca una moneda para probar, o sigue pintando.
# en:92854c3e
gives-in = ¡Tu regla funciona! Elija las monedas y la casilla que elija el carcelero, basta voltear una para indicarla.
# en:1091e43a
painted = Ahora { $square } se lee { $mix }.
# en:ea749373
shuffled = El carcelero ha vuelto a colocar las monedas.
# en:829d7e26
cleared = Todos los patrones vuelven a estar en blanco.
# en:1ba7c0d6
counting = Cuenta las caras en cada X: las cuentas dan { $mix }. La casilla de la estrella, { $magic }, se lee { $wanted }. Ahora ella debe voltear una moneda.
# en:f456729a
flipping = Si voltea { $coin }, las cuentas dan { $mix }.
# en:3240a0ee
fits-none = Ninguna casilla se lee así, de modo que no se indica ninguna.
# en:440f0cb9
fits-one = { $is_magic ->
    [yes] ¡Eso indica { $square }, la casilla de la estrella!
   *[no] Eso indica { $square }, una casilla equivocada.
}
# en:640ae381
fits-star-too = Eso encaja con la estrella, pero también con { $others ->
    [one] { $other }
   *[other] otras { $others } casillas
}.
# en:0155bd25
fits-others = Eso encaja con { $count } casillas, y la estrella no está en ninguna.
# en:20443b28
ends-in-tie = Las flechas muestran qué indica cada volteo. Ninguno indica { $magic }: si ella voltea { $flip }, su compañero bien podría elegir { $others ->
    [one] { $other }
   *[other] cualquiera de otras { $others }
}.
# en:6c0e7220
out-of-reach = Ningún volteo indica { $magic }. Voltee la moneda que voltee, las cuentas nunca dan { $wanted }.
# en:5cb9a19a
always-works = Cada casilla tiene su propia combinación, así que no hay dos volteos que indiquen la misma. Aquí ella voltea { $flip } para indicar { $magic }.
# en:aa748112
hint-idle = El patrón { $pattern } es { $has_x ->
    [yes] todo X,
   *[no] todo o,
} así que su cuenta no distingue unas casillas de otras. Ponle marcas de los dos tipos.
# en:9b747a75
hint-repeated = Los patrones { $first } y { $second } dividen igual el tablero. ¿Le dice algo nuevo la segunda cuenta al otro prisionero?
# en:3177a029
hint-uneven = Cuando el patrón { $pattern } elige { $is_x ->
    [yes] X,
   *[no] o,
} deja { $left } de las { $size } casillas. ¿Podría dejar menos, elija la marca que elija?
# en:7c894827
hint-star = El carcelero no eligió { $magic } por casualidad. Supón que las cuentas dan { $mix }. ¿Qué señalaría el segundo prisionero?
# en:153e3afa
hint-twins = Tanto { $magic } como { $twin } se leen { $mix }. ¿Podría distinguirlas alguna cuenta?
# en:78611773
hint-count = Las cuentas pueden salir de { $size } maneras, y hay { $size } casillas que indicar. Tus casillas usan solo { $used } de esas maneras.
# en:2f688d3d
hint-repaint = Cada casilla necesita su propia combinación de X y o. Ninguna se lee { $mix } todavía, así que dásela a { $square }: tócala en { $count ->
    [one] el patrón { $patterns }.
   *[other] los patrones { $patterns }.
}
# en:b1dae24c
pattern-name = { $is_inverted ->
    [yes] Patrón { $pattern }: par → X
   *[no] Patrón { $pattern }
}
# en:0ab57ec3
count = { $heads ->
    [one] 1 cara,
   *[other] { $heads } caras,
} { $odd ->
    [yes] impar
   *[no] par
} → { $picks_x ->
    [yes] X
   *[no] o
}
# en:736a8962
mark = { $square }, { $is_x ->
    [yes] X
   *[no] o
}
# en:fa469d19
jailers-board = Tablero del carcelero
# en:940c4a64
i-win = ¡Nunca indicarás { $magic }!
# en:26b32b67
i-give-in = ¡Me rindo!
# en:ddb01711
counts-pick = Las cuentas dan
# en:ae4442f1
mix-alone = { $mix }
# en:406c07fa
reads = se lee { $mix }
# en:0fc814f3
is-flipped = volteada
# en:e2e45016
is-tied = una de varias que encajan
# en:90972fbf
led-to = voltearla indica { $named }
# en:facad866
led-nowhere = voltearla no indica ninguna casilla
# en:043db047
defeat = { $coins } con la estrella en { $magic }
