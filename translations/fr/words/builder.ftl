# en:a7ba4f29
figure = Figure
# en:4cbf31e3
own-options = Ses propres options
# en:bb276044
common-options = Celles de toutes les figures
# en:dfbb615b
about-option = { $name } : { $description }
# en:f7b3d023
as-usual = par défaut
# en:22046abd
for-example = ex. { $example }
# en:ec1bc83a
kind-of-code = Je veux
# en:0a4f3a0a
an-element = Un élément
# en:6422a6b2
an-iframe = Un iframe
# en:9eef7ff6
one-file = Un élément sans CORS
# en:ca602c21
the-code = Le code
# en:8128be8c
copy-the-code = Copier le code
# en:dc3152ff
about-element = Sur un autre site, cela ne marche que si le dossier embed de ce site-ci est servi avec CORS, comme sur GitHub Pages. Si la figure n’apparaît pas, choisis un autre type de code, ou copie ce dossier sur ton site.
# en:4843164b
about-iframe = Cela marche sur tout site qui accepte un iframe. Il est assez haut pour la réponse de la figure.
# en:275b3b47
about-one-file = Cela marche sur tout site qui accepte un script. Ce script contient toutes les figures, il est donc plusieurs fois plus lourd.
# en:991030ad
set-by-playing = En jouant avec la figure, tu as changé ses options ({ $names }), et le code a suivi.
# en:5f0f8e8e
back-to-form = Revenir aux options du formulaire
# en:e71aec48
tick-a-panel = Une figure doit montrer quelque chose. Coche au moins un panneau.
# en:30c295e5
mend-the-option = Corrige l’option que la figure signale, et le code reviendra.
# en:21464fe7
a-picture = Une image avec un lien
# en:f651116c
markdown = Markdown
# en:efec2376
about-picture = Cela marche partout. Appuie sur « Enregistrer en PNG » ci-dessous, et place le fichier à côté de ton article. L’image renvoie à la figure interactive.
# en:ab2395c2
a-click = Un clic sur l’image :
# en:9ad59c75
plays-with-it = joue avec elle
# en:34eae08a
marks-a-thing = marque un objet
# en:f3ec4615
labels-a-thing = annote un objet
# en:d0081c36
about-playing = Le code donnera la figure telle que tu la laisses.
# en:df72e456
about-marking = Clique sur un objet pour l’entourer. Clique à nouveau pour enlever le cercle.
# en:c0feb947
about-labelling = Clique sur un objet, puis écris son étiquette sous la figure.
# en:d180648f
pointed-at = C’est { $name }.
# en:0d994571
nothing-there = Rien n’a de nom à cet endroit. La référence ci-dessous liste ce qu’on peut montrer.
# en:4918d3ff
notes = Tes propres mots
# en:83b17935
add-sentence = Écrire la phrase de cette étape
# en:0274af2a
note-text = Texte
# en:d46b8bd4
note-steps = Étapes
# en:24ecd167
note-target = Pointe vers
# en:13254bc4
every-step = toutes
# en:527dae8a
under-the-picture = rien
# en:21a5901d
remove = Retirer
# en:36245813
unreadable-steps = Donne une étape, un intervalle comme 2-4, ou une liste de ces valeurs.
# en:88daa67c
colours = Couleurs et taille
# en:d9f113c5
text-size = Taille du texte, en pixels
# en:c189283f
usual-colours = Rétablir les valeurs par défaut
# en:0111f961
go-on-with-code = Reprendre un code que tu as déjà
# en:2535ecbb
paste-here = Colle le code ou le lien d’une figure
# en:0e0c8616
open-it = Ouvrir
# en:a0008751
opened = La figure est ouverte ci-dessous.
# en:1724bc6d
opened-without = La figure est ouverte ci-dessous, sans ce qui n’a pas de place dans le formulaire : { $names }.
# en:a396de0d
nothing-pasted = Il n’y a pas de figure là-dedans. Colle un élément, un iframe, du Markdown ou un lien produit par ce formulaire ou par un bouton Partager.
# en:3f0df5b9
unknown-figure = Aucune figure ne s’appelle « { $name } ».
