page-brick-battles-field = Das Spielfeld, { $width } mal { $length } Felder
page-brick-battles-sentences = { JOIN($sentences, separator: " ") }

## Der Besitzer steht direkt vor dem Wort: männlich, männlich im Akkusativ, weiblich und sächlich.

page-brick-battles-owner = { $side ->
    [own] dein{ " " }
    [enemy] der feindliche{ " " }
    [0] der Ritter-
   *[1] der Vampir-
  }
    .acc = { $side ->
        [own] deinen{ " " }
        [enemy] den feindlichen{ " " }
        [0] den Ritter-
       *[1] den Vampir-
      }
    .feminine = { $side ->
        [own] deine{ " " }
        [enemy] die feindliche{ " " }
        [0] die Ritter-
       *[1] die Vampir-
      }
    .neuter = { $side ->
        [own] dein{ " " }
        [enemy] das feindliche{ " " }
        [0] das Ritter-
       *[1] das Vampir-
      }
page-brick-battles-piece-soldier = { page-brick-battles-owner }Soldat { $number }
    .acc = { page-brick-battles-owner.acc }Soldaten { $number }
page-brick-battles-piece-henchman = { page-brick-battles-owner }Helfer { $number }
    .acc = { page-brick-battles-owner.acc }Helfer { $number }
page-brick-battles-piece-power-plant = { page-brick-battles-owner.neuter }Kraftwerk { $number }
page-brick-battles-piece-ruined-power-plant = { page-brick-battles-owner.neuter }Kraftwerk { $number } (kaputt)
page-brick-battles-piece-turret = { page-brick-battles-owner.neuter }Geschütz { $number }
page-brick-battles-piece-ruined-turret = { page-brick-battles-owner.neuter }Geschütz { $number } (kaputt)
page-brick-battles-piece-tower = { page-brick-battles-owner }Turm
    .acc = { page-brick-battles-owner.acc }Turm
page-brick-battles-piece-defensive-wall = { page-brick-battles-owner.feminine }Schutzwand
page-brick-battles-piece-pickup = { $item }
page-brick-battles-piece-wall = { page-brick-battles-owner.feminine }Mauer
page-brick-battles-piece-figures = { $side ->
    [own] { $count } deiner Figuren
   *[enemy] { $count } feindliche Figuren
  }
page-brick-battles-piece-fixed-wall = eine feste Mauer
page-brick-battles-piece-debris = Trümmer
page-brick-battles-piece-radioactive = radioaktive Steine

page-brick-battles-about-title = { CAPITAL($piece) }
page-brick-battles-about-holder = Trägt { $item }: { $about }
page-brick-battles-about-turret = Wer darauf stehen bleibt, kann ab der nächsten Runde feuern.
page-brick-battles-about-power-plant = Fallen beide Kraftwerke, ist ihr Turm offen.
page-brick-battles-about-tower = Seine zwei Katapulte feuern jede Runde. Wer auf den feindlichen Turm klettert, gewinnt.
page-brick-battles-about-wall = Sie stoppt Schüsse und Figuren, bis sie zerbricht.
page-brick-battles-about-fixed-wall = Sie stoppt Schüsse und Figuren und geht nie kaputt.
page-brick-battles-about-debris = Sie versperren den Weg, bis jemand sie wegräumt.
page-brick-battles-about-radioactive = Sie versperren den Weg. Nur ein Werkzeug räumt sie weg.
page-brick-battles-tower-locked = Der Turm ist gesperrt, bis { $plants ->
    [one] noch { $plants } Kraftwerk fällt
   *[other] { $plants } Kraftwerke fallen
  }.
page-brick-battles-tower-open = Der Turm ist offen! Einem Angreifer fehlen noch { $count } Felder bis oben.
page-brick-battles-tag-tower = { $count } Felder bis oben

