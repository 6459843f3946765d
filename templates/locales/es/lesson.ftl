## Around every lesson.

lesson-job-comment = «flipdeck build { $file }» vuelve a crear esta clase. Cambia los valores
    comunes a toda ella, o da a un tipo de ficha cualquier opción de «flipdeck worksheet». La guía
    seguirá contando las caras de las fichas habituales.
lesson-computing = La relación con la informática

slides-title = { $title }: diapositivas
slide-hook = Un reto
slide-reveal = La solución
slide-aims = Hoy vas a aprender a…
slide-pairs = Por parejas
slide-question = Te toca: { $title }
slide-answer = Solución: { $title }
slide-reason = Por qué funciona

notes-title = { $title }: guía docente
notes-class = Nivel { $level }, { $level ->
        [1] de 8 a 10 años
        [2] de 11 a 14 años
       *[other] a partir de 15 años
    } · { $minutes } minutos · Alumnos: { $pupils }
notes-idea = La idea
notes-aims = Objetivos: aprender a…
notes-print = Qué imprimir
notes-print-how = Imprime cada archivo una vez: ya trae todas las copias. A doble cara, gira por el
    borde largo. Recorta antes las cartas; las de cada pareja llevan la misma marca. Proyecta
    slides.pdf.
notes-plan = La sesión
notes-answers = Soluciones de las diapositivas:
notes-slide = n.º { $slide }:
notes-script = Guion para empezar
notes-ask = Preguntas para la clase
notes-mistakes = Errores frecuentes
notes-adapt = Refuerzo y ampliación
notes-support = Refuerzo:
notes-extension = Ampliación:
notes-after = Después de la clase
notes-after-how = Empieza la clase siguiente con el examen (unos 15 minutos). Anota los puntos en
    marks.xlsx y arrástralo a flipdeck studio, o pásalo a «flipdeck mark». Tendrás un informe de qué
    repasar y, si quieres, comentarios y una ficha nueva para cada alumno.

column-file = Archivo
column-sides = Caras
column-printing = Impresión
column-holds = Qué es
column-minutes = Minutos
column-slides = Diap.
column-activity = Qué se hace
print-one-sided = una cara
print-two-sided = doble cara
file-cards-large = Una baraja para mostrar a la clase
file-cards-small = Una baraja por pareja: { $pairs } en total
file-practice = Una ficha por alumno, para clase: { $pupils } en total
file-homework = Una ficha por alumno, de deberes: { $pupils } en total
file-test = Un examen por alumno, para otro día: { $pupils } en total
file-keys = Las soluciones, solo para ti. Basta verlas en pantalla.

stage-opening = Inicio
stage-opening-how = Sigue el guion con las cartas grandes. Luego presenta los objetivos.
stage-examples = Reglas y ejemplos
stage-examples-how = Cada diapositiva añade un paso. Pídelo antes de mostrarlo.
stage-pairs = Por parejas
stage-pairs-how = Reparte las cartas pequeñas. Pasa por las mesas y acaba con el porqué.
stage-questions = Comprobación
stage-questions-how = Todos escriben su respuesta y la levantan. Luego muestra la solución.
stage-puzzle-how = Explica las reglas y el ejemplo, deja que prueben y acaba con el porqué.
stage-practice = Práctica
stage-practice-how = Reparte las fichas. Trabajan solos, sobre el papel.
stage-close = Cierre
stage-close-how = Haz las preguntas de abajo, pasa la última diapositiva y reparte los deberes.

## Worked examples. Each has a heading, a -start, a -step for each slide after that, and an -end.

walk-dots = Ejemplo: de los puntos a las cifras
walk-dots-start = ¿Qué número forman estas cartas? Vamos una por una.
walk-dots-step = Escribe 1 bajo esta carta y cuenta sus puntos: { $worth }. Hasta ahora: { $sum }.
walk-dots-skip = La siguiente no muestra puntos. Escribe 0 y no sumes nada.
walk-dots-end = { $sum }. Así que el { $number } se escribe { $row } en binario.

walk-read = Ejemplo: leer un número binario
walk-read-start = ¿Qué número es { $row }? Fíjate en cada 1.
walk-read-step = Este 1 vale { $worth }. Hasta ahora: { $sum }.
walk-read-end = Los ceros no suman nada. Así que { $row } es el { $number }.

