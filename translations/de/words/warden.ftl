# en:15504a0b
title = Das Spiel des Aufsehers
# en:4759e12d
your-side = Deine Rolle
# en:8eabc9c1
prisoner = Gefangene
# en:57360904
warden = Aufseher
# en:ec266ec8
watch = Zusehen
# en:c2762327
game = Spiel
# en:33fcab8d
coins = Münzen
# en:c49353f6
dice = Würfel
# en:f0f61fb1
sentence = Eine Strafe in Tagen
# en:1a4d236b
or-a-row = Oder eine Reihe
# en:ff8bb61b
longest = Längste Haft
# en:df14963e
shorter-row = Reihe kürzer
# en:6c767c14
longer-row = Reihe länger
# en:d7ce8ae7
show-secret = Geheimnis zeigen
# en:132f9d31
keep-coin = { $heads ->
    [yes] Kopf lassen
   *[no] Zahl lassen
}
# en:bfa4d239
flip-coin = { $heads ->
    [yes] Auf Kopf
   *[no] Auf Zahl
}
# en:fccb90c3
keep-die = { $face } lassen
# en:d94e5a68
lower-die = Runter auf { $face }
# en:55e79483
raise-die = Hoch auf { $face }
# en:e25b9d38
pass = Passen
# en:37f86252
game-over = Das Spiel ist aus.
# en:615a8ff3
let-warden = Zug des Aufsehers
# en:ac7c06ac
let-prisoner = Zug der Gefangenen
# en:dc290e06
coin-rules = Jeden Tag wandert die letzte Münze nach vorn und darf umgedreht werden. Bei Kopf zieht die Gefangene, bei Zahl der Aufseher. Überall Zahl heißt Freiheit.
# en:795b3096
dice-rules = Jeden Tag wandert der letzte Würfel nach vorn. Der Aufseher darf ihn senken. Passt er, lässt die Gefangene ihn so oder erhöht ihn. Lauter Sechsen heißt Freiheit.
# en:0bc22610
heads = Kopf
# en:07c39130
tails = Zahl
# en:57d1e005
days-left = { $days ->
    [one] Tag übrig
   *[other] Tage übrig
}
# en:4458b7bf
ring = Die Reihe als Fenster auf einem Ring aller Reihen. Es gleitet gegen den Uhrzeigersinn zur Reihe mit dem Stern.
# en:fcff39c0
from-the-star = { $days ->
    [one] 1 Platz bis zum Stern
   *[other] { $days } Plätze bis zum Stern
}
# en:d6f9c0d9
tape = Teil eines Rings der Länge { $length }. Das Fenster gleitet nach links.
# en:f326486c
lasts = { $days ->
    [one] noch 1 Tag
   *[other] noch { $days } Tage
}
# en:c49d6e57
picks = { $is-prisoner ->
    [yes] Die letzte Münze zeigt Kopf, also zieht die Gefangene und wählt den kleineren Wert.
   *[no] Die letzte Münze zeigt Zahl, also zieht der Aufseher und wählt den größeren Wert.
} Mit dem heutigen Zug macht das { $next } + 1 = { $days }.
# en:41713f96
line-pretended = 1. Letzte als Kopf
# en:a785f488
line-moved = 2. Vordere Z ans Ende
# en:1bce2163
line-least = 3. Früheste Rotation
# en:d5e3f93b
verdict = { $is-necklace ->
    [yes] Keine Rotation von { $word } steht früher im Wörterbuch. Es ist eine Halskette, also ist Umdrehen am besten.
   *[no] { $word } rotiert zu { $least }, und das steht früher. Es ist keine Halskette, also ist Liegenlassen am besten.
}
# en:4eda9f61
hint-pretend = Denk daran, die letzte Münze als Kopf zu schreiben, auch wenn sie Zahl zeigt.
# en:300031da
hint-tails = Denk daran, vor dem Test die vorderen Münzen mit Zahl ans Ende zu schieben.
# en:baeaedf4
row-is = Die Reihe ist { $row }.
# en:08ea08d9
free-at-once = Mit dieser Reihe ist die Gefangene sofort frei.
# en:6c8d4c74
start-prisoner = Du kannst in { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen
} frei sein, wenn du keinen Fehler machst. Der Aufseher macht nie einen.
# en:c7e72b30
start-warden = Du kannst die Gefangene { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
} festhalten, wenn du keinen Fehler machst. Sie macht nie einen.
# en:ef3e84f0
start-watch = Bei bestem Spiel dauert diese Reihe { $days ->
    [one] 1 Tag.
   *[other] { $days } Tage.
}
# en:6fbcdfa9
watch-the-window = Sieh zu, wie ihr Fenster zurückgleitet, einen Platz pro Tag.
# en:82053d7d
kept-heads = { $you ->
    [yes] Tag { $day }: Du lässt Kopf liegen.
   *[no] Tag { $day }: Die Gefangene lässt Kopf liegen.
}
# en:1a3fee0b
flipped-to-tails = { $you ->
    [yes] Tag { $day }: Du drehst auf Zahl.
   *[no] Tag { $day }: Die Gefangene dreht auf Zahl.
}
# en:66522824
kept-tails = { $you ->
    [yes] Tag { $day }: Du lässt Zahl liegen.
   *[no] Tag { $day }: Der Aufseher lässt Zahl liegen.
}
# en:120ce0ba
flipped-to-heads = { $you ->
    [yes] Tag { $day }: Du drehst auf Kopf.
   *[no] Tag { $day }: Der Aufseher dreht auf Kopf.
}
# en:31c0e831
kept = { $you ->
    [yes] Tag { $day }: Du lässt die { $from } liegen.
   *[no] Tag { $day }: Die Gefangene lässt die { $from } liegen.
}
# en:731ce522
raised = { $you ->
    [yes] Tag { $day }: Du erhöhst die { $from } auf { $to }.
   *[no] Tag { $day }: Die Gefangene erhöht die { $from } auf { $to }.
}
# en:7c10a2dd
lowered = { $you ->
    [yes] Tag { $day }: Du senkst die { $from } auf { $to }.
   *[no] Tag { $day }: Der Aufseher senkt die { $from } auf { $to }.
}
# en:cd1b15ec
prisoner-mistake = Dieser Fehler kostet { $days ->
    [one] 1 Tag.
   *[other] { $days } Tage.
}
# en:75c2356c
warden-mistake = Der Fehler des Aufsehers verschenkt { $days ->
    [one] 1 Tag.
   *[other] { $days } Tage.
}
# en:b0317b4a
in-circles = Das ist wieder die Reihe von Tag { $then }: { $you ->
    [yes] Du drehst dich im Kreis.
   *[no] Die Gefangene dreht sich im Kreis.
}
# en:be799b2e
days-to-go = { $days ->
    [one] Noch 1 Tag.
   *[other] Noch { $days } Tage.
}
# en:50a6fc1f
your-move = Du bist dran.
# en:7ccfb09a
warden-passes = Der Aufseher passt: Du bist dran.
# en:b43d0737
free = Frei, nach { $day ->
    [one] 1 Tag!
   *[other] { $day } Tagen!
} Spielen beide perfekt, dauert es { $best ->
    [one] 1 Tag.
   *[other] { $best } Tage.
}
# en:986fa4fc
best-play = Beide spielen so gut wie möglich.
# en:7a1cff07
question = Wie viele Tage bleiben?
# en:babe7805
right = Richtig, auf den Tag genau.
# en:6ddfe772
too-few = Der Aufseher kann länger durchhalten.
# en:90c503c5
too-many = Die Gefangene kann früher draußen sein.
# en:9503566d
hint-unopposed = So lange würde es dauern, wenn der Aufseher nie eine Münze umdrehte. Mach den Test auch für seine Züge.
# en:e50b7878
hint-one-over = Das ist einer zu viel. Zähl die Züge, nicht die Reihen, denn die erste Reihe liegt schon vor Tag 1 da.
# en:3e845cc4
hint-one-under = Das ist einer zu wenig. Auch der Zug, der die Gefangene befreit, dauert einen Tag.
# en:644d30c5
hint-day = Ein falscher Zug an Tag { $day } ergäbe diesen Wert. Sieh dir die Reihe { $row } noch einmal an.
# en:130844a9
unclosed-skip = Eine Klammer ist nicht geschlossen. Schreib Tage mit bestem Spiel als (15000).
# en:8d5777fb
skip-past-end = Das beste Spiel kann nicht noch { $days } dauern, denn es { $left ->
    [one] bleibt nur 1 Tag.
   *[other] bleiben nur { $left } Tage.
}
# en:a127cbd9
too-long-to-save = Dieses Spiel ist zu lang zum Speichern. Beginne ein neues mit seiner letzten Reihe.
