flipflop-cards = { $cards ->
    [one] En la mesa hay una carta, azul ({ initial-B }) por una cara y roja ({ initial-R }) por la
        otra.
   *[other] Hay { $cards } cartas en fila, cada una azul ({ initial-B }) por una cara y roja
        ({ initial-R }) por la otra.
} Se juega por turnos: primero { $first } y después { $second }.
flipflop-move = { $others ->
    [0] Una jugada consiste en elegir una carta azul, la guía, y voltearla.
    [one] Una jugada consiste en elegir una carta azul, la guía, y voltearla junto con la siguiente.
   *[other] Una jugada consiste en elegir una carta azul, la guía, y voltearla junto con las
        { $others } siguientes.
} { $leaders ->
    [one] Solo la carta 1 puede ser guía.
   *[other] Pueden ser guía las cartas 1 a { $leaders }.
}
flipflop-normal = Pierde quien no puede jugar.
flipflop-misere = Gana quien no puede jugar.
flipflop-score = Tras m jugadas en total, quien gana obtiene { $points } − m puntos y quien pierde,
    m.
flipflop-best = Con juego óptimo, quien gana lo hace cuanto antes y quien pierde resiste todo lo
    posible.
flipflop-all-blue = Al inicio, todas las cartas son azules.

problem-heading = El problema
ask-winner = ¿Quién gana?
ask-moves = ¿Cuántas jugadas dura la partida con juego óptimo y cuáles son las puntuaciones?
ask-starts = De todas las formas de colorear las cartas que pueden ser guía, ¿en cuántas gana
    { $first }?
ask-odd = ¿Qué cartas son guía un número impar de veces?
ask-games = ¿Cuántas partidas óptimas hay, y cuántas partidas en total? ¿Cuánto dura una partida
    como mínimo y como máximo?

problem-1019-source = Basado en el problema 1019 de «Affaire de logique», de Le Monde.
problem-1019-1A = ¿Quién gana? Responde 1 si es { $first } o 2 si es { $second }.
problem-1019-1B = ¿Cuántas jugadas dura la partida con juego óptimo?
problem-1019-1C = De todas las formas de colorear al inicio las { $leaders } primeras cartas, ¿en
    cuántas gana { $first }?
problem-1019-2 = Se juega de nuevo con { $large } cartas azules. ¿Cuántas cartas son guía un número
    impar de veces?
problem-1019-boxes = La pregunta 2 tiene la misma respuesta en todas las partidas, así que de las
    casillas 2A a 2C del formulario solo se rellena la 2A.
problem-1019-large = El juego con { $cards } cartas

answers-heading = Las respuestas
answer-winner = Gana
answer-moves = Jugadas con juego óptimo
answer-scores = Puntos con juego óptimo
answer-starts = Inicios en los que gana { $first }
answer-odd = Cartas que son guía un número impar de veces
answer-optimal = Partidas óptimas
answer-all = Partidas en total
answer-shortest = Partida más corta
answer-longest = Partida más larga
answer-outscores = { $loser } pierde la partida y, aun así, supera en puntos a { $winner }, por
    { $loser_score } a { $winner_score }.
some-of = { $some } de { $all }
many-digits = un número de { $digits } cifras (el formato JSON las da todas)
past-limit = sin calcular: el límite es de { $leaders } guías

reason-heading = Por qué
reason-ends-title = La partida termina.
reason-ends = Lee la fila como un número binario, con el azul como 1. De las cartas que voltea una
    jugada, la situada más a la izquierda pasa de 1 a 0, así que el número baja en cada jugada. No
    puede bajar sin fin.
reason-parity-title = El inicio decide quién gana.
reason-keys = { $count ->
    [one] Llamemos carta clave a la carta { $keys }. Toda jugada la voltea, y debe acabar roja: si
        no, aún se podría elegir.
   *[other] Llamemos cartas clave a las cartas { $keys }. Van de { $flip } en { $flip } hasta la
        última que se puede elegir, así que toda jugada voltea exactamente una. Todas deben acabar
        rojas: si no, aún se podría jugar.
}
reason-parity = Así, cada jugada cambia en 1 el número de cartas clave azules, que pasa de { $blue }
    al inicio a 0 al final. { $parity ->
        [odd] Por tanto, el número de jugadas es impar, se juegue como se juegue.
       *[even] Por tanto, el número de jugadas es par, se juegue como se juegue.
    }
