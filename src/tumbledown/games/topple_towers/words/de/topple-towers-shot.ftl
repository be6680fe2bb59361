topple-towers-shot-no-building = Für einen Kunstschuss brauchst du eine Bombe. Drück „Bombe“.
topple-towers-shot-touched-nothing = Nichts berührt. { $tip }
topple-towers-shot-wrong-tower = Ein Turm mit „Schonen“ ist gefallen. { $tip }
topple-towers-shot-not-quite = Nicht ganz. { $tip }
topple-towers-shot-praise = Was für ein Schuss!

topple-towers-shot-little-one = Der Kleine
topple-towers-shot-little-one-prompt = Schieß den einzelnen Würfel weg. Beide Türme müssen stehen bleiben.
topple-towers-shot-little-one-tip = Wähle zuerst den einzelnen Würfel, damit er den Ring hat.

topple-towers-shot-battering-ram = Rammbock
topple-towers-shot-battering-ram-prompt = Ein Turm steht hinter dem anderen. Wirf beide um.
topple-towers-shot-battering-ram-tip = Ziele auf den vorderen Turm und zieh weit nach unten, für volle Kraft.

topple-towers-shot-other-side = Versteckspiel
topple-towers-shot-other-side-prompt = Wirf den hohen Turm um. Der niedrige muss stehen bleiben.
topple-towers-shot-other-side-tip = Der niedrige Turm ist im Weg. Drück „Seite“ und schnipse aus der anderen Ecke.

topple-towers-shot-knock-knock = Klopf, klopf
topple-towers-shot-knock-knock-prompt = Berühre den Turm, aber lass nichts fallen.
topple-towers-shot-knock-knock-tip = Nimm so wenig „Kraft“, dass die Punktlinie den Turm gerade noch erreicht.

topple-towers-shot-twins = Zwillinge
topple-towers-shot-twins-prompt = Wirf beide Türme mit einer Bombe um.
topple-towers-shot-twins-tip = Ziele mit voller Kraft zwischen die beiden.

topple-towers-shot-peekaboo = Kuckuck!
topple-towers-shot-peekaboo-prompt = Wirf den mittleren Turm um. Beide Wachen müssen stehen bleiben.
topple-towers-shot-peekaboo-tip = Ziele an der Wache vorbei, auf die Kante des mittleren Turms, die hervorschaut.

topple-towers-shot-back-home = Ab aufs Feld
topple-towers-shot-back-home-prompt = Schieb den Würfel zurück auf sein goldenes Feld.
topple-towers-shot-back-home-tip = Ziele genau auf ihn, mit ganz wenig Kraft. Den Rest rutscht er von selbst.

topple-towers-shot-bounce = Abpraller
topple-towers-shot-bounce-prompt = Schieß beide Würfel mit einer Bombe weg.
topple-towers-shot-bounce-tip = Wechsle mit „Seite“ nach links. Triff den nahen Würfel fest an der rechten Kante, damit die Bombe abprallt.

topple-towers-shot-cushion = Über Bande
topple-towers-shot-cushion-prompt = Schieß deinen roten Würfel und den blauen Turm mit einer Bombe weg.
topple-towers-shot-cushion-tip = Wechsle mit „Seite“ nach links. Triff deinen Würfel fest, etwas rechts von der Mitte.

topple-towers-shot-pass-it-on = Weitergeben
topple-towers-shot-pass-it-on-prompt = Schieß den einzelnen Würfel in den Turm. Beide müssen weg.
topple-towers-shot-pass-it-on-tip = Wechsle mit „Seite“ nach links. Triff die linke Kante des Würfels mit voller Kraft.

topple-towers-shot-leapfrog = Beide Enden
topple-towers-shot-leapfrog-prompt = Wirf beide äußeren Türme um. Der Würfel dazwischen muss bleiben.
topple-towers-shot-leapfrog-tip = Wechsle mit „Seite“ nach links. Streife mit viel Kraft die rechte Kante des nahen Turms.

topple-towers-shot-strike = Alle drei
topple-towers-shot-strike-prompt = Schieß alle drei Würfel mit einer Bombe weg.
topple-towers-shot-strike-tip = Wechsle mit „Seite“ nach links. Streife mit voller Kraft die rechte Kante des nahen Würfels.
