# en:9df0a0f9
title = Reparar y ocultar un mensaje
# en:2d3fc191
correct = Corregir
# en:e10c7bcd
hide = Ocultar
# en:d916205d
your-message = Tu mensaje
# en:f28e14cf
send = Enviar
# en:853c006a
hide-it = Ocultarlo
# en:04a57fc2
clear = Borrar
# en:9b41fc9d
data-field = Bits que enviar en vez de un mensaje: 4, 11, 26 o 57
# en:566e0422
errors-field = Casillas rayadas, o «ninguna»
# en:ad382a3a
files = Guardar o abrir una imagen
# en:b60207af
new-message = El mensaje es nuevo.
# en:cdbb81bc
new-scratch = Se ha rayado otro bit.
# en:9d987fe8
message-too-long = { $plain ->
    [yes] Tiene { $bytes } caracteres, y caben { $most }.
   *[no] Ocupa { $bytes } bytes, y caben { $most }. La ñ, las letras con tilde o de otros alfabetos y los emojis ocupan dos bytes o más.
}
# en:05b09dad
control-character = Contiene un carácter de control, que no se puede mostrar. Escribe texto normal.
# en:309b74fe
data-too-long = En el bloque más grande que se puede dibujar caben 247 bits.
# en:101a327b
scratched-twice = { $square } está repetida. Escribe cada casilla una vez, o «ninguna».
# en:857ff990
grid = Un bloque de { $rows } filas y { $cols } columnas
# en:c14927f2
grid-keys = Muévete con las flechas y toca un bit con Espacio o Enter.
# en:36b40cae
bit = { $square }, { $bit }{ $check ->
    [yes] , bit de control
   *[no] {""}
}
# en:30ab92d3
pixel = { $square }, azul { $blue }
# en:751f9818
on-x = en X
# en:ac1feead
on-o = en o
# en:54436adc
scratched = rayado
# en:d3e553a6
named = indicado
# en:cfe3bdee
wanted = buscado
# en:0fc814f3
flipped = invertido
# en:2478bdf7
key-data = bit del mensaje
# en:6299f810
key-check = bit de control
# en:ba7684ce
patterns = Patrones
# en:6e4a4cd7
pattern = Patrón { $pattern }
# en:e6641502
whole-block = Todo el bloque
# en:ad066d9d
all = Total
# en:a8c9f84a
card = { $name }: la cuenta es { $count }, { $odd ->
    [yes] impar
   *[no] par
}
# en:62240e28
parity = { $odd ->
    [yes] impar
   *[no] par
}
# en:e28dfb9f
sent = Se envía
# en:1f126577
received = Llega
# en:8c0f1d8b
read = Se lee
# en:b799be1a
tag-clean = intacto
# en:fe1cd1e4
tag-mended = reparado
# en:2f41daa8
tag-noticed = daño detectado
# en:1c56e59b
tag-fooled = ¡engañado!
# en:506dff3e
status-clean = limpio
# en:3b2c5148
status-corrected = corregido
# en:a0eb0f08
status-double = doble
# en:e3acb3ff
unscratched = Los bits de control hacen pares todas las cuentas, así que el receptor sabe que todo está bien.{ $live ->
    [yes] {" "}Toca cualquier bit para rayarlo.
   *[no] {""}
}
# en:df765c91
one-found = El emisor dejó pares todas las cuentas. Ahora indican { $square }: ahí está el rayón.{ $live ->
    [yes] {" "}Toca un bit para añadir otro.
   *[no] {""}
}
# en:f5872910
noticed = Un patrón es impar pero el total es par, así que los { $count } rayones se detectan, pero no se localizan.{ $live ->
    [yes] {" "}Prueba con un tercero.
   *[no] {""}
}
# en:20d2097a
taken-for-one = Estos { $count } rayones dan las mismas cuentas que uno solo en { $square }. El receptor invierte ese bit y cae en el engaño.
# en:9e0dce44
scratches-cancel = Estos { $count } rayones se anulan en todas las cuentas. El receptor no ve nada raro y cae en el engaño.
# en:4b1f4c37
counted = El patrón { $pattern } tiene { $ones ->
    [one] un solo 1
   *[other] { $ones } unos
} en X. { $odd ->
    [yes] Es impar, así que busca el rayón en X.
   *[no] Es par, así que busca el rayón, si lo hay, en o.
}
# en:61898f38
some-left = { $found } Quedan { $left } casillas.
# en:c04eb2ce
one-left = { $found } Solo queda { $square }.
# en:44e5afed
total = El bloque entero tiene { $ones ->
    [one] un solo 1
   *[other] { $ones } unos
}. { $odd ->
    [yes] Es impar, justo lo que pasaría con un rayón.
   *[no] Es par, así que no puede tener un único rayón.
}
# en:74b5ddca
verdict-clean = Todas las cuentas son pares, así que el receptor acepta el bloque tal cual. { $fooled ->
    [yes] Pero los rayones se han anulado, y el mensaje está mal.
   *[no] El mensaje está intacto.
}
# en:39e81e16
verdict-flip = El receptor invierte { $square }, y todas las cuentas vuelven a ser pares. { $fooled ->
    [yes] Pero había más de un rayón, y el mensaje está mal.
   *[no] El mensaje queda reparado, como en la memoria ECC de una computadora.
}
# en:3afe8c44
verdict-double = Un patrón es impar pero el total es par, así que hay al menos dos bits mal. El receptor no sabe cuáles y pide que se lo repitan.
# en:4d354c93
question = Casilla rayada
# en:f6dd69b0
ask = Al enviar este bloque, todas las cuentas eran pares. ¿Hay un bit rayado? ¿Cuál? ¿O hay dos, o ninguno?
# en:624dd70d
ask-count = Cuenta los unos en la X del patrón { $pattern }. Si da impar, quédate con las casillas de X. Si da par, con las de o.
# en:76e44a6a
ask-total = Cuenta los unos de todo el bloque. Con un rayón da impar. Con dos o ninguno, da par.
# en:67d5ef64
guess-none = Sin rayones
# en:aec7c52f
guess-two = Dos rayones
# en:4064a259
right-square = Correcto: las cuentas indican { $square }, y el total es impar.
# en:7bccfa59
right-none = Correcto: todas las cuentas son pares.
# en:ee826e91
right-two = Correcto: un patrón es impar, pero el total es par.
# en:e00f6537
hint-pattern = Vuelve a contar el patrón { $pattern }. Un rayón en { $square } { $on_x ->
    [yes] estaría en su X y lo haría impar.
   *[no] estaría en su o, y lo dejaría par.
}
# en:d99497bc
hint-even-total = Es cierto que los patrones indican { $square }. Pero un rayón hace impar el total, así que cuenta todo el bloque.
# en:283d5cbe
hint-odd-total = Dos rayones dejarían par el total. Cuenta todo el bloque.
# en:ac053be3
hint-no-odd-pattern = Dos rayones harían impar al menos un patrón. ¿Encuentras alguno que lo sea?
# en:df8217e8
hint-not-clean = Sin rayones, todas las cuentas serían pares. Cuenta cada patrón, y también todo el bloque.
# en:3d015472
nothing-asked = Aquí no hay nada que adivinar.
# en:fdd57aac
photo = Un faro al atardecer. El mensaje ocupa los primeros { $blocks } bloques de 8 por 8 píxeles, y el bloque { $block } está ampliado.
# en:57727868
pixels-changed = Píxeles que cambia el mensaje
# en:5ec9092e
by-trick = Truco del tablero
# en:d34ba0d0
by-plain = Método simple
# en:ca5ff4c3
before = La esquina superior izquierda de la imagen, ampliada, es un tablero de ajedrez. Cada número es el azul de un píxel. Impar es cara, y par, cruz.
# en:6397e699
next-bits = { $ending ->
    [yes] Los bits { $bits } de la marca final representan { $magic }.
   *[no] Los bits { $bits } del mensaje representan { $magic }.
}
# en:8f126df4
block-changes = { $wish } El bloque { $block } indica { $named }, así que voltea { $flip }: su azul pasa de { $from } a { $to }.
# en:71caf596
block-stays = { $wish } El bloque { $block } ya la indica, así que no cambia ningún píxel.
# en:c2610902
after = El mensaje está oculto, aunque no cifrado. De { $pixels } píxeles, solo cambiaron los marcados con un punto ({ $changed }), y apenas un nivel de los 255.
