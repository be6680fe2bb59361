## What viewers type in Twitch chat, as in `shop-command.ftl`. A side's or an item's full name works too.

brick-battles-command-side-0 = knights
    .also = future
brick-battles-command-side-1 = vampires
    .also = ninjas, vamps
brick-battles-command-boots = boots
    .also = shoes
brick-battles-command-boat = boat
    .also = ship, raft
brick-battles-command-extra-strike = strike
    .also = shot
brick-battles-command-anywhere-wall = wall
brick-battles-command-extra-henchman = henchman
brick-battles-command-extra-soldier = soldier
brick-battles-command-cannon = cannon
    .also = gun
brick-battles-command-atomic-bomb = bomb
    .also = nuke
