## The verdict. $turns is like "3 rounds".

review-won = { $side } won after { $turns }.
review-draw = It was a draw after { $turns }.
review-unfinished = The match stopped after { $turns }, with no winner.
review-forfeited = { $side } stopped playing.
review-gave-up = { $side } gave up.
review-came-back = It was a comeback: { $side } had been far behind.
# A bot stood in for a person. $total counts the moves of them both.
review-stand-in-moves = { $moves ->
    [one] { $bot } made { $moves } move for { $name }, out of { $total }.
   *[other] { $bot } made { $moves } moves for { $name }, out of { $total }.
  }

review-handicap = { $side } started ahead.
review-luck-even = Both sides had about the same luck.
review-luck-little = { $side } had a little more luck.
review-luck-much = { $side } had much more luck.
review-skill-even = Both sides chose about as well.
review-skill-little = { $side } chose a little better.
review-skill-much = { $side } chose much better.
review-decided-by-luck = Mostly, luck decided it.
review-decided-by-skill = Mostly, good choices decided it.
review-decided-by-handicap = Mostly, the head start decided it.
review-decided-by-both = Luck and good choices decided it together.
review-decided-by-unknown = It is hard to say what decided it.

## How the figures were found

review-method-exact = Every number is exact, if both sides play perfectly from there on.
review-method-estimate = Numbers marked ≈ are estimates, if both sides play well from there on.
review-method-partly-exact = Numbers marked ≈ are estimates, if both sides play well from there on. The others are exact.
review-method-rollouts = Numbers marked ≈ are estimates: the strongest bot played on { $tries } times from each position.
review-method-secrets = A secret choice is judged against all that a good opponent might pick, not just what they did pick.

## Moments

review-mistake-small = A small mistake by { $name }
review-mistake-middling = A mistake by { $name }
review-mistake-big = A big mistake by { $name }
review-lucky = A lucky moment for { $side }
review-resign = Resign
review-resign-why = There was still a chance to win.
review-play-on = Play on
# The better action has the same label as the one that was played, such as a shot with another aim.
review-another-way = { $action }, but in another way
# For a game that gives no reason of its own.
review-wins-more-often = It wins more often.

## A second try at a decision

review-retry-best = Yes! No move is better than that.
review-retry-good = Yes! That is much better.
review-retry-closer = That is better, but there is a stronger move.
review-retry-same = That is the same move as before.
review-retry-no-better = That is no better than before.

## Names, and sentences in a row

review-team = { LIST($names) }
# A person who played part of the match, and the bots that played the rest.
review-with-stand-ins = { $name } (with { LIST($bots) })
# For sides whose players have the same name.
review-name-with-side = { $name } ({ $side })
review-sentences = { JOIN($sentences, separator: " ") }
