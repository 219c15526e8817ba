# en:2e160bcd
stage = Etapa
# en:c5a075ad
puzzle = Acertijo
# en:688f86a1
add-up = Sumar
# en:7f2c2a34
make-move = Jugada
# en:80fb8482
read-it = Leer
# en:adc589d7
try-it = Probar
# en:3c439b6f
stairs = La suma es { $sum }, y la meta es { $goal }.
# en:0a5aa5c5
stairs-total = suma { $sum }
# en:f5d9c2b3
stairs-planned = nueva suma { $sum }
# en:f2d59dd2
stairs-earlier = { $terms } primeros
