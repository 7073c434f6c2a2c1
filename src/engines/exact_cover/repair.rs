//! Local search: it finds solutions of loose boards quickly, and proves nothing.
//!
//! The queens never attack each other. A step gives some empty line a queen, on the square where
//! the queens that must leave are cheapest. A line grows dearer each time it is found empty, so
//! the lines that are hard to fill come to keep their queens.

use super::partial::{NONE, PartialCover};
use super::pause::SLICE;
use crate::base::Random;
use crate::model::Square;

/// With at most this many empty rows the exact search does well, so it gets most of the time.
const FEW_ROWS: usize = 64;
/// The cost of removing a queen that was there from the start, which rules that out.
const FIXED: u64 = 1 << 60;
/// How many queens leave a solution, so that the next one is likely to differ.
const SHAKEN_QUEENS: usize = 4;

pub struct Repair {
    cover: PartialCover,
    /// The rows that began empty.
    rows: Vec<usize>,
    /// Every empty line, and some that have been filled since.
    waiting: Vec<usize>,
    is_waiting: Vec<bool>,
    /// For each line, how often it was found empty.
    needs: Vec<u64>,
    /// For each row, the cost of removing its queen.
    costs: Vec<u64>,
    random: Random,
    fuel: isize,
}

impl Repair {
    pub fn new(start: &PartialCover) -> Self {
        let lines = start.layout.line_count();
        Self {
            cover: start.clone(),
            rows: start.empty_rows().collect(),
            waiting: start.empty_lines().collect(),
            is_waiting: (0..lines).map(|line| !start.has_queen(line)).collect(),
            needs: vec![0; lines],
            costs: vec![FIXED; start.layout.size],
            random: Random::new(start.layout.seed),
            fuel: 0,
        }
    }

    /// Grants the work that is due for one slice of the exact search.
    pub fn refuel(&mut self) {
        self.fuel += if self.rows.len() <= FEW_ROWS { SLICE / 16 } else { 2 * SLICE };
    }

    /// Returns the columns of a solution, or nothing once the fuel has run out. It can go on
    /// after either, and may find a solution again.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        while self.fuel > 0 {
            self.fuel -= 32;
            if self.waiting.is_empty() {
                return Some(self.take_solution());
            }
            let index = self.random.below(self.waiting.len());
            let line = self.waiting[index];
            if self.cover.has_queen(line) {
                self.is_waiting[self.waiting.swap_remove(index)] = false;
            } else if let Some(square) = self.cheapest_square(line) {
                self.needs[line] += 1;
                self.settle(square);
            }
        }
        None
    }

    fn take_solution(&mut self) -> Vec<u32> {
        let columns = self.cover.columns().to_vec();
        self.fuel -= columns.len() as isize;
        for _ in 0..SHAKEN_QUEENS.min(self.rows.len()) {
            let row = self.rows[self.random.below(self.rows.len())];
            self.evict(row);
        }
        // Unless one queen takes a random square, the same queens would come straight back.
        if let Some(&line) = self.waiting.last() {
            let place = self.random.below(self.cover.layout.length(line));
            let next = self.cover.layout.squares_from(line, place).next();
            if let Some((_, square)) = next.filter(|&(_, square)| self.cost(square) < FIXED) {
                self.settle(square);
            }
        }
        columns
    }

    fn cost(&self, square: Square) -> u64 {
        let cost = |row: u32| self.costs.get(row as usize).copied().unwrap_or(0);
        self.cover.attackers(square).into_iter().map(cost).sum()
    }

    /// The square of a line whose attackers are cheapest to remove. A random start breaks ties.
    fn cheapest_square(&mut self, line: usize) -> Option<Square> {
        let layout = &self.cover.layout;
        let start = self.random.below(layout.length(line));
        let wrapped = layout.squares_from(line, 0).take_while(|&(place, _)| place < start);
        let (mut least, mut cheapest) = (FIXED, None);
        for (_, square) in layout.squares_from(line, start).chain(wrapped) {
            self.fuel -= 8;
            let cost = self.cost(square);
            if cost < least {
                (least, cheapest) = (cost, Some(square));
            }
            if cost == 0 {
                break;
            }
        }
        cheapest
    }

    fn settle(&mut self, square: Square) {
        for row in self.cover.attackers(square).into_iter().filter(|&row| row != NONE) {
            self.evict(row as usize);
        }
        self.cover.place(square);
        let needs = self.cover.layout.lines(square).map(|line| self.needs[line]);
        self.costs[square.row] = 1 + needs.sum::<u64>();
    }

    fn evict(&mut self, row: usize) {
        if !self.cover.has_queen(row) {
            return;
        }
        let queen = self.cover.queen(row);
        self.cover.lift(queen);
        for line in self.cover.layout.lines(queen) {
            if !std::mem::replace(&mut self.is_waiting[line], true) {
                self.waiting.push(line);
            }
        }
    }
}
