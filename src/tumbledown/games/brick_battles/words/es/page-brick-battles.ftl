## `.objeto` es la pieza como complemento directo: las figuras llevan «a».

page-brick-battles-field = El campo de batalla, de { $width } por { $length } ladrillos
page-brick-battles-sentences = { JOIN($sentences, separator: " ") }

page-brick-battles-owner =
    { $side ->
        [own] { "" }
        [enemy] { " " }del rival
        [0] { " " }de los Caballeros
       *[1] { " " }de los Vampiros
    }
    .el =
        { $side ->
            [own] tu
           *[other] el
        }
    .la =
        { $side ->
            [own] tu
           *[other] la
        }
    .al =
        { $side ->
            [own] a tu
           *[other] al
        }
page-brick-battles-piece-soldier = { page-brick-battles-owner.el } soldado { $number }{ page-brick-battles-owner }
    .objeto = { page-brick-battles-owner.al } soldado { $number }{ page-brick-battles-owner }
page-brick-battles-piece-henchman = { page-brick-battles-owner.el } secuaz { $number }{ page-brick-battles-owner }
    .objeto = { page-brick-battles-owner.al } secuaz { $number }{ page-brick-battles-owner }
page-brick-battles-piece-power-plant = { page-brick-battles-owner.la } central { $number }{ page-brick-battles-owner }
page-brick-battles-piece-ruined-power-plant = { page-brick-battles-owner.la } central caída { $number }{ page-brick-battles-owner }
page-brick-battles-piece-turret = { page-brick-battles-owner.la } torreta { $number }{ page-brick-battles-owner }
page-brick-battles-piece-ruined-turret = { page-brick-battles-owner.la } torreta rota { $number }{ page-brick-battles-owner }
page-brick-battles-piece-tower = { page-brick-battles-owner.la } torre{ page-brick-battles-owner }
page-brick-battles-piece-defensive-wall = { page-brick-battles-owner.la } Barrera{ page-brick-battles-owner }
page-brick-battles-piece-pickup = { ATTRIBUTE($item, name: "el") }
page-brick-battles-piece-wall = { page-brick-battles-owner.el } muro{ page-brick-battles-owner }
page-brick-battles-piece-figures =
    { $side ->
        [own] { $count } de tus figuras
       *[enemy] { $count } figuras enemigas
    }
page-brick-battles-piece-fixed-wall = un muro fijo
page-brick-battles-piece-debris = escombros
page-brick-battles-piece-radioactive = ladrillos radiactivos

page-brick-battles-about-title = { CAPITAL($piece) }
page-brick-battles-about-holder = Lleva { ATTRIBUTE($item, name: "el") }: { $about }
page-brick-battles-about-turret = La figura que se quede en ella podrá dispararla desde la próxima ronda.
page-brick-battles-about-power-plant = Cuando caen las dos centrales, se puede subir a su torre.
page-brick-battles-about-tower = Sus dos lanzadores disparan cada ronda. Sube a la del rival para ganar.
page-brick-battles-about-wall = Frena los disparos y corta el paso, hasta que lo derriben.
page-brick-battles-about-fixed-wall = Frena los disparos y corta el paso. Nada puede romperlo.
page-brick-battles-about-debris = Cortan el paso hasta que alguien los quite.
page-brick-battles-about-radioactive = Cortan el paso, y solo los quita una Llave inglesa.
page-brick-battles-tower-locked =
    { $plants ->
        [one] La torre está cerrada hasta que caiga { $plants } central más.
       *[other] La torre está cerrada hasta que caigan { $plants } centrales.
    }
page-brick-battles-tower-open = ¡La torre está abierta! Hay un atacante a { $count } ladrillos de la cima.
page-brick-battles-tag-tower = A { $count } ladrillos de la cima

