# en:62a5fca1
bar = Clase
# en:530ba3cb
leave = Úsalo en clase
# en:ffc7c086
slide = Diapositiva
# en:cbf8ab41
numbered = { $number }. { $title }
# en:f16dec6e
now-on = Diapositiva { $number } de { $count }: { $title }
# en:c2954bc2
back = Atrás
# en:dce2da08
next = Siguiente
# en:ba6c61c3
qr-code = Código QR
# en:0ff01b6a
notes = Notas
# en:4edbbee0
full-screen = Pantalla completa
# en:23db341e
how-to-drive = Avanza con Av Pág, → o Espacio.
# en:5a3a4123
route = Duración de la clase
# en:d2bd7f57
route-length = { $minutes } minutos
# en:800569c0
open-notes = Notas para el docente
# en:29d46996
print-notes = Imprimir las notas
# en:9f637b13
to-slides = Ir a las diapositivas
# en:d17509f5
minutes = minutos { $from } a { $to }
# en:9739fa66
following = Estas notas siguen a las diapositivas, y el control remoto también funciona aquí.
