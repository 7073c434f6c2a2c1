//! Every sort of problem takes the same calls, and gets the same words.

use assert_cmd::assert::Assert;
use predicates::str::contains;
use queenside::queens::{self, Answer, FaultKind, Options, Problem, Solution};
use serde_json::json;

use super::problems;
use crate::support::{counted, is_refused, read_regions};

fn run(arguments: &str, input: &str) -> Assert {
    assert_cmd::cargo_bin_cmd!("queenside").args(arguments.split(' ')).write_stdin(input).assert()
}

fn printed(arguments: &str) -> String {
    String::from_utf8(run(arguments, "").success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_json_of_the_program_is_the_librarys_and_checks_as_valid() {
    for (problem, arguments) in problems() {
        let options = &Options::new();
        let count = printed(&format!("count {arguments} --format json"));
        assert_eq!(count, format!("{}\n", json!(queens::count(&problem, options).unwrap())));
        let solution = printed(&format!("solve {arguments} --format json"));
        assert_eq!(solution, format!("{}\n", json!(queens::solve(&problem, options).unwrap())));
        let list = printed(&format!("list {arguments} --format json"));
        let answers = [(&count, ""), (&count, " --from count"), (&solution, ""), (&list, " --all")];
        for (answer, flag) in answers {
            run(&format!("check --problem {arguments}{flag}"), answer).success();
        }
    }
}

#[test]
fn each_keeps_grids_apart_from_lists() {
    let results = printed("solve 4") + "\n" + &printed("solve 4x3") + "\n" + &printed("solve 3x5");
    run("solve --each", "4\n4x3\n3x5\n").success().stdout(results);
}

#[test]
fn json_that_names_the_queen_is_read_like_any_other() {
    for answer in [
        r#"{"n":4,"piece":"queen","columns":[2,4,1,3]}"#,
        r#"{"piece":"queen","solution":[1,3,0,2]}"#,
        r#"{"height":4,"piece":"queen","board":[".Q..","...Q","Q...","..Q."]}"#,
    ] {
        run("check", answer).success();
    }
    run("check", r#"{"piece":"queen","n":4,"columns":[1,3,0,2],"solutions":[[0,1,2,3]]}"#).code(2);
}

#[test]
fn the_base_acts_on_named_pieces() {
    let pieces = [[1, 2], [2, 4], [3, 1], [4, 3]].map(|at| json!({"piece": "queen", "square": at}));
    let answer = json!({"height": 4, "width": 4, "pieces": pieces}).to_string();
    for problem in ["4", "4 --pieces queen=any"] {
        run(&format!("check --problem {problem} --base 1"), &answer).success();
        run(&format!("check --problem {problem} --base 0"), &answer).code(1);
    }
}

#[test]
fn a_count_in_json_is_judged_only_if_it_is_of_this_problem_and_whole() {
    run("check --problem 8", &printed("count 8 --method sets --stats --format json")).success();
    run("check --problem 8", r#"{"n":8,"count":"90"}"#).code(1).stdout(contains("too low by 2"));
    for (answer, cause) in [
        (r#"{"n":8,"count":"92","complete":false}"#, "not complete"),
        (r#"{"n":7,"count":"92","complete":true}"#, "says n = 7"),
        (r#"{"n":8,"count":"92","torus":true}"#, "error: "),
    ] {
        run("check --problem 8", answer).code(2).stderr(contains(cause));
    }
    run("check", &printed("count 8 --format json")).code(2).stderr(contains("with --problem"));
}

#[test]
fn repeats_gaps_and_miscounts_get_one_wording() {
    for (problem, arguments) in problems() {
        let options = &Options::new();
        let all: Vec<Solution> = queens::solutions(&problem, options).unwrap().flatten().collect();
        let diagnosis = |answer: Answer| {
            let report = queens::check_all(Some(&problem), &answer, options).unwrap();
            report.diagnosis().map(str::to_owned)
        };
        assert_eq!(diagnosis(all.iter().rev().cloned().collect()), None, "{arguments}");
        let flawed = all[1..].iter().chain(all.last()).cloned().collect();
        let expected = format!("1 is a repeat; 1 of {} is missing", all.len());
        assert_eq!(diagnosis(flawed), Some(expected), "{arguments}");
        let too_high = Answer::of_count(counted(&problem, options) + 3);
        assert_eq!(diagnosis(too_high).unwrap(), "the count is too high by 3", "{arguments}");
    }
}

#[test]
fn no_solution_passes_for_that_of_another_problem() {
    for (own, _) in problems() {
        let answer = Answer::from_iter(queens::solve(&own, &Options::new()).unwrap());
        for (other, arguments) in problems() {
            let report = queens::check(Some(&other), &answer, &Options::new()).unwrap();
            let is_listed = queens::solutions(&other, &Options::new())
                .unwrap()
                .flatten()
                .any(|it| Answer::from_iter([it]) == answer);
            assert_eq!(report.is_valid(), is_listed, "{own} for {arguments}");
        }
    }
}

/// A hole is in no region, and a region puzzle has no diagonals, so two holes share nothing.
#[test]
fn queens_in_holes_are_only_blocked() {
    let puzzle = read_regions("#AAAB/CCAAB/CC#DB/CEDDB/EEEDB").unwrap();
    let mut answer = Answer::new();
    answer.push(&[0, 4, 2, 9, 1]);
    let report = queens::check(Some(&puzzle), &answer, &Options::new()).unwrap();
    let kinds = Vec::from_iter(report.faults().iter().map(|fault| fault.kind()));
    assert_eq!(kinds, [FaultKind::OffBoard, FaultKind::Blocked, FaultKind::Blocked]);
    let expected =
        "1 of 1 is wrong, with a queen on a blocked square and with a column off the board";
    assert_eq!(report.diagnosis(), Some(expected));
}

#[test]
fn pieces_and_boards_that_do_not_go_together_are_refused_in_any_order() {
    let (regions, kings) =
        (read_regions("AABB/AABB/CCDD/CCDD").unwrap(), "king=2".parse().unwrap());
    assert!(is_refused(regions.clone().on_torus(true), "a grid of regions"));
    assert!(is_refused(regions.with_pieces("rook".parse().unwrap()), "a grid of regions"));
    assert!(is_refused(Problem::new(33).on_torus(true), "32 x 32"));
    assert!(is_refused("Q./..".parse::<Problem>().unwrap().with_pieces(kings), "a given queen"));
    assert_eq!(
        Problem::new(100).with_pieces("queen=100".parse().unwrap()),
        Problem::rectangle(100, 100)
    );
}
