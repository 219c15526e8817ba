# en:cd78cca5
title = Un truco de cartas
# en:7a52ecb1
card-name = { $value ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
   *[other] ocho
} de { $suit ->
    [clubs] tréboles
    [spades] picas
    [diamonds] diamantes
   *[hearts] corazones
}
# en:574beed8
colour = { $is-red ->
    [yes] rojo
   *[no] negro
}
# en:64a06ee6
initial = { $is-red ->
    [yes] R
   *[no] N
}
# en:ec266ec8
watch = Mirar
# en:7836b362
perform = Actuar
# en:ec65ee90
practice = Práctica
# en:ec73473e
drill = Ejercicio
# en:0855387f
drill-card = Carta
# en:8aadbf19
drill-necklace = Collar
# en:85ebe8e3
drill-bit = Bit nuevo
# en:6decb86b
drill-trick = Todo el truco
# en:551fdf82
time-me = Cronometrar
# en:667c960e
seconds = { $whole },{ $tenths } s
# en:a37f187c
red = Roja
# en:2b043744
black = Negra
# en:58e25863
cut = Cortar
# en:ffdbc21d
deal-five = Repartir cinco
# en:7d599258
go-on = Sigue…
# en:0634374b
cut-one = Cortar una carta
# en:1085a778
cut-again = Cortar y reiniciar
# en:21872139
how = ¿Cómo se hace?
# en:9a36fcd4
a-necklace = Es un collar
# en:8fc35d73
no-necklace = No es un collar
# en:2c070652
zero-black = 0, negro
# en:b568dac7
one-red = 1, rojo
# en:0e4e9f5a
show-me = Muéstrame
# en:fd83fcb4
another = Otra
# en:98a2c750
method = Método
# en:5bcee7fd
method-note = La regla con la que se ordena la baraja. La baraja publicada es pcr3.
# en:61badad9
cut-and-colours = Salen con un corte de { $cut }. Indica el corte o los colores, no ambos.
# en:1674a800
cards-moved = { $cards ->
    [one] 1 carta pasó de arriba abajo.
   *[other] { $cards } cartas pasaron de arriba abajo.
}
# en:f1a094ed
exercise = Los colores de las cinco cartas de arriba son { $colours }. La baraja está ordenada con la regla «{ $method }».
# en:968d4fda
question = ¿Qué cinco cartas son?
# en:8bc8141c
look-again = Mira otra vez la carta { $place }.
# en:27731d69
not-five = Di cinco cartas. Ahí hay { $count }.
# en:794f9a32
all-five = Las cinco son correctas.
# en:e3e09cc8
watch-cut = «Treinta y dos cartas, y yo de espaldas. Corta cuantas veces quieras y reparte cinco».
# en:6a8dedc6
watch-first = «¡Que no las vea! Dime solo sus colores. ¿La primera es roja o negra?».
# en:0d6009e3
watch-next = «Ya sabía que era { $is-red ->
    [yes] roja
   *[no] negra
}. ¿Y la { $place ->
    [2] segunda
    [3] tercera
    [4] cuarta
   *[other] quinta
}?».
# en:0f4bce97
fib = Hasta quien lee la mente necesita un ayudante sincero. Mira otra vez la { $place ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
   *[other] quinta
} carta.
# en:0ac37833
watch-told = «Veamos: { $colours }. No es mucho. Deja que me concentre…».
# en:9359d7ce
watch-foretold = «Veo más lejos de lo que esperaba. Reparte cuatro más, boca abajo. Sus colores serán { $colours }».
# en:907dc4d5
watch-turned = «Voltéalas. ¿Las cuatro? Por supuesto. Y ahora veo tus cinco cartas…».
# en:c8a268b8
watch-named = «Tienes estas: { $cards }».
# en:4c17caa7
how-bits = La maga no ve ninguna carta. Rojo es 1 y negro es 0, así que solo tiene { $bits }.
# en:4859a332
how-first = La baraja está ordenada para que esos bits formen la primera carta: el { $card }.
# en:d627edd9
how-next = Su regla dice que el siguiente bit es { $bit }.
# en:7f178dc8
compared = En { $bits }, el primer bit y el cuarto son { $are-same ->
    [yes] iguales, así que el siguiente es 0.
   *[no] distintos, así que el siguiente es 1.
}
# en:fcd767b3
four-zeros = { $bits } acaba en cuatro ceros, que es el caso especial, así que el siguiente bit es { $bit }.
# en:c85a8822
how-slide = Avanza un lugar, y { $bits } forma el { $card }.
# en:dcecfc9f
how-secret = La baraja es un anillo, y un corte solo cambia dónde empieza. No hay otras cinco cartas seguidas con los colores { $bits }.
# en:6dedbf54
outcome = { $are-same ->
    [yes] iguales, da
   *[no] distintos, da
}
# en:07fbf4a2
special-case = caso especial, da
# en:2e2f8980
suit-label = palo
# en:5aaa0291
and-one-more = más 1 da { $value }
# en:389e3647
tap-colour = Toca el color de la { $place ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
   *[other] quinta
} carta.
# en:af3df368
performed = Son: { $cards }. Toca un color para empezar de nuevo.
# en:a53a4cf7
next-four = Los cuatro colores siguientes serán { $colours }.
# en:5cf984f3
stack-title = De la carta de arriba hacia abajo, con la regla «{ $method }»
# en:6222cb9b
print = Imprimir el orden
# en:205f180d
print-blocked = El navegador bloqueó la ventana de impresión. Permite las ventanas emergentes en esta página, o imprime la propia página.
# en:447c256b
never-shuffle = Corta cuantas veces quieras, pero no la mezcles nunca.
# en:2f462d71
card-asked = ¿Qué carta es { $bits }? Dos bits dan el palo. Los otros tres valen 4, 2 y 1, y luego sumas uno.
# en:63161bd7
card-answered = { $bits } es el { $card }.
# en:0388a871
necklace-asked = ¿Es { $word } un collar? Lo es si ninguna rotación suya va antes en el diccionario.
# en:2364ed51
necklace-answered = { $is-necklace ->
    [yes] Ninguna rotación de { $word } es menor, así que es un collar.
   *[no] { $word } rota a { $least }, que es menor, así que no es un collar.
}
# en:a87f8823
asked = pregunta
# en:be22557b
bit-asked = ¿Qué bit sigue a { $bits }?
# en:1c110ebe
bit-answered = Después de { $bits } viene { $bit }.
# en:fcf8b895
trick-start = Las cinco cartas tienen estos colores. Di cuál es la primera.
# en:8155929a
trick-next = El { $card }. Ahora calcula el siguiente bit y di la carta { $place }.
# en:87963194
trick-end = El { $card }. Ya están las cinco.
# en:0537fe9f
thats-it = Eso es.
# en:8cf3efa6
take-a-bow = Acertaste las cinco: saluda al público.
# en:810dab3f
hint-colour = El primer bit de la carta es su color: 1 es rojo y 0 es negro. Aquí es { $bit }.
# en:3423cebe
hint-suit = El color está bien, pero el palo no. 00 es tréboles; 01, picas; 10, diamantes, y 11, corazones. Esta tiene { $bits }.
# en:3632c348
hint-add-one = El palo está bien. Recuerda sumar uno: 000 es el as, así que { $bits } es uno más de lo que parece.
# en:68967a62
hint-backwards = El palo está bien, pero leíste { $bits } al revés. Desde la izquierda, sus bits valen 4, 2 y 1.
# en:38ad63b7
hint-value = El palo está bien. El valor está en los tres últimos bits, { $bits }. Valen 4, 2 y 1; luego suma uno.
# en:3353c5f1
hint-slide = Avanza un lugar. Esta carta empieza por { $bits }, y la regla da su último bit.
# en:a1bf4b98
hint-new-bit = Solo está mal el bit nuevo.
# en:7fa816cb
hint-start = Toma { $bits } como punto de partida.
# en:3ea789ea
hint-test = { $is-necklace ->
    [yes] Haz la prueba: ninguna rotación de { $word } es menor, así que es un collar. El bit que sale vuelve entonces invertido.
   *[no] Haz la prueba: { $word } rota a { $least }, que es menor, así que no es un collar. El bit que sale vuelve entonces tal cual.
}
# en:6fa5c301
hint-turns = Prueba cada rotación, pasando el primer bit al final: { $is-necklace ->
    [yes] ninguna rotación de { $word } es menor, así que es un collar.
   *[no] { $word } rota a { $least }, que es menor, así que no es un collar.
}
# en:4ad78341
hand-untold = Cinco cartas, boca abajo
# en:0c156fd3
hand-told = Cinco cartas: { $colours }
# en:3edf3371
hand-named = Cinco cartas: { $colours }. Boca arriba: { $cards }
# en:4a6fa6cc
deck-down = La baraja, boca abajo
# en:d209022f
deck-up = Toda la baraja, boca arriba: { $colours }
# en:e77365dd
none-up = Boca arriba: ninguna
# en:24c6b116
face-up = Boca arriba: { $cards }
# en:6f966ef3
pick-a-card = Elige una carta
