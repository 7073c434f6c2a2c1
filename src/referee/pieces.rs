//! The rules of other pieces and boards. It has the moves from the table of kinds, and works out
//! attacks from the distance between two squares, so it shares nothing else with `crate::rules`.

use super::{Breach, Ruling};
use crate::base::words::counted;
use crate::model::{Amount, Attempt, Fault, FaultKind, Kind, Leap, PlacedPiece, Problem, Square};

pub fn judge(problem: &Problem, attempt: Attempt<'_>, ruling: &mut Ruling) {
    let (height, width, pieces) = (problem.size(), problem.width(), &attempt.placed_pieces());
    if (attempt.size(), attempt.width()) != (height, width) {
        let own = format!("{} x {}", attempt.size(), attempt.width());
        let message = format!("the board is {own}, and that of the problem is {height} x {width}");
        return ruling.add(Breach::Pieces, || Fault::new(FaultKind::Size, &[], message));
    }
    let numbers = numbers(problem, pieces).filter(|&(_, own, wanted)| own != wanted);
    let numbers = numbers.map(|(kind, own, wanted)| {
        let message = format!("the board has {}, not {wanted}", counted(own, kind.name()));
        Fault::new(FaultKind::Pieces, &[], message)
    });
    let given = PlacedPiece::sorted(problem.given()).into_iter();
    let lacking = given.filter(|given| pieces.binary_search(given).is_err()).map(|given| {
        let message = format!("the given {} is missing", named(given));
        Fault::new(FaultKind::Given, &[given.square()], message)
    });
    record(numbers.chain(lacking).chain(misplaced(problem, pieces)), ruling);
}

pub fn judge_given(problem: &Problem, given: &[PlacedPiece], ruling: &mut Ruling) {
    let spare = numbers(problem, given).filter(|&(_, own, wanted)| own > wanted);
    let spare = spare.map(|(kind, own, wanted)| {
        let own = counted(own, kind.name());
        let message = format!("the board has {own} given, and the pieces have {wanted}");
        Fault::new(FaultKind::Pieces, &[], message)
    });
    record(misplaced(problem, given).chain(spare), ruling);
}

/// Looks no further than the ruling has room for, since the pairs are many.
fn record(faults: impl Iterator<Item = Fault>, ruling: &mut Ruling) {
    for mut fault in faults {
        if fault.kind != FaultKind::Pieces {
            fault.message += ", counting from 0";
        }
        ruling.add(Breach::Pieces, || fault);
        if !ruling.has_room() {
            break;
        }
    }
}

/// Each kind of which a fixed number is wanted, with how many `pieces` has, and that number.
fn numbers(
    problem: &Problem,
    pieces: &[PlacedPiece],
) -> impl Iterator<Item = (Kind, usize, usize)> {
    Kind::ALL.iter().filter_map(move |&kind| {
        let wanted = match problem.army().parts().iter().find(|part| part.0 == kind) {
            Some(&(_, Amount::Exactly(wanted))) => wanted,
            Some(_) => return None,
            None => 0,
        };
        Some((kind, pieces.iter().filter(|piece| piece.kind == kind).count(), wanted))
    })
}

fn misplaced(problem: &Problem, pieces: &[PlacedPiece]) -> impl Iterator<Item = Fault> {
    let is_on_board = |piece: &&PlacedPiece| problem.shape().contains(piece.square());
    let alone = pieces.iter().filter_map(move |piece| {
        let (kind, squares, cause) = match piece.square() {
            _ if !is_on_board(&piece) => (FaultKind::OffBoard, vec![], "off the board"),
            own if problem.is_blocked(own) => {
                (FaultKind::Blocked, vec![own], "on a blocked square")
            }
            _ => return None,
        };
        Some(Fault::new(kind, &squares, format!("the {} is {cause}", named(*piece))))
    });
    let pairs = pieces.iter().enumerate().filter(move |(_, piece)| is_on_board(piece));
    let pairs = pairs.flat_map(move |(index, &one)| {
        let later = pieces[index + 1..].iter().filter(is_on_board);
        later.filter_map(move |&other| clash(problem, one, other))
    });
    alone.chain(pairs)
}

fn clash(problem: &Problem, one: PlacedPiece, other: PlacedPiece) -> Option<Fault> {
    let hits = |from: PlacedPiece, to: PlacedPiece, laps| {
        attacks(problem, from.kind, from.square(), to.square(), laps)
    };
    let (from, to) =
        match (hits(one, other, problem.is_torus()), hits(other, one, problem.is_torus())) {
            (false, true) => (other, one),
            (false, false) if one.square() != other.square() => return None,
            _ => (one, other),
        };
    let wraps = !hits(from, to, false) && from.square() != to.square();
    let (attacker, target) = (named(from), named(to));
    let message = match wraps {
        _ if from.square() == to.square() => {
            format!("the {attacker} shares its square with a {}", to.kind)
        }
        true => format!("the {attacker} attacks the {target}, across an edge"),
        false => format!("the {attacker} attacks the {target}"),
    };
    Some(Fault { wraps, ..Fault::new(FaultKind::Attack, &[from.square(), to.square()], message) })
}

/// Whether some multiple of a move leads from one square to the other, perhaps by `laps` of a
/// torus.
fn attacks(problem: &Problem, kind: Kind, from: Square, to: Square, laps: bool) -> bool {
    let (height, width) = (problem.size() as isize, problem.width() as isize);
    let (down, right) =
        (to.row as isize - from.row as isize, to.column as isize - from.column as isize);
    let reaches = |(rows, columns): Leap, times: isize| match laps {
        true => (times * rows - down) % height == 0 && (times * columns - right) % width == 0,
        false => (times * rows, times * columns) == (down, right),
    };
    let is_on_ray = |ray: Leap| match laps {
        true if height == width => (1..height).any(|times| reaches(ray, times)),
        true => (1..height * width).any(|times| reaches(ray, times)),
        false => reaches(ray, if ray.0 == 0 { right / ray.1 } else { down / ray.0 }),
    };
    kind.leaps().any(|leap| reaches(leap, 1) || reaches(leap, -1)) || kind.rays().any(is_on_ray)
}

/// Words such as `king on row 4, column 1`.
fn named(piece: PlacedPiece) -> String {
    format!("{} on {}", piece.kind, piece.square().describe(0))
}
