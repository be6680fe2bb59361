web-malformed = Ese mensaje está mal formado: { $cause }.
web-large-body = Eso supera el límite de { $most } bytes.
web-body-cut-off = La solicitud llegó cortada.
web-other-host = Este servidor no responde a ese nombre. Quien lo administra puede permitirlo con --public-url.
web-other-origin = No se aceptan solicitudes desde páginas de otro sitio.
web-page-not-built = La página no está compilada. Inicia el servidor con tools/start.py.

web-too-slow = Esta conexión se quedó muy atrás. Vuelve a conectarte para ponerte al día.
web-large-frame = Un mensaje puede tener { $most } bytes como máximo.
web-too-many-frames = Demasiados mensajes: el límite es de { $most } por segundo.
web-late-hello = El primer mensaje no llegó a tiempo.
web-no-hello = El primer mensaje debe ser un hello.
web-second-hello = Solo el primer mensaje puede ser un hello. Vuelve a conectarte para cambiar de token.
web-too-many-connections = Este servidor llegó a su límite de { $most } conexiones.
web-too-many-at-address = Tu dirección llegó a su límite de { $most } conexiones.

web-too-many-replays = El servidor está ocupado con otras repeticiones. Inténtalo en un momento.
web-long-replay = Esta partida es demasiado larga para la página de repeticiones. Puedes leerla con `tumbledown replay`.

web-too-many-maps = El servidor está ocupado con otros mapas. Inténtalo en un momento.
web-too-many-maps-a-minute = Demasiados mapas: el límite es de { $most } por minuto.
