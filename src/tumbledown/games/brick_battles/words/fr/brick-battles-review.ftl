brick-battles-review-moment =
    { $phase ->
        [set-up] Mise en place
        [movement] Manche { $round } · Mouvement
        [attacking] Manche { $round } · Attaque
       *[other] Manche { $round }
    }
brick-battles-review-ending-elimination = Il ne restait plus aucune figurine à { $loser }.
brick-battles-review-ending-tower = Une figurine a atteint le sommet de la tour ennemie pour { $winner }.
brick-battles-review-ending-draw = Il ne restait de figurine dans aucun camp.
brick-battles-review-ending-round-limit = La limite de manches est atteinte.
brick-battles-review-place-turret = Placer une tourelle
brick-battles-review-place-wall = Construire un mur
brick-battles-review-place-power-up = Placer { ATTRIBUTE($item, name: "the") }
brick-battles-review-move =
    { $way ->
        [forward] Avancer
        [back] Reculer
       *[sideways] Décaler
    } { $figure }
brick-battles-review-climb = Grimper sur la tour avec { $figure }
brick-battles-review-swap = Échanger le bonus de { $figure }
brick-battles-review-give = Donner { ATTRIBUTE($item, name: "the") } à { $figure }
brick-battles-review-fire =
    Tirer avec { $kind ->
        [launcher] le lanceur { $number }
        [turret] la tourelle { $number }
       *[cannon] le Canon de { $figure }
    }
brick-battles-review-light-bomb = Allumer la Bombe de { $figure }
brick-battles-review-throw-bomb = Lancer la Bombe
brick-battles-review-swing-pickaxe = Donner un coup de Pioche dans { $target }
brick-battles-review-repair = Réparer { $target }
brick-battles-review-clear = Déblayer des briques avec la Clé de { $figure }
brick-battles-review-set-down-wall = Poser la Barricade de { $figure }
brick-battles-review-take-up-wall = Reprendre la Barricade de { $figure }
brick-battles-review-bricks = les briques tombées
brick-battles-review-ended-early = Il restait quelque chose d’utile à faire.
brick-battles-review-weak-shot = Ce tir avait moins de chances de toucher une cible importante.
brick-battles-review-should-stay = { $figure } aurait pu rester sur place.
