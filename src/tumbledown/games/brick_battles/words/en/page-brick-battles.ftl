# The words of Brick Battles' own screen. A distance in bricks counts squares of the field.

page-brick-battles-field = The battlefield, { $width } by { $length } bricks
# Whole sentences, one after another.
page-brick-battles-sentences = { JOIN($sentences, separator: " ") }

## Pieces, as they are named inside a sentence. To a player, $side is "own" or "enemy".

page-brick-battles-owner =
    { $side ->
        [own] your
        [enemy] the enemy’s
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
page-brick-battles-piece-wall = { page-brick-battles-owner } wall
page-brick-battles-piece-figures =
    { $side ->
        [own] { $count } of your figures
       *[enemy] { $count } enemy figures
    }
page-brick-battles-piece-fixed-wall = a fixed wall
page-brick-battles-piece-debris = debris
page-brick-battles-piece-radioactive = radioactive bricks

## What a piece is, when it is pressed

page-brick-battles-about-title = { CAPITAL($piece) }
page-brick-battles-about-holder = Holds the { $item }: { $about }
page-brick-battles-about-turret = A figure that stays on it can fire it from the next round on.
page-brick-battles-about-power-plant = Once both power plants fall, their tower can be climbed.
page-brick-battles-about-tower = Its two launchers fire every round. Climb the enemy’s to win.
page-brick-battles-about-wall = It blocks shots and the way, until it is knocked apart.
page-brick-battles-about-fixed-wall = It blocks shots and the way. Nothing can break it.
page-brick-battles-about-debris = It blocks the way until it is cleared.
page-brick-battles-about-radioactive = They block the way, and only a Wrench removes them.
page-brick-battles-tower-locked =
    { $plants ->
        [one] The tower is locked until { $plants } more power plant falls.
       *[other] The tower is locked until { $plants } power plants fall.
    }
# These counts include the climb.
page-brick-battles-tower-open = The tower is open! An attacker is { $count } bricks from its top.
page-brick-battles-tag-tower = { $count } bricks to the top

## What a choice would do. $about explains a power-up or a piece, in whole sentences.

page-brick-battles-outcome-give = { $about } Give it to { $figure }.
page-brick-battles-outcome-give-wasted = Careful! It can’t help { $figure } from there, and may be wasted.
page-brick-battles-outcome-repair = Mends { $piece }.
page-brick-battles-outcome-repair-theirs = Careful! This mends { $piece }.
page-brick-battles-outcome-locks = That locks their tower again.
page-brick-battles-outcome-reach = Reach { $piece }. { $about }
page-brick-battles-outcome-man = Man { $piece }. { $about }
page-brick-battles-outcome-swim = Into the water: swimmers are slow, but hard to hit.
page-brick-battles-outcome-removes = Removes { LIST($pieces) }.
page-brick-battles-outcome-removes-own = Careful! You would lose { LIST($pieces) }.
page-brick-battles-outcome-removes-nothing = Removes nothing.
page-brick-battles-outcome-shielded = A Shield saves { LIST($pieces) }.
page-brick-battles-outcome-spares = Spares { LIST($pieces) }.
page-brick-battles-outcome-climb = It can climb the tower and win!
page-brick-battles-outcome-light-bomb = Once lit, it must be thrown, as far as a die says. It could hit anyone in the red circle.
page-brick-battles-outcome-take-up-wall = Carry the wall again.
page-brick-battles-outcome-swap = To take it, leave the { $item } here.
page-brick-battles-out-of-reach-title = Out of reach
page-brick-battles-out-of-reach = It can only move to a lit square.
page-brick-battles-not-there-title = Not there
page-brick-battles-not-there-squares = Choose one of the lit squares.
page-brick-battles-not-there-marks = Choose one of the white rings.
# For a screen reader, as the arrow keys move over the field: "3 ahead and 1 to the left of your soldier 2."
page-brick-battles-square = { LIST($ways) } of { $piece }.
page-brick-battles-square-ahead = { $count } ahead
page-brick-battles-square-back = { $count } back
page-brick-battles-square-left = { $count } to the left
page-brick-battles-square-right = { $count } to the right

## The prompt. On a phone it has room for about 160 letters.

page-brick-battles-tap =
    { $pointer ->
        [finger] Tap
       *[mouse] Click
    }
page-brick-battles-goal = To win, knock over all the enemy’s figures, or topple both their power plants and climb their tower.
page-brick-battles-goal-no-plants = To win, knock over all the enemy’s figures, or climb their tower.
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
page-brick-battles-prompt-press = Press “{ $button }”.
page-brick-battles-prompt-choose = Choose what it does, with the buttons beside it.
page-brick-battles-prompt-crew = It mans a turret. Leave it there to fire, or move it off.
page-brick-battles-prompt-crews-stay = Leave your crews on their turrets, to fire.
page-brick-battles-prompt-could-use = You could still use the { LIST($items, join: "or") }.
page-brick-battles-prompt-end-turn = When you are done, press “End turn”.
page-brick-battles-prompt-square = { page-brick-battles-tap } a lit square.
page-brick-battles-prompt-plate = The die rolled { $roll }, so it goes on baseplate { $roll }.
page-brick-battles-prompt-place-turret = { page-brick-battles-tap } a lit square for it. A figure on a turret gets a shot of its own.
page-brick-battles-prompt-place-wall = { page-brick-battles-tap } a lit square for it. Walls stop shots and figures.
page-brick-battles-prompt-quick-set-up = Your pieces would go where they are shown. Press “{ page-brick-battles-confirm-quick-set-up }”.
page-brick-battles-prompt-move = { page-brick-battles-tap } a lit square to move to.
page-brick-battles-prompt-first-round = Green rings mark turrets to man and power-ups to take.
page-brick-battles-prompt-gift = A gift!
page-brick-battles-prompt-give = { page-brick-battles-tap } a figure in a white ring.
page-brick-battles-prompt-keep-gift = It would help nobody yet, so keep it for a later turn.
page-brick-battles-prompt-throw-bomb = You rolled a { $roll }. { page-brick-battles-tap } a lit square to see what the blast would take.
page-brick-battles-prompt-swing-pickaxe = { page-brick-battles-tap } a marked wall or pile of debris to see what it would remove.
page-brick-battles-prompt-jobs =
    { $count ->
        [one] { $count } job left.
       *[other] { $count } jobs left.
    }
page-brick-battles-prompt-repair = { page-brick-battles-tap } a marked place to see what it would mend.
page-brick-battles-prompt-nothing-broken = Nothing of yours needs mending.
page-brick-battles-prompt-clear = { page-brick-battles-tap } some loose bricks to see which it would clear.
page-brick-battles-prompt-set-down-wall = It takes one hit for you. { page-brick-battles-tap } a lit square for it.
page-brick-battles-prompt-aim = Press “Fire!”, or choose another target.
page-brick-battles-prompt-launchers-first = Fire your launchers first, or lose their shots.
page-brick-battles-prompt-extra-strike = This spends an Extra artillery strike. End the turn to keep it.
page-brick-battles-raider = Your tower is open! Stop { $figure }.

## What would be lost by ending the turn

page-brick-battles-left-title = Wait
page-brick-battles-left-climb = You could climb the tower and win!
page-brick-battles-left-jobs =
    { $count ->
        [one] The Wrench’s last job would be lost.
       *[other] The Wrench’s last { $count } jobs would be lost.
    }
page-brick-battles-left-shots =
    { $count ->
        [one] { $count } gun has yet to fire.
       *[other] { $count } guns have yet to fire.
    }
page-brick-battles-left-moves =
    { $count ->
        [one] { $count } figure has yet to move.
       *[other] { $count } figures have yet to move.
    }

## Aiming

page-brick-battles-percent = { $percent }%
page-brick-battles-percent-under = <{ $percent }%
page-brick-battles-shot-odds = { $chance } chance to hit { $piece }.
page-brick-battles-shot-shield = It has a Shield, which stops one hit.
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
page-brick-battles-adjust = Adjust

## The buttons for figures, guns and pieces to place. A button's label is its name, and then facts about it.

page-brick-battles-chip-label = { $name }, { JOIN($facts, separator: ", ") }
page-brick-battles-chip-soldier = Soldier { $number }
page-brick-battles-chip-henchman = Henchman { $number }
page-brick-battles-chip-launcher = Launcher { $number }
page-brick-battles-chip-turret = Turret { $number }
page-brick-battles-word-soldier = Soldier
page-brick-battles-word-henchman = Henchman
page-brick-battles-word-launcher = Launcher
page-brick-battles-word-turret = Turret
page-brick-battles-word-wall = Wall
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
page-brick-battles-task-wall-along-x = Across
page-brick-battles-task-wall-along-y = Along
page-brick-battles-task-move = Move
page-brick-battles-task-climb = Climb
page-brick-battles-task-swap = Swap
page-brick-battles-task-give = Hand out
page-brick-battles-task-fire = Aim
page-brick-battles-task-fire-cannon = Cannon
page-brick-battles-task-light-bomb = Bomb
page-brick-battles-task-throw-bomb = Throw
page-brick-battles-task-swing-pickaxe = Pickaxe
page-brick-battles-task-repair = Mend
page-brick-battles-task-clear = Clear
page-brick-battles-task-set-down-wall = Set down
page-brick-battles-task-take-up-wall = Take up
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
page-brick-battles-confirm-take-up-wall = Take it up
page-brick-battles-confirm-swap = Swap them
page-brick-battles-confirm-climb = Climb and win!
page-brick-battles-confirm-end-turn = Yes, end turn
page-brick-battles-confirm-quick-set-up = Place the rest
page-brick-battles-go-back = Go back
page-brick-battles-take-back = Take back
page-brick-battles-hint = Hint
page-brick-battles-own-set-up = Set up myself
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
page-brick-battles-tally-figures-short =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
page-brick-battles-tally-plants = { $count } of { $total } power plants standing
page-brick-battles-tally-plants-short =
    { $count ->
        [one] { $count } plant
       *[other] { $count } plants
    }
page-brick-battles-tally-drinks = { $count } drinks
page-brick-battles-tally-stock = In stock: { $count } { $item }

## The log: several moves in one line

page-brick-battles-log-moves =
    { $where ->
        [back] { LIST($figures) } went back.
        [sideways] { LIST($figures) } moved sideways.
       *[forward] { LIST($figures) } moved toward the { brick-battles-event-enemy } tower.
    }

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
page-brick-battles-guide = Guide
page-brick-battles-guide-next = Next
page-brick-battles-guide-close = Back to the battle
# Switches between the whole field and a close-up.
page-brick-battles-view = Zoom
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
page-brick-battles-input-confirm-does = Confirm the choice
page-brick-battles-input-use = U
page-brick-battles-input-use-does = Choose the figure’s power-up, or turn a wall
page-brick-battles-input-take-back = Z
page-brick-battles-input-take-back-does = Take back the last move
page-brick-battles-input-hint = H
page-brick-battles-input-hint-does = Ask for a hint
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

## The maps, in the new-game form

page-brick-battles-map-skirmish = Small, for a short battle
page-brick-battles-map-ruins = Dash from wall to wall
page-brick-battles-map-bridges = Two ways over a wide river
page-brick-battles-map-lake = Run round, or swim across
page-brick-battles-map-standard = Big, for a long battle
