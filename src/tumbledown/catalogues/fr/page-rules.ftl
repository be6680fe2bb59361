page-rules-title = Règles maison
page-rules-presets = Façon de jouer
page-rules-no-preset = Ton propre mélange de règles.
page-rules-rulebook-options = Options du livret de règles
page-rules-more = Autres règles maison
page-rules-changes =
    { $count ->
        [0] Habituelles
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
page-rules-changed = modifiée
page-rules-different-here = Ce qui change à cette table
page-rules-reset = Revenir aux règles habituelles
page-rules-handicap = Aider un camp
page-rules-handicap-who = Qui reçoit de l’aide ?
page-rules-handicap-nobody = Personne
page-rules-handicap-how-much = Combien ?
page-rules-handicap-amount = un avantage de { $count }
page-rules-handicap-given = Coup de pouce pour { LIST($names) } : { $help }
page-rules-handicap-them = L’autre camp
page-rules-on = Oui
page-rules-off = Non
page-rules-none = Aucun
page-rules-custom = Sur mesure
page-rules-inches =
    { $inches ->
        [one] { $inches } pouce
       *[other] { $inches } pouces
    } ({ NUMBER($centimetres, maximumFractionDigits: 0) } cm)
page-rules-values = { JOIN($values, separator: ", ") }
