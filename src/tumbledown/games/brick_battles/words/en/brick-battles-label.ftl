## Actions, for a menu. $figure, $gun and $id are ids such as K1, and $at is a square such as 3,6.

brick-battles-label-quick-set-up = Quick set-up
brick-battles-label-place-turret = Place a turret at { $at }
brick-battles-label-place-wall =
    { $along ->
        [x] Build a wall across the field at { $at }
       *[y] Build a wall along the field at { $at }
    }
brick-battles-label-place-power-up = Place the { $item } at { $at }
brick-battles-label-move = Move { $figure } to { $at }
brick-battles-label-undo-move = Take back { $figure }'s move
brick-battles-label-climb = Climb the tower with { $figure }
brick-battles-label-swap = Swap { $figure }'s power-up
brick-battles-label-give = Give the { $item } to { $figure }
brick-battles-label-fire =
    Fire { $kind ->
        [launcher] launcher { $gun }
        [turret] turret { $gun }
        [cannon] { $gun }'s Cannon
       *[unknown] piece { $gun }
    } (heading { $heading }°, elevation { $elevation }°, power { $power }%)
brick-battles-label-light-bomb = Light { $figure }'s Bomb
brick-battles-label-throw-bomb = Throw the Bomb at { $at }
brick-battles-label-swing-pickaxe = Swing { $figure }'s Pickaxe at { $target }
brick-battles-label-repair = Mend { $target } with { $figure }'s Wrench
brick-battles-label-clear = Clear the bricks round { $at } with { $figure }'s Wrench
brick-battles-label-set-down-wall = Set down { $figure }'s Defensive Wall at { $at }
brick-battles-label-take-up-wall = Take up { $figure }'s Defensive Wall
brick-battles-label-end-turn = End the turn
brick-battles-label-unknown-piece = piece { $id }
