page-tournaments-about = Eröffne eins, teile den Link, und alles läuft von selbst.
page-tournaments-yours = Deine Turniere
page-tournaments-none-of-yours = Du hast noch keins geleitet und bei keinem mitgespielt.
page-tournaments-listed = Offen für alle
page-tournaments-none-listed = Gerade gibt es keins. Eröffne doch selbst eins!
page-tournaments-status-open = Noch offen
page-tournaments-status-playing = Läuft
page-tournaments-status-over = Vorbei
page-tournaments-swiss = Schweizer System
page-tournaments-knockout = K.-o.-System
page-tournaments-triathlon = Triathlon
page-tournaments-rated = Gewertet
page-tournaments-unnamed = Turnier: { $game }
page-tournaments-hosted-by = Geleitet von { $name }
page-tournaments-not-shown = Hier ist kein Turnier
page-tournaments-player-count = { $count ->
    [0] Noch niemand dabei
   *[other] { $count } Spieler
  }

page-tournaments-host = Turnier eröffnen
page-tournaments-name = Name des Turniers
page-tournaments-system = Modus
page-tournaments-about-swiss = Alle spielen in jeder Runde. Wer die meisten Punkte hat, gewinnt.
page-tournaments-about-knockout = Wer gewinnt, kommt weiter. Wer verliert, scheidet aus.
page-tournaments-about-triathlon = Ihr spielt { LIST($games) }.
page-tournaments-rate-it = Die Partien werden gewertet
page-tournaments-list-it = In der Liste zeigen, damit alle es finden
page-tournaments-more = Mehr Einstellungen
page-tournaments-seats = Plätze
page-tournaments-rounds = Runden
page-tournaments-rounds-enough = Nach Bedarf
page-tournaments-round-minutes = Höchstdauer einer Runde (Minuten)
page-tournaments-break-seconds = Sekunden zwischen den Runden
page-tournaments-start-minutes = Minuten bis zum Start
page-tournaments-start-by-hand = Wenn ich starte
page-tournaments-open = Eröffnen

page-tournaments-invite = Lade andere ein
page-tournaments-invite-about = Verschick den Link oder lass den Code scannen. Wer ihn öffnet, kann mitspielen oder zuschauen.
page-tournaments-share = Teilen
page-tournaments-waiting = Warten auf Mitspieler
page-tournaments-needs-more = Es { $count ->
    [one] fehlt
   *[other] fehlen
  } noch { $count } Spieler.
page-tournaments-starts = Start: { $time }
page-tournaments-starts-in = Es beginnt in { $time }.
page-tournaments-host-starts = Die Turnierleitung startet, wenn alle da sind.
page-tournaments-you-start = Drück „Starten“, wenn alle da sind.
page-tournaments-starting = Die erste Runde wird ausgelost …
page-tournaments-round = Runde { $number }
page-tournaments-round-of = Runde { $number } von { $count }
page-tournaments-stage = { $lines ->
    [2] Finale
    [4] Halbfinale
    [8] Viertelfinale
    [16] Achtelfinale
   *[other] Letzte { $lines }
  }
page-tournaments-stage-match = { $stage }, Partie { $number }
page-tournaments-still-playing = { $count ->
    [one] 1 Partie läuft
   *[other] { $count } Partien laufen
  } noch. Restzeit: höchstens { $time }.
page-tournaments-break = Die nächste Runde beginnt in { $time }.
page-tournaments-next-game = Nächstes Spiel: { $game }
page-tournaments-stopped = Die Turnierleitung hat diese Runde zur letzten gemacht.
page-tournaments-champion = { $count ->
    [one] Turniersieg
   *[other] Geteilter Turniersieg
  }
page-tournaments-no-champion = Vorbei, und niemand hat gewonnen

