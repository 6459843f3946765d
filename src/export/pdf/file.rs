//! The bytes of a PDF, written as its objects come. lopdf can only save a document that it holds
//! whole, which a long one's tags alone would make too large.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use lopdf::{Dictionary, Object, Stream, StringFormat, Writer, dictionary};
use sha2::{Digest, Sha256};

use super::objects::{PdfResult, deflate, deflated_stream};

/// The second line tells programs that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n";
/// Small objects are compressed together, up to this many or this many bytes. A viewer must
/// unpack all of them to read one.
const PACK_OBJECTS: u16 = 400;
const PACK_BYTES: usize = 1 << 17;
/// The usual length of a file's ID, in bytes.
const ID_LENGTH: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct ObjectNumber(u32);

/// As a reference.
impl fmt::Display for ObjectNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} 0 R", self.0)
    }
}

impl From<ObjectNumber> for Object {
    fn from(number: ObjectNumber) -> Self {
        Self::Reference((number.0, 0))
    }
}

/// An object's line in the cross-reference stream: its kind, its place and its index there.
type Whereabouts = [u8; 8];
const WHEREABOUTS_WIDTHS: [i64; 3] = [1, 5, 2];
const FREE: Whereabouts = [0, 0, 0, 0, 0, 0, 0xff, 0xff];

fn at_offset(offset: u64) -> Whereabouts {
    (1 << 56 | offset << 16).to_be_bytes()
}

fn in_pack(pack: ObjectNumber, index: u16) -> Whereabouts {
    (2 << 56 | u64::from(pack.0) << 16 | u64::from(index)).to_be_bytes()
}

pub struct PdfFile<'a> {
    sink: &'a mut dyn Write,
    length: u64,
    hash: Sha256,
    /// By object number.
    whereabouts: Vec<Whereabouts>,
    pack: Option<ObjectPack>,
}

/// An object stream that is being filled.
struct ObjectPack {
    number: ObjectNumber,
    count: u16,
    /// The number and the offset of each object.
    index: String,
    objects: Vec<u8>,
}

impl<'a> PdfFile<'a> {
    pub fn begin(sink: &'a mut dyn Write) -> io::Result<Self> {
        let mut file = Self {
            sink,
            length: 0,
            hash: Sha256::new(),
            whereabouts: vec![FREE],
            pack: None,
        };
        file.write_all(HEADER)?;
        Ok(file)
    }

    /// For an object that is referred to before it is set.
    pub fn reserve(&mut self) -> ObjectNumber {
        self.whereabouts.push(FREE);
        ObjectNumber(self.whereabouts.len() as u32 - 1)
    }

    /// With the one that is added at the end.
    pub fn object_count(&self) -> usize {
        self.whereabouts.len()
    }

    pub fn add(&mut self, object: impl Into<Object>) -> PdfResult<ObjectNumber> {
        let number = self.reserve();
        self.set(number, object)?;
        Ok(number)
    }

    pub fn set(&mut self, number: ObjectNumber, object: impl Into<Object>) -> PdfResult<()> {
        let object = object.into();
        if !matches!(object, Object::Stream(_)) {
            return self.set_written(number, |bytes| Ok(Writer::write_object(bytes, &object)?));
        }
        self.whereabouts[number.0 as usize] = at_offset(self.length);
        writeln!(self, "{} 0 obj", number.0)?;
        Writer::write_object(self, &object)?;
        Ok(self.write_all(b"\nendobj\n")?)
    }

    /// Sets an object that is no stream to what `write` adds to the bytes.
    pub fn set_written(
        &mut self,
        number: ObjectNumber,
        write: impl FnOnce(&mut Vec<u8>) -> PdfResult<()>,
    ) -> PdfResult<()> {
        let mut pack = self.pack.take().unwrap_or_else(|| ObjectPack {
            number: self.reserve(),
            count: 0,
            index: String::new(),
            objects: Vec::new(),
        });
        self.whereabouts[number.0 as usize] = in_pack(pack.number, pack.count);
        write!(pack.index, "{} {} ", number.0, pack.objects.len())?;
        write(&mut pack.objects)?;
        pack.objects.push(b'\n');
        pack.count += 1;
        if pack.count == PACK_OBJECTS || pack.objects.len() > PACK_BYTES {
            return self.write_pack(pack);
        }
        self.pack = Some(pack);
        Ok(())
    }

    fn write_pack(&mut self, pack: ObjectPack) -> PdfResult<()> {
        let header = dictionary! {
            "Type" => "ObjStm",
            "N" => pack.count,
            "First" => pack.index.len() as i64,
        };
        let content = deflate(&[pack.index.as_bytes(), &pack.objects].concat())?;
        self.set(pack.number, deflated_stream(header, content))
    }

    /// The file's ID is made from all that it holds.
    pub fn finish(mut self, mut trailer: Dictionary) -> PdfResult<()> {
        if let Some(pack) = self.pack.take() {
            self.write_pack(pack)?;
        }
        let (number, start) = (self.reserve(), self.length);
        self.whereabouts[number.0 as usize] = at_offset(start);
        let hash = self.hash.clone().finalize();
        let id = Object::String(hash[..ID_LENGTH].to_vec(), StringFormat::Hexadecimal);
        trailer.set("ID", vec![id.clone(), id]);
        trailer.set("Type", "XRef");
        trailer.set("Size", self.whereabouts.len() as i64);
        trailer.set("W", WHEREABOUTS_WIDTHS.map(Object::from).to_vec());
        let table: Stream = deflated_stream(trailer, deflate(self.whereabouts.as_flattened())?);
        self.set(number, table)?;
        Ok(writeln!(self, "startxref\n{start}\n%%EOF")?)
    }
}

impl Write for PdfFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write_all(bytes)?;
        self.hash.update(bytes);
        self.length += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
