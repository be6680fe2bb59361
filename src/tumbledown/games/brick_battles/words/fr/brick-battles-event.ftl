brick-battles-event-plates-rolled = Les { $team } tirent au dé les plaques de leurs bonus : { JOIN($rolls, separator: ", ") }.
    .screen = { "" }
brick-battles-event-plate = { $item } { $plate }
brick-battles-event-turret-placed = Les { $team } placent la tourelle { $id } en { $at }.
    .screen = Les { $team } placent une tourelle.
brick-battles-event-wall-built = Les { $team } construisent le mur { $id } en { $at }.
    .screen = Les { $team } construisent un mur.
brick-battles-event-power-up-placed = Les { $team } placent { ATTRIBUTE($item, name: "the") } en { $at }.
    .screen = Les { $team } placent { ATTRIBUTE($item, name: "the") }.
brick-battles-event-rolled-off = Les { $team } commencent, avec un { $high } contre un { $low }.
brick-battles-event-steadier = { $roll } Pour compenser, les { $team } tirent un peu plus droit.
brick-battles-event-turn-began =
    Manche { $round } : les { $team } { $phase ->
        [movement] se déplacent
       *[attacking] attaquent
    }.
brick-battles-event-moves-unused =
    { ATTRIBUTE($player, name: "number") ->
        [plural]
            Les { $player } finissent leur tour sans déplacer { $count ->
                [one] { $count } figurine
               *[other] { $count } figurines
            }.
       *[singular]
            { $player } finit son tour sans déplacer { $count ->
                [one] { $count } figurine
               *[other] { $count } figurines
            }.
    }
brick-battles-event-shots-unused =
    { ATTRIBUTE($player, name: "number") ->
        [plural]
            Les { $player } finissent leur tour en renonçant à { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }.
       *[singular]
            { $player } finit son tour en renonçant à { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }.
    }
brick-battles-event-time-ran-out = Temps écoulé pour les { $team }.
brick-battles-event-set-up-time-ran-out = Temps écoulé pour { LIST($players) }. Les pièces restantes se placent toutes seules.
brick-battles-event-drank =
    { ATTRIBUTE($player, name: "number") ->
        [plural]
            Les { $player } boivent une gorgée pour { $why ->
                [miss] leur tir hors du terrain
               *[loss] cette perte
            }.
       *[singular]
            { $player } boit une gorgée pour { $why ->
                [miss] son tir hors du terrain
               *[loss] cette perte
            }.
    }
brick-battles-event-moved =
    { $how ->
        [swam] { $figure } nage jusqu’en { $at }.
       *[walked] { $figure } va en { $at }.
    }
    .screen = { brick-battles-event-went }.
brick-battles-event-moved-with =
    { $figure } { $how ->
        [sailed] navigue jusqu’en
        [swam] nage jusqu’en
       *[walked] va en
    } { $at } avec { ATTRIBUTE($item, name: "the") }.
    .screen = { brick-battles-event-went }, avec { ATTRIBUTE($item, name: "the") }.
brick-battles-event-went =
    { $where ->
        [onto-turret] { $figure } monte sur une tourelle
        [into-river] { $figure } entre dans l’eau
        [in-river] { $figure } nage sur { brick-battles-event-distance }
        [across-river] { $figure } traverse la rivière
        [out-of-river] { $figure } sort de l’eau
        [to-tower] { $figure } arrive au pied de la tour { brick-battles-event-enemy }
        [behind-wall] { $figure } s’abrite derrière un mur
        [back] { $figure } recule de { brick-battles-event-distance }
        [sideways] { $figure } se décale de { brick-battles-event-distance }
       *[forward] { $figure } avance de { brick-battles-event-distance } vers la tour { brick-battles-event-enemy }
    }
brick-battles-event-distance =
    { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    }
brick-battles-event-enemy =
    { $side ->
        [0] des Vampires
       *[1] des Chevaliers
    }
brick-battles-event-move-undone = { $figure } revient sur ses pas, en { $at }.
    .screen = { $figure } revient sur ses pas.
brick-battles-event-manned = { $figure } occupe la tourelle { $id }.
    .screen = { $figure } pourra tirer avec la tourelle dès la prochaine manche.
brick-battles-event-climbed = { $figure } grimpe au sommet de la tour ennemie !
brick-battles-event-arrived =
    { $figure }, un { $rank ->
        [henchman] sbire
       *[soldier] soldat
    }, rejoint la bataille.
brick-battles-event-given = { $figure } reçoit { $item }.
brick-battles-event-picked-up = { $figure } ramasse { $item }.
brick-battles-event-dropped = { $figure } laisse { $item } en { $at }.
    .screen = { $figure } laisse { $item }.
