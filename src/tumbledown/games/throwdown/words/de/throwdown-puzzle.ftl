throwdown-puzzle-told = Diesmal kennst du den Zug deines Gegners: { $stance ->
    [attack] Angriff
    [block] Block
   *[riposte] Parade
  } mit { ATTRIBUTE($dice, name: "dat") }. Finde die beste Antwort.
throwdown-puzzle-losing = Dieser Angriff ist zu stark zum Stoppen. Finde den Zug, der dir am wenigsten schadet.
throwdown-puzzle-one-die = Dein Gegner hat nur noch einen Würfel, also bleibt ihm Angriff oder Parade. Finde den Zug, der beides schlägt.
throwdown-puzzle-winning = Du kannst einen Würfel erobern, egal was dein Gegner tut. Finde den Weg, der dir am meisten bringt.
throwdown-puzzle-add-up = Rechne den höchsten Angriff und den höchsten Block deines Gegners aus. Finde dann deinen besten Zug.
throwdown-puzzle-solved = Ja! { $why } Das gewinnt von 100 Partien { $margin } mehr als jeder andere Zug.
