purpose-homework = Deberes
purpose-test = Examen
sheet-version = Modelo { $letter }
sheet-score = Nota
sheet-marks = Los puntos de cada apartado van entre corchetes.
sheet-hint = Pista:
sheet-extension = Ampliación: { $title }
sheet-extra = Pregunta
row-cards = carta
row-worths = vale
game-shortest = Partida más corta
game-longest = Partida más larga

key-seed = Código del sorteo: { $seed }.
key-seed-open = No lo enseñe en clase: con él se repiten estas fichas, y los deberes o exámenes que
    lo compartan.
key-seed-sealed = No lo muestres a la clase. Para volver a sacar una ficha hacen falta su
    identificador y este código.
key-total = { $marks ->
    [one] 1 punto
   *[other] { $marks } puntos
}
key-pupils = Para: { $names }
key-each = { $marks }: 1 por acierto
key-step = 1 punto por:
key-working = Explicación:
key-answer = Respuesta:
column-marks = Puntos

kinds-title = Tipos de pregunta
kinds-how = Elige los tipos por su nombre y, si quieres, indica cuántas preguntas de cada uno:
    mystery-binary:10,flip-moves:2
column-kind = Tipo
column-levels = Niveles
column-task = Qué hay que hacer

spoken-digits = { $digits } cifras binarias, desde la izquierda.
spoken-worths = Sus valores posicionales: { $worths }.
spoken-marked-digit = La cifra { $place } está señalada.
spoken-dots = { $dots ->
    [one] 1 punto
   *[other] { $dots } puntos
}
spoken-room = Siguen filas vacías para las jugadas.

rules-of-binary = Cómo funciona el sistema binario
rules-of-mystery = Cómo funciona el truco
rules-of-flip = Cómo se juega
rules-of-flipflop = Cómo se juega, por parejas

binary-step-cards = La carta de la derecha tiene 1 punto. Hacia la izquierda, cada una tiene el
    doble.
binary-step-dots = Cuenta solo los puntos que ves. Así obtienes un número.
binary-step-digits = Escribe 1 si ves los puntos de la carta y 0 si no los ves. ¡Ya escribes en
    binario!
binary-step-boxes = Sin cartas, las casillas valen 1, 2, 4, 8… desde la derecha. Suma lo que valen
    las que tienen un 1.
binary-step-bits = Un número binario solo tiene las cifras 0 y 1. Cada cifra se llama bit.
binary-step-places = Desde la derecha, los valores posicionales son 1, 2, 4, 8… Cada uno es el doble
    del anterior.
binary-step-read = Para leer un número binario, suma los valores de las posiciones con un 1.
binary-step-write = Para escribirlo, resta el mayor valor que quepa y sigue con lo que queda.
binary-step-add = Suma en columnas desde la derecha. Con 1 + 1, escribes 0 y te llevas 1; con 1 + 1
    + 1, escribes 1 y te llevas 1.
binary-step-shift = Desplazar es mover todas las cifras a la izquierda o a la derecha. En los huecos
    va un 0.
binary-step-hex = En hexadecimal hay una cifra por cada cuatro bits: del 0 al 9, y de la A a la F
    para los valores del 10 al 15. Desde la derecha, las posiciones valen 1, 16, 256…
binary-in-brief = Desde la derecha, las posiciones valen 1, 2, 4, 8… Suma lo que valen las que
    tienen un 1.
binary-example-1 = Ves { $terms } = { $number } puntos. Así que el { $number } se escribe
    { $binary } en binario.
binary-example-2 = { $number } = { $terms }. En esas posiciones va un 1 y en las demás, un 0. Así
    que el { $number } se escribe { $binary } en binario.
binary-example-3 = Las llevadas van sobre las columnas. Comprobación: { $sum } = { $number }, y
    también { $terms } = { $number }. En hexadecimal es { $hex }.

mystery-step-trick = ¡Con este truco lees la mente! Alguien piensa un número y te dice en qué cartas
    está.