page-tournaments-join = Mitmachen
page-tournaments-play-too = Selbst mitspielen
page-tournaments-closed = Niemand kann mehr einsteigen, aber du kannst zuschauen.
page-tournaments-you-are-in = Du bist dabei! Lass die Seite offen, dann bringen wir dich an deinen Tisch.
page-tournaments-your-match = Deine Partie läuft!
page-tournaments-go-to-table = Zu deinem Tisch
page-tournaments-your-result = { $outcome ->
    [won] Du hast gewonnen!
    [drawn] Unentschieden.
    [lost] Diese Partie hast du verloren.
    [bye] Du hast ein Freilos: eine Pause und einen Punkt geschenkt.
   *[none] Du hast gerade keine Partie.
  }
page-tournaments-wait-more = Bleib hier, dann bringen wir dich an deinen nächsten Tisch.
page-tournaments-wait-last = Jetzt müssen die anderen noch fertig spielen.
page-tournaments-you-are-out = Du bist ausgeschieden, kannst aber weiter zuschauen.
page-tournaments-you-withdrew = Du hast dieses Turnier verlassen.
page-tournaments-you-no-show = Du hast deine Partie verpasst und bist darum nicht mehr dabei.
page-tournaments-you-removed = Die Turnierleitung hat dich aus dem Turnier genommen.
page-tournaments-your-place = Du hast { $place } von { $count } erreicht.
page-tournaments-your-place-now = Du bist auf { $place } von { $count }.
page-tournaments-ordinal = Platz { $place }
page-tournaments-come-back = Wieder einsteigen
page-tournaments-leave = Verlassen
page-tournaments-stay = Bleiben
page-tournaments-leave-title = Turnier verlassen?
page-tournaments-leave-swiss = Du behältst deine Punkte und kannst später wieder einsteigen. Deine laufende Partie zählt noch.
page-tournaments-leave-knockout = Du kannst nicht zurückkommen. Deine laufende Partie zählt noch.

page-tournaments-start = Starten
page-tournaments-add-bots = Bots dazu
page-tournaments-bot-count = Wie viele? Es ist noch Platz für { $room }.
page-tournaments-add = Hinzufügen
page-tournaments-players = Spieler
page-tournaments-remove = Entfernen
page-tournaments-remove-player = { $name } entfernen
page-tournaments-remove-title = { $name } entfernen?
page-tournaments-remove-about = Die Person bekommt keine Partie mehr und kann nicht wieder einsteigen.
page-tournaments-keep = Behalten
page-tournaments-stop = Früher beenden
page-tournaments-stop-title = Turnier früher beenden?
page-tournaments-stop-about = Die laufenden Partien zählen noch, aber es gibt keine weitere Runde.
page-tournaments-delete = Löschen
page-tournaments-delete-title = Turnier löschen?
page-tournaments-delete-about = Der Link geht dann für niemanden mehr. Das lässt sich nicht rückgängig machen.
page-tournaments-go-back = Zurück

page-tournaments-standings = Rangliste
page-tournaments-matches = Partien
page-tournaments-bracket = Turnierbaum
page-tournaments-place = Platz
page-tournaments-player = Name
page-tournaments-points = Punkte
page-tournaments-tie-breaks = Feinwertung
page-tournaments-earlier-round = Frühere Runde
page-tournaments-later-round = Spätere Runde
page-tournaments-open-table = Diesen Tisch öffnen
page-tournaments-no-opponent = Kein Gegner
page-tournaments-bot = { $bot } { $number }
page-tournaments-withdrew = gegangen
page-tournaments-no-show = fehlt
page-tournaments-removed = entfernt
page-tournaments-result = { $outcome ->
    [won] Sieg gegen { $opponent }
    [drawn] Unentschieden gegen { $opponent }
    [lost] Kein Punkt gegen { $opponent }
   *[playing] Spielt gegen { $opponent }
  }
page-tournaments-ending = { $ending ->
    [bye] Freilos
    [no-show] Nicht gekommen
    [forfeit] Aufgehört
    [abandoned] Beide weg
    [out-of-time] Zeit um
    [deleted] Tisch gelöscht
    [resignation] Aufgegeben
   *[other] Beendet
  }

