throwdown-title = Throwdown
throwdown-blurb = A duel of dice and nerve. Attack, block or riposte in secret, then reveal together.
throwdown-credit = Designed by Iain McAllister, Giant Brain.
throwdown-side-0 = Red
throwdown-side-1 = Blue
throwdown-turn-name = exchange
throwdown-turns = { $count ->
    [one] { $count } exchange
   *[other] { $count } exchanges
  }
throwdown-turn = Exchange { $number }
throwdown-ending-disarmed = disarmed
throwdown-ending-exchange-limit = exchange limit

throwdown-stance-attack = Attack
throwdown-stance-block = Block
throwdown-stance-riposte = Riposte

# Up to five dice, by their sides. Each `$die` or `$dice` below is one of these.
throwdown-dice-0 = {""}
throwdown-dice-1 = d{ $a }
throwdown-dice-2 = d{ $a } and d{ $b }
throwdown-dice-3 = d{ $a }, d{ $b } and d{ $c }
throwdown-dice-4 = d{ $a }, d{ $b }, d{ $c } and d{ $d }
throwdown-dice-5 = d{ $a }, d{ $b }, d{ $c }, d{ $d } and d{ $e }

## How to play

throwdown-lesson-1-title = Disarm your opponent
throwdown-lesson-1 = You each roll five dice, from a d4 to a d12. Lose them all and you lose the round. Two rounds win the match.
throwdown-lesson-2-title = Choose in secret
throwdown-lesson-2 = In each exchange, put dice on one space of your card: Attack takes one or two, Block two or more, and Riposte exactly one. They keep the numbers that they show. Then both cards are revealed.
throwdown-lesson-3-title = Attack
throwdown-lesson-3 = Add up your dice. Beat the other Attack, Block or Riposte, and your opponent loses a die. When both attack, the lower total loses the smallest die that they own.
throwdown-lesson-4-title = Block
throwdown-lesson-4 = Reach the Attack's total and the attacker loses a die. You discard any block dice that you didn't need, then take one discard back. A Block always beats a Riposte: that die is lost, and you take back up to two discards.
throwdown-lesson-5-title = Riposte
throwdown-lesson-5 = One die stops an Attack if it matches or beats either attack die. Nothing is lost then, and you may re-roll one more of your dice. If it is too low, you lose it.
throwdown-lesson-6-title = Re-roll what you played
throwdown-lesson-6 = Dice left on a card are re-rolled, and the rest keep their numbers. So playing a high number spends it, and playing a low one is how to be rid of it. Two Blocks or two Ripostes cost nothing.

## House rules. The page's form shows `.form`.

throwdown-preset-standard = Standard
throwdown-preset-standard-about = Five dice each. The first to win two rounds wins.
throwdown-preset-quick = Quick
throwdown-preset-quick-about = One round, with nothing to remember.
throwdown-preset-everything = Everything
throwdown-preset-everything-about = With critical hits, schools and the Rocky Outcrop.
throwdown-rule-dice = Dice
throwdown-rule-dice-about = Each player's dice, by their sides.
    .form = Which dice each player gets. A d4 has 4 sides, and a d12 has 12.
throwdown-rule-dice-4 = d4
throwdown-rule-dice-6 = d6
throwdown-rule-dice-8 = d8
throwdown-rule-dice-10 = d10
throwdown-rule-dice-12 = d12
throwdown-rule-rounds_to_win = Rounds to win
throwdown-rule-rounds_to_win-about = 2 is best of three.
    .form = You win a round when the other player has no dice left.
throwdown-rule-hit = Cost of a failed defence
    .form = When a Block or Riposte is too low
throwdown-rule-hit-about = A Block or Riposte that fails loses its smallest die on the card (card), the player's smallest die anywhere (owned), or nothing (none).
    .form = What that costs the player who made it.
throwdown-rule-hit-card = Lose the smallest die played
throwdown-rule-hit-none = Lose nothing
throwdown-rule-hit-owned = Lose the smallest die of all
throwdown-rule-clash = Cost of the lower attack
    .form = When both players attack
throwdown-rule-clash-about = When both attack, the lower total loses the player's smallest die anywhere (owned), or its smallest die on the card (card).
    .form = What it costs to have the lower total.
throwdown-rule-clash-card = Lose the smallest die played
throwdown-rule-clash-owned = Lose the smallest die of all
throwdown-rule-riposte_counters = Ripostes counter
    .form = A Riposte strikes back
throwdown-rule-riposte_counters-about = An Attack that a Riposte stops loses its smallest die.
    .form = When a Riposte stops an Attack, the attacker loses a die too.
