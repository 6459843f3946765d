turtles-title = Las tortugas
twins-title = Las gemelas
mock-turtles-title = Las falsas tortugas
ruler-title = La regla
moebius-title = Moebius
mogul-title = Mogul
up-to-title = A elegir
turn-title = Los patrones

nim-move-turtles = Una jugada voltea una carta azul, la guía, y si se quiere otra más, de cualquier
    color, en cualquier lugar a su derecha.
nim-move-twins = Una jugada voltea una carta azul, la guía, y exactamente otra más, de cualquier
    color, en cualquier lugar a su derecha.
nim-move-mock-turtles = Una jugada voltea una carta azul, la guía, y si se quiere una o dos más, de
    cualquier color, en cualquier lugar a su derecha.
nim-move-ruler = Una jugada voltea una carta azul, la guía, y tantas de las siguientes a su derecha
    como se quiera, sin saltar ninguna. Pueden ser cero.
nim-move-up-to = { $others ->
    [0] Una jugada voltea una sola carta azul, la guía.
   *[other] Una jugada voltea una carta azul, la guía, y si se quiere hasta { $others } más, de
        cualquier color, en cualquier lugar a su derecha.
}
nim-move-turn = Una jugada coloca el patrón { LIST($patterns, last: "o") } dentro de la fila y
    voltea cada carta bajo una x; bajo un punto, se queda. La primera x debe cubrir una carta azul,
    la guía.
nim-notation = Una jugada se escribe con sus cartas: 2+5 son las cartas 2 y 5, y 2-5 son todas de la
    2 a la 5.
nim-rules-challenge = Cada fila es ganadora o perdedora para quien debe jugar. ¿Sabes distinguirlas?

ask-winning-move = ¿Con qué primeras jugadas gana { $first }, si hay alguna?
ask-values = ¿Cuál es el valor de nim de cada carta?
ask-lost-rows = De todas las formas de colorear la fila, ¿en cuántas pierde { $first }?
answer-winning-moves = Jugadas ganadoras
answer-values = Valores de nim, desde la izquierda
answer-lost-rows = Inicios en los que pierde { $first }

row-values = valor
column-reached = Sus jugadas alcanzan
nim-sum-label = Suma de nim
nim-values-heading = Dar un valor a cada carta
nim-values-rule = Empieza por la derecha e imagina que una carta es la única azul. Cada una de sus
    jugadas deja algunas cartas azules y alcanza el total de sus valores, sumados en binario sin
    llevar; si no queda ninguna, alcanza el 0. El valor de nim de la carta es el menor de 0, 1, 2…
    que no puede alcanzar.
nim-values-turtles = Cada carta alcanza el 0 y todos los valores a su derecha, así que el suyo es
    uno más que el de su vecina: su lugar, contado desde la derecha.
nim-values-twins = Cada carta alcanza solo los valores a su derecha, así que el suyo es uno más que
    el de su vecina: el número de cartas a su derecha.
nim-values-mock-turtles = { nim-values-up-to } Son, en orden, los números con una cantidad impar de
    unos en binario.
nim-values-ruler = { nim-values-up-to } Cada uno es la mayor potencia de 2 que divide el lugar de la
    carta desde la derecha, como las marcas de una regla.
nim-values-up-to = Un ordenador halló los demás valores del mismo modo.
nim-values-turn = { nim-values-up-to }
nim-sum-heading = Sumar sin llevar
nim-sum-rule = Escribe en binario los valores de las cartas azules, uno debajo de otro. Bajo cada
    columna pon 1 si tiene una cantidad impar de unos, y si no, 0. Esa es la suma de nim, y su signo
    es ⊕.
nim-sum-is = { $sum ->
    [0] La suma de nim es 0, así que { $first } pierde y { $second } gana.
   *[other] La suma de nim es { $sum }, y no 0, así que { $first } gana.
}
nim-win-heading = Dejar la suma en 0
nim-reply-heading = Toda jugada tiene respuesta
nim-try = Supón que { $first } juega { $move }. La suma de nim pasa a ser { $sum }, y { $second } la
    devuelve a 0.