reason-normal = Pierde quien se queda sin jugada, así que gana { $winner }.
reason-misere = Gana quien se queda sin jugada, es decir, { $winner }.
reason-starts-title = Se gana en la mitad de los inicios.
reason-starts = Al cambiar el color de la carta { $leaders }, el número de cartas clave azules
    cambia en 1 y la victoria cambia de manos. Los inicios quedan así emparejados, y { $first } gana
    justo en la mitad.
reason-odd-title = La paridad de cada guía está fijada.
reason-odd = La carta 1 solo se voltea cuando es guía, así que lo es un número impar de veces si y
    solo si empieza azul. Eso fija la paridad de las veces que otras voltean la carta 2 y, con ella,
    la de las veces que debe ser guía para acabar roja; y así a lo largo de la fila. Si se elige
    siempre la carta azul situada más a la izquierda, las cartas con recuento impar son guía una
    sola vez, y las demás, ninguna. Resulta una partida de longitud mínima: { $moves }.
reason-best-title = El juego óptimo.
reason-best = Razona hacia atrás desde la posición sin guías azules. Una posición ganadora dura una
    jugada más que su continuación más corta, y una perdedora, una más que la más larga. Para el
    inicio se obtiene { $moves }. Sumando los caminos en esos mismos pasos se cuentan las partidas.
best-game-heading = Una partida óptima

referee-heading = La partida tal como se jugó
referee-key = Ninguna jugada puede cambiar quién gana. «Mejorable» señala una jugada válida que no
    es óptima: quien gana tarda más, o quien pierde cede antes. Una jugada no válida no cambia nada,
    y vuelve a jugar la misma persona.
referee-over = Gana { $winner }. Jugadas hechas: { $moves }.
referee-open = La partida no ha terminado. Con juego óptimo desde aquí, gana { $winner }. Jugadas
    hechas: { $moves }; por hacer: { $left }.
referee-forecast = La puntuación sería entonces:
referee-scores = Puntuación final:
verdict-best = óptima
verdict-slower = mejorable
verdict-illegal = no válida
verdict-later = gana { $moves } jugadas después
verdict-sooner = pierde { $moves } jugadas antes

table-intro = Cartas: { $cards }. Volteadas en cada jugada: { $flip }. Una posición indica los
    colores de las guías, las cartas 1 a { $leaders }: { initial-B } es azul y { initial-R } es
    roja.
table-key = Cada posición es ganadora o perdedora para quien tiene el turno (ganadoras: { $won } de
    { $all }). Al lado figuran el número de jugadas con juego óptimo y todas las guías óptimas.

games-optimal = Cartas: { $cards }. Volteadas en cada jugada: { $flip }. Partidas óptimas en total:
    { $total }.
games-all = Cartas: { $cards }. Volteadas en cada jugada: { $flip }. Partidas en total: { $total }.
games-cut = La lista llega hasta la partida { $listed }.
games-key = De cada partida se dan las guías en orden y, después, cuántas veces es guía cada una de
    las cartas 1 a { $leaders }.

graph-optimal = Juego óptimo con { $cards } cartas: { $positions } posiciones y { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. Una posición muestra las cartas 1 a { $leaders }, que pueden ser guía ({ initial-B } es
    azul). Cada flecha sale del número de su guía.
graph-all = Todas las jugadas con { $cards } cartas: { $positions } posiciones y { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. Una posición muestra las cartas 1 a { $leaders }, que pueden ser guía ({ initial-B } es
    azul). Cada flecha sale del número de su guía.
graph-won = gana quien tiene el turno
graph-lost = pierde quien tiene el turno
graph-best = juego óptimo
graph-key-dot = Marco doble: gana quien tiene el turno. Entre paréntesis: jugadas restantes. Flechas
    gruesas: juego óptimo.

rules-lay-blue = { $start ->
    [same] Pon en fila las cartas 1 a { $cards } desde la izquierda, todas azules ({ initial-B }).
        Juegan dos, por turnos.
   *[other] Pon en fila las cartas 1 a { $cards } desde la izquierda, así: { $start } ({ initial-B }
        es azul). Juegan dos, por turnos.
}
