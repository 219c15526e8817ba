# en:525482cb
title = Un pico en un cable con ruido
# en:746ab671
about = aprox. { $number }
# en:f69f1b69
flatten = Aplanar
# en:fb17369f
points-field = Puntos, como x:altura
# en:448a282b
points-read = { $count ->
    [one] 1 punto, { $first }
   *[other] { $count } puntos, de { $first } a { $last }
}
# en:785e5da9
message-field = Tu propio mensaje
# en:45c1b824
message-examples = 0,1 o -2,5e3 o 1/3
# en:d9291b6d
nudge = Ahora altera el ruido
# en:9c4b11c8
resend = Avisarle y reenviar
# en:4023d945
new-scene = La escena es nueva.
# en:ffb0f688
no-points = No hay puntos. Escribe cada uno como x:altura, así: 0:0 1:2.5 3:0.
# en:e4eb947b
start = El ruido ejerce un momento de { $torque } sobre la barra. Ella puede añadir un pico de peso 1, y quiere obtener { $message }.
# en:a3380dde
pulls-left = El ruido de { $from } a { $to } inclina hacia la izquierda: suma { $torque }, y da { $sum }.
# en:68dfe508
balances = El ruido de { $from } a { $to } se equilibra: suma { $torque }, y da { $sum }.
# en:2035f8d3
pulls-right = El ruido de { $from } a { $to } inclina hacia la derecha: suma { $torque }, y da { $sum }.
# en:2cef1686
block = Este bloque pesa { $weight }, y su centro está en { $middle }. Suma { $weight } × { $middle } = { $torque }, y da { $sum }.
# en:f47d1d3d
gap = Del momento al mensaje, la diferencia es { $spike }. Un pico de peso 1 en { $spike } suma justo eso.
# en:5062a430
she-adds = Ella añade el pico en { $spike }. Ahora el momento es exactamente { $message }.
# en:0217281f
he-weighs = Él pesa lo que llega.
# en:9d419f3d
he-adds = Para él, el pico es solo más señal. Suma { $spike }.
# en:d7324deb
delivered = Él lee { $message }: el mensaje, dígito por dígito.
# en:889c812f
spoiled = Él lee { $received }, no { $message }. El pico solo anula el ruido que ella conocía.
# en:de428d4a
puzzle = ¿Dónde debe ir un pico de peso 1 para que el momento sobre la barra sea { $message }?
# en:c43f4b7b
question = Toca la barra o escribe x
# en:dbaacec9
question-out-of-reach = Queda muy lejos para tocarlo: escribe x
# en:9f6e8439
exactly = Sí: exactamente en { $spike }.
# en:370cc8e6
close-enough = Se da por bueno. El valor exacto es { $spike }.
# en:2ce5351b
would-read = Con el pico en { $place }, él leería { $torque }.
# en:40fd04c0
would-weigh = Con el pico en { $place }, el momento sería { $torque }.
# en:b042a581
hint-noise = El ruido tiene su propio momento. Calcúlalo primero y réstalo del mensaje.
# en:6e1b334e
hint-backwards = Quizá restaste al revés. Calcula el mensaje menos el momento del ruido, y no al contrario.
# en:f5f7318a
hint-added = Quizá perdiste un signo. El momento del ruido es { $torque }, y debes restarlo del mensaje.
# en:3c41eb40
hint-multiply = Quizá sumaste los pesos sin multiplicar cada uno por su posición.
# en:c8d9139c
hint-sign = Revisa el signo de cada producto. Un menos lo hace negativo, y dos, positivo.
# en:d1ef4ee0
too-little = Te falta { $gap }, así que ve a la derecha.
# en:e4c96bbe
too-much = Te sobra { $gap }, así que ve a la izquierda.
# en:d4b263a6
keys = El ruido. Izquierda y derecha mueven el lápiz; arriba y abajo cambian ahí la altura.
# en:b2691456
pen = En { $x }, la altura es { $height }.
# en:5d4bf3b6
spike-at = en { $x }
# en:b6d47551
torque-from = momento de
# en:88bd1166
weight-times-place = peso × posición
# en:ca113c32
stretch = { $from } a { $to }
# en:bbd77415
spike = pico
# en:24f208e4
message = mensaje
# en:60ac56b2
received = recibido
