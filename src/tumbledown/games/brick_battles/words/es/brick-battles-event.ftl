brick-battles-event-plates-rolled = Los { $team } sortean las placas de sus objetos: { JOIN($rolls, separator: ", ") }.
    .screen = { "" }
brick-battles-event-plate = { $item } { $plate }
brick-battles-event-turret-placed = Los { $team } colocan la torreta { $id } en { $at }.
    .screen = Los { $team } colocan una torreta.
brick-battles-event-wall-built = Los { $team } levantan el muro { $id } en { $at }.
    .screen = Los { $team } levantan un muro.
brick-battles-event-power-up-placed = Los { $team } colocan { ATTRIBUTE($item, name: "el") } en { $at }.
    .screen = Los { $team } colocan { ATTRIBUTE($item, name: "el") }.
brick-battles-event-rolled-off = Empiezan los { $team }, con un { $high } contra un { $low }.
brick-battles-event-steadier = { $roll } Para que sea justo, los { $team } tienen algo más de puntería.
brick-battles-event-turn-began =
    { $phase ->
        [movement] Ronda { $round }: se mueven los { $team }.
       *[attacking] Ronda { $round }: atacan los { $team }.
    }
brick-battles-event-moves-unused =
    { $count ->
        [one] { $player } termina el turno con { $count } figura sin mover.
       *[other] { $player } termina el turno con { $count } figuras sin mover.
    }
brick-battles-event-shots-unused =
    { $count ->
        [one] { $player } termina el turno con { $count } disparo sin usar.
       *[other] { $player } termina el turno con { $count } disparos sin usar.
    }
brick-battles-event-time-ran-out = A los { $team } se les acaba el tiempo.
brick-battles-event-set-up-time-ran-out = Se acaba el tiempo de { LIST($players) }. El resto de sus piezas se colocan solas.
brick-battles-event-drank =
    { $why ->
        [miss] { $player } bebe un sorbo por disparar fuera del campo.
       *[loss] { $player } bebe un sorbo por la figura perdida.
    }

brick-battles-event-moved =
    { $how ->
        [swam] { $figure } nada hasta { $at }.
       *[walked] { $figure } va a { $at }.
    }
    .screen = { brick-battles-event-went }.
brick-battles-event-moved-with =
    { $how ->
        [sailed] { $figure } navega hasta { $at } con { ATTRIBUTE($item, name: "el") }.
        [swam] { $figure } nada hasta { $at } con { ATTRIBUTE($item, name: "el") }.
       *[walked] { $figure } va a { $at } con { ATTRIBUTE($item, name: "el") }.
    }
    .screen = { brick-battles-event-went }, con { ATTRIBUTE($item, name: "el") }.
brick-battles-event-went =
    { $where ->
        [onto-turret] { $figure } sube a una torreta
        [into-river] { $figure } se mete en el agua
        [in-river] { $figure } nada { brick-battles-event-distance }
        [across-river] { $figure } cruza el río
        [out-of-river] { $figure } sale del agua
        [to-tower] { $figure } llega al pie de la torre { brick-battles-event-enemy }
        [behind-wall] { $figure } se refugia tras un muro
        [back] { $figure } retrocede { brick-battles-event-distance }
        [sideways] { $figure } se mueve { brick-battles-event-distance } hacia un lado
       *[forward] { $figure } avanza { brick-battles-event-distance } hacia la torre { brick-battles-event-enemy }
    }
brick-battles-event-distance =
    { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    }
brick-battles-event-enemy =
    { $side ->
        [0] de los Vampiros
       *[1] de los Caballeros
    }
brick-battles-event-move-undone = { $figure } deshace su movimiento y vuelve a { $at }.
    .screen = { $figure } deshace su movimiento.
brick-battles-event-manned = { $figure } ocupa la torreta { $id }.
    .screen = { $figure } podrá disparar la torreta desde la próxima ronda.
brick-battles-event-climbed = ¡{ $figure } sube a lo alto de la torre enemiga!
brick-battles-event-arrived =
    { $rank ->
        [henchman] { $figure }, un secuaz, se une a la batalla.
       *[soldier] { $figure }, un soldado, se une a la batalla.
    }

