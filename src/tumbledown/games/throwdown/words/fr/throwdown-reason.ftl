throwdown-reason-reply-attack = une Attaque de { $total }
throwdown-reason-reply-block = une Parade de { $total }
throwdown-reason-reply-riposte = une Riposte de { $total }
throwdown-reason-beats-all = Ce coup bat tout ce que les dés d’en face peuvent faire.
throwdown-reason-stops-all = Ce coup arrête même la plus grosse Attaque adverse, qui vaut { $attack }.
throwdown-reason-beats-likely = L’adversaire pourrait bien jouer { $reply }. Ce coup la bat et lui prend son d{ $die }.
throwdown-reason-known-wins = Ce coup bat { $reply } et prend le d{ $die } adverse.
throwdown-reason-known-even = Ce coup ne perd aucun dé contre { $reply }.
throwdown-reason-known-standoff = Quand les deux joueurs parent, personne ne perd de dé.
throwdown-reason-ripostes = Il suffit à une Riposte d’égaler un seul dé d’attaque : son { $face } arrête donc { $reply }.
throwdown-reason-safe = Quoi que joue l’adversaire, ce coup ne perd aucun dé.
throwdown-reason-survives-likely = L’adversaire pourrait bien jouer { $reply }, et ce coup ne perd aucun dé contre elle.
throwdown-reason-must-lose = Tous les coups perdent un dé contre { $reply }. Celui-ci sacrifie le d{ $die }.
throwdown-reason-gives-up = Ce coup peut perdre le d{ $die } contre { $reply }, mais il garde les meilleurs dés pour la suite.
throwdown-reason-last-die = Prendre le dernier dé adverse fait gagner la manche.
throwdown-reason-takes-back = S’il gagne, il fait revenir un dé perdu.
throwdown-reason-rerolls = Il fait relancer le d{ $die }, qui ne montre que { $face }.
throwdown-reason-saves = Il garde le { $face } du d{ $die } pour plus tard.
throwdown-reason-both = { $first } { $second }
throwdown-reason-loses = Si l’adversaire joue { $reply }, ce coup perd le d{ $die }.
throwdown-reason-riposte-blocked = Si l’adversaire pare, ce coup perd le d{ $die } : une Parade bat toujours une Riposte.
throwdown-reason-loses-bigger = Ce coup perd le d{ $die } contre { $reply }. Mieux vaut perdre le petit d{ $smaller }.
throwdown-reason-loses-high = Ce coup perd le d{ $die } contre { $reply }, alors que ce dé montre un beau { $face }.
throwdown-reason-takes-nothing = Si l’adversaire joue { $reply }, ce coup ne prend aucun dé.
throwdown-reason-spare =
    Ce coup a { $count ->
        [one] un dé
       *[other] { $count } dés
    } de plus qu’il n’en faut pour arrêter { $reply }, et une Parade perd ses dés en trop.
throwdown-reason-nothing-back = Ce coup rate une occasion de reprendre un dé perdu.
throwdown-reason-takes-smaller = Contre { $reply }, ce coup ne prend que le d{ $die }. Un autre prend le d{ $bigger }.
throwdown-reason-spends = Ce coup dépense le { $face } du d{ $die }, qui est ensuite relancé. Mieux valait garder ce chiffre.
throwdown-reason-leaves-low = Ce coup laisse le d{ $die } coincé sur { $face }. Jouer un petit chiffre permet de le relancer.
throwdown-reason-weaker-next = Ce coup laisse des dés plus faibles pour l’échange suivant.
throwdown-reason-retrieve = Avec plus de dés, et de plus gros, on gagne plus de duels.
throwdown-reason-match-attack = Cela arrête l’Attaque en gardant les dés les plus utiles.
throwdown-reason-no-reroll = Les autres dés montrent des chiffres qu’il vaut mieux garder.
