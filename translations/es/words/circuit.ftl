# en:2739c9e0
register = Registro
# en:db8b4a9f
holds = El registro contiene { $digits }
# en:97666dc2
cell = Celda { $number }
# en:9cbd3f55
tap = Toma { $number }
# en:60821e58
bit-out = sale { $bit }
# en:fc8b442b
bit-in = entra { $bit }
# en:002d1c76
shift-count = { $number } de { $total }
# en:a60ea6c6
scroll-for-more = Desliza hacia los lados para ver las { $cells } celdas.
# en:e1dcc146
slip-and-rule = { $slip } { $rule }
# en:0839538f
only-rule = No es eso. { $rule }
# en:edea202b
miscounted = Esa es la fila tras { $taken ->
    [one] 1 paso
   *[other] { $taken } pasos
}, y la pregunta pide { $shifts }.
# en:feb76c9e
wrong-bit = El desplazamiento está bien, pero el bit nuevo del paso { $step } está mal. Revisa qué celdas lees.
# en:4bf72c7f
wrong-way = Parece que tus bits se movieron al revés. Deben ir hacia la { $rightward ->
    [yes] derecha.
   *[no] izquierda.
}
# en:164c0070
wrong-end = Parece que pusiste el bit nuevo en el otro extremo. Ocupa el hueco de la { $rightward ->
    [yes] izquierda.
   *[no] derecha.
}
