web-malformed = That message is malformed: { $cause }.
web-large-body = That is larger than the limit of { $most } bytes.
web-body-cut-off = The request was cut off.
web-other-host = This server doesn't answer to that name. Its operator can allow one with --public-url.
web-other-origin = Requests from another site's pages are refused.
web-page-not-built = The page hasn't been built. Start the server with tools/start.py.

## Sockets

web-too-slow = This connection fell too far behind. Connect again to catch up.
web-large-frame = A message may have { $most } bytes at most.
web-too-many-frames = Too many messages: the limit is { $most } a second.
web-late-hello = The first message didn't come in time.
web-no-hello = The first message must be a hello.
web-second-hello = Only the first message is a hello. Connect again to change tokens.
web-too-many-connections = This server is at its limit of { $most } connections.
web-too-many-at-address = Your address is at its limit of { $most } connections.

## Replays

web-too-many-replays = The server is busy with other replays. Try again in a moment.
web-long-replay = This match is too long for the replay page. `tumbledown replay` tells it.

## Maps

web-too-many-maps = The server is busy with other maps. Try again in a moment.
web-too-many-maps-a-minute = Too many maps: the limit is { $most } a minute.
