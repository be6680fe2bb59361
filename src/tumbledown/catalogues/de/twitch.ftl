twitch-joining = Verbinde mit #{ $channel } …
twitch-reading = #{ $channel } wird gelesen.
twitch-reading-anonymously = #{ $channel } wird anonym gelesen, denn Twitch hat das Token abgelehnt.
twitch-room-emote-only = { $status } Dein Chat erlaubt nur Emotes, darum kann niemand Befehle schreiben.
twitch-room-subs-only = { $status } Dein Chat ist nur für Abonnenten, darum können andere keine Befehle schreiben.
twitch-retrying = { $fault } Neuer Versuch in { $seconds } s.
twitch-untrusted = Das Zertifikat des Chat-Servers ist nicht vertrauenswürdig.
twitch-unreachable = Der Chat-Server ist nicht erreichbar.
twitch-silent = Der Chat-Server antwortet nicht mehr.
twitch-broken = Die Verbindung zum Chat-Server ist abgebrochen.
twitch-closed = Der Chat-Server hat die Verbindung geschlossen.
twitch-token-refused = Twitch hat das Token abgelehnt.
twitch-put-out = Der Chat-Server hat uns aus dem Kanal geworfen.
twitch-channel-silent = #{ $channel } antwortet nicht. Prüfe den Namen: Gibt es einen Kanal nicht, schweigt Twitch einfach.
twitch-channel-suspended = #{ $channel } ist gesperrt oder existiert nicht.
twitch-channel-closed = #{ $channel } wurde von Twitch geschlossen.
twitch-channel-banned = #{ $channel } hat das Konto des Tokens gesperrt.
twitch-not-a-channel = { $typed } ist kein Twitch-Kanal. Gib den Namen ein oder füge die Adresse von twitch.tv ein.
twitch-too-many-channels = Dieser Server erlaubt höchstens { $most ->
    [one] { $most } Twitch-Kanal
   *[other] { $most } Twitch-Kanäle
  }.
twitch-too-many-changes = Ein Tisch darf seinen Kanal { $most }-mal pro Minute wechseln.
