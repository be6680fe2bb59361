match-resigned = { ATTRIBUTE($name, name: "singular") } gibt auf.
match-abandoned = Alle sind gegangen, und niemand kam zurück.
match-time-called = Die Zeit für die Runde ist um. Die Partie endet unentschieden.
match-forfeited = { $cause ->
    [no-show] { ATTRIBUTE($name, name: "singular") } ist nicht gekommen und verliert die Partie.
    [left] { ATTRIBUTE($name, name: "singular") } ist gegangen und verliert die Partie.
   *[late] { ATTRIBUTE($name, name: "singular") } hat nicht rechtzeitig gezogen und verliert die Partie.
  }
match-taken-over = { $bot } spielt jetzt für { $name }.
match-taken-back = { ATTRIBUTE($name, name: "singular") } ist zurück und löst den Bot ab.
match-stand-in = { $bot } (für { $name })
match-no-such-change = So kann dieser Platz nicht weitergegeben werden.
match-over = Die Partie ist vorbei.
match-no-clock = Nur eine laufende Uhr kann ablaufen.
match-not-your-turn = Du bist nicht dran.
match-not-your-action = „{ $action }“ gehört nicht zu deinen Aktionen.
match-stale = Die Partie ist inzwischen weitergegangen.
match-seat-count = { $game } ist für { LIST($counts, join: "or") } Spieler, nicht für { $seats }.
match-malformed-action = Diese Aktion gibt es in { $game } nicht: { $cause }.

match-side-red = Rot
match-side-blue = Blau
match-teammate = { $side } { $number }
match-bot = { $bot ->
    [random] Zufalls-Bot
    [builder] Stapel-Bot
    [casual] Hobby-Bot
    [expert] Profi-Bot
    [master] Meister-Bot
    [practice] Lern-Bot
   *[other] { CAPITAL($bot) }-Bot
  }
match-one-of-two-bots = { $bot } ({ $place })

match-bad-header = Die Kopfzeile der Aufzeichnung ist widersprüchlich: { $cause }
match-bad-step = Die Aufzeichnung ist bei Schritt { $step } widersprüchlich: { $cause }
match-broken-rule = { $cause } (Regel: { $rule })
match-bad-end = Die Aufzeichnung ist widersprüchlich: Sie nennt { $claimed }, aber ihre Züge ergeben { $found }.
match-end-none = eine unfertige Partie
match-end-no-winner = ein Ende ohne Sieg ({ $ending }) in Zug { $turns }
match-end-win = einen Sieg für Seite { $side } ({ $ending }) in Zug { $turns }
