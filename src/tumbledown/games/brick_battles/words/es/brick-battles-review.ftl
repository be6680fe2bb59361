brick-battles-review-moment =
    { $phase ->
        [set-up] Preparación
        [movement] Ronda { $round } · Movimiento
        [attacking] Ronda { $round } · Ataque
       *[other] Ronda { $round }
    }

brick-battles-review-ending-elimination = Cayeron todas las figuras de { $loser }.
brick-battles-review-ending-tower = Una figura de { $winner } subió a lo alto de la torre enemiga.
brick-battles-review-ending-draw = Los dos bandos se quedaron sin figuras.
brick-battles-review-ending-round-limit = Se acabaron las rondas.

brick-battles-review-place-turret = Colocar una torreta
brick-battles-review-place-wall = Levantar un muro
brick-battles-review-place-power-up = Colocar { ATTRIBUTE($item, name: "el") }
brick-battles-review-move =
    { $way ->
        [forward] Avanzar con { $figure }
        [back] Retroceder con { $figure }
       *[sideways] Mover a { $figure } hacia un lado
    }
brick-battles-review-climb = Subir a la torre con { $figure }
brick-battles-review-swap = Cambiar el objeto de { $figure }
brick-battles-review-give = Entregar { ATTRIBUTE($item, name: "el") } a { $figure }
brick-battles-review-fire =
    { $kind ->
        [launcher] Disparar el lanzador { $number }
        [turret] Disparar la torreta { $number }
       *[cannon] Disparar el Cañón de { $figure }
    }
brick-battles-review-light-bomb = Encender la Bomba de { $figure }
brick-battles-review-throw-bomb = Lanzar la Bomba
brick-battles-review-swing-pickaxe = Usar el Pico contra { $target }
brick-battles-review-repair = Reparar { $target }
brick-battles-review-clear = Despejar ladrillos con la Llave inglesa de { $figure }
brick-battles-review-set-down-wall = Poner la Barrera de { $figure }
brick-battles-review-take-up-wall = Recoger la Barrera de { $figure }
brick-battles-review-bricks = los ladrillos sueltos

brick-battles-review-ended-early = Aún quedaba algo útil por hacer.
brick-battles-review-weak-shot = Con ese disparo era más difícil darle a algo importante.
brick-battles-review-should-stay = { $figure } podía haberse quedado donde estaba.