mystery-step-keys = El primer número de cada carta es su clave. Las claves se duplican: 1, 2, 4, 8…
mystery-step-add = Suma las claves de las cartas en las que está. El total es el número secreto.
mystery-step-binary = Desde la clave mayor, escribe 1 por cada «sí» y 0 por cada «no»: es el número
    en binario.
mystery-step-sums = Cada número está justo en las cartas cuyas claves lo suman. Por eso lo adivinas.
mystery-step-other-keys = Sirven otras claves, si cada número tiene una sola suma permitida.
mystery-in-brief = Te dicen en qué cartas está un número secreto. El primer número de cada carta es
    su clave: 1, 2, 4, 8… Suma las claves de esas cartas y lo adivinarás.
mystery-example-1 = El número secreto está en las cartas { LIST($on, last: "y") }. Suma sus claves:
    { $sum } = { $number }. ¡Es el { $number }!
mystery-example-2 = El número está en las cartas { LIST($on, last: "y") }, así que es { $sum } =
    { $number }. De la carta 4 a la carta 1, las respuestas dan { $binary }.
mystery-example-3 = Para colocar el { $number }, toma cada vez la mayor clave que quepa: { $terms }.
    Así que está en las cartas { LIST($on, last: "y") }, y en binario es { $binary }.

flip-step-sides = Las cartas están en fila. Un 1 es una carta boca abajo y un 0, una carta boca
    arriba.
flip-step-choose = En cada jugada, elige una carta que esté boca abajo.
flip-step-turn = Voltéala junto con su vecina de la derecha, si la hay. Sigue hasta dejarlas todas
    boca arriba.
flip-step-count = Sobre cada carta ves lo que vale. Suma lo que valen las que están boca abajo: es
    el valor de la fila.
flip-step-move = En cada jugada, elige una carta boca abajo. Voltéala, y también su vecina de la
    derecha, si la hay. La partida termina cuando todas están boca arriba.
flip-step-value = Desde la derecha, valen 1, 2, 4, 8… La fila vale la suma de sus cartas boca abajo.
flip-step-end = Así, una fila es un número binario. Fíjate en cómo cambia con cada jugada.
flip-step-measure = Para demostrar algo de todas las partidas, asigna un número a la fila y mira
    cómo puede cambiar en una jugada.
flip-in-brief = El 1 es boca abajo y el 0, boca arriba. En cada jugada, elige una carta boca abajo y
    voltéala con su vecina de la derecha, si la hay. La fila vale lo que valen sus unos.
flip-example-1 = La primera fila vale { $terms }, es decir, 5. La flecha señala la carta elegida.
    Tras dos jugadas, todas están boca arriba.
flip-example-2 = La primera fila vale { $terms }, es decir, 11. El marco rodea las cartas volteadas.
    En la primera jugada, la vecina de la derecha queda boca abajo.
flip-example-3 = Los valores son { $values }. También puedes contar las cartas boca abajo: 3, 3 y 2.
    La última carta se voltea sola.

flipflop-step-sides = Cada carta tiene una cara azul ({ initial-B }) y otra roja ({ initial-R }).
    Por turnos, juega { player-first } y luego { player-second }.
flipflop-step-choose = En tu turno, elige una carta azul. Debe tener al menos dos cartas a su
    derecha.
flipflop-step-turn = Voltea esa carta y las dos siguientes. Las azules quedan rojas y las rojas,
    azules.
flipflop-step-move = En tu turno, elige una carta azul y voltéala junto con las dos siguientes de su
    derecha. Por eso, las dos últimas cartas nunca se pueden elegir.
flipflop-step-end = Quien no puede jugar pierde la partida.
flipflop-step-best = Con juego óptimo, quien gana lo hace cuanto antes y quien pierde resiste todo
    lo posible.
flipflop-step-invariant = Un invariante es algo que ninguna jugada cambia, o que todas cambian
    igual. Con él puedes saber quién gana sin jugar.
flipflop-in-brief = En tu turno, elige una carta azul ({ initial-B }) y voltéala junto con las dos
    siguientes. Las dos últimas no se pueden elegir. Pierde quien no puede jugar.
