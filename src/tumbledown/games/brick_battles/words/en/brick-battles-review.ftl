brick-battles-review-moment =
    { $phase ->
        [set-up] Set-up
        [movement] Round { $round } · Movement
        [attacking] Round { $round } · Attacking
       *[other] Round { $round }
    }

brick-battles-review-ending-elimination = { $loser } had no figures left.
brick-battles-review-ending-tower = { $winner } got a figure to the top of the enemy tower.
brick-battles-review-ending-draw = Neither side had a figure left.
brick-battles-review-ending-round-limit = The rounds ran out.

## Actions

brick-battles-review-place-turret = Place a turret
brick-battles-review-place-wall = Build a wall
brick-battles-review-place-power-up = Place the { $item }
brick-battles-review-move =
    { $way ->
        [forward] Move { $figure } forward
        [back] Move { $figure } back
       *[sideways] Move { $figure } sideways
    }
brick-battles-review-climb = Climb the tower with { $figure }
brick-battles-review-swap = Swap { $figure }'s power-up
brick-battles-review-give = Give the { $item } to { $figure }
brick-battles-review-fire =
    { $kind ->
        [launcher] Fire launcher { $number }
        [turret] Fire turret { $number }
       *[cannon] Fire { $figure }'s Cannon
    }
brick-battles-review-light-bomb = Light { $figure }'s Bomb
brick-battles-review-throw-bomb = Throw the Bomb
brick-battles-review-swing-pickaxe = Swing the Pickaxe at { $target }
brick-battles-review-repair = Mend { $target }
brick-battles-review-clear = Clear bricks with { $figure }'s Wrench
brick-battles-review-set-down-wall = Set down { $figure }'s Defensive Wall
brick-battles-review-take-up-wall = Take up { $figure }'s Defensive Wall
brick-battles-review-bricks = the loose bricks

## What was wrong with an action

brick-battles-review-ended-early = There was still something useful to do.
brick-battles-review-weak-shot = That shot was less likely to hit anything that matters.
brick-battles-review-should-stay = { $figure } could have stayed put.
