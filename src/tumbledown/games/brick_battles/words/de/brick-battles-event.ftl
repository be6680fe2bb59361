brick-battles-event-plates-rolled = Die { $team } würfeln die Bauplatten für ihre Power-ups aus: { JOIN($rolls, separator: ", ") }.
    .screen = { "" }
brick-battles-event-plate = { $item } { $plate }
brick-battles-event-turret-placed = Die { $team } stellen Geschütz { $id } auf { $at }.
    .screen = Die { $team } stellen ein Geschütz auf.
brick-battles-event-wall-built = Die { $team } bauen Mauer { $id } auf { $at }.
    .screen = Die { $team } bauen eine Mauer.
brick-battles-event-power-up-placed = Die { $team } legen { ATTRIBUTE($item, name: "acc") } auf { $at }.
    .screen = Die { $team } legen { ATTRIBUTE($item, name: "acc") } aus.
brick-battles-event-rolled-off = Die { $team } fangen an, mit einer { $high } gegen eine { $low }.
brick-battles-event-steadier = { $roll } Zum Ausgleich schießen die { $team } etwas genauer.
brick-battles-event-turn-began = { $phase ->
    [movement] Runde { $round }: Die { $team } ziehen.
   *[attacking] Runde { $round }: Die { $team } greifen an.
  }
brick-battles-event-moves-unused = { ATTRIBUTE($player, name: "singular") } beendet den Zug und lässt { $count ->
    [one] { $count } Figur
   *[other] { $count } Figuren
  } stehen.
brick-battles-event-shots-unused = { ATTRIBUTE($player, name: "singular") } beendet den Zug und verzichtet auf { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüsse
  }.
brick-battles-event-time-ran-out = Für die { $team } ist die Zeit um.
brick-battles-event-set-up-time-ran-out = Für { LIST($players) } ist die Zeit um. Der Rest baut sich von selbst auf.
brick-battles-event-drank = { $why ->
    [miss] { ATTRIBUTE($player, name: "singular") } trinkt einen Schluck für den Schuss neben das Spielfeld.
   *[loss] { ATTRIBUTE($player, name: "singular") } trinkt einen Schluck für die verlorene Figur.
  }

brick-battles-event-moved = { $how ->
    [swam] { $figure } schwimmt nach { $at }.
   *[walked] { $figure } zieht nach { $at }.
  }
    .screen = { brick-battles-event-went }.
brick-battles-event-moved-with = { $how ->
    [sailed] { $figure } fährt mit { ATTRIBUTE($item, name: "dat") } nach { $at }.
    [swam] { $figure } schwimmt mit { ATTRIBUTE($item, name: "dat") } nach { $at }.
   *[walked] { $figure } zieht mit { ATTRIBUTE($item, name: "dat") } nach { $at }.
  }
    .screen = { brick-battles-event-went }, mit { ATTRIBUTE($item, name: "dat") }.
brick-battles-event-went = { $where ->
    [onto-turret] { $figure } steigt auf ein Geschütz
    [into-river] { $figure } geht ins Wasser
    [in-river] { $figure } schwimmt { brick-battles-event-distance } weit
    [across-river] { $figure } überquert den Fluss
    [out-of-river] { $figure } steigt aus dem Wasser
    [to-tower] { $figure } erreicht den Turm der { brick-battles-event-enemy }
    [behind-wall] { $figure } geht hinter einer Mauer in Deckung
    [back] { $figure } geht { brick-battles-event-distance } zurück
    [sideways] { $figure } geht { brick-battles-event-distance } zur Seite
   *[forward] { $figure } zieht { brick-battles-event-distance } auf den Turm der { brick-battles-event-enemy } zu
  }
brick-battles-event-distance = { $bricks ->
    [one] { $bricks } Feld
   *[other] { $bricks } Felder
  }
brick-battles-event-enemy = { $side ->
    [0] Vampire
   *[1] Ritter
  }
brick-battles-event-move-undone = { $figure } nimmt die Bewegung zurück und steht wieder auf { $at }.
    .screen = { $figure } nimmt die Bewegung zurück.
brick-battles-event-manned = { $figure } besetzt Geschütz { $id }.
    .screen = { $figure } kann ab der nächsten Runde mit dem Geschütz feuern.
brick-battles-event-climbed = { $figure } klettert auf die Spitze des feindlichen Turms!
brick-battles-event-arrived = { $rank ->
    [henchman] { $figure }, ein Helfer, kommt zur Verstärkung.
   *[soldier] { $figure }, ein Soldat, kommt zur Verstärkung.
  }

