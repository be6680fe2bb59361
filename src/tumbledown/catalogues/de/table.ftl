table-spectator = Zuschauer

table-long-name = Ein Name darf höchstens { $most } Zeichen haben.
table-no-such-seat = Die Plätze an diesem Tisch haben die Nummern 0 bis { $last }.
table-no-invitation = Zum Hinsetzen brauchst du eine Einladung. Bitte den Gastgeber um einen neuen Link.
table-locked = Der Gastgeber hat diesen Tisch abgeschlossen.
table-every-seat-taken = Alle Plätze sind besetzt.
table-seat-taken = Dieser Platz ist besetzt.
table-no-guest = Auf diesem Platz sitzt kein Gast.
table-removed = Der Gastgeber hat dich von diesem Tisch entfernt.
table-bot-has-seat = Dort sitzt schon ein Bot.
table-not-away = Ein Bot kann erst einspringen, wenn jemand { $seconds } Sekunden weg ist.
table-cannot-free-seat = Freigeben lässt sich nur der Platz eines Menschen, und nur vor dem Start einer Revanche.
table-may-still-come = Vielleicht kommt die Person noch. Warte ein bisschen.
table-seated-only = Das darf nur, wer mitspielt.
table-not-your-seat = Für einen Platz kann nur sein eigenes Token handeln.
table-host-only = Das darf nur der Gastgeber.
table-players-only = Das darf nur der Gastgeber oder wer mitspielt.

table-not-started = Die Partie hat noch nicht begonnen.
table-early-rematch = Eine Revanche gibt es erst nach der Partie.
table-early-record = Die Aufzeichnung gibt es erst nach der Partie.
table-no-clock = Es läuft keine Uhr.
table-hints-need-bot = Tipps gibt es nur in Partien gegen einen Bot.
table-no-hint = Für diese Entscheidung gibt es keinen Tipp.
table-hint-under-way = Dein letzter Tipp wird noch berechnet.

table-chat-length = Eine Chat-Nachricht hat 1 bis { $most } Zeichen.
table-chat-key-length = Der Schlüssel einer Chat-Nachricht hat höchstens { $most } Zeichen.
table-chat-no-team = Wer zuschaut, hat kein Team.
table-chat-from-seat = Wer mitspielt, schreibt vom eigenen Platz aus.
table-chat-locked = Der Gastgeber hat den Tisch abgeschlossen. Schreiben darf nur, wer mitspielt.
table-chat-silence = Dein Team darf nur reden, wenn es dran ist.
table-no-such-spectator = Diese Nachricht stammt von keinem Zuschauer.
table-chat-rate = Im Chat gehen höchstens { $most } Nachrichten pro Minute.

table-too-many-spectators = An diesem Tisch können höchstens { $most } Leute zuschauen.
table-too-many = Dieser Server hat sein Limit von { $most } Tischen erreicht. Versuch es in einer Minute noch einmal.
table-too-many-of-bots = Dieser Server erlaubt höchstens { $most ->
    [one] { $most } Tisch
   *[other] { $most } Tische
  } nur mit Bots.
table-too-many-an-hour = Eine Adresse darf pro Stunde { $most } Tische eröffnen.

table-moving = Dieser Tisch zieht auf einen anderen Server um. Er ist gleich wieder da.
table-stuck = Auf dem Server ist etwas schiefgegangen, darum geht die Partie gerade nicht weiter. Er versucht es weiter, und deine Partie ist gespeichert.
table-game-fault = Im Spiel ist etwas schiefgegangen, darum hat sich nichts geändert. Versuch einen anderen Zug.
