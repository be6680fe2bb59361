page-brick-battles-editor-title = Editor de mapas
page-brick-battles-editor-name = Nombre
page-brick-battles-editor-first-name = Mi mapa
page-brick-battles-editor-3d = 3D
page-brick-battles-editor-preview = Tu mapa en 3D, listo para la batalla
page-brick-battles-editor-outdated = Corrige los errores y tu mapa se construirá aquí.
page-brick-battles-editor-grid = Tu mapa desde arriba. Elige una casilla con las flechas y píntala con Espacio.
page-brick-battles-editor-square = { $x }, { $y }: { $what }
page-brick-battles-editor-zoom-in = Acercar
page-brick-battles-editor-zoom-out = Alejar

page-brick-battles-editor-paints = Qué pintar
page-brick-battles-editor-paint-ground = Tierra
page-brick-battles-editor-about-ground = Pinta tierra para borrar otras cosas.
page-brick-battles-editor-paint-water = Agua
page-brick-battles-editor-about-water = Arrastra por el mapa para pintar agua. Las figuras nadan despacio, pero es más difícil darles.
page-brick-battles-editor-paint-bridge = Puente
page-brick-battles-editor-about-bridge = Pinta un puente sobre el agua y las figuras podrán cruzar corriendo.
page-brick-battles-editor-paint-wall = Muro
page-brick-battles-editor-about-wall = Estos muros son fijos. Frenan figuras y disparos, y nada puede romperlos.
page-brick-battles-editor-paint-tower = Torre
page-brick-battles-editor-about-tower = Cada equipo tiene una torre, en su extremo del mapa.
page-brick-battles-editor-paint-launcher = Lanzador
page-brick-battles-editor-about-launcher = Los lanzadores son las armas grandes. Píntalos sobre la torre.
page-brick-battles-editor-paint-plant = Central
page-brick-battles-editor-about-plant = Las centrales mantienen cerrada la torre. A una ancha es más fácil darle.
page-brick-battles-editor-paint-block = Salida
page-brick-battles-editor-about-block = Las figuras de cada equipo empiezan en estas casillas de salida.

page-brick-battles-editor-tools = Cómo pintar
page-brick-battles-editor-tool-pen = Lápiz
page-brick-battles-editor-tool-box = Cuadro
page-brick-battles-editor-tool-slide = Mover
page-brick-battles-editor-mirror = Espejos
page-brick-battles-editor-tool-teams = Espejo: equipos
page-brick-battles-editor-tool-flanks = Espejo: lados
page-brick-battles-editor-tool-undo = Deshacer
page-brick-battles-editor-tool-redo = Rehacer

page-brick-battles-editor-faults = Errores
page-brick-battles-editor-checking = Revisando tu mapa…
page-brick-battles-editor-ready =
    { $count ->
        [0] Listo para jugar
        [one] Listo para jugar, con un aviso
       *[other] Listo para jugar, con { $count } avisos
    }
page-brick-battles-editor-to-mend =
    { $count ->
        [one] Un error por corregir
       *[other] { $count } errores por corregir
    }
page-brick-battles-editor-mend-first = Corrige esto primero. { $fault }

page-brick-battles-editor-settings = Tamaño y más
page-brick-battles-editor-setting-width = Casillas de ancho
page-brick-battles-editor-setting-length = Casillas de largo
page-brick-battles-editor-setting-tower_height = Altura de las torres
page-brick-battles-editor-setting-fixed_wall_height = Altura de tus muros
page-brick-battles-editor-setting-walls = Muros para cada equipo
page-brick-battles-editor-other-half = La mitad del otro equipo está
page-brick-battles-editor-mirrored = En espejo
page-brick-battles-editor-turned = Girada
page-brick-battles-editor-copy-half = Copiar la mitad de los Caballeros a los Vampiros
page-brick-battles-editor-start-again = Empieza con otro mapa. «Deshacer» te devuelve el tuyo.
page-brick-battles-editor-open = Abrir un mapa
page-brick-battles-editor-done = Listo

page-brick-battles-editor-playtest = Probar
page-brick-battles-editor-download = Descargar
page-brick-battles-editor-share = Compartir
page-brick-battles-editor-link = Enlace a tu mapa
page-brick-battles-editor-link-about = Todo el mapa va dentro del enlace. Quien lo abra tendrá su propia copia, para jugar o cambiarla.
page-brick-battles-editor-bad-link = No se puede leer el mapa de este enlace. Quizá el enlace esté incompleto.

page-brick-battles-editor-draw = Dibujar un mapa
page-brick-battles-editor-edit = Cambiar este mapa
page-brick-battles-editor-mend = Corregirlo en el editor
page-brick-battles-editor-own-map =
    { $count ->
        [0] Tu propio mapa
        [one] Tu propio mapa, con un aviso
       *[other] Tu propio mapa, con { $count } avisos
    }