flipflop-example-1 = La flecha señala la carta elegida. Al final, las cartas 1 y 2 son rojas.
    { player-second } no puede jugar, así que gana { player-first }.
flipflop-example-2 = En cada turno solo hay una jugada posible. Al final, las cartas 1 y 2 son rojas
    y { player-first } no puede jugar. { player-second } gana en 2 jugadas.
flipflop-example-3 = { player-first } gana en el acto con la carta 1. Con la 2 también ganaría, pero
    en 3 jugadas. Así que la jugada óptima es la carta 1.

binary-dots = Cuenta los puntos
binary-dots-about = Leer un número en cartas de puntos
binary-dots-stem = Algunas de estas cartas muestran sus puntos.
binary-dots-hint = Cuenta carta por carta y suma.
binary-dots-answer = { $binary } = { $number }
binary-dots-working = { $terms } = { $number }.

binary-place = Cambia una cifra
binary-place-about = Cambiar una cifra con ayuda de su valor posicional
binary-place-stem = Estas cifras forman el { $number }. Cambia la que señala la flecha.
binary-place-hint = ¿Cuánto vale su posición?
binary-place-answer = { $changed }
binary-place-working = Su posición vale { $worth }, y { $sum } = { $changed }.

binary-read = Lee el número
binary-read-about = Pasar un número de binario a decimal
binary-read-stem = Este número está en binario.
binary-read-hint = Los ceros no suman nada.
binary-read-answer = { $number }
binary-read-working = { $terms } = { $number }.

binary-write = Escríbelo en binario
binary-write-about = Pasar un número de decimal a binario
binary-write-stem = Escribe { $number } como suma de los números 1, 2, 4, 8…, sin repetir ninguno.
binary-write-hint = Empieza por el mayor que quepa.
binary-write-answer = { $binary }
binary-write-working = Se toma cada vez el mayor valor que cabe. Los ceros a la izquierda se pueden
    omitir.

binary-count = Sigue contando
binary-count-about = Seguir contando en binario
binary-count-stem = Cada fila vale 1 más que la de arriba.
binary-count-hint = Busca el último 0. Cámbialo por un 1 y pon ceros a su derecha.
binary-count-answer = { $rows }
binary-count-working = Son los números { $values }.

binary-add = Suma en binario
binary-add-about = Sumar dos números binarios, con llevadas
binary-add-stem = Suma estos dos números.
binary-add-hint = Anota cada llevada sobre la columna siguiente.
binary-add-answer = { $binary } = { $number }
binary-add-working = Las llevadas van sobre las columnas. El total es { $terms } = { $number }.

binary-shift = Desplaza las cifras
binary-shift-about = Desplazar las cifras y decir qué le pasa al número
binary-shift-stem = Desplaza las cifras { $places ->
        [one] una posición
       *[other] { $places } posiciones
    } a la { $direction ->
        [left] izquierda
       *[right] derecha
    }.
binary-shift-hint = ¿Cómo cambia el valor de cada 1?
binary-shift-answer = { $binary } = { $changed }
binary-shift-working = Por cada posición, cada 1 pasa a valer { $direction ->
        [left] el doble
       *[right] la mitad
    }. Entre { $number } y { $changed } hay un factor { $factor }.

binary-hex = Hexadecimal
binary-hex-about = Escribir y leer números en hexadecimal
binary-hex-stem = En informática, los números binarios largos se escriben en hexadecimal.
binary-hex-hint = Agrupa los bits de cuatro en cuatro.
binary-hex-answer = { $digits }; { $number }
binary-hex-working = (a) En grupos de cuatro bits: { $groups }. (b) { $sum } = { $number }.

binary-bits = ¿Cuántos bits?
binary-bits-about = Hallar cuántas cifras binarias necesita un número
binary-bits-stem = Quieres escribir el { $number } en binario. Cada cifra se llama bit.
binary-bits-hint = Ve duplicando hasta pasarte.
binary-bits-answer = { $bits } bits; { $reach }
binary-bits-working = Con { $fewer } bits solo se llega al { $fewer_reach }. Con { $bits }, al
    { $reach }.

