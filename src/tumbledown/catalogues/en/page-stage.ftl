page-stage-paused = The browser paused the 3D picture. If it doesn't return in a moment, reload: your game is saved.
page-stage-no-webgl = This game needs WebGL 2 to draw its table, and this browser has none. Turn on graphics acceleration in its settings, or open this link in another browser.
