brick-battles-label-quick-set-up = Schnellaufbau
brick-battles-label-place-turret = Ein Geschütz auf { $at } stellen
brick-battles-label-place-wall = { $along ->
    [x] Eine Mauer quer auf { $at } bauen
   *[y] Eine Mauer längs auf { $at } bauen
  }
brick-battles-label-place-power-up = { $item } auf { $at } legen
brick-battles-label-move = Mit { $figure } nach { $at } ziehen
brick-battles-label-undo-move = Bewegung von { $figure } zurücknehmen
brick-battles-label-climb = Mit { $figure } auf den Turm klettern
brick-battles-label-swap = Power-up von { $figure } tauschen
brick-battles-label-give = { $item } an { $figure } geben
brick-battles-label-fire = { $kind ->
    [launcher] Katapult { $gun }
    [turret] Geschütz { $gun }
    [cannon] Kanone von { $gun }
   *[unknown] Teil { $gun }
  } abfeuern (Richtung { $heading }°, Bogen { $elevation }°, Kraft { $power } %)
brick-battles-label-light-bomb = Bombe von { $figure } zünden
brick-battles-label-throw-bomb = Bombe auf { $at } werfen
brick-battles-label-swing-pickaxe = { CAPITAL($target) } mit der Spitzhacke von { $figure } zerschlagen
brick-battles-label-repair = { CAPITAL($target) } mit dem Werkzeug von { $figure } reparieren
brick-battles-label-clear = Steine um { $at } mit dem Werkzeug von { $figure } wegräumen
brick-battles-label-set-down-wall = Schutzwand von { $figure } auf { $at } abstellen
brick-battles-label-take-up-wall = Schutzwand von { $figure } aufheben
brick-battles-label-end-turn = Zug beenden
brick-battles-label-unknown-piece = Teil { $id }
