## Why a hint is a good idea. A review quotes these too, after the match and to anyone, so none says "you" or "now".

brick-battles-hint-quick-set-up = Quick set-up finishes the job.
brick-battles-hint-place-turret = A henchman can get to this turret in one move, so it fires from round 2.
brick-battles-hint-place-wall = A wall here stops shots that roll toward the team's pieces.
brick-battles-hint-barricade = A row of walls makes the enemy go the long way round to the tower.
brick-battles-hint-place-on-the-way = A soldier can pick it up here without slowing down.
brick-battles-hint-place-trident = A Trident only helps for one move, so it is best close to the river.
brick-battles-hint-place-power-up = It is on the soldiers' way here, in case they want it.

## Moves

brick-battles-hint-climb = Climbing the tower wins the game!
brick-battles-hint-man-turret = A figure on a turret gives the team one more shot every round.
brick-battles-hint-toward-turret = This heads for an empty turret, which is one more shot every round.
brick-battles-hint-pick-up = Ending the move here picks up a power-up.
brick-battles-hint-toward-power-up = There is a good power-up to fetch this way.
brick-battles-hint-ready-to-climb = From here, one more move climbs the tower and wins.
brick-battles-hint-wait-by-tower = From here, one move climbs the tower as soon as both power plants are out.
brick-battles-hint-close-in = This gets close enough to throw the Bomb at an enemy.
brick-battles-hint-run = Run for the tower! Runners who spread out are harder to hit.
brick-battles-hint-step-in = Standing here blocks an enemy who is about to climb the tower.
brick-battles-hint-guard = The enemy's runners are ahead in the race, so this figure is more use guarding the tower.
brick-battles-hint-take-cover = The team is harder to hit with this figure here.
brick-battles-hint-end-movement = Everyone is in a good place, so no move would help.
brick-battles-hint-end-attacking = What is left will keep, and a better shot may come later.

## Shots. A hint may land a little short on purpose, since the ball rolls on.

brick-battles-hint-fire-plant = A power plant is a big target, and both must fall before the tower can be climbed.
brick-battles-hint-fire-last-plant = This is the last power plant. Knock it out, and the tower is open!
brick-battles-hint-fire-last-figure = This is the enemy's last figure. Knock it over to win!
brick-battles-hint-fire-raider = This enemy is close to the tower, and must be stopped before it climbs.
brick-battles-hint-fire-group = These targets are in a line, so a shot that misses one may hit another.
brick-battles-hint-fire-crew = Knock over this turret's crew, and the enemy has one shot fewer every round.
brick-battles-hint-fire-holder = This enemy carries a dangerous power-up.
brick-battles-hint-fire-easiest = This enemy is the best target. A shot that lands just short can still roll into it.

## Power-ups

brick-battles-hint-swap = The power-up on the ground is better than the one in this figure's hands.
brick-battles-hint-light-bomb = The enemy is close enough for most rolls of the die.
brick-battles-hint-throw-bomb = This is the best square for the blast, for the enemy's losses and the team's safety.
brick-battles-hint-give-cannon = This figure has the best shot with the Cannon.
brick-battles-hint-give-to-climb = With this, the figure can reach the tower and climb it in one move.
brick-battles-hint-give-to-run = With this, the figure gets nearer to the tower.
brick-battles-hint-pickaxe-wall = Without this wall, the enemy has less to hide behind.
brick-battles-hint-pickaxe-debris = These loose bricks are in the way.
brick-battles-hint-repair-plant = While a power plant stands, the enemy can't climb the tower.
brick-battles-hint-repair-turret = A mended turret can fire again.
brick-battles-hint-repair-wall = The Wrench has a job to spare, and a whole wall is better cover.
brick-battles-hint-clear = These loose bricks are in a runner's way.
brick-battles-hint-set-down-wall = The Defensive Wall takes a hit in place of the figure behind it.
brick-battles-hint-take-up-wall = Pick the Defensive Wall up before moving, and it can be used again.
brick-battles-hint-block = This wall blocks an enemy who is about to climb the tower.
brick-battles-hint-prop-plant = A wall right behind a power plant helps to keep it standing, so the tower stays locked.
brick-battles-hint-shelter = A wall in front of a figure stops shots that roll toward it.
brick-battles-hint-prop = A wall right behind a figure helps to keep it on its feet.
