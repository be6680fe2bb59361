table-spectator = Spectateur
table-long-name = Un nom peut avoir { $most } caractères au plus.
table-no-such-seat = Les places de cette table vont de 0 à { $last }.
table-no-invitation = Il faut une invitation pour s’asseoir. Demande un nouveau lien à l’hôte.
table-locked = L’hôte a verrouillé cette table.
table-every-seat-taken = Toutes les places sont prises.
table-seat-taken = Cette place est prise.
table-no-guest = Il n’y a pas d’invité à cette place.
table-removed = L’hôte t’a fait quitter cette table.
table-bot-has-seat = Un robot occupe déjà cette place.
table-not-away = Un robot peut prendre le relais après { $seconds } secondes d’absence.
table-cannot-free-seat = On ne peut libérer que la place d’une personne, avant le début d’une revanche.
table-may-still-come = Cette personne peut encore arriver. Attends un peu.
table-seated-only = Seul un joueur peut faire cela.
table-not-your-seat = Il faut le jeton de cette place pour y jouer.
table-host-only = Seul l’hôte peut faire cela.
table-players-only = Seuls les joueurs et l’hôte peuvent faire cela.
table-not-started = La partie n’a pas commencé.
table-early-rematch = La revanche attendra la fin de la partie.
table-early-record = L’enregistrement sera disponible à la fin de la partie.
table-no-clock = Aucun chrono ne tourne.
table-hints-need-bot = Les indices sont réservés aux parties contre un robot.
table-no-hint = Il n’y a pas d’indice pour ce choix.
table-hint-under-way = Ton dernier indice est encore en préparation.
table-chat-length = Un message a de 1 à { $most } caractères.
table-chat-key-length = La clé d’un message a { $most } caractères au plus.
table-chat-no-team = Un spectateur n’a pas d’équipe.
table-chat-from-seat = Un joueur parle depuis sa place.
table-chat-locked = L’hôte a verrouillé cette table : seuls ses joueurs peuvent parler.
table-chat-silence = Ton équipe ne peut parler que pendant son tour.
table-no-such-spectator = Aucun spectateur n’a écrit ce message.
table-chat-rate = Le tchat est limité à { $most } messages par minute.
table-too-many-spectators = Cette table a atteint sa limite de { $most } spectateurs.
table-too-many = Ce serveur a atteint sa limite de { $most } tables. Réessaie dans une minute.
table-too-many-of-bots =
    Ce serveur a atteint sa limite de { $most ->
        [one] { $most } table
       *[other] { $most } tables
    } entre robots.
table-too-many-an-hour = Une même adresse peut ouvrir { $most } tables par heure.
table-moving = Cette table déménage sur un autre serveur. Elle revient dans un instant.
table-stuck = Le serveur a un problème, et la partie ne peut pas continuer pour l’instant. Il va réessayer, et ta partie est sauvegardée.
table-game-fault = Le jeu a eu un problème, donc rien n’a changé. Essaie un autre coup.
