physics-impossible-frames = una trayectoria no puede tener { $frames } fotogramas
physics-unknown-body = una trayectoria mueve { $name }, que no está en la escena
physics-malformed-track = la trayectoria de { $name } está mal formada
