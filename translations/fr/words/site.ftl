# en:41df435c
solved = Résolu
# en:2aa9c62c
practised = Travaillé
# en:b9cc661a
tally = { $solved }/{ $total }
# en:c996defb
tally-aloud = { $solved ->
    [one] { $solved } exercice résolu sur { $total }
   *[other] { $solved } exercices résolus sur { $total }
}
# en:2f86a551
your-method = Ta méthode : « { $method } »
# en:7ebbbb3b
clear-progress = Effacer ma progression
# en:15841f17
restore-progress = Effacée. La rétablir
# en:db9adf97
no-such-figure = Cette figure n’existe pas.
