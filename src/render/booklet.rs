//! A book of puzzles, as a web page to print.

use super::picture::Picture;
use super::svg;
use crate::ask;
use crate::base::words::{counted, in_thousands};
use crate::model::{Error, Options, Problem};
use crate::regions::{Grade, grade_alone, split_regions};

/// Puzzles to print in black and white, numbered and graded, with their solutions at the back. Each
/// page fits both A4 and Letter.
///
/// ```
/// use queenside::queens::Options;
/// use queenside::render::Booklet;
///
/// let mut booklet = Booklet::new();
/// booklet.add(&"BABB/BBBB/CCDD/CCDD".parse()?, &Options::new())?;
/// assert!(booklet.html().contains("Solutions"));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    puzzles: Vec<Figure>,
    solutions: Vec<Figure>,
}

#[derive(Clone, Debug)]
struct Figure {
    html: String,
    /// How many of its size share a page.
    on_a_page: usize,
    /// The rules that its page must state.
    rules: Vec<&'static str>,
}

impl Booklet {
    /// The most puzzles in one booklet.
    pub const MAX_PUZZLES: usize = 10_000;

    /// A booklet with no puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets a caller learn, before making so many `puzzles`, whether a booklet holds them.
    ///
    /// # Errors
    /// If they are more than [`Self::MAX_PUZZLES`].
    pub fn require_room(puzzles: usize) -> Result<(), Error> {
        let limit = in_thousands(Self::MAX_PUZZLES);
        let refusal = || format!("too many puzzles: the limit for one booklet is {limit}");
        if puzzles <= Self::MAX_PUZZLES { Ok(()) } else { Err(Error::Unsupported(refusal())) }
    }

    /// Solves a puzzle, adds it, and gives its grade. One with several solutions has no grade, and
    /// its caption says why.
    ///
    /// # Errors
    /// If the booklet is full, or as for [`hints`](crate::regions::hints). Nothing is then added.
    pub fn add(&mut self, problem: &Problem, options: &Options) -> Result<Option<Grade>, Error> {
        let (number, size) = (self.puzzles.len() + 1, problem.size());
        Self::require_room(number)?;
        let grade = match grade_alone(problem, options) {
            Err(Error::SeveralSolutions) => None,
            grade => Some(grade?),
        };
        let solution = ask::solve(problem, options)?.ok_or(Error::NoSolution)?;

        let figure = |picture: Picture, caption: String| {
            let (side, shapes) = (100 * size + 16, svg::layers(&picture.for_print()));
            format!(
                "<figure><figcaption><b>{number}</b> {caption}</figcaption>\n\
                 <svg viewBox=\"-8 -8 {side} {side}\" role=\"img\">\n{shapes}\n</svg></figure>\n"
            )
        };
        let each = counted(problem.stars(), problem.noun());
        let (hardness, which) =
            grade.map_or(("several solutions", "one of several"), |it| (it.name(), ""));
        let (blank, solved) = (Picture::problem(problem)?, Picture::solution(problem, &solution)?);
        self.puzzles.push(Figure {
            html: figure(blank, format!("{hardness} <span>{size} × {size}, {each}</span>")),
            on_a_page: if size <= 12 { 4 } else { 1 },
            rules: rules(problem),
        });
        self.solutions.push(Figure {
            html: figure(solved, which.into()),
            on_a_page: if size <= 16 { 12 } else { 4 },
            rules: Vec::new(),
        });
        Ok(grade)
    }

    /// The whole file, which needs no other.
    pub fn html(&self) -> String {
        let parts = [("Puzzles", &self.puzzles), ("Solutions", &self.solutions)];
        let all = parts.into_iter().flat_map(|(title, figures)| {
            let alike = figures.chunk_by(|a, b| a.on_a_page == b.on_a_page);
            alike.flat_map(|run| run.chunks(run[0].on_a_page)).map(move |figures| (title, figures))
        });
        let pages: String =
            (1..).zip(all).map(|(number, (title, figures))| page(number, title, figures)).collect();
        let (shapes, layout) = (include_str!("svg/picture.css"), include_str!("booklet.css"));
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"generator\" content=\"queenside booklet\">\n<title>Puzzles</title>\n\
             <style>\n{shapes}{layout}</style>\n<svg id=\"shapes\"><defs>{}</defs></svg>\n{pages}</html>\n",
            Picture::definitions()
        )
    }
}

fn page(number: usize, title: &str, figures: &[Figure]) -> String {
    let mut rules = Vec::new();
    for rule in figures.iter().flat_map(|figure| &figure.rules) {
        rules.extend((!rules.contains(rule)).then_some(*rule));
    }
    let (rules, on_a_page) = (rules.join(" "), figures[0].on_a_page);
    let figures: String = figures.iter().map(|figure| &*figure.html).collect();
    format!(
        "<section>\n<h1>{title}</h1>\n<p>{rules}</p>\n<div class=\"of-{on_a_page}\">\n{figures}</div>\n\
         <footer>{number}</footer>\n</section>\n"
    )
}

fn rules(problem: &Problem) -> Vec<&'static str> {
    let has_blocked = problem.shape().squares().any(|square| problem.is_blocked(square));
    let rules = [
        (
            problem.has_regions(),
            "Put the stated number of queens or stars in each row, column and outlined region. \
             No two may touch, even at a corner.",
        ),
        (
            !problem.has_regions(),
            "On a chequered board, put a queen in each row and column, with no two on a diagonal.",
        ),
        (!split_regions(problem).is_empty(), "Squares with the same letter are one region."),
        (!problem.queens().is_empty(), "A queen or star in a box is given."),
        (has_blocked, "Hatched squares stay empty."),
    ];
    rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
}
