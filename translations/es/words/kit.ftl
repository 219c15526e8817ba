# en:f9d32c36
marked = Con marca: { $things }.
# en:908270df
label-on = { $thing }:{ " " }
# en:78baf1b4
complaint = <{ $tag }> { $attribute }: { $why }
# en:37e6ddb0
no-id = Indica el id de una figura.
# en:52c52db2
no-figure = Ninguna figura de esta página tiene el id «{ $id }».
# en:f7cca729
no-field = «{ $name }» no está entre las opciones: { $known }.
# en:3aeb1ba0
not-a-query = Escribe las opciones como en un enlace, por ejemplo step=2&mode=decode.
# en:623ad09b
bad-steps = «{ $text }» no es un paso, un intervalo como 2-4 ni una lista de ellos.
# en:91019384
too-many-labels = Solo se dibujan las primeras { $most } etiquetas de cada paso.
# en:854a5ad9
note-outside = Una nota debe ser hija de una figura.
# en:701f9413
other-kind = «{ $id }» es de tipo { $theirs }, y esta es de tipo { $ours }.
# en:ad5ebe87
circle = Estas figuras se siguen unas a otras en círculo: { $ids }.
# en:00662e7a
leader-broken = La figura «{ $id }» tiene su propio error.