throwdown-rule-rerolls = Re-rolls
    .form = Who sees a new roll
throwdown-rule-rerolls-about = Both players see a re-roll (open), or only its owner until the die is played (secret).
    .form = Dice are rolled again after they are played.
throwdown-rule-rerolls-open = Both players
throwdown-rule-rerolls-secret = Only the player who rolls
throwdown-rule-memory_aid = Memory aid
    .form = The other player's numbers
throwdown-rule-memory_aid-about = The numbers that the opponent rolled stay on show (on), or are covered after a glimpse (off). With auto it is on against a bot and off between people.
    .form = If they are covered, you get a quick look and must remember them.
throwdown-rule-memory_aid-auto = Covered, except against a bot
throwdown-rule-memory_aid-off = Always covered
throwdown-rule-memory_aid-on = Always on show
throwdown-rule-turn_seconds = Seconds for each decision
    .form = Seconds for each move
throwdown-rule-turn_seconds-about = When time runs out, a play is made at random. 0 is no clock.
    .form = When time runs out, the game moves for you. 0 means no clock.
throwdown-rule-criticals = Critical hits
throwdown-rule-criticals-about = Win an exchange with every placed die on its maximum, and your opponent loses an extra die of your choice.
    .form = Win with dice that all show their best number, and they lose an extra die.
throwdown-rule-arena = Arena
throwdown-rule-arena-about = Where the duel is fought. { throwdown-effect-rocky-outcrop-title }: { throwdown-effect-rocky-outcrop-blurb }
    .form = On the Rocky Outcrop, a 7 lets you make them roll one of their dice again.
throwdown-rule-arena-none = No arena
throwdown-rule-arena-rocky-outcrop = Rocky Outcrop
throwdown-rule-schools = Schools
throwdown-rule-schools-about = Each player chooses a school before the match. { throwdown-effect-hard-knocks-title }: { throwdown-effect-hard-knocks-blurb }
    .form = Each player picks a trick. Hard Knocks rolls each die that you lose: on its best number, you keep it.
throwdown-rule-school_use = Use of a school
    .form = How often a school works
throwdown-rule-school_use-about = A school works once an exchange, once a match, or always.
    .form = This only matters when Schools is on.
throwdown-rule-school_use-always = Every time
throwdown-rule-school_use-exchange = Once in each exchange
throwdown-rule-school_use-match = Once in the whole match
throwdown-rule-exchange_limit = Exchange limit
    .form = Longest round
throwdown-rule-exchange_limit-about = A round that lasts this many exchanges ends the match as unfinished.
    .form = If one round takes this many exchanges, the match stops with no winner.
throwdown-rule-stances = Stances
    .form = Spaces on the card
throwdown-rule-stances-about = The spaces that may be played. Attack must be one.
    .form = You can only play the ticked ones.
throwdown-rule-stances-attack = { throwdown-stance-attack }
throwdown-rule-stances-block = { throwdown-stance-block }
throwdown-rule-stances-riposte = { throwdown-stance-riposte }
throwdown-rule-retrieve_spare = Spare dice come back
throwdown-rule-retrieve_spare-about = A Block may take back a spare die that it has just lost, and not only an earlier discard.
    .form = A Block may take back a die that it has just lost.
throwdown-rule-handicap = Handicap
throwdown-rule-handicap-about = The other player starts each round with this many of their smallest dice as discards.
    .form = The other player starts each round with this many dice already lost.
throwdown-rule-handicap-given = { $count ->
    [one] a lead of { $count } die
   *[other] a lead of { $count } dice
  } each round
throwdown-rule-handicap_side = Side helped
throwdown-rule-handicap_side-about = Which player the handicap helps, in seat order.
throwdown-rule-handicap_side-first = { throwdown-side-0 }
throwdown-rule-handicap_side-second = { throwdown-side-1 }
throwdown-rule-group-extras = Extras that aren't in the rulebook
throwdown-rule-extra_schools = Extra schools
throwdown-rule-extra_schools-about = More schools to choose from: ours, or a designer's own.
    .form = Each player picks one trick before the duel.
throwdown-rule-extra_schools-steady-hand = { throwdown-effect-steady-hand-title }
throwdown-rule-extra_schools-steady-hand-about = { throwdown-effect-steady-hand-blurb }
throwdown-rule-extra_schools-topsy-turvy = { throwdown-effect-topsy-turvy-title }
throwdown-rule-extra_schools-topsy-turvy-about = { throwdown-effect-topsy-turvy-blurb }
throwdown-rule-extra_arena = Extra arena
throwdown-rule-extra_arena-about = An arena of ours, or a designer's own, in place of the rulebook's.
    .form = Where you fight.
