nim-title = Tortugas y nim
rules-of-nim = { rules-of-flipflop }
row-key = clave { $key }
row-turtles = voltea { LIST($cards, last: "y") }
spoken-turtles = Cartas de la { $cards } a la 1, desde la izquierda.
spoken-count = Cuenta: { $count }.

nim-step-sides = Las cartas son azules ({ initial-B }) por una cara y rojas ({ initial-R }) por la
    otra. Se numeran desde la derecha.
nim-step-move = Voltea una carta azul y, si quieres, otra carta a su derecha, azul o roja.
nim-step-end = Se juega por turnos. Gana quien deja todas las cartas rojas.
nim-step-count = Cada carta binaria muestra unos números, y el menor es su clave. En cada una,
    cuenta los que son azules en la fila.
nim-step-safe = Una fila es segura si todas las cuentas son pares. Deja siempre una fila segura:
    jugarás al final y ganarás.
nim-step-find = Para dejar segura una fila, cambia solo las cuentas impares. Empieza por una carta
    azul de la mayor clave impar.
nim-step-sum = Las claves con cuenta impar dan la suma de nim: la suma binaria sin llevar. Gana la
    última jugada: deja una fila segura, de suma 0.
nim-in-brief = Por turnos, voltea una carta azul y, si quieres, otra a su derecha. Gana la última
    jugada. Una fila es segura si cada carta binaria muestra una cantidad par de sus números azules.
nim-example-1 = Las cartas { LIST($numbers, last: "y") } son azules. Las claves
    { LIST($odd, last: "y") } tienen cuenta impar: la fila no es segura. Voltear
    { LIST($win, last: "y") } la deja segura.
nim-example-2 = Solo la clave { $odd } tiene cuenta impar. Las cartas { LIST($win, last: "y") }
    difieren solo en esa clave: voltear ambas deja la fila segura.
nim-example-3 = En binario, las cartas { LIST($numbers, last: "y") } son
    { LIST($binary, last: "y") }. Su suma de nim es { $sum_binary }, es decir, { $nim_sum }. Voltear
    { LIST($win, last: "y") } añade justo eso y deja 0.

nim-moves = { flipflop-moves }
nim-moves-about = Hacer jugadas dadas de las tortugas
nim-moves-stem = Haz estas dos jugadas.
nim-moves-hint = Una carta roja pasa a azul.
nim-moves-answer = { $rows }
nim-moves-working = Solo cambian de color las cartas nombradas.

nim-follow = ¿Es una jugada?
nim-follow-about = Distinguir una jugada de una trampa
nim-follow-stem = { player-second } dice que una jugada hizo esto.
nim-follow-hint = ¿Qué cartas cambiaron?
nim-follow-answer = { part-follows-answer }
nim-follow-working = { part-turtle-follows-why-1 }

nim-choices = Cuenta las jugadas
nim-choices-about = Contar las jugadas posibles
nim-choices-stem = Es tu turno.
nim-choices-hint = Una carta azul también se puede voltear sola.
nim-choices-answer = { $leftmost }; { $choices }
nim-choices-working = Una carta azul se voltea sola o con un número menor. Tiene, pues, tantas
    jugadas como su número: { $terms } = { $choices }.

nim-safe = ¿Segura o no?
nim-safe-about = Probar una fila con las cartas binarias
nim-safe-stem = Acabas de dejar esta fila.
nim-safe-hint = Rodea los números bajo cartas azules.
nim-safe-answer = { $counts }; { part-safe-answer }
nim-safe-working = { $nim_sum ->
    [0] Todas las cuentas son pares.
   *[other] Claves con cuenta impar: { $odd }.
}

nim-missing = La tortuga que falta
nim-missing-about = Completar una fila segura
nim-missing-stem = Una carta azul más haría segura esta fila.
nim-missing-hint = Suma las claves con cuenta impar.
nim-missing-answer = { $counts }; { part-missing-turtle-answer }
nim-missing-working = Solo un número está únicamente en las cartas binarias impares: la suma de sus
    claves, { $odd_sum }.

nim-win = La jugada ganadora
nim-win-about = Hallar la única jugada ganadora
nim-win-stem = Te toca, y solo una jugada deja una fila segura.
nim-win-hint = Cada cuenta impar debe cambiar.
nim-win-answer = { $counts }; { part-turtle-move-answer }
nim-win-working = Claves con cuenta impar: { $odd }. Voltear { LIST($win, last: "y") } las cambia y
    deja pares las demás.

