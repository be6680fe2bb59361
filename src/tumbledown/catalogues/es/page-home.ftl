page-home-heading = Toma asiento.
page-home-tagline = Dados que ruedan de verdad, bots que saben jugar y un asiento para quien reciba tu enlace.
page-home-games = Juegos
page-home-play = Jugar
page-home-play-game = Jugar a { $game }
page-home-seat-counts = { LIST($counts, join: "or") } jugadores
page-home-more = Más
page-home-club = Club
page-home-club-about = Busca rival, para ahora o para una partida lenta, y sube tu puntuación.
page-home-tournaments = Torneos
page-home-tournaments-about = Únete a uno o crea uno para tus amigos.
page-home-profile = Perfil
page-home-profile-about = Tus resultados, y tus partidas en cualquier dispositivo.
page-home-lab = El laboratorio
page-home-lab-about = Cambia una regla y deja que los bots la prueben. En inglés.
page-home-record-about = Vuelve a ver una partida guardada, jugada a jugada.

page-home-my-games = Mis partidas
page-home-just-now = ahora mismo
page-home-table-gone = No está en este servidor
page-home-show-all = Ver las { $count }
page-home-forget-game = Olvidar esta partida de { $game }
page-home-forget-title = ¿Olvidar esta partida?
page-home-forget-warning = No ha terminado, y solo este navegador guarda tu asiento. Cuando salgas de esta página, no podrás recuperarlo.
page-home-forget-yes = Olvidarla
page-home-forget-no = Conservarla
page-home-forgotten = Partida de { $game } olvidada.
page-home-undo = Deshacer

page-home-teams = Equipos
page-home-team-size = { $size } contra { $size }
page-home-teammate = En tu equipo
page-home-opponent = Jugar contra
page-home-kind-bot = Un bot
page-home-kind-here = Amigo aquí
page-home-kind-online = Amigo en línea
page-home-about-here = Se juega por turnos en esta pantalla.
page-home-about-online = Tendrás un enlace para enviar. Tu amigo no necesita cuenta.
page-home-no-friend = O busca rival en el club.
page-home-about-bot = { $bot ->
    [random] Juega lo primero que se le ocurre.
    [casual] Un buen rival para tus primeras partidas.
    [expert] Juega para ganar.
    [master] Planea todo su turno y ensaya antes sus disparos. El más difícil de vencer.
   *[other] {""}
  }
page-home-friend-name = Nombre de tu amigo
page-home-open-table = Abrir la mesa
page-home-start = Empezar la partida