walk-write = Ejemplo: escribir en binario
walk-write-start = ¿Cómo se escribe el { $number }? Busca el mayor valor que quepa.
walk-write-step = El mayor valor que cabe en { $before } es { $worth }. Escribe ahí un 1. Queda
    { $before } − { $worth } = { $rest }.
walk-write-end = No queda nada: en las demás posiciones va un 0. Así que el { $number } se escribe
    { $row } en binario.

walk-add = Ejemplo: sumar en binario
walk-add-start = Suma columna por columna, desde la derecha.
walk-add-step = En la columna que vale { $worth } tenemos { $column }. Escribes
    { $digit }{ $carry ->
        [1] {" "}y te llevas 1.
       *[other] .
    }
walk-add-end = El total es { $digits }. Compruébalo en decimal: { $sum }.

walk-keys = Ejemplo: hallar el número
walk-keys-start = Alguien piensa un número secreto. Pregúntale carta por carta.
walk-keys-step = Carta { $place }: «Sí». Suma su clave, { $worth }. Hasta ahora: { $sum }.
walk-keys-skip = Carta { $place }: «No». No sumes nada.
walk-keys-end = { $sum }. ¡El número secreto es el { $number }!

walk-place = Ejemplo: hallar las cartas
walk-place-start = ¿En qué cartas está el { $number }? Busca la mayor clave que quepa.
walk-place-step = La mayor clave que cabe en { $before } es { $worth }. Marca esa carta. Queda
    { $before } − { $worth } = { $rest }.
walk-place-end = { $sum }. Así que el { $number } está en las cartas { LIST($on, last: "y") }, y en
    ninguna más.

walk-fibonacci = Ejemplo: otras claves
walk-fibonacci-start = Aquí, cada clave es la suma de las dos anteriores. ¿En qué cartas está el
    { $number }?
walk-fibonacci-step = { walk-place-step }
walk-fibonacci-end = { $sum }. Si tomas siempre la mayor clave que cabe, nunca usas dos vecinas.

walk-flip = Ejemplo: seguir el valor
walk-flip-start = Las cartas boca abajo valen { $terms }. Así que la fila vale { $to }.
walk-flip-step = Elige la carta { $card }. El marco rodea lo que se ha volteado. El valor baja de
    { $from } a { $to }.
walk-flip-end = Los valores han sido { $values }. El número baja en cada jugada.

walk-weigh = Ejemplo: otra medida
walk-weigh-start = Desde la derecha, da a las cartas los pesos 1, 2, 3… Las que están boca abajo
    pesan { $terms } = { $to }.
walk-weigh-step = Elige la carta { $card }. El peso baja de { $from } a { $to }.
walk-weigh-end = Los pesos han sido { $values }. Cada jugada quita al menos 1, así que el número de
    jugadas nunca supera el peso inicial.

walk-play = Ejemplo: una partida entera
walk-play-start = Empieza { player-first }. Puede elegir cualquier carta azul, salvo las dos últimas
    de la fila.
walk-play-step = { $player ->
        [first] { player-first }
       *[second] { player-second }
    } elige la carta { $card } y la voltea con las dos siguientes.
walk-play-end = Ya no se puede elegir ninguna carta. { $player ->
        [first] { player-first }
       *[second] { player-second }
    } ha hecho la última jugada y gana.

walk-watch = Ejemplo: qué cartas vigilar
walk-watch-start = Vigila las cartas { LIST($terms, last: "y") }. Junto a cada fila, anota cuántas
    de ellas son azules.
walk-watch-step = La jugada voltea solo una de las cartas { LIST($terms, last: "y") }. La cuenta
    pasa de { $from } a { $to }.
walk-watch-end = La cuenta sube o baja 1 en cada jugada y acaba en 0. Así que, si empieza impar,
    gana { player-first }; si empieza par, { player-second }.

## Each puzzle has its -idea, -script, -support and -computing for the notes, and its -hook,
## -reveal, -pairs and -reason for the slides. Its five -aims and questions to -ask, its four
## -mistakes and its three -extensions go from easy to hard, and each level takes its own.

binary-idea = Con cartas de { LIST($worths, last: "y") } puntos se forma cualquier número del 0 al
    { $reach }, y de una sola manera. Escribe 1 si la carta muestra sus puntos y 0 si no: es el
    número en binario.
