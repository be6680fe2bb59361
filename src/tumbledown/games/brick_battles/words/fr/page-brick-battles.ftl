page-brick-battles-field = Le champ de bataille, de { $width } briques sur { $length }
page-brick-battles-sentences = { JOIN($sentences, separator: " ") }
page-brick-battles-owner =
    { $side ->
        [own] de ton camp
        [enemy] de l’ennemi
        [0] des Chevaliers
       *[1] des Vampires
    }
page-brick-battles-piece-soldier =
    { $side ->
        [own] ton soldat { $number }
       *[other] le soldat { $number } { page-brick-battles-owner }
    }
page-brick-battles-piece-henchman =
    { $side ->
        [own] ton sbire { $number }
       *[other] le sbire { $number } { page-brick-battles-owner }
    }
page-brick-battles-piece-power-plant =
    { $side ->
        [own] ta centrale { $number }
       *[other] la centrale { $number } { page-brick-battles-owner }
    }
page-brick-battles-piece-ruined-power-plant =
    { $side ->
        [own] ta centrale { $number } en ruine
       *[other] la centrale { $number } { page-brick-battles-owner } en ruine
    }
page-brick-battles-piece-turret =
    { $side ->
        [own] ta tourelle { $number }
       *[other] la tourelle { $number } { page-brick-battles-owner }
    }
page-brick-battles-piece-ruined-turret =
    { $side ->
        [own] ta tourelle { $number } en ruine
       *[other] la tourelle { $number } { page-brick-battles-owner } en ruine
    }
page-brick-battles-piece-tower =
    { $side ->
        [own] ta tour
       *[other] la tour { page-brick-battles-owner }
    }
page-brick-battles-piece-defensive-wall =
    { $side ->
        [own] ta Barricade
       *[other] la Barricade { page-brick-battles-owner }
    }
page-brick-battles-piece-pickup = { ATTRIBUTE($item, name: "the") }
page-brick-battles-piece-wall =
    { $side ->
        [own] ton mur
       *[other] le mur { page-brick-battles-owner }
    }
page-brick-battles-piece-figures =
    { $side ->
        [own] { $count } de tes figurines
       *[enemy] { $count } figurines ennemies
    }
page-brick-battles-piece-fixed-wall = un mur fixe
page-brick-battles-piece-debris = des débris
page-brick-battles-piece-radioactive = des briques radioactives
page-brick-battles-about-title = { CAPITAL($piece) }
page-brick-battles-about-holder = En main : { $item }. { $about }
page-brick-battles-about-turret = Une figurine qui y reste peut tirer dès la manche suivante.
page-brick-battles-about-power-plant = Quand les deux centrales sont abattues, on peut grimper sur leur tour.
page-brick-battles-about-tower = Ses deux lanceurs tirent à chaque manche. Grimpe sur celle de l’ennemi pour gagner.
page-brick-battles-about-wall = Il arrête les tirs et barre la route, tant qu’il tient debout.
page-brick-battles-about-fixed-wall = Il arrête les tirs et barre la route. Rien ne peut le casser.
page-brick-battles-about-debris = Ils barrent la route tant qu’ils ne sont pas déblayés.
page-brick-battles-about-radioactive = Elles barrent la route, et seule une Clé les enlève.
page-brick-battles-tower-locked =
    La tour est fermée : encore { $plants ->
        [one] { $plants } centrale
       *[other] { $plants } centrales
    } à abattre.
page-brick-battles-tower-open =
    La tour est ouverte ! Un attaquant est à { $count ->
        [one] { $count } brique
       *[other] { $count } briques
    } du sommet.
page-brick-battles-tag-tower =
    Sommet à { $count ->
        [one] { $count } brique
       *[other] { $count } briques
    }