binary-message = La palabra secreta
binary-message-about = Descifrar una palabra; en el nivel 3, en ASCII
binary-message-stem = Cada fila es el número de una letra.
binary-message-hint = Lee la palabra de arriba abajo.
binary-message-answer = { $word }
binary-message-working = La A es el { $first } y las demás letras siguen en orden, sin la Ñ.

binary-negative = Números negativos
binary-negative-about = Leer y escribir números negativos en complemento a dos
binary-negative-stem = Para guardar números negativos en ocho bits, el bit de la izquierda vale
    −128. Los demás valen 64, 32…, como siempre.
binary-negative-hint = En (b), ¿cuánto hay que sumar a −128?
binary-negative-answer = −{ $read }; { $binary }
binary-negative-working = (a) −128 + { $read_terms } = −{ $read }. (b) −128 + { $terms } =
    −{ $size }.

mystery-number-about = Hallar un número a partir de las cartas en las que está
mystery-number-stem = Alguien busca su número secreto en cada carta y dice sí o no.
mystery-number-hint = Solo cuenta el «sí».

mystery-cards-about = Hallar las cartas en las que está un número
mystery-cards-stem = Escribe { $number } como suma de claves distintas.
mystery-cards-hint = Empieza por la mayor que quepa.

mystery-binary-about = Pasar de las claves de un número a sus cifras binarias
mystery-binary-stem = Escribe { $number } como suma de claves distintas. En binario, cada clave
    usada lleva un 1, y las demás, un 0.
mystery-binary-hint = { mystery-cards-hint }

mystery-gaps-about = Escribir los números que faltan en una carta
mystery-gaps-stem = Estos números van seguidos en la carta de clave { $key }.
mystery-gaps-hint = Busca la regla.

mystery-misprint-about = Encontrar el número equivocado de una carta
mystery-misprint-stem = Estos números van seguidos en la carta de clave { $key }, pero uno está mal.
mystery-misprint-hint = ¿Dónde falla la regla?

mystery-fibonacci-about = Colocar un número en las cartas de Fibonacci
mystery-fibonacci-stem = Aquí, cada clave es la suma de las dos anteriores. Escribe { $number } como
    suma de claves distintas, sin usar dos vecinas.
mystery-fibonacci-hint = Empieza por la mayor que quepa.

mystery-ternary-about = Hallar un número con cartas en base tres
mystery-ternary-stem = En estas cartas, algunos números llevan un círculo. Si el número secreto lo
    lleva, la clave de esa carta cuenta doble.
mystery-ternary-hint = Escribe esa clave dos veces.

mystery-range-about = Hallar cuántas cartas necesita una baraja mayor
mystery-range-stem = Quieres hacer el truco con todos los números del 1 al { $max }. Cada clave es
    el doble de la anterior.
mystery-range-hint = Suma claves hasta llegar.

mystery-why-about = Explicar por qué el truco siempre funciona
mystery-why-stem = ¿Por qué hay una sola suma de claves distintas que da { $number }?
mystery-why-hint = Inténtalo sin el { $key }.

mystery-lie-about = Descubrir una mentira con cartas de control
mystery-lie-stem = Todas estas cartas tienen letras, y algunas no tienen clave. Sin mentiras, cada
    letra está en un número par de cartas con «sí». Pero una respuesta es mentira.
mystery-lie-hint = La mentira solo afecta a las letras de su carta.

mystery-count = ¿Cuántos números?
mystery-count-about = Contar los números que están en varias cartas a la vez
mystery-count-stem = Una baraja de { $cards } cartas, con las claves 1, 2, 4…, sirve para los
    números del 1 al { $max }.
mystery-count-hint = Cada número es una lista de síes y noes.
mystery-count-answer = { $on_all }; { $on_exactly }
mystery-count-working = (b) { part-on-all-why-1 } (c) { part-on-exactly-answer }

