page-review-title = Analyse
page-review-start = Analyser cette partie
page-review-starting = Démarrage
page-review-stop = Arrêter
page-review-stopping = Arrêt…
page-review-verdict = { JOIN($sentences) }
page-review-chart = Qui avait le plus de chances
page-review-chart-value = { $moment } : { $first } { $firstChance }, { $second } { $secondChance }
page-review-chart-end = La fin
page-review-turning-points = Moments décisifs
page-review-choose = Choisis un moment pour le voir sur la table.
page-review-costliest = Où { $name } pouvait faire mieux
page-review-costliest-none = Aucune erreur nette n’a été trouvée.
page-review-played = Joué
page-review-better = Mieux
page-review-try-again =
    { $count ->
        [one] Retenter ce coup
       *[other] Retenter ces coups
    }
page-review-numbers = Voir les chiffres
page-review-account-about = Comment les chances de victoire ont changé pour { $name }, en partant de 50 %. Un point vaut 1 %.
page-review-opening = Le début
page-review-luck = La chance ensuite
page-review-mistakes-by = Erreurs faites par { LIST($names) }
page-review-unexplained = Inexpliqué
page-review-costs = Les points perdus sur les plus grosses erreurs :
page-review-cost-of = { $moment }, { $name }
page-review-mix = Le mieux était de varier, pour surprendre l’autre camp. { JOIN($plays) }
page-review-mix-play = { $play } : { $share } du temps.
