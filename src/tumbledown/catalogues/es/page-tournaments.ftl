page-tournaments-about = Crea uno, comparte el enlace y se organiza solo.
page-tournaments-yours = Los tuyos
page-tournaments-none-of-yours = Aún no has creado ni jugado ninguno.
page-tournaments-listed = Abiertos a todos
page-tournaments-none-listed = Ahora mismo no hay ninguno. ¡Puedes crear uno tú!
page-tournaments-status-open = Sin empezar
page-tournaments-status-playing = En juego
page-tournaments-status-over = Terminado
page-tournaments-swiss = Sistema suizo
page-tournaments-knockout = Eliminatoria
page-tournaments-triathlon = Triatlón
page-tournaments-rated = Puntuado
page-tournaments-unnamed = Torneo de { $game }
page-tournaments-hosted-by = Organiza { $name }
page-tournaments-not-shown = No hay torneo que mostrar
page-tournaments-player-count = { $count ->
    [0] Aún sin jugadores
    [one] 1 jugador
   *[other] { $count } jugadores
  }

page-tournaments-host = Crear un torneo
page-tournaments-name = Nombre del torneo
page-tournaments-system = Tipo
page-tournaments-about-swiss = Todos juegan todas las rondas y gana quien sume más puntos.
page-tournaments-about-knockout = Si ganas, sigues. Si pierdes, quedas fuera.
page-tournaments-about-triathlon = Se juega a { LIST($games) }.
page-tournaments-rate-it = Las partidas cuentan para la puntuación
page-tournaments-list-it = Publicarlo, para que cualquiera lo encuentre
page-tournaments-more = Más opciones
page-tournaments-seats = Máximo de jugadores
page-tournaments-rounds = Rondas
page-tournaments-rounds-enough = Las necesarias
page-tournaments-round-minutes = Máximo de minutos por ronda
page-tournaments-break-seconds = Segundos entre rondas
page-tournaments-start-minutes = Minutos hasta empezar
page-tournaments-start-by-hand = Cuando yo diga
page-tournaments-open = Crearlo

page-tournaments-invite = Invitar jugadores
page-tournaments-invite-about = Envía el enlace o deja que escaneen el código. Quien lo abra puede jugar o mirar.
page-tournaments-share = Compartir
page-tournaments-waiting = Esperando jugadores
page-tournaments-needs-more = { $count ->
    [one] Falta { $count } jugador.
   *[other] Faltan { $count } jugadores.
  }
page-tournaments-starts = Comienzo: { $time }
page-tournaments-starts-in = Empieza en { $time }.
page-tournaments-host-starts = El anfitrión lo empezará cuando estén todos.
page-tournaments-you-start = Pulsa «Empezar» cuando estén todos.
page-tournaments-starting = Sorteando la primera ronda…
page-tournaments-round = Ronda { $number }
page-tournaments-round-of = Ronda { $number } de { $count }
page-tournaments-stage = { $lines ->
    [2] Final
    [4] Semifinales
    [8] Cuartos de final
    [16] Octavos de final
   *[other] Ronda de { $lines }
  }
page-tournaments-stage-match = { $stage }, partida { $number }
page-tournaments-still-playing = { $count ->
    [one] Queda 1 partida
   *[other] Quedan { $count } partidas
  } en juego, con { $time } como máximo.
page-tournaments-break = La próxima ronda empieza en { $time }.
page-tournaments-next-game = Próximo juego: { $game }
page-tournaments-stopped = El anfitrión decidió que esta ronda sea la última.
page-tournaments-champion = { $count ->
    [one] Primer puesto
   *[other] Primer puesto compartido
  }
page-tournaments-no-champion = Terminó sin campeón

page-tournaments-join = Unirme
page-tournaments-play-too = Jugar yo también
page-tournaments-closed = Ya no puede unirse nadie, pero puedes mirar.
page-tournaments-you-are-in = ¡Ya estás dentro! Deja esta página abierta y te llevaremos a tu mesa.
page-tournaments-your-match = ¡Tu partida está en marcha!
page-tournaments-go-to-table = Ir a tu mesa
page-tournaments-your-result = { $outcome ->
    [won] ¡Ganaste!
    [drawn] Empataste.
    [lost] Esta vez perdiste.
    [bye] Te toca descansar, con un punto de regalo.
   *[none] Ahora mismo no tienes partida.
  }
page-tournaments-wait-more = Quédate aquí y te llevaremos a tu próxima mesa.
page-tournaments-wait-last = Falta que terminen los demás.
page-tournaments-you-are-out = Quedaste fuera, pero puedes ver el resto.
page-tournaments-you-withdrew = Saliste de este torneo.
page-tournaments-you-no-show = Faltaste a tu partida, así que quedaste fuera.
page-tournaments-you-removed = El anfitrión te sacó de este torneo.
page-tournaments-your-place = Tu puesto final: { $place } de { $count }.
page-tournaments-your-place-now = Tu puesto: { $place } de { $count }.
page-tournaments-ordinal = { $place }.º
page-tournaments-come-back = Volver a entrar
page-tournaments-leave = Salir
page-tournaments-stay = Quedarme
page-tournaments-leave-title = ¿Salir del torneo?
page-tournaments-leave-swiss = Conservas tus puntos y puedes volver en otra ronda. Si estás en una partida, sigue contando.
page-tournaments-leave-knockout = No podrás volver. Si estás en una partida, sigue contando.

