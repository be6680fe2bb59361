page-topple-towers-plate = { $score } { $stacked } · réserve { $pool }
page-topple-towers-score = { $count }/{ $goal }
page-topple-towers-stacked = empilés
page-topple-towers-table = La table. { JOIN($rows) }
page-topple-towers-row = { $name } : tours de { JOIN($heights, separator: ", ") }, et { $pool } en réserve.
page-topple-towers-waiting = On attend { $name }…
page-topple-towers-your-turn = À toi de jouer.
page-topple-towers-turn-of = À { $name } de jouer.
page-topple-towers-first-advice =
    { $face ->
        [6] Fais 6 pour empiler un dé.
       *[other] Fais { $face } ou plus pour empiler un dé.
    } Empiles-en { $goal } pour gagner.
page-topple-towers-advice = Bâtis tes tours, ou bombarde les siennes.
page-topple-towers-rival-could-win = { $name } peut gagner au prochain lancer !
page-topple-towers-build = Bâtir
page-topple-towers-build-about =
    Lancer { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
page-topple-towers-bomb = Bombe
page-topple-towers-bomb-about = Viser une tour
page-topple-towers-next-tower = Tour suivante
page-topple-towers-start-here = Commencer la prochaine tour ici
page-topple-towers-start-on-site = Tour suivante sur l’emplacement { $site }
page-topple-towers-hint = Indice
page-topple-towers-hint-thinking = Voyons…
page-topple-towers-hint-title =
    { $move ->
        [flick] Bombarde la tour dans l’anneau.
       *[build] Bâtis.
    }
page-topple-towers-mark =
    { $kind ->
        [hit] Cible
       *[keep] À garder
    }
page-topple-towers-back = Retour
page-topple-towers-flick = Tirer
page-topple-towers-drag = Glisse vers le bas, n’importe où.
page-topple-towers-let-go = Lâche pour tirer.
page-topple-towers-let-go-in-time = Lâche quand le cône est fin.
page-topple-towers-slide = Pour viser, touche une tour ou glisse de côté.
page-topple-towers-or-use-keys = Ou utilise les flèches, puis Entrée.
page-topple-towers-pull-back = Glisse vers toi, ou lâche pour recommencer.
page-topple-towers-keys = Les flèches règlent la visée et la force, un chiffre choisit une tour, S change de côté, et Entrée tire.
page-topple-towers-side = Côté
page-topple-towers-aim-left = Viser un peu plus à gauche
page-topple-towers-aim-right = Viser un peu plus à droite
page-topple-towers-other-side = Tirer depuis l’autre côté
page-topple-towers-power = Force { $rating }
page-topple-towers-power-rating =
    { $power ->
        [soft] Trop faible
        [wild] Folle
       *[good] Bonne
    }
page-topple-towers-auto-timing = Lâcher assisté
page-topple-towers-auto-timing-about = Tirer avec le lâcher d’un joueur entraîné, à la place du tien
page-topple-towers-aim =
    Depuis la { $side ->
        [left] gauche
       *[right] droite
    }, { NUMBER($degrees, minimumFractionDigits: 1) } degrés à { $way ->
        [left] gauche
       *[right] droite
    }, { $tower ->
        [0] sur aucune tour
       *[other] sur la tour { $tower }, de hauteur { $height }
    }. Force { $percent } %.
page-topple-towers-who-goes-first = Qui commence ?
page-topple-towers-tie = Égalité ! On relance
page-topple-towers-goes-first = { $name } commence
page-topple-towers-out-of-time = Temps écoulé
page-topple-towers-to-stack =
    { $count ->
        [0] Rien à empiler
       *[other] { $count } à empiler
    }
page-topple-towers-all-stand = Toutes les tours sont finies !
page-topple-towers-bomb-coming = Bombe !
page-topple-towers-toppled =
    { $own ->
        [0] { $count } à terre !
       *[other] { $count } à terre ! Et { $own } chez soi
    }
page-topple-towers-toppled-own = Oups ! { $count } à terre chez soi
page-topple-towers-still-standing = Toujours debout
page-topple-towers-missed = Raté
page-topple-towers-aim-at-a-tower = Vise jusqu’à voir un anneau autour d’une tour
page-topple-towers-release =
    { $timing ->
        [perfect] Lâcher parfait,
        [steady] Bon lâcher,
        [even] Tir parti
       *[shaky] Lâcher tremblant,
    } { $way ->
        [left] { $degrees }° à gauche
        [right] { $degrees }° à droite
       *[straight] tout droit
    }
