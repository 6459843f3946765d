//! `flipdeck studio`, started in a scratch folder and spoken to as its page does.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::*;

pub const SEED: &str = "271828";

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Served {
    process: Child,
    pub port: u16,
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

pub struct Answer {
    /// Under `done` or `refused`.
    pub json: Value,
    pub files: Files,
}

impl Served {
    pub fn start(desk: &Desk, flags: &str) -> Self {
        let mut command = desk.command(&format!("studio --port 0 --no-open {flags}"));
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let port = address
            .strip_prefix("http://127.0.0.1:")
            .and_then(|rest| rest.strip_suffix("/\n"));
        let port = port
            .unwrap_or_else(|| panic!("{address:?}"))
            .parse()
            .unwrap();
        Self { process, port }
    }

    /// `head` lacks its last, empty line; PORT in it stands for the server's.
    pub fn begin(&self, head: &str, body: &[u8]) -> TcpStream {
        let head = head
            .replace("PORT", &self.port.to_string())
            .replace('\n', "\r\n");
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .write_all(format!("{head}\r\n\r\n").as_bytes())
            .unwrap();
        stream.write_all(body).unwrap();
        stream
    }

    pub fn send(&self, head: &str, body: &[u8]) -> Response {
        let mut all = Vec::new();
        self.begin(head, body).read_to_end(&mut all).unwrap();
        let end_of_head = all.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        Response {
            status: str::from_utf8(&all[9..12]).unwrap().parse().unwrap(),
            body: all.split_off(end_of_head + 4),
        }
    }

    pub fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path} HTTP/1.1\nHost: 127.0.0.1:PORT"), b"")
    }

    /// The last packet of the response, after any reports of progress.
    pub fn post(&self, packet: &[u8]) -> Answer {
        let response = self.send(&post_head(packet), packet);
        assert_eq!(response.status, 200);
        let reply = pieces(&response.body).pop().expect("the engine has failed");
        let pieces = pieces(reply);
        let file = |pair: &[&[u8]]| {
            (
                String::from_utf8(pair[0].to_vec()).unwrap(),
                pair[1].to_vec(),
            )
        };
        Answer {
            json: serde_json::from_slice(pieces[0]).unwrap(),
            files: pieces[1..].chunks(2).map(file).collect(),
        }
    }

    pub fn ask(&self, ask: Value, job: &Value, files: &[(&str, &[u8])]) -> Answer {
        self.post(&packet(ask, job, files))
    }

    pub fn preview(&self, job: &Value, files: &[(&str, &[u8])]) -> Answer {
        self.ask(first_page(), job, files)
    }

    /// The file, or the files in the archive.
    pub fn fetch(&self, what: &str, job: &Value, files: &[(&str, &[u8])]) -> Files {
        let answer = self.ask(json!({"for": what}), job, files);
        assert_eq!(answer.files.len(), 1, "{}", answer.json);
        match answer.files.first_key_value() {
            Some((name, bytes)) if name.ends_with(".zip") => unzipped(bytes),
            _ => answer.files,
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Answer {
    #[track_caller]
    pub fn done(&self) -> &Value {
        self.json
            .get("done")
            .unwrap_or_else(|| panic!("{}", self.json))
    }

    #[track_caller]
    pub fn error(&self) -> &Value {
        &self
            .json
            .get("refused")
            .unwrap_or_else(|| panic!("{}", self.json))[0]
    }
}

pub fn first_page() -> Value {
    json!({"for": "preview", "document": 0, "page": 0})
}

pub fn post_head(packet: &[u8]) -> String {
    let length = packet.len();
    format!(
        "POST /engine HTTP/1.1\nHost: localhost:PORT\nOrigin: http://localhost:PORT\nContent-Length: {length}"
    )
}

pub fn packet(ask: Value, job: &Value, files: &[(&str, &[u8])]) -> Vec<u8> {
    let head = json!({"ask": ask, "form": {"job": job, "seed": SEED}}).to_string();
    let attached = files
        .iter()
        .flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    let piece = |piece: &[u8]| [&(piece.len() as u32).to_le_bytes(), piece].concat();
    std::iter::once(head.as_bytes())
        .chain(attached)
        .flat_map(piece)
        .collect()
}

fn pieces(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some((length, rest)) = bytes.split_first_chunk() {
        let (piece, rest) = rest.split_at(u32::from_le_bytes(*length) as usize);
        pieces.push(piece);
        bytes = rest;
    }
    pieces
}

fn unzipped(bytes: &[u8]) -> Files {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut files = Files::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        files.insert(entry.name().unwrap().into_owned(), bytes);
    }
    files
}
