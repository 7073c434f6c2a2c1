//! Parts a text into its puzzles: objects of JSON, records under a header, one a line, or grids
//! between empty lines. Every line ends up in some entry, but for comments and headings.

use serde_json::Value;

use super::fields::{self, Field};
use super::statement::Statement;
use super::{ProblemReader, line};
use crate::formats::captions::{Caption, captions, shape_of_data};
use crate::formats::grid::Marks;
use crate::formats::json;
use crate::formats::names::Name;
use crate::formats::table::{Record, delimiter};
use crate::formats::text::{LineCounter, fold, lexemes, span_of, symbols};
use crate::model::{Error, MAX_STARS_SIZE, Problem, ReadError};

/// How many lines may stand above a header, with it.
const MAX_TITLES: usize = 8;
/// So much of a paragraph tells whether it is one grid or has a puzzle on each line.
const MAX_SAMPLE_BYTES: usize = 100_000;

/// One of the many problems or answers of a text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry<T> {
    /// The number of its first line, from 1.
    pub line: usize,
    /// The `id` of its object or record.
    pub id: Option<Value>,
    /// What it holds, or why that cannot be read.
    pub value: Result<T, ReadError>,
}

/// The lines of one puzzle, the number of the first, and the stars that its heading states.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    line: usize,
    stars: Option<usize>,
}

impl ProblemReader {
    /// Reads many: one a line, JSON Lines, records under a header, or grids parted by empty lines.
    /// A heading such as `2 stars` holds for those below it that state none.
    ///
    /// # Errors
    /// With an army or a torus, whose grids could not be told from lists of boards.
    pub fn each(self, text: &str) -> Result<impl Iterator<Item = Entry<Problem>>, Error> {
        if self.army.is_some() || self.is_torus {
            let cause =
                "a text of many puzzles is for queens and stars, and takes no pieces or torus";
            return Err(Error::Unsupported(cause.into()));
        }
        let text = text.trim_start_matches('\u{feff}');
        let (header, parts) =
            Splitter { text, reader: self.clone(), parts: Vec::new(), heading: None }.split();
        let mut record = Record::default();
        Ok(parts.into_iter().map(move |part| {
            let (id, value) = match &header {
                Some((mark, names)) => self.read_record(&mut record, part.text, *mark, names),
                None => (json::id(part.text), self.read_part(part)),
            };
            let value = value.map_err(|error| error.in_part_from(part.line));
            Entry { line: part.line, id, value }
        }))
    }

    fn read_part(&self, part: Part) -> Result<Problem, ReadError> {
        let problem = self.read(part.text)?;
        let Some(stars) = part.stars else { return Ok(problem) };
        let mut statement = Statement::new(self);
        statement.set_stars(stars, 0)?;
        let states_own = !problem.has_assumed_stars() && self.stars.is_none();
        if states_own || !problem.has_regions() { Ok(problem) } else { statement.finish(problem) }
    }

    fn read_record(
        &self,
        record: &mut Record,
        text: &str,
        mark: u8,
        keys: &[String],
    ) -> (Option<Value>, Result<Problem, ReadError>) {
        record.split(text.as_bytes(), mark);
        let keys = keys.iter().map(String::as_str).chain(std::iter::repeat(""));
        let field = |(key, value): (&str, &str)| {
            let (name, key, value) = (Name::of(key), key.to_owned(), value.to_owned());
            Field { key: key.into(), name, value: value.into(), line: 1 }
        };
        let fields = Vec::from_iter(keys.zip(record.fields()).map(field));
        let id = fields.iter().find(|field| field.key.eq_ignore_ascii_case("id"));
        let (id, mut statement) = (id.map(|it| Value::from(&*it.value)), Statement::new(self));
        (id, fields::read(fields, &mut statement).and_then(|problem| statement.finish(problem)))
    }
}

struct Splitter<'a> {
    text: &'a str,
    reader: ProblemReader,
    parts: Vec<Part<'a>>,
    /// The stars of the last heading, and how many parts came before it.
    heading: Option<(usize, usize)>,
}

type Header = Option<(u8, Vec<String>)>;

impl<'a> Splitter<'a> {
    fn split(mut self) -> (Header, Vec<Part<'a>>) {
        let (text, mut counter) = (self.text, LineCounter::new(self.text, 1));
        let part = |line, text| Part { text, line, stars: None };
        let has_line_feeds = text.contains('\n') || !text.contains('\r');
        if let Some(objects) = json::objects(text).filter(|_| has_line_feeds) {
            return (None, objects.into_iter().map(|it| part(counter.line_of(it), it)).collect());
        }
        let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
        let lines = Vec::from_iter(lines.map(|(line, text)| part(line, text)));
        let mut top = lines.iter().take(MAX_TITLES);
        if let Some((own, header)) = top.find_map(|line| Some(line).zip(header(line.text))) {
            let is_record =
                |it: &&Part| it.text.contains(char::is_alphanumeric) && it.text != own.text;
            return (Some(header), lines[own.line..].iter().filter(is_record).copied().collect());
        }
        let is_gap = |line: &Part| line.text.trim().is_empty() || line.text.starts_with("```");
        lines.split(is_gap).filter(|it| !it.is_empty()).for_each(|lines| self.paragraph(lines));
        (None, self.with_givens())
    }

    fn read(&self, part: Part) -> Option<Problem> {
        self.reader.read(part.text).ok()
    }

