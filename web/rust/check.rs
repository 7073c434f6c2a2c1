//! The verdict of the part Check.

use queenside::Named;
use queenside::formats::{AnswerReader, ProblemReader};
use queenside::pieces::Army;
use queenside::queens::{self, Base};
use queenside::render::Picture;
use serde::Deserialize;
use serde_json::json;

use crate::reply::{Reply, advised, blame, format_named};
use crate::{job, puzzles};

const MOST_PICTURES: usize = 24;

/// An empty text leaves the matter to the readers.
#[derive(Deserialize)]
pub struct Submission {
    answer: String,
    problem: String,
    stars: String,
    pieces: String,
    torus: bool,
    all: bool,
    base: String,
    format: String,
}

pub fn verdict(asked: Submission) -> Reply {
    let army: Option<Army> =
        given(&asked.pieces).map(str::parse).transpose().map_err(blame("pieces"))?;
    let stars = given(&asked.stars).map(puzzles::stars).transpose()?;
    let reader = ProblemReader::new().stars(stars).pieces(army.clone()).torus(asked.torus);
    let problem = given(&asked.problem).map(|text| reader.read(text));
    let problem = problem.transpose().map_err(blame("problem"))?;
    if problem.is_none() && stars.is_some() {
        return Err(blame("problem")("stars need the puzzle's grid of regions"));
    }
    let base =
        |text| Base::from_name(text).ok_or(format!("columns count from 0 or 1, not from {text:?}"));
    let reader = AnswerReader::new().format(format_named(&asked.format)?).problem(problem.as_ref());
    let reader = reader.base(given(&asked.base).map(base).transpose()?);
    let answer = reader.pieces(army).torus(asked.torus).read(&asked.answer)?;
    let judge = if asked.all { queens::check_all } else { queens::check };
    let report = judge(problem.as_ref(), &answer, &job::options());
    let report = report.map_err(|error| advised("“More options”", error))?;

    let (mut drawings, mut undrawn) = (Vec::new(), None);
    for picture in Picture::verdict(problem.as_ref(), &answer, &report) {
        if drawings.len() == MOST_PICTURES {
            undrawn = Some(format!("only the first {MOST_PICTURES} boards are drawn"));
            break;
        }
        match picture {
            Ok(picture) => drawings.push(picture),
            Err(error) => undrawn = Some(error.to_string()),
        }
    }
    let passed_over = problem.and_then(|it| it.passed_over()).map(|it| it + " of the problem");
    let how_read = Vec::from_iter(report.how_read().into_iter().chain(passed_over)).join("; ");
    Ok(json!({
        "report": report, "share": report.share(), "howRead": how_read,
        "drawings": drawings, "undrawn": undrawn,
    }))
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}
