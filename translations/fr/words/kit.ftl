# en:f9d32c36
marked = Marqué : { $things }.
# en:908270df
label-on = { $thing } :{ " " }
# en:78baf1b4
complaint = <{ $tag }> { $attribute } : { $why }
# en:37e6ddb0
no-id = Donne l’id d’une figure.
# en:52c52db2
no-figure = Aucune figure de cette page n’a l’id « { $id } ».
# en:f7cca729
no-field = « { $name } » n’est pas dans la liste : { $known }.
# en:3aeb1ba0
not-a-query = Écris les options comme dans un lien, par exemple step=2&mode=decode.
# en:623ad09b
bad-steps = « { $text } » n’est ni une étape, ni un intervalle comme 2-4, ni une liste de ces valeurs.
# en:91019384
too-many-labels = Seules les { $most } premières étiquettes d’une étape sont dessinées.
# en:854a5ad9
note-outside = Une note doit être un enfant d’une figure.
# en:701f9413
other-kind = « { $id } » est de type { $theirs }, et cette figure de type { $ours }.
# en:ad5ebe87
circle = Ces figures se suivent en boucle : { $ids }.
# en:00662e7a
leader-broken = La figure « { $id } » a elle-même une erreur.
