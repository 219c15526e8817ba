# en:a7ba4f29
figure = Abbildung
# en:4cbf31e3
own-options = Optionen dieser Abbildung
# en:bb276044
common-options = Optionen aller Abbildungen
# en:dfbb615b
about-option = { $name }: { $description }
# en:f7b3d023
as-usual = wie üblich
# en:22046abd
for-example = z. B. { $example }
# en:ec1bc83a
kind-of-code = Gib mir
# en:0a4f3a0a
an-element = Ein Element
# en:6422a6b2
an-iframe = Ein iframe
# en:9eef7ff6
one-file = Ein Element ohne CORS
# en:ca602c21
the-code = Der Code
# en:8128be8c
copy-the-code = Code kopieren
# en:dc3152ff
about-element = Auf einer anderen Website geht das nur, wenn der Ordner embed dieser Website mit CORS ausgeliefert wird, wie bei GitHub Pages. Erscheint die Abbildung nicht, wähle eine andere Art Code oder kopiere den Ordner auf deine Website.
# en:4843164b
about-iframe = Das geht auf jeder Website, die ein iframe erlaubt. Es ist hoch genug für die Lösung der Abbildung.
# en:275b3b47
about-one-file = Das geht auf jeder Website, die ein Skript erlaubt. Das Skript enthält alle Abbildungen und ist darum um ein Mehrfaches größer.
# en:991030ad
set-by-playing = Beim Spielen haben sich Optionen der Abbildung geändert ({ $names }), und der Code zieht mit.
# en:5f0f8e8e
back-to-form = Zurück zu den Optionen des Formulars
# en:e71aec48
tick-a-panel = Eine Abbildung muss etwas zeigen. Kreuze mindestens einen Bereich an.
# en:30c295e5
mend-the-option = Korrigiere die Option, die die Abbildung nennt. Dann kommt der Code zurück.
# en:21464fe7
a-picture = Ein Bild mit Link
# en:f651116c
markdown = Markdown
# en:efec2376
about-picture = Das geht überall. Drücke unten „PNG speichern“ und leg die Datei neben deinen Beitrag. Das Bild verlinkt die interaktive Abbildung.
# en:ab2395c2
a-click = Ein Klick ins Bild:
# en:9ad59c75
plays-with-it = spielt damit
# en:34eae08a
marks-a-thing = markiert etwas
# en:f3ec4615
labels-a-thing = beschriftet etwas
# en:d0081c36
about-playing = Der Code zeigt die Abbildung so, wie du sie hinterlässt.
# en:df72e456
about-marking = Klicke auf etwas, um es einzukreisen. Ein zweiter Klick nimmt den Kreis weg.
# en:c0feb947
about-labelling = Klicke auf etwas und gib dann unter der Abbildung die Beschriftung ein.
# en:d180648f
pointed-at = Das ist { $name }.
# en:0d994571
nothing-there = Dort hat nichts einen Namen. Worauf man zeigen kann, steht unten in der Referenz.
# en:4918d3ff
notes = Deine eigenen Worte
# en:83b17935
add-sentence = Satz zu diesem Schritt schreiben
# en:0274af2a
note-text = Text
# en:d46b8bd4
note-steps = Schritte
# en:24ecd167
note-target = Zeigt auf
# en:13254bc4
every-step = alle
# en:527dae8a
under-the-picture = nichts
# en:21a5901d
remove = Entfernen
# en:36245813
unreadable-steps = Gib einen Schritt an, einen Bereich wie 2-4 oder eine Liste davon.
# en:88daa67c
colours = Farben und Größe
# en:d9f113c5
text-size = Textgröße in Pixeln
# en:c189283f
usual-colours = Zurück zum Standard
# en:0111f961
go-on-with-code = Mit vorhandenem Code weitermachen
# en:2535ecbb
paste-here = Code oder Link einer Abbildung einfügen
# en:0e0c8616
open-it = Öffnen
# en:a0008751
opened = Sie ist unten geöffnet.
# en:1724bc6d
opened-without = Sie ist unten geöffnet, ohne das, wofür das Formular keinen Platz hat: { $names }.
# en:a396de0d
nothing-pasted = Darin steckt keine Abbildung. Füge ein Element, ein iframe, Markdown oder einen Link ein, aus diesem Formular oder von „Teilen“.
# en:3f0df5b9
unknown-figure = Es gibt keine Abbildung namens „{ $name }“.
