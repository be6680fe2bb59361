page-common-home = Accueil de Tumbledown
page-common-back-to-games = Retour aux jeux
page-common-close = Fermer
page-common-reload = Recharger
page-common-try-again = Réessayer
page-common-loading = Chargement…
page-common-loading-table = On installe la table…
page-common-announcements = Annonces
page-common-your-name = Ton nom
page-common-optional = Facultatif
page-common-language = Langue
page-common-crashed-title = La page a trébuché
page-common-crashed = { $cause }. Ta partie est en sécurité sur le serveur.
page-common-not-found-title = Il n’y a rien ici
page-common-not-found = Cette adresse n’est pas une page de Tumbledown.
page-common-part-not-loaded = Ce morceau de la page ne s’est pas chargé. Vérifie ta connexion et recharge.
page-common-no-answer = Le serveur ne répond pas. Vérifie qu’il est lancé et que ta connexion marche.
page-common-http-status = Le serveur a répondu { $status }.
page-common-no-such-game = Ce serveur n’a pas le jeu « { $game } ».
page-common-you = toi
page-common-away = pas là
page-common-to-act = à jouer
page-common-bot-level = Niveau du robot
page-common-bot =
    { $bot ->
        [random] Farfelu
        [builder] Bâtisseur
        [casual] Amateur
        [expert] Expert
        [master] Maître
       *[other] { $plain }
    }
page-common-how-to-play = Comment jouer
page-common-how-to-play-game = Comment jouer à { $game }
page-common-how-to-play-first = Tu débutes ? Comment jouer
page-common-got-it = Compris
page-common-turns = { $count } { $name }s
