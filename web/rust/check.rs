//! The verdict of the part Check, for queens or for other pieces.

use std::collections::BTreeSet;
use std::fmt::Display;

use queenside::formats::pieces::Question;
use queenside::formats::queens::AnswerFormat;
use queenside::formats::{self, NamedFormat};
use queenside::pieces::{self, Army};
use queenside::queens::{self, Attempt, Base};
use queenside::render::Picture;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::drawing::drawing;
use crate::reply::{Refusal, Reply, blame, format_named};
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict {
    placements: usize,
    claimed_count: Option<String>,
    /// What the answer was taken to be for.
    assumed: Option<String>,
    faults: Vec<String>,
    is_truncated: bool,
    diagnosis: Option<String>,
    read_as: &'static str,
    passed_over: Vec<usize>,
    #[serde(flatten)]
    gallery: Gallery,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Gallery {
    drawings: Vec<Value>,
    /// Why some pictures are missing.
    undrawn: Option<String>,
}

pub fn verdict(asked: Submission) -> Reply {
    let army: Option<Army> =
        given(&asked.pieces).map(str::parse).transpose().map_err(blame("pieces"))?;
    let stars = given(&asked.stars).map(puzzles::stars).transpose()?;
    let reader = formats::queens::ProblemReader::new().stars(stars).or_regions();
    let reader =
        formats::pieces::ProblemReader::new(reader).pieces(army.clone()).torus(asked.torus);
    let question = given(&asked.problem).map(|text| reader.read(text));
    Ok(json!(match question.transpose().map_err(blame("problem"))? {
        Some(Question::Queens(problem)) => asked.on_queens(Some(&problem))?,
        Some(Question::Pieces(problem)) => asked.on_pieces(Some(problem), Army::default())?,
        None if stars.is_some() =>
            Err(blame("problem")("stars need the puzzle's grid of regions"))?,
        None if army.is_some() || asked.torus => asked.on_pieces(None, army.unwrap_or_default())?,
        None => asked.on_queens(None)?,
    }))
}

impl Submission {
    fn on_queens(&self, problem: Option<&queens::Problem>) -> Reply<Verdict> {
        let reader = formats::queens::AnswerReader::new().format(self.format()?).base(self.base()?);
        let reading = reader.problem(problem).read(&self.answer)?;
        let judge = if self.all { queens::check_all } else { queens::check };
        let report = judge(problem, &reading.answer, &job::options())?;
        Ok(Verdict {
            placements: reading.answer.len(),
            assumed: assumed(&reading.answer),
            claimed_count: reading.answer.claimed_count().map(|count| count.to_string()),
            faults: report.faults().iter().map(ToString::to_string).collect(),
            is_truncated: report.is_truncated(),
            diagnosis: report.diagnosis().map(ToString::to_string),
            read_as: reading.read_as.name(),
            gallery: Gallery::of(Picture::verdict(problem, &reading.answer, &report)),
            passed_over: reading.passed_over,
        })
    }

    fn on_pieces(&self, problem: Option<pieces::Problem>, army: Army) -> Reply<Verdict> {
        let reader = formats::pieces::AnswerReader::new().format(self.format()?).base(self.base()?);
        let (problem, reading) = match problem {
            Some(problem) => reader.read(&self.answer, &problem).map(|read| (problem, read))?,
            None => reader.read_alone(&self.answer, army)?,
        };
        let (problem, answer) = (&problem.on_torus(self.torus), &reading.answer);
        let judge = if self.all { pieces::check_all } else { pieces::check };
        let report = judge(problem, answer, &job::options())?;
        let pictures = Picture::verdict_on_pieces(problem, answer, &report);
        Ok(Verdict {
            placements: answer.arrangements().len(),
            assumed: Some(format!("for {problem}")),
            claimed_count: answer.claimed_count().map(ToString::to_string),
            faults: report.faults().iter().map(ToString::to_string).collect(),
            is_truncated: report.is_truncated(),
            diagnosis: report.diagnosis(),
            read_as: reading.read_as.name(),
            gallery: Gallery::of(pictures.map(Ok::<_, pieces::Error>)),
            passed_over: reading.passed_over,
        })
    }

    fn format(&self) -> Reply<Option<AnswerFormat>> {
        format_named(&self.format)
    }

    fn base(&self) -> Reply<Option<Base>> {
        match self.base.as_str() {
            "" => Ok(None),
            "0" => Ok(Some(Base::Zero)),
            "1" => Ok(Some(Base::One)),
            other => Err(Refusal::from(format!("columns count from 0 or 1, not from {other:?}"))),
        }
    }
}

impl Gallery {
    fn of(pictures: impl Iterator<Item = Result<Picture, impl Display>>) -> Self {
        let mut gallery = Self::default();
        for picture in pictures {
            if gallery.drawings.len() == MOST_PICTURES {
                gallery.undrawn = Some(format!("only the first {MOST_PICTURES} boards are drawn"));
                break;
            }
            match picture {
                Ok(picture) => gallery.drawings.push(drawing(&picture)),
                Err(error) => gallery.undrawn = Some(error.to_string()),
            }
        }
        gallery
    }
}

fn assumed(answer: &queens::Answer) -> Option<String> {
    let each = |value: fn(Attempt) -> usize| {
        let values = BTreeSet::from_iter(answer.iter().map(value));
        Vec::from_iter(values.iter().map(usize::to_string)).join(" or ")
    };
    let (sizes, origins) = (each(|attempt| attempt.size()), each(|attempt| attempt.origin()));
    (!answer.is_empty()).then(|| format!("for n = {sizes}, with columns counted from {origins}"))
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}
