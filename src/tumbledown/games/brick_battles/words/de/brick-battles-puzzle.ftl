brick-battles-puzzle-open-the-door = Tür auf!
brick-battles-puzzle-open-the-door-prompt = Gewinne in diesem Zug. Der Turm ist offen, und Soldat 2 hat eine Spitzhacke.
brick-battles-puzzle-open-the-door-reason = Welche Mauer steht Soldat 1 im Weg? Eine Spitzhacke reicht nur 8 Felder weit, also geh erst näher heran.
brick-battles-puzzle-open-the-door-praise = Eine Figur macht den Weg frei, die andere läuft hindurch.

brick-battles-puzzle-three-in-one = Drei auf einen Streich
brick-battles-puzzle-three-in-one-prompt = Gewinne in diesem Zug. Deine Bombe fliegt 3 Felder, und die Explosion reicht 4 weiter.
brick-battles-puzzle-three-in-one-reason = Die Bombe muss mitten zwischen allen dreien landen. Geh näher heran, bevor du sie zündest.
brick-battles-puzzle-three-in-one-praise = Erst laufen, dann werfen. Wer die Bombe wirft, bleibt immer heil.

brick-battles-puzzle-whose-boots = Wem passen die Stiefel?
brick-battles-puzzle-whose-boots-prompt = Gewinne in diesem Zug. Der Turm ist offen, und du kannst ein Paar Stiefel verteilen.
brick-battles-puzzle-whose-boots-reason = Mit Stiefeln läuft man doppelt so weit. Wer ist schnell und hat einen geraden, freien Weg zum Turm?
brick-battles-puzzle-whose-boots-praise = Die fernste Figur hat gewonnen! Ein Soldat in Stiefeln läuft 16 Felder.

brick-battles-puzzle-lock-the-tower = Turm zu!
brick-battles-puzzle-lock-the-tower-prompt = Gleich klettert ein Vampir auf deinen Turm. Stoppe ihn und beende dann deinen Zug.
brick-battles-puzzle-lock-the-tower-reason = Er kann nur klettern, solange deine beiden Kraftwerke liegen. Welches Power-up repariert?
brick-battles-puzzle-lock-the-tower-praise = Ein Werkzeug wirkt überall, und ein Kraftwerk sperrt den Turm wieder.

brick-battles-puzzle-the-real-danger = Die wahre Gefahr
brick-battles-puzzle-the-real-danger-prompt = Ein Soldat und ein Helfer sind an deinem offenen Turm. Du hast einen Schuss. Triff den, der gleich klettern kann.
brick-battles-puzzle-the-real-danger-reason = Das Klettern kostet 4 Felder. Ein Helfer hat nur 4, ein Soldat aber 8.
brick-battles-puzzle-the-real-danger-praise = Der Helfer war näher, aber der Soldat war schneller.

brick-battles-puzzle-round-the-corner = Um die Ecke
brick-battles-puzzle-round-the-corner-prompt = Der Turm ist offen. Gewinne in zwei Zügen. Der Vampir bleibt stehen.
brick-battles-puzzle-round-the-corner-reason = Figuren ziehen gerade. Geh erst dorthin, wo du den Turm siehst, höchstens 4 Felder entfernt.
brick-battles-puzzle-round-the-corner-praise = Auf einen Turm kommt man auch von der Seite.

brick-battles-puzzle-timber = Baum fällt!
brick-battles-puzzle-timber-prompt = Die letzten zwei Vampire verstecken sich ganz hinten. Gewinne mit einem Schuss.
brick-battles-puzzle-timber-reason = Eine Kugel erreicht nicht beide. Was könnte auf sie fallen?
brick-battles-puzzle-timber-praise = Ein fallendes Kraftwerk wirft alle um, die sich dahinter verstecken.

brick-battles-puzzle-the-ferry = Die Fähre
brick-battles-puzzle-the-ferry-prompt = Gewinne in diesem Zug. Du kannst ein Boot verteilen, und die Bombe dort fliegt 4 Felder.
brick-battles-puzzle-the-ferry-reason = Ein Boot startet am Ufer und landet fast gegenüber. Wer könnte genau auf der Bombe landen?
brick-battles-puzzle-the-ferry-praise = Im Boot kommt sogar ein langsamer Helfer in einem Zug hinüber.

brick-battles-puzzle-the-long-way = Der Umweg
brick-battles-puzzle-the-long-way-prompt = Der Turm ist offen. Gewinne in zwei Zügen. Der Vampir bleibt stehen.
brick-battles-puzzle-the-long-way-reason = Stiefel bringen im nächsten Zug 16 Felder, und das Klettern kostet 4. Welches Paar liegt näher am Turm?
brick-battles-puzzle-the-long-way-praise = Der Umweg zu den Stiefeln war schneller als der gerade Weg.

brick-battles-puzzle-full-hands = Alle Hände voll
brick-battles-puzzle-full-hands-prompt = Gewinne in diesem Zug. Ein Kraftwerk steht noch, und die Bombe dort fliegt 4 Felder.
brick-battles-puzzle-full-hands-reason = Dein Kletterer braucht seine Bewegung für den Turm. Eine Figur mit vollen Händen kann tauschen.
brick-battles-puzzle-full-hands-praise = Einen Schild hergegeben, einen Turm gewonnen.

