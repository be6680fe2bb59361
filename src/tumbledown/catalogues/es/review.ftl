review-won = Victoria de { $side } tras { $turns }.
review-draw = Empate tras { $turns }.
review-unfinished = La partida se detuvo tras { $turns }, sin que nadie ganara.
review-forfeited = Terminó por abandono de { $side }.
review-gave-up = Terminó con la rendición de { $side }.
review-came-back = ¡Qué remontada de { $side }, desde muy atrás!
review-stand-in-moves = { $moves ->
    [one] { $bot } hizo { $moves } jugada por { $name }, de un total de { $total }.
   *[other] { $bot } hizo { $moves } jugadas por { $name }, de un total de { $total }.
  }

review-handicap = La partida empezó con ventaja para { $side }.
review-luck-even = Los dos bandos tuvieron una suerte parecida.
review-luck-little = La suerte ayudó un poco más a { $side }.
review-luck-much = La suerte ayudó mucho más a { $side }.
review-skill-even = Los dos bandos eligieron casi igual de bien.
review-skill-little = Las jugadas de { $side } fueron algo mejores.
review-skill-much = Las jugadas de { $side } fueron mucho mejores.
review-decided-by-luck = Decidió sobre todo la suerte.
review-decided-by-skill = Decidieron sobre todo las buenas jugadas.
review-decided-by-handicap = Decidió sobre todo la ventaja inicial.
review-decided-by-both = Decidieron tanto la suerte como las buenas jugadas.
review-decided-by-unknown = Es difícil saber qué decidió la partida.

review-method-exact = Todos los números son exactos, si desde ahí los dos bandos juegan a la perfección.
review-method-estimate = Los números con ≈ son aproximados, si desde ahí los dos bandos juegan bien.
review-method-partly-exact = Los números con ≈ son aproximados, si desde ahí los dos bandos juegan bien. Los demás son exactos.
review-method-rollouts = Los números con ≈ son aproximados: el mejor bot siguió la partida { $tries } veces desde cada posición.
review-method-secrets = Una jugada secreta se compara con todo lo que podría elegir un buen rival, no solo con lo que eligió.

review-mistake-small = Un pequeño error de { $name }
review-mistake-middling = Un error de { $name }
review-mistake-big = Un gran error de { $name }
review-lucky = Un golpe de suerte para { $side }
review-resign = Rendirse
review-resign-why = Aún se podía ganar.
review-play-on = Seguir jugando
review-another-way = { $action }, pero de otra manera
review-wins-more-often = Gana más veces.

review-retry-best = ¡Sí! No hay jugada mejor.
review-retry-good = ¡Sí! Así está mucho mejor.
review-retry-closer = Eso está mejor, pero hay una jugada más fuerte.
review-retry-same = Es la misma jugada de antes.
review-retry-no-better = No es mejor que la de antes.

review-team = { LIST($names) }
review-with-stand-ins = { $name } (con { LIST($bots) })
review-name-with-side = { $name } ({ $side })
review-sentences = { JOIN($sentences, separator: " ") }
