//! `csv`: records of numbers under a header. Each column is read, refused, or known to be harmless.

use super::found::Found;
use crate::formats::captions::axis;
use crate::formats::names::Name;
use crate::formats::table::{Record, delimiter};
use crate::formats::text::{Gap, Remark, Source, is_among, is_digits, span_of};
use crate::model::{AnswerFormat, ReadError, ReadErrorKind};

/// How many lines may stand above the header.
const MAX_TITLES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Size,
    /// One number of a placement, or all of them in one field.
    Part,
    /// The first number of a pair, wherever it stands.
    Row,
    Harmless,
}

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (mut record, top) = (Record::default(), Vec::from_iter(source.remarks().take(MAX_TITLES)));
    let Some((header, mark)) = top.windows(2).find_map(|two| header(two[0], two[1], &mut record))
    else {
        return Ok(());
    };
    let (columns, mut last_line) = (columns(&record, header.line)?, 0);
    found.container = Some(AnswerFormat::Csv);
    for remark in source.remarks().filter(|remark| remark.line >= header.line) {
        record.split(remark.text.as_bytes(), mark);
        let fields = || record.fields().chain(std::iter::repeat("")).zip(&columns);
        let of =
            |own| fields().filter(move |it| *it.1 == own).map(|it| it.0.trim_matches(['[', ']']));
        let parts = Vec::from_iter(of(Column::Row).chain(of(Column::Part)));
        let is_whole =
            !parts.contains(&"") && record.fields().skip(columns.len()).all(str::is_empty);
        let gap = if last_line + 1 == remark.line { Gap::Line } else { Gap::EmptyLine };
        if record.bytes(0).eq_ignore_ascii_case(b"total") && parts.len() > 1 && is_whole {
            source.skip(span_of(remark.text, source.text), remark.line);
        } else if remark.text == header.text
            || is_whole && found.lists.push(&parts.join(" "), remark.line, gap)
        {
            of(Column::Size)
                .flat_map(str::parse)
                .for_each(|it| found.state_sides([it; 2], remark.line));
            source.take(span_of(remark.text, source.text));
            last_line = remark.line;
        } else if record.fields().filter(|field| is_digits(field)).count() > 1 {
            return Err(remark.unread("a placement"));
        }
    }
    Ok(())
}

/// A line and its delimiter, if it is names that stand over a record of numbers. It is left split.
fn header<'a>(line: Remark<'a>, below: Remark, record: &mut Record) -> Option<(Remark<'a>, u8)> {
    let is_bare = line.is_whole && !line.text.contains(['(', '[', ':', '=', '{']);
    let mark = delimiter(Some(line.text).filter(|it| is_bare && it.len() < 1 << 20)?)?;
    record.split(below.text.as_bytes(), mark);
    let is_number = |field: &&str| field.trim_start_matches('[').starts_with(char::is_numeric);
    let filled = record.fields().filter(|field| !field.is_empty()).count();
    let numbers = record.fields().filter(is_number).count();
    record.split(line.text.as_bytes(), mark);
    let names = || record.fields().filter(|name| !name.is_empty());
    let has_names =
        names().count() + 1 >= filled.max(3) && !names().all(|it| it.parse::<f64>().is_ok());
    (has_names && numbers > 1 && 2 * numbers >= filled).then_some((line, mark))
}

fn columns(header: &Record, line: usize) -> Result<Vec<Column>, ReadError> {
    // Under `a,b,c,d`, no letter is an axis or a size.
    let are_letters = header.fields().filter(|name| name.len() == 1).count() > 3;
    let has_axes = [0, 1].map(|own| header.fields().any(|it| axis(it) == Some(own))) == [true; 2];
    let column = |(index, name): (usize, &str)| match (Name::of(name), axis(name)) {
        _ if name.is_empty() || index == 0 && is_among(name, "# no no. nr number solution") => {
            Ok(Column::Harmless)
        }
        (_, Some(0)) if has_axes && !are_letters => Ok(Column::Row),
        (Name::Size, _) if !are_letters => Ok(Column::Size),
        (Name::Harmless, _) => Ok(Column::Harmless),
        (Name::Solution | Name::Width | Name::Queens, _) | (_, Some(1)) => Ok(Column::Part),
        _ if name.len() == 1 || name.ends_with(char::is_numeric) => Ok(Column::Part),
        _ => Err(ReadErrorKind::unread(name, "a column of the placements").on_line(line)),
    };
    header.fields().enumerate().map(column).collect()
}
