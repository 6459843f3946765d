sheet-name = Nombre:
sheet-date = Fecha:
sheet-id = Ficha { $id }
key-marking = Tabla de corrección
key-level = Nivel { $level }
key-is = clave { $key }

said-0 = no
said-1 = sí
said-2 = círculo

row-start = inicio
row-before = antes
row-after = después
row-turn = elige la carta { $card }
row-lead = { $player } elige la { $card }
blank-sum = Suma:
blank-number = Número:
blank-binary = En binario:
blank-wrong = Errata:
blank-right = Debería ser:
blank-lie = Mentira sobre la carta:
blank-card = Carta:
blank-shortest = Mínimo de jugadas:
blank-longest = Máximo de jugadas:

figure-cards = Cuatro cartas mágicas con sus números.
figure-card = Una carta mágica con sus números.
figure-keys = Cartas mágicas, cada una con su clave.
figure-positions = Posiciones ganadas, perdidas o en blanco.

mystery-rules = El primer número de cada carta es su clave. Las claves se duplican: 1, 2, 4, 8, etc.
    Todo número es una suma de claves distintas y aparece justo en las cartas que tienen esas
    claves.
mystery-example = El { $number } está en las cartas { $on }. Suma sus claves: { $sum } =
    { $number }.

mystery-number = Halla el número
mystery-number-prompt = Un número secreto está en las cartas { $on } y en ninguna otra. ¿Qué número
    es?
mystery-number-answer = { $number }
mystery-number-working = Las claves de las cartas { $on } suman { $sum } = { $number }.

mystery-cards = Halla las cartas
mystery-cards-prompt = Escribe { $number } como suma de claves distintas. Marca las cartas en las
    que aparece.
mystery-cards-answer = cartas { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Escríbelo en binario
mystery-binary-prompt = Escribe { $number } como suma de claves distintas. Después escríbelo en
    binario: desde la mayor clave de la suma hasta la clave 1, pon 1 si la clave se usa y 0 si no.
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Completa la carta
mystery-gaps-prompt = Esta es la carta de clave { $key } de una baraja que llega hasta el { $max }.
    Escribe los números que faltan.
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] La carta tiene todos los números impares.
   *[other] A partir del { $key }, la carta toma los números en tramos de { $key } y salta otros
        tantos.
}

mystery-misprint = Encuentra la errata
mystery-misprint-prompt = En esta carta, de clave { $key }, hay un número equivocado. ¿Cuál es?
    ¿Cuál debería ir en su lugar?
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = El { $wrong } ({ $wrong_sum }) no usa la clave { $key }, pero el
    { $right } ({ $right_sum }) sí.

mystery-range = ¿Cuántas cartas?
mystery-range-prompt = ¿Cuántas de estas cartas hacen falta, como mínimo, para hacer el truco con
    todos los números del 1 al { $max }? Justifícalo.
mystery-range-answer = { $cards } cartas
mystery-range-working = { $fewer } cartas solo llegan hasta el { $fewer_reach }. { $cards } cartas
    llegan hasta el { $reach }, y eso basta para el { $max }.

mystery-fibonacci = Cartas de Fibonacci
mystery-fibonacci-prompt = En esta baraja, cada clave es la suma de las dos anteriores y ningún
    número está en dos cartas vecinas. Escribe { $number } como suma de claves distintas y no
    vecinas, y marca sus cartas.
mystery-fibonacci-answer = cartas { $on }
mystery-fibonacci-working = Se toma cada vez la mayor clave que cabe: { $number } = { $sum }.

mystery-ternary = Cartas en base tres
mystery-ternary-prompt = En esta baraja, las claves son { $keys }. Si un número lleva círculo, la
    clave de esa carta cuenta doble. ¿Qué número da estas respuestas?
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Descubre la mentira
mystery-lie-prompt = Sin mentiras, cada letra está en un número par de cartas «sí». Una de estas
    respuestas es mentira. Busca las letras de recuento impar: la carta que tiene justo esas letras
    es la de la mentira. Corrige su respuesta y suma las claves.
mystery-lie-answer = carta { $lie }; { $number }
mystery-lie-working = El recuento es impar para { $odd }, lo que señala la carta { $lie }. Corregida
    esa respuesta, { $sum } = { $number }.

mystery-why = Por qué funciona
mystery-why-prompt = (a) Suma las claves menores que { $key }: { $smaller }. (b) Explica por qué una
    suma de claves distintas que dé { $number } tiene que usar el { $key }. (c) ¿Cuánto queda?
    Continúa y explica por qué esa suma es única.
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = (b) Las claves menores solo suman { $smaller_total }, y la clave siguiente es
    mayor que { $number }. (c) Lo mismo ocurre con lo que queda en cada paso, así que cada elección
    es obligada: { $sum }.

flip-value = Desde la derecha, las cartas valen 1, 2, 4, 8, etc. El valor de una fila es la suma de
    sus cartas boca abajo. La partida termina cuando todas están boca arriba.
flip-example = La fila 101 vale 4 + 1 = 5. En cada jugada, la flecha señala la carta elegida.

flip-moves = Haz las jugadas
flip-moves-prompt = Elige las cartas { $moves }, en ese orden. Escribe cada nueva fila y su valor.
flip-moves-answer = { $values }
flip-moves-working = Desde { $start }, las cartas { $moves } dan las filas { $rows }.

