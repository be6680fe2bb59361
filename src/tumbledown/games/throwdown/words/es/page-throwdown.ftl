page-throwdown-stage = Dos cartas de duelo, cada una con su bandeja de dados
page-throwdown-your-card = Tu carta
page-throwdown-takes-attack = 1 o 2 dados
page-throwdown-takes-block = 2 dados o más
page-throwdown-takes-riposte = 1 dado
page-throwdown-blurb-attack = Supera su total y le quitas un dado.
page-throwdown-blurb-block = Iguala o supera un Ataque y le quitas un dado. Vence a toda Esquiva.
page-throwdown-blurb-riposte = Iguala un dado del Ataque y lo frenas.
page-throwdown-too-few-dice = Te faltan dados.
page-throwdown-not-in-match = No en esta partida.
page-throwdown-die-spare = sobra
page-throwdown-die-names = Cada dado se llama por sus caras: un d{ $sides } tiene { $sides }. Lo que cuenta es el número grande.
page-throwdown-rounds-won = Rondas ganadas: { $won } de { $needed }

page-throwdown-hand = Dados de { $name }
page-throwdown-die = { $state ->
    [discarded] d{ $sides }, descartado
    [unknown] d{ $sides }, desconocido
   *[showing] d{ $sides }, con un { $value }
  }
page-throwdown-die-placed = { $die }, en { $space }
page-throwdown-played-attack = ataque
page-throwdown-played-block = bloqueo
page-throwdown-played-riposte = esquiva
page-throwdown-pick-first = Elige primero tus dados y una casilla de la carta.

page-throwdown-forecast-note = ▲ Cómo te va contra cada jugada suya
page-throwdown-if-attack = Si ataca
page-throwdown-if-block = Si bloquea
page-throwdown-if-riposte = Si esquiva
page-throwdown-when-always = Siempre
page-throwdown-when-under = Menos de { $value }
page-throwdown-when-over = Más de { $value }
page-throwdown-when-up-to = Hasta { $value }
page-throwdown-when-at-least = { $value } o más
page-throwdown-when-under-lowest = Menos de { $value }
page-throwdown-when-at-least-lowest = { $value } o más
page-throwdown-when-one-up-to = Un dado hasta { $value }
page-throwdown-when-all-over = Todos más de { $value }
page-throwdown-then-win = le quitas 1
page-throwdown-then-lose = pierdes 1
page-throwdown-then-even = nadie pierde
page-throwdown-then-stop = lo frenas

page-throwdown-then-they-lose = le quitas { $count }
page-throwdown-then-you-lose = pierdes { $count }
page-throwdown-then-you-lose-some = pierdes { $least }–{ $most }
page-throwdown-example = Si ataca con { $total }
page-throwdown-lower-attack = Un ataque más bajo
page-throwdown-higher-attack = Un ataque más alto
page-throwdown-cost-title = { $you ->
    [0] Le quitas { $they } y no pierdes nada.
   *[other] Le quitas { $they } y pierdes { $you }.
  }
page-throwdown-cost-no-spare = Contra { $total }, no te sobra ningún dado.
page-throwdown-cost-spare = { $count ->
    [one] Contra { $total }, te sobra el { $dice }.
   *[other] Contra { $total }, te sobran el { $dice }.
  }
page-throwdown-cost-one-back = { $spares } Recuperas uno.

page-throwdown-you = Tú
    .persona = segunda
page-throwdown-recap-lost = { ATTRIBUTE($name, name: "persona") ->
    [segunda] Perdiste
   *[tercera] { $name } perdió
  } el { $dice }: { $why }.
page-throwdown-recap-nothing = Esta vez nadie perdió un dado.
page-throwdown-recap-back = { ATTRIBUTE($name, name: "persona") ->
    [segunda] Recuperaste
   *[tercera] { $name } recuperó
  } el { $dice }.
page-throwdown-recap-none-back = { ATTRIBUTE($name, name: "persona") ->
    [segunda] Preferiste
   *[tercera] { $name } prefirió
  } no recuperar ningún dado.
page-throwdown-recap-clash-won = el ataque fue más bajo
page-throwdown-recap-block-holds = el ataque fue bloqueado
page-throwdown-recap-block-fails = el bloqueo se quedó corto
page-throwdown-recap-riposte-holds = hubo un contraataque
page-throwdown-recap-riposte-fails = la esquiva se quedó corta
page-throwdown-recap-riposte-blocked = el bloqueo vence a la esquiva
page-throwdown-recap-spare = sobraban dados en el bloqueo
page-throwdown-recap-critical = un golpe crítico

page-throwdown-count = Ronda { $round } · asalto { $exchange }
page-throwdown-over = El duelo terminó
page-throwdown-remember-all = Recuerda sus dados: se van a tapar
page-throwdown-round = Ronda { $round }
page-throwdown-reveal = ¡Cartas arriba!
page-throwdown-against = contra
page-throwdown-both-look = ¡A mirar los dos!
page-throwdown-critical-hit = ¡Golpe crítico!
page-throwdown-you-win-round = Ganas la ronda
page-throwdown-wins-round = { $name } gana la ronda
page-throwdown-verdict-clash-won = Gana el más alto
page-throwdown-verdict-clash-tied = Empate
page-throwdown-verdict-block-holds = El bloqueo aguanta
page-throwdown-verdict-block-fails = El bloqueo se rompe
page-throwdown-verdict-riposte-holds = ¡Esquivado!
page-throwdown-verdict-riposte-fails = La esquiva falla
page-throwdown-verdict-riposte-blocked = Gana el bloqueo
page-throwdown-verdict-standoff = Nadie ataca

