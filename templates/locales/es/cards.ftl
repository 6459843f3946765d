card-label = Carta { $number }
card-question = { $subject ->
    [item] ¿Está aquí lo que elegiste?
   *[number] ¿Está aquí tu número?
}
card-yes = Sí
card-no = ×
card-turn = ¿No está? Pon la { $no } arriba.
card-base = Carta base
card-base-help = Pon primero esta carta y apila las demás encima.
card-instructions = Instrucciones
card-crib = Ayuda
card-overview = Los dibujos
card-choose = Elige uno en secreto.
card-rules = Reglas
card-back = El dorso de una carta.

how-heading = Lee la mente
how-think = { $subject ->
    [item] Pide a alguien que elija en secreto algo de las cartas.
   *[number] Pide a alguien que piense un número del 1 al { $max }.
}
how-think-picture = Pide a alguien que elija en secreto en «{ card-overview }», y aparta esa carta.
how-ask = Muestra cada carta y pregunta si está en ella.
how-ask-fibonacci = Muestra las cartas en orden, desde la 1, y pregunta si está.
how-ask-ternary = Muestra cada carta. Pregunta si está y si lleva círculo.
how-ask-lie = Muestra las { $count } cartas y pregunta si está. Puede mentir una vez.
how-add = { $place ->
    [last] Suma el último número de cada carta «sí». ¡Ese es su número!
   *[first] Suma el número de arriba a la izquierda de cada carta «sí». ¡Ese es su número!
}
how-add-item = La ayuda dice cuánto suma cada carta «sí». Busca allí el total.
how-twice = Con círculo, cuenta doble.
how-skip = Tras un «sí», salta la carta siguiente: siempre es «no».
how-catch = Cuenta cada letra en las cartas «sí». Las de recuento impar señalan la carta de la
    mentira.
how-add-lie = Corrige esa respuesta. Suma las cartas «sí» según la ayuda.
how-cut = Recorta primero las ventanas marcadas con ✂.
how-stack = Muestra cada carta. Ponla sobre la carta base con el SÍ arriba si está, y con la ×
    arriba si no.
how-window = ¡A través del montón solo se ve lo que eligió!
how-example = { $name } está en las cartas { $cards }.
how-example-marked = Con círculo: { $marked }.
how-example-window = Para { $name }, las cartas { $cards } van con el SÍ arriba; las demás, con la
    ×.
how-example-lie = «Sí» a { $said } da impar en { $odd }: la carta { $lie } es en realidad un «sí».

crib-place = { $place ->
    [hidden] La clave de cada carta está en el folleto, bajo su rosetón.
    [last] La clave de cada carta va oculta: es su último número.
   *[first] La clave de cada carta es su número de arriba a la izquierda.
}
crib-lie = Las cartas de una letra no suman. Si todo es par, no hay mentira.

sheet-scale = Imprime a tamaño real (100 %): cada carta mide { $width } × { $height } mm.
sheet-fold = Dobla por las marcas discontinuas, pega y recorta.
sheet-duplex = { $edge ->
    [short] Imprime a doble cara, girando por el borde corto.
   *[long] Imprime a doble cara, girando por el borde largo.
}
box-alt = El desarrollo plano de un estuche para cartas.
box-cut = cortar
box-fold = marcar y doblar
box-glue = pegar aquí
box-inside = Contenido
box-blurb-numbers = Alguien piensa un número del 1 al { $max } y solo dice en qué cartas está. Tú lo
    adivinas al instante, siempre.
box-blurb-items = Alguien elige en secreto entre { $max } opciones y solo dice en qué cartas está la
    suya. Tú la adivinas siempre.
box-blurb-birthday = Alguien solo dice en qué cartas están el día y el mes de su cumpleaños. Tú
    anuncias la fecha al instante.
box-blurb-window = Alguien elige en secreto entre { $max } opciones. Apila las cartas según sus
    respuestas y la suya aparece en la ventana.
box-blurb-game = Pon las cartas en fila y voltéalas según las reglas. La partida siempre termina.
    ¿Sabes por qué?
box-number-cards = { $count ->
    [one] { $count } carta de números
   *[other] { $count } cartas de números
}
box-word-cards = { $count ->
    [one] { $count } carta de palabras
   *[other] { $count } cartas de palabras
}
box-picture-cards = { $count ->
    [one] { $count } carta de dibujos
   *[other] { $count } cartas de dibujos
}
box-window-cards = { $count ->
    [one] { $count } carta con ventanas y una base
   *[other] { $count } cartas con ventanas y una base
}
box-day-cards = { $count } cartas para el día
box-month-cards = { $count } cartas para el mes
box-playing-cards = { $count ->
    [one] { $count } carta de dos caras
   *[other] { $count } cartas de dos caras
}
box-overviews = { $count ->
    [one] { $count } carta para elegir
   *[other] { $count } cartas para elegir
}
box-instructions = { $count ->
    [one] { $count } carta de instrucciones
   *[other] { $count } cartas de instrucciones
}
box-cribs = { $count ->
    [one] { $count } carta de ayuda
   *[other] { $count } cartas de ayuda
}
box-leaflet = { $count ->
    [one] { $count } folleto
   *[other] { $count } folletos
}
box-rules = 1 carta con las reglas

