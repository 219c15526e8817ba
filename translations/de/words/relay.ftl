# en:2e160bcd
stage = Phase
# en:c5a075ad
puzzle = Rätsel
# en:688f86a1
add-up = Summe
# en:7f2c2a34
make-move = Zug
# en:80fb8482
read-it = Lesen
# en:adc589d7
try-it = Testen
# en:3c439b6f
stairs = Die Summe ist { $sum }, das Ziel ist { $goal }.
# en:0a5aa5c5
stairs-total = Summe { $sum }
# en:f5d9c2b3
stairs-planned = neue Summe { $sum }
# en:f2d59dd2
stairs-earlier = erste { $terms }
