//! Answers: the output of anyone's program. Syntax alone picks the reading.
//!
//! The readers take turns, and each sees only what the others have left.
//!
//! | File | Job |
//! |---|---|
//! | `found` | Gathers placements, whatever their pieces and board |
//! | `objects`, `records` | Objects of JSON, and records under a header |
//! | `solvers`, `clingo` | The models of SAT and ASP solvers |
//! | `boards`, `leetcode` | Drawn boards, and the fast path for a list of them |
//! | `lists`, `numbers` | Finds lists of numbers, and tells what they mean |
//! | `squares` | Squares by name, in maps or in words |
//! | `claims` | What is left: sizes, totals, "no solution" and failures |
//! | `whole` | Makes one answer of all that |

mod boards;
mod claims;
mod clingo;
mod found;
mod leetcode;
mod lists;
mod numbers;
mod objects;
mod records;
mod solvers;
mod squares;
mod whole;

use std::borrow::Cow;
use std::str::FromStr;

use super::json::{self, unquoted};
use super::names::{Name, is_no_condition, unread_key};
use super::panel::{Title, sections};
use super::text::{
    LineCounter, Source, advised, first_byte_but, fold, is_digits, numbered, refuse,
};
use super::{Entry, ProblemReader};
use crate::model::{Answer, AnswerFormat, Army, Base, Error, Problem, ReadError, ReadErrorKind};
use found::Found;

/// Reads the output of anyone's program, in any of the [formats](AnswerFormat).
///
/// ```
/// use queenside::formats::{AnswerFormat, AnswerReader};
/// use queenside::queens::Problem;
///
/// let answer = AnswerReader::new().read("Solution:\nb4 d3 a2 c1")?;
/// assert_eq!((answer.read_as(), answer.passed_over()), (Some(AnswerFormat::Squares), &[1][..]));
///
/// let answer = AnswerReader::new().problem(&Problem::new(8)).read("92")?;
/// assert_eq!(answer.claimed_count(), Some(92.into()));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnswerReader<'a> {
    format: Option<AnswerFormat>,
    base: Option<Base>,
    problem: Option<&'a Problem>,
    army: Option<Army>,
    is_torus: bool,
}

impl<'a> AnswerReader<'a> {
    /// A reader that tells the format from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only what is in this format, and passes over the rest.
    pub fn format(self, format: impl Into<Option<AnswerFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Counts rows and columns from this number. Without it, an answer counts from 1 if it holds
    /// no 0 and, if it is lists of columns, the width of the board.
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self { base: base.into(), ..self }
    }

    /// The problem that the answer is for. It gives the pieces and the board, and tells a count
    /// from a list of digits.
    pub fn problem(self, problem: impl Into<Option<&'a Problem>>) -> Self {
        Self { problem: problem.into(), ..self }
    }

    /// Without a [problem](Self::problem), the answer is for this army on the board of its first
    /// placement. [`Answer::problem`] then has that.
    pub fn pieces(self, army: impl Into<Option<Army>>) -> Self {
        Self { army: army.into(), ..self }
    }

    /// Without a [problem](Self::problem), the board of the first placement is a torus.
    pub fn torus(self, is_torus: bool) -> Self {
        Self { is_torus, ..self }
    }

    /// Reads one answer.
    ///
    /// # Errors
    /// If a line or a key could be a placement, a row, a condition or a size but cannot be read as
    /// one, if two formats disagree, or if the text has no placement and does not say so.
    pub fn read(&self, text: &str) -> Result<Answer, ReadError> {
        // Folding would undo the escapes of JSON, so objects are folded value by value.
        let folded = match fold(text) {
            Cow::Owned(_) if text.contains('\\') && json::objects(text).is_some() => text.into(),
            folded => folded,
        };
        refuse_pictures(&folded)?;
        self.read_folded(&folded).map_err(|error| advised(error, text))
    }

    fn read_folded(&self, text: &str) -> Result<Answer, ReadError> {
        let (mut source, mut found) = (Source::new(text, 1), Found::new(self));
        // Most long answers are numbers alone, and are spared the search for each word.
        let is_of_list = |it| matches!(it, b'0'..=b'9' | b' ' | b'\n' | b',' | b'[' | b']');
        if let Some(answer) = leetcode::read(text)
            .filter(|_| found.is_for_queens() && !found.names(AnswerFormat::SideBySide))
        {
            found.answers.push((AnswerFormat::Boards, answer));
            source.take(0..text.len());
        } else if first_byte_but(text, is_of_list).is_some() {
            select(&mut source, &mut found)?;
            claims::look_ahead(&source, &mut found);
            objects::read(&mut source, &mut found)?;
            solvers::read(&mut source, &mut found)?;
            records::read(&mut source, &mut found)?;
            boards::read(&mut source, &mut found)?;
        }
        lists::read(&mut source, &mut found)?;
        numbers::interpret(&mut source, &mut found)?;
        squares::read(&mut source, &mut found)?;
        whole::answer(source, found)
    }

