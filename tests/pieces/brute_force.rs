//! Every public question against a search that knows the moves for itself.

use std::collections::BTreeSet;

use queenside::formats::{AnswerReader, Format, write_dimacs, write_solutions};
use queenside::pieces::{Amount, Army, Kind};
use queenside::queens::{self, Answer, Options, Pick, Problem, Solution, Square};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{assert_reads_back, board_for};

type Pieces = Vec<(Square, Kind)>;

fn attacks(problem: &Problem, (from, kind): (Square, Kind), to: Square) -> bool {
    let (height, width) = (problem.size() as i32, problem.width() as i32);
    let farthest = |down: i32, right: i32| {
        let (is_step, is_jump) = (down.abs().max(right.abs()) == 1, (down * right).abs() == 2);
        let (rides, leaps) = match kind.name() {
            "king" => (false, is_step),
            "queen" => (is_step, false),
            "rook" => (is_step && down * right == 0, false),
            "bishop" => (is_step && down * right != 0, false),
            "knight" => (false, is_jump),
            "amazon" => (is_step, is_jump),
            "semiqueen" => (is_step && down != right, false),
            "nightrider" => (is_jump, false),
            "amazonrider" => (is_step || is_jump, false),
            other => panic!("no moves for the {other}"),
        };
        if rides { height * width } else { leaps.into() }
    };
    (0..25).map(|index| (index / 5 - 2, index % 5 - 2)).any(|(down, right)| {
        (1..=farthest(down, right)).any(|times| {
            let rows = from.row as i32 + times * down - to.row as i32;
            let columns = from.column as i32 + times * right - to.column as i32;
            if problem.is_torus() {
                rows % height == 0 && columns % width == 0
            } else {
                rows == 0 && columns == 0
            }
        })
    })
}

fn number(pieces: &Pieces, kind: Kind) -> usize {
    pieces.iter().filter(|piece| piece.1 == kind).count()
}

/// Every solution in order, and how many the most are.
fn brute_force(problem: &Problem) -> (Vec<Pieces>, Option<usize>) {
    let squares =
        (0..problem.size()).flat_map(|r| (0..problem.width()).map(move |c| Square::new(r, c)));
    let mut all = vec![Pieces::new()];
    for square in squares.filter(|&square| !problem.is_blocked(square)) {
        for index in 0..all.len() {
            for &(kind, amount) in problem.army().parts() {
                let is_peaceful = all[index].iter().all(|&other| {
                    !attacks(problem, other, square) && !attacks(problem, (square, kind), other.0)
                });
                if is_peaceful && amount != Amount::Exactly(number(&all[index], kind)) {
                    all.push([&all[index][..], &[(square, kind)]].concat());
                }
            }
        }
    }
    let given = Vec::from_iter(problem.given().map(|(kind, square)| (square, kind)));
    all.retain(|pieces| given.iter().all(|piece| pieces.contains(piece)));
    let mut most = None;
    for &(kind, amount) in problem.army().parts() {
        all.retain(|pieces| !matches!(amount, Amount::Exactly(n) if n != number(pieces, kind)));
    }
    for &(kind, _) in problem.army().parts().iter().filter(|part| part.1 == Amount::Most) {
        most = all.iter().map(|pieces| number(pieces, kind)).max();
        all.retain(|pieces| Some(number(pieces, kind)) == most);
    }
    all.sort_by_key(|pieces| Vec::from_iter(pieces.iter().copied().filter(|p| !given.contains(p))));
    (all, most)
}

fn random_problem(random: &mut Pcg32) -> Problem {
    let mut below = |end: usize| random.next_u32() as usize % end;
    let (height, width) = match below(3) {
        0 => [(3, 3), (4, 4), (2, 2)][below(3)],
        _ => (1 + below(4), 1 + below(4)),
    };
    let kinds = Vec::from_iter(BTreeSet::from_iter(
        (0..=below(3)).map(|_| Kind::ALL[below(Kind::ALL.len())]),
    ));
    let mut amounts = Vec::from_iter(kinds.iter().map(|_| Amount::Exactly(below(3))));
    amounts[below(kinds.len())] =
        [Amount::Side, Amount::Any, Amount::Most, Amount::Exactly(2)][below(4)];
    let army = Army::new(kinds.iter().copied().zip(amounts)).unwrap();
    let problem = board_for(height, width, army).on_torus(below(4) == 0).unwrap();
    let [blocked, given] = [below(2) * below(4), below(2) * below(3)];
    let mut square = || Square::new(below(height), below(width));
    let problem = problem.with_blocked((0..blocked).map(|_| square())).unwrap();
    problem.with_given((0..given).map(|index| (kinds[index % kinds.len()], square()))).unwrap()
}