brick-battles-event-given = { $figure } recibe { $item }.
brick-battles-event-picked-up = { $figure } recoge { $item }.
brick-battles-event-dropped = { $figure } deja { $item } en { $at }.
    .screen = { $figure } deja { $item }.
brick-battles-event-swap-declined = { $figure } no cambia su objeto por { ATTRIBUTE($item, name: "el") }.
brick-battles-event-extra-strike = Los { $team } usan un Disparo extra.
brick-battles-event-swung-pickaxe = { $figure } usa el Pico.
brick-battles-event-expired = { $which ->
    [boots] { $figure } se queda sin { ATTRIBUTE($item, name: "el") }.
   *[other] { $figure } se queda sin { ATTRIBUTE($item, name: "el") }.
  }
brick-battles-event-bomb-lit = { $figure } enciende una Bomba y saca un { $roll }.
brick-battles-event-mended-wall = { $figure } repara el muro { $id }.
    .screen = { $figure } repara un muro.
brick-battles-event-mended-turret = { $figure } repara la torreta { $id }.
    .screen = { $figure } repara una torreta.
brick-battles-event-mended-power-plant = { $figure } repara la central { $id }.
    .screen = { $figure } repara la central { $number }.
brick-battles-event-cleared =
    { $count ->
        [one] { $figure } despeja { $count } ladrillo junto a { $at }.
       *[other] { $figure } despeja { $count } ladrillos junto a { $at }.
    }
    .screen =
        { $count ->
            [one] { $figure } despeja { $count } ladrillo.
           *[other] { $figure } despeja { $count } ladrillos.
        }
brick-battles-event-wall-set-down = { $figure } pone una Barrera.
brick-battles-event-delivered = El público compra { $item } para los { $team }.

brick-battles-event-gun-launcher = el lanzador { $id }
    .screen = el lanzador { $number }
brick-battles-event-gun-turret = la torreta { $id }
    .screen = la torreta { $number }
brick-battles-event-cannon = el Cañón de { $figure }
brick-battles-event-missed = { $player } dispara { $gun } y falla.
brick-battles-event-missed-field = { $player } dispara { $gun } y el tiro se sale del campo.
brick-battles-event-hit = { $player } dispara { $gun }: impacto en { $piece }.
brick-battles-event-hit-wall = { $player } dispara { $gun }: impacto en { $wall }.
    .screen = { $player } dispara { $gun }: impacto en { $wall }.
brick-battles-event-hit-radioactive = { $player } dispara { $gun }: impacto en los ladrillos radiactivos.

brick-battles-event-cause =
    { $cause ->
        [bomb] La Bomba
        [atomic-bomb] La Bomba atómica
        [pickaxe] El Pico
       *[artillery] Un disparo
    }
brick-battles-event-bricks-fell =
    { $count ->
        [one] Se desprende { $count } ladrillo.
       *[other] Se desprenden { $count } ladrillos.
    }
brick-battles-event-exploded = La Bomba de { $figure } explota en { $at }.
    .screen = La Bomba de { $figure } explota.
brick-battles-event-atomic-bomb-fell = Llueven { $count } ladrillos radiactivos sobre el centro del campo.
brick-battles-event-figure-lost =
    { $rank ->
        [henchman] { brick-battles-event-cause } derriba a { $figure }, un secuaz.
       *[soldier] { brick-battles-event-cause } derriba a { $figure }, un soldado.
    }
brick-battles-event-stood-up-shield = El Escudo salva a { $figure }.
brick-battles-event-stood-up-defensive-wall = La Barrera salva a { $figure }.
brick-battles-event-stood-up-own-side = { $figure } cae por fuego amigo y vuelve a levantarse.
brick-battles-event-stood-up-shoved = { $figure } solo se lleva un empujón y queda en { $at }.
    .screen = { $figure } solo se lleva un empujón.
brick-battles-event-destroyed = { brick-battles-event-cause } destruye { $piece }.
brick-battles-event-ruin-destroyed = { brick-battles-event-cause } destruye las ruinas de { $plant }.
brick-battles-event-debris-destroyed = { brick-battles-event-cause } destruye un montón de escombros.
brick-battles-event-power-up-destroyed = { $which ->
    [boots] { brick-battles-event-cause } destruye { $item }.
   *[other] { brick-battles-event-cause } destruye { $item }.
  }
brick-battles-event-plant-out = ¡Cae { $plant }!
