page-throwdown-stage = Zwei Duellkarten, jede mit einer Schale voller Würfel
page-throwdown-your-card = Deine Karte
page-throwdown-takes-attack = 1 oder 2 Würfel
page-throwdown-takes-block = mind. 2 Würfel
page-throwdown-takes-riposte = 1 Würfel
page-throwdown-blurb-attack = Bist du höher, verliert der Gegner einen.
page-throwdown-blurb-block = Hält er, verliert der Gegner einen. Schlägt Parade.
page-throwdown-blurb-riposte = Erreiche einen Würfel des Angriffs.
page-throwdown-too-few-dice = Du hast zu wenige Würfel.
page-throwdown-not-in-match = Nicht in dieser Partie.
page-throwdown-die-spare = zu viel
page-throwdown-die-names = Ein W{ $sides } ist ein Würfel mit { $sides } Seiten. Es zählt die große Zahl auf dem Würfel.
page-throwdown-rounds-won = { $won } von { $needed } Runden gewonnen

page-throwdown-hand = Würfel von { $name }
page-throwdown-die = { $state ->
    [discarded] W{ $sides }, verloren
    [unknown] W{ $sides }, unbekannt
   *[showing] W{ $sides }, zeigt { $value }
  }
page-throwdown-die-placed = { $die }, auf { $space }
page-throwdown-played-attack = Angriff
page-throwdown-played-block = Block
page-throwdown-played-riposte = Parade
page-throwdown-pick-first = Wähle zuerst deine Würfel und ein Feld der Karte.

page-throwdown-forecast-note = ▲ So geht dein Zug jeweils aus
page-throwdown-if-attack = Bei Angriff
page-throwdown-if-block = Bei Block
page-throwdown-if-riposte = Bei Parade
page-throwdown-when-always = Immer
page-throwdown-when-under = Unter { $value }
page-throwdown-when-over = Über { $value }
page-throwdown-when-up-to = Bis { $value }
page-throwdown-when-at-least = Ab { $value }
page-throwdown-when-under-lowest = Unter { $value }
page-throwdown-when-at-least-lowest = Ab { $value }
page-throwdown-when-one-up-to = Einer bis { $value }
page-throwdown-when-all-over = Alle über { $value }
page-throwdown-then-win = er verliert 1
page-throwdown-then-lose = du verlierst 1
page-throwdown-then-even = kein Verlust
page-throwdown-then-stop = du wehrst ab

page-throwdown-then-they-lose = er verliert { $count }
page-throwdown-then-you-lose = du verlierst { $count }
page-throwdown-then-you-lose-some = du verlierst { $least }–{ $most }
page-throwdown-example = Bei Angriff mit { $total }
page-throwdown-lower-attack = Niedrigerer Angriff
page-throwdown-higher-attack = Höherer Angriff
page-throwdown-cost-title = { $you ->
    [0] Gegner verliert { $they }, du keinen.
   *[other] Gegner verliert { $they }, du { $you }.
  }
page-throwdown-cost-no-spare = Gegen { $total } ist kein Würfel zu viel.
page-throwdown-cost-spare = Gegen { $total } { $count ->
    [one] ist dein { $dice }
   *[other] sind { $dice }
  } zu viel.
page-throwdown-cost-one-back = { $spares } Einen bekommst du zurück.

page-throwdown-you = Du
    .person = du
page-throwdown-recap-lost = { $name } { ATTRIBUTE($name, name: "person") ->
    [du] verlierst
   *[other] verliert
  } { ATTRIBUTE($dice, name: "acc") }: { $why }.
page-throwdown-recap-nothing = Diesmal hat niemand einen Würfel verloren.
page-throwdown-recap-back = { $name } { ATTRIBUTE($name, name: "person") ->
    [du] holst
   *[other] holt
  } { ATTRIBUTE($dice, name: "acc") } zurück.
page-throwdown-recap-none-back = { $name } { ATTRIBUTE($name, name: "person") ->
    [du] holst
   *[other] holt
  } keinen Würfel zurück.
page-throwdown-recap-clash-won = Der Angriff war niedriger
page-throwdown-recap-block-holds = Der Angriff wurde geblockt
page-throwdown-recap-block-fails = Der Block war zu niedrig
page-throwdown-recap-riposte-holds = Der Angriff wurde gekontert
page-throwdown-recap-riposte-fails = Die Parade war zu niedrig
page-throwdown-recap-riposte-blocked = Block schlägt Parade
page-throwdown-recap-spare = Im Block waren zu viele Würfel
page-throwdown-recap-critical = Volltreffer

page-throwdown-count = Runde { $round } · Zug { $exchange }
page-throwdown-over = Das Duell ist vorbei
page-throwdown-remember-all = Merk dir die Würfel: Sie werden verdeckt
page-throwdown-round = Runde { $round }
page-throwdown-reveal = Aufdecken!
page-throwdown-against = gegen
page-throwdown-both-look = Schaut beide her!
page-throwdown-critical-hit = Volltreffer!
page-throwdown-you-win-round = Du gewinnst die Runde
page-throwdown-wins-round = { $name } gewinnt die Runde
page-throwdown-verdict-clash-won = Höherer Angriff siegt
page-throwdown-verdict-clash-tied = Gleichstand
page-throwdown-verdict-block-holds = Der Block hält
page-throwdown-verdict-block-fails = Der Block bricht
page-throwdown-verdict-riposte-holds = Die Parade gelingt
page-throwdown-verdict-riposte-fails = Die Parade misslingt
page-throwdown-verdict-riposte-blocked = Block schlägt Parade
page-throwdown-verdict-standoff = Nichts passiert

