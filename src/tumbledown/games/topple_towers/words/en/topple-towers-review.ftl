topple-towers-review-ending-towers = { $winner } finished building first.
topple-towers-review-ending-turn-limit = The turns ran out.

topple-towers-review-build = Build
topple-towers-review-bomb-nothing = Flick a bomb at nothing
topple-towers-review-bomb-tower = { $count ->
    [one] Bomb the tower of { $count } die
   *[other] Bomb the tower of { $count } dice
  }

## What was wrong with a flick

topple-towers-review-no-target = It wasn't aimed at any tower.
topple-towers-review-aim = { $way ->
    [left] It was aimed too far to the left.
   *[right] It was aimed too far to the right.
  }
topple-towers-review-hard = It was too hard, and a hard flick wobbles more.
topple-towers-review-soft = It was too soft to knock much down.
topple-towers-review-wobbly = It was let go at a wobbly moment.
topple-towers-review-other-target = Another tower was a better target.
