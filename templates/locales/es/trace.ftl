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
