page-common-home = Tumbledown home
page-common-back-to-games = Back to the games
page-common-close = Close
page-common-reload = Reload
page-common-try-again = Try again
page-common-loading = Loading…
page-common-loading-table = Setting the table…
page-common-announcements = Announcements
page-common-your-name = Your name
page-common-optional = Optional
page-common-language = Language

## Errors

page-common-crashed-title = The page tripped
page-common-crashed = { $cause }. Your game is safe on the server.
page-common-not-found-title = Nothing here
page-common-not-found = This address isn't one of Tumbledown's pages.
page-common-part-not-loaded = This part of the page didn't load. Check your connection, and reload.
page-common-no-answer = The server isn't answering. Check that it is running, and your connection.
page-common-http-status = The server answered { $status }.
page-common-no-such-game = This server doesn't have the game '{ $game }'.

## Tags beside a player's name

page-common-you = you
page-common-away = away
page-common-to-act = to act

## Bots

page-common-bot-level = Bot level
# $plain is the name of a bot that a game brings of its own.
page-common-bot = { $bot ->
    [random] Random
    [builder] Builder
    [casual] Casual
    [expert] Expert
    [master] Master
   *[other] { $plain }
  }

## How to play

page-common-how-to-play = How to play
page-common-how-to-play-game = How to play { $game }
page-common-how-to-play-first = New here? How to play
page-common-got-it = Got it

## For a game with no catalogue. $name is its English for a turn, such as "round".

page-common-turns = { $count } { $name }s