brick-battles-puzzle-two-raiders = Zwei Angreifer
brick-battles-puzzle-two-raiders-prompt = Zwei Vampire wollen auf deinen Turm. Stoppe beide, mit einem Helfer und einer Überall-Mauer.
brick-battles-puzzle-two-raiders-reason = Einer hat viele Wege zum Turm: Da hilft die Mauer. Der andere hat nur einen, und den kann eine Figur versperren.
brick-battles-puzzle-two-raiders-praise = Figuren versperren dem Feind den Weg, genau wie Mauern.

brick-battles-puzzle-skittles = Kegeln
brick-battles-puzzle-skittles-prompt = Gewinne in diesem Zug. Du hast einen Schuss vom Turm und einen vom Geschütz ganz links.
brick-battles-puzzle-skittles-reason = Zwei Vampire stehen in einer Linie mit einer deiner Waffen. Überlass ihr beide.
brick-battles-puzzle-skittles-praise = Vom Geschütz aus standen sie in einer Reihe. Ein Schuss traf beide.

brick-battles-puzzle-a-third-gun = Die dritte Waffe
brick-battles-puzzle-a-third-gun-prompt = Gewinne in Runde 2. Die drei Vampire bleiben stehen, aber dein Turm hat nur zwei Katapulte.
brick-battles-puzzle-a-third-gun-reason = Ein Geschütz feuert nur, wenn es schon eine Runde besetzt ist. Geh sofort zurück darauf und bleib dort.
brick-battles-puzzle-a-third-gun-praise = Besetze deine Geschütze in Runde 1, dann sind sie bereit, wenn es losgeht.

brick-battles-puzzle-line-them-up = In Reih und Glied
brick-battles-puzzle-line-them-up-prompt = Zwei Vampire und ein Schuss in deiner Kanone. Gewinne in diesem Zug.
brick-battles-puzzle-line-them-up-reason = Geh erst dorthin, wo ein Vampir genau hinter dem anderen steht. Feuere dann aus der Ferne.
brick-battles-puzzle-line-them-up-praise = Eine Kanone kommt überallhin mit. Den Winkel bestimmst du.

brick-battles-puzzle-clear-the-way = Bahn frei!
brick-battles-puzzle-clear-the-way-prompt = Du hast zwei Schüsse und dann eine Bewegung. Gewinne! Die Vampire bleiben stehen.
brick-battles-puzzle-clear-the-way-reason = Zwei Dinge halten deinen Soldaten vom Klettern ab. Nimm für jedes einen Schuss.
brick-battles-puzzle-clear-the-way-praise = Ein Schuss hat den Turm geöffnet, einer den Weg frei gemacht.

brick-battles-puzzle-too-close = Zu nah dran
brick-battles-puzzle-too-close-prompt = Gewinne in diesem Zug. Dein Helfer hat schon gezogen, und seine Bombe fliegt 3 Felder.
brick-battles-puzzle-too-close-reason = Dein Soldat kann nicht weglaufen und trotzdem klettern. Stell etwas zwischen ihn und die Explosion.
brick-battles-puzzle-too-close-praise = Eine Schutzwand hält auch deine eigene Bombe ab.

brick-battles-puzzle-two-locks = Zwei Schlösser
brick-battles-puzzle-two-locks-prompt = Gewinne in diesem Zug. Du kannst eine Kanone verteilen. Die Bombe deines Helfers links fliegt 2 Felder.
brick-battles-puzzle-two-locks-reason = Die Bombe erreicht nur ein Kraftwerk. Wer eine Kanone abfeuert, darf trotzdem noch ziehen.
brick-battles-puzzle-two-locks-praise = Zwei Kraftwerke und ein Turm, alles in einem Zug!

brick-battles-puzzle-relay = Staffellauf
brick-battles-puzzle-relay-prompt = Gewinne in diesem Zug, mit allen drei Figuren. Die Bombe dort fliegt 4 Felder.
brick-battles-puzzle-relay-reason = Eine Explosion kann Mauer und Kraftwerk zugleich treffen. Bahne dir also mit der Spitzhacke den Weg zur Bombe.
brick-battles-puzzle-relay-praise = Spitzhacke, Bombe, Klettern. Jede Figur hat der nächsten den Weg frei gemacht.

brick-battles-puzzle-take-cover = Volle Deckung
brick-battles-puzzle-take-cover-prompt = Nach deinem Zug wirft der Vampir von seinem Feld aus eine Bombe 3 Felder weit. Verliere niemanden.
brick-battles-puzzle-take-cover-reason = Nur ein Soldat ist schnell genug. Jeder Helfer braucht Deckung, und die Bombe darf nicht hinter deiner Wand landen.
brick-battles-puzzle-take-cover-praise = Schnelle Beine, Schild und Schutzwand: drei Wege, eine Bombe zu überstehen.