binary-hook = Cada carta muestra todos sus puntos o ninguno. ¿Puedes dejar a la vista justo
    { $number } puntos?
binary-reveal = { $terms } = { $number }. Un ordenador lo escribe así: { $binary }.
binary-pairs = Coloca así las cartas. Di un número hasta el { $reach }. Tu pareja lo forma y lo
    escribe en binario. Compruébalo. Después, cambio de papeles.
binary-reason = Cada carta vale 1 más que todas las menores juntas: { $smaller } = { $below }, y
    sigue el { $top }. Por eso no falta ningún número, y ninguno se forma de dos maneras.
binary-aim-1 = formar un número con cartas de puntos y escribirlo con ceros y unos
binary-aim-2 = leer un número binario sumando sus valores posicionales
binary-aim-3 = escribir un número en binario, empezando por el mayor valor
binary-aim-4 = decir cuántos bits necesita un número
binary-aim-5 = sumar y desplazar en binario, y abreviar en hexadecimal
binary-script-1 = Antes de proyectar nada, saca a { $cards } alumnos. Dales las cartas grandes una a
    una, desde la de un punto, que la clase debe ver a la derecha. Pregunta cada vez: «¿Cuántos
    puntos tendrá la siguiente?». Son { $worths }.
binary-script-2 = Muestra el reto y di: «Cada carta muestra todos sus puntos o ninguno. ¿Podemos
    dejar justo { $number }?». Ve de mayor a menor, y que la clase diga «se queda» o «se voltea». Al
    final queda { $terms }.
binary-script-3 = Escribe en la pizarra 1 por cada carta con puntos y 0 por las demás: { $binary }.
    Di: «Así escribe un ordenador el { $number }».
binary-script-4 = Pregunta: «¿Hay algún número hasta el { $reach } que no podamos formar?». No lo
    hallarán. Luego oculta todos los puntos y cuenta con la clase desde 0. ¿Quién voltea más veces?
binary-ask-1 = ¿Cuál es el mayor número que podemos formar con { $cards } cartas?
binary-ask-1-answer = El { $reach }, con todos los puntos. Es 1 menos de lo que tendría la carta
    siguiente.
binary-ask-2 = ¿Cómo se sabe de un vistazo si un número binario es impar?
binary-ask-2-answer = Acaba en 1. Las demás posiciones tienen valores pares.
binary-ask-3 = ¿Qué ganaríamos con una carta más?
binary-ask-3-answer = El doble de números: cada uno de los de antes, con los { $next } puntos nuevos
    y sin ellos. Llegaríamos al { $next_reach }.
binary-ask-4 = ¿Qué pasa si añadimos un 0 al final de { $binary }?
binary-ask-4-answer = Cada 1 pasa a valer el doble, así que el { $number } se convierte en
    { $doubled }.
binary-ask-5 = ¿Por qué se usa tanto el hexadecimal al programar?
binary-ask-5-answer = Cuatro bits dan { $nibble } combinaciones, así que cada grupo de cuatro es
    justo una cifra. No hay que hacer cuentas.
binary-mistake-1 = Empezar los valores por la izquierda: leen { $binary } como { $reversed }, y no
    como { $number }. Que anoten primero los valores sobre las cifras, desde la derecha.
binary-mistake-2 = Omitir los ceros. Cada uno guarda una posición, como en cualquier número. Pide
    una cifra bajo cada carta.
binary-mistake-3 = Empezar a escribir un número por un valor pequeño y luego necesitarlo otra vez.
    Se toma siempre el mayor que quepa.
binary-mistake-4 = Escribir 2 en una columna u olvidar una llevada. Dos en una posición son uno en
    la siguiente. Que comprueben cada total en decimal.
binary-support = Que escriban con las cartas sobre la mesa, al principio solo las tres menores, y
    cuenten los puntos en voz alta antes de sumar.
binary-extension-1 = Si cada dedo es una carta, ¿hasta cuánto cuentas con una mano? ¿Y con las dos?
    (Hasta { $hand } y hasta { $hands }.)
binary-extension-2 = ¿Cuántos bits hacen falta para contar hasta { NUMBER($million) }? (Solo
    { $million_bits }: cada bit duplica el alcance.)
