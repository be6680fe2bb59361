brick-battles-illegal-finish-set-up = Termine d’abord la mise en place.
brick-battles-illegal-set-up-over = La mise en place est terminée.
brick-battles-illegal-bomb-is-lit = La Bombe est allumée : lance-la.
brick-battles-illegal-no-figure = Tu n’as pas de figurine { $figure }.
brick-battles-illegal-not-movement = Cela ne se fait que pendant le Mouvement.
brick-battles-illegal-wall-site = Un mur doit tenir tout entier sur des cases libres de tes plaques 1 à 3.
brick-battles-illegal-placing-site =
    { $plate ->
        [0] Il faut une case libre de tes plaques 1 à 3.
       *[other] Il faut une case libre de ta plaque { $plate }.
    }
brick-battles-illegal-power-up-placed = Tu n’as plus à placer { ATTRIBUTE($item, name: "the") }.
brick-battles-illegal-all-placed-turret = Tu n’as plus de tourelle à placer.
brick-battles-illegal-all-placed-wall = Tu n’as plus de mur à placer.
brick-battles-illegal-already-moved = { $figure } a déjà bougé pendant ce tour.
brick-battles-illegal-off-field = Cette case est hors du terrain.
brick-battles-illegal-not-free = Cette case n’est pas libre.
brick-battles-illegal-too-far =
    C’est trop loin : { $figure } avance de { $land ->
        [one] { $land } brique
       *[other] { $land } briques
    } sur terre, ou de { $water } dans l’eau.
brick-battles-illegal-blocked = Quelque chose barre la ligne droite jusqu’à cette case.
brick-battles-illegal-plants-standing = Il faut abattre les deux centrales ennemies avant de grimper sur leur tour.
brick-battles-illegal-climb-too-far = Une figurine doit arriver au pied de la tour avec encore { $bricks } briques de déplacement.
brick-battles-illegal-no-undo = Cette partie suit d’anciennes règles, où l’on ne peut annuler aucun déplacement.
brick-battles-illegal-undone = { $figure } a déjà annulé un déplacement pendant ce tour.
brick-battles-illegal-not-last-move = Tu ne peux annuler que ton dernier déplacement, et seulement s’il n’y a eu ni dé, ni tir, ni chute depuis.
brick-battles-illegal-move-relied-on = { $figure } ne peut pas revenir, à cause de ce que ton équipe a fait depuis.
brick-battles-illegal-nothing-to-undo = Tu n’as aucun déplacement à annuler.
brick-battles-illegal-keep-turn = Le tour ne peut attendre qu’après le déplacement de ta dernière figurine, et seulement si tu peux l’annuler.
brick-battles-illegal-first-round-shot = Personne ne tire avant la deuxième manche.
brick-battles-illegal-no-gun = Tu n’as ni lanceur, ni tourelle occupée, ni Canon du nom de { $gun }.
brick-battles-illegal-tower-first = Les lanceurs de la tour tirent avant les tourelles, et une seule fois.
brick-battles-illegal-tower-strikes-first = La tour tire en premier. Maintenant, seule une tourelle peut utiliser un Tir en plus.
brick-battles-illegal-already-fired = { $gun } a déjà tiré pendant cette manche.
brick-battles-illegal-not-attacking = Lanceurs et tourelles ne tirent que pendant l’Attaque.
brick-battles-illegal-new-crew = Une tourelle ne peut pas tirer pendant la manche où son tireur est arrivé.
brick-battles-illegal-aim-heading = direction
brick-battles-illegal-aim-elevation = angle
brick-battles-illegal-aim-power = force
brick-battles-illegal-first-round-power-up = Aucun bonus ne s’utilise pendant la première manche.
brick-battles-illegal-not-held = { $figure } ne porte pas { ATTRIBUTE($item, name: "the") }.
brick-battles-illegal-swap = Une figurine n’échange qu’une fois, pendant le tour où elle s’arrête sur un bonus.
brick-battles-illegal-not-in-stock = Ton équipe n’a pas { ATTRIBUTE($item, name: "the") } en réserve.
brick-battles-illegal-hands-full = { $figure } porte déjà un bonus.
brick-battles-illegal-bomb-not-lit = Allume la Bombe avant de la lancer.
brick-battles-illegal-bomb-landing =
    La Bombe doit retomber sur le terrain, à { $roll ->
        [one] { $roll } brique
       *[other] { $roll } briques
    } de { $figure }.
brick-battles-illegal-pickaxe = Une Pioche enlève un mur ou un tas de débris à { $reach } briques au plus, mais rien de radioactif.
brick-battles-illegal-repair = Une Clé répare un mur, une tourelle ou une centrale en ruine, si sa place est libre.
brick-battles-illegal-repair-not-removed = Une Clé répare un mur abîmé ou une centrale abattue, si sa place est libre. Ce qu’une Pioche ou une bombe a emporté est perdu.
brick-battles-illegal-clear = Choisis la case sous le milieu d’une brique tombée.
brick-battles-illegal-set-down = Il faut à une Barricade { $length } cases libres et sèches à côté de son porteur.
brick-battles-illegal-take-up = Seule la figurine qui a posé une Barricade peut la reprendre, en étant à côté et les mains vides.
brick-battles-illegal-set-down-twice = { $figure } a déjà posé une Barricade pendant ce tour.
brick-battles-illegal-taken-up-twice = { $figure } a déjà repris une Barricade pendant ce tour.
brick-battles-illegal-no-anywhere-wall = Ton équipe n’a pas de Mur express.
brick-battles-illegal-anywhere-wall-site = Il faut à un mur { $length } cases libres et sèches.
brick-battles-illegal-not-sold = La boutique ne vend pas { ATTRIBUTE($item, name: "the") } au camp { $side }.
brick-battles-illegal-deliveries = Un camp reçoit { $most } livraisons par manche au plus.
brick-battles-illegal-one-atomic-bomb = Il n’y a qu’une Bombe atomique par partie.
brick-battles-illegal-most-figures = Un camp a { $most } figurines au plus.
brick-battles-illegal-most-walls = Un camp construit { $most } murs au plus.
brick-battles-illegal-most-in-stock = Un camp garde { $most } bonus en réserve au plus.
