//! However an answer is written and whatever stands around it, the verdict is never the wrong one.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use queenside::formats::{AnswerFormat, AnswerReader};
use queenside::queens::{self, Options, Problem};

use super::brute_force::{Puzzle, config};
use super::writers::{WRITERS, Writer};

/// Titles, totals, timings, prose and code. None of them is a reason to refuse.
const HARMLESS: [&str; 16] = [
    "",
    "N-Queens solver",
    "Solutions:",
    "Solution 1:",
    "Done.",
    "Time: 0.003 s",
    "Elapsed: 12 ms",
    "Nodes visited: 2,057",
    "Total solutions: 92",
    "Seed: 12345",
    "Run on 2026-01-03 at 10:02",
    "Process finished with exit code 0",
    "$ python3 queens.py",
    "Each queen is safe from the others",
    "print(solve(n))",
    "=====",
];

/// Lines that look like a part of an answer, but place no queen.
const STRAY: [&str; 15] = [
    "Q = queen",
    "Press Q to quit",
    "version 1.2.3",
    "12:30:45",
    "42",
    "-1",
    "(3, 4)",
    "(1, 1)",
    "took 3 tries and 17 steps",
    "Trying row 2, column 3",
    "board = []",
    "True",
    "...",
    "]",
    "x[0] = 1",
];

#[derive(Clone, Debug)]
struct Sample {
    size: usize,
    placements: Vec<Vec<u32>>,
    is_right: bool,
    writer: Writer,
}

/// Some solutions, of which one may have a queen moved along its row.
fn samples() -> impl Strategy<Value = Sample> {
    let solutions =
        Vec::from_iter((4..=8).map(|size| Puzzle { size, ..Puzzle::default() }.solutions()));
    let picks = prop::collection::vec(any::<Index>(), 1..6);
    (select(solutions), picks, any::<Option<[Index; 3]>>(), select(&WRITERS[..])).prop_map(
        |(all, picks, mistake, writer)| {
            let size = all[0].len();
            let mut placements = Vec::from_iter(picks.iter().map(|pick| pick.get(&all).clone()));
            if let Some([placement, row, shift]) = mistake {
                let column = &mut placements[placement.index(picks.len())][row.index(size)];
                *column = (*column + 1 + shift.index(size - 1) as u32) % size as u32;
            }
            Sample { size, placements, is_right: mistake.is_none(), writer }
        },
    )
}

fn lines(pool: Vec<&'static str>) -> impl Strategy<Value = Vec<(Index, &'static str)>> {
    let placed = |(places, lines): ([Index; 3], Vec<_>)| places.into_iter().zip(lines).collect();
    (any::<[Index; 3]>(), subsequence(pool, 0..=3)).prop_map(placed)
}

impl Sample {
    /// The answer, with lines before, between and after its parts.
    fn text(&self, extra: &[(Index, &str)]) -> String {
        let mut parts = (self.writer.write)(&self.placements);
        for (place, line) in extra {
            parts.insert(place.index(parts.len() + 1), line.to_string());
        }
        parts.join("\n")
    }

    fn verdict(&self, text: &str, has_problem: bool, format: Option<AnswerFormat>) -> Option<bool> {
        let problem = has_problem.then(|| Problem::new(self.size));
        let answer =
            AnswerReader::new().problem(problem.as_ref()).format(format).read(text).ok()?;
        Some(queens::check(problem.as_ref(), &answer, &Options::new()).ok()?.is_valid())
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_named_format_is_always_read(sample in samples(), has_problem: bool) {
        let text = sample.text(&[]);
        let verdict = sample.verdict(&text, has_problem, Some(sample.writer.format));
        prop_assert_eq!(verdict, Some(sample.is_right), "\n{}", text);
    }

    #[test]
    fn titles_and_timings_change_no_verdict(sample in samples(), extra in lines(HARMLESS.into())) {
        let (bare, text) = (sample.text(&[]), sample.text(&extra));
        let verdict = sample.verdict(&text, true, None);
        prop_assert_ne!(verdict, Some(!sample.is_right), "\n{}", text);
        if sample.is_right && sample.writer.takes_titles {
            prop_assert_eq!(verdict, sample.verdict(&bare, true, None), "\n{}", text);
        }
    }

    #[test]
    fn stray_lines_never_turn_a_verdict(
        sample in samples(),
        extra in lines([&HARMLESS[..], &STRAY].concat()),
        has_problem: bool,
    ) {
        let text = sample.text(&extra);
        let verdict = sample.verdict(&text, has_problem, None);
        prop_assert_ne!(verdict, Some(!sample.is_right), "\n{}", text);
    }

    #[test]
    fn a_wrong_placement_is_not_lost_among_right_ones_in_another_format(
        sample in samples().prop_filter("wrong", |sample| !sample.is_right),
        other in select(&WRITERS[..]),
        is_above: bool,
        has_problem: bool,
    ) {
        let solutions = Puzzle { size: sample.size, ..Puzzle::default() }.solutions();
        let mut texts = [sample.text(&[]), (other.write)(&solutions[..2]).join("\n")];
        texts.rotate_left(is_above.into());
        let text = texts.join("\n\n");
        prop_assert_ne!(sample.verdict(&text, has_problem, None), Some(true), "\n{}", text);
    }

    #[test]
    fn a_claim_is_valid_only_if_it_is_true(
        size in 2..=8_usize,
        error in 0..3_usize,
        form in select(&["#", "Output: #", "Total solutions: #", "Found # solutions."][..]),
        denial in select(&["[]", "No solution", "UNSAT", "s UNSATISFIABLE", "None"][..]),
        extra in lines(HARMLESS.iter().copied().filter(|line| !line.contains("92")).collect()),
    ) {
        let count = Puzzle { size, ..Puzzle::default() }.solutions().len();
        let claimed = form.replace('#', &(count + error).to_string());
        for (claim, is_right) in [(claimed.as_str(), error == 0), (denial, count == 0)] {
            let mut lines = vec![claim];
            extra.iter().for_each(|(place, line)| lines.insert(place.index(lines.len() + 1), line));
            let (text, problem) = (lines.join("\n"), Problem::new(size));
            if let Ok(answer) = AnswerReader::new().problem(&problem).read(&text) {
                let report = queens::check(Some(&problem), &answer, &Options::new());
                prop_assert_eq!(report.unwrap().is_valid(), is_right, "\n{}", text);
            }
        }
    }
}
