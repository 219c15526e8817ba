# en:525482cb
title = Ein Impuls im Rauschen
# en:746ab671
about = etwa { $number }
# en:f69f1b69
flatten = Einebnen
# en:fb17369f
points-field = Punkte, als x:Höhe
# en:448a282b
points-read = { $count ->
    [one] 1 Punkt, { $first }
   *[other] { $count } Punkte, von { $first } bis { $last }
}
# en:785e5da9
message-field = Deine Nachricht
# en:45c1b824
message-examples = 0,1 oder -2,5e3 oder 1/3
# en:d9291b6d
nudge = Rauschen jetzt stören
# en:9c4b11c8
resend = Sag es ihr, sende neu
# en:4023d945
new-scene = Alles ist neu aufgebaut.
# en:ffb0f688
no-points = Es gibt keine Punkte. Schreib jeden als x:Höhe, wie in 0:0 1:2.5 3:0.
# en:e4eb947b
start = Das Rauschen übt auf den Balken ein Drehmoment von { $torque } aus. Sie darf einen Impuls mit Gewicht 1 hinzufügen und will { $message }.
# en:a3380dde
pulls-left = Das Rauschen von { $from } bis { $to } zieht nach links: Es bringt { $torque }, macht { $sum }.
# en:68dfe508
balances = Das Rauschen von { $from } bis { $to } gleicht sich aus: Es bringt { $torque }, macht { $sum }.
# en:2035f8d3
pulls-right = Das Rauschen von { $from } bis { $to } zieht nach rechts: Es bringt { $torque }, macht { $sum }.
# en:2cef1686
block = Dieser Block wiegt { $weight }, und seine Mitte liegt bei { $middle }. Er bringt { $weight } × { $middle } = { $torque }, macht { $sum }.
# en:f47d1d3d
gap = Der Abstand vom Drehmoment zur Nachricht ist { $spike }. Genau das bringt ein Impuls mit Gewicht 1 bei { $spike }.
# en:5062a430
she-adds = Sie setzt den Impuls bei { $spike }. Das Drehmoment ist jetzt genau { $message }.
# en:0217281f
he-weighs = Er wiegt, was ankommt.
# en:9d419f3d
he-adds = Für ihn ist der Impuls nur ein Teil des Signals. Dieser Teil bringt { $spike }.
# en:d7324deb
delivered = Er liest { $message }: die Nachricht, Ziffer für Ziffer.
# en:889c812f
spoiled = Er liest { $received } statt { $message }. Der Impuls gleicht nur das Rauschen aus, das sie kannte.
# en:de428d4a
puzzle = Wo muss ein Impuls mit Gewicht 1 stehen, damit das Drehmoment am Balken { $message } wird?
# en:c43f4b7b
question = Balken antippen oder x eingeben
# en:dbaacec9
question-out-of-reach = Zu weit weg zum Antippen: Gib x ein
# en:9f6e8439
exactly = Ja: genau bei { $spike }.
# en:370cc8e6
close-enough = Nah genug. Genau ist es { $spike }.
# en:2ce5351b
would-read = Mit dem Impuls bei { $place } würde er { $torque } lesen.
# en:40fd04c0
would-weigh = Mit dem Impuls bei { $place } wäre das Drehmoment { $torque }.
# en:b042a581
hint-noise = Das Rauschen hat selbst ein Drehmoment. Rechne es zuerst aus und zieh es von der Nachricht ab.
# en:6e1b334e
hint-backwards = Vielleicht hast du den Abstand verkehrt herum. Rechne Nachricht minus Drehmoment des Rauschens, nicht umgekehrt.
# en:f5f7318a
hint-added = Vielleicht fehlt ein Vorzeichen. Das Drehmoment des Rauschens ist { $torque }, und du musst es von der Nachricht abziehen.
# en:3c41eb40
hint-multiply = Vielleicht hast du die Gewichte addiert, ohne jedes mit seinem Ort zu multiplizieren.
# en:c8d9139c
hint-sign = Prüfe das Vorzeichen jedes Produkts. Ein Minus macht es negativ, zwei machen es positiv.
# en:d1ef4ee0
too-little = Das ist { $gap } zu wenig, also geh nach rechts.
# en:e4c96bbe
too-much = Das ist { $gap } zu viel, also geh nach links.
# en:d4b263a6
keys = Das Rauschen. Links und rechts bewegen den Stift, hoch und runter ändern dort die Höhe.
# en:b2691456
pen = Bei { $x } ist die Höhe { $height }.
# en:5d4bf3b6
spike-at = bei { $x }
# en:b6d47551
torque-from = Moment von
# en:88bd1166
weight-times-place = Gewicht × Ort
# en:ca113c32
stretch = { $from } bis { $to }
# en:bbd77415
spike = Impuls
# en:24f208e4
message = Nachricht
# en:60ac56b2
received = empfangen