throwdown-rule-extra_arena-none = { throwdown-rule-arena-none }
throwdown-rule-extra_arena-beanstalk = { throwdown-effect-beanstalk-title }
throwdown-rule-extra_arena-beanstalk-about = { throwdown-effect-beanstalk-blurb }
throwdown-rule-extra_arena-rope-bridge = { throwdown-effect-rope-bridge-title }
throwdown-rule-extra_arena-rope-bridge-about = { throwdown-effect-rope-bridge-blurb }
throwdown-two-arenas = A duel has one arena, so choose { $arena } or { $extra_arena }, not both.
    .form = A duel has one arena. Set Arena or Extra arena to No arena.
throwdown-missing-extra = This match needs the extra { $kind } { $name }, and there is only { LIST($choices) } here. To add a designer's own, install its package or name it in { $variable }.
throwdown-no-attack = The house rule 'stances' needs attack, or no round would end.
    .form = { $rule }: tick Attack, or nobody could win.
throwdown-handicap-too-big = A handicap of { $handicap } would leave a player with no dice. It must be less than the number of dice, { $dice }.
throwdown-no-dice = The house rule 'dice' needs at least one die.
    .form = { $rule }: pick at least one die.
throwdown-die-twice = The house rule 'dice' names the { $die } twice. A player has one of each size.

## Events. The log shows `.log`, or `.covered` to a player who must remember the dice.

throwdown-school-chosen = { $name } joins the school of { $school }.
throwdown-no-school-chosen = { $name } fights with no school.
throwdown-faces = { LIST($faces) }
throwdown-round-started = Round { $round }. From the { $die } up, { $first } rolls { $firstFaces }. { $second } rolls { $secondFaces }.
    .covered = Round { $round }. All the dice are rolled.
throwdown-round-started-one-die = Round { $round }. { $first } rolls { $firstFaces }. { $second } rolls { $secondFaces }.
    .covered = Round { $round }. All the dice are rolled.
throwdown-round-started-handicap = Round { $round }. { $name } starts without the { $dice }. { $first } rolls { $firstFaces }. { $second } rolls { $secondFaces }.
    .covered = Round { $round }. { $name } starts without the { $dice }.
throwdown-committed = { $name } has chosen.
    .log = {""}
    .covered = {""}
throwdown-timed-out = { $name } is out of time, so the choice is made for them.

# A sum is "7", or "3 + 4 = 7".
throwdown-revealed-attack-attack = { $first } attacks with the { $firstDice }: { $firstSum }. { $second } attacks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-attack-block = { $first } attacks with the { $firstDice }: { $firstSum }. { $second } blocks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-attack-riposte = { $first } attacks with the { $firstDice }: { $firstSum }. { $second } ripostes with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-block-attack = { $first } blocks with the { $firstDice }: { $firstSum }. { $second } attacks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-block-block = { $first } blocks with the { $firstDice }: { $firstSum }. { $second } blocks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-block-riposte = { $first } blocks with the { $firstDice }: { $firstSum }. { $second } ripostes with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-riposte-attack = { $first } ripostes with the { $firstDice }: { $firstSum }. { $second } attacks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-riposte-block = { $first } ripostes with the { $firstDice }: { $firstSum }. { $second } blocks with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-revealed-riposte-riposte = { $first } ripostes with the { $firstDice }: { $firstSum }. { $second } ripostes with the { $secondDice }: { $secondSum }. { $verdict }
throwdown-verdict-clash-won = The higher attack wins.
throwdown-verdict-clash-tied = The attacks are equal, so nobody loses a die.
throwdown-verdict-block-holds = The block holds.
throwdown-verdict-block-fails = The attack breaks through.
throwdown-verdict-riposte-holds = The riposte turns the attack aside.
throwdown-verdict-riposte-fails = The riposte is too low.
throwdown-verdict-riposte-blocked = The block beats the riposte.
throwdown-verdict-standoff = Nobody attacks, so nobody loses a die.

