# en:63e75575
no-symbols = Debe haber al menos 1 símbolo o color.
# en:ccdc2bb0
too-many-symbols = { $k } supera el límite de { $most } símbolos.
# en:c97f397c
too-many-letters = El número de letras supera el límite de { $most }.
# en:8525c025
letters-read = { $count ->
    [one] 1 letra: { $letters }
   *[other] { $count } letras: { $letters }
}
# en:3991a289
no-number = Escribe primero un número.
# en:58b17817
out-of-range = { $text } está fuera del intervalo. Escribe un número de 0 a { $last }.
# en:3db6d9b2
too-many-to-write = { $k }^{ $n } supera el límite de 2^20 { $unit ->
    [codes] códigos.
    [squares] casillas.
   *[tiles] baldosas.
}
# en:e831719a
position-holds = Posición { $at }: { $letter }
# en:0fff3458
the-window = La ventana: { $word }
# en:28b19af7
now = ahora
# en:5cb68de8
next = sigue
# en:b9962aec
tested = probada
# en:c65567b4
earliest = menor
# en:472c0828
taken = usada
# en:99b3eedb
free = libre
# en:4f46575e
xor = XOR
# en:057ab4b1
recipe-one-symbol = Solo hay un símbolo para elegir.
# en:6b30df72
recipe-granddaddy = Pasa el primer símbolo al final, rebajado si es { $top }. Los { $top } que queden al frente van detrás de él.
# en:b2b525a4
recipe-pcr1 = Quita el primer bit y pon un { $zero } al final. Luego pasa detrás de él los { $one } que haya al frente.
# en:9ad8ad04
recipe-pcr2 = Pon el primer bit en { $one } y trae al frente los { $zero } que haya al final.
# en:1bfb4b1e
recipe-pcr3 = Quita el primer bit y pon un { $one } al final.
# en:4d09a805
recipe-pcr4 = Pon el primer bit en { $zero }.
# en:a3978c44
recipe-ccr1 = Quita el primer bit. Pon un { $one } al final y pasa detrás de él, convertidos en { $zero }, los { $one } que haya al frente. Luego escríbelo todo otra vez, con los bits invertidos.
# en:66060d06
recipe-ccr2 = Quita el primer bit. Pasa al frente los { $zero } que haya al final, pon un { $one } detrás de ellos e invierte los demás bits. Luego escríbelo todo otra vez, con los bits invertidos.
# en:1dc550fd
recipe-ccr3 = Quita el primer bit y pon un { $zero } al final. Luego escríbelo todo otra vez, con los bits invertidos. Si todo es { $zero }, nunca pasa la prueba.
# en:d96da8d2
recipe-prefer-largest = Toma el mayor símbolo que forme una palabra aún sin usar.
# en:06595d9c
recipe-prefer-smallest = Toma { $zero }, si forma una palabra aún sin usar.
# en:57eaeafa
recipe-prefer-same = Repite el último bit, si forma una palabra aún sin usar.
# en:5579f098
recipe-prefer-opposite = Invierte el último bit, si forma una palabra aún sin usar. Antes hay que completar la racha de { $one }.
# en:193f23be
recipe-marked-taps = Haz el XOR de los bits marcados, como un registro de desplazamiento.
# en:2242e81f
recipe-taps = Haz el XOR de los bits { $places }, contando desde 1 por la derecha. Si todos los bits que se quedan son { $zero }, invierte el resultado.
# en:538cb397
is-necklace = Ninguna rotación suya va antes, así que es un collar. { $same ->
    [yes] El { $leaving } que sale vuelve a entrar.
   *[no] Sale el { $leaving } y entra un { $coming }.
}
# en:31d85227
is-no-necklace = Una de sus rotaciones va antes, así que no es un collar. { $same ->
    [yes] El { $leaving } que sale vuelve a entrar.
   *[no] Sale el { $leaving } y entra un { $coming }.
}
# en:69eead2b
is-all-zeros = Todo es { $zero }, así que sale el { $leaving } y entra un { $coming }.
# en:89dc04a5
is-flipped = Todos los bits que se quedan son { $zero }, así que se invierte el resultado: entra un { $coming }.
# en:4ce98e90
comes-in = Así que entra un { $coming }.
