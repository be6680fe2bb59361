### The log. A terminal needs ids ($id, such as KT1) and squares ($at, such as 3,6).
### The drawn field shows neither, so it uses `.screen` wherever a message has that wording.

## The order of play

brick-battles-event-plates-rolled = The { $team } rolled for their power-ups' baseplates: { JOIN($rolls, separator: ", ") }.
    .screen = { "" }
brick-battles-event-plate = { $item } { $plate }
brick-battles-event-turret-placed = The { $team } placed turret { $id } at { $at }.
    .screen = The { $team } placed a turret.
brick-battles-event-wall-built = The { $team } built wall { $id } at { $at }.
    .screen = The { $team } built a wall.
brick-battles-event-power-up-placed = The { $team } placed their { $item } at { $at }.
    .screen = The { $team } placed their { $item }.
brick-battles-event-rolled-off = The { $team } go first, with a { $high } against a { $low }.
brick-battles-event-steadier = { $roll } To make it fair, the { $team } shoot a little straighter.
brick-battles-event-turn-began =
    { $phase ->
        [movement] Round { $round }: the { $team } move.
       *[attacking] Round { $round }: the { $team } attack.
    }
brick-battles-event-moves-unused =
    { $count ->
        [one] { $player } ended the turn, with { $count } figure not moved.
       *[other] { $player } ended the turn, with { $count } figures not moved.
    }
brick-battles-event-shots-unused =
    { $count ->
        [one] { $player } ended the turn, with { $count } shot not fired.
       *[other] { $player } ended the turn, with { $count } shots not fired.
    }
brick-battles-event-time-ran-out = Time ran out for the { $team }.
brick-battles-event-set-up-time-ran-out = Time ran out for { LIST($players) }. The rest of their pieces are placed for them.
brick-battles-event-drank =
    { $why ->
        [miss] { $player } takes a drink for missing the field.
       *[loss] { $player } takes a drink for the loss.
    }

## Movement

brick-battles-event-moved =
    { $how ->
        [swam] { $figure } swam to { $at }.
       *[walked] { $figure } moved to { $at }.
    }
    .screen = { brick-battles-event-went }.
brick-battles-event-moved-with =
    { $how ->
        [sailed] { $figure } sailed to { $at } with the { $item }.
        [swam] { $figure } swam to { $at } with the { $item }.
       *[walked] { $figure } moved to { $at } with the { $item }.
    }
    .screen = { brick-battles-event-went }, with the { $item }.
# A move in terms of the field, with no full stop.
brick-battles-event-went =
    { $where ->
        [onto-turret] { $figure } moved onto a turret
        [into-river] { $figure } went into the water
        [in-river] { $figure } swam { brick-battles-event-distance }
        [across-river] { $figure } crossed the river
        [out-of-river] { $figure } came out of the water
        [to-tower] { $figure } reached the foot of the { brick-battles-event-enemy } tower
        [behind-wall] { $figure } took cover behind a wall
        [back] { $figure } went back { brick-battles-event-distance }
        [sideways] { $figure } moved { brick-battles-event-distance } sideways
       *[forward] { $figure } moved { brick-battles-event-distance } toward the { brick-battles-event-enemy } tower
    }
brick-battles-event-distance =
    { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    }
brick-battles-event-enemy =
    { $side ->
        [0] Vampires'
       *[1] Knights'
    }
brick-battles-event-move-undone = { $figure } took the move back, and is at { $at } again.
    .screen = { $figure } took the move back.
brick-battles-event-manned = { $figure } manned turret { $id }.
    .screen = { $figure } can fire the turret from the next round.
brick-battles-event-climbed = { $figure } climbed to the top of the enemy tower!
brick-battles-event-arrived =
    { $rank ->
        [henchman] { $figure }, a henchman, joined the battle.
       *[soldier] { $figure }, a soldier, joined the battle.
    }

## Power-ups. $which is the id of the power-up that $item names.

brick-battles-event-given = { $figure } was given { $item }.
brick-battles-event-picked-up = { $figure } picked up { $item }.
brick-battles-event-dropped = { $figure } left { $item } at { $at }.
    .screen = { $figure } left { $item }.
