page-review-title = Review
page-review-start = Review this match
page-review-starting = Starting
page-review-stop = Stop
page-review-stopping = Stopping…
page-review-verdict = { JOIN($sentences) }

## The chart

page-review-chart = Win chance across the match
page-review-chart-value = Step { $step }: { $first } { $firstChance }, { $second } { $secondChance }

## Decisions and luck

page-review-mistakes = Costliest decisions
page-review-mistakes-mixed = Where it pays to be unpredictable, the percentages say how often to make each play.
page-review-mistakes-none = None was found to cost even half a point of win chance.
page-review-swings = Luckiest moments
# Read out after a number such as +2.5.
page-review-points = points
# These three head the lines that name moves.
page-review-played = Played
page-review-better = Better
page-review-or = or

## Luck and skill

page-review-account = Luck and skill
page-review-account-about = Points of win chance for { $name }, from an even start.
page-review-opening = The opening position
page-review-luck = Luck since then
page-review-own-mistakes = Their own mistakes
page-review-opponent-mistakes = The opponent's mistakes
# For a side where a bot stood in: one line for its people, like "Bo", and one for "Casual bot (for Bo)".
page-review-mistakes-by = Mistakes by { LIST($names) }
page-review-drift = Drift in the estimate