page-brick-battles-outcome-give = { $about } Für { ATTRIBUTE($figure, name: "acc") }.
page-brick-battles-outcome-give-wasted = Vorsicht! Dort nützt es nichts und wäre für { ATTRIBUTE($figure, name: "acc") } wohl verschenkt.
page-brick-battles-outcome-repair = Repariert { ATTRIBUTE($piece, name: "acc") }.
page-brick-battles-outcome-repair-theirs = Vorsicht! Das repariert { ATTRIBUTE($piece, name: "acc") }.
page-brick-battles-outcome-locks = Dann ist der feindliche Turm wieder gesperrt.
page-brick-battles-outcome-reach = Hier liegt: { $piece }. { $about }
page-brick-battles-outcome-man = Besetze { ATTRIBUTE($piece, name: "acc") }. { $about }
page-brick-battles-outcome-swim = Ab ins Wasser: Schwimmer sind langsam, aber schwer zu treffen.
page-brick-battles-outcome-removes = Danach weg: { LIST($pieces) }.
page-brick-battles-outcome-removes-own = Vorsicht! Dann verloren: { LIST($pieces) }.
page-brick-battles-outcome-removes-nothing = Das entfernt nichts.
page-brick-battles-outcome-shielded = Vom Schild gerettet: { LIST($pieces) }.
page-brick-battles-outcome-spares = Verschont: { LIST($pieces) }.
page-brick-battles-outcome-climb = Die Figur kann auf den Turm klettern und gewinnen!
page-brick-battles-outcome-light-bomb = Brennt sie, musst du werfen, so weit der Würfel sagt. Sie kann jeden im roten Kreis treffen.
page-brick-battles-outcome-take-up-wall = Nimm die Schutzwand wieder mit.
page-brick-battles-outcome-swap = Dafür lässt du hier liegen: { $item }.
page-brick-battles-out-of-reach-title = Zu weit
page-brick-battles-out-of-reach = Die Figur kann nur auf ein helles Feld ziehen.
page-brick-battles-not-there-title = Dort nicht
page-brick-battles-not-there-squares = Wähle eins der hellen Felder.
page-brick-battles-not-there-marks = Wähle einen der weißen Ringe.
page-brick-battles-square = { CAPITAL($piece) }, von dort { LIST($ways) }.
page-brick-battles-square-ahead = { $count } vor
page-brick-battles-square-back = { $count } zurück
page-brick-battles-square-left = { $count } nach links
page-brick-battles-square-right = { $count } nach rechts

page-brick-battles-tap = { $pointer ->
    [finger] Tippe
   *[mouse] Klicke
  }
page-brick-battles-goal = Zum Sieg: Wirf alle feindlichen Figuren um. Oder kippe beide Kraftwerke und klettere auf den Turm.
page-brick-battles-goal-no-plants = Zum Sieg: Wirf alle feindlichen Figuren um oder klettere auf ihren Turm.
page-brick-battles-prompt-title = { $title }:
page-brick-battles-prompt-spoken = { $title }. { $text }
page-brick-battles-prompt-over = Die Schlacht ist vorbei
page-brick-battles-prompt-audience = Das Publikum
page-brick-battles-prompt-shop = { $audience } sucht Geschenke für die Armeen aus.
page-brick-battles-prompt-players = { LIST($names) }
page-brick-battles-prompt-waiting-set-up = { $players } { $count ->
    [one] baut
   *[other] bauen
  } auf.
page-brick-battles-prompt-waiting-movement = { $players } { $count ->
    [one] zieht
   *[other] ziehen
  }.
page-brick-battles-prompt-waiting-attacking = { $players } { $count ->
    [one] zielt
   *[other] zielen
  }.
page-brick-battles-prompt-press = Drück „{ $button }“.
page-brick-battles-prompt-choose = Wähle mit den Knöpfen daneben, was die Figur tut.
page-brick-battles-prompt-crew = Steht auf einem Geschütz. Bleib zum Feuern dort oder zieh weiter.
page-brick-battles-prompt-crews-stay = Lass deine Figuren zum Feuern auf den Geschützen.
page-brick-battles-prompt-could-use = Du könntest noch { LIST(ATTRIBUTE($items, name: "acc"), join: "or") } einsetzen.
page-brick-battles-prompt-end-turn = Fertig? Dann drück „Zug beenden“.
page-brick-battles-prompt-square = { page-brick-battles-tap } auf ein helles Feld.
page-brick-battles-prompt-plate = Der Würfel zeigt { $roll }, also geht es auf Bauplatte { $roll }.
page-brick-battles-prompt-place-turret = { page-brick-battles-tap } auf ein helles Feld. Eine Figur auf einem Geschütz hat einen eigenen Schuss.
page-brick-battles-prompt-place-wall = { page-brick-battles-tap } auf ein helles Feld. Mauern stoppen Schüsse und Figuren.
page-brick-battles-prompt-quick-set-up = So würden deine Teile stehen. Drück „{ page-brick-battles-confirm-quick-set-up }“.
page-brick-battles-prompt-move = { page-brick-battles-tap } zum Ziehen auf ein helles Feld.
page-brick-battles-prompt-first-round = Grüne Ringe zeigen freie Geschütze und Power-ups.
page-brick-battles-prompt-gift = Ein Geschenk!
page-brick-battles-prompt-give = { page-brick-battles-tap } auf eine Figur im weißen Ring.
page-brick-battles-prompt-keep-gift = Es hilft noch niemandem. Heb es für später auf.
page-brick-battles-prompt-throw-bomb = Du hast eine { $roll } gewürfelt. { page-brick-battles-tap } auf ein helles Feld und sieh, was die Bombe trifft.
page-brick-battles-prompt-swing-pickaxe = { page-brick-battles-tap } auf markierte Mauern oder Trümmer und sieh, was verschwindet.
page-brick-battles-prompt-jobs = Noch { $count ->
    [one] { $count } Einsatz
   *[other] { $count } Einsätze
  }.
