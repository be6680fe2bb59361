page-club-title = El club
page-club-heading = Busca partida
page-club-someone = Alguien
page-club-game = Juego
page-club-lists = Mostrar
page-club-none-yet = Aún no hay partidas.
page-club-rated-games = { $count ->
    [one] { $count } partida puntuada
   *[other] { $count } partidas puntuadas
  }

page-club-page = Página { $page }
page-club-page-back = Atrás
page-club-page-next = Más
page-club-page-earlier = Anteriores
page-club-page-later = Siguientes
page-club-no-more = No hay más.

page-club-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
  }
page-club-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
  }
page-club-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
  }

page-club-name-title = Elige un nombre
page-club-name-about = No necesitas correo ni contraseña. Los demás verán tu nombre, así que mejor invéntate uno.
page-club-invitation = Tu invitación
page-club-make-profile = ¡Así me llamo!
page-club-have-one = Ya tengo un perfil
page-club-have-none = Es mi primera vez
page-club-sign-in = Iniciar sesión
page-club-code = Código o clave de recuperación
page-club-code-about = En un dispositivo que tenga tu perfil, ábrelo, ve a «Ajustes» y pulsa «Añadir dispositivo». Escribe aquí el código. ¿No tienes otro dispositivo? Escribe tu clave de recuperación.
page-club-code-given = Sigue solo si acabas de crear tú este código. Las partidas de este dispositivo pasarán a ese perfil.
page-club-signed-in-already = Este dispositivo tiene abierta la sesión de { $name }. Para usar otro perfil, ciérrala antes en los «Ajustes» de tu perfil.
page-club-device-name = { $browser ->
    [chrome] Chrome
    [edge] Edge
    [firefox] Firefox
    [safari] Safari
   *[other] Un navegador
  } en { $system ->
    [android] Android
    [ipad] iPad
    [iphone] iPhone
    [mac] Mac
    [windows] Windows
   *[other] PC
  }
page-club-recovery-title = Tu clave de recuperación
page-club-recovery-about = Si pierdes este dispositivo, o se olvida de ti, esta clave te devuelve tu perfil. Solo la verás una vez. Guárdala, anótala o sácale una foto.
page-club-recovery-secret = Es un secreto: quien la tenga podrá jugar en tu nombre.
page-club-recovery-save = Guardar en un archivo
page-club-recovery-kept = Ya la guardé
page-club-recovery-file =
    Clave de recuperación de { $name } en Tumbledown:

    { $key }

    Para recuperar el perfil, escribe la clave en { $address }
    { page-club-recovery-secret }
page-club-copied = Clave copiada.
page-club-not-copied = La clave está seleccionada: cópiala desde ahí.
page-club-revoked-title = Tu sesión está cerrada
page-club-revoked = Se cerró la sesión en este dispositivo, o se borró el perfil. Para volver a entrar, usa un código de otro dispositivo o tu clave de recuperación.
page-club-banned-title = No puedes usar este perfil
page-club-banned = Quien dirige este club lo ha expulsado. Si crees que es un error, díselo. Aún puedes jugar con un amigo o con un bot.

page-club-rated = Puntuada
page-club-unrated = Amistosa
page-club-tournament = Torneo
page-club-days-a-move = { $days ->
    [one] { $days } día por jugada
   *[other] { $days } días por jugada
  }

page-club-no-games = Ningún juego de este servidor se puede jugar en el club.
page-club-opponent-anyone = Alguien
page-club-opponent-player = Nombre
page-club-opponent-bot = Un bot
page-club-their-name = Su nombre
page-club-whom = Escribe el nombre de quien quieras desafiar.
page-club-bot-and-rating = Nivel y puntuación del bot
page-club-pace = Ritmo
page-club-pace-now = Ahora
page-club-pace-slow = Lenta
page-club-stakes = Tipo de partida
page-club-days-label = Días para cada jugada
page-club-now-about = Juegas ahora mismo, con reloj.
page-club-slow-about = Juegas cuando tengas tiempo y vuelves más tarde.
page-club-rated-about = Tu puntuación sube si ganas, y baja si pierdes o te vas.
page-club-unrated-about = Tu puntuación no cambia.
page-club-public = Dejar que otros miren, si todos aceptan
page-club-play-now = Jugar ahora
page-club-start-slow = Crear partida lenta
page-club-send-challenge = Enviar el desafío
page-club-slow-posted = ¡Listo! Cuando alguien acepte, verás la partida en tu página de inicio.
page-club-searching = Buscando rival…
page-club-waiting-for = Esperando a que { $name } responda…
page-club-stop = Dejar de esperar
page-club-bot-offer = Aún no hay nadie libre. Puedes seguir esperando o jugar con un bot de tu nivel.
page-club-play-bot = Jugar con { $bot } ({ $rating })
page-club-declined = { $name } no puede jugar esta vez.
page-club-search-ended = Ya no estás buscando rival.

page-club-challenges = Desafíos
page-club-challenges-you = { $name } te desafía a { $game }.
page-club-accept = Aceptar
page-club-decline = No, gracias
page-club-own-seeks = Esperando un sí
page-club-anyone = Cualquiera
page-club-withdraw = Retirar

page-club-list-seeks = Partidas
page-club-list-tables = Mirar
page-club-list-leaders = Los mejores
page-club-no-seeks = Nadie más busca partida. Propón una y los demás la verán aquí.
page-club-no-tables = Ahora mismo no hay partidas que mirar.
page-club-no-leaders = Aún no hay nadie. Para entrar en esta lista, juega muchas partidas puntuadas con gente distinta.
page-club-watch = Mirar

page-club-their-turn = Turno del rival
page-club-time-left = Plazo: { $time }
page-club-show-all = Ver todas
page-club-in-play = En juego
page-club-finished = Terminadas
page-club-forget-warning = Aún no terminó. Saldrá de esta lista en todos tus dispositivos, y necesitarás su enlace para volver.

page-club-table-waiting = Tu partida de { $game } está lista.
page-club-table-waiting-about = Ve pronto o la perderás.
page-club-table-playing = Tu partida de { $game } está en marcha.
page-club-go = Ir a la mesa
page-club-time-to-come = para llegar. Quien no venga pierde.
page-club-move-within = Plazo para esta jugada: { $time }
page-club-next-game = Siguiente partida
page-club-their-page = Perfil de { $name }
page-club-your-rating = Tu puntuación:
page-club-not-counted = Faltaba alguien por jugar, así que tu puntuación no cambia.
page-club-next-turn = Te toca en otra partida
page-club-back-to-tournament = Volver al torneo
page-club-new-opponent = Buscar otro rival
