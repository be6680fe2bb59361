page-lobby-invite = Invita a un amigo
page-lobby-invited = Te invitan a jugar a { $game }
page-lobby-waiting = Esperando a los demás
page-lobby-waiting-for = Esperando a { LIST($names) }
page-lobby-starts = La partida empieza en cuanto lleguen todos.
page-lobby-watching = Estás mirando. Para jugar, pide una invitación al anfitrión. { page-lobby-starts }
page-lobby-may-replace = Si alguien se ausenta un minuto, puedes darle su asiento a otra persona o a un bot.

page-lobby-too-late = Los asientos se ocuparon antes de que te sentaras, así que estás mirando.
page-lobby-too-late-over = Esta partida se jugó sin ti y ya terminó.
page-lobby-seat-given-away = Dieron tu asiento mientras no estabas, así que estás mirando.
page-lobby-seat-freed = Dejaron libre tu asiento mientras no estabas. Para jugar, pide otra invitación.
page-lobby-seat-freed-sit = Dejaron libre tu asiento mientras no estabas. Para jugar, vuelve a sentarte.

page-lobby-invitation = Enlace de invitación
page-lobby-invitation-qr = La invitación en código QR
page-lobby-invitation-about = Envía el enlace o deja que un amigo escanee el código. Quien lo abra puede ocupar un asiento libre.
page-lobby-invitation-local = Este enlace solo funciona en este dispositivo. Para los amigos de tu red, inicia el servidor con { $option }.
page-lobby-copy = Copiar
page-lobby-copy-link = Copiar: { $link }
page-lobby-copied = Enlace copiado.
page-lobby-not-copied = El enlace está seleccionado: cópialo desde ahí.

page-lobby-free-seat = Asiento libre
page-lobby-nobody = Nadie aún
page-lobby-at-this-screen = En esta pantalla
page-lobby-connected = En línea
page-lobby-not-connected = Sin conexión
page-lobby-standing-in = Hasta que vuelva
page-lobby-invite-another = Invitar a alguien más
page-lobby-sit = Sentarme
page-lobby-sit-too = Jugar desde aquí
page-lobby-seat-bot = Poner un bot
page-lobby-remove = Quitar
page-lobby-remove-player = Quitar a { $name }