    /// Reads JSON Lines of `{"problem":…,"answer":…}`. Each value is text in any format, or JSON.
    /// [`Answer::problem`] is the line's own, as `problems` reads it, or else that of this reader.
    pub fn each(
        self,
        problems: ProblemReader,
        text: &'a str,
    ) -> impl Iterator<Item = Entry<Answer>> {
        let mut counter = LineCounter::new(text, 1);
        let objects = json::objects(text)
            .map(|all| Vec::from_iter(all.into_iter().map(|it| (counter.line_of(it), it))));
        let lines = || Vec::from_iter(numbered(text).filter(|line| !line.1.trim().is_empty()));
        objects.unwrap_or_else(lines).into_iter().map(move |(line, text)| {
            let value = self.read_pair(&problems, text).map_err(|error| error.kind.on_line(line));
            Entry { line, id: json::id(text), value }
        })
    }

    fn read_pair(&self, problems: &ProblemReader, text: &str) -> Result<Answer, ReadError> {
        let wanted =
            || ReadErrorKind::NotFound(r#"object such as {"problem":4,"answer":[1,3,0,2]}"#);
        let entries = json::values(text)?.first().and_then(|object| json::entries(object));
        let (mut problem, mut answer) = (None, None);
        for (key, value) in entries.ok_or_else(wanted)? {
            match &*key {
                "problem" if value == "null" => {}
                "problem" if problem.is_none() => problem = Some(problems.read(&unquoted(value))?),
                "answer" if answer.is_none() => answer = Some(unquoted(value)),
                _ if Name::of(&key) == Name::Harmless || is_no_condition(value, usize::MAX) => {}
                _ => return Err(unread_key(&key, value, 0)),
            }
        }
        let reader = AnswerReader { problem: problem.as_ref().or(self.problem), ..self.clone() };
        let mut answer = reader.read(&answer.ok_or_else(wanted)?)?;
        answer.problem = reader.problem.cloned().or(answer.problem);
        Ok(answer)
    }
}

/// Narrows a text to its `<answer>` element, or to the user's part of a judge's panel.
fn select(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (text, mut lines) = (source.text, source.lines());
    let mut last_end = 0;
    let elements = memchr::memmem::find_iter(text.as_bytes(), "</answer>").filter_map(|end| {
        let start = std::mem::replace(&mut last_end, end);
        Some(start + text[start..end].rfind("<answer>")? + "<answer>".len()..end)
    });
    // An instruction may quote the element, with nothing or with dots in it.
    let elements =
        Vec::from_iter(elements.filter(|it| !["", "..."].contains(&text[it.clone()].trim())));
    if let Some(last) = elements.last().cloned() {
        if elements.iter().any(|it| text[it.clone()].trim() != text[last.clone()].trim()) {
            let line = lines.line_at(last.start);
            return refuse(line, "this is a second <answer>, unlike the first; keep one");
        }
        source.skip(0..last.start, 1);
        source.skip(last.end..text.len(), lines.line_at(last.end));
        return Ok(());
    }
    let sections = sections(text);
    let has_output = sections.iter().any(|section| section.title == Title::Output);
    let has_expected = sections.iter().any(|section| section.title == Title::Expected);
    for section in sections {
        let body = text[section.body.clone()].trim().trim_start_matches(['n', 'N', ' ', '=', '\n']);
        match section.title {
            Title::Expected if !has_output => {
                let (rest, could_be) =
                    (&text[section.head.start..], "the expected answer or yours");
                return Err(ReadErrorKind::unread(rest, could_be).on_line(section.line));
            }
            Title::Expected | Title::Stdout if has_output => {
                found.is_whole |= section.title == Title::Expected;
                source.skip(section.head.start..section.body.end, section.line);
            }
            Title::Output if has_expected && text[section.body.clone()].trim().is_empty() => {
                found.deny(section.line);
                source.take(section.head);
            }
            Title::Input if body.parse::<usize>().is_ok() => {
                found.state_sides(body.parse().map_or([0; 2], |size| [size; 2]), section.line);
                source.take(section.head.start..section.body.end);
            }
            _ => source.take(section.head),
        }
    }
    Ok(())
}

/// The format `board` draws for people: a title, and then the labels of one board or of several.
fn refuse_pictures(text: &str) -> Result<(), ReadError> {
    let mut lines = text[..text.floor_char_boundary(1000)].lines();
    let (title, labels) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let titles = ["Solution 1", "A solution ", "The placement ", "Placement "];
    let has_title = titles.iter().any(|it| title.starts_with(it));
    let has_labels = labels.starts_with("   ") && is_digits(&labels.replace(' ', ""));
    // Other programs draw one board with labels too, and in no other marks than these.
    let is_grid = |row: &str| row.chars().all(|it| "0123456789 .Q|_-+*".contains(it));
    let is_one_grid = !title.contains("  ") && labels.len() > 6 && lines.take(4).all(is_grid);
    if has_title && has_labels && !is_one_grid {
        return refuse(2, "pictures are not read back; write the solutions as a grid or as JSON");
    }
    Ok(())
}

/// Reads as an [`AnswerReader`] without options does.
///
/// ```
/// use queenside::queens::Answer;
///
/// assert_eq!("1 3 0 2\n2 0 3 1".parse::<Answer>()?.len(), 2);
/// assert!("[]".parse::<Answer>()?.is_empty());
/// # Ok::<(), queenside::queens::Error>(())
/// ```
impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(AnswerReader::new().read(text)?)
    }
}