/// Runs `test` on seeded problems, with their solutions and the most.
fn for_random_problems(rounds: usize, test: impl Fn(&Problem, &[Pieces], Option<usize>)) {
    let (mut random, mut with_solutions) = (Pcg32::seed_from_u64(14), 0);
    for _ in 0..rounds {
        let problem = random_problem(&mut random);
        println!("{problem:?}");
        let (all, most) = brute_force(&problem);
        with_solutions += usize::from(all.len() > 1);
        test(&problem, &all, most);
    }
    assert!(with_solutions > rounds / 4, "only {with_solutions} problems put it to the test");
}

fn listed(problem: &Problem, options: &Options) -> Vec<Pieces> {
    queens::solutions(problem, options).unwrap().map(|found| of(problem, &found.unwrap())).collect()
}

/// The pieces of a solution, which must be on the board of `problem`.
fn of(problem: &Problem, found: &Solution) -> Pieces {
    assert_eq!((found.size(), found.width()), (problem.size(), problem.width()));
    found.pieces().map(|(kind, square)| (square, kind)).collect()
}

fn answer_of(problem: &Problem, placements: &[Pieces]) -> Answer {
    let mut answer = Answer::new();
    for pieces in placements {
        answer.push_pieces(problem.size(), problem.width(), pieces.iter().map(|&(s, k)| (k, s)));
    }
    answer
}

fn counted(problem: &Problem, options: &Options) -> usize {
    queens::count(problem, options).unwrap().solutions().to_u128().unwrap() as usize
}

#[test]
fn count_list_and_solve() {
    for_random_problems(1000, |problem, all, most| {
        let options = Options::new();
        assert_eq!(counted(problem, &options), all.len());
        assert_eq!(queens::count(problem, &options).unwrap().placed(), most);
        assert_eq!(listed(problem, &options), all);
        for limit in [0, 1, 3] {
            let (options, shown) = (Options::new().limit(limit as u128), all.len().min(limit));
            assert_eq!(counted(problem, &options), shown);
            assert_eq!(queens::count(problem, &options).unwrap().is_complete(), all.len() < limit);
            assert_eq!(listed(problem, &options), all[..shown]);
        }
        let solved = |pick| {
            queens::solve(problem, &Options::new().pick(pick))
                .unwrap()
                .map(|found| of(problem, &found))
        };
        assert_eq!(solved(Pick::First).as_ref(), all.first());
        for pick in [Pick::Any, Pick::Random(7)] {
            assert!(solved(pick).map_or(all.is_empty(), |found| all.contains(&found)));
        }
        assert!(problem.contradiction().is_none() || all.is_empty());
    });
}

#[test]
fn unique_keeps_the_first_of_each_set() {
    for_random_problems(1000, |problem, all, most| {
        let (options, height, width) =
            (Options::new().unique(true), problem.size(), problem.width());
        let squares = || (0..height * width).map(|index| Square::new(index / width, index % width));
        if problem.given().next().is_some() || squares().any(|square| problem.is_blocked(square)) {
            return assert!(queens::count(problem, &options).is_err());
        }
        let turned = |turn: usize, Square { row, column }| {
            let (row, column) = if turn & 4 != 0 { (column, row) } else { (row, column) };
            let row = if turn & 2 != 0 { height - 1 - row } else { row };
            Square::new(row, if turn & 1 != 0 { width - 1 - column } else { column })
        };
        let pairs =
            || squares().flat_map(|a| squares().map(move |b| (a, b))).filter(|(a, b)| a != b);
        let is_absent =
            |amount| amount == Amount::Exactly(0) || (amount, most) == (Amount::Most, Some(0));
        let keeps_moves = |&turn: &usize| {
            problem.army().parts().iter().filter(|part| !is_absent(part.1)).all(|&(kind, _)| {
                let hits = |a, b| attacks(problem, (a, kind), b);
                pairs().all(|(a, b)| hits(a, b) == hits(turned(turn, a), turned(turn, b)))
            })
        };
        let turns = Vec::from_iter((0..if height == width { 8 } else { 4 }).filter(keeps_moves));
        let key = |found: &Pieces, turn| {
            BTreeSet::from_iter(found.iter().map(|&(s, k)| (turned(turn, s), k)))
        };
        let is_first =
            |found: &&Pieces| turns.iter().all(|&turn| key(found, 0) <= key(found, turn));
        let firsts = Vec::from_iter(all.iter().filter(is_first).cloned());
        assert_eq!(listed(problem, &options), firsts);
        assert_eq!(counted(problem, &options), firsts.len());
    });
}

