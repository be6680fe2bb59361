# The words of Brick Battles' own screen. A distance in bricks counts squares of the field.

page-brick-battles-field = The battlefield, { $width } by { $length } bricks
# Whole sentences, one after another.
page-brick-battles-sentences = { JOIN($sentences, separator: " ") }

## Pieces, as they are named inside a sentence

page-brick-battles-owner =
    { $side ->
        [0] the Knights’
       *[1] the Vampires’
    }
page-brick-battles-piece-soldier = { page-brick-battles-owner } soldier { $number }
page-brick-battles-piece-henchman = { page-brick-battles-owner } henchman { $number }
page-brick-battles-piece-power-plant = { page-brick-battles-owner } power plant { $number }
page-brick-battles-piece-ruined-power-plant = { page-brick-battles-owner } ruined power plant { $number }
page-brick-battles-piece-turret = { page-brick-battles-owner } turret { $number }
page-brick-battles-piece-ruined-turret = { page-brick-battles-owner } ruined turret { $number }
page-brick-battles-piece-tower = { page-brick-battles-owner } tower
page-brick-battles-piece-defensive-wall = { page-brick-battles-owner } Defensive Wall
page-brick-battles-piece-pickup = the { $item }
page-brick-battles-piece-wall = a wall
page-brick-battles-piece-debris = debris
page-brick-battles-piece-radioactive = radioactive bricks

## What a piece is, when it is pressed

page-brick-battles-about-title = { CAPITAL($piece) }
page-brick-battles-about-holder = Holds the { $item }: { $about }
page-brick-battles-about-turret = A figure that stays on it can fire it from the next round on.
page-brick-battles-about-power-plant = Topple it with artillery or a Bomb, to open its tower to climbers.
page-brick-battles-about-tower = Its two launchers fire every round. An enemy who climbs it wins.
page-brick-battles-about-wall = It blocks shots and the way, until it is knocked apart.
page-brick-battles-about-debris = It blocks the way until it is cleared.
page-brick-battles-about-radioactive = They block the way, and only a Wrench removes them.

## What choosing a square would do. $about explains a power-up or a piece, in whole sentences.

page-brick-battles-outcome-give = From the audience! { $about } Give it to { $figure }.
page-brick-battles-outcome-repair = Mends { $piece }.
page-brick-battles-outcome-repair-wall = Mends this wall.
page-brick-battles-outcome-reach = Reach { $piece }. { $about }
page-brick-battles-outcome-man = Man { $piece }. { $about }
page-brick-battles-outcome-swim = Into the river: swimmers are slow, but hard to hit.
page-brick-battles-outcome-removes = Removes { LIST($pieces) }.
page-brick-battles-outcome-removes-nothing = Removes nothing.
page-brick-battles-outcome-spares = Spares { LIST($pieces) }.
page-brick-battles-out-of-reach-title = Out of reach
page-brick-battles-out-of-reach = It can only move to a lit square.
page-brick-battles-not-there-title = Not there
page-brick-battles-not-there-squares = Choose one of the lit squares.
page-brick-battles-not-there-rings = Choose one of the white rings.
# For a screen reader, as the arrow keys move over the field.
page-brick-battles-square = Square { $x },{ $y }.
page-brick-battles-square-distance = { $count } bricks from the enemy tower.

## The prompt. $pointer is "finger" or "mouse", and $about explains a power-up, in whole sentences.

page-brick-battles-prompt-title = { $title }:
page-brick-battles-prompt-spoken = { $title }. { $text }
page-brick-battles-prompt-over = The battle is over
page-brick-battles-prompt-audience = The audience
page-brick-battles-prompt-shop = { $audience } is choosing gifts for the armies.
page-brick-battles-prompt-players = { LIST($names) }
page-brick-battles-prompt-waiting-set-up =
    { $count ->
        [one] { $players } is setting up.
       *[other] { $players } are setting up.
    }
page-brick-battles-prompt-waiting-movement =
    { $count ->
        [one] { $players } is moving.
       *[other] { $players } are moving.
    }
