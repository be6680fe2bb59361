core-unknown = { CAPITAL($kind) } { $name } ist unbekannt. Zur Wahl: { JOIN($choices, separator: ", ") }.
core-misspelt = { CAPITAL($kind) } { $name } ist unbekannt. Meinst du „{ $nearest }“? Zur Wahl: { JOIN($choices, separator: ", ") }.
core-no-choices = nichts
core-kind-game = Spiel
core-kind-bot = Bot
core-kind-house-rule = Hausregel

core-other-version = Die Aufzeichnung stammt aus Version { $wanted } von { $game }. Dies ist Version { $newest }.
core-broken-game = Das Spiel „{ $game }“ ist installiert, lässt sich aber nicht laden: { $cause }
core-out-of-range = { CAPITAL($name) }: Erlaubt ist { $low } bis { $high }, nicht { $value }.

core-rule-twice = Die Hausregel „{ $rule }“ ist doppelt angegeben.
core-rule-must-be = Die Hausregel „{ $rule }“ muss { $wanted } sein, nicht { $value }.
    .form = „{ $rule }“ muss { $wanted } sein.
core-one-of = einer der Werte { JOIN($choices, separator: ", ") }
core-true-or-false = true oder false
core-list-of = eine Liste mit Kommas (jeweils { $each })
core-whole-number = eine ganze Zahl
core-number = eine Zahl
core-from-to = { $number } von { $low } bis { $high }
core-text = ein Text
core-short-text = ein Text mit höchstens { $most } Zeichen

core-record-player = Spieler { $number }
core-record-empty = Die Aufzeichnung ist leer.
core-record-after-end = Zeile { $line } der Aufzeichnung steht nach dem Ende der Partie.
core-record-wrong-step = In Zeile { $line } der Aufzeichnung steht Schritt { $step }, dorthin gehört aber Schritt { $wanted }.
core-record-no-end = Die Aufzeichnung ist abgeschnitten: Sie hört nach Schritt { $step } auf, vor dem Ende der Partie.
core-record-bad-header = Die Kopfzeile der Aufzeichnung ist abgeschnitten oder beschädigt: { $cause }.
core-record-pretty-printed = Die Aufzeichnung wurde umformatiert: Ein Eintrag geht über mehrere Zeilen, darf aber nur eine haben. Nimm die ursprüngliche Datei oder repariere sie mit: jq -c . FILE
core-record-in-a-list = Die Einträge der Aufzeichnung stehen in einer JSON-Liste, aber jeder braucht eine eigene Zeile. Nimm die ursprüngliche Datei oder repariere sie mit: jq -c ".[]" FILE
core-record-no-header = Das ist keine Tumbledown-Aufzeichnung: Die erste Zeile ist nicht die Kopfzeile einer Aufzeichnung.
core-record-other-format = Das ist keine Tumbledown-Aufzeichnung: Das Format ist { $format }.
core-record-other-version = Die Aufzeichnung hat Formatversion { $version }. Dieses Tumbledown liest Version { $wanted }.
core-record-malformed = Zeile { $line } der Aufzeichnung ist fehlerhaft: { $cause }.
core-record-large-line = Zeile { $line } der Aufzeichnung ist zu lang, um zu einer Partie zu gehören.
core-record-cut-off = Die Aufzeichnung ist in Zeile { $line } abgeschnitten: { $cause }.
core-record-not-json = Zeile { $line } der Aufzeichnung ist kein JSON: { $cause }.
core-impossible-roll = ein W{ $sides } kann keine { $face } zeigen
core-malformed-outcome = ein Ergebnis ist fehlerhaft: { $cause }
core-too-many-outcomes = es gibt mehr Ergebnisse, als die Regeln verlangen
core-too-few-outcomes = es gibt weniger Ergebnisse, als die Regeln verlangen

core-not-text = { $file } ist kein UTF-8-Text. Speichere die Datei als UTF-8.
core-the-record = Die Aufzeichnung
