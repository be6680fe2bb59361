throwdown-review-moment = Runde { $round } · Zug { $exchange }
throwdown-review-ending-disarmed = { $loser } hatte keine Würfel mehr.
throwdown-review-ending-exchange-limit = Eine Runde hat zu lange gedauert.
