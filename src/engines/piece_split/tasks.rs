//! The tasks of a count, by either method.

use std::cmp::Reverse;

use super::question::Question;
use super::task::{Cost, Task};
use super::{any_number, full_board};
use crate::engines::colour_split::{Scheme, TaskId};

pub enum Layers {
    AnyNumber(Vec<any_number::Layer>),
    FullBoard(Vec<(full_board::Layer, full_board::Sizes)>),
}

/// The tasks of one count, numbered from 0 in order of their names.
pub struct Tasks {
    pub question: Question,
    pub(super) layers: Layers,
    tasks: Vec<Task>,
    pub(super) costs: Vec<Cost>,
    ids: Vec<TaskId>,
}

impl Tasks {
    pub fn new(question: Question) -> Self {
        let Question { board, numbers, scheme, .. } = &question;
        let (mut tasks, mut costs, mut ids) = (Vec::new(), Vec::new(), Vec::new());
        // A name's three numbers are the leading class, its pieces, and the task's place among those.
        let mut name = |class: usize, size: usize, own: &[Task]| {
            let id = |b_group| TaskId {
                scheme: *scheme,
                layer: class as u32,
                a_group: size as u32,
                b_group,
            };
            ids.extend((0..own.len() as u32).map(id));
            tasks.extend(own);
        };
        let layers = if *scheme == Scheme::FullBoard {
            let layers = full_board::layers(board).into_iter().enumerate().map(|(place, layer)| {
                let (own, sizes) = (layer.tasks(place), full_board::Sizes::of(board, &layer));
                name(0, layer.size, &own);
                costs.extend(own.iter().map(|task| sizes.cost(&layer, task.rows)));
                (layer, sizes)
            });
            Layers::FullBoard(layers.collect())
        } else {
            let layers = any_number::layers(board, numbers);
            for (place, (layer, cost)) in
                layers.iter().zip(any_number::costs(board, &layers)).enumerate()
            {
                let own = layer.tasks(board, place);
                name(layer.class, layer.size, &own);
                costs.extend(own.iter().map(|_| cost));
            }
            Layers::AnyNumber(layers)
        };
        Self { question, layers, tasks, costs, ids }
    }

    pub fn len(&self) -> u64 {
        self.tasks.len() as u64
    }

    pub(super) fn task(&self, number: u64) -> Task {
        self.tasks[number as usize]
    }

    /// The name of the task with this number, which is less than `len`.
    pub fn id(&self, number: u64) -> TaskId {
        self.ids[number as usize]
    }

    /// The number of this task, if the count has it.
    pub fn number(&self, id: TaskId) -> Option<u64> {
        self.ids.binary_search(&id).ok().map(|number| number as u64)
    }

    /// Every number once. A layer's tasks stay together, and the costly ones go first, so that the
    /// threads end together.
    pub fn in_working_order(&self) -> impl Iterator<Item = u64> + Send + Sync + use<> {
        let cost = |number: &u64| Reverse(self.seconds(*number).to_bits());
        let mut numbers = Vec::from_iter(0..self.len());
        let mut layers = Vec::from_iter(
            numbers.chunk_by_mut(|&one, &next| self.task(one).layer == self.task(next).layer),
        );
        layers.iter_mut().for_each(|layer| layer.sort_by_key(cost));
        layers.sort_by_key(|layer| cost(&layer[0]));
        layers.into_iter().flat_map(|layer| layer.iter().copied()).collect::<Vec<_>>().into_iter()
    }

    /// How many subtotals a task has: one for each number of pieces that may fit.
    pub fn width(&self) -> usize {
        self.question.numbers.clone().count()
    }

    /// About how long a task takes on one thread.
    pub fn seconds(&self, number: u64) -> f64 {
        self.costs[number as usize].seconds
    }
}
