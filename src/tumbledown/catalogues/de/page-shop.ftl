page-shop-connection-down = Die Verbindung ist weg. Versuch es gleich noch einmal.
page-shop-opening = Der Shop öffnet …
page-shop-reconnecting = Verbinde neu …
page-shop-sold-out = Ausverkauft
page-shop-backers = { $count ->
    [one] { $number } Fan
   *[other] { $number } Fans
  }
page-shop-match-over = Die Partie ist vorbei
page-shop-winner = Die { $side } gewinnen
page-shop-paused = Shop macht Pause
page-shop-starting = Gleich geht’s los
page-shop-round = Runde { $round }
page-shop-coins = { $count ->
    [one] Münze
   *[other] Münzen
  }
page-shop-paid = { $copies ->
    [1] Bezahlt!
   *[other] { $copies }× bezahlt!
  }
page-shop-pledged = { $coins } von { $price }
page-shop-players = { LIST($players) }
page-shop-swapped = Die Seiten wurden getauscht, und die Fans sind mitgegangen.
page-shop-swapped-short = Seitenwechsel! Die Fans gehen mit.
page-shop-command-backs = { $command } hilft jetzt { LIST($players) }.
page-shop-thanks = Danke an { $names }

page-shop-shut = Der Shop ist zu
page-shop-title = Publikum
page-shop-watch = Zuschauen
page-shop-change-side = Seite oder Namen ändern
page-shop-advice-over = Bleib hier: Bei einer Revanche öffnet der Shop wieder.
page-shop-advice-paused = Der Gastgeber hat den Shop angehalten. Deine Beiträge bleiben, und du bekommst weiter Münzen.
page-shop-advice = Tippe etwas an und zahl mit. Geliefert wird am Rundenende, je { $most } Stück.
page-shop-deliveries = Geliefert
page-shop-advice-spent = Alles ausgegeben! Jede Runde bekommst du { $income } neue Münzen.
page-shop-game-title = Publikum bei { $game }
page-shop-just-delivered = { $item } für die { $side }!
page-shop-delivery = { $item } für die { $side }
page-shop-delivery-note = Runde { $round }. { $thanks }
page-shop-you-have = Du hast
page-shop-once-a-game = Einmal pro Partie
page-shop-you-pledged = Du gibst { $coins } für { ATTRIBUTE($item, name: "acc") }.
page-shop-paid-and-pledged = { $paid } Dazu: { $coins }
page-shop-give = { $coins } geben
page-shop-give-again = Noch { $coins }

page-shop-pick-side = Zu wem hältst du?
page-shop-your-name = Dein Name, wie ihn der Stream zeigt
page-shop-be-first = Mach den Anfang
page-shop-you-back = Du unterstützt die { $side }.
page-shop-introduction = Du hast { $coins ->
    [one] { $coins } Münze
   *[other] { $coins } Münzen
  } und bekommst jede Runde { $income } dazu. Leg mit anderen zusammen und kauf Power-ups für deine Seite. Kein echtes Geld.
page-shop-or-type = Oder schreib { LIST($commands, join: "or") } in den Twitch-Chat von { $channel }.

page-shop-overlay = Overlay
page-shop-overlay-heading = Power-up-Shop
page-shop-simulated = Simuliertes Publikum, bis du mitmachst
page-shop-by-phone = Per Handy kaufen
page-shop-by-phone-about = Ohne Konto, ohne echtes Geld
page-shop-overlay-help = Wähle eine Seite: { $coins } pro Runde
page-shop-commands = { $shop }: Hilfe · { $coins }: dein Guthaben
page-shop-notice = { $name } { $text }
page-shop-refused-notice = { $name }: { $text }
page-shop-banner-side = für die { $side }

page-shop-tabs = Anzeigen
page-shop-tab-set-up = Stream
page-shop-tab-shop = Shop
page-shop-tab-viewers = Fans
page-shop-twitch = Twitch-Chat
page-shop-twitch-about = Dein Publikum schreibt Befehle in deinen Chat. Tumbledown liest nur mit und braucht keine Anmeldung.
page-shop-channel = Twitch-Kanal
page-shop-channel-placeholder = Name oder Adresse
page-shop-connect = Verbinden
page-shop-disconnect = Trennen
page-shop-twitch-state = { $state ->
    [connecting] Wird verbunden.
    [connected] Verbunden.
    [no-channel] Nicht im Kanal.
    [retrying] Getrennt.
   *[off] Nicht verbunden.
  }
page-shop-overlay-about = Füge den Link in deinem Streaming-Programm als Browserquelle mit 1920 × 1080 ein (OBS ab Version 31). Das Overlay zeigt dem Chat den Shop und seine Antworten und folgt dir in jede Revanche.
page-shop-overlay-language = Overlay und Chat-Befehle
page-shop-overlay-language-about = Die englischen Befehle gehen immer. Kopiere den Link nach einer Änderung neu.
page-shop-overlay-link = Overlay-Link
page-shop-phones = Publikum am Handy
page-shop-phones-about = Mit diesem Link kann man eine Seite unterstützen und im Shop kaufen, aber nicht mitspielen.
page-shop-qr = Der Publikumslink als QR-Code
page-shop-audience-link = Publikumslink
page-shop-link-is-local = Dieser Link geht nur auf diesem Computer. Für Handys starte den Server mit { $host }, hinter einem Tunnel mit { $public_url }. Für Twitch ist beides nicht nötig.
page-shop-pause = Shop anhalten.
page-shop-pause-about = Die Beiträge warten, und nichts wird geliefert.
page-shop-on-sale = Im Angebot
page-shop-usual-prices = Zurück zu den üblichen Preisen
page-shop-prices-about = Die Preise gelten für eine Person, die pro Runde { $income } Münzen bekommt. Sie wachsen von selbst mit dem Publikum.
page-shop-sell = { ATTRIBUTE($item, name: "acc") } verkaufen
page-shop-price-of = Preis für { ATTRIBUTE($item, name: "acc") }
page-shop-bad-price = Ein Preis ist eine ganze Zahl von { $low } bis { $high }.
page-shop-twitch-only = Nur Twitch-Publikum.
page-shop-twitch-only-about = Am Handy sieht man den Shop, kann aber nichts kaufen.
page-shop-latest-viewers = Neu im Publikum
page-shop-find = Im Publikum suchen
page-shop-find-placeholder = Namen suchen
page-shop-refresh = Neu laden
page-shop-no-such-viewer = So heißt hier niemand.
page-shop-no-viewers = Noch niemand.
page-shop-only-simulated = Noch niemand. Bis jemand kommt, kauft ein simuliertes Publikum ein.
page-shop-on-twitch = Twitch
page-shop-on-phone = Handy
page-shop-muted = stumm
page-shop-mute = Stumm
page-shop-unmute = Freigeben
page-shop-mute-viewer = { $name } stumm schalten
page-shop-unmute-viewer = { $name } freigeben
