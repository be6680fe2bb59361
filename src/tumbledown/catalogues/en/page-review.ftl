### Loads on demand.

page-review-title = Review
page-review-start = Review this match
page-review-starting = Starting
page-review-stop = Stop
page-review-stopping = Stopping…
page-review-verdict = { JOIN($sentences) }

## The chart

page-review-chart = Who was likely to win
page-review-chart-value = { $moment }: { $first } { $firstChance }, { $second } { $secondChance }
page-review-chart-end = The end

## Moments

page-review-turning-points = Turning points
page-review-choose = Choose a moment to see it on the table.
page-review-costliest = What { $name } could do better
page-review-costliest-none = No clear mistake was found.
# These two head the lines that name moves.
page-review-played = Played
page-review-better = Better
page-review-try-again = { $count ->
    [one] Try it again
   *[other] Try these again
  }

## The numbers

page-review-numbers = Show the numbers
page-review-account-about = How the chance that { $name } wins changed, from 50% at the start. A point is 1%.
page-review-opening = The start
page-review-luck = Luck after that
# Where a bot stood in, there is one line for the side's people, like "Bo", and one for "Casual bot (for Bo)".
page-review-mistakes-by = Mistakes by { LIST($names) }
page-review-unexplained = Not explained
page-review-costs = The points that the biggest mistakes cost:
page-review-cost-of = { $moment }, { $name }
page-review-mix = It was best to keep the other side guessing. { JOIN($plays) }
page-review-mix-play = { $play }: { $share } of the time.
