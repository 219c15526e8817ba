# en:9cf66059
title = Ein Schieberegister
# en:c0851367
form = Form
# en:f3f4eda3
fibonacci = Fibonacci
# en:2be5c044
galois = Galois
# en:f9bd04e7
shift = Richtung
# en:92773890
left = Links
# en:1e9e9f85
right-way = Rechts
# en:3055fe22
gate = Rückkopplung
# en:4f46575e
xor = XOR
# en:4376183a
xnor = XNOR
# en:a6106bef
form-name = { $fibonacci ->
    [yes] Fibonacci
   *[no] Galois
}, { $rightward ->
    [yes] rechts
   *[no] links
}{ $xnor ->
    [yes] , XNOR
   *[no] {""}
}
# en:5e4baa18
view = Ansicht
# en:ee764324
view-output = Ausgabe
# en:21f64b68
view-rings = Ringe
# en:7673870c
view-spellings = Notation
# en:48546953
wiring = Aufbau
# en:9afa5bc7
fewer-cells = Weniger Zellen
# en:a4d719ed
more-cells = Mehr Zellen
# en:5364e215
reciprocal = Reziprok
# en:e8d6c3ea
polynomial-field = Polynom, Abgriffe oder PRBS-Name
# en:4e586f89
mask-field = Maske
# en:e8511c37
presets = Vorlagen
# en:9724cc0d
preset = { $width } Bit
# en:8733c184
preset-broken = { $width } Bit, defekt
# en:a1d62a32
preset-pitfall = Pitfall!
# en:aed4b47d
preset-nes = NES
# en:1deca496
state-field = Zustand
# en:b8f04d54
state-example = 1001, 0x9 oder 9
# en:96340516
jump-field = Schritte vor oder zurück
# en:477eaf65
jump-example = 1000000 oder -5
# en:3ab1a4c2
find-field = Wie viele Schritte bis zu diesem Zustand?
# en:e1e7b894
count = Zählen
# en:048c5f7b
recover = Ermitteln
# en:a00c7ba1
recover-field = Ausgabebits, ältestes zuerst
# en:01259299
find-taps = Abgriffe finden
# en:ce3bde6e
states-field = Oder Zustände in Folge, ältester zuerst
# en:513b1145
identify = Welche Konvention?
# en:795db914
code = Code
# en:24138131
c-function = Als C-Funktion
# en:7889e14a
copy-c = C kopieren
# en:9e240ec8
verilog-module = Als Verilog-Modul
# en:63f1ec55
copy-verilog = Verilog kopieren
# en:3b41a213
mask-differs = Das ergibt { $polynomial }, und „polynomial“ ergibt ein anderes. Gib nur eines von beiden an.
# en:b4596eac
bad-width = Die höchste Potenz ist die Anzahl der Zellen, hier { $width }. Eine Abbildung kann 2 bis 64 haben.
# en:8a3bcada
far-too-wide = Die höchste Potenz ist die Anzahl der Zellen. Eine Abbildung kann 2 bis 64 haben.
# en:682dd393
state-read = { $state }, dezimal { $decimal }
# en:8a71739b
steps-read = { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
# en:9ac5a8b8
many-steps-read = { $back ->
    [yes] Sprung zurück um mindestens 2^{ $bits }
   *[no] Sprung um mindestens 2^{ $bits }
}
# en:5f72a3ea
bits-read = { $count ->
    [one] 1 Bit
   *[other] { $count } Bits
}
# en:83a3ec76
states-read = { $count ->
    [one] 1 Zustand
   *[other] { $count } Zustände
}
# en:7b55c784
other-readings = Es gibt verschiedene Konventionen. Welche meinst du?
# en:799d7e20
other-registers = Jedes dieser Register erzeugt sie:
# en:0e6ee267
other-registers-unsure = Jedes dieser Register erzeugt sie, aber es sind zu wenige Bits, um ein längeres auszuschließen:
# en:90224a0f
reading = { $convention ->
    [taps] Abgriffe ab 1 gezählt
    [reciprocal] Vom anderen Ende gezählt
    [from-zero] Bits ab 0 gezählt
    [mask] Bit t − 1 ist Abgriff t
    [every-term] Ein Bit pro Term
    [crc] Ohne höchsten Term, wie bei CRC
    [mirrored] Maske für Rechtsschieben
    [binary] Binär, wie gezeichnet
    [reversed] Binär, niedrigstes Bit zuerst
   *[number] Eine Zahl
}: { $value }
# en:6a8395cf
fit = { $form }: Abgriffe { $taps }, ab { $state }
# en:da10e7e4
identified = Sie stammen von { $form }, mit den Abgriffen { $taps }.
# en:3132d7bb
identified-several = Sie passen zu { $count } Registern. Das erste ist { $form }, mit den Abgriffen { $taps }.
# en:45e420c6
either-form = { $start }; { $item }
# en:71070f8f
too-few-states = Das sind zu wenige Zustände. Noch möglich: { $forms }. Füge eine längere Folge ein.
# en:1b10e2bd
no-register-fits = Kein Schieberegister führt von jedem dieser Zustände zum nächsten. Prüfe, ob keiner fehlt und der älteste vorn steht.
# en:aafecb1c
identified-too-wide = Sie stammen von einem Register, dessen Breite keine Abbildung zeichnen kann. Möglich sind 2 bis 64 Zellen.
# en:dfd1b626
spelt-here = Dieses Register
# en:f44ac703
spelt-taps = Abgriffe
# en:b00a5303
spelt-polynomial = Polynom
# en:e6b071f5
spelt-reciprocal = reziprok
# en:e7774569
spelt-mask = Maske
# en:8d39bde6
spelt-name = Name
# en:f279ae71
spelt-forms = Dieselbe Ausgabe in jeder Form
# en:4058c747
spelt-form = Form
# en:dba37957
spelt-constant = im Code
# en:652b04df
spelt-start = Start
# en:c25be5c5
spelt-constant-is = Die Zahl im Code wählt bei Fibonacci die abgegriffenen Bits aus. Bei Galois wird mit ihr das XOR gebildet.
# en:6fa91d1d
spelt-wider = Ohne XNOR braucht dieselbe Ausgabe eine Zelle mehr.
# en:b54004f2
spelt-python = Dieselbe Ausgabe in Python
# en:6e474f64
spelt-one-tap = SciPy hat kein solches Register: Es braucht einen zweiten Abgriff.
# en:437fbabd
spelt-all-zeros = SciPy hat kein solches Register: Es lehnt einen Zustand aus lauter Nullen ab.
# en:743442e2
rule-fibonacci = Fibonacci: Schieb nach { $rightward ->
    [yes] rechts
   *[no] links
} und speise das { $xnor ->
    [yes] XNOR
   *[no] XOR
} der Abgriffe ein. Ausgabebit i ist s[i] = { $sum }.
# en:c6b5930b
rule-galois = Galois: Schieb nach links. Fiel eine 1 heraus, bilde das XOR mit { $mask }. Das multipliziert mit x.
# en:90f209e6
rule-galois-right = Galois, rechts: Schieb nach rechts. Fiel eine 1 heraus, bilde das XOR mit { $mask }. Das teilt durch x.
# en:dd856cfc
binary = binär
# en:feb49d4a
hex = hex
# en:1f088d4c
decimal = dezimal
# en:99c94704
period = Periode
# en:66310359
tape = Ausgabe, Ältestes zuerst
# en:b71ef3a1
tape-at-start = Bisherige Ausgabe: keine. Es folgt: { $future }.
# en:e40470f2
tape-later = Bisherige Ausgabe: { $past }. Es folgt: { $future }.
# en:b9662652
primitive = Das Polynom ist primitiv: Ein Ring enthält jeden Zustand außer { $xnor ->
    [yes] lauter Einsen.
   *[no] null.
}
# en:71a58b63
never-leaves = { $count ->
    [0] Kein Zustand steckt fest.
    [1] Der Zustand { $states } steckt fest.
   *[other] Die Zustände { $states } stecken fest.
}
# en:c563cb15
irreducible = Das Polynom lässt sich nicht zerlegen und ist doch nicht primitiv. Die { $states } Zustände außer { $xnor ->
    [yes] lauter Einsen
   *[no] null
} liegen auf mehreren Ringen.
# en:b62e2f18
reducible = Das Polynom ist nicht primitiv. Es zerfällt in { $factors }.{ $xnor ->
    [yes] {""}
   *[no] {" "}Die { $states } Zustände außer null liegen auf mehreren Ringen.
}
# en:b8259ee1
rings = Die Zustände liegen auf { $count ->
    [one] 1 Ring der Länge
   *[other] { $count } Ringen der Längen
} { $lengths }.
# en:8b6fe763
zero = null
# en:4ed48a36
all-zero = Jede Zelle ist 0, und das XOR von Nullen ist 0, also bleibt es so. Kippe eine Zelle, um es zu starten.
# en:234556fc
stuck = Es enthält { $state }, und ein Schritt ergibt wieder { $state }, also steckt es fest. Kippe eine Zelle, um es zu starten.
# en:935ca935
step = { $back ->
    [yes] Nach { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritten
    } ist es wieder bei { $state }
   *[no] Es enthält { $state }
}. { $next ->
    [round] Nun läuft die { $bit } aus Zelle { $cells } herum.
    [round-inverted] Nun läuft das Bit aus Zelle { $cells } herum und wird zur { $bit } gekippt.
    [few-taps-inverted] Die Zellen { $cells } ergeben { $sum }. XNOR kippt das, also kommt nun eine { $bit } herein.
    [many-taps-inverted] Das XNOR der { $count } Abgriffe ist { $bit }, und das kommt nun herein.
    [few-taps] Die Zellen { $cells } ergeben { $sum }, also kommt nun eine { $bit } herein.
    [many-taps] Das XOR der { $count } Abgriffe ist { $bit }, und das kommt nun herein.
    [one-with-gates] Nun fällt eine 1 heraus, läuft herum und kippt jedes Bit, das durch ein Gatter geht.
    [one-without-gates] Nun fällt eine 1 heraus und läuft herum.
   *[zero] Nun fällt eine 0 heraus, also rückt die Reihe nur weiter.
}
# en:9eb27d6d
news = { $polynomial }, mit Start bei { $state }.
# en:d6993f2f
reaches = Von { $from } aus erreicht es { $to } in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}.
# en:bc5803c2
never-reaches = Von { $from } aus erreicht es { $to } nie: Sie liegen auf verschiedenen Ringen.
# en:70c50191
recovered = Das kürzeste Fibonacci-Register für diese Bits ist { $polynomial }.
# en:13517233
recovered-in-part = Es erzeugt alle bis auf { $spare ->
    [one] das erste Bit
   *[other] die ersten { $spare } Bits
}.
# en:a8d834ad
others-fit = Auch andere passen: Sicher ist es erst mit { $needed } Bits, und hier sind es { $count }.
# en:2606244d
too-few-bits = Ein Register mit { $width } Zellen ist erst mit { $needed } Bits sicher bestimmt, und du hast { $count } angegeben.
# en:44269fe7
register-kept = Das gezeigte Register erzeugt sie, also bleibt es.
# en:eebf347f
only-zeros = Diese Bits enden auf lauter Nullen, und die brauchen gar keine Abgriffe.
# en:400e83aa
only-ones = Diese Bits enden auf lauter Einsen, und die brauchen nur eine Zelle. Eine Abbildung hat 2 bis 64.
# en:22069edb
too-wide = Das kürzeste Register für diese Bits hat { $width } Zellen, mehr als die 64, die eine Abbildung haben kann.
# en:a59042ac
exercise = Es enthält { $state }. Berechne, was es nach { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
} enthält.
# en:c45fc976
question = Was enthält es dann?
# en:c492a411
right = Richtig: Es enthält { $state }.
# en:197e6f91
recipe = Bilde in jedem Schritt zuerst das XOR der Abgriffe ({ $cells }, von { $rightward ->
    [yes] links
   *[no] rechts
} gezählt){ $xnor ->
    [yes] {" "}und kippe das Ergebnis
   *[no] {""}
}. Schieb dann nach { $rightward ->
    [yes] rechts
   *[no] links
} und setz dieses Bit in Zelle 1.
# en:6602948f
wrong-galois = Nein. Schieb in jedem Schritt zuerst. Nur wenn eine 1 herausfällt, führe sie herum und durch die Gatter.
