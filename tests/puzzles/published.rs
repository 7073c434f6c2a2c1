//! Published answers. The folder with the data is named by QUEENSIDE_DATA.

use std::path::PathBuf;

use queenside::queens::{Options, Pick, Problem};

use super::corpus;
use super::dimacs::cadical;
use super::engines::{count, list, solve};
use crate::support::{read_problem, read_regions};

fn data() -> PathBuf {
    std::env::var_os("QUEENSIDE_DATA").expect("QUEENSIDE_DATA names the data folder").into()
}

#[test]
#[ignore = "needs the shared data"]
fn blocked_boards_and_excluded_diagonals() {
    let cases = [corpus::blocked(&data()), corpus::diagonals(&data())];
    assert_eq!(cases.each_ref().map(Vec::len), [200, 40]);
    for case in cases.iter().flatten() {
        let problem = read_problem(&case.text).unwrap();
        assert_eq!(solve(&problem, Pick::Any).is_some(), case.is_solvable, "{}", case.name);
        if let Some(solutions) = case.solutions {
            assert_eq!(count(&problem, &Options::new()), solutions, "{}", case.name);
        }
    }
}

#[test]
#[ignore = "needs the shared data"]
fn region_boards() {
    let cases = corpus::regions(&data());
    assert_eq!(cases.len(), 320);
    for case in cases {
        let problem = read_regions(&case.text).unwrap();
        assert_eq!(Some(count(&problem, &Options::new())), case.solutions, "{}", case.name);
        let listed = list(&problem, &Options::new());
        assert_eq!(Some(listed.len() as u128), case.solutions, "{}", case.name);
        assert!(listed.is_sorted_by(|a, b| a < b), "{}", case.name);
    }
}

#[test]
#[ignore = "needs the shared data"]
fn first_solutions() {
    let firsts = corpus::first_solutions(&data());
    assert_eq!(firsts.len(), 30);
    for columns in firsts {
        assert_eq!(solve(&Problem::new(columns.len()), Pick::First), Some(columns));
    }
}

#[test]
#[ignore = "needs the shared data and cadical"]
fn cadical_gives_the_published_answers() {
    let blocked = corpus::blocked(&data()).into_iter().take(10);
    let diagonals = corpus::diagonals(&data()).into_iter().take(20);
    let plain = blocked.chain(diagonals).map(|case| (read_problem(&case.text), case));
    let regions = corpus::regions(&data()).into_iter().step_by(16);
    for (problem, case) in plain.chain(regions.map(|case| (read_regions(&case.text), case))) {
        assert_eq!(cadical(&problem.unwrap()).is_some(), case.is_solvable, "{}", case.name);
    }
}
