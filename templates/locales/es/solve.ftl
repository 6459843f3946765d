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
ask-games = ¿Cuántas partidas óptimas hay, y cuántas partidas en total?

problem-1019-source = Basado en el problema 1019 de «Affaire de logique», de Le Monde.
problem-1019-1A = ¿Quién gana? Responde 1 si es { $first } o 2 si es { $second }.
problem-1019-1B = ¿Cuántas jugadas dura la partida con juego óptimo?
problem-1019-1C = De todas las formas de colorear al inicio las { $leaders } primeras cartas, ¿en
    cuántas gana { $first }?
problem-1019-2 = Se juega de nuevo con { $large } cartas azules. ¿Cuántas cartas son guía un número
    impar de veces?
problem-1019-boxes = La pregunta 2 tiene la misma respuesta en todas las partidas.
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
many-digits = un número de { $digits } cifras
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
reason-odd = La carta k debe acabar roja. Se voltea cuando es guía y cuando lo es una carta justo
    anterior. Dos vueltas se anulan, así que solo cuentan las cartas que son guía un número impar de
    veces. Si la carta k queda azul tras una vuelta por cada una de ellas, debe ser guía un número
    impar de veces; si no, un número par. Eso decide las cartas una a una desde la izquierda, se
    juegue como se juegue.
reason-best-title = El juego óptimo.
reason-best = Razona hacia atrás desde la posición sin guías azules. Desde una posición ganadora se
    toma la continuación más corta; desde una perdedora, la más larga. La posición dura una jugada
    más que esa continuación. Para el inicio salen { $moves }.
best-game-heading = Una partida óptima
best-game-leaders = Sus guías
best-game-moves = Sus jugadas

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

ask-length = ¿Cuántas jugadas dura la partida con juego óptimo?
ask-shortest = ¿Cuántas jugadas tiene una partida como mínimo?
ask-longest = ¿Cuántas jugadas tiene una partida como máximo?
reason-marked = Las cartas clave están marcadas con una cruz.
reason-odd-blue = Aquí la carta 1 es impar. Elegirla una vez pone rojas solo las { $flip } primeras
    cartas, así que el patrón se repite tras ellas. Las guías impares son { $cards }.
reason-odd-more = Si se sigue a lo largo de la fila, salen { $cards }.
column-start = Inicio
column-turned-by = La voltea
column-times = Es guía
times-odd = impar
times-even = par
reason-shortest-title = La partida más corta.
reason-shortest = Una carta que es guía un número impar de veces lo es al menos una, así que ninguna
    partida dura menos de { $moves }. Si se toma siempre la carta azul más a la izquierda, cada una
    de ellas es guía una sola vez, y ninguna otra lo es. Hay, pues, una partida de esa longitud.
working-key = La tabla tiene todas las posiciones a las que se puede llegar. A cada jugada le siguen
    la posición que deja y cuánto dura esta. Las mejores van en negrita.
working-too-long = Hay demasiadas posiciones para mostrarlas aquí, así que este resultado se basa en
    una búsqueda por ordenador entre todas ellas.
column-options = Sus jugadas
by-search = por búsqueda informática
search-heading = Hallado por ordenador
search-intro = Estas cifras salen de una búsqueda entre las posiciones y no se demuestran aquí.
graph-tile = Fila { $row } de { $rows }, columna { $column } de { $columns }. Corta por las líneas
    discontinuas, si las hay, y pega esta pieza sobre la anterior.
