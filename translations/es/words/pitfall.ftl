# en:a0e292dd
title = La selva de Pitfall!
# en:22ccd730
walk = Caminar
# en:190d3dac
route = Ruta desde aquí
# en:92773890
left = Izquierda
# en:1e9e9f85
right = Derecha
# en:7e095c66
climb-down = Bajar
# en:9f2cbf33
climb-up = Subir
# en:5bee8dd6
turn-round = Dar la vuelta
# en:5e4baa18
view = Vista
# en:b8297e9a
view-room = Sala
# en:cd1ac90c
view-key = Clave
# en:44a7f051
view-map = Mapa
# en:aec7ae4b
index-field = Índice
# en:6d4012d3
index-example = 0 a 254
# en:cb39993f
byte-field = Byte
# en:2e4d0bb7
byte-example = C4, 0xC4 o 11000100
# en:c93885d2
byte-read = { $byte }, que es { $decimal } en decimal
# en:3995e9d8
clash = { $option } da el byte { $byte }, pero { $other-option } da { $other-byte }. Indica solo una opción entre index, room y byte.
# en:1823e152
field-trees = árboles
# en:2063cb13
field-scene = escena
# en:b8c60cba
field-object = objeto
# en:d3ecb297
level-name = { $is_surface ->
    [yes] superficie
   *[no] túnel
}
# en:56548d24
position = índice { $index } · sala { $number } · byte { $byte }
# en:9f1deb50
no-position = fuera de la selva · byte 0x00
# en:fef9a3bc
trees-apart = muy separados
# en:bfd17915
trees-even = bien repartidos
# en:7931d00b
trees-paired = en parejas
# en:569d2903
trees-close = muy juntos
# en:18de9446
hole = un hoyo
# en:e69aa91c
three-holes = tres hoyos
# en:a3f56b50
tar = pozo de brea y liana
# en:f9db0862
swamp = pantano y liana
# en:0739f2a8
crocodiles = cocodrilos
# en:8d291544
treasure = brea movediza y tesoro
# en:50778d34
shifting-tar = brea movediza y liana
# en:7f3b3624
shifting-swamp = un pantano movedizo
# en:d415aa53
rolling-log = un tronco rodante
# en:0b2c2fd9
close-rolling-logs = dos troncos rodantes juntos
# en:5799e75c
wide-rolling-logs = dos troncos rodantes separados
# en:1d242aa1
three-rolling-logs = tres troncos rodantes
# en:bb570250
still-log = un tronco quieto
# en:5fde66e4
three-still-logs = tres troncos quietos
# en:4c098cc8
fire = una fogata
# en:cb1b585c
snake = una serpiente
# en:debf21a6
money-bag = una bolsa de dinero
# en:aafe2088
silver = un lingote de plata
# en:73d0eaa7
gold = un lingote de oro
# en:afe3596a
ring = un anillo de diamantes
# en:b5c93b94
vine = una liana
# en:5890cd26
no-vine = ninguna liana
# en:c4a85aa6
treasure-taken = el tesoro ya recogido
# en:c08c0d89
description = Árboles { $trees }; { $scene }; { $object }. Abajo: { $below ->
    [left-wall] una escalera, con un muro a su izquierda
    [right-wall] una escalera, con un muro a su derecha
   *[scorpion] un escorpión
}.
# en:25868581
byte-zero = El byte 0 dibuja una sala, pero el juego nunca llega aquí: un paso convierte el 0 en 0, y ningún otro byte en 0.
# en:1b6504d2
on-surface = El índice { $index } es el byte { $byte }: { $scene }; { $object }.
# en:d8075350
taps-give = Las tomas dan { $sum }.
# en:bf33eedf
in-tunnel = Bajo el índice { $index }, byte { $byte }, la siguiente pantalla está a tres pasos: { $bytes }.
# en:c155afb3
at-tunnel-end = Bajo el índice { $index }, byte { $byte }, { $own-wall ->
    [yes] un muro
   *[no] el muro de la siguiente pantalla
} corta el paso a la { $side ->
    [left] izquierda
   *[right] derecha
}.
# en:7943f24f
blocked = El muro de { $own-wall ->
    [yes] esta
   *[no] la siguiente
} pantalla corta el paso a la { $side ->
    [left] izquierda
   *[right] derecha
}.
# en:d8fccf23
route-start = Desde el índice { $index }, el mínimo de pantallas para alcanzar los 32 tesoros es { $screens }.
# en:e77f4526
route-end = Tras { $screens } pantallas se recoge el último tesoro, con la puntuación perfecta: { $score }.
# en:0139f58d
route-move = { $going ->
    [down] Baja y recorre tres salas de túnel
    [tunnel] Recorre tres salas de túnel
    [up] Sube y camina
   *[walk] Camina
} a la { $side ->
    [left] izquierda
   *[right] derecha
} hasta el índice { $collects ->
    [yes] { $index }, y recoge { $treasure }.
   *[no] { $index }.
}
# en:22cf250b
chart = Las { $screens } pantallas de la ruta, como una línea por la selva.
# en:d22f9095
chart-score = puntos
# en:d15f09f5
chart-treasures = tesoros
# en:67973e46
chart-screens = pantallas
# en:cf41e133
chart-start = índice 0
# en:0d2ee044
chart-axes = a lo ancho: selva · hacia abajo: tiempo
# en:84874d36
key-path = camino
# en:0a62fa57
key-tunnel = túnel
# en:cd7c1b24
key-treasure = tesoro
# en:d252c8cb
rooms = Salas
# en:b1c7cf45
tile = { $picked ->
    [yes] : { $scene }; { $object }
   *[no] : { $scene }; { $object }; excluida por el filtro
}
# en:f4a9c097
filter = Filtro
# en:13254bc4
filter-all = todas
# en:cd7c1b24
filter-treasure = tesoro
# en:7dcfc6ac
filter-tunnels = túneles
# en:0060bba9
filter-ladder = escalera
# en:cdbc383d
filter-vine = liana
# en:a8f7477c
filter-tar = brea
# en:0dbc6c0f
filter-swamp = pantano
# en:0739f2a8
filter-crocodiles = cocodrilos
# en:cf02b886
filter-logs = troncos
# en:8eab16d9
filter-fire = fogata
# en:aff5e25b
filter-snake = serpiente
# en:8b188ce8
filter-scorpion = escorpión
# en:83ce27ce
all-rooms = Las 255 salas, en orden. A la última le sigue la primera.
# en:0c2549c7
tunnels = { $count } túneles van de escalera a escalera, con parada cada tres salas.
# en:547b5ff0
rooms-with = { $count } salas tienen { $feature ->
    [ladder] una escalera
    [vine] una liana
    [tar] brea
    [swamp] un pantano
    [crocodiles] cocodrilos
    [logs] troncos
    [fire] una fogata
    [snake] una serpiente
    [scorpion] un escorpión
   *[treasure] un tesoro
}.
# en:27b22cca
exercise = El byte de esta sala es { $byte }. Calcula la sala que está { $screens ->
    [one] 1 pantalla
   *[other] { $screens } pantallas
} a la { $side ->
    [left] izquierda
   *[right] derecha
}{ $tunnel ->
    [yes] , por el túnel.
   *[no] .
}
# en:1464cbab
route-exercise = El byte de esta sala es { $byte }. Tras { $screens ->
    [one] 1 pantalla
   *[other] { $screens } pantallas
}, la ruta está { $rooms ->
    [one] 1 sala
   *[other] { $rooms } salas
} a la { $side ->
    [left] izquierda
   *[right] derecha
} de aquí. Calcula esa sala.
# en:330c11bc
question = ¿Cuál es su byte?
# en:ce745b60
praise = Correcto: es { $bits }, o { $byte }.
# en:66d86935
recipe = { $side ->
    [left] Para ir a la izquierda, haz primero el XOR de las celdas { $cells }. Luego desplaza los bits a la derecha y pon ese bit en la celda 8.
   *[right] Para ir a la derecha, haz primero el XOR de las celdas { $cells }. Luego desplaza los bits a la izquierda y pon ese bit en la celda 1.
}
# en:3c6dba97
hint-tunnel = En un túnel, cada pantalla son tres pasos.
