core-unknown = No se reconoce { $name } como { $kind }. Elige entre: { JOIN($choices, separator: ", ") }.
core-misspelt = No se reconoce { $name } como { $kind }. ¿Querías decir '{ $nearest }'? Elige entre: { JOIN($choices, separator: ", ") }.
core-no-choices = nada
core-kind-game = juego
core-kind-bot = bot
core-kind-house-rule = regla de la casa

core-other-version = El registro es de la versión { $wanted } de { $game }. Esta es la versión { $newest }.
core-broken-game = El juego '{ $game }' está instalado, pero no carga: { $cause }
core-out-of-range = El valor de { $name } debe estar entre { $low } y { $high }, y es { $value }.

core-rule-twice = La regla de la casa '{ $rule }' aparece dos veces.
core-rule-must-be = La regla de la casa '{ $rule }' debe ser { $wanted }, no { $value }.
    .form = «{ $rule }» debe ser { $wanted }.
core-one-of = una de estas opciones: { JOIN($choices, separator: ", ") }
core-true-or-false = true o false
core-list-of = una lista con comas, donde cada elemento sea { $each }
core-whole-number = un número entero
core-number = un número
core-from-to = { $number } entre { $low } y { $high }
core-text = un texto
core-short-text = un texto de { $most } caracteres como máximo

core-record-player = Jugador { $number }
core-record-empty = El registro está vacío.
core-record-after-end = La línea { $line } del registro viene después del final de la partida.
core-record-wrong-step = La línea { $line } del registro tiene el paso { $step }, donde debería ir el { $wanted }.
core-record-no-end = El registro está cortado: se acaba tras el paso { $step }, antes del final de la partida.
core-record-bad-header = El registro está cortado o dañado en su cabecera, la primera línea: { $cause }.
core-record-pretty-printed = Se cambió el formato del registro: una entrada ocupa varias líneas, y debe ocupar solo una. Usa el archivo original, o arréglalo con: jq -c . FILE
core-record-in-a-list = Las entradas del registro están en una lista JSON, y cada una debe ir en su propia línea. Usa el archivo original, o arréglalo con: jq -c ".[]" FILE
core-record-no-header = Esto no es un registro de Tumbledown: su primera línea no es una cabecera de registro.
core-record-other-format = Esto no es un registro de Tumbledown: su formato es { $format }.
core-record-other-version = El registro usa la versión { $version } del formato. Este Tumbledown lee la versión { $wanted }.
core-record-malformed = La línea { $line } del registro está mal formada: { $cause }.
core-record-large-line = La línea { $line } del registro es demasiado grande para ser de una partida.
core-record-cut-off = El registro está cortado en la línea { $line }: { $cause }.
core-record-not-json = La línea { $line } del registro no es JSON: { $cause }.
core-impossible-roll = en un d{ $sides } no puede salir un { $face }
core-malformed-outcome = hay un resultado mal formado: { $cause }
core-too-many-outcomes = tiene más resultados de los que piden las reglas
core-too-few-outcomes = tiene menos resultados de los que piden las reglas

core-not-text = { $file } no es texto UTF-8. Guarda el archivo como UTF-8.
core-the-record = El registro