page-brick-battles-prompt-waiting-attacking =
    { $count ->
        [one] { $players } is taking aim.
       *[other] { $players } are taking aim.
    }
page-brick-battles-prompt-nothing-left = Nothing is left to do.
page-brick-battles-prompt-moved = Already moved.
page-brick-battles-prompt-holds = It holds the { $item }. { $about }
page-brick-battles-prompt-choose = Choose what it does next.
page-brick-battles-prompt-crew = It mans a turret. Leave it there to fire, or move it off.
page-brick-battles-prompt-square =
    { $pointer ->
        [finger] Tap a lit square.
       *[mouse] Click a lit square.
    }
page-brick-battles-prompt-place-turret =
    { $pointer ->
        [finger] Tap a lit square to place it. A figure on a turret gets a shot of its own.
       *[mouse] Click a lit square, or use the arrow keys, to place it. A figure on a turret gets a shot of its own.
    }
page-brick-battles-prompt-place-wall =
    { $pointer ->
        [finger] Tap a lit square to build it. Walls stop shots and figures.
       *[mouse] Click a lit square to build it. Walls stop shots and figures.
    }
page-brick-battles-prompt-place-power-up =
    { $pointer ->
        [finger] Tap a lit square to leave it for a figure to find.
       *[mouse] Click a lit square to leave it for a figure to find.
    }
page-brick-battles-prompt-move =
    { $pointer ->
        [finger] Tap a lit square to move there.
       *[mouse] Click a lit square to move there.
    }
page-brick-battles-prompt-green-ring = A green ring marks a turret to man or a power-up to take.
page-brick-battles-prompt-gift = From the audience!
page-brick-battles-prompt-give =
    { $pointer ->
        [finger] Tap the figure who gets it.
       *[mouse] Click the figure who gets it.
    }
page-brick-battles-prompt-light-bomb = Once lit, it must be thrown.
page-brick-battles-prompt-rolled = You rolled a { $roll }.
page-brick-battles-prompt-throw-bomb =
    { $pointer ->
        [finger] Tap a lit square to see what the blast would take.
       *[mouse] Click a lit square to see what the blast would take.
    }
page-brick-battles-prompt-marked-place =
    { $pointer ->
        [finger] Tap a marked place to see what it would do.
       *[mouse] Click a marked place to see what it would do.
    }
page-brick-battles-prompt-aim =
    { $pointer ->
        [finger] Tap any target to aim at it.
       *[mouse] Click any target to aim at it.
    }
page-brick-battles-prompt-launchers-first = Fire your launchers first, or lose their shots.
page-brick-battles-prompt-extra-strike = This spends an Extra artillery strike.

## Aiming

page-brick-battles-percent = { $percent }%
page-brick-battles-percent-under = <{ $percent }%
page-brick-battles-shot-odds = { $chance } for a direct hit on { $piece }.
page-brick-battles-shot-meets = The arc meets { $piece }.
page-brick-battles-shot-on-ground = The arc ends on open ground.
page-brick-battles-shot-off-field = The arc leaves the field.
# The slider that turns a gun.
page-brick-battles-aim-turn = Turn
page-brick-battles-aim-ahead = ahead
page-brick-battles-aim-left = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° left
page-brick-battles-aim-right = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° right
page-brick-battles-aim-arc = Arc
page-brick-battles-aim-degrees = { $degrees }°
page-brick-battles-aim-power = Power
page-brick-battles-next-target = Next target

## The buttons for figures, guns and pieces to place. A button's label is its name, and then facts about it.

