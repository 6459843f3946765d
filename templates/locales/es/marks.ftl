## The mark book.

book-refusal = Escribe una puntuación entre 0 y el máximo del apartado, que figura arriba. Si
    alguien faltó, deja su fila vacía.

## The teacher's report.

marks-title = { $title }: resultados
marks-attendance = Corregidos: { $present }. Ausentes: { $absent }.
marks-overall = En conjunto, los presentes han obtenido el { $percent } % de los puntos.
marks-percent = { $percent } %
marks-teach-next = Qué conviene repasar
marks-lost-by = { $weak } de { $pupils } { $weak ->
        [one] ha perdido
       *[other] han perdido
    } puntos aquí.
marks-none-lost = Nadie ha perdido puntos. La clase puede pasar a algo más difícil.
marks-of-pupils = { $weak } de { $pupils }
marks-by-kind = Por tipo de pregunta
marks-by-level = Por nivel
marks-by-pupil = Por alumno
marks-chart = Porcentaje de los puntos que ha obtenido la clase en cada tipo de pregunta.
marks-own-questions = Preguntas del docente
marks-absent = ausente
marks-blank = Sin corregir (se cuenta como 0): { $parts }
column-name = Nombre
column-level = Nivel
column-share = Porcentaje
column-pupils = Alumnos
column-lost-marks = Alumnos con fallos
column-weakest = Tipo más flojo
column-work-on = Para repasar

## A pupil's slip.

slips-title = { $title }: comentarios individuales
slips-foot = Imprime a una sola cara y recorta por las líneas discontinuas.
slip-well = Te ha salido bien:
slip-all = Todo. ¡Has conseguido todos los puntos!
slip-begun = Has sumado puntos en:
slip-nothing-yet = Esta vez te ha costado. Los ejemplos de abajo te ayudarán a empezar.
slip-work-on = Para repasar:
slip-example = Ejemplo resuelto: { $title }
