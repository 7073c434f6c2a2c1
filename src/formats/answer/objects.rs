//! `json`: objects that hold placements or a count. Each key is read, refused, or known to be
//! harmless. A list without objects is a literal like any other, and is left to their readers.

use std::borrow::Cow;

use serde::Deserialize;

use super::found::Found;
use super::{boards, claims, clingo, lists, squares};
use crate::base::words::excerpt;
use crate::formats::captions::axis;
use crate::formats::json::{self, unquoted};
use crate::formats::names::{Name, is_empty, is_no_condition, unread_key};
use crate::formats::text::{Gap, LineCounter, MAX_DEPTH, Source, fold, refuse, span_of};
use crate::model::{AnswerFormat, Natural, Problem, ReadError, ReadErrorKind, Square};

const PIECES: &str =
    r#"expected an object such as {"n":3,"pieces":[{"piece":"king","square":[0,1]}]}"#;

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let mut reader = Objects { lines: source.lines(), found };
    for mut rest in source.parts().into_iter().filter(|part| part.contains('{')) {
        while let Some(start) = rest.find(|it| !" \t\r\n,".contains(it)).map(|at| &rest[at..]) {
            // `{"0": 1}` is a map from row to column.
            let key = start.trim_start_matches(['[', '{', ' ', '\r', '\n']).strip_prefix('"');
            if !(json::holds_objects(start)
                && key.is_some_and(|it| it.starts_with(char::is_alphabetic)))
            {
                rest = start.split_once('\n').map_or("", |parts| parts.1);
                continue;
            }
            let line = reader.lines.line_of(start);
            reader.found.container = Some(AnswerFormat::Json);
            let value = match reader.own_object(start, line) {
                Some(object) => object,
                None => {
                    let value = json::first_value(start).map_err(|it| json::broken(&it, line))?;
                    match clingo::Run::of(value) {
                        Some(run) => run.read(&mut reader.lines, reader.found)?,
                        None => reader.value(value, Gap::List, 0)?,
                    }
                    value
                }
            };
            source.take(span_of(value, source.text));
            rest = &start[value.len()..];
        }
    }
    Ok(())
}

struct Objects<'a, 'b> {
    lines: LineCounter<'a>,
    found: &'a mut Found<'b>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    piece: String,
    square: [u32; 2],
}

