//! The manual says what the program does.

mod images;
mod pages;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::iter::in_iter;
use predicates::str::contains;
use queenside::Named;
use queenside::formats::chess::PositionFormat;
use queenside::formats::{AnswerFormat, ProblemFormat};
use queenside::pieces::Kind;

pub fn queenside(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenside"));
    command.args(shlex::split(arguments).unwrap());
    command
}

/// What a command prints, whether its answer is yes or no.
fn printed(command: &mut Command) -> String {
    let ended = command.assert().code(in_iter([0, 1]));
    String::from_utf8(ended.get_output().stdout.clone()).unwrap()
}

/// With Unix line ends, however it was checked out.
pub fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(page).unwrap().replace("\r\n", "\n")
}

fn command_names() -> Vec<String> {
    let help = printed(&mut queenside("--help"));
    let listed = help.split_once("Commands:\n").unwrap().1.split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(String::from).collect()
}

/// Each command in a `console` block, with the output that is shown for it.
pub fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap())
}

/// Runs each pipeline of a page's examples in an empty folder, and gives their number.
fn run_examples(page: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    // Those of `judge` need Python, and have their own test.
    let examples = examples(page).filter(|(line, _)| !line.starts_with("queenside judge"));
    let examples = Vec::from_iter(examples);
    for &(line, shown) in &examples {
        let run = |input: String, stage: &str| match stage.split_once(' ').unwrap() {
            ("queenside", arguments) => {
                printed(queenside(arguments).current_dir(&folder).write_stdin(input))
            }
            ("printf", text) => text.trim_matches('\'').replace("\\n", "\n"),
            _ => panic!("cannot run {stage}"),
        };
        assert_eq!(line.split(" | ").fold(String::new(), run), shown, "{line}");
    }
    examples.len()
}

#[test]
fn the_examples_print_what_they_show() {
    assert!(pages::all().iter().map(|page| run_examples(&read(page))).sum::<usize>() >= 35);
}

#[test]
fn every_kind_of_piece_is_listed_with_its_letter() {
    let page = read("docs/guide/pieces.md");
    for kind in Kind::ALL {
        let has_both = |line: &str| {
            line.contains(&format!("`{kind}`")) && line.contains(&format!("`{}`", kind.letter()))
        };
        assert!(page.lines().any(has_both), "{kind}");
    }
}

#[test]
fn every_input_format_is_listed_and_reads_its_example() {
    fn names<F: Named>() -> Vec<&'static str> {
        F::ALL.iter().map(|format| format.name()).collect()
    }
    let (page, samples) =
        (read("docs/reference/formats.md"), include_str!("formats.txt").replace('\r', ""));
    run_examples(&samples);
    for (title, commands, names) in [
        ("Queens problems", ["count", "list"], names::<ProblemFormat>()),
        ("Answers", ["check", "check"], names::<AnswerFormat>()),
        ("Chess positions", ["captures", "rook"], names::<PositionFormat>()),
    ] {
        let chapter = page.split("\n## ").find(|chapter| chapter.starts_with(title)).unwrap();
        for name in &names {
            let mut first_cells = chapter.lines().filter_map(|line| line.split('|').nth(1));
            assert!(first_cells.any(|cell| cell.contains(&format!("`{name}`"))), "{title}: {name}");
            let has_sample = |command| samples.contains(&format!("{command} --from {name}"));
            assert!(commands.into_iter().any(has_sample), "{title}: {name}");
        }
    }
}

#[test]
fn every_command_has_examples_a_man_page_and_completions() {
    let folder = tempfile::tempdir().unwrap();
    queenside("man --output").arg(folder.path()).assert().success();
    let (manual, overview) = (read("docs/reference/commands.md"), printed(&mut queenside("man")));
    assert_eq!(read(folder.path().join("queenside.1")), overview);
    let script = printed(&mut queenside("completions fish"));

    let names = command_names();
    assert!(names.iter().any(|name| name == "count"));
    for name in names {
        let help = printed(&mut queenside(&format!("{name} --help")));
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("queenside {name}")));
        let page = printed(&mut queenside(&format!("man {name}")));
        assert_eq!(read(folder.path().join(format!("queenside-{name}.1"))), page);
        assert!(script.contains(&format!("-a \"{name}\"")), "{name}");
        assert!(manual.contains(&format!("| `{name}")), "{name}");
    }
    queenside("man castle").assert().code(2).stderr(contains("castle"));
}
