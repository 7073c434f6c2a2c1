//! JSON that states its stars, a value or a line for each placement:
//! `{"n":10,"stars":2,"squares":[[0,1],[0,3],…]}`. Other keys are passed over.

use serde_json::{Deserializer, Value};

use super::format::{Context, Taken};
use super::pairs::{Pair, push_on_board};
use super::rest::READ;
use crate::base::words::counted;
use crate::formats::text::LineCounter;
use crate::model::{Answer, AnswerFormat, ReadError, ReadErrorKind};

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    if !(text.trim_start().starts_with('{') && text.contains(r#""stars""#)) {
        return Ok(None);
    }
    let (mut answer, mut lines) = (Answer::new(), LineCounter::new(text));
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    loop {
        let line = lines.line_at(text.len() - text[values.byte_offset()..].trim_start().len());
        let Some(value) = values.next() else { break };
        let Some((size, stars, mut pairs)) = value.ok().and_then(parts) else { return Ok(None) };
        let problem = context.problem.filter(|problem| problem.has_regions());
        let Some(problem) = problem.filter(|problem| problem.stars() == stars) else {
            let stated = counted(stars, "star");
            let advice = match problem {
                Some(problem) => format!("and the problem has {}", problem.stars()),
                None => "so name the region puzzle that it is for".into(),
            };
            let message = format!("the answer states {stated} in each row, {advice}");
            return Err(ReadErrorKind::Inconsistent(message).on_line(line));
        };
        if let Some(size) = size.filter(|&size| size != problem.size() as u64) {
            let message = format!("`n` is {size}, but the problem has n = {}", problem.size());
            return Err(ReadErrorKind::Inconsistent(message).on_line(line));
        }
        push_on_board(&mut answer, &mut pairs, line, 0, problem.size())?;
    }
    Ok(Some(Taken::new(AnswerFormat::Json, answer, READ.into())))
}

fn parts(mut value: Value) -> Option<(Option<u64>, usize, Vec<Pair>)> {
    let pairs = serde_json::from_value(value.get_mut("squares")?.take()).ok()?;
    Some((value["n"].as_u64(), value["stars"].as_u64()?.try_into().ok()?, pairs))
}
