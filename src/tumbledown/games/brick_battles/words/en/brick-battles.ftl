brick-battles-title = Brick Battles
brick-battles-blurb = Knights and vampire ninjas storm each other's towers, under artillery that really flies.
brick-battles-credit = After the tabletop game Brick Battles: Tabletop Tower Defense, whose rulebook names no designer.
brick-battles-side-0 = Future Knights
brick-battles-side-1 = Vampire Ninjas
brick-battles-turn-name = round
brick-battles-turn = Round { $number }
brick-battles-turns =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }

## Endings

brick-battles-ending-elimination = elimination
brick-battles-ending-tower = tower
brick-battles-ending-draw = draw
brick-battles-ending-round-limit = round limit
brick-battles-resigned = { $name } resigned. { $story }

## How to play

brick-battles-lesson-1-title = Two ways to win
brick-battles-lesson-1 = Knock over every enemy figure. Or topple both enemy power plants, then run a figure up the enemy tower. The climb takes 4 bricks of a move.
brick-battles-lesson-2-title = Set up
brick-battles-lesson-2 = Place two turrets and your walls on the three baseplates nearest your tower. A die picks the baseplate for each of your six power-ups. Quick set-up does it all for you.
brick-battles-lesson-3-title = Move
brick-battles-lesson-3 = Each figure moves once a round, in a straight line: a soldier 8 bricks, a henchman 4. Water counts double. Walls, debris and enemies block the way. End a move on a turret to man it, or on a power-up to pick it up.
brick-battles-lesson-4-title = Attack
brick-battles-lesson-4 = From round two, fire your tower's two launchers, then each turret that you have manned since an earlier round. Shots stray a little, and a figure close under your guns needs a high lob. An enemy figure that falls over is out, even if a flying brick did it.
brick-battles-lesson-5-title = Take cover
brick-battles-lesson-5 = Stand right behind a wall, and flat shots hit the bricks instead. Soldiers balance on one leg and fall easily. Henchmen are steadier, and swimmers are small targets.
brick-battles-lesson-6-title = Power-ups
brick-battles-lesson-6 = A figure holds one at a time, and uses it in your Movement. A Shield works by itself. A Trident, Boots or a Boat lasts for one move. Between rounds the audience buys more, up to an Atomic Bomb.

## House rules

brick-battles-preset-classic = Classic
brick-battles-preset-classic-about = The rulebook's battle: two minutes a turn, and a crowd that sends surprises.
brick-battles-preset-relaxed = Relaxed
brick-battles-preset-relaxed-about = No clock and no crowd, and power-ups wait until you need them. Good for learning.
brick-battles-preset-tower-race = Tower race
brick-battles-preset-tower-race-about = The towers are open from the start. Climb theirs before they climb yours!

brick-battles-rule-map = Map
brick-battles-rule-map-about = The battlefield: standard, or the smaller skirmish. The command line takes a map file too.
brick-battles-rule-map-standard = Standard
brick-battles-rule-map-skirmish = Skirmish
brick-battles-rule-map-ruins = Ruins
brick-battles-rule-map-bridges = Bridges
brick-battles-rule-map-lake = Lake
brick-battles-rule-power_plants = Power plants
    .form = Power plants lock the tower
brick-battles-rule-power_plants-about = Both enemy power plants must be out before a tower is climbed.
    .form = You must knock out both enemy power plants before you can climb their tower.
brick-battles-rule-scatter = Scatter
    .form = How much shots stray
brick-battles-rule-scatter-about = How far a shot typically strays from its aim, in degrees.
    .form = In degrees. At 0 a shot goes just where you aim it, and at 10 it is wild.
brick-battles-rule-movement_items = Movement power-ups
    .form = A Trident, Boots or a Boat lasts
brick-battles-rule-movement_items-about = Whether a Trident, Boots or a Boat lasts for the next Movement only, or until it helps.
    .form = These power-ups help a figure to move.
brick-battles-rule-movement_items-next-turn = For your next turn only
brick-battles-rule-movement_items-until-used = Until it has helped
brick-battles-rule-friendly_fire = Friendly fire
    .form = Your shots can hit your own team
brick-battles-rule-friendly_fire-about = Figures that their own artillery knocks over are removed.
    .form = If you knock over one of your own figures, it is out.
brick-battles-rule-turn_seconds = Seconds a turn
    .form = Seconds for each turn
brick-battles-rule-turn_seconds-about = The time for each turn, or 0 for no clock.
    .form = The rulebook gives a team two minutes. Type 0 to play with no clock.
brick-battles-rule-audience = Audience
    .form = Who sends extra power-ups
brick-battles-rule-audience-about = Who buys power-ups: a simulated crowd until a real viewer takes part, only real viewers, or nobody.
    .form = A crowd can buy surprises for either team. A pretend crowd stops when a real viewer joins in.
