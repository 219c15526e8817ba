# en:e3c830d7
list-more = { $start }, { $item }
# en:070c9ef4
list-last = { $start } et { $item }
# en:2ed74f90
sentences = { $first } { $second }
# en:d46b8bd4
steps = Étapes
# en:4771f92f
step = Étape
# en:d2c74831
first-step = Première étape
# en:c2954bc2
back = Retour
# en:29ab6f83
play = Lecture
# en:44f9bf2d
pause = Pause
# en:dce2da08
next = Suivant
# en:1ffe6159
last-step = Dernière étape
# en:606f70fb
speed = Vitesse : { $speed }
# en:4d0be095
step-of = { $step } sur { $last }
# en:2b0ff9a7
endless-step = nº { $step }
# en:71fd4acf
undo = Annuler
# en:0ac8a560
reset = Réinitialiser
# en:4f856dd8
share = Partager
# en:d160028c
present = Présenter
# en:8a87bf95
building = Construction
# en:53af8357
loading = Chargement
# en:35afca3b
cancel = Annuler
# en:bba2a3f0
reveal = Révéler
# en:592c8de7
check = Vérifier
# en:eb13c91a
blank-guess = Écris d’abord ta réponse.
# en:534e7732
mode = Mode
# en:5e4baa18
view = Vue
# en:43c06abc
set-up = Régler
# en:92e2b8ee
shuffle = Mélanger
# en:fab0ac84
move-star = Placer l’étoile
# en:3e1cd17a
find = Chercher
# en:0e1ef32d
jump = Sauter
# en:41d0c56b
go = Aller
# en:1e77da81
use-it = Utiliser
# en:cd624d86
use-them = Utiliser
# en:d3e4e515
enlarge = Agrandir
# en:8531095a
read-as = Compris ainsi : { $value }.
# en:8cb96598
not-in-use = Pas encore appliqué. Appuie sur « { $button } ».
# en:53842cb1
copied = Copié.
# en:74ff5f2d
no-clipboard = Cette page n’a pas accès au presse-papiers. Le texte est sélectionné : tu peux le copier.
# en:ddaa1cdd
blank-field = Écris d’abord une valeur.
# en:475e92d4
too-long = Le texte dépasse la limite de 100 000 caractères.
# en:c8159177
unknown-word = { $word } n’est pas dans la liste : { $accepted }.
# en:c9adfbdb
walk-has-no-end = Ce parcours n’a pas de fin. Donne un nombre à partir de 0.
# en:7c872f33
bad-step = { $why } Donne un nombre à partir de 0, ou « end ».
# en:03c09ac6
broken-seal = Le lien est abîmé. Recopie-le en entier.
# en:26bfd339
target-unfinished = Précise « { $kind } » après un deux-points, sans espace.
# en:d855ef9d
cue-refused = { $option } : { $why }
# en:153cc722
cue-waits = Termine d’abord cette partie.
# en:8224313a
value-alone = { $value }
# en:678ae99d
yes-or-no = { $is_so ->
    [yes] oui
   *[no] non
}
