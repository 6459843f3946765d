//! What Markdown cannot say, written as a comment: `<!-- lines 3 -->`.

/// A count of lines or columns is cut down to this.
const LARGEST_COUNT: usize = 40;

/// All but `Right` stand on a line of their own.
#[derive(Clone, Copy, PartialEq)]
pub enum Directive {
    /// Everything up to `End` stays on one page.
    Keep,
    End,
    Page,
    /// This many ruled lines to write on.
    Lines(usize),
    /// An empty box, as high as this many lines.
    Box(usize),
    /// The next table may stand in up to this many columns side by side.
    Columns(usize),
    /// Up to `Below`, a figure and the blocks that stand at its right.
    Beside,
    Below,
    /// The rest of the paragraph or heading stands at the right margin.
    Right,
}

/// The name in `<!-- anchor NAME -->`, to which `[words](#NAME)` leads.
pub fn anchor(html: &str) -> Option<&str> {
    let comment = html.trim().strip_prefix("<!--")?.strip_suffix("-->")?;
    let name = comment.trim().strip_prefix("anchor ")?.trim();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    Some(name).filter(|name| name.chars().all(is_plain))
}

impl Directive {
    pub fn parse(html: &str) -> Option<Self> {
        let comment = html.trim().strip_prefix("<!--")?.strip_suffix("-->")?;
        let mut words = comment.split_whitespace();
        let name = words.next()?;
        let count = match words.next() {
            Some(word) => Some(word.parse::<usize>().ok()?.clamp(1, LARGEST_COUNT)),
            None => None,
        };
        match (name, count) {
            ("keep", None) => Some(Self::Keep),
            ("end", None) => Some(Self::End),
            ("page", None) => Some(Self::Page),
            ("lines", Some(count)) => Some(Self::Lines(count)),
            ("box", Some(count)) => Some(Self::Box(count)),
            ("columns", Some(count)) => Some(Self::Columns(count)),
            ("beside", None) => Some(Self::Beside),
            ("below", None) => Some(Self::Below),
            ("right", None) => Some(Self::Right),
            _ => None,
        }
    }
}