brick-battles-event-swap-declined = { $figure } didn't swap for the { $item }.
brick-battles-event-extra-strike = The { $team } called in an Extra artillery strike.
brick-battles-event-swung-pickaxe = { $figure } swung the Pickaxe.
brick-battles-event-expired =
    { $which ->
        [boots] { $figure }'s { $item } are gone.
       *[other] { $figure }'s { $item } is gone.
    }
brick-battles-event-bomb-lit = { $figure } lit a Bomb, and rolled a { $roll }.
brick-battles-event-mended-wall = { $figure } mended wall { $id }.
    .screen = { $figure } mended a wall.
brick-battles-event-mended-turret = { $figure } mended turret { $id }.
    .screen = { $figure } mended a turret.
brick-battles-event-mended-power-plant = { $figure } mended power plant { $id }.
    .screen = { $figure } mended power plant { $number }.
brick-battles-event-cleared =
    { $count ->
        [one] { $figure } cleared { $count } brick round { $at }.
       *[other] { $figure } cleared { $count } bricks round { $at }.
    }
    .screen =
        { $count ->
            [one] { $figure } cleared { $count } brick.
           *[other] { $figure } cleared { $count } bricks.
        }
brick-battles-event-wall-set-down = { $figure } set down a Defensive Wall.
brick-battles-event-delivered = The audience bought { $item } for the { $team }.

## Shots

brick-battles-event-gun-launcher = launcher { $id }
    .screen = launcher { $number }
brick-battles-event-gun-turret = turret { $id }
    .screen = turret { $number }
brick-battles-event-cannon = { $figure }'s Cannon
brick-battles-event-missed = { $player } fired { $gun }, and missed.
brick-battles-event-missed-field = { $player } fired { $gun }, and missed the field.
brick-battles-event-hit = { $player } fired { $gun }, and hit { $piece }.
brick-battles-event-hit-wall = { $player } fired { $gun }, and hit a brick of { $wall }.
    .screen = { $player } fired { $gun }, and hit { $wall }.
brick-battles-event-hit-radioactive = { $player } fired { $gun }, and hit the radioactive bricks.

## Damage

brick-battles-event-cause =
    { $cause ->
        [bomb] the Bomb
        [atomic-bomb] the Atomic Bomb
        [pickaxe] the Pickaxe
       *[artillery] artillery
    }
brick-battles-event-bricks-fell =
    { $count ->
        [one] { $count } brick broke away.
       *[other] { $count } bricks broke away.
    }
brick-battles-event-exploded = { $figure }'s Bomb went off at { $at }.
    .screen = { $figure }'s Bomb went off.
brick-battles-event-atomic-bomb-fell = { $count } radioactive bricks rained on the middle of the field.
brick-battles-event-figure-lost =
    { $rank ->
        [henchman] { $figure }, a henchman, fell to { brick-battles-event-cause }.
       *[soldier] { $figure }, a soldier, fell to { brick-battles-event-cause }.
    }
brick-battles-event-stood-up-shield = { $figure } was saved by the Shield.
brick-battles-event-stood-up-defensive-wall = { $figure } was saved by the Defensive Wall.
brick-battles-event-stood-up-own-side = { $figure } was knocked over by friendly fire, and stood up again.
brick-battles-event-stood-up-shoved = { $figure } was only shoved, and stands at { $at }.
    .screen = { $figure } was only shoved.
brick-battles-event-destroyed = { CAPITAL($piece) } was destroyed by { brick-battles-event-cause }.
brick-battles-event-ruin-destroyed = The ruin of { $plant } was destroyed by { brick-battles-event-cause }.
brick-battles-event-debris-destroyed = A pile of debris was destroyed by { brick-battles-event-cause }.
brick-battles-event-power-up-destroyed =
    { $which ->
        [boots] { CAPITAL($item) } were destroyed by { brick-battles-event-cause }.
       *[other] { CAPITAL($item) } was destroyed by { brick-battles-event-cause }.
    }
brick-battles-event-plant-out = { CAPITAL($plant) } is out!