brick-battles-rule-audience-live = Only real viewers
brick-battles-rule-audience-off = Nobody
brick-battles-rule-audience-simulated = A pretend crowd
brick-battles-rule-drinking = Drinking tally
    .form = Count drinks
brick-battles-rule-drinking-about = Count a drink for each shot that misses the field, and for each figure lost.
    .form = Take a sip when your shot misses the whole field, or when you lose a figure. Water is fine.
brick-battles-rule-round_limit = Round limit
    .form = Most rounds
brick-battles-rule-round_limit-about = The game ends unfinished after this round.
    .form = If nobody has won by the end of this round, the game stops.
brick-battles-rule-handicap = Handicap
brick-battles-rule-handicap-about = Each step gives one team an extra soldier, and takes 12% off its scatter.
    .form = Each step gives that team one more soldier, and its shots stray less.
brick-battles-rule-handicap_side = Side helped
brick-battles-rule-handicap_side-about = Which team gets the handicap, in seat order.
brick-battles-rule-handicap_side-first = { brick-battles-side-0 }
brick-battles-rule-handicap_side-second = { brick-battles-side-1 }
brick-battles-rule-handicap-given =
    { $count ->
        [one] { $count } extra soldier
       *[other] { $count } extra soldiers
    } and steadier shots
brick-battles-rule-group-armies = Armies
brick-battles-rule-soldiers = Soldiers
brick-battles-rule-soldiers-about = How many each team starts with.
brick-battles-rule-henchmen = Henchmen
brick-battles-rule-henchmen-about = { brick-battles-rule-soldiers-about }
brick-battles-rule-no-army = With { $soldiers } soldiers and { $henchmen } henchmen, a team has nobody to play with.
brick-battles-rule-soldier_move = A soldier's move
brick-battles-rule-soldier_move-about = In bricks.
brick-battles-rule-henchman_move = A henchman's move
brick-battles-rule-henchman_move-about = In bricks.
brick-battles-rule-group-power-ups = Power-ups
brick-battles-rule-on_field = On the field
brick-battles-rule-on_field-about = The power-ups that each team lays out.
brick-battles-rule-on_field-trident = { brick-battles-power-up-trident }
brick-battles-rule-on_field-wrench = { brick-battles-power-up-wrench }
brick-battles-rule-on_field-pickaxe = { brick-battles-power-up-pickaxe }
brick-battles-rule-on_field-bomb = { brick-battles-power-up-bomb }
brick-battles-rule-on_field-shield = { brick-battles-power-up-shield }
brick-battles-rule-on_field-defensive-wall = { brick-battles-power-up-defensive-wall }
brick-battles-rule-for_sale = For sale
brick-battles-rule-for_sale-about = The power-ups that the audience can buy.
brick-battles-rule-for_sale-boots = { brick-battles-power-up-boots }
brick-battles-rule-for_sale-boat = { brick-battles-power-up-boat }
brick-battles-rule-for_sale-extra-strike = { brick-battles-power-up-extra-strike }
brick-battles-rule-for_sale-anywhere-wall = { brick-battles-power-up-anywhere-wall }
brick-battles-rule-for_sale-extra-henchman = { brick-battles-power-up-extra-henchman }
brick-battles-rule-for_sale-extra-soldier = { brick-battles-power-up-extra-soldier }
brick-battles-rule-for_sale-cannon = { brick-battles-power-up-cannon }
brick-battles-rule-for_sale-atomic-bomb = { brick-battles-power-up-atomic-bomb }
brick-battles-rule-group-prices = Prices
brick-battles-rule-group-prices-about = In coins, for one viewer. A bigger crowd pays more.
brick-battles-rule-price_boots = Price of { brick-battles-power-up-boots-indefinite }
brick-battles-rule-price_boots-about = In coins.
brick-battles-rule-price_boat = Price of { brick-battles-power-up-boat-indefinite }
brick-battles-rule-price_boat-about = In coins.
brick-battles-rule-price_extra_strike = Price of { brick-battles-power-up-extra-strike-indefinite }
brick-battles-rule-price_extra_strike-about = In coins.
brick-battles-rule-price_anywhere_wall = Price of { brick-battles-power-up-anywhere-wall-indefinite }
brick-battles-rule-price_anywhere_wall-about = In coins.
brick-battles-rule-price_extra_henchman = Price of { brick-battles-power-up-extra-henchman-indefinite }
brick-battles-rule-price_extra_henchman-about = In coins.
brick-battles-rule-price_extra_soldier = Price of { brick-battles-power-up-extra-soldier-indefinite }
brick-battles-rule-price_extra_soldier-about = In coins.
brick-battles-rule-price_cannon = Price of { brick-battles-power-up-cannon-indefinite }
brick-battles-rule-price_cannon-about = In coins.
brick-battles-rule-price_atomic_bomb = Price of { brick-battles-power-up-atomic-bomb-indefinite }
brick-battles-rule-price_atomic_bomb-about = In coins.