brick-battles-event-swap-declined = { $figure } garde son bonus et laisse { ATTRIBUTE($item, name: "the") }.
brick-battles-event-extra-strike = Les { $team } utilisent un Tir en plus.
brick-battles-event-swung-pickaxe = { $figure } donne un coup de Pioche.
brick-battles-event-expired =
    { $which ->
        [boots] { $figure } n’a plus ses { $item }.
       *[other] { $figure } n’a plus { ATTRIBUTE($item, name: "the") }.
    }
brick-battles-event-bomb-lit = { $figure } allume une Bombe et fait { $roll } au dé.
brick-battles-event-mended-wall = { $figure } répare le mur { $id }.
    .screen = { $figure } répare un mur.
brick-battles-event-mended-turret = { $figure } répare la tourelle { $id }.
    .screen = { $figure } répare une tourelle.
brick-battles-event-mended-power-plant = { $figure } répare la centrale { $id }.
    .screen = { $figure } répare la centrale { $number }.
brick-battles-event-cleared =
    { $figure } déblaie { $count ->
        [one] { $count } brique
       *[other] { $count } briques
    } autour de { $at }.
    .screen =
        { $figure } déblaie { $count ->
            [one] { $count } brique
           *[other] { $count } briques
        }.
brick-battles-event-wall-set-down = { $figure } pose une Barricade.
brick-battles-event-delivered = Le public offre { $item } aux { $team }.
brick-battles-event-gun-launcher = le lanceur { $id }
    .screen = le lanceur { $number }
brick-battles-event-gun-turret = la tourelle { $id }
    .screen = la tourelle { $number }
brick-battles-event-cannon = le Canon de { $figure }
brick-battles-event-missed =
    { ATTRIBUTE($player, name: "number") ->
        [plural] Les { $player } tirent avec { $gun } et ratent.
       *[singular] { $player } tire avec { $gun } et rate.
    }
brick-battles-event-missed-field =
    { ATTRIBUTE($player, name: "number") ->
        [plural] Les { $player } tirent avec { $gun }, hors du terrain.
       *[singular] { $player } tire avec { $gun }, hors du terrain.
    }
brick-battles-event-hit =
    { ATTRIBUTE($player, name: "number") ->
        [plural] Les { $player } tirent avec { $gun } et touchent { $piece }.
       *[singular] { $player } tire avec { $gun } et touche { $piece }.
    }
brick-battles-event-hit-wall =
    { ATTRIBUTE($player, name: "number") ->
        [plural] Les { $player } tirent avec { $gun } et touchent une brique dans { $wall }.
       *[singular] { $player } tire avec { $gun } et touche une brique dans { $wall }.
    }
    .screen =
        { ATTRIBUTE($player, name: "number") ->
            [plural] Les { $player } tirent avec { $gun } et touchent { $wall }.
           *[singular] { $player } tire avec { $gun } et touche { $wall }.
        }
brick-battles-event-hit-radioactive =
    { ATTRIBUTE($player, name: "number") ->
        [plural] Les { $player } tirent avec { $gun } et touchent les briques radioactives.
       *[singular] { $player } tire avec { $gun } et touche les briques radioactives.
    }
brick-battles-event-cause =
    { $cause ->
        [bomb] La Bombe
        [atomic-bomb] La Bombe atomique
        [pickaxe] La Pioche
       *[artillery] L’artillerie
    }
brick-battles-event-bricks-fell =
    { $count ->
        [one] { $count } brique se détache
       *[other] { $count } briques se détachent
    }.
brick-battles-event-exploded = La Bombe de { $figure } explose en { $at }.
    .screen = La Bombe de { $figure } explose.
brick-battles-event-atomic-bomb-fell = { $count } briques radioactives pleuvent au milieu du terrain.
brick-battles-event-figure-lost =
    { brick-battles-event-cause } élimine { $figure }, un { $rank ->
        [henchman] sbire
       *[soldier] soldat
    }.
brick-battles-event-stood-up-shield = Le Bouclier sauve { $figure }.
brick-battles-event-stood-up-defensive-wall = La Barricade sauve { $figure }.
brick-battles-event-stood-up-own-side = { $figure } tombe sous un tir ami, et se relève.
brick-battles-event-stood-up-shoved = { $figure } est seulement bousculé, et se retrouve en { $at }.
    .screen = { $figure } est seulement bousculé.
brick-battles-event-destroyed = { brick-battles-event-cause } détruit { $piece }.
brick-battles-event-ruin-destroyed = { brick-battles-event-cause } détruit les ruines de { $plant }.
brick-battles-event-debris-destroyed = { brick-battles-event-cause } détruit un tas de débris.
brick-battles-event-power-up-destroyed =
    { $which ->
        [boots] { brick-battles-event-cause } détruit { $item }.
       *[other] { brick-battles-event-cause } détruit { $item }.
    }
brick-battles-event-plant-out = { CAPITAL($plant) } est abattue !
