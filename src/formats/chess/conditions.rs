//! The side to move and the en passant square, where a column, a key or a sentence gives them.

use super::fen;
use super::reading::Draft;
use crate::base::words::excerpt;
use crate::board::{Board, Position, Side, Square};
use crate::formats::names::Name;
use crate::formats::text::{is_among, words};
use crate::model::{ReadError, ReadErrorKind};

const TURN: &str = "turn side stm tomove toplay sidetomove sidetoplay active activecolor \
    activecolour colortomove playertomove";
const EN_PASSANT: &str = "ep epsquare enpassant enpassantsquare enpassanttarget";
/// The values that could name Black, in a field whose name does not tell.
const DOUBTFUL: &str = "b black true false yes no 0 1 -1";
/// The variants in which pieces capture as in chess.
const SAME_CAPTURES: &str = "standard chess chess960 fromposition crazyhouse";

/// What a column or a key holds, going by its name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FieldRole {
    Turn,
    /// Whether it is this side's turn, as under `white_to_move`.
    IsTurnOf(Side),
    EnPassant,
    /// The rules that the position is for.
    Variant,
    Harmless,
    Other,
}

impl FieldRole {
    pub(super) fn named(written: &str) -> Self {
        let mut name = String::from_iter(written.chars().filter(char::is_ascii_alphabetic));
        name.make_ascii_lowercase();
        let name = name.strip_prefix("is").unwrap_or(&name);
        let is_turn_of = |side| {
            name.strip_prefix(side)
                .is_some_and(|verb| is_among(verb, "tomove toplay turn sturn move moves"))
        };
        match name {
            _ if is_among(name, TURN) => Self::Turn,
            _ if is_among(name, EN_PASSANT) => Self::EnPassant,
            _ if name == "wtm" || is_turn_of("white") => Self::IsTurnOf(Side::White),
            _ if name == "btm" || is_turn_of("black") => Self::IsTurnOf(Side::Black),
            "variant" => Self::Variant,
            "" | "winner" | "result" | "orientation" => Self::Harmless,
            _ if Name::of(written) == Name::Unknown => Self::Other,
            _ => Self::Harmless,
        }
    }

    /// The side to move, if this field names one by a `value` in small letters.
    fn turn(self, value: &str) -> Option<Side> {
        match (self, value) {
            (Self::Turn, _) => side(value),
            (Self::IsTurnOf(side), "true" | "yes" | "1") => Some(side),
            (Self::IsTurnOf(side), "false" | "no" | "0") => Some(!side),
            _ => None,
        }
    }
}

/// Takes what a draft lacks from the other fields of its record. What a FEN states itself stands.
pub(super) fn complete<S: AsRef<str>>(
    mut draft: Draft,
    fields: impl IntoIterator<Item = (FieldRole, S)>,
) -> Result<Draft, ReadError> {
    let (position, line) = (&mut draft.reading.position, draft.reading.line);
    let (mut named, mut doubtful) = (None, None);
    for (field, written) in fields {
        let written = written.as_ref().trim();
        match (field, &*written.to_ascii_lowercase()) {
            (_, "" | "-" | "null" | "none" | "nan") | (FieldRole::EnPassant, "false") => {}
            (FieldRole::EnPassant, name) if !draft.has_en_passant => {
                let fault = || ReadErrorKind::EnPassant(excerpt(written)).on_line(line);
                position.en_passant = Some(passed_square(name).ok_or_else(fault)?);
            }
            (FieldRole::Variant, name) if !is_among(&name.replace(' ', ""), SAME_CAPTURES) => {
                return Err(ReadErrorKind::unread(written, "other rules").on_line(line));
            }
            _ if draft.has_turn => {}
            (FieldRole::Turn | FieldRole::IsTurnOf(_), value) => {
                let turn = field.turn(value);
                position.turn = turn.ok_or(ReadErrorKind::Turn(excerpt(written)).on_line(line))?;
                if named.replace(position.turn).is_some_and(|other| other != position.turn) {
                    return Err(ReadErrorKind::UnclearTurn.on_line(line));
                }
            }
            (FieldRole::Other, it) if is_among(it, DOUBTFUL) => doubtful = Some(excerpt(written)),
            _ => {}
        }
    }
    if let (None, Some(found)) = (named, doubtful) {
        return Err(ReadErrorKind::UnnamedTurn(found).on_line(line));
    }
    draft.has_turn |= named.is_some();
    draft.has_en_passant |= position.en_passant.is_some();
    Ok(draft)
}

