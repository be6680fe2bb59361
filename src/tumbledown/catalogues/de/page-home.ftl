page-home-heading = Setz dich dazu.
page-home-tagline = Würfel, die richtig purzeln, Bots, die richtig spielen, und ein Platz für alle, denen du den Link schickst.
page-home-games = Spiele
page-home-play = Spielen
page-home-play-game = { $game } spielen
page-home-seat-counts = { LIST($counts, join: "or") } Spieler
page-home-more = Mehr
page-home-club = Club
page-home-club-about = Finde Gegner, für jetzt oder für eine Fernpartie, und erspiel dir eine Wertung.
page-home-tournaments = Turniere
page-home-tournaments-about = Mach mit oder eröffne eins für deine Freunde.
page-home-profile = Profil
page-home-profile-about = Deine Ergebnisse und deine Partien auf jedem Gerät.
page-home-lab = Das Labor
page-home-lab-about = Ändere eine Hausregel, und Bots zeigen, was sie bewirkt. Auf Englisch.
page-home-record-about = Sieh dir eine gespeicherte Partie noch einmal an, Zug für Zug.

page-home-my-games = Meine Partien
page-home-just-now = gerade eben
page-home-table-gone = Nicht auf diesem Server
page-home-show-all = Alle { $count } zeigen
page-home-forget-game = Diese Partie { $game } entfernen
page-home-forget-title = Partie entfernen?
page-home-forget-warning = Sie ist noch nicht vorbei, und nur dieser Browser kennt deinen Platz. Sobald du die Seite verlässt, bekommst du ihn nicht zurück.
page-home-forget-yes = Entfernen
page-home-forget-no = Behalten
page-home-forgotten = Diese Partie { $game } ist entfernt.
page-home-undo = Rückgängig

page-home-teams = Teams
page-home-team-size = { $size } gegen { $size }
page-home-teammate = In deinem Team
page-home-opponent = Spielen gegen
page-home-kind-bot = Bot
page-home-kind-here = Freund hier
page-home-kind-online = Freund online
page-home-about-here = Ihr wechselt euch an diesem Bildschirm ab.
page-home-about-online = Du bekommst einen Link zum Verschicken. Niemand braucht ein Konto.
page-home-no-friend = Oder such dir einen Gegner im Club.
page-home-about-bot = { $bot ->
    [random] Spielt einfach irgendetwas.
    [casual] Genau richtig für deine ersten Partien.
    [expert] Will gewinnen.
    [master] Plant den ganzen Zug und probt seine Schüsse vorher. Am schwersten zu schlagen.
   *[other] {""}
  }
page-home-friend-name = Wer spielt mit?
page-home-open-table = Tisch eröffnen
page-home-start = Spiel starten
