//! How a batch is laid out, judged by its start.

use super::paste::{Paste, bare_fen, only};
use super::table::Table;
use super::{ReadError, ReadErrorKind, Reading, prose};
use crate::formats::text::{fold, guess};

/// How many lines may stand above the first position of a list or a table.
const MAX_HEADING: usize = 32;

pub(super) enum Layout {
    /// A position a line, after this many lines of title.
    List { titles: usize },
    /// A position a record, after the header on this line.
    Table { table: Box<Table>, header: usize },
    /// Boards that take several lines, or stand in a text.
    Text(Result<Vec<Reading>, ReadError>),
}

impl Layout {
    /// Whether the first line settles it, so that the answers need not wait for more input.
    pub(super) fn is_plain_list(head: &[u8]) -> bool {
        let head = head.trim_ascii_start();
        memchr::memchr2(b'\n', b'\r', head).is_some_and(|end| bare_fen(&head[..end], 1).is_some())
    }

    pub(super) fn of(head: &[u8], is_whole: bool) -> Self {
        let text = guess(head);
        let unified = text.replace("\r\n", "\n");
        let lines: Vec<_> = unified.split(['\n', '\r']).collect();
        if let Some(table) = Self::table(&lines) {
            return table;
        }
        let written: Vec<_> = lines.iter().filter(|line| !is_blank(line)).collect();
        if is_whole {
            let alone = written.iter().filter(|line| has_fen(line) || has_board(line)).count();
            let is_list = written.len() > 1 && alone * 2 > written.len();
            match Paste::read(&text) {
                _ if is_list => {}
                Ok(Paste { readings, has_diagram })
                    if has_diagram || (written.len() <= 1 && !readings.is_empty()) =>
                {
                    return Self::Text(Ok(readings));
                }
                // One position, and words that say whose move it is.
                Ok(Paste { readings, .. })
                    if readings.len() == 1 && written.iter().any(|l| prose::turn(l).is_some()) =>
                {
                    return Self::Text(Ok(readings));
                }
                Err(error) if alone == 0 => return Self::Text(Err(error)),
                // A literal, and code that changes it.
                Err(error) if alone == 1 && error.kind == ReadErrorKind::Changed => {
                    return Self::Text(Err(error));
                }
                _ => {}
            }
            if let Some(readings) = json_positions(&text, &lines) {
                return Self::Text(Ok(readings));
            }
        }
        Self::List { titles: titles(&lines, is_whole) }
    }

    fn table(lines: &[&str]) -> Option<Self> {
        let mut above: Option<(usize, &str)> = None;
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !is_blank(line)).take(MAX_HEADING)
        {
            if has_fen(line) {
                let (header, names) = above?;
                let table = Table::unnamed(names.as_bytes(), line.as_bytes())?;
                return Some(Self::Table { table: table.into(), header });
            }
            if let Some(table) = Table::named(line.as_bytes()) {
                return Some(Self::Table { table: table.into(), header: number });
            }
            above = Some((number, line));
        }
        None
    }
}

/// Whether a line holds nothing but space, punctuation between records, or a comment.
pub(super) fn is_blank(line: &str) -> bool {
    let line = fold(line);
    let text = line.trim_start();
    text.chars().all(|c| c.is_whitespace() || ",;|[]".contains(c))
        || ["#", "//", "%", "```"].iter().any(|mark| text.starts_with(mark))
}

pub(super) fn has_fen(line: &str) -> bool {
    prose::fens(&prose::plain_fens(&fold(line))).next().is_some()
}

/// The positions of one JSON value that has a FEN under each key of that name. Its other lines are
/// no faults.
fn json_positions(text: &str, lines: &[&str]) -> Option<Vec<Reading>> {
    let json = serde_json::from_str::<serde_json::Value>(text).ok()?.to_string();
    let keys = json.to_ascii_lowercase().matches("fen\":").count();
    let matters = |line: &str| has_fen(line) || prose::turn(line).is_some();
    let kept = Vec::from_iter(lines.iter().map(|&line| if matters(line) { line } else { "" }));
    Some(Paste::read(&kept.join("\n")).ok()?.readings).filter(|all| keys > 0 && all.len() == keys)
}

fn has_board(line: &str) -> bool {
    line.len() >= 64 && Paste::read(line).and_then(|paste| only(paste.readings)).is_ok()
}

/// The number of lines above the first FEN, if they read as a title and not as bad positions.
fn titles(lines: &[&str], is_whole: bool) -> usize {
    let Some(first) = lines.iter().take(MAX_HEADING).position(|line| has_fen(line)) else {
        return 0;
    };
    let is_single = is_whole && lines[first + 1..].iter().all(|line| is_blank(line));
    let is_set_apart = is_single || lines[..first].last().is_some_and(|line| is_blank(line));
    let is_title = |line: &&str| {
        let line = fold(line);
        let is_capitalised =
            line.trim_start().starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
        is_blank(&line) || line.trim_end().ends_with([':', '[']) || (is_capitalised && is_set_apart)
    };
    if lines[..first].iter().all(is_title) { first } else { 0 }
}
