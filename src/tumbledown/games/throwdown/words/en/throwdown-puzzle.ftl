throwdown-puzzle-told = This time you know their play. They will { $stance ->
    [attack] Attack
    [block] Block
   *[riposte] Riposte
  } with the { $dice }. Find your best answer.
throwdown-puzzle-losing = Their Attack is too big to stop. Find the play that hurts you least.
throwdown-puzzle-one-die = They have one die left, so they can only Attack or Riposte. Find the play that beats both.
throwdown-puzzle-winning = You can take a die, whatever they do. Find the way that leaves you best off.
throwdown-puzzle-add-up = Add up their biggest Attack, and their biggest Block. Then find your best play.
# $why is a reason for the play. No other play comes within $margin points of its chance to win the round.
throwdown-puzzle-solved = Yes! { $why } It wins { $margin } more games in 100 than any other play.
