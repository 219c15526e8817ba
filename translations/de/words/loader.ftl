# en:d0231d04
on-its-way = Die Abbildung lädt …
# en:a84836ab
failure = { $reason ->
    [missing] Ein Teil dieser Seite fehlt. Vielleicht wurde die Website aktualisiert. Lade die Seite neu.
    [policy] Diese Abbildung braucht WebAssembly, doch die Website verbietet es: In ihrer Content Security Policy fehlt 'wasm-unsafe-eval'.
    [browser] Diese Abbildung braucht WebAssembly, das dieser Browser nicht ausführen kann.
   *[network] Ein Teil dieser Seite ließ sich nicht laden. Prüfe deine Verbindung.
}
# en:213e90fa
try-again = Neuer Versuch
# en:275edeee
trying-again = Neuer Versuch …
# en:99089d6b
unknown-widget = widget: „{ $name }“ geht nicht. Möglich sind: { $known }.
# en:91289bab
could-not-start = Diese Plainsight-Abbildung konnte nicht starten ({ $cause }). { $advice }
# en:4d32e78e
check-folder = Prüfe, ob der ganze Ordner embed da ist und diese Seite ihn abrufen darf.
# en:86d04ed5
bad-status = { $address } meldete Status { $status }
