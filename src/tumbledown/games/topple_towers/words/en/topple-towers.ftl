topple-towers-title = Topple Towers
topple-towers-blurb = Roll dice to raise three towers, or flick one across the table to bring your rival's down.
topple-towers-credit = Designed by Brett Cutler at DigiPen, 2010.
topple-towers-side-0 = Red
topple-towers-side-1 = Blue
topple-towers-turn-name = turn
topple-towers-turn = Turn { $number }
topple-towers-turns = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
  }
topple-towers-ending-towers = towers
topple-towers-ending-turn-limit = turn limit

## How to play

topple-towers-lesson-1-title = Race to three towers
topple-towers-lesson-1 = Stack three towers of three dice before your rival does. Each turn, build or bomb.
topple-towers-lesson-2-title = Build
topple-towers-lesson-2 = Roll half the dice in your pool. Every 4, 5 or 6 goes on a tower; the rest come back.
topple-towers-lesson-3-title = Bomb
# The page shows `.screen`. The value is what programs are sent, as released.
topple-towers-lesson-3 = Flick one die at the other row. Dice that fall, or slide more than an inch, go back to their owner's pool, yours included. You always get the bomb back.
    .screen = Flick one die at the other row. Dice that fall, or slide more than an inch (2.5 cm), go back to their owner's pool, yours included. You always get the bomb back.
topple-towers-lesson-4-title = Keep a steady hand
topple-towers-lesson-4 = Every flick wobbles, and a hard one wobbles more. Let go when the cone is narrowest. A miss costs your turn, so save the bomb for when you are behind.

## House rules

topple-towers-preset-standard = Standard
topple-towers-preset-standard-about = The game as its designer wrote it.
topple-towers-preset-quick = Quick
topple-towers-preset-quick-about = Two towers win, and you have eight dice.
topple-towers-preset-long-table = Long table
topple-towers-preset-long-table-about = The towers stand 18 inches (46 cm) apart, so they are harder to hit.
topple-towers-preset-even = Even timing
topple-towers-preset-even-about = It doesn't matter when you let go: only your aim counts.

topple-towers-rule-distance = Distance
    .form = Inches between the two rows
topple-towers-rule-distance-about = Inches between the rows. Try 18 or 24 for a challenge.
    .form = Far towers are harder to hit. Try 18 (46 cm) or 24 (61 cm) for a challenge.
topple-towers-rule-wobble = Wobble
    .form = How much a bomb wobbles
topple-towers-rule-wobble-about = How many degrees a flick typically strays, at half strength with middling timing.
    .form = About how many degrees a bomb strays from your aim. At 0, every bomb flies straight.
topple-towers-rule-pool = Dice
    .form = Dice for each player
topple-towers-rule-pool-about = Dice in each player's pool.
    .form = With more dice, you build faster.
topple-towers-rule-towers = Towers
    .form = Towers to win
topple-towers-rule-towers-about = Towers needed to win.
    .form = The first player to finish this many wins.
topple-towers-rule-height = Height
    .form = Dice in a tower
topple-towers-rule-height-about = Dice in a finished tower.
    .form = A tower is finished when it is this tall.
topple-towers-rule-piece_from = Lowest piece
    .form = Lowest roll that stacks
topple-towers-rule-piece_from-about = The lowest face that is a tower piece.
    .form = A die that shows this number or more goes on a tower.
topple-towers-rule-turn_seconds = Turn clock
    .form = Seconds for a turn
topple-towers-rule-turn_seconds-about = Seconds for a turn, or 0 for no clock. When they run out, the player builds.
    .form = If time runs out, you build. 0 means no clock.
topple-towers-rule-turn_limit = Turn limit
    .form = Most turns in a game
topple-towers-rule-turn_limit-about = The game ends unfinished after this many turns.
    .form = After this many turns, the game stops with no winner.
topple-towers-rule-timing = Timing
    .form = Timing a flick
topple-towers-rule-timing-about = With even, every flick has a practised player's timing, whatever its steadiness says.
    .form = Letting go at the right moment makes a bomb fly straighter, unless timing is even.
topple-towers-rule-timing-own = Your own timing counts
topple-towers-rule-timing-even = Even: the same for everyone
topple-towers-rule-handicap = Handicap
topple-towers-rule-handicap-about = One player starts with this many dice already stacked.
topple-towers-rule-handicap-given = a head start of { $count ->
    [one] { $count } die
   *[other] { $count } dice
  }
