page-profile-why = Avec un profil, tu peux trouver des adversaires, avoir une cote et retrouver tes parties sur un autre appareil. Pas besoin d’e-mail ni de mot de passe.
page-profile-joined = Au club depuis le { $date }
page-profile-hidden = caché
page-profile-results = Résultats
page-profile-settings = Réglages
page-profile-never-mind = Annuler
page-profile-ratings = Cotes
page-profile-unsettled = Le signe « ? » veut dire que cette cote est provisoire. Elle se précisera avec d’autres parties, contre des adversaires différents.
page-profile-no-rating = Pas encore de partie classée.
page-profile-chart = La cote au fil du temps
page-profile-chart-value = { $date } : { $rating }
page-profile-matches = Parties jouées
page-profile-outcome =
    { $outcome ->
        [won] Victoire contre { LIST($names) }
        [lost] Défaite contre { LIST($names) }
        [drawn] Nul contre { LIST($names) }
       *[unfinished] Inachevée contre { LIST($names) }
    }
page-profile-opponents = Adversaires
page-profile-no-opponents = Pas encore d’adversaire.
page-profile-against = Contre
page-profile-won = Gagné
page-profile-lost = Perdu
page-profile-drawn = Nul
page-profile-challenge = Défier
page-profile-challenge-title = Défier { $name }
page-profile-block = Bloquer
page-profile-block-title = Bloquer { $name } ?
page-profile-block-about = Une personne bloquée ne peut pas te défier, et « Jouer maintenant » ne vous réunit jamais. Elle n’en saura rien.
page-profile-blocked = Tu as bloqué { $name }.
page-profile-unblock = Débloquer
page-profile-blocks = Joueurs bloqués
page-profile-no-blocks = Tu n’as bloqué personne.
page-profile-devices = Appareils
page-profile-devices-about = Commence une partie sur l’un, et continue-la sur un autre.
page-profile-unnamed-device = Un appareil
page-profile-this-device = Cet appareil
page-profile-added = Ajouté le { $date }
page-profile-add-device = Ajouter un appareil
page-profile-scan = Vise ce code avec la caméra de l’autre appareil.
page-profile-qr = Le code en code QR
page-profile-or-type = Ou ouvre { $address } sur l’autre appareil, et écris :
page-profile-code-lasts = Il ne sert qu’une fois, et dure encore { $time }. Ne le donne à personne.
page-profile-code-local = Cette adresse ne marche que sur cet ordinateur. Pour un téléphone sur ton réseau, lance le serveur avec { $option }.
page-profile-code-old = Ce code est trop ancien.
page-profile-new-code = Créer un nouveau code
page-profile-device-added = Un nouvel appareil est connecté.
page-profile-sign-out = Déconnecter
page-profile-sign-out-title = Déconnecter l’appareil ?
page-profile-sign-out-here = Tes parties restent dans ton profil. Pour revenir, il te faudra un code d’un autre appareil, ou ta clé de secours.
page-profile-sign-out-last = C’est ton seul appareil ! Seule ta clé de secours pourra te rendre ton profil. Si tu ne l’as plus, crées-en d’abord une nouvelle.
page-profile-sign-out-other = { $name } perd aussitôt ton profil et tes parties.
page-profile-recovery-about = Elle te rend ton profil si tu perds tous tes appareils. Si tu l’as perdue, ou si quelqu’un l’a vue, crées-en une nouvelle.
page-profile-new-recovery = Créer une nouvelle clé
page-profile-new-recovery-title = Créer une nouvelle clé ?
page-profile-new-recovery-warning = Ton ancienne clé de secours ne marchera plus.
page-profile-privacy = Ton profil
page-profile-hide = Cacher mon profil.
page-profile-hide-about = Personne d’autre ne peut ouvrir cette page, et tu n’apparais pas parmi les meilleurs.
page-profile-export = Télécharger une copie
page-profile-delete = Supprimer…
page-profile-delete-title = Supprimer ton profil ?
page-profile-delete-about = Tu perdras tout ceci, sur tous tes appareils :
page-profile-delete-name = ton nom, { $name }, que quelqu’un d’autre pourra prendre
page-profile-delete-results =
    tes cotes, et { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
page-profile-delete-tables =
    ta place dans { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en cours
page-profile-delete-learned =
    { $count ->
        [one] { $count } leçon ou énigme terminée
       *[other] { $count } leçons et énigmes terminées
    }
page-profile-delete-sure = Je sais que rien ne pourra me le rendre.
page-profile-delete-yes = Le supprimer
page-profile-delete-no = Le garder
page-profile-deleted = Ton profil est supprimé.
