topple-towers-review-ending-towers = { $winner } terminó de construir primero.
topple-towers-review-ending-turn-limit = Se acabaron los turnos.

topple-towers-review-build = Construir
topple-towers-review-bomb-nothing = Lanzar una bomba al vacío
topple-towers-review-bomb-tower = { $count ->
    [one] Lanzar una bomba a la torre de { $count } dado
   *[other] Lanzar una bomba a la torre de { $count } dados
  }

topple-towers-review-no-target = No apuntaba a ninguna torre.
topple-towers-review-aim = { $way ->
    [left] Apuntaba demasiado a la izquierda.
   *[right] Apuntaba demasiado a la derecha.
  }
topple-towers-review-hard = Iba demasiado fuerte, y así se desvía más.
topple-towers-review-soft = Le faltó fuerza para derribar gran cosa.
topple-towers-review-wobbly = Se soltó en un mal momento.
topple-towers-review-other-target = Otra torre era mejor blanco.
