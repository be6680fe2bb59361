page-common-home = Inicio de Tumbledown
page-common-back-to-games = Volver a los juegos
page-common-close = Cerrar
page-common-reload = Recargar
page-common-try-again = Reintentar
page-common-loading = Cargando…
page-common-loading-table = Preparando la mesa…
page-common-announcements = Avisos
page-common-your-name = Tu nombre
page-common-optional = Opcional
page-common-language = Idioma

page-common-crashed-title = La página tropezó
page-common-crashed = { $cause }. Tu partida está a salvo en el servidor.
page-common-not-found-title = Aquí no hay nada
page-common-not-found = Esta dirección no es una página de Tumbledown.
page-common-part-not-loaded = Esta parte de la página no se cargó. Revisa tu conexión y recárgala.
page-common-no-answer = El servidor no responde. Comprueba que esté encendido y revisa tu conexión.
page-common-http-status = El servidor respondió { $status }.
page-common-no-such-game = Este servidor no tiene el juego '{ $game }'.

page-common-you = tú
page-common-away = ausente
page-common-to-act = le toca

page-common-bot-level = Nivel del bot
page-common-bot = { $bot ->
    [random] Al azar
    [builder] Albañil
    [casual] Normal
    [expert] Experto
    [master] Maestro
   *[other] { $plain }
  }

page-common-how-to-play = Cómo se juega
page-common-how-to-play-game = Cómo se juega a { $game }
page-common-how-to-play-first = ¿Primera vez? Cómo se juega
page-common-got-it = Entendido

page-common-turns = { $count } { $name }s