page-brick-battles-prompt-repair = { page-brick-battles-tap } auf eine markierte Stelle und sieh, was repariert wird.
page-brick-battles-prompt-nothing-broken = Bei dir ist nichts kaputt.
page-brick-battles-prompt-clear = { page-brick-battles-tap } auf lose Steine und sieh, welche weggeräumt werden.
page-brick-battles-prompt-set-down-wall = Sie fängt einen Treffer ab. { page-brick-battles-tap } auf ein helles Feld.
page-brick-battles-prompt-aim = Drück „Feuer!“ oder wähle ein anderes Ziel.
page-brick-battles-prompt-launchers-first = Feuere zuerst die Katapulte ab, sonst verfallen ihre Schüsse.
page-brick-battles-prompt-extra-strike = Das kostet einen Extraschuss. Beende den Zug, um ihn zu behalten.
page-brick-battles-raider = Dein Turm ist offen! Stoppe { ATTRIBUTE($figure, name: "acc") }.

page-brick-battles-left-title = Moment
page-brick-battles-left-climb = Du könntest auf den Turm klettern und gewinnen!
page-brick-battles-left-jobs = { $count ->
    [one] Der letzte Einsatz des Werkzeugs würde verfallen.
   *[other] Die letzten { $count } Einsätze des Werkzeugs würden verfallen.
  }
page-brick-battles-left-shots = { $count ->
    [one] { $count } Waffe hat
   *[other] { $count } Waffen haben
  } noch nicht gefeuert.
page-brick-battles-left-moves = { $count ->
    [one] { $count } Figur kann
   *[other] { $count } Figuren können
  } noch ziehen.

page-brick-battles-percent = { $percent } %
page-brick-battles-percent-under = <{ $percent } %
page-brick-battles-shot-odds = Trifft zu { $chance } { ATTRIBUTE($piece, name: "acc") }.
page-brick-battles-shot-shield = Ein Schild fängt dort einen Treffer ab.
page-brick-battles-shot-meets = Der Bogen trifft auf { ATTRIBUTE($piece, name: "acc") }.
page-brick-battles-shot-on-ground = Der Bogen endet auf freiem Boden.
page-brick-battles-shot-off-field = Der Bogen verlässt das Spielfeld.
page-brick-battles-aim-turn = Drehen
page-brick-battles-aim-ahead = gerade
page-brick-battles-aim-left = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° links
page-brick-battles-aim-right = { NUMBER($degrees, minimumFractionDigits: 1, maximumFractionDigits: 1) }° rechts
page-brick-battles-aim-arc = Bogen
page-brick-battles-aim-degrees = { $degrees }°
page-brick-battles-aim-power = Kraft
page-brick-battles-next-target = Anderes Ziel
page-brick-battles-adjust = Einstellen

