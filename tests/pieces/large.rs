//! Boards and counts beyond brute force, against formulas and published values.

use std::time::Duration;

use num_bigint::BigUint;
use queenside::queens::{self, Error, Options, Pick, Problem, Square};
use queenside::{Control, Stopped};

use crate::support::board_for;

fn board(side: usize, army: &str) -> Problem {
    board_for(side, side, army.parse().unwrap())
}

fn count(problem: &Problem) -> String {
    queens::count(problem, &Options::new()).unwrap().solutions().to_string()
}

#[test]
fn counts_pass_128_bits() {
    let mut ways = BigUint::from(1_u32);
    let with_one_more = |k: u32| {
        ways = &ways * (32 - k) * (32 - k) / (k + 1);
        ways.clone()
    };
    let rooks = (0..32).map(with_one_more).sum::<BigUint>() + 1_u32;
    assert!(rooks.bits() > 128);
    assert_eq!(count(&board(32, "rook=any")), rooks.to_string());

    // With every other row blocked, the kings of each row are on their own: a Fibonacci number.
    let odd =
        (0..32 * 32).map(|i| Square::new(i / 32, i % 32)).filter(|square| square.row % 2 == 1);
    let kings = board(32, "king=any").with_blocked(odd).unwrap();
    assert_eq!(count(&kings), BigUint::from(5_702_887_u32).pow(16).to_string());
}

#[test]
fn rooks_off_a_diagonal_are_the_derangements() {
    let problem = board(14, "rook").with_blocked((0..14).map(|i| Square::new(i, i))).unwrap();
    assert_eq!(count(&problem), "32071101049");
}

#[test]
fn the_most_that_fit() {
    for (side, army, placed, ways) in [
        (8, "knight=most", 32, "2"),
        (32, "knight=most", 512, "2"),
        (31, "knight=most", 481, "1"),
        (8, "king=most", 16, "281571"),
        (31, "king=most", 256, "1"),
        (32, "bishop=most", 62, "4294967296"),
        (3, "queen=most", 2, "8"),
    ] {
        let count = queens::count(&board(side, army), &Options::new()).unwrap();
        assert_eq!((count.placed(), &count.solutions().to_string()[..]), (Some(placed), ways));
    }
    assert_eq!(queens::solutions(&board(32, "knight=most"), &Options::new()).unwrap().count(), 2);
}

#[test]
fn pieces_that_cannot_fit_count_0_at_once() {
    for army in ["knight=513", "king=257", "bishop=63", "queen=16,rook=17", "king=9999999999"] {
        assert_eq!(count(&board(32, army)), "0");
        assert_eq!(queens::solve(&board(32, army), &Options::new()), Ok(None));
    }
}

#[test]
fn large_boards_are_solved() {
    for army in ["amazon", "knight=500", "queen=10,knight=100", "queen=16,rook=16", "bishop=62"] {
        for pick in [Pick::Any, Pick::Random(3)] {
            let solve = || queens::solve(&board(32, army), &Options::new().pick(pick)).unwrap();
            assert!(solve().is_some_and(|found| Some(found) == solve()), "{army}");
        }
    }
    let two = queens::count(&board(30, "amazon"), &Options::new().limit(2)).unwrap();
    assert_eq!((two.solutions().to_u128(), two.is_complete()), (Some(2), false));
}

/// A count with a given piece goes another way than one without, and has no symmetry to use.
#[test]
fn a_crowd_behind_riders_is_the_sum_over_their_squares() {
    for (army, rider) in
        [("queen=1,knight=any", 0), ("rook=1,bishop=7", 0), ("queen=1,king=3,knight=6", 1)]
    {
        let problem = board_for(7, 8, army.parse().unwrap());
        let kind = problem.army().parts()[rider].0;
        let with =
            |index: usize| problem.clone().with_given([(kind, Square::new(index / 8, index % 8))]);
        let sum: u128 =
            (0..56).map(|index| count(&with(index).unwrap()).parse::<u128>().unwrap()).sum();
        assert_eq!(count(&problem), sum.to_string(), "{army}");
    }
}

#[test]
fn distinct_rooks_are_oeis_a000903() {
    let count = queens::count(&board(12, "rook"), &Options::new().unique(true)).unwrap();
    assert_eq!(count.solutions().to_u128(), Some(59_916_028));
}

#[test]
fn every_method_stops_at_the_time_limit() {
    let diagonals = (0..32).flat_map(|i| [0, 7, 19].map(|shift| Square::new(i, (i + shift) % 32)));
    for problem in [
        board(30, "amazon"),
        board(31, "queen").on_torus(true).unwrap(),
        board(32, "amazon=12"),
        board(19, "queen=any"),
        board(21, "semiqueen"),
        board(19, "knight=any"),
        board(32, "rook").with_blocked(diagonals).unwrap(),
        board(32, "queen=most").on_torus(true).unwrap(),
    ] {
        let options = Options::new().control(Control::with_timeout(Duration::from_millis(50)));
        assert_eq!(
            queens::count(&problem, &options),
            Err(Error::from(Stopped::TimedOut)),
            "{problem}"
        );
    }
}

#[test]
fn a_count_shows_its_progress() {
    for army in ["amazon", "queen=5", "knight=6", "bishop"] {
        let control = Control::new();
        queens::count(&board(11, army), &Options::new().control(control.clone())).unwrap();
        assert!(control.progress() > 0.9, "{army}");
    }
}

#[test]
fn a_split_that_no_machine_could_hold_is_refused() {
    let outcome = queens::count(&board(32, "semiqueen=any"), &Options::new());
    assert!(matches!(outcome, Err(Error::OutOfMemory { .. })), "{outcome:?}");
}

#[test]
fn crowds_on_a_torus() {
    let most = |height, width, army: &str| {
        let problem = board_for(height, width, army.parse().unwrap()).on_torus(true).unwrap();
        queenside::pieces::most(&problem, &Options::new()).unwrap()
    };
    for (height, width) in [(2, 5), (3, 3), (5, 7), (13, 13), (15, 21), (16, 19), (31, 31)] {
        let by_hales = (height * (width / 2) / 2).min(width * (height / 2) / 2);
        assert_eq!(most(height, width, "king=most"), Some(by_hales), "{height} x {width}");
    }
    assert_eq!(most(9, 9, "knight=most"), Some(27));
}

#[test]
fn spare_pieces_and_slides_reach_a_limit() {
    for (problem, limit) in [
        (board(32, "knight=500"), 2),
        (board(32, "knight=505"), 1_000_000),
        (board(13, "king=39").on_torus(true).unwrap(), 20),
        (board(32, "knight=511"), 600),
    ] {
        let count = queens::count(&problem, &Options::new().limit(limit)).unwrap();
        assert!(count.solutions() == limit && !count.is_complete());
    }
}

#[test]
fn the_split_agrees_with_the_listing_where_it_takes_over() {
    let blocked = [Square::new(0, 3), Square::new(5, 5), Square::new(9, 0)];
    let conditions = |problem: Problem| problem.with_blocked(blocked).unwrap();
    for problem in [
        conditions(board(11, "queen=10")),
        conditions(board(12, "queen=11")).with_queens([Square::new(2, 8)]).unwrap(),
        conditions(board_for(13, 11, "queen=most".parse().unwrap())),
        conditions(board(11, "semiqueen")),
    ] {
        let listed = queens::solutions(&problem, &Options::new()).unwrap().count();
        assert_eq!(count(&problem), listed.to_string(), "{problem}");
    }
}
