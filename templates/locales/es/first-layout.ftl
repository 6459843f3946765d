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
mystery-rules = El primer número de cada carta es su clave. Las claves se duplican: 1, 2, 4, 8, etc.
    Todo número es una suma de claves distintas y aparece justo en las cartas que tienen esas
    claves.
mystery-example = El { $number } está en las cartas { $on }. Suma sus claves: { $sum } =
    { $number }.
mystery-number-prompt = Un número secreto está en las cartas { $on } y en ninguna otra. ¿Qué número
    es?
mystery-cards-prompt = Escribe { $number } como suma de claves distintas. Marca las cartas en las
    que aparece.
mystery-binary-prompt = Escribe { $number } como suma de claves distintas. Después escríbelo en
    binario: desde la mayor clave de la suma hasta la clave 1, pon 1 si la clave se usa y 0 si no.
mystery-gaps-prompt = Esta es la carta de clave { $key } de una baraja que llega hasta el { $max }.
    Escribe los números que faltan.
mystery-misprint-prompt = En esta carta, de clave { $key }, hay un número equivocado. ¿Cuál es?
    ¿Cuál debería ir en su lugar?
mystery-range-prompt = ¿Cuántas de estas cartas hacen falta, como mínimo, para hacer el truco con
    todos los números del 1 al { $max }? Justifícalo.
mystery-fibonacci-prompt = En esta baraja, cada clave es la suma de las dos anteriores y ningún
    número está en dos cartas vecinas. Escribe { $number } como suma de claves distintas y no
    vecinas, y marca sus cartas.
mystery-ternary-prompt = En esta baraja, las claves son { $keys }. Si un número lleva círculo, la
    clave de esa carta cuenta doble. ¿Qué número da estas respuestas?
mystery-lie-prompt = Sin mentiras, cada letra está en un número par de cartas «sí». Una de estas
    respuestas es mentira. Busca las letras de recuento impar: la carta que tiene justo esas letras
    es la de la mentira. Corrige su respuesta y suma las claves.
mystery-why-prompt = (a) Suma las claves menores que { $key }: { $smaller }. (b) Explica por qué una
    suma de claves distintas que dé { $number } tiene que usar el { $key }. (c) ¿Cuánto queda?
    Continúa y explica por qué esa suma es única.
flip-value = Desde la derecha, las cartas valen 1, 2, 4, 8, etc. El valor de una fila es la suma de
    sus cartas boca abajo. La partida termina cuando todas están boca arriba.
flip-example = La fila 101 vale 4 + 1 = 5. En cada jugada, la flecha señala la carta elegida.
flip-moves-prompt = Elige las cartas { $moves }, en ese orden. Escribe cada nueva fila y su valor.
flip-card-prompt = Una jugada ha convertido la primera fila en la segunda. ¿Qué carta se ha elegido?
flip-follow-prompt = ¿Se puede pasar de la primera fila a la segunda en una jugada? Explica cómo, o
    por qué no.
flip-gaps-prompt = Cada fila se obtiene de la anterior con una jugada. Completa las cartas vacías.
flip-extremes-prompt = Juega desde esta fila hasta el final. ¿Cuántas jugadas dura una partida como
    mínimo? ¿Y como máximo?
flip-proof-prompt = En una fila de { $cards } cartas, la carta { $card } vale { $worth } y su vecina
    de la derecha, { $neighbour }. Se elige la carta { $card }. ¿Cuánto baja el valor si la vecina
    estaba (a) boca abajo, (b) boca arriba? (c) Explica por qué toda jugada hace bajar el valor y
    por qué toda partida termina.
flipflop-rules = Las cartas son azules ({ initial-B }) por una cara y rojas ({ initial-R }) por la
    otra. Se juega por turnos: primero { player-first } y después { player-second }. En cada jugada
    se elige una carta azul y se voltea junto con las dos siguientes. Por eso, las dos últimas no se
    pueden elegir.
flipflop-example = Tras estas { $moves } jugadas, { player-second } no puede jugar. { player-first }
    gana y obtiene { $first } puntos; { player-second } obtiene { $second }.
flipflop-legal-prompt = ¿Qué cartas se pueden elegir en esta fila? Escríbelas todas.
flipflop-table-prompt = { flipflop-table-stem } { part-table }
flipflop-winner-prompt = Le toca a { player-first }. ¿Quién gana? Juega la partida hasta el final.
flipflop-scores-prompt = { player-first } empieza con esta fila y el juego es óptimo por ambas
    partes. ¿Cuántas jugadas se hacen y cuántos puntos obtiene cada cual?
flipflop-fastest-prompt = { player-first } tiene el turno y va a ganar, pero { player-second }
    resiste todo lo posible. ¿Con qué primera jugada gana antes? ¿Cuántas jugadas tiene entonces la
    partida en total?
flipflop-invariant-prompt = (a) { part-crossed } (b) { part-blue } (c) Empieza { player-first }.
    ¿Quién gana y por qué?
