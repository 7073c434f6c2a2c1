//! New puzzles: from a text, from a screenshot, or from the generator.

use std::io;

use queenside::Named;
use queenside::formats::{ProblemReader, write_problem};
use queenside::queens::Problem;
use queenside::regions::{self, Grade, Request};
use serde::Deserialize;
use serde_json::json;

use super::puzzle::{Puzzle, stars, write_marks};
use crate::job;
use crate::reply::{Reply, advised, format_named};

#[derive(Deserialize)]
pub struct Paste {
    text: String,
    format: String,
    stars: String,
}

#[derive(Deserialize)]
pub struct Screenshot {
    width: usize,
    height: usize,
    stars: String,
}

/// Unless the stars are `stated`, the paste decides.
fn reader(stated: &str) -> Reply<ProblemReader> {
    let stars = (!stated.is_empty()).then(|| stars(stated)).transpose()?;
    Ok(ProblemReader::new().regions(true).stars(stars))
}

pub fn read(paste: Paste) -> Reply {
    let problem = reader(&paste.stars)?.format(format_named(&paste.format)?).read(&paste.text)?;
    // An address states its stars, as JSON does, so it must pass the same check of assumed ones.
    write_problem(&problem, &job::options(), io::sink())
        .map_err(|it| advised("“Its stars”", it))?;
    as_game(&problem)
}

pub fn read_screenshot(Screenshot { width, height, stars }: Screenshot, rgba: &[u8]) -> Reply {
    as_game(&reader(&stars)?.read_pixels(width, height, rgba)?)
}

fn as_game(problem: &Problem) -> Reply {
    let (puzzle, marks) = (Puzzle::of(problem)?, problem.marks());
    let unclear =
        marks.as_ref().err().map(|cause| format!("the marks are left out, since {cause}"));
    let warnings = [problem.how_read().map(String::from), problem.passed_over(), unclear];
    Ok(json!({
        "puzzle": puzzle,
        "marks": write_marks(&marks.unwrap_or_default(), problem.size()),
        "warnings": Vec::from_iter(warnings.into_iter().flatten()),
    }))
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    size: usize,
    stars: usize,
    grade: String,
    seed: u32,
}

pub fn generate(PuzzleRequest { size, stars, grade, seed }: PuzzleRequest) -> Reply {
    let request = Request::new(size).stars(stars).grade(Grade::from_name(&grade)).seed(seed.into());
    let new =
        regions::generate(&request, &job::options())?.next().ok_or("no puzzle was made")??;
    Ok(json!(Puzzle::of(new.problem())?))
}
