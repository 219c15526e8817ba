# en:9cf66059
title = Un registro de desplazamiento
# en:c0851367
form = Forma
# en:f3f4eda3
fibonacci = Fibonacci
# en:2be5c044
galois = Galois
# en:f9bd04e7
shift = Sentido
# en:92773890
left = Izquierda
# en:1e9e9f85
right-way = Derecha
# en:3055fe22
gate = Realimentación
# en:4f46575e
xor = XOR
# en:4376183a
xnor = XNOR
# en:a6106bef
form-name = { $fibonacci ->
    [yes] Fibonacci
   *[no] Galois
}, { $rightward ->
    [yes] derecha
   *[no] izquierda
}{ $xnor ->
    [yes] , XNOR
   *[no] {""}
}
# en:5e4baa18
view = Vista
# en:ee764324
view-output = Salida
# en:21f64b68
view-rings = Anillos
# en:7673870c
view-spellings = Notaciones
# en:48546953
wiring = Cableado
# en:9afa5bc7
fewer-cells = Menos celdas
# en:a4d719ed
more-cells = Más celdas
# en:5364e215
reciprocal = Recíproco
# en:e8d6c3ea
polynomial-field = Polinomio, tomas o nombre PRBS
# en:4e586f89
mask-field = Máscara
# en:e8511c37
presets = Ejemplos
# en:9724cc0d
preset = { $width } bits
# en:8733c184
preset-broken = { $width } bits, roto
# en:a1d62a32
preset-pitfall = Pitfall!
# en:aed4b47d
preset-nes = NES
# en:1deca496
state-field = Estado
# en:b8f04d54
state-example = 1001, 0x9 o 9
# en:96340516
jump-field = Pasos que saltar, adelante o atrás
# en:477eaf65
jump-example = 1000000 o -5
# en:3ab1a4c2
find-field = ¿Cuántos pasos hasta este estado?
# en:e1e7b894
count = Contar
# en:048c5f7b
recover = Deducir
# en:a00c7ba1
recover-field = Bits de salida, desde el más antiguo
# en:01259299
find-taps = Hallar las tomas
# en:ce3bde6e
states-field = O estados sucesivos, desde el más antiguo
# en:513b1145
identify = ¿Qué convención es?
# en:795db914
code = Código
# en:24138131
c-function = Como función de C
# en:7889e14a
copy-c = Copiar el C
# en:9e240ec8
verilog-module = Como módulo de Verilog
# en:63f1ec55
copy-verilog = Copiar el Verilog
# en:3b41a213
mask-differs = Da { $polynomial }, y «polynomial» da otro. Indica solo uno de los dos.
# en:b4596eac
bad-width = La mayor potencia es el número de celdas, aquí { $width }. Una figura admite de 2 a 64.
# en:8a3bcada
far-too-wide = La mayor potencia es el número de celdas. Una figura admite de 2 a 64.
# en:682dd393
state-read = { $state }, que es { $decimal } en decimal
# en:8a71739b
steps-read = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
# en:9ac5a8b8
many-steps-read = { $back ->
    [yes] un salto atrás de al menos 2^{ $bits }
   *[no] un salto de al menos 2^{ $bits }
}
# en:5f72a3ea
bits-read = { $count ->
    [one] 1 bit
   *[other] { $count } bits
}
# en:83a3ec76
states-read = { $count ->
    [one] 1 estado
   *[other] { $count } estados
}
# en:7b55c784
other-readings = Hay varias convenciones. ¿A cuál te refieres?
# en:799d7e20
other-registers = Cada uno de estos los produce:
# en:0e6ee267
other-registers-unsure = Cada uno de estos los produce, pero faltan bits para descartar un registro más largo:
# en:90224a0f
reading = { $convention ->
    [taps] Tomas contadas desde 1
    [reciprocal] Contadas desde el otro extremo
    [from-zero] Bits contados desde 0
    [mask] El bit t − 1 es la toma t
    [every-term] Un bit por término
    [crc] Sin el término mayor, como en un CRC
    [mirrored] Máscara para desplazar a la derecha
    [binary] Binario, tal como se dibuja
    [reversed] Binario, desde el bit más bajo
   *[number] Un número
}: { $value }
# en:6a8395cf
fit = { $form }: tomas { $taps }, desde { $state }
# en:da10e7e4
identified = Vienen de { $form }, con tomas { $taps }.
# en:3132d7bb
identified-several = Encajan con { $count } registros. El primero es { $form }, con tomas { $taps }.
# en:45e420c6
either-form = { $start }; { $item }
# en:71070f8f
too-few-states = Faltan estados para saberlo. Aún son posibles: { $forms }. Pega una serie más larga.
# en:1b10e2bd
no-register-fits = Ningún registro de desplazamiento lleva de cada uno de estos estados al siguiente. Comprueba que no falta ninguno y que el más antiguo va primero.
# en:aafecb1c
identified-too-wide = Vienen de un registro de un ancho que una figura no puede dibujar. Admite de 2 a 64.
# en:dfd1b626
spelt-here = Este registro
# en:f44ac703
spelt-taps = tomas
# en:b00a5303
spelt-polynomial = polinomio
# en:e6b071f5
spelt-reciprocal = recíproco
# en:e7774569
spelt-mask = máscara
# en:8d39bde6
spelt-name = nombre
# en:f279ae71
spelt-forms = La misma salida, en cada forma
# en:4058c747
spelt-form = forma
# en:dba37957
spelt-constant = en código
# en:652b04df
spelt-start = inicio
# en:c25be5c5
spelt-constant-is = El número en código selecciona las tomas de una forma de Fibonacci, o es aquel con el que hace XOR una forma de Galois.
# en:6fa91d1d
spelt-wider = Sin XNOR, la misma salida requiere una celda más.
# en:b54004f2
spelt-python = La misma salida, en Python
# en:6e474f64
spelt-one-tap = SciPy no tiene ese registro: necesita una segunda toma.
# en:437fbabd
spelt-all-zeros = SciPy no tiene ese registro: rechaza un estado de solo ceros.
# en:743442e2
rule-fibonacci = Fibonacci: desplaza a la { $rightward ->
    [yes] derecha
   *[no] izquierda
} e introduce el { $xnor ->
    [yes] XNOR
   *[no] XOR
} de las tomas. El bit de salida i es s[i] = { $sum }.
# en:c6b5930b
rule-galois = Galois: desplaza a la izquierda y, si salió un 1, haz XOR con { $mask }. Eso multiplica por x.
# en:90f209e6
rule-galois-right = Galois, derecha: desplaza a la derecha y, si salió un 1, haz XOR con { $mask }. Eso divide entre x.
# en:dd856cfc
binary = binario
# en:feb49d4a
hex = hex
# en:1f088d4c
decimal = decimal
# en:99c94704
period = periodo
# en:66310359
tape = salida, desde la más antigua
# en:b71ef3a1
tape-at-start = Salida hasta ahora: nada. Por salir: { $future }.
# en:e40470f2
tape-later = Salida hasta ahora: { $past }. Por salir: { $future }.
# en:b9662652
primitive = El polinomio es primitivo: un anillo contiene todos los estados salvo { $xnor ->
    [yes] el de solo unos.
   *[no] el cero.
}
# en:71a58b63
never-leaves = { $count ->
    [0] Ningún estado se queda fijo.
    [1] El estado { $states } se queda fijo.
   *[other] Los estados { $states } se quedan fijos.
}
# en:c563cb15
irreducible = El polinomio no tiene factores, y aun así no es primitivo. Los { $states } estados distintos { $xnor ->
    [yes] del de solo unos
   *[no] de cero
} se reparten en varios anillos.
# en:b62e2f18
reducible = El polinomio no es primitivo. Se factoriza como { $factors }.{ $xnor ->
    [yes] {""}
   *[no] {" "}Los { $states } estados distintos de cero se reparten en varios anillos.
}
# en:b8259ee1
rings = Los estados forman { $count ->
    [one] 1 anillo
   *[other] { $count } anillos
}, de { $lengths }.
# en:8b6fe763
zero = cero
# en:4ed48a36
all-zero = Todas las celdas son 0, y el XOR de ceros da 0, así que se queda igual. Invierte una celda para arrancarlo.
# en:234556fc
stuck = Contiene { $state }, y un paso da otra vez { $state }, así que nunca cambia. Invierte una celda para arrancarlo.
# en:935ca935
step = { $back ->
    [yes] Tras { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } vuelve a { $state }
   *[no] Contiene { $state }
}. { $next ->
    [round] Ahora, el { $bit } de la celda { $cells } da la vuelta.
    [round-inverted] Ahora, el bit de la celda { $cells } da la vuelta y se invierte a { $bit }.
    [few-taps-inverted] Las celdas { $cells } dan { $sum }, que el XNOR invierte, así que entra un { $bit }.
    [many-taps-inverted] El XNOR de las { $count } tomas es { $bit }, que entra ahora.
    [few-taps] Las celdas { $cells } dan { $sum }, así que entra un { $bit }.
    [many-taps] El XOR de las { $count } tomas es { $bit }, que entra ahora.
    [one-with-gates] Ahora sale un 1, da la vuelta e invierte cada bit que cruza una puerta.
    [one-without-gates] Ahora sale un 1 y da la vuelta.
   *[zero] Ahora sale un 0, así que la fila solo se desplaza.
}
# en:9eb27d6d
news = { $polynomial }, a partir de { $state }.
# en:d6993f2f
reaches = Desde { $from }, llega a { $to } en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}.
# en:bc5803c2
never-reaches = Desde { $from } nunca llega a { $to }: están en anillos distintos.
# en:70c50191
recovered = El registro de Fibonacci más corto para esos bits es { $polynomial }.
# en:13517233
recovered-in-part = Los produce todos salvo { $spare ->
    [one] el primero
   *[other] los { $spare } primeros
}.
# en:a8d834ad
others-fit = También encajan otros: hacen falta { $needed } bits para saberlo con certeza, y hay { $count }.
# en:2606244d
too-few-bits = Para determinar un registro de { $width } celdas hacen falta { $needed } bits, y diste { $count }.
# en:44269fe7
register-kept = El registro que se muestra los produce, así que se queda.
# en:eebf347f
only-zeros = Esos bits acaban en solo ceros, que no necesitan ninguna toma.
# en:400e83aa
only-ones = Esos bits acaban en solo unos, que necesitan una sola celda. Una figura tiene de 2 a 64.
# en:22069edb
too-wide = El registro más corto para esos bits tiene { $width } celdas, más de las 64 que admite una figura.
# en:a59042ac
exercise = Contiene { $state }. Calcula qué contiene tras { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}.
# en:c45fc976
question = ¿Qué contiene entonces?
# en:c492a411
right = Correcto: contiene { $state }.
# en:197e6f91
recipe = En cada paso, haz primero el XOR de las tomas ({ $cells }, contadas desde la { $rightward ->
    [yes] izquierda
   *[no] derecha
}){ $xnor ->
    [yes] {" "}e invierte el resultado
   *[no] {""}
}. Luego desplaza a la { $rightward ->
    [yes] derecha
   *[no] izquierda
} y pon ese bit en la celda 1.
# en:6602948f
wrong-galois = No es eso. En cada paso, desplaza primero; luego, solo si salió un 1, hazlo dar la vuelta y pasar por las puertas.