page-brick-battles-chip-label = { $name }, { JOIN($facts, separator: ", ") }
page-brick-battles-chip-soldier = Soldier { $number }
page-brick-battles-chip-henchman = Henchman { $number }
page-brick-battles-chip-launcher = Launcher { $number }
page-brick-battles-chip-turret = Turret { $number }
page-brick-battles-chip-new-turret = Turret
page-brick-battles-chip-new-wall = Wall
page-brick-battles-chip-figure-ready = ready
page-brick-battles-chip-figure-moved = has moved
page-brick-battles-chip-figure-to-move = yet to move
page-brick-battles-chip-figure-holds = holds the { $item }
page-brick-battles-chip-figure-crew = mans a turret
page-brick-battles-chip-gun-ready = ready to fire
page-brick-battles-chip-gun-extra = can fire an Extra artillery strike
page-brick-battles-chip-gun-spent = has fired
page-brick-battles-chip-gun-waiting = can fire next round
page-brick-battles-chip-to-place = { $count } to place
page-brick-battles-chip-in-stock = { $count } from the audience

## The buttons that start a task, and those that confirm it

page-brick-battles-task-place-turret = Turret
page-brick-battles-task-wall-along-x = Facing the enemy
page-brick-battles-task-wall-along-y = Side on
page-brick-battles-task-move = Move
page-brick-battles-task-climb = Climb the tower
page-brick-battles-task-swap = Take the { $item }
page-brick-battles-task-give = Hand out
page-brick-battles-task-fire = Aim
page-brick-battles-task-fire-cannon = Aim the Cannon
page-brick-battles-task-light-bomb = Use the Bomb
page-brick-battles-task-throw-bomb = Throw
page-brick-battles-task-swing-pickaxe = Use the Pickaxe
page-brick-battles-task-repair = Mend
page-brick-battles-task-clear = Clear bricks
page-brick-battles-task-set-down-wall = Set the wall down
page-brick-battles-task-take-up-wall = Take up the wall
page-brick-battles-confirm-place = Place here
page-brick-battles-confirm-move = Move here
page-brick-battles-confirm-give = Hand over
page-brick-battles-confirm-fire = Fire!
page-brick-battles-confirm-light-bomb = Light the fuse
page-brick-battles-confirm-throw-bomb = Throw it!
page-brick-battles-confirm-swing-pickaxe = Smash it
page-brick-battles-confirm-repair = Mend it
page-brick-battles-confirm-clear = Clear here
page-brick-battles-confirm-set-down-wall = Set it here
page-brick-battles-next = Next
page-brick-battles-quick-set-up = Quick set-up
page-brick-battles-end-turn = End turn

## The scoreboard

page-brick-battles-phase-set-up = Set-up
page-brick-battles-phase-movement = Movement
page-brick-battles-phase-attacking = Attacking
page-brick-battles-phase-shop = Audience
page-brick-battles-phase-over = The end
page-brick-battles-yet-to-move = { $count } yet to move
# One of two like bots, under its team's name.
page-brick-battles-numbered-bot = { $bot } { $number }
page-brick-battles-tally-figures = { $count } figures left, { $lost } lost
# These two follow a score such as "5/6".
page-brick-battles-tally-figures-unit = figures
page-brick-battles-tally-plants-unit = plants
page-brick-battles-tally-plants = { $count } of { $total } power plants standing
page-brick-battles-tally-to-go = { $count } to go
page-brick-battles-tally-tower-open = { $count } bricks from the enemy tower, which is open to climb
page-brick-battles-tally-tower-shut =
    { $plants ->
        [one] { $count } bricks from the enemy tower, which opens once { $plants } more power plant falls
       *[other] { $count } bricks from the enemy tower, which opens once { $plants } more power plants fall
    }
page-brick-battles-tally-drinks = { $count } drinks
page-brick-battles-tally-stock = In stock: { $count } { $item }

## Tips for a first game

page-brick-battles-tip-goal = To win, knock over every enemy figure, or topple both enemy power plants and then climb their tower.
page-brick-battles-tip-goal-no-plants = To win, knock over every enemy figure, or climb their tower.
page-brick-battles-tip-firing = Each gun fires once, and shots stray: the dots show where yours may land. Raise the arc to clear a wall.
page-brick-battles-tip-climbing = The enemy tower is open. Bring a figure close to it, and climb it to win.
page-brick-battles-tip-moving = Each figure moves once, in a straight line. Firing starts next round, so spread out and take cover.
page-brick-battles-tip-using = A figure can use its power-up before or after it moves. The star explains them all.
page-brick-battles-tip-dismiss = Got it
page-brick-battles-raider = Your tower is open! Stop { $figure }.

