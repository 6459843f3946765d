month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre

card-question-day = ¿Está aquí tu día?
card-question-month = ¿Está aquí tu mes?
birthday-heading = Adivina un cumpleaños
birthday-think = Pide a alguien que piense en su cumpleaños.
birthday-day = { $place ->
    [last] Cartas { $first } a { $last }: suma el último número de las que tengan su día.
   *[first] Cartas { $first } a { $last }: suma el primer número de las que tengan su día.
}
birthday-month = { $place ->
    [last] Haz lo mismo con el mes, cartas { $first } a { $last }. Su último mes vale:
   *[first] Haz lo mismo con el mes, cartas { $first } a { $last }. Su primer mes vale:
}
birthday-day-is = Día:
birthday-month-is = Mes:
why-months = Las cartas de los meses funcionan igual, con las claves { $keys }: enero vale 1 y
    diciembre, 12.
answers-days = Todos los días
answers-months = Todos los meses

leaflet-title = { $title }: el secreto
leaflet-effect = { $subject ->
    [birthday] Una persona piensa en su cumpleaños y separa { $count } cartas según aparezca en
        ellas o no. Sin ver ninguna cara, anuncias la fecha.
    [item] Una persona elige algo en secreto y separa { $count } cartas según aparezca en ellas o
        no. Sin ver ninguna cara, anuncias lo que eligió.
   *[number] Una persona piensa un número y separa { $count } cartas según aparezca en ellas o no.
        Sin ver ninguna cara, anuncias el número.
}
leaflet-secret = Las marcas
leaflet-marks = Cada carta lleva un rosetón en las esquinas del dorso, y uno pequeño al pie de la
    cara. Un pétalo está hueco. Cuenta en el sentido de las agujas del reloj desde el de arriba: si
    el hueco es el primero, es la carta 1; si es el segundo, la carta 2. En un dorso, lee una de las
    esquinas más alejadas de ti; da igual hacia dónde mire la carta. Aquí, el número bajo cada
    rosetón es lo que suma esa carta.
leaflet-letters = Las letras descubren una mentira y no están en las cartas: apréndelas o ten este
    folleto a mano, oculto.
leaflet-two-sums = Las { $days } primeras son para el día, y las demás para el mes.
leaflet-method = El método
leaflet-ask = Entrega las cartas y deja que las baraje. Se queda con las que muestran su elección y
    las pone boca abajo, una junto a otra: son las cartas «sí».
leaflet-ask-ternary = Entrega las cartas y deja que las baraje. Pone boca abajo, en dos filas, las
    que muestran su elección: una si lleva círculo y otra si no. Son las cartas «sí».
leaflet-ask-lie = Entrega las cartas y deja que las baraje. Pone boca abajo, una junto a otra, las
    que muestran su elección: son las cartas «sí». Puede hacer trampa con una carta.
leaflet-mend = Corrige esa respuesta. Si todo es par, no hay mentira.
leaflet-add = { $subject ->
    [birthday] Lee las marcas de las cartas «sí». Suma las del día y luego las del mes: esa es la
        fecha.
    [item] Lee las marcas de las cartas «sí» y suma sus valores. La lista de sumas dice qué eligió.
   *[number] Lee las marcas de las cartas «sí» y suma sus valores. Ese es su número.
}
leaflet-patter = La charla
leaflet-opening = Al empezar: «Un pensamiento es débil hasta que se repite. Cada vez que veas el
    tuyo en una carta, sonará un poco más fuerte».
leaflet-sorting = Mientras las separa: «Tómate tu tiempo y mira bien cada fila. Yo me doy la vuelta.
    Deja las cartas boca abajo, para que no vea nada».
leaflet-ending = Al leer las marcas: «Ahora tápalas con las manos y mírame. Repítelo para ti, una
    vez más. ¡Ahí está!».
leaflet-advice = Suma antes de que tape las cartas y no vuelvas a mirarlas. Espera un poco antes de
    hablar, y no repitas el truco ante el mismo público.
leaflet-sums = Las sumas
