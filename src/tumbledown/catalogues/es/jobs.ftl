jobs-unknown = El laboratorio ya no tiene ese resultado. Repite la prueba.
jobs-too-many = Tienes otras pruebas o análisis en marcha. Espera a que terminen o detén alguno.
jobs-full = El laboratorio está ocupado con otras pruebas y análisis. Inténtalo en un minuto.
jobs-died = El proceso del laboratorio se detuvo. Quizá el servidor haya anotado por qué.
jobs-too-slow = Eso tarda más que el límite de este servidor, que es de { NUMBER($seconds, useGrouping: 0) } segundos.

jobs-waiting = Esperando a que el laboratorio quede libre
jobs-starting = Empezando
jobs-preparing-review = Preparando al mejor bot
jobs-reviewing = Estudiando cada decisión
jobs-no-such-file = Un estudio terminado puede tener estos archivos: { JOIN($files, separator: ", ") }.
