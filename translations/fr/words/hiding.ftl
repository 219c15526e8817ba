# en:ae02cfa0
open-picture = Ouvrir une image
# en:327aaa6a
save-png = Enregistrer le PNG codé
# en:6403bc01
use-sample = Prendre le phare
# en:e0d9a7bb
stays-here = Ton image ne quitte jamais cet appareil. Le message est caché, pas chiffré : quiconque connaît le tour peut le lire.
# en:d5507854
working = Calcul en cours…
# en:e24198c4
preview = Ton image
# en:819628ff
holds-message = Un message est caché dans { $name } :
# en:292eb78e
holds-none = Aucun message trouvé dans { $name }.
# en:60c2b27b
not-png = On ne peut lire un message que dans un PNG, et { $name } n’en est pas un.
# en:d8151263
shrunk = On ne peut lire un message que dans un PNG, et { $name } n’en est pas un. La copie enregistrée sera réduite à { $width } × { $height }.
# en:f0beecf8
changes-sample = Enregistrer cache « { $message } » dans l’image du phare. Tu peux aussi ouvrir une image à toi, pour l’y cacher ou pour lire ce qu’elle contient.
# en:1ddb1c54
changes = { $changed ->
    [0] Ton message y est déjà : enregistrer ne change aucun pixel.
    [one] Enregistrer cache « { $message } » dans { $name } en changeant { $changed } pixel. La méthode simple en changerait { $plain }.
   *[other] Enregistrer cache « { $message } » dans { $name } en changeant { $changed } pixels. La méthode simple en changerait { $plain }.
}
# en:c245050d
too-small = L’image { $name } est trop petite. { $room ->
    [0] Elle n’a pas de place pour un message. Ouvre une image plus grande.
    [one] Elle peut contenir { $room } octet, et ton message en prend { $length }. Raccourcis-le, ou ouvre une image plus grande.
   *[other] Elle peut contenir { $room } octets, et ton message en prend { $length }. Raccourcis-le, ou ouvre une image plus grande.
}
# en:971c4355
saved = Image enregistrée sous { $name }. Ouvre-la ici pour relire le message. Transmets-la comme fichier : une messagerie qui la réduit, ou la convertit en JPEG, efface le message.
# en:60168094
not-a-picture = { $name } n’est pas une image utilisable ici. Choisis un PNG, un JPEG, un WebP ou un GIF.
# en:3e24b776
damaged = Impossible d’ouvrir { $name }. Le fichier est abîmé, ou d’un type que ce navigateur ne connaît pas.
# en:d5d994ef
too-many-pixels = L’image { $name } est trop grande. Elle fait { $width } × { $height } pixels, et la limite est de { $most } pixels en tout.
# en:b7f4a09c
too-many-bytes = Le fichier { $name } est trop lourd. La limite est de { $most } Mo.
