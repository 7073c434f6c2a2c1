//! What every command does to its standard streams.

use serde_json::{Value, json};

use crate::manual::queenside;

/// An escape, the same in one character, a delete, and three that change the direction of text.
const STEERING: &str = "\x1b\u{9b}\x7f\u{202e}\u{200f}\u{61c}";

/// Standard output, after a check that neither stream would steer a terminal.
#[track_caller]
fn harmless_output(command: &mut assert_cmd::Command) -> String {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(
        !(stdout.clone() + &stderr).contains(|it| STEERING.contains(it)),
        "{stdout:?} {stderr:?}"
    );
    assert!(!(stdout.is_empty() && stderr.is_empty()));
    stdout
}

#[test]
fn an_id_keeps_its_value_and_cannot_steer_the_terminal() {
    let id = format!("a{STEERING}b");
    let epd = format!("4k3/8/8/3pP3/8/8/8/4K3 w - d6 id \"{id}\";\n");
    for (arguments, input) in [
        ("captures", epd.clone()),
        ("attacks --square e5", epd),
        ("count --each", json!({"id": id, "n": 4}).to_string()),
        ("count --each", json!({"id": id, "n": "?"}).to_string()),
        ("export --each", json!({"id": id, "n": 4}).to_string()),
        ("check --each", json!({"id": id, "problem": 4, "answer": 2}).to_string()),
    ] {
        let json =
            harmless_output(queenside(arguments).args(["--format", "json"]).write_stdin(input));
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["id"], id, "{arguments}");
    }
}

#[test]
fn the_label_of_a_region_cannot_steer_the_terminal() {
    let rows = "AABB/AABB/CCDD/CCDD".split('/');
    let label = |letter| format!("{letter}\u{202e}x");
    let puzzle =
        json!({"regions": Vec::from_iter(rows.map(|row| Vec::from_iter(row.chars().map(label))))});
    for arguments in
        ["export --format grid", "export --format json", "mend --format json", "mend", "hint"]
    {
        harmless_output(queenside(arguments).write_stdin(puzzle.to_string()));
    }
}

#[test]
#[cfg(unix)]
fn a_file_name_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("a{STEERING}.py"));
    std::fs::write(&file, "not what any command wants").unwrap();
    for arguments in [
        "count",
        "count 8",
        "count 8 --threads",
        "count 8 --journal",
        "merge",
        "judge",
        "captures",
        "explain 4 --output",
        "man --output",
        "",
    ] {
        for name in [file.clone(), file.join("missing")] {
            harmless_output(queenside(arguments).arg(name));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn help_and_the_version_fail_on_a_full_disk() {
    for arguments in ["--help", "-h", "--version", "count --help", "help count"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_queenside"));
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command.args(arguments.split(' ')).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("No space left"), "{arguments}");
    }
}
