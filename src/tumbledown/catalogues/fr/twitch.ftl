twitch-joining = Connexion à #{ $channel }…
twitch-reading = Lecture de #{ $channel }.
twitch-reading-anonymously = Lecture de #{ $channel }, en mode anonyme : Twitch a refusé le jeton.
twitch-room-emote-only = { $status } Ton tchat n’accepte que les émoticônes : les spectateurs ne peuvent pas taper de commandes.
twitch-room-subs-only = { $status } Ton tchat est réservé aux abonnés : les autres ne peuvent pas taper de commandes.
twitch-retrying = { $fault } Nouvel essai dans { $seconds } s.
twitch-untrusted = Le certificat du serveur de tchat n’est pas fiable.
twitch-unreachable = Le serveur de tchat est injoignable.
twitch-silent = Le serveur de tchat ne répond plus.
twitch-broken = La connexion au serveur de tchat a été coupée.
twitch-closed = Le serveur de tchat a fermé la connexion.
twitch-token-refused = Twitch a refusé le jeton.
twitch-put-out = Le serveur de tchat nous a sortis de la chaîne.
twitch-channel-silent = #{ $channel } ne répond pas. Vérifie le nom : Twitch ne dit rien quand une chaîne n’existe pas.
twitch-channel-suspended = La chaîne #{ $channel } est suspendue ou n’existe pas.
twitch-channel-closed = Twitch a fermé la chaîne #{ $channel }.
twitch-channel-banned = La chaîne #{ $channel } a banni le compte de ce jeton.
twitch-not-a-channel = { $typed } n’est pas une chaîne Twitch. Écris son nom, ou colle son adresse twitch.tv.
twitch-too-many-channels =
    Ce serveur a atteint sa limite de { $most ->
        [one] { $most } chaîne
       *[other] { $most } chaînes
    } Twitch.
twitch-too-many-changes = Une table peut changer de chaîne { $most } fois par minute.
