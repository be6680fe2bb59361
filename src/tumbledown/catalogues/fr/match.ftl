match-resigned =
    { ATTRIBUTE($name, name: "number") ->
        [plural] Les { $name } abandonnent.
       *[singular] { $name } abandonne.
    }
match-abandoned = Tout le monde est parti, et personne n’est revenu.
match-time-called = Le temps de la ronde est écoulé : match nul.
match-forfeited =
    { $cause ->
        [no-show] { $name } manque à l’appel et perd la partie.
        [left] { $name } a quitté la table et perd la partie.
       *[late] { $name } n’a pas joué à temps et perd la partie.
    }
match-taken-over = { $bot } joue maintenant pour { $name }.
match-taken-back = { $name } est de retour et reprend sa place au robot.
match-stand-in = { $bot } (pour { $name })
match-no-such-change = Cette place ne peut pas changer de mains ainsi.
match-over = La partie est terminée.
match-no-clock = Seul un chrono en marche peut arriver à zéro.
match-not-your-turn = Ce n’est pas ton tour.
match-not-your-action = « { $action } » ne fait pas partie de tes actions.
match-stale = La partie a avancé depuis ce choix.
match-seat-count = { $game } se joue à { LIST($counts, join: "or") }, pas à { $seats }.
match-malformed-action = Ce n’est pas une action du jeu { $game } : { $cause }.
match-side-red = Rouge
match-side-blue = Bleu
match-teammate = { $side } { $number }
match-bot =
    { $bot ->
        [random] Robot farfelu
        [builder] Robot bâtisseur
        [casual] Robot amateur
        [expert] Robot expert
        [master] Robot maître
        [practice] Robot d’essai
       *[other] Robot { CAPITAL($bot) }
    }
match-one-of-two-bots = { $bot } ({ $place })
match-bad-header = L’en-tête de l’enregistrement est incohérent : { $cause }
match-bad-step = L’enregistrement est incohérent à l’étape { $step } : { $cause }
match-broken-rule = { $cause } (règle : { $rule })
match-bad-end = L’enregistrement est incohérent : il annonce { $claimed }, mais ses coups donnent { $found }.
match-end-none = une partie inachevée
match-end-no-winner = une fin sans vainqueur ({ $ending }) au tour { $turns }
match-end-win = une victoire du camp { $side } ({ $ending }) au tour { $turns }
