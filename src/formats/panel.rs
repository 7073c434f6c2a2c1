//! The panel of an online judge, and the example in an exercise.
//!
//! ```text
//! Input       the problem
//! Output      the answer
//! Stdout      passed over
//! Expected    passed over
//! ```

use std::ops::Range;

use super::text::{has_any, is_among, is_digits, numbered, span_of, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Title {
    Input,
    Output,
    Stdout,
    Expected,
}

/// The words that make a title, of which the first that it has counts. Chinese ones may be a part
/// of a longer word.
const TITLES: [(Title, &str); 5] = [
    (
        Title::Expected,
        "expected correct reference desired want jury 预期 預期 期望 正确答案 正确输出 标准答案",
    ),
    (Title::Input, "input testcase 输入 輸入"),
    (Title::Stdout, "标准输出 標準輸出"),
    (Title::Output, "output your my user participant actual received got 输出 輸出"),
    (Title::Stdout, "stdout"),
];
/// The other words that a title may have.
const FILLERS: &str = "answer result results solution value code sample stdin and for is it its s";

pub struct Section {
    pub title: Title,
    pub line: usize,
    /// Where its title stands, and what follows that up to the next.
    pub head: Range<usize>,
    pub body: Range<usize>,
}

/// The sections of a text. A title stands alone on its line, or has a colon and starts a clause.
pub fn sections(text: &str) -> Vec<Section> {
    let (mut sections, mut answer) = (Vec::<Section>::new(), None);
    if !has_any(text, &["put", "PUT", "xpect", "XPECT", "orrect", "ant:", "'s ", "输", "輸", "期"])
    {
        return sections;
    }
    for (line, clause) in
        numbered(text).flat_map(|(line, it)| it.split(", ").map(move |it| (line, it)))
    {
        let start = span_of(clause, text).start;
        let Some((title, length)) = title(clause) else { continue };
        let (head, body) = (start..start + length, start + length..text.len());
        let section = Section { title: title.unwrap_or(Title::Expected), line, head, body };
        let has_colon = |it: &Section| text[it.head.clone()].contains(':');
        let last = sections.last().filter(|last| last.title == Title::Output);
        // A bare `Answer` is the judge's under an output in the same style, and is the user's
        // above what was expected. Elsewhere it is a program's own heading.
        let is_judges = last.is_some_and(|it| has_colon(it) == has_colon(&section));
        if title.is_none() && (!is_judges || clause.contains(": 1")) {
            answer = last.is_none().then_some(Section { title: Title::Output, ..section });
            continue;
        }
        let own = answer.take().filter(|_| section.title == Title::Expected);
        for section in own.into_iter().chain([section]) {
            sections.last_mut().into_iter().for_each(|last| last.body.end = section.head.start);
            sections.push(section);
        }
    }
    // Beside the user's output, that of a sample is what was expected.
    let is_sample = |it: &Section| text[it.head.clone()].to_lowercase().contains("sample");
    if sections.iter().any(|it| it.title == Title::Output && !is_sample(it)) {
        let samples = sections.iter_mut().filter(|it| it.title == Title::Output && is_sample(it));
        samples.for_each(|sample| sample.title = Title::Expected);
    }
    sections
}

/// The title that starts a clause, which is `None` for a bare `Answer`, and its length.
fn title(clause: &str) -> Option<(Option<Title>, usize)> {
    let is_short = |head: &&str| head.len() < 48 && !head.contains(['"', '=', '{', '[', ';']);
    let head = clause.split(':').next().filter(is_short)?;
    let makes = |word: &str, names: &str| {
        let is_chinese = !word.is_ascii() && word.chars().count() < 8;
        is_among(word, names)
            || is_chinese && names.split(' ').any(|name| !name.is_ascii() && word.contains(name))
    };
    // The number in `Sample Input 1` is that of the sample.
    let is_known = |word: &str| {
        is_among(word, FILLERS)
            || is_digits(word) && words(head).next().is_some_and(|it| is_among(it, "sample"))
            || TITLES.iter().any(|it| makes(word, it.1))
    };
    let is_code = head.trim_end().ends_with(')') && !head.contains("(std");
    let is_praise = words(head).next_back().is_some_and(|it| is_among(it, "correct"));
    if is_code || is_praise || !words(head).all(is_known) {
        return None;
    }
    let title = TITLES.iter().find(|it| words(head).any(|word| makes(word, it.1)));
    let after = clause[head.len()..].strip_prefix(':').map_or("", |it| it.trim_start_matches('*'));
    let is_answer = words(head).map(str::to_lowercase).eq(["answer"]);
    (title.is_some() || is_answer).then(|| (title.map(|it| it.0), clause.len() - after.len()))
}
