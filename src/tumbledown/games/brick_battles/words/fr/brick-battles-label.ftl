brick-battles-label-quick-set-up = Placement auto
brick-battles-label-place-turret = Placer une tourelle en { $at }
brick-battles-label-place-wall =
    Construire un mur { $along ->
        [x] en travers
       *[y] en long
    }, en { $at }
brick-battles-label-place-power-up = Placer { ATTRIBUTE($item, name: "the") } en { $at }
brick-battles-label-move = Déplacer { $figure } en { $at }
brick-battles-label-undo-move = Annuler le déplacement de { $figure }
brick-battles-label-climb = Grimper sur la tour avec { $figure }
brick-battles-label-swap = Échanger le bonus de { $figure }
brick-battles-label-give = Donner { ATTRIBUTE($item, name: "the") } à { $figure }
brick-battles-label-fire =
    Tirer avec { $kind ->
        [launcher] le lanceur { $gun }
        [turret] la tourelle { $gun }
        [cannon] le Canon de { $gun }
       *[unknown] la pièce { $gun }
    } (direction { $heading }°, angle { $elevation }°, force { $power } %)
brick-battles-label-light-bomb = Allumer la Bombe de { $figure }
brick-battles-label-throw-bomb = Lancer la Bombe en { $at }
brick-battles-label-swing-pickaxe = Démolir { $target } avec la Pioche de { $figure }
brick-battles-label-repair = Réparer { $target } avec la Clé de { $figure }
brick-battles-label-clear = Déblayer autour de { $at } avec la Clé de { $figure }
brick-battles-label-set-down-wall = Poser la Barricade de { $figure } en { $at }
brick-battles-label-take-up-wall = Reprendre la Barricade de { $figure }
brick-battles-label-end-turn = Finir le tour
brick-battles-label-unknown-piece = la pièce { $id }
