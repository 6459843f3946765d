//! Reads a finished PDF back: its words, clips, shapes and pictures, at their places on the page.

use std::collections::{BTreeSet, HashMap};

use kurbo::{Affine, Point, Rect, Size, Vec2};
use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object};

pub struct Pdf {
    pub document: Document,
    pub pages: Vec<Page>,
}

/// Places are in points from the bottom left corner.
#[derive(Default)]
pub struct Page {
    pub size: Size,
    pub boxes: HashMap<String, Rect>,
    pub words: Vec<Word>,
    /// The outermost clips, of which each card has one.
    pub clips: Vec<Rect>,
    pub fills: Vec<Rect>,
    /// Each stroked line or closed outline, and whether it is dashed.
    pub strokes: Vec<(Rect, bool)>,
    pub pictures: Vec<Affine>,
    pub operators: BTreeSet<String>,
}

pub struct Word {
    pub text: String,
    pub start: Point,
    /// From the baseline to the height of capitals.
    pub bounds: Rect,
    pub size: f64,
    /// The direction in which its letters stand up.
    pub up: Vec2,
    pub colour: Vec<f64>,
}

impl Page {
    pub fn text(&self) -> String {
        super::joined(self.words.iter().map(|word| &word.text), " ")
    }

    pub fn words_in(&self, area: Rect) -> impl Iterator<Item = &Word> {
        self.words
            .iter()
            .filter(move |word| area.contains(word.bounds.center()))
    }

    /// The numbers in a card's grid, which come before the "Card 1" at its foot.
    pub fn numbers_in(&self, card: Rect) -> Vec<u32> {
        self.words_in(card)
            .take_while(|word| word.text != "Card")
            .filter_map(|word| word.text.parse().ok())
            .collect()
    }
}

/// Without the tags of their subsets.
pub fn font_names(pdf: &[u8]) -> BTreeSet<String> {
    let document = Document::load_mem(pdf).unwrap();
    let names = document.objects.values().filter_map(|object| {
        let name = object.as_dict().ok()?.get(b"BaseFont").ok()?;
        let (_, name) = str::from_utf8(name.as_name().ok()?).ok()?.split_once('+')?;
        Some(name.to_owned())
    });
    names.collect()
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Self {
        let document = Document::load_mem(bytes).unwrap();
        let mut fonts = HashMap::new();
        let page = |id| {
            let entries = document.get_dictionary(id).unwrap();
            let boxes =
                entries
                    .iter()
                    .filter(|(key, _)| key.ends_with(b"Box"))
                    .map(|(key, value)| {
                        let edges = numbers(value.as_array().unwrap());
                        (
                            String::from_utf8_lossy(key).into_owned(),
                            Rect::new(edges[0], edges[1], edges[2], edges[3]),
                        )
                    });
            let boxes: HashMap<String, Rect> = boxes.collect();
            let page = Page {
                size: boxes["MediaBox"].size(),
                boxes,
                ..Page::default()
            };
            let mut reader = Reader {
                document: &document,
                resources: dictionary(&document, entries, "Resources"),
                fonts: &mut fonts,
                page,
            };
            reader.run(&stream(&document, entries, "Contents"), State::default());
            reader.page
        };
        Self {
            pages: document.page_iter().map(page).collect(),
            document,
        }
    }

    pub fn text(&self) -> String {
        super::joined(self.pages.iter().map(Page::text), "\n")
    }

    /// An entry of the trailer, by a path such as `Root/Lang`, as text.
    pub fn entry(&self, path: &str) -> Option<String> {
        let (parents, last) = path.rsplit_once('/')?;
        let parent = parents
            .split('/')
            .fold(&self.document.trailer, |parent, key| {
                dictionary(&self.document, parent, key)
            });
        let value = parent.get(last.as_bytes()).ok()?;
        value
            .as_name()
            .map(|name| String::from_utf8_lossy(name).into_owned())
            .or_else(|_| lopdf::decode_text_string(value))
            .ok()
    }

    pub fn bookmarks(&self) -> Vec<String> {
        let items = self
            .document
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok())
            .filter(|item| item.has(b"Dest") && item.has(b"Title"));
        items
            .map(|item| lopdf::decode_text_string(item.get(b"Title").unwrap()).unwrap())
            .collect()
    }

    pub fn images(&self) -> Vec<&lopdf::Stream> {
        let streams = self
            .document
            .objects
            .values()
            .filter_map(|object| object.as_stream().ok());
        streams
            .filter(|stream| {
                stream
                    .dict
                    .get(b"Subtype")
                    .and_then(Object::as_name)
                    .is_ok_and(|name| name == b"Image")
            })
            .collect()
    }
}

fn dictionary<'a>(document: &'a Document, parent: &'a Dictionary, key: &str) -> &'a Dictionary {
    parent
        .get_deref(key.as_bytes(), document)
        .unwrap()
        .as_dict()
        .unwrap()
}

fn stream(document: &Document, parent: &Dictionary, key: &str) -> Vec<u8> {
    parent
        .get_deref(key.as_bytes(), document)
        .unwrap()
        .as_stream()
        .unwrap()
        .decompressed_content()
        .unwrap()
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects
        .iter()
        .filter_map(|object| object.as_float().ok())
        .map(f64::from)
        .collect()
}

