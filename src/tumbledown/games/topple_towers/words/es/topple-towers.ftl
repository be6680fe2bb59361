## Los dados se «tiran» (roll) y se «apilan»; la bomba se «lanza» (flick) y «derriba».
## Construir, Bomba, reserva (pool), sitio, aro, cono, fuerza, desvío (wobble), pulso (timing).

topple-towers-title = Topple Towers
topple-towers-blurb = Tira dados para levantar tres torres, o lanza uno por la mesa para derribar las de tu rival.
topple-towers-credit = Diseñado por Brett Cutler en DigiPen, en 2010.
topple-towers-side-0 = Rojo
topple-towers-side-1 = Azul
topple-towers-turn-name = turno
topple-towers-turn = Turno { $number }
topple-towers-turns = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
  }
topple-towers-ending-towers = torres
topple-towers-ending-turn-limit = límite de turnos

topple-towers-lesson-1-title = Una carrera de tres torres
topple-towers-lesson-1 = Levanta tres torres de tres dados antes que tu rival. En cada turno, construye o lanza una bomba.
topple-towers-lesson-2-title = Construir
topple-towers-lesson-2 = Tira la mitad de los dados de tu reserva. Cada 4, 5 o 6 va a una torre; los demás vuelven.
topple-towers-lesson-3-title = Bomba
topple-towers-lesson-3 = Lanza un dado contra la otra fila. Los dados que caigan o se deslicen más de una pulgada (2,5 cm) vuelven a la reserva de su dueño, también los tuyos. La bomba siempre la recuperas.
    .screen = { topple-towers-lesson-3 }
topple-towers-lesson-4-title = Que no te tiemble el pulso
topple-towers-lesson-4 = Toda bomba se desvía, y más si va fuerte. Suelta cuando el cono esté más fino. Fallar te cuesta el turno, así que guarda la bomba para cuando vayas perdiendo.

topple-towers-preset-standard = Normal
topple-towers-preset-standard-about = El juego tal como lo pensó su autor.
topple-towers-preset-quick = Rápido
topple-towers-preset-quick-about = Se gana con dos torres, y tienes ocho dados.
topple-towers-preset-long-table = Mesa larga
topple-towers-preset-long-table-about = Las torres están a 18 pulgadas (46 cm), así que es más difícil darles.
topple-towers-preset-even = Pulso igualado
topple-towers-preset-even-about = Da igual cuándo sueltes: solo cuenta tu puntería.

topple-towers-rule-distance = Distancia
    .form = Pulgadas entre las dos filas
topple-towers-rule-distance-about = Pulgadas entre las filas. Prueba con 18 o 24 si te atreves.
    .form = De lejos es más difícil acertar. Prueba con 18 (46 cm) o 24 (61 cm) si te atreves.
topple-towers-rule-wobble = Desvío
    .form = Cuánto se desvía una bomba
topple-towers-rule-wobble-about = Cuántos grados suele desviarse una bomba, con media fuerza y un pulso normal.
    .form = Cuántos grados suele desviarse de donde apuntas. Con 0, todas las bombas van rectas.
topple-towers-rule-pool = Dados
    .form = Dados por jugador
topple-towers-rule-pool-about = Dados en la reserva de cada jugador.
    .form = Con más dados, construyes más rápido.
topple-towers-rule-towers = Torres
    .form = Torres para ganar
topple-towers-rule-towers-about = Torres necesarias para ganar.
    .form = Gana quien termine primero este número de torres.
topple-towers-rule-height = Altura
    .form = Dados por torre
topple-towers-rule-height-about = Dados de una torre terminada.
    .form = Una torre está terminada cuando llega a esta altura.
topple-towers-rule-piece_from = Número mínimo
    .form = Número mínimo para apilar
topple-towers-rule-piece_from-about = El número más bajo que sirve para una torre.
    .form = Un dado que saque este número o más va a una torre.
topple-towers-rule-turn_seconds = Reloj
    .form = Segundos por turno
topple-towers-rule-turn_seconds-about = Segundos por turno, o 0 para jugar sin reloj. Si se acaban, el jugador construye.
    .form = Si se acaba el tiempo, construyes. Con 0 no hay reloj.
topple-towers-rule-turn_limit = Límite de turnos
    .form = Máximo de turnos por partida
topple-towers-rule-turn_limit-about = Tras estos turnos, la partida queda sin terminar.
    .form = Tras estos turnos, la partida se detiene sin que nadie gane.
topple-towers-rule-timing = Pulso
    .form = El pulso al lanzar
topple-towers-rule-timing-about = Con even, todas las bombas salen con el pulso de alguien con práctica, sea cual sea su firmeza.
    .form = Si sueltas en el momento justo, la bomba va más recta, salvo con el pulso igualado.
topple-towers-rule-timing-own = Cuenta tu propio pulso
topple-towers-rule-timing-even = Igualado: el mismo para todos
topple-towers-rule-handicap = Ventaja
topple-towers-rule-handicap-about = Un jugador empieza con estos dados ya apilados.
topple-towers-rule-handicap-given = una ventaja de { $count ->
    [one] { $count } dado
   *[other] { $count } dados
  }
