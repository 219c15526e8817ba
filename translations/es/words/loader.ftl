# en:d0231d04
on-its-way = La figura está en camino…
# en:a84836ab
failure = { $reason ->
    [missing] Falta parte de esta página. Quizá el sitio se haya actualizado: prueba a recargarla.
    [policy] Esta figura necesita WebAssembly, y este sitio lo prohíbe: a su política de seguridad de contenido le falta 'wasm-unsafe-eval'.
    [browser] Esta figura necesita WebAssembly, y este navegador no puede ejecutarlo.
   *[network] No se pudo descargar parte de esta página. Revisa tu conexión.
}
# en:213e90fa
try-again = Reintentar
# en:275edeee
trying-again = Reintentando…
# en:99089d6b
unknown-widget = widget: «{ $name }» no está entre las opciones: { $known }.
# en:91289bab
could-not-start = Esta figura de Plainsight no pudo iniciarse ({ $cause }). { $advice }
# en:4d32e78e
check-folder = Comprueba que la carpeta embed está completa y que esta página puede acceder a ella.
# en:86d04ed5
bad-status = { $address } devolvió el estado { $status }
