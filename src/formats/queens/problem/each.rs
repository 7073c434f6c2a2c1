//! Parts a text into its puzzles: objects of JSON, one a line, or grids between empty lines.
//!
//! Every line ends up in some entry, but for comments that state no condition, and headings.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::surroundings::{Surroundings, stated_stars};
use super::{one_line, regions};
use crate::formats::raw_json::items;
use crate::formats::text::fold;
use crate::model::{MAX_STARS_SIZE, Problem, ReadErrorKind};

/// A heading has at most so many lines, and its words so many bytes.
const HEADING_LINES: usize = 3;
const HEADING_WORD: usize = 15;

/// The lines of one puzzle.
#[derive(Clone, Copy)]
pub struct PuzzleText<'a> {
    pub text: &'a str,
    /// The number of the first, from 1.
    pub line: usize,
    /// The stars that its heading states.
    pub stars: Option<usize>,
}

/// The entries of `text`. `read` gives the puzzle in a part of it, if that is one.
pub fn entries(text: &str, read: impl Fn(&str) -> Option<Problem>) -> Vec<PuzzleText<'_>> {
    let text = text.trim_start_matches('\u{feff}');
    let mut splitter =
        PuzzleSplitter { text, read, entries: Vec::new(), heading: None, is_used: true };
    if let Some(objects) = json_objects(text) {
        let (mut line, mut counted) = (1, 0);
        for object in objects {
            // The text up to an object's first byte ends on its line.
            line += lines(&text[counted..=splitter.offset(object)]).count() - 1;
            counted = splitter.offset(object);
            splitter.push(PuzzleText { text: object, line, stars: None });
        }
        return splitter.entries;
    }
    let all = (1..).zip(lines(text)).map(|(line, text)| PuzzleText { text, line, stars: None });
    let all = Vec::from_iter(all);
    let is_gap = |line: &PuzzleText| line.text.trim().is_empty() || line.text.starts_with("```");
    all.split(is_gap).filter(|lines| !lines.is_empty()).for_each(|lines| splitter.paragraph(lines));
    splitter.finish()
}

struct PuzzleSplitter<'a, F> {
    text: &'a str,
    read: F,
    entries: Vec<PuzzleText<'a>>,
    /// The stars of the last heading, and whether an entry has come since.
    heading: Option<usize>,
    is_used: bool,
}

