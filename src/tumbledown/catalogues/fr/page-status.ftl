page-status-against = { LIST($first) } contre { LIST($second) }
page-status-free-seat = une place libre
page-status-waiting = On attend des joueurs
page-status-rematch-waiting = Une revanche t’attend
page-status-your-turn = À toi de jouer
page-status-audience-turn = Au tour du public
page-status-turn = À { $name } de jouer
page-status-to-play = À { LIST($names) } de jouer
page-status-draw = Match nul
page-status-no-winner = Pas de vainqueur
page-status-you-win = Tu as gagné !
page-status-winners =
    { $count ->
        [one] { LIST($names) } gagne
       *[other] { LIST($names) } gagnent
    }
