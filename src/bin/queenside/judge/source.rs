//! Reads a solution, and tells its exercise and its style.

use std::path::Path;

use clap::ValueEnum;
use queenside::formats::printable;

use super::case::Exercise;
use super::language::{LANGUAGES, Language};
use crate::failure::Outcome;
use crate::input::Input;

const MAX_BYTES: usize = 1 << 20;

/// How a solution to N-Queens searches.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    BruteForce,
    Scan,
    Sets,
    Bitmask,
}

/// A solution as LeetCode holds it.
pub struct Source {
    /// Its path, as the learner gave it.
    pub name: String,
    pub language: &'static Language,
    pub text: String,
    pub exercise: Exercise,
    /// The name of the exercise's method, as the solution spells it.
    pub method: String,
    /// The text without its comments and strings.
    code: String,
}

impl Source {
    pub fn read(path: &Path, exercise: Option<Exercise>) -> Outcome<Self> {
        let input = Input::File(path.into());
        let with_line_feeds = |text: &str| Ok(text.replace("\r\n", "\n").replace('\r', "\n"));
        let text = input.read_text(MAX_BYTES, |_| Ok(()), with_line_feeds)?;
        let language = language_of(path).map_err(|why| input.invalid(why))?;
        let code = without_literals(&text, language);
        let (exercise, method) = method_in(&code, exercise).map_err(|why| input.invalid(why))?;
        Ok(Self { name: printable(path), language, text, exercise, method, code })
    }

    /// The name under which it is built.
    pub fn saved_name(&self) -> String {
        format!("Solution.{}", self.language.extensions[0])
    }

    pub fn has_class(&self) -> bool {
        words(&self.code).any(|word| word == "Solution")
    }

    /// A guess from a few signs in the code, which only chooses what to read next.
    pub fn style(&self) -> Style {
        let prints = |line: &str| words(line).any(|word| matches!(word, "cout" | "cerr" | "endl"));
        let has =
            |sign: fn(&str) -> bool| self.code.lines().any(|line| sign(line) && !prints(line));
        if has(|line| words(line).any(|word| matches!(word, "permutations" | "next_permutation"))) {
            Style::BruteForce
        } else if has(|line| line.contains("<<")) {
            Style::Bitmask
        // Marking a diagonal takes row + column. A scan only ever compares such a sum.
        } else if has(|line| adds_two_names(line) && !line.contains("==") && !line.contains("!=")) {
            Style::Sets
        } else {
            Style::Scan
        }
    }
}

fn language_of(path: &Path) -> Result<&'static Language, String> {
    let extension = path.extension().unwrap_or_default();
    let has_it = |it: &&Language| it.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it));
    LANGUAGES.iter().find(has_it).ok_or_else(|| {
        let known = LANGUAGES.iter().map(|it| format!(".{} ({})", it.extensions[0], it.name));
        format!(
            "the extension must tell the language, and is none of {}; \
             any other program is run by `judge --exercise EXERCISE -- COMMAND`",
            Vec::from_iter(known).join(", ")
        )
    })
}

fn method_in(code: &str, wanted: Option<Exercise>) -> Result<(Exercise, String), String> {
    let exercises = wanted.as_ref().map_or(Exercise::value_variants(), std::slice::from_ref);
    let mentions = |exercise: Exercise| {
        let method = exercise.method();
        words(code).filter(move |word| word.replace('_', "").eq_ignore_ascii_case(method))
    };
    let names = |all: &[Exercise], and| Vec::from_iter(all.iter().map(|it| it.method())).join(and);
    let named = Vec::from_iter(exercises.iter().copied().filter(|&it| mentions(it).count() > 0));
    // `totalNQueens` often calls a `solveNQueens`, which is then only its helper.
    let uncalled = Vec::from_iter(named.iter().copied().filter(|&it| mentions(it).count() == 1));
    let exercise = match (&named[..], &uncalled[..]) {
        ([], _) => return Err(format!("it has no method named {}", names(exercises, " or "))),
        (&[only], _) | (_, &[only]) => only,
        _ => return Err(format!("it has {}; choose one with --exercise", names(&named, " and "))),
    };
    // A helper may differ from the method only in spelling, so prefer the one that LeetCode has.
    let method =
        mentions(exercise).min_by_key(|&it| (it != exercise.method(), it.starts_with('_')));
    Ok((exercise, method.unwrap_or_default().into()))
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it| !is_in_word(it)).filter(|word| !word.is_empty())
}

fn adds_two_names(line: &str) -> bool {
    let starts_with_variable = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && !text.trim_start_matches(is_in_word).starts_with(['(', '.'])
    };
    let parts = Vec::from_iter(line.split('+').map(str::trim));
    parts
        .windows(2)
        .any(|two| two[0].ends_with(char::is_alphabetic) && starts_with_variable(two[1]))
}

/// Leaves `""` in the place of each comment and string.
fn without_literals(mut text: &str, language: &Language) -> String {
    let mut code = String::new();
    while let Some(first) = text.chars().next() {
        if let Some(&[open, close]) = language.literals.iter().find(|it| text.starts_with(it[0])) {
            code += "\"\"";
            text = after_literal(&text[open.len()..], close, open == close);
        } else {
            code.push(first);
            text = &text[first.len_utf8()..];
        }
    }
    code
}

fn after_literal<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    // A lone quote, as in a lifetime or a pattern, must not hide the lines below it.
    let has_one_line = matches!(close, "\n" | "'" | "\"");
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == '\n' && has_one_line {
            return &text[at..];
        } else if let Some(after) = text[at..].strip_prefix(close) {
            return after;
        } else if character == '\\' && has_escapes {
            characters.next();
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_of_the_tests_has_the_style_that_it_is_named_for() {
        let names = "scan.py scan.cpp scan.js sets.java sets.cpp sets.rs bitmask.java bitmask.js \
                     bitmask.rs permutations.py";
        for name in names.split(' ') {
            let source = Source::read(&Path::new("tests/judge/solutions").join(name), None);
            let style = format!("{:?}", source.unwrap().style()).to_lowercase();
            assert!(name.replace("permutations", "bruteforce").starts_with(&style), "{name}");
        }
    }
}
