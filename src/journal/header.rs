//! A journal's first line, which names its count. **Nothing here may change** without a new format
//! number, though a later release may add methods and problems to format 2.
//!
//! ```text
//! queenside-journal format=1 n=13 CHECKSUM
//! queenside-journal format=2 method=reflections problem={"n":12} CHECKSUM
//! ```

use super::Refusal;
use super::line::Dialect;
use crate::engines::colour_split::{Scheme, Tasks};
use crate::model::MAX_PLAIN_SIZE;

const MAGIC: &str = "queenside-journal format=";

/// The count that a journal records: a plain board, and the way in which it divides into tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub size: usize,
    pub scheme: Scheme,
}

impl Header {
    pub fn of(tasks: &Tasks) -> Self {
        Self { size: tasks.size(), scheme: tasks.scheme() }
    }

    /// Every count that this release can record.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_size = |size| Scheme::all_of(size).iter().map(move |&scheme| Self { size, scheme });
        (0..=MAX_PLAIN_SIZE).flat_map(of_size)
    }

    pub fn tasks(self) -> Tasks {
        Tasks::by(self.size, self.scheme)
    }

    pub fn format(self) -> u32 {
        match self.scheme {
            Scheme::Direct => 1,
            Scheme::Reflected => 2,
        }
    }

    /// Whether a new journal for this board would have another format.
    pub fn is_superseded(self) -> bool {
        self.scheme != Scheme::fastest(self.size)
    }

    pub fn dialect(self) -> Dialect {
        Dialect::new(&self.name())
    }

    /// The line, with its line feed.
    pub fn line(self) -> String {
        let key = if self.scheme == Scheme::Direct { "n=" } else { "" };
        self.dialect().seal(&format!("{MAGIC}{} {key}{}", self.format(), self.name()))
    }

    /// The count's name, which every checksum covers. The problem is as `export` writes it in JSON.
    fn name(self) -> String {
        match self.scheme {
            Scheme::Direct => self.size.to_string(),
            Scheme::Reflected => format!(r#"method=reflections problem={{"n":{}}}"#, self.size),
        }
    }

    /// The count whose journal has this trimmed line, by its checksum.
    pub fn sealing(line: &[u8]) -> Option<Self> {
        Self::all().find(|header| header.dialect().unseal(line).is_some())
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
        Self::all().find(|header| header.line().trim_end() == line).ok_or_else(|| {
            let (name, _) = rest.rsplit_once(' ').unwrap_or_default();
            let is_sound = format == "2" && Dialect::new(name).unseal(line.as_bytes()).is_some();
            if is_sound { Refusal::UnknownCount } else { Refusal::DamagedHeader }
        })
    }
}
