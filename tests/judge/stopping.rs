//! Endless programs are stopped with their children, and leave nothing behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::{Desk, assert_has, board};

/// Starts a child and one that leaves the process group, litters, and loops for ever.
const SPAWNER: &str = r#"
fn total_n_queens(n: i32) -> i32 {
    std::fs::write("litter", "").unwrap();
    std::fs::write(std::env::temp_dir().join("more litter"), "").unwrap();
    for script in ["sleep 1000", "setsid sleep 1000 &"] {
        std::process::Command::new("sh").args(["-c", script]).spawn().unwrap();
    }
    loop {}
}"#;

/// The names of the live processes that the judge at this desk started, known by their TMPDIR.
fn processes(desk: &Desk) -> Vec<String> {
    let mark = format!("TMPDIR={}/", desk.temporary.path().display());
    let folders = fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path());
    let names = folders.filter_map(|folder| {
        let environment = fs::read(folder.join("environ")).ok()?;
        String::from_utf8_lossy(&environment).contains(&mark).then_some(())?;
        fs::read_to_string(folder.join("comm")).ok()
    });
    names.map(|name| name.trim().into()).collect()
}

fn wait_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed().as_secs() < 120);
        sleep(Duration::from_millis(10));
    }
}

fn signalled(desk: &Desk, signal: Signal, sleepers: usize) -> std::process::ExitStatus {
    let mut command = desk.command(&[&desk.name, "--timeout", "1000"]);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| processes(desk).iter().filter(|name| *name == "sleep").count() == sleepers);
    kill_process(Pid::from_child(&judge), signal).unwrap();
    judge.wait().unwrap()
}

#[test]
fn an_endless_loop_is_too_slow() {
    let desk = Desk::new("loop.rs", SPAWNER);
    assert_has(&desk.verdict(), json!({"verdict": "too-slow", "input": 1, "expected": 1}));
    assert_eq!(processes(&desk), [""; 0]);
}

#[test]
fn a_signal_stops_everything() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let desk = Desk::new("loop.rs", SPAWNER);
        let status = signalled(&desk, signal, 2);
        assert!(status.signal() == Some(2) || status.code() == Some(130), "{status}");
        assert_eq!(processes(&desk), [""; 0]);
        desk.assert_tidy();
    }
}

#[test]
fn no_loop_outlives_a_judge_that_is_killed() {
    let desk = Desk::new("loop.rs", SPAWNER.replace(r#", "setsid sleep 1000 &""#, ""));
    signalled(&desk, Signal::KILL, 1);
    wait_until(|| processes(&desk).is_empty());
}

#[test]
fn a_board_on_which_it_hangs_is_shrunk_too() {
    let desk = Desk::edited("rook.rs", &[["'B' => break", "'B' => continue"]]);
    assert_has(&desk.verdict(), json!({"verdict": "too-slow", "input": board(&["RB"])}));
}

#[test]
fn endless_output_is_stopped_with_or_without_line_ends() {
    for print in ["println", "print", "eprintln"] {
        let body = format!(r#"loop {{ {print}!("{{}}", "x".repeat(1000)) }}"#);
        let desk = Desk::new("a.rs", format!("fn total_n_queens(n: i32) -> i32 {{ {body} }}"));
        let said = desk.run(&["a.rs", "--timeout", "5"]);
        said.assert(1, &["too-slow: for n = 1", "xxx..."]);
        assert!(said.stdout.len() < 4_000);
    }
}

#[test]
#[ignore = "needs Python, Java, a C++ compiler and Node.js"]
fn every_language_is_stopped() {
    for (name, edit) in [
        ("scan.py", ["place(0)", "print(n)\n        while True: pass"]),
        ("bitmask.java", ["return count;", "while (true) System.out.println(n);"]),
        ("scan.cpp", ["int queens[9];", "int queens[9]; while (true) cout << n << '\\n';"]),
        ("bitmask.js", ["return boards;", "for (;;) console.log(n);"]),
    ] {
        let desk = Desk::edited(name, &[edit]);
        let verdict = desk.run(&[name, "--timeout", "5", "--format", "json"]).json();
        assert_has(&verdict, json!({"verdict": "too-slow", "input": 1}));
        assert_eq!((&verdict["printed"][0], processes(&desk).len()), (&json!("1"), 0));
    }
}
