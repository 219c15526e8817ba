# en:b972abe0
title = Una secuencia de De Bruijn
# en:13a48c61
only-word = Con un símbolo solo hay una palabra, { $window }, y cabe en un anillo de uno.
# en:afe812ed
walk-start = En la posición { $position }, la ventana muestra { $window }. Deslízala: cada una de las { $all } palabras sale una sola vez.
# en:8c3ef7d8
walk-end = { $window } es la última de las { $all } palabras. Ninguna se repitió, y el siguiente paso cerraría el anillo.
# en:4ee23abe
position-shows = { $wraps ->
    [yes] La posición { $position } muestra { $window }, que enlaza el final con el principio.
   *[no] La posición { $position } muestra { $window }.
}
# en:aa9b4054
seen = Ya van { $count } palabras distintas.
# en:9d28f6cd
seen-again = Han salido las { $all } palabras, y el anillo ha vuelto a empezar.
# en:f86775f8
which-is-next = La ventana muestra { $window }. Según la regla { $method }, ¿qué símbolo sigue?
# en:eaccd982
compare = Cada una contiene las { $all } palabras una vez, en su propio orden. Están plegadas en filas.
# en:4e7969ba
compare-mirrored = Las dos contienen cada palabra una vez. Una es la otra con el alfabeto al revés, de modo que { $first } y { $last } se intercambian.
# en:6b3f7c19
methods = Métodos
# en:a8110066
red-marks = El rojo marca { $window } en cada una.
# en:47b66ed0
first-symbols = Los primeros { $count } símbolos de cada una.
# en:98f72e89
curve = La curva muestra cuánta ventaja llevan los { $one } a los { $zero }.
# en:2705d023
build-start = Parte de { $window } y añade símbolos de uno en uno. ¿Puedes formar las { $all } palabras sin repetir ninguna?
# en:3398503c
build-more = { $left ->
    [one] { $window } es nueva. Falta 1 palabra.
   *[other] { $window } es nueva. Faltan { $left } palabras.
}
# en:c522f1c0
build-stuck = Sin salida: todo lo que siga a { $window } forma una palabra que ya salió. { $left ->
    [one] Te faltó 1 palabra.
   *[other] Te faltaron { $left } palabras.
}
# en:1bf60592
build-done = { $all ->
    [one] Lo lograste: solo hay una palabra, y cabe en un anillo de uno.
   *[other] Lo lograste: las { $all } palabras, una vez cada una. El final ha llegado al principio y ha cerrado el anillo.
}
# en:56f46e05
repeated = Eso formaría { $window } por segunda vez.
# en:9dc3aa14
add = Añadir
# en:dd960ce6
for-word = para { $word }
# en:9a468407
start-again = Empezar de nuevo
# en:a75ce873
splice-it-in = Empalmar el bucle
# en:dc56b58b
stuck-walk = sin salida
# en:a53f5ea3
spliced-walk = empalmado
# en:910cb94f
which-window = ¿Qué ventana empieza en la posición { $position }?
# en:d8d5f57a
which-position = ¿Dónde empieza { $window }?
# en:93f55fb3
no-shortcut = { $window } está en la posición { $position }. No tenemos atajo para { $method }, así que se leyó desde el principio.
# en:f10d64f8
blocks-are-necklaces = { $descending ->
    [yes] Los bloques son collares, cada uno en su mayor rotación, de mayor a menor.
   *[no] Los bloques son collares, en orden.
}
# en:5669e474
narrow-down = Ve descartando símbolo a símbolo: la posición { $position } está en el bloque de { $prefix }.
# en:2aeb683a
look-for-necklace = El collar de { $window } es { $prefix }, así que busca ese bloque.
# en:0afbd713
last-necklace = { $window } es el último collar de todos, así que termina justo donde la secuencia vuelve a empezar.
# en:1cf46551
look-for-rest = { $window } empieza al final de un bloque. El resto, { $prefix }, abre el bloque siguiente, así que búscalo.
# en:0c52e963
count-earlier = Cada palabra cuyo collar va antes añade un símbolo delante de ese bloque. Se pueden contar sin hacer una lista: { $count }.
# en:9992d287
at-block = La ventana empieza justo donde ese bloque.
# en:a680cef5
before-block = { $places ->
    [one] La ventana empieza 1 lugar antes de ese bloque.
   *[other] La ventana empieza { $places } lugares antes de ese bloque.
}
# en:433ee0bd
into-block = { $places ->
    [one] La ventana empieza 1 lugar después del inicio de ese bloque.
   *[other] La ventana empieza { $places } lugares después del inicio de ese bloque.
}
# en:1888344d
found = Así que { $window } está en la posición { $position }.
# en:a172b7dd
rotated-window = ventana
# en:ae019195
block-at = en { $position }
# en:e05f1269
by-necklaces = Toda la secuencia, según cómo empiezan sus collares
# en:6c8e507b
starts-at = { $prefix } empieza en { $position }
# en:df207ba9
and-so-on = etc.: { $prefix } empieza en { $position }
# en:5b77b31b
is-de-bruijn = Es una secuencia de De Bruijn, con k = { $k } y n = { $n }: cada una de las { $all } palabras sale una vez.
# en:dae54d2c
is-not-de-bruijn = No es una secuencia de De Bruijn para k = { $k } y n = { $n }.
# en:230f9e36
wraparound-dropped = { $count ->
    [one] Su último símbolo solo repite el primero, y se ha omitido.
   *[other] Sus últimos { $count } símbolos solo repiten los primeros, y se han omitido.
}
# en:0ede36b4
ends-differ = { $count ->
    [one] Mide lo mismo que una con vuelta final, pero su último símbolo no es igual al primero.
   *[other] Mide lo mismo que una con vuelta final, pero sus últimos { $count } símbolos difieren de los primeros.
}
# en:a43a4b48
wrong-length = Hacen falta { $all } símbolos, y esta tiene { $length }.
# en:3ba40b67
comes-again = { $window } sale en la posición { $first }, y otra vez en la { $second }.
# en:586d1857
none-repeats = Ninguna palabra se repite.
# en:1881fc6f
never-comes = La palabra { $window } no sale nunca.
# en:f823230c
none-is-missing = No falta ninguna palabra.
# en:44b17876
words-shown = { $seen } de { $all } palabras
# en:7dd76b80
seen-at = { $is_again ->
    [yes] otra vez en la posición { $position }
   *[no] en la posición { $position }
}
# en:b6f40207
missing = falta
# en:1938fd13
which-is-next-in-own = La ventana muestra { $window }. ¿Qué símbolo sigue en la secuencia?
# en:049d77e1
look-in-your-own = Busca la ventana en la secuencia y lee el símbolo que la sigue.
# en:4164fa73
found-in-own = { $window } está en la posición { $position }, y en ninguna otra. Se encontró leyendo desde el principio.
# en:a1f6d762
sequence-read = una secuencia de longitud { $length }, con k = { $k } y n = { $n }
# en:d3fe2a65
scan-start = ¿Dónde está el 1 más { $is_highest ->
    [yes] alto
   *[no] bajo
} del número? Los bits se cuentan desde 0, por la derecha.
# en:b7d8c4c6
isolate = { $is_highest ->
    [yes] Resta la misma racha, movida un lugar a la derecha. Solo queda el 1 más alto, que es 2 elevado a { $bit }.
   *[no] Conserva el 1 más bajo y borra el resto. Queda 2 elevado a { $bit }.
}
# en:157e20f1
smear = { $is_highest ->
    [yes] Extiende el 1 más alto hacia la derecha. Queda una racha de unos del bit { $bit } hacia abajo.
   *[no] Borra todo lo que hay por encima del 1 más bajo y extiéndelo hacia la derecha. Queda una racha de unos del bit { $bit } hacia abajo.
}
# en:f4f9af94
multiply-by-bit = { $bit ->
    [0] Multiplicar por 1 deja la constante donde está, así que su primera ventana queda al frente.
    [one] Multiplicar por él desliza la constante 1 lugar a la izquierda, y trae al frente la ventana de la posición 1.
   *[other] Multiplicar por él desliza la constante { $bit } lugares a la izquierda, y trae al frente la ventana de la posición { $bit }.
}
# en:0c9ef8c2
multiply-by-run = Multiplica la constante por esa racha. No es un simple deslizamiento, así que solo algunas constantes dan a cada racha un frente propio.
# en:14e3c168
shift = Desplaza a la derecha para conservar solo los { $count } bits del frente. Son { $window }, es decir, el número { $index }.
# en:e0b69140
look-up = La entrada { $index } de la tabla contiene { $bit }. Así que el 1 más { $is_highest ->
    [yes] alto
   *[no] bajo
} es el bit { $bit }.
# en:9b7dd893
entry-is-shared = La entrada { $index } debería contener { $bit }, pero el bit { $other } también lleva ahí. La tabla no puede distinguirlos.
# en:672d81f2
constant-works = Esta constante sirve: cada uno de los { $width } bits tiene su propia entrada.
# en:2d96c67a
needs-larger-table = Sirve, pero necesita una tabla de { $size } entradas. Con { $width }, los bits { $first } y { $second } compartirían una.
# en:55501ca9
constant-fails = Esta constante no sirve para el bit más { $is_highest ->
    [yes] alto
   *[no] bajo
} de esta forma: los bits { $first } y { $second } llevan ambos a la entrada { $index }.
# en:c9cdd6ae
other-form-works = { $is_smeared ->
    [yes] Sí sirve si se extiende el bit.
   *[no] Sí sirve si se aísla el bit.
}
# en:6ed576f3
no-de-bruijn = Esta no es una secuencia de De Bruijn.
# en:3e0dd019
last-bit-stays = Ese es el único 1, y el 0 no tiene ningún bit que buscar. Activa antes otro bit.
# en:1bd670a0
number-row = número
# en:543ac352
isolate-row = aislar
# en:085fa43b
smear-row = extender
# en:0691ea25
constant-row = constante
# en:ff942445
multiply-row = multiplicar
# en:54019347
shift-row = desplazar
# en:ccef8605
look-up-row = buscar en la tabla
# en:0ba54063
bit-name = El bit { $bit } es { $value }
# en:3a108ba8
the-table = La tabla
# en:ed7252c7
copy-table = Copiar la tabla
# en:6a3316aa
no-table = Esta constante no tiene tabla para esta forma, porque dos bits compartirían entrada.
# en:9b5797a5
ask-window = ¿Qué ventana hay ahí?
# en:5b21155d
ask-position = ¿En qué posición?
# en:bafe0a71
ask-next = ¿Qué símbolo sigue?
# en:deb55a31
right = Correcto.
# en:a402461b
not-that = No es eso.
# en:57e89ee1
count-from-zero = Fallas por un lugar. Cuenta desde 0 y detente en el primer símbolo de la ventana.
# en:11a13227
count-to-first-symbol = Has contado hasta el último símbolo de la ventana. Su posición es la del primero.
# en:676a850d
cut-repeats = ¿Escribiste enteros todos los collares? Si uno es repetitivo, hay que dejar solo la parte que se repite.
# en:0d5f475d
only-the-block = Ahí empieza el bloque correcto, pero la ventana empieza a poca distancia de ahí.
# en:015080c2
guess-is-elsewhere = La posición { $position } muestra { $window }. Revisa ahí tu secuencia.
# en:397d4c2f
position = posición { $position }
# en:02a278d4
ring = La secuencia, como anillo
# en:d9e7bdfc
slider = Lugar en la secuencia completa
# en:5f341a44
all-symbols = los { $count } símbolos
# en:2771cf83
words-seen = { $all ->
    [one] { $seen } de 1 palabra
   *[other] { $seen } de { $all } palabras
}
# en:3ab5a360
graph = Un grafo con una flecha por palabra. El recorrido ha usado { $used } de { $all }.
# en:034cef34
news-window = La ventana es { $window }.
# en:cdc57ee4
news-position = La posición es { $position }.
# en:fd8b391b
news-method = { $k ->
    [one] El método es { $method }, con 1 símbolo.
   *[other] El método es { $method }, con { $k } símbolos.
}
# en:22ccd730
walk = Recorrer
# en:95967543
build = Crear
# en:d57a0a54
compare-tab = Comparar
# en:e78631fd
window = Ventana
# en:98574d4d
beside-ring = Junto a la secuencia
# en:5f3377e7
graph-tab = Grafo
# en:0274af2a
words-tab = Palabras
# en:7c5a8cf3
reason-tab = Regla
# en:ef45cdde
shorter = Acortar ventana
# en:5cf46acc
longer = Alargar ventana
# en:2db0e878
a-window = Una ventana
# en:dded1823
find-it = Buscarla
# en:16a0b937
a-position = Una posición
# en:8645f942
position-range = 0 a { $last }
# en:80fb8482
read-it = Leerla
# en:791dd402
see-larger = Verlas con n = { $n }
# en:36257f83
symbols = Símbolos, k
# en:b06a194e
alphabet = O un alfabeto
# en:8e1f6ddb
alphabet-examples = ACGT o a-z
# en:c208ded7
window-length = Longitud de la ventana, n
# en:98a2c750
method = Método
# en:592c8de7
check-tab = Revisar
# en:9065c3a9
scan-tab = Buscar bit
# en:df4b6868
own-sequence = Tu propia secuencia, o una constante hexadecimal
# en:4a8ac4f7
sequence-example = 0x077CB531
# en:26ac8174
back-to-a-method = O vuelve a una secuencia creada con un método:
# en:f8449027
bit-sought = El bit que se busca
# en:6e5c3f0c
lowest-tab = Bit más bajo
# en:f5b4d228
highest-tab = Bit más alto
# en:566ecae6
form = Qué se multiplica
# en:af05f122
alone-tab = Aislado
# en:14f5145a
smeared-tab = Extendido
# en:7665eb7a
number-field = Número que examinar
# en:fb459cb9
rotate-left = ← Mover bits
# en:06ece3d8
rotate-right = Mover bits →
# en:658f3664
copy = Copiar
# en:438153af
your-sequence = Tu secuencia
# en:a2b7aa49
the-sequence = La secuencia
# en:4d78d8a3
stretch = { $count } símbolos, desde la ventana
# en:4697d481
copy-symbols = Copiar símbolos
# en:0430c769
download = Descargarla entera
# en:630dddf7
too-long-to-download = Entera, supera el límite de 2^20 símbolos por descarga.
# en:1e50f60f
k-is-not-alphabet = Es { $k }, pero el alfabeto tiene { $size ->
    [one] 1 letra
   *[other] { $size } letras
}. Indica solo una de las dos cosas.
# en:f8168504
window-is-elsewhere = La ventana está en { $position }. Indica solo una de las dos cosas.
# en:d88d7cd7
stray-mark = «{ $mark }» está entre sus letras. Quítalo o, si es un símbolo, indica antes el alfabeto.
# en:8e69c8e5
mode-needs-method = Crear y comparar son para las secuencias de los métodos. Con la tuya, usa walk, find o scan.
# en:8f15e14e
no-constant = Una búsqueda de bit necesita una secuencia de 8, 16, 32 o 64 bits, como 0x077CB531.
# en:91e8bb9f
number-is-zero = El 0 no tiene ningún bit activo, así que no hay nada que buscar.
# en:1a7d3bbd
number-too-wide = La constante tiene { $width } bits, y este número necesita { $needed }.
# en:11c7fea8
too-long-to-build = A mano se llega hasta 64 palabras. Reduce k o n.
# en:341b40c9
too-long-to-write = 2^{ $n } supera el límite de 2^20 símbolos para { $method }, que hay que escribir entera. Granddaddy llega a 2^127.