flip-read = El valor de una fila
flip-read-about = Calcular el valor de una fila
flip-read-stem = Calcula el valor de esta fila.
flip-read-hint = Solo cuentan las cartas con un 1.
flip-read-answer = { $value }
flip-read-working = Las cartas boca arriba no suman nada.

flip-card-about = Decir qué carta se ha elegido
flip-card-stem = Con una jugada se pasa de la primera fila a la segunda.
flip-card-hint = Busca las cartas que cambian.

flip-moves-about = Hacer las jugadas indicadas y calcular el valor de cada fila
flip-moves-stem = Elige las cartas { LIST($moves, last: "y") }, en ese orden.
flip-moves-hint = Copia las que no cambian.

flip-follow-about = Decidir si se puede pasar de una fila a otra
flip-follow-stem = Alguien dice que pasó de la primera fila a la segunda en una jugada.
flip-follow-hint = ¿Qué cartas cambian?

flip-gaps-about = Hallar las filas intermedias
flip-gaps-stem = De cada fila a la siguiente hay una jugada.
flip-gaps-hint = Prueba cada jugada.

flip-finish = Termina cuanto antes
flip-finish-about = Terminar una partida con el mínimo de jugadas
flip-finish-stem = Deja todas las cartas boca arriba con el mínimo de jugadas.
flip-finish-hint = Empieza por la izquierda.
flip-finish-answer = { $shortest ->
    [one] 1 jugada
   *[other] { $shortest } jugadas
}
flip-finish-working = La primera carta boca abajo solo se voltea si se elige, y el orden de las
    jugadas no cambia el resultado. Por eso, elegirla siempre da una partida lo más corta posible.

flip-extremes-about = Hallar la partida más corta y la más larga
flip-extremes-stem = Juega dos veces desde esta fila hasta el final.
flip-extremes-hint = Prueba por la izquierda y luego por la derecha.

flip-proof-about = Demostrar que toda partida termina
flip-proof-stem = En una fila de { $cards } cartas, la carta { $card } vale { $worth } y su vecina
    de la derecha, { $neighbour }. Eliges la carta { $card }.
flip-proof-hint = ¿Qué cartas suman antes de la jugada? ¿Y después?

flip-parity = ¿Par o impar?
flip-parity-about = Razonar con el número de cartas boca abajo
flip-parity-stem = Se juega desde esta fila hasta el final.
flip-parity-hint = ¿Cómo puede cambiar en una jugada el número de cartas boca abajo?
flip-parity-answer = { $down }; { part-parity-answer }
flip-parity-working = { part-parity-why-1 } { part-parity-why-2 }

flip-weight = La partida más larga
flip-weight-about = Demostrar cuánto dura la partida más larga
flip-weight-stem = Desde la derecha, da a las cartas los pesos 1, 2, 3, 4… Una fila pesa lo que
    suman sus cartas boca abajo.
flip-weight-hint = La vecina puede estar boca arriba, boca abajo o no existir.
flip-weight-answer = { $weight }
flip-weight-working = (a) { $places } = { $weight }. (b) { part-lighter-1 } { part-lighter-2 } (c)
    { part-longest-game-1 } { part-longest-game-2 }

flipflop-legal-about = Decir qué cartas se pueden elegir
flipflop-legal-stem = Es tu turno y las cartas están así.
flipflop-legal-hint = No todas las azules sirven.

flipflop-card = ¿Qué carta?
flipflop-card-about = Decir qué carta se ha elegido
flipflop-card-stem = Con una jugada se pasa de la primera fila a la segunda.
flipflop-card-hint = Busca las tres cartas que cambian.
flipflop-card-answer = carta { $card }
flipflop-card-working = De las tres cartas que cambian, es la de la izquierda.

flipflop-moves = Haz las jugadas
flipflop-moves-about = Hacer las jugadas indicadas
flipflop-moves-stem = Elige las cartas { LIST($moves, last: "y") }, en ese orden.
flipflop-moves-hint = Copia las que no cambian.
flipflop-moves-answer = { $rows }
flipflop-moves-working = En cada jugada se voltean la carta elegida y las dos siguientes.

