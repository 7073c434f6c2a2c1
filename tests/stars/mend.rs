//! Mends, against a search that tries every set of changes, and as the program prints them.

use std::collections::BTreeSet;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use queenside::queens::{self, Error, Options, Problem, Square};
use queenside::regions::{self, Mend, Request};
use queenside::{Control, Stopped};
use serde_json::{Value, json};

use super::brute_force::{Battle, stripes};

const DRAFT: &str = "ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE";
const QUARTERS: &str = "AABB/AABB/CCDD/CCDD";
/// It has no solution with two stars, and needs more changes than the exact search reaches.
const FAR_OFF: &str = "GGGGEEEE/GGGEEEEE/GGGGHEEE/GGGHHHAE/DFFHHHAE/FFFHHHCC/FFFFHBCC/FFBBBBBB";

/// Squares, each with the label of its new region.
type Changes = Vec<(Square, String)>;

fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

/// The number of connected parts of a region.
fn parts(battle: &Battle, region: usize) -> usize {
    let is_own = |it: &Square| battle.regions[it.row][it.column] == Some(region);
    let (mut rest, mut parts) = (Vec::from_iter(squares(battle.regions.len()).filter(is_own)), 0);
    while let Some(first) = rest.pop() {
        let mut waiting = vec![first];
        while let Some(Square { row, column }) = waiting.pop() {
            let is_beside =
                |it: &mut Square| it.row.abs_diff(row) + it.column.abs_diff(column) == 1;
            waiting.extend(rest.extract_if(.., is_beside));
        }
        parts += 1;
    }
    parts
}

/// Adds each way to mend `battle` by `left` more changes, of squares after those in `made`.
fn try_all(battle: &mut Battle, left: usize, made: &mut Changes, found: &mut Vec<Changes>) {
    let size = battle.regions.len();
    if left == 0 {
        if (0..size).all(|region| parts(battle, region) == 1) && battle.solutions().len() == 1 {
            found.push(made.clone());
        }
        return;
    }
    let last = made.last().map(|change| change.0);
    for square in squares(size).filter(|&square| Some(square) > last) {
        let Some(from) = battle.regions[square.row][square.column] else { continue };
        for to in (0..size).filter(|&to| to != from) {
            battle.regions[square.row][square.column] = Some(to);
            made.push((square, format!("R{to}")));
            try_all(battle, left - 1, made, found);
            made.pop();
        }
        battle.regions[square.row][square.column] = Some(from);
    }
}

/// A new puzzle, with some squares moved, some holes and some conditions.
fn damaged(size: usize, stars: usize, seed: u64) -> Battle {
    let request = Request::new(size).stars(stars).seed(seed);
    let new = regions::generate(&request, &Options::new().threads(1)).unwrap().next();
    let new = new.unwrap().unwrap();
    let solution = Vec::from_iter(new.solution().squares());
    let row = |row| (0..size).map(|it| new.problem().region(Square::new(row, it))).collect();
    let regions = (0..size).map(row).collect();
    let mut battle = Battle { stars, regions, given: Vec::new(), blocked: Vec::new() };
    let mut state = seed;
    let mut below = |end: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % end
    };
    // Half of the puzzles first drift until they gain a solution, which few slips would bring.
    let options = Options::new().threads(1);
    let count = |battle: &Battle| queens::count(&battle.problem(), &options).unwrap().solutions();
    let drifts = seed.is_multiple_of(2);
    for _ in 0..if drifts { 100 * size * size } else { 0 } {
        let (mut next, row, column) = (battle.clone(), below(size), below(size));
        next.regions[row][column] = Some(below(size));
        if (0..size).all(|region| parts(&next, region) == 1) && count(&next) > 0 {
            battle = next;
            if count(&battle) > 1 {
                break;
            }
        }
    }
    for _ in 0..if drifts { below(3) } else { 2 + below(size) } {
        let (before, star) = (battle.clone(), solution[below(solution.len())]);
        let square @ Square { row, column } = Square::new(below(size), below(size));
        let beside = [(row, (column + 1).min(size - 1)), (row.saturating_sub(1), column)][below(2)];
        match below(12) {
            0 => battle.given.push(star),
            1 => battle.blocked.push(square),
            2 => battle.regions[row][column] = None,
            3 => battle.regions[row][column] = Some(below(size)),
            _ => battle.regions[row][column] = battle.regions[beside.0][beside.1],
        }
        if (0..size).any(|region| parts(&battle, region) == 0) {
            battle = before;
        }
    }
    battle
}

