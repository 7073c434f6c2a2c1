//! Region puzzles that are one word: an [address](super::link), or `SIZExSTARS.LABELS`.
//!
//! LABELS has a symbol for each square, in reading order, as in `4x1.AABBAABBCCDDCCDD`. Notes may
//! follow a second dot. That form is the one of masonomara/star-battle.

use super::{ProblemFormat, link};
use crate::formats::text::{Source, refuse, span_of};
use crate::model::{Problem, ReadError, ReadErrorKind};

/// The words of a text that are meant as puzzles, each with its format.
pub fn words(text: &str) -> impl Iterator<Item = (&str, ProblemFormat)> {
    let words = text.split(|it: char| it.is_whitespace() || "\"'`<>()[],;".contains(it));
    words.map(|word| word.trim_end_matches(['.', '!'])).filter_map(|word| match sized(word) {
        Some(_) => Some((word, ProblemFormat::Line)),
        None => (link::body(word).is_some() || link::foreign(word).is_some())
            .then_some((word, ProblemFormat::Link)),
    })
}

/// Takes the puzzle that is a word of `source`, in this `format` or in either.
pub fn read(
    source: &mut Source,
    format: Option<ProblemFormat>,
) -> Result<Option<Problem>, ReadError> {
    // No such word stands among the millions of cells of a large grid.
    let text = &source.text[..source.text.floor_char_boundary(1 << 20)];
    let (mut lines, mut first) = (source.lines(), None);
    for (word, _) in words(text).filter(|word| format.is_none_or(|format| format == word.1)) {
        source.take(span_of(word, text));
        if first.get_or_insert((word, lines.line_of(word))).0 != word {
            return Err(ReadErrorKind::SecondGrid.on_line(lines.line_of(word)));
        }
    }
    first.map(|(word, line)| read_word(word).map_err(|error| error.kind.on_line(line))).transpose()
}

/// The size, the stars and the labels.
fn sized(word: &str) -> Option<(usize, usize, &str)> {
    let (size, rest) = word.split_once('x')?;
    let (stars, rest) = rest.split_once('.')?;
    let (size, labels) = (size.parse::<usize>().ok()?, rest.split('.').next()?);
    // `4x4.queens` is a file, but a line that is cut short is a puzzle.
    let is_puzzle = labels.len() >= 16 || labels.len() == size.saturating_mul(size);
    is_puzzle.then_some((size, stars.parse().ok()?, labels))
}

fn read_word(word: &str) -> Result<Problem, ReadError> {
    let Some((size, stars, labels)) = sized(word) else {
        return link::foreign(word)
            .map_or_else(|| link::read(link::body(word).unwrap_or_default()), |it| Err(it.into()));
    };
    let (labels, is_hole) = (Vec::from_iter(labels.chars()), |label: char| "#@".contains(label));
    if let Some(found) = labels.iter().find(|&&it| !it.is_alphanumeric() && !is_hole(it)) {
        let (expected, found) = ("a letter or a digit that names a region", format!("{found:?}"));
        return Err(ReadErrorKind::Unexpected { expected, found }.into());
    }
    let (found, wanted) = (labels.len(), size.saturating_mul(size));
    if found != wanted {
        let cause = format!("the line has {found} labels, and n = {size} needs {wanted}");
        return refuse(0, cause + "; copy it whole");
    }
    let rows = Vec::from_iter(labels.chunks(size.max(1)));
    Ok(Problem::from_labels(&rows, |&label| (!is_hole(label)).then(|| label.into()))?
        .with_stars(stars)?)
}

/// A file that puzz.link saves: `pzprv3`, the kind, the rows, the columns, the stars, the number of
/// regions, the region of each square, and then the player's marks, in which `#` is a star.
pub fn read_saved(text: &str) -> Option<Result<Problem, ReadError>> {
    let mut words =
        text.split(|it: char| it.is_whitespace() || it == '/').filter(|it| !it.is_empty());
    words.next().filter(|first| first.starts_with("pzprv3"))?;
    let refuse = |cause: &str| Some(refuse(0, format!("this file of puzz.link {cause}")));
    if words.next() != Some("starbattle") {
        return refuse("holds another kind of puzzle than `starbattle`");
    }
    let numbers = Vec::from_iter(words.clone().map_while(|word| word.parse::<usize>().ok()));
    let (size, stars, labels) = match numbers[..] {
        [rows, columns, stars, _, ref labels @ ..]
            if rows == columns && rows > 0 && Some(labels.len()) == rows.checked_mul(rows) =>
        {
            (rows, stars, labels)
        }
        _ => return refuse("needs a square board with a region for each square; is it cut short?"),
    };
    // The marks are the player's work so far, and no part of the puzzle.
    let mut rest = words.skip(numbers.len()).skip_while(|mark| ["#", "+", "."].contains(mark));
    if rest.next().is_some_and(|word| !word.starts_with("history") && !word.starts_with("info")) {
        return refuse("goes on after its marks, and may state other rules");
    }
    let rows = Vec::from_iter(labels.chunks(size));
    let problem = Problem::from_labels(&rows, |label| Some(label.to_string()));
    Some(problem.and_then(|it| it.with_stars(stars)).map_err(ReadError::from))
}
