brick-battles-drawing-key-1 = TT tour  PP centrale  xx ruine  ## mur  == Barricade
brick-battles-drawing-key-2 = () tourelle  ?? bonus  :: débris  ** radioactif  ~~ rivière  K+ V+ figurine 10 et suivantes
brick-battles-drawing-key-3 = XX mur fixe  || pont
brick-battles-drawing-phase-set-up = Mise en place.
brick-battles-drawing-phase-movement = Manche { $round }, Mouvement : les { $team }.
brick-battles-drawing-phase-attacking = Manche { $round }, Attaque : les { $team }.
brick-battles-drawing-phase-shop = Le public fait ses achats.
brick-battles-drawing-phase-over = La bataille est terminée.
brick-battles-drawing-lit-bomb =
    { $phase } La Bombe de { $id } volera sur { $roll ->
        [one] { $roll } brique
       *[other] { $roll } briques
    }.
brick-battles-drawing-players = { LIST($players) }
brick-battles-drawing-team-and-players = { $team } ({ LIST($players) })
brick-battles-drawing-team =
    { $title } : { $figures ->
        [one] { $figures } figurine
       *[other] { $figures } figurines
    } ; centrales debout : { $standing ->
        [0] aucune
       *[other] { JOIN($plants, separator: ", ") }
    }
brick-battles-drawing-figure = { "  " }{ JOIN($notes, separator: ", ") }
brick-battles-drawing-rank-soldier = { $id } soldat en { $at }
brick-battles-drawing-rank-henchman = { $id } sbire en { $at }
brick-battles-drawing-swimming = à la nage
brick-battles-drawing-on-turret = sur la tourelle { $id }
brick-battles-drawing-holding = avec { $item }
brick-battles-drawing-yet-to-move = n’a pas encore bougé
brick-battles-drawing-to-place = { "  " }À placer : { JOIN($pieces, separator: ", ") }
brick-battles-drawing-placing =
    { $piece ->
        [turret] tourelle
        [trident] Trident (plaque { $plate })
        [wrench] Clé (plaque { $plate })
        [pickaxe] Pioche (plaque { $plate })
        [bomb] Bombe (plaque { $plate })
        [shield] Bouclier (plaque { $plate })
        [defensive-wall] Barricade (plaque { $plate })
       *[wall] mur
    }
brick-battles-drawing-baseplates = { "  " }Plaques : { JOIN($plates, separator: ", ") }
brick-battles-drawing-baseplate = { $number } (de { $first } à { $last })
brick-battles-drawing-stock = { "  " }En réserve : { JOIN($items, separator: ", ") }
brick-battles-drawing-may-fire = { "  " }Peuvent tirer : { JOIN($guns, separator: ", ") }
brick-battles-drawing-pickups = Sur le terrain : { JOIN($pickups, separator: " ; ") }
brick-battles-drawing-pickup = { $item } { $at }
brick-battles-drawing-targets-swing-pickaxe = Une Pioche peut enlever : { JOIN($targets, separator: " ; ") }
brick-battles-drawing-targets-repair = Une Clé peut réparer : { JOIN($targets, separator: " ; ") }
brick-battles-drawing-target = { $id } en { $at }
brick-battles-drawing-drinks = Gorgées : { JOIN($tallies, separator: ", ") }
brick-battles-drawing-tally = { $player } { $drinks }
