// The mystery worksheets, or with part=key their key, from flipdeck's own JSON.
#let class = json("class.json")
#let accent = rgb("#9e1b28")
#let tint = rgb("#fbf4e4")
#set page(paper: "a4", margin: (x: 18mm, top: 15mm, bottom: 20mm))
#set text(font: "Andika", size: 11pt)
#set par(leading: 0.65em, spacing: 1.1em)
#show heading: set text(font: "Roboto Slab", fill: accent)

#let badge(number) = box(baseline: 4pt, circle(radius: 8pt, inset: 0pt, fill: accent, align(center + horizon, text(fill: white, weight: "bold", str(number)))))
#let blank(width) = box(width: width, height: 14pt, stroke: (bottom: 0.5pt))
#let card(numbers, columns, cell) = box(inset: 4pt, radius: 5pt, fill: white, stroke: 0.9pt + accent, grid(
  columns: (cell,) * columns, rows: 21pt, align: center + horizon,
  ..numbers.map(number => if number == none { rect(width: 27pt, height: 19pt, radius: 2pt, stroke: 0.6pt) } else { str(number) }),
))
#let keys(given) = grid(
  columns: (44pt,) * given.keys.len(), column-gutter: 5pt, row-gutter: 6pt, align: center,
  ..range(given.keys.len()).map(index => str(index + 1)),
  ..given.keys.map(key => rect(width: 44pt, height: 39pt, radius: 4pt, fill: tint, stroke: accent, text(font: "Vollkorn", size: 14pt, str(key)))),
  ..if "answers" in given { given.answers.map(times => ("no", "yes", "ringed").at(times)) } else { given.keys.map(_ => rect(width: 16pt, height: 16pt, stroke: 0.6pt)) },
)
#let boxes(count, digits) = grid(
  columns: (21pt,) * count, column-gutter: 2pt, row-gutter: 4pt, align: center,
  ..range(count).rev().map(place => text(fill: accent, weight: "bold", str(calc.pow(2, place)))),
  ..range(count).map(place => rect(width: 21pt, height: 21pt, radius: 2pt, stroke: 0.6pt, digits.at(place - count, default: none))),
)
#let rules = block(width: 100%, inset: 9pt, radius: 5pt, fill: tint, stroke: 0.6pt + gray)[
  *How the trick works*

  #badge(1) This is a mind-reading trick! A friend thinks of a number and tells you which cards show it.

  #badge(2) The first number on a card is its key. The keys double: 1, 2, 4, 8 and so on.

  #badge(3) Add the keys of the cards that show the number. The total is your friend’s number.

  #badge(4) Write 1 for “yes” and 0 for “no”, largest key first: that is the number in binary.

  #grid(
    columns: 2, column-gutter: 16pt, align: horizon,
    for bit in range(4) { card(range(1, 16).filter(number => number.bit-rshift(bit).bit-and(1) == 1), 2, 21pt); h(6pt) },
    [*Example.* The number is on cards 1, 3 and 4, so it is 1 + 4 + 8 = 13. From card 4 down to card 1, the answers give 1101.],
  )
]

#let picture(posed, is-key) = {
  let given = posed.given
  if posed.kind == "mystery-binary" {
    boxes(given.keys.len(), if is-key { posed.found.binary.clusters() } else { () })
  } else if "numbers" in given {
    let numbers = given.numbers
    if is-key {
      for missing in posed.found.at("missing", default: ()) { numbers.at(numbers.position(number => number == none)) = missing }
    }
    card(numbers, 16, 29pt)
  } else if "keys" in given { keys(given) }
}

#let question(posed, is-key) = block(breakable: false, width: 100%, above: 1.2em, {
  [#badge(posed.number) #text(font: "Roboto Slab", weight: "bold", posed.title)]
  par[#posed.stem #if not is-key { [*Hint:* #posed.hint] }]
  picture(posed, is-key)
  for (part, solution) in posed.parts.zip(posed.solutions) {
    let asked = if part.letter == none { part.prompt } else [(#part.letter) #part.prompt]
    if is-key {
      par[#asked *#solution.answer* #h(1fr) \[#part.marks\]]
      list(..solution.steps.map(step => [1 mark for: *#step*]))
    } else if part.room == "lines" {
      par(asked)
      for _ in range(part.marks) { block(blank(100%)) }
    } else { par[#asked #blank((figure: 0pt, short: 45pt, long: 130pt).at(part.room))] }
  }
  if is-key and posed.parts.all(part => part.marking != "steps") { par[Working: #posed.working] }
})

#let foot(left, sheet) = text(size: 8pt)[#left #h(1fr) *Sheet #sheet.id* #context counter(page).display()]

#if sys.inputs.part == "sheets" {
  for sheet in class.sheets {
    page(footer: foot(sheet.name, sheet), {
      heading(class.title)
      par[Name: *#sheet.name* #h(1em) Date: #blank(80pt)]
      rules
      for posed in sheet.questions { question(posed, false) }
    })
  }
} else {
  set text(size: 8pt)
  set par(leading: 0.5em, spacing: 0.6em)
  set table(inset: 2.5pt)
  heading[#class.title: answers]
  for five in class.sheets.chunks(5) {
    let row(posed) = ([*#posed.number* \[#posed.marks\]], ..five.map(sheet => sheet.questions.at(posed.number - 1).answer))
    block(breakable: false, table(
      columns: (1fr,) * (five.len() + 1), stroke: (x: none, y: 0.3pt + gray),
      table.header([*No. \[Marks\]*], ..five.map(sheet => strong(sheet.name))),
      ..five.first().questions.map(row).flatten(),
    ))
  }
  for sheet in class.sheets {
    page(footer: foot([#class.title: answers], sheet), {
      heading(level: 2, sheet.name)
      par[Sheet #sheet.id · Level #sheet.level · #sheet.marks marks]
      for posed in sheet.questions { question(posed, true) }
    })
  }
}
