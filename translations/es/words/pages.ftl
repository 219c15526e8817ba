# en:a8bb52b1
frame-title = Una figura de Plainsight
# en:915eb075
frame-needs-javascript = Esta figura necesita JavaScript.
# en:95dd255b
book-needs-javascript = Esta copia del libro necesita JavaScript.
# en:7e32e417
frame-waiting = La figura está en camino. Si no llega, revisa tu conexión.
# en:213e90fa
frame-reload = Reintentar
# en:a37e2039
frame-chapter = Más en el capítulo:
# en:d0231d04
still-waiting = La figura está en camino…
# en:d40430d2
book-title = Plainsight: información oculta a plena vista
# en:337d6bf5
page-title = { $title } · Plainsight
# en:d46a6e64
home-description = { $title }. { $summary }
# en:0a41d077
skip = Saltar al texto
# en:28742158
book = Libro
# en:fae19813
chapters = Capítulos
# en:d20664a0
switch-theme = Cambiar entre claro y oscuro
# en:4f6d8233
embed-link = Inserta una figura
# en:530ba3cb
teach-link = Úsalo en clase
# en:2f025303
licence = Plainsight es un libro sobre información oculta a plena vista. Puedes reutilizar sus textos, sus figuras y su código con la licencia MIT o la Apache 2.0.
# en:cb46d1cd
sections = Secciones
# en:01e78f47
on-this-page = En esta página
# en:7decab7f
pages = Páginas
# en:52f50eae
home = Inicio
# en:2580a64a
start-here = Puedes empezar aquí.
# en:5ebc1514
builds-on = Se apoya en { $needs }.
# en:e3c830d7
needs-more = { $start }, { $item }
# en:070c9ef4
needs-last = { $start } y { $item }
# en:432e48ca
quoted-chapter = «{ $title }»
# en:c9d51bdf
see-it-explained = Ver la explicación
# en:6fc054c0
worksheets-need-javascript = Las fichas necesitan JavaScript.
# en:9a73db9b
language = Idioma
# en:a967450a
in-english = en inglés
# en:e29bacdb
about-translation = Esta página la tradujo un modelo de lenguaje y no la ha revisado ningún hablante nativo.
# en:d25e5369
send-correction = Cómo enviar una corrección
# en:8e26ef3f
how-to-correct = Si encuentras un error, cita la frase en una incidencia del repositorio del libro.
