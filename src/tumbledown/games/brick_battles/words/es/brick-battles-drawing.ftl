brick-battles-drawing-key-1 = TT torre  PP central  xx ruina  ## muro  == Barrera
brick-battles-drawing-key-2 = () torreta  ?? objeto  :: escombros  ** radiactivo  ~~ río  K+ V+ figura 10 o mayor
brick-battles-drawing-key-3 = XX muro fijo  || puente

brick-battles-drawing-phase-set-up = Preparación.
brick-battles-drawing-phase-movement = Ronda { $round }, Movimiento: los { $team }.
brick-battles-drawing-phase-attacking = Ronda { $round }, Ataque: los { $team }.
brick-battles-drawing-phase-shop = El público está de compras.
brick-battles-drawing-phase-over = La batalla terminó.
brick-battles-drawing-lit-bomb =
    { $roll ->
        [one] { $phase } La Bomba de { $id } volará { $roll } ladrillo.
       *[other] { $phase } La Bomba de { $id } volará { $roll } ladrillos.
    }

brick-battles-drawing-players = { LIST($players) }
brick-battles-drawing-team-and-players = { $team } ({ LIST($players) })
brick-battles-drawing-team =
    { $title }: { $figures ->
        [one] { $figures } figura
       *[other] { $figures } figuras
    }; centrales en pie: { $standing ->
        [0] ninguna
       *[other] { JOIN($plants, separator: ", ") }
    }
brick-battles-drawing-figure = { "  " }{ JOIN($notes, separator: ", ") }
brick-battles-drawing-rank-soldier = { $id } soldado en { $at }
brick-battles-drawing-rank-henchman = { $id } secuaz en { $at }
brick-battles-drawing-swimming = nadando
brick-battles-drawing-on-turret = en la torreta { $id }
brick-battles-drawing-holding = con { $item }
brick-battles-drawing-yet-to-move = sin mover
brick-battles-drawing-to-place = { "  " }Por colocar: { JOIN($pieces, separator: ", ") }
brick-battles-drawing-placing =
    { $piece ->
        [turret] torreta
        [trident] Tridente (placa { $plate })
        [wrench] Llave inglesa (placa { $plate })
        [pickaxe] Pico (placa { $plate })
        [bomb] Bomba (placa { $plate })
        [shield] Escudo (placa { $plate })
        [defensive-wall] Barrera (placa { $plate })
       *[wall] muro
    }
brick-battles-drawing-baseplates = { "  " }Placas: { JOIN($plates, separator: ", ") }
brick-battles-drawing-baseplate = { $number } (de { $first } a { $last })
brick-battles-drawing-stock = { "  " }En reserva: { JOIN($items, separator: ", ") }
brick-battles-drawing-may-fire = { "  " }Pueden disparar: { JOIN($guns, separator: ", ") }

brick-battles-drawing-pickups = En el campo: { JOIN($pickups, separator: "; ") }
brick-battles-drawing-pickup = { $item } { $at }
brick-battles-drawing-targets-swing-pickaxe = Un Pico puede quitar: { JOIN($targets, separator: "; ") }
brick-battles-drawing-targets-repair = Una Llave inglesa puede reparar: { JOIN($targets, separator: "; ") }
brick-battles-drawing-target = { $id } en { $at }
brick-battles-drawing-drinks = Sorbos: { JOIN($tallies, separator: ", ") }
brick-battles-drawing-tally = { $player } { $drinks }
