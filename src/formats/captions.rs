//! The text around the data. Prose is not interpreted: a line is passed over unless it is one of a
//! closed list of captions, or has the shape of data.

use super::grid::{FREE, Marks};
use super::names::Name;
use super::text::Lexeme::{self, End, Mark, Number, Word};
use super::text::{is_among, is_digits, items, lexemes, symbols};
use crate::model::Kind;

/// The words that a caption may have beside its numbers.
const FILLERS: &str = "a the of for on in with and each per place board grid chessboard puzzle \
    problem battle star row column region line solution solutions define enter number size n \
    queens total";
/// What a program writes before the name of a variable.
const DECLARERS: &str = "int let const var val auto final";
/// What programs print in a list where they have no number.
const BLANKS: &str = "none null nil nan undefined o true false";

pub enum Caption<'a> {
    /// `8x8`, `8 by 8` or `size 8`.
    Sides([usize; 2]),
    /// `8 queens` or `kings = 8`.
    Pieces(Kind, i64),
    /// `name = value`, or `name: value` if it `has_colon`. A list has `[` for its value. `2 stars`,
    /// `two-star` and `2★` are the setting `stars`.
    Setting { name: Name, written: &'a str, value: String, has_colon: bool },
}

/// The captions in a line.
pub fn captions<'a>(words: &[Lexeme<'a>]) -> Vec<Caption<'a>> {
    let mut found = Vec::from_iter((1..words.len()).filter_map(|at| setting(words, at)));
    if !is_harmless(words) {
        let clauses = words.split(|word| matches!(word, Mark(',' | ';' | ':' | '(' | ')' | '|')));
        found.extend(clauses.filter_map(in_clause).flatten());
    }
    found
}

/// Whether a line starts with a harmless name, as `Difficulty: 3 stars` does.
pub fn is_harmless(words: &[Lexeme]) -> bool {
    matches!(words, [Word(name), Mark(':' | '='), ..] if Name::of(name) == Name::Harmless)
}

/// The setting whose `=` or `:` stands at an index. What has a longer value is prose or code.
fn setting<'a>(words: &[Lexeme<'a>], at: usize) -> Option<Caption<'a>> {
    let word = |offset: isize| *words.get(at.wrapping_add_signed(offset)).unwrap_or(&End);
    let (written, has_colon) = match (word(-2), word(-1), word(0)) {
        // Several words before a colon are prose, and the `N` of `K:2 N:1` is a knight.
        (Word(owner), _, Mark(':')) if !is_among(owner, FILLERS) => return None,
        (Number(_), Word("N"), Mark(':')) => return None,
        (_, Word(name), Mark(mark @ (':' | '='))) => (name, mark == ':'),
        (_, Mark(']'), Mark('=')) => ("[]", false),
        (_, Mark('#' | '*'), Mark('=')) => ("x", false),
        _ => return None,
    };
    let is_whole = matches!(word(2), End | Mark(',' | ';' | '}' | ')' | '#' | '*'))
        || matches!((word(2), word(3)), (Word(_), Mark('=' | ':')) | (Mark('.'), End))
        || (word(2), word(3)) == (Mark('/'), Mark('/'));
    // A search's `population size` is not the board's.
    let is_board = |owner| is_among(owner, FILLERS) && Name::of(owner) != Name::Solution;
    let is_owned = matches!(word(-2), Word(it) if !is_board(it) && !is_among(it, DECLARERS));
    let name = match Name::of(written) {
        Name::Size if is_owned && written.len() > 1 => Name::Unknown,
        name => name,
    };
    // In `8 queens: 92`, the number before the queens counts them.
    let is_counted = matches!(
        (word(-3), word(-2)),
        (Number(_) | Word("n" | "N"), Mark('-')) | (Word(_) | End, Number(_) | Word("n" | "N"))
    );
    let value = match (word(1), word(2)) {
        _ if is_counted && is_among(written, "queens queen") => return None,
        // `size: 4x4` is read as a clause.
        (Word(sides), _)
            if name == Name::Size && bare_numbers(sides).is_some_and(|it| it.len() == 2) =>
        {
            return None;
        }
        (Number(_), Word("x" | "by") | Mark('×')) => return None,
        (Number(number), _) if is_whole || name == Name::Size => number.to_string(),
        (Word(word), _) if is_whole => word.to_owned(),
        (Mark(cell @ ('#' | '*' | '.')), _) if is_whole && written == "[]" => cell.into(),
        (_, Mark('[' | '(')) if word(3) == End => return None,
        (Mark('[' | '(' | '{'), Number(_) | Mark('[' | '(' | '|')) if written != "[]" => "[".into(),
        _ => return None,
    };
    Some(match (written.parse(), value.parse()) {
        (Ok(kind), Ok(number)) => Caption::Pieces(kind, number),
        _ => Caption::Setting { name, written, value, has_colon },
    })
}