    fn joined(&self, first: Part<'a>, last: Part<'a>) -> Part<'a> {
        let span = span_of(first.text, self.text).start..span_of(last.text, self.text).end;
        Part { text: &self.text[span], stars: first.stars.or(self.heading.map(|it| it.0)), ..first }
    }

    /// Takes up a line that is a heading, and tells whether it is one.
    fn head(&mut self, line: Part) -> bool {
        let stars = |caption: Caption| match caption {
            Caption::Setting { name: Name::Stars, value, .. } => value.parse().ok(),
            _ => None,
        };
        let is_words = line.text.len() < 80 && !line.text.contains(['{', '[', '"', '\n']);
        let stated = is_words
            .then(|| captions(&lexemes(&fold(line.text))).into_iter().find_map(stars))
            .flatten();
        stated
            .filter(|_| self.read(line).is_none())
            .inspect(|&stars| self.heading = Some((stars, self.parts.len())))
            .is_some()
    }

    fn paragraph(&mut self, lines: &[Part<'a>]) {
        let whole = self.joined(lines[0], lines[lines.len() - 1]);
        // Any single letter is a board of one region.
        let is_puzzle =
            |line: &&Part| self.read(**line).is_some_and(|it| it.size() > 1 || !it.has_regions());
        let offset = |line: &Part| span_of(line.text, whole.text).start;
        let top = lines.iter().find(|line| !is_comment(line.text)).map_or(0, offset);
        let is_near_top = |line: &Part| offset(line) < top + MAX_SAMPLE_BYTES;
        let sample = &lines[..lines.partition_point(is_near_top)];
        let puzzles = sample.iter().filter(is_puzzle).count();
        let written = sample.iter().filter(|it| !is_comment(it.text)).count();
        // Rows may read as puzzles too. They are one grid if it takes more than one of them.
        let is_grid = |own: Problem| {
            own.has_regions() && sample.iter().all(|&line| self.read(line).as_ref() != Some(&own))
        };
        let are_puzzles = lines.len() > 1
            && 2 * puzzles >= written
            && !(written > 2 && self.read(whole).is_some_and(is_grid));
        if written == 0 || are_puzzles || lines.iter().any(|line| stands_alone(line.text)) {
            // Drawn rows stay together, since they may be givens.
            let is_row = |line: &Part| is_drawn(line.text) && !line.text.contains('/');
            for own in lines.chunk_by(|a, b| is_row(a) && is_row(b)) {
                let part = self.joined(own[0], own[own.len() - 1]);
                if !self.head(part) && !is_comment(part.text) {
                    self.parts.push(part);
                }
            }
        } else if !(lines.len() <= 3
            && self.read(whole).is_none()
            && lines.iter().any(|&line| self.head(line)))
        {
            // A comment at the top of the file speaks of all of it.
            if self.parts.is_empty() && lines[0].text.starts_with(['#', '/']) {
                self.head(lines[0]);
            }
            self.parts.push(self.joined(whole, whole));
        }
    }

    /// Joins each grid of givens to the regions above it, or below if the text starts with one.
    fn with_givens(mut self) -> Vec<Part<'a>> {
        // A heading with nothing below it is a footer.
        self.heading = self.heading.filter(|it| it.1 == self.parts.len());
        let is_givens = |part: &Part| part.text.lines().all(is_drawn);
        let are_above = self.parts.len() > 1 && is_givens(&self.parts[0]);
        let (mut all, mut rest) = (Vec::new(), self.parts.iter().copied().peekable());
        while let Some(first) = rest.next() {
            let belongs = |&second: &Part<'a>| {
                let (givens, own) = if are_above { (first, second) } else { (second, first) };
                is_givens(&givens)
                    && self.read(own).is_some_and(|it| it.has_regions())
                    && (self.read(givens).is_none()
                        || self.read(self.joined(first, second)).is_some())
            };
            all.push(self.joined(first, rest.next_if(belongs).unwrap_or(first)));
        }
        all
    }
}

/// The delimiter and the keys of a line that names a column of puzzles.
fn header(line: &str) -> Header {
    let is_bare = !line.starts_with(['{', '#']) && !line.contains([':', '=']);
    let (mark, mut record) = (delimiter(line).filter(|_| is_bare)?, Record::default());
    record.split(line.as_bytes(), mark);
    let keys = Vec::from_iter(record.fields().map(String::from));
    let names_puzzles =
        |key: &str| matches!(Name::of(key), Name::Grid | Name::Regions | Name::Size);
    // Single letters are the labels of regions.
    let are_words = keys.iter().filter(|key| key.len() > 1).count() > usize::from(keys.len() > 2);
    (are_words && keys.iter().any(|key| key != "N" && names_puzzles(key))).then_some((mark, keys))
}

/// Whether a line is meant as a whole puzzle, even if it cannot be read.
fn stands_alone(line: &str) -> bool {
    let line = line.trim().trim_end_matches(',');
    line.starts_with("{\"") && line.ends_with('}')
        || !line.starts_with(['#', '/']) && line::words(line).next().is_some()
}

/// Whether a line has nothing but the cells of a drawn board.
fn is_drawn(line: &str) -> bool {
    let line = fold(line.rsplit([':', '=']).next().unwrap_or(line));
    let mut cells = symbols(&line).filter(|it| !" \t\n,;|/[]\"'".contains(it)).peekable();
    cells.peek().is_some() && cells.all(|it| Marks::QUEENS.mark(it).is_some())
}

/// Words after `# ` or `// ` that have not the shape of data.
fn is_comment(line: &str) -> bool {
    let words = line.strip_prefix("# ").or(line.strip_prefix("// "));
    words.is_some_and(|it| {
        !is_drawn(it) && shape_of_data(it, &lexemes(it), MAX_STARS_SIZE).is_none()
    })
}
