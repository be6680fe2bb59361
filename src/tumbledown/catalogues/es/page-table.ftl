page-table-not-opened = Esta mesa no se abre
page-table-refused = No puedes unirte a esta mesa
page-table-log-and-chat = Historial y chat

page-table-time-left = Tiempo restante
page-table-time-left-paused = Tiempo restante, con el reloj parado
page-table-seconds-left = { $seconds ->
    [one] Queda { $seconds } segundo
   *[other] Quedan { $seconds } segundos
  }
page-table-switch = Cambiar
page-table-switch-to = Cambiar a { $name }

page-table-pause = Parar el reloj
page-table-ask-for-pause = Pedir una pausa
page-table-start-clock = Reanudar el reloj
page-table-pause-asked = { $count ->
    [one] { LIST($names) } pide una pausa.
   *[other] { LIST($names) } piden una pausa.
  }
page-table-pause-awaited = Pediste una pausa. Esperando el sí de { LIST($names) }.
page-table-pause-not-yet = El reloj sigue corriendo.
page-table-pause-agree = Aceptar
page-table-pause-decline = Seguir
page-table-pause-cancel = Mejor no
page-table-pause-declined = Esta vez no hay pausa. El reloj sigue corriendo.
page-table-paused = El reloj está parado.
page-table-paused-about = Se reanuda en { $time }, o cuando alguien juegue.
page-table-resume = Reanudar

page-table-dropped = Se cortó la conexión. Inténtalo de nuevo.
page-table-lost = Se perdió la conexión.
page-table-reconnecting = { $reason } Reconectando…
page-table-reconnect = Probar ya
page-table-player-left = { $name } se fue de la mesa.
page-table-player-may-return = Un bot puede jugar hasta que vuelva.
page-table-player-must-return = Si no vuelve a tiempo, pierde.
page-table-let-bot-play = Que juegue un bot
page-table-keep-waiting = Esperar más

page-table-pass-to = Le toca a { $name }
page-table-look-away = Los demás, ¡sin mirar!
page-table-i-am = Soy { $name }

page-table-chat = Chat
page-table-chat-unread = Chat, { $count } sin leer
page-table-chat-spectators = { $count } mirando
page-table-chat-empty = Nadie ha dicho nada todavía.
page-table-chat-team-tag = equipo
page-table-chat-spectator-tag = mirando
page-table-chat-says = { $name } dice: { $text }
page-table-chat-silence = ¡Silencio! Tu equipo solo puede hablar en su turno.
page-table-chat-players-only = Aquí solo pueden escribir los jugadores.
page-table-chat-team-only = Solo a mi equipo
page-table-chat-message = Mensaje
page-table-chat-placeholder = Di algo
page-table-chat-team-placeholder = Habla con tu equipo
page-table-chat-send = Enviar
page-table-chat-mute = Silenciar
page-table-chat-mute-name = Silenciar a { $name }
page-table-chat-muted = { $name } ya no puede escribir aquí.
page-table-chat-unmute = Dar voz
page-table-chat-unmute-name = Dar voz a { $name }
page-table-chat-unmuted = { $name } puede volver a escribir.

page-table-menu = Menú
page-table-menu-title = Esta mesa
page-table-spectator-link = Enlace para espectadores ({ $count } mirando)
page-table-lock = Cerrar la mesa.
page-table-lock-about = Nadie más podrá sentarse, mirar ni hablar.
page-table-public = Dejar que cualquiera mire.
page-table-public-about = La mesa sale en el club, con los nombres de los jugadores.
page-table-streaming = Emisión
page-table-full-table = Con gráficos
page-table-text-only = Solo texto
page-table-all-games = Todos los juegos
page-table-resign = Rendirse
page-table-resign-title = ¿Te rindes?
page-table-resign-warning = { $name } se rinde y gana el otro bando.
page-table-resign-team-warning = { $name } se rinde por todo el equipo, que incluye a { LIST($teammates) }. Gana el otro bando.
page-table-resign-no = Seguir jugando
page-table-remove-title = ¿Quitar a esta persona?
page-table-remove-warning = { $name } pierde el asiento para siempre, y la invitación anterior deja de funcionar.
page-table-remove-warning-playing = { page-table-remove-warning } Un bot jugará en su lugar.
page-table-remove-no = Que se quede

page-table-ending = { CAPITAL($ending) }
page-table-unfinished = Nadie había ganado al llegar al { $ending }, así que la partida se quedó ahí.
page-table-turns-played = Duró { $turns }
page-table-hide-result = Mirar la mesa
page-table-show-result = Ver el resultado
page-table-rematch = Revancha
page-table-join-rematch = Unirme a la revancha
page-table-watch-rematch = Ver la revancha
page-table-replay = Repetición
page-table-download = Descargar