page-tournaments-rules = Regeln
page-tournaments-rule-swiss = Du spielst in jeder Runde. Ein Sieg bringt 1 Punkt, ein Unentschieden ½. Du triffst auf jemanden, der etwa so viele Punkte hat wie du. Zweimal trefft ihr euch nur, wenn es nicht anders geht.
page-tournaments-rule-knockout = Wer gewinnt, kommt weiter. Wer verliert, scheidet aus. Die mit der besten Wertung starten weit auseinander und treffen sich erst zuletzt.
page-tournaments-rule-triathlon-swiss = In jeder Runde ist ein anderes Spiel dran.
page-tournaments-rule-triathlon-knockout = Ihr spielt jedes Spiel einmal gegeneinander, bis jemand nicht mehr einzuholen ist.
page-tournaments-title-level = Bei Gleichstand
page-tournaments-rule-level-swiss = Zähl die Punkte all deiner Gegner zusammen. Wer mehr hat, steht weiter oben. Immer noch gleich? Zähl die Punkte der Gegner, die du besiegt hast, und bei Unentschieden die Hälfte. Immer noch gleich? Dann teilt ihr euch den Platz.
page-tournaments-rule-level-knockout = Ihr spielt noch eine Partie. Endet auch die unentschieden, kommt weiter, wer am Anfang die höhere Wertung hatte. Bei gleicher Wertung entscheidet das Los.
page-tournaments-title-bye = Wenn du keinen Gegner hast
page-tournaments-rule-bye-swiss = Bei ungerader Spielerzahl gibt es ein Freilos: eine Pause und 1 Punkt. Es bekommt, wer am weitesten hinten liegt und noch keins hatte.
page-tournaments-rule-bye-knockout = Du kommst direkt weiter. Am Anfang gehen diese Freilose an die mit der besten Wertung.
page-tournaments-title-sides = Seiten
page-tournaments-rule-sides = Du wechselst von Partie zu Partie die Seite, so gleichmäßig wie möglich.
page-tournaments-title-no-show = Wenn du nicht kommst
page-tournaments-rule-no-show-swiss = Dein Tisch wartet nur kurz, dann hast du verloren. Fehlt ihr beide, bekommt niemand einen Punkt. Neue Partien bekommst du erst, wenn du „Wieder einsteigen“ drückst.
page-tournaments-rule-no-show-knockout = Dein Tisch wartet nur kurz, dann scheidest du aus. Fehlt ihr beide, scheidet ihr beide aus.
page-tournaments-title-leaving = Später kommen, früher gehen
page-tournaments-rule-leaving-swiss = Du kannst einsteigen, bis die letzte Runde beginnt. Für verpasste Runden gibt es keine Punkte. Wenn du gehst, behältst du deine Punkte und kannst zurückkommen. Sind weniger als zwei übrig, endet das Turnier.
page-tournaments-rule-leaving-knockout = Nach dem Start kann niemand mehr einsteigen. Wenn du gehst, kommt dein nächster Gegner direkt weiter.
page-tournaments-title-unfinished = Wenn eine Partie nicht fertig wird
page-tournaments-rule-unfinished = Du verlierst, wenn du deinen Tisch verlässt oder dreimal hintereinander die Zeit ablaufen lässt. Eine Partie endet unentschieden, wenn sie nach { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
  } noch läuft, wenn sie ohne Sieg das Limit des Spiels erreicht oder wenn ihr Tisch gelöscht wird.
page-tournaments-title-profile = Wenn sich ein Profil ändert
page-tournaments-rule-profile = Ein neuer Name steht sofort hier. Wer gelöscht oder gesperrt wird, verlässt das Turnier und heißt dann „Jemand“. Die Partien zählen trotzdem.
page-tournaments-title-rating = Wertung
page-tournaments-rule-rated = Diese Partien ändern deine Wertung, sobald beide gezogen haben. Freilose ändern nichts. Es gibt keine Tipps.
page-tournaments-rule-unrated = Diese Partien ändern deine Wertung nicht. Es gibt keine Tipps.
