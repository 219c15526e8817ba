# en:b105f851
title = El panóptico
# en:55f2e27d
week = Semana
# en:e1e7b894
count = Contar
# en:62399752
zoom = Zoom
# en:5ed68c29
proof = Prueba
# en:4880662c
small = Mini
# en:c2762327
game = Juego
# en:76ef3d8c
task = Tarea
# en:8b5c4127
encode = Codificar
# en:a31b2d6f
decode = Decodificar
# en:53b9a2f8
case = Caso pequeño
# en:e7da1fec
case-two = Dos días
# en:5f565fc6
case-three = Tres días
# en:309b5509
case-ignored = El director la ignora
# en:948b7f1d
case-announced = El director la elige
# en:bf125944
strategy = Estrategia
# en:346d6074
dice = { $dice ->
    [one] 1 dado
   *[other] { $dice } dados
}
# en:39bf3229
code-of = Código de { $name }
# en:bbacafe2
not-three-codes = Hay 3 prisioneras, y esto da un código para { $count }.
# en:847c9229
week-restarts = La semana empieza de nuevo.
# en:c72a2857
new-codes = Hay códigos nuevos.
# en:4d6d3742
working-restarts = El cálculo empieza de nuevo.
# en:6b813307
no-such-code = En este caso pequeño, los códigos van de 0 a { $last }.
# en:87f56da2
bad-days = La tabla puede tener de 1 a 7 días.
# en:7f0da1db
bad-cell = Una celda es un día del 1 al 7 y luego de 0 a 6 dados, como 5,1.
# en:9488225b
not-a-pick = «{ $letter }» no es una elección. Escribe D para un dado, H para una moneda, y A, B o C para una noche.
# en:a53b60ec
impossible-pick = La elección { $number } no es posible. Cada día lleva tres montones no vacíos y luego una prisionera.
# en:c323e5b8
begin-day = Empezar el día { $day }
# en:f060faa7
announce = Anunciar { $name }
# en:8aba0620
hear-codes = Oír los códigos
# en:0622eb1f
another-week = Probar otra semana
# en:b51c7c5c
keep-pile = { $is-die ->
    [yes] Elegir montón de dado
   *[no] Elegir montón de moneda
}
# en:de481eab
another-game = Jugar otra vez
# en:76e92506
the-codes = Los códigos son { $codes }.
# en:9254454a
exercise = Hay { $dice } dados en la bolsa, y el director elegirá { $schedule }.
# en:39e4affb
question = ¿Cuántos dados usarán?
# en:4eb85fb7
just-that-many = Justo esos.
# en:5d4ad190
need-more = Necesitan más.
# en:be26ce27
need-fewer = Les bastan menos.
# en:1f929bdd
week-takes = En total, esta semana gasta { $used } de los { $dice } dados.
# en:0bc22610
heads = cara
# en:07c39130
tails = cruz
# en:78854c5a
die-showing = un dado con el { $face }
# en:52f89dc0
week-start = Cada prisionera tiene siete días para pasarle un código a la siguiente. Hay { $dice } dados. Eres el director: haz que necesiten más.
# en:04051ab8
worst-start = El director elegirá { $schedule }. Con estos códigos, ningún calendario les hace usar más dados: este gasta { $used }.
# en:015a0999
noon = Día { $day }: A pasa { $a }, B pasa { $b } y C pasa { $c }. En la bolsa hay { $left ->
    [one] 1 dado
   *[other] { $left } dados
}. { $is-last ->
    [yes] Era el último día.
   *[no] ¿De quién anunciarás un dígito?
}
# en:d69ba73b
evening = Anuncias que el siguiente dígito de { $name } es { $digit }.
# en:56cf9f51
evening-effect = { $is-saving ->
    [yes] { $neighbour } conserva solo los candidatos que coinciden. Así a { $name } le sobra un dado, y lo cede.
   *[no] { $neighbour } conserva solo los candidatos que coinciden.
}
# en:8e75128e
verdict = { $are-right ->
    [yes] Cada una dice el código de su vecina, y aciertan las tres.
   *[no] Cada una dice el código de su vecina, y no todas aciertan.
}
# en:8bb66cd8
bag-is-empty = La bolsa está vacía, pero alcanzó.
# en:5b598d30
they-used = Usaron { $used } de los { $dice } dados.
# en:5cf1825c
worst-schedule = El peor calendario
# en:16275e2b
prison = Tres celdas alrededor de una bolsa con { $left ->
    [one] 1 dado
   *[other] { $left } dados
}
# en:e44f21fd
calendar-day = día
# en:885c8a56
calendar-digit = dígito
# en:4ccd0114
not-passed = aún sin pasar
# en:adb222a6
dice-left = { $left ->
    [one] 1 dado
   *[other] { $left } dados
}
# en:ac1d0792
to-send = por enviar
# en:d20d34e9
may-use = puede usar { $dice } más
# en:18cd9b75
passed-nothing = Ha pasado: nada aún
# en:454d7f31
passed = Ha pasado: { $symbols }
# en:86714575
neighbour-has = { $neighbour } tiene { $count ->
    [one] 1 candidato
   *[other] { $count } candidatos
}
# en:f6402550
states = { $neighbour } dice
# en:524fca30
left-on-day = día { $day }: { $count ->
    [one] queda 1
   *[other] quedan { $count }
}
# en:5ae341c6
left-by-digit = reagrupados por el dígito anunciado: { $count ->
    [one] queda 1
   *[other] quedan { $count }
}
# en:c45b865b
zoom-start = B tiene { $count } candidatos para el código de A. Se reparten en un bloque por cada símbolo que A podría pasar.
# en:32842d09
zoom-die = El código de A está en el bloque del dado con el { $face }. B se centra en él: { $count ->
    [one] 1 candidato
   *[other] { $count } candidatos
}.
# en:25e6ec77
zoom-coin = El código de A está en el bloque de { $is-heads ->
    [yes] cara
   *[no] cruz
}, que no gasta dado. B se centra en él: { $count ->
    [one] 1 candidato
   *[other] { $count } candidatos
}.
# en:54731308
zoom-announced = El director anuncia el siguiente dígito de A, { $digit }. Eso deja { $count ->
    [one] 1 candidato
   *[other] { $count } candidatos
}.
# en:cd6078fe
zoom-passed-over = El director elige a otra, así que B sigue con { $count ->
    [one] 1 candidato
   *[other] { $count } candidatos
}.
# en:e41e9675
zoom-end = El que queda es { $code }.
# en:5b08b781
count-all-dice = Siete dados de { $faces } caras dan { $messages } mensajes distintos: lo justo para mil millones de códigos. Pero son 21 dados en total.
# en:3ed31b44
count-last-coin = Cambia el último dado por una moneda y solo quedan { $messages }. Parece que cada día necesita un dado.
# en:3d188023
count-any-day = Pero la moneda podría ir en cualquiera de los siete días, y la vecina ve en cuál. Eso multiplica los mensajes por siete.
# en:802a4f0b
count-more-coins = Añade los mensajes con más monedas y son { $messages }. Bastan seis dados para cada una, sin ayuda alguna.
# en:46fddb7b
billion-codes = mil millones de códigos
# en:cff590da
more-coins = más monedas
# en:f1b55e01
seven-dice = Siete dados:
# en:62daba58
six-dice = Seis dados:
# en:57c66c58
at-most-six-dice = Hasta seis dados:
# en:bf613a85
total = { $is-enough ->
    [yes] { $messages }, bastan
   *[no] { $messages }, no bastan
}
# en:462cfd30
proof-start = { $is-enough ->
    [yes] Con { $dice } dados pueden distinguir { $capacity } códigos, haga lo que haga el director. Es suficiente.
   *[no] Con { $dice } dados, ahorrando en estas noches, solo tienen asegurados { $capacity } códigos. No bastan.
}
# en:e1f5454e
proof-morning = En la mañana del día { $day }, cada prisionera está dentro de la tabla. El código de A es uno entre { $count }, y la tabla admite { $capacity }.
# en:65efdac1
table-caption = { $is-short ->
    [yes] Mensajes que puede formar, según los días y dados que quedan
   *[no] Candidatos que se pueden distinguir, según el día y los dados que quedan
}
# en:0257c9e3
days-and-dice = { $days ->
    [one] 1 día
   *[other] { $days } días
} y { $dice ->
    [0] ningún dado
    [one] 1 dado
   *[other] { $dice } dados
}
# en:171ab82f
cell-sum = Con { $left } por delante, { $has-die ->
    [yes] los 2 lados de la moneda y los 20 valores del dado dan
   *[no] los 2 lados de la moneda dan
} { $terms } = { $total }.
# en:8dfe1b70
cell-tenfold = { $kinds ->
    [one] El bloque de un valor es
   *[other] Cada bloque es
} solo diez veces la celda de su flecha, por si esta noche se cede un dado.
# en:1b529867
cell-empty = Quizá deba ceder un dado esta noche, y no tiene ninguno. Así que el plan nunca llega aquí.
# en:84b51033
show-sum = { $capacity }: mostrar la suma para { $left }
# en:30605870
days-heading = { $days ->
    [one] 1 día
   *[other] { $days } días
}
# en:5b37c0d6
dice-heading = dados
# en:40215957
day-heading = día { $day }
# en:ccff7e48
save-heading = ahorro
# en:91db4427
save-after = Ahorrar un dado tras el día { $day }
# en:744a1cb4
billions = { $number }G
# en:5050e677
millions = { $number }M
# en:05f0650d
thousands = { $number }k
# en:e1947674
shade-key = { $is-palest ->
    [yes] { $dice ->
        [one] 1 dado o ninguno
       *[other] { $dice } dados o menos
    }
   *[no] { $dice ->
        [one] 1 dado
       *[other] { $dice } dados
    }
}
# en:44f275b7
all-schedules = Los { $all } calendarios, con estos códigos: se decodifican { $decoded }, y ninguno gasta más de { $most } de los { $dice } dados.
# en:96524899
no-schedule = Con estas noches no se pueden enviar algunos códigos, así que no hay plan con el que probar los calendarios.
# en:6f0682ab
play-worst = Ver el peor
# en:5e3c601b
label-code = código de A
# en:6eabd115
label-backwards = al revés
# en:24f208e4
label-message = mensaje
# en:6dcca537
row-day = Día { $day }
# en:a2a91b88
row-sizes = { $dice ->
    [0] sin dados, bloques de { $coin }
    [one] queda 1 dado, bloques de { $coin } y { $die }
   *[other] quedan { $dice } dados, bloques de { $coin } y { $die }
}
# en:4a5908cf
row-evening = Noche
# en:1901e1e9
row-digit = quedan los acabados en { $digit }
# en:a2dfb63b
small-cut = El día { $day }, los candidatos van de { $first } a { $last }. { $dice ->
    [0] A ya no tiene dados, así que solo cara y cruz reciben bloques, de { $coin } cada uno.
   *[other] Cara y cruz reciben un bloque de { $coin } cada una, y cada valor del dado, uno de { $die }.
}
# en:b833fd0a
encode-coin = { $number } está en el bloque de { $symbol }, así que A pasa { $symbol }.
# en:9f7d8473
encode-die = Los valores del dado empiezan en { $start }, y { $number } − { $start } = { $past }. { $size ->
    [one] Cada uno tiene un candidato, así que
   *[other] { $over ->
        [0] Luego, { $past } ÷ { $size } = { $face }, así que
       *[other] Luego, { $past } ÷ { $size } da { $face } con resto { $over }, así que
    }
} A pasa un dado con el { $face }.
# en:6dac3f90
decode-coin = A pasó { $symbol }, así que B se queda con ese bloque. { $count ->
    [one] Solo contiene el { $first }.
   *[other] Va de { $first } a { $last }.
}
# en:e4b165ee
decode-die = A pasó un dado con el { $face }. Los valores empiezan en { $start }, así que B se queda con el bloque que empieza en { $start } + { $face } × { $size } = { $first }.
# en:b42970fd
small-evening = El director anuncia que el código empieza por { $digit }. Al revés, acaba en { $digit }. Conservan los candidatos que acaban así y tachan ese dígito. A cede un dado.
# en:b5668407
small-encoded = Queda un candidato. El mensaje es { $message }, que { $dice ->
    [0] no usa dados
    [one] usa 1 dado
   *[other] usa { $dice } dados
}.
# en:1b3a897e
decoded = Queda un candidato, así que el código es { $code }.
# en:a3951efd
decoded-backwards = Queda un candidato, el { $number }. B lo lee al revés, así que el código es { $code }.
# en:4d3f60f3
decoded-with-digit = Queda un candidato, el { $rest }. B repone el { $digit } para formar { $number } y lo lee al revés. El código es { $code }.
# en:e9ffc49d
small-game = A tiene { $left }.
# en:bad42818
small-code = Su código es { $code }.
# en:064952b2
small-message = Su mensaje es { $message }.
# en:2e734d31
small-announced = La primera noche, el director anuncia su primer dígito, { $digit }.
# en:b2f9d0d9
small-ignored = El director elige a otra.
# en:8ffdfc70
small-question = { $is-decoding ->
    [yes] ¿Cuál es su código?
   *[no] ¿Cuál es su mensaje?
}
# en:95e5a5eb
right-message = Sí, ese es su mensaje.
# en:7549e131
right-code = Sí, ese es su código.
# en:6b592e2c
hint-length = Escribe { $days } símbolos separados por espacios. Cada uno es C (cara), Z (cruZ) o un valor del 0 al 19.
# en:21034edc
hint-write-backwards = Eso valdría para el código tal cual. Escríbelo primero al revés.
# en:13d8e9fb
hint-use-digit = Ese es su mensaje si la ignoran. Tras el día 1, tacha el dígito anunciado y cede un dado.
# en:17823683
hint-no-die = El día { $day } no le quedan dados, así que solo cara y cruz tienen bloques.
# en:b85ed65f
hint-round-down = El día { $day }, tu valor se pasa por uno. El primer valor es 0, así que divide y descarta el resto.
# en:4b473c80
hint-coins-first = El día { $day }, los bloques de cara y cruz van primero. Los valores del dado empiezan después, en { $start }.
# en:e97b45b8
hint-other-block = Mira otra vez el día { $day }. El bloque de { $symbol } { $count ->
    [one] solo contiene el { $first }
   *[other] va de { $first } a { $last }
}, y el número de A es { $number }.
# en:612198f0
hint-empty-block = Mira otra vez el día { $day }. Los candidatos se acaban antes del bloque de { $symbol }.
# en:0ddb98ec
hint-read-backwards = Ese es el candidato que queda. Ella escribió su código al revés, así que léelo al revés.
# en:da74f663
hint-put-digit-back = El código tiene tres dígitos y empieza por { $digit }. Pon el { $digit } al final del último candidato y luego léelo al revés.
# en:1a20616a
hint-faces-from-zero = El día { $day } te falta un bloque. El primer valor es 0, así que salta { $face } de los bloques del dado para llegar al valor { $face }.
# en:14f745e1
hint-last-day = Solo falla el día { $day }. Ese código pasaría { $symbol }, y ella pasó { $passed }. Cuenta en el último bloque: cara, cruz, valor 0, valor 1, etc.
# en:f1a3bb3a
hint-other-symbol = El día { $day }, ese código pasaría { $symbol }. Ella pasó { $passed }, cuyo bloque va de { $first } a { $last }.
# en:aa91dc65
score = Día { $day }: { $forced } de { $goal } dados forzados
# en:639075ac
on-shortlist = { $count ->
    [one] 1 código
   *[other] { $count } códigos
} en la lista
# en:46b7fec1
one-left = El código que queda es
# en:0bf175a8
game-start = Encuentra tres códigos que gasten { $dice } dados.
# en:f49d416c
kept-pile = Te quedas con { $count ->
    [one] el único código con el que
   *[other] los { $count } códigos con los que
} { $name } pasa { $symbol }.
# en:debc8dd0
dice-can-wait = No pasa nada: tras { $symbol }, la lista de { $name } aún tiene { $count ->
    [one] 1 código
   *[other] { $count } códigos
}, y el dado puede esperar.
# en:e486408a
kept-digit = Anuncias el siguiente dígito más frecuente de { $name }, { $digit }, y te quedas con { $count ->
    [one] 1 código
   *[other] { $count } códigos
}.
# en:615007b1
poor-pile = { $is-die ->
    [yes] Ese montón es demasiado pequeño para sacarle luego más dados a { $name }.
   *[no] Eso le ahorra un dado a { $name }, y no podrás recuperarlo.
} Ahora solo puedes forzar { $most }.
# en:06704330
poor-digit = Ese dígito ayuda demasiado a { $name }; había que elegir a { $other }. Ahora solo puedes forzar { $most }.
# en:29686d5c
must-pass-die = En cualquier plan, las monedas cubren como máximo { $room } de los códigos de { $name }, así que algunos deben pasar un dado.
# en:d166e2c8
may-pass-die = Todos los códigos de { $name } cabrían en las monedas, pero en este plan algunos pasan un dado.
# en:8812821a
only-coins = Hoy todos los códigos de { $name } pasan una moneda.
# en:46cb5e05
pick-prisoner = ¿De quién anunciarás un dígito? { $is-saving ->
    [yes] Ella cederá un dado.
   *[no] Su lista se reducirá a la décima parte.
}
# en:9d0c7da3
game-over = { $is-won ->
    [yes] Has ganado: estos tres códigos gastan los { $dice } dados.
   *[no] Las prisioneras se salvan { $dice ->
        [0] sin usar ningún dado
        [one] con 1 dado
       *[other] con { $dice } dados
    }.
}
