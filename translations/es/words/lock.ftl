# en:bda9ea45
title = Una cerradura sin tecla Enter
# en:e6ef5a2b
only-code = Con una sola tecla, el único código es { $code }.
# en:0f94860e
start = No hay tecla Enter: se abre en cuanto las últimas teclas forman { $code }. Dos personas compiten por teclear los { $codes } códigos, y una de ellas los solapa.
# en:cc04728a
click = ¡Clic! De Bruijn completa { $code } en la pulsación { $wraps ->
    [yes] { $press }, en la vuelta final.
   *[no] { $press }.
}
# en:25763f8d
plodder-takes = Código a código { $presses ->
    [one] hace falta 1 pulsación.
   *[other] hacen falta { $presses } pulsaciones.
}
# en:45456003
last-code = { $wraps ->
    [yes] La vuelta final termina con { $latest }.
   *[no] El último es { $latest }.
}
# en:d0ca7ee9
all-tried = Ya están los { $codes } códigos, en { $presses } pulsaciones, mientras que su rival ha probado { $slow }.
# en:f2d2991f
no-code-yet = Tras { $presses ->
    [one] 1 pulsación
   *[other] { $presses } pulsaciones
}, nadie ha tecleado un código entero.
# en:32477150
wraparound = Vuelta final, pulsación { $press } de { $all }: se vuelve a teclear el principio de la secuencia para formar { $latest }, que une sus dos extremos.
# en:0b1f77c8
plodder-arrives = En la pulsación { $press }, su rival llega por fin a { $code }. Para entonces, De Bruijn ha probado { $quick ->
    [one] 1 código.
   *[other] { $quick } códigos.
}
# en:635facb1
new-code = { $presses ->
    [one] Tras 1 pulsación, la última tecla es { $latest }, un código nuevo.
   *[other] Tras { $presses } pulsaciones, las últimas teclas forman { $latest }, un código nuevo.
}
# en:aab09d18
tally = Códigos probados: { $quick } con De Bruijn, y { $slow } código a código.
# en:640d55a8
news = El código es { $code }.
# en:c525bc51
question = ¿En qué pulsación se abre?
# en:31da1951
right = { $presses ->
    [one] Correcto: 1 pulsación.
   *[other] Correcto: { $presses } pulsaciones.
}
# en:09d3c90b
nearly = Casi. Cuenta desde 1, hasta la última tecla del código.
# en:11205a1c
one-at-a-time = Eso sería tecleando cada código entero. Los códigos de De Bruijn se solapan.
# en:0712207e
too-few = De Bruijn necesita más.
# en:d829a656
too-many = De Bruijn llega antes.
# en:1742b723
plodder = Código a código
# en:7940c364
de-bruijn = De Bruijn
# en:09df57ed
tap-in-a-code = fija el código
# en:a44e3001
the-code = el código
# en:a1744a31
keypad = Teclado
# en:8ffeecf2
key = Tecla { $letter }
# en:d35ec4c9
open = abierta
# en:ce164093
locked = cerrada
# en:08c02a3c
tried-count = probados: { $count }
# en:70051ff4
cell-for = { $codes ->
    [one] una celda por código, en orden
   *[other] una celda cada { $codes } códigos, en orden
}
# en:b56d5fdf
legend-tried = probados
# en:1aded896
legend-reach = por probar hasta la pulsación { $press }
# en:06ea816a
legend-code = el código que abre
# en:9637f15a
legend-wrapped = alcanzados en la vuelta final
# en:f7994cda
total = { $presses ->
    [one] { $typist }: 1 pulsación en total
   *[other] { $typist }: { $presses } pulsaciones en total
}
# en:41fe2a54
skip-to-opening = Saltar a cuando se abre
# en:fbf3d86d
skip-to-wraparound = Saltar a la vuelta final
# en:795db914
code = Código
# en:602b32ed
keys = Teclas
# en:eac22f5f
digits = Dígitos
# en:83400b73
two-keys = Dos teclas
# en:c9ed6e7f
five-keys = Cinco teclas
# en:512053d2
dna = ADN
# en:547c290a
letters = Letras
# en:994b5a9f
shorter = Acortar código
# en:6f93ad45
longer = Alargar código
# en:16322999
wrong-length = Aquí un código tiene { $n ->
    [one] 1 tecla
   *[other] { $n } teclas
}, y este tiene { $length }.
