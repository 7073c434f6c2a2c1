//! Judges one arrangement. It has the moves from the table of kinds, and works out attacks from the
//! distance between two squares. It shares nothing with `lower`, so it can catch the methods out.

use super::Fault;
use crate::base::words::counted;
use crate::pieces::{Amount, Arrangement, Kind, Post, Problem};
use crate::queens::{FaultKind, Square};
use crate::rules::Leap;

impl Problem {
    /// Why there is no solution, if the given pieces break a rule themselves.
    pub fn contradiction(&self) -> Option<Fault> {
        let given = Vec::from_iter(self.given.iter().copied());
        let spare = self.army.parts().iter().find_map(|&(kind, amount)| {
            let found = given.iter().filter(|post| post.kind == kind).count();
            let Amount::Exactly(wanted) = amount else { return None };
            let words = format!("the board has {} given", counted(found, kind.name()));
            let fault = || {
                Fault::new(FaultKind::Pieces, &[], format!("{words}, and the pieces have {wanted}"))
            };
            (found > wanted).then(fault)
        });
        misplaced(self, &given).next().or(spare)
    }

    /// Every given piece that is on a blocked square, and every two that clash.
    #[cfg(feature = "playground")]
    pub(crate) fn misplaced_givens(&self) -> Vec<Fault> {
        misplaced(self, &Vec::from_iter(self.given.iter().copied())).collect()
    }
}

/// The faults of an arrangement, as they are asked for. The most count as any number.
pub fn faults<'a>(
    problem: &'a Problem,
    found: &'a Arrangement,
) -> Box<dyn Iterator<Item = Fault> + 'a> {
    let (height, width, posts) = (problem.height(), problem.width(), found.posts());
    if (found.height(), found.width()) != (height, width) {
        let own = format!("{} x {}", found.height(), found.width());
        let message = format!("the board is {own}, and that of the problem is {height} x {width}");
        return Box::new([Fault::new(FaultKind::Size, &[], message)].into_iter());
    }
    let numbers = Kind::ALL.iter().filter_map(move |&kind| {
        let wanted = match problem.army.parts().iter().find(|part| part.0 == kind) {
            Some(&(_, Amount::Exactly(wanted))) => wanted,
            Some(_) => return None,
            None => 0,
        };
        let own = posts.iter().filter(|post| post.kind == kind).count();
        let message = || format!("the board has {}, not {wanted}", counted(own, kind.name()));
        (own != wanted).then(|| Fault::new(FaultKind::Pieces, &[], message()))
    });
    let lacking =
        problem.given.iter().filter(|given| posts.binary_search(given).is_err()).map(|given| {
            let message = format!("the given {} is missing", named(problem, *given));
            Fault::new(FaultKind::Given, &[given.square()], message)
        });
    Box::new(numbers.chain(lacking).chain(misplaced(problem, posts)))
}

fn misplaced<'a>(problem: &'a Problem, posts: &'a [Post]) -> impl Iterator<Item = Fault> {
    let is_on_board = |post: &&Post| problem.shape.contains(post.square());
    let alone = posts.iter().filter_map(move |post| {
        let (kind, squares, cause) = match post.square() {
            _ if !is_on_board(&post) => (FaultKind::OffBoard, vec![], "off the board"),
            own if problem.blocked.contains(&own) => {
                (FaultKind::Blocked, vec![own], "on a blocked square")
            }
            _ => return None,
        };
        Some(Fault::new(kind, &squares, format!("the {} is {cause}", named(problem, *post))))
    });
    let pairs = posts.iter().enumerate().filter(move |(_, post)| is_on_board(post));
    let pairs = pairs.flat_map(move |(index, &one)| {
        posts[index + 1..]
            .iter()
            .filter(is_on_board)
            .filter_map(move |&other| clash(problem, one, other))
    });
    alone.chain(pairs)
}

fn clash(problem: &Problem, one: Post, other: Post) -> Option<Fault> {
    let hits =
        |from: Post, to: Post, laps| attacks(problem, from.kind, from.square(), to.square(), laps);
    let (from, to) =
        match (hits(one, other, problem.is_torus()), hits(other, one, problem.is_torus())) {
            (false, true) => (other, one),
            (false, false) if one.square() != other.square() => return None,
            _ => (one, other),
        };
    let wraps = !hits(from, to, false) && from.square() != to.square();
    let (attacker, target) = (named(problem, from), named(problem, to));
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
    let (height, width) = (problem.height() as isize, problem.width() as isize);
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

/// Words such as `king on b4 (row 4, column 1)`.
fn named(problem: &Problem, post: Post) -> String {
    format!(
        "{} on {}",
        post.kind,
        post.square().describe_on([problem.height(), problem.width()], 0)
    )
}
