brick-battles-puzzle-open-the-door = Abre la puerta
brick-battles-puzzle-open-the-door-prompt = Gana en este turno. Su torre está abierta, y el Soldado 2 tiene un Pico.
brick-battles-puzzle-open-the-door-reason = ¿Qué muro le estorba al Soldado 1? El Pico solo alcanza 8 ladrillos: acércate primero.
brick-battles-puzzle-open-the-door-praise = Una figura abrió el camino y otra pasó corriendo.

brick-battles-puzzle-three-in-one = Tres de un golpe
brick-battles-puzzle-three-in-one-prompt = Gana en este turno. Tu Bomba volará 3 ladrillos, y su explosión alcanza 4 más.
brick-battles-puzzle-three-in-one-reason = La Bomba debe caer en medio de los tres. Acércate antes de encenderla.
brick-battles-puzzle-three-in-one-praise = Primero camina y luego lanza. La Bomba nunca daña a quien la lanza.

brick-battles-puzzle-whose-boots = ¿Para quién son las Botas?
brick-battles-puzzle-whose-boots-prompt = Gana en este turno. Su torre está abierta, y tienes un par de Botas para entregar.
brick-battles-puzzle-whose-boots-reason = Las Botas duplican un movimiento. ¿Quién es rápido y tiene el camino recto y libre hasta la torre?
brick-battles-puzzle-whose-boots-praise = ¡Ganó el que estaba más lejos! Un soldado con Botas corre 16 ladrillos.

brick-battles-puzzle-lock-the-tower = Cierra la torre
brick-battles-puzzle-lock-the-tower-prompt = Un Vampiro está a punto de subir a tu torre. Impídelo y termina tu turno.
brick-battles-puzzle-lock-the-tower-reason = Solo puede subir mientras tus dos centrales estén caídas. ¿Qué objeto repara cosas?
brick-battles-puzzle-lock-the-tower-praise = La Llave inglesa funciona desde lejos, y una sola central vuelve a cerrar la torre.

brick-battles-puzzle-the-real-danger = El verdadero peligro
brick-battles-puzzle-the-real-danger-prompt = Un soldado y un secuaz rondan tu torre abierta. Tienes un disparo. Dale al que podría subir ya.
brick-battles-puzzle-the-real-danger-reason = Subir cuesta 4 ladrillos de movimiento. Un secuaz solo tiene 4, pero un soldado tiene 8.
brick-battles-puzzle-the-real-danger-praise = El secuaz estaba más cerca, pero el soldado era más rápido.

brick-battles-puzzle-round-the-corner = A la vuelta de la esquina
brick-battles-puzzle-round-the-corner-prompt = Su torre está abierta. Gana en dos turnos, mientras el Vampiro sigue quieto.
brick-battles-puzzle-round-the-corner-reason = Solo se avanza en línea recta. Ve primero adonde veas la torre, a 4 ladrillos o menos.
brick-battles-puzzle-round-the-corner-praise = A una torre también se sube por los lados.

brick-battles-puzzle-timber = ¡Árbol va!
brick-battles-puzzle-timber-prompt = Los dos últimos Vampiros se esconden al fondo. Gana con un solo disparo.
brick-battles-puzzle-timber-reason = Una bola no puede darles a los dos. ¿Qué podría caerles encima?
brick-battles-puzzle-timber-praise = Una central, al caer, aplasta a quien se esconde detrás.

brick-battles-puzzle-the-ferry = El barquero
brick-battles-puzzle-the-ferry-prompt = Gana en este turno. Tienes una Barca para entregar, y esa Bomba volará 4 ladrillos.
brick-battles-puzzle-the-ferry-reason = La Barca sale de la orilla y llega casi enfrente. ¿Quién podría bajarse justo en la Bomba?
brick-battles-puzzle-the-ferry-praise = En Barca, hasta un secuaz lento cruza en un movimiento.

brick-battles-puzzle-the-long-way = El camino largo
brick-battles-puzzle-the-long-way-prompt = Su torre está abierta. Gana en dos turnos, mientras el Vampiro sigue quieto.
brick-battles-puzzle-the-long-way-reason = Las Botas te dan 16 ladrillos el próximo turno, y subir cuesta 4. ¿Qué par está más cerca de la torre?
brick-battles-puzzle-the-long-way-praise = Desviarse por las Botas fue mejor que ir en línea recta.