flip-card = ¿Qué carta?
flip-card-prompt = Una jugada ha convertido la primera fila en la segunda. ¿Qué carta se ha elegido?
flip-card-answer = carta { $card }
flip-card-working = De { $before } a { $after }, es la primera carta que cambia, empezando por la
    izquierda.

flip-follow = ¿Es posible?
flip-follow-prompt = ¿Se puede pasar de la primera fila a la segunda en una jugada? Explica cómo, o
    por qué no.
flip-follow-answer = { $reason ->
    [legal] sí, carta { $card }
   *[other] no
}
flip-follow-working = { $reason ->
    [legal] Al elegir la carta { $card }, se pasa de { $before } a { $after }.
    [face-up] En { $before }, la carta { $card } está boca arriba y no se puede elegir. El valor
        subiría de { $from } a { $to }.
   *[too-many] { $before } y { $after } difieren en tres cartas, y una jugada voltea dos como
        máximo.
}

flip-gaps = Completa las filas
flip-gaps-prompt = Cada fila se obtiene de la anterior con una jugada. Completa las cartas vacías.
flip-gaps-answer = { $missing }
flip-gaps-working = Las cartas elegidas son { $moves }. No encaja ninguna otra fila.

flip-extremes = La más corta y la más larga
flip-extremes-prompt = Juega desde esta fila hasta el final. ¿Cuántas jugadas dura una partida como
    mínimo? ¿Y como máximo?
flip-extremes-answer = { $shortest } y { $longest }
flip-extremes-working = Desde { $start }, elegir siempre la carta más a la izquierda da el mínimo
    ({ $shortest_game }), y la más a la derecha, el máximo ({ $longest_game }). Puede haber otras
    partidas igual de cortas o de largas.

flip-proof = Demuestra que la partida termina
flip-proof-prompt = En una fila de { $cards } cartas, la carta { $card } vale { $worth } y su vecina
    de la derecha, { $neighbour }. Se elige la carta { $card }. ¿Cuánto baja el valor si la vecina
    estaba (a) boca abajo, (b) boca arriba? (c) Explica por qué toda jugada hace bajar el valor y
    por qué toda partida termina.
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = { $worth } + { $neighbour } y { $worth } − { $neighbour }. (c) La vecina vale
    solo la mitad que la carta elegida, así que el valor siempre baja. Es un número entero y no
    puede ser menor que 0.

flipflop-rules = Las cartas son azules (B) por una cara y rojas (R) por la otra. Se juega por
    turnos: primero { player-first } y después { player-second }. Una jugada consiste en elegir una
    carta azul, la guía, y voltearla junto con las dos siguientes, así que las dos últimas cartas no
    pueden ser guía.
flipflop-example = Tras estas { $moves } jugadas, { player-second } no puede jugar. { player-first }
    gana y obtiene { $first } puntos; { player-second } obtiene { $second }.

flipflop-legal = Enumera las jugadas
flipflop-legal-prompt = ¿Qué cartas pueden ser guía en esta fila? Escríbelas todas.
flipflop-legal-answer = cartas { $leaders }
flipflop-legal-working = En { $row }, son las azules entre las cartas 1 a { $last_leader }.

flipflop-table = ¿Ganada o perdida?
flipflop-table-prompt = Con { $cards } cartas, solo importan las { $leaders } primeras. Una posición
    está ganada para quien tiene el turno si alguna jugada lleva a una perdida; si no, está perdida.
    Completa la tabla por columnas, de arriba abajo.
flipflop-table-answer = ganadas: { $won }
flipflop-table-working = Las demás posiciones en blanco están perdidas: { $lost }.

flipflop-winner = ¿Quién gana?
flipflop-winner-prompt = Le toca a { player-first }. ¿Quién gana? Juega la partida hasta el final.
flipflop-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-winner-working = Una partida desde { $row } tiene las guías { $game }. En todas las demás
    gana la misma persona.

flipflop-scores = Las puntuaciones
flipflop-scores-prompt = { player-first } empieza con esta fila y el juego es óptimo por ambas
    partes. ¿Cuántas jugadas se hacen y cuántos puntos obtiene cada cual?
flipflop-scores-answer = { $moves } jugadas; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = Una partida óptima desde { $row } tiene las guías { $game }.

flipflop-fastest = La victoria más rápida
flipflop-fastest-prompt = { player-first } tiene el turno y va a ganar, pero { player-second }
    resiste todo lo posible. ¿Con qué primera jugada gana antes? ¿Cuántas jugadas tiene entonces la
    partida en total?
flipflop-fastest-answer = guía { $leaders }; longitud { $moves }
flipflop-fastest-working = Ninguna otra primera jugada es tan rápida. Una partida óptima desde
    { $row } tiene las guías { $game }.

flipflop-invariant = Halla el invariante
flipflop-invariant-prompt = (a) Entre las cartas 1 a { $leaders }, halla un conjunto tal que tres
    cartas seguidas cualesquiera de toda la fila, y por tanto toda jugada, incluyan exactamente una
    de sus cartas. (b) ¿Cuántas de ellas son azules ahora, y cuántas al final? (c) Le toca a
    { player-first }. ¿Quién gana y por qué?
flipflop-invariant-answer = cartas { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Azules ahora: { $blue }; al final: 0. Cada jugada cambia ese número en
    1, así que { $winner ->
        [first] toda partida tiene un número impar de jugadas.
       *[second] toda partida tiene un número par de jugadas.
    }