page-brick-battles-outcome-give = { $about } Es para { $figure }.
page-brick-battles-outcome-give-wasted = ¡Cuidado! Desde ahí no ayuda { ATTRIBUTE($figure, name: "objeto") }, y podría desperdiciarse.
page-brick-battles-outcome-repair = Repara { $piece }.
page-brick-battles-outcome-repair-theirs = ¡Cuidado! Así reparas { $piece }.
page-brick-battles-outcome-locks = Eso vuelve a cerrar su torre.
page-brick-battles-outcome-reach = Llega hasta { $piece }. { $about }
page-brick-battles-outcome-man = Ocupa { $piece }. { $about }
page-brick-battles-outcome-swim = Al agua: nadando se va lento, pero es difícil que te den.
page-brick-battles-outcome-removes = Elimina { LIST(ATTRIBUTE($pieces, name: "objeto")) }.
page-brick-battles-outcome-removes-own = ¡Cuidado! Perderías { LIST(ATTRIBUTE($pieces, name: "objeto")) }.
page-brick-battles-outcome-removes-nothing = No elimina nada.
page-brick-battles-outcome-shielded = Un Escudo salva { LIST(ATTRIBUTE($pieces, name: "objeto")) }.
page-brick-battles-outcome-spares = No daña { LIST(ATTRIBUTE($pieces, name: "objeto")) }.
page-brick-battles-outcome-climb = ¡Puede subir a la torre y ganar!
page-brick-battles-outcome-light-bomb = Si la enciendes, hay que lanzarla tan lejos como diga el dado. Puede darle a cualquiera en el círculo rojo.
page-brick-battles-outcome-take-up-wall = Vuelve a cargar con la Barrera.
page-brick-battles-outcome-swap = A cambio, dejas aquí { ATTRIBUTE($item, name: "el") }.
page-brick-battles-out-of-reach-title = No llega
page-brick-battles-out-of-reach = Solo puede ir a una casilla iluminada.
page-brick-battles-not-there-title = Ahí no
page-brick-battles-not-there-squares = Elige una casilla iluminada.
page-brick-battles-not-there-marks = Elige uno de los aros blancos.
page-brick-battles-square = Desde { $piece }: { LIST($ways) }.
page-brick-battles-square-ahead = { $count } adelante
page-brick-battles-square-back = { $count } atrás
page-brick-battles-square-left = { $count } a la izquierda
page-brick-battles-square-right = { $count } a la derecha

page-brick-battles-tap =
    { $pointer ->
        [finger] Toca
       *[mouse] Haz clic en
    }
page-brick-battles-goal = Para ganar, derriba todas las figuras del rival, o derriba sus dos centrales y sube a su torre.
page-brick-battles-goal-no-plants = Para ganar, derriba todas las figuras del rival o sube a su torre.
page-brick-battles-prompt-title = { $title }:
page-brick-battles-prompt-spoken = { $title }. { $text }
page-brick-battles-prompt-over = La batalla terminó
page-brick-battles-prompt-audience = El público
page-brick-battles-prompt-shop = { $audience } está eligiendo regalos para los ejércitos.
page-brick-battles-prompt-players = { LIST($names) }
page-brick-battles-prompt-waiting-set-up =
    { $count ->
        [one] { $players } se está preparando.
       *[other] { $players } se están preparando.
    }
page-brick-battles-prompt-waiting-movement =
    { $count ->
        [one] { $players } está moviendo.
       *[other] { $players } están moviendo.
    }
page-brick-battles-prompt-waiting-attacking =
    { $count ->
        [one] { $players } está apuntando.
       *[other] { $players } están apuntando.
    }
