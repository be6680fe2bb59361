table-spectator = Espectador

table-long-name = Un nombre puede tener { $most } caracteres como máximo.
table-no-such-seat = Los asientos de esta mesa van del 0 al { $last }.
table-no-invitation = Para sentarte necesitas una invitación. Pide otro enlace al anfitrión.
table-locked = El anfitrión cerró esta mesa.
table-every-seat-taken = Todos los asientos están ocupados.
table-seat-taken = Ese asiento está ocupado.
table-no-guest = No hay ningún invitado en ese asiento.
table-removed = El anfitrión te sacó de esta mesa.
table-bot-has-seat = Ya hay un bot en ese asiento.
table-not-away = Un bot podrá jugar en su lugar cuando lleve { $seconds } segundos ausente.
table-cannot-free-seat = Solo se puede liberar el asiento de una persona en una revancha sin empezar.
table-may-still-come = Todavía puede llegar. Espera un poco más.
table-seated-only = Eso solo pueden hacerlo los jugadores.
table-not-your-seat = Solo el token de un asiento puede actuar por él.
table-host-only = Eso solo puede hacerlo el anfitrión.
table-players-only = Eso solo pueden hacerlo los jugadores o el anfitrión.

table-not-started = La partida no ha empezado.
table-early-rematch = La revancha llega cuando termina la partida.
table-early-record = El registro se entrega cuando termina la partida.
table-no-clock = No hay ningún reloj en marcha.
table-hints-need-bot = Las pistas son para las partidas contra un bot.
table-no-hint = No hay pista para esta decisión.
table-hint-under-way = Tu última pista aún se está calculando.

table-chat-length = Un mensaje del chat tiene de 1 a { $most } caracteres.
table-chat-key-length = La clave de un mensaje del chat tiene { $most } caracteres como máximo.
table-chat-no-team = Los espectadores no tienen equipo.
table-chat-from-seat = Los jugadores hablan desde su asiento.
table-chat-locked = El anfitrión cerró esta mesa, así que solo pueden hablar sus jugadores.
table-chat-silence = Tu equipo solo puede hablar en su turno.
table-no-such-spectator = Ningún espectador escribió ese mensaje.
table-chat-rate = El chat admite { $most } mensajes por minuto.

table-too-many-spectators = Esta mesa llegó a su límite de { $most } espectadores.
table-too-many = Este servidor llegó a su límite de { $most } mesas. Inténtalo en un minuto.
table-too-many-of-bots = Este servidor llegó a su límite de { $most ->
    [one] { $most } mesa
   *[other] { $most } mesas
  } solo de bots.
table-too-many-an-hour = Desde una misma dirección se pueden abrir { $most } mesas por hora.

table-moving = Esta mesa se está mudando a otro servidor. Vuelve enseguida.
table-stuck = Algo falló en el servidor y la partida no puede seguir por ahora. Seguirá intentándolo, y tu partida está guardada.
table-game-fault = Algo falló en el juego, así que nada cambió. Prueba otra jugada.
