//! What a text that no reader takes seems to be, so that its refusal can say what to do next.

use super::board::is_punctuation;
use super::surroundings::Surroundings;
use super::{regions, size};
use crate::formats::text::{after_label, fold};
use crate::model::{Problem, ReadError, ReadErrorKind};

/// How a partial placement may mark a row that has no queen.
const BLANKS: [&str; 7] = [".", "_", "-", "?", "*", "null", "None"];

/// The best refusal of a problem, given that of its drawing.
pub(super) fn problem(text: &str, error: ReadError) -> ReadError {
    if is_past_a_limit(&error) {
        return error;
    } else if regions::is_in(text) {
        return ReadErrorKind::LooksLikeRegions.into();
    }
    let folded = fold(text);
    let is_drawn = folded.matches(['.', '_']).nth(3).is_some();
    let after_size = if is_drawn { None } else { fault_after_size(&folded) };
    after_size.or_else(|| list_of_columns(&folded)).unwrap_or(error)
}

/// The best refusal of a region puzzle, given that of its grid.
pub(super) fn regions(text: &str, error: ReadError) -> ReadError {
    let is_table = text.contains("<td>") || text.contains("<pre>");
    if text.trim_start().starts_with('<') && !is_table {
        let wanted = "grid of regions, only HTML or XML; write the regions as rows of labels";
        return ReadErrorKind::NotFound(wanted).into();
    }
    error
}

fn is_past_a_limit(error: &ReadError) -> bool {
    use ReadErrorKind::{TooDeep, TooLarge};
    matches!(error.kind, TooLarge(_) | TooDeep(_))
}

/// In `0 0 1 0`, the zeros may be columns or empty rows.
fn list_of_columns(text: &str) -> Option<ReadError> {
    let list = Some(after_label(text.trim())).filter(|list| !list.contains('\n'))?;
    let items = || list.split(is_punctuation).filter(|item| !item.is_empty());
    let is_number = |item: &str| item.parse::<i32>().is_ok();
    let is_list = items().count() > 2
        && !list.contains('/')
        && items().any(is_number)
        && items().all(|item| is_number(item) || BLANKS.contains(&item));
    let message = "a list of columns does not say where it counts from, or which rows are empty; \
        draw the given queens in a grid such as `.Q../..../..../....`";
    let line = text.trim_end().split('\n').count();
    is_list.then(|| ReadErrorKind::Inconsistent(message.into()).on_line(line))
}

/// The line that keeps a size from standing alone, as in `n = 4` and then `blocked: (0,1)`.
fn fault_after_size(text: &str) -> Option<ReadError> {
    let (first, rest) = text.split_at(text.find(['\n', ','])?);
    let problem = Problem::new(size::read(first)?.ok()?);
    Surroundings::of(&problem).check(rest, &[]).err()
}
