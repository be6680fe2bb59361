brick-battles-record-map-by-name = il donne le nom de sa carte, au lieu de son texte
brick-battles-record-illegal-set-up = un placement auto enfreint une règle : { $why } (règle : { $rule })
brick-battles-record-cannot-move = un résultat déplace { $piece }, qui ne peut pas bouger
brick-battles-record-impossible-pose = un résultat donne une position impossible à { $piece }
brick-battles-record-strike-on-nothing = un résultat contient un impact, { $strike }, sur quelque chose qui n’est pas là
brick-battles-record-malformed-heap = le tas de briques d’une Bombe atomique est incorrect
brick-battles-record-never-fell = une brique radioactive n’est jamais tombée
brick-battles-record-bad-position = la position d’un scénario ne peut pas contenir { $what }