page-brick-battles-outcome-give = { $about } Pour { $figure }.
page-brick-battles-outcome-give-wasted = Attention ! De là, ce bonus n’aide pas { $figure }, et risque d’être gâché.
page-brick-battles-outcome-repair = Répare { $piece }.
page-brick-battles-outcome-repair-theirs = Attention ! Cela répare { $piece }.
page-brick-battles-outcome-locks = Sa tour serait de nouveau fermée.
page-brick-battles-outcome-reach = Atteins { $piece }. { $about }
page-brick-battles-outcome-man = Occupe { $piece }. { $about }
page-brick-battles-outcome-swim = À l’eau ! Les nageurs sont lents, mais durs à toucher.
page-brick-battles-outcome-removes = Élimine { LIST($pieces) }.
page-brick-battles-outcome-removes-own = Attention ! Tu perdrais { LIST($pieces) }.
page-brick-battles-outcome-removes-nothing = N’élimine rien.
page-brick-battles-outcome-shielded = Un Bouclier sauve { LIST($pieces) }.
page-brick-battles-outcome-spares = Épargne { LIST($pieces) }.
page-brick-battles-outcome-climb = Il peut grimper sur la tour et gagner !
page-brick-battles-outcome-light-bomb = Une fois allumée, il faut la lancer, aussi loin que le dit le dé. Elle peut toucher n’importe qui dans le cercle rouge.
page-brick-battles-outcome-take-up-wall = Emporte de nouveau la Barricade.
page-brick-battles-outcome-swap = En échange, tu laisses ici : { $item }.
page-brick-battles-out-of-reach-title = Trop loin
page-brick-battles-out-of-reach = Il ne peut aller que sur une case éclairée.
page-brick-battles-not-there-title = Pas là
page-brick-battles-not-there-squares = Choisis une des cases éclairées.
page-brick-battles-not-there-marks = Choisis un des anneaux blancs.
page-brick-battles-square = Depuis { $piece } : { LIST($ways) }.
page-brick-battles-square-ahead = { $count } en avant
page-brick-battles-square-back = { $count } en arrière
page-brick-battles-square-left = { $count } à gauche
page-brick-battles-square-right = { $count } à droite
page-brick-battles-tap =
    { $pointer ->
        [finger] Touche
       *[mouse] Clique sur
    }
page-brick-battles-goal = Pour gagner, renverse toutes les figurines ennemies, ou abats leurs deux centrales et grimpe sur leur tour.
page-brick-battles-goal-no-plants = Pour gagner, renverse toutes les figurines ennemies, ou grimpe sur leur tour.
page-brick-battles-prompt-title = { $title } :
page-brick-battles-prompt-spoken = { $title }. { $text }
page-brick-battles-prompt-over = La bataille est terminée
page-brick-battles-prompt-audience = Le public
page-brick-battles-prompt-shop = { $audience } choisit des cadeaux pour les armées.
page-brick-battles-prompt-players = { LIST($names) }
page-brick-battles-prompt-waiting-set-up = À { $players } de placer les pièces.
page-brick-battles-prompt-waiting-movement = À { $players } de bouger.
page-brick-battles-prompt-waiting-attacking = À { $players } de tirer.
page-brick-battles-prompt-press = Appuie sur « { $button } ».
page-brick-battles-prompt-choose = Choisis ce qu’il fait, avec les boutons à côté de lui.
page-brick-battles-prompt-crew = Il occupe une tourelle. Laisse-le là pour tirer, ou déplace-le.
page-brick-battles-prompt-crews-stay = Laisse tes tireurs sur leurs tourelles.
page-brick-battles-prompt-could-use = Tu peux encore utiliser : { LIST($items, join: "or") }.
page-brick-battles-prompt-end-turn = Quand tu as fini, appuie sur « Fin du tour ».
page-brick-battles-prompt-square = { page-brick-battles-tap } une case éclairée.
page-brick-battles-prompt-plate = Le dé a fait { $roll } : ce bonus va sur la plaque { $roll }.
page-brick-battles-prompt-place-turret = { page-brick-battles-tap } une case éclairée. Une figurine sur une tourelle a son propre tir.
page-brick-battles-prompt-place-wall = { page-brick-battles-tap } une case éclairée. Les murs arrêtent tirs et figurines.
page-brick-battles-prompt-quick-set-up = Voici où iraient tes pièces. Appuie sur « { page-brick-battles-confirm-quick-set-up } ».
page-brick-battles-prompt-move = { page-brick-battles-tap } une case éclairée pour y aller.
page-brick-battles-prompt-first-round = Les anneaux verts montrent tourelles et bonus à prendre.
page-brick-battles-prompt-gift = Un cadeau !
page-brick-battles-prompt-give = { page-brick-battles-tap } une figurine dans un anneau blanc.
page-brick-battles-prompt-keep-gift = Il n’aiderait encore personne : garde-le pour plus tard.
page-brick-battles-prompt-throw-bomb = Tu as fait { $roll }. { page-brick-battles-tap } une case éclairée pour voir ce qui exploserait.
page-brick-battles-prompt-swing-pickaxe = { page-brick-battles-tap } un mur ou un tas de débris marqué pour voir ce qui partirait.
page-brick-battles-prompt-jobs =
    Encore { $count ->
        [one] { $count } travail
       *[other] { $count } travaux
    }.
