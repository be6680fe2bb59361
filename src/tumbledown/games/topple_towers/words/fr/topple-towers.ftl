## Terms: build = bâtir, bomb = bombe and bombarder, flick = tir and tirer, pull = glisser, let go and timing = lâcher, pool = réserve,
## stack = empiler, topple = renverser, site = emplacement, power = force, wobble = dévier, ring = anneau, trick shot = tir d’adresse.

topple-towers-title = Topple Towers
topple-towers-blurb = Lance les dés pour bâtir trois tours, ou renverse celles d’en face d’une pichenette.
topple-towers-credit = Un jeu de Brett Cutler, créé à DigiPen en 2010.
topple-towers-side-0 = Rouge
topple-towers-side-1 = Bleu
topple-towers-turn-name = tour
topple-towers-turn = Tour { $number }
topple-towers-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } de jeu
topple-towers-ending-towers = tours achevées
topple-towers-ending-turn-limit = limite de tours de jeu
topple-towers-lesson-1-title = La course aux trois tours
topple-towers-lesson-1 = Empile trois tours de trois dés avant ton adversaire. Quand c’est à toi, bâtis ou bombarde.
topple-towers-lesson-2-title = Bâtir
topple-towers-lesson-2 = Lance la moitié des dés de ta réserve. Chaque 4, 5 ou 6 va sur une tour ; les autres reviennent.
topple-towers-lesson-3-title = Bombarder
topple-towers-lesson-3 = D’une pichenette, envoie un dé sur la rangée d’en face. Les dés qui tombent, ou glissent de plus d’un pouce, retournent dans leur réserve, même les tiens. Tu récupères toujours la bombe.
    .screen = D’une pichenette, envoie un dé sur la rangée d’en face. Les dés qui tombent, ou glissent de plus d’un pouce (2,5 cm), retournent dans leur réserve, même les tiens. Tu récupères toujours la bombe.
topple-towers-lesson-4-title = Ne tremble pas
topple-towers-lesson-4 = Tous les tirs dévient, surtout les plus forts. Lâche quand le cône est le plus fin. Un tir raté te coûte ton tour : garde la bombe pour quand tu as du retard.
topple-towers-preset-standard = Classique
topple-towers-preset-standard-about = Le jeu tel que son auteur l’a imaginé.
topple-towers-preset-quick = Rapide
topple-towers-preset-quick-about = Deux tours pour gagner, avec huit dés.
topple-towers-preset-long-table = Grande table
topple-towers-preset-long-table-about = Les tours sont à 18 pouces (46 cm) de distance, donc plus dures à toucher.
topple-towers-preset-even = Lâcher égal
topple-towers-preset-even-about = Peu importe quand tu lâches : seule ta visée compte.
topple-towers-rule-distance = Distance
    .form = Pouces entre les deux rangées
topple-towers-rule-distance-about = Pouces entre les rangées. Essaie 18 ou 24 pour corser le jeu.
    .form = De loin, les tours sont plus dures à toucher. Essaie 18 (46 cm) ou 24 (61 cm) pour corser le jeu.
topple-towers-rule-wobble = Déviation
    .form = Déviation des bombes
topple-towers-rule-wobble-about = De combien de degrés un tir dévie d’habitude, à mi-force et avec un lâcher moyen.
    .form = De combien de degrés environ une bombe s’écarte de ta visée. À 0, elle file tout droit.
topple-towers-rule-pool = Dés
    .form = Dés par joueur
topple-towers-rule-pool-about = Dés dans la réserve de chaque joueur.
    .form = Avec plus de dés, tu bâtis plus vite.
topple-towers-rule-towers = Tours
    .form = Tours à bâtir
topple-towers-rule-towers-about = Tours à bâtir pour gagner.
    .form = Qui en finit autant en premier gagne.
topple-towers-rule-height = Hauteur
    .form = Dés dans une tour
topple-towers-rule-height-about = Dés dans une tour finie.
    .form = Une tour est finie quand elle atteint cette hauteur.
topple-towers-rule-piece_from = Score minimum
    .form = Score minimum pour empiler
topple-towers-rule-piece_from-about = La plus petite face qui s’empile.
    .form = Un dé qui fait ce nombre ou plus va sur une tour.
topple-towers-rule-turn_seconds = Chrono
    .form = Secondes pour jouer
topple-towers-rule-turn_seconds-about = Secondes pour jouer, ou 0 sans chrono. Quand le temps est écoulé, le joueur bâtit.
    .form = Si le temps est écoulé, tu bâtis. 0 : pas de chrono.
topple-towers-rule-turn_limit = Limite de tours de jeu
    .form = Tours de jeu, au plus
topple-towers-rule-turn_limit-about = La partie s’arrête, inachevée, après ce nombre de tours de jeu.
    .form = Après ce nombre de tours de jeu, la partie s’arrête sans vainqueur.
topple-towers-rule-timing = Lâcher
    .form = Le moment du lâcher
topple-towers-rule-timing-about = Avec even, chaque tir a le lâcher d’un joueur entraîné, quelle que soit sa précision.
    .form = Lâcher au bon moment fait filer la bombe plus droit, sauf si le lâcher est égal.
