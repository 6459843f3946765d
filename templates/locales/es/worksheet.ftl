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

figure-card = Una carta mágica con sus números.
figure-keys = Cartas mágicas, cada una con su clave.
figure-positions = Posiciones ganadoras, perdedoras o en blanco.

mystery-number = Halla el número
mystery-number-answer = { $number }
mystery-number-working = Las claves de las cartas { $on } suman { $sum } = { $number }.

mystery-cards = Halla las cartas
mystery-cards-answer = cartas { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Escríbelo en binario
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Completa la carta
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] La carta tiene todos los números impares.
   *[other] A partir del { $key }, la carta toma los números en tramos de { $key } y salta otros
        tantos.
}

mystery-misprint = Encuentra la errata
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = El { $wrong } ({ $wrong_sum }) no usa la clave { $key }, pero el
    { $right } ({ $right_sum }) sí.

mystery-range = ¿Cuántas cartas?
mystery-range-answer = { $cards } cartas; { $reach }
mystery-range-working = { $fewer } cartas solo llegan hasta el { $fewer_reach }. { $cards } cartas
    llegan hasta el { $reach }, y eso basta para el { $max }.

mystery-fibonacci = Cartas de Fibonacci
mystery-fibonacci-answer = cartas { $on }
mystery-fibonacci-working = Se toma cada vez la mayor clave que cabe: { $number } = { $sum }.

mystery-ternary = Cartas en base tres
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Descubre la mentira
mystery-lie-answer = carta { $lie }; { $number }
mystery-lie-working = El recuento es impar para { $odd }: la mentira está en la carta { $lie }. Al
    corregir esa respuesta, { $sum } = { $number }.

mystery-why = Por qué funciona
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = { part-must-1 } { part-must-2 } { part-unique-1 }

flip-moves = Haz las jugadas
flip-moves-answer = { $rows }; { $values }
flip-moves-working = Desde { $start }, las cartas { $moves } dan las filas { $rows }.

flip-card = ¿Qué carta?
flip-card-answer = carta { $card }
flip-card-working = De { $before } a { $after }, es la primera carta que cambia, empezando por la
    izquierda.

flip-follow = ¿Es posible?
flip-follow-answer = { $reason ->
    [legal] sí, carta { $card }
    [face-up] no, la carta { $card } está boca arriba
   *[too-many] no, cambian tres cartas
}
flip-follow-working = { $reason ->
    [legal] Al elegir la carta { $card }, se pasa de { $before } a { $after }.
    [face-up] En { $before }, la carta { $card } está boca arriba y no se puede elegir. El valor
        subiría de { $from } a { $to }.
   *[too-many] { $before } y { $after } difieren en tres cartas, y una jugada voltea dos como
        máximo.
}

flip-gaps = Completa las filas
flip-gaps-answer = { $missing }
flip-gaps-working = Las cartas elegidas son { $moves }. En otro orden, una de ellas estaría boca
    arriba al llegar su turno.

flip-extremes = La más corta y la más larga
flip-extremes-answer = { $shortest } y { $longest }
flip-extremes-working = { flip-finish-working } Para la más larga, se suman los lugares de las
    cartas boca abajo, contados desde la derecha: { $places } = { $longest }. Cada jugada resta al
    menos 1 a esa suma, y elegir la última carta boca abajo resta solo 1.

flip-proof = Demuestra que la partida termina
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = (a) { $worth } + { $neighbour }. (b) { $worth } − { $neighbour }. (c)
    { part-ends-1 } { part-ends-2 }

flipflop-legal = Busca las jugadas
flipflop-legal-answer = cartas { $leaders }
flipflop-legal-working = Son las azules entre las cartas 1 a { $last_leader }. Las dos últimas nunca
    se pueden elegir.

flipflop-table = ¿Ganadora o perdedora?
flipflop-table-answer = ganadoras: { $won }
flipflop-table-working = Desde una posición ganadora, alguna jugada lleva a una perdedora:
    { $wins }. Desde { $lost }, todas llevan a una ganadora.

flipflop-winner = ¿Quién gana?
flipflop-winner-answer = { part-winner-answer }; { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
flipflop-winner-working = Las cartas elegidas son { $game }. { part-winner-answer } hace la última
    jugada, así que gana.

flipflop-scores = Las puntuaciones
flipflop-scores-answer = { $moves } jugadas; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = Jugadas de la partida según la primera carta, si después el juego es
    óptimo: { $options }. { $winner ->
        [first] { player-first } gana, así que elige la partida más corta.
       *[second] { player-first } pierde, así que elige la partida más larga.
    }

flipflop-fastest = La victoria más rápida
flipflop-fastest-answer = carta { $leaders }; { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
flipflop-fastest-working = Jugadas de la partida según la primera carta, si después el juego es
    óptimo: { $options }. Con ninguna otra se gana tan rápido.

flipflop-invariant = Halla el invariante
flipflop-invariant-answer = cartas { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Azules ahora: { $blue }. { part-winner-why-1 } { part-winner-why-2 }
