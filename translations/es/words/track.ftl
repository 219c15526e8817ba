# en:0c6d8758
title = Un vehículo en una pista de colores
# en:cf2e345d
mode = Qué hacer
# en:f1aafc17
drive = Conducir
# en:58e25863
cut = Cortar
# en:592c8de7
check = Revisar
# en:0d515b5b
kind = Tipo de pista
# en:6ac1def3
ordinary = Normal
# en:befbe3ac
orientable = Orientable
# en:645a5197
turn = Darle la vuelta
# en:f88e8da7
offer-turn = Ahora dale la vuelta
# en:84c410a9
offer-orientable = Probar una pista orientable
# en:e047850f
squares = Casillas
# en:1a29ff2a
colours = Colores
# en:33b306d4
sensor = Pista para un sensor de
# en:dc642e16
squares-wanted = Casillas deseadas
# en:b41f5ad8
ring = Las casillas del anillo
# en:7b4fbc03
sensor-length = Casillas por ventana
# en:2db0e878
a-window = Una ventana
# en:dded1823
find-it = Buscarla
# en:26e1f783
a-square = Una casilla
# en:8645f942
square-range = 0 a { $last }
# en:26557acb
the-track = La pista
# en:79fd0acc
it-has-read = ha leído
# en:de6b22f6
candidates-left = { $left ->
    [one] 1 candidato
   *[other] { $left } candidatos
}
# en:c0da68ae
close-up = La pista bajo el vehículo, en sentido horario de izquierda a derecha.
# en:698d51ff
starting-square = La casilla de la que sale el vehículo
# en:37d03956
survey = { $is-whole ->
    [yes] Toda la pista, en sentido horario, y luego otra vez sus primeras casillas.
   *[no] El vehículo está en algún lugar de este tramo de la pista, escrito en sentido horario.
}
# en:fd735d9b
candidates = Candidatos que quedan
# en:0fbd90d3
squares-read = leyó { $read }
# en:ef8d6b79
records = Pistas orientables para un sensor de { $n }
# en:eb010571
this-one = esta
# en:7ac4ae6c
best-known = récord
# en:fd953f8b
upper-bound = cota superior
# en:969a3760
start = El vehículo tiene un mapa, pero aún no ha leído nada. Hay { $length } candidatos: todas las casillas.
# en:ff19f3d2
start-orientable = El vehículo podría estar en cualquiera de las { $length } casillas, en un sentido u otro. Son { $left } candidatos.
# en:9bf6505b
start-one-square = Con una sola casilla, el vehículo ya sabe dónde está.
# en:65c68d87
start-misled = Al vehículo le han dado la vuelta, y no lo sabe. Sigue creyendo que va en sentido horario.
# en:c33a0bad
narrowed = { $left ->
    [one] Ha leído { $read }. Ya solo queda un candidato.
   *[other] Ha leído { $read }. Quedan { $left } candidatos.
}
# en:c81503c3
located = Ha leído { $read }, y solo queda un candidato. Salió de la casilla { $way ->
    [clockwise] { $square }, en sentido horario.
    [anticlockwise] { $square }, en sentido antihorario.
   *[unsaid] { $square }.
}
# en:a9c7ad2d
lost = Ha leído { $read }, que no está en esta pista en sentido horario. Al ir al revés, se ha perdido.
# en:e554d7ce
fooled = ¡Engañado! Ha leído { $read } y está seguro de que salió de la casilla { $believed }, en sentido horario. En realidad salió de la { $square }, en sentido antihorario.
# en:49bc7d0a
exercise-clockwise = En sentido horario, el vehículo ha leído { $read }.
# en:a53bcade
exercise-anticlockwise = En sentido antihorario, el vehículo ha leído { $read }.
# en:4f793259
exercise-either-way = En un sentido u otro, el vehículo ha leído { $read }.
# en:66ff9fd8
numbering = Las casillas se numeran en sentido horario desde el 0, que está arriba.
# en:adb619eb
question = ¿De qué casilla salió?
# en:ce43a028
right = Correcto: casilla { $way ->
    [clockwise] { $square }, en sentido horario.
    [anticlockwise] { $square }, en sentido antihorario.
   *[unsaid] { $square }.
}
# en:19bd317c
wrong = Desde la casilla { $square } leería { $read }.
# en:11d6d696
gave-last-square = La casilla { $square } es la última que leyó. Retrocede hasta la primera.
# en:75a5019f
read-the-wrong-way = Eso solo encaja si lees la pista en el otro sentido. Desde la casilla { $square } leería { $read }.
# en:7a529335
counted-from-one = Desde la casilla { $square } leería { $read }. Recuerda que la primera casilla es la 0.
# en:814a8e3d
wrong-either-way = Desde la casilla { $square } leería { $clockwise } en sentido horario, o { $anticlockwise } en sentido antihorario.
# en:78e90957
dropped = El vehículo está en la casilla { $square } y ha olvidado lo que leyó.
# en:2c7b6d9d
moved = El vehículo ha cambiado de sitio y ha olvidado lo que leyó.
# en:c0ecd55e
turned = El vehículo ha dado la vuelta y ha olvidado lo que leyó.
# en:92f256ef
laid = El vehículo está en una pista nueva de { $length ->
    [one] 1 casilla.
   *[other] { $length } casillas.
}
# en:f6ddeab8
window-found = { $window } se lee desde la casilla { $way ->
    [clockwise] { $square }, en sentido horario.
    [anticlockwise] { $square }, en sentido antihorario.
   *[unsaid] { $square }.
}
# en:bc1023c2
window-absent = { $window } no está en esta pista.
# en:69e2c7ec
wrong-window-length = El sensor lee { $n ->
    [one] 1 casilla
   *[other] { $n } casillas
}, y aquí hay { $given }.
# en:2f16bc8d
ring-size = { $length } casillas
# en:30c96510
cut-start = Este anillo tiene { $whole } casillas, y sus ventanas de { $n } son todas distintas. Queremos un anillo de { $length }.
# en:fc941b8b
cut-copied = Escribe el anillo otra vez debajo, pero empezando por la casilla { $length }.
# en:1602dcf9
cut-ticked = Marca cada columna en la que coincidan las dos filas.
# en:ad73f24c
cut-matched = Aquí hay { $overlap } marcas seguidas. Así que { $shared } está en la casilla { $start }, y también en la { $end }.
# en:4d000513
cut-made = Conserva { $length } casillas a partir de la { $start }. Un atajo lleva de su final a su principio.
# en:3f3a0494
cut-joined = El nuevo anillo es { $piece }. Todas sus ventanas estaban en el anterior, así que ninguna se repite.
# en:29d02bb6
cut-exercise = Recorta este anillo a { $length } casillas, de modo que sus ventanas de { $n } sean todas distintas.
# en:5cb4aae1
cut-question = ¿Cuál es tu nuevo anillo?
# en:e7f6437d
cut-right = Correcto: las { $length } ventanas de { $piece } son todas distintas.
# en:2a75f491
kept-both-copies = Sobran { $overlap } casillas. Los dígitos marcados van al principio de tu anillo, así que no los repitas al final.
# en:4833548a
kept-other-piece = Eso mide lo que el trozo que hay que desechar. Empieza en la primera marca de la fila de arriba y conserva { $length }.
# en:a0057b20
wrong-ring-length = El anillo debería tener longitud { $length }, y el tuyo tiene { $given }.
# en:6b38fa47
only-snipped = Eso es solo el principio del anillo anterior, y su nueva unión repite { $window }. Busca { $overlap } marcas seguidas y empieza ahí.
# en:7a10346b
bad-join = En la unión, tu anillo repite { $window }. Empieza en la primera de las marcas seguidas.
# en:5ec9a325
miscopied = Tu anillo tiene { $window } dos veces. Comprueba que copiaste bien cada casilla.
# en:5b961d4b
forwards = al derecho
# en:6eabd115
backwards = al revés
# en:8c435782
check-start = Para revisar este anillo, anota la ventana de { $n } que empieza en cada { $both ->
    [yes] casilla, al derecho y al revés.
   *[no] casilla.
}
# en:c8db02ef
check-new = La ventana de la casilla { $square } es { $window }, que es nueva.
# en:5fda91ce
check-both-new = La ventana de la casilla { $square } es { $window }. Al revés es { $reversed }. Las dos son nuevas.
# en:4126e642
clash-repeated = La ventana de la casilla { $square } es { $window }, igual que la de la casilla { $other }.
# en:5f83cd25
clash-reversed = La ventana de la casilla { $square } es { $window }. Al revés, es igual que la de la casilla { $other }.
# en:bfe998aa
clash-palindrome = La ventana de la casilla { $square } es { $window }, que se lee igual al revés.
# en:c43309e8
check-passed = La lista está completa, y nada se repite. { $both ->
    [yes] Este anillo es orientable.
   *[no] Este anillo sirve como pista.
}
# en:3e932f42
check-failed = Así que este anillo no sirve.
# en:707c3884
check-exercise = { $both ->
    [yes] ¿Es orientable este anillo con un sensor de { $n }? Busca una ventana que se pueda leer de dos maneras.
   *[no] ¿Sirve este anillo como pista con un sensor de { $n }? Busca una ventana que se repita.
}
# en:18136e3d
check-question = Escribe una ventana así, o «ninguna».
# en:ada7afdb
none = ninguna
# en:be61021f
right-none = Correcto: todas las ventanas son distintas.
# en:53aa6ccb
right-clash = Correcto. { $why }
# en:dc3c6d9e
missed-join = Hay una. ¿Anotaste las ventanas que cruzan la unión, de la última casilla a la 0?
# en:b9053dc3
missed-palindrome = Hay una. ¿Alguna ventana se lee igual al derecho y al revés? No olvides las que cruzan la unión.
# en:0d1e498f
missed-reversal = Hay una. Escribe cada ventana al revés y búscala entre las demás.
# en:e22a3925
missed-repeat = Hay una. Anota la ventana de cada casilla y compárala con las anteriores.
# en:118b03ff
window-once = { $window } solo se puede leer de una manera, así que no estorba.
# en:d03206e6
no-squares = Una pista necesita al menos 1 casilla.
# en:d0bbfed9
ring-too-long = Un anillo para trabajar a mano puede tener hasta { $most } casillas.
# en:99eefaf8
cut-length = Un anillo se puede recortar a mano a cualquier longitud de 2 a { $most }.
# en:6392bf6f
check-sensor = Una ventana para revisar a mano tiene una longitud de 1 a { $most }.
# en:595766fc
too-many-squares = { $length } supera el límite de 2^20 casillas.
# en:12120ce1
sensor-too-short = Un sensor de { $n } no puede distinguir { $length } lugares. Necesita al menos { $least }.
# en:b83f1a49
sensor-too-long = { $n } superaría el límite de 2^20 casillas. Puede llegar hasta { $most }.
# en:61422a05
orientable-colours = Una pista orientable tiene 2 colores. Omite k.
# en:6d05acfb
orientable-length = Con n = { $n }, una pista orientable tiene { $length } casillas. Indica n y omite length.
