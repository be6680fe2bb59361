topple-towers-review-ending-towers = { $winner } war zuerst mit dem Bauen fertig.
topple-towers-review-ending-turn-limit = Alle Züge waren verbraucht.

topple-towers-review-build = Bauen
topple-towers-review-bomb-nothing = Bombe ins Leere
topple-towers-review-bomb-tower = Bombe auf den Turm aus { $count ->
    [one] { $count } Würfel
   *[other] { $count } Würfeln
  }

topple-towers-review-no-target = Der Schuss zielte auf keinen Turm.
topple-towers-review-aim = Der Schuss zielte zu weit nach { $way ->
    [left] links.
   *[right] rechts.
  }
topple-towers-review-hard = Der Schuss war zu fest, und feste Schüsse wackeln mehr.
topple-towers-review-soft = Der Schuss war zu sanft, um viel umzuwerfen.
topple-towers-review-wobbly = Die Bombe wurde in einem wackligen Moment losgelassen.
topple-towers-review-other-target = Ein anderer Turm war das bessere Ziel.
