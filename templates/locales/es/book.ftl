book-title = Dale la vuelta
book-subtitle = { $count ->
    [one] Un acertijo de cartas
   *[other] { $count } acertijos de cartas
}
book-blurb = Solo hacen falta unas monedas o cartas. Cada acertijo tiene su pista y su solución
    razonada.
book-contents = Índice
book-rules = Las reglas
book-puzzles = Los acertijos
book-hints = Pistas
book-answers = Soluciones
book-notes = Para probar
book-puzzle = Acertijo
book-hint = Pista
book-answer = Solución
book-page = p. { $page }
book-how-heading = Cómo usar este libro
book-how = Coloca un acertijo con monedas o cartas de dos caras, y juégalo. Si te atascas, su pista
    te da un empujón y su solución muestra el razonamiento. Cada uno de los tres remite a los otros
    dos.
book-stars-heading = Qué miden las estrellas
book-stars-games = En un juego para dos, cuánto dura si tú te das prisa y tu rival resiste: una
    estrella por 3 o 5 jugadas, dos por 7, tres por 9, cuatro por 11 y cinco por más.
book-stars-flip = En el juego de voltear, las cartas boca abajo: una estrella por tres, y otra por
    cada una más.
book-stars-mystery = En un truco de cartas, su tamaño: una o dos estrellas por 5 o 7 respuestas
    sinceras, y de tres a cinco por 7, 9 o 10 respuestas con una mentira.
book-seed = Hecho con flipdeck, a partir de la semilla { $seed }.

book-games-heading = Juegos para dos
book-games-cards = Las cartas son azules ({ initial-B }) por una cara y rojas ({ initial-R }) por la
    otra, y se numeran desde la izquierda.
book-games-move = Dos personas juegan por turnos. Cada juego dice qué cartas voltea una jugada; su
    dibujo muestra una, con una flecha bajo la primera carta.
book-games-task = En cada acertijo te toca jugar, y solo una jugada gana contra cualquier defensa.
book-mystery-rules = Alguien piensa un número y dice, de cada carta, si está en ella. Tú solo ves el
    primer número de cada carta, su clave. Las claves de las cartas con «sí» suman el secreto: aquí,
    1 + 4 + 8 = 13.
book-lie-rules = Si las cartas llevan letras, una respuesta es mentira. Sin mentiras, cada letra
    estaría en un número par de cartas «sí». Una carta sin clave no suma nada.

book-ask-winning-move = Halla la jugada ganadora.
book-ask-shortest = Acaba en el mínimo de jugadas.
book-ask-longest = ¿Cuántas jugadas como máximo?
book-ask-number = Di el número.
book-ask-lie = Hay una mentira. Di el número.
book-hint-winning-move = Suma de nim { $sum }. Empieza por la { $card }.
book-hint-shortest = Desde la izquierda. Salta la { $card }.
book-hint-longest = La 1 sola dura { $moves } jugadas.
book-hint-number = Solo un «sí» suma algo.
book-hint-lie = La cuenta de { $letter } es impar.
book-method-heading = El secreto de los juegos para dos
book-method-values = Cada carta tiene un valor, que depende del juego y de su lugar desde la
    derecha:
book-values-column = La última carta, la penúltima, etc.
book-method-sum = Una jugada gana si y solo si deja la suma de nim en 0.
book-each-heading = Una pista para cada acertijo

book-turn = Voltea las cartas { LIST($cards, last: "y") }.
book-sums = Las cartas azules suman { $blue }. Esta jugada añade { $turned }, y queda 0.
book-moves = { $moves } jugadas.
book-shortest = Elige las cartas { LIST($cards, last: "y") }, cada una cuando es la primera boca
    abajo. No sobra ninguna: hasta cada una hay un número impar de cartas boca abajo, y solo elegir
    esa misma carta lo hace par.
book-longest = Da a las cartas los pesos 1, 2, 3… desde la derecha. Las que están boca abajo pesan
    { $sum }. Cada jugada quita al menos 1, y elegir la de más a la derecha quita solo 1.
book-number = El número es { $number }.
book-lie = La cuenta es impar para { LIST($letters, last: "y") }. Solo la carta { $card } tiene
    justo esas letras, así que su respuesta es la mentira.
book-keys = Los «sí» verdaderos suman { $sum }.