brick-battles-puzzle-full-hands = Manos llenas
brick-battles-puzzle-full-hands-prompt = Gana en este turno. Queda una central, y esa Bomba volará 4 ladrillos.
brick-battles-puzzle-full-hands-reason = El que va a subir necesita su movimiento para eso. Una figura con las manos llenas puede cambiar de objeto.
brick-battles-puzzle-full-hands-praise = Dejaste un Escudo y ganaste una torre.

brick-battles-puzzle-two-raiders = Dos asaltantes
brick-battles-puzzle-two-raiders-prompt = Dos Vampiros van a subir a tu torre. Frena a los dos, con un secuaz y un Muro libre.
brick-battles-puzzle-two-raiders-reason = Uno tiene muchos caminos a la torre: ponle el muro. El otro solo tiene uno, y una figura puede taparlo.
brick-battles-puzzle-two-raiders-praise = Las figuras le cortan el paso al enemigo, igual que los muros.

brick-battles-puzzle-skittles = Bolos
brick-battles-puzzle-skittles-prompt = Gana en este turno. Tienes un disparo de tu torre y otro de tu torreta, lejos a la izquierda.
brick-battles-puzzle-skittles-reason = Dos Vampiros están en línea con una de tus armas. Déjale los dos a esa.
brick-battles-puzzle-skittles-praise = Desde la torreta estaban en fila, y un disparo derribó a los dos.

brick-battles-puzzle-a-third-gun = La tercera arma
brick-battles-puzzle-a-third-gun-prompt = Gana en la ronda 2. Los tres Vampiros no se mueven, pero tu torre solo tiene dos lanzadores.
brick-battles-puzzle-a-third-gun-reason = Una torreta solo dispara si la ocupaste una ronda antes. Retrocede ya hasta ella y quédate ahí.
brick-battles-puzzle-a-third-gun-praise = Ocupa tus torretas en la ronda 1 y estarán listas cuando empiecen los disparos.

brick-battles-puzzle-line-them-up = Ponlos en fila
brick-battles-puzzle-line-them-up-prompt = Dos Vampiros, y un solo disparo en tu Cañón. Gana en este turno.
brick-battles-puzzle-line-them-up-reason = Camina hasta que un Vampiro quede justo detrás del otro. Luego dispara desde lejos.
brick-battles-puzzle-line-them-up-praise = El Cañón va contigo, así que tú eliges el ángulo.

brick-battles-puzzle-clear-the-way = Abre paso
brick-battles-puzzle-clear-the-way-prompt = Tienes dos disparos y luego un movimiento. Gana mientras los Vampiros siguen quietos.
brick-battles-puzzle-clear-the-way-reason = Hay dos cosas que no dejan subir a tu soldado. Usa un disparo para cada una.
brick-battles-puzzle-clear-the-way-praise = Un disparo abrió la torre y el otro despejó el camino.

brick-battles-puzzle-too-close = Demasiado cerca
brick-battles-puzzle-too-close-prompt = Gana en este turno. Tu secuaz ya se movió, y su Bomba volará 3 ladrillos.
brick-battles-puzzle-too-close-reason = Si tu soldado huye, no podrá subir. Pon algo entre él y la explosión.
brick-battles-puzzle-too-close-praise = La Barrera también protege de tu propia Bomba.

brick-battles-puzzle-two-locks = Dos cerrojos
brick-battles-puzzle-two-locks-prompt = Gana en este turno. Tienes un Cañón para entregar. La Bomba de tu secuaz, a la izquierda, volará 2 ladrillos.
brick-battles-puzzle-two-locks-reason = La Bomba solo alcanza una central. Disparar el Cañón no gasta el movimiento de la figura.
brick-battles-puzzle-two-locks-praise = ¡Dos centrales y una torre en un solo turno!

brick-battles-puzzle-relay = Relevos
brick-battles-puzzle-relay-prompt = Gana en este turno, con las tres figuras. Esa Bomba volará 4 ladrillos.
brick-battles-puzzle-relay-reason = Una explosión puede llevarse un muro y una central. Usa el Pico para llegar a la Bomba.
brick-battles-puzzle-relay-praise = Pico, Bomba y arriba. Cada figura le abrió el camino a la siguiente.

brick-battles-puzzle-take-cover = ¡A cubierto!
brick-battles-puzzle-take-cover-prompt = Al acabar tu turno, el Vampiro lanzará una Bomba a 3 ladrillos de donde está. No pierdas a nadie.
brick-battles-puzzle-take-cover-reason = Solo un soldado escapa corriendo. Cada secuaz necesita protección, y la Bomba no debe caer tras tu Barrera.
brick-battles-puzzle-take-cover-praise = Buenas piernas, un Escudo y una Barrera: tres formas de salvarse de una Bomba.
