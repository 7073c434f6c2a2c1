//! The lines after a journal's header. **Nothing here may change** without a new format number.
//!
//! ```text
//! run backend=avx2 shard=0/1 release=0.2.0 CHECKSUM
//! r3.0.1 57528/12 CHECKSUM
//! ```

use crc32fast::Hasher;

use super::{Shard, Task, Twelfths};
use crate::base::{Simd, is_unprintable};

/// A line whose checksum holds.
#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is held at a time, and most are records")]
pub enum Line<'a> {
    /// The back end and the shard of the records that follow.
    Run {
        backend: &'a str,
        shard: Shard,
    },
    Record {
        task: Task,
        twelfths: Twelfths,
    },
}

/// Writes and reads the lines of one count. Every checksum covers the count's name, so that a line
/// from the journal of another never passes.
pub struct Dialect {
    seeded: Hasher,
}

impl Dialect {
    pub fn new(name: &str) -> Self {
        let mut seeded = Hasher::new();
        seeded.update(format!("{name} ").as_bytes());
        Self { seeded }
    }

    pub fn run(&self, simd: Simd, shard: Shard) -> String {
        let release = env!("CARGO_PKG_VERSION");
        self.seal(&format!("run backend={simd} shard={shard} release={release}"))
    }

    pub fn record(&self, task: Task, twelfths: &Twelfths) -> String {
        self.seal(&format!("{task} {twelfths}"))
    }

    /// Reads a trimmed line, unless it is damaged.
    pub fn parse<'a>(&self, line: &'a [u8]) -> Option<Line<'a>> {
        let (first, rest) = self.unseal(line)?.split_once(' ')?;
        if first == "run" {
            let field = |key| rest.split(' ').find_map(|field| field.strip_prefix(key));
            let backend = field("backend=").filter(|name| !name.contains(is_unprintable))?;
            return Some(Line::Run { backend, shard: field("shard=")?.parse().ok()? });
        }
        Some(Line::Record { task: first.parse().ok()?, twelfths: Twelfths::parse(rest)? })
    }

    /// The text of a trimmed line, if its checksum holds.
    pub fn unseal<'a>(&self, line: &'a [u8]) -> Option<&'a str> {
        let (text, checksum) =
            str::from_utf8(line).ok()?.split_at_checked(line.len().checked_sub(9)?)?;
        let checksum = u32::from_str_radix(checksum.strip_prefix(' ')?, 16).ok()?;
        (checksum == self.checksum(text)).then_some(text)
    }

    pub fn seal(&self, text: &str) -> String {
        format!("{text} {:08x}\n", self.checksum(text))
    }

    pub fn checksum(&self, text: &str) -> u32 {
        let mut hasher = self.seeded.clone();
        hasher.update(text.as_bytes());
        hasher.finalize()
    }
}
