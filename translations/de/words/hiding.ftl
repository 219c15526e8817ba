# en:ae02cfa0
open-picture = Bild öffnen
# en:327aaa6a
save-png = PNG mit Nachricht speichern
# en:6403bc01
use-sample = Leuchtturm nehmen
# en:e0d9a7bb
stays-here = Dein Bild verlässt dieses Gerät nie. Die Nachricht wird versteckt, nicht verschlüsselt: Wer den Trick kennt, kann sie lesen.
# en:d5507854
working = Moment …
# en:e24198c4
preview = Dein Bild
# en:819628ff
holds-message = In { $name } ist eine Nachricht versteckt:
# en:292eb78e
holds-none = In { $name } wurde keine Nachricht gefunden.
# en:60c2b27b
not-png = Eine Nachricht lässt sich nur aus einem PNG lesen, und { $name } ist keins.
# en:d8151263
shrunk = Eine Nachricht lässt sich nur aus einem PNG lesen, und { $name } ist keins. Deine gespeicherte Kopie wird auf { $width } × { $height } verkleinert.
# en:f0beecf8
changes-sample = Speichern versteckt „{ $message }“ im Leuchtturmbild. Oder öffne ein eigenes Bild, um sie dort zu verstecken oder zu lesen, was darin steckt.
# en:1ddb1c54
changes = { $changed ->
    [0] Deine Nachricht steckt schon darin, also ändert Speichern kein Pixel.
   *[other] Speichern versteckt „{ $message }“ in { $name } und ändert dafür { $changed } Pixel. Die einfache Methode würde { $plain } ändern.
}
# en:c245050d
too-small = { $name } ist zu klein. { $room ->
    [0] Es hat keinen Platz für eine Nachricht. Öffne ein größeres Bild.
    [one] Es hat Platz für 1 Byte, und deine Nachricht braucht { $length }. Kürze sie oder öffne ein größeres Bild.
   *[other] Es hat Platz für { $room } Bytes, und deine Nachricht braucht { $length }. Kürze sie oder öffne ein größeres Bild.
}
# en:971c4355
saved = Als { $name } gespeichert. Öffne es hier, um die Nachricht wieder zu lesen. Gib es als Datei weiter: Eine Chat-App, die es verkleinert oder zum JPEG macht, löscht die Nachricht.
# en:60168094
not-a-picture = { $name } ist kein Bild, das hier geht. Wähle ein PNG, JPEG, WebP oder GIF.
# en:3e24b776
damaged = { $name } lässt sich nicht öffnen. Die Datei ist beschädigt, oder dieser Browser kennt ihr Format nicht.
# en:d5d994ef
too-many-pixels = { $name } ist zu groß. Es hat { $width } × { $height } Pixel, und die Grenze liegt bei insgesamt { $most } Pixeln.
# en:b7f4a09c
too-many-bytes = { $name } ist zu groß. Die Grenze liegt bei { $most } MB.
