# en:62a5fca1
bar = Séance
# en:530ba3cb
leave = Pour la classe
# en:ffc7c086
slide = Diapo
# en:cbf8ab41
numbered = { $number }. { $title }
# en:f16dec6e
now-on = Diapo { $number } sur { $count } : { $title }
# en:c2954bc2
back = Retour
# en:dce2da08
next = Suivant
# en:ba6c61c3
qr-code = QR code
# en:0ff01b6a
notes = Notes
# en:4edbbee0
full-screen = Plein écran
# en:23db341e
how-to-drive = Page suivante, → ou Espace pour avancer.
# en:5a3a4123
route = Durée de la séance
# en:d2bd7f57
route-length = { $minutes } minutes
# en:800569c0
open-notes = Notes pour le professeur
# en:29d46996
print-notes = Imprimer les notes
# en:9f637b13
to-slides = Aller aux diapos
# en:d17509f5
minutes = minutes { $from } à { $to }
# en:9739fa66
following = Ces notes suivent les diapos, et la télécommande marche aussi ici.
