# en:15504a0b
title = El juego del alcaide
# en:4759e12d
your-side = Tu bando
# en:8eabc9c1
prisoner = Prisionera
# en:57360904
warden = Alcaide
# en:ec266ec8
watch = Mirar
# en:c2762327
game = Juego
# en:33fcab8d
coins = Monedas
# en:c49353f6
dice = Dados
# en:f0f61fb1
sentence = Una condena, en días
# en:1a4d236b
or-a-row = O una fila
# en:ff8bb61b
longest = La condena más larga
# en:df14963e
shorter-row = Acortar fila
# en:6c767c14
longer-row = Alargar fila
# en:d7ce8ae7
show-secret = Ver el secreto
# en:132f9d31
keep-coin = { $heads ->
    [yes] Dejar cara
   *[no] Dejar cruz
}
# en:bfa4d239
flip-coin = { $heads ->
    [yes] Voltear a cara
   *[no] Voltear a cruz
}
# en:fccb90c3
keep-die = Dejar { $face }
# en:d94e5a68
lower-die = Bajar a { $face }
# en:55e79483
raise-die = Subir a { $face }
# en:e25b9d38
pass = Pasar
# en:37f86252
game-over = El juego ha terminado.
# en:615a8ff3
let-warden = Que juegue el alcaide
# en:ac7c06ac
let-prisoner = Que juegue la prisionera
# en:dc290e06
coin-rules = Cada día, la última moneda pasa al frente y se puede voltear. Si es cara, la mueve la prisionera; si es cruz, el alcaide. Con todas en cruz, ella sale libre.
# en:795b3096
dice-rules = Cada día, el último dado pasa al frente. El alcaide puede bajarlo; si pasa, la prisionera lo deja o lo sube. Con todos en 6, sale libre.
# en:0bc22610
heads = cara
# en:07c39130
tails = cruz
# en:57d1e005
days-left = { $days ->
    [one] día más
   *[other] días más
}
# en:4458b7bf
ring = La fila, como ventana de un anillo con todas las filas. Se desliza en sentido antihorario, hacia la fila de la estrella.
# en:fcff39c0
from-the-star = { $days ->
    [one] a 1 lugar de la estrella
   *[other] a { $days } lugares de la estrella
}
# en:d6f9c0d9
tape = Parte de un anillo de { $length }. La ventana se desliza a la izquierda.
# en:f326486c
lasts = { $days ->
    [one] queda 1 día
   *[other] quedan { $days } días
}
# en:c49d6e57
picks = { $is-prisoner ->
    [yes] La última moneda es cara, así que juega la prisionera, y elige el número menor.
   *[no] La última moneda es cruz, así que juega el alcaide, y elige el número mayor.
} Con la jugada de hoy, da { $next } + 1 = { $days }.
# en:41713f96
line-pretended = 1. La última como cara
# en:a785f488
line-moved = 2. Cruces iniciales al final
# en:1bce2163
line-least = 3. Su menor rotación
# en:d5e3f93b
verdict = { $is-necklace ->
    [yes] Ninguna rotación de { $word } va antes en el diccionario. Es un collar, así que lo mejor es voltear.
   *[no] { $word } rota a { $least }, que va antes. No es un collar, así que lo mejor es no voltear.
}
# en:4eda9f61
hint-pretend = Recuerda escribir la última moneda como cara, aunque muestre cruz.
# en:300031da
hint-tails = Recuerda pasar al final las cruces iniciales antes de hacer la prueba.
# en:baeaedf4
row-is = La fila es { $row }.
# en:08ea08d9
free-at-once = Esta fila libera a la prisionera al instante.
# en:6c8d4c74
start-prisoner = Puedes quedar libre en { $days ->
    [one] 1 día
   *[other] { $days } días
}, si no te equivocas. El alcaide nunca se equivoca.
# en:c7e72b30
start-warden = Puedes retener a la prisionera { $days ->
    [one] 1 día
   *[other] { $days } días
}, si no te equivocas. Ella nunca se equivoca.
# en:ef3e84f0
start-watch = Con juego perfecto, esta fila dura { $days ->
    [one] 1 día.
   *[other] { $days } días.
}
# en:6fbcdfa9
watch-the-window = Mira cómo retrocede su ventana, un lugar por día.
# en:82053d7d
kept-heads = Día { $day }: { $you ->
    [yes] la dejaste en cara.
   *[no] la prisionera la dejó en cara.
}
# en:1a3fee0b
flipped-to-tails = Día { $day }: { $you ->
    [yes] la volteaste a cruz.
   *[no] la prisionera la volteó a cruz.
}
# en:66522824
kept-tails = Día { $day }: { $you ->
    [yes] la dejaste en cruz.
   *[no] el alcaide la dejó en cruz.
}
# en:120ce0ba
flipped-to-heads = Día { $day }: { $you ->
    [yes] la volteaste a cara.
   *[no] el alcaide la volteó a cara.
}
# en:31c0e831
kept = Día { $day }: { $you ->
    [yes] dejaste
   *[no] la prisionera dejó
} el { $from }.
# en:731ce522
raised = Día { $day }: { $you ->
    [yes] subiste
   *[no] la prisionera subió
} el { $from } a { $to }.
# en:7c10a2dd
lowered = Día { $day }: { $you ->
    [yes] bajaste
   *[no] el alcaide bajó
} el { $from } a { $to }.
# en:cd1b15ec
prisoner-mistake = Ese error añade { $days ->
    [one] 1 día.
   *[other] { $days } días.
}
# en:75c2356c
warden-mistake = El error del alcaide regala { $days ->
    [one] 1 día.
   *[other] { $days } días.
}
# en:b0317b4a
in-circles = Es otra vez la fila del día { $then }: { $you ->
    [yes] estás
   *[no] la prisionera está
} dando vueltas en círculo.
# en:be799b2e
days-to-go = { $days ->
    [one] Queda 1 día.
   *[other] Quedan { $days } días.
}
# en:50a6fc1f
your-move = Te toca.
# en:7ccfb09a
warden-passes = El alcaide pasa: te toca.
# en:b43d0737
free = ¡Libre tras { $day ->
    [one] 1 día
   *[other] { $day } días
}! Si los dos juegan a la perfección, se tarda { $best }.
# en:986fa4fc
best-play = Los dos juegan a la perfección.
# en:7a1cff07
question = ¿Cuántos días quedan?
# en:babe7805
right = Correcto, ni un día más ni uno menos.
# en:6ddfe772
too-few = El alcaide puede aguantar más.
# en:90c503c5
too-many = La prisionera puede salir antes.
# en:9503566d
hint-unopposed = Eso tardaría si el alcaide nunca volteara una moneda. Usa la prueba también en sus jugadas.
# en:e50b7878
hint-one-over = Te sobra uno. Cuenta las jugadas y no las filas, porque la primera fila ya está antes del día 1.
# en:3e845cc4
hint-one-under = Te falta uno. La jugada que libera a la prisionera también ocupa un día.
# en:644d30c5
hint-day = Una mala jugada el día { $day } daría ese número. Mira otra vez la fila { $row }.
# en:130844a9
unclosed-skip = Hay un paréntesis sin cerrar. Escribe los días de juego perfecto como (15000).
# en:8d5777fb
skip-past-end = El juego perfecto no puede durar { $days } más, porque { $left ->
    [one] solo queda 1 día.
   *[other] quedan { $left } días.
}
# en:a127cbd9
too-long-to-save = Esta partida es ya demasiado larga para guardarla. Empieza otra desde su última fila.
