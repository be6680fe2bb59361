match-resigned = { $name } se rinde.
match-abandoned = Todos se fueron y nadie volvió.
match-time-called = Se acabó el tiempo de la ronda: la partida queda en empate.
match-forfeited = { $cause ->
    [no-show] { $name } no se presentó y pierde la partida.
    [left] { $name } se fue y pierde la partida.
   *[late] { $name } no jugó a tiempo y pierde la partida.
  }
match-taken-over = Ahora { $bot } juega por { $name }.
match-taken-back = { $name } vuelve y releva al bot.
match-stand-in = { $bot } (por { $name })
match-no-such-change = Ese asiento no puede cambiar de manos así.
match-over = La partida terminó.
match-no-clock = Solo se puede agotar un reloj que está en marcha.
match-not-your-turn = No es tu turno.
match-not-your-action = '{ $action }' no es una acción tuya.
match-stale = La partida avanzó desde que elegiste eso.
match-seat-count = { $game } es para { LIST($counts, join: "or") } jugadores, no para { $seats }.
match-malformed-action = Eso no es una acción de { $game }: { $cause }.

match-side-red = Rojo
match-side-blue = Azul
match-teammate = { $side } { $number }
match-bot = { $bot ->
    [random] Bot al azar
    [builder] Bot albañil
    [casual] Bot normal
    [expert] Bot experto
    [master] Bot maestro
    [practice] Bot de práctica
   *[other] Bot { CAPITAL($bot) }
  }
match-one-of-two-bots = { $bot } ({ $place })

match-bad-header = El registro no cuadra en su cabecera: { $cause }
match-bad-step = El registro no cuadra en el paso { $step }: { $cause }
match-broken-rule = { $cause } (regla: { $rule })
match-bad-end = El registro no cuadra: indica { $claimed }, pero sus jugadas dan { $found }.
match-end-none = una partida sin terminar
match-end-no-winner = un final sin ganador ({ $ending }) en el turno { $turns }
match-end-win = una victoria del bando { $side } ({ $ending }) en el turno { $turns }
