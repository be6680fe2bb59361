## Terms: figure = figurine, soldier = soldat, henchman = sbire, launcher = lanceur, turret = tourelle, gun = arme, power plant = centrale,
## baseplate = plaque, power-up = bonus, round = manche, turn = tour, Movement = Mouvement, Attacking = Attaque, set-up = mise en place,
## man = occuper, Wrench = Clé, Defensive Wall = Barricade, Anywhere Wall = Mur express, Extra artillery strike = Tir en plus.
## A nameless player takes the side’s name, whose `.number` makes the verb plural.
## A power-up’s `.the` is its name with the definite article. The log is in the present tense.

brick-battles-title = Brick Battles
brick-battles-blurb = Chevaliers et ninjas vampires partent à l’assaut de la tour d’en face, sous des boulets qui volent pour de vrai.
brick-battles-credit = D’après le jeu de plateau Brick Battles: Tabletop Tower Defense, dont le livret ne nomme aucun auteur.
brick-battles-side-0 = Chevaliers du Futur
    .number = plural
brick-battles-side-1 = Ninjas Vampires
    .number = plural
brick-battles-turn-name = manche
brick-battles-turn = Manche { $number }
brick-battles-turns =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
brick-battles-ending-elimination = élimination
brick-battles-ending-tower = tour conquise
brick-battles-ending-draw = match nul
brick-battles-ending-round-limit = limite de manches
brick-battles-resigned =
    { ATTRIBUTE($name, name: "number") ->
        [plural] Les { $name } abandonnent. { $story }
       *[singular] { $name } abandonne. { $story }
    }
brick-battles-lesson-1-title = Deux façons de gagner
brick-battles-lesson-1 = Renverse toutes les figurines ennemies. Ou abats les deux centrales ennemies, puis fais grimper une figurine sur leur tour. Grimper coûte 4 briques de déplacement.
brick-battles-lesson-2-title = Prépare-toi
brick-battles-lesson-2 = Place deux tourelles et tes murs sur les trois plaques les plus proches de ta tour. Un dé choisit la plaque de chacun de tes six bonus. « Placement auto » fait tout pour toi.
brick-battles-lesson-3-title = Déplace-toi
brick-battles-lesson-3 = Chaque figurine bouge une fois par manche, en ligne droite : 8 briques pour un soldat, 4 pour un sbire. L’eau compte double. Murs, débris et ennemis barrent la route. Arrête-toi sur une tourelle pour l’occuper, ou sur un bonus pour le ramasser.
brick-battles-lesson-4-title = Attaque
brick-battles-lesson-4 = Dès la deuxième manche, tire avec les deux lanceurs de ta tour, puis avec chaque tourelle occupée depuis une manche précédente. Les tirs dévient un peu, et pour toucher de près, il faut tirer en cloche. Une figurine ennemie qui tombe est éliminée, même à cause d’une brique volante.
brick-battles-lesson-5-title = Mets-toi à l’abri
brick-battles-lesson-5 = Juste derrière un mur, les tirs tendus frappent les briques à ta place. Les soldats tiennent sur une jambe et tombent vite. Les sbires sont plus stables, et les nageurs sont durs à toucher.
brick-battles-lesson-6-title = Les bonus
brick-battles-lesson-6 = Une figurine en porte un seul, et l’utilise pendant ton Mouvement. Le Bouclier agit tout seul. Trident, Bottes et Bateau durent un déplacement. Entre les manches, le public en offre d’autres, et même une Bombe atomique.
brick-battles-preset-classic = Classique
brick-battles-preset-classic-about = La bataille du livret : deux minutes par tour, et un public qui envoie des surprises.
brick-battles-preset-relaxed = Tranquille
brick-battles-preset-relaxed-about = Ni chrono ni public, et les bonus attendent que tu en aies besoin. Idéal pour apprendre.
brick-battles-preset-tower-race = À l’assaut
brick-battles-preset-tower-race-about = Les tours sont ouvertes dès le début. Grimpe sur la leur avant qu’ils grimpent sur la tienne !
brick-battles-rule-map = Carte
brick-battles-rule-map-about = Le champ de bataille : standard, ou skirmish, plus petit. La ligne de commande accepte aussi un fichier de carte.
brick-battles-rule-map-standard = Standard
brick-battles-rule-map-skirmish = Escarmouche
brick-battles-rule-map-ruins = Ruines
brick-battles-rule-map-bridges = Ponts
brick-battles-rule-map-lake = Lac
brick-battles-rule-power_plants = Centrales
    .form = Les centrales ferment la tour
