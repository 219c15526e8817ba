# en:62a5fca1
bar = Stunde
# en:530ba3cb
leave = Unterricht
# en:ffc7c086
slide = Folie
# en:cbf8ab41
numbered = { $number }. { $title }
# en:f16dec6e
now-on = Folie { $number } von { $count }: { $title }
# en:c2954bc2
back = Zurück
# en:dce2da08
next = Weiter
# en:ba6c61c3
qr-code = QR-Code
# en:0ff01b6a
notes = Notizen
# en:4edbbee0
full-screen = Vollbild
# en:23db341e
how-to-drive = Weiter mit Bild ab, → oder Leertaste.
# en:5a3a4123
route = Dauer der Stunde
# en:d2bd7f57
route-length = { $minutes } Minuten
# en:800569c0
open-notes = Notizen für die Lehrkraft
# en:29d46996
print-notes = Notizen drucken
# en:9f637b13
to-slides = Zu den Folien
# en:d17509f5
minutes = Minute { $from } bis { $to }
# en:9739fa66
following = Diese Notizen folgen den Folien, und der Presenter funktioniert auch hier.
