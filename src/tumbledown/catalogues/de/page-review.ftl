page-review-title = Rückblick
page-review-start = Rückblick starten
page-review-starting = Es geht los
page-review-stop = Stopp
page-review-stopping = Wird gestoppt …
page-review-verdict = { JOIN($sentences) }

page-review-chart = Wer wann vorn lag
page-review-chart-value = { $moment }: { $first } { $firstChance }, { $second } { $secondChance }
page-review-chart-end = Ende

page-review-turning-points = Wendepunkte
page-review-choose = Wähle einen Moment, um ihn auf dem Tisch zu sehen.
page-review-costliest = Tipps für { $name }
page-review-costliest-none = Es gab keinen klaren Fehler.
page-review-played = Gespielt
page-review-better = Besser
page-review-try-again = { $count ->
    [one] Diesen Zug üben
   *[other] Diese Züge üben
  }

page-review-numbers = Zahlen zeigen
page-review-account-about = So hat sich die Siegchance für { $name } verändert, von 50 % am Anfang. Ein Punkt ist 1 %.
page-review-opening = Der Anfang
page-review-luck = Glück danach
page-review-mistakes-by = Fehler von { LIST($names) }
page-review-unexplained = Nicht erklärt
page-review-costs = So viele Punkte haben die größten Fehler gekostet:
page-review-cost-of = { $moment }, { $name }
page-review-mix = Am besten ließ man die andere Seite raten. { JOIN($plays) }
page-review-mix-play = { $play }: in { $share } der Fälle.
