web-malformed = Diese Nachricht ist fehlerhaft: { $cause }.
web-large-body = Das ist größer als das Limit von { $most } Bytes.
web-body-cut-off = Die Anfrage wurde abgeschnitten.
web-other-host = Auf diesen Namen hört der Server nicht. Wer ihn betreibt, kann mit --public-url einen erlauben.
web-other-origin = Anfragen von fremden Seiten werden abgelehnt.
web-page-not-built = Die Seite wurde noch nicht gebaut. Starte den Server mit tools/start.py.

web-too-slow = Diese Verbindung hinkt zu weit hinterher. Verbinde dich neu, um aufzuholen.
web-large-frame = Eine Nachricht darf höchstens { $most } Bytes haben.
web-too-many-frames = Zu viele Nachrichten: Erlaubt sind { $most } pro Sekunde.
web-late-hello = Die erste Nachricht kam nicht rechtzeitig.
web-no-hello = Die erste Nachricht muss ein „hello“ sein.
web-second-hello = Nur die erste Nachricht ist ein „hello“. Verbinde dich neu, um das Token zu wechseln.
web-too-many-connections = Dieser Server hat sein Limit von { $most } Verbindungen erreicht.
web-too-many-at-address = Deine Adresse hat ihr Limit von { $most } Verbindungen erreicht.

web-too-many-replays = Der Server ist mit anderen Wiederholungen beschäftigt. Versuch es gleich noch einmal.
web-long-replay = Diese Partie ist zu lang für die Wiederholung im Browser. `tumbledown replay` erzählt sie nach.

web-too-many-maps = Der Server ist mit anderen Karten beschäftigt. Versuch es gleich noch einmal.
web-too-many-maps-a-minute = Zu viele Karten: Erlaubt sind { $most } pro Minute.
