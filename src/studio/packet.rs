//! What passes between the page and the engine: JSON, with files attached.
//!
//! A packet is a row of pieces, each after its length in four bytes, the least significant first.
//! The first piece is the JSON; then each file has one for its name and one for its contents.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::error::{Error, Result};

#[derive(PartialEq)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn read<T: DeserializeOwned>(mut packet: &[u8]) -> Result<(T, Vec<Attachment>)> {
    let head = serde_json::from_slice(take_piece(&mut packet)?).map_err(malformed)?;
    let mut attachments = Vec::new();
    while !packet.is_empty() {
        let name = str::from_utf8(take_piece(&mut packet)?).map_err(malformed)?;
        attachments.push(Attachment {
            name: name.to_owned(),
            bytes: take_piece(&mut packet)?.to_vec(),
        });
    }
    Ok((head, attachments))
}

pub fn write(head: &impl Serialize, attachments: &[Attachment]) -> Vec<u8> {
    let mut packet = Vec::new();
    // Every reply is made of text, numbers and lists, which cannot fail to be written.
    put_piece(&mut packet, &serde_json::to_vec(head).unwrap_or_default());
    for Attachment { name, bytes } in attachments {
        put_piece(&mut packet, name.as_bytes());
        put_piece(&mut packet, bytes);
    }
    packet
}

fn take_piece<'a>(packet: &mut &'a [u8]) -> Result<&'a [u8]> {
    let piece = packet.split_first_chunk().and_then(|(length, rest)| {
        *packet = rest;
        packet.split_off(..u32::from_le_bytes(*length) as usize)
    });
    piece.ok_or_else(|| malformed("it ends too soon"))
}

fn put_piece(packet: &mut Vec<u8>, piece: &[u8]) {
    packet.extend((piece.len() as u32).to_le_bytes());
    packet.extend(piece);
}

fn malformed(why: impl std::fmt::Display) -> Error {
    Error::failure(format!("this is not a request of the studio: {why}"))
}
