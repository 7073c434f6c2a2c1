//! Tasks keep their subtotals whatever the cells, the memory and the grouping.

use std::marker::PhantomData;

use super::MEAGRE;
use crate::base::memory::Room;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Simd};
use crate::engines::colour_split::agenda::Agenda;
use crate::engines::colour_split::board::SplitBoard;
use crate::engines::colour_split::budget::{Budget, within};
use crate::engines::colour_split::replay::Recording;
use crate::engines::colour_split::step::steps;
use crate::engines::colour_split::table::Cell;
use crate::engines::colour_split::worker::Worker;
use crate::engines::colour_split::{Scheme, TWELFTHS, TaskId, Tasks};
use crate::model::Error;

/// A cell that is full at 3, so that small boards need wide tables.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tiny(u8);

impl From<Tiny> for u128 {
    fn from(cell: Tiny) -> Self {
        cell.0.into()
    }
}

impl Cell for Tiny {
    const MAX: Self = Self(3);
    type Products = u64;

    fn add(self, count: u8) -> Self {
        Self(self.0.saturating_add(count)).min(Self::MAX)
    }

    fn times(self, other: Self) -> u64 {
        (self.0 * other.0).into()
    }
}

/// Every task's subtotal, with narrow cells of type `C`.
struct Subtotals<'a, C>(&'a Tasks, Budget, PhantomData<C>);

impl<C: Cell> Kernel for Subtotals<'_, C> {
    type Output = Vec<u128>;

    fn run<V: Vectors>(self, v: V) -> Vec<u128> {
        let (tasks, control) = (self.0, Control::new());
        let mut worker = Worker::<V, C>::new(v, tasks, self.1, &control);
        let steps = (0..tasks.len()).map(|number| steps(tasks, tasks.id(number), &self.1));
        steps.map(|steps| steps.iter().map(|step| worker.take(step).unwrap()).sum()).collect()
    }
}

pub fn subtotals<C: Cell>(tasks: &Tasks, budget: Budget) -> Vec<u128> {
    Simd::best().run(Subtotals::<C>(tasks, budget, PhantomData))
}

/// Tasks of both schemes, with short chains and with long ones.
fn each_kind(even: usize, odd: usize) -> [Tasks; 4] {
    [Tasks::new(odd), Tasks::by(even, Scheme::Direct), Tasks::new(even), Tasks::reflected(even, 4)]
}

/// OEIS A000170, with a size for each kind of symmetry.
const KNOWN: [(usize, u128); 4] = [(12, 14_200), (13, 73_712), (14, 365_596), (15, 2_279_184)];

#[test]
fn the_groupings_of_large_boards_add_up_on_small_ones() {
    for (large, a_group) in [(23, 8), (27, 1)] {
        assert_eq!(Tasks::new(large).a_group, a_group);
        for (n, total) in KNOWN {
            let tasks = Tasks::by(n, Scheme::Direct).grouped_by(a_group);
            assert!(tasks.len() > Tasks::by(n, Scheme::Direct).len());
            let sum: u128 = subtotals::<u16>(&tasks, Budget::ROOMY).iter().sum();
            assert_eq!(sum, TWELFTHS * total, "n = {n} in groups of {a_group}");
        }
    }
}

#[test]
fn the_terms_add_up_without_symmetry() {
    for (n, total) in [(0, 1), (1, 1), (2, 0), (5, 10), KNOWN[0], KNOWN[1]] {
        let tasks = Tasks::without_symmetry(SplitBoard::plain(n));
        let sum: u128 = subtotals::<u16>(&tasks, Budget::ROOMY).iter().sum();
        assert_eq!(sum, TWELFTHS * total, "n = {n}");
    }
}

#[test]
fn full_tables_are_redone_wide() {
    for tasks in each_kind(14, 15) {
        let narrow = subtotals::<Tiny>(&tasks, Budget::ROOMY);
        assert_eq!(narrow, subtotals::<u16>(&tasks, Budget::ROOMY));
    }
}

