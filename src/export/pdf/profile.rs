//! ICC profiles of version 2, for an archive. moxcms writes the time into any profile, which would
//! make each file differ, and which a browser's engine cannot even read.

use color::{Lab, OpaqueColor, Srgb};

use crate::page::press;

/// The white of the connection space, and sRGB's primaries adapted to it.
const D50: [f64; 3] = [0.9642, 1.0, 0.8249];
const RED: [f64; 3] = [0.43607, 0.22249, 0.01392];
const GREEN: [f64; 3] = [0.38515, 0.71687, 0.09708];
const BLUE: [f64; 3] = [0.14307, 0.06061, 0.71410];
const HEADER_LENGTH: usize = 128;
/// A tag's line in the table: its name, its offset and its length.
const TAG_LINE: usize = 12;
/// The points along each axis of a table of colours.
const GRID: u8 = 9;

pub struct Profile {
    pub name: String,
    pub channels: u8,
    pub bytes: Vec<u8>,
}

/// Data that one or more tags share.
type ProfileTag = (&'static [&'static str], Vec<u8>);

pub fn srgb() -> Profile {
    let linear = |level: u8| {
        let grey = OpaqueColor::<Srgb>::from_rgb8(level, level, level);
        ((grey.relative_luminance() * f32::from(u16::MAX)).round() as u16).to_be_bytes()
    };
    let mut curve = typed(b"curv", &256u32.to_be_bytes());
    curve.extend((0..=u8::MAX).flat_map(linear));
    let tags: Vec<ProfileTag> = vec![
        (&["rXYZ"], xyz(RED)),
        (&["gXYZ"], xyz(GREEN)),
        (&["bXYZ"], xyz(BLUE)),
        (&["rTRC", "gTRC", "bTRC"], curve),
    ];
    profile("sRGB", 3, b"mntrRGB XYZ ", tags)
}

/// The inks that [`press::ideal_inks`] reckons with, each of which takes away its share of sRGB's
/// light.
pub fn ideal_inks() -> Profile {
    let to_lab = table(4, 3, |inks| {
        let light = [0, 1, 2].map(|ink| (1.0 - inks[ink]) * (1.0 - inks[3]));
        let [l, a, b] = OpaqueColor::<Srgb>::new(light).convert::<Lab>().components;
        vec![l / 100.0, (a + 128.0) / 255.0, (b + 128.0) / 255.0]
    });
    let to_inks = table(3, 4, |lab| {
        let lab = [
            lab[0] * 100.0,
            lab[1] * 255.0 - 128.0,
            lab[2] * 255.0 - 128.0,
        ];
        let light = OpaqueColor::<Lab>::new(lab).to_rgba8();
        press::ideal_inks([light.r, light.g, light.b]).to_vec()
    });
    let tags: Vec<ProfileTag> = vec![
        (&["A2B0", "A2B1", "A2B2"], to_lab),
        (&["B2A0", "B2A1", "B2A2"], to_inks),
        (&["gamt"], table(3, 1, |_| vec![0.0])),
    ];
    profile("Ideal CMYK inks", 4, b"prtrCMYKLab ", tags)
}

/// `kind` is the class of the device, its colour space and the connection space.
fn profile(
    name: &'static str,
    channels: u8,
    kind: &[u8; 12],
    mut tags: Vec<ProfileTag>,
) -> Profile {
    // The name is followed by a zero, and by empty places for it in two other encodings.
    let name_length = (name.len() as u32 + 1).to_be_bytes();
    let description = [&name_length, name.as_bytes(), &[0; 79]].concat();
    tags.push((&["desc"], typed(b"desc", &description)));
    tags.push((&["cprt"], typed(b"text", b"No copyright\0")));
    tags.push((&["wtpt"], xyz(D50)));

    let count: usize = tags.iter().map(|(names, _)| names.len()).sum();
    let start = HEADER_LENGTH + 4 + TAG_LINE * count;
    let (mut lines, mut data) = ((count as u32).to_be_bytes().to_vec(), Vec::new());
    for (names, own) in tags {
        for name in names {
            lines.extend(name.as_bytes());
            lines.extend(
                [start + data.len(), own.len()]
                    .map(|n| (n as u32).to_be_bytes())
                    .concat(),
            );
        }
        data.extend(own);
        data.resize(data.len().next_multiple_of(4), 0);
    }
    let mut header = [0; HEADER_LENGTH];
    let mut put = |at: usize, field: &[u8]| header[at..][..field.len()].copy_from_slice(field);
    put(0, &((start + data.len()) as u32).to_be_bytes());
    put(8, &[2, 0x10]);
    put(12, kind);
    put(24, &[2026, 1, 1].map(u16::to_be_bytes).concat());
    put(36, b"acsp");
    put(68, &fixed(&D50));
    let bytes = [&header[..], &lines, &data].concat();
    Profile {
        name: name.to_owned(),
        channels,
        bytes,
    }
}

fn typed(kind: &[u8; 4], content: &[u8]) -> Vec<u8> {
    [kind, &[0; 4], content].concat()
}

fn fixed(numbers: &[f64]) -> Vec<u8> {
    let fixed = |number: &f64| ((number * 65536.0).round() as i32).to_be_bytes();
    numbers.iter().flat_map(fixed).collect()
}

fn xyz(colour: [f64; 3]) -> Vec<u8> {
    typed(b"XYZ ", &fixed(&colour))
}

/// A table of bytes, with straight curves before and after it. All shares run from 0 to 1.
fn table(inputs: u8, outputs: u8, convert: impl Fn(&[f32]) -> Vec<f32>) -> Vec<u8> {
    let straight = |count: u8| (0..count).flat_map(|_| 0..=u8::MAX);
    let mut bytes = typed(b"mft1", &[inputs, outputs, GRID, 0]);
    bytes.extend(fixed(&[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]));
    bytes.extend(straight(inputs));
    let grid = u32::from(GRID);
    for point in 0..grid.pow(inputs.into()) {
        let share = |axis: u8| (point / grid.pow(axis.into()) % grid) as f32 / f32::from(GRID - 1);
        let shares = convert(&Vec::from_iter((0..inputs).rev().map(share)));
        bytes.extend(shares.iter().map(|share| (share * 255.0).round() as u8));
    }
    bytes.extend(straight(outputs));
    bytes
}
