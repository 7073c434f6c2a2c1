//! A journal's first line, which names its count. **Nothing here may change** without a new format
//! number, though a later release may add methods and problems to format 2.
//!
//! ```text
//! queenside-journal format=1 n=13 CHECKSUM
//! queenside-journal format=2 method=reflections problem={"n":12} CHECKSUM
//! queenside-journal format=2 method=any-number problem={"n":12,"pieces":"queen=any"} CHECKSUM
//! ```

use super::Refusal;
use super::line::Dialect;
use crate::ask;
use crate::engines::colour_split::Scheme;
use crate::engines::piece_split::Question;
use crate::formats::write_problem;
use crate::model::{Error, MAX_PLAIN_SIZE, Options, Problem};

const MAGIC: &str = "queenside-journal format=";
/// The longest JSON that a message quotes.
const LONGEST_QUOTED: usize = 120;

/// The count that a journal records: a problem, and the way in which it divides into tasks.
#[derive(Clone, Debug)]
pub struct Header {
    pub problem: Problem,
    pub scheme: Scheme,
    /// The problem as `export` writes it in JSON.
    json: String,
}

impl Header {
    /// The header of a new journal, for a `job` that is refused unless the problem has tasks.
    pub fn new(job: &str, problem: &Problem, options: &Options) -> Result<Self, Error> {
        // A header has a number in the place of `most`, so that no reader need find it again.
        let problem = ask::with_tasks(job, problem, options)?;
        Ok(Self::of(problem).expect("the problem has tasks"))
    }

    fn of(problem: Problem) -> Option<Self> {
        let is_plain = problem.is_plain();
        let scheme =
            if is_plain { Scheme::fastest(problem.size()) } else { Question::of(&problem)?.scheme };
        let mut json = Vec::new();
        write_problem(&problem, &Options::new(), &mut json).ok()?;
        Some(Self { problem, scheme, json: str::from_utf8(&json).ok()?.trim_end().into() })
    }

    /// This problem's header with the tasks of `scheme`, if it has such tasks.
    pub fn by(&self, scheme: Scheme) -> Option<Self> {
        let has_both =
            self.problem.is_plain() && Scheme::all_of(self.problem.size()).contains(&scheme);
        (has_both || scheme == self.scheme).then(|| Self { scheme, ..self.clone() })
    }

    /// The counts of plain boards.
    fn all_plain() -> impl Iterator<Item = Self> {
        let fastest = (0..=MAX_PLAIN_SIZE).filter_map(|size| Self::of(Problem::new(size)));
        fastest.flat_map(|own| {
            Scheme::all_of(own.problem.size()).iter().filter_map(move |&it| own.by(it))
        })
    }

    pub fn format(&self) -> u32 {
        if self.scheme == Scheme::Direct { 1 } else { 2 }
    }

    /// Whether a new journal for this board would have another format.
    pub fn is_superseded(&self) -> bool {
        self.scheme == Scheme::Direct && self.scheme != Scheme::fastest(self.problem.size())
    }

    pub fn has_problem_of(&self, other: &Self) -> bool {
        self.json == other.json
    }

    /// The problem in a message, in a form that tells any two apart.
    pub fn subject(&self) -> String {
        match self.json.len() {
            _ if self.problem.is_plain() => self.problem.shape().to_string(),
            ..=LONGEST_QUOTED => self.json.clone(),
            _ => format!(
                "{} (its squares have the checksum {:08x})",
                self.problem,
                crc32fast::hash(self.json.as_bytes())
            ),
        }
    }

    /// The problem as an argument of `queenside count`.
    pub fn argument(&self) -> String {
        match self.json.len() {
            _ if self.problem.is_plain() => self.problem.size().to_string(),
            ..=LONGEST_QUOTED => format!("'{}'", self.json),
            _ => "PROBLEM".into(),
        }
    }

    pub fn dialect(&self) -> Dialect {
        Dialect::new(&self.name())
    }

    /// The line, with its line feed.
    pub fn line(&self) -> String {
        let key = if self.scheme == Scheme::Direct { "n=" } else { "" };
        self.dialect().seal(&format!("{MAGIC}{} {key}{}", self.format(), self.name()))
    }

    /// The count's name, which every checksum covers.
    fn name(&self) -> String {
        match method(self.scheme) {
            None => self.problem.size().to_string(),
            Some(method) => format!("method={method} problem={}", self.json),
        }
    }

    /// The plain board whose journal has this trimmed line, by its checksum.
    pub fn sealing(line: &[u8]) -> Option<Self> {
        Self::all_plain().find(|header| header.dialect().unseal(line).is_some())
    }

    /// Whether `text` is all that a writer had written of a header when it was killed.
    pub fn starts_with(text: &[u8]) -> bool {
        let is_cut = |method| {
            let start = format!("{MAGIC}2 method={method} problem=");
            // What follows is the problem, and then perhaps a space and some of the checksum.
            let is_rest = |rest: &[u8]| {
                let end =
                    rest.iter().rposition(|&byte| byte == b' ').filter(|&it| rest.len() - it <= 8);
                rest[..end.unwrap_or(rest.len())].iter().all(u8::is_ascii_graphic)
                    && !rest.ends_with(b"\n")
            };
            start.as_bytes().starts_with(text)
                || text.strip_prefix(start.as_bytes()).is_some_and(is_rest)
        };
        Self::all_plain().any(|header| header.line().as_bytes().starts_with(text))
            || [Scheme::AnyNumber, Scheme::FullBoard].into_iter().filter_map(method).any(is_cut)
    }

    /// Reads a header that ends a trimmed line. `cat` puts one there after a torn journal.
    pub fn parse_end(line: &[u8]) -> Result<Self, Refusal> {
        Self::parse(&line[memchr::memmem::find(line, MAGIC.as_bytes()).unwrap_or(0)..])
    }

    /// Reads a trimmed line.
    pub fn parse(line: &[u8]) -> Result<Self, Refusal> {
        if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
            return Err(Refusal::Utf16);
        }
        let line = String::from_utf8_lossy(line);
        let line = line.trim_start_matches('\u{feff}');
        let fields = line.strip_prefix(MAGIC).ok_or(Refusal::NotAJournal)?;
        let (format, rest) = fields.split_once(' ').unwrap_or((fields, ""));
        // A later format may change everything after its number, the checksum included.
        if let Ok(format @ 3..) = format.parse() {
            return Err(Refusal::NewerFormat(format));
        }
        if line.contains('\r') {
            return Err(Refusal::CarriageReturns);
        }
        let (name, _) = rest.rsplit_once(' ').unwrap_or_default();
        let is_sound = format == "2" && Dialect::new(name).unseal(line.as_bytes()).is_some();
        let json = name.split_once(" problem=").filter(|_| is_sound).map(|(_, json)| json);
        let problem = json.and_then(|json| json.parse::<Problem>().ok());
        let other = problem.filter(|it| {
            !it.is_plain() && it.kind_of_most().is_none_or(|_| it.contradiction().is_some())
        });
        let mut known = other.and_then(Self::of).into_iter().chain(Self::all_plain());
        let refusal = if is_sound { Refusal::UnknownCount } else { Refusal::DamagedHeader };
        known.find(|header| header.line().trim_end() == line).ok_or(refusal)
    }
}

/// What format 2 calls the scheme. Format 1 has the only other one.
fn method(scheme: Scheme) -> Option<&'static str> {
    match scheme {
        Scheme::Direct => None,
        Scheme::Reflected => Some("reflections"),
        Scheme::AnyNumber => Some("any-number"),
        Scheme::FullBoard => Some("full-board"),
    }
}
