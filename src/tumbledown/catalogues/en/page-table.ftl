page-table-not-opened = This table won't open
page-table-refused = You can't join this table
page-table-log-and-chat = Log and chat

## The top bar

page-table-time-left = Time left
page-table-time-left-paused = Time left, with the clock stopped
page-table-seconds-left = { $seconds ->
    [one] { $seconds } second left
   *[other] { $seconds } seconds left
  }
page-table-switch = Switch
page-table-switch-to = Switch to { $name }

## Pauses

page-table-pause = Pause the clock
page-table-ask-for-pause = Ask for a pause
page-table-start-clock = Start the clock
page-table-pause-asked = { $count ->
    [one] { LIST($names) } asks for a pause.
   *[other] { LIST($names) } ask for a pause.
  }
page-table-pause-awaited = Waiting for { LIST($names) } to agree to a pause.
page-table-pause-not-yet = The clock is still running.
page-table-pause-agree = Agree
page-table-pause-decline = Play on
page-table-pause-cancel = Never mind
page-table-pause-declined = No pause this time. The clock is still running.
page-table-paused = The clock is paused.
# $time is minutes and seconds, such as 14:59.
page-table-paused-about = It starts again in { $time }, or when a player moves.
page-table-resume = Resume

## Connections

page-table-dropped = The connection dropped. Try again.
page-table-lost = Connection lost.
# $reason is a whole sentence.
page-table-reconnecting = { $reason } Reconnecting…
page-table-reconnect = Try now
page-table-player-left = { $name } has left the table.
page-table-player-may-return = A bot can play until they come back.
page-table-player-must-return = If they don't come back in time, they lose.
page-table-let-bot-play = Let a bot play
page-table-keep-waiting = Keep waiting

## The curtain, while a device changes hands

page-table-pass-to = Pass to { $name }
page-table-look-away = Everyone else, look away.
page-table-i-am = I'm { $name }

## Chat

page-table-chat = Chat
page-table-chat-unread = Chat, { $count } unread
page-table-chat-spectators = { $count } watching
page-table-chat-empty = Nobody has said anything yet.
page-table-chat-team-tag = team
page-table-chat-spectator-tag = watching
page-table-chat-says = { $name } says: { $text }
page-table-chat-silence = Silence! Your team may talk only on its own turn.
page-table-chat-players-only = Only the players can chat here.
page-table-chat-team-only = Only to my team
page-table-chat-message = Message
page-table-chat-placeholder = Say something
page-table-chat-team-placeholder = Tell your team
page-table-chat-send = Send
page-table-chat-mute = Mute
page-table-chat-mute-name = Mute { $name }
page-table-chat-muted = { $name } can't chat here any more.
page-table-chat-unmute = Unmute
page-table-chat-unmute-name = Unmute { $name }
page-table-chat-unmuted = { $name } can chat again.

## The menu

page-table-menu = Menu
page-table-menu-title = This table
page-table-spectator-link = Link for spectators ({ $count } watching)
page-table-lock = Lock the table.
page-table-lock-about = Nobody new can sit down, watch or talk.
page-table-public = Let anyone watch.
page-table-public-about = The club lists this table, with the players' names.
page-table-streaming = Streaming
page-table-full-table = Full table
page-table-text-only = Text only
page-table-all-games = All games
page-table-resign = Resign
page-table-resign-title = Resign?
page-table-resign-warning = { $name } gives up, and the other side wins.
page-table-resign-team-warning = { $name } gives up for the whole team, so { LIST($teammates) } would lose too. The other side wins.
page-table-resign-no = Play on
page-table-remove-title = Remove this guest?
page-table-remove-warning = { $name } loses the seat for good, and the old invitation stops working.
page-table-remove-warning-playing = { page-table-remove-warning } A bot plays on in their place.
page-table-remove-no = Let them stay

## When the game is over

page-table-ending = { CAPITAL($ending) }
# $ending is the limit, such as "turn limit".
page-table-unfinished = Nobody had won when the game reached its { $ending }, so it stopped there.
# $turns is the game's own count, such as "3 rounds". $count is its number.
page-table-turns-played = { $count ->
   *[other] { $turns } played
  }
page-table-hide-result = Look at the table
page-table-show-result = Show the result
page-table-rematch = Rematch
page-table-join-rematch = Join the rematch
page-table-watch-rematch = Watch the rematch
page-table-replay = Replay
page-table-download = Download