page-throwdown-why-clash-won = Greifen beide an, gewinnt die höhere Summe.
page-throwdown-why-clash-tied = Die Angriffe sind gleich, niemand verliert einen Würfel.
page-throwdown-why-block-holds = Ein Block gewinnt, wenn er die Summe des Angriffs erreicht.
page-throwdown-why-block-fails = Ein Angriff gewinnt, wenn er höher ist als der Block.
page-throwdown-why-riposte-holds = Eine Parade stoppt den Angriff, wenn sie einen der Angriffswürfel erreicht.
page-throwdown-why-riposte-fails = Eine Parade muss einen der Angriffswürfel erreichen.
page-throwdown-why-riposte-blocked = Ein Block schlägt jede Parade, egal mit welchen Zahlen.
page-throwdown-why-standoff = Niemand hat angegriffen, niemand verliert einen Würfel.
page-throwdown-rerolling = Es wird neu gewürfelt …
page-throwdown-remember-new = Merk dir die neuen Zahlen.
page-throwdown-both-look-why = Legt den Bildschirm so, dass ihr ihn beide seht.
page-throwdown-sealed = Deine Wahl steht fest. Warten auf { LIST($names) } …
page-throwdown-choosing = { $count ->
    [one] { LIST($names) } wählt …
   *[other] { LIST($names) } wählen …
  }

page-throwdown-ask-school-title = Vor dem Duell:
page-throwdown-ask-school = Wähle deine Schule.
page-throwdown-ask-play-title = Dein Zug.
page-throwdown-ask-play = Leg Würfel auf ein Feld deiner Karte: tippen oder ziehen.
page-throwdown-ask-space-title = Jetzt ein Feld.
page-throwdown-ask-space = Tippe auf deiner Karte auf { LIST($stances, join: "or") }.
page-throwdown-ask-dice-title = { $title } braucht { $takes }.
page-throwdown-ask-dice = Tippe Würfel an, um sie dazuzulegen.
page-throwdown-ready = Bereit?
page-throwdown-ready-attack = Gespielte Würfel werden danach neu gewürfelt.
page-throwdown-ready-block = Stoppst du einen Angriff, darfst du einen verlorenen Würfel zurückholen.
page-throwdown-ready-riposte = Gelingt die Parade, darfst du noch einen Würfel neu würfeln.
page-throwdown-ask-match-title = Dein Block hält.
page-throwdown-ask-match = Behalte die Würfel mit Haken, um { $attack } zu erreichen, oder wähle andere. Der Rest geht verloren.
page-throwdown-ask-strike = Dein Gegner verliert noch einen Würfel: den mit dem Kreuz oder einen, den du antippst.
page-throwdown-ask-retrieve-title = Hol dir etwas zurück.
page-throwdown-ask-retrieve = { $most ->
    [1] Der Würfel mit Haken kommt neu gewürfelt zurück. Tippe zum Ändern einen an.
   *[2] Bis zu zwei Würfel mit Haken kommen zurück. Tippe zum Ändern einen an.
  }
page-throwdown-ask-none-title = Sicher?
page-throwdown-ask-none = Deine Würfel bleiben dann verloren. Tippe einen an, um ihn gratis zurückzuholen.
page-throwdown-ask-reroll-title = Deine Parade gelingt.
page-throwdown-ask-reroll = Wenn du magst, tippe noch einen Würfel an und würfle ihn neu.
page-throwdown-ask-effect-title = { $title }.
page-throwdown-ask-effect = { $question } Tippe einen Würfel an.
page-throwdown-ask-effect-unusable = Du kannst das gerade nicht nutzen, aber das weiß dein Gegner nicht.
page-throwdown-choose-school = Wähle deine Schule
page-throwdown-extra = nicht in der Anleitung
page-throwdown-no-school-blurb = Kämpfe nur mit deinen Würfeln.

page-throwdown-confirm-attack = Angriff mit { $total }
page-throwdown-confirm-block = Block mit { $total }
page-throwdown-confirm-riposte = Parade mit { $total }
page-throwdown-dice = { JOIN($dice, separator: " + ") }
page-throwdown-keep = { $dice } behalten
page-throwdown-strike = { $dice } wegschlagen
page-throwdown-retrieve = { $dice } zurückholen
page-throwdown-retrieve-none = Keinen holen
page-throwdown-reroll = Auch { $dice } würfeln
page-throwdown-reroll-none = Nein, danke
page-throwdown-use-effect = { $dice } { $verb }
page-throwdown-other-dice = Andere Würfel
page-throwdown-clear = Würfel zurücknehmen
page-throwdown-both-looking = Wir schauen hin
page-throwdown-continue = Weiter
page-throwdown-place-dice = Leg deine Würfel
page-throwdown-pick-die = Wähle einen Würfel
page-throwdown-waiting = Warten …

page-throwdown-hint = Tipp
page-throwdown-thinking = Moment …
page-throwdown-hint-close = Tipp schließen
page-throwdown-hint-chance = Deine Siegchance: { $chance }
page-throwdown-hint-mix = So oft wählt der Profi jeden Zug, damit niemand ihn errät. Wähle einen zum Ausprobieren.
page-throwdown-hint-only = Das würde der Profi wählen.
page-throwdown-hint-spoken = Deine Siegchance: { $chance }. So mischt der Profi: { JOIN($mix) }
page-throwdown-hint-choice = { $label }, { $share }.
