brick-battles-illegal-finish-set-up = Bau zuerst fertig auf.
brick-battles-illegal-set-up-over = Der Aufbau ist vorbei.
brick-battles-illegal-bomb-is-lit = Die Bombe brennt: Wirf sie!
brick-battles-illegal-no-figure = Du hast keine Figur { $figure }.
brick-battles-illegal-not-movement = Das geht nur in der Bewegung.

brick-battles-illegal-wall-site = Eine Mauer muss ganz auf freien Feldern deiner Bauplatten 1 bis 3 stehen.
brick-battles-illegal-placing-site = { $plate ->
    [0] Das muss auf ein freies Feld deiner Bauplatten 1 bis 3.
   *[other] Das muss auf ein freies Feld deiner Bauplatte { $plate }.
  }
brick-battles-illegal-power-up-placed = Du kannst { ATTRIBUTE($item, name: "acc") } nicht mehr auslegen.
brick-battles-illegal-all-placed-turret = Du hast kein Geschütz mehr zum Aufstellen.
brick-battles-illegal-all-placed-wall = Du hast keine Mauer mehr zum Aufstellen.

brick-battles-illegal-already-moved = { $figure } hat in diesem Zug schon gezogen.
brick-battles-illegal-off-field = Das liegt außerhalb des Spielfelds.
brick-battles-illegal-not-free = Dieses Feld ist nicht frei.
brick-battles-illegal-too-far = Das ist zu weit: { $figure } schafft { $land } Felder an Land oder { $water } im Wasser.
brick-battles-illegal-blocked = Etwas versperrt den geraden Weg zu diesem Feld.
brick-battles-illegal-plants-standing = Erst wenn beide feindlichen Kraftwerke gefallen sind, kommst du auf den Turm.
brick-battles-illegal-climb-too-far = Eine Figur muss am Fuß des Turms noch { $bricks } Felder ihrer Bewegung übrig haben.

brick-battles-illegal-no-undo = Diese Partie hat mit älteren Regeln begonnen. Dort lässt sich nichts zurücknehmen.
brick-battles-illegal-undone = { $figure } hat in diesem Zug schon eine Bewegung zurückgenommen.
brick-battles-illegal-not-last-move = Du kannst nur deine letzte Bewegung zurücknehmen, und nur, wenn seitdem nichts gewürfelt, abgefeuert oder umgeworfen wurde.
brick-battles-illegal-move-relied-on = { $figure } kann nicht zurück, weil dein Team seitdem weitergespielt hat.
brick-battles-illegal-nothing-to-undo = Du hast keine Bewegung, die sich zurücknehmen lässt.
brick-battles-illegal-keep-turn = Der Zug kann nur nach der Bewegung deiner letzten Figur warten, und nur, wenn du sie zurücknehmen könntest.

brick-battles-illegal-first-round-shot = Vor der zweiten Runde darf niemand feuern.
brick-battles-illegal-no-gun = Du hast kein Katapult, kein besetztes Geschütz und keine Kanone namens { $gun }.
brick-battles-illegal-tower-first = Die Katapulte feuern vor den Geschützen, und nur einmal.
brick-battles-illegal-tower-strikes-first = Der Turm feuert zuerst. Jetzt kann nur noch ein Geschütz einen Extraschuss nutzen.
brick-battles-illegal-already-fired = { $gun } hat in dieser Runde schon gefeuert.
brick-battles-illegal-not-attacking = Katapulte und Geschütze feuern nur im Angriff.
brick-battles-illegal-new-crew = Ein Geschütz kann nicht in der Runde feuern, in der es besetzt wurde.
brick-battles-illegal-aim-heading = Richtung
brick-battles-illegal-aim-elevation = Bogen
brick-battles-illegal-aim-power = Kraft

brick-battles-illegal-first-round-power-up = In der ersten Runde darf niemand ein Power-up nutzen.
brick-battles-illegal-not-held = { $figure } trägt { ATTRIBUTE($item, name: "acc") } nicht.
brick-battles-illegal-swap = Eine Figur kann nur einmal tauschen, und zwar in dem Zug, in dem sie auf einem Power-up stehen bleibt.
brick-battles-illegal-not-in-stock = Dein Team hat { ATTRIBUTE($item, name: "acc") } nicht im Vorrat.
brick-battles-illegal-hands-full = { $figure } trägt schon ein Power-up.
brick-battles-illegal-bomb-not-lit = Würfle für die Bombe, bevor du sie wirfst.
brick-battles-illegal-bomb-landing = Die Bombe muss auf dem Spielfeld landen, { $roll ->
    [one] { $roll } Feld
   *[other] { $roll } Felder
  } von { $figure } entfernt.
brick-battles-illegal-pickaxe = Eine Spitzhacke entfernt eine Mauer oder einen Trümmerhaufen, bis zu { $reach } Felder weit, aber nichts Radioaktives.
brick-battles-illegal-repair = Ein Werkzeug repariert kaputte Mauern, Geschütze oder Kraftwerke, wenn ihr Platz frei ist.
brick-battles-illegal-repair-not-removed = Ein Werkzeug repariert beschädigte Mauern oder umgekippte Kraftwerke, wenn ihr Platz frei ist. Was Spitzhacke oder Bombe entfernt haben, bleibt weg.
brick-battles-illegal-clear = Wähle das Feld unter der Mitte eines losen Steins.
brick-battles-illegal-set-down = Eine Schutzwand braucht { $length } freie, trockene Felder neben ihrer Figur.
brick-battles-illegal-take-up = Nur die Figur, die eine Schutzwand abgestellt hat, kann sie aufheben: von daneben und mit leeren Händen.
brick-battles-illegal-set-down-twice = { $figure } hat in diesem Zug schon eine Schutzwand abgestellt.
brick-battles-illegal-taken-up-twice = { $figure } hat in diesem Zug schon eine Schutzwand aufgehoben.
brick-battles-illegal-no-anywhere-wall = Dein Team hat keine Überall-Mauer.
brick-battles-illegal-anywhere-wall-site = Eine Mauer braucht { $length } freie, trockene Felder.

brick-battles-illegal-not-sold = Der Shop verkauft { $item } nicht für Seite { $side }.
brick-battles-illegal-deliveries = Eine Seite bekommt höchstens { $most } Lieferungen pro Runde.
brick-battles-illegal-one-atomic-bomb = Es gibt nur eine Atombombe pro Partie.
brick-battles-illegal-most-figures = Eine Seite hat höchstens { $most } Figuren.
brick-battles-illegal-most-walls = Eine Seite baut höchstens { $most } Mauern.
brick-battles-illegal-most-in-stock = Eine Seite hat höchstens { $most } Power-ups im Vorrat.
