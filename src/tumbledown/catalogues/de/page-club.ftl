page-club-title = Der Club
page-club-heading = Finde eine Partie
page-club-someone = Jemand
page-club-game = Spiel
page-club-lists = Anzeigen
page-club-none-yet = Hier gibt es noch keine Partien.
page-club-rated-games = { $count ->
    [one] { $count } gewertete Partie
   *[other] { $count } gewertete Partien
  }

page-club-page = Seite { $page }
page-club-page-back = Zurück
page-club-page-next = Mehr
page-club-page-earlier = Früher
page-club-page-later = Später
page-club-no-more = Das waren alle.

page-club-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
  }
page-club-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
  }
page-club-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
  }

page-club-name-title = Wähle einen Namen
page-club-name-about = Du brauchst weder E-Mail noch Passwort. Andere sehen deinen Namen, also denk dir am besten einen aus.
page-club-invitation = Deine Einladung
page-club-make-profile = Das bin ich
page-club-have-one = Ich habe schon ein Profil
page-club-have-none = Ich bin neu hier
page-club-sign-in = Anmelden
page-club-code = Code oder Rettungsschlüssel
page-club-code-about = Öffne dein Profil auf einem angemeldeten Gerät. Wähle „Einstellungen“, dann „Gerät hinzufügen“, und gib den Code hier ein. Kein anderes Gerät? Dann nimm deinen Rettungsschlüssel.
page-club-code-given = Mach nur weiter, wenn du diesen Code gerade selbst erstellt hast. Die Partien auf diesem Gerät gehören dann zu dem Profil.
page-club-signed-in-already = Dieses Gerät ist als { $name } angemeldet. Für ein anderes Profil melde dich zuerst ab, im Profil unter „Einstellungen“.
page-club-device-name = { $browser ->
    [chrome] Chrome
    [edge] Edge
    [firefox] Firefox
    [safari] Safari
   *[other] Ein Browser
  } auf { $system ->
    [android] Android
    [ipad] einem iPad
    [iphone] einem iPhone
    [mac] einem Mac
    [windows] Windows
   *[other] einem Computer
  }
page-club-recovery-title = Dein Rettungsschlüssel
page-club-recovery-about = Wenn du dieses Gerät verlierst oder es dich vergisst, holt dieser Schlüssel dein Profil zurück. Du siehst ihn nur einmal. Speichere ihn, schreib ihn auf oder mach ein Foto.
page-club-recovery-secret = Halte ihn geheim: Wer ihn hat, kann unter deinem Namen spielen.
page-club-recovery-save = Als Datei speichern
page-club-recovery-kept = Ist gesichert
page-club-recovery-file =
    Der Tumbledown-Rettungsschlüssel von { $name }:

    { $key }

    So bekommst du das Profil zurück: Gib den Schlüssel ein unter { $address }
    { page-club-recovery-secret }
page-club-copied = Schlüssel kopiert.
page-club-not-copied = Der Schlüssel ist markiert. Kopiere ihn von dort.
page-club-revoked-title = Du bist abgemeldet
page-club-revoked = Dieses Gerät wurde abgemeldet, oder dein Profil wurde gelöscht. Zum Anmelden brauchst du einen Code von einem anderen Gerät oder deinen Rettungsschlüssel.
page-club-banned-title = Dieses Profil ist gesperrt
page-club-banned = Die Clubleitung hat es gesperrt. Wenn du das für einen Fehler hältst, frag dort nach. Mit Freunden oder Bots kannst du weiter spielen.

page-club-rated = Gewertet
page-club-unrated = Zum Spaß
page-club-tournament = Turnier
page-club-days-a-move = { $days ->
    [one] { $days } Tag pro Zug
   *[other] { $days } Tage pro Zug
  }

page-club-no-games = Kein Spiel auf diesem Server lässt sich im Club spielen.
page-club-opponent-anyone = Egal wen
page-club-opponent-player = Name
page-club-opponent-bot = Bot
page-club-their-name = Name
page-club-whom = Wen willst du herausfordern? Gib den Namen ein.
page-club-bot-and-rating = Bot-Stufe und Wertung
page-club-pace = Tempo
page-club-pace-now = Sofort
page-club-pace-slow = Fernpartie
page-club-stakes = Art der Partie
page-club-days-label = Tage pro Zug
page-club-now-about = Du spielst gleich los, mit Uhr.
page-club-slow-about = Du ziehst, wenn du Zeit hast, und kommst später wieder.
page-club-rated-about = Deine Wertung steigt, wenn du gewinnst. Sie sinkt, wenn du verlierst oder gehst.
page-club-unrated-about = Deine Wertung bleibt gleich.
page-club-public = Andere dürfen zuschauen, wenn alle zustimmen
page-club-play-now = Jetzt spielen
page-club-start-slow = Fernpartie starten
page-club-send-challenge = Herausfordern
page-club-slow-posted = Fertig! Sobald jemand zusagt, findest du die Partie auf deiner Startseite.
page-club-searching = Wir suchen einen Gegner …
page-club-waiting-for = Warten auf die Antwort von { $name } …
page-club-stop = Nicht mehr warten
page-club-bot-offer = Noch ist niemand frei. Du kannst weiter warten oder gegen einen Bot spielen, der etwa so stark ist wie du.
page-club-play-bot = Gegen { $bot } ({ $rating })
page-club-declined = { $name } kann diesmal nicht.
page-club-search-ended = Du suchst keinen Gegner mehr.

page-club-challenges = Herausforderungen
page-club-challenges-you = { $name } fordert dich in { $game } heraus.
page-club-accept = Annehmen
page-club-decline = Nein, danke
page-club-own-seeks = Warten auf Zusage
page-club-anyone = Egal wer
page-club-withdraw = Zurückziehen

page-club-list-seeks = Angebote
page-club-list-tables = Zuschauen
page-club-list-leaders = Bestenliste
page-club-no-seeks = Sonst sucht gerade niemand eine Partie. Biete eine an, dann sehen andere sie hier.
page-club-no-tables = Gerade gibt es keine Partie zum Zuschauen.
page-club-no-leaders = Hier steht noch niemand. Spiel viele gewertete Partien gegen verschiedene Leute, dann kommst du auf die Liste.
page-club-watch = Zuschauen

page-club-their-turn = Gegner ist dran
page-club-time-left = noch { $time }
page-club-show-all = Alle zeigen
page-club-in-play = Läuft noch
page-club-finished = Beendet
page-club-forget-warning = Die Partie ist noch nicht vorbei. Sie verschwindet auf all deinen Geräten aus dieser Liste. Zurück kommst du dann nur mit ihrem Link.

page-club-table-waiting = Deine Partie { $game } ist bereit.
page-club-table-waiting-about = Geh schnell hin, sonst verlierst du sie.
page-club-table-playing = Deine Partie { $game } läuft gerade.
page-club-go = Zum Tisch
page-club-time-to-come = bleiben, um herzukommen. Wer nicht kommt, verliert.
page-club-move-within = noch { $time } für diesen Zug
page-club-next-game = Nächste Partie
page-club-their-page = Über { $name }
page-club-your-rating = Deine Wertung:
page-club-not-counted = Es hatten noch nicht alle gezogen, darum bleibt deine Wertung gleich.
page-club-next-turn = Du bist an einem anderen Tisch dran
page-club-back-to-tournament = Zurück zum Turnier
page-club-new-opponent = Neuer Gegner