/// The side that a word is, in any case: `b` or `Black`.
pub(super) fn side(word: &str) -> Option<Side> {
    let is_any = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let sides = [(["w", "white"], Side::White), (["b", "black"], Side::Black)];
    sides.into_iter().find_map(|(names, side)| is_any(names).then_some(side))
}

fn passed_square(name: &str) -> Option<Square> {
    name.parse().ok().filter(|square: &Square| matches!(square.row(), 2 | 5))
}

/// The side that a line says is to move, as in `Black to play` or `turn: b`.
pub(super) fn turn(line: &str) -> Option<Side> {
    let line = line.to_lowercase();
    let words = Vec::from_iter(words(&line));
    let colour = |word: &str| side(word).filter(|_| word.len() > 1);
    let in_english = (0..words.len()).find_map(|index| match words[index..] {
        [name, "to", "move" | "play", "false" | "no"]
        | [name, "to", "move" | "play", "false", ..] => colour(name).map(|side| !side),
        ["to", "move", name] => side(name),
        ["to", "move" | "play", name, ..]
        | ["turn", "is", name, ..]
        | [name, "to", "move" | "play" | "win" | "mate" | "capture" | "draw", ..]
        | [name, "is", "to", "move" | "play", ..]
        | [name, "s" | "on", "turn" | "move", ..]
        | ["move" | "moves" | "play", "for", name, ..]
        | ["next" | "current", "player", name, ..]
        | [name, "mates" | "wins", "in", ..]
        | [name, "turn" | "moves" | "plays"]
        | [name, "moves" | "plays", "first" | "next" | "and", ..] => colour(name),
        [name, "just", "played" | "moved", ..] | [name, "has", "just", "played" | "moved", ..] => {
            colour(name).map(|side| !side)
        }
        ["turn", "chess" | "color" | "side", name] => colour(name),
        ["btm"] if index == 0 => Some(Side::Black),
        ["active", "color" | "colour", name, ..] => side(name),
        ["move" | "next" | "player" | "color" | "colour", name] if index == 0 => side(name),
        [name, value, ..] if is_among(value, "w white") || is_among(value, DOUBTFUL) => {
            FieldRole::named(name).turn(value)
        }
        _ => None,
    });
    let verbs = ["先", "方先", "方走", "棋先", "棋走"];
    let in_chinese = |(colour, side)| {
        verbs.iter().any(|verb| line.contains(&format!("{colour}{verb}"))).then_some(side)
    };
    let colours = [('白', Side::White), ('黑', Side::Black)].into_iter();
    in_english.or_else(|| colours.filter(|_| !line.is_ascii()).find_map(in_chinese))
}

/// The value of a line such as `turn = False`, which could name either side.
pub(super) fn unclear_turn(line: &str) -> Option<&str> {
    let (name, value) = line.split_once(['=', ':'])?;
    let is_turn = FieldRole::named(name.rsplit('.').next()?) == FieldRole::Turn;
    Some(value.trim()).filter(|value| is_turn && is_among(value, "true false 0 -1"))
}

/// The square that a line names after `en passant` or `ep`, and whether it does so outright, as in
/// `En passant: d6`, or only further on in a sentence.
pub(super) fn en_passant(line: &str) -> Option<(Square, bool)> {
    let line = line.to_lowercase();
    let words = Vec::from_iter(words(&line));
    let is_name = |word: &&str| *word == "passant" || is_among(word, EN_PASSANT);
    let mut after = words[words.iter().position(is_name)? + 1..].iter();
    let next = after.find(|word| !matches!(**word, "square" | "target" | "is"));
    match next.and_then(|name| passed_square(name)) {
        Some(square) => Some((square, true)),
        None => Some((words.into_iter().find_map(passed_square)?, false)),
    }
}

/// The fields of a FEN on a line of their own, as under a diagram: `b` or `b KQkq e3 0 1`.
pub(super) fn lone_fields(line: &str) -> Option<Position> {
    let line = line.trim_matches(' ');
    let could_be_row = line.contains('\t') || line.split_whitespace().nth(6).is_some();
    let fen = fen::fields(Board::default(), line.as_bytes()).ok()?;
    let has_only_counters = fen.rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b' ');
    (matches!(line.split(' ').next(), Some("w" | "b")) && has_only_counters && !could_be_row)
        .then_some(fen.position)
}
