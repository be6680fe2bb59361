brick-battles-map-kind = mapa
brick-battles-map-kind-setting = ajuste
brick-battles-map-too-long = El mapa supera el límite de { $most } caracteres.
brick-battles-map-line = Línea { NUMBER($line, useGrouping: 0) } del mapa: { $fault }

brick-battles-map-empty = Está vacío: no tiene ajustes ni dibujo.
brick-battles-map-set-twice = '{ $setting }' ya se indicó en la línea { NUMBER($line, useGrouping: 0) }.
brick-battles-map-not-a-setting = { $text } no es un ajuste. Escribe uno por línea, como walls = 3.
brick-battles-map-missing-setting = Al mapa le falta una línea como '{ $example }'.
brick-battles-map-name-length = El nombre debe tener de 1 a { $most } caracteres.
brick-battles-map-other-version = Usa la versión { $version } del formato. Este Tumbledown lee de la 1 a la { $newest }.
brick-battles-map-out-of-range = '{ $setting }' debe ser un número entero entre { $low } y { $high }, no { $value }.
brick-battles-map-not-in-version-1 = '{ $setting }' necesita version = 2, que dibuja el campo entero.
brick-battles-map-not-in-version-2 = '{ $setting }' es de version = 1. En la versión 2, dibuja el campo entero debajo de 'field ='.

brick-battles-map-no-drawing = Después de esta línea debería ir el dibujo, pero no está.
brick-battles-map-stray-letter = { $letter } no significa nada en el patio. Dibuja con T (torre), L (lanzador), P (central), S (salida) y un punto (tierra). El agua, los puentes y los muros fijos necesitan version = 2.
brick-battles-map-stray-letter-in-field = { $letter } no significa nada en el campo. Dibuja con T (torre), L (lanzador), P (central), S (salida), ~ (agua), B (puente), X (muro fijo) y un punto (tierra).
brick-battles-map-spaces = Esta fila tiene espacios que podrían ser tierra o no ser nada. Pon un punto en cada casilla de tierra.
brick-battles-map-hash = Esta fila está dibujada con #, que inicia un comentario. Dibuja los muros fijos con X, en un mapa con version = 2. Si es un comentario, escribe alguna palabra.
brick-battles-map-uneven-row = Esta fila tiene { NUMBER($count, useGrouping: 0) } casillas, y otras tienen { NUMBER($usual, useGrouping: 0) }.
brick-battles-map-too-many-rows = El patio supera el límite de { $most } filas.
brick-battles-map-too-wide = El patio mide { NUMBER($count, useGrouping: 0) } casillas de ancho, y las tres placas, solo { $most }.

brick-battles-map-width = El campo debe medir de { $low } a { $high } casillas de ancho, no { $count }.
brick-battles-map-length = El campo debe medir de { $low } a { $high } filas de largo, no { $count }. Dibuja los dos lados.
brick-battles-map-too-large = El campo tiene { $count } casillas, y el límite es { $most }.
brick-battles-map-too-fine = El agua, los puentes y los muros fijos forman { $count } rectángulos, y el límite es { $most }. Dibuja menos trocitos.
brick-battles-map-starting-blocks = Los { $team } necesitan al menos { $least } casillas de salida (S), no { $count }.
brick-battles-map-towers = Los { $team } necesitan una torre (T), no { $count }.
brick-battles-map-tower-shape = La torre de los { $team } debe ser un rectángulo completo.
brick-battles-map-tower-row = La torre de los { $team } debe empezar en su primera fila, en el borde, para que nadie se esconda detrás.
brick-battles-map-tower-shut-in = La torre de los { $team } está encerrada, y nadie podría subir.
brick-battles-map-launchers = La torre de los { $team } necesita dos lanzadores (L), no { NUMBER($count, useGrouping: 0) }.
brick-battles-map-plants = Los { $team } necesitan dos centrales (P) que no se toquen, no { $count }.
brick-battles-map-plant-shape = Cada central de los { $team } debe ser un rectángulo completo.
brick-battles-map-plant-size = Cada central de los { $team } puede medir como máximo { $most } casillas por lado.
brick-battles-map-no-room-for-plates = Los { $team } necesitan { $least } filas para sus placas, entre sus casillas de salida y el centro o el río.
brick-battles-map-unreachable-tower = Los { $team } no tienen camino hasta la torre del otro bando.

brick-battles-map-block-shut-in = Algunos { $team } empiezan sin camino hasta la torre del otro bando.
brick-battles-map-cannot-be-hit = Ningún arma puede darle bien a una figura escondida aquí. Baja los muros fijos o rellena estas casillas.
brick-battles-map-plant-cannot-fall = Un muro fijo sostiene esta central por detrás, y quizá ningún disparo la derribe.
brick-battles-map-shut-off = Ninguna figura puede llegar a estas casillas, ni a un objeto que se ponga aquí.
brick-battles-map-corner-gap = Estos muros fijos solo se tocan por una esquina, y las figuras pueden pasar entre ellos.
brick-battles-map-full-plate = Esta placa tiene poca tierra firme, y quizá no quepan algunos objetos.
brick-battles-map-sides-differ = Aquí los dos lados son distintos, y un bando podría tenerlo más fácil.
