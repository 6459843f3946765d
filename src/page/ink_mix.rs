//! A colour that is given as amounts of printing ink.

/// How cyan, magenta, yellow and black look in sRGB, each alone on white paper.
const INKS: [[u8; 3]; 4] = [[0, 174, 239], [236, 0, 140], [255, 242, 0], [0, 0, 0]];
/// As fine as a PDF is written.
const FULL: f32 = 1000.0;

/// Cyan, magenta, yellow and black, in thousandths.
#[derive(Clone, Copy, PartialEq)]
pub struct InkMix([u16; 4]);

impl InkMix {
    /// Reads `cmyk(0, 80, 70, 20)`, in per cent.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, rest) = text.trim().split_once('(')?;
        if !name.eq_ignore_ascii_case("cmyk") {
            return None;
        }
        let words = rest.strip_suffix(')')?.split([',', ' ', '%']);
        let mut amounts = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            let percent @ 0.0..=100.0 = word.parse::<f32>().ok()? else {
                return None;
            };
            amounts.push((percent / 100.0 * FULL).round() as u16);
        }
        amounts.try_into().ok().map(Self)
    }

    /// Each from 0 to 1.
    pub fn shares(self) -> [f32; 4] {
        self.0.map(|amount| f32::from(amount) / FULL)
    }

    /// For a screen: each ink takes away its share of what light the others leave.
    pub fn look(self) -> [u8; 3] {
        std::array::from_fn(|channel| {
            let passed = |(ink, share): (&[u8; 3], f32)| {
                1.0 - share * (1.0 - f32::from(ink[channel]) / 255.0)
            };
            let light: f32 = INKS.iter().zip(self.shares()).map(passed).product();
            (255.0 * light).round() as u8
        })
    }
}
