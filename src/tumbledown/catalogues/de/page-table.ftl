page-table-not-opened = Dieser Tisch lässt sich nicht öffnen
page-table-refused = Du kannst nicht an diesen Tisch
page-table-log-and-chat = Verlauf und Chat

page-table-time-left = Restzeit
page-table-time-left-paused = Restzeit, die Uhr steht
page-table-seconds-left = Noch { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }
page-table-switch = Wechseln
page-table-switch-to = Zu { $name } wechseln

page-table-pause = Uhr anhalten
page-table-ask-for-pause = Um Pause bitten
page-table-start-clock = Uhr starten
page-table-pause-asked = { $count ->
    [one] { LIST($names) } bittet um eine Pause.
   *[other] { LIST($names) } bitten um eine Pause.
  }
page-table-pause-awaited = Für die Pause fehlt noch das Ja von { LIST($names) }.
page-table-pause-not-yet = Die Uhr läuft noch.
page-table-pause-agree = Ja, Pause
page-table-pause-decline = Weiterspielen
page-table-pause-cancel = Doch nicht
page-table-pause-declined = Diesmal keine Pause. Die Uhr läuft weiter.
page-table-paused = Die Uhr steht.
page-table-paused-about = Sie läuft in { $time } weiter oder sobald jemand zieht.
page-table-resume = Weiter

page-table-dropped = Die Verbindung ist abgebrochen. Versuch es noch einmal.
page-table-lost = Keine Verbindung.
page-table-reconnecting = { $reason } Verbinde neu …
page-table-reconnect = Jetzt versuchen
page-table-player-left = { $name } hat den Tisch verlassen.
page-table-player-may-return = Ein Bot kann so lange einspringen.
page-table-player-must-return = Wer nicht rechtzeitig zurückkommt, verliert.
page-table-let-bot-play = Bot einsetzen
page-table-keep-waiting = Weiter warten

page-table-pass-to = Gib weiter an { $name }
page-table-look-away = Alle anderen: wegschauen!
page-table-i-am = Ich bin { $name }

page-table-chat = Chat
page-table-chat-unread = Chat, { $count } ungelesen
page-table-chat-spectators = { $count } Zuschauer
page-table-chat-empty = Noch hat niemand etwas geschrieben.
page-table-chat-team-tag = Team
page-table-chat-spectator-tag = schaut zu
page-table-chat-says = { $name } sagt: { $text }
page-table-chat-silence = Psst! Dein Team darf nur reden, wenn es dran ist.
page-table-chat-players-only = Hier darf nur schreiben, wer mitspielt.
page-table-chat-team-only = Nur an mein Team
page-table-chat-message = Nachricht
page-table-chat-placeholder = Schreib etwas
page-table-chat-team-placeholder = Schreib deinem Team
page-table-chat-send = Senden
page-table-chat-mute = Stumm
page-table-chat-mute-name = { $name } stummschalten
page-table-chat-muted = { $name } kann hier nicht mehr schreiben.
page-table-chat-unmute = Freigeben
page-table-chat-unmute-name = { $name } freigeben
page-table-chat-unmuted = { $name } kann wieder schreiben.

page-table-menu = Menü
page-table-menu-title = Dieser Tisch
page-table-spectator-link = Zuschau-Link ({ $count } dabei)
page-table-lock = Tisch abschließen.
page-table-lock-about = Niemand Neues kann sich setzen, zuschauen oder schreiben.
page-table-public = Alle dürfen zuschauen.
page-table-public-about = Der Club zeigt diesen Tisch mit euren Namen.
page-table-streaming = Streaming
page-table-full-table = Mit Grafik
page-table-text-only = Nur Text
page-table-all-games = Alle Spiele
page-table-resign = Aufgeben
page-table-resign-title = Aufgeben?
page-table-resign-warning = { $name } gibt auf, und die andere Seite gewinnt.
page-table-resign-team-warning = { $name } gibt für das ganze Team auf, also auch für { LIST($teammates) }. Die andere Seite gewinnt.
page-table-resign-no = Weiterspielen
page-table-remove-title = Diesen Gast entfernen?
page-table-remove-warning = { $name } verliert den Platz für immer, und die alte Einladung gilt nicht mehr.
page-table-remove-warning-playing = { page-table-remove-warning } Ein Bot spielt weiter.
page-table-remove-no = Darf bleiben

page-table-ending = { CAPITAL($ending) }
page-table-unfinished = Das { $ending } ist erreicht, und niemand hat gewonnen. Darum endet die Partie hier.
page-table-turns-played = { $turns } gespielt
page-table-hide-result = Tisch ansehen
page-table-show-result = Ergebnis zeigen
page-table-rematch = Revanche
page-table-join-rematch = Zur Revanche
page-table-watch-rematch = Revanche ansehen
page-table-replay = Wiederholung
page-table-download = Speichern
