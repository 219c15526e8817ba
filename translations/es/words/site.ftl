# en:41df435c
solved = Resuelto
# en:2aa9c62c
practised = Practicado
# en:b9cc661a
tally = { $solved }/{ $total }
# en:c996defb
tally-aloud = { $total ->
    [one] { $solved } de { $total } problema resuelto
   *[other] { $solved } de { $total } problemas resueltos
}
# en:2f86a551
your-method = Tu método: «{ $method }»
# en:7ebbbb3b
clear-progress = Borrar mi progreso
# en:15841f17
restore-progress = Borrado. Recuperarlo
# en:db9adf97
no-such-figure = Esa figura no existe.
