# en:2739c9e0
register = Register
# en:db8b4a9f
holds = Das Register enthält { $digits }
# en:97666dc2
cell = Zelle { $number }
# en:9cbd3f55
tap = Abgriff { $number }
# en:60821e58
bit-out = raus { $bit }
# en:fc8b442b
bit-in = rein { $bit }
# en:002d1c76
shift-count = { $number }/{ $total }
# en:a60ea6c6
scroll-for-more = Scrolle seitwärts, um alle { $cells } Zellen zu sehen.
# en:e1dcc146
slip-and-rule = { $slip } { $rule }
# en:0839538f
only-rule = Nein. { $rule }
# en:edea202b
miscounted = Das ist die Reihe nach { $taken ->
    [one] 1 Schritt
   *[other] { $taken } Schritten
}, aber die Aufgabe verlangt { $shifts }.
# en:feb76c9e
wrong-bit = Geschoben hast du richtig, aber das neue Bit in Schritt { $step } ist falsch. Prüfe, welche Zellen du abliest.
# en:4bf72c7f
wrong-way = Deine Bits sind wohl in die falsche Richtung gerückt. Sie müssen nach { $rightward ->
    [yes] rechts.
   *[no] links.
}
# en:164c0070
wrong-end = Du hast das neue Bit wohl ans falsche Ende gesetzt. Es füllt die Lücke { $rightward ->
    [yes] links.
   *[no] rechts.
}
