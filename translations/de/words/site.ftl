# en:41df435c
solved = Gelöst
# en:2aa9c62c
practised = Geübt
# en:b9cc661a
tally = { $solved }/{ $total }
# en:c996defb
tally-aloud = { $total ->
    [one] { $solved } von { $total } Aufgabe gelöst
   *[other] { $solved } von { $total } Aufgaben gelöst
}
# en:2f86a551
your-method = Deine Methode: „{ $method }“
# en:7ebbbb3b
clear-progress = Fortschritt löschen
# en:15841f17
restore-progress = Gelöscht. Zurückholen
# en:db9adf97
no-such-figure = Diese Abbildung gibt es nicht.
