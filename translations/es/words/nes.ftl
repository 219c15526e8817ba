# en:6bc2068f
title = El generador de números aleatorios de la NES
# en:c2762327
game = Juego
# en:a77531ab
smb = Mario
# en:cda3f856
donkey-kong = Donkey Kong
# en:74c1008b
zelda = Zelda
# en:9ec3aac6
smb3 = Mario 3
# en:6e8cd988
tetris = Tetris
# en:5dcdd537
version = Versión
# en:ba077576
shipped = Original
# en:a26e788a
repaired = Nuestro arreglo
# en:5e4baa18
view = Vista
# en:37ac52a4
view-bytes = Bytes
# en:d57a0a54
view-comparison = Comparar
# en:7b041120
view-waterfall = Estelas
# en:33956206
view-plot = Pares
# en:49375070
second = Un segundo
# en:f2ee4494
minute = Un minuto
# en:add5b051
whole-period = 32 767 pasos
# en:7f596f9e
day = Un día
# en:1e58bc52
go-to-step = Ir al paso
# en:94799fdc
step-example = 1000000
# en:28a6f0c2
plot = Gráfico
# en:531c911a
against-group = Frente al byte 0
# en:761c70e0
against = Byte 0 frente a
# en:883bd637
byte = byte { $byte }
# en:42209a80
trail = Pasos que dibujar
# en:88bc0669
bad-byte = { $text } no es otro de los bytes de este juego. Escribe de 1 a { $most }.
# en:ff63c71e
bad-trail = { $text } no es un número de pasos que dibujar. Escribe de 1 a { $most }.
# en:17503dcb
byte-digits = byte { $byte }: { $digits }, o
# en:335ff74e
new-bit = bit nuevo
# en:884221bf
live-cells = { $count } celdas que importan
# en:98cc49cd
echo-cells = { $count ->
    [one] 1 celda que es solo un eco
   *[other] { $count } celdas que son solo su eco
}
# en:28b19af7
now = ahora
# en:2f27e376
later = { $steps ->
    [one] tras 1 paso
   *[other] tras { $steps } pasos
}
# en:6e7211b0
enters = Bit nuevo: al byte { $byte }
# en:b1d7d2be
same-bytes = Iguales: { $same } de { $count } bytes
# en:553e2473
waterfall = { $repaired ->
    [yes] Nuestro arreglo
   *[no] Original
}: los bits de los próximos { $rows } pasos, una fila por paso, como estelas que bajan hacia la derecha.
# en:2204ae7a
waterfall-caption = La fila de arriba es ahora, y debajo van los pasos siguientes.
# en:251e6bc8
plot-label = Byte 0 frente a byte { $byte }: { $pairs }.
# en:3dd629f4
plot-range = byte { $byte }: { $from } a { $to }
# en:3b8840ef
plot-caption = Todos los pares. El cuadrado rojo está ampliado arriba.
# en:7c788c37
pairs = { $count } de 65 536 pares en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
# en:000a7114
pairs-with-lead-in = { $count } de 65 536 pares en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}: { $looping } en el ciclo, y { $early } solo de camino a él
# en:69d153c6
period-minutes = Periodo { $period }: { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
} a un paso por fotograma
# en:a0679e63
period-years = Periodo { $period }: { $years ->
    [one] 1 año
   *[other] { $years } años
} a un paso por fotograma
# en:4133d144
period-long = Periodo mayor que { $period }: { $years } años a un paso por fotograma
# en:895e14fe
period-vast = Periodo mayor que { $period }: más de { $years } años a un paso por fotograma
# en:870a72d6
next = Las tomas dan { $sum }. Ahora cada bit se mueve a la derecha, y el nuevo entra en el byte { $byte }.
# en:6ef717b5
repeat = Estos mismos bytes ya salieron en el paso { $earlier }. Las tomas dan { $sum }, que entra ahora en el byte { $byte }.
# en:b71fe0a1
repeat-in-part = Las { $live } celdas que importan están como en el paso { $earlier }, pero los ecos no: los bytes no entran en su ciclo hasta el paso { $lead-in }.
# en:d915547b
exercise = { $drawn ->
    [yes] Estos son los bytes al empezar.
   *[no] Desde el byte 0, y en hexadecimal, los bytes empiezan como { $bytes }.
} Calcula el byte 0 tras { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}.
# en:78525291
question = ¿Cuánto vale entonces el byte 0?
# en:ce745b60
right = Correcto: es { $bits }, o { $byte }.
# en:b69d53f8
recipe = En cada paso, haz primero el XOR del séptimo bit por la izquierda de los bytes 0 y 1. Luego desplaza cada byte a la derecha. { $repaired ->
    [yes] El byte 0 recibe el bit que sale del byte 1.
   *[no] El byte 0 recibe el bit nuevo, y el byte 1, el que sale del byte 0.
}
