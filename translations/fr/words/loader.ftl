# en:d0231d04
on-its-way = La figure arrive…
# en:a84836ab
failure = { $reason ->
    [missing] Il manque une partie de cette page. Le site a peut-être été mis à jour : essaie de la recharger.
    [policy] Cette figure a besoin de WebAssembly, que ce site interdit : il manque 'wasm-unsafe-eval' à sa politique de sécurité du contenu.
    [browser] Cette figure a besoin de WebAssembly, que ce navigateur ne sait pas exécuter.
   *[network] Une partie de cette page n’a pas pu être téléchargée. Vérifie ta connexion.
}
# en:213e90fa
try-again = Réessayer
# en:275edeee
trying-again = Nouvel essai…
# en:99089d6b
unknown-widget = widget : « { $name } » n’est pas dans la liste : { $known }.
# en:91289bab
could-not-start = Cette figure Plainsight n’a pas pu démarrer ({ $cause }). { $advice }
# en:4d32e78e
check-folder = Vérifie que le dossier embed est complet, et que cette page a le droit de le charger.
# en:86d04ed5
bad-status = { $address } a renvoyé le statut { $status }
