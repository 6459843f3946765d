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
#let example = block(width: 100%, inset: 9pt, radius: 5pt, fill: tint, stroke: 0.6pt + gray)[
  *Example.* 13 is on cards 1, 3, 4. Add their keys: 1 + 4 + 8 = 13.

  #for bit in range(4) { card(range(1, 16).filter(number => number.bit-rshift(bit).bit-and(1) == 1), 4, 24pt); h(8pt) }
]

#let question(number, posed) = block(breakable: false, width: 100%, above: 16pt, {
  [#badge(number) #text(font: "Roboto Slab", weight: "bold", posed.kind)]
  par(posed.prompt)
  if "numbers" in posed.given { card(posed.given.numbers, 16, 29pt) } else if "keys" in posed.given and posed.kind != "mystery-binary" { keys(posed.given) }
  if posed.kind in ("mystery-why", "mystery-range") {
    for _ in range(if posed.kind == "mystery-why" { 3 } else { 1 }) { block(blank(100%)) }
  } else if posed.kind != "mystery-gaps" { par[Sum: #blank(170pt) Number: #blank(45pt)] }
})

#if sys.inputs.part == "sheets" {
  for sheet in class.sheets {
    page(footer: text(size: 8pt)[#sheet.name #h(1fr) *Sheet #sheet.id* #context counter(page).display()], {
      heading(class.title)
      par[Name: *#sheet.name* #h(1em) Date: #blank(80pt)]
      par[The first number on each card is its key. The keys double: 1, 2, 4, 8 and so on. Every number is a sum of different keys, and it is printed on just the cards with those keys.]
      example
      for (index, posed) in sheet.questions.enumerate() { question(index + 1, posed) }
    })
  }
} else {
  set page(numbering: "1 / 1")
  set par(leading: 0.5em, spacing: 0.55em)
  set table(inset: 3.5pt)
  heading[#class.title: answers]
  for first in (0, 4) {
    text(size: 9.6pt, table(
      columns: (auto,) + (1fr,) * 4, stroke: (x: none, y: 0.3pt + gray),
      table.header([*Sheet*], ..range(first + 1, first + 5).map(str)),
      ..class.sheets.map(sheet => (strong(sheet.name), ..sheet.questions.slice(first, first + 4).map(posed => posed.answer))).flatten(),
    ))
  }
  for sheet in class.sheets {
    block(breakable: false, {
      heading(level: 2, sheet.name)
      par[Sheet #sheet.id · Level #sheet.level]
      for (index, posed) in sheet.questions.enumerate() { par[#badge(index + 1) *#posed.answer* #h(1em) #posed.working] }
    })
  }
}