topple-towers-rule-timing-own = Ton lâcher compte
topple-towers-rule-timing-even = Égal : le même pour tous
topple-towers-rule-handicap = Coup de pouce
topple-towers-rule-handicap-about = Un joueur commence avec ce nombre de dés déjà empilés.
topple-towers-rule-handicap-given =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    } d’avance
topple-towers-rule-handicap_side = Camp aidé
topple-towers-rule-handicap_side-about = Le joueur qui reçoit le coup de pouce, dans l’ordre des places.
topple-towers-rule-handicap_side-first = { topple-towers-side-0 }
topple-towers-rule-handicap_side-second = { topple-towers-side-1 }
topple-towers-handicap-too-big = Un coup de pouce de { $handicap } ferait gagner tout de suite. Il faut moins de { $goal }.
topple-towers-pool-too-small =
    Avec { $pool ->
        [one] { $pool } dé
       *[other] { $pool } dés
    }, impossible de bâtir { $towers ->
        [one] { $towers } tour
       *[other] { $towers } tours
    } de { $height }. Donne au moins { $goal } dés à chacun, ou choisis des tours moins nombreuses ou moins hautes.
topple-towers-bot-random-about = Bâtit ou bombarde au hasard, sans viser. Très facile à battre.
topple-towers-bot-builder-about = Ne fait que bâtir, et ne bombarde jamais tes tours.
topple-towers-bot-casual-about = Bâtit, et bombarde souvent quand tu as de l’avance. Sa main tremble.
topple-towers-bot-expert-about = Sait quand il faut bombarder. Mais la chance compte beaucoup : il ne bat le robot amateur qu’un peu plus d’une fois sur deux.
topple-towers-rolled-off =
    { $ties ->
        [0] { "" }
        [one] Après { $ties } égalité,{ " " }
       *[other] Après { $ties } égalités,{ " " }
    }{ $red } fait { $red_roll } et { $blue } fait { $blue_roll }. { $first } commence.
topple-towers-head-start = { $name } reçoit { topple-towers-rule-handicap-given }. { $rolls }
topple-towers-time-ran-out = { $name } n’a plus de temps et doit bâtir.
topple-towers-built-nothing = { $name } fait { JOIN($faces, separator: ", ") } : rien à empiler.
topple-towers-built =
    { $name } fait { JOIN($faces, separator: ", ") } et empile { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }. { $to_go ->
        [0] Toutes les tours sont finies !
       *[other] Encore { $to_go }.
    }
topple-towers-toppled =
    { $name } tire une bombe et renverse { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    } chez { $rival }{ $own ->
        [0] { "\u00A0" }!
       *[other] , et { $own } dans son propre camp !
    }
topple-towers-toppled-own =
    { $name } tire une bombe et renverse { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    } dans son propre camp !
topple-towers-nothing-fell = { $name } tire une bombe, mais rien ne tombe.
topple-towers-missed = { $name } tire une bombe et rate.
topple-towers-row = { $name } : { $standing } sur { $goal } debout, { $pool } en réserve
topple-towers-label-build =
    Bâtir : lancer { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
topple-towers-label-build-on-site = { topple-towers-label-build }, prochaine tour sur l’emplacement { $site }
topple-towers-label-flick =
    Bombarder depuis la { $side ->
        [left] gauche
       *[right] droite
    } : { NUMBER($degrees, minimumFractionDigits: 1) }° à { $way ->
        [left] gauche
       *[right] droite
    }, force { $percent } %
topple-towers-action-build = Bâtir
topple-towers-action-flick = Tirer
topple-towers-field-site = Emplacement
topple-towers-field-side = Côté
topple-towers-field-direction = Direction
topple-towers-field-strength = Force
topple-towers-field-steadiness = Précision
topple-towers-choice-0 = 1
topple-towers-choice-1 = 2
topple-towers-choice-2 = 3
topple-towers-choice-3 = 4
topple-towers-choice-4 = 5
topple-towers-choice-null = au choix
topple-towers-choice-left = gauche
topple-towers-choice-right = droite
topple-towers-reason-no-target = Il n’y a aucune tour à renverser : une bombe ne servirait à rien.
topple-towers-reason-could-win = Un bon lancer suffirait pour gagner.
topple-towers-reason-build = Ici, mieux vaut empiler des dés : une bombe { topple-towers-reason-hits }.
topple-towers-reason-bomb = Les tours d’en face pourraient être finies en premier. Une bombe { topple-towers-reason-hits }.
topple-towers-reason-other-target = Une autre tour fait une meilleure cible.
topple-towers-reason-hits =
    { $hits ->
        [0] ne toucherait presque jamais
        [1] toucherait environ 1 fois sur 10
        [10] toucherait presque toujours
       *[other] toucherait environ { $hits } fois sur 10
    }
topple-towers-illegal-site = Une nouvelle tour doit commencer sur un de tes emplacements libres.
topple-towers-illegal-side = La bombe part de la gauche ou de la droite, pas de « { $side } ».
topple-towers-range-direction = direction
topple-towers-range-strength = force
topple-towers-range-steadiness = précision
topple-towers-impossible-position = Ces tours sont impossibles avec ces règles maison.
topple-towers-unknown-die = un tir déplace le dé { $name }, qui n’est pas sur la table
topple-towers-impossible-pose = un tir laisse le dé { $name } dans une position impossible
topple-towers-impossible-release = un tir a une direction ou une vitesse impossible
