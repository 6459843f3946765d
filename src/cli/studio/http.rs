//! As much HTTP as one browser on the same computer needs: one request for each connection.

use std::io::{self, BufRead, Read, Write};

const LONGEST_HEAD: u64 = 32 << 10;
const MOST_HEADERS: usize = 64;

pub const OK: &str = "200 OK";
pub const NO_CONTENT: &str = "204 No Content";
pub const BAD_REQUEST: &str = "400 Bad Request";
pub const FORBIDDEN: &str = "403 Forbidden";
pub const NOT_FOUND: &str = "404 Not Found";
pub const METHOD_NOT_ALLOWED: &str = "405 Method Not Allowed";
pub const LENGTH_REQUIRED: &str = "411 Length Required";
pub const TOO_LARGE: &str = "413 Content Too Large";

pub struct RequestHead {
    pub method: String,
    /// Decoded, without its first slash and its query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl RequestHead {
    /// `None` for anything but a whole and well-formed head of a modest size.
    pub fn read(stream: &mut impl BufRead) -> Option<Self> {
        let mut stream = stream.take(LONGEST_HEAD);
        let mut bytes = Vec::new();
        while !bytes.ends_with(b"\r\n\r\n") && !bytes.ends_with(b"\n\n") {
            if stream.read_until(b'\n', &mut bytes).ok()? == 0 {
                return None;
            }
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        request.parse(&bytes).ok()?;
        let path = request.path?.strip_prefix('/')?.split('?').next()?;
        let header = |header: &httparse::Header| {
            let value = String::from_utf8_lossy(header.value);
            (header.name.to_ascii_lowercase(), value.into_owned())
        };
        Some(Self {
            method: request.method?.to_owned(),
            path: percent_encoding::percent_decode_str(path)
                .decode_utf8_lossy()
                .into_owned(),
            headers: request.headers.iter().map(header).collect(),
        })
    }

    /// Every value of the header that has this name in lower case.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let headers = self.headers.iter();
        headers
            .filter(move |(other, _)| other == name)
            .map(|(_, value)| value.as_str())
    }
}

/// Without a length, the body ends with the connection.
pub fn write_head(
    sink: &mut impl Write,
    status: &str,
    kind: &str,
    length: Option<usize>,
) -> io::Result<()> {
    let length = length.map_or(String::new(), |length| {
        format!("Content-Length: {length}\r\n")
    });
    let head = format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: {kind}\r\n\
         {length}\
         Cache-Control: no-store\r\n\
         Connection: close\r\n\
         Cross-Origin-Resource-Policy: same-origin\r\n\
         X-Content-Type-Options: nosniff\r\n\
         X-Frame-Options: DENY\r\n\r\n"
    );
    sink.write_all(head.as_bytes())
}

pub fn write_whole(sink: &mut impl Write, status: &str, kind: &str, body: &[u8]) -> io::Result<()> {
    write_head(sink, status, kind, Some(body.len()))?;
    sink.write_all(body)
}

pub fn write_text(sink: &mut impl Write, status: &str, text: &str) -> io::Result<()> {
    write_whole(sink, status, "text/plain; charset=utf-8", text.as_bytes())
}

pub fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
