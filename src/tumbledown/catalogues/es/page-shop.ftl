page-shop-connection-down = No hay conexión. Inténtalo en un momento.
page-shop-opening = Abriendo la tienda…
page-shop-reconnecting = Reconectando…
page-shop-sold-out = Agotado
page-shop-backers = { $count ->
    [one] { $number } fan
   *[other] { $number } fans
  }
page-shop-match-over = La partida terminó
page-shop-winner = Victoria: { $side }
page-shop-paused = Tienda en pausa
page-shop-starting = Empieza pronto
page-shop-round = Ronda { $round }
page-shop-coins = { $count ->
    [one] moneda
   *[other] monedas
  }
page-shop-paid = { $copies ->
    [1] ¡Pagado!
   *[other] ¡Pagado ×{ $copies }!
  }
page-shop-pledged = { $coins } de { $price }
page-shop-players = { LIST($players) }
page-shop-swapped = Los jugadores cambiaron de bando, y sus fans se fueron con ellos.
page-shop-swapped-short = ¡Cambio de bando! Los fans también.
page-shop-command-backs = Ahora { $command } apoya a { LIST($players) }.
page-shop-thanks = Gracias a { $names }

page-shop-shut = La tienda está cerrada
page-shop-title = Público
page-shop-watch = Mirar
page-shop-change-side = Cambiar de bando o nombre
page-shop-advice-over = No te vayas: si hay revancha, la tienda vuelve a abrir.
page-shop-advice-paused = El anfitrión pausó la tienda. Lo aportado está a salvo y sigues ganando monedas.
page-shop-advice = Toca un objeto para aportar. Lo pagado llega al final de la ronda, de { $most } en { $most }.
page-shop-deliveries = Entregas
page-shop-advice-spent = ¡Todo gastado! Recibes { $income } monedas más en cada ronda.
page-shop-game-title = Público de { $game }
page-shop-just-delivered = ¡{ $item } para { $side }!
page-shop-delivery = { $item } para { $side }
page-shop-delivery-note = Ronda { $round }. { $thanks }
page-shop-you-have = Tienes
page-shop-once-a-game = Una vez por partida
page-shop-you-pledged = Aportaste { $coins } para { ATTRIBUTE($item, name: "el") }.
page-shop-paid-and-pledged = { $paid } Otro: { $coins }
page-shop-give = Dar { $coins }
page-shop-give-again = { $coins } más

page-shop-pick-side = ¿A qué bando apoyas?
page-shop-your-name = Tu nombre, como saldrá en la emisión
page-shop-be-first = Aún sin fans
page-shop-you-back = Tu bando: { $side }.
page-shop-introduction = Tienes { $coins ->
    [one] { $coins } moneda
   *[other] { $coins } monedas
  } y ganas { $income } por ronda. Júntalas con las de otros espectadores y compra objetos para tu bando. Sin dinero real.
page-shop-or-type = O escribe { LIST($commands, join: "or") } en el chat de Twitch de { $channel }.

page-shop-overlay = Panel de emisión
page-shop-overlay-heading = Tienda de objetos
page-shop-simulated = Público simulado, hasta que te unas
page-shop-by-phone = Desde el teléfono
page-shop-by-phone-about = Sin cuenta y sin dinero real
page-shop-overlay-help = Elige bando y aporta tus { $coins } por ronda
page-shop-commands = { $shop }: ayuda · { $coins }: tu saldo
page-shop-notice = { $name } { $text }
page-shop-refused-notice = { $name }: { $text }
page-shop-banner-side = para { $side }

page-shop-tabs = Mostrar
page-shop-tab-set-up = Ajustes
page-shop-tab-shop = Tienda
page-shop-tab-viewers = Público
page-shop-twitch = Chat de Twitch
page-shop-twitch-about = El público escribe comandos en tu chat. Tumbledown solo lo lee, sin iniciar sesión.
page-shop-channel = Canal de Twitch
page-shop-channel-placeholder = Nombre o dirección
page-shop-connect = Conectar
page-shop-disconnect = Desconectar
page-shop-twitch-state = { $state ->
    [connecting] Conectando.
    [connected] Conectado.
    [no-channel] Fuera del canal.
    [retrying] Desconectado.
   *[off] Sin conectar.
  }
page-shop-overlay-about = Añádelo a tu programa de emisión como fuente de navegador de 1920 × 1080 (OBS 31 o posterior). Muestra al chat la tienda y sus respuestas, y te sigue en cada revancha.
page-shop-overlay-language = Panel y comandos del chat
page-shop-overlay-language-about = Los comandos en inglés siempre funcionan. Si lo cambias, vuelve a copiar el enlace.
page-shop-overlay-link = Enlace del panel
page-shop-phones = Público con teléfono
page-shop-phones-about = Con este enlace, cualquiera puede apoyar a un bando y usar la tienda, pero no sentarse a jugar.
page-shop-qr = El enlace del público en código QR
page-shop-audience-link = Enlace del público
page-shop-link-is-local = Este enlace solo funciona en este dispositivo. Para que entren teléfonos, inicia el servidor con { $host }, o tras un túnel con { $public_url }. El público de Twitch no lo necesita.
page-shop-pause = Pausar la tienda.
page-shop-pause-about = Lo aportado espera y no se entrega nada.
page-shop-on-sale = A la venta
page-shop-usual-prices = Volver a los precios de siempre
page-shop-prices-about = Los precios son para un solo espectador, que gana { $income } monedas por ronda. Suben solos cuando hay más público.
page-shop-sell = Vender { $item }
page-shop-price-of = Precio de { $item }
page-shop-bad-price = El precio debe ser un número entero entre { $low } y { $high }.
page-shop-twitch-only = Solo público de Twitch.
page-shop-twitch-only-about = Los teléfonos pueden ver la tienda, pero no comprar.
page-shop-latest-viewers = Últimos espectadores
page-shop-find = Buscar un espectador
page-shop-find-placeholder = Buscar por nombre
page-shop-refresh = Actualizar
page-shop-no-such-viewer = Nadie se llama así.
page-shop-no-viewers = Aún no hay nadie.
page-shop-only-simulated = Aún no hay nadie. El público simulado compra hasta que llegue alguien de verdad.
page-shop-on-twitch = Twitch
page-shop-on-phone = teléfono
page-shop-muted = en silencio
page-shop-mute = Silenciar
page-shop-unmute = Dar voz
page-shop-mute-viewer = Silenciar a { $name }
page-shop-unmute-viewer = Dar voz a { $name }