topple-towers-rule-handicap_side = Side helped
topple-towers-rule-handicap_side-about = Which player the handicap helps, in seat order.
topple-towers-rule-handicap_side-first = { topple-towers-side-0 }
topple-towers-rule-handicap_side-second = { topple-towers-side-1 }
topple-towers-handicap-too-big = A handicap of { $handicap } would win the game at once. It must be less than { $goal }.
topple-towers-pool-too-small = A pool of { $pool ->
    [one] { $pool } die
   *[other] { $pool } dice
  } can't build { $towers ->
    [one] { $towers } tower
   *[other] { $towers } towers
  } of { $height }. Give each player { $goal } dice or more, or choose fewer or shorter towers.

## Bots

topple-towers-bot-random-about = Builds or bombs by chance, and doesn't aim. Very easy to beat.
topple-towers-bot-builder-about = Only builds, and never bombs your towers.
topple-towers-bot-casual-about = Builds, and often bombs when you are well ahead. Its hand is shaky.
topple-towers-bot-expert-about = Knows best when to bomb. Luck counts for a lot, so it beats the casual bot only a little more than half the time.

## Events

# $red, $blue and $first are players' names.
topple-towers-rolled-off = { $ties ->
    [0] { "" }
    [one] After { $ties } tie,{ " " }
   *[other] After { $ties } ties,{ " " }
  }{ $red } rolled { $red_roll } and { $blue } rolled { $blue_roll }. { $first } goes first.
topple-towers-head-start = { $name } gets { topple-towers-rule-handicap-given }. { $rolls }
topple-towers-time-ran-out = { $name } ran out of time, and must build.
topple-towers-built-nothing = { $name } rolled { JOIN($faces, separator: ", ") }: nothing to stack.
topple-towers-built = { $name } rolled { JOIN($faces, separator: ", ") } and stacked { $count ->
    [one] { $count } die
   *[other] { $count } dice
  }. { $to_go ->
    [0] Every tower stands!
   *[other] { $to_go } to go.
  }
topple-towers-toppled = { $own ->
    [0] { $name } flicked a bomb and toppled { $count } of { $rival }'s dice!
   *[other] { $name } flicked a bomb and toppled { $count } of { $rival }'s dice, and { $own } of their own!
  }
topple-towers-toppled-own = { $name } flicked a bomb and toppled { $count } of their own dice!
topple-towers-nothing-fell = { $name } flicked a bomb, but nothing fell.
topple-towers-missed = { $name } flicked a bomb and missed.

## The table as text

topple-towers-row = { $name }: { $standing } of { $goal } standing, { $pool } in the pool

## Actions

topple-towers-label-build = Build: roll { $count ->
    [one] { $count } die
   *[other] { $count } dice
  }
topple-towers-label-build-on-site = { topple-towers-label-build }, next tower on site { $site }
topple-towers-label-flick = Bomb from the { $side ->
    [left] left
   *[right] right
  }: aim { NUMBER($degrees, minimumFractionDigits: 1) }° { $way ->
    [left] left
   *[right] right
  }, strength { $percent }%
topple-towers-action-build = Build
topple-towers-action-flick = Flick
topple-towers-field-site = Site
topple-towers-field-side = Side
topple-towers-field-direction = Direction
topple-towers-field-strength = Strength
topple-towers-field-steadiness = Steadiness
# An action counts sites from 0, and the drawing from 1.
topple-towers-choice-0 = 1
topple-towers-choice-1 = 2
topple-towers-choice-2 = 3
topple-towers-choice-3 = 4
topple-towers-choice-4 = 5
topple-towers-choice-null = any
topple-towers-choice-left = left
topple-towers-choice-right = right

## Why a move is good or poor. $hits is how many bombs in ten would take dice.

topple-towers-reason-no-target = There is no tower to knock down, so a bomb would waste the turn.
topple-towers-reason-could-win = One good roll would win the game.
topple-towers-reason-build = Stacking dice is worth more here than a bomb, which would { topple-towers-reason-hits }.
topple-towers-reason-bomb = The other towers could be finished first. A bomb would { topple-towers-reason-hits }.
topple-towers-reason-other-target = Another tower is a better target.
topple-towers-reason-hits = { $hits ->
    [0] hardly ever hit
    [1] hit about 1 time in 10
    [10] nearly always hit
   *[other] hit about { $hits } times in 10
  }

## Refusals

topple-towers-illegal-site = A new tower must start on one of your empty sites.
topple-towers-illegal-side = The bomb starts at the left or the right, not { $side }.
# These three are the $name in core-out-of-range.
topple-towers-range-direction = direction
topple-towers-range-strength = strength
topple-towers-range-steadiness = steadiness

topple-towers-impossible-position = Those towers can't stand under these house rules.

## Why a record is refused. Each follows a colon, as the end of a sentence.

topple-towers-unknown-die = a flick moves the die { $name }, which isn't on the table
topple-towers-impossible-pose = a flick leaves the die { $name } in an impossible pose
topple-towers-impossible-release = a flick has an impossible direction or speed
