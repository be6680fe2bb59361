### The lines under the field, where it is drawn as text. $id is an id such as K1, and $at a square such as 3,6.

## The key. Each two-character mark is what the grid shows, and stays as it is.

brick-battles-drawing-key-1 = TT tower  PP power plant  xx ruin  ## wall  == Defensive Wall
brick-battles-drawing-key-2 = () turret  ?? power-up  :: debris  ** radioactive  ~~ river  K+ V+ a figure from 10 on
brick-battles-drawing-key-3 = XX fixed wall  || bridge

## The phase

brick-battles-drawing-phase-set-up = Set-up.
brick-battles-drawing-phase-movement = Round { $round }, Movement: the { $team }.
brick-battles-drawing-phase-attacking = Round { $round }, Attacking: the { $team }.
brick-battles-drawing-phase-shop = The audience is shopping.
brick-battles-drawing-phase-over = The battle is over.
# $phase is one of the sentences above.
brick-battles-drawing-lit-bomb =
    { $roll ->
        [one] { $phase } { $id }'s Bomb will fly { $roll } brick.
       *[other] { $phase } { $id }'s Bomb will fly { $roll } bricks.
    }

## A team

brick-battles-drawing-players = { LIST($players) }
brick-battles-drawing-team-and-players = { $team } ({ LIST($players) })
# $title is one of the two above.
brick-battles-drawing-team =
    { $title }: { $figures ->
        [one] { $figures } figure
       *[other] { $figures } figures
    }; power plants standing: { $standing ->
        [0] none
       *[other] { JOIN($plants, separator: ", ") }
    }
# $notes are some of the six messages that follow.
brick-battles-drawing-figure = { "  " }{ JOIN($notes, separator: ", ") }
brick-battles-drawing-rank-soldier = { $id } soldier at { $at }
brick-battles-drawing-rank-henchman = { $id } henchman at { $at }
brick-battles-drawing-swimming = swimming
brick-battles-drawing-on-turret = on turret { $id }
brick-battles-drawing-holding = with { $item }
brick-battles-drawing-yet-to-move = yet to move
brick-battles-drawing-to-place = { "  " }To place: { JOIN($pieces, separator: ", ") }
brick-battles-drawing-placing =
    { $piece ->
        [turret] turret
        [trident] trident (baseplate { $plate })
        [wrench] wrench (baseplate { $plate })
        [pickaxe] pickaxe (baseplate { $plate })
        [bomb] bomb (baseplate { $plate })
        [shield] shield (baseplate { $plate })
        [defensive-wall] defensive-wall (baseplate { $plate })
       *[wall] wall
    }
brick-battles-drawing-baseplates = { "  " }Baseplates: { JOIN($plates, separator: ", ") }
# $first and $last are the squares at two corners.
brick-battles-drawing-baseplate = { $number } ({ $first } to { $last })
brick-battles-drawing-stock = { "  " }In stock: { JOIN($items, separator: ", ") }
brick-battles-drawing-may-fire = { "  " }May fire: { JOIN($guns, separator: ", ") }

## Both teams

brick-battles-drawing-pickups = On the field: { JOIN($pickups, separator: "; ") }
brick-battles-drawing-pickup = { $item } { $at }
brick-battles-drawing-targets-swing-pickaxe = A Pickaxe can remove: { JOIN($targets, separator: "; ") }
brick-battles-drawing-targets-repair = A Wrench can mend: { JOIN($targets, separator: "; ") }
brick-battles-drawing-target = { $id } at { $at }
brick-battles-drawing-drinks = Drinks: { JOIN($tallies, separator: ", ") }
brick-battles-drawing-tally = { $player } { $drinks }
