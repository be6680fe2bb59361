page-rules-title = Hausregeln
page-rules-presets = Spielart
page-rules-no-preset = Dein eigener Regelmix.
page-rules-rulebook-options = Varianten aus der Anleitung
page-rules-more = Mehr Hausregeln
page-rules-changes = { $count ->
    [0] Wie üblich
   *[other] { $count } geändert
  }
page-rules-changed = geändert
page-rules-different-here = Anders an diesem Tisch
page-rules-reset = Zurück zu den üblichen Regeln

page-rules-handicap = Einer Seite helfen
page-rules-handicap-who = Wer bekommt Hilfe?
page-rules-handicap-nobody = Niemand
page-rules-handicap-how-much = Wie viel?
page-rules-handicap-amount = Starthilfe der Stufe { $count }
page-rules-handicap-given = Hilfe für { LIST($names) }: { $help }
page-rules-handicap-them = Gegenseite

page-rules-on = An
page-rules-off = Aus
page-rules-none = Nichts
page-rules-custom = Selbst gemacht
page-rules-inches = { $inches } Zoll ({ NUMBER($centimetres, maximumFractionDigits: 0) } cm)
page-rules-values = { JOIN($values, separator: ", ") }
