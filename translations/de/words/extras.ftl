# en:23f990dc
copy-link = Link kopieren
# en:826bac69
copy-code = Code kopieren
# en:53842cb1
copied = Kopiert.
# en:74ff5f2d
no-clipboard = Diese Seite darf die Zwischenablage nicht nutzen. Der Text ist zum Kopieren markiert.
# en:b03ebc37
link-to-view = Link zu dieser Ansicht
# en:1a181491
kind-of-code = Art des Codes
# en:7d376697
element-tab = Element
# en:2362b294
element-caption = In deine Seite einbetten
# en:84d9ed88
needs-cors = Auf einer anderen Website geht dieser Code nur, wenn der Ordner embed mit CORS ausgeliefert wird. Erscheint die Abbildung nicht, nimm den Frame.
# en:5e7ac146
frame-tab = Frame
# en:fe58c7e7
frame-caption = Einbetten, wo Skripte nicht erlaubt sind
# en:f651116c
markdown-tab = Markdown
# en:a0451f5c
markdown-caption = Ein Bild mit Link hierher. Speichere das PNG neben deinem Beitrag
# en:6ae8aad0
no-address = Diese Ausgabe von Plainsight hat keine Adresse im Web, also gibt es weder Link noch Code.
# en:fb536f16
only-local = Diese Verweise zeigen auf diesen Computer und funktionieren bei niemandem sonst.
# en:21d927bf
save-png = PNG speichern
# en:273cf9e6
save-svg = SVG speichern
# en:b844ae3e
save-gif = GIF speichern
# en:42bc8f1d
making-gif = GIF entsteht
# en:c2752a6f
no-png = Diese Seite oder dieser Browser erlaubt nicht, ein PNG oder GIF zu zeichnen. Das SVG lässt sich trotzdem speichern.
# en:03e98b21
too-many-steps = Diese Abbildung hat { $count } Schritte, ein GIF darf höchstens { $most } haben. Wähle einen kleineren Fall.
# en:d879680a
endless-gif = Dieser Weg hat kein Ende. Geh zu dem Schritt, bei dem das GIF enden soll, und versuch es noch einmal.
# en:143f66cb
unknown-picture = „{ $type }“ geht nicht. Möglich sind: svg, png, gif.
# en:439d0429
not-on-show = Die Abbildung wird nicht angezeigt, also gibt es nichts zu zeichnen.
# en:7ff04154
figure-has-error = Die Abbildung hat einen Fehler, also gibt es nichts zu zeichnen. { $option }: { $message }
# en:57264ab0
fallback-link = { $title }: eine interaktive Abbildung
# en:9ead843e
picture-description = { $title }. { $narration }
# en:14d42e2c
presenting = Vorführung
# en:23db341e
clicker-hint = Weiter mit Bild ab, → oder Leertaste.
# en:34a48b2f
clicker-locked = Das Spiel hat ein Geheimnis. Weiter geht es nur mit seinen eigenen Knöpfen.
# en:3c0a79b2
hold-back = Lösung verbergen
# en:ba6c61c3
qr-code = QR-Code
# en:950196fc
tools = Werkzeuge
# en:fa2f3260
leave = Beenden
# en:4c332c82
scan-code = Scanne diesen Code mit dem anderen Gerät.
# en:82afd312
send-link = Oder schick diesen Link
# en:fc22ad8b
too-large-for-qr = Diese Ansicht ist zu groß für einen QR-Code.
# en:b65b38d0
public-address = Öffentliche Adresse des Buchs
# en:1e77da81
use-address = Anwenden
# en:7c3f7191
links-lead-to = Links und QR-Codes führen zu { $folder }
# en:660f84d2
try-address = Bitte prüfen, ob sich dort ein Brett öffnet.
# en:f1a952fa
links-left-out = Links und QR-Codes fehlen, weil Handys diese Ausgabe des Buchs nicht erreichen. Steht sie auch im Web, bitte die Adresse angeben.
# en:d464c743
not-an-address = Das ist keine Webadresse wie { $example }.
# en:a2ca0001
address-is-local = Diese Adresse ist dieser Computer, und den erreichen Handys nicht.
# en:14365d73
set-of-sheets = Ein Satz Blätter
# en:68501b64
topic = Thema
# en:5f8586f8
decoding = Decodieren
# en:0e2a2510
encoding = Codieren
# en:c49353f6
dice = Würfel
# en:52f85269
registers = Register
# en:4f65d46a
pitfall-rooms = Pitfall!-Räume
# en:bf7a245c
card-trick = Kartentrick
# en:59b1b371
props = Material
# en:6c3c0aa8
boards = Bretter
# en:33fcab8d
coins = Münzen
# en:11681a70
overlays = Schablonen
# en:81c94fe4
pocket-cards = Merkkarten
# en:4155597d
level = Niveau
# en:6be6f488
support = Basis
# en:5d8aac9e
core = Standard
# en:03d3b9ca
stretch = Plus
# en:c18f13cb
board = Brett
# en:d07208cc
seed = Startwert
# en:0fedcba6
different-sheets = Verschiedene Blätter
# en:6a3b9ea6
bad-sheet-count = Verschiedene Blätter: Geben Sie eine Zahl von 1 bis { $most } an.
# en:29742e5c
show = Anzeige
# en:ae26fadc
the-sheets = Die Blätter
# en:ddec0259
the-key = Lösungsblatt
# en:e850f526
the-answers = Nur Ergebnisse
# en:b82ed3cc
bad-show = Anzeige: Geben Sie sheets, key oder answers an.
# en:8202367e
link-to-set = Link zu diesem Satz
# en:fb4aee68
making-sheet = Blatt { $number } von { $total } entsteht …
# en:aa5fb70a
ready-to-print = { $total ->
    [one] Bereit zum Drucken.
   *[other] Alle { $total } sind bereit zum Drucken.
}
# en:e8320d28
print = Drucken
# en:55995174
save-page = Als Webseite speichern
# en:72dd1d6c
book-title = Plainsight
# en:07dd3fb0
worksheets = Arbeitsblätter
# en:0bfaa6e0
print-rule = Regel drucken
# en:94091bff
own-rule = Meine eigene Regel
# en:f88772b5
making-pages = Die Seiten entstehen …
# en:41ad562e
no-window = Die Seiten öffnen sich in einem neuen Fenster, doch der Browser oder die Seite hat es blockiert. Erlaube Pop-ups und versuch es noch einmal.
