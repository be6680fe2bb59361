## What the host is told of the connection to Twitch

twitch-joining = Joining #{ $channel }…
twitch-reading = Reading #{ $channel }.
twitch-reading-anonymously = Reading #{ $channel }. Twitch refused the token, so this is anonymous.
# $status is a sentence such as "Reading #castle."
twitch-room-emote-only = { $status } Your chat is emote-only, so viewers can't type commands.
twitch-room-subs-only = { $status } Your chat is subscribers-only, so other viewers can't type commands.
twitch-retrying = { $fault } Trying again in { $seconds } s.
twitch-untrusted = The chat server's certificate can't be trusted.
twitch-unreachable = The chat server can't be reached.
twitch-silent = The chat server stopped answering.
twitch-broken = The connection to the chat server broke.
twitch-closed = The chat server closed the connection.
twitch-token-refused = Twitch refused the token.
twitch-put-out = The chat server put us out of the channel.
twitch-channel-silent = #{ $channel } doesn't answer. Check the name: Twitch is silent about a channel that doesn't exist.
twitch-channel-suspended = #{ $channel } is suspended or doesn't exist.
twitch-channel-closed = #{ $channel } has been closed by Twitch.
twitch-channel-banned = #{ $channel } has banned the token's account.
twitch-not-a-channel = { $typed } isn't a Twitch channel. Type its name, or paste its twitch.tv address.
twitch-too-many-channels = This server is at its limit of { $most ->
    [one] { $most } Twitch channel
   *[other] { $most } Twitch channels
  }.
twitch-too-many-changes = A table may change its channel { $most } times a minute.
