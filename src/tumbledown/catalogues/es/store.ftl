store-no-table = Esa mesa no existe en este servidor.
store-away = El servidor no puede guardar ahora mismo, así que nada cambió. Tu partida está a salvo. Inténtalo en un momento.
store-conflict = Alguien se te adelantó, así que nada cambió. Inténtalo de nuevo.
store-unconfirmed = El servidor aún no sabe si eso se guardó. Espera un momento y vuelve a mirar.

store-cannot-read = El servidor no puede leer sus mesas: { $cause }.
store-cannot-save = El servidor no pudo guardar eso, así que nada cambió. Quizá tenga el disco lleno ({ $cause }).

store-damaged-record = El registro de esta mesa no se puede reproducir en este servidor.
store-damaged-seating = Los asientos de esta mesa se guardaron de una forma que este servidor no puede leer.
store-damaged-chat = El chat de esta mesa se guardó de una forma que este servidor no puede leer.
store-damaged-shop = El público de esta mesa se guardó de una forma que este servidor no puede leer.
