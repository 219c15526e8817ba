# en:c6cfe2b4
title = Localizar un fallo en un patrón
# en:eb7dc439
printed = El depurador mostró { $value }. Cada par de dígitos hexadecimales es un byte.
# en:a9511a7d
turned = { $is_reversed ->
    [yes] Esta máquina guarda primero el último byte de un número. Invierte el orden de los bytes para verlos como estaban en memoria.
   *[no] Esta máquina guarda primero el primer byte de un número. Así que los bytes estaban en memoria tal como se mostraron.
}
# en:4150c696
spelt = Cada byte es el código de una letra, como 61 lo es de la a. Estos forman «{ $letters }».
# en:bdf15ed7
letters-given = Las letras «{ $letters }» ya están en el orden que tenían en memoria.
# en:62e6707f
found = «{ $letters }» aparece una sola vez, en la posición { $offset }. Así que tiene delante { $offset } bytes de la entrada.
# en:90919a45
found-first = «{ $letters }» aparece una sola vez, en la posición 0. Es justo el principio de la entrada.
# en:35be0df6
found-second = «{ $letters }» aparece una sola vez, en la posición 1. Así que tiene delante 1 byte de la entrada.
# en:8211fc5a
now-showing = El valor es { $value }.
# en:34d77e09
as-printed = mostrado
# en:4576efc5
in-memory = en memoria
# en:2bb883d0
as-letters = en letras
# en:14c8d3ca
offset-heading = posición
# en:c4749d86
pattern-heading = el patrón
# en:b6401e7f
where-is-it = ¿De qué parte del patrón salió { $value }? En hexadecimal, la a es 61, la b es 62, etc.
# en:a896353d
ask-offset = ¿En qué posición?
# en:deb55a31
right = Correcto.
# en:f9279e90
back-to-front = Ahí las letras son «{ $there }», que está al revés. Revisa qué byte va primero en memoria.
# en:4c096764
count-from-zero = Fallas por un lugar. Cuenta desde 0.
# en:11dd94b6
past-the-end = El patrón termina antes.
# en:691b16f6
other-letters = No es eso. Ahí las letras son «{ $there }».
# en:6a473290
not-an-offset = { $text } no es una posición. Escribe un número a partir de 0.
# en:fa021cb5
value-field = Lo que mostró el depurador
# en:d3fe1bdf
byte-order = Orden de los bytes
# en:879219f7
little-endian = Little-endian
# en:95ceca7f
big-endian = Big-endian
# en:b448dd52
use-first-bytes = { $n ->
    [one] Buscar su primer byte
   *[other] Buscar sus primeros { $n } bytes
}
# en:9d96f2af
use-n = Usar n = { $n }
# en:f49120c9
pattern-tool = Patrón
# en:c4befe11
copy-pattern = Copiar el patrón
# en:f5f8f38b
first-letters = { $count ->
    [one] La primera letra del patrón
   *[other] Las primeras { $count } letras del patrón
}
# en:52e0dba0
length-field = Letras que copiar
# en:c208ded7
n-field = Longitud de la ventana, n
# en:03d7c57a
alphabet-field = Alfabeto
# en:4c7a0ab4
out-of-range = { $text } no es un número entero de 1 a { $most }.
# en:fbb005b4
not-bytes = Cada letra debe ser un byte, así que usa solo ASCII imprimible, como a-z.
# en:25e987fe
one-letter = Con una letra, todos los lugares se ven iguales. Escribe dos o más.
# en:7ffbd47d
unreadable = { $text } no contiene ningún valor. Escribe un número como 0x61616167, o letras del patrón.