page-brick-battles-prompt-press = Pulsa «{ $button }».
page-brick-battles-prompt-choose = Elige qué hace con los botones de al lado.
page-brick-battles-prompt-crew = Ocupa una torreta. Déjalo ahí para disparar, o muévelo.
page-brick-battles-prompt-crews-stay = Deja tus figuras en las torretas para disparar.
page-brick-battles-prompt-could-use = Aún puedes usar { LIST(ATTRIBUTE($items, name: "el"), join: "or") }.
page-brick-battles-prompt-end-turn = Cuando acabes, pulsa «Terminar».
page-brick-battles-prompt-square = { page-brick-battles-tap } una casilla iluminada.
page-brick-battles-prompt-plate = Salió un { $roll }, así que va en la placa { $roll }.
page-brick-battles-prompt-place-turret = { page-brick-battles-tap } una casilla iluminada. Una figura en una torreta tiene su propio disparo.
page-brick-battles-prompt-place-wall = { page-brick-battles-tap } una casilla iluminada. Los muros frenan disparos y figuras.
page-brick-battles-prompt-quick-set-up = Tus piezas quedarían donde las ves. Pulsa «{ page-brick-battles-confirm-quick-set-up }».
page-brick-battles-prompt-move = { page-brick-battles-tap } una casilla iluminada para ir allí.
page-brick-battles-prompt-first-round = Los aros verdes marcan torretas y objetos libres.
page-brick-battles-prompt-gift = ¡Un regalo!
page-brick-battles-prompt-give = { page-brick-battles-tap } una figura con aro blanco.
page-brick-battles-prompt-keep-gift = Aún no le sirve a nadie: guárdalo para otro turno.
page-brick-battles-prompt-throw-bomb = Sacaste un { $roll }. { page-brick-battles-tap } una casilla iluminada para ver qué se llevaría la explosión.
page-brick-battles-prompt-swing-pickaxe = { page-brick-battles-tap } un muro o unos escombros marcados para ver qué quitaría.
page-brick-battles-prompt-jobs =
    { $count ->
        [one] Queda { $count } tarea.
       *[other] Quedan { $count } tareas.
    }
page-brick-battles-prompt-repair = { page-brick-battles-tap } un lugar marcado para ver qué repararía.
page-brick-battles-prompt-nothing-broken = No tienes nada que reparar.
page-brick-battles-prompt-clear = { page-brick-battles-tap } unos ladrillos sueltos para ver cuáles quitaría.
page-brick-battles-prompt-set-down-wall = Recibe un golpe por ti. { page-brick-battles-tap } una casilla iluminada para ponerla.
page-brick-battles-prompt-aim = Pulsa «¡Fuego!» o elige otro blanco.
page-brick-battles-prompt-launchers-first = Dispara antes tus lanzadores o perderás sus disparos.
page-brick-battles-prompt-extra-strike = Esto gasta un Disparo extra. Termina el turno para guardarlo.
page-brick-battles-raider = ¡Tu torre está abierta! Frena { ATTRIBUTE($figure, name: "objeto") }.

page-brick-battles-left-title = Espera
page-brick-battles-left-climb = ¡Podrías subir a la torre y ganar!
page-brick-battles-left-jobs =
    { $count ->
        [one] Perderías la última tarea de la Llave inglesa.
       *[other] Perderías las últimas { $count } tareas de la Llave inglesa.
    }
page-brick-battles-left-shots =
    { $count ->
        [one] Queda { $count } arma por disparar.
       *[other] Quedan { $count } armas por disparar.
    }
page-brick-battles-left-moves =
    { $count ->
        [one] Queda { $count } figura por mover.
       *[other] Quedan { $count } figuras por mover.
    }

page-brick-battles-percent = { $percent }%
page-brick-battles-percent-under = <{ $percent }%
page-brick-battles-shot-odds = { $chance } de probabilidad de alcanzar { ATTRIBUTE($piece, name: "objeto") }.
page-brick-battles-shot-shield = Tiene un Escudo, que para un golpe.
page-brick-battles-shot-meets = El arco choca con { $piece }.
page-brick-battles-shot-on-ground = El arco acaba en campo abierto.
page-brick-battles-shot-off-field = El arco se sale del campo.
page-brick-battles-aim-turn = Giro
page-brick-battles-aim-ahead = al frente
page-brick-battles-aim-left = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° izq.
page-brick-battles-aim-right = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° der.
page-brick-battles-aim-arc = Arco
page-brick-battles-aim-degrees = { $degrees }°
page-brick-battles-aim-power = Fuerza
page-brick-battles-next-target = Otro blanco
page-brick-battles-adjust = Ajustar