## Banners across the field, and words that float over a piece

page-brick-battles-banner-turn = Round { $round } · { $side }
page-brick-battles-banner-time-title = Time’s up
page-brick-battles-banner-time = The rest of the turn is lost.
page-brick-battles-banner-set-up-time = The last pieces place themselves.
page-brick-battles-banner-gift = From the audience, for the { $side }
page-brick-battles-floating-manned = Turret manned
page-brick-battles-floating-used = { $item }!
page-brick-battles-floating-expired = { $item } gone
page-brick-battles-floating-arrived = Reinforcement!
page-brick-battles-floating-lost = Knocked out!
page-brick-battles-floating-plant-out = Power plant out!
page-brick-battles-floating-shield = Shield!
page-brick-battles-floating-defensive-wall = Saved by the wall!
# A figure was knocked over by its own side.
page-brick-battles-floating-own-side = Oops!

## The toolbar

page-brick-battles-power-ups = Power-ups
page-brick-battles-guide-close = Back to the battle
page-brick-battles-whole-field = Whole field
page-brick-battles-orbit = Orbit
page-brick-battles-zoom-in = Zoom in
page-brick-battles-zoom-out = Zoom out
page-brick-battles-controls = Controls

## The list of controls: each gesture or key, and then what it does

page-brick-battles-controls-done = Done
page-brick-battles-controls-follow = The camera follows each shot
page-brick-battles-controls-touch = Touch
page-brick-battles-controls-mouse = Mouse
page-brick-battles-controls-keyboard = Keyboard
page-brick-battles-input-tap = Tap
page-brick-battles-input-tap-does = Choose a figure, a square or a target, or learn what something is
page-brick-battles-input-finger-drag = Drag
page-brick-battles-input-finger-drag-does = Slide the field
page-brick-battles-input-two-fingers = Two fingers
page-brick-battles-input-two-fingers-does = Pinch to zoom, and drag to orbit
page-brick-battles-input-click = Click
page-brick-battles-input-click-does = Choose a figure, a square or a target, or learn what something is
page-brick-battles-input-mouse-drag = Drag
page-brick-battles-input-mouse-drag-does = Orbit
page-brick-battles-input-right-drag = Right-drag
page-brick-battles-input-right-drag-does = Pan
page-brick-battles-input-wheel = Wheel
page-brick-battles-input-wheel-does = Zoom
page-brick-battles-input-choose = 1 to 9, N
page-brick-battles-input-choose-does = Choose a figure, a gun or a piece; or the next one
page-brick-battles-input-arrows = Arrows
page-brick-battles-input-arrows-does = Choose a square, four at a time with Shift; or turn a gun and change its arc
page-brick-battles-input-power = Shift + ↑ ↓
page-brick-battles-input-power-does = Change a shot’s power
page-brick-battles-input-target = T
page-brick-battles-input-target-does = Next target, power-up or turret
page-brick-battles-input-confirm = Enter
page-brick-battles-input-confirm-does = Move, place or fire
page-brick-battles-input-use = U
page-brick-battles-input-use-does = Use the figure’s power-up, or turn a wall
page-brick-battles-input-take = G
page-brick-battles-input-take-does = Take what is here, or climb the tower
page-brick-battles-input-finish = X
page-brick-battles-input-finish-does = Quick set-up, or end the turn
page-brick-battles-input-cancel = Esc
page-brick-battles-input-cancel-does = Cancel
page-brick-battles-input-pan = W A S D
page-brick-battles-input-pan-does = Pan
page-brick-battles-input-orbit = Q E, R F
page-brick-battles-input-orbit-does = Orbit and tilt
page-brick-battles-input-zoom = + −, 0
page-brick-battles-input-zoom-does = Zoom, or see the whole field