binary-extension-3 = Multiplica { $binary } por tres con un desplazamiento y una suma.
    ({ $doubled_binary } + { $binary } = { $tripled_binary }, es decir, { $tripled }.)
binary-computing = La memoria de un ordenador es una enorme fila de interruptores diminutos, con dos
    estados, como las cartas. Ocho forman un byte, con { $byte } combinaciones: bastan para una
    letra o para la cantidad de rojo de un punto de una foto. Textos, canciones y películas son
    largas filas de estas cifras.

mystery-idea = Cada número del 1 al { $reach } es suma de claves distintas de una sola manera, y
    está justo en las cartas de esas claves. Así, las respuestas dictan el número en binario, y tú
    solo tienes que sumar.
mystery-hook = Piensa un número del 1 al { $reach }. Con { $cards } preguntas te leeré la mente.
mystery-reveal = El secreto es el primer número de cada carta. Un «sí» a las cartas
    { LIST($on, last: "y") } da { $sum } = { $number }.
mystery-pairs = Piensa un número hasta el { $reach } y da a tu pareja las cartas en las que está. Tu
    pareja suma las claves y lo adivina. Después, cambio de papeles.
mystery-reason = Cada clave vale 1 más que todas las menores juntas: { $smaller } = { $below }, y
    sigue el { $top }. Por eso cada número tiene una sola suma, y está justo en esas cartas.
mystery-aim-1 = hacer el truco sumando las claves
mystery-aim-2 = averiguar en qué cartas está un número
mystery-aim-3 = decir cuántas cartas necesita un truco con más números
mystery-aim-4 = relacionar las respuestas con el binario y explicar por qué el truco nunca falla
mystery-aim-5 = adaptar el truco a otras claves y descubrir una mentira
mystery-script-1 = Muestra el reto y ponte de espaldas. Alguien escribe en la pizarra un número del
    1 al { $reach }, a la vista de todos, y lo borra. Di: «Todo el mundo a pensar en él. Voy a leer
    mentes».
mystery-script-2 = Levanta las { $cards } cartas grandes una a una y pregunta: «¿Está el número en
    esta carta? ¡Hay que mirar bien!». Con cada «sí», suma mentalmente su primer número, arriba a la
    izquierda.
mystery-script-3 = Di el total despacio, como si te costara. Por ejemplo, un «sí» a las cartas
    { LIST($on, last: "y") } da { $sum } = { $number }. Ensáyalo antes de la clase.
mystery-script-4 = Hazlo dos veces más. Después pregunta: «No me sé las cartas de memoria. Entonces,
    ¿dónde miro?». Escucha algunas ideas antes de pasar de diapositiva.
mystery-ask-1 = ¿Qué número está en todas las cartas? ¿Y cuáles en una sola?
mystery-ask-1-answer = En todas, el { $reach }, que es la suma de todas las claves. En una sola, las
    propias claves.
mystery-ask-2 = ¿Qué tienen en común los números de la carta 1?
mystery-ask-2-answer = Son impares. Las demás claves son pares, así que todo impar necesita la clave
    1.
mystery-ask-3 = ¿Qué clave tendría una carta más, y hasta dónde llegaría el truco?
mystery-ask-3-answer = { $next }, que es 1 más que todas las otras juntas. Llegaría al
    { $next_reach }.
mystery-ask-4 = ¿Pueden estar dos números justo en las mismas cartas?
mystery-ask-4-answer = No. Las mismas cartas tienen las mismas claves, y su suma es un solo número.
mystery-ask-5 = ¿Bastaría una carta menos con una baraja más ingeniosa?
mystery-ask-5-answer = Solo con síes y noes, no: { $fewer } respuestas dan { $top } combinaciones, y
    no alcanzan para { $reach } números.
mystery-mistake-1 = Sumar el número de orden de las cartas, y no sus claves. Con las cartas
    { LIST($on, last: "y") } sale { $card_sum } en vez de { $number }. Que pongan el dedo sobre la
    clave.
mystery-mistake-2 = No ver el número en una carta. Con un «no» equivocado, al total le falta esa
    clave. Que la pareja vuelva a mirar.
mystery-mistake-3 = Repetir una clave en la suma, aunque solo hay una carta de cada. Se empieza por
    la mayor que quepa.
