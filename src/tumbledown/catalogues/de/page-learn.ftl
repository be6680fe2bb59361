page-learn-title = Lektionen und Rätsel
page-learn-short = Lernen
page-learn-about = Lerne jedes Spiel beim Spielen und knack die Rätsel des Tages.
page-learn-extra-lessons = Weitere Lektionen
page-learn-puzzles = Rätsel
page-learn-solved = { $solved } von { $all } gelöst
page-learn-done = Geschafft
page-learn-grade = { $grade ->
    [1] Leicht
    [2] Mittel
   *[other] Schwer
  }
page-learn-daily = Rätsel des Tages
page-learn-daily-about = { $title } · { page-learn-grade }
page-learn-puzzle-number = Rätsel { $number }
page-learn-puzzle-label = { page-learn-puzzle-number }{ $titled ->
    [1] : { $title }
   *[other] { "" }
  }{ $state ->
    [solved] , gelöst
   *[new] { "" }
  }

page-learn-offer = Neu bei { $game }?
page-learn-offer-about = Lerne es in wenigen Minuten, Zug für Zug.
page-learn-take-lesson = Zur Lektion
page-learn-skip = Später

page-learn-what-to-do = Deine Aufgabe
page-learn-what-next = Und jetzt?
page-learn-step = { $step } von { $steps }
page-learn-watching = Du schaust jemandem beim Üben zu.
page-learn-showing = Schau, wie es geht.
page-learn-shown = So geht es. Probier es jetzt selbst oder mach weiter.
page-learn-replay = Übung, keine echte Partie
page-learn-coach-shown = Das war der Zug des Trainers. Er hat die beste Chance, aber Glück gehört immer dazu.
page-learn-the-end = Das war’s. Du kannst jederzeit wiederkommen.
page-learn-judging = Der Trainer denkt über deinen Zug nach …
page-learn-missed = Nicht ganz. Versuch es noch einmal.
page-learn-finished-lesson = Lektion geschafft!
page-learn-finished-puzzle = Gelöst!
page-learn-finished-coach = Das Training ist zu Ende
page-learn-unfinished = Vielleicht ein andermal
page-learn-next-lesson = Nächste Lektion
page-learn-next-puzzle = Nächstes Rätsel
page-learn-real-game = Echte Partie spielen
page-learn-back-to-review = Zum ganzen Rückblick

page-learn-coach = Züge üben
page-learn-coach-whose = Wer will die eigenen Züge noch einmal üben?
page-learn-coach-about = Geh zurück zu den Zügen, die dich am meisten gekostet haben.
page-learn-coach-working = Der Trainer sieht sich deine Partie an …
page-learn-coach-nothing = Der Trainer hat keinen Zug gefunden, der dich viel gekostet hat.
