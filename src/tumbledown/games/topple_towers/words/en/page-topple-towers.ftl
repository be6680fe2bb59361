## The plates

# $score is the next message, in bold. $stacked is the one after it, which a narrow screen leaves out.
page-topple-towers-plate = { $score } { $stacked } · pool { $pool }
page-topple-towers-score = { $count } of { $goal }
page-topple-towers-stacked = stacked
# The picture, for a screen reader. Each of $rows is the next message.
page-topple-towers-table = The table. { JOIN($rows) }
page-topple-towers-row = { $name }: towers of { JOIN($heights, separator: ", ") }, and { $pool } in the pool.

## Choosing what to do

page-topple-towers-waiting = Waiting for { $name }…
page-topple-towers-your-turn = Your turn.
page-topple-towers-turn-of = { $name }'s turn.
page-topple-towers-first-advice = { $face ->
    [6] Roll 6 to stack a die.
   *[other] Roll { $face } or more to stack a die.
  } First to stack { $goal } wins.
page-topple-towers-advice = Build your towers, or bomb theirs.
page-topple-towers-rival-could-win = { $name } could win on the next roll!
page-topple-towers-build = Build
page-topple-towers-build-about = { $count ->
    [one] Roll { $count } die
   *[other] Roll { $count } dice
  }
page-topple-towers-bomb = Bomb
page-topple-towers-bomb-about = Flick at a tower
page-topple-towers-next-tower = Next tower
page-topple-towers-start-here = Start the next tower here
page-topple-towers-start-on-site = Start the next tower on site { $site }

## Hints

page-topple-towers-hint = Hint
page-topple-towers-hint-thinking = Thinking…
page-topple-towers-hint-title = { $move ->
    [flick] Bomb the tower in the ring.
   *[build] Build.
  }

# Over a tower, in a lesson or a trick shot.
page-topple-towers-mark = { $kind ->
    [hit] Hit
   *[keep] Keep
  }

## Aiming

page-topple-towers-back = Back
page-topple-towers-flick = Flick
page-topple-towers-drag = Pull down, from anywhere.
page-topple-towers-let-go = Let go to flick.
page-topple-towers-let-go-in-time = Let go when the cone is thin.
page-topple-towers-slide = Tap a tower, or slide sideways, to aim.
page-topple-towers-or-use-keys = Or use the arrow keys, then Enter.
page-topple-towers-pull-back = Pull down towards you, or let go to start again.
page-topple-towers-keys = Arrows aim and set the power, a number picks a tower, S changes side, and Enter flicks.
page-topple-towers-side = Side
page-topple-towers-aim-left = Aim a little to the left
page-topple-towers-aim-right = Aim a little to the right
page-topple-towers-other-side = Flick from the other side
page-topple-towers-power = Power { $rating }
page-topple-towers-power-rating = { $power ->
    [soft] Too soft
    [wild] Wild
   *[good] Good
  }
page-topple-towers-auto-timing = Time it for me
page-topple-towers-auto-timing-about = Flick with a practised player's timing in place of your own
# For a screen reader.
page-topple-towers-aim = From the { $side ->
    [left] left
   *[right] right
  }, { NUMBER($degrees, minimumFractionDigits: 1) } degrees { $way ->
    [left] left
   *[right] right
  }, { $tower ->
    [0] at no tower
   *[other] at tower { $tower }, { $height } high
  }. Power { $percent }%.

## Captions, in large letters while an event is shown

page-topple-towers-who-goes-first = Who goes first?
page-topple-towers-tie = A tie! Again
page-topple-towers-goes-first = { $name } goes first
page-topple-towers-out-of-time = Out of time
page-topple-towers-to-stack = { $count ->
    [0] Nothing to stack
   *[other] { $count } to stack
  }
page-topple-towers-all-stand = Every tower stands!
page-topple-towers-bomb-coming = Bomb!
# $own is how many of the flicker's own dice fell.
page-topple-towers-toppled = { $own ->
    [0] { $count } toppled!
   *[other] { $count } toppled! And { $own } at home
  }
page-topple-towers-toppled-own = Oops! { $count } toppled at home
page-topple-towers-still-standing = Still standing
page-topple-towers-missed = Missed
page-topple-towers-aim-at-a-tower = Aim until a ring shows round a tower
page-topple-towers-release = { $timing ->
    [perfect] Perfect release,
    [steady] Steady release,
    [even] It went
   *[shaky] Shaky release,
  } { $way ->
    [left] { $degrees }° to the left
    [right] { $degrees }° to the right
   *[straight] dead straight
  }
