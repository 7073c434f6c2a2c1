//! Times a right solution beside the textbook methods, and chooses what to read next.

use std::fmt;
use std::time::{Duration, Instant};

use queenside::queens::{self, Error, Method, Options, Problem};
use queenside::{Control, Stopped};
use serde_json::{Value, json};

use super::case::REQUIRED_SIZE;
use super::source::Style;
use crate::failure::Outcome;

/// Smaller boards take too little time to measure.
pub const FIRST_TIMED_SIZE: usize = 7;
const TEXTBOOK: [Method; 3] = [Method::Scan, Method::Sets, Method::Bitmask];
/// Backtracking takes up to about this many times as long for each step of n.
const BACKTRACKING_GROWTH: f64 = 6.0;
/// Trying every order of the columns takes n times as long, which is above this.
const BRUTE_FORCE_GROWTH: f64 = 7.0;

/// The seconds for each n from [`FIRST_TIMED_SIZE`] up.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn push(&mut self, time: Duration) {
        self.0.push(time.as_secs_f64());
    }

    pub fn next_size(&self) -> usize {
        FIRST_TIMED_SIZE + self.0.len()
    }

    /// Whether the next size is likely to take less than `time`.
    pub fn next_fits(&self, time: Duration) -> bool {
        let factor = self.factor().unwrap_or(0.0).max(BACKTRACKING_GROWTH);
        self.0.last().unwrap_or(&0.0) * factor < time.as_secs_f64()
    }

    /// How many times as long each of the last two steps took.
    fn factor(&self) -> Option<f64> {
        let &[.., first, _, last] = &self.0[..] else { return None };
        (first > 0.0).then(|| (last / first).sqrt())
    }

    /// Noise can make a short time, or a single step, grow at any rate.
    fn is_steep(&self) -> bool {
        let &[.., a, b, c] = &self.0[..] else { return false };
        c > 0.1 && (b / a).min(c / b) > BRUTE_FORCE_GROWTH
    }

    fn of(method: Method, reached: usize, time: Duration) -> Outcome<Self> {
        let (mut times, end) = (Self::default(), Instant::now() + time);
        let options = Options::new().method(method).threads(1).control(Control::with_timeout(time));
        let time_count = |n: usize| {
            let start = Instant::now();
            queens::count(&Problem::new(n), &options).map(|_| start.elapsed())
        };
        while times.next_size() <= reached && times.next_fits(end - Instant::now()) {
            let n = times.next_size();
            // The shortest times are mostly noise, so they are the best of several.
            let mut runs = 0..if n <= REQUIRED_SIZE { 5 } else { 1 };
            match runs.try_fold(Duration::MAX, |best, _| time_count(n).map(|it| it.min(best))) {
                Err(Error::Stopped(Stopped::TimedOut)) => break,
                time => times.push(time?),
            }
        }
        Ok(times)
    }
}

pub struct Growth {
    own: Times,
    textbook: Vec<Times>,
    /// Unknown for a command, whose code we do not have.
    style: Option<Style>,
}

impl Growth {
    /// Takes up to `time` for the textbook methods.
    pub fn measure(own: Times, style: Option<Style>, time: Duration) -> Outcome<Self> {
        let textbook = TEXTBOOK.map(|method| Times::of(method, own.next_size() - 1, time / 3));
        Ok(Self { own, textbook: textbook.into_iter().collect::<Outcome<_>>()?, style })
    }

    pub fn reached(&self) -> usize {
        self.own.next_size() - 1
    }

    /// The next better method, and why. Times cannot tell it, since they depend more on the
    /// language than on the method.
    pub fn advice(&self) -> (Method, &'static str) {
        match if self.own.is_steep() { Some(Style::BruteForce) } else { self.style } {
            Some(Style::BruteForce) => (
                Method::Scan,
                "It seems to test only full boards.\n\
                 Backtracking gives up a board at its first attack.",
            ),
            Some(Style::Scan) => (
                Method::Sets,
                "It seems to look at the queens again for each square.\n\
                 Remembering the columns and diagonals in use tests a square at once.",
            ),
            Some(Style::Sets) => (
                Method::Bitmask,
                "It seems to remember the lines in use.\n\
                 With those as bits, the search goes straight to the safe squares.",
            ),
            Some(Style::Bitmask) => (
                Method::Forward,
                "It seems to use bit masks, the best of the three.\n\
                 Forward checking goes further, and places fewer queens.",
            ),
            None => (Method::Bitmask, "The best of the three keeps the lines in use as bits."),
        }
    }

    fn columns(&self) -> impl Iterator<Item = (&'static str, &Times)> {
        let textbook = TEXTBOOK.iter().map(|method| method.name()).zip(&self.textbook);
        [("yours", &self.own)].into_iter().chain(textbook)
    }

    /// An object for each size, with the seconds of each method that got so far.
    pub fn json(&self) -> Value {
        Value::from_iter((0..self.own.0.len()).map(|row| {
            let seconds = self.columns().map(|(name, times)| (name, json!(times.0.get(row))));
            Value::from_iter([("n", json!(FIRST_TIMED_SIZE + row))].into_iter().chain(seconds))
        }))
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |label: &dyn fmt::Display, cell: &dyn Fn(&str, &Times) -> Option<String>| {
            let cells = self.columns().map(|(name, times)| cell(name, times).unwrap_or("-".into()));
            writeln!(f, "{label:>6}{}", String::from_iter(cells.map(|cell| format!("{cell:>12}"))))
        };
        line(&"n", &|name, _| Some(name.into()))?;
        for row in 0..self.own.0.len() {
            let time = |times: &Times| Some(format!("{:.2} ms", 1e3 * times.0.get(row)?));
            line(&(FIRST_TIMED_SIZE + row), &|_, times| time(times))?;
        }
        line(&"growth", &|_, times| Some(format!("x {:.1}", times.factor()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_is_the_next_method_unless_the_time_grows_like_brute_force() {
        let next = |seconds: [f64; 3], style| {
            Growth { own: Times(seconds.into()), textbook: Vec::new(), style: Some(style) }
                .advice()
                .0
        };
        let steps =
            [Style::Scan, Style::Sets, Style::Bitmask].map(|style| next([0.1, 0.5, 2.7], style));
        assert_eq!(steps, [Method::Sets, Method::Bitmask, Method::Forward]);
        assert_eq!(next([0.008, 0.064, 0.59], Style::Sets), Method::Scan);
        assert_eq!(next([0.0001, 0.0005, 0.02], Style::Sets), Method::Bitmask);
    }
}
