# en:1b9ae0bb
name = Français
# en:290c95cb
thousands = { "\u202F" }
# en:2b0c98f1
decimal = ,
# en:cd0c04f7
heads-letter = F
# en:d10c0b43
tails-letter = P
# en:40137ab7
typed-coins = F:H face:H P:T pile:T
# en:f9f003f5
typed-words = oui:yes o:yes non:no impair:odd impaire:odd pair:even paire:even aucun:none aucune:none personne:none deux:two ligne:row rangée:row colonne:column
# en:dd8c2159
opening-quote = «{ "\u00A0" }
# en:dc8c1fc6
closing-quote = { "\u00A0" }»
# en:28884338
thing = { $kind ->
    [arrow] flèche
    [bit] bit
    [block] bloc
    [byte] octet
    [candidates] candidats
    [capacity] capacité
    [card] carte
    [cell] cellule
    [changes] changements
    [clock] horloge
    [code] code
    [coin] pièce
    [colour] couleur
    [column] colonne
    [comparison] comparaison
    [corner] sommet
    [day] jour
    [days] jours
    [deck] jeu
    [die] dé
    [digits] chiffres
    [entry] entrée
    [field] champ
    [group] groupe
    [half] moitié
    [key] touche
    [lane] couloir
    [letter] lettre
    [line] ligne
    [mark] marque
    [message] message
    [method] méthode
    [move] coup
    [offset] décalage
    [output] sortie
    [pair] paire
    [pattern] motif
    [pick] choix
    [piece] jeton
    [pile] tas
    [place] place
    [plot] graphique
    [prisoner] prisonnier
    [record] relevé
    [ring] anneau
    [room] salle
    [row] rangée
    [saving] gain
    [signal] signal
    [square] case
    [stack] paquet
    [state] état
    [symbol] symbole
    [tap] prise
    [term] terme
    [tile] carreau
    [total] total
    [waterfall] cascade
    [window] fenêtre
    [word] mot
   *[other] élément
} { $which }
