# The lessons. A phone has room for about 120 letters. Words in quotes are the screen's buttons.

## Reasons that several lessons give

brick-battles-learn-press-end-turn = Nothing else is needed. Press “End turn”.
brick-battles-learn-press-climb = You can win right now! Press “Climb and win!”.
brick-battles-learn-launcher-1 = It is Launcher 1’s shot. Choose it at the bottom.
brick-battles-learn-launcher-2 = It is Launcher 2’s shot. Choose it at the bottom.
brick-battles-learn-fire-first = You still have a shot. Don’t waste it!
brick-battles-learn-tap-first = The gun wasn’t aimed at him. Tap the arrow over the Vampire before you fire.
brick-battles-learn-give-first = Hand out the gift first. It is at the bottom, beside your figure.

## The first lesson

brick-battles-learn-first-battle = First battle
brick-battles-learn-first-battle-about = Set up, move, swim and shoot, and win in both ways.
brick-battles-learn-turret = You lead the red Knights. First, build a turret: tap the arrow, then press “Place here”.
brick-battles-learn-turret-first = Not yet! Place a turret first.
brick-battles-learn-quick-set-up = Walls and power-ups are placed the same way. Press “Quick set-up”, then “Place the rest”.
brick-battles-learn-quick-set-up-praise = Ready for battle! Let’s practise with a small army.
brick-battles-learn-move = A soldier walks up to 8 bricks, in a straight line. Move this one to the arrow.
brick-battles-learn-move-to-arrow = Walk Soldier 1 all the way to the arrow.
brick-battles-learn-pick-up = Stop on a power-up to pick it up. Move the next soldier to the arrow, to get the Bomb.
brick-battles-learn-stop-on-bomb = Soldier 2 must stop right on the Bomb.
brick-battles-learn-man = A henchman walks only 4 bricks. Move him to the arrow, to man the turret.
brick-battles-learn-stop-on-turret = He must stop right on the turret.
brick-battles-learn-end-turn = Each figure moves once a turn. Press “End turn”.
brick-battles-learn-end-turn-praise = Then the Vampires move. A real turn lasts two minutes. From round 2, both sides shoot after moving.
brick-battles-learn-swim = In water, you go only half as far. Move to the arrow, to swim.
brick-battles-learn-swim-first = The Vampires are too far away. Swim to the arrow first.
brick-battles-learn-light = Now use your Bomb. Tap the arrow over your soldier, then press “Light the fuse”.
brick-battles-learn-light-first = Don’t miss this chance. Light the Bomb!
brick-battles-learn-throw = The die says how far it flies. Tap the arrow to see the blast, then press “Throw it!”.
brick-battles-learn-throw-nearer = Both Vampires must be inside the red circle before you throw.
brick-battles-learn-throw-praise = Boom! A power-up works once. Now for the big guns.
brick-battles-learn-aim = Your tower has two launchers. Tap the arrow to aim at that Vampire, then press “Fire!”.
brick-battles-learn-lob = A high shot, a lob, drops over walls. Tap the arrow. On a phone, press “Adjust”. Slide “Arc” to about 55°, then “Fire!”.
brick-battles-learn-too-flat = Too flat for a lob. Slide “Arc” to the right.
brick-battles-learn-too-high = Too high to get there. Slide “Arc” to the left.
brick-battles-learn-tap-then-arc = The lob wasn’t aimed at him. Tap the arrow first, then change only “Arc”.
brick-battles-learn-fire-turret = A turret fires too, if it was manned last round. Tap the arrow, then press “Fire!”.
brick-battles-learn-fire-turret-praise = You win! That is the first way: knock over every blue Vampire.
brick-battles-learn-plant = The second way: topple both their power plants. One is down, and your gun is aimed at the other. Press “Fire!”.
brick-battles-learn-tap-plant = Aim at the power plant this time. Tap it before you fire.
brick-battles-learn-stray = Missed! Shots often stray. The % shows your chance to hit. Press “Fire!” again.
brick-battles-learn-climb = Both power plants are down, so their tower is open. Your soldier is close. Press “Climb and win!”.
brick-battles-learn-climb-praise = You win again! Knock over every Vampire, or topple both power plants and climb. Stuck in a real battle? Press “Hint”.

## Shield, Defensive Wall and Anywhere Wall

brick-battles-learn-cover = Taking cover
brick-battles-learn-cover-about = The Shield, the Defensive Wall and the Anywhere Wall.
brick-battles-learn-shield = The Vampires are about to shoot. Move to the arrow to get the Shield, then press “End turn”.
brick-battles-learn-stop-on-shield = Stop right on the Shield, to pick it up.
brick-battles-learn-shield-praise = A Shield saves you from one hit, all by itself. Then it is gone.
brick-battles-learn-defensive-wall = You carry a Defensive Wall. Choose “Soldier”, tap the arrow, and press “Set it here”. Then press “End turn”.
brick-battles-learn-wall-in-front = Set the wall down in front of him, at the arrow.
brick-battles-learn-defensive-wall-praise = It took the hit for you. Until it is hit, you can take it up and carry it on.
brick-battles-learn-anywhere-wall = A Vampire is about to climb your tower! Choose “Anywhere Wall”, tap the arrow, and press “Place here”.
brick-battles-learn-wall-between = He got past. Build the wall between him and your tower.
brick-battles-learn-anywhere-wall-praise = Blocked! Walls stop figures as well as shots.

## Trident, Boat and Boots

