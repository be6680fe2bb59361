brick-battles-record-map-by-name = sie nennt nur den Namen der Karte, wo deren Text hingehört
brick-battles-record-illegal-set-up = ein Schnellaufbau verletzt eine Regel: { $why } (Regel: { $rule })
brick-battles-record-cannot-move = ein Ergebnis bewegt das unbewegliche Teil { $piece }
brick-battles-record-impossible-pose = ein Ergebnis hat eine unmögliche Lage für { $piece }
brick-battles-record-strike-on-nothing = ein Ergebnis hat einen Treffer ({ $strike }) auf etwas, das es nicht gibt
brick-battles-record-malformed-heap = der Steinhaufen einer Atombombe ist fehlerhaft
brick-battles-record-never-fell = ein radioaktiver Stein ist nie gefallen
brick-battles-record-bad-position = in der Stellung eines Szenarios ist das nicht möglich: { $what }
