twitch-joining = Entrando en #{ $channel }…
twitch-reading = Leyendo #{ $channel }.
twitch-reading-anonymously = Leyendo #{ $channel } de forma anónima, porque Twitch rechazó el token.
twitch-room-emote-only = { $status } Tu chat solo admite emoticonos, así que el público no puede escribir comandos.
twitch-room-subs-only = { $status } Tu chat es solo para suscriptores, así que los demás no pueden escribir comandos.
twitch-retrying = { $fault } Nuevo intento en { $seconds } s.
twitch-untrusted = El certificado del servidor de chat no es de confianza.
twitch-unreachable = No se puede conectar con el servidor de chat.
twitch-silent = El servidor de chat dejó de responder.
twitch-broken = Se cortó la conexión con el servidor de chat.
twitch-closed = El servidor de chat cerró la conexión.
twitch-token-refused = Twitch rechazó el token.
twitch-put-out = El servidor de chat nos sacó del canal.
twitch-channel-silent = #{ $channel } no responde. Revisa el nombre: Twitch no avisa si un canal no existe.
twitch-channel-suspended = #{ $channel } está suspendido o no existe.
twitch-channel-closed = Twitch cerró #{ $channel }.
twitch-channel-banned = #{ $channel } vetó la cuenta del token.
twitch-not-a-channel = { $typed } no es un canal de Twitch. Escribe su nombre o pega su dirección de twitch.tv.
twitch-too-many-channels = Este servidor llegó a su límite de { $most ->
    [one] { $most } canal
   *[other] { $most } canales
  } de Twitch.
twitch-too-many-changes = Una mesa puede cambiar de canal { $most } veces por minuto.
