//! The program: what it prints, and its exit codes. The manual's examples are tests too.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

fn run(arguments: &str, input: &str) -> Assert {
    cargo_bin_cmd!("queenside").args(arguments.split(' ')).write_stdin(input).assert()
}

fn printed(arguments: &str) -> String {
    String::from_utf8(run(arguments, "").success().get_output().stdout.clone()).unwrap()
}

#[test]
fn json_has_the_shape_of_the_board_and_the_most() {
    let json =
        |arguments: &str| printed(&format!("{arguments} --format json")).parse::<Value>().unwrap();
    assert_eq!(
        json("count 7x9"),
        json!({"height": 7, "width": 9, "count": "2038", "complete": true})
    );
    let most = json!({"n": 8, "count": "1", "complete": false, "placed": 32});
    assert_eq!(json("count 8 --pieces knight=most --limit 1"), most);
    assert_eq!(json("count 2 --pieces king=2,rook=most")["placed"], Value::Null);
    assert_eq!(json("solve 5 --torus --first"), json!({"n": 5, "columns": [0, 2, 4, 1, 3]}));
    assert_eq!(
        json("solve 2x3 --first --base 1"),
        json!({"height": 2, "width": 3, "columns": [1, 3]})
    );
    let king = json!([{"piece": "king", "square": [0, 1]}]);
    let expected = json!({"height": 1, "width": 2, "pieces": king, "placed": 1});
    assert_eq!(json("solve x. --pieces king=most"), expected);
}

#[test]
fn a_range_of_pieces_has_a_line_for_each_number() {
    assert_eq!(printed("count 4 --pieces queen=3..5"), "3 24\n4 2\n5 0\n");
    assert_eq!(printed("count 3..4 --pieces king=1..=2"), "3 1 9\n3 2 16\n4 1 16\n4 2 78\n");
    assert_eq!(printed("count 8 --pieces queen=7..8 --limit 100"), "7 100\n8 92\n");
    let line = json!({
        "n": 12, "count": "1787", "complete": true, "placed": 12,
        "half_turn": "80", "quarter_turn": "8",
    });
    let table = printed("count 12 --pieces queen=11..12 --unique --format json");
    assert_eq!(table.lines().nth(1).unwrap().parse::<Value>().unwrap(), line);
}

#[test]
fn a_unique_count_names_the_turns_that_its_board_has() {
    for (problem, half, quarter) in [
        ("13", json!("136"), json!("8")),
        ("5 --method sets", json!("2"), json!("2")),
        ("3", json!("0"), json!("0")),
        ("1", json!("1"), json!("1")),
        ("3 --pieces king=4", json!("1"), json!("1")),
        ("3 --pieces semiqueen", json!("1"), Value::Null),
        ("2x3", json!("2"), Value::Null),
        ("8 --limit 20", Value::Null, Value::Null),
    ] {
        let count: Value =
            printed(&format!("count {problem} --unique --format json")).parse().unwrap();
        assert_eq!([&count["half_turn"], &count["quarter_turn"]], [&half, &quarter], "{problem}");
    }
}

#[test]
fn plain_queens_keep_their_engines_and_limits() {
    assert_eq!(printed("solve 100x100 --pieces queen"), printed("solve 100"));
    assert_eq!(printed("count 6x6 --pieces queen=6 --by-square"), printed("count 6 --by-square"));
}

#[test]
fn its_own_output_is_an_answer_however_it_is_saved() {
    for (command, problem) in
        [("count", "22 --pieces rook"), ("solve", "1x3"), ("list", "../../.. --pieces queen")]
    {
        run(&format!("check --problem {problem}"), &printed(&format!("{command} {problem}")))
            .success();
    }
    let list = |format| printed(&format!("list 3 --pieces king=2,rook=1 --format {format}"));
    for saved in [list("grid").replace('\n', "\r"), format!("```json\n{}```", list("json"))] {
        run("check --pieces king=2,rook=1 --all", &saved).success();
    }
    let count = printed("count 4 --pieces king --format json");
    run("check --problem 5 --pieces king", &count).code(2).stderr(contains("n = 4"));
}

