//! The heat map of counts by square.

use super::picture::{Heat, Picture};
use crate::ask::BySquare;
use crate::base::words::{counted, in_thousands};
use crate::model::{Error, Problem, Shape};

/// A square has room for four digits.
const LARGEST_LABEL: u128 = 9999;

impl Picture {
    /// The board of `problem`, with each square shaded by the solutions that have a queen there.
    /// A terminal shows the shade as a digit, from 1 for the fewest to 9 for the most.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    /// use queenside::render::{Picture, Terminal};
    ///
    /// let problem = Problem::new(8);
    /// let counts = queens::count_by_square(&problem, &Options::new())?;
    /// let text = Terminal::new(80).draw(&[Picture::heat_map(&problem, &counts)?]);
    /// assert!(text.contains("0  1  3  8  9  9  8  3  1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn heat_map(problem: &Problem, counts: &BySquare) -> Result<Self, Error> {
        let (size, solutions) = (counts.rows().len(), counts.solutions());
        let mut picture = if [size; 2] == [problem.size(), problem.width()] {
            Self::problem(problem)?
        } else {
            Self::numbered(Shape::square_of(size), 0)?
        };
        let squares = picture.cells().zip(counts.rows().iter().flatten());
        let open = squares.filter(|((_, cell), _)| cell.marks.is_empty());
        let open: Vec<_> = open.map(|((spot, _), &count)| (spot, count)).collect();

        // From zero, the squares of a large board would all look alike.
        let used = || open.iter().map(|&(_, count)| count).filter(|&count| count > 0);
        let (fewest, most) = (used().min().unwrap_or(0), used().max().unwrap_or(0));
        for &(spot, count) in &open {
            let label = match most {
                ..=LARGEST_LABEL => count.to_string(),
                _ => percentage(count, solutions),
            };
            let shade = count.checked_sub(fewest).filter(|_| count > 0);
            let shade = shade.map(|above| above as f64 / (most - fewest).max(1) as f64);
            picture.cell(spot).heat = Some(Heat { count, label, shade });
        }
        let what = if most > LARGEST_LABEL { "what percentage of all" } else { "how many" };
        let noun = problem.noun();
        picture.notes.push(format!("Each square shows {what} solutions have a {noun} on it."));
        if fewest < most {
            let [fewest, most] = [fewest, most].map(in_thousands);
            picture.notes.push(format!("The shades run from {fewest} to {most} solutions."));
        }
        Ok(picture.titled(format!("n = {size}: the {noun}s of {}", counted(solutions, "solution"))))
    }
}

/// Only a square that no solution uses reads 0, and only one that all use reads 100.
fn percentage(count: u128, solutions: u128) -> String {
    match 100.0 * count as f64 / solutions as f64 {
        _ if count == 0 => "0".into(),
        _ if count == solutions => "100".into(),
        ..0.1 => "<0.1".into(),
        percent => format!("{:.1}", percent.min(99.9)),
    }
}

/// The colours of a heat map, from the fewest solutions to the most. Each is darker than the last.
const HEAT_COLOURS: [[f64; 3]; 4] =
    [[255.0, 240.0, 189.0], [250.0, 186.0, 106.0], [222.0, 104.0, 66.0], [125.0, 30.0, 60.0]];

/// The colour of a `shade` from 0 to 1, and whether it is so dark that words on it must be white.
pub(super) fn heat_colour(shade: f64) -> (String, bool) {
    let place = shade * (HEAT_COLOURS.len() - 1) as f64;
    let step = (place as usize).min(HEAT_COLOURS.len() - 2);
    let mixed = HEAT_COLOURS[step].into_iter().zip(HEAT_COLOURS[step + 1]);
    let mixed = mixed.map(|(from, to)| from + (to - from) * (place - step as f64));
    let digits: String = mixed.map(|part| format!("{:02x}", part.round() as u8)).collect();
    (format!("#{digits}"), shade > 0.72)
}
