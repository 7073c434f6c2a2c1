//! The text around a grid. Titles and code are passed over, but not what could change the answer.
//! Any shape is allowed, so a row that is passed over would not be missed.

use serde_json::{Map, Value};

use super::grid::{self, Cell};
use crate::formats::queens::{check_surroundings, drawn};
use crate::formats::text::{Alphabet, Grid, is_among, numbered, words};
use crate::model::{Kind, ReadError, ReadErrorKind};

/// The rows and columns in `7x9`, `7 × 9` or `7 by 9`.
pub fn sides(text: &str) -> Option<[usize; 2]> {
    let (height, width) = text.split_once(['x', 'X', '×', '*']).or(text.split_once("by"))?;
    let side = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    Some([side(height.trim())?, side(width.trim())?])
}

/// Refuses a text that speaks of a torus, where none is asked for.
pub fn refuse_torus(text: &str) -> Result<(), ReadError> {
    let asks = |line: &str| {
        let mut rest = words(line).skip_while(|word| !is_among(word, &["torus", "toroidal"]));
        rest.next().is_some() && !rest.next().is_some_and(|value| is_among(value, &["false"]))
    };
    let message = "this speaks of a torus, and none is asked for; ask for one, or remove the word";
    let refusal = |(number, _)| Err(ReadErrorKind::Inconsistent(message.into()).on_line(number));
    numbered(text).find(|line| asks(line.1)).map_or(Ok(()), refusal)
}

/// Refuses a second grid that has run into the first, a row that was not read, another size, a
/// number of pieces, or a condition.
pub fn check(
    grid: &Grid<Cell>,
    text: &str,
    shape @ [height, width]: [usize; 2],
) -> Result<(), ReadError> {
    if let Ok(fields) = serde_json::from_str(text) {
        return check_fields(&fields, shape);
    }
    let (rows, lines) = (grid.lines(), Vec::from_iter(numbered(text).map(|line| line.1.trim())));
    let has_gap = |row: &usize| lines[rows[row - 1]..rows[*row].max(rows[row - 1])].contains(&"");
    if let Some(row) = (1..height).find(has_gap).filter(|_| !(1..height).all(|row| has_gap(&row))) {
        return Err(ReadErrorKind::SecondGrid.at(grid.place(row)));
    }
    let mut unsettled = String::new();
    for (number, line) in numbered(text) {
        let numbers: Option<Vec<usize>> = words(line).map(|word| word.parse().ok()).collect();
        let are_labels =
            grid.column_labels.is_some() && numbers.as_ref().is_some_and(|n| n.len() == width);
        if rows.binary_search(&number).is_ok() {
            unsettled += line;
        } else if !are_labels {
            grid::refuse_row(number, line)?;
            let stated = words(line).find_map(sides).or(sides(line));
            let stated = stated.or(numbers.and_then(|numbers| numbers.try_into().ok()));
            check_line(line, stated, shape).map_err(|kind| kind.on_line(number))?;
            unsettled += if stated.is_some() { "" } else { line };
        }
        unsettled.push('\n');
    }
    check_surroundings(&unsettled, height.max(width), &rows)
}

fn check_line(
    line: &str,
    stated: Option<[usize; 2]>,
    shape @ [height, width]: [usize; 2],
) -> Result<(), ReadErrorKind> {
    let symbols = || line.chars().filter(|&symbol| !drawn::is_punctuation(symbol));
    let leading = symbols().take_while(|&symbol| Cell::symbol(symbol).is_some());
    let is_noted_row = leading.clone().any(|symbol| "._".contains(symbol))
        && (width..symbols().count()).contains(&leading.count());
    let is_row = |word: &str| {
        word.len() == width.max(2) && word.chars().all(|c| ".x#".contains(c)) && word.contains('.')
    };
    let names_piece = |word: &str| word.parse::<Kind>().is_ok();
    match stated {
        _ if is_noted_row || line.split(drawn::is_punctuation).any(is_row) => {
            Err(ReadErrorKind::unread(line, "a row"))
        }
        Some(stated @ [rows, columns]) if stated != shape => {
            Err(ReadErrorKind::Inconsistent(format!(
                "this states a board of {rows} x {columns}, but the grid has {height} rows and {width} \
             columns; correct or remove one of them"
            )))
        }
        None if line.contains(char::is_numeric) && words(line).any(names_piece) => {
            Err(ReadErrorKind::unread(line, "a number of pieces"))
        }
        _ => Ok(()),
    }
}

/// Beside its grid, an object of JSON may have names, and sides that agree with the grid.
fn check_fields(fields: &Map<String, Value>, [height, width]: [usize; 2]) -> Result<(), ReadError> {
    let mut lists = 0;
    for (key, value) in fields {
        let is_harmless = match (key.to_lowercase().as_str(), value) {
            ("pieces", _) => false,
            (_, Value::Array(_)) => {
                lists += 1;
                lists == 1
            }
            ("height" | "rows", Value::Number(_)) => *value == height,
            ("width" | "columns" | "cols", _) => *value == width,
            ("n" | "size", _) => *value == height && height == width,
            ("id" | "torus", _) | (_, Value::String(_) | Value::Null) => true,
            _ => false,
        };
        if !is_harmless {
            return Err(ReadErrorKind::unread(&format!("\"{key}\": {value}"), "a condition").into());
        }
    }
    Ok(())
}
