## The index.

site-tagline = Cuatro juegos, un secreto: una fila de cartas es un número binario.
site-mystery-pitch = Piensa un número. Di en qué cartas está y te leeremos la mente.
site-flip-pitch = Voltea una carta y su vecina la sigue. ¿Puedes seguir para siempre?
site-flipflop-pitch = Azul o rojo, tres cartas a la vez. ¿Vencerás a un rival perfecto?
site-play = Jugar
site-print = Para imprimir
site-for-class = Para la clase
site-file-cards = Cartas binarias
site-file-cards-fibonacci = Cartas de Fibonacci
site-file-cards-ternary = Cartas ternarias
site-file-cards-lie = Cartas cazamentiras
site-file-flip-cards = Cartas para jugar
site-file-flip-trace = Una partida, paso a paso
site-file-flipflop-cards = Cartas azules y rojas
site-file-flipflop-answers = Solución
site-file-nim-cards = Cartas para las tortugas
site-file-worksheet = Ficha de ejercicios
site-file-worksheet-key = Soluciones de la ficha

## On every game's page. The script fills in the arguments, so no message below may select on one.

site-puzzles = Juegos
site-needs-script = Este juego necesita JavaScript.
site-range = ({ $least } a { $most })
site-brought-into-range = Solo enteros de { $least } a { $most }: se ha cambiado a { $number }.
site-fewer = Una carta menos
site-more = Una carta más
site-undo = Deshacer
site-card = Carta { $card }, { $side }
site-trace = Jugada a jugada

## The mystery calculator. $typed is the performer's guess.

site-mode = Modo de juego
site-mode-tap = Tocar cartas
site-mode-ask = Adivina
site-mode-rehearse = Ensayar
site-scheme = Baraja
site-scheme-binary = Binaria
site-scheme-fibonacci = Fibonacci
site-scheme-ternary = Ternaria
site-scheme-lie = Con mentira
site-key-cards = Con clave
site-prompt-tap = Piensa un número del 1 al { $max }. Toca todas las cartas en las que esté.
site-prompt-ask = Piensa un número del 1 al { $max } y guárdalo en secreto.
site-prompt-rehearse = Ahora haces tú el truco. Alguien pensó un número del 1 al { $max } y dio
    estas respuestas.
site-twist-ternary-tap = Toca dos veces si lleva círculo.
site-twist-ternary = Fíjate en si lleva círculo.
site-twist-lie = Una de las respuestas puede ser mentira.
site-waiting = Tu número aparecerá aquí.
site-until-done = Cuando hayas tocado tus cartas, pulsa «Listo».
site-done = Listo
site-question = Carta { $card } de { $count }: ¿está aquí tu número?
site-ask-ring = ¿Lleva círculo?
site-reply-plain = Sí, sin círculo
site-reply-ringed = Sí, con círculo
site-your-number = Tu número es el { $number }.
site-no-number = Ningún número da estas respuestas. Vuelve a mirar las cartas.
site-lie = La mentira fue sobre la carta { $card }.
site-no-lie = No hubo mentira.
site-lie-stamp = ¡mentira!
site-yes-cards = Cartas con «sí»: { $card }. ¿Cuál es el número?
site-guess = El número pensado
site-type-guess = Escribe un número entero
site-check = Comprobar
site-right = ¡Bien, es el { $number }!
site-wrong = No es el { $typed }, sino el { $number }.
site-tally = Aciertos: { $right } de { $count }.
site-show-sum = Ver la suma
site-digits = Cuántas veces cuenta cada clave
site-again = Otro número

## The flip game.

site-strategy = El juego automático elige
site-strategy-random = Una carta al azar
site-strategy-leftmost = La de la izquierda: partida corta
site-strategy-rightmost = La de la derecha: partida larga
site-last-card = Última carta
site-last-alone = Se voltea sola
site-last-never = Nunca se elige
site-locked = (termina antes)
site-restart = Reiniciar
site-auto = Automático
site-pause = Pausa
site-playing = Jugando en automático…
site-flip-start = Toca una carta boca abajo.
site-flip-locked = Termina esta partida para usar hasta { $most } cartas.
site-flip-unlocked = ¡Ahora elige hasta { $most } cartas!
site-flip-moved = Carta { $card } elegida.
site-flip-undone = Jugada deshecha.
site-flip-value = El valor es { $value }.
site-face-up = La carta { $card } está boca arriba. Elige una boca abajo.
site-flip-falls = Una jugada resta lo que vale la carta elegida. Su vecina solo puede devolver la
    mitad, así que el valor baja en cada jugada.

## Flip-flop. $player and $winner are Alice or Bob.

site-opponent = Rival
site-computer-as = El ordenador, como { $player }
site-person = Otra persona
site-start = Inicio
site-start-blue = Todo azul
site-start-random = Al azar
site-you = tú
site-computer = ordenador
site-points = puntos
site-flipflop-prompt = Toca una carta azul: se voltea con las dos siguientes.
site-hint = Pista
site-new-game = Nueva partida
site-to-move = Le toca a { $player }.
site-led = { $player } ha jugado la carta { $card }.
site-is-red = La carta { $card } es roja. Elige una azul.
site-cannot-lead = La carta { $card } no se puede elegir: necesita dos cartas a su derecha.
site-hint-text = La carta { $card } es una jugada óptima. Jugadas restantes con juego óptimo:
    { $moves }.
site-wins = ¡{ $winner } gana en la jugada { $moves }! Puntos: { $winner } { $winner_score },
    { $loser } { $loser_score }.
site-why-start = El inicio, con una estrella bajo cada carta clave
site-why-counts = Cartas clave azules, jugada a jugada
site-key-card = carta clave

site-nim-pitch = Aquí importa la jugada correcta. Un solo fallo, y gana el ordenador.
site-starter = Empieza
site-nim-turn = Voltear
site-nim-yours = Elige las cartas de tu jugada.
site-nim-thinking = El ordenador está pensando.
site-nim-played = El ordenador ha volteado { $card }.
site-nim-illegal = Eso no es una jugada de este juego. La carta más a la izquierda debe ser azul:
    mira la regla de arriba.
site-nim-hint = Voltear { $card } gana.
site-nim-no-hint = Desde aquí no gana ninguna jugada: la suma de nim ya es 0.
site-nim-won = ¡Ganas: el ordenador no puede jugar!
site-nim-lost = No puedes jugar, así que gana el ordenador.
site-nim-method = Puedes ganar cada partida nueva. Cada carta tiene un valor. Suma los de las cartas
    azules en binario sin llevar: esa es la suma de nim. Déjala en 0 en cada jugada, y la última
    será tuya.
site-nim-values = Mostrar los valores
site-nim-sum = Suma de nim: { $value }