page-throwdown-why-clash-won = Si los dos atacan, gana el total más alto.
page-throwdown-why-clash-tied = Los ataques empatan, así que nadie pierde un dado.
page-throwdown-why-block-holds = Un bloqueo gana si alcanza el total del ataque.
page-throwdown-why-block-fails = Un ataque gana si supera el total del bloqueo.
page-throwdown-why-riposte-holds = Una esquiva frena un ataque si alcanza alguno de sus dados.
page-throwdown-why-riposte-fails = Una esquiva debe alcanzar alguno de los dados del ataque.
page-throwdown-why-riposte-blocked = Un bloqueo siempre vence a una esquiva, con cualquier número.
page-throwdown-why-standoff = Nadie atacó, así que nadie pierde un dado.
page-throwdown-rerolling = Relanzando…
page-throwdown-remember-new = Recuerda los números nuevos.
page-throwdown-both-look-why = Pon la pantalla a la vista de los dos.
page-throwdown-sealed = Tu jugada está sellada. Esperando a { LIST($names) }…
page-throwdown-choosing = { $count ->
    [one] { LIST($names) } está eligiendo…
   *[other] { LIST($names) } están eligiendo…
  }

page-throwdown-ask-school-title = Antes del duelo,
page-throwdown-ask-school = elige tu escuela.
page-throwdown-ask-play-title = Te toca.
page-throwdown-ask-play = Toca tus dados o arrástralos a una casilla de tu carta.
page-throwdown-ask-space-title = Ahora, una casilla.
page-throwdown-ask-space = Toca { LIST($stances, join: "or") } en tu carta.
page-throwdown-ask-dice-title = { $title }: { $takes }.
page-throwdown-ask-dice = Toca tus dados para añadirlos.
page-throwdown-ready = ¿Todo listo?
page-throwdown-ready-attack = Los dados que juegues se relanzan después.
page-throwdown-ready-block = Si frena un Ataque, puedes recuperar un dado perdido.
page-throwdown-ready-riposte = Si funciona, puedes relanzar otro de tus dados.
page-throwdown-ask-match-title = Tu bloqueo aguanta.
page-throwdown-ask-match = Conserva los dados marcados para llegar a { $attack }, o elige otros. Los que sobran se pierden.
page-throwdown-ask-strike = Tu rival pierde otro dado: el de la cruz, o el que tú toques.
page-throwdown-ask-retrieve-title = Recupera un dado.
page-throwdown-ask-retrieve = { $most ->
    [1] El dado marcado vuelve y se relanza. Toca un dado para cambiarlo.
   *[2] Vuelven hasta dos dados marcados. Toca un dado para cambiarlos.
  }
page-throwdown-ask-none-title = ¿Seguro?
page-throwdown-ask-none = Tus dados perdidos no volverán. Toca uno para recuperarlo gratis.
page-throwdown-ask-reroll-title = ¡Lo esquivaste!
page-throwdown-ask-reroll = Si quieres, toca otro de tus dados para relanzarlo.
page-throwdown-ask-effect-title = { $title }.
page-throwdown-ask-effect = { $question } Toca un dado para elegirlo.
page-throwdown-ask-effect-unusable = Ahora no puedes usar este efecto, pero tu rival no lo sabe.
page-throwdown-choose-school = Elige tu escuela
page-throwdown-extra = no está en el reglamento
page-throwdown-no-school-blurb = Lucha solo con tus dados.

page-throwdown-confirm-attack = Atacar con { $total }
page-throwdown-confirm-block = Bloquear con { $total }
page-throwdown-confirm-riposte = Esquivar con { $total }
page-throwdown-dice = { JOIN($dice, separator: " + ") }
page-throwdown-keep = Conservar { $dice }
page-throwdown-strike = Eliminar su { $dice }
page-throwdown-retrieve = Recuperar { $dice }
page-throwdown-retrieve-none = Ninguno
page-throwdown-reroll = Relanzar { $dice }
page-throwdown-reroll-none = No, gracias
page-throwdown-use-effect = { $verb } { $dice }
page-throwdown-other-dice = Otros dados
page-throwdown-clear = Retirar tus dados
page-throwdown-both-looking = Ya miramos
page-throwdown-continue = Seguir
page-throwdown-place-dice = Pon tus dados
page-throwdown-pick-die = Elige un dado
page-throwdown-waiting = Esperando…

page-throwdown-hint = Pista
page-throwdown-thinking = Pensando…
page-throwdown-hint-close = Cerrar la pista
page-throwdown-hint-chance = Probabilidad de ganar: { $chance }
page-throwdown-hint-mix = Así reparte el experto sus jugadas, para que nadie las adivine. Elige una para probarla.
page-throwdown-hint-only = El experto elegiría esto.
page-throwdown-hint-spoken = Probabilidad de ganar: { $chance }. Las jugadas del experto: { JOIN($mix) }
page-throwdown-hint-choice = { $label }, { $share }.
