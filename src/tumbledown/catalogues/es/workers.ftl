workers-died = Un proceso del servidor se detuvo, así que nada cambió. Inténtalo de nuevo.
workers-too-slow = Eso tardó más que el límite de este servidor, de { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }, así que nada cambió.
workers-random-move = { $name } no pudo decidirse, así que su jugada se eligió al azar.
workers-cannot-show = Algo falló en el juego y ahora no se puede mostrar. Tu partida está guardada.
workers-the-map = El mapa