impl<'a, F: Fn(&str) -> Option<Problem>> PuzzleSplitter<'a, F> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn joined(&self, first: PuzzleText<'a>, last: PuzzleText<'a>) -> PuzzleText<'a> {
        let text = &self.text[self.offset(first.text)..self.offset(last.text) + last.text.len()];
        PuzzleText { text, ..first }
    }

    fn push(&mut self, entry: PuzzleText<'a>) {
        self.entries.push(PuzzleText { stars: self.heading, ..entry });
        self.is_used = true;
    }

    /// Takes up a line that is a heading, and tells whether it is one.
    fn head(&mut self, line: &str) -> bool {
        let stated = stars_of_heading(line).filter(|_| (self.read)(line).is_none());
        stated.inspect(|_| (self.heading, self.is_used) = (stated, false)).is_some()
    }

    fn paragraph(&mut self, lines: &[PuzzleText<'a>]) {
        let whole = self.joined(lines[0], lines[lines.len() - 1]);
        let is_list = lines.iter().any(|line| stands_alone(line.text))
            || lines.iter().all(|line| is_comment(line.text))
            || self.are_puzzles(lines, whole.text);
        if is_list {
            // Drawn rows stay together, since they may be givens.
            for own in lines.chunk_by(|a, b| is_row(a.text) && is_row(b.text)) {
                let entry = self.joined(own[0], own[own.len() - 1]);
                if !self.head(entry.text) && !is_comment(entry.text) {
                    self.push(PuzzleText { text: entry.text.trim_end_matches(','), ..entry });
                }
            }
            return;
        }
        let is_words =
            |line: &PuzzleText| line.text.contains(' ') || stars_of_heading(line.text).is_some();
        let may_be_heading = lines.len() <= HEADING_LINES && lines.iter().all(is_words);
        if !(may_be_heading && lines.iter().any(|line| self.head(line.text))) {
            // A comment at the top of the file speaks of all of it.
            if self.entries.is_empty() && lines[0].text.starts_with(['#', '/']) {
                self.head(lines[0].text);
            }
            self.push(whole);
        }
    }

    /// Whether most lines are puzzles of their own, and no rows of a grid of regions.
    fn are_puzzles(&self, lines: &[PuzzleText], whole: &str) -> bool {
        // Any single letter is a board of one region.
        let is_puzzle = |problem: Problem| problem.size() > 1 || !problem.has_regions();
        let puzzles =
            lines.iter().filter(|line| (self.read)(line.text).is_some_and(is_puzzle)).count();
        let others =
            lines.iter().filter(|line| !is_comment(line.text)).count().saturating_sub(puzzles);
        lines.len() > 1
            && puzzles >= others.max(1)
            && !(self.read)(whole)
                .is_some_and(|problem| problem.has_regions() && others + puzzles > 2)
    }

    /// Joins each grid of givens to the regions above it, or below if the text starts with one.
    fn finish(self) -> Vec<PuzzleText<'a>> {
        let is_givens = |entry: &PuzzleText| lines(entry.text).all(is_drawn);
        let are_above = self.entries.first().is_some_and(is_givens);
        let (mut entries, mut rest) = (Vec::new(), self.entries.iter().copied().peekable());
        while let Some(first) = rest.next() {
            let belongs = |second: &PuzzleText<'a>| {
                let (givens, own) = if are_above { (first, *second) } else { (*second, first) };
                // Otherwise it is an ordinary board.
                let is_none_alone = || (self.read)(givens.text).is_none();
                is_givens(&givens)
                    && (self.read)(own.text).is_some_and(|problem| problem.has_regions())
                    && (is_none_alone() || (self.read)(self.joined(first, *second).text).is_some())
            };
            let entry = rest.next_if(belongs).map_or(first, |second| self.joined(first, second));
            // A heading with nothing below it is a footer.
            let footer = self.heading.filter(|_| !self.is_used);
            entries.push(PuzzleText { stars: entry.stars.or(footer), ..entry });
        }
        entries
    }
}

/// The objects of a text that is a list of them, or nothing but one after another.
fn json_objects(text: &str) -> Option<Vec<&str>> {
    let values = Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<&str> =
        values.map(|value| value.ok().map(RawValue::get)).collect::<Option<_>>()?;
    let values = if let [list] = values[..] { items(list).unwrap_or(values) } else { values };
    Some(values).filter(|all| !all.is_empty() && all.iter().all(|value| value.starts_with('{')))
}

/// The lines of a text, however they end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Whether a line is meant as a whole puzzle, even if it cannot be read.
fn stands_alone(line: &str) -> bool {
    let line = line.trim().trim_end_matches(',');
    (line.starts_with("{\"") && line.ends_with('}'))
        || (!line.starts_with(['#', '/']) && one_line::words(line).next().is_some())
}

/// A puzzle that cannot be read may speak of stars too, but is more than a few words.
fn stars_of_heading(line: &str) -> Option<usize> {
    let is_words = !line.contains(['{', '[', '"', '\n'])
        && line.split_whitespace().all(|word| word.len() <= HEADING_WORD);
    is_words.then(|| stated_stars(&fold(line), None))?
}

fn is_drawn(line: &str) -> bool {
    regions::is_drawn(&fold(line))
}

fn is_row(line: &str) -> bool {
    !line.contains('/') && is_drawn(line)
}

/// Words after `#` or `//` that could be no condition.
fn is_comment(line: &str) -> bool {
    let is_harmless = |words: &str| {
        let verdict =
            Surroundings::of(&Problem::new(MAX_STARS_SIZE)).check_line(&fold(words), true);
        !is_drawn(words) && !matches!(verdict, Err(ReadErrorKind::Unread { .. }))
    };
    line.strip_prefix("# ").or(line.strip_prefix("// ")).is_some_and(is_harmless)
}
