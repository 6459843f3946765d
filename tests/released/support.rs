//! Reading a release's files, and running today's command in a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const RELEASES: [Release; 1] = [Release("9351449")];

/// No message, argument or colour has this name. A run that is refused for it has therefore reached
/// the very place where it was asked for.
pub const TRAP: &str = "trap_was_reached";

/// Asks for the message [`TRAP`]. The name is in two halves, because an error in a template that was
/// never rendered may quote its source.
pub const TRAP_TAG: &str = r#"{{ ("trap_was" ~ "_reached") | t }}"#;

/// The name of a folder beside this file.
#[derive(Clone, Copy)]
pub struct Release(pub &'static str);

/// A line `$ COMMAND` of a snapshot, and the lines under it.
pub struct Case {
    pub command: String,
    pub lines: Vec<String>,
}

impl Release {
    pub fn path(self, name: &str) -> PathBuf {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
        tests.join(self.0).join(name)
    }

    pub fn text(self, name: &str) -> String {
        read(&self.path(name))
    }

    /// The lines of a file, without blank ones and `#` comments.
    fn lines(self, name: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for line in self.text(name).lines() {
            if !line.is_empty() && !line.starts_with('#') {
                lines.push(line.to_owned());
            }
        }
        assert!(!lines.is_empty(), "{name} is empty");
        lines
    }

    pub fn cases(self, name: &str) -> Vec<Case> {
        let mut cases = Vec::new();
        for line in self.lines(name) {
            if let Some(command) = line.strip_prefix("$ ") {
                cases.push(Case {
                    command: command.to_owned(),
                    lines: Vec::new(),
                });
            } else {
                cases.last_mut().unwrap().lines.push(line);
            }
        }
        cases
    }

    /// The rows of a file whose columns are parted by ` | `.
    pub fn table<const COLUMNS: usize>(self, name: &str) -> Vec<[String; COLUMNS]> {
        let mut rows = Vec::new();
        for line in self.lines(name) {
            let cells: Vec<String> = line.split(" | ").map(str::to_owned).collect();
            rows.push(cells.try_into().unwrap());
        }
        rows
    }
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Every file below a folder, relative to it and with `/` between the parts.
pub fn files_below(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            for inner in files_below(&entry.path()) {
                files.push(format!("{name}/{inner}"));
            }
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

/// Splits at spaces, except inside 'single quotes'.
fn arguments(command: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    for (index, part) in command.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            arguments.push(part);
        } else {
            arguments.extend(part.split_whitespace());
        }
    }
    arguments
}

/// A scratch folder that starts with a release's `inputs`.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new(release: Release) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.copy(&release.path("inputs"), ".");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn copy(&self, folder: &Path, to: &str) {
        for name in files_below(folder) {
            let contents = fs::read(folder.join(&name)).unwrap();
            self.write(&format!("{to}/{name}"), contents);
        }
    }

    /// Runs `flipdeck`, and returns its standard output and standard error.
    #[track_caller]
    pub fn run(&self, command: &str, status: i32) -> (Vec<u8>, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_flipdeck"))
            .args(arguments(command))
            .current_dir(self.0.path())
            // The locale chooses the default paper. This variable goes first on every system.
            .env("LC_ALL", "C")
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(
            output.status.code(),
            Some(status),
            "the exit status of `flipdeck {command}`, which said:\n{messages}"
        );
        (output.stdout, messages)
    }

    #[track_caller]
    pub fn ok(&self, command: &str) -> Vec<u8> {
        self.run(command, 0).0
    }

    /// The command must be refused because it reached the [`TRAP`].
    #[track_caller]
    pub fn springs_trap(&self, command: &str) {
        let (_, messages) = self.run(command, 2);
        assert!(
            messages.contains(TRAP),
            "`flipdeck {command}` failed before it reached the trap:\n{messages}"
        );
    }
}
