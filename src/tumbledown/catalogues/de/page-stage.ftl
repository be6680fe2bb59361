page-stage-paused = Der Browser hat das 3D-Bild angehalten. Wenn es nicht gleich wiederkommt, lade neu. Deine Partie ist gespeichert.
page-stage-no-webgl = Dieses Spiel braucht WebGL 2 für seinen Tisch, und das fehlt diesem Browser. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder öffne den Link in einem anderen Browser.
