page-throwdown-stage = Deux cartes de duel, chacune avec son plateau de dés
page-throwdown-your-card = Ta carte
page-throwdown-takes-attack = 1 ou 2 dés
page-throwdown-takes-block = 2 dés ou plus
page-throwdown-takes-riposte = 1 dé
page-throwdown-blurb-attack = Bats son total : il perd un dé.
page-throwdown-blurb-block = Égale ou bats une Attaque : il perd un dé. Bat toute Riposte.
page-throwdown-blurb-riposte = Égale ou bats un dé de l’Attaque pour l’arrêter.
page-throwdown-too-few-dice = Pas assez de dés.
page-throwdown-not-in-match = Pas dans cette partie.
page-throwdown-die-spare = en trop
page-throwdown-die-names = Un d{ $sides } est un dé à { $sides } faces. Ce qui compte, c’est le gros chiffre sur le dé.
page-throwdown-rounds-won =
    { $won ->
        [one] { $won } manche gagnée
       *[other] { $won } manches gagnées
    } sur { $needed }
page-throwdown-hand = { $name } : ses dés
page-throwdown-die =
    { $state ->
        [discarded] d{ $sides }, perdu
        [unknown] d{ $sides }, inconnu
       *[showing] d{ $sides }, montre { $value }
    }
page-throwdown-die-placed = { $die }, en { $space }
page-throwdown-played-attack = attaque
page-throwdown-played-block = parade
page-throwdown-played-riposte = riposte
page-throwdown-pick-first = Choisis d’abord tes dés et une case de la carte.
page-throwdown-forecast-note = ▲ Ton coup contre chacun des siens
page-throwdown-if-attack = S’il attaque
page-throwdown-if-block = S’il pare
page-throwdown-if-riposte = S’il riposte
page-throwdown-when-always = Toujours
page-throwdown-when-under = Moins de { $value }
page-throwdown-when-over = Plus de { $value }
page-throwdown-when-up-to = Jusqu’à { $value }
page-throwdown-when-at-least = { $value } ou plus
page-throwdown-when-under-lowest = Moins de { $value }
page-throwdown-when-at-least-lowest = { $value } ou plus
page-throwdown-when-one-up-to = Un dé jusqu’à { $value }
page-throwdown-when-all-over = Tous plus de { $value }
page-throwdown-then-win = il perd un dé
page-throwdown-then-lose = tu perds un dé
page-throwdown-then-even = rien de perdu
page-throwdown-then-stop = tu l’arrêtes
page-throwdown-then-they-lose = il en perd { $count }
page-throwdown-then-you-lose = tu en perds { $count }
page-throwdown-then-you-lose-some = tu en perds { $least }–{ $most }
page-throwdown-example = S’il attaque avec { $total }
page-throwdown-lower-attack = Attaque plus basse
page-throwdown-higher-attack = Attaque plus haute
page-throwdown-cost-title =
    { $you ->
        [0] Il en perd { $they }, toi aucun.
       *[other] Il en perd { $they }, toi { $you }.
    }
page-throwdown-cost-no-spare = Contre { $total }, tu n’as aucun dé en trop.
page-throwdown-cost-spare =
    { $count ->
        [one] Contre { $total }, ton { $dice } est en trop.
       *[other] Contre { $total }, tes { $dice } sont en trop.
    }
page-throwdown-cost-one-back = { $spares } Tu en reprends un.
page-throwdown-you = Toi
page-throwdown-recap-lost = { $name } : { $dice } en moins ({ $why }).
page-throwdown-recap-nothing = Personne n’a perdu de dé cette fois.
page-throwdown-recap-back = { $name } : { $dice } de retour.
page-throwdown-recap-none-back = { $name } : aucun dé repris.
page-throwdown-recap-clash-won = attaque plus basse
page-throwdown-recap-block-holds = attaque parée
page-throwdown-recap-block-fails = parade trop basse
page-throwdown-recap-riposte-holds = attaque contrée
page-throwdown-recap-riposte-fails = riposte trop basse
page-throwdown-recap-riposte-blocked = la parade bat la riposte
page-throwdown-recap-spare = trop de dés en parade
page-throwdown-recap-critical = coup critique
page-throwdown-count = Manche { $round } · échange { $exchange }
page-throwdown-over = Le duel est terminé
page-throwdown-remember-all = Retiens ses dés : ils vont être cachés
page-throwdown-round = Manche { $round }
page-throwdown-reveal = En garde !
page-throwdown-against = contre
page-throwdown-both-look = Regardez tous les deux !
page-throwdown-critical-hit = Coup critique !
page-throwdown-you-win-round = Tu gagnes la manche
page-throwdown-wins-round = { $name } gagne la manche
page-throwdown-verdict-clash-won = La plus forte gagne
page-throwdown-verdict-clash-tied = Égalité
page-throwdown-verdict-block-holds = La parade tient
page-throwdown-verdict-block-fails = La parade cède
page-throwdown-verdict-riposte-holds = Riposte réussie
page-throwdown-verdict-riposte-fails = Riposte ratée
page-throwdown-verdict-riposte-blocked = La parade l’emporte
page-throwdown-verdict-standoff = Coup pour rien
page-throwdown-why-clash-won = Quand les deux attaquent, le plus gros total gagne.
page-throwdown-why-clash-tied = Les attaques sont égales : personne ne perd de dé.
page-throwdown-why-block-holds = Une parade gagne si elle atteint le total de l’attaque.
page-throwdown-why-block-fails = Une attaque gagne si elle dépasse le total de la parade.
page-throwdown-why-riposte-holds = Une riposte arrête l’attaque si elle égale au moins un de ses dés.
page-throwdown-why-riposte-fails = Une riposte doit égaler au moins un des dés d’attaque.
page-throwdown-why-riposte-blocked = Une parade bat toujours une riposte, peu importent les chiffres.
page-throwdown-why-standoff = Personne n’a attaqué, donc personne ne perd de dé.
page-throwdown-rerolling = On relance…
page-throwdown-remember-new = Retiens les nouveaux chiffres.
page-throwdown-both-look-why = Placez l’écran pour le voir tous les deux.
page-throwdown-sealed = Ton choix est fait. On attend { LIST($names) }…
page-throwdown-choosing =
    { $count ->
        [one] { LIST($names) } choisit…
       *[other] { LIST($names) } choisissent…
    }
