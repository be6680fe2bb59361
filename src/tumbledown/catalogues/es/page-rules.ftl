page-rules-title = Reglas de la casa
page-rules-presets = Modo de juego
page-rules-no-preset = Tu propia mezcla de reglas.
page-rules-rulebook-options = Opciones del reglamento
page-rules-more = Más reglas de la casa
page-rules-changes = { $count ->
    [0] Las de siempre
    [one] { $count } cambio
   *[other] { $count } cambios
  }
page-rules-changed = cambiada
page-rules-different-here = Cambios en esta mesa
page-rules-reset = Volver a las de siempre

page-rules-handicap = Ayudar a un bando
page-rules-handicap-who = ¿Quién recibe ayuda?
page-rules-handicap-nobody = Nadie
page-rules-handicap-how-much = ¿Cuánta?
page-rules-handicap-amount = una ventaja de { $count }
page-rules-handicap-given = Ayuda para { LIST($names) }: { $help }
page-rules-handicap-them = El otro bando

page-rules-on = Sí
page-rules-off = No
page-rules-none = Nada
page-rules-custom = A medida
page-rules-inches = { $inches } pulgadas ({ NUMBER($centimetres, maximumFractionDigits: 0) } cm)
page-rules-values = { JOIN($values, separator: ", ") }
