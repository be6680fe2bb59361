page-replay-title = Wiederholung
page-replay-missing = Es gibt keine Wiederholung
page-replay-go-to-table = Zum Tisch
page-replay-back-to-table = Zurück zum Tisch
page-replay-download = Aufzeichnung speichern
page-replay-log-and-review = Verlauf und Rückblick
page-replay-show = Anzeigen

page-replay-open = Aufzeichnung öffnen
page-replay-open-about = Jede beendete Partie kannst du als Aufzeichnung speichern. Öffne eine, um sie noch einmal anzusehen.
page-replay-choose = Aufzeichnung wählen
page-replay-drop = oder hierher ziehen
page-replay-checking = Die Aufzeichnung wird geprüft …

page-replay-controls = Steuerung der Wiederholung
page-replay-play = Abspielen
page-replay-pause = Pause
page-replay-step = Schritt
page-replay-step-back = Schritt zurück
page-replay-step-forward = Schritt vor
page-replay-times = { $speed }×
page-replay-speed = Tempo: { page-replay-times }
