brick-battles-story-opening = Es wird Nacht in Bricksylvanien. Aus der Untersteinwelt steigt der durstige Vampirfürst empor, mit seinen Ninjas und mit Waffen, so gut wie die des Königs. Nur die Zeitritter stellen sich ihm in den Weg.
brick-battles-story-ending =
    { $ending ->
        [elimination]
            { $winner ->
                [0] Der letzte Vampir liegt am Boden! Der Fürst schleicht ohne Abendessen heim in die Untersteinwelt, und der König lässt alle Glocken von Bricksylvanien läuten.
               *[1] Der letzte Ritter liegt am Boden! Der König hat niemanden mehr, und der Fürst der Untersteinwelt spaziert zum Abendessen nach Bricksylvanien.
            }
        [tower]
            { $winner ->
                [0] Die Fahne des Königs weht auf dem Turm der Vampire! Ihr Fürst flieht hinab in die Untersteinwelt, und Bricksylvanien schläft in Frieden.
               *[1] Die Fahne des Vampirfürsten weht auf dem Turm der Ritter! Der König flieht, und die ganze Untersteinwelt kommt zum Festmahl nach Bricksylvanien.
            }
        [resignation] { brick-battles-story-given-up }
        [forfeit] { brick-battles-story-given-up }
        [no-show] { brick-battles-story-given-up }
        [draw] Niemand steht mehr. König und Vampirfürst funkeln sich über das leere Feld an. Dann gehen sie heim nach Bricksylvanien und in die Untersteinwelt, neue Steine holen.
       *[round-limit] Über Bricksylvanien geht die Sonne auf, und die Schlacht ist nicht entschieden. Der Vampirfürst wartet in der Untersteinwelt auf die Nacht, und der König hält Wache.
    }
brick-battles-story-given-up =
    { $winner ->
        [0] Der Vampirfürst ruft seine Armee zurück in die Untersteinwelt, und der König behält Bricksylvanien.
       *[1] Der König übergibt dem Vampirfürsten der Untersteinwelt die Schlüssel von Bricksylvanien.
    }
