mystery-title = Cartas mágicas
flip-title = El juego de voltear
flipflop-title = Flip-flop
mixed-title = Juegos de cartas binarios
answers-title = { $title }: soluciones
player-first = Alice
player-second = Bob
decimal-mark = ,
colon = :
example = Ejemplo.
none = ninguna

column-adds = Suma
column-best = Óptima
column-better = Mejor
column-binary = Binario
column-card = Carta
column-cards = Cartas
column-changed = Cambio
column-drop = Baja
column-game = Partida
column-item = Elemento
column-leader = Guía
column-leaders = Guías en orden
column-leads = Veces como guía (cartas 1 a { $leaders })
column-left = Jugadas
column-length = Jugadas
column-letters = Letras
column-move = Jugada
column-number = N.º
column-player = Juega
column-position = Posición
column-result = Tipo
column-row = Fila
column-sheet = Ficha
column-sum = Suma
column-value = Valor
column-verdict = Veredicto
column-why = Cálculo

side-1 = boca abajo
side-0 = boca arriba
side-B = azul
side-R = rojo

result-won = ganada
result-lost = perdida

spoken-cards-from-left = Cartas 1 a { $cards }, desde la izquierda.
spoken-blank = en blanco
spoken-all-blank = todo en blanco
spoken-value = valor { $value }
spoken-ringed = { $entry } con círculo
spoken-letters = letras: { $letters }
spoken-no-key = sin clave
spoken-box = una casilla para marcar
spoken-bar = Longitud { $moves }, partidas: { $games }.
spoken-move = { $card } lleva a { $to }
spoken-rulers = Una regla horizontal de 100 mm, otra de 4 pulgadas y una vertical de 100 mm.
spoken-scales = Escalas para X e Y, de −10 a 10 mm, alrededor del centro de la página.
spoken-net = Recorta por las líneas continuas, dobla por las discontinuas y pega la pestaña
    larga.
spoken-windows = Tiene ventanas para recortar, y se coloca con { card-yes } o { card-no }
    arriba.
