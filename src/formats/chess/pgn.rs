//! PGN: each game is tags such as `[FEN "..."]`, then moves and comments.
//!
//! A tag that holds a FEN is a position, as it is written: moves are not played. The first game
//! that has none is a bad entry, which speaks for all the others.

use super::list::{ListReader, is_blank, lone_side};
use super::reading::Entries;
use super::{embedded, epd};
use crate::formats::text::fold;
use crate::model::ReadErrorKind;

#[derive(Default)]
pub(super) struct Games {
    positions: ListReader,
    /// The line on which to refuse the game, while it has shown no position.
    unanswered: Option<usize>,
    part: Option<GamePart>,
    has_refused: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum GamePart {
    Tags,
    Moves,
    Comment,
}

impl Games {
    pub(super) fn take(&mut self, bytes: &[u8], line: usize, out: &mut Entries) {
        let text = String::from_utf8_lossy(bytes);
        let text = fold(&text);
        let mut rest = text.trim();
        // No comment has a tag at the start of a line, so one that is never closed ends there.
        while let Some((name, value, after)) = tag(rest) {
            if self.part != Some(GamePart::Tags) || name == "Event" && self.unanswered.is_some() {
                self.start_game(line, out);
            }
            if name.eq_ignore_ascii_case("FEN") || epd::record(value.as_bytes(), line).is_some() {
                self.unanswered = None;
                let position = if is_blank(value) { rest } else { value };
                self.positions.take(position.as_bytes(), line, out);
            }
            rest = after.trim_start();
        }
        if rest.is_empty() || (is_blank(rest) && self.part != Some(GamePart::Comment)) {
            return;
        }
        if self.part.is_none() && opens_game(rest) {
            self.start_game(line, out);
        }
        // A position among the moves is read too, even in the braces of JSON.
        let is_json = rest.starts_with("{\"");
        let moves = if is_json { rest.into() } else { self.without_comments(rest) };
        let has_fen = embedded::has_fen(&moves);
        if has_fen || lone_side(&moves, line).is_some() {
            // A side may be refused on this line, and faults must come in order.
            self.unanswered = self.unanswered.and((!has_fen).then_some(line));
            self.positions.take(moves.as_bytes(), line, out);
        }
    }

    pub(super) fn finish(&mut self, out: &mut Entries) {
        if let Some(line) = self.unanswered.take().filter(|_| !self.has_refused) {
            self.has_refused = true;
            self.positions.finish(out);
            out.push_back(Err(ReadErrorKind::NoFenTag.on_line(line)));
        }
        self.positions.finish(out);
    }

    fn start_game(&mut self, line: usize, out: &mut Entries) {
        if self.unanswered.is_some() {
            self.finish(out);
        }
        (self.unanswered, self.part) = (Some(line), Some(GamePart::Tags));
    }

    /// A comment stands in braces, or runs from `;` to the end of the line.
    fn without_comments(&mut self, text: &str) -> String {
        let (mut moves, mut in_comment) = (String::new(), self.part == Some(GamePart::Comment));
        for symbol in text.chars() {
            match symbol {
                '{' | '}' => in_comment = symbol == '{',
                _ if in_comment => {}
                ';' => break,
                _ => moves.push(symbol),
            }
        }
        self.part = Some(if in_comment { GamePart::Comment } else { GamePart::Moves });
        moves
    }
}

/// Whether a line is a tag, or the first move of a game.
pub(super) fn opens_game(line: &str) -> bool {
    let first_move =
        line.trim_start().strip_prefix("1.").and_then(|it| it.split_whitespace().next());
    let is_move = |word: &str| {
        matches!(word.as_bytes(), [b'a'..=b'h', b'3' | b'4'] | [b'N', b'a'..=b'h', b'3'])
    };
    tag(fold(line).trim_start()).is_some() || first_move.is_some_and(is_move)
}

/// The name and value of the tag that starts `text`, and the text after it.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    let is_name = name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let ends =
        |(end, _)| Some((name, &rest[..end], rest[end + 1..].trim_start().strip_prefix(']')?));
    rest.match_indices('"').find_map(ends).filter(|_| is_name)
}
