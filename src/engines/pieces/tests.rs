//! Each method against brute force, on seeded random boards and armies.

use num_bigint::BigUint;

use super::count::merged::{Crossings, Sweep};
use super::count::rows::Rows;
use super::count::search;
use super::graph::{Graph, Model, SearchNode, turns};
use super::workers::Workers;
use crate::base::{Control, Random, Simd};
use crate::model::{Amount, Answer, Army, Kind, Options, PlacedPiece, Problem, Square};
use crate::referee::Referee;

/// Every solution, by trying each piece or none on each square. Only the referee knows the rules.
fn brute_force(problem: &Problem) -> Vec<Vec<PlacedPiece>> {
    let (shape, control) = (problem.shape(), Control::new());
    let mut referee = Referee::new(&control);
    let mut accepts = |problem: &Problem, pieces: &[PlacedPiece]| {
        let mut answer = Answer::new();
        answer.push_pieces(shape.height, shape.width, pieces.iter().map(|piece| piece.pair()));
        referee.judge(problem, answer.attempt(0), 0).unwrap().is_right()
    };
    let any = Army::new(problem.army().kinds().map(|kind| (kind, Amount::Any))).unwrap();
    let loose = board(shape.height, shape.width, any, shape.is_torus);
    let mut peaceful = vec![Vec::<PlacedPiece>::new()];
    for square in shape.squares().filter(|&square| !problem.is_blocked(square)) {
        for index in 0..peaceful.len() {
            for &(kind, amount) in problem.army().parts() {
                let own = peaceful[index].iter().filter(|piece| piece.kind == kind).count();
                let more = [&peaceful[index][..], &[PlacedPiece::new(kind, square)]].concat();
                if amount != Amount::Exactly(own) && accepts(&loose, &more) {
                    peaceful.push(more);
                }
            }
        }
    }
    peaceful.retain(|found| accepts(problem, found));
    peaceful
}

fn board(height: usize, width: usize, army: Army, is_torus: bool) -> Problem {
    let flat = Problem::rectangle(height, width).unwrap().with_pieces(army).unwrap();
    flat.on_torus(is_torus).unwrap()
}

fn random_problem(random: &mut Random, kinds: &[Kind], most_kinds: usize, area: usize) -> Problem {
    let height = 1 + random.below(7);
    let width = if random.below(2) == 0 && height * height <= area {
        height
    } else {
        1 + random.below((area / height).min(9))
    };
    let mut kinds = kinds.to_vec();
    random.shuffle(&mut kinds);
    kinds.truncate(1 + random.below(most_kinds));
    let amounts = |_| match random.below(6) {
        0 if height * width <= 16 / kinds.len() + 4 => Amount::Any,
        1..=3 if kinds.len() == 1 && kinds[0].includes(Kind::Rook) => Amount::Side,
        _ => Amount::Exactly(random.below(2 + 4 / kinds.len())),
    };
    let army = Army::new(kinds.iter().copied().zip((0..).map(amounts))).unwrap();
    let problem = board(height, width, army, random.below(3) == 0);
    let [blocked, given] = [random.below(2) * random.below(6), random.below(2) * random.below(3)];
    let mut square = || Square::new(random.below(height), random.below(width));
    let problem = problem.with_blocked((0..blocked).map(|_| square())).unwrap();
    problem.with_given((0..given).map(|index| (kinds[index % kinds.len()], square()))).unwrap()
}

/// Compares `method` with brute force wherever it applies, also on the solutions that a turn keeps.
fn compare(
    kinds: &[Kind],
    [most_kinds, area]: [usize; 2],
    method: impl Fn(&Graph, &SearchNode, &Workers) -> Option<BigUint>,
) {
    let (mut random, mut with_solutions) = (Random::new(14), 0);
    let simds = Vec::from_iter(Simd::available());
    for round in 0..400 {
        let problem = random_problem(&mut random, kinds, most_kinds, area);
        let solutions = brute_force(&problem);
        let Some(Model { graph, start }) = Model::of(&problem) else {
            assert!(solutions.is_empty(), "{problem:?}");
            continue;
        };
        let options = Options::new().threads(1 + round % 2).simd(simds[round / 2 % simds.len()]);
        let workers = Workers::of(&options).unwrap();
        if let Some(count) = method(&graph, &start, &workers) {
            assert_eq!(count, solutions.len().into(), "{problem:?}");
            with_solutions += usize::from(solutions.len() > 1);
        }
        for turn in
            turns(&graph, &start, false).iter().skip(1).filter(|_| problem.given().count() == 0)
        {
            let is_kept = |found: &&Vec<PlacedPiece>| {
                let shape = problem.shape();
                let image = found
                    .iter()
                    .map(|it| (it.kind, shape.square(turn.of(shape.index(it.square())))));
                **found == PlacedPiece::sorted(image)
            };
            let (graph, start) = graph.folded(turn, &start);
            if let Some(count) = method(&graph, &start, &workers) {
                assert_eq!(count, solutions.iter().filter(is_kept).count().into(), "{problem:?}");
            }
        }
    }
    assert!(with_solutions > 60, "only {with_solutions} problems put it to the test");
}

#[test]
fn the_search_matches_brute_force() {
    compare(Kind::ALL, [3, 25], |graph, start, workers| search::count(graph, start, workers).ok());
}

#[test]
fn the_rows_match_brute_force() {
    let kinds = [Kind::Queen, Kind::Rook, Kind::Semiqueen, Kind::Amazon, Kind::Amazonrider];
    compare(&kinds, [1, 42], |graph, start, workers| {
        Some(Rows::of(graph, start)?.count(workers).unwrap().into())
    });
}

#[test]
fn the_sweep_matches_brute_force() {
    compare(Kind::ALL, [3, 25], |graph, start, workers| {
        Sweep::of(graph, start)?.count(f64::INFINITY, workers).unwrap()
    });
}

#[test]
fn the_crossings_match_brute_force() {
    compare(&[Kind::Rook, Kind::Bishop], [1, 30], |graph, start, workers| {
        Crossings::of(graph, start)?.count(workers).ok()
    });
}

/// Brute force cannot fill a batch of lanes or several words, but the methods can check each other.
#[test]
fn the_methods_agree_on_larger_boards() {
    for (height, width, army, is_torus) in [
        (10, 10, "semiqueen", false),
        (9, 9, "semiqueen", true),
        (13, 13, "queen", true),
        (13, 13, "amazon", true),
        (12, 6, "queen", true),
        (4, 32, "amazon", false),
        (32, 5, "amazonrider", false),
        (4, 32, "queen", true),
        (9, 17, "knight=4", false),
        (32, 32, "king=3", false),
        (5, 14, "knight=6", false),
        (6, 20, "king=2,knight=2", true),
        (17, 20, "bishop=3", false),
    ] {
        let problem = board(height, width, army.parse().unwrap(), is_torus);
        let Model { graph, start } = &Model::of(&problem).unwrap();
        for simd in Simd::available() {
            let workers = &Workers::of(&Options::new().simd(simd)).unwrap();
            let other = match (Rows::of(graph, start), Crossings::of(graph, start)) {
                (Some(rows), _) => rows.count(workers).unwrap().into(),
                (_, Some(crossings)) => crossings.count(workers).unwrap(),
                _ => {
                    Sweep::of(graph, start).unwrap().count(f64::INFINITY, workers).unwrap().unwrap()
                }
            };
            assert_eq!(search::count(graph, start, workers).unwrap(), other, "{problem}");
        }
    }
}