brick-battles-event-given = { $figure } bekommt { $item }.
brick-battles-event-picked-up = { $figure } hebt { $item } auf.
brick-battles-event-dropped = { $figure } lässt { $item } auf { $at } liegen.
    .screen = { $figure } lässt { $item } liegen.
brick-battles-event-swap-declined = { $figure } tauscht nicht und lässt { ATTRIBUTE($item, name: "acc") } liegen.
brick-battles-event-extra-strike = Die { $team } nutzen einen Extraschuss.
brick-battles-event-swung-pickaxe = { $figure } schwingt die Spitzhacke.
brick-battles-event-expired = { $which ->
    [boots] { $figure } hat die { $item } nicht mehr.
   *[other] { $figure } hat { ATTRIBUTE($item, name: "acc") } nicht mehr.
  }
brick-battles-event-bomb-lit = { $figure } zündet eine Bombe und würfelt eine { $roll }.
brick-battles-event-mended-wall = { $figure } repariert Mauer { $id }.
    .screen = { $figure } repariert eine Mauer.
brick-battles-event-mended-turret = { $figure } repariert Geschütz { $id }.
    .screen = { $figure } repariert ein Geschütz.
brick-battles-event-mended-power-plant = { $figure } repariert Kraftwerk { $id }.
    .screen = { $figure } repariert Kraftwerk { $number }.
brick-battles-event-cleared = { $figure } räumt { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
  } um { $at } weg.
    .screen = { $figure } räumt { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
  } weg.
brick-battles-event-wall-set-down = { $figure } stellt eine Schutzwand ab.
brick-battles-event-delivered = Das Publikum kauft { $item } für die { $team }.

brick-battles-event-gun-launcher = Katapult { $id }
    .screen = Katapult { $number }
brick-battles-event-gun-turret = Geschütz { $id }
    .screen = Geschütz { $number }
# Steht immer nach „mit“.
brick-battles-event-cannon = der Kanone von { $figure }
brick-battles-event-missed = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } daneben.
brick-battles-event-missed-field = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } neben das Spielfeld.
brick-battles-event-hit = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } und trifft { $piece }.
brick-battles-event-hit-wall = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } und trifft einen Stein von { $wall }.
    .screen = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } und trifft { $wall }.
brick-battles-event-hit-radioactive = { ATTRIBUTE($player, name: "singular") } schießt mit { $gun } und trifft die radioaktiven Steine.

# Steht immer am Satzanfang.
brick-battles-event-cause = { $cause ->
    [bomb] Die Bombe
    [atomic-bomb] Die Atombombe
    [pickaxe] Die Spitzhacke
   *[artillery] Der Schuss
  }
brick-battles-event-bricks-fell = { $count ->
    [one] { $count } Stein bricht ab.
   *[other] { $count } Steine brechen ab.
  }
brick-battles-event-exploded = Die Bombe von { $figure } explodiert auf { $at }.
    .screen = Die Bombe von { $figure } explodiert.
brick-battles-event-atomic-bomb-fell = { $count } radioaktive Steine regnen auf die Mitte des Spielfelds.
brick-battles-event-figure-lost = { $rank ->
    [henchman] { brick-battles-event-cause } wirft { $figure }, einen Helfer, aus dem Spiel.
   *[soldier] { brick-battles-event-cause } wirft { $figure }, einen Soldaten, aus dem Spiel.
  }
brick-battles-event-stood-up-shield = Der Schild rettet { $figure }.
brick-battles-event-stood-up-defensive-wall = Die Schutzwand rettet { $figure }.
brick-battles-event-stood-up-own-side = { $figure } wird vom eigenen Team umgeworfen und steht wieder auf.
brick-battles-event-stood-up-shoved = { $figure } wird nur geschubst und steht auf { $at }.
    .screen = { $figure } wird nur geschubst.
brick-battles-event-destroyed = { brick-battles-event-cause } zerstört { $piece }.
brick-battles-event-ruin-destroyed = { brick-battles-event-cause } zerstört die Ruine von { $plant }.
brick-battles-event-debris-destroyed = { brick-battles-event-cause } beseitigt einen Trümmerhaufen.
brick-battles-event-power-up-destroyed = { $which ->
    [boots] { brick-battles-event-cause } zerstört ein Paar { $item }.
   *[other] { brick-battles-event-cause } zerstört { $item }.
  }
brick-battles-event-plant-out = { CAPITAL($plant) } fällt aus!
