### Loads on demand.

## What viewers type in Twitch chat after the "!". Each is one word, in small letters. The overlay shows the value.
## `.also` lists other words that work, with commas. Any of these entries may have it.

# !buy cannon
shop-command-buy = buy
    .also = purchase
# !pledge 5 cannon, where 5 is coins
shop-command-pledge = pledge
# !buy another cannon
shop-command-another = another
    .also = again, more
# !join knights
shop-command-join = join
shop-command-shop = shop
    .also = prices
shop-command-coins = coins
    .also = purse