/// The captions of a clause that has nothing else but fillers.
fn in_clause<'a>(clause: &[Lexeme]) -> Option<Vec<Caption<'a>>> {
    let counted = |&word: &Lexeme<'_>| {
        let Word(word) = word else { return None };
        let mut names = (1..).zip(["one", "two", "three", "four", "five", "six"]);
        names.find(|name| is_among(word, name.1)).map(|name| Number(name.0))
    };
    let clause = clause.iter().filter(|&&word| word != Mark('-'));
    let clause = Vec::from_iter(clause.map(|word| counted(word).unwrap_or(*word)));
    let sides = |a: i64, b: i64| Some(Caption::Sides([a.try_into().ok()?, b.try_into().ok()?]));
    let stars = |count: i64| {
        let (name, value) = (Name::Stars, count.to_string());
        Some(Caption::Setting { name, written: "stars", value, has_colon: false })
    };
    let takes_serial =
        |name| name == Mark('#') || matches!(name, Word(it) if is_among(it, "puzzle problem"));
    let (mut found, mut words) = (Vec::new(), &clause[..]);
    while !words.is_empty() {
        let (caption, length) = match *words {
            // `Puzzle 2 Star Battle` is the second of a book.
            [name, Number(_), _, Word(battle), ..]
                if is_among(battle, "battle") && takes_serial(name) =>
            {
                (None, 2)
            }
            [Number(a), Word("x" | "X" | "by") | Mark('×'), Number(b), ..] => (sides(a, b), 3),
            [Number(count), Mark('★' | '☆' | '⭐' | '*') | Word("per"), ..] => {
                (stars(count), 2)
            }
            [Number(count), Word(noun), ..] if is_among(noun, "star stars") => (stars(count), 2),
            [Number(count), Word(noun), ..] => {
                (Some(Caption::Pieces(noun.parse().ok()?, count)), 2)
            }
            [Word(name), Number(count), ..] if is_among(name, "stars") => (stars(count), 2),
            [Word(name), Number(size)] if is_among(name, "n size") => (sides(size, size), 2),
            [Word(word), ..] if is_among(word, FILLERS) => (None, 1),
            [Word(word), ..] if !word.starts_with("0x") => {
                let (height, width) = word.split_once(['x', 'X'])?;
                (sides(height.parse().ok()?, width.parse().ok()?), 1)
            }
            [Mark(mark), ..] if mark != '=' => (None, 1),
            _ => return None,
        };
        found.extend(caption);
        words = &words[length..];
    }
    Some(found)
}

/// The numbers of a line that has nothing else, as in `10 10 2`, `10x2` or `1,000,000`.
pub fn bare_numbers(line: &str) -> Option<Vec<usize>> {
    // `#12` numbers a puzzle.
    if line.trim().strip_prefix('#').is_some_and(is_digits) {
        return None;
    }
    let line = line.trim_matches([' ', '\t', '#', ':', '.', ',', ';', '/', '`', '"', '+']);
    let is_grouped = matches!(lexemes(line)[..], [Word(_)]);
    let line = if is_grouped { line.replace([',', '_'], "") } else { line.replace("by", "x") };
    let parts = line.split([' ', '\t', ',', ';', '|', 'x', 'X', '×', '*']);
    let numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let is_bare = line.starts_with(char::is_numeric) && line.ends_with(char::is_numeric);
    numbers.collect::<Option<_>>().filter(|_| is_bare)
}

