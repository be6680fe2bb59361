## Terms: game or match = partie, seat = place, host = hôte, bot = robot, rating = cote, rated = classée, standings = classement,
## challenge = défi, puzzle = énigme, slow game = partie lente, recovery key = clé de secours, record = enregistrement,
## review = analyse, hint = indice, clock = chrono, house rule = règle maison, audience = public, backer = supporter, coin = pièce.

club-no-name = Écris d’abord un nom.
club-name-taken = Ce nom est déjà pris. Choisis-en un autre.
club-no-player = Personne ne porte ce nom ici, ou bien sa page est cachée.
club-full = Ce club est complet : il a { $most } places.
club-too-many-joinings = Beaucoup de monde vient de s’inscrire d’ici ({ $most } par heure au plus). Réessaie bientôt.
club-invitation-needed = Il faut une invitation pour entrer dans ce club. Demande à la personne qui s’en occupe.
club-wrong-invitation = Cette invitation est fausse, trop ancienne ou déjà utilisée. Demandes-en une autre.
club-wrong-code = Ce code est faux, trop ancien ou déjà utilisé. Crées-en un autre sur ton autre appareil.
club-wrong-recovery = Cette clé de secours n’est pas la bonne. Vérifie chaque lettre et réessaie.
club-too-many-guesses = Trop d’essais ratés. Attends une minute et réessaie.
club-too-many-changes = Cela fait beaucoup de changements d’un coup. Attends une minute et réessaie.
club-no-key = Cet appareil n’est pas connecté.
club-banned = La personne qui s’occupe de ce club t’en a interdit l’accès.
club-revoked = Cet appareil a été déconnecté.
club-no-device = Cet appareil n’est pas dans ta liste.
club-too-many-blocks = Tu peux bloquer { $most } joueurs au plus. Débloques-en un d’abord.
club-bad-page = Les pages vont de 1 à { $most }.
club-kind-bot = robot
club-not-a-club-game = { $game } ne se joue pas au club. Ouvre plutôt une table.
club-challenge-is-for-two = Cela ne marche que pour une partie entre deux personnes.
club-challenge-self = Tu ne peux pas te défier toi-même.
club-no-seek = Cette partie n’est plus proposée.
club-already-paired = Trop tard : cette partie est déjà lancée.
club-already-playing = Tu as déjà une partie en cours. Termine-la ou abandonne d’abord.
club-too-many-slow-games = Tu peux avoir { $most } parties lentes au plus. Termines-en une d’abord.
club-too-many-seeks = { $most } personnes cherchent déjà une partie. Réessaie bientôt.
club-too-many-seeks-an-hour = Beaucoup de parties ont été demandées d’ici ({ $most } par heure au plus). Réessaie bientôt.
club-not-at-this-table = Ce n’est pas permis dans ce genre de partie.
club-players-chat-only = Seuls les joueurs peuvent parler à cette table.
club-chat-closed = Le tchat est fermé à cette table.
