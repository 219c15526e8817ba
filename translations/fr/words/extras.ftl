# en:23f990dc
copy-link = Copier le lien
# en:826bac69
copy-code = Copier le code
# en:53842cb1
copied = Copié.
# en:74ff5f2d
no-clipboard = Cette page n’a pas accès au presse-papiers. Le texte est sélectionné, prêt à être copié.
# en:b03ebc37
link-to-view = Lien vers cette vue
# en:1a181491
kind-of-code = Type de code
# en:7d376697
element-tab = Élément
# en:2362b294
element-caption = Pour l’intégrer à ta page
# en:84d9ed88
needs-cors = Sur un autre site, ce code ne marche que si le dossier embed est servi avec CORS. Si la figure n’apparaît pas, utilise le cadre.
# en:5e7ac146
frame-tab = Cadre
# en:fe58c7e7
frame-caption = Pour l’intégrer là où les scripts sont interdits
# en:f651116c
markdown-tab = Markdown
# en:a0451f5c
markdown-caption = Une image qui renvoie ici. Enregistre le PNG à côté de ton article
# en:6ae8aad0
no-address = Cette copie de Plainsight n’a pas d’adresse sur le web. Il n’y a donc ni lien ni code à donner.
# en:fb536f16
only-local = Ces adresses mènent à cet ordinateur : elles ne marcheront pour personne d’autre.
# en:21d927bf
save-png = Enregistrer en PNG
# en:273cf9e6
save-svg = Enregistrer en SVG
# en:b844ae3e
save-gif = Enregistrer en GIF
# en:42bc8f1d
making-gif = Création du GIF
# en:c2752a6f
no-png = Cette page ou ce navigateur ne permet pas de dessiner un PNG ou un GIF. Le SVG peut quand même être enregistré.
# en:03e98b21
too-many-steps = Cette figure a { $count } étapes, et un GIF peut en avoir { $most } au plus. Choisis un cas plus petit.
# en:d879680a
endless-gif = Ce parcours n’a pas de fin. Va à l’étape où le GIF doit s’arrêter, et réessaie.
# en:143f66cb
unknown-picture = « { $type } » n’est pas dans la liste : svg, png, gif.
# en:439d0429
not-on-show = La figure n’est pas affichée, il n’y a donc rien à dessiner.
# en:7ff04154
figure-has-error = La figure a une erreur, il n’y a donc rien à dessiner. { $option } : { $message }
# en:57264ab0
fallback-link = { $title } : une figure interactive
# en:9ead843e
picture-description = { $title }. { $narration }
# en:14d42e2c
presenting = Présentation
# en:23db341e
clicker-hint = Page suivante, → ou Espace pour avancer.
# en:34a48b2f
clicker-locked = Le jeu garde un secret : avancez avec ses propres boutons.
# en:3c0a79b2
hold-back = Masquer la réponse
# en:ba6c61c3
qr-code = QR code
# en:950196fc
tools = Outils
# en:fa2f3260
leave = Quitter
# en:4c332c82
scan-code = Code à scanner avec l’autre appareil.
# en:82afd312
send-link = Ou lien à envoyer
# en:fc22ad8b
too-large-for-qr = Cette vue est trop grande pour un QR code.
# en:b65b38d0
public-address = L’adresse publique du livre
# en:1e77da81
use-address = Utiliser
# en:7c3f7191
links-lead-to = Les liens et les QR codes mènent à { $folder }
# en:660f84d2
try-address = Vérifiez qu’un plateau s’y ouvre.
# en:f1a952fa
links-left-out = Les liens et les QR codes sont omis, car les téléphones ne peuvent pas atteindre cette copie du livre. S’il est aussi sur le web, donnez son adresse.
# en:d464c743
not-an-address = Ce n’est pas une adresse web, comme { $example }.
# en:a2ca0001
address-is-local = Cette adresse est celle de cet ordinateur, que les téléphones ne peuvent pas atteindre.
# en:14365d73
set-of-sheets = Une série de fiches
# en:68501b64
topic = Sujet
# en:5f8586f8
decoding = Décodage
# en:0e2a2510
encoding = Codage
# en:c49353f6
dice = Dés
# en:52f85269
registers = Registres
# en:4f65d46a
pitfall-rooms = Salles de Pitfall!
# en:bf7a245c
card-trick = Tour de cartes
# en:59b1b371
props = Matériel
# en:6c3c0aa8
boards = Plateaux
# en:33fcab8d
coins = Pièces
# en:11681a70
overlays = Caches
# en:81c94fe4
pocket-cards = Cartes mémo
# en:4155597d
level = Niveau
# en:6be6f488
support = Soutien
# en:5d8aac9e
core = Standard
# en:03d3b9ca
stretch = Défi
# en:c18f13cb
board = Plateau
# en:d07208cc
seed = Graine
# en:0fedcba6
different-sheets = Fiches différentes
# en:6a3b9ea6
bad-sheet-count = Fiches différentes : donnez un nombre de 1 à { $most }.
# en:29742e5c
show = Afficher
# en:ae26fadc
the-sheets = Les fiches
# en:ddec0259
the-key = Le corrigé
# en:e850f526
the-answers = Réponses seules
# en:b82ed3cc
bad-show = Afficher : donnez sheets, key ou answers.
# en:8202367e
link-to-set = Lien vers cette série
# en:fb4aee68
making-sheet = Création de la fiche { $number } sur { $total }…
# en:aa5fb70a
ready-to-print = { $total ->
    [one] Prêt à imprimer.
   *[other] Les { $total } fiches sont prêtes à imprimer.
}
# en:e8320d28
print = Imprimer
# en:55995174
save-page = Enregistrer en page web
# en:72dd1d6c
book-title = Plainsight
# en:07dd3fb0
worksheets = Fiches
# en:0bfaa6e0
print-rule = Imprimer ma règle
# en:94091bff
own-rule = Ma règle à moi
# en:f88772b5
making-pages = Création des pages…
# en:41ad562e
no-window = Les pages s’ouvrent dans une nouvelle fenêtre, que ce navigateur ou cette page a bloquée. Autorise les pop-up, et réessaie.
