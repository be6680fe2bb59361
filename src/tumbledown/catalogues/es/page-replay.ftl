page-replay-title = Repetición
page-replay-missing = No hay repetición
page-replay-go-to-table = Ir a la mesa
page-replay-back-to-table = Volver a la mesa
page-replay-download = Descargar el registro
page-replay-log-and-review = Historial y análisis
page-replay-show = Mostrar

page-replay-open = Abrir un registro
page-replay-open-about = Cada partida terminada se puede descargar como registro. Abre uno para volver a verla.
page-replay-choose = Elige un registro
page-replay-drop = o suéltalo aquí
page-replay-checking = Comprobando el registro…

page-replay-controls = Controles de la repetición
page-replay-play = Reproducir
page-replay-pause = Pausa
page-replay-step = Paso
page-replay-step-back = Un paso atrás
page-replay-step-forward = Un paso adelante
page-replay-times = { $speed }×
page-replay-speed = Velocidad: { page-replay-times }
