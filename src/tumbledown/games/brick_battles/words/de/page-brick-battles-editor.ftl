page-brick-battles-editor-title = Karteneditor
page-brick-battles-editor-name = Kartenname
page-brick-battles-editor-first-name = Meine Karte
page-brick-battles-editor-3d = 3D
page-brick-battles-editor-preview = Deine Karte in 3D, bereit zur Schlacht
page-brick-battles-editor-outdated = Behebe die Fehler, dann wird deine Karte hier aufgebaut.
page-brick-battles-editor-grid = Deine Karte von oben. Die Pfeiltasten wählen ein Feld, die Leertaste malt es an.
page-brick-battles-editor-square = { $x }, { $y }: { $what }
page-brick-battles-editor-zoom-in = Vergrößern
page-brick-battles-editor-zoom-out = Verkleinern

page-brick-battles-editor-paints = Was du malst
page-brick-battles-editor-paint-ground = Boden
page-brick-battles-editor-about-ground = Mit Boden radierst du anderes weg.
page-brick-battles-editor-paint-water = Wasser
page-brick-battles-editor-about-water = Zieh über die Karte, um Wasser zu malen. Schwimmer sind langsam, aber schwerer zu treffen.
page-brick-battles-editor-paint-bridge = Brücke
page-brick-battles-editor-about-bridge = Male eine Brücke übers Wasser, dann können Figuren hinüberlaufen.
page-brick-battles-editor-paint-wall = Mauer
page-brick-battles-editor-about-wall = Diese Mauern sind fest. Sie stoppen Figuren und Schüsse und gehen nie kaputt.
page-brick-battles-editor-paint-tower = Turm
page-brick-battles-editor-about-tower = Jedes Team hat einen Turm, an seinem Ende der Karte.
page-brick-battles-editor-paint-launcher = Katapult
page-brick-battles-editor-about-launcher = Katapulte sind die großen Waffen. Male sie auf den Turm.
page-brick-battles-editor-paint-plant = Kraftwerk
page-brick-battles-editor-about-plant = Kraftwerke sperren den Turm. Ein breites ist leichter zu treffen.
page-brick-battles-editor-paint-block = Start
page-brick-battles-editor-about-block = Auf diesen Startfeldern beginnen die Figuren eines Teams.

page-brick-battles-editor-tools = Wie du malst
page-brick-battles-editor-tool-pen = Stift
page-brick-battles-editor-tool-box = Kasten
page-brick-battles-editor-tool-slide = Schieben
page-brick-battles-editor-mirror = Spiegeln
page-brick-battles-editor-tool-teams = Teams spiegeln
page-brick-battles-editor-tool-flanks = Ränder spiegeln
page-brick-battles-editor-tool-undo = Zurück
page-brick-battles-editor-tool-redo = Vor

page-brick-battles-editor-faults = Fehler
page-brick-battles-editor-checking = Deine Karte wird geprüft …
page-brick-battles-editor-ready = { $count ->
    [0] Spielbereit
    [one] Spielbereit, mit einer Warnung
   *[other] Spielbereit, mit { $count } Warnungen
  }
page-brick-battles-editor-to-mend = { $count ->
    [one] Noch ein Fehler
   *[other] Noch { $count } Fehler
  }
page-brick-battles-editor-mend-first = Behebe zuerst das: { $fault }

page-brick-battles-editor-settings = Größe und mehr
page-brick-battles-editor-setting-width = Breite in Feldern
page-brick-battles-editor-setting-length = Länge in Feldern
page-brick-battles-editor-setting-tower_height = Höhe der Türme
page-brick-battles-editor-setting-fixed_wall_height = Höhe deiner Mauern
page-brick-battles-editor-setting-walls = Mauern, die jedes Team baut
page-brick-battles-editor-other-half = Die Hälfte des anderen Teams ist
page-brick-battles-editor-mirrored = Gespiegelt
page-brick-battles-editor-turned = Gedreht
page-brick-battles-editor-copy-half = Ritter-Hälfte hinüberkopieren
page-brick-battles-editor-start-again = Fang mit einer anderen Karte an. „Zurück“ bringt deine wieder.
page-brick-battles-editor-open = Kartendatei öffnen
page-brick-battles-editor-done = Fertig

page-brick-battles-editor-playtest = Testen
page-brick-battles-editor-download = Speichern
page-brick-battles-editor-share = Teilen
page-brick-battles-editor-link = Link zu deiner Karte
page-brick-battles-editor-link-about = Die ganze Karte steckt im Link. Wer ihn öffnet, bekommt eine eigene Kopie zum Spielen oder Ändern.
page-brick-battles-editor-bad-link = Die Karte in diesem Link ist nicht lesbar. Vielleicht fehlt ein Stück vom Link.

page-brick-battles-editor-draw = Karte malen
page-brick-battles-editor-edit = Karte ändern
page-brick-battles-editor-mend = Im Editor beheben
page-brick-battles-editor-own-map = { $count ->
    [0] Deine eigene Karte
    [one] Deine eigene Karte, mit einer Warnung
   *[other] Deine eigene Karte, mit { $count } Warnungen
  }
