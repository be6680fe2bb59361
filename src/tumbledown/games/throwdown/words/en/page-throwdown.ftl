## The cards and the dice

page-throwdown-stage = Two duelling cards, each with a tray of dice
page-throwdown-your-card = Your card
page-throwdown-takes-attack = 1 or 2 dice
page-throwdown-takes-block = 2 or more dice
page-throwdown-takes-riposte = 1 die
page-throwdown-blurb-attack = Beat their total, and they lose a die.
page-throwdown-blurb-block = Match or beat an Attack, and they lose a die. Beats any Riposte.
page-throwdown-blurb-riposte = Match or beat either Attack die to stop it.
page-throwdown-too-few-dice = You have too few dice.
page-throwdown-not-in-match = Not in this match.
page-throwdown-die-spare = spare
page-throwdown-die-names = Dice are named by their sides: a d{ $sides } has { $sides }. The big number on a die is what counts.
page-throwdown-rounds-won = { $won } of { $needed } rounds won

## Only screen readers say these

page-throwdown-hand = { $name }'s dice
page-throwdown-die = { $state ->
    [discarded] d{ $sides }, discarded
    [unknown] d{ $sides }, unknown
   *[showing] d{ $sides }, showing { $value }
  }
page-throwdown-die-placed = { $die }, on { $space }
page-throwdown-played-attack = attack
page-throwdown-played-block = block
page-throwdown-played-riposte = riposte
page-throwdown-pick-first = Pick your dice and a space of the card first.

## The forecast: on each space of the opponent's card, what their dice might show and what would follow

page-throwdown-forecast-note = ▲ How your play fares against each of theirs
page-throwdown-if-attack = If they attack
page-throwdown-if-block = If they block
page-throwdown-if-riposte = If they riposte
page-throwdown-when-always = Always
page-throwdown-when-under = Under { $value }
page-throwdown-when-over = Over { $value }
page-throwdown-when-up-to = Up to { $value }
page-throwdown-when-at-least = { $value } or more
page-throwdown-when-under-lowest = Under { $value }
page-throwdown-when-at-least-lowest = { $value } or more
page-throwdown-when-one-up-to = A die up to { $value }
page-throwdown-when-all-over = All over { $value }
page-throwdown-then-win = they lose a die
page-throwdown-then-lose = you lose a die
page-throwdown-then-even = nothing lost
page-throwdown-then-stop = you stop it

## What a Block would cost in spare dice, against all the Attacks that it holds and then against one of them

page-throwdown-then-they-lose = they lose { $count }
page-throwdown-then-you-lose = you lose { $count }
page-throwdown-then-you-lose-some = you lose { $least }–{ $most }
page-throwdown-example = If they attack with { $total }
page-throwdown-lower-attack = A lower attack
page-throwdown-higher-attack = A higher attack
page-throwdown-cost-title = { $you ->
    [0] They lose { $they }, you lose none.
   *[other] They lose { $they }, you lose { $you }.
  }
page-throwdown-cost-no-spare = Against { $total }, none of your dice is spare.
page-throwdown-cost-spare = { $count ->
    [one] Against { $total }, your { $dice } is spare.
   *[other] Against { $total }, your { $dice } are spare.
  }
# `$spares` is the sentence above.
page-throwdown-cost-one-back = { $spares } You get one back.

## The recap of the last exchange. `$name` may be "You", and `$why` is one of the reasons below.

page-throwdown-you = You
page-throwdown-recap-lost = { $name } lost the { $dice }: { $why }.
page-throwdown-recap-nothing = Nobody lost a die that time.
page-throwdown-recap-back = { $name } got the { $dice } back.
page-throwdown-recap-none-back = { $name } chose to take no die back.
page-throwdown-recap-clash-won = the attack was lower
page-throwdown-recap-block-holds = the attack was blocked
page-throwdown-recap-block-fails = the block was too low
page-throwdown-recap-riposte-holds = the attack was countered
page-throwdown-recap-riposte-fails = the riposte was too low
page-throwdown-recap-riposte-blocked = a block beats a riposte
page-throwdown-recap-spare = the block had dice to spare
page-throwdown-recap-critical = a critical hit

## Between the cards

page-throwdown-count = Round { $round } · exchange { $exchange }
page-throwdown-over = The duel is over
page-throwdown-remember-all = Remember their dice: they will be covered
page-throwdown-round = Round { $round }
# Called out as both cards are turned.
page-throwdown-reveal = Throw down!
# Between the two plays' totals.
page-throwdown-against = against
page-throwdown-both-look = Both of you, look!
page-throwdown-critical-hit = Critical hit!
page-throwdown-you-win-round = You win the round
page-throwdown-wins-round = { $name } wins the round
page-throwdown-verdict-clash-won = Higher attack wins
page-throwdown-verdict-clash-tied = A tie
page-throwdown-verdict-block-holds = The block holds
page-throwdown-verdict-block-fails = The block breaks
page-throwdown-verdict-riposte-holds = The riposte holds
page-throwdown-verdict-riposte-fails = The riposte fails
page-throwdown-verdict-riposte-blocked = Block beats riposte
page-throwdown-verdict-standoff = A standoff

