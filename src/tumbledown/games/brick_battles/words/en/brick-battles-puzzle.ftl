# Each puzzle's title, its task, the clue that follows a failed try, and its idea once solved.
# A phone has room for about 120 letters.

brick-battles-puzzle-open-the-door = Open the door
brick-battles-puzzle-open-the-door-prompt = Win this turn. Their tower is open, and Soldier 2 has a Pickaxe.
brick-battles-puzzle-open-the-door-reason = Which wall is in Soldier 1’s way? A Pickaxe reaches only 8 bricks, so walk closer first.
brick-battles-puzzle-open-the-door-praise = One figure opened the way, and another ran through it.

brick-battles-puzzle-three-in-one = Three in one
brick-battles-puzzle-three-in-one-prompt = Win this turn. Your Bomb will fly 3 bricks, and its blast reaches 4 more.
brick-battles-puzzle-three-in-one-reason = The Bomb must land in the middle of all three. Walk closer before you light it.
brick-battles-puzzle-three-in-one-praise = Walk first, then throw. A Bomb never hurts its thrower.

brick-battles-puzzle-whose-boots = Whose Boots?
brick-battles-puzzle-whose-boots-prompt = Win this turn. Their tower is open, and you have one pair of Boots to hand out.
brick-battles-puzzle-whose-boots-reason = Boots double one move. Who is fast, and has a straight, clear path to the tower?
brick-battles-puzzle-whose-boots-praise = The farthest figure won! A soldier in Boots runs 16 bricks.

brick-battles-puzzle-lock-the-tower = Lock the tower
brick-battles-puzzle-lock-the-tower-prompt = A Vampire is about to climb your tower. Stop him, then end your turn.
brick-battles-puzzle-lock-the-tower-reason = He can climb only while both your power plants are down. Which power-up mends things?
brick-battles-puzzle-lock-the-tower-praise = A Wrench works from anywhere, and one power plant locks the tower again.

brick-battles-puzzle-the-real-danger = The real danger
brick-battles-puzzle-the-real-danger-prompt = A soldier and a henchman are near your open tower. You have one shot. Hit the one who could climb it next.
brick-battles-puzzle-the-real-danger-reason = The climb takes 4 bricks of a move. A henchman has only 4, but a soldier has 8.
brick-battles-puzzle-the-real-danger-praise = The henchman was nearer, but the soldier was faster.

brick-battles-puzzle-round-the-corner = Round the corner
brick-battles-puzzle-round-the-corner-prompt = Their tower is open. Win in two turns, while the Vampire stands still.
brick-battles-puzzle-round-the-corner-reason = Moves are straight. First go where you can see the tower, at most 4 bricks from it.
brick-battles-puzzle-round-the-corner-praise = A tower can be climbed from its sides too.

brick-battles-puzzle-timber = Timber!
brick-battles-puzzle-timber-prompt = The last two Vampires are hiding at the back. Win with one shot.
brick-battles-puzzle-timber-reason = One ball can’t reach them both. What could fall on them?
brick-battles-puzzle-timber-praise = A falling power plant flattens whoever hides behind it.

brick-battles-puzzle-the-ferry = The ferry
brick-battles-puzzle-the-ferry-prompt = Win this turn. You have a Boat to hand out, and that Bomb will fly 4 bricks.
brick-battles-puzzle-the-ferry-reason = A Boat starts from the bank, and lands nearly opposite. Who could land right on the Bomb?
brick-battles-puzzle-the-ferry-praise = In a Boat, even a slow henchman crosses in one move.

brick-battles-puzzle-the-long-way = The long way
brick-battles-puzzle-the-long-way-prompt = Their tower is open. Win in two turns, while the Vampire stands still.
brick-battles-puzzle-the-long-way-reason = Boots give you 16 bricks next turn, and the climb takes 4. Which pair is nearer to the tower?
brick-battles-puzzle-the-long-way-praise = A step aside for Boots beat the straight road.

