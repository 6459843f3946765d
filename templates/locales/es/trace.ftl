flip-move = Voltea una carta que esté boca abajo y también su vecina de la derecha.
flip-rules = Las cartas están boca abajo (1) o boca arriba (0). Una jugada consiste en voltear una
    carta que esté boca abajo y también su vecina de la derecha.
flip-last-alone = La última carta puede voltearse sola.
flip-last-never = La última carta no se puede elegir.
base-ten = base 10

trace-key-drawn = Cada fila se muestra tras su jugada: las cartas volteadas van enmarcadas y la
    flecha señala la elegida.
trace-key-text = Cada fila se muestra tras su jugada, seguida de las cifras que han cambiado.
trace-alt = Una partida del juego de voltear desde la fila { $start }. Cartas: { $cards }. Jugadas:
    { $moves }.
trace-over = { $moves ->
    [one] La partida termina tras 1 jugada.
   *[other] La partida termina tras { $moves } jugadas.
}
trace-open = { $moves ->
    [one] Tras 1 jugada, la partida aún no ha terminado.
   *[other] Tras { $moves } jugadas, la partida aún no ha terminado.
}
trace-extremes = Con este inicio, la partida más corta tiene longitud { $shortest } y la más larga,
    { $longest }.
trace-why-heading = Por qué la partida siempre termina
trace-why-number = Lee la fila como un número binario. La última carta vale 1, y cada una de las
    demás, el doble que su vecina de la derecha.
trace-why-falls = Una jugada quita lo que vale la carta elegida. Su vecina vale solo la mitad: tanto
    si también se quita como si vuelve, el valor baja en cada jugada.
trace-why-floor = Un número entero que no puede ser menor que 0 no puede bajar sin fin, así que toda
    partida termina.

chart-heading = El descenso del valor
chart-value = Valor (escala logarítmica)
chart-alt = Una gráfica del valor de la fila, que baja en cada jugada.

runs-intro = Partidas al azar: { $runs }. Cartas: { $cards }. Todas las jugadas válidas son igual de
    probables.
runs-length = Jugadas por partida (partidas: { $runs }, cartas: { $cards })
runs-games = Partidas
runs-shortest = mínimo { $moves }
runs-mean = media { $moves }
runs-longest = máximo { $moves }
runs-exact-shortest = Partida más corta posible
runs-seen-shortest = Partida más corta jugada
runs-mean-length = Longitud media
runs-seen-longest = Partida más larga jugada
runs-exact-longest = Partida más larga posible
histogram-alt = Un diagrama de barras de las longitudes de partidas al azar, entre el mínimo y el
    máximo posibles.

rules-lay = { $start ->
    [same] Pon en fila las cartas 1 a { $cards } desde la izquierda, todas boca abajo (1).
   *[other] Pon en fila las cartas 1 a { $cards } desde la izquierda, así: { $start }.
}
rules-flip-watch = Tras cada jugada, suma los números de las cartas boca abajo. Sigue hasta que no
    queden jugadas.
rules-flip-challenge = ¿Puedes acabar en la jugada { $shortest }? ¿Y llegar a la { $longest }? ¿Por
    qué la partida siempre termina?

trace-why-last-alone = La última carta no tiene vecina: elegirla solo quita 1.
trace-why-last-never = La última carta no se puede elegir, así que toda carta elegida tiene vecina.
flip-over = La partida termina cuando no se puede elegir ninguna carta.
flip-shortest-heading = Por qué la partida más corta tiene longitud { $moves }
flip-shortest-count = Mira las cartas de la 1 a la k, donde la carta k se puede elegir. Elegirla
    voltea una de ellas, y cualquier otra jugada voltea dos o ninguna. Todas acaban boca arriba.
    Así, la carta k se elige un número impar de veces si y solo si un número impar de ellas empieza
    boca abajo.
flip-shortest-cards = Aquí eso vale para estas cartas: { $cards }. Cada una se elige al menos una
    vez, así que ninguna partida dura menos de { $moves }.
flip-shortest-enough = Si se elige siempre la carta boca abajo más a la izquierda, se toman solo
    esas, una vez cada una.
flip-shortest-none = Aquí eso no vale para ninguna carta, y la partida ya ha terminado.
flip-longest-heading = Por qué la partida más larga tiene longitud { $moves }
row-weights = peso
flip-longest-weights-alone = Da a las cartas los pesos 1, 2, 3… desde la derecha.
flip-longest-weights-never = Da a las cartas los pesos 0, 1, 2… desde la derecha.
flip-longest-total = Las que están boca abajo pesan en total { $sum }.
flip-longest-falls = Una jugada quita el peso w de la carta elegida, y su vecina, si la tiene,
    devuelve como mucho w − 1. El total baja al menos 1, así que ninguna partida dura más de
    { $moves }.
flip-longest-enough = Si se elige siempre la carta permitida más a la derecha, se quita exactamente
    1, hasta que el total es 0.
ask-flip-value = Lee la fila como un número binario. ¿Cuál es su valor?
ask-flip-row = Elige estas cartas en orden: { $cards }. ¿Qué fila queda?
ask-flip-ends = ¿Puede una partida durar para siempre?
ask-flip-shortest = { ask-shortest }
ask-flip-longest = { ask-longest }
answer-flip-ends = No, toda partida termina.
