//! However an answer is written and whatever stands around it, the verdict is never the wrong one.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use queenside::formats::{AnswerFormat, AnswerReader};
use queenside::queens::{self, Options, Problem};

use super::brute_force::{Puzzle, config};
use super::writers::{WRITERS, Writer};
use crate::support::board_for;

/// Titles, timings, prose and code. None of them is a reason to refuse.
const HARMLESS: [&str; 21] = [
    "",
    "N-Queens solver",
    "Solutions:",
    "Solution 1:",
    "Done.",
    "Mark: x",
    "Note (x)",
    "Your answer is correct",
    "No valid column in row 2",
    "Solutions per second: 1000",
    "Process returned 0 (0x0)",
    "Time: 0.003 s",
    "Elapsed: 12 ms",
    "Nodes visited: 2,057",
    "Seed: 12345",
    "Run on 2026-01-03 at 10:02",
    "Process finished with exit code 0",
    "$ python3 queens.py",
    "Each queen is safe from the others",
    "print(solve(n))",
    "=====",
];

/// Lines that look like a part of an answer, but place no queen.
const STRAY: [&str; 13] = [
    "Q = queen",
    "Press Q to quit",
    "version 1.2.3",
    "12:30:45",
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

const PANELS: [&str; 3] = [
    "Wrong Answer\nInput\nn =\n#\nOutput\nOWN\nExpected\nRIGHT",
    "输入\nn =\n#\n输出\nOWN\n预期结果\nRIGHT",
    "Input: #\nExpected:\nRIGHT\nYour Output:\nOWN",
];

#[derive(Clone, Debug)]
struct Sample {
    size: usize,
    /// How many solutions its board has.
    total: usize,
    placements: Vec<Vec<u32>>,
    is_right: bool,
    writer: Writer,
}

/// Some solutions, of which one may have a queen moved along its row.
fn samples() -> impl Strategy<Value = Sample> {
    let solutions =
        Vec::from_iter((4..=8).map(|size| Puzzle { size, ..Puzzle::default() }.solutions()));
    let some =
        |all: Vec<Vec<u32>>| (Just(all.len()), subsequence(all.clone(), 1..=all.len().min(5)));
    let picks = select(solutions).prop_flat_map(some);
    (picks, any::<Option<[Index; 3]>>(), select(&WRITERS[..])).prop_map(
        |((total, mut placements), mistake, writer)| {
            let (size, count) = (placements[0].len(), placements.len());
            if let Some([placement, row, shift]) = mistake {
                let column = &mut placements[placement.index(count)][row.index(size)];
                *column = (*column + 1 + shift.index(size - 1) as u32) % size as u32;
            }
            // A table of one row would be a longer list, and one matrix stands beside no other.
            let writer = if count == 1 && writer.needs_several { WRITERS[0] } else { writer };
            Sample { size, total, placements, is_right: mistake.is_none(), writer }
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
    fn a_total_must_be_the_number_listed_or_the_count(
        sample in samples(),
        claimed in 1..12_usize,
        form in select(&["Total: #", "Found # solutions.", "count = #", "# solutions"][..]),
        is_above: bool,
    ) {
        let mut parts = [sample.text(&[]), form.replace('#', &claimed.to_string())];
        parts.rotate_left(is_above.into());
        let text = parts.join("\n\n");
        let is_right = sample.is_right && [sample.placements.len(), sample.total].contains(&claimed);
        let verdict = sample.verdict(&text, true, None);
        prop_assert_ne!(verdict, Some(!is_right), "\n{}", text);
        prop_assert!(verdict.is_some() || !sample.is_right, "\n{}", text);
    }

    #[test]
    fn the_fast_path_for_leetcode_reads_what_the_plain_one_does(
        boards in vec((2..5_usize).prop_flat_map(|n| vec(vec(select(&['.', '.', 'Q'][..]), n), n)), 1..4),
    ) {
        let rows = |board: &Vec<Vec<char>>| Vec::from_iter(board.iter().map(String::from_iter));
        let boards = Vec::from_iter(boards.iter().map(rows));
        let read = |text: String| {
            let answer = AnswerReader::new().read(&text).unwrap();
            Vec::from_iter(answer.iter().map(|it| (it.size(), it.pieces())))
        };
        prop_assert_eq!(read(format!("{boards:?}")), read(format!("boards = {boards:?}")));
    }

    #[test]
    fn a_repeat_or_a_crash_is_never_valid(mut sample in samples(), crash: bool) {
        let mut text = sample.text(&[]) + "\nTraceback (most recent call last):\nKeyError: 3";
        if !crash {
            sample.placements.push(sample.placements[0].clone());
            text = sample.text(&[]);
        }
        prop_assert_ne!(sample.verdict(&text, true, None), Some(true), "\n{}", text);
    }

    #[test]
    fn a_panel_is_valid_only_with_every_solution(sample in samples(), panel in select(&PANELS[..])) {
        let all = Puzzle { size: sample.size, ..Puzzle::default() }.solutions();
        let text = panel.replace('#', &sample.size.to_string()).replace("OWN", &sample.text(&[]));
        let text = text.replace("RIGHT", &(sample.writer.write)(&all).join("\n"));
        let is_right = sample.is_right && sample.placements.len() == sample.total;
        let verdict = sample.verdict(&text, false, None);
        prop_assert_ne!(verdict, Some(!is_right), "\n{}", text);
        prop_assert!(verdict.is_some() || !sample.is_right, "\n{}", text);
    }

    #[test]
    fn other_pieces_are_judged_alike(
        army in select(&["king=3", "rook=2,knight=1", "bishop=4"][..]),
        pick: Index,
        mistake in any::<Option<Index>>(),
        (separator, free) in select(&[("", "."), (" ", "_"), (",", ""), ("\t", ""), (";", ".")][..]),
        extra in lines(HARMLESS.into()),
    ) {
        let problem = board_for(3, 4, army.parse().unwrap());
        let all = queens::solutions(&problem, &Options::new()).unwrap();
        let all = Vec::from_iter(all.map(|it| Vec::from_iter(it.unwrap().rows().collect::<String>().chars())));
        let mut cells = pick.get(&all).clone();
        let first = cells.iter().position(|&cell| cell != '.').unwrap();
        cells.swap(first, mistake.map_or(first, |square| square.index(12)));
        let cell = |cell: &char| cell.to_string().replace('.', free);
        let rows = cells.chunks(4).map(|row| Vec::from_iter(row.iter().map(cell)).join(separator));
        let mut parts = vec![Vec::from_iter(rows).join("\n")];
        extra.iter().for_each(|(place, line)| parts.insert(place.index(parts.len() + 1), line.to_string()));
        let text = parts.join("\n");
        let answer = AnswerReader::new().problem(&problem).read(&text);
        prop_assert!(answer.is_ok(), "{:?}\n{}", answer, text);
        let report = queens::check(Some(&problem), &answer.unwrap(), &Options::new()).unwrap();
        prop_assert_eq!(report.is_valid(), all.contains(&cells), "\n{}", text);
    }

    #[test]
    fn a_claim_is_valid_only_if_it_is_true(
        size in 2..=8_usize,
        error in 0..3_usize,
        form in select(&["#", "Output: #", "Total solutions: #", "Found # solutions."][..]),
        denial in select(&["[]", "No solution", "UNSAT", "s UNSATISFIABLE", "None"][..]),
        extra in lines(HARMLESS.into()),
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
