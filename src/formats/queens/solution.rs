//! Writes one placement of any size.

use std::io::Write;

use super::{Format, WriteError};
use crate::base::Control;
use crate::queens::{self, Base, Options, Pick, Placement, Problem};

/// How much of a placement is formatted before it is written.
const CHUNK_BYTES: usize = 1 << 16;

/// Writes the solution that [`queens::solve`] finds, as a list of one. The solution by formula
/// of a plain board takes constant memory, for n up to 10⁹. Returns false, having written
/// nothing, if there is no solution.
///
/// ```
/// use queenside::formats::queens::{Format, write_solution};
/// use queenside::queens::{Options, Problem};
///
/// let mut text = Vec::new();
/// assert!(write_solution(&Problem::new(4), &Options::new(), Format::Grid, &mut text)?);
/// assert_eq!(text, b".Q..\n...Q\nQ...\n..Q.\n");
/// # Ok::<(), queenside::formats::queens::WriteError>(())
/// ```
///
/// # Errors
/// As for [`queens::solve`], or if `out` fails.
pub fn write_solution(
    problem: &Problem,
    options: &Options,
    format: Format,
    out: impl Write,
) -> Result<bool, WriteError> {
    let (size, control) = (problem.size(), &options.control);
    let stream = Stream { text: Vec::new(), out, control, base: options.base };
    if problem.is_plain() && options.pick == Pick::Any && !options.solves_by_method {
        let Some(columns) = queens::construct(size)? else { return Ok(false) };
        stream.write(format, size, columns)?;
    } else if problem.stars() > 1 {
        format.require_room_for(problem.stars())?;
        let Some(found) = queens::solve(problem, options)? else { return Ok(false) };
        stream.write_stars(format, &found)?;
    } else {
        let Some(found) = queens::solve(problem, options)? else { return Ok(false) };
        stream.write(format, size, found.columns().iter().copied())?;
    }
    Ok(true)
}

/// Writes one placement in chunks, since even one row of a grid can outgrow memory.
struct Stream<'a, W> {
    text: Vec<u8>,
    out: W,
    control: &'a Control,
    base: Base,
}

impl<W: Write> Stream<'_, W> {
    fn write(
        mut self,
        format: Format,
        size: usize,
        columns: impl Iterator<Item = u32>,
    ) -> Result<(), WriteError> {
        let json_opening = format!(r#"{{"n":{size},"columns":["#);
        let [opening, before, after, between, closing] = match format {
            Format::Columns => ["", "", "", " ", "\n"],
            Format::Json => [&json_opening, "", "", ",", "]}\n"],
            Format::Grid => ["", "", "\n", "", ""],
            Format::Leetcode => ["[[", "\"", "\"", ",", "]]\n"],
        };
        self.push(opening)?;
        for (row, column) in columns.enumerate() {
            self.push(if row == 0 { "" } else { between })?;
            if matches!(format, Format::Columns | Format::Json) {
                self.push(itoa::Buffer::new().format(column + self.base.first()))?;
            } else {
                self.push(before)?;
                self.push_dots(column as usize)?;
                self.push("Q")?;
                self.push_dots(size - 1 - column as usize)?;
                self.push(after)?;
            }
        }
        self.push(closing)?;
        self.out.write_all(&self.text)?;
        Ok(self.out.flush()?)
    }

    fn write_stars(mut self, format: Format, found: &Placement) -> Result<(), WriteError> {
        let [opening, _, closing] = format.punctuation();
        format.push_stars(found, &mut self.text);
        self.out.write_all(&[opening, &self.text, closing].concat())?;
        Ok(self.out.flush()?)
    }

    #[inline]
    fn push(&mut self, text: &str) -> Result<(), WriteError> {
        if self.text.len() >= CHUNK_BYTES {
            self.control.check().map_err(queens::Error::from)?;
            self.out.write_all(&self.text)?;
            self.text.clear();
        }
        self.text.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn push_dots(&mut self, count: usize) -> Result<(), WriteError> {
        const DOTS: &str = "................................................................";
        (0..count / DOTS.len()).try_for_each(|_| self.push(DOTS))?;
        self.push(&DOTS[..count % DOTS.len()])
    }
}