mystery-mistake-4 = Tomar unos ejemplos por una demostración. Pregunta por qué hace falta la mayor
    clave que cabe: todas las menores juntas no llegan.
mystery-support = Usa solo las cuatro primeras cartas y números hasta el { $small_reach }. Que
    anoten cada clave antes de sumar.
mystery-extension-1 = Haz tus propias cartas para los números del 1 al { $small_reach }, sin mirar
    las nuestras. (Cada número se escribe como suma de claves y se pone en esas cartas.)
mystery-extension-2 = ¿Cuántas cartas hacen falta para adivinar cualquier número hasta
    { NUMBER($million) }? (Solo { $million_bits }: cada carta duplica el alcance.)
mystery-extension-3 = ¿Cuántas cartas más hacen falta para localizar una mentira? ({ $check_cards }.
    Sus respuestas deben poder señalar cualquiera de las { $all_cards } cartas, o ninguna.)
mystery-computing = Cada respuesta es un bit y descarta la mitad de los números que quedan. Así
    busca un ordenador en una lista ordenada: entre { NUMBER($million) } de nombres, le bastan
    { $million_bits } preguntas. Con unos bits de más puede incluso corregir uno erróneo: por eso un
    código QR rayado sigue funcionando.

flip-idea = Una jugada puede volver a poner una carta boca abajo, así que parece que la partida
    podría no acabar nunca. Pero acaba. Lee la fila como un número binario: disminuye en cada jugada
    y no puede bajar de 0.
flip-hook = Elige una carta boca abajo, un 1. Voltéala, y también la siguiente, si la hay. ¿Puedes
    aguantar más de { $longest } jugadas?
flip-reveal = ¡Nadie puede! Con { $cards } cartas, toda partida dura entre { $shortest } y
    { $longest } jugadas. Pero ¿por qué tiene que acabar?
flip-pairs = Pon { $cards } cartas en fila, boca abajo. Tú juegas y tu pareja anota el valor de cada
    fila. Después, cambio de papeles. ¿Qué partida dura más?
flip-reason = La carta elegida vale más que cualquiera de su derecha. Por eso cada jugada resta al
    menos 1 al valor. Como no puede bajar de 0, la partida tiene que acabar.
flip-aim-1 = jugar una partida y anotar sus filas
flip-aim-2 = calcular el valor de una fila
flip-aim-3 = decir cómo cambia el valor de la fila con una jugada
flip-aim-4 = explicar por qué toda partida termina
flip-aim-5 = demostrar cuánto puede durar una partida, eligiendo una medida
flip-script-1 = Pon las { $cards } cartas grandes en fila, con el 1 a la vista y la carta 1 a la
    izquierda. Di: «Están boca abajo. La clase elige una y yo la volteo con su vecina de la
    derecha».
flip-script-2 = Muestra el reto y di: «Si todas quedan boca arriba, gano yo. Si la clase aguanta más
    de { $longest } jugadas, gana». Que elijan las cartas; lleva la cuenta en la pizarra.
flip-script-3 = No puedes perder: ninguna partida pasa de { $longest } jugadas, y la más corta tiene
    { $shortest }. Que prueben otra vez. (La más larga sale eligiendo siempre la carta boca abajo
    más a la derecha.)
flip-script-4 = Pregunta: «Si hay cartas que vuelven a quedar boca abajo, ¿por qué nunca entramos en
    un ciclo?». Recoge ideas y deja la pregunta abierta.
flip-ask-1 = ¿Cuánto vale nuestra fila al principio? ¿Y al final?
flip-ask-1-answer = Al principio, { $terms } = { $value }; al final, 0.
flip-ask-2 = Si la carta 1 ya está boca arriba, ¿puede volver a quedar boca abajo?
flip-ask-2-answer = No. Habría que elegir la carta de su izquierda, y no hay ninguna.
flip-ask-3 = La carta 1 vale { $top }. ¿Cómo cambia el valor de la fila al elegirla?
flip-ask-3-answer = Baja { $drop_down } si la carta 2 estaba boca abajo, y { $drop_up } si estaba
    boca arriba. Nunca sube.
