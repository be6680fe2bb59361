topple-towers-shot-no-building = Este reto se resuelve con una bomba. Pulsa «Bomba».
topple-towers-shot-touched-nothing = No tocó nada. { $tip }
topple-towers-shot-wrong-tower = Cayó una torre marcada con «Cuida». { $tip }
topple-towers-shot-not-quite = Casi. { $tip }
topple-towers-shot-praise = ¡Qué tiro!

topple-towers-shot-little-one = El pequeñín
topple-towers-shot-little-one-prompt = Saca el dado suelto. Deja las dos torres en pie.
topple-towers-shot-little-one-tip = Elige primero el dado suelto, para que tenga el aro.

topple-towers-shot-battering-ram = El ariete
topple-towers-shot-battering-ram-prompt = Hay una torre detrás de la otra. Derriba las dos.
topple-towers-shot-battering-ram-tip = Apunta a la de delante y arrastra muy abajo, para lanzar con toda la fuerza.

topple-towers-shot-other-side = El escondite
topple-towers-shot-other-side-prompt = Derriba la torre alta. Deja en pie la baja.
topple-towers-shot-other-side-tip = La torre baja estorba. Pulsa «Lado» para lanzar desde la otra esquina.

topple-towers-shot-knock-knock = Toc, toc
topple-towers-shot-knock-knock-prompt = Dale a la torre sin que caiga nada.
topple-towers-shot-knock-knock-tip = Baja «Fuerza» hasta que la línea de puntos apenas llegue a la torre.

topple-towers-shot-twins = Las gemelas
topple-towers-shot-twins-prompt = Derriba las dos torres con una bomba.
topple-towers-shot-twins-tip = Apunta entre las dos, con toda la fuerza.

topple-towers-shot-peekaboo = ¡Te veo!
topple-towers-shot-peekaboo-prompt = Derriba la torre del medio. Deja en pie a sus dos guardias.
topple-towers-shot-peekaboo-tip = Apunta junto al guardia, al borde de la torre del medio que asoma.

topple-towers-shot-back-home = A su casilla
topple-towers-shot-back-home-prompt = Empuja el dado de vuelta a su casilla dorada.
topple-towers-shot-back-home-tip = Apunta directo a él, casi sin fuerza. Deja que se deslice el resto.

topple-towers-shot-bounce = El rebote
topple-towers-shot-bounce-prompt = Saca los dos dados con una bomba.
topple-towers-shot-bounce-tip = Usa «Lado» para lanzar desde la izquierda. Dale fuerte al borde derecho del dado cercano, para rebotar.

topple-towers-shot-cushion = Carambola
topple-towers-shot-cushion-prompt = Saca tu dado rojo y derriba la torre azul con una sola bomba.
topple-towers-shot-cushion-tip = Usa «Lado» para lanzar desde la izquierda. Dale fuerte a tu dado, un poco a la derecha del centro.

topple-towers-shot-pass-it-on = Pásalo
topple-towers-shot-pass-it-on-prompt = Manda el dado suelto contra la torre. Deben caer los dos.
topple-towers-shot-pass-it-on-tip = Usa «Lado» para lanzar desde la izquierda. Dale al borde izquierdo del dado con toda la fuerza.

topple-towers-shot-leapfrog = De punta a punta
topple-towers-shot-leapfrog-prompt = Derriba las dos torres de los extremos. Deja el dado del medio.
topple-towers-shot-leapfrog-tip = Usa «Lado» para lanzar desde la izquierda. Roza con fuerza el borde derecho de la torre cercana.

topple-towers-shot-strike = Los tres de golpe
topple-towers-shot-strike-prompt = Saca los tres dados con una bomba.
topple-towers-shot-strike-tip = Usa «Lado» para lanzar desde la izquierda. Roza el borde derecho del dado cercano, con toda la fuerza.
