throwdown-review-moment = Round { $round } · exchange { $exchange }
throwdown-review-ending-disarmed = { $loser } ran out of dice.
throwdown-review-ending-exchange-limit = One round went on for too long.
