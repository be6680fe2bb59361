shop-kind-item = objeto
shop-viewer = Espectador { $number }

shop-joined = apoya a { $side }
shop-pledged = aporta { $coins } para { ATTRIBUTE($item, name: "el") }
shop-has-coins = tiene { $coins ->
    [one] { $coins } moneda
   *[other] { $coins } monedas
  }

shop-none = Esta mesa no tiene tienda para el público.
shop-no-such-side = No existe el bando { $side }.
shop-no-such-item = Ese objeto no existe. Prueba !tienda
shop-no-such-viewer = Ese espectador no está en esta mesa.
shop-pledge-a-coin = Aporta al menos una moneda.
shop-pick-a-side = Primero elige un bando.
shop-type-a-side = Primero elige bando: { LIST($commands, join: "or") }
shop-no-coins = No te quedan monedas. Habrá más en la próxima ronda.
shop-paid-for = { $item }: ya se pagó.
shop-paid-for-in-chat = { $item }: ya se pagó. Para repetir: { $command }
shop-buy-another = !{ $buy } { $another } { $item }
shop-typed = !{ $word }
shop-wait-for-deliveries = Tu bando ya pagó bastante por ahora. Completa esto más tarde.
shop-muted = El anfitrión te ha silenciado.
shop-paused = La tienda está en pausa.
shop-sold-out = { $item }: se agotó. Se vende una vez por partida.
shop-off-sale = El anfitrión retiró de la venta { ATTRIBUTE($item, name: "el") }.
shop-twitch-only = El anfitrión solo admite al público del chat de Twitch.
shop-viewers-only = Para participar, envía un hello con el secreto de un espectador.
shop-price-range = El precio debe ser de 1 a { $most } monedas, no { $price }.
shop-full = No cabe más público: ya hay { $most } espectadores.
shop-too-many-connections = El público de esta mesa llegó a su límite de { $most } conexiones.
shop-too-many-at-address = Tu dirección llegó a su límite de { $most ->
    [one] { $most } espectador
   *[other] { $most } espectadores
  }.
shop-swamped = La tienda no da abasto. Inténtalo en un momento.
shop-fault = El servidor no pudo hacer eso.
shop-second-hello = Solo el primer mensaje puede ser un hello.