brick-battles-rule-power_plants-about = Il faut abattre les deux centrales ennemies avant de grimper sur la tour.
    .form = Tu dois abattre les deux centrales ennemies avant de grimper sur leur tour.
brick-battles-rule-scatter = Dispersion
    .form = Déviation des tirs
brick-battles-rule-scatter-about = De combien de degrés un tir dévie d’habitude.
    .form = En degrés. À 0, le tir va pile où tu vises. À 10, il part n’importe où.
brick-battles-rule-movement_items = Bonus de déplacement
    .form = Trident, Bottes et Bateau durent
brick-battles-rule-movement_items-about = Trident, Bottes et Bateau durent soit le prochain Mouvement, soit jusqu’à ce qu’ils servent.
    .form = Ces bonus aident une figurine à se déplacer.
brick-battles-rule-movement_items-next-turn = Le temps de ton prochain tour
brick-battles-rule-movement_items-until-used = Jusqu’à ce qu’ils servent
brick-battles-rule-friendly_fire = Tirs amis
    .form = Tes tirs touchent aussi ton équipe
brick-battles-rule-friendly_fire-about = Les figurines renversées par leur propre artillerie sont éliminées.
    .form = Si tu renverses une de tes figurines, elle est éliminée.
brick-battles-rule-turn_seconds = Secondes par tour
    .form = Secondes par tour
brick-battles-rule-turn_seconds-about = La durée d’un tour, ou 0 sans chrono.
    .form = Le livret donne deux minutes à chaque équipe. Écris 0 pour jouer sans chrono.
brick-battles-rule-audience = Public
    .form = Qui envoie des bonus en plus
brick-battles-rule-audience-about = Qui achète des bonus : un public simulé en attendant un vrai spectateur, seulement de vrais spectateurs, ou personne.
    .form = Le public peut offrir des surprises aux deux équipes. Le public imaginaire s’arrête dès qu’un vrai spectateur participe.
brick-battles-rule-audience-live = De vrais spectateurs seulement
brick-battles-rule-audience-off = Personne
brick-battles-rule-audience-simulated = Un public imaginaire
brick-battles-rule-drinking = Compte des gorgées
    .form = Compter les gorgées
brick-battles-rule-drinking-about = Compte une gorgée par tir hors du terrain et par figurine perdue.
    .form = Bois une gorgée quand ton tir sort du terrain, ou quand tu perds une figurine. De l’eau, c’est très bien.
brick-battles-rule-round_limit = Limite de manches
    .form = Manches au plus
brick-battles-rule-round_limit-about = La partie s’arrête, inachevée, après cette manche.
    .form = Si personne n’a gagné à la fin de cette manche, la partie s’arrête.
brick-battles-rule-handicap = Coup de pouce
brick-battles-rule-handicap-about = Chaque cran donne un soldat de plus à une équipe, et réduit sa dispersion de 12 %.
    .form = Chaque cran donne un soldat de plus à cette équipe, et ses tirs dévient moins.
brick-battles-rule-handicap_side = Camp aidé
brick-battles-rule-handicap_side-about = L’équipe qui reçoit le coup de pouce, dans l’ordre des places.
brick-battles-rule-handicap_side-first = { brick-battles-side-0 }
brick-battles-rule-handicap_side-second = { brick-battles-side-1 }
brick-battles-rule-handicap-given =
    { $count ->
        [one] { $count } soldat
       *[other] { $count } soldats
    } en plus et des tirs plus précis
brick-battles-rule-group-armies = Armées
brick-battles-rule-soldiers = Soldats
brick-battles-rule-soldiers-about = Combien chaque équipe en a au départ.
brick-battles-rule-henchmen = Sbires
brick-battles-rule-henchmen-about = { brick-battles-rule-soldiers-about }
brick-battles-rule-no-army =
    Avec { $soldiers ->
        [one] { $soldiers } soldat
       *[other] { $soldiers } soldats
    } et { $henchmen ->
        [one] { $henchmen } sbire
       *[other] { $henchmen } sbires
    }, une équipe n’a personne pour jouer.
