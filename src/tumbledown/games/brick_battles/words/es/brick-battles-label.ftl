brick-battles-label-quick-set-up = Colocar todo
brick-battles-label-place-turret = Colocar una torreta en { $at }
brick-battles-label-place-wall =
    { $along ->
        [x] Levantar un muro a lo ancho en { $at }
       *[y] Levantar un muro a lo largo en { $at }
    }
brick-battles-label-place-power-up = Colocar { ATTRIBUTE($item, name: "el") } en { $at }
brick-battles-label-move = Mover a { $figure } hasta { $at }
brick-battles-label-undo-move = Deshacer el movimiento de { $figure }
brick-battles-label-climb = Subir a la torre con { $figure }
brick-battles-label-swap = Cambiar el objeto de { $figure }
brick-battles-label-give = Entregar { ATTRIBUTE($item, name: "el") } a { $figure }
brick-battles-label-fire =
    Disparar { $kind ->
        [launcher] el lanzador { $gun }
        [turret] la torreta { $gun }
        [cannon] el Cañón de { $gun }
       *[unknown] la pieza { $gun }
    } (dirección { $heading }°, elevación { $elevation }°, fuerza { $power }%)
brick-battles-label-light-bomb = Encender la Bomba de { $figure }
brick-battles-label-throw-bomb = Lanzar la Bomba a { $at }
brick-battles-label-swing-pickaxe = Usar el Pico de { $figure } contra { $target }
brick-battles-label-repair = Reparar { $target } con la Llave inglesa de { $figure }
brick-battles-label-clear = Despejar los ladrillos junto a { $at } con la Llave inglesa de { $figure }
brick-battles-label-set-down-wall = Poner la Barrera de { $figure } en { $at }
brick-battles-label-take-up-wall = Recoger la Barrera de { $figure }
brick-battles-label-end-turn = Terminar el turno
brick-battles-label-unknown-piece = la pieza { $id }
