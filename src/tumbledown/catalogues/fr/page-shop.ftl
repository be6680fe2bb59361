page-shop-connection-down = La connexion est coupée. Réessaie dans un instant.
page-shop-opening = La boutique ouvre…
page-shop-reconnecting = Reconnexion…
page-shop-sold-out = Épuisé
page-shop-backers =
    { $count ->
        [one] { $number } supporter
       *[other] { $number } supporters
    }
page-shop-match-over = La partie est terminée
page-shop-winner = Les { $side } gagnent
page-shop-paused = Boutique en pause
page-shop-starting = Ça commence bientôt
page-shop-round = Manche { $round }
page-shop-coins =
    { $count ->
        [one] pièce
       *[other] pièces
    }
page-shop-paid =
    { $copies ->
        [1] Payé !
       *[other] Payé ×{ $copies } !
    }
page-shop-pledged = { $coins } sur { $price }
page-shop-players = { LIST($players) }
page-shop-swapped = Les joueurs ont changé de camp, et leurs supporters les ont suivis.
page-shop-swapped-short = Camps échangés ! Les supporters suivent.
page-shop-command-backs = { $command } soutient maintenant { LIST($players) }.
page-shop-thanks = Merci à { $names }
page-shop-shut = La boutique est fermée
page-shop-title = Public
page-shop-watch = Regarder
page-shop-change-side = Changer de camp ou de nom
page-shop-advice-over = Reste ici : s’il y a une revanche, la boutique rouvrira.
page-shop-advice-paused = L’hôte a mis la boutique en pause. Les dons sont gardés, et tu gagnes toujours des pièces.
page-shop-advice = Touche un article pour participer. Livraison en fin de manche, { $most } à la fois.
page-shop-deliveries = Livraisons
page-shop-advice-spent = Tout est dépensé ! Tu reçois { $income } pièces à chaque manche.
page-shop-game-title = Le public de { $game }
page-shop-just-delivered = { $item } pour les { $side } !
page-shop-delivery = { $item } pour les { $side }
page-shop-delivery-note = Manche { $round }. { $thanks }
page-shop-you-have = Tu as
page-shop-once-a-game = 1 par partie
page-shop-you-pledged = Tu as donné { $coins } pour { ATTRIBUTE($item, name: "the") }.
page-shop-paid-and-pledged = { $paid } Suivant : { $coins }
page-shop-give = Donner { $coins }
page-shop-give-again = Encore { $coins }
page-shop-pick-side = Quel est ton camp ?
page-shop-your-name = Ton nom, tel qu’on le verra en direct
page-shop-be-first = Lance-toi !
page-shop-you-back = Tu soutiens les { $side }.
page-shop-introduction =
    Tu as { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }, et tu en gagnes { $income } par manche. Cotise-toi avec les autres pour offrir des bonus à ton camp. Ce n’est pas du vrai argent.
page-shop-or-type = Ou tape { LIST($commands, join: "or") } dans le tchat Twitch de la chaîne { $channel }.
page-shop-overlay = Overlay
page-shop-overlay-heading = La boutique
page-shop-simulated = Public simulé, en t’attendant
page-shop-by-phone = Joue sur mobile
page-shop-by-phone-about = Sans compte ni vrai argent
page-shop-overlay-help = Choisis ton camp : { $coins } par manche
page-shop-commands = { $shop } : l’aide · { $coins } : ton solde
page-shop-notice = { $name } { $text }
page-shop-refused-notice = { $name } : { $text }
page-shop-banner-side = pour les { $side }
page-shop-tabs = Afficher
page-shop-tab-set-up = Réglages
page-shop-tab-shop = Boutique
page-shop-tab-viewers = Public
page-shop-twitch = Tchat Twitch
page-shop-twitch-about = Les spectateurs tapent des commandes dans ton tchat. Tumbledown ne fait que le lire, sans identifiant.
page-shop-channel = Chaîne Twitch
page-shop-channel-placeholder = Nom ou adresse
page-shop-connect = Connecter
page-shop-disconnect = Déconnecter
page-shop-twitch-state =
    { $state ->
        [connecting] Connexion en cours.
        [connected] Connecté.
        [no-channel] Hors de la chaîne.
        [retrying] Déconnecté.
       *[off] Non connecté.
    }
page-shop-overlay-about = Ajoute ce lien comme source navigateur en 1920 × 1080 dans ton logiciel de diffusion (OBS 31 ou plus récent). Il montre au tchat la boutique et ses réponses, et te suit à chaque revanche.
page-shop-overlay-language = Overlay et commandes du tchat
page-shop-overlay-language-about = Les commandes en anglais marchent toujours. Après un changement, copie de nouveau le lien.
page-shop-overlay-link = Lien de l’overlay
page-shop-phones = Spectateurs sur mobile
page-shop-phones-about = Avec ce lien, chacun peut soutenir un camp et utiliser la boutique, mais pas prendre une place.
page-shop-qr = Le lien du public en code QR
page-shop-audience-link = Lien du public
page-shop-link-is-local = Ce lien ne marche que sur cet ordinateur. Pour les mobiles, lance le serveur avec { $host }, ou derrière un tunnel avec { $public_url }. Les spectateurs Twitch n’en ont pas besoin.
page-shop-pause = Mettre la boutique en pause.
page-shop-pause-about = Les dons attendent, et rien n’est livré.
page-shop-on-sale = En vente
page-shop-usual-prices = Revenir aux prix habituels
page-shop-prices-about = Les prix valent pour un seul spectateur, qui gagne { $income } pièces par manche. Ils montent tout seuls avec le public.
page-shop-sell = Vendre { ATTRIBUTE($item, name: "the") }
page-shop-price-of = Prix : { $item }
page-shop-bad-price = Un prix est un nombre entier de { $low } à { $high }.
page-shop-twitch-only = Spectateurs Twitch seulement.
page-shop-twitch-only-about = Les mobiles voient la boutique, mais ne peuvent rien dépenser.
page-shop-latest-viewers = Derniers spectateurs
page-shop-find = Chercher un spectateur
page-shop-find-placeholder = Chercher un nom
page-shop-refresh = Actualiser
page-shop-no-such-viewer = Personne ne porte ce nom.
page-shop-no-viewers = Encore personne.
page-shop-only-simulated = Encore personne. Un public simulé fait les achats en attendant un vrai spectateur.
page-shop-on-twitch = Twitch
page-shop-on-phone = mobile
page-shop-muted = en sourdine
page-shop-mute = Faire taire
page-shop-unmute = Rétablir
page-shop-mute-viewer = Faire taire { $name }
page-shop-unmute-viewer = Rétablir { $name }
