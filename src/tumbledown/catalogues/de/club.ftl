## Begriffe: Partie (match), Spiel (game), Tisch, Platz (seat), Gastgeber (host), Clubleitung, Turnierleitung, Wertung (rating),
## Fernpartie (slow game), Rettungsschlüssel (recovery key), Tipp (hint), Lektion, Rätsel, Trainer (coach), Rückblick (review),
## Wiederholung (replay), Aufzeichnung (record), Revanche, Publikum (audience), Shop, Münzen. Wir sagen „du“.

club-no-name = Gib zuerst einen Namen ein.
club-name-taken = So heißt hier schon jemand. Such dir einen anderen Namen aus.
club-no-player = So heißt hier niemand, oder das Profil ist versteckt.
club-full = Dieser Club ist voll. Er hat Platz für { $most } Mitglieder.
club-too-many-joinings = Von hier aus sind gerade sehr viele beigetreten (höchstens { $most } pro Stunde). Versuch es bald noch einmal.
club-invitation-needed = Für diesen Club brauchst du eine Einladung. Frag die Clubleitung.
club-wrong-invitation = Diese Einladung ist falsch, zu alt oder schon benutzt. Bitte um eine neue.
club-wrong-code = Dieser Code ist falsch, zu alt oder schon benutzt. Hol dir auf deinem anderen Gerät einen neuen.
club-wrong-recovery = Dieser Rettungsschlüssel stimmt nicht. Prüfe jedes Zeichen und versuch es noch einmal.
club-too-many-guesses = Das waren zu viele falsche Versuche. Warte eine Minute und versuch es noch einmal.
club-too-many-changes = Das waren viele Änderungen auf einmal. Warte eine Minute und versuch es noch einmal.
club-no-key = Dieses Gerät ist nicht angemeldet.
club-banned = Die Clubleitung hat dich gesperrt.
club-revoked = Dieses Gerät wurde abgemeldet.
club-no-device = Dieses Gerät steht nicht auf deiner Liste.
club-too-many-blocks = Du kannst höchstens { $most } Mitglieder blockieren. Gib zuerst jemanden frei.
club-bad-page = Die Seite muss eine Zahl von 1 bis { $most } sein.

club-kind-bot = Bot
club-not-a-club-game = { $game } kann man nicht im Club spielen. Eröffne dafür einen eigenen Tisch.
club-challenge-is-for-two = Das geht nur bei einer Partie zu zweit.
club-challenge-self = Du kannst dich nicht selbst herausfordern.
club-no-seek = Diese Partie wird nicht mehr angeboten.
club-already-paired = Zu spät: Diese Partie ist schon vergeben.
club-already-playing = Du spielst schon eine Partie. Spiel sie erst zu Ende oder gib auf.
club-too-many-slow-games = Du kannst höchstens { $most } Fernpartien haben. Spiel erst eine zu Ende.
club-too-many-seeks = Es suchen schon { $most } Leute eine Partie. Versuch es bald noch einmal.
club-too-many-seeks-an-hour = Von hier aus wurden sehr viele Partien gesucht (höchstens { $most } pro Stunde). Versuch es bald noch einmal.
club-not-at-this-table = Das ist in so einer Partie nicht erlaubt.
club-players-chat-only = An diesem Tisch darf nur schreiben, wer mitspielt.
club-chat-closed = An diesem Tisch ist der Chat geschlossen.
