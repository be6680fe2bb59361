brick-battles-review-moment = { $phase ->
    [set-up] Aufbau
    [movement] Runde { $round } · Bewegung
    [attacking] Runde { $round } · Angriff
   *[other] Runde { $round }
  }

brick-battles-review-ending-elimination = Für { $loser } stand keine Figur mehr.
brick-battles-review-ending-tower = Eine Figur von { $winner } ist auf den feindlichen Turm geklettert.
brick-battles-review-ending-draw = Keine Seite hatte noch eine Figur.
brick-battles-review-ending-round-limit = Alle Runden waren gespielt.

brick-battles-review-place-turret = Ein Geschütz aufstellen
brick-battles-review-place-wall = Eine Mauer bauen
brick-battles-review-place-power-up = { $item } auslegen
brick-battles-review-move = { $way ->
    [forward] Mit { $figure } vorrücken
    [back] Mit { $figure } zurückgehen
   *[sideways] Mit { $figure } zur Seite gehen
  }
brick-battles-review-climb = Mit { $figure } auf den Turm klettern
brick-battles-review-swap = Power-up von { $figure } tauschen
brick-battles-review-give = { $item } an { $figure } geben
brick-battles-review-fire = { $kind ->
    [launcher] Katapult { $number } abfeuern
    [turret] Geschütz { $number } abfeuern
   *[cannon] Kanone von { $figure } abfeuern
  }
brick-battles-review-light-bomb = Bombe von { $figure } zünden
brick-battles-review-throw-bomb = Die Bombe werfen
brick-battles-review-swing-pickaxe = { CAPITAL($target) } zerschlagen
brick-battles-review-repair = { CAPITAL($target) } reparieren
brick-battles-review-clear = Steine mit dem Werkzeug von { $figure } wegräumen
brick-battles-review-set-down-wall = Schutzwand von { $figure } abstellen
brick-battles-review-take-up-wall = Schutzwand von { $figure } aufheben
brick-battles-review-bricks = die losen Steine

brick-battles-review-ended-early = Es gab noch etwas Nützliches zu tun.
brick-battles-review-weak-shot = Dieser Schuss hatte weniger Chancen, etwas Wichtiges zu treffen.
brick-battles-review-should-stay = { $figure } hätte stehen bleiben können.