#[test]
fn check_names_the_faults() {
    let verdict = |answer: &str, problem: &str| {
        let output = run(&format!("check --format json {problem}"), answer).code(1);
        let verdict: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
        Vec::from_iter(verdict["faults"].as_array().unwrap().iter().map(|f| f["kind"].clone()))
    };
    assert_eq!(verdict("K.K/.../...", "--pieces king=2,rook=1"), ["pieces"]);
    assert_eq!(verdict("N.N/.../...", "--pieces knight=most"), ["pieces"]);
    assert_eq!(verdict("K.K/...", "--pieces king=2 --torus"), ["attack"]);
    assert_eq!(verdict("K.K/...", "--pieces king=2 --problem ..x/K.."), ["given", "blocked"]);
    assert_eq!(verdict("K.K/...", "--pieces king=2 --problem 3x2"), ["size"]);
    assert_eq!(verdict("0 7", "--problem 2x3"), ["off-board"]);
    assert_eq!(verdict("0 2 4 1 9", "--torus"), ["off-board"]);
    assert_eq!(verdict("no solution", "--problem 2x3"), ["missing"]);
    assert_eq!(verdict("3", "--problem 2x3"), ["count"]);
    run("check --pieces king", "92").code(2).stderr(contains("--problem"));
}

#[test]
fn a_model_and_a_count_are_answers() {
    let problem = "--problem 1x3 --pieces king=1,knight=1";
    for answer in [
        "c hello\ns SATISFIABLE\nv 1 -2 -3 -4 -5\nv 6 7 0\n",
        "SAT\n1 -2 -3 -4 -5 6 0\n",
        "Total: 2",
    ] {
        run(&format!("check {problem}"), answer).success();
    }
    run(&format!("check {problem}"), "s SATISFIABLE\nv 1 5 0").code(1);
    run("check --problem 4 --pieces king", &printed("count 4 --pieces king --format json"))
        .success();
}

#[test]
fn impossible_options_name_the_cause() {
    for (arguments, cause) in [
        ("count 8 --pieces dragon", "unknown piece `dragon`"),
        ("count 7x9 --torus --journal unused", "or a torus"),
        ("count 4..6 --torus --journal unused", "belongs to one size"),
        ("count 8 --pieces king --piece 1.0.0", "queens alone or semiqueens alone"),
        ("count 7 --pieces queen=2,king=1 --estimate", "an estimate works only for queens"),
        ("count 7x9 --by-square --format svg", "counting by square works only for queens"),
        ("list 7x9 --method sets", "a textbook method works only for queens"),
        ("count x./.. --pieces king --unique", "plain boards only"),
        ("count AABB/AABB/CCDD/CCDD --regions --torus", "a grid of regions"),
        ("solve 8 --each --torus", "takes no --pieces or --torus"),
        ("list 4 --pieces king --format columns", "as a grid or as JSON"),
        ("count ..../..../....", "not square: it is 4 cells wide and 3 high"),
        ("count K./.. --threads 1", "--pieces"),
        ("list 4 --pieces queen=0..2", "only a count"),
        ("solve 4 --pieces queen=0..2", "only a count"),
        ("export 4 --pieces queen=0..2", "only a count"),
        ("count 4 --pieces queen=3..1", "as in queen=1..3"),
        ("count 4 --pieces queen=0..", "or a range such as 0..8"),
        ("count 4 --pieces queen=0..9999", "must end by 1024"),
        ("count 4 --pieces queen=0..2,king=most", "only one kind"),
        ("count 4 --pieces queen=4..4 --method sets", "a textbook method"),
        ("count 5 --piece knight", "write --pieces"),
        ("export 33 --torus", "32 x 32"),
    ] {
        run(arguments, "").code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn no_solution_is_an_answer() {
    run("count KK. --pieces king=2", "")
        .success()
        .stdout("0\n")
        .stderr(contains("attacks the king"));
    run("solve KK. --pieces king=1", "").code(1).stderr(contains("no solution"));
    run("list 3 --pieces queen=4 --format leetcode", "").success().stdout("[]\n");
    run("solve 6 --torus --format svg", "").code(1).stdout(contains("No solution for 6 queens"));
    run("count 29 --torus --timeout 0.05", "").code(3).stdout("");
}

#[test]
fn pictures_name_what_chess_lacks() {
    let legend = || contains("opposite edges are joined").and(contains("nightrider"));
    for format in ["board", "svg"] {
        run(&format!("solve 5x7 --torus --pieces nightrider=1 --format {format}"), "")
            .stdout(legend());
    }
}