fn utf16(bytes: &[u8]) -> String {
    String::from_utf16(
        &bytes
            .chunks(2)
            .map(|pair| u16::from_be_bytes([pair[0], pair[1]]))
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

/// Each glyph's text and width.
type Font = HashMap<u16, (String, f64)>;

fn read_font(document: &Document, font: &Dictionary) -> Font {
    let descendant = font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0]
        .as_dict()
        .unwrap();
    let mut widths = HashMap::new();
    for run in descendant.get(b"W").unwrap().as_array().unwrap().chunks(2) {
        widths.extend((run[0].as_i64().unwrap() as u16..).zip(numbers(run[1].as_array().unwrap())));
    }
    let map = String::from_utf8(stream(document, font, "ToUnicode")).unwrap();
    let hex = |text: &str| {
        (0..text.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
            .collect::<Vec<_>>()
    };
    let lines = map
        .split("beginbfchar")
        .skip(1)
        .flat_map(|block| block.split("endbfchar").next().unwrap().lines());
    let pairs = lines.filter_map(|line| {
        line.trim()
            .strip_prefix('<')?
            .strip_suffix('>')?
            .split_once("> <")
    });
    pairs
        .map(|(glyph, text)| (u16::from_str_radix(glyph, 16).unwrap(), utf16(&hex(text))))
        .map(|(glyph, text)| (glyph, (text, widths[&glyph])))
        .collect()
}

#[derive(Clone, Default)]
struct State {
    transform: Affine,
    font: String,
    size: f64,
    colour: Vec<f64>,
    dashed: bool,
    clipped: bool,
}

struct Reader<'a> {
    document: &'a Document,
    resources: &'a Dictionary,
    fonts: &'a mut HashMap<String, Font>,
    page: Page,
}

impl Reader<'_> {
    fn run(&mut self, content: &[u8], mut state: State) {
        let mut saved = Vec::new();
        let mut path: Vec<Rect> = Vec::new();
        let mut text_matrix = Affine::IDENTITY;
        let mut actual_text = None;
        let whole = |path: &[Rect]| {
            path.iter()
                .copied()
                .reduce(|all, part| all.union(part))
                .unwrap()
        };
        for operation in Content::decode(content).unwrap().operations {
            let (operands, values) = (&operation.operands, numbers(&operation.operands));
            let name = || String::from_utf8_lossy(operands[0].as_name().unwrap()).into_owned();
            let point =
                || state.transform * Point::new(values[values.len() - 2], values[values.len() - 1]);
            match operation.operator.as_str() {
                "q" => saved.push(state.clone()),
                "Q" => state = saved.pop().unwrap(),
                "cm" => state.transform *= Affine::new(values.try_into().unwrap()),
                "rg" | "k" => state.colour = values,
                "d" => state.dashed = !operands[0].as_array().unwrap().is_empty(),
                "m" => path.push(Rect::from_points(point(), point())),
                "l" | "c" => *path.last_mut().unwrap() = path.last().unwrap().union_pt(point()),
                "W" if !std::mem::replace(&mut state.clipped, true) => {
                    self.page.clips.push(whole(&path))
                }
                "n" => path.clear(),
                "f" | "f*" | "B" | "B*" => self.page.fills.push(whole(&std::mem::take(&mut path))),
                "S" => self
                    .page
                    .strokes
                    .extend(path.drain(..).map(|part| (part, state.dashed))),
                "Tf" => (state.font, state.size) = (name(), values[0]),
                "Tm" => text_matrix = Affine::new(values.try_into().unwrap()),
                "BDC" => {
                    let stated = operands[1].as_dict().unwrap().get(b"ActualText").ok();
                    actual_text = stated.map(|text| utf16(&text.as_str().unwrap()[2..]));
                }
                "EMC" => actual_text = None,
                "TJ" => self.show(
                    operands[0].as_array().unwrap(),
                    &state,
                    text_matrix,
                    &mut actual_text,
                ),
                "Do" => {
                    let objects = dictionary(self.document, self.resources, "XObject");
                    if objects
                        .get_deref(name().as_bytes(), self.document)
                        .unwrap()
                        .as_stream()
                        .unwrap()
                        .dict
                        .has(b"BBox")
                    {
                        self.run(&stream(self.document, objects, &name()), state.clone());
                    } else {
                        self.page.pictures.push(state.transform);
                    }
                }
                _ => {}
            }
            self.page.operators.insert(operation.operator);
        }
    }

    fn show(
        &mut self,
        parts: &[Object],
        state: &State,
        text_matrix: Affine,
        actual_text: &mut Option<String>,
    ) {
        let load = || {
            read_font(
                self.document,
                dictionary(
                    self.document,
                    dictionary(self.document, self.resources, "Font"),
                    &state.font,
                ),
            )
        };
        let font = self.fonts.entry(state.font.clone()).or_insert_with(load);
        let to_page = state.transform * text_matrix * Affine::scale(state.size / 1000.0);
        let rise = to_page * Point::new(0.0, 1000.0) - to_page * Point::ZERO;
        let mut pen = 0.0;
        for part in parts {
            pen -= part.as_float().map_or(0.0, f64::from);
            for glyph in part.as_str().unwrap_or_default().chunks(2) {
                let (own, width) = &font[&u16::from_be_bytes([glyph[0], glyph[1]])];
                let text = actual_text.as_mut().map_or(own.clone(), std::mem::take);
                let (start, bounds) = (
                    to_page * Point::new(pen, 0.0),
                    to_page.transform_rect_bbox(Rect::new(pen, 0.0, pen + width, 700.0)),
                );
                pen += width;
                let size = rise.length();
                let touches = |word: &&mut Word| {
                    word.bounds
                        .inflate(0.12 * size, 0.12 * size)
                        .contains(start)
                        && (word.size - size).abs() < 0.01
                };
                match self.page.words.last_mut().filter(touches) {
                    _ if text == " " => {}
                    Some(word) => {
                        word.text += &text;
                        word.bounds = word.bounds.union(bounds);
                    }
                    None => self.page.words.push(Word {
                        text,
                        start,
                        bounds,
                        size,
                        up: rise / size,
                        colour: state.colour.clone(),
                    }),
                }
            }
        }
    }
}
