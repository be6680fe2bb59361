throwdown-review-moment = Manche { $round } · échange { $exchange }
throwdown-review-ending-disarmed = { $loser } n’avait plus de dés.
throwdown-review-ending-exchange-limit = Une manche a duré trop longtemps.
