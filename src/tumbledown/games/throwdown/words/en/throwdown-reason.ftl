### Why a choice is good or poor. "It" is the choice. $die is a die's sides, and $reply one of the next three.

throwdown-reason-reply-attack = an Attack of { $total }
throwdown-reason-reply-block = a Block of { $total }
throwdown-reason-reply-riposte = a Riposte of { $total }

## A good play

throwdown-reason-beats-all = It beats anything that the other dice can do.
throwdown-reason-stops-all = It stops even their biggest Attack, which is { $attack }.
throwdown-reason-beats-likely = One of their best plays is { $reply }. This beats it, and takes their d{ $die }.
throwdown-reason-known-wins = It beats { $reply }, and takes their d{ $die }.
throwdown-reason-known-even = It loses no die to { $reply }.
throwdown-reason-known-standoff = When both players Block, nobody loses a die.
throwdown-reason-ripostes = A Riposte only has to match or beat one attack die, so its { $face } stops { $reply }.
throwdown-reason-safe = Whatever they play, it loses no die.
throwdown-reason-survives-likely = One of their best plays is { $reply }, and this loses no die to it.
throwdown-reason-must-lose = Every play loses a die to { $reply }. This one gives up the d{ $die }.
throwdown-reason-gives-up = It may lose the d{ $die } to { $reply }, but it leaves the best dice for next time.
throwdown-reason-last-die = Taking their last die wins the round.
throwdown-reason-takes-back = When it wins, it brings back a lost die.
throwdown-reason-rerolls = It re-rolls the d{ $die }, which shows only { $face }.
throwdown-reason-saves = It saves the { $face } on the d{ $die } for later.
throwdown-reason-both = { $first } { $second }

## A poor play

throwdown-reason-loses = If they play { $reply }, it loses the d{ $die }.
throwdown-reason-riposte-blocked = If they Block, it loses the d{ $die }: a Block always beats a Riposte.
throwdown-reason-loses-bigger = It loses the d{ $die } to { $reply }. It is better to lose the little d{ $smaller }.
throwdown-reason-loses-high = It loses the d{ $die } to { $reply }, and that die shows a good { $face }.
throwdown-reason-takes-nothing = If they play { $reply }, it takes no die.
throwdown-reason-spare = It has { $count ->
    [one] a die
   *[other] { $count } dice
  } more than it needs to stop { $reply }, and a Block loses its spare dice.
throwdown-reason-nothing-back = It misses a chance to win back a lost die.
throwdown-reason-takes-smaller = Against { $reply }, it takes only their d{ $die }. Another play takes the d{ $bigger }.
throwdown-reason-spends = It uses up the { $face } on the d{ $die }, which is then re-rolled. That number is worth saving.
throwdown-reason-leaves-low = It leaves the d{ $die } stuck on { $face }. Playing a low number gets it re-rolled.
throwdown-reason-weaker-next = It leaves weaker dice for the next exchange.

## The best answer after a reveal

throwdown-reason-retrieve = More dice, and bigger dice, win more duels.
throwdown-reason-match-attack = It stops the Attack and keeps the most useful dice.
throwdown-reason-no-reroll = The other dice show numbers that are worth keeping.
