# en:23f990dc
copy-link = Copiar enlace
# en:826bac69
copy-code = Copiar código
# en:53842cb1
copied = Copiado.
# en:74ff5f2d
no-clipboard = Esta página no puede usar el portapapeles. El texto está seleccionado para que lo copies.
# en:b03ebc37
link-to-view = Enlace a esta vista
# en:1a181491
kind-of-code = Tipo de código
# en:7d376697
element-tab = Elemento
# en:2362b294
element-caption = Insértala en tu página
# en:84d9ed88
needs-cors = En otro sitio, este código solo funciona si la carpeta embed se sirve con CORS. Si la figura no aparece, usa el marco.
# en:5e7ac146
frame-tab = Marco
# en:fe58c7e7
frame-caption = Insértala donde no se admitan scripts
# en:f651116c
markdown-tab = Markdown
# en:a0451f5c
markdown-caption = Una imagen que enlaza aquí. Guarda el PNG junto a tu artículo
# en:6ae8aad0
no-address = Esta copia de Plainsight no tiene dirección web, así que no hay enlace ni código que dar.
# en:fb536f16
only-local = Apuntan a esta computadora, así que no le servirán a nadie más.
# en:21d927bf
save-png = Guardar PNG
# en:273cf9e6
save-svg = Guardar SVG
# en:b844ae3e
save-gif = Guardar GIF
# en:42bc8f1d
making-gif = Creando el GIF
# en:c2752a6f
no-png = Esta página o este navegador no permite dibujar un PNG ni un GIF. El SVG sí se puede guardar.
# en:03e98b21
too-many-steps = Esta figura tiene { $count } pasos, y un GIF admite { $most } como máximo. Elige un caso más pequeño.
# en:d879680a
endless-gif = Este recorrido no tiene fin. Ve al paso en el que debe acabar el GIF y vuelve a intentarlo.
# en:143f66cb
unknown-picture = «{ $type }» no está entre las opciones: svg, png, gif.
# en:439d0429
not-on-show = La figura no está a la vista, así que no hay nada que dibujar.
# en:7ff04154
figure-has-error = La figura tiene un error, así que no hay nada que dibujar. { $option }: { $message }
# en:57264ab0
fallback-link = { $title }: una figura interactiva
# en:9ead843e
picture-description = { $title }. { $narration }
# en:14d42e2c
presenting = Presentación
# en:23db341e
clicker-hint = Avanza con Av Pág, → o Espacio.
# en:34a48b2f
clicker-locked = El juego guarda un secreto, así que avanza con sus propios botones.
# en:3c0a79b2
hold-back = Ocultar la respuesta
# en:ba6c61c3
qr-code = Código QR
# en:950196fc
tools = Herramientas
# en:fa2f3260
leave = Salir
# en:4c332c82
scan-code = Escanea este código con el otro dispositivo.
# en:82afd312
send-link = O envía este enlace
# en:fc22ad8b
too-large-for-qr = Esta vista es demasiado grande para un código QR.
# en:b65b38d0
public-address = La dirección pública del libro
# en:1e77da81
use-address = Usar
# en:7c3f7191
links-lead-to = Los enlaces y códigos QR llevan a { $folder }
# en:660f84d2
try-address = Comprueba que ahí se abre un tablero.
# en:f1a952fa
links-left-out = Se omiten los enlaces y códigos QR, porque los teléfonos no pueden acceder a esta copia del libro. Si también está en la web, escribe su dirección.
# en:d464c743
not-an-address = Eso no es una dirección web, como { $example }.
# en:a2ca0001
address-is-local = Esa dirección es la de esta computadora, y los teléfonos no pueden acceder a ella.
# en:14365d73
set-of-sheets = Una serie de fichas
# en:68501b64
topic = Tema
# en:5f8586f8
decoding = Decodificar
# en:0e2a2510
encoding = Codificar
# en:c49353f6
dice = Dados
# en:52f85269
registers = Registros
# en:4f65d46a
pitfall-rooms = Salas de Pitfall!
# en:bf7a245c
card-trick = Truco de cartas
# en:59b1b371
props = Materiales
# en:6c3c0aa8
boards = Tableros
# en:33fcab8d
coins = Monedas
# en:11681a70
overlays = Plantillas
# en:81c94fe4
pocket-cards = Tarjetas de bolsillo
# en:4155597d
level = Nivel
# en:6be6f488
support = Refuerzo
# en:5d8aac9e
core = Básico
# en:03d3b9ca
stretch = Ampliación
# en:c18f13cb
board = Tablero
# en:d07208cc
seed = Semilla
# en:0fedcba6
different-sheets = Fichas distintas
# en:6a3b9ea6
bad-sheet-count = Fichas distintas: escribe un número del 1 al { $most }.
# en:29742e5c
show = Mostrar
# en:ae26fadc
the-sheets = Las fichas
# en:ddec0259
the-key = El solucionario
# en:e850f526
the-answers = Solo respuestas
# en:b82ed3cc
bad-show = Mostrar: escribe sheets, key o answers.
# en:8202367e
link-to-set = Enlace a estas fichas
# en:fb4aee68
making-sheet = Creando la ficha { $number } de { $total }…
# en:aa5fb70a
ready-to-print = { $total ->
    [one] Lista para imprimir.
   *[other] Las { $total } están listas para imprimir.
}
# en:e8320d28
print = Imprimir
# en:55995174
save-page = Guardar como página web
# en:72dd1d6c
book-title = Plainsight
# en:07dd3fb0
worksheets = Fichas
# en:0bfaa6e0
print-rule = Imprimir mi regla
# en:94091bff
own-rule = Mi propia regla
# en:f88772b5
making-pages = Creando las páginas…
# en:41ad562e
no-window = Las páginas se abren en una ventana nueva, que este navegador o esta página ha bloqueado. Permite las ventanas emergentes y vuelve a intentarlo.
