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
topple-towers-lesson-3 = Flick one die at the other row. Dice that fall, or slide more than an inch, go back to their owner's pool, yours included. You always get the bomb back.
topple-towers-lesson-4-title = Keep a steady hand
topple-towers-lesson-4 = Every flick wobbles, and a hard one wobbles more. Let go when the cone is narrowest. A miss costs your turn, so save the bomb for when you are behind.

## House rules

topple-towers-rule-distance = Distance
topple-towers-rule-distance-about = Inches between the rows. Try 18 or 24 for a challenge.
topple-towers-rule-wobble = Wobble
topple-towers-rule-wobble-about = How many degrees a flick typically strays, at half strength with middling timing.
topple-towers-rule-pool = Dice
topple-towers-rule-pool-about = Dice in each player's pool.
topple-towers-rule-towers = Towers
topple-towers-rule-towers-about = Towers needed to win.
topple-towers-rule-height = Height
topple-towers-rule-height-about = Dice in a finished tower.
topple-towers-rule-piece_from = Lowest piece
topple-towers-rule-piece_from-about = The lowest face that is a tower piece.
topple-towers-rule-turn_seconds = Turn clock
topple-towers-rule-turn_seconds-about = Seconds for a turn, or 0 for no clock. When they run out, the player builds.
topple-towers-rule-turn_limit = Turn limit
topple-towers-rule-turn_limit-about = The game ends unfinished after this many turns.
# The words in quotes are typed by the player, and aren't translated.
topple-towers-pool-too-small = A pool of { $pool ->
    [one] { $pool } die
   *[other] { $pool } dice
  } can't build { $towers ->
    [one] { $towers } tower
   *[other] { $towers } towers
  } of { $height }. Raise 'pool' to { $goal } or more, or lower 'towers' or 'height'.

## Events

# $red, $blue and $first are players' names.
topple-towers-rolled-off = { $ties ->
    [0] { "" }
    [one] After { $ties } tie,{ " " }
   *[other] After { $ties } ties,{ " " }
  }{ $red } rolled { $red_roll } and { $blue } rolled { $blue_roll }. { $first } goes first.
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
topple-towers-choice-left = left
topple-towers-choice-right = right

## Refusals

topple-towers-illegal-site = A new tower must start on one of your empty sites.
topple-towers-illegal-side = The bomb starts at the left or the right, not { $side }.
# These three are the $name in core-out-of-range.
topple-towers-range-direction = direction
topple-towers-range-strength = strength
topple-towers-range-steadiness = steadiness

## Why a record is refused. Each follows a colon, as the end of a sentence.

topple-towers-unknown-die = a flick moves the die { $name }, which isn't on the table
topple-towers-impossible-pose = a flick leaves the die { $name } in an impossible pose
topple-towers-impossible-release = a flick has an impossible direction or speed