page-tournaments-start = Empezar
page-tournaments-add-bots = Añadir bots
page-tournaments-bot-count = ¿Cuántos? Hay lugar para { $room }.
page-tournaments-add = Añadir
page-tournaments-players = Jugadores
page-tournaments-remove = Sacar
page-tournaments-remove-player = Sacar a { $name }
page-tournaments-remove-title = ¿Sacar a { $name }?
page-tournaments-remove-about = No tendrá más partidas ni podrá volver a unirse.
page-tournaments-keep = Que se quede
page-tournaments-stop = Terminar antes
page-tournaments-stop-title = ¿Terminar el torneo antes?
page-tournaments-stop-about = Las partidas en juego siguen contando, pero no habrá más rondas.
page-tournaments-delete = Borrar
page-tournaments-delete-title = ¿Borrar el torneo?
page-tournaments-delete-about = Su enlace dejará de funcionar para todos. No se puede deshacer.
page-tournaments-go-back = Volver

page-tournaments-standings = Posiciones
page-tournaments-matches = Partidas
page-tournaments-bracket = Cuadro
page-tournaments-place = Puesto
page-tournaments-player = Jugador
page-tournaments-points = Puntos
page-tournaments-tie-breaks = Desempate
page-tournaments-earlier-round = Ronda anterior
page-tournaments-later-round = Ronda siguiente
page-tournaments-open-table = Abrir esta mesa
page-tournaments-no-opponent = Sin rival
page-tournaments-bot = { $bot } { $number }
page-tournaments-withdrew = se fue
page-tournaments-no-show = ausente
page-tournaments-removed = fuera
page-tournaments-result = { $outcome ->
    [won] Ganó a { $opponent }
    [drawn] Empató con { $opponent }
    [lost] Sin puntos contra { $opponent }
   *[playing] Juega contra { $opponent }
  }
page-tournaments-ending = { $ending ->
    [bye] Descansa
    [no-show] No vino
    [forfeit] Dejó de jugar
    [abandoned] Ambos ausentes
    [out-of-time] Tiempo agotado
    [deleted] Mesa borrada
    [resignation] Se rindió
   *[other] Terminada
  }

page-tournaments-rules = Reglas
page-tournaments-rule-swiss = Juegas todas las rondas. Ganar da 1 punto, y empatar, ½. Te toca alguien con más o menos tus mismos puntos. Solo repites rival si no queda otro remedio.
page-tournaments-rule-knockout = Si ganas, sigues. Si pierdes, quedas fuera. Los de mejor puntuación empiezan separados, para cruzarse al final.
page-tournaments-rule-triathlon-swiss = El juego cambia en cada ronda.
page-tournaments-rule-triathlon-knockout = Juegas una vez a cada juego con el mismo rival, hasta que uno ya no pueda alcanzar al otro.
page-tournaments-title-level = Si hay empate
page-tournaments-rule-level-swiss = Suma los puntos de todos tus rivales. El número mayor queda por delante. ¿Sigue el empate? Suma los puntos de aquellos a quienes ganaste y la mitad de los de quienes empataron contigo. ¿Todavía sigue? El puesto se comparte.
page-tournaments-rule-level-knockout = Se juega una partida más. Si también acaba en empate, pasa quien tenía más puntuación al empezar. Si era la misma, decide la suerte.
page-tournaments-title-bye = Si no tienes rival
page-tournaments-rule-bye-swiss = Si los jugadores son impares, uno descansa y gana 1 punto. Le toca al peor clasificado que aún no haya descansado.
page-tournaments-rule-bye-knockout = Pasas de ronda sin jugar. Al principio, estos pases son para los de mejor puntuación.
page-tournaments-title-sides = Bandos
page-tournaments-rule-sides = Cambias de bando de una partida a otra, con el reparto más justo posible.
page-tournaments-title-no-show = Si no vienes
page-tournaments-rule-no-show-swiss = Tu mesa espera solo un rato, y después pierdes. Si faltan los dos jugadores, nadie suma. No tendrás más partidas hasta que pulses «Volver a entrar».
page-tournaments-rule-no-show-knockout = Tu mesa espera solo un rato, y después quedas fuera. Si faltan los dos jugadores, ambos quedan fuera.
page-tournaments-title-leaving = Llegar tarde o irse
page-tournaments-rule-leaving-swiss = Puedes unirte hasta que empiece la última ronda, sin puntos por las que no jugaste. Si te vas, conservas tus puntos y puedes volver. Si quedan menos de dos jugadores, el torneo termina.
page-tournaments-rule-leaving-knockout = Una vez empezado, nadie puede unirse. Si te vas, tu siguiente rival pasa sin jugar.
page-tournaments-title-unfinished = Si una partida no termina
page-tournaments-rule-unfinished = Pierdes si dejas tu mesa o si se te acaba el tiempo tres turnos seguidos. Hay empate si la partida sigue después de { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
  }, si llega al límite del juego sin que nadie gane o si se borra su mesa.
page-tournaments-title-profile = Si un perfil cambia
page-tournaments-rule-profile = Un nombre nuevo se ve aquí al instante. Si un perfil se borra o se expulsa, sale del torneo y pasa a llamarse «Alguien». Sus partidas siguen contando.
page-tournaments-title-rating = Puntuación
page-tournaments-rule-rated = Estas partidas cambian tu puntuación, en cuanto los dos hayan jugado. Los descansos, no. No hay pistas.
page-tournaments-rule-unrated = Estas partidas no cambian tu puntuación. No hay pistas.