flip-ask-4 = ¿Puede repetirse una fila en una partida?
flip-ask-4-answer = No. El valor baja en cada jugada, así que nunca vuelve a ser el de antes.
flip-ask-5 = El valor empieza en { $value }. ¿Por qué el máximo es de { $longest } jugadas?
flip-ask-5-answer = Da a cada carta como peso su lugar desde la derecha: { $weights } =
    { $longest }. Cada jugada quita al menos 1, y la más lenta, justo 1.
flip-mistake-1 = Elegir una carta boca arriba o voltear la vecina de la izquierda. Que señalen y
    digan «esta y la siguiente».
flip-mistake-2 = Dejar siempre la vecina boca arriba. Se voltea esté como esté, así que un 0 pasa a
    ser un 1.
flip-mistake-3 = Confundir el número de una carta con su valor. Se numeran desde la izquierda, pero
    los valores se duplican desde la derecha.
flip-mistake-4 = Alegar que cada vez hay menos cartas boca abajo: puede haber las mismas. La
    demostración necesita una medida que baje en cada jugada.
flip-support = Que empiecen con tres cartas y hagan cada jugada con cartas de verdad antes de anotar
    la fila.
flip-extension-1 = Halla la partida más corta y la más larga con { $cards } cartas. ({ $shortest }
    jugadas, eligiendo por la izquierda, y { $longest }, por la derecha.)
flip-extension-2 = Halla la partida más larga con una carta, con dos, etc. ¿Qué regla ves?
    ({ $longests }: cada carta nueva añade 1 más que la anterior.)
flip-extension-3 = ¿Acabaría la partida si, con la carta elegida, se pudiera voltear cualquier grupo
    de cartas a su derecha? (Sí. La elegida vale más que todas ellas juntas.)
flip-computing = Un programa atrapado en un bucle nunca responde. Para demostrar que un bucle
    termina, se hace lo mismo que aquí: buscar un número entero que disminuya en cada vuelta y no
    pueda bajar de 0. Es vital cuando un programa no puede colgarse, como en un tren o un
    marcapasos.

flipflop-idea = Parece un juego de habilidad, pero el ganador está decidido de antemano. Toma la
    última carta que se puede elegir y ve de tres en tres hacia la izquierda: con { $cards } cartas,
    son las cartas { LIST($key_cards, last: "y") }. Cada jugada voltea justo una de ellas, y todas
    acaban rojas. Así que, si al inicio un número impar de ellas son azules, gana el primer jugador;
    si no, el segundo.
flipflop-hook = Elige una carta azul con dos más a su derecha y voltea las tres. Pierde quien no
    puede jugar. ¿Puedes ganar a tu profe?
flipflop-reveal = ¡Hoy no! Con { $cards } cartas azules, siempre gana el { $winner ->
        [first] primer
       *[second] segundo
    } jugador, se juegue como se juegue. Pero ¿por qué?
flipflop-pairs = Juega con { $cards } cartas azules y cuenta las jugadas. Alterna quién empieza.
    Luego prueba con { $other_cards } cartas. ¿Quién gana ahora?
flipflop-reason = Cada jugada voltea justo una de las cartas { LIST($key_cards, last: "y") },
    marcadas con ×. Las { $blue } empiezan azules y acaban rojas, así que toda partida tiene un
    número { $winner ->
        [first] impar
       *[second] par
    } de jugadas.
flipflop-aim-1 = encontrar las jugadas permitidas
flipflop-aim-2 = jugar una partida y anotar sus filas
flipflop-aim-3 = deducir quién gana a partir del número de jugadas
flipflop-aim-4 = saber quién gana sin jugar, con un invariante
flipflop-aim-5 = razonar desde el final para hallar posiciones ganadoras y perdedoras
flipflop-script-1 = Pon las { $cards } cartas grandes en fila, por la cara azul. Muestra el reto y
    di: «Se elige una carta azul y se voltea con las dos siguientes. Por eso, las dos últimas no se
    pueden elegir. Pierde quien no puede jugar».
flipflop-script-2 = Di: «Nunca he perdido en este juego». { $winner ->
        [first] Empieza tú: es lo único que importa.
       *[second] Cede el primer turno a la clase: es lo único que importa.
    } Frunce el ceño, piensa mucho y haz cualquier jugada permitida: la más a la izquierda acorta la
    partida. Ganarás.