brick-battles-rule-soldier_move = Déplacement d’un soldat
brick-battles-rule-soldier_move-about = En briques.
brick-battles-rule-henchman_move = Déplacement d’un sbire
brick-battles-rule-henchman_move-about = En briques.
brick-battles-rule-group-power-ups = Bonus
brick-battles-rule-on_field = Sur le terrain
brick-battles-rule-on_field-about = Les bonus que chaque équipe dispose.
brick-battles-rule-on_field-trident = { brick-battles-power-up-trident }
brick-battles-rule-on_field-wrench = { brick-battles-power-up-wrench }
brick-battles-rule-on_field-pickaxe = { brick-battles-power-up-pickaxe }
brick-battles-rule-on_field-bomb = { brick-battles-power-up-bomb }
brick-battles-rule-on_field-shield = { brick-battles-power-up-shield }
brick-battles-rule-on_field-defensive-wall = { brick-battles-power-up-defensive-wall }
brick-battles-rule-for_sale = En vente
brick-battles-rule-for_sale-about = Les bonus que le public peut acheter.
brick-battles-rule-for_sale-boots = { brick-battles-power-up-boots }
brick-battles-rule-for_sale-boat = { brick-battles-power-up-boat }
brick-battles-rule-for_sale-extra-strike = { brick-battles-power-up-extra-strike }
brick-battles-rule-for_sale-anywhere-wall = { brick-battles-power-up-anywhere-wall }
brick-battles-rule-for_sale-extra-henchman = { brick-battles-power-up-extra-henchman }
brick-battles-rule-for_sale-extra-soldier = { brick-battles-power-up-extra-soldier }
brick-battles-rule-for_sale-cannon = { brick-battles-power-up-cannon }
brick-battles-rule-for_sale-atomic-bomb = { brick-battles-power-up-atomic-bomb }
brick-battles-rule-group-prices = Prix
brick-battles-rule-group-prices-about = En pièces, pour un spectateur. Un public plus nombreux paie plus cher.
brick-battles-rule-price_boots = Prix des Bottes
brick-battles-rule-price_boots-about = En pièces.
brick-battles-rule-price_boat = Prix du Bateau
brick-battles-rule-price_boat-about = En pièces.
brick-battles-rule-price_extra_strike = Prix du Tir en plus
brick-battles-rule-price_extra_strike-about = En pièces.
brick-battles-rule-price_anywhere_wall = Prix du Mur express
brick-battles-rule-price_anywhere_wall-about = En pièces.
brick-battles-rule-price_extra_henchman = Prix du Sbire en plus
brick-battles-rule-price_extra_henchman-about = En pièces.
brick-battles-rule-price_extra_soldier = Prix du Soldat en plus
brick-battles-rule-price_extra_soldier-about = En pièces.
brick-battles-rule-price_cannon = Prix du Canon
brick-battles-rule-price_cannon-about = En pièces.
brick-battles-rule-price_atomic_bomb = Prix de la Bombe atomique
brick-battles-rule-price_atomic_bomb-about = En pièces.
brick-battles-power-up-trident = Trident
    .the = le Trident
brick-battles-power-up-trident-indefinite = un Trident
brick-battles-power-up-trident-about = Nage jusqu’à 8 briques à ton prochain déplacement.
brick-battles-power-up-wrench = Clé
    .the = la Clé
brick-battles-power-up-wrench-indefinite = une Clé
brick-battles-power-up-wrench-about = Trois travaux, n’importe où : réparer un mur abîmé ou une centrale abattue, ou déblayer des briques.
brick-battles-power-up-pickaxe = Pioche
    .the = la Pioche
brick-battles-power-up-pickaxe-indefinite = une Pioche
brick-battles-power-up-pickaxe-about = Enlève un mur ou un tas de débris, à 8 briques au plus.
brick-battles-power-up-bomb = Bombe
    .the = la Bombe
brick-battles-power-up-bomb-indefinite = une Bombe
brick-battles-power-up-bomb-about = Un dé dit jusqu’où elle vole. Elle élimine amis et ennemis à 4 briques à la ronde.
brick-battles-power-up-shield = Bouclier
    .the = le Bouclier
