workers-died = Un calcul du serveur s’est arrêté, donc rien n’a changé. Réessaie.
workers-too-slow =
    Cela a dépassé la limite de ce serveur, { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }, donc rien n’a changé.
workers-random-move = { $name } n’a pas su choisir : son coup a été tiré au sort.
workers-cannot-show = Le jeu a eu un problème et ne peut pas s’afficher pour l’instant. Ta partie est sauvegardée.
workers-the-map = La carte
