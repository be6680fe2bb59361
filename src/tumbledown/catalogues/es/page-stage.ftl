page-stage-paused = El navegador pausó la imagen 3D. Si no vuelve enseguida, recarga la página: tu partida está guardada.
page-stage-no-webgl = Este juego necesita WebGL 2 para dibujar su mesa, y este navegador no lo tiene. Activa la aceleración gráfica en sus ajustes o abre el enlace en otro navegador.
