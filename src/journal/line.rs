//! The lines of a journal. **Nothing here may change** without a new format number.
//!
//! ```text
//! queenside-journal format=1 n=12 CHECKSUM
//! run backend=avx2 shard=0/1 release=0.1.0 CHECKSUM
//! 3.0.1 57528/12 CHECKSUM
//! ```

use super::{Refusal, Shard, Task};
use crate::base::Simd;
use crate::model::MAX_PLAIN_SIZE;
use crc32fast::Hasher;

pub const FORMAT: u32 = 1;
const MAGIC: &str = "queenside-journal format=";

/// The most bits in a subtotal. The whole count for n = 32 is only about 2^79 twelfths.
pub const SUBTOTAL_BITS: u32 = 88;

/// A line whose checksum holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// The back end and the shard of the records that follow.
    Run {
        backend: &'a str,
        shard: Shard,
    },
    Record {
        task: Task,
        twelfths: u128,
    },
}

/// Writes and reads the lines of one board size. Every checksum covers the size, so that a line
/// from another board's journal never passes.
pub struct Dialect {
    size: usize,
    seeded: Hasher,
}

impl Dialect {
    pub fn new(size: usize) -> Self {
        let mut seeded = Hasher::new();
        seeded.update(format!("{size} ").as_bytes());
        Self { size, seeded }
    }

    pub fn header(&self) -> String {
        self.seal(&format!("{MAGIC}{FORMAT} n={}", self.size))
    }

    pub fn run(&self, simd: Simd, shard: Shard) -> String {
        let release = env!("CARGO_PKG_VERSION");
        self.seal(&format!("run backend={simd} shard={shard} release={release}"))
    }

    pub fn record(&self, task: Task, twelfths: u128) -> String {
        self.seal(&format!("{task} {twelfths}/12"))
    }

    /// Reads a trimmed line, unless it is damaged.
    pub fn parse<'a>(&self, line: &'a [u8]) -> Option<Line<'a>> {
        let (text, checksum) =
            str::from_utf8(line).ok()?.split_at_checked(line.len().checked_sub(9)?)?;
        if u32::from_str_radix(checksum.strip_prefix(' ')?, 16).ok()? != self.checksum(text) {
            return None;
        }
        let (first, rest) = text.split_once(' ')?;
        if first == "run" {
            let field = |key| rest.split(' ').find_map(|field| field.strip_prefix(key));
            let backend = field("backend=").filter(|name| !name.contains(char::is_control))?;
            return Some(Line::Run { backend, shard: field("shard=")?.parse().ok()? });
        }
        let twelfths: u128 = rest.strip_suffix("/12")?.parse().ok()?;
        let task = first.parse().ok()?;
        (twelfths >> SUBTOTAL_BITS == 0).then_some(Line::Record { task, twelfths })
    }

    fn seal(&self, text: &str) -> String {
        format!("{text} {:08x}\n", self.checksum(text))
    }

    fn checksum(&self, text: &str) -> u32 {
        let mut hasher = self.seeded.clone();
        hasher.update(text.as_bytes());
        hasher.finalize()
    }
}

/// The board size that a trimmed header line gives.
pub fn parse_header(line: &[u8]) -> Result<usize, Refusal> {
    if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
        return Err(Refusal::Utf16);
    }
    let line = String::from_utf8_lossy(line);
    let line = line.trim_start_matches('\u{feff}');
    let mut fields = line.strip_prefix(MAGIC).ok_or(Refusal::NotAJournal)?.split(' ');
    // A later format may change everything after its number, the checksum included.
    if let Some(Ok(format)) = fields.next().map(str::parse)
        && format > FORMAT
    {
        return Err(Refusal::NewerFormat(format));
    }
    if line.contains('\r') {
        return Err(Refusal::CarriageReturns);
    }
    let size = fields.next().and_then(|field| field.strip_prefix("n=")?.parse().ok());
    size.filter(|&size| size <= MAX_PLAIN_SIZE && Dialect::new(size).header().trim_end() == line)
        .ok_or(Refusal::DamagedHeader)
}