page-brick-battles-prompt-repair = { page-brick-battles-tap } un endroit marqué pour voir ce qui serait réparé.
page-brick-battles-prompt-nothing-broken = Tu n’as rien à réparer.
page-brick-battles-prompt-clear = { page-brick-battles-tap } des briques tombées pour voir lesquelles partiraient.
page-brick-battles-prompt-set-down-wall = Elle encaisse un coup pour toi. { page-brick-battles-tap } une case éclairée.
page-brick-battles-prompt-aim = Appuie sur « Feu ! » ou vise ailleurs.
page-brick-battles-prompt-launchers-first = Tire d’abord avec tes lanceurs, ou leurs tirs seront perdus.
page-brick-battles-prompt-extra-strike = Cela dépense un Tir en plus. Finis ton tour pour le garder.
page-brick-battles-raider = Ta tour est ouverte ! Arrête { $figure }.
page-brick-battles-left-title = Attends
page-brick-battles-left-climb = Tu peux grimper sur la tour et gagner !
page-brick-battles-left-jobs =
    { $count ->
        [one] Le dernier travail de la Clé serait perdu.
       *[other] Les { $count } derniers travaux de la Clé seraient perdus.
    }
page-brick-battles-left-shots =
    { $count ->
        [one] { $count } arme n’a
       *[other] { $count } armes n’ont
    } pas encore tiré.
page-brick-battles-left-moves =
    { $count ->
        [one] { $count } figurine n’a
       *[other] { $count } figurines n’ont
    } pas encore bougé.