page-brick-battles-chip-label = { $name }, { JOIN($facts, separator: ", ") }
page-brick-battles-chip-soldier = Soldado { $number }
page-brick-battles-chip-henchman = Secuaz { $number }
page-brick-battles-chip-launcher = Lanzador { $number }
page-brick-battles-chip-turret = Torreta { $number }
page-brick-battles-word-soldier = Soldado
page-brick-battles-word-henchman = Secuaz
page-brick-battles-word-launcher = Lanzador
page-brick-battles-word-turret = Torreta
page-brick-battles-word-wall = Muro
page-brick-battles-chip-figure-ready = listo
page-brick-battles-chip-figure-moved = ya se movió
page-brick-battles-chip-figure-to-move = sin mover
page-brick-battles-chip-figure-holds = lleva { ATTRIBUTE($item, name: "el") }
page-brick-battles-chip-figure-crew = ocupa una torreta
page-brick-battles-chip-gun-ready = puede disparar
page-brick-battles-chip-gun-extra = puede usar un Disparo extra
page-brick-battles-chip-gun-spent = ya disparó
page-brick-battles-chip-gun-waiting = podrá disparar la próxima ronda
page-brick-battles-chip-to-place = { $count } por colocar
page-brick-battles-chip-in-stock = { $count } del público

page-brick-battles-task-place-turret = Torreta
page-brick-battles-task-wall-along-x = A lo ancho
page-brick-battles-task-wall-along-y = A lo largo
page-brick-battles-task-move = Mover
page-brick-battles-task-climb = Subir
page-brick-battles-task-swap = Cambiar
page-brick-battles-task-give = Dar
page-brick-battles-task-fire = Apuntar
page-brick-battles-task-fire-cannon = Cañón
page-brick-battles-task-light-bomb = Bomba
page-brick-battles-task-throw-bomb = Lanzar
page-brick-battles-task-swing-pickaxe = Pico
page-brick-battles-task-repair = Reparar
page-brick-battles-task-clear = Despejar
page-brick-battles-task-set-down-wall = Poner
page-brick-battles-task-take-up-wall = Recoger
page-brick-battles-confirm-place = Colocar aquí
page-brick-battles-confirm-move = Ir aquí
page-brick-battles-confirm-give = Entregar
page-brick-battles-confirm-fire = ¡Fuego!
page-brick-battles-confirm-light-bomb = Encender
page-brick-battles-confirm-throw-bomb = ¡Lánzala!
page-brick-battles-confirm-swing-pickaxe = Romper
page-brick-battles-confirm-repair = Reparar
page-brick-battles-confirm-clear = Despejar aquí
page-brick-battles-confirm-set-down-wall = Poner aquí
page-brick-battles-confirm-take-up-wall = Recogerla
page-brick-battles-confirm-swap = Cambiarlos
page-brick-battles-confirm-climb = ¡Subir y ganar!
page-brick-battles-confirm-end-turn = Sí, terminar
page-brick-battles-confirm-quick-set-up = Así está bien
page-brick-battles-go-back = Volver
page-brick-battles-take-back = Deshacer
page-brick-battles-hint = Pista
page-brick-battles-own-set-up = Coloco yo
page-brick-battles-quick-set-up = Colocar todo
page-brick-battles-end-turn = Terminar

