topple-towers-review-ending-towers = { $winner } a fini ses tours en premier.
topple-towers-review-ending-turn-limit = La limite de tours de jeu est atteinte.
topple-towers-review-build = Bâtir
topple-towers-review-bomb-nothing = Tirer une bombe dans le vide
topple-towers-review-bomb-tower =
    Bombarder la tour de { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
topple-towers-review-no-target = Le tir ne visait aucune tour.
topple-towers-review-aim =
    Le tir visait trop à { $way ->
        [left] gauche
       *[right] droite
    }.
topple-towers-review-hard = Le tir était trop fort, et un tir fort dévie davantage.
topple-towers-review-soft = Le tir était trop faible pour renverser grand-chose.
topple-towers-review-wobbly = La bombe a été lâchée au mauvais moment.
topple-towers-review-other-target = Une autre tour faisait une meilleure cible.
