//! `flipdeck studio`: the web page, served to this computer alone.

mod http;
mod server;
mod watch;

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use clap::Args;

use super::terminal;
use crate::base::error::{Error, Result};
use crate::engine::output::{Delivery, File};
use crate::export::bytes::Bytes;
use crate::host::disk::Disk;
use crate::studio::Studio;

/// A browser keeps a page's settings by its port, so the port should stay the same.
const USUAL_PORT: u16 = 6363;
const ANY_PORT: u16 = 0;

#[derive(Args)]
pub struct StudioFlags {
    /// The port to listen on, or 0 for any [default: 6363, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// A folder whose files go before the built-in templates; the preview follows each change
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// For `web/site`: write the static site's files, apart from its engine, and serve nothing
    #[arg(long, hide = true, value_name = "DIR")]
    write_page: Option<PathBuf>,
}

/// Unless it only writes the page, it runs until the process is stopped.
pub fn run(flags: StudioFlags) -> Result<Delivery> {
    let templates = flags.templates.as_deref().map(folder).transpose()?;
    let studio = Studio::new(Disk::default(), templates.clone());
    if let Some(folder) = flags.write_page {
        return page_files(&studio, &folder);
    }

    let listener = listen(flags.port)?;
    let port = listener.local_addr().map_err(cannot_listen)?.port();
    let address = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
    // With nobody to read the address, the browser can still be opened.
    let _ = writeln!(io::stdout(), "{address}");
    terminal::say(format_args!(
        "The studio runs until this window is closed, or Ctrl-C is pressed."
    ));
    if !flags.no_open && open::that_detached(&address).is_err() {
        terminal::warn(&format!(
            "no browser could be started; open {address} in one"
        ));
    }
    server::Server {
        studio,
        port,
        templates,
    }
    .serve(&listener)
}

/// A saved job file names the folder, and may be opened from anywhere.
fn folder(path: &Path) -> Result<PathBuf> {
    let readable = path.read_dir().and_then(|_| dunce::canonicalize(path));
    readable.map_err(|error| {
        Error::input(format!(
            "the folder {} cannot be read: {error}",
            path.display()
        ))
        .with_hint("`flipdeck templates export DIR` makes one")
    })
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match bind(port.unwrap_or(USUAL_PORT)) {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => {
            terminal::warn(&format!(
                "port {USUAL_PORT} is taken, perhaps by another studio; on another port, the \
                 browser does not have what it kept for that one"
            ));
            bind(ANY_PORT)
        }
        bound => bound,
    }
    .map_err(cannot_listen)
}

fn cannot_listen(error: io::Error) -> Error {
    Error::failure(format!("the studio cannot listen on this port: {error}"))
        .with_hint("--port 0 takes any that is free")
}

fn page_files(studio: &Studio, folder: &Path) -> Result<Delivery> {
    let file = |(path, bytes)| File::new(Some(folder.join::<String>(path)), Bytes::whole(bytes));
    Ok(Delivery {
        files: studio.static_files()?.into_iter().map(file).collect(),
        ..Delivery::default()
    })
}
