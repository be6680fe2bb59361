## Begriffe: Bauen (build), Bombe, schnipsen und Schuss (flick), Vorrat (pool), Bauplatz (site), Fächer (cone), Kraft (power),
## Zug (turn), Timing-Hilfe (Time it for me), Kunstschuss (trick shot). Der Verlauf steht im Präsens.

topple-towers-title = Topple Towers
topple-towers-blurb = Würfle dir drei Türme hoch, oder schnipse einen Würfel über den Tisch und wirf die deines Gegners um.
topple-towers-credit = Erfunden von Brett Cutler am DigiPen, 2010.
topple-towers-side-0 = Rot
topple-towers-side-1 = Blau
topple-towers-turn-name = Zug
topple-towers-turn = Zug { $number }
topple-towers-turns = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
  }
topple-towers-ending-towers = alle Türme stehen
topple-towers-ending-turn-limit = Zuglimit

topple-towers-lesson-1-title = Wettlauf um drei Türme
topple-towers-lesson-1 = Stapel drei Türme aus je drei Würfeln, bevor dein Gegner es schafft. In jedem Zug wählst du: Bauen oder Bombe.
topple-towers-lesson-2-title = Bauen
topple-towers-lesson-2 = Wirf die Hälfte der Würfel aus deinem Vorrat. Jede 4, 5 und 6 kommt auf einen Turm, der Rest geht zurück.
topple-towers-lesson-3-title = Bombe
topple-towers-lesson-3 = Schnipse einen Würfel auf die andere Reihe. Was fällt oder mehr als einen Zoll rutscht, geht zurück in seinen Vorrat, auch deine eigenen Würfel. Die Bombe bekommst du immer wieder.
    .screen = Schnipse einen Würfel auf die andere Reihe. Was fällt oder mehr als einen Zoll (2,5 cm) rutscht, geht zurück in seinen Vorrat, auch deine eigenen Würfel. Die Bombe bekommst du immer wieder.
topple-towers-lesson-4-title = Mit ruhiger Hand
topple-towers-lesson-4 = Jeder Schuss wackelt, ein fester noch mehr. Lass los, wenn der Fächer am schmalsten ist. Ein Fehlschuss kostet deinen Zug, also heb dir die Bombe auf, bis du hinten liegst.

topple-towers-preset-standard = Standard
topple-towers-preset-standard-about = Das Spiel, wie es erfunden wurde.
topple-towers-preset-quick = Schnell
topple-towers-preset-quick-about = Zwei Türme gewinnen, und du hast acht Würfel.
topple-towers-preset-long-table = Langer Tisch
topple-towers-preset-long-table-about = Die Türme stehen 18 Zoll (46 cm) auseinander und sind schwerer zu treffen.
topple-towers-preset-even = Gleiches Timing
topple-towers-preset-even-about = Es ist egal, wann du loslässt. Nur das Zielen zählt.

topple-towers-rule-distance = Abstand
    .form = Zoll zwischen den Reihen
topple-towers-rule-distance-about = Zoll zwischen den Reihen. Mit 18 oder 24 wird es knifflig.
    .form = Ferne Türme sind schwerer zu treffen. Mit 18 (46 cm) oder 24 (61 cm) wird es knifflig.
topple-towers-rule-wobble = Wackeln
    .form = Wie stark eine Bombe wackelt
topple-towers-rule-wobble-about = Um wie viel Grad ein Schuss meist abweicht, bei halber Kraft und mittlerem Timing.
    .form = Um etwa so viel Grad weicht eine Bombe vom Ziel ab. Bei 0 fliegt jede geradeaus.
topple-towers-rule-pool = Würfel
    .form = Würfel pro Person
topple-towers-rule-pool-about = Würfel in jedem Vorrat.
    .form = Mit mehr Würfeln baust du schneller.
topple-towers-rule-towers = Türme
    .form = Türme zum Sieg
topple-towers-rule-towers-about = So viele Türme braucht man zum Sieg.
    .form = Wer zuerst so viele fertig hat, gewinnt.
topple-towers-rule-height = Höhe
    .form = Würfel pro Turm
topple-towers-rule-height-about = Würfel in einem fertigen Turm.
    .form = Ein Turm ist fertig, wenn er so hoch ist.
topple-towers-rule-piece_from = Stapeln ab
    .form = Kleinste Zahl zum Stapeln
topple-towers-rule-piece_from-about = Die kleinste Zahl, die auf einen Turm kommt.
    .form = Ein Würfel mit dieser Zahl oder mehr kommt auf einen Turm.
topple-towers-rule-turn_seconds = Zuguhr
    .form = Sekunden pro Zug
topple-towers-rule-turn_seconds-about = Sekunden pro Zug, oder 0 für keine Uhr. Ist die Zeit um, wird gebaut.
    .form = Ist die Zeit um, baust du. 0 heißt: ohne Uhr.
topple-towers-rule-turn_limit = Zuglimit
    .form = Höchstzahl der Züge
topple-towers-rule-turn_limit-about = Nach so vielen Zügen wird die Partie abgebrochen.
    .form = Nach so vielen Zügen endet die Partie ohne Sieg.
topple-towers-rule-timing = Timing
    .form = Timing beim Schnipsen
topple-towers-rule-timing-about = Mit „even“ hat jeder Schuss ein geübtes Timing, egal wie ruhig die Hand ist.
    .form = Wer im richtigen Moment loslässt, schießt gerader. Außer bei gleichem Timing.
