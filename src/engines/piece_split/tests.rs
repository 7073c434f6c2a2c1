//! Both methods against plain backtracking, on every back end and in parts.

use super::run::Budget;
use super::{Board, Question, Tasks};
use crate::base::{Random, Simd};
use crate::engines::colour_split::{Scheme, TWELFTHS};
use crate::model::{Error, Kind, Options, Shape, Square, SquareSet, Symmetry};

/// Adds the placements that go on from `placed` to the counts of their numbers of pieces.
fn backtrack(kind: Kind, open: &[Square], placed: usize, counts: &mut [u128]) {
    counts[placed] += 1;
    for (index, one) in open.iter().enumerate() {
        let is_safe = |other: &&Square| {
            one.row != other.row
                && one.column != other.column
                && one.row + one.column != other.row + other.column
                && (kind == Kind::Semiqueen || one.row + other.column != other.row + one.column)
        };
        let rest = Vec::from_iter(open[index + 1..].iter().filter(is_safe).copied());
        backtrack(kind, &rest, placed + 1, counts);
    }
}

fn totals(question: Question, simd: Simd, bytes: usize) -> Vec<(usize, u128)> {
    let (tasks, options) = (Tasks::new(question), Options::new().simd(simd));
    let (numbers, mut sums) = (Vec::from_iter(tasks.in_working_order()), vec![0; tasks.width()]);
    let run = tasks.run_within(Budget { threads: 1, bytes }, &numbers, &options, |task| {
        sums.iter_mut().zip(task.twelfths).for_each(|(sum, twelfths)| *sum += twelfths);
        Ok(())
    });
    run.and_then(|()| tasks.question.totals(&sums, &options)).unwrap()
}

fn bare(side: usize, kind: Kind) -> Board {
    Board::new(Shape::square_of(side), kind, (0..side * side).collect()).unwrap()
}

/// Its blocked squares keep one of the board's symmetries, which may be the identity.
fn random_board(shape: Shape, random: &mut Random) -> SquareSet {
    let sides = [shape.height, shape.width];
    let symmetry =
        Symmetry::of_board(sides).nth(random.below(Symmetry::of_board(sides).count())).unwrap();
    let mut open: SquareSet = (0..shape.area()).collect();
    for _ in 0..random.below(3) * random.below(shape.area() / 6 + 1) {
        let mut square = shape.square(random.below(shape.area()));
        for _ in 0..4 {
            open -= SquareSet::only(shape.index(square));
            square = symmetry.image_on(square, sides);
        }
    }
    open
}

#[test]
fn random_boards_have_the_counts_of_backtracking() {
    let (mut random, mut full_boards) = (Random::new(29), 0);
    for case in 0..300 {
        let (kind, height) = ([Kind::Queen, Kind::Semiqueen][case % 2], 1 + random.below(7));
        let width = if case % 4 < 2 { height } else { 1 + random.below(8) };
        let shape = Shape { height, width, is_torus: false };
        let (open, mut counts) = (random_board(shape, &mut random), [0; 9]);
        backtrack(kind, &Vec::from_iter(open.map(|it| shape.square(it))), 0, &mut counts);

        let board = Board::new(shape, kind, open).unwrap();
        let ([rows, columns], first) = (board.open_lines(), random.below(height));
        for numbers in [0..=8, first..=first + 1, rows..=rows] {
            let expected = numbers.clone().filter(|&it| it <= rows.min(columns));
            let expected = Vec::from_iter(expected.map(|number| (number, counts[number])));
            let question = Question::new(board.clone(), numbers);
            full_boards += usize::from(question.scheme == Scheme::FullBoard);
            assert_eq!(totals(question, Simd::best(), usize::MAX), expected, "case {case}");
        }
    }
    assert!(full_boards > 50);
}

#[test]
fn every_back_end_and_every_budget_agree() {
    for simd in Simd::available() {
        for (side, kind, bytes, count) in [
            (13, Kind::Queen, 0, 6_354_135_838),
            (11, Kind::Semiqueen, 0, 596_483),
            (13, Kind::Semiqueen, 1 << 18, 40_071_743),
            (14, Kind::Semiqueen, 1 << 19, 367_854_835),
        ] {
            let first = if kind == Kind::Queen { 0 } else { side };
            let totals = totals(Question::new(bare(side, kind), first..=side), simd, bytes);
            assert_eq!(
                totals.iter().map(|total| total.1).sum::<u128>(),
                count,
                "{simd}, n = {side}"
            );
        }
    }
}

#[test]
fn a_wrong_total_is_withheld() {
    let passes = |kind, number: usize, twelfths| match Question::new(bare(8, kind), number..=number)
        .totals(&[twelfths], &Options::new())
    {
        Err(Error::FailedCheck { .. }) => false,
        totals => totals.is_ok(),
    };
    for (number, count) in [(0, 1), (1, 64), (2, 1288), (3, 10_320), (8, 92)] {
        assert!(passes(Kind::Queen, number, TWELFTHS * count));
        assert!(!passes(Kind::Queen, number, TWELFTHS * (count + 8)), "{number} queens");
    }
    assert!(
        passes(Kind::Queen, 5, TWELFTHS * 46_736) && !passes(Kind::Queen, 5, TWELFTHS * 46_737)
    );
    assert!(passes(Kind::Semiqueen, 8, TWELFTHS * 2113));
    assert!(
        !passes(Kind::Semiqueen, 8, TWELFTHS * 2114)
            && !passes(Kind::Semiqueen, 8, TWELFTHS * 2113 + 1)
    );
}
