//! Predicts what filling a table costs, by filling it from a random part of the placements.
//!
//! On the largest boards one table takes many minutes. But it is a sum over the list's rounds and
//! over the blocks, and closing squares in the first rows of either search leaves a known share
//! of it. This is Knuth's estimate of a search tree, with the real join at its leaves.

use std::time::Duration;

use web_time::Instant;

use super::{Blocks, Colour, Pass, Rows};
use crate::base::simd::Vectors;
use crate::base::{Control, Random, Stopped};
use crate::engines::colour_split::budget::Budget;
use crate::engines::colour_split::class::{Class, ClassPlacement, ClassRow, Diagonals, columns_in};
use crate::engines::colour_split::family::{Kin, Stem};
use crate::engines::colour_split::join::Join;
use crate::engines::colour_split::list::List;
use crate::engines::colour_split::parts::ListParts;
use crate::engines::colour_split::table::{Cell, Table};

/// A trial has at most this many times the blocks of the one before, so none takes far too long.
const GROWTH: f64 = 8.0;

pub struct Rehearsal<'a> {
    /// About how long to spend on one table.
    pub slice: Duration,
    pub random: Random,
    pub control: &'a Control,
}

/// The seconds that the parts of one table would take.
#[derive(Default)]
pub struct Costs {
    pub listing: f64,
    /// The seconds spent on making the blocks.
    pub slicing: f64,
    pub joining: f64,
    /// How many such lists the budget keeps.
    pub lists_kept: f64,
    /// How many such families have their blocks kept.
    pub families_kept: f64,
}

/// What the blocks of one kin would take, beside one round of the list.
struct Trial {
    slicing: f64,
    joining: f64,
    bytes: f64,
}

impl<J: Join> Colour<J> {
    /// What [`fill`](Self::fill) would cost.
    pub fn rehearse<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        lines: &Rows,
        table: &mut Table<C>,
        Rehearsal { slice, random, control }: &mut Rehearsal,
    ) -> Result<Costs, Stopped> {
        let Self { listed, sliced, join, sieve, budget, .. } = self;
        let rows = &join.rows(listed, lines.listed);
        let family = Kin::of(sliced, &lines.sliced, join.depth(), J::EDGE_COST);
        let foreseen = listed.placements_per_label() * table.listed as f64;
        let mut round = rows.clone();
        let (rounds, _) = thin(listed, &mut round, foreseen / budget.entries as f64, random);

        let parts = ListParts::new(listed, join, table.listed);
        let mut pass = Pass { v, rows, join, sieve, table, control };
        let (mut costs, mut bytes, mut entries) = (Costs::default(), 0f64, 0);
        let mut start = Instant::now();
        parts.in_rounds(&round, budget.entries, control, |parts| {
            costs.listing += rounds * start.elapsed().as_secs_f64();
            entries += parts.iter().map(List::len).sum::<usize>();
            // A trial filters the whole list for few blocks, so a long list needs a longer trial.
            let slice = slice.div_f64(family.len() as f64).max(start.elapsed() / 4);
            for kin in family.iter().filter(|_| !parts.is_empty()) {
                let trial = |kin: &_, fixed: &_| pass.try_out(parts, (sliced, kin), fixed, budget);
                let whole = scaled_up(sliced, kin, slice, random, trial)?;
                costs.slicing += rounds * whole.slicing;
                costs.joining += rounds * whole.joining;
                bytes += whole.bytes;
            }
            start = Instant::now();
            Ok(())
        })?;
        let lists_kept = budget.entries as f64 / (rounds * entries as f64).max(1.0);
        Ok(Costs { lists_kept, families_kept: budget.blocks as f64 / bytes.max(1.0), ..costs })
    }
}

impl<V: Vectors, J: Join, C: Cell> Pass<'_, V, J, C> {
    /// Joins `parts` with the blocks of `kin`, which all have the queens `fixed`.
    fn try_out(
        &mut self,
        parts: &[List],
        (sliced, kin): (&Class, &Kin),
        fixed: &[Diagonals],
        budget: &Budget,
    ) -> Result<Trial, Stopped> {
        let mut bytes = 0;
        let slicing = seconds(|| {
            kin.for_each_stem(sliced, &mut |stem: &Stem, _: &[Diagonals]| {
                bytes += self.join.block(stem).map_or(0, |(_, bytes)| bytes);
                self.control.check()
            })
        })?;
        let family = (sliced, std::slice::from_ref(kin));
        let all = seconds(|| self.add_family(parts, family, &mut Blocks::NotKept, budget))?;
        // A whole table filters by the first queens once for far more blocks than a trial has.
        let filtering = seconds(|| {
            parts.iter().try_for_each(|part| {
                self.sieve.forget();
                self.sieve.filter(self.v, part, fixed, true).map(drop)
            })
        })?;
        Ok(Trial { slicing, joining: (all - slicing - filtering).max(0.0), bytes: bytes as f64 })
    }
}

