shop-kind-item = article
shop-viewer = Spectateur { $number }
shop-joined = soutient les { $side }
shop-pledged = donne { $coins } pour { ATTRIBUTE($item, name: "the") }
shop-has-coins =
    a { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
shop-none = Cette table n’a pas de boutique pour le public.
shop-no-such-side = Il n’y a pas de camp { $side }.
shop-no-such-item = Article inconnu. Essaie !boutique
shop-no-such-viewer = Ce spectateur n’est pas à cette table.
shop-pledge-a-coin = Donne au moins une pièce.
shop-pick-a-side = Choisis d’abord un camp.
shop-type-a-side = Choisis d’abord un camp : { LIST($commands, join: "or") }
shop-no-coins = Plus de pièces. Tu en recevras à la prochaine manche.
shop-paid-for = C’est déjà payé pour { ATTRIBUTE($item, name: "the") }.
shop-paid-for-in-chat = C’est déjà payé pour { ATTRIBUTE($item, name: "the") }. Pour en racheter : { $command }
shop-buy-another = !{ $buy } { $another } { $item }
shop-typed = !{ $word }
shop-wait-for-deliveries = Ton camp a assez acheté pour l’instant. Tu compléteras plus tard.
shop-muted = L’hôte t’a retiré la parole.
shop-paused = La boutique est en pause.
shop-sold-out = { $item } : épuisé ! Un seul exemplaire par partie.
shop-off-sale = L’hôte a retiré { ATTRIBUTE($item, name: "the") } de la vente.
shop-twitch-only = L’hôte n’accepte que les spectateurs du tchat Twitch.
shop-viewers-only = Pour participer, envoie un « hello » avec un secret de spectateur.
shop-price-range = Un prix va de 1 à { $most } pièces, et non { $price }.
shop-full = Le public est au complet : { $most } spectateurs.
shop-too-many-connections = Le public de cette table a atteint sa limite de { $most } connexions.
shop-too-many-at-address =
    Ton adresse a atteint sa limite de { $most ->
        [one] { $most } spectateur
       *[other] { $most } spectateurs
    }.
shop-swamped = La boutique est débordée. Réessaie dans un instant.
shop-fault = Le serveur n’a pas réussi à le faire.
shop-second-hello = Seul le premier message est un « hello ».
