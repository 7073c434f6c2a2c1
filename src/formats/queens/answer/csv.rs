//! `csv`: records of whole numbers, each a placement, a pair, or a row of a matrix.
//!
//! A header may name the fields. If its first name is empty or such as `id`, each record starts
//! with a serial number.

use csv::{ReaderBuilder, StringRecord};

use super::format::{Context, Taken};
use super::lists::{List, ListShape, Lists};
use super::numbers::interpret;
use super::rest::unread;
use super::role::LabelRole;
use super::tokens::counts_up;
use crate::formats::text::{LineCounter, is_among, numbered};
use crate::model::{AnswerFormat, ReadError, ReadErrorKind};

const SERIALS: [&str; 8] = ["", "#", "id", "index", "no", "nr", "number", "solution"];
/// A record is held whole, so a text that starts with a longer line is left to the reader of lists.
const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let top = text.trim_start().lines().next().unwrap_or_default();
    if top.len() > MAX_LINE_BYTES || !top.contains(',') {
        return Ok(None);
    }
    refuse_gaps(text)?;
    let Some((header, mut found)) = records(text)? else { return Ok(None) };
    let Some(first) = found.lists.first().cloned() else { return Ok(None) };
    let is_named = context.names(AnswerFormat::Csv);
    let context = &Context { format: None, ..*context };

    // `0,1,2,3` is a header or a wrong placement, which matters only if the others are right.
    let may_be_header = header.is_none()
        && first.len() > 3
        && found.lists.len() > 1
        && counts_up(first.of(&found.numbers).iter().copied());
    if may_be_header {
        let others = Lists { numbers: found.numbers.clone(), lists: found.lists[1..].to_vec() };
        let taken = interpret(text, others, context)?;
        if is_named {
            return Ok(taken.map(as_csv));
        }
        if taken
            .is_some_and(|taken| taken.found.iter().all(|found| context.is_right(&found.answer)))
        {
            let (first_name, second) = (AnswerFormat::Csv.name(), AnswerFormat::Columns.name());
            return Err(ReadErrorKind::Ambiguous { first: first_name, second }.on_line(first.line));
        }
    }
    if let Some(header) = header.filter(|header| header.len() == first.len()) {
        let has_serial = is_among(header[0].trim(), &SERIALS);
        let names: Vec<_> = header.iter().skip(has_serial.into()).map(str::trim).collect();
        let is_numbered = |name: &&str| name.contains(|symbol: char| symbol.is_ascii_digit());
        let is_field = |name: &&str| is_among(name, &["n", "row", "col", "column", "time"]);
        let are_alike = names.iter().all(is_numbered)
            || !names.iter().any(|name| is_numbered(name) || is_field(name));
        if names.len() > 2 && !are_alike {
            return Err(unread(top, first.line - 1, "a header of more than the columns"));
        }
        for list in found.lists.iter_mut().filter(|list| list.len() == first.len()) {
            list.numbers.start += usize::from(has_serial);
            if matches!(names[..], [_, row] if row.eq_ignore_ascii_case("row")) {
                found.numbers[list.numbers.clone()].reverse();
            }
        }
    }
    Ok(interpret(text, found, context)?.map(as_csv))
}

/// Without its empty field, `,2,4,1,3` would be a solution. A sheet may have an empty column.
fn refuse_gaps(text: &str) -> Result<(), ReadError> {
    if !(text.starts_with(',') || text.contains("\n,") || text.contains(",,")) {
        return Ok(());
    }
    let is_record = |line: &str| {
        line.contains(',')
            && line.bytes().all(|byte| byte.is_ascii_digit() || b", ".contains(&byte))
    };
    let records =
        numbered(text).map(|(line, content)| (line, content.trim_end_matches([',', ' '])));
    let mut gaps = records.filter(|(_, content)| is_record(content)).map(|(line, content)| {
        (content.split(',').filter(|field| field.trim().is_empty()).count(), line)
    });
    // A header may leave its corner empty.
    let has_header = text.starts_with(",0,1,2") || text.starts_with(",1,2,3");
    let Some(first) = gaps.nth(has_header.into()) else { return Ok(()) };
    let Some(other) = gaps.find(|other| other.0 != first.0) else { return Ok(()) };
    let (expected, found) = ("a column", "an empty field".to_owned());
    Err(ReadErrorKind::Unexpected { expected, found }.on_line(first.max(other).1))
}

fn as_csv(mut taken: Taken) -> Taken {
    if let [found] = &mut taken.found[..] {
        found.format = AnswerFormat::Csv;
    }
    taken
}

/// The header and the other records, if those are all whole numbers.
fn records(text: &str) -> Result<Option<(Option<StringRecord>, Lists)>, ReadError> {
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut header, mut found) = (None, Lists::default());
    let (mut record, mut lines) = (StringRecord::new(), LineCounter::new(text));
    let mut start = 0;
    while reader.read_record(&mut record).is_ok_and(|has_one| has_one) {
        let end = reader.position().byte() as usize;
        let span = end - text[start..end].trim_start().len()..end;
        start = end;
        let before = found.numbers.len();
        let count = record.len()
            - usize::from(record.iter().next_back().is_some_and(|f| f.trim().is_empty()));
        let mut fields = record.iter().take(count).map(|field| field.trim_ascii().parse::<i32>());
        if fields.try_for_each(|number| number.map(|number| found.numbers.push(number))).is_err() {
            found.numbers.truncate(before);
            if header.is_some() || before > 0 || !is_header(&record) {
                return Ok(None);
            }
            header = Some(record.clone());
        } else if count == 1 && (text[span.clone()].trim().len() > 3 || is_below_single(&found)) {
            // It may be a list with nothing between its digits, or with a number a line.
            return Ok(None);
        } else if count > 0 {
            let (numbers, line) = (before..before + count, lines.line_at(span.start));
            let shape = if count == 1 { ListShape::Upright } else { ListShape::Line };
            found.push(List {
                numbers,
                group: span.start,
                span,
                line,
                shape,
                role: LabelRole::Unlabelled,
            })?;
        }
    }
    Ok(Some((header, found)))
}

fn is_below_single(found: &Lists) -> bool {
    found.lists.last().is_some_and(|above| above.len() == 1)
}

/// Names, or the numbers of the columns after the name of a serial number.
fn is_header(record: &StringRecord) -> bool {
    let is_name = |field: &str| {
        field.trim().starts_with(char::is_alphabetic)
            && field.chars().all(|symbol| symbol.is_alphanumeric() || " _".contains(symbol))
    };
    let has_serial = is_among(record[0].trim(), &SERIALS);
    let names = || record.iter().skip(has_serial.into());
    names().all(is_name)
        || (has_serial && counts_up(names().map(|n| n.trim().parse().unwrap_or(-1))))
}
