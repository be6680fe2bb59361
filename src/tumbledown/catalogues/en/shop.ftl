shop-kind-item = item
# For a viewer who gave no name.
shop-viewer = Viewer { $number }

## Notices on the overlay. Each follows the viewer's name.

shop-joined = backs the { $side }
shop-pledged = put { $coins } toward { $item }
shop-has-coins = has { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
  }

## Refusals

shop-none = This table has no audience shop.
shop-no-such-side = There is no side { $side }.
# With this language's word for `shop-command-shop`.
shop-no-such-item = No such item. Try !shop
shop-no-such-viewer = There is no such viewer at this table.
shop-pledge-a-coin = Pledge at least one coin.
shop-pick-a-side = Pick a side first.
shop-type-a-side = Pick a side first: { LIST($commands, join: "or") }
shop-no-coins = No coins left. More come next round.
shop-paid-for = The { $item } is already paid for.
# $command is the next message.
shop-paid-for-in-chat = The { $item } is already paid for. For one more: { $command }
shop-buy-another = !{ $buy } { $another } { $item }
shop-typed = !{ $word }
shop-wait-for-deliveries = Your side has paid for enough for now. Finish this one later.
shop-muted = The host has muted you.
shop-paused = The shop is paused.
shop-sold-out = The { $item } is sold out: there is one a game.
shop-off-sale = The host has taken the { $item } off sale.
shop-twitch-only = The host admits viewers from Twitch chat only.
shop-viewers-only = To take part, say hello with a viewer's secret.
shop-price-range = A price is from 1 to { $most } coins, not { $price }.
shop-full = The audience is full, at { $most } viewers.
shop-too-many-connections = This table's audience is at its limit of { $most } connections.
shop-too-many-at-address = Your address is at its limit of { $most ->
    [one] { $most } viewer
   *[other] { $most } viewers
  }.
shop-swamped = The shop is swamped. Try again in a moment.
shop-fault = The server couldn't carry that out.
shop-second-hello = Only the first message is a hello.
