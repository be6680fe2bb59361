jobs-unknown = Das Labor hat dieses Ergebnis nicht mehr. Starte noch einmal.
jobs-too-many = Bei dir laufen schon andere Tests oder Rückblicke. Warte auf sie oder stoppe einen.
jobs-full = Das Labor ist mit anderen Tests und Rückblicken beschäftigt. Versuch es in einer Minute noch einmal.
jobs-died = Das Labor ist abgestürzt. Vielleicht steht der Grund im Protokoll des Servers.
jobs-too-slow = Das dauert zu lange: Dieser Server erlaubt höchstens { NUMBER($seconds, useGrouping: 0) } Sekunden.

jobs-waiting = Warten, bis das Labor frei ist
jobs-starting = Es geht los
jobs-preparing-review = Der stärkste Bot macht sich bereit
jobs-reviewing = Jede Entscheidung wird geprüft
jobs-no-such-file = Eine fertige Studie kann diese Dateien haben: { JOIN($files, separator: ", ") }.