flipflop-winner-about = Jugar una partida hasta el final y decir quién gana
flipflop-winner-stem = Empieza { player-first }. Los dos eligen siempre la carta permitida que está
    más a la izquierda.
flipflop-winner-hint = ¿Quién hace la última jugada?

flipflop-table-about = Completar una tabla de posiciones ganadoras y perdedoras
flipflop-table-stem = El color de las dos últimas cartas (–) no importa. Para quien tiene el turno,
    una posición es ganadora ({ initial-won }) si alguna jugada lleva a una perdedora. Si no, es
    perdedora ({ initial-lost }).
flipflop-table-hint = Baja por cada columna, desde la izquierda.

flipflop-fastest-about = Hallar la jugada con la que se gana antes
flipflop-fastest-stem = { player-first } empieza y quiere ganar rápido. { player-second } resiste al
    máximo.
flipflop-fastest-hint = Busca una jugada que deje pocas opciones a { player-second }.

flipflop-scores-about = Hallar la duración y las puntuaciones con juego óptimo
flipflop-scores-stem = Empieza { player-first }. Quien gana se da prisa; quien pierde resiste y se
    lleva 1 punto por jugada de la partida. Quien gana se lleva el resto, hasta 20.
flipflop-scores-hint = ¿Quién gana?

flipflop-invariant-about = Usar un invariante para saber quién gana en una fila larga
flipflop-invariant-stem = Empieza { player-first }. Esta fila es demasiado larga para probar todas
    las partidas.
flipflop-invariant-hint = Marca primero la última carta que se puede elegir.

flipflop-wide = Más cartas por jugada
flipflop-wide-about = Adaptar el invariante a jugadas de más cartas
flipflop-wide-stem = Hay { $cards } cartas, todas azules. Ahora cada jugada voltea { $width } cartas
    seguidas, y la de la izquierda debe ser azul. Empieza { player-first }.
flipflop-wide-hint = Marca cartas de modo que cada jugada voltee justo una.
flipflop-wide-answer = carta { $last_leader }; { part-winner-answer }
flipflop-wide-working = { part-wide-why-1 } { part-wide-why-2 }

part-digits = Escribe 1 bajo cada carta con puntos y 0 bajo las demás.
part-digits-answer = { $binary }
part-dots = ¿Cuántos puntos ves?
part-dots-answer = { $number }
part-changed = ¿Qué número forman ahora?
part-changed-answer = { $changed }
part-terms = Escribe la suma:
part-terms-answer = { $terms }
part-number = ¿Qué número es?
part-number-answer = { $number }
part-split = { $number } =
part-split-answer = { $terms }
part-binary = Escribe { $number } en binario en las casillas.
part-binary-answer = { $binary }
part-next = Escribe las tres filas siguientes.
part-next-answer = { $rows }
part-bits = ¿Cuántos bits necesitas como mínimo?
part-bits-answer = { $bits }
part-largest = ¿Cuál es el mayor número con esa cantidad de bits?
part-largest-answer = { $reach }
part-codes = Escribe el número de cada fila.
part-codes-answer = { $values }
part-word = La palabra es:
part-word-answer = { $word }
part-total = Escribe el total en las casillas.
part-total-answer = { $binary }
part-check = Compruébalo en decimal:
part-check-answer = { $sum } = { $number }
part-shifted = Escribe las nuevas cifras en las casillas.
part-shifted-answer = { $binary }
part-before-after = Las dos filas en decimal:
part-before-after-answer = { $number } y { $changed }
part-effect = ¿Qué le pasa a un número al desplazarlo así?
part-effect-answer = { $direction ->
    [left] Se multiplica por { $factor }.
   *[right] Se divide entre { $factor }.
}
part-to-hex = Escribe este número en hexadecimal.
part-to-hex-answer = { $digits }
part-from-hex = Pasa { $hex } de hexadecimal a decimal.
part-from-hex-answer = { $number }
part-signed = ¿Qué número es este?
part-signed-answer = −{ $read }
part-complement = Escribe −{ $size } con ocho bits:
part-complement-answer = { $binary }

