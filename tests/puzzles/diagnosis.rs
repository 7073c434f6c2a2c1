//! The diagnosis that opens the verdict of `check`.

use std::cmp::Reverse;

use proptest::prelude::*;
use queenside::queens::{self, Answer, Options, Problem, Report};

use super::brute_force::{Puzzle, config, puzzles};
use crate::support::{read_answer, read_problem, read_regions};

fn diagnosis(report: &Report) -> String {
    report.diagnosis().map(ToString::to_string).unwrap_or_default()
}

fn diagnose_all(problem: &Problem, answer: &Answer) -> String {
    diagnosis(&queens::check_all(Some(problem), answer, &Options::new()).unwrap())
}

/// Whether each rule is broken, by a look at every two queens.
fn broken_rules(puzzle: &Puzzle, columns: &[usize]) -> [(&'static str, bool); 8] {
    let queens = || columns.iter().copied().enumerate();
    let any_two = |clash: &dyn Fn(usize, usize, usize, usize) -> bool| {
        queens().any(|(r, c)| queens().take(r).any(|(s, d)| clash(r, c, s, d)))
    };
    let regions = puzzle.regions.as_ref();
    let is_excluded = |(r, c): (usize, usize)| {
        puzzle.sums.contains(&(r + c)) || puzzle.differences.contains(&(r + puzzle.size - 1 - c))
    };
    let is_blocked = |queen| puzzle.blocked.contains(&queen) && !is_excluded(queen);
    let share_a_region = |r: usize, c: usize, s: usize, d: usize| {
        regions.is_some_and(|regions| regions[r][c] == regions[s][d])
    };
    let touch = |r, c: usize, s, d| regions.is_some() && r == s + 1 && c.abs_diff(d) == 1;
    [
        ("along / diagonals", regions.is_none() && any_two(&|r, c, s, d| r + c == s + d)),
        (r"along \ diagonals", regions.is_none() && any_two(&|r, c, s, d| r + d == s + c)),
        ("along columns", any_two(&|_, c, _, d| c == d)),
        ("with two queens in a region", any_two(&share_a_region)),
        ("with queens that touch", any_two(&touch)),
        ("with a queen on a blocked square", queens().any(is_blocked)),
        ("with a queen on an excluded diagonal", queens().any(is_excluded)),
        ("without a given queen", puzzle.queens.iter().any(|&(r, c)| columns[r] != c)),
    ]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_tally_matches_a_simple_one(
        puzzle in puzzles(7),
        draws in prop::collection::vec(prop::collection::vec(0..420_usize, 7), 150),
    ) {
        let (mut answer, mut verdicts) = (Answer::new(), Vec::new());
        for draw in draws {
            let columns: Vec<_> = draw[..puzzle.size].iter().map(|c| c % puzzle.size).collect();
            answer.push(&columns.iter().map(|&column| column as i32).collect::<Vec<_>>());
            verdicts.push(broken_rules(&puzzle, &columns));
        }
        let wrong = verdicts.iter().filter(|rules| rules.iter().any(|rule| rule.1)).count();
        prop_assume!(wrong > 1);
        let breaking = |rule: usize| verdicts.iter().filter(|rules| rules[rule].1).count();
        let mut rules: Vec<_> = (0..8).filter(|&rule| breaking(rule) > 0).collect();
        rules.sort_by_key(|&rule| Reverse(breaking(rule)));
        let mut expected = format!("{wrong} of 150 are wrong");
        let (of_all, rarer): (Vec<_>, Vec<_>) = rules.iter().partition(|&&it| breaking(it) == wrong);
        let of_all: Vec<_> = of_all.iter().map(|&rule: &usize| verdicts[0][rule].0).collect();
        let clause = of_all.join("; ").replace(r"/ diagonals; along \ diagonals", "both diagonals");
        match clause.rsplit_once("; ") {
            Some((first, last)) => expected += &format!(", all {} and {last}", first.replace(';', ",")),
            None if clause.is_empty() => {}
            None => expected += &format!(", all {clause}"),
        }
        for rule in rarer {
            let also = if clause.is_empty() { "" } else { "of them also " };
            expected += &format!(", {} {also}{}", breaking(rule), verdicts[0][rule].0);
        }
        let report = queens::check(Some(&puzzle.problem()), &answer, &Options::new()).unwrap();
        prop_assert_eq!(diagnosis(&report), expected);
    }
}

#[test]
fn each_rule_has_its_words() {
    let four = read_problem("4").unwrap();
    let rows = read_regions("AAAA/BBBB/CCCC/DDDD").unwrap();
    for (problem, text, expected) in [
        (&four, "...Q/..Q./.Q../Q...", "along / diagonals"),
        (&four, "Q.../.Q../..Q./...Q", r"along \ diagonals"),
        (&four, "0 1 3 2", "along both diagonals"),
        (&four, "QQQQ/..../..../....", "along rows and with an empty row"),
        (&four, "1 3 0 7", "with a column off the board"),
        (&four, "0 2 4 1 3", "of the wrong length"),
        (
            &rows,
            "Q.Q./...Q/..../....",
            "along rows, with two queens in a region, with queens that touch and with an empty row",
        ),
    ] {
        let report = queens::check(Some(problem), &read_answer(text).unwrap(), &Options::new());
        assert_eq!(diagnosis(&report.unwrap()), format!("1 of 1 is wrong, {expected}"), "{text}");
    }
}

#[test]
fn a_rule_counts_though_its_faults_are_not_named() {
    let mut answer = Answer::new();
    answer.push(&Vec::from_iter((0..999).chain([0])));
    let report = queens::check(None, &answer, &Options::new()).unwrap();
    assert_eq!(diagnosis(&report), r"1 of 1 is wrong, along \ diagonals and along columns");
}

#[test]
fn the_total_is_exact_where_that_is_cheap() {
    let blocked = |size| read_problem(&format!("n = {size} blocks = [[1,1]]")).unwrap();
    for (problem, given, expected) in [
        (Problem::new(6), 4, ""),
        (Problem::new(6), 2, "2 of 4 are missing"),
        (Problem::new(9), 252, "100 of 352 are missing"),
        (Problem::new(9), 251, "101 of 352 are missing"),
        (Problem::new(14), 1, "365595 of 365596 are missing"),
        (Problem::new(18), 1, "at least 101 are missing"),
        (blocked(9), 4, "320 of 324 are missing"),
        (blocked(10), 650, "10 of 660 are missing"),
        (blocked(10), 4, "at least 101 are missing"),
    ] {
        let solutions = queens::solutions(&problem, &Options::new().limit(given)).unwrap();
        assert_eq!(diagnose_all(&problem, &solutions.map(Result::unwrap).collect()), expected);
    }
    let report = queens::check(Some(&Problem::new(8)), &Answer::new(), &Options::new()).unwrap();
    assert_eq!(diagnosis(&report), "at least 1 is missing");
}

#[test]
fn the_text_has_a_few_examples_of_each_sort_and_json_has_the_rest() {
    let answer = "0 4 7 5 2 6 1 3\n7 6 5 4 3 2 1 0\n".repeat(150);
    let check = |format| {
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_queenside"));
        program.args(["check", "--all", "--format", format]).write_stdin(answer.clone());
        String::from_utf8(program.assert().code(1).get_output().stdout.clone()).unwrap()
    };
    let expected =
        "150 of 300 are wrong, all along / diagonals; 149 are repeats; 91 of 92 are missing";

    let text = check("text");
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[0].starts_with("invalid: 300 placements for n = 8"), "{text}");
    assert_eq!(lines[1], expected);
    let starts = [2, 4, 6, 3, 5, 7].map(|number| format!("- placement {number} (line {number})"));
    assert!(lines[2..].iter().zip(starts).all(|(line, start)| line.starts_with(&start)), "{text}");
    assert_eq!(lines[8], "- the solution [0 5 7 2 6 3 1 4] is missing, counting from 0");
    assert_eq!(lines[11..], ["- and more"]);

    let json: serde_json::Value = serde_json::from_str(&check("json")).unwrap();
    assert_eq!(json["diagnosis"], expected);
    assert_eq!(json["faults"].as_array().unwrap().len(), 100 * 10 + 100 + 91);
}
