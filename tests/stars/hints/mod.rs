//! Every step is sound and gives its whole reason, and a mistake comes first.

mod prover;
mod reasons;

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use queenside::queens::{self, Error, Options, Problem, Square};
use queenside::regions::{self, Grade, Hint, Request, Rule, State};
use queenside::render::{Picture, Terminal};

use super::brute_force::{battles, config, set};
use crate::support::{is_refused, read_regions};

fn all_hints(problem: &Problem, state: &State) -> Result<Vec<Hint>, Error> {
    regions::hints(problem, state, &Options::new())?.collect()
}

/// Holds each step to all `solutions`, and the end to be as far as they agree.
pub fn walk(problem: &Problem, solutions: &[BTreeSet<Square>]) -> Vec<Hint> {
    let steps = match all_hints(problem, &State::default()) {
        Err(Error::NoSolution) if solutions.is_empty() => return Vec::new(),
        steps => steps.unwrap(),
    };
    let (mut stars, mut crosses) = (set(problem.queens()), BTreeSet::new());
    for step in &steps {
        assert!(step.place().iter().all(|s| solutions.iter().all(|all| all.contains(s))), "{step}");
        assert!(
            step.remove().iter().all(|s| solutions.iter().all(|all| !all.contains(s))),
            "{step}"
        );
        let is_remark = [Rule::Choice, Rule::Solved].contains(&step.rule());
        assert_eq!(step.place().len() + step.remove().len() == 0, is_remark, "{step}");
        assert!(step.place().iter().all(|&star| stars.insert(star)), "{step}");
        assert!(step.remove().iter().all(|&cross| crosses.insert(cross)), "{step}");
    }
    let in_all = solutions[0].iter().filter(|s| solutions.iter().all(|all| all.contains(s)));
    assert_eq!(stars, in_all.copied().collect());
    assert_eq!(steps.last().unwrap().rule() == Rule::Choice, solutions.len() > 1);
    steps
}

fn solutions(problem: &Problem) -> Vec<BTreeSet<Square>> {
    let all = queens::solutions(problem, &Options::new()).unwrap();
    all.map(|solution| solution.unwrap().squares().collect()).collect()
}

fn squares(size: usize, most: usize) -> impl Strategy<Value = Vec<Square>> {
    prop::collection::vec((0..size, 0..size).prop_map(|(r, c)| Square::new(r, c)), 0..most)
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn steps_on_regions_are_sound(battle in battles(&[(5, 1), (7, 1), (8, 1), (8, 2), (9, 2)])) {
        walk(&battle.problem(), &Vec::from_iter(battle.solutions().iter().map(|s| set(s))));
    }

    #[test]
    fn steps_on_an_ordinary_board_are_sound(given in squares(8, 3), blocked in squares(8, 30)) {
        let problem = Problem::new(8).with_queens(given).unwrap().with_blocked(blocked).unwrap();
        walk(&problem, &solutions(&problem));
    }

    #[test]
    fn a_mistake_is_named_exactly_if_no_solution_is_left(
        battle in battles(&[(7, 1), (9, 2)]), stars in squares(7, 2), crosses in squares(7, 4),
    ) {
        let agrees = |all: &Vec<Square>| {
            stars.iter().all(|s| all.contains(s)) && crosses.iter().all(|s| !all.contains(s))
        };
        let (all, state) = (battle.solutions(), State::new(stars.clone(), crosses.clone()));
        prop_assume!(!all.is_empty());
        let hint = first_hint(&battle.problem(), &state, &Options::new()).unwrap();
        prop_assert_eq!(hint.rule() == Rule::Mistake, !all.iter().any(agrees), "{}", hint);
    }
}

fn first_hint(problem: &Problem, state: &State, options: &Options) -> Result<Hint, Error> {
    regions::hints(problem, state, options)?.next().unwrap()
}

#[test]
fn every_rule_is_used_and_sound_and_found_again_from_its_state() {
    let mut used = HashSet::new();
    let (hard, expert) = (Grade::Hard, Grade::Expert);
    for (size, stars, grade, count) in [(6, 1, hard, 40), (8, 2, hard, 60), (6, 1, expert, 6)] {
        let request = Request::new(size).stars(stars).count(count).grade(grade).seed(1);
        for new in regions::generate(&request, &Options::new()).unwrap().map(Result::unwrap) {
            for step in walk(new.problem(), &solutions(new.problem())) {
                if used.insert(step.rule()) {
                    assert_eq!(first_hint(new.problem(), step.state(), &Options::new()), Ok(step));
                }
            }
        }
    }
    // Only a player's own star can leave the squares that it attacks free.
    assert_eq!(used.len(), 15, "{used:?}");
}

#[test]
fn a_mistake_says_what_is_wrong() {
    let problem = read_regions("#ABB/BBBB/CCDD/CCDD").unwrap();
    for (state, message) in [
        (
            "*.../..../..../....",
            "The queen on row 1, column 1 is a mistake: that square is blocked.",
        ),
        (
            ".x../..../..../....",
            "The cross on row 1, column 2 is a mistake: a queen belongs there.",
        ),
        (
            ".Q../..Q./..../....",
            "row 2, column 3 is a mistake: it clashes with the one on row 1, column 2.",
        ),
        (
            "..../..../..../...Q",
            "The queen on row 4, column 4 is a mistake: it leads to no solution.",
        ),
    ] {
        let steps = all_hints(&problem, &State::read(state, 4).unwrap()).unwrap();
        assert!(steps.len() == 1 && steps[0].to_string().ends_with(message), "{}", steps[0]);
    }
}

#[test]
fn sentences_and_pictures_use_the_labels_of_the_player() {
    let rows = "blue,<b>,blue,blue\nblue,blue,blue,blue\nred,red,teal,teal\nred,red,teal,teal";
    let problem = read_regions(rows).unwrap();
    let hint = first_hint(&problem, &State::default(), &Options::new()).unwrap();
    assert!(hint.to_string().starts_with("The <b> region needs one queen"), "{hint}");
    let picture = Picture::hint(&problem, &hint).unwrap();
    assert!(picture.svg().contains("&lt;b&gt;") && !picture.svg().contains("<b>"));
    let narrow = Terminal::new(20).draw(&[picture]).replace('\n', " ");
    assert!(narrow.contains("a is blue, b is <b>"), "{narrow}");
}

#[test]
fn only_a_puzzle_with_one_solution_gets_a_grade() {
    let grade = |size| regions::grade(&Problem::new(size), &Options::new());
    assert_eq!([grade(3), grade(4)], [Err(Error::NoSolution), Err(Error::SeveralSolutions)]);
    assert!(matches!(grade(33), Err(queens::Error::TooLarge { .. })));
    let off = State::new([Square::new(4, 0)], []);
    assert!(is_refused(all_hints(&Problem::new(4), &off), "off the board"));
}
