### Loads on demand.

## On every page of the shop

page-shop-connection-down = The connection is down. Try again in a moment.
page-shop-opening = Opening the shop…
page-shop-reconnecting = Reconnecting…
page-shop-sold-out = Sold out
# $number is $count in short, such as "12.3K".
page-shop-backers = { $count ->
    [one] { $number } backer
   *[other] { $number } backers
  }
page-shop-match-over = The match is over
page-shop-winner = The { $side } win
page-shop-paused = Shop paused
page-shop-starting = Starting soon
page-shop-round = Round { $round }
# Only screen readers hear this, after a number of coins.
page-shop-coins = { $count ->
    [one] coin
   *[other] coins
  }
page-shop-paid = { $copies ->
    [1] Paid!
   *[other] Paid ×{ $copies }!
  }
page-shop-pledged = { $coins } of { $price }
page-shop-players = { LIST($players) }
page-shop-swapped = The players swapped sides, and their backers went with them.
page-shop-swapped-short = Sides swapped! Backers moved too.
# $command is a chat command, such as !knights.
page-shop-command-backs = { $command } now backs { LIST($players) }.
page-shop-thanks = Thanks to { $names }

## The viewer's page

page-shop-shut = The shop is shut
page-shop-title = Audience
page-shop-watch = Watch
page-shop-change-side = Change side or name
page-shop-advice-over = Stay here: if there is a rematch, the shop opens again.
page-shop-advice-paused = The host has paused the shop. Pledges are safe, and you still earn coins.
page-shop-advice = Tap an item to chip in. Paid items arrive when the round ends, { $most } at a time.
page-shop-deliveries = Delivered
page-shop-advice-spent = All spent! You get { $income } more coins each round.
page-shop-game-title = { $game } audience
page-shop-just-delivered = { $item } for the { $side }!
page-shop-delivery = { $item } for the { $side }
page-shop-delivery-note = Round { $round }. { $thanks }
# Only screen readers hear this, before the viewer's coins.
page-shop-you-have = You have
page-shop-once-a-game = One a game
page-shop-you-pledged = You put { $coins } toward { $item }.
# $paid is "Paid!", and $coins have been put toward one more.
page-shop-paid-and-pledged = { $paid } Next: { $coins }
page-shop-give = Give { $coins }
page-shop-give-again = Another { $coins }

## Picking a side

page-shop-pick-side = Whose side are you on?
page-shop-your-name = Your name, as the stream will show it
page-shop-be-first = Be the first
page-shop-you-back = You back the { $side }.
page-shop-introduction = You have { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
  }, and earn { $income } each round. Pool them with other viewers to buy power-ups for your side. No real money.
page-shop-or-type = Or type { LIST($commands, join: "or") } in { $channel }'s Twitch chat.

## The overlay

page-shop-overlay = Overlay
page-shop-overlay-heading = Power-up shop
page-shop-simulated = Simulated viewers, until you join in
page-shop-by-phone = Shop by phone
page-shop-by-phone-about = No account, and no real money
page-shop-overlay-help = Pick a side, then pool your { $coins } a round
# $shop and $coins are the chat commands !shop and !coins.
page-shop-commands = { $shop } explains · { $coins } counts yours
# $text is the rest of a sentence that starts with the viewer's name, such as "put 20 toward Boots".
page-shop-notice = { $name } { $text }
page-shop-refused-notice = { $name }: { $text }
# Under an item's name, on the banner that announces it.
page-shop-banner-side = for the { $side }

## The host's panel

page-shop-tabs = Show
page-shop-tab-set-up = Set up
page-shop-tab-shop = Shop
page-shop-tab-viewers = Viewers
page-shop-twitch = Twitch chat
page-shop-twitch-about = Viewers type commands in your chat. Tumbledown only reads it, and needs no login.
page-shop-channel = Twitch channel
page-shop-channel-placeholder = Name or address
page-shop-connect = Connect
page-shop-disconnect = Disconnect
page-shop-twitch-state = { $state ->
    [connecting] Connecting.
    [connected] Connected.
    [no-channel] Not in the channel.
    [retrying] Disconnected.
   *[off] Not connected.
  }
page-shop-overlay-about = Add the link below to your streaming program as a 1920 × 1080 browser source (OBS must be 31 or later). It shows the shop, answers commands, and follows you into each rematch.
page-shop-overlay-language = Overlay and chat commands
page-shop-overlay-language-about = English commands always work too. After a change, copy the link again.
page-shop-overlay-link = Overlay link
page-shop-phones = Viewers on phones
page-shop-phones-about = Anyone with this link can back a side and use the shop, but can't take a seat.
page-shop-qr = The audience link as a QR code
page-shop-audience-link = Audience link
# $host and $public_url are options of the command line.
page-shop-link-is-local = This link works only on this computer. To let phones in, start the server with { $host }, or behind a tunnel with { $public_url }. Twitch viewers need neither.
page-shop-pause = Pause the shop.
page-shop-pause-about = Pledges wait, and nothing is delivered.
page-shop-on-sale = On sale
page-shop-usual-prices = Back to the usual prices
page-shop-prices-about = Prices are for one viewer, who earns { $income } coins a round. They grow with the audience by themselves.
page-shop-sell = Sell { $item }
page-shop-price-of = Price of { $item }
page-shop-bad-price = A price is a whole number from { $low } to { $high }.
page-shop-twitch-only = Twitch viewers only.
page-shop-twitch-only-about = Phones can watch the shop, but not spend.
page-shop-latest-viewers = Latest viewers
page-shop-find = Find a viewer
page-shop-find-placeholder = Find by name
page-shop-refresh = Refresh
page-shop-no-such-viewer = Nobody has that name.
page-shop-no-viewers = Nobody yet.
page-shop-only-simulated = Nobody yet. Simulated viewers shop until a real one joins.
page-shop-on-twitch = Twitch
page-shop-on-phone = phone
page-shop-muted = muted
page-shop-mute = Mute
page-shop-unmute = Unmute
page-shop-mute-viewer = Mute { $name }
page-shop-unmute-viewer = Unmute { $name }
