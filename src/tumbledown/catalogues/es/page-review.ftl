page-review-title = Análisis
page-review-start = Analizar la partida
page-review-starting = Empezando
page-review-stop = Detener
page-review-stopping = Deteniendo…
page-review-verdict = { JOIN($sentences) }

page-review-chart = Quién tenía las de ganar
page-review-chart-value = { $moment }: { $first } { $firstChance }, { $second } { $secondChance }
page-review-chart-end = El final

page-review-turning-points = Momentos clave
page-review-choose = Elige un momento para verlo en la mesa.
page-review-costliest = Qué puede mejorar { $name }
page-review-costliest-none = No hay ningún error claro.
page-review-played = Jugada
page-review-better = Mejor
page-review-try-again = { $count ->
    [one] Repetir la jugada
   *[other] Repetir estas jugadas
  }

page-review-numbers = Ver los números
page-review-account-about = Cómo cambió la probabilidad de victoria de { $name }, desde el 50% inicial. Un punto es un 1%.
page-review-opening = El comienzo
page-review-luck = La suerte después
page-review-mistakes-by = Errores de { LIST($names) }
page-review-unexplained = Sin explicar
page-review-costs = Los puntos que costaron los mayores errores:
page-review-cost-of = { $moment }, { $name }
page-review-mix = Lo mejor era variar, para despistar al rival. { JOIN($plays) }
page-review-mix-play = { $play }: el { $share } de las veces.
