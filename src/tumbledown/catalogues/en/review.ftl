## The verdict. $exact is "yes", or "no" for an estimate. $turns is like "3 rounds".

review-won = { $side } won after { $turns } (ending: { $ending }).
review-came-back = { $side } won after { $turns } (ending: { $ending }), coming back from a chance of { $exact ->
    [yes] { $percent }%
   *[no] about { $percent }%
  }.
review-draw = A draw after { $turns } (ending: { $ending }).
review-unfinished = Unfinished after { $turns } (ending: { $ending }).
review-resignation = resignation
# A bot stood in for a person. $total counts the moves of them both.
review-stand-in-moves = { $moves ->
    [one] { $bot } made { $moves } move for { $name }, out of { $total }.
   *[other] { $bot } made { $moves } moves for { $name }, out of { $total }.
  }

# Percentage points of win chance.
review-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
review-luck-even = Luck was even.
review-luck = { $exact ->
    [yes] Luck was worth { review-points } of win chance to { $side }.
   *[no] Luck was worth about { review-points } of win chance to { $side }.
  }
review-skill-even = Neither side decided clearly better.
review-skill = { $exact ->
    [yes] Better decisions were worth { review-points } to { $side }.
   *[no] Better decisions were worth about { review-points } to { $side }.
  }
review-rough = These are rough: the estimate itself drifted by { review-points }.
review-decided-by-luck = Mostly luck decided it.
review-decided-by-skill = Mostly skill decided it.
review-decided-by-both = Luck and skill together decided it.

## How the figures were found

review-method-exact = Every figure is exact, for perfect play from there on.
review-method-estimate = Figures marked ≈ are estimates, for strong play from there on.
review-method-partly-exact = Figures marked ≈ are estimates, for strong play from there on. The others are exact.
review-method-rollouts = Figures marked ≈ are estimates: the strongest bot played on { $tries } times from each position.
review-method-secrets = A secret choice is judged against the opponent's best mix, not against what they picked.

## Decisions

review-resign = Resign
review-play-on = Play on
# The better action has the same label as the one that was played, such as a shot with another aim.
review-as-strongest-bot = { $action }, as the strongest bot would do it

## Names, and sentences in a row

review-team = { LIST($names) }
# A person who played part of the match, and the bots that played the rest.
review-with-stand-ins = { $name } (with { LIST($bots) })
# For sides whose players have the same name.
review-name-with-side = { $name } ({ $side })
review-sentences = { JOIN($sentences, separator: " ") }
