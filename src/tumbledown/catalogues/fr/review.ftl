review-won = Victoire pour { $side } en { $turns }.
review-draw = Match nul après { $turns }.
review-unfinished = La partie s’est arrêtée après { $turns }, sans vainqueur.
review-forfeited = Forfait pour { $side }.
review-gave-up = Abandon pour { $side }.
review-came-back = Quelle remontée ! C’était bien mal parti pour { $side }.
review-stand-in-moves =
    { $bot } a joué { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } sur { $total } pour { $name }.
review-handicap = Il y avait une avance au départ pour { $side }.
review-luck-even = Les deux camps ont eu à peu près autant de chance.
review-luck-little = La chance a un peu plus souri à { $side }.
review-luck-much = La chance a beaucoup plus souri à { $side }.
review-skill-even = Les deux camps ont à peu près aussi bien joué.
review-skill-little = Côté choix, léger avantage à { $side }.
review-skill-much = Côté choix, net avantage à { $side }.
review-decided-by-luck = C’est surtout la chance qui a fait la différence.
review-decided-by-skill = Ce sont surtout les bons choix qui ont fait la différence.
review-decided-by-handicap = C’est surtout l’avance de départ qui a fait la différence.
review-decided-by-both = La chance et les bons choix ont compté tous les deux.
review-decided-by-unknown = Difficile de dire ce qui a fait la différence.
review-method-exact = Tous les nombres sont exacts, si les deux camps jouent ensuite parfaitement.
review-method-estimate = Les nombres marqués ≈ sont des estimations, si les deux camps jouent bien ensuite.
review-method-partly-exact = Les nombres marqués ≈ sont des estimations, si les deux camps jouent bien ensuite. Les autres sont exacts.
review-method-rollouts = Les nombres marqués ≈ sont des estimations : le meilleur robot a joué la suite { $tries } fois depuis chaque position.
review-method-secrets = Un choix secret est jugé face à tout ce qu’un bon adversaire pourrait jouer, pas seulement face à ce qu’il a joué.
review-mistake-small = { $name } fait une petite erreur
review-mistake-middling = { $name } fait une erreur
review-mistake-big = { $name } fait une grosse erreur
review-lucky = Coup de chance pour { $side }
review-resign = Abandonner
review-resign-why = Il restait une chance de gagner.
review-play-on = Continuer
review-another-way = { $action }, mais autrement
review-wins-more-often = Ce coup gagne plus souvent.
review-retry-best = Oui ! Il n’y a pas de meilleur coup.
review-retry-good = Oui ! C’est bien mieux.
review-retry-closer = C’est mieux, mais il y a encore plus fort.
review-retry-same = C’est le même coup qu’avant.
review-retry-no-better = Ce n’est pas mieux qu’avant.
review-team = { LIST($names) }
review-with-stand-ins = { $name } (avec { LIST($bots) })
review-name-with-side = { $name } ({ $side })
review-sentences = { JOIN($sentences, separator: " ") }
