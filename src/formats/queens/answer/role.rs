//! What the words before some numbers say about them.

use crate::formats::text::words;

/// Where the words of one label differ, the later role here holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LabelRole {
    #[default]
    Unlabelled,
    Unknown,
    /// A total, a timing or the like.
    Remark,
    Answer,
    /// A step of a search.
    Trace,
    /// A part of the problem.
    Condition,
}

impl LabelRole {
    pub fn of_word(word: &str) -> Self {
        let mut buffer = [0; 16];
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || "sS_".contains(c));
        let Some(lower) = buffer.get_mut(..stem.len()) else { return Self::Unknown };
        lower.copy_from_slice(stem.as_bytes());
        lower.make_ascii_lowercase();
        match &*lower {
            b"solution" | b"sol" | b"answer" | b"output" | b"out" | b"result" | b"queen" | b"q"
            | b"placement" | b"position" | b"column" | b"col" | b"board" | b"final" | b"best" => {
                Self::Answer
            }
            b"time" | b"timing" | b"elapsed" | b"total" | b"count" | b"node" | b"seed"
            | b"version" | b"shape" | b"range" => Self::Remark,
            b"try" | b"trying" | b"placing" | b"removing" | b"removed" | b"backtrack"
            | b"backtracking" | b"checking" => Self::Trace,
            b"block" | b"blocked" | b"given" | b"init" | b"initial" | b"fixed" | b"preplaced"
            | b"forbidden" | b"excluded" | b"hole" | b"obstacle" | b"diag" => Self::Condition,
            _ => Self::Unknown,
        }
    }

    pub fn of_text(text: &str) -> Self {
        words(text).map(Self::of_word).max().unwrap_or_default()
    }
}
