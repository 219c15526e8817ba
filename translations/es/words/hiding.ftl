# en:ae02cfa0
open-picture = Abrir una imagen
# en:327aaa6a
save-png = Guardar PNG con mensaje
# en:6403bc01
use-sample = Usar el faro
# en:e0d9a7bb
stays-here = Tu imagen nunca sale de este dispositivo. Esto oculta un mensaje, pero no lo cifra: quien conozca el truco puede leerlo.
# en:d5507854
working = Procesando…
# en:e24198c4
preview = Tu imagen
# en:819628ff
holds-message = Hay un mensaje oculto en { $name }:
# en:292eb78e
holds-none = No se encontró ningún mensaje en { $name }.
# en:60c2b27b
not-png = Solo se pueden leer mensajes de un PNG, y { $name } no lo es.
# en:d8151263
shrunk = Solo se pueden leer mensajes de un PNG, y { $name } no lo es. La copia que guardes se reducirá a { $width } × { $height }.
# en:f0beecf8
changes-sample = Al guardar, «{ $message }» se oculta en la imagen del faro. O abre una imagen tuya, para ocultarlo ahí o leer lo que contiene.
# en:1ddb1c54
changes = { $changed ->
    [0] Ya contiene tu mensaje, así que al guardar no cambia ningún píxel.
    [one] Al guardar, «{ $message }» se oculta en { $name } cambiando 1 píxel. El método simple cambiaría { $plain }.
   *[other] Al guardar, «{ $message }» se oculta en { $name } cambiando { $changed } píxeles. El método simple cambiaría { $plain }.
}
# en:c245050d
too-small = La imagen { $name } es demasiado pequeña. { $room ->
    [0] No cabe ningún mensaje. Abre una más grande.
    [one] Cabe 1 byte, y tu mensaje ocupa { $length }. Acórtalo o abre una imagen más grande.
   *[other] Caben { $room } bytes, y tu mensaje ocupa { $length }. Acórtalo o abre una imagen más grande.
}
# en:971c4355
saved = Se guardó como { $name }. Ábrela aquí para leer el mensaje. Envíala como archivo: si una aplicación de chat la reduce o la convierte en JPEG, el mensaje se borra.
# en:60168094
not-a-picture = { $name } no es una imagen que se pueda usar aquí. Elige un PNG, un JPEG, un WebP o un GIF.
# en:3e24b776
damaged = No se puede abrir { $name }. El archivo está dañado o es de un tipo que este navegador no conoce.
# en:d5d994ef
too-many-pixels = { $name } es demasiado grande. Tiene { $width } × { $height } píxeles, y el límite es de { $most } píxeles en total.
# en:b7f4a09c
too-many-bytes = { $name } es demasiado grande. El límite es de { $most } MB.