brick-battles-learn-speed = Going faster
brick-battles-learn-speed-about = The Trident, the Boat and the Boots.
brick-battles-learn-take-trident = Move to the arrow to get the Trident, then press “End turn”. It works in your next turn.
brick-battles-learn-stop-on-trident = Stop right on the Trident, to pick it up.
brick-battles-learn-trident = With a Trident, you swim 8 bricks. Move to the arrow, right across the river.
brick-battles-learn-far-bank = You can get all the way to the far bank.
brick-battles-learn-trident-praise = Splash! A Trident lasts only for that one turn, so pick it up near the river.
brick-battles-learn-give-boat = The audience has sent a Boat, and your henchman is on the bank. Press “Hand over”.
brick-battles-learn-boat = A Boat crosses the river in one move. Move to the arrow.
brick-battles-learn-boat-praise = Dry feet! A Boat starts from the bank or the water, so keep it until you are there.
brick-battles-learn-give-boots = Their tower is open, but too far away. Here are some Boots! Press “Hand over”.
brick-battles-learn-boots = Boots double one move. Now he can reach the top. Press “Climb and win!”.
brick-battles-learn-boots-praise = Hand out Boots or a Boat before the figure moves, and they work at once.

## Pickaxe, Wrench and Bomb

brick-battles-learn-tools = Smashing and mending
brick-battles-learn-tools-about = The Pickaxe, the Wrench, swapping, and the danger of a Bomb.
brick-battles-learn-pickaxe = A Pickaxe removes a wall up to 8 bricks away. Choose “Soldier”, then press “Smash it”.
brick-battles-learn-smash-first = That Vampire is still behind his wall. Smash it!
brick-battles-learn-pickaxe-praise = Nowhere to hide! A Pickaxe can take a pile of fallen bricks instead.
brick-battles-learn-swap = A figure holds just one power-up. Move to the arrow, then press “Swap them” to get the Wrench.
brick-battles-learn-swap-first = You need the Wrench. Stop right on it, then swap.
brick-battles-learn-wrench = A Wrench mends from anywhere. Choose “Soldier”, tap the arrow on your broken power plant, and press “Mend it”.
brick-battles-learn-mend-first = Your tower is still open. Mend a power plant!
brick-battles-learn-wrench-praise = Your tower is locked again. A Wrench does three jobs, all in one turn. It mends walls too.
brick-battles-learn-friend = Bombs hurt friends too. Choose “Soldier”, press “Light the fuse”, tap the arrow, and check before “Throw it!”.
brick-battles-learn-own-blast = Ouch, your own henchman! Keep him outside the red circle.
brick-battles-learn-vampire-in-circle = The Vampire must be inside the red circle. Throw it at the arrow.
brick-battles-learn-friend-praise = Well thrown! Only the thrower is always safe.

## Cannon and Extra artillery strike

brick-battles-learn-guns = More shots
brick-battles-learn-guns-about = The Cannon and the Extra artillery strike.
brick-battles-learn-give-cannon = The audience has sent a Cannon. Choose “Cannon”, then press “Hand over”.
brick-battles-learn-cannon = It fires once, from where he stands. Choose “Cannon” beside him, tap the arrow, and press “Fire!”.
brick-battles-learn-press-cannon = He is close enough. Choose “Cannon”, and fire.
brick-battles-learn-cannon-praise = A Cannon can fire while you move, or with the other guns. The closer you are, the better it hits.
brick-battles-learn-break-shield = This Vampire has a Shield, and you have one launcher left. Tap the arrow, then press “Fire!”.
brick-battles-learn-extra-strike = His Shield is gone. An Extra artillery strike lets a gun fire again! Tap the arrow, then press “Fire!”.
brick-battles-learn-extra-strike-praise = Got him! An Extra artillery strike keeps until you need it.

## Extra soldier, Extra henchman and Atomic Bomb

brick-battles-learn-audience = The audience
brick-battles-learn-audience-about = The Extra soldier, the Extra henchman and the Atomic Bomb.
brick-battles-learn-gifts = After each round, the audience may send gifts to either side. Press “End turn”, and see what comes.
brick-battles-learn-gifts-praise = An Extra soldier and an Extra henchman! They start beside your tower.
brick-battles-learn-atomic-bomb = Once a game, the audience may drop an Atomic Bomb on the middle. Press “End turn”, and watch.
brick-battles-learn-atomic-bomb-praise = Its bricks take whatever they hit, on both sides. Then they stay, and block the way.
brick-battles-learn-clear = Only a Wrench can clear them. Choose “Henchman” and “Clear”, tap the arrow, and press “Clear here”.
brick-battles-learn-clear-first = Use the Wrench: choose “Clear” beside him.
brick-battles-learn-clear-praise = One job clears all the loose bricks round that square.

## The house rules that change play

brick-battles-learn-house-rules = Other ways to play
brick-battles-learn-house-rules-about = Three house rules: open towers, power-ups that keep, and friendly fire.
brick-battles-learn-no-plants = With this house rule, towers are open from the start. Press “Climb and win!”.
brick-battles-learn-no-plants-praise = The power plants didn’t matter. Your own tower is open too, so guard it!
brick-battles-learn-until-used = With this one, a Trident, Boots or a Boat keeps until it helps. Move to the arrow, on dry land.
brick-battles-learn-stay-dry = Walk to the arrow, and stay out of the water.
brick-battles-learn-until-used-praise = He still has his Trident. By the usual rules, it would be gone now.
brick-battles-learn-friendly-fire = With friendly fire, your shots hurt your own figures. Tap the arrow, press “Fire!”, and watch your soldier.
brick-battles-learn-friendly-fire-praise = Oops, both are out! By the usual rules, yours would get up again.