# `$lost` is a die, or one of the two `throwdown-smallest` messages. `$own` and `$other` are the plays' totals.
throwdown-lost-clash-won = { $name } loses the { $lost }, because their attack of { $own } was lower than the other attack of { $other }.
throwdown-lost-block-holds = { $name } loses the { $lost }, because their attack of { $own } didn't beat the block of { $other }.
throwdown-lost-block-fails = { $name } loses the { $lost }, because their block of { $own } fell short of the attack of { $other }.
throwdown-lost-riposte-holds = { $name } loses the { $lost }, because the riposte of { $other } countered their attack.
throwdown-lost-riposte-fails = { $name } loses the { $lost }, because their riposte of { $own } was lower than every attack die.
throwdown-lost-riposte-blocked = { $name } loses the { $lost }, because a riposte always loses to a block.
throwdown-smallest-owned = d{ $sides }, their smallest die
throwdown-smallest-on-card = d{ $sides }, their smallest on the card
throwdown-spare-lost = { $name } loses the { $die }, because the block didn't need it to stop the attack of { $attack }.
throwdown-critical-hit = A critical hit! Every die that { $name } placed shows its maximum.
throwdown-struck = { $name } loses the { $die } to the critical hit.
throwdown-retrieved = { $name } takes back the { $dice }.
throwdown-reroll-added = { $name } adds the { $die } to the re-roll.

throwdown-declined-retrieve = { $name } chooses to take no die back.
throwdown-declined-reroll = { $name } chooses to re-roll no extra die.
throwdown-declined-use-school = { $name } chooses not to use their school.
throwdown-declined-use-arena = { $name } doesn't use the arena.
# `$declined` lists the sentences above, and `$ending` ends the exchange. Programs are sent `$ending` alone, as released.
throwdown-after-declining = { $ending }
    .log = { JOIN($declined) } { $ending }
    .covered = { JOIN($declined) } { $ending }

throwdown-both-rerolled = { $first } re-rolls the { $firstDice }: { $firstFaces }. { $second } re-rolls the { $secondDice }: { $secondFaces }.
    .covered = The dice are re-rolled and covered.
# One or two of the sentences below.
throwdown-rerolled = { JOIN($rolls) }
    .covered = The dice are re-rolled and covered.
throwdown-rerolled-openly = { $name } re-rolls the { $dice }: { $faces }.
throwdown-rerolled-secretly = { $name } re-rolls the { $dice } in secret.

throwdown-round-won = { $loser } has no dice left. { $winner } wins the round, making it { $won }–{ $lost }.
throwdown-limit-reached = The round has reached its limit of exchanges, { $exchanges }, so the match is unfinished.

## Questions, and their answers

throwdown-ask-school = Choose your school.
throwdown-ask-match-attack = Which block dice meet the attack of { $attack }? The others are discarded.
throwdown-ask-strike = A critical hit! Which of your opponent's dice do you discard?
throwdown-ask-retrieve = { $most ->
    [1] You may take back one of your discards.
   *[2] You may take back up to two of your discards.
  }
throwdown-ask-reroll = You may re-roll one more of your dice.
# A school or an arena, and its blurb or its question.
throwdown-titled = { $title }: { $text }

throwdown-label-attack = Attack with the { $dice }
throwdown-label-block = Block with the { $dice }
throwdown-label-riposte = Riposte with the { $dice }
# It stands for `$dice` in a label for the dice's owner.
throwdown-dice-and-total = { $dice } ({ $total })
throwdown-label-school = Join { $school }
throwdown-label-no-school = No school
throwdown-label-match-attack = Keep the { $dice }, discard the { $spare }
throwdown-label-strike = Strike the { $dice }
throwdown-label-retrieve = Take back the { $dice }
throwdown-label-retrieve-none = Take nothing back
throwdown-label-reroll = Also re-roll the { $dice }
throwdown-label-reroll-none = Re-roll nothing more
# `$verb` is a school's or an arena's own.
throwdown-label-effect = { $verb } the { $dice }
throwdown-label-pick = Pick the { $dice }
throwdown-label-pass = Pass

## The table as text

throwdown-before-duel = Before the duel
throwdown-after-duel = The end of the duel
throwdown-round-and-exchange = Round { $round }, exchange { $exchange }
# Cells, and the spaces that line them up.
throwdown-row = { JOIN($cells, separator: "") }
# Another player's numbers, and the same cells for one who must remember them.
throwdown-others-faces = { $faces }
    .covered = { $covered }
# Spaces that line up English words. The page lines up its own words at each tab.
throwdown-padding = { $spaces }
    .log = { "\u0009" }
    .covered = { "\u0009" }
throwdown-rounds-column = rounds
throwdown-school-spent = { $school } (used)
throwdown-die-showing = d{ $sides }={ $face }
throwdown-dice-placed = ({ JOIN($dice, separator: " + ") })
throwdown-you-chose = You chose: { $choice }.

