//! The formats `board` and `svg`, and the pages of `explain`. tests/browser/ drives the pages.

mod chess;
mod pages;
pub mod queens;
mod saving;
mod text;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

pub const ROOK_BOARD: &str = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8";
pub const MIDDLE_GAME: &str = "rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b";

/// The program, with none of the settings that the caller's terminal may have.
fn queenside(arguments: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("queenside");
    for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.args(arguments);
    command
}

/// What a command prints as it ends with exit code `code`.
#[track_caller]
fn printed(code: i32, command: &mut Command) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}

#[track_caller]
pub fn drawn(format: &str, arguments: &[&str]) -> String {
    printed(0, queenside(arguments).args(["--format", format]))
}

/// How many elements of an SVG file have `class`, legend aside.
fn on_boards(svg: &str, class: &str) -> usize {
    let boards = svg.split(r#"<g class="key""#).next().unwrap();
    boards.matches(&format!(r#"class="{class}""#)).count()
}
