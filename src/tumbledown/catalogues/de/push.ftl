push-your-turn = Du bist dran
push-table-waits = Deine Partie ist bereit
push-challenge = Du wirst herausgefordert

push-match = { $game }, gegen { LIST($opponents) }
push-challenger = { $name } möchte { $game } mit dir spielen.

push-unknown-service = Dieser Server kann diesem Browser keine Mitteilungen senden. Frag die Person, die ihn betreibt, oder nimm einen anderen Browser.
push-bad-keys = Die Schlüssel dieses Browsers für Mitteilungen funktionieren nicht. Schalte die Mitteilungen noch einmal ein.
