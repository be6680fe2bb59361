shop-kind-item = Artikel
shop-viewer = Fan { $number }

shop-joined = unterstützt die { $side }
shop-pledged = gibt { $coins } für { ATTRIBUTE($item, name: "acc") }
shop-has-coins = hat { $coins ->
    [one] { $coins } Münze
   *[other] { $coins } Münzen
  }

shop-none = Dieser Tisch hat keinen Shop fürs Publikum.
shop-no-such-side = Die Seite { $side } gibt es nicht.
shop-no-such-item = Das gibt es nicht. Probier !shop
shop-no-such-viewer = Diese Person ist hier nicht im Publikum.
shop-pledge-a-coin = Gib mindestens eine Münze.
shop-pick-a-side = Wähle zuerst eine Seite.
shop-type-a-side = Wähle zuerst eine Seite: { LIST($commands, join: "or") }
shop-no-coins = Keine Münzen mehr. Nächste Runde gibt es neue.
shop-paid-for = Schon bezahlt: { $item }.
shop-paid-for-in-chat = Schon bezahlt: { $item }. Für mehr: { $command }
shop-buy-another = !{ $buy } { $another } { $item }
shop-typed = !{ $word }
shop-wait-for-deliveries = Deine Seite hat erst mal genug bezahlt. Mach hier später weiter.
shop-muted = Der Gastgeber hat dich stummgeschaltet.
shop-paused = Der Shop macht Pause.
shop-sold-out = Ausverkauft: { $item } gibt es nur einmal pro Partie.
shop-off-sale = Der Gastgeber hat { ATTRIBUTE($item, name: "acc") } aus dem Angebot genommen.
shop-twitch-only = Der Gastgeber lässt nur den Twitch-Chat mitmachen.
shop-viewers-only = Zum Mitmachen sende ein „hello“ mit einem Zuschauer-Schlüssel.
shop-price-range = Ein Preis liegt bei 1 bis { $most } Münzen, nicht bei { $price }.
shop-full = Das Publikum ist voll: Mehr als { $most } passen nicht hinein.
shop-too-many-connections = Das Publikum dieses Tischs hat sein Limit von { $most } Verbindungen erreicht.
shop-too-many-at-address = Deine Adresse hat ihr Limit von { $most ->
    [one] { $most } Zuschauer
   *[other] { $most } Zuschauern
  } erreicht.
shop-swamped = Im Shop ist zu viel los. Versuch es gleich noch einmal.
shop-fault = Das konnte der Server nicht ausführen.
shop-second-hello = Nur die erste Nachricht ist ein „hello“.
