brick-battles-map-kind = carte
brick-battles-map-kind-setting = réglage
brick-battles-map-too-long = La carte dépasse la limite de { $most } caractères.
brick-battles-map-line = Ligne { NUMBER($line, useGrouping: 0) } de la carte : { $fault }
brick-battles-map-empty = Elle est vide : ni réglage, ni dessin.
brick-battles-map-set-twice = « { $setting } » est déjà réglé à la ligne { NUMBER($line, useGrouping: 0) }.
brick-battles-map-not-a-setting = { $text } n’est pas un réglage. Écris-en un par ligne, comme walls = 3.
brick-battles-map-missing-setting = Il manque à la carte une ligne comme « { $example } ».
brick-battles-map-name-length = Le nom doit avoir de 1 à { $most } caractères.
brick-battles-map-other-version = Elle est au format version { $version }. Ce Tumbledown lit les versions 1 à { $newest }.
brick-battles-map-out-of-range = « { $setting } » doit être un nombre entier de { $low } à { $high }, et non { $value }.
brick-battles-map-not-in-version-1 = « { $setting } » demande version = 2, où l’on dessine tout le terrain.
brick-battles-map-not-in-version-2 = « { $setting } » appartient à version = 1. En version 2, dessine tout le terrain sous « field = ».
brick-battles-map-no-drawing = Le dessin devrait suivre cette ligne, mais il n’y en a pas.
brick-battles-map-stray-letter = { $letter } ne veut rien dire dans la cour. Dessine avec T (tour), L (lanceur), P (centrale), S (case de départ) et un point (sol). L’eau, les ponts et les murs fixes demandent version = 2.
brick-battles-map-stray-letter-in-field = { $letter } ne veut rien dire sur le terrain. Dessine avec T (tour), L (lanceur), P (centrale), S (case de départ), ~ (eau), B (pont), X (mur fixe) et un point (sol).
brick-battles-map-spaces = Cette rangée a des espaces qui pourraient être du sol, ou rien du tout. Mets un point sur chaque case de sol.
brick-battles-map-hash = Cette rangée est dessinée avec #, qui commence un commentaire. Dessine un mur fixe avec X, dans une carte en version = 2. Si c’est un commentaire, ajoutes-y un mot.
brick-battles-map-uneven-row = Cette rangée a { NUMBER($count, useGrouping: 0) } cases, et d’autres en ont { NUMBER($usual, useGrouping: 0) }.
brick-battles-map-too-many-rows = La cour dépasse la limite de { $most } rangées.
brick-battles-map-too-wide = La cour fait { NUMBER($count, useGrouping: 0) } cases de large, et les trois plaques seulement { $most }.
brick-battles-map-width = Le terrain doit faire de { $low } à { $high } cases de large, et non { $count }.
brick-battles-map-length = Le terrain doit faire de { $low } à { $high } rangées de long, et non { $count }. Dessine les deux camps.
brick-battles-map-too-large = Le terrain a { $count } cases, et la limite est de { $most }.
brick-battles-map-too-fine = L’eau, les ponts et les murs fixes forment { $count } rectangles, et la limite est de { $most }. Dessine moins de petits morceaux.
brick-battles-map-starting-blocks = Il faut aux { $team } au moins { $least } cases de départ (S), et non { $count }.
brick-battles-map-towers = Il faut aux { $team } une tour (T), et non { $count }.
brick-battles-map-tower-shape = La tour des { $team } doit être un rectangle plein.
brick-battles-map-tower-row = La tour des { $team } doit commencer à leur première rangée, au bord, pour que personne ne se cache derrière.
brick-battles-map-tower-shut-in = La tour des { $team } est encerclée : personne ne pourrait y grimper.
brick-battles-map-launchers = Il faut deux lanceurs (L) à la tour des { $team }, et non { NUMBER($count, useGrouping: 0) }.
brick-battles-map-plants = Il faut aux { $team } deux centrales (P) qui ne se touchent pas, et non { $count }.
brick-battles-map-plant-shape = Une centrale des { $team } doit être un rectangle plein.
brick-battles-map-plant-size = Une centrale des { $team } peut faire { $most } cases de côté au plus.
brick-battles-map-no-room-for-plates = Il faut aux { $team } { $least } rangées pour leurs plaques, entre leurs cases de départ et le milieu ou la rivière.
brick-battles-map-unreachable-tower = Les { $team } n’ont aucun chemin vers la tour d’en face.
brick-battles-map-block-shut-in = Certains { $team } commencent sans chemin vers la tour d’en face.
brick-battles-map-cannot-be-hit = Aucune arme ne peut bien viser une figurine cachée ici. Baisse les murs fixes, ou comble ces cases.
brick-battles-map-plant-cannot-fall = Un mur fixe soutient cette centrale par-derrière : les tirs risquent de ne jamais l’abattre.
brick-battles-map-shut-off = Aucune figurine ne peut atteindre ces cases, ni un bonus posé ici.
brick-battles-map-corner-gap = Ces murs fixes ne se touchent que par un coin : les figurines peuvent se faufiler entre eux.
brick-battles-map-full-plate = Cette plaque a trop peu de sol sec : certains bonus risquent de manquer.
brick-battles-map-sides-differ = Les deux camps sont différents ici : l’un d’eux pourrait être avantagé.
