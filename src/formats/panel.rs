//! The panel of an online judge, and the example in an exercise.
//!
//! ```text
//! Input       the problem
//! Output      the answer
//! Stdout      passed over
//! Expected    passed over
//! ```

use std::ops::Range;

use super::text::{has_any, numbered, span_of, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Title {
    Input,
    Output,
    Stdout,
    Expected,
}

/// The first words of each title. Words such as `output` may follow them.
const TITLES: [(Title, &str); 4] = [
    (
        Title::Expected,
        "expected,correct,reference,want,jury's,answer,预期结果,预期输出,期望输出,正确答案",
    ),
    (Title::Output, "output,sample output,your,my,user,participant's,actual,received,got,输出"),
    (Title::Stdout, "stdout,标准输出"),
    (Title::Input, "input,sample input,your input,输入"),
];
const FOLLOWERS: [&str; 7] =
    [" code's", " output", " answer", " result", " solution", " (stdin)", " (stdout)"];

pub struct Section {
    pub title: Title,
    pub line: usize,
    /// Where its title stands, and what follows that up to the next.
    pub head: Range<usize>,
    pub body: Range<usize>,
}

/// The sections of a text. A title stands alone on its line, or has a colon and starts a clause.
pub fn sections(text: &str) -> Vec<Section> {
    let mut sections = Vec::<Section>::new();
    if !has_any(text, &["put", "PUT", "xpect", "XPECT", "orrect", "ant:", "'s ", "输", "期"]) {
        return sections;
    }
    for (line, clause) in
        numbered(text).flat_map(|(line, it)| it.split(", ").map(move |it| (line, it)))
    {
        let start = span_of(clause, text).start;
        let Some((title, length)) = title(clause) else { continue };
        let (head, body) = (start..start + length, start + length..text.len());
        // Programs call their own output an answer too, but under a heading of another style.
        let is_answer = words(&clause[..length]).map(str::to_lowercase).eq(["answer"]);
        let follows_output = sections.last().is_some_and(|last| {
            let has_colon = |head: &Range<usize>| text[head.clone()].contains(':');
            last.title == Title::Output && has_colon(&last.head) == has_colon(&head)
        });
        if !is_answer || follows_output && !clause.contains(": 1") {
            sections.last_mut().into_iter().for_each(|last| last.body.end = start);
            sections.push(Section { title, line, head, body });
        }
    }
    sections
}

/// The title that starts a clause, and its length.
fn title(clause: &str) -> Option<(Title, usize)> {
    let margin = clause.len() - clause.trim_start_matches([' ', '\t', '*', '#', '>', '/']).len();
    let lower = clause[margin..clause.floor_char_boundary(margin + 48)].to_ascii_lowercase();
    let names =
        TITLES.iter().flat_map(|&(title, names)| names.split(',').map(move |name| (title, name)));
    names.into_iter().find_map(|(title, name)| {
        let follow = |rest, word| str::strip_prefix(rest, word).unwrap_or(rest);
        let rest = FOLLOWERS.into_iter().fold(lower.strip_prefix(name)?, follow);
        // The number in `Sample Input 1` is that of the sample.
        let rest = rest.trim_start_matches(|it: char| {
            " \t*".contains(it) || name.contains(' ') && it.is_ascii_digit()
        });
        let after = rest.strip_prefix(':').map(|it| it.trim_start_matches('*'));
        let after = after.or(rest.is_empty().then_some(rest))?;
        Some((title, margin + lower.len() - after.len()))
    })
}
