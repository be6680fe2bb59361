page-notify-title-turn = ({ $count }) Te toca ·
page-notify-title-challenge = ({ $count }) Tienes un desafío ·
page-notify-title-count = ({ $count })

page-notify-offer = ¿Te avisamos cuando te toque?
page-notify-offer-about = Funciona aunque cierres esta página.
page-notify-yes = Avísame
page-notify-no = No

page-notify-heading = Cuando te toque
page-notify-push = Enviar notificaciones a este dispositivo.
page-notify-push-about = Te avisamos de tu turno o de un desafío, aunque cierres esta página.
page-notify-needs-https = Esto solo funciona si la dirección del sitio empieza por «https». Pregunta a quien lo dirige.
page-notify-blocked = Tu navegador las bloquea en este sitio. Puedes permitirlas en sus ajustes.
page-notify-install-first = Primero pon Tumbledown en tu pantalla de inicio y ábrelo desde ahí.
page-notify-cannot = Este navegador no puede mostrarlas.
page-notify-no-service = Tu navegador no pudo activar las notificaciones. Quizá esté sin conexión o en una ventana privada.
page-notify-sound = Activar los sonidos.
page-notify-sound-about = Con esta página abierta, suena un aviso cuando te toca. Los juegos también tienen sonidos.

page-notify-install = Pon Tumbledown en tu pantalla de inicio
page-notify-install-menu = Abre el menú del navegador y elige «Instalar» o «Añadir a pantalla de inicio».
page-notify-install-apple = Pulsa «Compartir» y luego «Añadir a pantalla de inicio» (o «Agregar a inicio»). Cuenta como un dispositivo nuevo: añádelo con un código de esta página.
page-notify-install-needs-https = Para instalarlo, la dirección del sitio debe empezar por «https». Mientras tanto, puedes crear un acceso directo desde el menú del navegador.
