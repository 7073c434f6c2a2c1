//! Proves a step by trying every way to give some groups their stars. It knows those groups, the
//! marks so far, and that stars do not touch, and shares no code with the rules.

use std::mem::discriminant;

use queenside::queens::{Problem, Square};
use queenside::regions::{Group, Hint};

pub fn contains(problem: &Problem, group: Group, square @ Square { row, column }: Square) -> bool {
    match group {
        Group::Row(number) => row == number,
        Group::Column(number) => column == number,
        Group::Region(number) => problem.region(square) == Some(number),
        Group::Rising(number) => row + column == number,
        Group::Falling(number) => row + problem.size() - 1 == number + column,
        _ => panic!("unknown group {group:?}"),
    }
}

pub fn all_squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

/// Whether all that `hint` decides follows from these `groups`.
pub fn proves(problem: &Problem, hint: &Hint, groups: &[Group]) -> bool {
    let is_open = |square: &Square| {
        let is_hole = problem.has_regions() && problem.region(*square).is_none();
        !is_hole && !problem.is_blocked(*square) && !hint.state().crosses().contains(square)
    };
    let free = all_squares(problem.size()).filter(is_open).collect();
    let blank = Attempt { problem, groups, free, needs: vec![problem.stars(); groups.len()] };
    let stars = problem.queens().iter().chain(hint.state().stars());
    let start = stars.fold(blank, |attempt, &star| attempt.with(star));
    assert!(start.can_be_finished(), "the marks alone contradict the groups: {hint}");
    hint.place().iter().all(|&star| !start.without(star).can_be_finished())
        && hint
            .remove()
            .iter()
            .all(|x| !start.free.contains(x) || !start.with(*x).can_be_finished())
}

#[derive(Clone)]
struct Attempt<'a> {
    problem: &'a Problem,
    groups: &'a [Group],
    /// For each group, the stars that it lacks.
    needs: Vec<usize>,
    free: Vec<Square>,
}

impl Attempt<'_> {
    fn has(&self, group: usize, square: Square) -> bool {
        contains(self.problem, self.groups[group], square)
    }

    fn without(&self, cross: Square) -> Self {
        let mut next = self.clone();
        next.free.retain(|&square| square != cross);
        next
    }

    fn with(&self, star: Square) -> Self {
        let mut next = self.clone();
        next.free.retain(|s| s.row.abs_diff(star.row) > 1 || s.column.abs_diff(star.column) > 1);
        for group in (0..self.groups.len()).filter(|&group| self.has(group, star)) {
            next.needs[group] -= 1;
            if next.needs[group] == 0 {
                next.free.retain(|&square| !self.has(group, square));
            }
        }
        next
    }

    fn free_in(&self, group: usize) -> impl Iterator<Item = Square> {
        self.free.iter().copied().filter(move |&square| self.has(group, square))
    }

    /// The groups that must get more stars. A diagonal may stay empty.
    fn needy(&self) -> impl Iterator<Item = usize> {
        let is_diagonal = |group| matches!(group, Group::Rising(_) | Group::Falling(_));
        (0..self.groups.len()).filter(move |&g| self.needs[g] > 0 && !is_diagonal(self.groups[g]))
    }

    fn can_be_finished(&self) -> bool {
        let tightest = self.needy().min_by_key(|&group| self.free_in(group).count());
        let Some(group) = tightest else { return true };
        let Some(square) = self.free_in(group).next() else { return false };
        !self.overflows()
            && (self.with(square).can_be_finished() || self.without(square).can_be_finished())
    }

    /// Whether groups of one kind lie within those of another, and need more stars than they take.
    /// Trying every way would find that too, but takes too long for a wide band.
    fn overflows(&self) -> bool {
        let mut kinds: Vec<Vec<usize>> = Vec::new();
        for group in self.needy() {
            let kind = |group: usize| discriminant(&self.groups[group]);
            match kinds.iter_mut().find(|others| kind(others[0]) == kind(group)) {
                Some(others) => others.push(group),
                None => kinds.push(vec![group]),
            }
        }
        let overflow = |inner: &[usize], outer: &[usize]| {
            let is_inside =
                |&&g: &&usize| self.free_in(g).all(|s| outer.iter().any(|&o| self.has(o, s)));
            let need = |group: &usize| self.needs[*group];
            inner.iter().filter(is_inside).map(need).sum::<usize>() > outer.iter().map(need).sum()
        };
        kinds.iter().any(|inner| kinds.iter().any(|outer| overflow(inner, outer)))
    }
}
