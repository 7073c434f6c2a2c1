//! Journals, shards and merging, mostly through the program.

mod audit;
mod crashes;
mod damage;
mod definition;
#[cfg(target_os = "linux")]
mod file_systems;
mod format;
mod library;
mod merge;
mod other_pieces;
mod refusals;
mod resume;
mod two_formats;

use std::fmt::Display;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::assert::{Assert, OutputAssertExt};
use tempfile::TempDir;

use crate::known::TOTAL;

const PROGRAM: &str = env!("CARGO_BIN_EXE_queenside");

/// Journals that the first release wrote, each as shards 0/3, 1/3 and 2/3 in turn.
const SIXTEEN: &str = include_str!("format-1/16.journal");
const SEVENTEEN: &str = include_str!("format-1/17.journal");
const EIGHTEEN: &str = include_str!("format-1/18.journal");
/// The same for format 2.
const SIXTEEN_2: &str = include_str!("format-2/16.journal");
const EIGHTEEN_2: &str = include_str!("format-2/18.journal");

/// A temporary folder in which the program runs.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, contents);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// A file's text, which is empty before the file exists.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).args(shlex::split(arguments).unwrap());
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        self.command(arguments).assert()
    }

    fn start(&self, arguments: &str) -> Running {
        let mut command = self.command(arguments);
        Running(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    fn wait_for_lines(&self, name: &str, count: usize, writer: &mut Running) {
        while self.read(name).matches('\n').count() < count {
            assert_eq!(writer.child().try_wait().unwrap(), None, "the count ended early");
            sleep(Duration::from_millis(5));
        }
    }
}

/// A process that does not outlive a failed test.
struct Running(Option<Child>);

impl Running {
    fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    fn wait(mut self) -> Assert {
        self.0.take().unwrap().wait_with_output().unwrap().assert()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// The program's output for a whole count.
fn answer(n: usize) -> String {
    format!("{}\n", TOTAL[n])
}

/// A journal's records, sorted.
fn records(journal: &str) -> Vec<&str> {
    let mut records: Vec<_> = journal.lines().filter(|line| line.contains("/12 ")).collect();
    records.sort_unstable();
    records
}

fn first_lines(journal: &str, count: usize) -> String {
    journal.split_inclusive('\n').take(count).collect()
}

/// A line with its checksum, as docs/development/journal-format.md defines it.
fn sealed(count_name: impl Display, text: &str) -> String {
    format!("{text} {:08x}\n", crc32fast::hash(format!("{count_name} {text}").as_bytes()))
}

/// A journal of format 1 that has no record yet.
fn begun_in_format_1(n: usize) -> String {
    sealed(n, &format!("queenside-journal format=1 n={n}"))
}

/// The name of the first piece of `SIXTEEN`, and a record of it that is too high by `excess`.
fn false_record(excess: u128) -> (&'static str, String) {
    let (piece, rest) = SIXTEEN.lines().nth(2).unwrap().split_once(' ').unwrap();
    let twelfths: u128 = rest.split_once('/').unwrap().0.parse().unwrap();
    (piece, sealed(16, &format!("{piece} {}/12", twelfths + excess)))
}

/// `SIXTEEN` with that false record on line 3, in place of the true one.
fn forged(excess: u128) -> String {
    SIXTEEN.replace(SIXTEEN.split_inclusive('\n').nth(2).unwrap(), &false_record(excess).1)
}
