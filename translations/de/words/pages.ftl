# en:a8bb52b1
frame-title = Eine Abbildung aus Plainsight
# en:915eb075
frame-needs-javascript = Diese Abbildung braucht JavaScript.
# en:95dd255b
book-needs-javascript = Diese Ausgabe des Buchs braucht JavaScript.
# en:7e32e417
frame-waiting = Die Abbildung lädt. Wenn sie nicht kommt, prüfe deine Verbindung.
# en:213e90fa
frame-reload = Neuer Versuch
# en:a37e2039
frame-chapter = Mehr im Kapitel:
# en:d0231d04
still-waiting = Die Abbildung lädt …
# en:d40430d2
book-title = Plainsight: Information, vor aller Augen versteckt
# en:337d6bf5
page-title = { $title } · Plainsight
# en:d46a6e64
home-description = { $title }. { $summary }
# en:0a41d077
skip = Zum Text springen
# en:28742158
book = Buch
# en:fae19813
chapters = Kapitel
# en:d20664a0
switch-theme = Zwischen hell und dunkel wechseln
# en:4f6d8233
embed-link = Abbildung einbetten
# en:530ba3cb
teach-link = Für den Unterricht
# en:2f025303
licence = Plainsight ist ein Buch über Information, die vor aller Augen versteckt ist. Texte, Abbildungen und Code darfst du weiterverwenden, unter der MIT- oder der Apache-2.0-Lizenz.
# en:cb46d1cd
sections = Abschnitte
# en:01e78f47
on-this-page = Auf dieser Seite
# en:7decab7f
pages = Seiten
# en:52f50eae
home = Start
# en:2580a64a
start-here = Hier kannst du anfangen.
# en:5ebc1514
builds-on = Baut auf { $needs } auf.
# en:e3c830d7
needs-more = { $start }, { $item }
# en:070c9ef4
needs-last = { $start } und { $item }
# en:432e48ca
quoted-chapter = „{ $title }“
# en:c9d51bdf
see-it-explained = Zur Erklärung
# en:6fc054c0
worksheets-need-javascript = Die Arbeitsblätter brauchen JavaScript.
# en:9a73db9b
language = Sprache
# en:a967450a
in-english = auf Englisch
# en:e29bacdb
about-translation = Diese Seite wurde von einem Sprachmodell übersetzt und von niemandem mit Deutsch als Muttersprache geprüft.
# en:d25e5369
send-correction = So schickst du eine Korrektur
# en:8e26ef3f
how-to-correct = Wenn du einen Fehler findest, zitiere den Satz bitte in einem Issue im Repository des Buchs.
