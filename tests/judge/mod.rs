//! `queenside judge`. The tests that need more than Rust are ignored, and `.ci/judge` runs them.

mod accepted;
mod bugs;
#[cfg(unix)]
mod commands;
mod errors;
#[cfg(target_os = "linux")]
mod stopping;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A learner's folder with one file, and a folder that the judge must leave empty.
struct Desk {
    name: String,
    folder: TempDir,
    temporary: TempDir,
}

/// What the judge said.
struct Said {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new(name: &str, text: impl AsRef<[u8]>) -> Self {
        let [folder, temporary] = [(); 2].map(|()| TempDir::new().unwrap());
        fs::write(folder.path().join(name), text).unwrap();
        Self { name: name.into(), folder, temporary }
    }

    /// One of the right solutions, with each first text changed to the second.
    fn edited(name: &str, edits: &[[&str; 2]]) -> Self {
        let mut text = fs::read_to_string(Path::new("tests/judge/solutions").join(name)).unwrap();
        for [old, new] in edits {
            assert!(text.contains(old), "{name} lacks {old}");
            text = text.replace(old, new);
        }
        Self::new(name, text)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queenside"));
        command.arg("judge").args(arguments).current_dir(&self.folder);
        command.env("TMPDIR", self.temporary.path()).env_remove("PYTHONUNBUFFERED");
        command
    }

    fn run(&self, arguments: &[&str]) -> Said {
        let output = self.command(arguments).output().unwrap();
        self.assert_tidy();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Said { code: output.status.code().unwrap(), stdout, stderr }
    }

    fn judge(&self) -> Said {
        self.run(&[&self.name])
    }

    #[track_caller]
    fn verdict(&self) -> Value {
        self.run(&[&self.name, "--format", "json"]).json()
    }

    fn assert_tidy(&self) {
        let files = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        assert_eq!((files(&self.folder), files(&self.temporary)), (1, 0), "{}", self.name);
    }
}

impl Said {
    #[track_caller]
    fn json(&self) -> Value {
        let verdict: Value = serde_json::from_str(&self.stdout).expect(&self.stderr);
        assert_eq!(self.code, i32::from(verdict["verdict"] != "accepted"));
        verdict
    }

    #[track_caller]
    fn assert(&self, code: i32, words: &[&str]) {
        let text = if code == 2 { &self.stderr } else { &self.stdout };
        let has_all = words.iter().all(|words| text.contains(words));
        assert!(self.code == code && has_all, "{}\n{}{}", self.code, self.stdout, self.stderr);
    }
}

/// `verdict` must have each key of `wanted`, with its value.
#[track_caller]
fn assert_has(verdict: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&verdict[key], value, "{key} of {verdict}");
    }
}

/// A board with these rows at its top.
fn board(rows: &[&str]) -> Value {
    (0..8).map(|row| format!("{:.<8}", rows.get(row).unwrap_or(&""))).collect()
}
