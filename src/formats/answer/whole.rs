//! Makes one answer of all that the readers found, and holds its parts against each other.

use std::collections::HashSet;

use super::found::{Found, ambiguous};
use super::{claims, solvers};
use crate::formats::text::{Source, refuse};
use crate::model::AnswerFormat::{Columns, Csv, Json, Matrix, Pairs, Table};
use crate::model::{Answer, Attempt, Error, Kind, Problem, ReadError, ReadErrorKind};

const WANTED: &str = "placement: expected lists of columns, or boards of `.` and `Q`; \
    give those, a count such as `Total: 92`, or `No solution`";

pub fn answer(source: Source, mut found: Found) -> Result<Answer, ReadError> {
    let (mut answer, reader) = (placements(&mut found)?, found.reader);
    let text = source.text;
    if answer.is_empty() {
        solvers::refuse_stopped(text)?;
    }
    claims::read(source, &mut answer, &mut found)?;
    if answer.read_as.is_none() {
        solvers::refuse_quiet(text)?;
        let named =
            |it| refuse(0, format!("found no answer in the format `{it}`; name another, or none"));
        return reader.format.map_or(Err(ReadErrorKind::NotFound(WANTED).into()), named);
    }
    let stated = stated_sides(&answer, &mut found)?;
    let has_own_rules = reader.army.is_some() || reader.is_torus;
    let first = answer.get(0).filter(|_| has_own_rules).map(sides_of);
    if let Some([height, width]) = stated.or(first).filter(|_| reader.problem.is_none()) {
        let board = Problem::rectangle(height, width)?.with_pieces(found.army.clone())?;
        answer.problem = Some(board.on_torus(reader.is_torus)?);
    }
    let has_problem = reader.problem.is_some() || answer.problem.is_some();
    found.claims.iter_mut().filter(|_| has_problem).for_each(|claim| claim.size = None);
    // The one solution of n = 0 is written as nothing.
    if answer.is_empty() && found.claims.is_empty() && found.board() == Some([0, 0]) {
        answer.push(&[]);
    }
    (answer.claims, answer.is_whole) = (found.claims, found.is_whole);
    let has_others =
        |it: Attempt| !it.is_in_rows() && it.pieces().iter().any(|it| it.0 != Kind::Queen);
    match answer.claims.first().filter(|_| answer.claimed_count().is_some() && !has_problem) {
        Some(claim) if claim.size.is_none() => {
            Err(ReadErrorKind::CountWithoutProblem.on_line(claim.line))
        }
        _ if has_own_rules && !has_problem => Err(Error::NothingToCheck.into()),
        _ if reader.problem.is_none() && reader.army.is_none() && answer.iter().any(has_others) => {
            Err(ReadErrorKind::UnnamedPieces.into())
        }
        _ => Ok(answer),
    }
}

fn sides_of(attempt: Attempt) -> [usize; 2] {
    [attempt.size(), attempt.width()]
}

/// The placements in the named format, or else the most. Those in any other must be among them.
fn placements(found: &mut Found) -> Result<Answer, ReadError> {
    let (mut answers, named) = (std::mem::take(&mut found.answers), found.reader.format);
    let is_wanted = |format| match named {
        None | Some(Json) => true,
        Some(Csv) => matches!(format, Csv | Columns | Pairs | Matrix | Table),
        Some(named) => named == format,
    };
    answers.sort_by_key(|(format, answer)| (is_wanted(*format), answer.len()));
    let main = answers.pop_if(|(format, _)| is_wanted(*format));
    let Some((format, mut main)) = main else { return Ok(Answer::new()) };
    for (other, answer) in answers {
        if !is_wanted(other) {
            main.passed_over.extend(answer.iter().filter_map(|attempt| attempt.line()));
            continue;
        }
        let known = HashSet::<_>::from_iter(main.iter().map(Attempt::key));
        if let Some(odd) = answer.iter().find(|attempt| !known.contains(&attempt.key())) {
            return Err(ambiguous(format, other, odd.line().unwrap_or(1)));
        }
    }
    main.read_as = named.or(found.container).or(Some(format));
    Ok(main)
}

/// The board that the text states for all of it. If it states several, each placement must be for
/// the one above it.
fn stated_sides(answer: &Answer, found: &mut Found) -> Result<Option<[usize; 2]>, ReadError> {
    found.sides.sort_by_key(|stated| stated.1);
    let (all, own) = (&found.sides, found.reader.problem.and(found.board()));
    let contradiction = |([height, width], line): ([usize; 2], usize), other: &str, size| {
        let stated =
            if height == width { format!("n = {height}") } else { format!("{height} x {width}") };
        refuse(line, format!("this line says {stated}, but {other} has n = {size}"))
    };
    if let Some(own) = own.filter(|&own| answer.iter().all(|it| sides_of(it) == own)) {
        let odd = all.iter().find(|stated| stated.0 != own);
        return odd.map_or(Ok(None), |&odd| contradiction(odd, "the problem", own[0]));
    } else if own.is_some() || all.iter().all(|stated| stated.0 == all[0].0) {
        return Ok(all.first().map(|stated| stated.0));
    }
    for attempt in answer.iter() {
        let line = attempt.line().unwrap_or(0);
        let above = all[..all.partition_point(|stated| stated.1 <= line)].last();
        if let Some(odd) = above.filter(|stated| stated.0 != sides_of(attempt)) {
            return contradiction(*odd, &format!("the placement on line {line}"), attempt.size());
        }
    }
    Ok(None)
}
