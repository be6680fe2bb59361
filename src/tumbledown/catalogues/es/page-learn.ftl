page-learn-title = Lecciones y retos
page-learn-short = Aprender
page-learn-about = Aprende cada juego jugando y prueba los retos de hoy.
page-learn-extra-lessons = Más lecciones
page-learn-puzzles = Retos
page-learn-solved = Resueltos: { $solved } de { $all }
page-learn-done = Hecho
page-learn-grade = { $grade ->
    [1] Fácil
    [2] Medio
   *[other] Difícil
  }
page-learn-daily = El reto de hoy
page-learn-daily-about = { $title } · { page-learn-grade }
page-learn-puzzle-number = Reto { $number }
page-learn-puzzle-label = { page-learn-puzzle-number }{ $titled ->
    [1] : { $title }
   *[other] { "" }
  }{ $state ->
    [solved] , resuelto
   *[new] { "" }
  }

page-learn-offer = ¿Primera vez con { $game }?
page-learn-offer-about = Apréndelo en unos minutos, jugada a jugada.
page-learn-take-lesson = Hacer la lección
page-learn-skip = Saltar

page-learn-what-to-do = Qué hacer
page-learn-what-next = ¿Y ahora?
page-learn-step = { $step } de { $steps }
page-learn-watching = Estás viendo practicar a alguien.
page-learn-showing = Mira cómo se hace.
page-learn-shown = Así se hace. Ahora puedes probar tú o seguir.
page-learn-replay = Es práctica, no una partida real
page-learn-coach-shown = Esa es la jugada del entrenador. Es la mejor, aunque la suerte también cuenta.
page-learn-the-end = Eso es todo. Puedes volver cuando quieras.
page-learn-judging = El entrenador está estudiando tu jugada…
page-learn-missed = Casi. Prueba otra vez.
page-learn-finished-lesson = ¡Lección superada!
page-learn-finished-puzzle = ¡Resuelto!
page-learn-finished-coach = Fin del entrenamiento
page-learn-unfinished = Para otro día
page-learn-next-lesson = Siguiente lección
page-learn-next-puzzle = Siguiente reto
page-learn-real-game = Jugar de verdad
page-learn-back-to-review = Ver todo el análisis

page-learn-coach = Practicar jugadas
page-learn-coach-whose = ¿Quién quiere repetir sus jugadas?
page-learn-coach-about = Vuelve a las jugadas que más caras te salieron.
page-learn-coach-working = El entrenador está repasando tu partida…
page-learn-coach-nothing = El entrenador no encontró ningún error importante.
