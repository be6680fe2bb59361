page-learn-title = Leçons et énigmes
page-learn-short = Apprendre
page-learn-about = Apprends chaque jeu en y jouant, et tente les énigmes du jour.
page-learn-extra-lessons = Autres leçons
page-learn-puzzles = Énigmes
page-learn-solved =
    { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $all }
page-learn-done = Fait
page-learn-grade =
    { $grade ->
        [1] Facile
        [2] Moyen
       *[other] Difficile
    }
page-learn-daily = L’énigme du jour
page-learn-daily-about = { $title } · { page-learn-grade }
page-learn-puzzle-number = Énigme { $number }
page-learn-puzzle-label =
    { page-learn-puzzle-number }{ $titled ->
        [1] { "\u00A0" }: { $title }
       *[other] { "" }
    }{ $state ->
        [solved] , résolue
       *[new] { "" }
    }
page-learn-offer = Tu découvres { $game } ?
page-learn-offer-about = Apprends en quelques minutes, un coup après l’autre.
page-learn-take-lesson = Suivre la leçon
page-learn-skip = Passer
page-learn-what-to-do = Ce qu’il faut faire
page-learn-what-next = Et maintenant ?
page-learn-step = { $step } sur { $steps }
page-learn-watching = Tu regardes quelqu’un s’entraîner.
page-learn-showing = Regarde comment on fait.
page-learn-shown = Voilà comment on fait. Essaie à ton tour, ou passe à la suite.
page-learn-replay = Un entraînement, pas une vraie partie
page-learn-coach-shown = C’était le coup du coach. Il a le plus de chances de réussir, mais le hasard a son mot à dire.
page-learn-the-end = C’est fini. Tu peux y revenir quand tu veux.
page-learn-judging = Le coach examine ton coup…
page-learn-missed = Pas tout à fait. Essaie encore.
page-learn-finished-lesson = Leçon terminée !
page-learn-finished-puzzle = Trouvé !
page-learn-finished-coach = Le coach a tout dit
page-learn-unfinished = Ce sera pour une autre fois
page-learn-next-lesson = Leçon suivante
page-learn-next-puzzle = Énigme suivante
page-learn-real-game = Jouer pour de vrai
page-learn-back-to-review = Voir toute l’analyse
page-learn-coach = Retenter tes coups
page-learn-coach-whose = Qui veut retenter ses coups ?
page-learn-coach-about = Reviens aux coups qui t’ont coûté le plus cher.
page-learn-coach-working = Le coach étudie ta partie…
page-learn-coach-nothing = Le coach n’a trouvé aucun coup qui t’ait coûté cher.
