# en:bda9ea45
title = Ein Schloss ohne Enter-Taste
# en:e6ef5a2b
only-code = Bei nur einer Taste ist { $code } der einzige Code.
# en:0f94860e
start = Es gibt keine Enter-Taste: Das Schloss öffnet, sobald die letzten Tasten { $code } ergeben. Zwei tippen um die Wette alle { $codes } Codes, und einer lässt seine Codes überlappen.
# en:cc04728a
click = { $wraps ->
    [yes] Klick! De Bruijn vollendet { $code } bei Tastendruck { $press }, im Umlauf.
   *[no] Klick! De Bruijn vollendet { $code } bei Tastendruck { $press }.
}
# en:25763f8d
plodder-takes = Code für Code braucht { $presses ->
    [one] 1 Tastendruck.
   *[other] { $presses } Tastendrücke.
}
# en:45456003
last-code = { $wraps ->
    [yes] Der Umlauf endet mit { $latest }.
   *[no] Der letzte ist { $latest }.
}
# en:d0ca7ee9
all-tried = Das sind alle { $codes } Codes mit { $presses } Tastendrücken. Der andere hat erst { $slow } probiert.
# en:f2d2991f
no-code-yet = Nach { $presses ->
    [one] 1 Tastendruck
   *[other] { $presses } Tastendrücken
} hat noch keiner einen ganzen Code.
# en:32477150
wraparound = Der Umlauf, Tastendruck { $press } von { $all }: Die Folge wird wieder von vorn getippt, für { $latest }, das ihre beiden Enden verbindet.
# en:0b1f77c8
plodder-arrives = Bei Tastendruck { $press } kommt der andere endlich zu { $code }. De Bruijn hat da schon { $quick ->
    [one] 1 Code
   *[other] { $quick } Codes
} probiert.
# en:635facb1
new-code = { $presses ->
    [one] Nach 1 Tastendruck ist die letzte Taste { $latest }, und das ist neu.
   *[other] Nach { $presses } Tastendrücken ergeben die letzten Tasten { $latest }, und das ist neu.
}
# en:aab09d18
tally = Probierte Codes: { $quick } bei De Bruijn, { $slow } bei Code für Code.
# en:640d55a8
news = Der Code ist { $code }.
# en:c525bc51
question = Bei welchem Tastendruck öffnet es?
# en:31da1951
right = { $presses ->
    [one] Richtig: 1 Tastendruck.
   *[other] Richtig: { $presses } Tastendrücke.
}
# en:09d3c90b
nearly = Fast. Zähl ab 1, bis zur letzten Taste des Codes.
# en:11205a1c
one-at-a-time = Das gilt, wenn man jeden Code ganz tippt. Bei De Bruijn überlappen die Codes.
# en:0712207e
too-few = De Bruijn braucht mehr.
# en:d829a656
too-many = De Bruijn ist früher dort.
# en:1742b723
plodder = Code für Code
# en:7940c364
de-bruijn = De Bruijn
# en:09df57ed
tap-in-a-code = Code setzen
# en:a44e3001
the-code = der Code
# en:a1744a31
keypad = Tastenfeld
# en:8ffeecf2
key = Taste { $letter }
# en:d35ec4c9
open = offen
# en:ce164093
locked = zu
# en:08c02a3c
tried-count = { $count } probiert
# en:70051ff4
cell-for = { $codes ->
    [one] ein Kästchen pro Code, geordnet
   *[other] ein Kästchen pro { $codes } Codes, geordnet
}
# en:b56d5fdf
legend-tried = probiert
# en:1aded896
legend-reach = bis Tastendruck { $press } dran
# en:06ea816a
legend-code = Code des Schlosses
# en:9637f15a
legend-wrapped = im Umlauf erreicht
# en:f7994cda
total = { $presses ->
    [one] { $typist }: insgesamt 1 Tastendruck
   *[other] { $typist }: insgesamt { $presses } Tastendrücke
}
# en:41fe2a54
skip-to-opening = Zum Öffnen springen
# en:fbf3d86d
skip-to-wraparound = Zum Umlauf springen
# en:795db914
code = Code
# en:602b32ed
keys = Tasten
# en:eac22f5f
digits = Ziffern
# en:83400b73
two-keys = 2 Tasten
# en:c9ed6e7f
five-keys = 5 Tasten
# en:512053d2
dna = DNA
# en:547c290a
letters = A–Z
# en:994b5a9f
shorter = Code kürzer
# en:6f93ad45
longer = Code länger
# en:16322999
wrong-length = { $n ->
    [one] Ein Code hat hier 1 Taste, dieser hat { $length }.
   *[other] Ein Code hat hier { $n } Tasten, dieser hat { $length }.
}