page-brick-battles-chip-label = { $name }, { JOIN($facts, separator: ", ") }
page-brick-battles-chip-soldier = Soldat { $number }
page-brick-battles-chip-henchman = Helfer { $number }
page-brick-battles-chip-launcher = Katapult { $number }
page-brick-battles-chip-turret = Geschütz { $number }
page-brick-battles-word-soldier = Soldat
page-brick-battles-word-henchman = Helfer
page-brick-battles-word-launcher = Katapult
page-brick-battles-word-turret = Geschütz
page-brick-battles-word-wall = Mauer
page-brick-battles-chip-figure-ready = bereit
page-brick-battles-chip-figure-moved = hat gezogen
page-brick-battles-chip-figure-to-move = darf noch ziehen
page-brick-battles-chip-figure-holds = trägt { $item }
page-brick-battles-chip-figure-crew = besetzt ein Geschütz
page-brick-battles-chip-gun-ready = schussbereit
page-brick-battles-chip-gun-extra = kann einen Extraschuss abfeuern
page-brick-battles-chip-gun-spent = hat gefeuert
page-brick-battles-chip-gun-waiting = kann nächste Runde feuern
page-brick-battles-chip-to-place = noch { $count } aufzustellen
page-brick-battles-chip-in-stock = { $count } vom Publikum

page-brick-battles-task-place-turret = Geschütz
page-brick-battles-task-wall-along-x = Quer
page-brick-battles-task-wall-along-y = Längs
page-brick-battles-task-move = Ziehen
page-brick-battles-task-climb = Klettern
page-brick-battles-task-swap = Tauschen
page-brick-battles-task-give = Verteilen
page-brick-battles-task-fire = Zielen
page-brick-battles-task-fire-cannon = Kanone
page-brick-battles-task-light-bomb = Bombe
page-brick-battles-task-throw-bomb = Werfen
page-brick-battles-task-swing-pickaxe = Hacke
page-brick-battles-task-repair = Flicken
page-brick-battles-task-clear = Räumen
page-brick-battles-task-set-down-wall = Abstellen
page-brick-battles-task-take-up-wall = Aufheben
page-brick-battles-confirm-place = Hier setzen
page-brick-battles-confirm-move = Hierher
page-brick-battles-confirm-give = Übergeben
page-brick-battles-confirm-fire = Feuer!
page-brick-battles-confirm-light-bomb = Anzünden
page-brick-battles-confirm-throw-bomb = Werfen!
page-brick-battles-confirm-swing-pickaxe = Zerschlagen
page-brick-battles-confirm-repair = Reparieren
page-brick-battles-confirm-clear = Hier räumen
page-brick-battles-confirm-set-down-wall = Hier abstellen
page-brick-battles-confirm-take-up-wall = Mitnehmen
page-brick-battles-confirm-swap = Eintauschen
page-brick-battles-confirm-climb = Rauf zum Sieg!
page-brick-battles-confirm-end-turn = Ja, beenden
page-brick-battles-confirm-quick-set-up = Rest aufbauen
page-brick-battles-go-back = Zurück
page-brick-battles-take-back = Rückgängig
page-brick-battles-hint = Tipp
page-brick-battles-own-set-up = Selbst bauen
page-brick-battles-quick-set-up = Schnellaufbau
page-brick-battles-end-turn = Zug beenden

page-brick-battles-phase-set-up = Aufbau
page-brick-battles-phase-movement = Bewegung
page-brick-battles-phase-attacking = Angriff
page-brick-battles-phase-shop = Publikum
page-brick-battles-phase-over = Ende
page-brick-battles-yet-to-move = noch { $count } am Zug
page-brick-battles-numbered-bot = { $bot } { $number }
page-brick-battles-tally-figures = Figuren: { $count } übrig, { $lost } verloren
page-brick-battles-tally-figures-short = { $count } Fig.
page-brick-battles-tally-plants = Stehende Kraftwerke: { $count } von { $total }
page-brick-battles-tally-plants-short = { $count ->
    [one] { $count } Werk
   *[other] { $count } Werke
  }
page-brick-battles-tally-drinks = { $count ->
    [one] { $count } Schluck
   *[other] { $count } Schlucke
  }
page-brick-battles-tally-stock = Im Vorrat: { $count } × { $item }

page-brick-battles-log-moves = { $where ->
    [back] { LIST($figures) } gehen zurück.
    [sideways] { LIST($figures) } gehen zur Seite.
   *[forward] { LIST($figures) } ziehen auf den Turm der { brick-battles-event-enemy } zu.
  }

