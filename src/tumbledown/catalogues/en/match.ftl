match-resigned = { $name } resigned.
match-abandoned = Everyone left, and nobody came back.
match-time-called = The round's time is up, so the match is a draw.
match-forfeited = { $cause ->
    [no-show] { $name } didn't come, and loses the match.
    [left] { $name } left, and loses the match.
   *[late] { $name } didn't move in time, and loses the match.
  }
match-taken-over = { $bot } now plays for { $name }.
match-taken-back = { $name } is back, and takes over from the bot.
match-stand-in = { $bot } (for { $name })
match-no-such-change = That seat can't change hands like that.
match-over = The match is over.
match-no-clock = Only a running clock can run out.
match-not-your-turn = It isn't your turn.
match-not-your-action = '{ $action }' isn't an action of yours.
match-stale = The match has moved on since that was chosen.
match-seat-count = { $game } takes { LIST($counts, join: "or") } players, not { $seats }.
match-malformed-action = That isn't an action of { $game }: { $cause }.

## Names for players who gave none

match-side-red = Red
match-side-blue = Blue
match-teammate = { $side } { $number }
match-bot = { $bot ->
    [random] Random bot
    [builder] Builder bot
    [casual] Casual bot
    [expert] Expert bot
    [master] Master bot
    [practice] Practice bot
   *[other] { CAPITAL($bot) } bot
  }
match-one-of-two-bots = { $bot } ({ $place })

## Replays

match-bad-header = The record is inconsistent at its header: { $cause }
match-bad-step = The record is inconsistent at step { $step }: { $cause }
match-broken-rule = { $cause } (rule: { $rule })
match-bad-end = The record is inconsistent: it claims { $claimed }, but its moves give { $found }.
match-end-none = a match that isn't over
match-end-no-winner = no winner ({ $ending }) at turn { $turns }
match-end-win = a win for side { $side } ({ $ending }) at turn { $turns }