part-keys = Suma las claves:
part-keys-answer = { $sum }
part-tick = Marca las cartas que tienen el { $number }.
part-tick-answer = cartas { $on }
part-gaps = Escribe los que faltan.
part-gaps-answer = { $missing }
part-wrong = ¿Qué número no debe estar en esta carta?
part-wrong-answer = { $wrong }
part-right = ¿Qué número debe ir en su lugar?
part-right-answer = { $right }
part-cards = ¿Cuántas cartas necesitas?
part-cards-answer = { $cards }
part-reach = ¿Hasta qué número puedes adivinar con esas cartas?
part-reach-answer = { $reach }
part-odd = ¿Qué letras están en un número impar de cartas con «sí»?
part-odd-answer = { $odd }
part-lie = La mentira está en la carta que tiene justo esas letras. ¿Cuál es?
part-lie-answer = carta { $lie }
part-secret = Corrige esa respuesta. ¿Cuál es el número secreto?
part-secret-answer = { $number }
part-below = Suma todas las claves menores que { $key }: { $smaller } =
part-below-answer = { $smaller_total }
part-must = Explica por qué hace falta la clave { $key } para formar el { $number }.
part-must-1 = Todas las claves menores juntas solo suman { $smaller_total }, que es menos que
    { $number }.
part-must-2 = Una clave mayor no sirve: { $next_key } ya es más que { $number }.
part-rest = Resta { $key } a { $number }. ¿Cuánto queda?
part-rest-answer = { $rest }
part-unique = Explica por qué solo hay una forma de completar la suma.
part-unique-1 = El mismo razonamiento vale para { $rest } y para lo que quede en cada paso. La suma
    solo puede ser { $terms }.
part-on-all = ¿Cuántos números están en las { $first } primeras cartas a la vez, estén o no en las
    demás?
part-on-all-answer = { $on_all }
part-on-all-why = Explica cómo lo sabes, sin escribirlos todos.
part-on-all-why-1 = Cada una de las otras { $others } cartas puede ser «sí» o «no», así que la
    cantidad se duplica { $others } veces.
part-on-exactly = ¿Cuántos números están en exactamente { $exactly } cartas?
part-on-exactly-answer = { $on_exactly } = { $picks } ÷ { $orders }

part-value = ¿Cuánto vale la fila?
part-value-answer = { $value }
part-chosen = ¿Qué carta se ha elegido?
part-chosen-answer = carta { $card }
part-rows = Escribe cada fila nueva.
part-rows-answer = { $rows }
part-values = Escribe el valor de cada fila nueva.
part-values-answer = { $values }
part-follows = ¿Puede ser verdad?
part-follows-answer = { $reason ->
    [legal] sí
   *[other] no
}
part-follows-why = Explica cómo, o por qué no.
part-follows-why-1 = { $reason ->
    [legal] La carta { $card } está boca abajo. Al elegirla, se voltea con su vecina de la derecha.
    [face-up] Habría que elegir la carta { $card }, pero está boca arriba.
   *[too-many] Cambian tres cartas, y una jugada voltea dos como máximo.
}
part-between = Completa las cartas vacías.
part-between-answer = { $missing }
part-finish = Escribe la fila tras cada jugada. Pueden sobrar filas.
part-finish-answer = Por ejemplo, cartas { $shortest_game }
part-games = Escribe las filas de las dos partidas, jugada a jugada. Pueden sobrar filas.
part-games-answer = Por ejemplo, la más corta: { $shortest_game }; la más larga: { $longest_game }
part-shortest = ¿Cuántas jugadas tiene la partida más corta?
part-shortest-answer = { $shortest }
part-longest = ¿Cuántas jugadas tiene la partida más larga?
part-longest-answer = { $longest }
part-drop-down = Si la vecina está boca abajo, ¿cuánto baja el valor de la fila?
part-drop-down-answer = { $drop_down }
part-drop-up = Si la vecina está boca arriba, ¿cuánto baja el valor de la fila?
part-drop-up-answer = { $drop_up }
part-ends = Explica por qué la partida siempre termina, elijas las cartas que elijas.
part-ends-1 = La vecina, si la hay, vale solo la mitad que la carta elegida, así que el valor baja
    en cada jugada.
