# en:1b9ae0bb
name = Español
# en:290c95cb
thousands = { "\u202F" }
# en:2b0c98f1
decimal = ,
# en:cd0c04f7
heads-letter = C
# en:d10c0b43
tails-letter = Z
# en:40137ab7
typed-coins = C:H cara:H Z:T cruz:T
# en:f9f003f5
typed-words = sí:yes SÍ:yes si:yes s:yes impar:odd par:even ninguna:none ninguno:none nadie:none dos:two fila:row columna:column
# en:dd8c2159
opening-quote = «
# en:dc8c1fc6
closing-quote = »
# en:28884338
thing = { $kind ->
    [arrow] flecha
    [bit] bit
    [block] bloque
    [byte] byte
    [candidates] candidatos
    [capacity] capacidad
    [card] carta
    [cell] celda
    [changes] cambios
    [clock] reloj
    [code] código
    [coin] moneda
    [colour] color
    [column] columna
    [comparison] comparación
    [corner] vértice
    [day] día
    [days] días
    [deck] baraja
    [die] dado
    [digits] dígitos
    [entry] entrada
    [field] campo
    [group] grupo
    [half] mitad
    [key] tecla
    [lane] carril
    [letter] letra
    [line] línea
    [mark] marca
    [message] mensaje
    [method] método
    [move] jugada
    [offset] posición
    [output] salida
    [pair] par
    [pattern] patrón
    [pick] elección
    [piece] pieza
    [pile] montón
    [place] lugar
    [plot] gráfico
    [prisoner] prisionero
    [record] récord
    [ring] anillo
    [room] sala
    [row] fila
    [saving] ahorro
    [signal] señal
    [square] casilla
    [stack] mazo
    [state] estado
    [symbol] símbolo
    [tap] toma
    [term] término
    [tile] baldosa
    [total] total
    [waterfall] cascada
    [window] ventana
    [word] palabra
   *[other] elemento
} { $which }