nim-win-column = El primer 1 de { $sum } está en la columna del { $column }, donde la carta
    { $leader } también tiene un 1.
nim-win-leader = Vale { $value }, y al voltearla queda { $sum } ⊕ { $value } = { $others }.
nim-win-others = { $count ->
    [0] No hace falta voltear otra.
    [1] La carta { $cards } vale justo eso, así que voltéala también.
   *[other] Las cartas { LIST($cards, last: "y") } valen { $values } = { $others }, así que
        voltéalas también.
}
nim-win-many = Las cartas { $cards } valen juntas { $others }, así que voltéalas también.
nim-win-zero = La suma de nim es ahora 0.
nim-every-heading = Todas las jugadas ganadoras
nim-every = Una jugada gana justo si los valores de sus cartas dan la suma de nim, { $sum }. Prueba,
    pues, cada carta azul como guía: las demás cartas deben dar { $sum } ⊕ su valor.
nim-every-searched = Un ordenador lo hizo para formar la lista.
column-needed = Las demás dan
nim-why-heading = Por qué se gana así
nim-why-spoils = Ninguna jugada mantiene la suma de nim en 0. Voltear una carta, en un sentido o en
    otro, añade su valor a la suma. Una jugada añade el valor v de su guía y un número que esta
    alcanza, que nunca es v. Dos números distintos no se anulan.
nim-why-mends = Desde cualquier otra suma s, alguna jugada la deja en 0. Toma la columna más a la
    izquierda en la que s tiene un 1 y una carta azul cuyo valor v tenga ahí un 1. Entonces s ⊕ v es
    menor que v, así que esa carta lo alcanza, y su jugada añade exactamente s.
nim-why-ends = Así, quien deja 0 siempre tiene respuesta y nunca se queda sin jugada. Y la partida
    termina: con el azul como 1, la fila es un número binario que baja en cada jugada.
nim-lost-title = Los inicios perdedores.
nim-lost = Aparta una carta por cada columna binaria, de valor { LIST($worths, last: "y") }. Esté
    como esté el resto, solo una forma de colorear las apartadas deja pares todas las columnas.
nim-lost-count = { $others ->
    [0] No hay más cartas, así que solo un inicio es perdedor.
    [1] Hay una carta más, así que hay 2 inicios perdedores.
   *[other] Hay { $others } cartas más, así que hay { $power } inicios perdedores.
}

working-heading = Razonar desde el final
nim-misere = Los valores de nim no deciden un juego en el que pierde la última jugada. Una fila sin
    jugadas es ganadora, pues el otro jugó el último.
nim-no-move = Una fila sin jugadas es perdedora.
nim-working = Una fila con alguna jugada es ganadora si una de ellas lleva a una fila perdedora; si
    no, es perdedora. Desde una ganadora, el juego óptimo toma la más rápida de esas jugadas; desde
    una perdedora, la más lenta de todas.

verdict-losing = regala la victoria
verdict-red = la carta { $card } es roja
verdict-no-move = va contra la regla
nim-referee-key = «Mejorable» señala una jugada válida que no cambia quién gana, pero no es óptima:
    quien gana tarda más, o quien pierde cede antes. Una jugada no válida no cambia nada, y vuelve a
    jugar la misma persona.
nim-table-key = Cada fila es ganadora o perdedora para quien debe jugar; { $won } de { $all } son
    ganadoras. Al lado figuran cuántas jugadas dura el juego óptimo y sus primeras jugadas óptimas.
nim-games-optimal = Inicio: { $start }. Partidas óptimas en total: { $total }.
nim-games-all = Inicio: { $start }. Partidas en total: { $total }.
nim-graph-optimal = Juego óptimo con { $cards } cartas. Filas: { $positions }. Jugadas: { $moves }.
    Cada flecha sale de las cartas que voltea; 2-5 va de la 2 a la 5.
nim-graph-all = Todas las jugadas con { $cards } cartas. Filas: { $positions }. Jugadas: { $moves }.
    Cada flecha sale de las cartas que voltea; 2-5 va de la 2 a la 5.
