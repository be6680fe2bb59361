### Loads on demand.

## What the server says of tournaments

tournament-none = There is no tournament at this link. It may have been deleted.
tournament-damaged = This tournament was damaged where it is stored, so it can't be opened.
tournament-removed = The host isn't letting you into this tournament.
tournament-too-late = It's too late to join this tournament. You can still watch it.
tournament-full = This tournament has room for only { $seats } players.
tournament-too-few = A tournament needs at least { $fewest } players. Wait for more, or add bots.
tournament-host-only = Only the tournament's host can do that.
tournament-started = This tournament has already started.
tournament-not-playing = This tournament isn't being played just now.
tournament-still-playing = This tournament is still being played. Stop it first.
tournament-no-entrant = That player isn't in this tournament.
tournament-knockout-rounds = A knockout has as many rounds as it needs, so you can't choose how many.
tournament-too-many = This server has { $most } tournaments already. Try again when one is over.
tournament-too-many-an-hour = You can open { $most } tournaments an hour. Try again later.
tournament-too-many-hosted = You are the host of { $most } tournaments already. Finish one or delete one first.