## Broken rules

throwdown-illegal-order = The duel is waiting for '{ $awaited }', not '{ $given }'.
throwdown-illegal-school = Choose one of these schools: { JOIN($schools, separator: ", ") }.
throwdown-illegal-stance = In this match you can only { LIST($stances, join: "or") }.
throwdown-illegal-sides = Name each die by its sides: the dice are the { $dice }.
throwdown-illegal-twice = You named the same die twice.
throwdown-illegal-unsorted = List the dice from the smallest to the largest.
throwdown-illegal-not-owned = You have no { $die }. You have the { $dice }.
throwdown-takes-attack = An Attack takes one or two dice.
throwdown-takes-block = A Block takes two or more dice.
throwdown-takes-riposte = A Riposte takes exactly one die.
# `$rule` is one of the `throwdown-allows` sentences.
throwdown-illegal-pick = { $rule } Your choices: { JOIN($choices, separator: "; ") }.
throwdown-pick-none = none
throwdown-allows-match-attack = Pick block dice that reach the attack's total with no die to spare.
throwdown-allows-strike = A critical hit discards exactly one of the opponent's dice.
throwdown-allows-use-school = Your school doesn't allow that now.
throwdown-allows-retrieve = A Block wins back one of your discards from an Attack, and up to two from a Riposte.
throwdown-allows-reroll = A Riposte that holds may re-roll one of your other dice.
throwdown-allows-use-arena = The arena doesn't allow that now.

## Schools and arenas

throwdown-effect-hard-knocks-title = Hard Knocks
throwdown-effect-hard-knocks-blurb = Roll each die that you lose. On its maximum, you may keep it.
throwdown-effect-hard-knocks-question = A die that you lost has rolled its maximum, so you may keep it.
throwdown-effect-hard-knocks-verb = Keep
throwdown-knock-maximum = Hard Knocks: { $name } rolls the lost { $die } and gets { $face }, its maximum!
throwdown-knock-missed = Hard Knocks: { $name } rolls the lost { $die } and gets { $face }, so it stays lost.
throwdown-knock-kept = Hard Knocks: { $name } keeps the { $dice }.

throwdown-effect-rocky-outcrop-title = Rocky Outcrop
throwdown-effect-rocky-outcrop-blurb = After an exchange, show a 7 to make the opponent re-roll a die that they held back.
throwdown-effect-rocky-outcrop-question = With a 7 showing, you may make your opponent re-roll a die that they held back.
throwdown-effect-rocky-outcrop-verb = Force a re-roll of
throwdown-reroll-forced = Rocky Outcrop: { $name } shows a { $face } on the { $showing }, and makes { $opponent } re-roll the { $die }.

## Our own. `$faces` are the numbers on the `$dice`.

throwdown-effect-steady-hand-title = Steady Hand
throwdown-effect-steady-hand-blurb = When you win an exchange, one die that you played may keep its number.
throwdown-effect-steady-hand-question = One die that you played may keep its number.
throwdown-effect-steady-hand-verb = Hold
throwdown-effect-topsy-turvy-title = Topsy-Turvy
throwdown-effect-topsy-turvy-blurb = When anyone wins an exchange, you may flip a 1 or 2 that you held back, so that it turns high.
throwdown-effect-topsy-turvy-question = You may flip a 1 to its best number, or a 2 to its next best.
throwdown-effect-topsy-turvy-verb = Flip
throwdown-effect-beanstalk-title = Beanstalk
throwdown-effect-beanstalk-blurb = Each die that you hold back grows by 1, up to its best number.
throwdown-effect-rope-bridge-title = Rope Bridge
throwdown-effect-rope-bridge-blurb = When you lose a die, you may roll another to catch it: an even number saves it, but an odd one loses both.
throwdown-effect-rope-bridge-question = Roll a die to catch your lost one? An even number saves it. Odd loses both.
throwdown-effect-rope-bridge-verb = Risk
throwdown-change-rolled = { $name } rolls a { $dice } and gets { $faces }.
throwdown-change-turned = { $name } turns the { $dice } to { $faces }.
    .covered = { $name } turns the { $dice }.
throwdown-change-hidden = { $name } turns the { $dice } in secret.
throwdown-change-kept = { $name } holds the { $dice } at { $faces }.
    .covered = { $name } holds the { $dice }.
throwdown-change-rerolling = { $name } adds the { $dice } to the re-roll.
throwdown-change-taken-back = { $name } takes back the { $dice }.
throwdown-change-discarded = { $name } loses the { $dice }.
