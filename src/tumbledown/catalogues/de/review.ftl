## $side kann eine Person oder ein Team sein, darum hängt kein Verb davon ab.

review-won = Sieg für { $side }. Die Partie dauerte { $turns }.
review-draw = Unentschieden. Die Partie dauerte { $turns }.
review-unfinished = Die Partie dauerte { $turns } und endete ohne Sieg.
review-forfeited = Nicht weitergespielt: { $side }.
review-gave-up = Aufgegeben: { $side }.
review-came-back = Was für eine Aufholjagd! Für { $side } sah es schon schlecht aus.
review-handicap = Es gab einen Vorsprung für { $side }.
review-stand-in-moves = { $bot } hat { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } von { $total } für { $name } gemacht.

review-luck-even = Beide Seiten hatten etwa gleich viel Glück.
review-luck-little = Das Glück war etwas mehr bei { $side }.
review-luck-much = Das Glück war viel mehr bei { $side }.
review-skill-even = Beide Seiten haben etwa gleich gut gespielt.
review-skill-little = Die etwas besseren Züge kamen von { $side }.
review-skill-much = Die viel besseren Züge kamen von { $side }.
review-decided-by-luck = Entschieden hat vor allem das Glück.
review-decided-by-skill = Entschieden haben vor allem gute Züge.
review-decided-by-both = Glück und gute Züge haben zusammen entschieden.
review-decided-by-handicap = Entschieden hat vor allem der Vorsprung.
review-decided-by-unknown = Schwer zu sagen, was entschieden hat.

review-method-exact = Jede Zahl ist genau, wenn beide Seiten ab dort perfekt spielen.
review-method-estimate = Zahlen mit ≈ sind geschätzt und gelten, wenn beide Seiten ab dort gut spielen.
review-method-partly-exact = Zahlen mit ≈ sind geschätzt und gelten, wenn beide Seiten ab dort gut spielen. Die anderen sind genau.
review-method-rollouts = Zahlen mit ≈ sind geschätzt: Der stärkste Bot hat jede Stellung { $tries }-mal weitergespielt.
review-method-secrets = Eine geheime Wahl wird an allem gemessen, was ein guter Gegner wählen könnte, nicht nur an dem, was er gewählt hat.

review-mistake-small = Ein kleiner Fehler von { $name }
review-mistake-middling = Ein Fehler von { $name }
review-mistake-big = Ein großer Fehler von { $name }
review-lucky = Glück für { $side }
review-resign = Aufgeben
review-resign-why = Es gab noch eine Chance auf den Sieg.
review-play-on = Weiterspielen
review-another-way = { $action }, aber anders
review-wins-more-often = Das gewinnt öfter.

review-retry-best = Ja! Kein Zug ist besser.
review-retry-good = Ja! Das ist viel besser.
review-retry-closer = Das ist besser, aber es gibt einen noch stärkeren Zug.
review-retry-same = Das ist derselbe Zug wie vorher.
review-retry-no-better = Das ist nicht besser als vorher.

review-team = { LIST($names) }
review-with-stand-ins = { $name } (mit { LIST($bots) })
review-name-with-side = { $name } ({ $side })
review-sentences = { JOIN($sentences, separator: " ") }
