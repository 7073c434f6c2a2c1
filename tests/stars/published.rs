//! Published puzzles, from the folder that `QUEENSIDE_DATA` names.

use std::collections::BTreeSet;
use std::path::Path;

use queenside::queens::{self, Options, Problem, Square};
use queenside::regions;
use serde_json::Value;

use super::hints::walk;
use crate::support::read_problem;

fn puzzles(name: &str) -> Vec<(Problem, Value)> {
    let data = std::env::var_os("QUEENSIDE_DATA").expect("QUEENSIDE_DATA names the shared data");
    let text = std::fs::read_to_string(Path::new(&data).join(format!("stars/{name}.jsonl")));
    let read = |line: &str| (read_problem(line).unwrap(), serde_json::from_str(line).unwrap());
    text.unwrap().lines().map(read).collect()
}

fn solution(facts: &Value) -> BTreeSet<Square> {
    let pairs: Vec<(usize, usize)> = serde_json::from_value(facts["squares"].clone()).unwrap();
    pairs.into_iter().map(|(row, column)| Square::new(row, column)).collect()
}

#[test]
#[ignore = "needs the shared data"]
fn each_has_its_published_solution() {
    for (problem, facts) in ["janko", "ten_by_ten", "graded", "large"].into_iter().flat_map(puzzles)
    {
        let count = queens::count(&problem, &Options::new().limit(2)).unwrap().solutions();
        assert_eq!(count, if facts["unique"] == true { 1 } else { 2 }, "{facts}");
        let found = queens::solve(&problem, &Options::new()).unwrap().unwrap();
        assert!(count > 1 || solution(&facts) == found.squares().collect(), "{facts}");
    }
}

#[test]
#[ignore = "needs the shared data"]
fn at_most_one_of_a_thousand_needs_a_guess() {
    let needs_guess = |(problem, facts): &&(Problem, Value)| {
        walk(problem, &[solution(facts)]).iter().any(|step| step.rule() == regions::Rule::Guess)
    };
    let all = puzzles("ten_by_ten");
    assert!(all.len() == 1000 && all.iter().filter(needs_guess).count() <= 1);
}

#[test]
#[ignore = "needs the shared data"]
fn hard_puzzles_score_above_medium_ones() {
    let all = puzzles("graded");
    // The hard ones of 14 × 14 take a second each.
    for (size, sample) in [(8, 50), (10, 50), (14, 5)] {
        let [medium, hard] = ["medium", "hard"].map(|grade| {
            let own = all.iter().filter(|(p, facts)| p.size() == size && facts["grade"] == grade);
            let score =
                |(problem, _): &_| regions::grade(problem, &Options::new()).unwrap().score();
            let mut scores = Vec::from_iter(own.take(sample).map(score));
            scores.sort_unstable();
            (scores[sample / 2], scores.iter().sum::<u32>())
        });
        assert!(medium.0 < hard.0 && medium.1 < hard.1, "n = {size}: {medium:?} {hard:?}");
    }
}
