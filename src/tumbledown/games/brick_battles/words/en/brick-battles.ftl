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

## Power-ups

brick-battles-power-up-trident = Trident
brick-battles-power-up-trident-about = Swim up to 8 bricks in your next move.
brick-battles-power-up-wrench = Wrench
brick-battles-power-up-wrench-about = Three jobs, anywhere: mend a wall, turret or power plant, or clear loose bricks.
brick-battles-power-up-pickaxe = Pickaxe
brick-battles-power-up-pickaxe-about = Remove one wall or pile of debris within 8 bricks.
brick-battles-power-up-bomb = Bomb
brick-battles-power-up-bomb-about = Throw it as far as a die roll. It wipes out friend and foe within 4 bricks.
brick-battles-power-up-shield = Shield
brick-battles-power-up-shield-about = Saves its holder from one shot or blast, all by itself.
brick-battles-power-up-defensive-wall = Defensive Wall
brick-battles-power-up-defensive-wall-about = Cover that you can carry. It takes one hit for you.
brick-battles-power-up-boots = Boots
brick-battles-power-up-boots-about = Go twice as far in one move.
brick-battles-power-up-boat = Boat
brick-battles-power-up-boat-about = Cross the river in one move, from the bank or the water.
brick-battles-power-up-extra-strike = Extra artillery strike
brick-battles-power-up-extra-strike-about = One more shot from the tower or a manned turret.
brick-battles-power-up-anywhere-wall = Anywhere Wall
brick-battles-power-up-anywhere-wall-about = Build a brick wall on any free ground.
brick-battles-power-up-extra-henchman = Extra henchman
brick-battles-power-up-extra-henchman-about = Another henchman joins at the starting blocks.
brick-battles-power-up-extra-soldier = Extra soldier
brick-battles-power-up-extra-soldier-about = Another soldier joins at the starting blocks.
brick-battles-power-up-cannon = Cannon
brick-battles-power-up-cannon-about = One shot from wherever its holder stands.
brick-battles-power-up-atomic-bomb = Atomic Bomb
brick-battles-power-up-atomic-bomb-about = Radioactive bricks rain on the middle, and stay there.
