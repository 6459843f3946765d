roster-title = Lista de la clase
roster-read = { $count ->
    [one] Se ha leído un nombre de { $file }.
   *[other] Se han leído { $count } nombres de { $file }.
}
roster-columns = { $count ->
    [one] Cada uno viene de la columna { $columns }.
   *[other] Cada uno une las columnas { $columns }.
}
roster-header = El encabezado está en la línea { $line }.
roster-no-header = No hay encabezado.
roster-line = Línea
roster-name = Nombre
roster-level = Nivel
roster-language = Idioma
roster-large-print = Letra grande
roster-yes = sí
roster-no = no
roster-left-out = Filas descartadas
roster-why = Motivo
roster-text = Texto
roster-all-read = No se ha descartado ninguna fila.

left-out-title = un título
left-out-above-header = encima del encabezado
left-out-repeated-header = el encabezado repetido
left-out-hidden = una fila oculta
left-out-no-name = sin nombre
left-out-error = un error de la hoja de cálculo
left-out-number = un número o una fecha
left-out-summary = un total o una media
left-out-test-pupil = una cuenta de prueba
left-out-staff = un adulto, según la columna de roles
left-out-remark = un título o un pie de página
left-out-second-table = otra tabla
left-out-unwanted = excluida a petición