nim-sum = La suma de nim
nim-sum-about = Sumar sin llevar y hallar todas las jugadas ganadoras
nim-sum-stem = Te toca, y ganan varias jugadas.
nim-sum-hint = Añade la suma de nim a cada número azul, sin llevar.
nim-sum-answer = { $nim_sum }; { $wins }
nim-sum-working = La suma es { $sum_binary }. Un número azul que baja al añadirla se voltea, junto
    con la carta en que se convierte.

nim-why = Sin salida
nim-why-about = Explicar por qué toda jugada estropea una fila segura
nim-why-stem = Esta fila es segura. { player-second } voltea { LIST($turn, last: "y") }.
nim-why-hint = ¿Pueden dos números estar en las mismas cartas binarias?
nim-why-answer = { $odd }
nim-why-working = { part-spoils-1 } { part-spoils-2 }

nim-values = Otro juego
nim-values-about = Calcular los valores de nim de otro juego
nim-values-stem = Ahora una jugada voltea una carta azul y la que está
    { LIST($distances, last: "o") } lugares a su derecha. Alcanza sus valores, y el suyo es el menor
    de 0, 1, 2… que no alcanza.
nim-values-hint = Empieza por la derecha.
nim-values-answer = { $reached }; { $found_values }
nim-values-working = Cada valor es el menor que falta entre los de las cartas
    { LIST($distances, last: "y") } lugares a la derecha.

part-leftmost-moves = ¿Cuántas jugadas empiezan por la primera carta azul?
part-leftmost-moves-answer = { $leftmost }
part-all-moves = ¿Cuántas jugadas hay en total?
part-all-moves-answer = { $choices }
part-turtle-follows-why = { part-follows-why }
part-turtle-follows-why-1 = { $reason ->
    [legal] La carta { $card } era azul, y se volteó otra más a su derecha.
    [red] La primera carta que cambió, la { $card }, era roja.
   *[too-many] Cambiaron tres cartas, y una jugada voltea dos como mucho.
}
part-counts = Escribe cada cuenta en su casilla.
part-counts-answer = { $counts }
part-safe = ¿Es segura la fila?
part-safe-answer = { $nim_sum ->
    [0] sí
   *[other] no
}
part-missing-turtle = ¿Qué carta es?
part-missing-turtle-answer = carta { $nim_sum }
part-turtle-move = ¿Qué volteas?
part-turtle-move-answer = { $win_cards ->
    [1] solo la carta { $win }
   *[other] cartas { LIST($win, last: "y") }
}
part-odd-keys = ¿Qué claves tienen ahora cuenta impar?
part-odd-keys-answer = { $odd }
part-spoils = ¿Por qué ninguna jugada deja segura una fila segura?
part-spoils-1 = Voltear una carta cambia en 1 la cuenta de cada carta binaria que la muestra.
part-spoils-2 = Todo número está en alguna carta binaria, y dos nunca en las mismas. Así, alguna
    cuenta queda impar.
part-in-binary = Los números azules en binario:
part-in-binary-answer = { $binary }
part-nim-sum = Su suma de nim, en decimal:
part-nim-sum-answer = { $nim_sum }
part-turtle-moves = Todas las jugadas ganadoras:
part-turtle-moves-answer = { $wins }
part-reached = ¿Qué valores alcanza la carta { $next }?
part-reached-answer = { $reached }
part-further-values = Completa los valores de las cartas { LIST($asked, last: "y") }.
part-further-values-answer = { $found_values }

walk-turtles = Ejemplo: dos jugadas
walk-turtles-start = Las cartas { LIST($numbers, last: "y") } son azules. Una jugada empieza por una
    de ellas.
walk-turtles-step = { $turn_cards ->
    [1] Voltea solo la carta { $turn }. Pasa de azul a roja.
   *[other] Voltea las cartas { LIST($turn, last: "y") }. La de la izquierda debe ser azul.
}
walk-turtles-end = Una carta roja puede volver a azul, pero solo con un número mayor.
walk-balance = Ejemplo: la jugada ganadora
walk-balance-start = Las cartas { LIST($numbers, last: "y") } son azules. Cuéntalas en cada carta
    binaria.
walk-balance-step = La carta de clave { $key } muestra { $count }. Es { $parity ->
        [odd] impar.
       *[even] par.
    }
walk-balance-sum = Claves con cuenta impar: { $odd }. ¿Qué jugada cambia solo esas?
walk-balance-end = Voltea { LIST($turn, last: "y") }. Ya todas las cuentas son pares: la fila es
    segura.
walk-nim-sum = Ejemplo: la suma de nim
walk-nim-sum-start = Las cartas { LIST($numbers, last: "y") } son azules. Escríbelas en binario.
walk-nim-sum-step = { $parity ->
    [odd] La columna del { $key } tiene un número impar de unos: escribe 1, sin llevar.
   *[even] La columna del { $key } tiene un número par de unos: escribe 0, sin llevar.
}
walk-nim-sum-sum = La suma de nim es { $nim_sum }. ¿Qué jugada añade justo eso?
walk-nim-sum-end = Voltea { LIST($turn, last: "y") }. Su suma de nim también es { $nim_sum }, así
    que queda 0.

