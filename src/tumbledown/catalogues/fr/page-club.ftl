page-club-title = Le club
page-club-heading = Trouve une partie
page-club-someone = Quelqu’un
page-club-game = Jeu
page-club-lists = Afficher
page-club-none-yet = Pas encore de partie ici.
page-club-rated-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }
page-club-page = Page { $page }
page-club-page-back = Retour
page-club-page-next = Suite
page-club-page-earlier = Avant
page-club-page-later = Après
page-club-no-more = C’est tout.
page-club-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
page-club-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
page-club-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
page-club-name-title = Choisis un nom
page-club-name-about = Pas besoin d’e-mail ni de mot de passe. Les autres joueurs verront ton nom : le mieux est d’en inventer un.
page-club-invitation = Ton invitation
page-club-make-profile = C’est moi
page-club-have-one = J’ai déjà un profil
page-club-have-none = C’est ma première visite
page-club-sign-in = Se connecter
page-club-code = Code ou clé de secours
page-club-code-about = Sur un appareil qui a ton profil, ouvre ton profil, puis Réglages, puis « Ajouter un appareil ». Écris son code ici. Pas d’autre appareil ? Écris ta clé de secours.
page-club-code-given = Continue seulement si tu viens de créer ce code toi-même. Les parties de cet appareil rejoindront ce profil.
page-club-signed-in-already = Cet appareil est connecté au profil { $name }. Pour en utiliser un autre, déconnecte-toi d’abord dans les Réglages de ton profil.
page-club-device-name =
    { $browser ->
        [chrome] Chrome
        [edge] Edge
        [firefox] Firefox
        [safari] Safari
       *[other] Un navigateur
    } sur { $system ->
        [android] Android
        [ipad] un iPad
        [iphone] un iPhone
        [mac] un Mac
        [windows] Windows
       *[other] un ordinateur
    }
page-club-recovery-title = Ta clé de secours
page-club-recovery-about = Si tu perds cet appareil, ou s’il t’oublie, cette clé te rendra ton profil. Tu ne la verras qu’une fois. Enregistre-la, note-la ou prends-la en photo.
page-club-recovery-secret = Garde-la secrète : avec elle, n’importe qui peut jouer à ta place.
page-club-recovery-save = Enregistrer le fichier
page-club-recovery-kept = Je l’ai gardée
page-club-recovery-file =
    Clé de secours Tumbledown du profil { $name } :

    { $key }

    Pour retrouver le profil, écris la clé sur { $address }
    { page-club-recovery-secret }
page-club-copied = Clé copiée.
page-club-not-copied = La clé est sélectionnée : tu peux la copier.
page-club-revoked-title = Cet appareil est déconnecté
page-club-revoked = Cet appareil a été déconnecté de ton profil, ou le profil a été supprimé. Pour te reconnecter, utilise un code d’un autre appareil, ou ta clé de secours.
page-club-banned-title = Tu ne peux pas utiliser ce profil
page-club-banned = La personne qui s’occupe de ce club l’a banni. Si tu penses que c’est une erreur, parle-lui-en. Tu peux toujours jouer avec un ami ou un robot.
page-club-rated = Classée
page-club-unrated = Amicale
page-club-tournament = Tournoi
page-club-days-a-move =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par coup
page-club-no-games = Aucun jeu de ce serveur ne se joue au club.
page-club-opponent-anyone = Quelqu’un
page-club-opponent-player = Nom
page-club-opponent-bot = Robot
page-club-their-name = Son nom
page-club-whom = Écris le nom de la personne que tu veux défier.
page-club-bot-and-rating = Niveau et cote du robot
page-club-pace = Rythme
page-club-pace-now = En direct
page-club-pace-slow = Lent
page-club-stakes = Type de partie
page-club-days-label = Jours par coup
page-club-now-about = Tu joues tout de suite, avec un chrono.
page-club-slow-about = Tu joues quand tu as le temps, et tu reviens plus tard.
page-club-rated-about = Ta cote monte si tu gagnes, et baisse si tu perds ou si tu pars.
page-club-unrated-about = Ta cote ne change pas.
page-club-public = Laisser les autres regarder, si tout le monde est d’accord
page-club-play-now = Jouer maintenant
page-club-start-slow = Lancer une partie lente
page-club-send-challenge = Envoyer le défi
page-club-slow-posted = C’est fait ! Dès que quelqu’un dira oui, la partie sera sur ta page d’accueil.
page-club-searching = Recherche d’un adversaire…
page-club-waiting-for = { $name } n’a pas encore répondu…
page-club-stop = Ne plus attendre
page-club-bot-offer = Personne n’est libre pour l’instant. Tu peux attendre, ou affronter un robot de ton niveau.
page-club-play-bot = Affronter { $bot } ({ $rating })
page-club-declined = { $name } ne peut pas jouer cette fois.
page-club-search-ended = Tu ne cherches plus d’adversaire.
page-club-challenges = Défis
page-club-challenges-you = { $name } te défie à { $game }.
page-club-accept = Accepter
page-club-decline = Non merci
page-club-own-seeks = En attente d’un oui
page-club-anyone = Tout le monde
page-club-withdraw = Retirer
page-club-list-seeks = Parties
page-club-list-tables = Regarder
page-club-list-leaders = Les meilleurs
page-club-no-seeks = Personne d’autre ne cherche de partie. Lances-en une, et les autres la verront ici.
page-club-no-tables = Aucune partie à regarder pour l’instant.
page-club-no-leaders = Personne pour l’instant. Pour entrer dans cette liste, joue beaucoup de parties classées contre des adversaires différents.
page-club-watch = Regarder
page-club-their-turn = À l’adversaire
page-club-time-left = encore { $time }
page-club-show-all = Tout voir
page-club-in-play = En cours
page-club-finished = Terminées
page-club-forget-warning = Elle n’est pas finie. Elle quittera cette liste sur tous tes appareils, et il te faudra son lien pour y revenir.
page-club-table-waiting = Ta partie de { $game } est prête.
page-club-table-waiting-about = Vas-y vite, sinon tu la perdras.
page-club-table-playing = Ta partie de { $game } est en cours.
page-club-go = Y aller
page-club-time-to-come = pour arriver. Qui ne vient pas a perdu.
page-club-move-within = Encore { $time } pour ce coup
page-club-next-game = Partie suivante
page-club-their-page = Profil : { $name }
page-club-your-rating = Ta cote :
page-club-not-counted = Tout le monde n’avait pas encore joué : ta cote ne change pas.
page-club-next-turn = À toi dans une autre partie
page-club-back-to-tournament = Retour au tournoi
page-club-new-opponent = Changer d’adversaire
