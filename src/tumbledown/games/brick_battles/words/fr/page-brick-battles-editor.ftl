page-brick-battles-editor-title = Éditeur de cartes
page-brick-battles-editor-name = Nom
page-brick-battles-editor-first-name = Ma carte
page-brick-battles-editor-3d = 3D
page-brick-battles-editor-preview = Ta carte en 3D, prête pour la bataille
page-brick-battles-editor-outdated = Corrige les erreurs, et ta carte sera construite ici.
page-brick-battles-editor-grid = Ta carte vue du dessus. Les flèches choisissent une case, et Espace la peint.
page-brick-battles-editor-square = { $x }, { $y } : { $what }
page-brick-battles-editor-zoom-in = Zoom avant
page-brick-battles-editor-zoom-out = Zoom arrière
page-brick-battles-editor-paints = Quoi peindre
page-brick-battles-editor-paint-ground = Sol
page-brick-battles-editor-about-ground = Peins du sol pour effacer le reste.
page-brick-battles-editor-paint-water = Eau
page-brick-battles-editor-about-water = Glisse sur la carte pour peindre de l’eau. Les figurines nagent lentement, mais sont plus dures à toucher.
page-brick-battles-editor-paint-bridge = Pont
page-brick-battles-editor-about-bridge = Peins un pont sur l’eau, et les figurines pourront traverser en courant.
page-brick-battles-editor-paint-wall = Mur
page-brick-battles-editor-about-wall = Ces murs sont fixes. Ils arrêtent figurines et tirs, et rien ne peut les casser.
page-brick-battles-editor-paint-tower = Tour
page-brick-battles-editor-about-tower = Chaque équipe a une tour, à son bout de la carte.
page-brick-battles-editor-paint-launcher = Lanceur
page-brick-battles-editor-about-launcher = Les lanceurs, c’est la grosse artillerie. Peins-les sur la tour.
page-brick-battles-editor-paint-plant = Centrale
page-brick-battles-editor-about-plant = Les centrales gardent la tour fermée. Une centrale large est plus facile à toucher.
page-brick-battles-editor-paint-block = Départ
page-brick-battles-editor-about-block = Les figurines d’une équipe commencent sur ces cases de départ.
page-brick-battles-editor-tools = Comment peindre
page-brick-battles-editor-tool-pen = Crayon
page-brick-battles-editor-tool-box = Bloc
page-brick-battles-editor-tool-slide = Glisser
page-brick-battles-editor-mirror = Miroirs
page-brick-battles-editor-tool-teams = Miroir camps
page-brick-battles-editor-tool-flanks = Miroir bords
page-brick-battles-editor-tool-undo = Annuler
page-brick-battles-editor-tool-redo = Refaire
page-brick-battles-editor-faults = Erreurs
page-brick-battles-editor-checking = Vérification de ta carte…
page-brick-battles-editor-ready =
    { $count ->
        [0] Prête à jouer
        [one] Prête à jouer, avec une remarque
       *[other] Prête à jouer, avec { $count } remarques
    }
page-brick-battles-editor-to-mend =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    } à corriger
page-brick-battles-editor-mend-first = Corrige d’abord ceci. { $fault }
page-brick-battles-editor-settings = Taille et réglages
page-brick-battles-editor-setting-width = Cases en largeur
page-brick-battles-editor-setting-length = Cases en longueur
page-brick-battles-editor-setting-tower_height = Hauteur des tours
page-brick-battles-editor-setting-fixed_wall_height = Hauteur de tes murs
page-brick-battles-editor-setting-walls = Murs à construire par équipe
page-brick-battles-editor-other-half = La moitié de l’autre équipe est
page-brick-battles-editor-mirrored = En miroir
page-brick-battles-editor-turned = Retournée
page-brick-battles-editor-copy-half = Copier la moitié des Chevaliers chez les Vampires
page-brick-battles-editor-start-again = Repars d’une autre carte. « Annuler » te rend la tienne.
page-brick-battles-editor-open = Ouvrir un fichier de carte
page-brick-battles-editor-done = Terminé
page-brick-battles-editor-playtest = Tester
page-brick-battles-editor-download = Télécharger
page-brick-battles-editor-share = Partager
page-brick-battles-editor-link = Lien vers ta carte
page-brick-battles-editor-link-about = Toute la carte tient dans le lien. Qui l’ouvre reçoit sa propre copie, pour y jouer ou la modifier.
page-brick-battles-editor-bad-link = La carte de ce lien est illisible. Il manque peut-être un bout du lien.
page-brick-battles-editor-draw = Dessiner une carte
page-brick-battles-editor-edit = Modifier cette carte
page-brick-battles-editor-mend = La corriger dans l’éditeur
page-brick-battles-editor-own-map =
    { $count ->
        [0] Ta propre carte
        [one] Ta propre carte, avec une remarque
       *[other] Ta propre carte, avec { $count } remarques
    }
