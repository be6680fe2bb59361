workers-died = Ein Prozess des Servers ist abgestürzt, darum hat sich nichts geändert. Versuch es noch einmal.
workers-too-slow = Das hat länger gedauert als das Limit von { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }, darum hat sich nichts geändert.
workers-random-move = { $name } konnte sich nicht entscheiden. Der Zug wurde ausgelost.
workers-cannot-show = Im Spiel ist etwas schiefgegangen, darum lässt es sich gerade nicht zeigen. Deine Partie ist gespeichert.
workers-the-map = Die Karte