fn changes(offer: &Mend) -> Changes {
    let label = |region| offer.before().problem().region_label(region).unwrap().to_owned();
    offer.changes().iter().map(|&(square, region)| (square, label(region))).collect()
}

/// Holds the mends of damaged puzzles to those of up to `depth` changes that brute force finds.
/// Each kind of puzzle must occur.
fn compare(shapes: &[(usize, usize, u64)], stars: usize) {
    let mut met = BTreeSet::new();
    let cases =
        shapes.iter().flat_map(|&(size, depth, seeds)| (0..seeds).map(move |it| (size, depth, it)));
    for (size, depth, seed) in cases {
        let mut battle = damaged(size, stars, seed);
        let (problem, options) = (battle.problem(), Options::new());
        let solutions = battle.solutions();
        let diagnosis = regions::diagnose(&problem, &options).unwrap();
        let stars_on = |square| solutions.iter().filter(|it| it.contains(&square)).count();
        let differing = squares(size).filter(|&it| (1..solutions.len()).contains(&stars_on(it)));
        let split = (0..size).filter(|&it| parts(&battle, it) > 1).map(|it| format!("R{it}"));
        let named =
            diagnosis.in_pieces().iter().map(|&it| problem.region_label(it).unwrap().into());
        assert_eq!(diagnosis.solutions(), solutions.len() as u128);
        assert_eq!(diagnosis.differing(), Vec::from_iter(differing));
        assert_eq!(BTreeSet::from_iter(named), BTreeSet::from_iter(split));

        let mut expected = Vec::new();
        for changes in 0..=depth {
            if expected.is_empty() {
                try_all(&mut battle, changes, &mut Vec::new(), &mut expected);
            }
        }
        let offers = match regions::mend(&problem, &options) {
            Ok(mending) => Vec::from_iter(mending.offers().map(Result::unwrap)),
            Err(Error::Unsupported(_)) => Vec::new(),
            Err(error) => panic!("{error}: {battle:?}"),
        };
        let mut small = Vec::from_iter(offers.iter().map(changes).filter(|it| it.len() <= depth));
        small.sort();
        assert_eq!(small, expected, "{battle:?}");
        for offer in offers.iter().take(3) {
            assert_eq!(regions::grade(offer.problem(), &options).unwrap().grade(), offer.grade());
        }
        if let Some(first) = expected.first().filter(|changes| !changes.is_empty()) {
            assert!(offers.iter().all(Mend::is_smallest));
            let kinds = [
                ("none", solutions.is_empty()),
                ("several", solutions.len() > 1),
                ("split", !diagnosis.in_pieces().is_empty()),
                ("hole", battle.regions.concat().contains(&None)),
                ("given", !battle.given.is_empty()),
                ("blocked", !battle.blocked.is_empty()),
                ("one change", first.len() == 1),
                ("more changes", first.len() > 1),
            ];
            met.extend(kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0));
        }
    }
    assert_eq!(met.len(), 8, "{met:?}");
}

#[test]
fn with_one_star_the_mends_are_those_of_brute_force() {
    compare(&[(4, 4, 40), (5, 3, 60), (6, 2, 60), (7, 2, 20), (11, 1, 4)], 1);
}

#[test]
fn with_two_stars_the_mends_are_those_of_brute_force() {
    compare(&[(8, 2, 24), (9, 1, 24), (9, 2, 2)], 2);
}

#[test]
fn past_the_limit_on_work_a_mend_is_not_called_smallest() {
    let problem = FAR_OFF.parse::<Problem>().unwrap().with_stars(2).unwrap();
    let mending = regions::mend(&problem, &Options::new()).unwrap();
    assert!(!mending.is_exhaustive() && mending.to_string().contains("not proved smallest"));
    let offer = mending.offers().next().unwrap().unwrap();
    assert!(!offer.is_smallest() && offer.to_string().contains("not proved smallest"));
    assert_eq!(queens::count(offer.problem(), &Options::new()).unwrap().solutions(), 1);
}

