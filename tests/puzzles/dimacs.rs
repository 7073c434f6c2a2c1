//! The formula for SAT solvers.

use std::io::Write;
use std::process::{Command, Stdio};

use proptest::prelude::*;
use queenside::formats::{AnswerReader, write_dimacs};
use queenside::queens::{Options, Pick, Problem, Square, check};

use super::brute_force::{config, puzzles};
use super::engines::solve;

fn export(problem: &Problem) -> String {
    let mut text = Vec::new();
    write_dimacs(problem, &Options::new(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Counts the models of a formula, and holds it to its header.
fn models(text: &str) -> usize {
    let mut lines = text.lines().filter(|line| !line.starts_with('c'));
    let numbers = |line: &str| line.split(' ').filter_map(|n| n.parse().ok()).collect::<Vec<i32>>();
    let header = numbers(lines.next().unwrap());
    let mut clauses: Vec<Vec<i32>> = lines.map(numbers).collect();
    assert_eq!(clauses.len(), header[1] as usize);
    assert!(clauses.iter_mut().all(|clause| clause.pop() == Some(0)));
    assert!(clauses.iter().flatten().all(|literal| literal.abs() <= header[0]));
    count_models(&clauses, header[0] as u32)
}

fn count_models(clauses: &[Vec<i32>], unset: u32) -> usize {
    let is_cover = |clause: &Vec<i32>| clause.iter().all(|&literal| literal > 0);
    let urgency = |clause: &&Vec<i32>| (clause.len() > 1 && !is_cover(clause), clause.len());
    let Some(clause) = clauses.iter().min_by_key(urgency) else { return 1 << unset };
    let Some(&variable) = clause.first() else { return 0 };
    let assume = |literal: i32| {
        let open = clauses.iter().filter(|clause| !clause.contains(&literal));
        let shorten =
            |clause: &Vec<i32>| clause.iter().copied().filter(|&l| l != -literal).collect();
        count_models(&open.map(shorten).collect::<Vec<_>>(), unset - 1)
    };
    assume(variable) + if clause.len() > 1 { assume(-variable) } else { 0 }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn there_is_one_model_for_each_solution(puzzle in puzzles(6)) {
        prop_assert_eq!(models(&export(&puzzle.problem())), puzzle.solutions().len());
    }
}

#[test]
fn a_ladder_allows_one_queen_and_one_model() {
    // The last region has 43 squares, and the others one each.
    let mut rows = vec![vec![6; 7]; 7];
    (0..6).for_each(|row| rows[row][2 * row % 7] = row);
    let problem = Problem::from_regions(&rows).unwrap();
    assert!(export(&problem).contains("p cnf 91 "));
    assert_eq!(models(&export(&problem)), 1);
    let two_in_it = problem.with_queens([Square::new(0, 1), Square::new(6, 5)]).unwrap();
    assert_eq!(models(&export(&two_in_it)), 0);
}

fn cadical_output(problem: &Problem) -> String {
    let mut command = Command::new("cadical");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(export(problem).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(10 | 20)));
    String::from_utf8(output.stdout).unwrap()
}

/// The columns in cadical's model, if it finds one.
pub fn cadical(problem: &Problem) -> Option<Vec<i32>> {
    let text = cadical_output(problem);
    let values = text.lines().filter_map(|line| line.strip_prefix("v ")).flat_map(|l| l.split(' '));
    let size = problem.size() as i32;
    let queens =
        values.map(|v| v.parse::<i32>().unwrap()).filter(|v| (1..=size * size).contains(v));
    text.contains("\ns SATISFIABLE").then(|| queens.map(|v| (v - 1) % size).collect())
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    #[ignore = "needs cadical"]
    fn cadical_agrees_on_larger_boards(puzzle in puzzles(40)) {
        let problem = puzzle.problem();
        let model = cadical(&problem).map(|model| model.iter().map(|&c| c as u32).collect::<Vec<_>>());
        prop_assert_eq!(model.is_some(), solve(&problem, Pick::Any).is_some());
        prop_assert!(model.is_none_or(|columns| puzzle.accepts(&columns)));
    }

    #[test]
    #[ignore = "needs cadical"]
    fn what_cadical_prints_passes_the_check(puzzle in puzzles(40)) {
        let problem = puzzle.problem();
        let answer = AnswerReader::new().problem(&problem).read(&cadical_output(&problem)).unwrap();
        prop_assert!(check(Some(&problem), &answer, &Options::new()).unwrap().is_valid());
    }
}

#[test]
fn a_star_battle_has_one_model_for_each_solution() {
    let rows = Vec::from_iter((0..8).map(|row| [row; 8]));
    let problem = Problem::from_regions(&rows).unwrap().with_stars(2).unwrap();
    // The counter of models is slow, so most squares that no solution has are blocked.
    let all = queenside::queens::solutions(&problem, &Options::new()).unwrap().map(Result::unwrap);
    let used = Vec::from_iter(all.flat_map(|found| Vec::from_iter(found.squares())));
    let squares = (0..48).map(|index| Square::new(index / 8, index % 8));
    let problem = problem.with_blocked(squares.filter(|square| !used.contains(square))).unwrap();
    assert_eq!(models(&export(&problem)), 2);
    assert_eq!(models(&export(&problem.clone().with_queens([used[0]]).unwrap())), 1);
    assert_eq!(models(&export(&problem.with_stars(3).unwrap())), 0);
}