page-throwdown-ask-school-title = Avant le duel,
page-throwdown-ask-school = choisis ton école.
page-throwdown-ask-play-title = À toi.
page-throwdown-ask-play = Touche tes dés, ou glisse-les sur une case de ta carte.
page-throwdown-ask-space-title = Maintenant, une case.
page-throwdown-ask-space = Touche { LIST($stances, join: "or") } sur ta carte.
page-throwdown-ask-dice-title = { $title } : { $takes }.
page-throwdown-ask-dice = Touche tes dés pour les ajouter.
page-throwdown-ready = On y va ?
page-throwdown-ready-attack = Les dés que tu joues sont ensuite relancés.
page-throwdown-ready-block = Si tu arrêtes une Attaque, tu peux reprendre un dé perdu.
page-throwdown-ready-riposte = Si elle réussit, tu peux relancer un dé de plus.
page-throwdown-ask-match-title = Ta parade tient.
page-throwdown-ask-match = Garde les dés cochés pour atteindre { $attack }, ou choisis-en d’autres. Les dés en trop sont perdus.
page-throwdown-ask-strike = Il perd un dé de plus : celui qui a une croix, ou un autre que tu touches.
page-throwdown-ask-retrieve-title = Reprends un dé.
page-throwdown-ask-retrieve =
    { $most ->
        [1] Le dé coché revient, relancé. Touche un dé pour changer.
       *[2] Jusqu’à deux dés cochés reviennent. Touche un dé pour changer.
    }
page-throwdown-ask-none-title = Vraiment ?
page-throwdown-ask-none = Tes dés perdus le resteront. Touches-en un pour le reprendre : c’est gratuit.
page-throwdown-ask-reroll-title = Riposte réussie.
page-throwdown-ask-reroll = Si tu veux, touche un autre de tes dés pour le relancer.
page-throwdown-ask-effect-title = { $title }.
page-throwdown-ask-effect = { $question } Touche un dé pour le choisir.
page-throwdown-ask-effect-unusable = Tu ne peux pas t’en servir, mais ton adversaire ne le sait pas.
page-throwdown-choose-school = Choisis ton école
page-throwdown-extra = hors livret
page-throwdown-no-school-blurb = Bats-toi avec tes seuls dés.
page-throwdown-confirm-attack = Attaquer avec { $total }
page-throwdown-confirm-block = Parer avec { $total }
page-throwdown-confirm-riposte = Riposter avec { $total }
page-throwdown-dice = { JOIN($dice, separator: " + ") }
page-throwdown-keep = Garder { $dice }
page-throwdown-strike = Éliminer son { $dice }
page-throwdown-retrieve = Reprendre { $dice }
page-throwdown-retrieve-none = Aucun
page-throwdown-reroll = Relancer aussi { $dice }
page-throwdown-reroll-none = Non merci
page-throwdown-use-effect = { $verb } { $dice }
page-throwdown-other-dice = Autres dés
page-throwdown-clear = Retirer tes dés
page-throwdown-both-looking = On regarde
page-throwdown-continue = Continuer
page-throwdown-place-dice = Pose tes dés
page-throwdown-pick-die = Choisis un dé
page-throwdown-waiting = Patience…
page-throwdown-hint = Indice
page-throwdown-thinking = Voyons…
page-throwdown-hint-close = Fermer l’indice
page-throwdown-hint-chance = Tes chances de gagner : { $chance }
page-throwdown-hint-mix = L’expert varie ainsi ses choix, pour qu’on ne les devine pas. Choisis-en un pour l’essayer.
page-throwdown-hint-only = Voici ce que choisirait l’expert.
page-throwdown-hint-spoken = Tes chances de gagner : { $chance }. Les choix de l’expert : { JOIN($mix) }
page-throwdown-hint-choice = { $label }, { $share }.
