topple-towers-learn-first = Deine ersten Türme
topple-towers-learn-first-about = Bauen, schnipsen, gewinnen: in zwei Minuten.
topple-towers-learn-build = Du bist Rot. Mit drei fertigen Türmen gewinnst du. Drück „Bauen“.
topple-towers-learn-build-praise = Jede 4, 5 und 6 kommt auf einen Turm. Der Rest geht zurück.
topple-towers-learn-pool = Deine übrigen Würfel sind dein Vorrat. Du wirfst die Hälfte davon. Drück „Bauen“.
topple-towers-learn-bomb = Blau hat fast gewonnen! Drück „Bombe“. Zieh dann nach unten und lass los.
topple-towers-learn-bomb-praise = Gefallene Würfel gehen zurück in den blauen Vorrat. Deine Bombe bekommst du wieder.
topple-towers-learn-aim = Drück „Bombe“. Wähle den mittleren Turm. Zieh dann nach unten und lass los.
topple-towers-learn-aim-praise = Der Ring zeigt, wohin du zielst.
topple-towers-learn-timing = Bomben wackeln! Drück „Bombe“, zieh nach unten und lass los, wenn der Fächer schmal ist.
topple-towers-learn-timing-praise = Ein schmaler Fächer hilft. Aber im echten Spiel geht jede zweite Bombe daneben.
topple-towers-learn-choose = Dir fehlt noch ein Würfel. „Bauen“ oder „Bombe“? Du entscheidest.
topple-towers-learn-choose-praise = Gewonnen! Meistens lohnt sich Bauen. Nimm die Bombe, wenn dein Gegner fast fertig ist.

topple-towers-learn-nothing-to-hit = Blau hat noch keinen Turm zum Abschießen. Drück „Bauen“.
topple-towers-learn-not-yet = Heb dir die Bombe auf, bis Blau fast gewonnen hat. Drück „Bauen“.
topple-towers-learn-too-slow = Blau wäre zuerst fertig. Drück „Bombe“ und schieß einen Turm um.
topple-towers-learn-only-bombs = Hier üben wir Bomben. Drück „Bombe“.
topple-towers-learn-too-soft = Das war zu sanft. Zieh etwas weiter nach unten.
topple-towers-learn-pull-straight = Daneben. Zieh gerade nach unten, bis bei „Kraft“ „Gut“ steht.
topple-towers-learn-ring-first = Der mittlere Turm steht noch. Wähle ihn zuerst, damit er den Ring hat.
topple-towers-learn-too-wide = Der Fächer war breit, darum flog die Bombe vorbei. Warte, bis er schmal ist, oder wähle „Timing-Hilfe“.
topple-towers-learn-bombs-never-win = Eine Bombe kostet deinen Zug, und nur Bauen gewinnt. Drück „Bauen“.

topple-towers-learn-falls = Was fällt?
topple-towers-learn-falls-about = Kleine Stupser, große Stöße und deine eigenen Türme.
topple-towers-learn-nudge = Drück „Bombe“. Schieb „Kraft“ ganz nach links und drück „Schnipsen“.
topple-towers-learn-nudge-too-hard = Das war zu fest. Schieb „Kraft“ ganz nach links und drück „Schnipsen“.
topple-towers-learn-nudge-missed = Daneben. Lass den Ring auf dem Würfel.
topple-towers-learn-nudge-praise = Der Würfel liegt noch in seinem Kreis, also bleibt er.
topple-towers-learn-push-out = Schieß ihn jetzt aus seinem Kreis. Drück „Bombe“, dann „Schnipsen“.
topple-towers-learn-push-harder = Er liegt noch in seinem Kreis. Lass den Ring auf ihm und nimm mehr Kraft.
topple-towers-learn-push-out-praise = Ein Würfel, der seinen Kreis verlässt, gilt als gefallen.
topple-towers-learn-own = Achte auf die Bombe von Blau.
topple-towers-learn-own-praise = Hoppla! Eine Bombe kann auch die eigenen Türme umwerfen.

topple-towers-learn-long = Der lange Tisch
topple-towers-learn-long-about = Eine Hausregel: Die Türme stehen 18 Zoll (46 cm) auseinander.
topple-towers-learn-long-try = Die Türme sind weit weg. Probier es: Drück „Bombe“, zieh nach unten und lass los.
topple-towers-learn-long-try-praise = Von hier trifft nur etwa jede vierte Bombe einen einzelnen Turm.
topple-towers-learn-long-choose = Du hast 6 Würfel gestapelt, Blau hat 7. „Bauen“ oder „Bombe“? Du entscheidest.
topple-towers-learn-long-wrong = Von hier geht eine Bombe meist daneben, und du liegst nur einen Würfel zurück. Drück „Bauen“.
topple-towers-learn-long-choose-praise = Genau! Bau am langen Tisch weiter, solange das Rennen knapp ist.

topple-towers-learn-longest = Ganz weit weg
topple-towers-learn-longest-about = Eine Hausregel: Die Türme stehen 24 Zoll (61 cm) auseinander.
topple-towers-learn-longest-choose = Von hier treffen Bomben selten. Aber Blau fehlt nur ein Würfel, und dir fehlen sechs. „Bauen“ oder „Bombe“?
topple-towers-learn-longest-praise = Ein Glückstreffer! Kurz vor dem Verlieren lohnt sich sogar ein Weitschuss.

topple-towers-learn-even = Gleiches Timing
topple-towers-learn-even-about = Eine Hausregel: Es ist egal, wann du loslässt.
topple-towers-learn-even-flick = Hier hält der Fächer still. Drück „Bombe“, zieh nach unten und lass los, wann du willst.
topple-towers-learn-even-praise = Bomben wackeln immer noch, aber bei allen gleich stark.
