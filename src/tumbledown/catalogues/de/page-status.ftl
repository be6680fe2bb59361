page-status-against = { LIST($first) } gegen { LIST($second) }
page-status-free-seat = (Platz frei)
page-status-waiting = Warten auf Mitspieler
page-status-rematch-waiting = Eine Revanche wartet
page-status-your-turn = Du bist dran
page-status-audience-turn = Das Publikum ist dran
page-status-turn = { ATTRIBUTE($name, name: "singular") } ist dran
page-status-to-play = Am Zug: { LIST($names) }
page-status-draw = Unentschieden
page-status-no-winner = Niemand gewinnt
page-status-you-win = Du gewinnst!
page-status-winners = { $count ->
    [one] { LIST(ATTRIBUTE($names, name: "singular")) } gewinnt
   *[other] { LIST($names) } gewinnen
  }
