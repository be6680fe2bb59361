page-topple-towers-plate = { $score } { $stacked } · reserva { $pool }
page-topple-towers-score = { $count }/{ $goal }
page-topple-towers-stacked = apilados
page-topple-towers-table = La mesa. { JOIN($rows) }
page-topple-towers-row = { $name }: torres de { JOIN($heights, separator: ", ") }, y { $pool } en la reserva.

page-topple-towers-waiting = Esperando a { $name }…
page-topple-towers-your-turn = Te toca.
page-topple-towers-turn-of = Turno de { $name }.
page-topple-towers-first-advice = { $face ->
    [6] Saca un 6 para apilar un dado.
   *[other] Saca { $face } o más para apilar un dado.
  } Gana quien apile { $goal }.
page-topple-towers-advice = Construye tus torres o derriba las suyas.
page-topple-towers-rival-could-win = ¡{ $name } podría ganar en la próxima tirada!
page-topple-towers-build = Construir
page-topple-towers-build-about = { $count ->
    [one] Tira { $count } dado
   *[other] Tira { $count } dados
  }
page-topple-towers-bomb = Bomba
page-topple-towers-bomb-about = Ataca una torre
page-topple-towers-next-tower = Nueva torre
page-topple-towers-start-here = Empezar aquí la próxima torre
page-topple-towers-start-on-site = Nueva torre en el sitio { $site }

page-topple-towers-hint = Pista
page-topple-towers-hint-thinking = Pensando…
page-topple-towers-hint-title = { $move ->
    [flick] Lanza una bomba a la torre del aro.
   *[build] Construye.
  }

page-topple-towers-mark = { $kind ->
    [hit] Dale
   *[keep] Cuida
  }

page-topple-towers-back = Volver
page-topple-towers-flick = Lanzar
page-topple-towers-drag = Arrastra hacia abajo, donde sea.
page-topple-towers-let-go = Suelta para lanzar.
page-topple-towers-let-go-in-time = Suelta cuando el cono sea fino.
page-topple-towers-slide = Para apuntar, toca una torre o desliza de lado.
page-topple-towers-or-use-keys = O usa las flechas y luego Enter.
page-topple-towers-pull-back = Arrastra hacia ti, o suelta para empezar de nuevo.
page-topple-towers-keys = Las flechas apuntan y ajustan la fuerza, un número elige torre, S cambia de lado y Enter lanza.
page-topple-towers-side = Lado
page-topple-towers-aim-left = Apuntar un poco a la izquierda
page-topple-towers-aim-right = Apuntar un poco a la derecha
page-topple-towers-other-side = Lanzar desde el otro lado
page-topple-towers-power = Fuerza { $rating }
page-topple-towers-power-rating = { $power ->
    [soft] Poca
    [wild] Excesiva
   *[good] Buena
  }
page-topple-towers-auto-timing = Pulso auto
page-topple-towers-auto-timing-about = Lanza con el pulso de alguien con práctica, en vez del tuyo
page-topple-towers-aim = Desde la { $side ->
    [left] izquierda
   *[right] derecha
  }, { NUMBER($degrees, minimumFractionDigits: 1) } grados a la { $way ->
    [left] izquierda
   *[right] derecha
  }, { $tower ->
    [0] sin apuntar a ninguna torre
   *[other] hacia la torre { $tower }, de altura { $height }
  }. Fuerza: { $percent }%.

page-topple-towers-who-goes-first = ¿Quién empieza?
page-topple-towers-tie = ¡Empate! Otra vez
page-topple-towers-goes-first = Empieza { $name }
page-topple-towers-out-of-time = Se acabó el tiempo
page-topple-towers-to-stack = { $count ->
    [0] Nada que apilar
   *[other] { $count } para apilar
  }
page-topple-towers-all-stand = ¡Todas las torres en pie!
page-topple-towers-bomb-coming = ¡Bomba va!
page-topple-towers-toppled = { $count ->
    [one] ¡Cae { $count }!
   *[other] ¡Caen { $count }!
  }{ $own ->
    [0] { "" }
   *[other] { " " }Y { $own } en casa
  }
page-topple-towers-toppled-own = { $count ->
    [one] ¡Uy! Cae { $count } en casa
   *[other] ¡Uy! Caen { $count } en casa
  }
page-topple-towers-still-standing = Sigue en pie
page-topple-towers-missed = ¡Falló!
page-topple-towers-aim-at-a-tower = Apunta hasta que una torre tenga un aro
page-topple-towers-release = { $timing ->
    [perfect] Pulso perfecto,
    [steady] Pulso firme,
    [even] Salió
   *[shaky] Pulso tembloroso,
  } { $way ->
    [left] { $degrees }° a la izquierda
    [right] { $degrees }° a la derecha
   *[straight] en línea recta
  }
