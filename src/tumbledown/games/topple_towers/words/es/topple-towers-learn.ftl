topple-towers-learn-first = Tus primeras torres
topple-towers-learn-first-about = Construye, lanza bombas y gana, en dos minutos.
topple-towers-learn-build = Eres Rojo. Termina tres torres para ganar. Pulsa «Construir».
topple-towers-learn-build-praise = Los 4, 5 y 6 van a una torre. Los demás vuelven.
topple-towers-learn-pool = Los dados que te quedan son tu reserva. Tiras la mitad. Pulsa «Construir».
topple-towers-learn-bomb = ¡Azul está a punto de ganar! Pulsa «Bomba». Luego arrastra hacia abajo y suelta.
topple-towers-learn-bomb-praise = Los dados caídos vuelven a la reserva de Azul. Tú recuperas tu bomba.
topple-towers-learn-aim = Pulsa «Bomba». Elige la torre del medio. Luego arrastra hacia abajo y suelta.
topple-towers-learn-aim-praise = El aro muestra adónde apuntas.
topple-towers-learn-timing = ¡Las bombas se desvían! Pulsa «Bomba», arrastra hacia abajo y suelta cuando el cono sea fino.
topple-towers-learn-timing-praise = Un cono fino ayuda. Pero en una partida real, la mitad de las bombas fallan.
topple-towers-learn-choose = Te falta un dado. ¿«Construir» o «Bomba»? Tú eliges.
topple-towers-learn-choose-praise = ¡Ganaste! Construye casi siempre. Lanza una bomba cuando tu rival esté a punto de ganar.

topple-towers-learn-nothing-to-hit = Azul aún no tiene torres que derribar. Pulsa «Construir».
topple-towers-learn-not-yet = Guarda la bomba para cuando Azul esté a punto de ganar. Pulsa «Construir».
topple-towers-learn-too-slow = Azul terminaría antes. Pulsa «Bomba» para derribar una torre.
topple-towers-learn-only-bombs = Este paso es de bombas. Pulsa «Bomba».
topple-towers-learn-too-soft = Faltó fuerza. Arrastra un poco más abajo.
topple-towers-learn-pull-straight = Falló. Arrastra recto hacia abajo, hasta que «Fuerza» diga «Buena».
topple-towers-learn-ring-first = La torre del medio sigue en pie. Elígela primero, para que tenga el aro.
topple-towers-learn-too-wide = El cono estaba ancho y la bomba se desvió. Espera a que sea fino, o marca «Pulso auto».
topple-towers-learn-bombs-never-win = Una bomba gasta tu turno, y solo se gana construyendo. Pulsa «Construir».

topple-towers-learn-falls = ¿Qué se cae?
topple-towers-learn-falls-about = Golpecitos, golpazos y tus propias torres.
topple-towers-learn-nudge = Pulsa «Bomba». Baja «Fuerza» al mínimo y pulsa «Lanzar».
topple-towers-learn-nudge-too-hard = Demasiado fuerte. Desliza «Fuerza» del todo a la izquierda y pulsa «Lanzar».
topple-towers-learn-nudge-missed = Falló. Mantén el aro sobre el dado.
topple-towers-learn-nudge-praise = El dado sigue en su círculo, así que se queda.
topple-towers-learn-push-out = Ahora sácalo de su círculo. Pulsa «Bomba» y luego «Lanzar».
topple-towers-learn-push-harder = Sigue en su círculo. Mantén el aro sobre él y usa más fuerza.
topple-towers-learn-push-out-praise = Un dado que sale de su círculo cuenta como caído.
topple-towers-learn-own = Mira la bomba de Azul.
topple-towers-learn-own-praise = ¡Uy! Una bomba también puede derribar tus propias torres.

topple-towers-learn-long = La mesa larga
topple-towers-learn-long-about = Una regla de la casa: las torres están a 18 pulgadas (46 cm).
topple-towers-learn-long-try = Las torres están lejos. Prueba: pulsa «Bomba», arrastra hacia abajo y suelta.
topple-towers-learn-long-try-praise = Desde aquí, solo 1 de cada 4 bombas le da a una torre solitaria.
topple-towers-learn-long-choose = Tienes 6 dados apilados, y Azul, 7. ¿«Construir» o «Bomba»? Tú eliges.
topple-towers-learn-long-wrong = Desde aquí las bombas suelen fallar, y solo te lleva un dado. Pulsa «Construir».
topple-towers-learn-long-choose-praise = ¡Sí! En una mesa larga, sigue construyendo mientras la carrera esté igualada.

topple-towers-learn-longest = La mesa larguísima
topple-towers-learn-longest-about = Una regla de la casa: las torres están a 24 pulgadas (61 cm).
topple-towers-learn-longest-choose = Desde aquí es raro acertar. Pero a Azul le falta un dado, y a ti, seis. ¿«Construir» o «Bomba»?
topple-towers-learn-longest-praise = ¡Qué suerte! Si estás a punto de perder, hasta un tiro difícil vale la pena.

topple-towers-learn-even = Pulso igualado
topple-towers-learn-even-about = Una regla de la casa: da igual cuándo sueltes.
topple-towers-learn-even-flick = Aquí el cono no cambia. Pulsa «Bomba», arrastra hacia abajo y suelta cuando quieras.
topple-towers-learn-even-praise = Las bombas aún se desvían, pero igual para todos.
