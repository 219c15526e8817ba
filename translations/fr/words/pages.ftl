# en:a8bb52b1
frame-title = Une figure de Plainsight
# en:915eb075
frame-needs-javascript = Cette figure a besoin de JavaScript.
# en:95dd255b
book-needs-javascript = Cette copie du livre a besoin de JavaScript.
# en:7e32e417
frame-waiting = La figure arrive. Si elle ne vient pas, vérifie ta connexion.
# en:213e90fa
frame-reload = Réessayer
# en:a37e2039
frame-chapter = La suite dans le chapitre :
# en:d0231d04
still-waiting = La figure arrive…
# en:d40430d2
book-title = Plainsight : l’information cachée sous tes yeux
# en:337d6bf5
page-title = { $title } · Plainsight
# en:d46a6e64
home-description = { $title }. { $summary }
# en:0a41d077
skip = Aller au texte
# en:28742158
book = Livre
# en:fae19813
chapters = Chapitres
# en:d20664a0
switch-theme = Passer du clair au sombre, ou l’inverse
# en:4f6d8233
embed-link = Intégrer une figure
# en:530ba3cb
teach-link = Pour la classe
# en:2f025303
licence = Plainsight est un livre sur l’information cachée sous nos yeux. Tu peux réutiliser ses textes, ses figures et son code, sous licence MIT ou Apache 2.0.
# en:cb46d1cd
sections = Sections
# en:01e78f47
on-this-page = Sur cette page
# en:7decab7f
pages = Pages
# en:52f50eae
home = Accueil
# en:2580a64a
start-here = Tu peux commencer ici.
# en:5ebc1514
builds-on = À connaître avant : { $needs }.
# en:e3c830d7
needs-more = { $start }, { $item }
# en:070c9ef4
needs-last = { $start } et { $item }
# en:432e48ca
quoted-chapter = « { $title } »
# en:c9d51bdf
see-it-explained = Voir l’explication
# en:6fc054c0
worksheets-need-javascript = Les fiches ont besoin de JavaScript.
# en:9a73db9b
language = Langue
# en:a967450a
in-english = en anglais
# en:e29bacdb
about-translation = Cette page a été traduite par un modèle de langage, et n’a pas été relue par une personne de langue maternelle française.
# en:d25e5369
send-correction = Comment proposer une correction
# en:8e26ef3f
how-to-correct = Si tu trouves une erreur, cite la phrase dans un ticket du dépôt du livre.
