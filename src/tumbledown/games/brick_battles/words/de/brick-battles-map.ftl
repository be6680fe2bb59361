brick-battles-map-kind = Karte
brick-battles-map-kind-setting = Einstellung
brick-battles-map-too-long = Die Karte ist länger als das Limit von { $most } Zeichen.
brick-battles-map-line = Zeile { NUMBER($line, useGrouping: 0) } der Karte: { $fault }

brick-battles-map-empty = Sie ist leer: keine Einstellung und keine Zeichnung.
brick-battles-map-set-twice = „{ $setting }“ steht schon in Zeile { NUMBER($line, useGrouping: 0) }.
brick-battles-map-not-a-setting = { $text } ist keine Einstellung. Schreib eine pro Zeile, zum Beispiel walls = 3.
brick-battles-map-missing-setting = Der Karte fehlt eine Zeile wie „{ $example }“.
brick-battles-map-name-length = Der Name muss 1 bis { $most } Zeichen haben.
brick-battles-map-other-version = Sie hat Formatversion { $version }. Dieses Tumbledown liest die Versionen 1 bis { $newest }.
brick-battles-map-out-of-range = „{ $setting }“ muss eine ganze Zahl von { $low } bis { $high } sein, nicht { $value }.
brick-battles-map-not-in-version-1 = „{ $setting }“ braucht version = 2. Dort wird das ganze Spielfeld gezeichnet.
brick-battles-map-not-in-version-2 = „{ $setting }“ gehört zu version = 1. Zeichne in Version 2 das ganze Spielfeld unter „field =“.

brick-battles-map-no-drawing = Nach dieser Zeile sollte die Zeichnung kommen, aber sie fehlt.
brick-battles-map-stray-letter = { $letter } bedeutet im Hof nichts. Zeichne mit T (Turm), L (Katapult), P (Kraftwerk), S (Startfeld) und einem Punkt (Boden). Wasser, Brücken und feste Mauern brauchen version = 2.
brick-battles-map-stray-letter-in-field = { $letter } bedeutet auf dem Spielfeld nichts. Zeichne mit T (Turm), L (Katapult), P (Kraftwerk), S (Startfeld), ~ (Wasser), B (Brücke), X (feste Mauer) und einem Punkt (Boden).
brick-battles-map-spaces = Die Leerzeichen in dieser Reihe könnten Boden sein oder nichts. Setz auf jedes Bodenfeld einen Punkt.
brick-battles-map-hash = Diese Reihe ist mit # gezeichnet, aber damit beginnt ein Kommentar. Zeichne feste Mauern mit X, in einer Karte mit version = 2. Ist es ein Kommentar, schreib ein Wort hinein.
brick-battles-map-uneven-row = Diese Reihe hat { NUMBER($count, useGrouping: 0) } Felder, andere haben { NUMBER($usual, useGrouping: 0) }.
brick-battles-map-too-many-rows = Der Hof hat mehr als die erlaubten { $most } Reihen.
brick-battles-map-too-wide = Der Hof ist { NUMBER($count, useGrouping: 0) } Felder breit, die drei Bauplatten aber nur { $most }.

brick-battles-map-width = Das Spielfeld muss { $low } bis { $high } Felder breit sein, nicht { $count }.
brick-battles-map-length = Das Spielfeld muss { $low } bis { $high } Reihen lang sein, nicht { $count }. Zeichne beide Seiten.
brick-battles-map-too-large = Das Spielfeld hat { $count } Felder, erlaubt sind { $most }.
brick-battles-map-too-fine = Wasser, Brücken und feste Mauern ergeben { $count } Rechtecke, erlaubt sind { $most }. Zeichne weniger kleine Stücke.
brick-battles-map-starting-blocks = Die { $team } brauchen mindestens { $least } Startfelder (S), nicht { $count }.
brick-battles-map-towers = Die { $team } brauchen genau einen Turm (T), nicht { $count }.
brick-battles-map-tower-shape = Der Turm der { $team } muss ein volles Rechteck sein.
brick-battles-map-tower-row = Der Turm der { $team } muss in ihrer ersten Reihe am Rand beginnen, damit sich niemand dahinter versteckt.
brick-battles-map-tower-shut-in = Der Turm der { $team } ist eingeschlossen. Niemand könnte hinaufklettern.
brick-battles-map-launchers = Der Turm der { $team } braucht zwei Katapulte (L), nicht { NUMBER($count, useGrouping: 0) }.
brick-battles-map-plants = Die { $team } brauchen zwei Kraftwerke (P), die sich nicht berühren, nicht { $count }.
brick-battles-map-plant-shape = Ein Kraftwerk der { $team } muss ein volles Rechteck sein.
brick-battles-map-plant-size = Ein Kraftwerk der { $team } darf höchstens { $most } Felder lang und breit sein.
brick-battles-map-no-room-for-plates = Die { $team } brauchen { $least } Reihen für ihre Bauplatten, zwischen den Startfeldern und der Mitte oder dem Fluss.
brick-battles-map-unreachable-tower = Die { $team } haben keinen Weg zum anderen Turm.

brick-battles-map-block-shut-in = Einige { $team } haben vom Start aus keinen Weg zum anderen Turm.
brick-battles-map-cannot-be-hit = Wer sich hier versteckt, ist kaum zu treffen. Mach die festen Mauern niedriger oder füll diese Felder auf.
brick-battles-map-plant-cannot-fall = Eine feste Mauer stützt dieses Kraftwerk von hinten. Schüsse kippen es vielleicht nie um.
brick-battles-map-shut-off = Keine Figur kommt zu diesen Feldern oder zu einem Power-up, das hier liegt.
brick-battles-map-corner-gap = Diese festen Mauern berühren sich nur an einer Ecke. Figuren können hindurchschlüpfen.
brick-battles-map-full-plate = Diese Bauplatte hat zu wenig trockenen Boden. Vielleicht fehlen dann einige Power-ups.
brick-battles-map-sides-differ = Hier sind die beiden Seiten verschieden. Eine hat es vielleicht leichter.
