page-topple-towers-plate = { $score } { $stacked } · Vorrat { $pool }
page-topple-towers-score = { $count }/{ $goal }
page-topple-towers-stacked = gestapelt
page-topple-towers-table = Der Tisch. { JOIN($rows) }
page-topple-towers-row = { $name }: Türme der Höhe { JOIN($heights, separator: ", ") } und { $pool } im Vorrat.

page-topple-towers-waiting = Warten auf { $name } …
page-topple-towers-your-turn = Du bist dran.
page-topple-towers-turn-of = { $name } ist dran.
page-topple-towers-first-advice = { $face ->
    [6] Jede 6 wird gestapelt.
   *[other] Ab einer { $face } wird gestapelt.
  } Wer zuerst { $goal } hat, gewinnt.
page-topple-towers-advice = Bau deine Türme oder schieß die anderen um.
page-topple-towers-rival-could-win = { $name } kann mit dem nächsten Wurf gewinnen!
page-topple-towers-build = Bauen
page-topple-towers-build-about = { $count } Würfel werfen
page-topple-towers-bomb = Bombe
page-topple-towers-bomb-about = Turm abschießen
page-topple-towers-next-tower = Neuer Turm
page-topple-towers-start-here = Den nächsten Turm hier anfangen
page-topple-towers-start-on-site = Neuer Turm auf Bauplatz { $site }

page-topple-towers-hint = Tipp
page-topple-towers-hint-thinking = Moment …
page-topple-towers-hint-title = { $move ->
    [flick] Schieß auf den Turm im Ring.
   *[build] Bau weiter.
  }

page-topple-towers-mark = { $kind ->
    [hit] Treffen
   *[keep] Schonen
  }

page-topple-towers-back = Zurück
page-topple-towers-flick = Schnipsen
page-topple-towers-drag = Zieh irgendwo nach unten.
page-topple-towers-let-go = Lass los zum Schnipsen.
page-topple-towers-let-go-in-time = Lass los, wenn der Fächer schmal ist.
page-topple-towers-slide = Zum Zielen: Turm antippen oder seitlich ziehen.
page-topple-towers-or-use-keys = Oder nimm die Pfeiltasten, dann Enter.
page-topple-towers-pull-back = Zieh zu dir hin. Oder lass los und fang neu an.
page-topple-towers-keys = Pfeiltasten für Richtung und Kraft, eine Zahl wählt den Turm, S wechselt die Seite, Enter schnipst.
page-topple-towers-side = Seite
page-topple-towers-aim-left = Etwas weiter nach links zielen
page-topple-towers-aim-right = Etwas weiter nach rechts zielen
page-topple-towers-other-side = Von der anderen Seite schnipsen
page-topple-towers-power = Kraft { $rating }
page-topple-towers-power-rating = { $power ->
    [soft] Zu sanft
    [wild] Wild
   *[good] Gut
  }
page-topple-towers-auto-timing = Timing-Hilfe
page-topple-towers-auto-timing-about = Schnipse mit geübtem Timing statt mit deinem eigenen
page-topple-towers-aim = Von { $side ->
    [left] links
   *[right] rechts
  }, { NUMBER($degrees, minimumFractionDigits: 1) } Grad nach { $way ->
    [left] links
   *[right] rechts
  }, { $tower ->
    [0] auf keinen Turm
   *[other] auf Turm { $tower }, Höhe { $height }
  }. Kraft { $percent } %.

page-topple-towers-who-goes-first = Wer fängt an?
page-topple-towers-tie = Gleichstand! Noch mal
page-topple-towers-goes-first = { $name } fängt an
page-topple-towers-out-of-time = Die Zeit ist um
page-topple-towers-to-stack = { $count ->
    [0] Nichts zu stapeln
   *[other] { $count } zum Stapeln
  }
page-topple-towers-all-stand = Alle Türme stehen!
page-topple-towers-bomb-coming = Bombe!
page-topple-towers-toppled = { $own ->
    [0] { $count } umgeworfen!
   *[other] { $count } umgeworfen! Und { $own } daheim
  }
page-topple-towers-toppled-own = Hoppla! { $count } daheim umgeworfen
page-topple-towers-still-standing = Steht noch
page-topple-towers-missed = Daneben
page-topple-towers-aim-at-a-tower = Ziele, bis ein Turm einen Ring hat
page-topple-towers-release = { $timing ->
    [perfect] Perfekt losgelassen,
    [steady] Ruhig losgelassen,
    [even] Sie flog
   *[shaky] Wacklig losgelassen,
  } { $way ->
    [left] { $degrees }° nach links
    [right] { $degrees }° nach rechts
   *[straight] schnurgerade
  }
