push-your-turn = Te toca
push-table-waits = Tu partida está lista
push-challenge = Tienes un desafío

push-match = { $game }, contra { LIST($opponents) }
push-challenger = { $name } quiere jugar contigo a { $game }.

push-unknown-service = Este servidor no puede enviar notificaciones a este navegador. Pregunta a quien lo dirige o prueba con otro navegador.
push-bad-keys = Las claves de notificación de este navegador no funcionan. Vuelve a activar las notificaciones.
