workers-died = The server's worker died, so nothing changed. Try again.
workers-too-slow = That took longer than this server's limit of { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }, so nothing changed.
# $name is a bot's.
workers-random-move = { $name } couldn't choose, so a move was picked for it by chance.
workers-cannot-show = Something went wrong in the game, so it can't be shown just now. Your game is saved.
workers-the-map = The map
