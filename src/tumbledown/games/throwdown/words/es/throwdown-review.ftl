throwdown-review-moment = Ronda { $round } · asalto { $exchange }
throwdown-review-ending-disarmed = { $loser } se quedó sin dados.
throwdown-review-ending-exchange-limit = Una ronda duró demasiado.