topple-towers-rule-timing-own = Dein eigenes Timing zählt
topple-towers-rule-timing-even = Für alle gleich
topple-towers-rule-handicap = Starthilfe
topple-towers-rule-handicap-about = Eine Seite beginnt mit so vielen gestapelten Würfeln.
topple-towers-rule-handicap-given = { $count } Würfel Vorsprung
topple-towers-rule-handicap_side = Hilfe für
topple-towers-rule-handicap_side-about = Wer die Starthilfe bekommt, nach Sitzordnung.
topple-towers-rule-handicap_side-first = { topple-towers-side-0 }
topple-towers-rule-handicap_side-second = { topple-towers-side-1 }
topple-towers-handicap-too-big = Mit einer Starthilfe von { $handicap } wäre die Partie sofort gewonnen. Sie muss kleiner als { $goal } sein.
topple-towers-pool-too-small = Ein Vorrat von { $pool ->
    [one] { $pool } Würfel
   *[other] { $pool } Würfeln
  } reicht nicht für { $towers ->
    [one] { $towers } Turm
   *[other] { $towers } Türme
  } der Höhe { $height }. Gib beiden mindestens { $goal } Würfel oder wähle weniger oder niedrigere Türme.

topple-towers-bot-random-about = Baut oder schießt nach Zufall und zielt nicht. Sehr leicht zu schlagen.
topple-towers-bot-builder-about = Baut nur und schießt nie auf deine Türme.
topple-towers-bot-casual-about = Baut und schießt oft, wenn du weit vorn liegst. Hat eine wacklige Hand.
topple-towers-bot-expert-about = Weiß am besten, wann sich eine Bombe lohnt. Weil Glück viel ausmacht, schlägt er den Hobby-Bot nur in gut der Hälfte der Partien.

topple-towers-rolled-off = { $ties ->
    [0] { "" }
    [one] Erst Gleichstand.{ " " }
   *[other] Erst { $ties }-mal Gleichstand.{ " " }
  }{ $red } würfelt eine { $red_roll }, { $blue } eine { $blue_roll }. { $first } fängt an.
topple-towers-head-start = { $name } bekommt { topple-towers-rule-handicap-given }. { $rolls }
topple-towers-time-ran-out = Die Zeit ist um: { $name } muss bauen.
topple-towers-built-nothing = { $name } würfelt { JOIN($faces, separator: ", ") }: nichts zu stapeln.
topple-towers-built = { $name } würfelt { JOIN($faces, separator: ", ") } und stapelt { $count } Würfel. { $to_go ->
    [0] Alle Türme stehen!
   *[other] Noch { $to_go }.
  }
topple-towers-toppled = { $name } schnipst eine Bombe und wirft { $count } Würfel von { $rival } um{ $own ->
    [0] !
    [one] , dazu { $own } eigenen!
   *[other] , dazu { $own } eigene!
  }
topple-towers-toppled-own = { $name } schnipst eine Bombe und wirft { $count ->
    [one] { $count } eigenen
   *[other] { $count } eigene
  } Würfel um!
topple-towers-nothing-fell = { $name } schnipst eine Bombe, aber nichts fällt.
topple-towers-missed = { $name } schnipst eine Bombe daneben.

topple-towers-row = { $name }: { $standing } von { $goal } gestapelt, { $pool } im Vorrat

topple-towers-label-build = Bauen: { $count } Würfel werfen
topple-towers-label-build-on-site = { topple-towers-label-build }, nächster Turm auf Bauplatz { $site }
topple-towers-label-flick = Bombe von { $side ->
    [left] links
   *[right] rechts
  }: { NUMBER($degrees, minimumFractionDigits: 1) }° nach { $way ->
    [left] links
   *[right] rechts
  }, Kraft { $percent } %
topple-towers-action-build = Bauen
topple-towers-action-flick = Schnipsen
topple-towers-field-site = Bauplatz
topple-towers-field-side = Seite
topple-towers-field-direction = Richtung
topple-towers-field-strength = Kraft
topple-towers-field-steadiness = Ruhige Hand
topple-towers-choice-0 = 1
topple-towers-choice-1 = 2
topple-towers-choice-2 = 3
topple-towers-choice-3 = 4
topple-towers-choice-4 = 5
topple-towers-choice-null = egal
topple-towers-choice-left = links
topple-towers-choice-right = rechts

topple-towers-reason-no-target = Es gibt keinen Turm zum Umwerfen. Eine Bombe wäre ein verschenkter Zug.
topple-towers-reason-could-win = Ein guter Wurf würde die Partie gewinnen.
topple-towers-reason-build = Stapeln bringt hier mehr. Eine Bombe trifft { topple-towers-reason-hits }.
topple-towers-reason-bomb = Die anderen Türme könnten zuerst fertig sein. Eine Bombe trifft { topple-towers-reason-hits }.
topple-towers-reason-other-target = Ein anderer Turm ist das bessere Ziel.
topple-towers-reason-hits = { $hits ->
    [0] fast nie
    [1] etwa in 1 von 10 Fällen
    [10] fast immer
   *[other] etwa in { $hits } von 10 Fällen
  }

topple-towers-illegal-site = Ein neuer Turm muss auf einem deiner leeren Bauplätze anfangen.
topple-towers-illegal-side = Die Bombe startet links oder rechts, nicht { $side }.
topple-towers-range-direction = Richtung
topple-towers-range-strength = Kraft
topple-towers-range-steadiness = Ruhige Hand

topple-towers-impossible-position = Mit diesen Hausregeln können die Türme so nicht stehen.

topple-towers-unknown-die = ein Schuss bewegt den Würfel { $name }, der nicht auf dem Tisch liegt
topple-towers-impossible-pose = nach einem Schuss ist der Würfel { $name } in einer unmöglichen Lage
topple-towers-impossible-release = ein Schuss hat eine unmögliche Richtung oder Geschwindigkeit
