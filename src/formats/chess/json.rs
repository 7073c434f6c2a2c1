//! JSON: each string that holds a FEN is a position, and so is a board given by rows or cells.
//!
//! The keys beside a position, such as `turn` and `ep`, complete it, and other keys are passed
//! over. In a list of positions, an object or a line that holds none is a bad entry.

use std::borrow::Cow;

use serde_json::value::RawValue;
use serde_json::{Error, from_str};

use super::conditions::{FieldRole, complete};
use super::diagram::diagrams;
use super::embedded::has_fen;
use super::epd;
use super::paste::{BoardsWanted, Paste, one_line};
use super::reading::{Draft, renumbered};
use crate::formats::json::{entries, items, unquoted};
use crate::formats::text::{MAX_DEPTH, Source, fold};
use crate::model::{ReadError, ReadErrorKind};

type Drafts = Vec<Result<Draft, ReadError>>;

/// One value, and the text that holds it.
pub(super) struct Json<'a> {
    text: &'a str,
    root: &'a str,
    first_line: usize,
    line_ends: Vec<usize>,
    /// Whether the user named the format, so that a FEN wins over a board beside it.
    is_named: bool,
}

impl<'a> Json<'a> {
    pub(super) fn parse(text: &'a str, first_line: usize, is_named: bool) -> Result<Self, Error> {
        let root = from_str::<&RawValue>(text)?.get();
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        Ok(Self { text, root, first_line, line_ends, is_named })
    }

    /// The positions in the order of the text, or why there is none.
    pub(super) fn positions(&self) -> Drafts {
        let mut found = self.fens(self.root, 0);
        if found.is_empty() && self.root.starts_with('[') {
            let objects = members(self.root).into_iter().filter(|(_, it)| it.starts_with('{'));
            found.extend(objects.flat_map(|(_, object)| self.boards(object)));
            found = if found.iter().any(Result::is_ok) { found } else { Vec::new() };
        }
        if found.is_empty() { self.boards(self.root) } else { found }
    }

    /// The positions of a value, if it has a FEN anywhere.
    fn fens(&self, value: &str, depth: usize) -> Drafts {
        let line = self.line_of(value);
        if depth > MAX_DEPTH {
            return vec![Err(ReadErrorKind::TooDeep(MAX_DEPTH).on_line(line))];
        }
        if value.starts_with('"') {
            let text = unquoted(value);
            let other = || has_fen(&text).then(|| one_line(text.as_bytes(), line));
            return Vec::from_iter(epd::record(text.as_bytes(), line).map(Ok).or_else(other));
        }
        let members = members(value);
        let mut found = Vec::from_iter(members.iter().map(|(_, it)| self.fens(it, depth + 1)));
        if found.iter().all(Vec::is_empty) {
            return Vec::new();
        }
        for (index, &(_, member)) in members.iter().enumerate() {
            let is_item = value.starts_with('[') && self.could_be_item(member);
            if found[index].is_empty() && is_item {
                found[index] = self.boards(member);
            } else if found[index].is_empty() && self.is_rival(member, &found) {
                let kind = ReadErrorKind::Ambiguous { first: "json", second: "diagram" };
                return vec![Err(kind.on_line(self.line_of(member)))];
            }
        }
        // An object without a position, such as `"state": {"turn": "b"}`, lends its keys.
        let is_beside = |(member, own): &(&(Cow<str>, &str), &Drafts)| {
            value.starts_with('{') && member.1.starts_with('{') && own.is_empty()
        };
        let beside = members.iter().zip(&found).filter(is_beside);
        let lent = beside.flat_map(|((_, object), _)| self::members(object));
        let lent =
            Vec::from_iter(lent.filter(|(key, _)| FieldRole::named(key) != FieldRole::Other));
        completed(found.into_iter().flatten(), &[members, lent].concat())
    }

    /// The boards of a value that has no FEN.
    fn boards(&self, value: &str) -> Drafts {
        let number = |line: usize| line + self.line_of(value) - 1;
        let (entries, has_turn) = match Paste::read(value, BoardsWanted::All) {
            Ok(it) if !it.readings.is_empty() => {
                (it.readings.into_iter().map(Ok).collect(), it.has_turn)
            }
            other => (vec![Err(other.err().unwrap_or(ReadErrorKind::NoBoard.on_line(1)))], false),
        };
        let draft = |reading| Draft { reading, has_turn, has_en_passant: false };
        let found = entries.into_iter().map(|entry| renumbered(entry, number).map(draft));
        completed(found, &if value.starts_with('{') { members(value) } else { Vec::new() })
    }

    /// Whether a member of an array is one of a list, and no mere field of a row.
    fn could_be_item(&self, member: &str) -> bool {
        let before = self.text[..self.offset_of(member)].trim_end_matches([' ', '\t']);
        member.starts_with('{') || before.ends_with('\n')
    }

    /// Whether a value draws a board that no FEN beside it has.
    fn is_rival(&self, value: &str, fens: &[Drafts]) -> bool {
        let is_new = |drawn: &Draft| {
            let mut fens = fens.iter().flatten().flatten();
            fens.all(|fen| fen.reading.position.board != drawn.reading.position.board)
        };
        !self.is_named
            && value.len() > 64
            && diagrams(&mut Source::new(&fold(value), 1)).is_ok_and(|it| it.iter().any(is_new))
    }

    fn offset_of(&self, value: &str) -> usize {
        value.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn line_of(&self, value: &str) -> usize {
        self.first_line + self.line_ends.partition_point(|&end| end < self.offset_of(value))
    }
}

/// The keys and values of an object or an array, as they stand in the text.
fn members(value: &str) -> Vec<(Cow<'_, str>, &str)> {
    let unnamed = |items: Vec<_>| items.into_iter().map(|it| ("".into(), it)).collect();
    match value.as_bytes().first() {
        Some(b'{') => entries(value).unwrap_or_default(),
        Some(b'[') => items(value).map(unnamed).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn completed(
    found: impl Iterator<Item = Result<Draft, ReadError>>,
    members: &[(Cow<str>, &str)],
) -> Drafts {
    // No side or square takes more room, and a long list must not be searched for each position.
    let short = Vec::from_iter(members.iter().filter(|(_, value)| value.len() < 16).take(256));
    let fields = || short.iter().map(|(key, value)| (FieldRole::named(key), unquoted(value)));
    let has_variant = short.iter().any(|(key, _)| key.eq_ignore_ascii_case("variant"));
    let finish = |draft: Draft| match draft.has_turn && draft.has_en_passant && !has_variant {
        true => Ok(draft),
        false => complete(draft, fields()),
    };
    found.map(|draft| draft.and_then(finish)).collect()
}