## Power-ups. `-indefinite` is for sentences such as "Knight 1 picked up a Trident."

brick-battles-power-up-trident = Trident
brick-battles-power-up-trident-indefinite = a Trident
brick-battles-power-up-trident-about = Swim up to 8 bricks in your next move.
brick-battles-power-up-wrench = Wrench
brick-battles-power-up-wrench-indefinite = a Wrench
brick-battles-power-up-wrench-about = Three jobs, anywhere: mend a damaged wall or a toppled power plant, or clear loose bricks.
brick-battles-power-up-pickaxe = Pickaxe
brick-battles-power-up-pickaxe-indefinite = a Pickaxe
brick-battles-power-up-pickaxe-about = Remove one wall or pile of debris within 8 bricks.
brick-battles-power-up-bomb = Bomb
brick-battles-power-up-bomb-indefinite = a Bomb
brick-battles-power-up-bomb-about = Throw it as far as a die roll. It wipes out friend and foe within 4 bricks.
brick-battles-power-up-shield = Shield
brick-battles-power-up-shield-indefinite = a Shield
brick-battles-power-up-shield-about = Saves its holder from one shot or blast, all by itself.
brick-battles-power-up-defensive-wall = Defensive Wall
brick-battles-power-up-defensive-wall-indefinite = a Defensive Wall
brick-battles-power-up-defensive-wall-about = Cover that you can carry. It takes one hit for you.
brick-battles-power-up-boots = Boots
brick-battles-power-up-boots-indefinite = Boots
brick-battles-power-up-boots-about = Go twice as far in one move.
brick-battles-power-up-boat = Boat
brick-battles-power-up-boat-indefinite = a Boat
brick-battles-power-up-boat-about = Cross the river in one move, from the bank or the water.
brick-battles-power-up-extra-strike = Extra artillery strike
brick-battles-power-up-extra-strike-indefinite = an Extra artillery strike
brick-battles-power-up-extra-strike-about = One more shot from the tower or a manned turret.
brick-battles-power-up-anywhere-wall = Anywhere Wall
brick-battles-power-up-anywhere-wall-indefinite = an Anywhere Wall
brick-battles-power-up-anywhere-wall-about = Build a brick wall on any free ground.
brick-battles-power-up-extra-henchman = Extra henchman
brick-battles-power-up-extra-henchman-indefinite = an Extra henchman
brick-battles-power-up-extra-henchman-about = Another henchman joins at the starting blocks.
brick-battles-power-up-extra-soldier = Extra soldier
brick-battles-power-up-extra-soldier-indefinite = an Extra soldier
brick-battles-power-up-extra-soldier-about = Another soldier joins at the starting blocks.
brick-battles-power-up-cannon = Cannon
brick-battles-power-up-cannon-indefinite = a Cannon
brick-battles-power-up-cannon-about = One shot from wherever its holder stands.
brick-battles-power-up-atomic-bomb = Atomic Bomb
brick-battles-power-up-atomic-bomb-indefinite = an Atomic Bomb
brick-battles-power-up-atomic-bomb-about = Radioactive bricks rain on the middle, and stay there.

## Pieces, inside a sentence. A terminal needs the $id, such as KT1. The drawn field shows none, so it uses `.screen`.

brick-battles-army =
    { $side ->
        [0] Knight
       *[1] Vampire
    }
brick-battles-piece-figure = { brick-battles-army } { $id }
    .screen = { brick-battles-army } { $number }
brick-battles-piece-turret = turret { $id }
    .screen = { brick-battles-army } turret { $number }
brick-battles-piece-power-plant = power plant { $id }
    .screen = { brick-battles-army } power plant { $number }
brick-battles-piece-wall = wall { $id }
    .screen = a { brick-battles-army } wall
brick-battles-piece-defensive-wall = Defensive Wall { $id }
    .screen = a { brick-battles-army } Defensive Wall
brick-battles-piece-debris = the debris round { $id }
    .screen = the debris

## The buttons and fields of the text-only screen's forms

brick-battles-action-place-turret = Place turret
brick-battles-action-place-wall = Place wall
brick-battles-action-place-power-up = Place power up
brick-battles-action-move = Move
brick-battles-action-give = Give
brick-battles-action-fire = Fire
brick-battles-action-throw-bomb = Throw bomb
brick-battles-action-swing-pickaxe = Swing pickaxe
brick-battles-action-repair = Repair
brick-battles-action-clear = Clear
brick-battles-action-set-down-wall = Set down wall
brick-battles-field-at = At
brick-battles-field-to = To
brick-battles-field-keep_turn = Wait for End turn
brick-battles-field-figure = Figure
brick-battles-field-target = Target
brick-battles-field-heading = Heading
brick-battles-field-elevation = Elevation
brick-battles-field-power = Power