part-ends-2 = El valor es un número entero y nunca es menor que 0, así que no puede bajar sin fin.
part-down = ¿Cuántas cartas están boca abajo?
part-down-answer = { $down }
part-parity = ¿La última carta se elige un número par o impar de veces?
part-parity-answer = { $parity ->
    [odd] impar
   *[even] par
}
part-parity-why = Explica por qué es así en todas las partidas.
part-parity-why-1 = Al elegir la última carta, el número de cartas boca abajo disminuye en 1. Con
    cualquier otra, no cambia o disminuye en 2.
part-parity-why-2 = Ese número pasa de { $down } a 0, y { $down } es { part-parity-answer }.
part-weight = ¿Cuánto pesa esta fila?
part-weight-answer = { $weight }
part-lighter = Demuestra que la fila pesa menos tras cada jugada.
part-lighter-1 = Si la vecina está boca arriba, se quita un peso p y se añade p − 1: la fila pesa 1
    menos.
part-lighter-2 = Si está boca abajo, o no hay vecina, solo se quita peso.
part-longest-game = ¿Cuántas jugadas tiene la partida más larga desde esta fila? ¿Por qué?
part-longest-game-1 = Ninguna partida pasa de { $weight } jugadas, porque cada jugada quita al menos
    1.
part-longest-game-2 = Si se elige siempre la última carta boca abajo, cada jugada quita solo 1 y se
    hacen { $weight } jugadas.

part-leaders = ¿Qué cartas puedes elegir?
part-leaders-answer = { $leaders }
part-play = Escribe la fila tras cada jugada. Pueden sobrar filas.
part-play-answer = Cartas elegidas: { $game }
part-winner = ¿Quién gana?
part-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
part-table = Escribe { initial-won } o { initial-lost } en cada casilla.
part-table-answer = ganadoras: { $won }; perdedoras: { $lost }
part-best-game = Escribe las filas de una partida así. Pueden sobrar filas.
part-best-game-answer = Por ejemplo, cartas { $game }
part-first-move = ¿Qué carta elige primero { player-first }?
part-first-move-answer = carta { $leaders }
part-length = ¿Cuántas jugadas tiene la partida?
part-length-answer = { $moves }
part-scores = ¿Cuántos puntos se lleva cada uno?
part-scores-answer = { player-first } { $first }, { player-second } { $second }
part-crossed = Marca con una cruz algunas de las cartas 1 a { $leaders }. En tres cartas seguidas de
    la fila siempre debe haber una cruz, y solo una.
part-crossed-answer = cartas { $cards }
part-blue = ¿Cuántas de las cartas marcadas son azules ahora?
part-blue-answer = { $blue }
part-winner-why = Explica por qué gana, jueguen como jueguen.
part-winner-why-1 = Cada jugada voltea exactamente una carta con cruz. Todas acaban rojas, pues una
    azul aún se podría elegir.
part-winner-why-2 = El número de marcadas azules sube o baja 1 en cada jugada. Para pasar de
    { $blue } a 0 hace falta un número { $winner ->
        [first] impar
       *[second] par
    } de jugadas.
part-last-leader = ¿Cuál es la última carta que se puede elegir?
part-last-leader-answer = carta { $last_leader }
part-wide-why = Explica por qué gana, jueguen como jueguen.
part-wide-why-1 = Cada jugada voltea exactamente una de las cartas { $key_cards }, y todas ellas
    acaban rojas.
part-wide-why-2 = Al inicio son { $blue } cartas azules, así que toda partida tiene un número
    { $winner ->
        [first] impar
       *[second] par
    } de jugadas.
