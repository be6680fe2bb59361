# For a spectator who gave no name.
table-spectator = Spectator

## Seats

table-long-name = A name may have { $most } characters at most.
table-no-such-seat = This table's seats are numbered from 0 to { $last }.
table-no-invitation = It takes an invitation to sit down. Ask the host for a new link.
table-locked = The host has locked this table.
table-every-seat-taken = Every seat is taken.
table-seat-taken = That seat is taken.
table-no-guest = There is no guest in that seat.
table-removed = The host has removed you from this table.
table-bot-has-seat = A bot has that seat already.
table-not-away = A bot can take over once that player has been away for { $seconds } seconds.
table-cannot-free-seat = Only a person's seat in a rematch that hasn't started can be freed.
table-may-still-come = That player may still come. Wait a little longer.
table-seated-only = Only a player can do that.
table-not-your-seat = Only a seat's own token acts for it.
table-host-only = Only the host can do that.
table-players-only = Only a player or the host can do that.

## The match

table-not-started = The match hasn't started.
table-early-rematch = A rematch follows a match that is over.
table-early-record = The record is given out once the match is over.
table-no-clock = No clock is running.
table-hints-need-bot = Hints are for games against a bot.
table-no-hint = There is no hint for this decision.
table-hint-under-way = Your last hint is still being worked out.

## Chat

table-chat-length = A chat line has from 1 to { $most } characters.
table-chat-key-length = A chat line's key has { $most } characters at most.
table-chat-no-team = A spectator has no team.
table-chat-from-seat = A player speaks from their seat.
table-chat-locked = The host has locked this table, so only its players can talk.
table-chat-silence = Your team can talk only on its own turn.
table-no-such-spectator = No spectator said that line.
table-chat-rate = Chat is limited to { $most } lines a minute.

## Limits

table-too-many-spectators = This table is at its limit of { $most } spectators.
table-too-many = This server is at its limit of { $most } tables. Try again in a minute.
table-too-many-of-bots = This server is at its limit of { $most ->
    [one] { $most } table
   *[other] { $most } tables
  } of bots alone.
table-too-many-an-hour = One address may open { $most } tables an hour.

## Faults

table-moving = This table is moving to another server. It will be back in a moment.
table-stuck = Something went wrong on the server, so the match can't go on just now. It will keep trying, and your game is saved.
table-game-fault = Something went wrong in the game, so nothing changed. Try another move.