## Captions

page-throwdown-why-clash-won = When both attack, the higher total wins.
page-throwdown-why-clash-tied = The attacks are equal, so nobody loses a die.
page-throwdown-why-block-holds = A block wins if it reaches the attack's total.
page-throwdown-why-block-fails = An attack wins if it beats the block's total.
page-throwdown-why-riposte-holds = A riposte stops an attack if it is as high as either attack die.
page-throwdown-why-riposte-fails = A riposte must be as high as one of the attack dice.
page-throwdown-why-riposte-blocked = A block always beats a riposte, whatever the numbers.
page-throwdown-why-standoff = Nobody attacked, so nobody loses a die.
page-throwdown-rerolling = Re-rolling…
page-throwdown-remember-new = Remember the new numbers.
page-throwdown-both-look-why = Put the screen where you can both see it.
page-throwdown-sealed = Your choice is sealed. Waiting for { LIST($names) }…
page-throwdown-choosing = { $count ->
    [one] { LIST($names) } is choosing…
   *[other] { LIST($names) } are choosing…
  }

## Prompts. A title is in bold, and its text follows on the same line.

page-throwdown-ask-school-title = Before the duel,
page-throwdown-ask-school = choose your school.
page-throwdown-ask-play-title = Your move.
page-throwdown-ask-play = Tap or drag your dice onto one space of your card.
page-throwdown-ask-space-title = Now a space.
page-throwdown-ask-space = Tap { LIST($stances, join: "or") } on your card.
page-throwdown-ask-dice-title = { $title } takes { $takes }.
page-throwdown-ask-dice = Tap your dice to add them.
page-throwdown-ready = Ready?
page-throwdown-ready-attack = Dice that you play are re-rolled afterwards.
page-throwdown-ready-block = If it stops an Attack, you may take back a die that you have lost.
page-throwdown-ready-riposte = If it holds, you may re-roll one more of your dice.
page-throwdown-ask-match-title = Your block holds.
page-throwdown-ask-match = Keep the ticked dice to reach { $attack }, or pick others. Spare dice are lost.
page-throwdown-ask-strike = They lose one more die: the one with a cross, or another that you tap.
page-throwdown-ask-retrieve-title = Win a die back.
page-throwdown-ask-retrieve = { $most ->
    [1] The ticked die comes back with a new roll. Tap a die to change that.
   *[2] Up to two ticked dice come back. Tap a die to change that.
  }
page-throwdown-ask-none-title = Are you sure?
page-throwdown-ask-none = Your lost dice will stay lost. Tap one to take it back, for free.
page-throwdown-ask-reroll-title = Your riposte holds.
page-throwdown-ask-reroll = Tap one more of your dice to re-roll it, if you like.
page-throwdown-ask-effect-title = { $title }.
page-throwdown-ask-effect = { $question } Tap a die to pick it.
page-throwdown-ask-effect-unusable = You can't use it now, but your opponent doesn't know that.
page-throwdown-choose-school = Choose your school
page-throwdown-extra = not in the rulebook
page-throwdown-no-school-blurb = Fight with your dice alone.

## Buttons

page-throwdown-confirm-attack = Attack with { $total }
page-throwdown-confirm-block = Block with { $total }
page-throwdown-confirm-riposte = Riposte with { $total }
# Each `$dice` below is this.
page-throwdown-dice = { JOIN($dice, separator: " + ") }
page-throwdown-keep = Keep { $dice }
page-throwdown-strike = Strike their { $dice }
page-throwdown-retrieve = Take back { $dice }
page-throwdown-retrieve-none = Take none
page-throwdown-reroll = Re-roll { $dice } too
page-throwdown-reroll-none = No thanks
# `$verb` is a school's or an arena's own.
page-throwdown-use-effect = { $verb } { $dice }
page-throwdown-other-dice = Other dice
page-throwdown-clear = Take your dice back
page-throwdown-both-looking = We're looking
page-throwdown-continue = Continue
page-throwdown-place-dice = Place your dice
page-throwdown-pick-die = Pick a die
page-throwdown-waiting = Waiting…

## The hint

page-throwdown-hint = Hint
page-throwdown-thinking = Thinking…
page-throwdown-hint-close = Close the hint
page-throwdown-hint-chance = Your chance to win: { $chance }
page-throwdown-hint-mix = How often the expert makes each choice, so that nobody can guess it. Pick one to try it.
page-throwdown-hint-only = The expert would choose this.
page-throwdown-hint-spoken = Your chance to win is { $chance }. The expert's mix: { JOIN($mix) }
page-throwdown-hint-choice = { $label }, { $share }.
