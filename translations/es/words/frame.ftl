# en:e3c830d7
list-more = { $start }, { $item }
# en:070c9ef4
list-last = { $start } y { $item }
# en:2ed74f90
sentences = { $first } { $second }
# en:d46b8bd4
steps = Pasos
# en:4771f92f
step = Paso
# en:d2c74831
first-step = Primer paso
# en:c2954bc2
back = Atrás
# en:29ab6f83
play = Reproducir
# en:44f9bf2d
pause = Pausa
# en:dce2da08
next = Siguiente
# en:1ffe6159
last-step = Último paso
# en:606f70fb
speed = Velocidad: { $speed }
# en:4d0be095
step-of = { $step } de { $last }
# en:2b0ff9a7
endless-step = n.º { $step }
# en:71fd4acf
undo = Deshacer
# en:0ac8a560
reset = Reiniciar
# en:4f856dd8
share = Compartir
# en:d160028c
present = Presentar
# en:8a87bf95
building = Construyendo
# en:53af8357
loading = Cargando
# en:35afca3b
cancel = Cancelar
# en:bba2a3f0
reveal = Revelar
# en:592c8de7
check = Comprobar
# en:eb13c91a
blank-guess = Escribe primero tu respuesta.
# en:534e7732
mode = Modo
# en:5e4baa18
view = Vista
# en:43c06abc
set-up = Ajustar
# en:92e2b8ee
shuffle = Mezclar
# en:fab0ac84
move-star = Mover estrella
# en:3e1cd17a
find = Buscar
# en:0e1ef32d
jump = Saltar
# en:41d0c56b
go = Ir
# en:1e77da81
use-it = Usar
# en:cd624d86
use-them = Usar
# en:d3e4e515
enlarge = Ampliar
# en:8531095a
read-as = Se lee como { $value }.
# en:8cb96598
not-in-use = Sin aplicar. Pulsa «{ $button }» para aplicarlo.
# en:53842cb1
copied = Copiado.
# en:74ff5f2d
no-clipboard = Esta página no puede usar el portapapeles. El texto está seleccionado para que lo copies.
# en:ddaa1cdd
blank-field = Escribe primero un valor.
# en:475e92d4
too-long = Supera el límite de 100 000 caracteres.
# en:c8159177
unknown-word = { $word } no está entre las opciones: { $accepted }.
# en:c9adfbdb
walk-has-no-end = Este recorrido no tiene fin. Escribe un número a partir de 0.
# en:7c872f33
bad-step = { $why } Escribe un número a partir de 0, o «end».
# en:03c09ac6
broken-seal = Está dañado. Vuelve a copiar el enlace entero.
# en:26bfd339
target-unfinished = Indica qué { $kind }, tras dos puntos y sin espacio.
# en:d855ef9d
cue-refused = { $option }: { $why }
# en:153cc722
cue-waits = Termina primero esta ronda del juego.
# en:8224313a
value-alone = { $value }
# en:678ae99d
yes-or-no = { $is_so ->
    [yes] sí
   *[no] no
}