/// Tries ever more of the kin's blocks, until that takes about `slice`. Only the last trial
/// counts, and its size is fixed beforehand: stopping at the first long one would favour those.
fn scaled_up(
    sliced: &Class,
    kin: &Kin,
    slice: Duration,
    random: &mut Random,
    mut trial: impl FnMut(&Kin, &[Diagonals]) -> Result<Trial, Stopped>,
) -> Result<Trial, Stopped> {
    let (mut factor, mut is_last) = (sliced.odds.ways_to_place(0..kin.shared_rows.len()), false);
    // The first trial pays for fresh memory, and so looks longer than it is.
    let mut is_warm = false;
    loop {
        let mut some = kin.clone();
        let (weight, fixed) = thin(sliced, &mut some.shared_rows, factor, random);
        let Trial { slicing, joining, bytes } = trial(&some, &fixed)?;
        if is_last || factor <= 1.0 {
            let [slicing, joining, bytes] = [slicing, joining, bytes].map(|part| weight * part);
            return Ok(Trial { slicing, joining, bytes });
        }
        let fitting = weight * (slicing + joining) / slice.as_secs_f64();
        if std::mem::replace(&mut is_warm, true) {
            is_last = fitting >= factor / GROWTH;
            factor = fitting.max(factor / GROWTH);
        }
    }
}

/// Closes random squares of the first `rows`, until about one placement in `factor` is left.
/// Returns how many each of those stands for, which is right on average, and the queens that they
/// all have.
fn thin(
    class: &Class,
    rows: &mut [ClassRow],
    factor: f64,
    random: &mut Random,
) -> (f64, Vec<Diagonals>) {
    let (mut placed, mut weight, mut fixed) = (ClassPlacement::default(), 1.0, Vec::new());
    for row in rows {
        let mut columns = Vec::from_iter(columns_in(class.promising(placed, *row)));
        if columns.is_empty() || factor <= weight {
            break;
        }
        let kept = (columns.len() as f64 * weight / factor).round().max(1.0);
        weight *= columns.len() as f64 / kept;
        random.shuffle(&mut columns);
        *row = row.only(columns[..kept as usize].iter().map(|column| 1 << column).sum());
        if kept > 1.0 {
            break;
        }
        fixed.push(row.queen(columns[0]));
        placed = placed.with(*row, columns[0]);
    }
    (weight, fixed)
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T, Stopped>) -> Result<f64, Stopped> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed().as_secs_f64())
}

#[cfg(test)]
mod tests {
    use super::{Class, ClassPlacement, ClassRow, Random, thin};
    use crate::engines::colour_split::board::SplitBoard;
    use crate::engines::colour_split::tasks::Tasks;

    #[test]
    fn a_thinned_search_times_its_weight_is_the_whole_on_average() {
        let (tasks, mut random) = (Tasks::new(20), Random::new(1));
        let layer = tasks.layer(5);
        let class = Class::new(&SplitBoard::plain(20), [0, 0], layer.x.iter().map(|set| set.lines));
        let rows = class.rows(layer.a[7].a.lines);
        let placements = |rows: &[ClassRow]| {
            let mut count = 0.0;
            class.extend(ClassPlacement::default(), rows, &mut |_| count += 1.0);
            count
        };
        for factor in [0.5, 3.0, 40.0, 900.0] {
            let draws = (0..2000).map(|_| {
                let mut some = rows.clone();
                (thin(&class, &mut some, factor, &mut random).0, placements(&some))
            });
            let (weighted, left) = draws.fold((0.0, 0.0), |sums, (weight, left)| {
                (sums.0 + weight * left / 2000.0, sums.1 + left / 2000.0)
            });
            assert!((weighted / placements(&rows) - 1.0).abs() < 0.05, "{factor}: {weighted}");
            assert!((0.5..2.0).contains(&(weighted / left / factor.max(1.0))), "{factor}: {left}");
        }
    }
}
