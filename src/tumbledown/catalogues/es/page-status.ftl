page-status-against = { LIST($first) } contra { LIST($second) }
page-status-free-seat = un asiento libre
page-status-waiting = Esperando jugadores
page-status-rematch-waiting = Te espera una revancha
page-status-your-turn = Te toca
page-status-audience-turn = Turno del público
page-status-turn = Turno de { $name }
page-status-to-play = Turno de { LIST($names) }
page-status-draw = Empate
page-status-no-winner = Nadie gana
page-status-you-win = ¡Ganaste!
page-status-winners = { $count ->
    [one] Gana { LIST($names) }
   *[other] Ganan { LIST($names) }
  }
