//! Sends pictures to standard output, for the formats `board` and `svg`.

use std::env;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use queenside::render::{Picture, Terminal};
use terminal_size::{Width, terminal_size_of};

use crate::failure::{Outcome, note};

/// How pictures are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// As text, each as soon as it comes.
    Text,
    /// As text, as many side by side as fit.
    TextInRows,
    /// As one SVG file.
    Svg,
}

impl Medium {
    pub fn show(self, picture: Picture) -> Outcome {
        self.show_all([Ok(picture)], |_| String::new())
    }

    /// Shows pictures up to the first failure. `title` names a sheet of that many boards.
    pub fn show_all(
        self,
        pictures: impl IntoIterator<Item = Outcome<Picture>>,
        title: impl Fn(usize) -> String,
    ) -> Outcome {
        match self {
            Self::Svg => write_sheet(pictures.into_iter(), title),
            _ => write_text(pictures.into_iter(), self == Self::TextInRows),
        }
    }
}

/// Standard output as a place to draw. A terminal gets colour, unless `NO_COLOR` is set.
pub fn terminal() -> Terminal {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    Terminal::new(terminal_columns()).colour(colour)
}

fn terminal_columns() -> usize {
    let measured = terminal_size_of(io::stdout()).map(|(Width(columns), _)| columns.into());
    measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80)
}

fn write_text(mut pictures: impl Iterator<Item = Outcome<Picture>>, in_rows: bool) -> Outcome {
    let terminal = terminal();
    let mut out = anstream::stdout().lock();
    let mut gap = "";
    let mut write_row = |row: &mut Vec<Picture>| -> Outcome {
        if !row.is_empty() {
            out.write_all((gap.to_owned() + &terminal.draw(row)).as_bytes())?;
            row.clear();
            gap = "\n";
        }
        Ok(())
    };
    let mut row = Vec::new();
    let outcome = pictures.try_for_each(|picture| {
        let picture = picture?;
        let is_full = !in_rows || row.len() + 1 >= terminal.fits(&picture);
        row.push(picture);
        if is_full { write_row(&mut row) } else { Ok(()) }
    });
    outcome.and(write_row(&mut row))
}

/// Writes nothing after a failure, since half a sheet would pass for a whole one.
fn write_sheet(
    pictures: impl Iterator<Item = Outcome<Picture>>,
    title: impl Fn(usize) -> String,
) -> Outcome {
    let pictures = pictures.take(Picture::MAX_SHEET_BOARDS + 1).collect::<Outcome<Vec<_>>>()?;
    let svg = match pictures.as_slice() {
        [only] => only.svg(),
        [first @ .., _] if first.len() == Picture::MAX_SHEET_BOARDS => {
            let cap = format!("a sheet holds at most {} boards", Picture::MAX_SHEET_BOARDS);
            note(format_args!("warning: {cap}, so the rest are left out"));
            Picture::sheet(&format!("{}. There are more, but {cap}.", title(first.len())), first)?
        }
        all => Picture::sheet(&title(all.len()), all)?,
    };
    Ok(io::stdout().write_all(svg.as_bytes())?)
}