page-brick-battles-percent = { $percent } %
page-brick-battles-percent-under = <{ $percent } %
page-brick-battles-shot-odds = { $chance } de chances de toucher { $piece }.
page-brick-battles-shot-shield = Son Bouclier arrête un coup.
page-brick-battles-shot-meets = Le tir rencontre { $piece }.
page-brick-battles-shot-on-ground = Le tir retombe par terre.
page-brick-battles-shot-off-field = Le tir sort du terrain.
page-brick-battles-aim-turn = Visée
page-brick-battles-aim-ahead = tout droit
page-brick-battles-aim-left = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° gauche
page-brick-battles-aim-right = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° droite
page-brick-battles-aim-arc = Angle
page-brick-battles-aim-degrees = { $degrees }°
page-brick-battles-aim-power = Force
page-brick-battles-next-target = Autre cible
page-brick-battles-adjust = Régler
page-brick-battles-chip-label = { $name }, { JOIN($facts, separator: ", ") }
page-brick-battles-chip-soldier = Soldat { $number }
page-brick-battles-chip-henchman = Sbire { $number }
page-brick-battles-chip-launcher = Lanceur { $number }
page-brick-battles-chip-turret = Tourelle { $number }
page-brick-battles-word-soldier = Soldat
page-brick-battles-word-henchman = Sbire
page-brick-battles-word-launcher = Lanceur
page-brick-battles-word-turret = Tourelle
page-brick-battles-word-wall = Mur
page-brick-battles-chip-figure-ready = prêt
page-brick-battles-chip-figure-moved = a bougé
page-brick-battles-chip-figure-to-move = n’a pas encore bougé
page-brick-battles-chip-figure-holds = en main : { $item }
page-brick-battles-chip-figure-crew = occupe une tourelle
page-brick-battles-chip-gun-ready = peut tirer
page-brick-battles-chip-gun-extra = peut utiliser un Tir en plus
page-brick-battles-chip-gun-spent = a tiré
page-brick-battles-chip-gun-waiting = pourra tirer à la prochaine manche
page-brick-battles-chip-to-place = { $count } à placer
page-brick-battles-chip-in-stock = { $count } en cadeau du public
page-brick-battles-task-place-turret = Tourelle
page-brick-battles-task-wall-along-x = En travers
page-brick-battles-task-wall-along-y = En long
page-brick-battles-task-move = Bouger
page-brick-battles-task-climb = Grimper
page-brick-battles-task-swap = Échanger
page-brick-battles-task-give = Équiper
page-brick-battles-task-fire = Viser
page-brick-battles-task-fire-cannon = Canon
page-brick-battles-task-light-bomb = Bombe
page-brick-battles-task-throw-bomb = Lancer
page-brick-battles-task-swing-pickaxe = Pioche
page-brick-battles-task-repair = Réparer
page-brick-battles-task-clear = Déblayer
page-brick-battles-task-set-down-wall = Poser
page-brick-battles-task-take-up-wall = Reprendre
page-brick-battles-confirm-place = Placer ici
page-brick-battles-confirm-move = Aller ici
page-brick-battles-confirm-give = Donner
page-brick-battles-confirm-fire = Feu !
page-brick-battles-confirm-light-bomb = Allumer
page-brick-battles-confirm-throw-bomb = Lancer !
page-brick-battles-confirm-swing-pickaxe = Démolir
page-brick-battles-confirm-repair = Réparer ici
page-brick-battles-confirm-clear = Déblayer ici
page-brick-battles-confirm-set-down-wall = Poser ici
page-brick-battles-confirm-take-up-wall = La reprendre
page-brick-battles-confirm-swap = Échanger ici
page-brick-battles-confirm-climb = À l’assaut !
page-brick-battles-confirm-end-turn = Oui, j’ai fini
page-brick-battles-confirm-quick-set-up = Tout placer
page-brick-battles-go-back = Retour
page-brick-battles-take-back = Annuler
page-brick-battles-hint = Indice
page-brick-battles-own-set-up = Placer moi-même
page-brick-battles-quick-set-up = Placement auto
page-brick-battles-end-turn = Fin du tour
page-brick-battles-phase-set-up = Placement
page-brick-battles-phase-movement = Mouvement
page-brick-battles-phase-attacking = Attaque
page-brick-battles-phase-shop = Public
page-brick-battles-phase-over = Fin
page-brick-battles-yet-to-move = { $count } à déplacer
page-brick-battles-numbered-bot = { $bot } { $number }
page-brick-battles-tally-figures =
    { $count ->
        [one] { $count } figurine
       *[other] { $count } figurines
    } en jeu, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
page-brick-battles-tally-figures-short = { $count } fig.
page-brick-battles-tally-plants =
    { $count ->
        [one] { $count } centrale
       *[other] { $count } centrales
    } debout sur { $total }
page-brick-battles-tally-plants-short = { $count } centr.
page-brick-battles-tally-drinks =
    { $count ->
        [one] { $count } gorgée
       *[other] { $count } gorgées
    }
page-brick-battles-tally-stock = En réserve : { $count } × { $item }
page-brick-battles-log-moves =
    { $where ->
        [back] { LIST($figures) } reculent.
        [sideways] { LIST($figures) } se décalent.
       *[forward] { LIST($figures) } avancent vers la tour { brick-battles-event-enemy }.
    }