nim-idea = Aquí decide la habilidad, y la habilidad es binaria. Toda jugada estropea una fila
    segura, y toda fila estropeada puede volver a ser segura. La última fila, toda roja, es segura.
    Quien deja una vez una fila segura puede hacerlo hasta el final.
nim-hook = Voltea una carta azul y, si quieres, otra a su derecha. Gana quien las deja todas rojas.
    ¡Empiezas tú!
nim-reveal = El secreto está en estas cartas binarias. Siempre dejé en cada una un número par de
    números azules.
nim-pairs = Pon { $cards } cartas en fila, con la 1 a la derecha. Una persona elige los colores, y
    la otra, quién empieza. Luego, al revés.
nim-reason = Dos números nunca están en las mismas cartas binarias. Toda jugada deja alguna cuenta
    impar, y siempre puedes volver a dejarlas pares.
nim-aim-1 = jugar a las tortugas y anotar las filas
nim-aim-2 = probar una fila con las cartas binarias
nim-aim-3 = hallar una jugada que deje una fila segura
nim-aim-4 = explicar por qué la estrategia nunca falla
nim-aim-5 = sumar en binario sin llevar
nim-script-1 = Pon en fila las { $cards } cartas grandes, todas azules, con la 1 a la derecha.
    Muestra el reto y deja que empiece la clase.
nim-script-2 = Ten en la mano las cartas binarias, de claves { LIST($keys, last: "y") }. Tras cada
    jugada de la clase, cuenta en cada una los números azules. Elige una carta azul de la mayor
    clave con cuenta impar.
nim-script-3 = Voltéala. Suma las claves que queden impares, si las hay, y voltea también esa carta.
    Si abren con { LIST($opening, last: "y") }, son impares las claves { LIST($odd, last: "y") }, y
    tú volteas { LIST($reply, last: "y") }. Practícalo antes.
nim-script-4 = Gana dos veces más. Luego pregunta: «Había { $choices } primeras jugadas posibles.
    ¿Por qué no sirve ninguna?». Muestra la siguiente diapositiva.
nim-ask-1 = Solo dos cartas son azules. ¿Quién gana?
nim-ask-1-answer = Quien debe jugar, que voltea las dos.
nim-ask-2 = ¿Por qué dejé que empezara la clase?
nim-ask-2-answer = La fila azul ya es segura: cada carta binaria muestra { $each } de sus números.
nim-ask-3 = ¿Puede una partida durar para siempre?
nim-ask-3-answer = No. Cada jugada baja el total de los números azules.
nim-ask-4 = ¿Por qué siempre se puede arreglar una fila estropeada?
nim-ask-4-answer = Alguna carta azul está en la mayor clave impar. El número que difiere de ella
    solo en las claves impares es menor: está a su derecha, o es 0 y no necesita carta.
nim-ask-5 = ¿Cuántas de las { $rows } filas son seguras?
nim-ask-5-answer = { $safe_rows }. Sean como sean las demás, solo una forma de colorear las cartas
    { LIST($keys, last: "y") } deja pares todas las cuentas.
nim-mistake-1 = Empezar por una carta roja o voltear una a la izquierda. De dos cartas, el número
    mayor debe ser azul.
nim-mistake-2 = Numerar desde la izquierda. Pon un dedo en la carta 1, a la derecha, antes de cada
    cuenta.
nim-mistake-3 = Tomar el 0 por impar, o creer que una fila segura favorece a quien juega. Es segura
    para quien la dejó.
nim-mistake-4 = Llevar en la suma de nim. Cada columna va por separado: dos unos se anulan.
nim-support = Empieza solo con las cartas 3, 2 y 1, y busca la respuesta a cada jugada. Rodea los
    números antes de contar.
nim-extension-1 = Halla todas las filas seguras con solo tres cartas azules. (Hay
    { $safe_triples }.)
nim-extension-2 = Prueba filas azules de hasta { $last_tried } cartas. ¿Cuándo conviene que empiece
    el rival? (Con { LIST($safe_lengths, last: "o") } cartas.)
nim-extension-3 = ¿Cómo se gana con { $long_row } cartas azules? (Su suma de nim es { $long_sum }:
    voltea solo esa carta.)
nim-computing = Las { $safe_rows } filas seguras de { $cards } cartas son un código que se repara
    solo. Si se voltea una carta por error, las claves impares suman su número. La memoria de un
    ordenador corrige un bit dañado con este código de Hamming.