brick-battles-power-up-shield-indefinite = un Bouclier
brick-battles-power-up-shield-about = Protège tout seul d’un tir ou d’une explosion.
brick-battles-power-up-defensive-wall = Barricade
    .the = la Barricade
brick-battles-power-up-defensive-wall-indefinite = une Barricade
brick-battles-power-up-defensive-wall-about = Un abri à emporter. Elle encaisse un coup pour toi.
brick-battles-power-up-boots = Bottes
    .the = les Bottes
brick-battles-power-up-boots-indefinite = des Bottes
brick-battles-power-up-boots-about = Va deux fois plus loin en un déplacement.
brick-battles-power-up-boat = Bateau
    .the = le Bateau
brick-battles-power-up-boat-indefinite = un Bateau
brick-battles-power-up-boat-about = Traverse la rivière d’un coup, depuis la rive ou l’eau.
brick-battles-power-up-extra-strike = Tir en plus
    .the = le Tir en plus
brick-battles-power-up-extra-strike-indefinite = un Tir en plus
brick-battles-power-up-extra-strike-about = Un tir de plus, depuis la tour ou une tourelle occupée.
brick-battles-power-up-anywhere-wall = Mur express
    .the = le Mur express
brick-battles-power-up-anywhere-wall-indefinite = un Mur express
brick-battles-power-up-anywhere-wall-about = Construis un mur de briques sur n’importe quel terrain libre.
brick-battles-power-up-extra-henchman = Sbire en plus
    .the = le Sbire en plus
brick-battles-power-up-extra-henchman-indefinite = un Sbire en plus
brick-battles-power-up-extra-henchman-about = Un autre sbire arrive sur les cases de départ.
brick-battles-power-up-extra-soldier = Soldat en plus
    .the = le Soldat en plus
brick-battles-power-up-extra-soldier-indefinite = un Soldat en plus
brick-battles-power-up-extra-soldier-about = Un autre soldat arrive sur les cases de départ.
brick-battles-power-up-cannon = Canon
    .the = le Canon
brick-battles-power-up-cannon-indefinite = un Canon
brick-battles-power-up-cannon-about = Un tir depuis l’endroit où se trouve son porteur.
brick-battles-power-up-atomic-bomb = Bombe atomique
    .the = la Bombe atomique
brick-battles-power-up-atomic-bomb-indefinite = une Bombe atomique
brick-battles-power-up-atomic-bomb-about = Des briques radioactives pleuvent au milieu, et y restent.
brick-battles-army =
    { $side ->
        [0] Chevalier
       *[1] Vampire
    }
brick-battles-piece-figure = { brick-battles-army } { $id }
    .screen = { brick-battles-army } { $number }
brick-battles-piece-turret = la tourelle { $id }
    .screen = la tourelle { $number } des { brick-battles-army }s
brick-battles-piece-power-plant = la centrale { $id }
    .screen = la centrale { $number } des { brick-battles-army }s
brick-battles-piece-wall = le mur { $id }
    .screen = un mur des { brick-battles-army }s
brick-battles-piece-defensive-wall = la Barricade { $id }
    .screen = une Barricade des { brick-battles-army }s
brick-battles-piece-debris = les débris autour de { $id }
    .screen = les débris
brick-battles-action-place-turret = Placer une tourelle
brick-battles-action-place-wall = Placer un mur
brick-battles-action-place-power-up = Placer un bonus
brick-battles-action-move = Déplacer
brick-battles-action-give = Donner
brick-battles-action-fire = Tirer
brick-battles-action-throw-bomb = Lancer la Bombe
brick-battles-action-swing-pickaxe = Utiliser la Pioche
brick-battles-action-repair = Réparer
brick-battles-action-clear = Déblayer
brick-battles-action-set-down-wall = Poser la Barricade
brick-battles-field-at = Case
brick-battles-field-to = Destination
brick-battles-field-keep_turn = Attendre « Fin du tour »
brick-battles-field-figure = Figurine
brick-battles-field-target = Cible
brick-battles-field-heading = Direction
brick-battles-field-elevation = Angle
brick-battles-field-power = Force