#[test]
fn a_vast_count_is_a_bound_and_is_not_mended() {
    let (problem, options) = (stripes(12, 1), Options::new());
    let diagnosis = regions::diagnose(&problem, &options).unwrap();
    assert_eq!(diagnosis.to_string(), "The puzzle has at least 100,000 solutions.");
    assert!(matches!(regions::mend(&problem, &options), Err(Error::Unsupported(_))));
    assert!(matches!(regions::mend(&stripes(17, 1), &options), Err(Error::TooLarge { .. })));
}

#[test]
fn a_control_stops_the_search() {
    let control = Control::new();
    control.cancel();
    let problem = FAR_OFF.parse::<Problem>().unwrap().with_stars(2).unwrap();
    let stopped = regions::mend(&problem, &Options::new().control(control));
    assert_eq!(stopped.unwrap_err(), Stopped::Cancelled.into());
}

fn mend(arguments: &[&str]) -> Assert {
    cargo_bin_cmd!("queenside").arg("mend").args(arguments).assert()
}

fn lines(arguments: &[&str]) -> Vec<String> {
    let printed = String::from_utf8(mend(arguments).success().get_output().stdout.clone());
    printed.unwrap().lines().map(String::from).collect()
}

#[test]
fn json_has_a_line_for_each_mend_and_people_get_a_few() {
    let start = r#"{"changes":[{"square":[2,1],"region":"B"}],"regions":["ABBEEFF","AABBEFF","ABB"#;
    mend(&[DRAFT, "--format", "json"]).success().stdout(starts_with(start));
    let all = lines(&[QUARTERS, "--format", "json"]);
    let first: Value = serde_json::from_str(&all[0]).unwrap();
    assert_eq!((&first["smallest"], &first["before"]["count"]), (&json!(true), &json!("2")));
    assert_eq!(lines(&[QUARTERS, "--format", "json", "--limit", "2"]), all[..2]);
    assert_eq!(lines(&[QUARTERS, "--format", "text", "--all"]).len(), 2 + all.len());
    let few = lines(&[QUARTERS, "--format", "text"]);
    assert!(few.len() == 5 && few[1].ends_with(&format!("--all for {} more.", all.len() - 3)));
}

#[test]
fn sentences_and_pictures_use_the_labels_as_text() {
    let row = |labels: &str| Vec::from_iter(labels.split(' ').map(String::from));
    let rows =
        ["a&b red a&b a&b", "a&b a&b a&b a&b", "tan tan <i> <i>", "tan tan <i> red"].map(row);
    let puzzle = json!({"regions": rows}).to_string();
    let words = contains("Region red is in pieces.").and(contains("Move r4c4 to <i>."));
    mend(&[&puzzle, "--format", "text"]).success().stdout(words);
    let escaped = contains("Move r4c4 to &lt;i&gt;.").and(contains("<i>").not());
    mend(&[&puzzle, "--format", "svg"]).success().stdout(escaped);
}

#[test]
fn exit_codes_tell_sound_hopeless_and_refused_puzzles_apart() {
    mend(&["BABB/BBBB/CCDD/CCDD"]).success().stdout(contains("It needs no change."));
    mend(&["BABB/BBBB/CCDD/CCDD", "--format", "json"])
        .success()
        .stdout(contains(r#""changes":[]"#));
    mend(&["AAB/CCB/CCB"]).code(1).stdout(contains("no solution")).stderr(contains("No change"));
    mend(&["8"]).code(2).stderr(contains("grid of regions"));
    mend(&[include_str!("../inputs/files/stars-unstated.txt")])
        .code(2)
        .stderr(contains("--stars 2"));
    mend(&[FAR_OFF, "--stars", "2", "--timeout", "0.001"]).code(3);
    let graded = cargo_bin_cmd!("queenside").args(["grade", DRAFT]).assert();
    graded.code(1).stderr(contains("queenside mend"));
}
