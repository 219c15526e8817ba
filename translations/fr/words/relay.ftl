# en:2e160bcd
stage = Phase
# en:c5a075ad
puzzle = Énigme
# en:688f86a1
add-up = Somme
# en:7f2c2a34
make-move = Coup
# en:80fb8482
read-it = Lire
# en:adc589d7
try-it = Essayer
# en:3c439b6f
stairs = La somme vaut { $sum }, et le but est { $goal }.
# en:0a5aa5c5
stairs-total = somme { $sum }
# en:f5d9c2b3
stairs-planned = somme prévue { $sum }
# en:f2d59dd2
stairs-earlier = { $terms } premiers