calibrate-title = Prueba de impresora
calibrate-front = anverso
calibrate-back = reverso
calibrate-print = { $edge ->
    [short] Imprime las dos páginas en una hoja, a tamaño real (100 %), girando por el borde corto.
   *[long] Imprime las dos páginas en una hoja, a tamaño real (100 %), girando por el borde largo.
}
calibrate-measure = Mide las reglas. Si se quedan cortas, desactiva «Ajustar a la página» y vuelve a
    imprimir.
calibrate-read = Pon la hoja al trasluz, con el reverso hacia ti y su texto derecho. Lee X donde la
    línea vertical de la cruz corta la escala de arriba, e Y donde la horizontal corta la escala de
    la izquierda.
calibrate-use = Indica esos dos números siempre que imprimas dorsos:
calibrate-studio = En el estudio es «Desplazar los dorsos».

why-heading = Por qué funciona el truco
why-binary = Las claves son { $keys }: cada una supera en 1 a la suma de todas las anteriores. Por
    eso, todo número del 1 al { $max } se escribe de una sola manera como suma de claves distintas:
    es su forma binaria. Cada carta lleva los números cuya suma usa su clave. Decir en qué cartas
    está un número equivale, pues, a dictar su suma.
why-fibonacci = Las claves son los números de Fibonacci { $keys }. Resta de un número la mayor clave
    que quepa y repite con lo que queda. Lo que queda siempre es menor que la clave anterior, así
    que nunca se toman dos claves vecinas. Por el teorema de Zeckendorf, todo número del 1 al
    { $max } tiene una única suma de este tipo. Cada carta lleva los números cuya suma usa su clave.
why-ternary = Las claves son { $keys }: cada una es el triple de la anterior. Todo número del 1 al
    { $max } se escribe de una sola manera como una suma que usa cada clave cero, una o dos veces:
    es su forma en base 3. Cada carta lleva los números cuya suma usa su clave, con un círculo en
    los que la usan dos veces.
why-lie = Las { $checks } últimas cartas son de control y tienen una sola letra. Se rellenan de modo
    que, para cada letra, todo número esté en una cantidad par de las cartas que la llevan. Mentir
    sobre una carta vuelve impar el recuento de sus letras, y solo de ellas, y no hay dos cartas con
    las mismas letras. Es un código de Hamming. Corregida la mentira, las demás cartas forman el
    truco binario.
why-window = Con el SÍ arriba, las ventanas de una carta dejan ver justo las casillas de la carta
    base cuyos números están en esa carta. Al darle media vuelta, dejan ver justo las demás. Así,
    cada carta tapa la mitad de lo que queda, y a través de todas solo se ve el número que concuerda
    con todas las respuestas.
why-items = Cada elemento representa el número que tiene al lado en la tabla.
answers-every = { $subject ->
    [item] Todos los elementos
   *[number] Todos los números
}
answers-marked = En las cartas entre paréntesis, el número lleva círculo:

reveal-lie = { $card ->
    [0] No hubo mentira.
   *[other] La mentira fue sobre la carta { $card }.
}
check-scheme = sistema: { $scheme }, { $cards } cartas, del 1 al { $max }
check-unknown = Estas { $cards } cartas no se parecen a ninguna baraja binary, fibonacci, ternary o
    lie.
check-own-rule = sistema: desconocido, { $cards } cartas, del { $min } al { $max }
check-alike = el { $found } y el { $expected } dan las mismas respuestas
check-fails = El truco falla: no todos los números se distinguen de los demás.
check-lie-missed = El truco funciona: cada número se distingue de los demás.
    Una mentira puede pasar inadvertida.
check-lie-noticed = El truco funciona: cada número se distingue de los demás.
    Una mentira siempre se nota, pero no siempre se puede corregir.
check-lie-found = El truco funciona: cada número se distingue de los demás.
    Una mentira siempre se puede encontrar y corregir.
check-wrong = la carta { $card } tiene el { $found } en lugar del { $expected }
check-extra = en la carta { $card } sobra el { $found }
check-missing = en la carta { $card } falta el { $expected }
check-unmarked = en la carta { $card }, el { $found } no está marcado y debería estarlo
check-marked = en la carta { $card }, el { $found } está marcado y no debería estarlo
check-missing-card = falta la carta { $card }, de clave { $expected }
check-extra-card = la carta de la línea { $line } no pertenece a la baraja
check-unguarded = las cartas de control no detectarían una mentira sobre la carta { $card }
check-line = (línea { $line })
check-verdict = { $faults ->
    [0] Sin erratas: todos los números se adivinan bien.
    [one] 1 errata.
   *[other] { $faults } erratas.
}
