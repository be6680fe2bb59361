scenario-position-set = Der Tisch ist aufgebaut.
scenario-command-again = Noch einmal
scenario-command-show = Zeigen
scenario-command-next = Weiter
scenario-not-now = Das geht gerade nicht.
scenario-unknown = Es gibt keine Lektion und kein Rätsel namens { $id }. Die Liste steht unter /api/scenarios.
scenario-not-here = Das geht in einer Lektion oder einem Rätsel nicht.
scenario-no-review = Einen Rückblick gibt es nur für echte Partien, nicht für Lektionen und Rätsel.
scenario-one-request = Gib `game` und `players` an, oder nur `scenario`, oder nur `coach`.

scenario-coach-best = Der beste Zug: { $best }.
scenario-coach-prompt = { $moment }. Deine Wahl war: { $played }. Findest du einen besseren Zug?
scenario-coach-unjudged = Diesen Zug konnte der Trainer nicht beurteilen. Versuch es noch einmal oder mach weiter.
scenario-coach-bad-steps = Der Trainer braucht 1 bis { $most } verschiedene Schritte, bei denen derselbe Platz selbst gezogen hat.

scenario-no-position = Ein Schritt hat keine Stellung, die dieses Spiel aufbauen kann.
scenario-bad-position = Die Stellung eines Schritts ist fehlerhaft: { $cause }.
scenario-endless-rolls = Die vorgegebenen Würfe hören nie auf.
scenario-other-seats = Das Szenario hat eine andere Zahl von Plätzen.
scenario-damaged = Das Szenario ergibt keinen Sinn.
