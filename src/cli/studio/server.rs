//! Who is answered, and with what.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::http::{self, RequestHead};
use super::watch;
use crate::base::cache::locked;
use crate::base::limits;
use crate::studio::Studio;

/// Each serves one connection at a time, and any further connections wait. A browser opens six.
const WORKERS: usize = 16;
/// As much as the main thread has, on which the command runs its jobs.
const STACK_BYTES: usize = 8 << 20;
/// A connection that is silent for so long is dropped.
const SILENCE: Duration = Duration::from_secs(10);
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub struct Server {
    pub studio: Studio,
    pub port: u16,
    pub templates: Option<PathBuf>,
}

impl Server {
    pub fn serve(&self, listener: &TcpListener) -> ! {
        let work = || -> ! {
            loop {
                // A connection that fails is of no concern to the next.
                let _ = listener
                    .accept()
                    .and_then(|(stream, _)| self.attend(&stream));
            }
        };
        thread::scope(|scope| {
            for _ in 0..WORKERS {
                let worker = thread::Builder::new().stack_size(STACK_BYTES);
                // With fewer threads the studio is only slower.
                let _ = worker.spawn_scoped(scope, || work());
            }
            work()
        })
    }

    fn attend(&self, mut stream: &TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        stream.set_nodelay(true)?;
        let mut reader = BufReader::new(stream);
        // A job that is cancelled or fails must not take its worker with it.
        let respond = AssertUnwindSafe(|| match RequestHead::read(&mut reader) {
            None => http::write_text(&mut stream, http::BAD_REQUEST, "This is not HTTP."),
            Some(head) => self.respond(&head, &mut reader, stream),
        });
        let outcome = panic::catch_unwind(respond);
        stream.shutdown(Shutdown::Write)?;
        // Closing on unread bytes would reset the connection before a refusal is read.
        let most = limits::STUDIO_REQUEST.most as u64;
        io::copy(&mut reader.take(most), &mut io::sink())?;
        outcome.unwrap_or(Ok(()))
    }

    fn respond(
        &self,
        head: &RequestHead,
        body: &mut impl Read,
        mut stream: &TcpStream,
    ) -> io::Result<()> {
        if !self.is_from_own_page(head) {
            let why = "The studio answers only its own page, at 127.0.0.1 or localhost.";
            return http::write_text(&mut stream, http::FORBIDDEN, why);
        }
        match (head.method.as_str(), head.path.as_str(), &self.templates) {
            ("POST", "engine", _) => self.run_engine(head, body, stream),
            ("GET", "revision", Some(folder)) => {
                http::write_text(&mut stream, http::OK, &watch::revision(folder))
            }
            ("GET", "", _) => self.send_file("index.html", stream),
            ("GET", path, _) => self.send_file(path, stream),
            _ => http::write_text(
                &mut stream,
                http::METHOD_NOT_ALLOWED,
                "This cannot be done here.",
            ),
        }
    }

    /// Another site can make a browser send requests here: under its own name, which it has pointed
    /// at this computer, or under ours, and then with its own origin.
    fn is_from_own_page(&self, head: &RequestHead) -> bool {
        let [host] = head.values("host").collect::<Vec<_>>()[..] else {
            return false;
        };
        // Browsers leave out the port that is usual for HTTP.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_own_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
        ["127.0.0.1", "localhost"].contains(&name)
            && port == self.port.to_string()
            && head.values("origin").all(is_own_origin)
    }

    fn send_file(&self, path: &str, mut stream: &TcpStream) -> io::Result<()> {
        match self.studio.served_file(path) {
            Ok(Some(bytes)) => {
                http::write_whole(&mut stream, http::OK, http::content_type(path), &bytes)
            }
            Ok(None) => http::write_text(&mut stream, http::NOT_FOUND, "There is no such file."),
            // A picture cannot be painted while a template is broken. The preview says why.
            Err(_) => http::write_text(&mut stream, http::NO_CONTENT, ""),
        }
    }

    /// The response is a row of packets, each after its length: reports of progress, then the reply.
    fn run_engine(
        &self,
        head: &RequestHead,
        body: &mut impl Read,
        mut stream: &TcpStream,
    ) -> io::Result<()> {
        let length = head
            .values("content-length")
            .next()
            .and_then(|length| length.parse::<u64>().ok());
        let Some(length) = length else {
            return http::write_text(&mut stream, http::LENGTH_REQUIRED, "State the length.");
        };
        if length > limits::STUDIO_REQUEST.most as u64 {
            let why = limits::STUDIO_REQUEST.passed();
            return http::write_text(&mut stream, http::TOO_LARGE, why.message());
        }
        let mut request = Vec::new();
        body.take(length).read_to_end(&mut request)?;

        http::write_head(&mut stream, http::OK, http::content_type(""), None)?;
        let reply = self.studio.answer(&request, reporter(stream.try_clone()?));
        send_packet(stream, &reply)
    }
}

/// A page cancels a job by closing its connection. The next report then fails, and unwinds the job.
fn reporter(stream: TcpStream) -> impl Fn(usize, usize) + Send + Sync + 'static {
    let last_report = Mutex::new(Instant::now());
    move |done, total| {
        let mut last_report = locked(&last_report);
        if last_report.elapsed() < BETWEEN_REPORTS {
            return;
        }
        if send_packet(&stream, &Studio::progress_report(done, total)).is_err() {
            panic::resume_unwind(Box::new("cancelled"));
        }
        *last_report = Instant::now();
    }
}

fn send_packet(mut stream: &TcpStream, packet: &[u8]) -> io::Result<()> {
    stream.write_all(&(packet.len() as u32).to_le_bytes())?;
    stream.write_all(packet)
}
