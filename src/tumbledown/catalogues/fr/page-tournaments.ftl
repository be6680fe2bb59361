page-tournaments-about = Ouvres-en un, partage son lien, et il se déroule tout seul.
page-tournaments-yours = Les tiens
page-tournaments-none-of-yours = Tu n’en as encore organisé ni rejoint aucun.
page-tournaments-listed = Ouverts à tous
page-tournaments-none-listed = Il n’y en a aucun pour l’instant. Et si tu en organisais un ?
page-tournaments-status-open = À venir
page-tournaments-status-playing = En cours
page-tournaments-status-over = Terminé
page-tournaments-swiss = Système suisse
page-tournaments-knockout = Élimination
page-tournaments-triathlon = Triathlon
page-tournaments-rated = Classé
page-tournaments-unnamed = Tournoi de { $game }
page-tournaments-hosted-by = Organisé par { $name }
page-tournaments-not-shown = Aucun tournoi à afficher
page-tournaments-player-count =
    { $count ->
        [0] Pas encore de joueur
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
page-tournaments-host = Organiser un tournoi
page-tournaments-name = Nom du tournoi
page-tournaments-system = Formule
page-tournaments-about-swiss = Tout le monde joue à chaque ronde. Qui a le plus de points gagne.
page-tournaments-about-knockout = Si tu gagnes, tu continues. Si tu perds, c’est fini.
page-tournaments-about-triathlon = Tu joues à { LIST($games) }.
page-tournaments-rate-it = Les parties comptent pour la cote
page-tournaments-list-it = Montrer ce tournoi à tout le monde
page-tournaments-more = Autres choix
page-tournaments-seats = Joueurs au plus
page-tournaments-rounds = Rondes
page-tournaments-rounds-enough = Au besoin
page-tournaments-round-minutes = Minutes par ronde, au plus
page-tournaments-break-seconds = Secondes entre les rondes
page-tournaments-start-minutes = Minutes avant le début
page-tournaments-start-by-hand = À mon signal
page-tournaments-open = Ouvrir
page-tournaments-invite = Inviter des joueurs
page-tournaments-invite-about = Envoie le lien, ou fais scanner le code. Qui l’ouvre peut s’inscrire ou regarder.
page-tournaments-share = Partager
page-tournaments-waiting = On attend des joueurs
page-tournaments-needs-more =
    Il manque encore { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
page-tournaments-starts = Début : { $time }
page-tournaments-starts-in = Il commence dans { $time }.
page-tournaments-host-starts = L’hôte lance le tournoi quand tout le monde est là.
page-tournaments-you-start = Appuie sur « Commencer » quand tout le monde est là.
page-tournaments-starting = Tirage de la première ronde…
page-tournaments-round = Ronde { $number }
page-tournaments-round-of = Ronde { $number } sur { $count }
page-tournaments-stage =
    { $lines ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] Huitièmes de finale
       *[other] Les { $lines } derniers
    }
page-tournaments-stage-match = { $stage }, partie { $number }
page-tournaments-still-playing =
    Encore { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en cours, pendant { $time } au plus.
page-tournaments-break = La prochaine ronde commence dans { $time }.
page-tournaments-next-game = Prochain jeu : { $game }
page-tournaments-stopped = L’hôte a décidé que cette ronde serait la dernière.
page-tournaments-champion =
    { $count ->
        [one] Vainqueur
       *[other] Vainqueurs ex æquo
    }
page-tournaments-no-champion = C’est fini, sans vainqueur
page-tournaments-join = M’inscrire
page-tournaments-play-too = Jouer aussi
page-tournaments-closed = Les inscriptions sont fermées, mais tu peux regarder.
page-tournaments-you-are-in = Tu participes ! Garde cette page ouverte : elle t’emmènera à ta table.
page-tournaments-your-match = Ta partie commence !
page-tournaments-go-to-table = Aller à ta table
page-tournaments-your-result =
    { $outcome ->
        [won] Tu as gagné !
        [drawn] Tu as fait match nul.
        [lost] Tu as perdu cette partie.
        [bye] Ronde de repos pour toi, avec un point offert.
       *[none] Tu n’as pas de partie pour l’instant.
    }
page-tournaments-wait-more = Reste ici : on t’emmènera à ta prochaine table.
page-tournaments-wait-last = Aux autres de finir, maintenant.
page-tournaments-you-are-out = C’est fini pour toi, mais tu peux regarder la suite.
page-tournaments-you-withdrew = Tu as quitté ce tournoi.
page-tournaments-you-no-show = Tu as manqué ta partie, alors le tournoi continue sans toi.
page-tournaments-you-removed = L’hôte t’a fait quitter ce tournoi.
page-tournaments-your-place = Tu termines à la { $place } place sur { $count }.
page-tournaments-your-place-now = Tu es à la { $place } place sur { $count }.
page-tournaments-ordinal =
    { $form ->
        [one] { $place }re
       *[other] { $place }e
    }
page-tournaments-come-back = Revenir
page-tournaments-leave = Quitter
page-tournaments-stay = Rester
page-tournaments-leave-title = Quitter le tournoi ?
page-tournaments-leave-swiss = Tu gardes tes points, et tu peux revenir à une autre ronde. Ta partie en cours compte quand même.
page-tournaments-leave-knockout = Tu ne pourras pas revenir. Ta partie en cours compte quand même.
page-tournaments-start = Commencer
page-tournaments-add-bots = Ajouter des robots
page-tournaments-bot-count =
    Combien ? Il reste { $room ->
        [one] { $room } place
       *[other] { $room } places
    }.
page-tournaments-add = Ajouter
page-tournaments-players = Joueurs
page-tournaments-remove = Exclure
page-tournaments-remove-player = Exclure { $name }
page-tournaments-remove-title = Exclure { $name } ?
page-tournaments-remove-about = Cette personne n’aura plus de partie, et ne pourra pas se réinscrire.
page-tournaments-keep = Garder
page-tournaments-stop = Écourter
page-tournaments-stop-title = Écourter le tournoi ?
page-tournaments-stop-about = Les parties en cours comptent quand même, mais il n’y aura pas d’autre ronde.
page-tournaments-delete = Supprimer
page-tournaments-delete-title = Supprimer le tournoi ?
page-tournaments-delete-about = Son lien ne marchera plus pour personne. C’est définitif.
page-tournaments-go-back = Retour
page-tournaments-standings = Classement
page-tournaments-matches = Parties
page-tournaments-bracket = Tableau
page-tournaments-place = Place
page-tournaments-player = Joueur
page-tournaments-points = Points
page-tournaments-tie-breaks = Départage
page-tournaments-earlier-round = Ronde précédente
page-tournaments-later-round = Ronde suivante
page-tournaments-open-table = Ouvrir cette table
page-tournaments-no-opponent = Pas d’adversaire
page-tournaments-bot = { $bot } { $number }
page-tournaments-withdrew = a quitté
page-tournaments-no-show = pas là
page-tournaments-removed = exclusion
page-tournaments-result =
    { $outcome ->
        [won] Victoire contre { $opponent }
        [drawn] Nul contre { $opponent }
        [lost] Aucun point contre { $opponent }
       *[playing] Joue contre { $opponent }
    }
page-tournaments-ending =
    { $ending ->
        [bye] Repos
        [no-show] Absence
        [forfeit] Forfait
        [abandoned] Double absence
        [out-of-time] Temps écoulé
        [deleted] Table supprimée
        [resignation] Abandon
       *[other] Terminée
    }
page-tournaments-rules = Règles
page-tournaments-rule-swiss = Tu joues à chaque ronde. Une victoire vaut 1 point, un match nul ½. Tu affrontes quelqu’un qui a à peu près autant de points que toi. Tu ne retrouves le même adversaire que s’il n’y a pas d’autre solution.
page-tournaments-rule-knockout = Si tu gagnes, tu continues. Si tu perds, c’est fini. Les mieux cotés partent loin les uns des autres, pour se rencontrer à la fin.
page-tournaments-rule-triathlon-swiss = Le jeu change à chaque ronde.
page-tournaments-rule-triathlon-knockout = Tu joues une fois à chaque jeu contre le même adversaire, jusqu’à ce que l’un de vous ne puisse plus être rattrapé.
page-tournaments-title-level = En cas d’égalité
page-tournaments-rule-level-swiss = Additionne les points de tous tes adversaires : le plus grand total passe devant. Encore égalité ? Additionne les points de ceux que tu as battus, et la moitié des points de ceux avec qui tu as fait match nul. Toujours égalité ? Vous partagez la place.
page-tournaments-rule-level-knockout = Vous jouez une partie de plus. Si elle est nulle aussi, la meilleure cote de départ l’emporte. À cote égale, le hasard décide.
page-tournaments-title-bye = Si tu n’as pas d’adversaire
page-tournaments-rule-bye-swiss = Avec un nombre impair de joueurs, l’un d’eux se repose et gagne 1 point. C’est le moins bien classé de ceux qui n’ont pas encore eu de repos.
page-tournaments-rule-bye-knockout = Tu passes directement à la suite. Au début, ces passages sont offerts aux mieux cotés.
page-tournaments-title-sides = Camps
page-tournaments-rule-sides = Tu changes de camp d’une partie à l’autre, le plus équitablement possible.
page-tournaments-title-no-show = Si tu ne viens pas
page-tournaments-rule-no-show-swiss = Ta table n’attend qu’un petit moment, puis tu perds. Si personne ne vient, personne ne marque. Tu n’as plus de partie tant que tu n’appuies pas sur « Revenir ».
page-tournaments-rule-no-show-knockout = Ta table n’attend qu’un petit moment, puis c’est fini pour toi. Si personne ne vient, c’est fini pour vous deux.
page-tournaments-title-leaving = Arriver en retard, ou partir
page-tournaments-rule-leaving-swiss = Tu peux t’inscrire jusqu’au début de la dernière ronde, sans points pour les rondes manquées. Si tu pars, tu gardes tes points et tu peux revenir. S’il reste moins de deux joueurs, le tournoi s’arrête.
page-tournaments-rule-leaving-knockout = Personne ne peut s’inscrire après le début. Si tu pars, ton prochain adversaire passe directement.
page-tournaments-title-unfinished = Si une partie ne finit pas
page-tournaments-rule-unfinished =
    Tu perds si tu quittes ta table, ou si tu laisses filer le chrono trois tours de suite. Une partie est nulle si elle dure encore après { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, si elle atteint la limite du jeu sans vainqueur, ou si sa table est supprimée.
page-tournaments-title-profile = Si un profil change
page-tournaments-rule-profile = Un nouveau nom s’affiche ici tout de suite. Un profil supprimé ou banni quitte le tournoi et s’appelle « Quelqu’un ». Ses parties comptent toujours.
page-tournaments-title-rating = Cotes
page-tournaments-rule-rated = Ces parties changent ta cote, dès que les deux joueurs ont joué. Les repos ne comptent pas. Il n’y a pas d’indices.
page-tournaments-rule-unrated = Ces parties ne changent pas ta cote. Il n’y a pas d’indices.
