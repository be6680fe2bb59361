## Para España y América: se trata de tú, sin «vosotros», «coger», «ordenador» ni «móvil».
## partida, mesa, asiento, anfitrión, bando, rival, público, pista, reglas de la casa, ventaja (handicap),
## puntuación (rating), puntuada / amistosa, desafío (challenge), reto (puzzle), entrenador, análisis (review),
## registro (record), repetición (replay), historial (log), panel de emisión (overlay).

document-language = Español
document-description = Juegos de mesa con física real. Envía un enlace a un amigo o enfréntate a un bot.
document-needs-javascript = Tumbledown necesita JavaScript.
document-not-loaded-title = Tumbledown no se cargó
document-not-loaded = La página no pudo descargar sus textos. Revisa tu conexión y recárgala.
