# en:a7ba4f29
figure = Figura
# en:4cbf31e3
own-options = Sus propias opciones
# en:bb276044
common-options = Las de todas las figuras
# en:dfbb615b
about-option = { $name }: { $description }
# en:f7b3d023
as-usual = lo habitual
# en:22046abd
for-example = p. ej., { $example }
# en:ec1bc83a
kind-of-code = Quiero
# en:0a4f3a0a
an-element = Un elemento
# en:6422a6b2
an-iframe = Un iframe
# en:9eef7ff6
one-file = Un elemento que no necesite CORS
# en:ca602c21
the-code = El código
# en:8128be8c
copy-the-code = Copiar el código
# en:dc3152ff
about-element = En otro sitio, solo funciona si la carpeta embed de este se sirve con CORS, como en GitHub Pages. Si la figura no aparece, elige otro tipo de código o copia esa carpeta a tu sitio.
# en:4843164b
about-iframe = Funciona en cualquier sitio que admita un iframe. Tiene altura suficiente para la respuesta de la figura.
# en:275b3b47
about-one-file = Funciona en cualquier sitio que admita un script. Ese script contiene todas las figuras, así que ocupa varias veces más.
# en:991030ad
set-by-playing = Al jugar con la figura han cambiado sus opciones ({ $names }), y el código lo refleja.
# en:5f0f8e8e
back-to-form = Volver a las opciones del formulario
# en:e71aec48
tick-a-panel = Una figura necesita algo que mostrar. Marca al menos un panel.
# en:30c295e5
mend-the-option = Corrige la opción que indica la figura y volverá el código.
# en:21464fe7
a-picture = Una imagen con enlace
# en:f651116c
markdown = Markdown
# en:efec2376
about-picture = Funciona en todas partes. Pulsa «Guardar PNG», abajo, y pon ese archivo junto a tu artículo. Enlaza a la figura interactiva.
# en:ab2395c2
a-click = Un clic en la imagen:
# en:9ad59c75
plays-with-it = juega con ella
# en:34eae08a
marks-a-thing = marca algo
# en:f3ec4615
labels-a-thing = etiqueta algo
# en:d0081c36
about-playing = El código dará la figura tal como la dejes.
# en:df72e456
about-marking = Haz clic en algo para rodearlo con un aro. Haz clic otra vez para quitarlo.
# en:c0feb947
about-labelling = Haz clic en algo y escribe su etiqueta debajo de la figura.
# en:d180648f
pointed-at = Eso es { $name }.
# en:0d994571
nothing-there = Ahí no hay nada con nombre. La referencia de abajo enumera lo que se puede señalar.
# en:4918d3ff
notes = Tus propias palabras
# en:83b17935
add-sentence = Escribir la frase de este paso
# en:0274af2a
note-text = Texto
# en:d46b8bd4
note-steps = Pasos
# en:24ecd167
note-target = Señala
# en:13254bc4
every-step = todos
# en:527dae8a
under-the-picture = nada
# en:21a5901d
remove = Quitar
# en:36245813
unreadable-steps = Escribe un paso, un intervalo como 2-4 o una lista de ellos.
# en:88daa67c
colours = Colores y tamaño
# en:d9f113c5
text-size = Tamaño del texto, en píxeles
# en:c189283f
usual-colours = Volver a los habituales
# en:0111f961
go-on-with-code = Seguir con un código que ya tengas
# en:2535ecbb
paste-here = Pega el código o el enlace de una figura
# en:0e0c8616
open-it = Abrir
# en:a0008751
opened = Está abierta abajo.
# en:1724bc6d
opened-without = Está abierta abajo, sin lo que no tiene cabida en el formulario: { $names }.
# en:a396de0d
nothing-pasted = Ahí no hay ninguna figura. Pega un elemento, un iframe, Markdown o un enlace creado con este formulario o con un botón Compartir.
# en:3f0df5b9
unknown-figure = No hay ninguna figura llamada «{ $name }».