topple-towers-rule-handicap_side = Bando con ventaja
topple-towers-rule-handicap_side-about = Qué jugador recibe la ventaja, por orden de asiento.
topple-towers-rule-handicap_side-first = { topple-towers-side-0 }
topple-towers-rule-handicap_side-second = { topple-towers-side-1 }
topple-towers-handicap-too-big = Una ventaja de { $handicap } ganaría la partida al instante. Debe ser menor que { $goal }.
topple-towers-pool-too-small = Una reserva de { $pool ->
    [one] { $pool } dado
   *[other] { $pool } dados
  } no alcanza para { $towers ->
    [one] { $towers } torre
   *[other] { $towers } torres
  } de { $height }. Da a cada jugador { $goal } dados o más, o elige menos torres o más bajas.

topple-towers-bot-random-about = Construye o lanza bombas al azar, sin apuntar. Muy fácil de vencer.
topple-towers-bot-builder-about = Solo construye y nunca ataca tus torres.
topple-towers-bot-casual-about = Construye, y suele lanzar bombas si le llevas mucha ventaja. Le tiembla el pulso.
topple-towers-bot-expert-about = Sabe mejor que nadie cuándo lanzar una bomba. La suerte cuenta mucho, así que le gana al bot normal poco más de la mitad de las veces.

topple-towers-rolled-off = { $ties ->
    [0] { "" }
    [one] Tras { $ties } empate,{ " " }
   *[other] Tras { $ties } empates,{ " " }
  }{ $red } saca un { $red_roll }, y { $blue }, un { $blue_roll }. Empieza { $first }.
topple-towers-head-start = { $name } recibe { topple-towers-rule-handicap-given }. { $rolls }
topple-towers-time-ran-out = A { $name } se le acaba el tiempo y tiene que construir.
topple-towers-built-nothing = { $name } saca { JOIN($faces, separator: ", ") }: nada que apilar.
topple-towers-built = { $name } saca { JOIN($faces, separator: ", ") } y apila { $count ->
    [one] { $count } dado
   *[other] { $count } dados
  }. { $to_go ->
    [0] ¡Todas las torres en pie!
    [one] Le falta { $to_go }.
   *[other] Le faltan { $to_go }.
  }
topple-towers-toppled = ¡{ $name } lanza una bomba y derriba { $count ->
    [one] { $count } dado
   *[other] { $count } dados
  } de { $rival }{ $own ->
    [0] !
   *[other] , y { $own } de los suyos!
  }
topple-towers-toppled-own = ¡{ $name } lanza una bomba y derriba { $count } de sus propios dados!
topple-towers-nothing-fell = { $name } lanza una bomba, pero no cae nada.
topple-towers-missed = { $name } lanza una bomba y falla.

topple-towers-row = { $name }: { $standing } de { $goal } en pie, { $pool } en la reserva

topple-towers-label-build = Construir: tirar { $count ->
    [one] { $count } dado
   *[other] { $count } dados
  }
topple-towers-label-build-on-site = { topple-towers-label-build }, próxima torre en el sitio { $site }
topple-towers-label-flick = Bomba desde la { $side ->
    [left] izquierda
   *[right] derecha
  }: { NUMBER($degrees, minimumFractionDigits: 1) }° a la { $way ->
    [left] izquierda
   *[right] derecha
  }, fuerza { $percent }%
topple-towers-action-build = Construir
topple-towers-action-flick = Lanzar
topple-towers-field-site = Sitio
topple-towers-field-side = Lado
topple-towers-field-direction = Dirección
topple-towers-field-strength = Fuerza
topple-towers-field-steadiness = Firmeza
topple-towers-choice-0 = 1
topple-towers-choice-1 = 2
topple-towers-choice-2 = 3
topple-towers-choice-3 = 4
topple-towers-choice-4 = 5
topple-towers-choice-null = cualquiera
topple-towers-choice-left = izquierda
topple-towers-choice-right = derecha

topple-towers-reason-no-target = No hay torres que derribar, así que una bomba sería perder el turno.
topple-towers-reason-could-win = Una buena tirada ganaría la partida.
topple-towers-reason-build = Aquí vale más apilar dados que lanzar una bomba, que { topple-towers-reason-hits }.
topple-towers-reason-bomb = Las otras torres podrían terminarse antes. Una bomba { topple-towers-reason-hits }.
topple-towers-reason-other-target = Otra torre es mejor blanco.
topple-towers-reason-hits = { $hits ->
    [0] casi nunca acertaría
    [1] acertaría más o menos 1 de cada 10 veces
    [10] acertaría casi siempre
   *[other] acertaría unas { $hits } de cada 10 veces
  }

topple-towers-illegal-site = Una torre nueva debe empezar en uno de tus sitios vacíos.
topple-towers-illegal-side = La bomba sale de la izquierda o de la derecha, no de { $side }.
topple-towers-range-direction = la dirección
topple-towers-range-strength = la fuerza
topple-towers-range-steadiness = la firmeza

topple-towers-impossible-position = Esas torres no son posibles con estas reglas de la casa.

topple-towers-unknown-die = una bomba mueve el dado { $name }, que no está en la mesa
topple-towers-impossible-pose = una bomba deja el dado { $name } en una postura imposible
topple-towers-impossible-release = una bomba tiene una dirección o una velocidad imposible