#[test]
fn no_budget_changes_a_task() {
    for tasks in each_kind(14, 13) {
        let roomy = subtotals::<u16>(&tasks, Budget::ROOMY);
        for budget in [
            MEAGRE,
            Budget { entries: 400, blocks: 9000, cells: 2000 },
            Budget { blocks: 30_000, ..Budget::ROOMY },
        ] {
            assert_eq!(subtotals::<u16>(&tasks, budget), roomy, "{budget:?}");
        }
    }
}

#[test]
fn every_task_has_one_name_and_one_place_in_the_order() {
    for (n, &scheme) in (0..=24).flat_map(|n| Scheme::all_of(n).iter().map(move |own| (n, own))) {
        let tasks = Tasks::by(n, scheme);
        let numbers = Vec::from_iter(0..tasks.len());
        assert!(numbers.iter().all(|&number| tasks.number(tasks.id(number)) == Some(number)));
        let last = tasks.id(tasks.len() - 1);
        assert_eq!(tasks.number(TaskId { b_group: last.b_group + 1, ..last }), None);

        let mut order = Vec::from_iter(tasks.in_working_order());
        order.sort_unstable();
        assert_eq!(order, numbers, "n = {n}");
    }
}

#[test]
fn scarce_memory_shrinks_the_budget_and_then_the_threads() {
    const GIB: u64 = 1 << 30;
    let within =
        |resident, tasks: &_, most| within(Room { resident, ..Room::ENDLESS }, tasks, most);
    assert_eq!(within(128 * GIB, &Tasks::new(28), 128), Ok((128, Budget::ROOMY)));
    let tasks = Tasks::new(29);
    assert_eq!(within(128 * GIB, &tasks, 128), Ok((128, Budget::ROOMY)));
    let (threads, budget) = within(64 * GIB, &tasks, 128).unwrap();
    assert!(threads == 128 && budget.entries < Budget::ROOMY.entries);

    let largest = Tasks::new(32);
    let Err(Error::OutOfMemory { needed, .. }) = within(GIB, &largest, 8) else {
        panic!("the tables of n = 32 do not fit a gigabyte")
    };
    let threads = |available| within(available, &largest, 8).unwrap().0;
    assert_eq!([threads(needed), threads(3 * needed + 1)], [1, 3]);
}

#[test]
fn smaller_boards_and_addresses_limit_the_threads_too() {
    let threads = |room, n| within(room, &Tasks::new(n), 128).unwrap().0;
    let resident = |megabytes: u64| Room { resident: megabytes << 20, ..Room::ENDLESS };
    assert_eq!([threads(resident(1024), 17), threads(resident(10), 24)], [128, 1]);
    assert!((2..20).contains(&threads(resident(1024), 24)));
    assert!((2..16).contains(&threads(Room { addresses: 1 << 30, ..Room::ENDLESS }, 17)));
}

#[test]
fn threads_that_share_tasks_take_every_step_once() {
    for (n, total) in KNOWN {
        let recording = Recording::new(n).unwrap();
        assert!(recording.tasks() < 40);
        for threads in [1, 3, 40, 2000] {
            assert_eq!(recording.replay(threads, true).1, TWELFTHS * total, "n = {n}, {threads}");
        }
    }
}

#[test]
fn a_thread_with_no_task_of_its_own_helps() {
    let tasks = Tasks::new(20);
    let mut agenda = Agenda::new(&tasks, [200, 200].into_iter(), 64, Budget::ROOMY);
    let assignments = Vec::from_iter(std::iter::from_fn(|| agenda.start()));
    let each = steps(&tasks, tasks.id(200), &Budget::ROOMY).len();
    assert!(each > 1 && assignments.len() == 2 * each);
    let finished = assignments.into_iter().filter_map(|assignment| agenda.finish(assignment, 1).0);
    assert_eq!(Vec::from_iter(finished.map(|task| task.twelfths)), [each as u128; 2]);
}
