brick-battles-drawing-key-1 = TT Turm  PP Kraftwerk  xx Ruine  ## Mauer  == Schutzwand
brick-battles-drawing-key-2 = () Geschütz  ?? Power-up  :: Trümmer  ** radioaktiv  ~~ Fluss  K+ V+ Figur ab Nummer 10
brick-battles-drawing-key-3 = XX feste Mauer  || Brücke

brick-battles-drawing-phase-set-up = Aufbau.
brick-battles-drawing-phase-movement = Runde { $round }, Bewegung: die { $team }.
brick-battles-drawing-phase-attacking = Runde { $round }, Angriff: die { $team }.
brick-battles-drawing-phase-shop = Das Publikum kauft ein.
brick-battles-drawing-phase-over = Die Schlacht ist vorbei.
brick-battles-drawing-lit-bomb = { $phase } Die Bombe von { $id } fliegt { $roll ->
    [one] { $roll } Feld
   *[other] { $roll } Felder
  } weit.

brick-battles-drawing-players = { LIST($players) }
brick-battles-drawing-team-and-players = { $team } ({ LIST($players) })
brick-battles-drawing-team = { $title }: { $figures ->
    [one] { $figures } Figur
   *[other] { $figures } Figuren
  }; stehende Kraftwerke: { $standing ->
    [0] keine
   *[other] { JOIN($plants, separator: ", ") }
  }
brick-battles-drawing-figure = { "  " }{ JOIN($notes, separator: ", ") }
brick-battles-drawing-rank-soldier = { $id } Soldat auf { $at }
brick-battles-drawing-rank-henchman = { $id } Helfer auf { $at }
brick-battles-drawing-swimming = schwimmt
brick-battles-drawing-on-turret = auf Geschütz { $id }
brick-battles-drawing-holding = trägt { $item }
brick-battles-drawing-yet-to-move = darf noch ziehen
brick-battles-drawing-to-place = { "  " }Noch aufzustellen: { JOIN($pieces, separator: ", ") }
brick-battles-drawing-placing = { $piece ->
    [turret] Geschütz
    [trident] Dreizack (Bauplatte { $plate })
    [wrench] Werkzeug (Bauplatte { $plate })
    [pickaxe] Spitzhacke (Bauplatte { $plate })
    [bomb] Bombe (Bauplatte { $plate })
    [shield] Schild (Bauplatte { $plate })
    [defensive-wall] Schutzwand (Bauplatte { $plate })
   *[wall] Mauer
  }
brick-battles-drawing-baseplates = { "  " }Bauplatten: { JOIN($plates, separator: ", ") }
brick-battles-drawing-baseplate = { $number } ({ $first } bis { $last })
brick-battles-drawing-stock = { "  " }Im Vorrat: { JOIN($items, separator: ", ") }
brick-battles-drawing-may-fire = { "  " }Schussbereit: { JOIN($guns, separator: ", ") }

brick-battles-drawing-pickups = Auf dem Spielfeld: { JOIN($pickups, separator: "; ") }
brick-battles-drawing-pickup = { $item } { $at }
brick-battles-drawing-targets-swing-pickaxe = Eine Spitzhacke kann entfernen: { JOIN($targets, separator: "; ") }
brick-battles-drawing-targets-repair = Ein Werkzeug kann reparieren: { JOIN($targets, separator: "; ") }
brick-battles-drawing-target = { $id } auf { $at }
brick-battles-drawing-drinks = Schlucke: { JOIN($tallies, separator: ", ") }
brick-battles-drawing-tally = { $player } { $drinks }