flipflop-script-3 = Juega otra vez en el mismo orden y cuenta las jugadas en voz alta. Serán entre
    { $shortest } y { $longest }, y siempre un número { $winner ->
        [first] impar
       *[second] par
    }.
flipflop-script-4 = Ahora, que alguien elija tus jugadas lo peor que pueda. Ganarás igual. Pregunta:
    «Si no es habilidad, ¿qué es?». Luego pasa de diapositiva.
flipflop-ask-1 = ¿La partida solo acaba cuando las { $cards } cartas son rojas?
flipflop-ask-1-answer = No. Acaba cuando las cartas 1 a { $leaders } son rojas. El color de las dos
    últimas da igual.
flipflop-ask-2 = Una partida ha durado { $shortest } jugadas. ¿Quién ha ganado?
flipflop-ask-2-answer = El { $winner ->
        [first] primer
       *[second] segundo
    } jugador. El primero hace las jugadas impares y el segundo, las pares; gana quien hace la
    última.
flipflop-ask-3 = ¿Puede una partida no acabar nunca?
flipflop-ask-3-answer = No. Lee azul como 1 y rojo como 0. De las cartas volteadas, la de la
    izquierda pasa de 1 a 0, así que el número binario de la fila baja en cada jugada.
flipflop-ask-4 = ¿Por qué cada jugada voltea justo una de las cartas
    { LIST($key_cards, last: "y") }?
flipflop-ask-4-answer = Van de tres en tres por todas las cartas elegibles, y una jugada voltea tres
    seguidas: no puede esquivarlas ni alcanzar dos.
flipflop-ask-5 = ¿Cuándo es perdedora una posición para quien tiene el turno?
flipflop-ask-5-answer = Cuando no hay jugadas, o todas dejan al rival una posición ganadora.
flipflop-mistake-1 = Elegir una de las dos últimas cartas. Pon un lápiz tras la carta { $leaders }
    para marcar hasta dónde se puede elegir.
flipflop-mistake-2 = Dejar rojas las tres cartas. Todas se voltean, así que una roja vuelve a ser
    azul.
flipflop-mistake-3 = Creer que pierde quien hace la última jugada. Pierde quien se queda sin
    jugadas.
flipflop-mistake-4 = Contar de tres en tres desde la izquierda. Se cuenta hacia atrás desde la
    última carta que se puede elegir.
flipflop-support = Que empiecen con cuatro cartas, pues las partidas son cortas, y hagan cada jugada
    con cartas de verdad antes de anotar la fila.
flipflop-extension-1 = Pide cartas prestadas y prueba con filas de hasta { $last_tried } azules.
    ¿Cuándo gana el primer jugador? (Con { LIST($first_wins, last: "y") } cartas.)
flipflop-extension-2 = ¿Quién gana con { $long_row } cartas azules? (Hay que vigilar { $long_blue }
    cartas, así que gana el { $long_winner ->
        [first] primer
       *[second] segundo
    } jugador.)
flipflop-extension-3 = Si cada jugada voltea cuatro cartas, ¿quién gana con { $long_row } azules?
    (Se vigila una de cada cuatro. Son { $wide_blue }, así que gana el { $wide_winner ->
        [first] primer
       *[second] segundo
    } jugador.)
flipflop-computing = Para resolver un juego pequeño, un programa razona desde el final y marca cada
    posición como ganadora o perdedora. Aquí hay un atajo: ver si un número es par o impar ahorra
    toda la búsqueda. Los ordenadores usan ese mismo control, llamado de paridad, para detectar que
    un bit se ha dañado.

mixed-idea = Tres juegos comparten un secreto: una fila de cosas con dos estados posibles es un
    número binario.
mixed-cards = En las cartas pequeñas, para el juego de voltear, azul es boca abajo y rojo, boca
    arriba.
mixed-support = Dedica más tiempo a un solo juego, con solo cuatro cartas. Que hagan cada jugada con
    cartas de verdad antes de anotarla.
mixed-computing = Una carta de dos caras es un bit, y un ordenador solo guarda bits. Con preguntas
    de sí o no, busca entre { NUMBER($million) } de nombres ordenados en { $million_bits } pasos. Un
    número natural que siempre baja demuestra que un programa termina. Un control de par o impar
    delata un bit dañado.