impl Objects<'_, '_> {
    /// The fast path for the object that starts a text, if it is exactly as `list` writes it.
    fn own_object<'t>(&mut self, text: &'t str, line: usize) -> Option<&'t str> {
        let (size, rest) = text.strip_prefix(r#"{"n":"#)?.split_once(',')?;
        let (columns, rest) = rest.strip_prefix(r#""columns":["#)?.split_once(']')?;
        let (size, rest) = (size.parse().ok()?, rest.strip_prefix('}')?);
        self.found.lists.push(columns, line, Gap::List).then(|| {
            self.found.state_sides([size; 2], line);
            &text[..text.len() - rest.len()]
        })
    }

    /// Reads a value that holds placements.
    fn value(&mut self, value: &str, gap: Gap, depth: usize) -> Result<(), ReadError> {
        let line = self.lines.line_of(value);
        let inside = value.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
        if depth > MAX_DEPTH {
            return Err(ReadErrorKind::TooDeep(MAX_DEPTH).on_line(line));
        } else if let Some(entries) = json::entries(value) {
            return self.object(&entries, line, gap, depth);
        } else if inside.is_some_and(|numbers| self.found.lists.push(numbers, line, Gap::List)) {
            return Ok(());
        } else if json::holds_objects(value) {
            let gaps = [Gap::List].into_iter().chain(std::iter::repeat(Gap::None));
            let mut items = json::items(value).unwrap_or_default().into_iter().zip(gaps);
            return items.try_for_each(|(item, gap)| self.value(item, gap, depth + 1));
        }
        let (text, before) = (fold(&unquoted(value)).into_owned(), self.found.lists.all.len());
        let mut source = Source::new(&text, line);
        boards::read(&mut source, self.found)?;
        lists::read(&mut source, self.found)?;
        let own = self.found.lists.all[before..].iter_mut();
        own.for_each(|list| source.take(std::mem::take(&mut list.span)));
        squares::read(&mut source, self.found)?;
        for remark in source.remarks() {
            if !claims::is_denial(remark.text) {
                return Err(remark.unread("a placement"));
            }
            self.found.deny(line);
        }
        Ok(())
    }

    fn object(
        &mut self,
        entries: &[(Cow<str>, &str)],
        line: usize,
        gap: Gap,
        depth: usize,
    ) -> Result<(), ReadError> {
        // A square may be an object with its row and its column.
        let on_axis = |own| entries.iter().find(|it| axis(&it.0) == Some(own)).map(|it| it.1);
        if entries.len() == 2
            && !entries[1].1.starts_with('[')
            && let Some((row, column)) = on_axis(0).zip(on_axis(1))
            && self.found.lists.push(&format!("{row} {column}"), line, gap)
        {
            return Ok(());
        }
        let side = |own| {
            entries.iter().find(|it| [own, "n", "size", "N"].contains(&&*it.0))?.1.parse().ok()
        };
        let (height, width) = (side("height"), side("width"));
        let square = height.or(width).filter(|_| self.found.is_for_queens());
        let sides = height.or(square).zip(width.or(square)).map(<[usize; 2]>::from);
        sides.inspect(|&sides| self.found.state_sides(sides, line));
        let (problem, mut has_placements) = (self.found.reader.problem, false);
        let is_torus = problem.map_or(self.found.reader.is_torus, Problem::is_torus);
        let area = sides.or(self.found.board()).map_or(1024, |it| it[0].saturating_mul(it[1]));
        for (key, value) in entries {
            let is_list = value.starts_with(['[', '{', '"']);
            let count = || Natural::from_digits(value.trim_matches('"'));
            match Name::of(key) {
                Name::Size | Name::Height | Name::Width
                    if sides.zip(value.parse().ok()).is_some_and(|it| it.0.contains(&it.1)) => {}
                Name::Harmless if key == "complete" && *value == "false" => {
                    return refuse(line, "this count is not complete; count again without a limit");
                }
                // Such an object does not tell the pieces or the conditions of what was counted.
                Name::Harmless if key == "complete" && problem.is_none() => {
                    return Err(ReadErrorKind::CountWithoutProblem.into());
                }
                Name::Total | Name::Solution if key != "solution" && count().is_some() => {
                    self.found.claim(count().unwrap_or_default(), line)
                }
                Name::Solution if is_empty(value) => self.found.deny(line),
                Name::Stars if value.parse() == Ok(problem.map_or(1, Problem::stars)) => {}
                Name::Stars if !is_list => {
                    let cause = format!("the answer states {} stars in each row", excerpt(value));
                    return refuse(line, cause + "; name a region puzzle with so many");
                }
                Name::Torus if value.parse() == Ok(is_torus) => {}
                Name::Pieces if value.starts_with('[') => self.pieces(value, sides, line)?,
                Name::Pieces
                    if unquoted(value).parse().is_ok_and(|it| self.found.kind() == Some(it)) => {}
                // A published puzzle holds its solution, and the user has named that puzzle.
                Name::Regions if problem.is_some_and(Problem::has_regions) => {}
                Name::Solution | Name::Width | Name::Height | Name::Queens | Name::Grid
                    if is_list
                        && !has_placements
                        && key != "problem"
                        && !key.starts_with("given") =>
                {
                    has_placements = true;
                    self.value(value, Gap::List, depth + 1)?;
                }
                Name::Harmless => {}
                // However large it is, a number of solutions is a claim.
                Name::Unknown if count().is_some() && key.to_lowercase().contains("solutions") => {
                    return Err(unread_key(key, value, line));
                }
                Name::Unknown if key == "placed" && !is_list || is_no_condition(value, area) => {}
                _ if is_empty(value) => {}
                _ => return Err(unread_key(key, value, line)),
            }
        }
        Ok(())
    }

    /// Named pieces, which count from 0 unless a base is given.
    fn pieces(
        &mut self,
        value: &str,
        sides: Option<[usize; 2]>,
        line: usize,
    ) -> Result<(), ReadError> {
        let given =
            serde_json::from_str::<Vec<Piece>>(value).ok().zip(sides.or(self.found.board()));
        let Some((given, sides)) = given else { return refuse(line, PIECES) };
        let (base, mut pieces) = (self.found.reader.base.unwrap_or_default() as u32, Vec::new());
        for Piece { piece, square } in given {
            let kind =
                piece.parse().map_err(|error| ReadErrorKind::Problem(error).on_line(line))?;
            // A square off the board is a fault of the answer, and is left to the referee.
            let [row, column] = square.map(|number| number.wrapping_sub(base) as usize);
            pieces.push((kind, Square::new(row, column)));
        }
        self.found.push_pieces(AnswerFormat::Json, sides, pieces, line)
    }
}