page-brick-battles-phase-set-up = Preparar
page-brick-battles-phase-movement = Movimiento
page-brick-battles-phase-attacking = Ataque
page-brick-battles-phase-shop = Público
page-brick-battles-phase-over = Fin
page-brick-battles-yet-to-move = { $count } por mover
page-brick-battles-numbered-bot = { $bot } { $number }
page-brick-battles-tally-figures = Figuras: { $count } en pie, { $lost } fuera
page-brick-battles-tally-figures-short =
    { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
page-brick-battles-tally-plants = { $count } de { $total } centrales en pie
page-brick-battles-tally-plants-short = { $count } centr.
page-brick-battles-tally-drinks = Sorbos: { $count }
page-brick-battles-tally-stock = En reserva: { $count } × { $item }

page-brick-battles-log-moves =
    { $where ->
        [back] { LIST($figures) } retroceden.
        [sideways] { LIST($figures) } se mueven hacia un lado.
       *[forward] { LIST($figures) } avanzan hacia la torre { brick-battles-event-enemy }.
    }

page-brick-battles-banner-turn = Ronda { $round } · { $side }
page-brick-battles-banner-time-title = ¡Tiempo!
page-brick-battles-banner-time = Se pierde el resto del turno.
page-brick-battles-banner-set-up-time = Las últimas piezas se colocan solas.
page-brick-battles-banner-gift = Del público, para los { $side }
page-brick-battles-floating-manned = Torreta ocupada
page-brick-battles-floating-used = ¡{ $item }!
page-brick-battles-floating-expired = Adiós, { $item }
page-brick-battles-floating-arrived = ¡Refuerzos!
page-brick-battles-floating-lost = ¡Fuera!
page-brick-battles-floating-plant-out = ¡Central caída!
page-brick-battles-floating-shield = ¡Escudo!
page-brick-battles-floating-defensive-wall = ¡Lo salvó la Barrera!
page-brick-battles-floating-own-side = ¡Uy!

page-brick-battles-power-ups = Objetos
page-brick-battles-guide = Guía
page-brick-battles-guide-next = Siguiente
page-brick-battles-guide-close = Volver a la batalla
page-brick-battles-view = Zoom
page-brick-battles-orbit = Girar
page-brick-battles-zoom-in = Acercar
page-brick-battles-zoom-out = Alejar
page-brick-battles-controls = Controles

page-brick-battles-controls-done = Listo
page-brick-battles-controls-follow = La cámara sigue cada disparo
page-brick-battles-controls-touch = Pantalla táctil
page-brick-battles-controls-mouse = Ratón
page-brick-battles-controls-keyboard = Teclado
page-brick-battles-input-tap = Tocar
page-brick-battles-input-tap-does = Elegir una figura, una casilla o un blanco, o ver qué es algo
page-brick-battles-input-finger-drag = Arrastrar
page-brick-battles-input-finger-drag-does = Desplazar el campo
page-brick-battles-input-two-fingers = Dos dedos
page-brick-battles-input-two-fingers-does = Pellizcar para acercar, y arrastrar para girar
page-brick-battles-input-click = Clic
page-brick-battles-input-click-does = Elegir una figura, una casilla o un blanco, o ver qué es algo
page-brick-battles-input-mouse-drag = Arrastrar
page-brick-battles-input-mouse-drag-does = Girar la vista
page-brick-battles-input-right-drag = Arrastrar con el botón derecho
page-brick-battles-input-right-drag-does = Desplazar el campo
page-brick-battles-input-wheel = Rueda
page-brick-battles-input-wheel-does = Acercar o alejar
page-brick-battles-input-choose = 1 a 9, N
page-brick-battles-input-choose-does = Elegir una figura, un arma o una pieza; o la siguiente
page-brick-battles-input-arrows = Flechas
page-brick-battles-input-arrows-does = Elegir una casilla, de cuatro en cuatro con Mayús; o girar un arma y cambiar su arco
page-brick-battles-input-power = Mayús + ↑ ↓
page-brick-battles-input-power-does = Cambiar la fuerza del disparo
page-brick-battles-input-target = T
page-brick-battles-input-target-does = Siguiente blanco, objeto o torreta
page-brick-battles-input-confirm = Enter
page-brick-battles-input-confirm-does = Confirmar
page-brick-battles-input-use = U
page-brick-battles-input-use-does = Elegir el objeto de la figura, o girar un muro
page-brick-battles-input-take-back = Z
page-brick-battles-input-take-back-does = Deshacer el último movimiento
page-brick-battles-input-hint = H
page-brick-battles-input-hint-does = Pedir una pista
page-brick-battles-input-finish = X
page-brick-battles-input-finish-does = Colocar todo, o terminar el turno
page-brick-battles-input-cancel = Esc
page-brick-battles-input-cancel-does = Cancelar
page-brick-battles-input-pan = W A S D
page-brick-battles-input-pan-does = Desplazar el campo
page-brick-battles-input-orbit = Q E, R F
page-brick-battles-input-orbit-does = Girar e inclinar la vista
page-brick-battles-input-zoom = + −, 0
page-brick-battles-input-zoom-does = Acercar, alejar o ver todo el campo

page-brick-battles-map-skirmish = Pequeño, para una batalla corta
page-brick-battles-map-ruins = Corre de muro en muro
page-brick-battles-map-bridges = Dos pasos sobre un río ancho
page-brick-battles-map-lake = Rodéalo o crúzalo a nado
page-brick-battles-map-standard = Grande, para una batalla larga