brick-battles-puzzle-full-hands = Full hands
brick-battles-puzzle-full-hands-prompt = Win this turn. One power plant is left, and that Bomb will fly 4 bricks.
brick-battles-puzzle-full-hands-reason = Your climber needs his move for the climb. A figure with full hands can swap.
brick-battles-puzzle-full-hands-praise = You gave up a Shield, and won a tower.

brick-battles-puzzle-two-raiders = Two raiders
brick-battles-puzzle-two-raiders-prompt = Two Vampires are about to climb your tower. Stop both, with a henchman and an Anywhere Wall.
brick-battles-puzzle-two-raiders-reason = One has many ways to the tower, and needs the wall. The other has just one, and a body can block it.
brick-battles-puzzle-two-raiders-praise = Figures block the enemy’s way, just as walls do.

brick-battles-puzzle-skittles = Skittles
brick-battles-puzzle-skittles-prompt = Win this turn. You have one shot from your tower, and one from your turret, far to the left.
brick-battles-puzzle-skittles-reason = Two Vampires stand in line with one of your guns. Leave them both for that gun.
brick-battles-puzzle-skittles-praise = From the turret they stood in a row, so one shot took both.

brick-battles-puzzle-a-third-gun = A third gun
brick-battles-puzzle-a-third-gun-prompt = Win in round 2. The three Vampires stand still, but your tower has only two launchers.
brick-battles-puzzle-a-third-gun-reason = A turret fires only if it was manned a round before. Step back onto it at once, and stay there.
brick-battles-puzzle-a-third-gun-praise = Man your turrets in round 1, and they are ready when the shooting starts.

brick-battles-puzzle-line-them-up = Line them up
brick-battles-puzzle-line-them-up-prompt = Two Vampires, and one shot in your Cannon. Win this turn.
brick-battles-puzzle-line-them-up-reason = Walk first, to where one Vampire stands right behind the other. Then fire from far away.
brick-battles-puzzle-line-them-up-praise = A Cannon goes where you go, so you choose the angle.

brick-battles-puzzle-clear-the-way = Clear the way
brick-battles-puzzle-clear-the-way-prompt = You have two shots, and then one move. Win, while the Vampires stand still.
brick-battles-puzzle-clear-the-way-reason = Two things keep your soldier from climbing. Spend one shot on each.
brick-battles-puzzle-clear-the-way-praise = One shot opened the tower, and one cleared the path.

brick-battles-puzzle-too-close = Too close
brick-battles-puzzle-too-close-prompt = Win this turn. Your henchman has already moved, and his Bomb will fly 3 bricks.
brick-battles-puzzle-too-close-reason = Your soldier can’t run away and still climb. Put something between him and the blast.
brick-battles-puzzle-too-close-praise = A Defensive Wall stops your own Bomb too.

brick-battles-puzzle-two-locks = Two locks
brick-battles-puzzle-two-locks-prompt = Win this turn. You have a Cannon to hand out. Your henchman, to the left, has a Bomb that will fly 2 bricks.
brick-battles-puzzle-two-locks-reason = The Bomb can reach only one power plant. Firing a Cannon doesn’t use up a figure’s move.
brick-battles-puzzle-two-locks-praise = Two power plants and a tower, all in one turn!

brick-battles-puzzle-relay = The relay
brick-battles-puzzle-relay-prompt = Win this turn, with all three figures. That Bomb will fly 4 bricks.
brick-battles-puzzle-relay-reason = One blast can take a wall and a power plant. So use the Pickaxe to reach the Bomb.
brick-battles-puzzle-relay-praise = Pickaxe, Bomb, climb. Each figure opened the way for the next.

brick-battles-puzzle-take-cover = Take cover
brick-battles-puzzle-take-cover-prompt = When your turn ends, the Vampire throws a Bomb 3 bricks from where he stands. Lose nobody.
brick-battles-puzzle-take-cover-reason = Only a soldier can outrun it. Each henchman needs cover, and the Bomb mustn’t land behind your wall.
brick-battles-puzzle-take-cover-praise = Fast legs, a Shield and a Defensive Wall: three ways to live through a Bomb.
