throwdown-puzzle-told =
    Cette fois, tu connais son coup. Il va { $stance ->
        [attack] attaquer
        [block] parer
       *[riposte] riposter
    } avec { ATTRIBUTE($dice, name: "the") }. Trouve ta meilleure réponse.
throwdown-puzzle-losing = Son Attaque est trop forte pour être arrêtée. Trouve le coup qui te coûte le moins.
throwdown-puzzle-one-die = Il ne lui reste qu’un dé : il ne peut qu’attaquer ou riposter. Trouve le coup qui bat les deux.
throwdown-puzzle-winning = Quoi qu’il joue, tu peux lui prendre un dé. Trouve la meilleure façon de le faire.
throwdown-puzzle-add-up = Calcule sa plus grosse Attaque et sa plus grosse Parade. Puis trouve ton meilleur coup.
throwdown-puzzle-solved = Oui ! { $why } Sur 100 parties, il en gagne { $margin } de plus que tout autre coup.
