// The default sheet in the classic theme. With a roster, one named set for each of its lines; with
// a list of titles, one set under each.
#set page(paper: "a4", margin: 0pt)
#set text(font: "Andika", size: 10pt, number-type: "lining", number-width: "tabular")

#let colours = ("#9e1b28", "#1c4b86", "#1d6444", "#a3500e", "#5d2f7c", "#0f6470", "#3d3d46").map(rgb)
#let at(x, y, body) = place(dx: x, dy: y, body)

#let numbers(bit) = text(font: "Vollkorn", weight: "bold", size: 17pt, grid(
  columns: (38pt,) * 4, rows: 22pt, align: center + horizon,
  fill: (_, row) => if calc.odd(row) { rgb("#f5ead0") },
  ..range(1, 64).filter(number => number.bit-rshift(bit).bit-and(1) == 1).map(str),
))

#let instructions = block(width: 150pt)[
  #text(font: "Roboto Slab", weight: "bold")[Read a mind]
  + Ask a friend to think of a number from 1 to 63.
  + Show each card, and ask if it is there.
  + Add up the top-left number of each “yes” card. That is their number!
  #rect(width: 100%, radius: 3pt, fill: rgb("#fbf4e4"), stroke: 0.6pt + gray)[*Example.* \ 28 is on cards 3, 4, 5. \ *4 + 8 + 16 = 28*]
]

#let face(index, title) = {
  let colour = colours.at(index)
  at(0pt, 0pt, rect(width: 180pt, height: 252pt, fill: colour, stroke: 0.25pt + gray))
  at(7pt, 7pt, rect(width: 166pt, height: 238pt, radius: 6pt, fill: rgb("#fffaee")))
  at(9pt, 9pt, rect(width: 162pt, height: 234pt, radius: 4pt, stroke: 0.5pt + colour))
  at(13pt, 21pt, box(width: 154pt, align(center, text(font: "Roboto Slab", weight: "bold", size: 15pt, fill: colour, title))))
  for y in (43pt, 227pt) { at(13pt, y, line(length: 154pt, stroke: 0.5pt + colour)) }
  at(86pt, 40pt, polygon(fill: colour, (0pt, 3pt), (4pt, 0pt), (8pt, 3pt), (4pt, 6pt)))
  at(14pt, 48pt, if index < 6 { numbers(index) } else { instructions })
  at(14pt, 231pt, text(size: 7.5pt, weight: "bold", fill: colour, if index < 6 [Card #(index + 1)] else [Instructions]))
  for x in (0pt, 180pt) {
    for y in (0pt, 252pt) {
      at(x, y, line(end: (if x == 0pt { -6pt } else { 6pt }, 0pt), stroke: 0.25pt))
      at(x, y, line(end: (0pt, if y == 0pt { -6pt } else { 6pt }), stroke: 0.25pt))
    }
  }
}
#let titled(title) = range(7).map(index => box(width: 180pt, height: 252pt, face(index, title)))

#let sheet(faces, name) = page({
  let tag = if name != none { box(width: 100pt, height: 12pt, radius: 6pt, fill: white, stroke: 0.4pt, align(center + horizon, text(size: 8pt, weight: "bold", name))) }
  for (index, face) in faces.enumerate() {
    let (x, y) = (21pt + calc.rem(index, 3) * 186pt, 37pt + calc.quo(index, 3) * 258pt)
    at(x, y, face)
    at(x + 67pt, y + 228pt, tag)
  }
  at(200pt, 820pt, text(size: 7pt)[Print at actual size (100%): each card is 63.5 × 88.9 mm.])
})

#let lines(input) = read(sys.inputs.at(input)).trim().split("\n")
#if "titles" in sys.inputs {
  for title in lines("titles") { sheet(titled(title), none) }
} else {
  let faces = titled("Mystery Calculator")
  for name in if "roster" in sys.inputs { lines("roster") } else { (none,) } { sheet(faces, name) }
}
