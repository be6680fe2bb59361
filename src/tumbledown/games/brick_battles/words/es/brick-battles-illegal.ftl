brick-battles-illegal-finish-set-up = Primero termina la Preparación.
brick-battles-illegal-set-up-over = La Preparación ya terminó.
brick-battles-illegal-bomb-is-lit = La Bomba está encendida: lánzala.
brick-battles-illegal-no-figure = No tienes ninguna figura { $figure }.
brick-battles-illegal-not-movement = Eso solo se puede hacer en el Movimiento.

brick-battles-illegal-wall-site = Un muro debe quedar entero sobre casillas libres de tus placas 1 a 3.
brick-battles-illegal-placing-site =
    { $plate ->
        [0] Eso debe ir en una casilla libre de tus placas 1 a 3.
       *[other] Eso debe ir en una casilla libre de tu placa { $plate }.
    }
brick-battles-illegal-power-up-placed = Ese objeto ({ $item }) ya no te queda por colocar.
brick-battles-illegal-all-placed-turret = No te quedan torretas por colocar.
brick-battles-illegal-all-placed-wall = No te quedan muros por colocar.

brick-battles-illegal-already-moved = { $figure } ya se movió en este turno.
brick-battles-illegal-off-field = Esa casilla está fuera del campo.
brick-battles-illegal-not-free = Esa casilla no está libre.
brick-battles-illegal-too-far = Está demasiado lejos: { $figure } avanza { $land } ladrillos por tierra, o { $water } por agua.
brick-battles-illegal-blocked = Algo corta la línea recta hasta esa casilla.
brick-battles-illegal-plants-standing = Deben caer las dos centrales enemigas para poder subir a su torre.
brick-battles-illegal-climb-too-far = La figura debe llegar al pie de la torre con { $bricks } ladrillos de movimiento de sobra.

brick-battles-illegal-no-undo = Esta partida empezó con reglas antiguas, que no dejan deshacer movimientos.
brick-battles-illegal-undone = { $figure } ya deshizo un movimiento en este turno.
brick-battles-illegal-not-last-move = Solo puedes deshacer tu último movimiento, y solo si después no hubo tiradas, disparos ni derribos.
brick-battles-illegal-move-relied-on = { $figure } no puede volver atrás, por lo que tu equipo hizo después.
brick-battles-illegal-nothing-to-undo = No tienes ningún movimiento que deshacer.
brick-battles-illegal-keep-turn = El turno solo puede esperar tras mover tu última figura, y solo si eso se puede deshacer.

brick-battles-illegal-first-round-shot = Nadie puede disparar antes de la segunda ronda.
brick-battles-illegal-no-gun = No tienes ningún lanzador, torreta ocupada ni Cañón que se llame { $gun }.
brick-battles-illegal-tower-first = Los lanzadores de la torre disparan antes que las torretas, y solo una vez.
brick-battles-illegal-tower-strikes-first = La torre dispara primero. Ahora solo una torreta puede usar un Disparo extra.
brick-battles-illegal-already-fired = { $gun } ya disparó en esta ronda.
brick-battles-illegal-not-attacking = Los lanzadores y las torretas solo disparan en el Ataque.
brick-battles-illegal-new-crew = Una torreta no puede disparar en la misma ronda en que se ocupa.
brick-battles-illegal-aim-heading = la dirección
brick-battles-illegal-aim-elevation = la elevación
brick-battles-illegal-aim-power = la fuerza

brick-battles-illegal-first-round-power-up = En la primera ronda no se pueden usar objetos.
brick-battles-illegal-not-held = { $figure } no lleva { ATTRIBUTE($item, name: "el") }.
brick-battles-illegal-swap = Una figura solo puede cambiar de objeto una vez, en el turno en que se detiene sobre otro.
brick-battles-illegal-not-in-stock = Tu equipo no tiene { ATTRIBUTE($item, name: "el") } en su reserva.
brick-battles-illegal-hands-full = { $figure } ya lleva un objeto.
brick-battles-illegal-bomb-not-lit = Tira el dado antes de lanzar la Bomba.
brick-battles-illegal-bomb-landing = La Bomba debe caer en el campo, a { $roll } { $roll ->
    [one] ladrillo
   *[other] ladrillos
  } de { $figure }.
brick-battles-illegal-pickaxe = Un Pico quita un muro o un montón de escombros a { $reach } ladrillos o menos, pero nada radiactivo.
brick-battles-illegal-repair = Una Llave inglesa repara muros, torretas y centrales, si su lugar está libre.
brick-battles-illegal-repair-not-removed = Una Llave inglesa repara un muro dañado o una central caída, si su lugar está libre. Lo que se llevó un Pico o una bomba no vuelve.
brick-battles-illegal-clear = Elige la casilla que está bajo el centro de un ladrillo suelto.
brick-battles-illegal-set-down = Una Barrera necesita { $length } casillas libres y secas junto a quien la lleva.
brick-battles-illegal-take-up = Solo puede recoger una Barrera la figura que la puso, desde su lado y con las manos vacías.
brick-battles-illegal-set-down-twice = { $figure } ya puso una Barrera en este turno.
brick-battles-illegal-taken-up-twice = { $figure } ya recogió una Barrera en este turno.
brick-battles-illegal-no-anywhere-wall = Tu equipo no tiene ningún Muro libre.
brick-battles-illegal-anywhere-wall-site = Un muro necesita { $length } casillas libres de tierra firme.

brick-battles-illegal-not-sold = La tienda no vende { $item } para el bando { $side }.
brick-battles-illegal-deliveries = Cada bando recibe como máximo { $most } entregas por ronda.
brick-battles-illegal-one-atomic-bomb = Solo hay una Bomba atómica por partida.
brick-battles-illegal-most-figures = Cada bando tiene como máximo { $most } figuras.
brick-battles-illegal-most-walls = Cada bando levanta como máximo { $most } muros.
brick-battles-illegal-most-in-stock = Cada bando guarda como máximo { $most } objetos en reserva.
