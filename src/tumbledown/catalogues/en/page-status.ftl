### Who plays, and whose turn it is. Browsers store these ids for "My games", so each must keep its arguments.

page-status-against = { LIST($first) } against { LIST($second) }
page-status-free-seat = a free seat
page-status-waiting = Waiting for players
page-status-rematch-waiting = A rematch is waiting
page-status-your-turn = Your turn
page-status-audience-turn = The audience's turn
page-status-turn = { LAST_LETTER($name) ->
    [s] { $name }' turn
   *[other] { $name }'s turn
  }
page-status-to-play = { LIST($names) } to play
page-status-draw = A draw
page-status-no-winner = No winner
page-status-you-win = You win!
page-status-winners = { $count ->
    [one] { LIST($names) } wins
   *[other] { LIST($names) } win
  }
