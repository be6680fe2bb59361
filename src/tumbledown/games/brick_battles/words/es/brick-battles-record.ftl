brick-battles-record-map-by-name = trae el nombre del mapa donde debería ir su texto
brick-battles-record-illegal-set-up = una preparación automática incumple una regla: { $why } (regla: { $rule })
brick-battles-record-cannot-move = un resultado mueve { $piece }, que no se puede mover
brick-battles-record-impossible-pose = un resultado deja { $piece } en una postura imposible
brick-battles-record-strike-on-nothing = un resultado tiene un impacto, { $strike }, en algo que no existe
brick-battles-record-malformed-heap = el montón de ladrillos de una Bomba atómica está mal formado
brick-battles-record-never-fell = un ladrillo radiactivo nunca cayó
brick-battles-record-bad-position = la posición de un escenario no puede tener { $what }
