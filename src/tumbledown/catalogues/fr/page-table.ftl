page-table-not-opened = Cette table ne s’ouvre pas
page-table-refused = Tu ne peux pas rejoindre cette table
page-table-log-and-chat = Journal et tchat
page-table-time-left = Temps restant
page-table-time-left-paused = Temps restant, chrono arrêté
page-table-seconds-left =
    Encore { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
page-table-switch = Changer
page-table-switch-to = Passer à { $name }
page-table-pause = Arrêter le chrono
page-table-ask-for-pause = Demander une pause
page-table-start-clock = Relancer le chrono
page-table-pause-asked =
    { $count ->
        [one] { LIST($names) } demande une pause.
       *[other] { LIST($names) } demandent une pause.
    }
page-table-pause-awaited = Pause demandée à { LIST($names) }.
page-table-pause-not-yet = Le chrono tourne toujours.
page-table-pause-agree = D’accord
page-table-pause-decline = Continuer
page-table-pause-cancel = Annuler
page-table-pause-declined = Pas de pause cette fois. Le chrono tourne toujours.
page-table-paused = Le chrono est en pause.
page-table-paused-about = Il repart dans { $time }, ou dès que quelqu’un joue.
page-table-resume = Reprendre
page-table-dropped = La connexion a été coupée. Réessaie.
page-table-lost = Connexion perdue.
page-table-reconnecting = { $reason } Reconnexion…
page-table-reconnect = Réessayer
page-table-player-left = { $name } a quitté la table.
page-table-player-may-return = Un robot peut jouer jusqu’à son retour.
page-table-player-must-return = Sans retour à temps, sa partie est perdue.
page-table-let-bot-play = Faire jouer un robot
page-table-keep-waiting = Attendre encore
page-table-pass-to = Passe l’écran à { $name }
page-table-look-away = Les autres, on ne regarde pas !
page-table-i-am = Je suis { $name }
page-table-chat = Tchat
page-table-chat-unread =
    Tchat, { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
page-table-chat-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
page-table-chat-empty = Personne n’a encore rien dit.
page-table-chat-team-tag = équipe
page-table-chat-spectator-tag = regarde
page-table-chat-says = { $name } dit : { $text }
page-table-chat-silence = Chut ! Ton équipe ne peut parler que pendant son tour.
page-table-chat-players-only = Seuls les joueurs peuvent parler ici.
page-table-chat-team-only = Juste à mon équipe
page-table-chat-message = Message
page-table-chat-placeholder = Dis quelque chose
page-table-chat-team-placeholder = Parle à ton équipe
page-table-chat-send = Envoyer
page-table-chat-mute = Faire taire
page-table-chat-mute-name = Faire taire { $name }
page-table-chat-muted = { $name } ne peut plus parler ici.
page-table-chat-unmute = Rétablir
page-table-chat-unmute-name = Rétablir { $name }
page-table-chat-unmuted = { $name } peut de nouveau parler.
page-table-menu = Menu
page-table-menu-title = Cette table
page-table-spectator-link = Lien des spectateurs ({ $count })
page-table-lock = Verrouiller la table.
page-table-lock-about = Plus personne ne peut venir s’asseoir, regarder ou parler.
page-table-public = Laisser tout le monde regarder.
page-table-public-about = Le club affiche cette table, avec le nom des joueurs.
page-table-streaming = Diffusion
page-table-full-table = Mode graphique
page-table-text-only = Mode texte
page-table-all-games = Tous les jeux
page-table-resign = Abandonner
page-table-resign-title = Abandonner ?
page-table-resign-warning = Abandon pour { $name } : l’autre camp gagne.
page-table-resign-team-warning = { $name } abandonne pour toute l’équipe : ce serait aussi perdu pour { LIST($teammates) }. L’autre camp gagne.
page-table-resign-no = Continuer
page-table-remove-title = Exclure cette personne ?
page-table-remove-warning = { $name } perd sa place pour de bon, et l’ancienne invitation ne marche plus.
page-table-remove-warning-playing = { page-table-remove-warning } Un robot prend le relais.
page-table-remove-no = La garder
page-table-ending = { CAPITAL($ending) }
page-table-unfinished = La partie s’est arrêtée sans vainqueur : { $ending }.
page-table-turns-played = Durée : { $turns }
page-table-hide-result = Voir la table
page-table-show-result = Voir le résultat
page-table-rematch = Revanche
page-table-join-rematch = Jouer la revanche
page-table-watch-rematch = Regarder la revanche
page-table-replay = Revoir
page-table-download = Télécharger