/// What a line could be, if it has the shape of data for a board whose longer side is `size`.
pub fn shape_of_data(line: &str, words: &[Lexeme], size: usize) -> Option<&'static str> {
    let size = i64::try_from(size).unwrap_or(i64::MAX);
    let is_square = |a: i64, b: i64| {
        (a.min(b) >= -1 && a.max(b) < size)
            || (a.min(b) > 0 && a.max(b) <= size && a + b < 2 * size)
    };
    let words =
        Vec::from_iter(words.iter().copied().filter(|word| !matches!(word, Mark(',' | ';'))));
    let has_pair = (0..words.len()).any(|start| match words[start..] {
        [Number(a), Number(b), ..]
        | [Mark('['), Number(a), Mark(']'), Mark('['), Number(b), Mark(']'), ..]
        | [Mark('{'), Number(a), Mark(':'), Number(b), ..] => is_square(a, b),
        [Word(name), Number(a), Mark('-' | '/'), Number(b), ..] => {
            matches!(Name::of(name), Name::Blocked | Name::Queens) && is_square(a, b)
        }
        [Word(first), Number(a), Word(second), Number(b), ..]
        | [Word(first), Mark(':' | '='), Number(a), Word(second), _, Number(b), ..] => {
            axis(first).zip(axis(second)).is_some_and(|it| it.0 != it.1) && is_square(a, b)
        }
        _ => false,
    });
    let is_blank = |word: &Lexeme| matches!(word, Word(it) if is_among(it, BLANKS));
    let is_run = |three: &[Lexeme]| {
        three.iter().all(|it| matches!(it, Number(_) | Mark('?')) || is_blank(it))
    };
    let value = words.rsplit(|word| matches!(word, Mark(':' | '='))).next().unwrap_or_default();
    let mut names = value.iter().filter(|it| !matches!(it, Mark(_) | Word("and"))).peekable();
    let is_on_board = |name| chess_square(name).is_some_and(|[rank, file]| rank.max(file) <= size);
    let has_names =
        names.peek().is_some() && names.all(|it| matches!(it, Word(name) if is_on_board(name)));
    let has_run = words.windows(3).any(|three| is_run(three) && three != [Mark('?'); 3]);
    match words[..] {
        // The other fields of a FEN.
        [Word("w" | "b"), Mark('-'), ..] => None,
        _ if is_row(line) => Some("a row"),
        _ if has_run || line.split(' ').any(|word| is_run_together(word, size)) => {
            Some("a placement or a row")
        }
        _ => (has_pair || has_names).then_some("a condition or a square"),
    }
}

/// Whether a word has a number for each row, whatever stands between them, as `a2b4c1d3` has.
fn is_run_together(word: &str, size: i64) -> bool {
    let numbers = word.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let fits = |number: &str| number.parse().is_ok_and(|number: i64| number <= size);
    numbers.clone().count() as i64 >= size.max(4) && numbers.into_iter().all(fits)
}

/// Whether a line, or a word of it, is cells with free squares and a mark among them, or a record
/// of cells.
fn is_row(line: &str) -> bool {
    let is_cells = |text: &str| {
        let cells: Option<Vec<_>> =
            symbols(text).map(|symbol| Marks::PIECES.mark(symbol)).collect();
        let free = cells.iter().flatten().filter(|&&cell| cell == FREE).count();
        let has_mark =
            text.contains(|it: char| it == 'x' || !it.is_lowercase() && !"._-*#".contains(it));
        has_mark && text.contains(['.', '_']) && free > 1 && text.len() > 3
    };
    let value = items(line.rsplit([':', '=']).next().unwrap_or(line)).map(|item| item.text);
    let words = Vec::from_iter(value.filter(|word| word.parse::<u32>().is_err()));
    let fields = line.split([',', ';', '\t']).map(str::trim);
    let is_record = fields.clone().count() > 2
        && fields.into_iter().all(|field| field.is_empty() || Marks::PIECES.mark(field).is_some());
    is_record
        || is_cells(&words.concat())
        || words.iter().flat_map(|it| it.split(['[', ']', '/'])).any(is_cells)
}

/// 0 for a word that names a row, and 1 for one that names a column.
pub fn axis(word: &str) -> Option<usize> {
    ["row r rank y", "column col c file x"].iter().position(|names| is_among(word, names))
}

/// The rank and the file of `b4` or `Qb4`, both from 1.
pub fn chess_square(word: &str) -> Option<[i64; 2]> {
    let name = word.strip_prefix('Q').filter(|it| it.starts_with(char::is_alphabetic));
    let (file, rank) = name.unwrap_or(word).split_at_checked(1)?;
    let file = file.bytes().next().filter(u8::is_ascii_alphabetic)?;
    Some([rank.parse::<u8>().ok()?.into(), (file & 31).into()])
}