#[test]
fn what_is_written_on_any_threads_is_read_back() {
    for_random_problems(300, |problem, all, _| {
        for format in [Format::Grid, Format::Json, Format::Leetcode, Format::Columns] {
            let write = |threads| {
                let mut text = Vec::new();
                write_solutions(problem, &Options::new().threads(threads), format, &mut text)
                    .ok()?;
                String::from_utf8(text).ok()
            };
            assert_eq!(write(1), write(3));
            let Some(text) = write(1) else { return assert_eq!(format, Format::Columns) };
            let answer = AnswerReader::new().problem(problem).read(&text).unwrap();
            let placed = |answer: &Answer| {
                Vec::from_iter(answer.iter().map(|it| (it.size(), it.width(), it.pieces())))
            };
            assert_eq!(placed(&answer), placed(&answer_of(problem, all)), "{text}");
        }
    });
}

#[test]
fn a_problem_in_json_is_read_back() {
    for_random_problems(300, |problem, _, _| assert_reads_back(problem));
}

#[test]
fn check_accepts_the_solutions_and_nothing_else() {
    for_random_problems(500, |problem, all, _| {
        let options = &Options::new();
        let whole = |found: &[Pieces]| {
            queens::check_all(Some(problem), &answer_of(problem, found), options)
        };
        assert!(whole(all).unwrap().is_valid());
        let Some(first) = all.first() else { return };
        assert_eq!(of(problem, whole(&all[1..]).unwrap().faults()[0].missing().unwrap()), *first);
        assert_eq!(whole(&[all, &all[..1]].concat()).unwrap().faults()[0].index(), Some(all.len()));
        // The last piece goes elsewhere, or one more comes.
        for index in 0..2 * problem.size() * problem.width() {
            let square = Square::new(index / 2 / problem.width(), index / 2 % problem.width());
            let kind = first.last().map_or(problem.army().parts()[0].0, |last| last.1);
            let kept = &first[..first.len().saturating_sub(index % 2)];
            let mut changed = [kept, &[(square, kind)]].concat();
            changed.sort_unstable();
            let report =
                queens::check(Some(problem), &answer_of(problem, &[changed.clone()]), options);
            assert_eq!(report.unwrap().is_valid(), all.contains(&changed), "{changed:?}");
        }
    });
}

/// The models of a formula, by trying both values of each variable in turn.
fn models(clauses: &[Vec<i32>], variable: i32, variables: i32) -> usize {
    if clauses.iter().any(Vec::is_empty) || variable > variables {
        return clauses.is_empty().into();
    }
    let assume = |literal: i32| {
        let left = clauses.iter().filter(|clause| !clause.contains(&literal));
        let left = left.map(|clause| clause.iter().copied().filter(|&l| l != -literal).collect());
        models(&Vec::from_iter(left), variable + 1, variables)
    };
    assume(variable) + assume(-variable)
}

#[test]
fn the_formula_has_a_model_for_each_solution() {
    for_random_problems(150, |problem, all, _| {
        if problem.size() * problem.width() * problem.army().parts().len() > 18 {
            return;
        }
        let mut text = Vec::new();
        write_dimacs(problem, &Options::new(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let numbers =
            |line: &str| Vec::from_iter(line.split(' ').filter_map(|word| word.parse().ok()));
        let mut lines = text.lines().filter(|line| !line.starts_with('c')).map(numbers);
        let header: Vec<i32> = lines.next().unwrap();
        let clauses = Vec::from_iter(lines.map(|clause| clause[..clause.len() - 1].to_vec()));
        assert_eq!(clauses.len() as i32, header[1]);
        assert_eq!(models(&clauses, 1, header[0]), all.len());
    });
}
