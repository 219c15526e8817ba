# en:1b9ae0bb
name = Deutsch
# en:290c95cb
thousands = { "\u202F" }
# en:2b0c98f1
decimal = ,
# en:cd0c04f7
heads-letter = K
# en:d10c0b43
tails-letter = Z
# en:40137ab7
typed-coins = K:H Kopf:H Z:T Zahl:T
# en:f9f003f5
typed-words = ja:yes j:yes nein:no ungerade:odd gerade:even kein:none keine:none keins:none keines:none niemand:none zwei:two Zeile:row Reihe:row Spalte:column
# en:dd8c2159
opening-quote = „
# en:dc8c1fc6
closing-quote = “
# en:28884338
thing = { $kind ->
    [arrow] Pfeil
    [bit] Bit
    [block] Block
    [byte] Byte
    [candidates] Kandidaten
    [capacity] Kapazität
    [card] Karte
    [cell] Zelle
    [changes] Änderungen
    [clock] Uhr
    [code] Code
    [coin] Münze
    [colour] Farbe
    [column] Spalte
    [comparison] Vergleich
    [corner] Ecke
    [day] Tag
    [days] Tage
    [deck] Kartenspiel
    [die] Würfel
    [digits] Ziffern
    [entry] Eintrag
    [field] Bereich
    [group] Gruppe
    [half] Hälfte
    [key] Taste
    [lane] Bahn
    [letter] Buchstabe
    [line] Zeile
    [mark] Markierung
    [message] Nachricht
    [method] Methode
    [move] Zug
    [offset] Versatz
    [output] Ausgabe
    [pair] Paar
    [pattern] Muster
    [pick] Wahl
    [piece] Spielstein
    [pile] Haufen
    [place] Stelle
    [plot] Diagramm
    [prisoner] Gefangene
    [record] Protokoll
    [ring] Ring
    [room] Raum
    [row] Reihe
    [saving] Ersparnis
    [signal] Signal
    [square] Feld
    [stack] Stapel
    [state] Zustand
    [symbol] Symbol
    [tap] Abgriff
    [term] Term
    [tile] Fliese
    [total] Summe
    [waterfall] Wasserfall
    [window] Fenster
    [word] Wort
   *[other] Element
} { $which }
