# en:e3c830d7
list-more = { $start }, { $item }
# en:070c9ef4
list-last = { $start } und { $item }
# en:2ed74f90
sentences = { $first } { $second }
# en:d46b8bd4
steps = Schritte
# en:4771f92f
step = Schritt
# en:d2c74831
first-step = Erster Schritt
# en:c2954bc2
back = Zurück
# en:29ab6f83
play = Start
# en:44f9bf2d
pause = Pause
# en:dce2da08
next = Weiter
# en:1ffe6159
last-step = Letzter Schritt
# en:606f70fb
speed = Tempo: { $speed }
# en:4d0be095
step-of = { $step } von { $last }
# en:2b0ff9a7
endless-step = Nr. { $step }
# en:71fd4acf
undo = Rückgängig
# en:0ac8a560
reset = Von vorn
# en:4f856dd8
share = Teilen
# en:d160028c
present = Vorführen
# en:8a87bf95
building = Im Aufbau
# en:53af8357
loading = Wird geladen
# en:35afca3b
cancel = Abbrechen
# en:bba2a3f0
reveal = Lösung
# en:592c8de7
check = Prüfen
# en:eb13c91a
blank-guess = Gib zuerst deine Antwort ein.
# en:534e7732
mode = Modus
# en:5e4baa18
view = Ansicht
# en:43c06abc
set-up = Einstellen
# en:92e2b8ee
shuffle = Mischen
# en:fab0ac84
move-star = Stern setzen
# en:3e1cd17a
find = Suchen
# en:0e1ef32d
jump = Springen
# en:41d0c56b
go = Los
# en:1e77da81
use-it = Anwenden
# en:cd624d86
use-them = Anwenden
# en:d3e4e515
enlarge = Größer
# en:8531095a
read-as = Gelesen als { $value }.
# en:8cb96598
not-in-use = Noch nicht übernommen. Drücke dazu „{ $button }“.
# en:53842cb1
copied = Kopiert.
# en:74ff5f2d
no-clipboard = Diese Seite darf die Zwischenablage nicht nutzen. Der Text ist zum Kopieren markiert.
# en:ddaa1cdd
blank-field = Gib zuerst einen Wert ein.
# en:475e92d4
too-long = Das überschreitet die Grenze von 100 000 Zeichen.
# en:c8159177
unknown-word = { $word } geht nicht. Möglich sind: { $accepted }.
# en:c9adfbdb
walk-has-no-end = Dieser Weg hat kein Ende. Gib eine Zahl ab 0 an.
# en:7c872f33
bad-step = { $why } Gib eine Zahl ab 0 an oder „end“.
# en:03c09ac6
broken-seal = Der Link ist beschädigt. Kopiere ihn noch einmal ganz.
# en:26bfd339
target-unfinished = Gib { $kind } genauer an, nach einem Doppelpunkt und ohne Leerzeichen.
# en:d855ef9d
cue-refused = { $option }: { $why }
# en:153cc722
cue-waits = Spiel zuerst diese Runde zu Ende.
# en:8224313a
value-alone = { $value }
# en:678ae99d
yes-or-no = { $is_so ->
    [yes] ja
   *[no] nein
}