page-brick-battles-banner-turn = Manche { $round } · { $side }
page-brick-battles-banner-time-title = Temps écoulé
page-brick-battles-banner-time = Le reste du tour est perdu.
page-brick-battles-banner-set-up-time = Les dernières pièces se placent toutes seules.
page-brick-battles-banner-gift = Cadeau du public pour les { $side }
page-brick-battles-floating-manned = Tourelle occupée
page-brick-battles-floating-used = { $item } !
page-brick-battles-floating-expired = { $item } : fini
page-brick-battles-floating-arrived = Du renfort !
page-brick-battles-floating-lost = Éliminé !
page-brick-battles-floating-plant-out = Centrale abattue !
page-brick-battles-floating-shield = Bouclier !
page-brick-battles-floating-defensive-wall = Sauvé par la Barricade !
page-brick-battles-floating-own-side = Oups !
page-brick-battles-power-ups = Bonus
page-brick-battles-guide = Guide
page-brick-battles-guide-next = Suivant
page-brick-battles-guide-close = Retour à la bataille
page-brick-battles-view = Zoom
page-brick-battles-orbit = Pivoter
page-brick-battles-zoom-in = Zoom avant
page-brick-battles-zoom-out = Zoom arrière
page-brick-battles-controls = Commandes
page-brick-battles-controls-done = Terminé
page-brick-battles-controls-follow = La caméra suit chaque tir
page-brick-battles-controls-touch = Au doigt
page-brick-battles-controls-mouse = Souris
page-brick-battles-controls-keyboard = Clavier
page-brick-battles-input-tap = Toucher
page-brick-battles-input-tap-does = Choisir une figurine, une case ou une cible, ou savoir ce que c’est
page-brick-battles-input-finger-drag = Glisser
page-brick-battles-input-finger-drag-does = Déplacer la vue
page-brick-battles-input-two-fingers = Deux doigts
page-brick-battles-input-two-fingers-does = Pincer pour zoomer, glisser pour pivoter
page-brick-battles-input-click = Clic
page-brick-battles-input-click-does = Choisir une figurine, une case ou une cible, ou savoir ce que c’est
page-brick-battles-input-mouse-drag = Glisser
page-brick-battles-input-mouse-drag-does = Pivoter
page-brick-battles-input-right-drag = Glisser (clic droit)
page-brick-battles-input-right-drag-does = Déplacer la vue
page-brick-battles-input-wheel = Molette
page-brick-battles-input-wheel-does = Zoomer
page-brick-battles-input-choose = 1 à 9, N
page-brick-battles-input-choose-does = Choisir une figurine, une arme ou une pièce ; ou la suivante
page-brick-battles-input-arrows = Flèches
page-brick-battles-input-arrows-does = Choisir une case, par quatre avec Maj ; ou tourner une arme et changer son angle
page-brick-battles-input-power = Maj + ↑ ↓
page-brick-battles-input-power-does = Changer la force du tir
page-brick-battles-input-target = T
page-brick-battles-input-target-does = Autre cible, bonus ou tourelle
page-brick-battles-input-confirm = Entrée
page-brick-battles-input-confirm-does = Valider le choix
page-brick-battles-input-use = U
page-brick-battles-input-use-does = Choisir le bonus de la figurine, ou tourner un mur
page-brick-battles-input-take-back = Z
page-brick-battles-input-take-back-does = Annuler le dernier déplacement
page-brick-battles-input-hint = H
page-brick-battles-input-hint-does = Demander un indice
page-brick-battles-input-finish = X
page-brick-battles-input-finish-does = Placement auto, ou fin du tour
page-brick-battles-input-cancel = Échap
page-brick-battles-input-cancel-does = Renoncer
page-brick-battles-input-pan = W A S D
page-brick-battles-input-pan-does = Déplacer la vue
page-brick-battles-input-orbit = Q E, R F
page-brick-battles-input-orbit-does = Pivoter et incliner
page-brick-battles-input-zoom = + −, 0
page-brick-battles-input-zoom-does = Zoomer, ou voir tout le terrain
page-brick-battles-map-skirmish = Petite, pour une bataille courte
page-brick-battles-map-ruins = Cours d’un mur à l’autre
page-brick-battles-map-bridges = Deux passages sur la rivière
page-brick-battles-map-lake = Fais le tour, ou nage
page-brick-battles-map-standard = Grande, pour une longue bataille
