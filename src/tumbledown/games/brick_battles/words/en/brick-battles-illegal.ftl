### Why an action is refused. $figure and $gun are ids such as K1.

## Any action

brick-battles-illegal-finish-set-up = Finish setting up first.
brick-battles-illegal-set-up-over = Set-up is over.
brick-battles-illegal-bomb-is-lit = The Bomb is lit: throw it.
brick-battles-illegal-no-figure = You have no figure { $figure }.
brick-battles-illegal-not-movement = That can only be done in Movement.

## Set-up. A $plate of 0 stands for the three nearest the tower.

brick-battles-illegal-wall-site = A wall must stand wholly on free squares of your baseplates 1 to 3.
brick-battles-illegal-placing-site =
    { $plate ->
        [0] That must go on a free square of your baseplates 1 to 3.
       *[other] That must go on a free square of your baseplate { $plate }.
    }
brick-battles-illegal-power-up-placed = You have no { $item } left to place.
brick-battles-illegal-all-placed-turret = You have no turret left to place.
brick-battles-illegal-all-placed-wall = You have no wall left to place.

## Moving

brick-battles-illegal-already-moved = { $figure } has already moved this turn.
brick-battles-illegal-off-field = That square is off the field.
brick-battles-illegal-not-free = That square isn't free.
brick-battles-illegal-too-far = That is too far: { $figure } moves { $land } bricks on land, or { $water } in water.
brick-battles-illegal-blocked = Something blocks the straight line to that square.
brick-battles-illegal-plants-standing = Both enemy power plants must be out before their tower can be climbed.
brick-battles-illegal-climb-too-far = A figure must reach the tower's foot with { $bricks } bricks of its move to spare.

## Taking a move back

brick-battles-illegal-no-undo = This match began under older rules, in which no move can be taken back.
brick-battles-illegal-undone = { $figure } has already taken a move back this turn.
brick-battles-illegal-not-last-move = You can take back only your last move, and only if nothing was rolled, fired or knocked down since.
brick-battles-illegal-move-relied-on = { $figure } can't go back, because of what your team has done since.
brick-battles-illegal-nothing-to-undo = You have no move that can be taken back.
brick-battles-illegal-keep-turn = The turn can wait only after your last figure's move, and only if you could take that back.

## Firing

brick-battles-illegal-first-round-shot = Nobody may fire before the second round.
brick-battles-illegal-no-gun = You have no launcher, manned turret or Cannon called { $gun }.
brick-battles-illegal-tower-first = The tower's launchers fire before any turret, and only once.
brick-battles-illegal-tower-strikes-first = The tower fires first. Now only a turret can take an Extra artillery strike.
brick-battles-illegal-already-fired = { $gun } has already fired this round.
brick-battles-illegal-not-attacking = Launchers and turrets fire only in Attacking.
brick-battles-illegal-new-crew = A turret can't fire in the round in which its crew arrived.
# This and the next two go in a sentence such as "The heading must be from 0 to 360, not 400."
brick-battles-illegal-aim-heading = heading
brick-battles-illegal-aim-elevation = elevation
brick-battles-illegal-aim-power = power

## Power-ups

brick-battles-illegal-first-round-power-up = No power-up can be used in the first round.
brick-battles-illegal-not-held = { $figure } holds no { $item }.
brick-battles-illegal-swap = A figure can swap only once, in the turn in which it ends its move on a power-up.
brick-battles-illegal-not-in-stock = Your team has no { $item } to hand out.
brick-battles-illegal-hands-full = { $figure } already holds a power-up.
brick-battles-illegal-bomb-not-lit = Roll for a Bomb before you throw it.
brick-battles-illegal-bomb-landing = The Bomb must land on the field, { $roll } bricks from { $figure }.
brick-battles-illegal-pickaxe = A Pickaxe removes a wall or a pile of debris within { $reach } bricks, and nothing radioactive.
brick-battles-illegal-repair = A Wrench mends a broken wall, turret or power plant whose place is free.
brick-battles-illegal-repair-not-removed = A Wrench mends a damaged wall or a toppled power plant whose place is free. What a Pickaxe or a bomb took is gone.
brick-battles-illegal-clear = Choose the square under the middle of a loose brick.
brick-battles-illegal-set-down = A Defensive Wall needs { $length } free, dry squares beside its holder.
brick-battles-illegal-take-up = Only the figure that set a wall down can take it up, from beside it, with empty hands.
brick-battles-illegal-set-down-twice = { $figure } has already set down a Defensive Wall this turn.
brick-battles-illegal-taken-up-twice = { $figure } has already taken up a Defensive Wall this turn.
brick-battles-illegal-no-anywhere-wall = Your team has no Anywhere Wall.
brick-battles-illegal-anywhere-wall-site = A wall needs { $length } free squares of dry ground.

## Purchases

brick-battles-illegal-not-sold = The shop doesn't sell { $item } for side { $side }.
brick-battles-illegal-deliveries = A side gets at most { $most } deliveries a round.
brick-battles-illegal-one-atomic-bomb = There is only one Atomic Bomb in a game.
brick-battles-illegal-most-figures = A side has at most { $most } figures.
brick-battles-illegal-most-walls = A side builds at most { $most } walls.
brick-battles-illegal-most-in-stock = A side keeps at most { $most } power-ups in stock.
