//! How often each line has lately run out of squares.
//!
//! Dividing a line's free squares by this weight is the dom/wdeg rule of Boussemart, Hemery,
//! Lecoutre and Sais.

use super::partial::PartialCover;

/// Old failures fade by this factor in each period.
const FADE: f32 = 0.97;
const FAILURES_PER_PERIOD: u32 = 128;

#[derive(Clone)]
pub struct Weights {
    failures: Vec<f32>,
    until_fade: u32,
}

impl Weights {
    pub fn new(cover: &PartialCover) -> Self {
        Self { failures: vec![0.0; cover.layout.line_count()], until_fade: FAILURES_PER_PERIOD }
    }

    /// The line's weight, which is at least 1.
    pub fn of(&self, line: usize) -> f32 {
        1.0 + self.failures[line]
    }

    /// Records that a line ran out of squares. Returns whether that ended a period.
    pub fn blame(&mut self, line: usize) -> bool {
        self.failures[line] += 1.0;
        self.until_fade -= 1;
        let ends_period = self.until_fade == 0;
        if ends_period {
            self.until_fade = FAILURES_PER_PERIOD;
            // Arithmetic on numbers that have faded to almost nothing is very slow.
            self.failures.iter_mut().for_each(|count| *count = (*count * FADE).max(1e-6));
        }
        ends_period
    }
}
