page-common-home = Tumbledown-Startseite
page-common-back-to-games = Zurück zu den Spielen
page-common-close = Schließen
page-common-reload = Neu laden
page-common-try-again = Noch einmal
page-common-loading = Lädt …
page-common-loading-table = Der Tisch wird aufgebaut …
page-common-announcements = Ansagen
page-common-your-name = Dein Name
page-common-optional = Freiwillig
page-common-language = Sprache

page-common-crashed-title = Die Seite ist gestolpert
page-common-crashed = { $cause }. Deine Partie ist sicher auf dem Server.
page-common-not-found-title = Hier ist nichts
page-common-not-found = Diese Adresse gehört zu keiner Seite von Tumbledown.
page-common-part-not-loaded = Dieser Teil der Seite wurde nicht geladen. Prüfe deine Verbindung und lade neu.
page-common-no-answer = Der Server antwortet nicht. Prüfe, ob er läuft und ob du verbunden bist.
page-common-http-status = Der Server antwortet mit { $status }.
page-common-no-such-game = Das Spiel „{ $game }“ gibt es auf diesem Server nicht.

page-common-you = du
page-common-away = weg
page-common-to-act = ist dran

page-common-bot-level = Bot-Stufe
page-common-bot = { $bot ->
    [random] Zufall
    [builder] Stapler
    [casual] Hobby
    [expert] Profi
    [master] Meister
   *[other] { $plain }
  }

page-common-how-to-play = So geht’s
page-common-how-to-play-game = So geht’s: { $game }
page-common-how-to-play-first = Neu hier? So geht’s
page-common-got-it = Alles klar

page-common-turns = { $count } × { $name }