page-brick-battles-banner-turn = Runde { $round } · { $side }
page-brick-battles-banner-time-title = Die Zeit ist um
page-brick-battles-banner-time = Der Rest des Zugs verfällt.
page-brick-battles-banner-set-up-time = Die letzten Teile bauen sich selbst auf.
page-brick-battles-banner-gift = Vom Publikum, für die { $side }
page-brick-battles-floating-manned = Geschütz besetzt
page-brick-battles-floating-used = { $item }!
page-brick-battles-floating-expired = { $item } weg
page-brick-battles-floating-arrived = Verstärkung!
page-brick-battles-floating-lost = Raus!
page-brick-battles-floating-plant-out = Kraftwerk aus!
page-brick-battles-floating-shield = Schild!
page-brick-battles-floating-defensive-wall = Die Wand hält’s ab!
page-brick-battles-floating-own-side = Hoppla!

page-brick-battles-power-ups = Power-ups
page-brick-battles-guide = Infos
page-brick-battles-guide-next = Weiter
page-brick-battles-guide-close = Zurück zur Schlacht
page-brick-battles-view = Zoom
page-brick-battles-orbit = Drehen
page-brick-battles-zoom-in = Vergrößern
page-brick-battles-zoom-out = Verkleinern
page-brick-battles-controls = Steuerung

page-brick-battles-controls-done = Fertig
page-brick-battles-controls-follow = Die Kamera folgt jedem Schuss
page-brick-battles-controls-touch = Finger
page-brick-battles-controls-mouse = Maus
page-brick-battles-controls-keyboard = Tastatur
page-brick-battles-input-tap = Tippen
page-brick-battles-input-tap-does = Figur, Feld oder Ziel wählen, oder sehen, was etwas ist
page-brick-battles-input-finger-drag = Ziehen
page-brick-battles-input-finger-drag-does = Spielfeld verschieben
page-brick-battles-input-two-fingers = Zwei Finger
page-brick-battles-input-two-fingers-does = Spreizen zum Zoomen, ziehen zum Drehen
page-brick-battles-input-click = Klicken
page-brick-battles-input-click-does = Figur, Feld oder Ziel wählen, oder sehen, was etwas ist
page-brick-battles-input-mouse-drag = Ziehen
page-brick-battles-input-mouse-drag-does = Drehen
page-brick-battles-input-right-drag = Rechts ziehen
page-brick-battles-input-right-drag-does = Verschieben
page-brick-battles-input-wheel = Mausrad
page-brick-battles-input-wheel-does = Zoomen
page-brick-battles-input-choose = 1 bis 9, N
page-brick-battles-input-choose-does = Figur, Waffe oder Teil wählen; N wählt das nächste
page-brick-battles-input-arrows = Pfeiltasten
page-brick-battles-input-arrows-does = Feld wählen, mit Umschalt vier auf einmal; oder Waffe drehen und Bogen ändern
page-brick-battles-input-power = Umschalt + ↑ ↓
page-brick-battles-input-power-does = Kraft des Schusses ändern
page-brick-battles-input-target = T
page-brick-battles-input-target-does = Nächstes Ziel, Power-up oder Geschütz
page-brick-battles-input-confirm = Enter
page-brick-battles-input-confirm-does = Wahl bestätigen
page-brick-battles-input-use = U
page-brick-battles-input-use-does = Power-up der Figur wählen oder Mauer drehen
page-brick-battles-input-take-back = Z
page-brick-battles-input-take-back-does = Letzte Bewegung zurücknehmen
page-brick-battles-input-hint = H
page-brick-battles-input-hint-does = Tipp holen
page-brick-battles-input-finish = X
page-brick-battles-input-finish-does = Schnellaufbau oder Zug beenden
page-brick-battles-input-cancel = Esc
page-brick-battles-input-cancel-does = Abbrechen
page-brick-battles-input-pan = W A S D
page-brick-battles-input-pan-does = Verschieben
page-brick-battles-input-orbit = Q E, R F
page-brick-battles-input-orbit-does = Drehen und neigen
page-brick-battles-input-zoom = + −, 0
page-brick-battles-input-zoom-does = Zoomen oder das ganze Spielfeld zeigen

page-brick-battles-map-skirmish = Klein und schnell
page-brick-battles-map-standard = Groß, für eine lange Schlacht
page-brick-battles-map-ruins = Flitze von Mauer zu Mauer
page-brick-battles-map-bridges = Zwei Wege über einen breiten Fluss
page-brick-battles-map-lake = Außen herum oder quer durch
