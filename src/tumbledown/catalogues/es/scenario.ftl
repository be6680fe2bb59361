scenario-position-set = La mesa está lista.
scenario-command-again = Otra vez
scenario-command-show = Enséñame
scenario-command-next = Siguiente
scenario-not-now = Eso no se puede hacer ahora.
scenario-unknown = No hay ninguna lección ni reto con el nombre { $id }. La lista está en /api/scenarios.
scenario-not-here = Eso no se puede hacer en una lección ni en un reto.
scenario-no-review = Solo se analizan las partidas de verdad, y esto es una lección o un reto.
scenario-one-request = Indica `game` y `players`, o solo `scenario`, o solo `coach`.

scenario-coach-best = La mejor jugada: { $best }.
scenario-coach-prompt = { $moment }. Elegiste: { $played }. ¿Encuentras una jugada mejor?
scenario-coach-unjudged = El entrenador no pudo valorar esa jugada. Prueba otra vez o sigue.
scenario-coach-bad-steps = El entrenador necesita de 1 a { $most } pasos distintos en los que un mismo asiento hiciera su propia jugada.

scenario-no-position = Un paso no tiene ninguna posición que este juego pueda preparar.
scenario-bad-position = La posición de un paso está mal formada: { $cause }.
scenario-endless-rolls = Sus tiradas programadas no terminan nunca.
scenario-other-seats = Su escenario tiene otro número de asientos.
scenario-damaged = Su escenario no tiene sentido.
