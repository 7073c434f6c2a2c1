//! What no reader of placements took: sizes, totals, "no solution" and failures. Anything else is
//! passed over, unless it has the shape of data.

use std::collections::HashMap;

use super::found::{Found, ambiguous};
use crate::formats::captions::{Caption, bare_numbers, captions, is_harmless, shape_of_data};
use crate::formats::names::Name::{Blocked, Unknown};
use crate::formats::names::{Name, is_no_condition};
use crate::formats::text::Lexeme::{self, Mark, Number, Word};
use crate::formats::text::{Remark, Source, has_any, is_among, lexemes, span_of, symbols, words};
use crate::model::AnswerFormat::{Columns, Count, NoSolution};
use crate::model::{Answer, Claim, Kind, Natural, Problem, ReadError};

/// The words of which the name of a total is made.
const TOTAL: &str = "total number no of the found solutions solution count models for all n queens \
    possible valid different ways to place info";
/// With one of these, a total may count the solutions up to symmetry.
const UNIQUE: &str = "distinct unique fundamental";
/// These deny a solution wherever they stand, and the others only as the whole value of a line.
const DENIALS: &str = "no solution,no valid,no possible,no feasible,solution not found,\
    not find a solution,does not exist,doesn't exist,not possible,impossible,unsolvable,无解";
const DENYING_WORDS: &str = "-1 unsat unsatisfiable";
/// What a function returns when it has nothing, or nothing more.
const NOTHING: &str = "no none null nil false";
const FAILURES: &str = "traceback (most,segmentation fault,core dumped,exception in thread,\
    panicked at,terminate called,stack overflow,runtime error,limit exceeded,\
    执行出错,超出时间限制";

/// Notes a size that the top of the text states, since lists and boards are read by it.
pub fn look_ahead(source: &Source, found: &mut Found) {
    let top = source.clone().remarks().take(16).filter(|remark| remark.text.len() < 200);
    let mut sizes = top.flat_map(|it| captions(&lexemes(it.text))).filter_map(|it| sides(&it));
    found.hint = sizes.next().filter(|&first| sizes.all(|other| other == first));
}

fn sides(caption: &Caption) -> Option<[usize; 2]> {
    match caption {
        Caption::Sides(sides) => Some(*sides),
        Caption::Setting { name: Name::Size, value, .. } => Some([value.parse().ok()?; 2]),
        _ => None,
    }
}

pub fn is_denial(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', '=', '.', '!']).to_lowercase();
    let (label, value) = line.rsplit_once(':').unwrap_or(("", &line));
    let is_answer =
        label.is_empty() || Name::of(label.trim_end_matches(char::is_numeric)) == Name::Solution;
    // Code may hold the words, and so may a step of a search.
    let is_step = || words(&line).any(|it| is_among(it, "row column move position backtracking"));
    let is_plain =
        DENIALS.split(',').any(|it| line.contains(it)) && !line.contains(['"', '(']) && !is_step();
    let value = value.trim().trim_start_matches("s ");
    is_plain || is_answer && (is_among(value, DENYING_WORDS) || is_among(value, NOTHING))
}

fn is_failure(line: &str) -> bool {
    let (name, lower) = (line.split(':').next().unwrap_or_default(), line.to_lowercase());
    let is_error = name.len() > 6 && (name.ends_with("Error") || name.ends_with("Exception"));
    let is_stopped = is_among(line.trim(), "killed aborted");
    is_error && !name.contains(' ')
        || is_stopped
        || FAILURES.split(',').any(|it| lower.contains(it))
}

fn natural(word: Lexeme) -> Option<Natural> {
    match word {
        Number(number) => Natural::from_digits(&number.to_string()),
        Word(word) if word.len() < 3000 => Natural::from_digits(&word.replace(',', "")),
        _ => None,
    }
}

/// The total that a clause states, and whether it surely is one. `Partial solutions: 57` is not.
fn total(clause: &[Lexeme], line: usize) -> Option<(Claim, bool)> {
    let is = |word: &Lexeme, list| matches!(word, Word(it) if is_among(it, list));
    let has = |words: &[Lexeme], list| words.iter().any(|it| is(it, list));
    let is_plain = |words: &[Lexeme]| {
        words.iter().all(|it| !matches!(it, Word(_)) || is(it, TOTAL) || is(it, UNIQUE))
    };
    let (count, is_sure) = match clause.strip_suffix(&[Mark('.')]).unwrap_or(clause) {
        [name, value] if is(name, "total") => (natural(*value)?, true),
        [name @ .., Mark(':' | '=') | Word("is" | "are"), value]
            if !matches!(name, [.., Word("n" | "N")]) =>
        {
            let is_of_queens =
                matches!(name, [.., of, last] if is(last, "queens") && is(of, "total of"));
            let is_sure =
                is_plain(name) && has(name, "total solutions count models ways") && !is_of_queens;
            let may_be = is_sure || has(name, "solutions answer result");
            natural(*value).zip(may_be.then_some(is_sure))?
        }
        _ => (1..clause.len()).find_map(|at| {
            let (before, after) = (&clause[..at - 1], &clause[at..clause.len().min(at + 3)]);
            let noun = after.iter().position(|it| is(it, "solution solutions"))?;
            let is_adjective = |it| is(it, "total possible valid different") || is(it, UNIQUE);
            let count =
                natural(clause[at - 1]).filter(|_| after[..noun].iter().all(is_adjective))?;
            let is_part =
                has(before, "first showing") || has(before, "of") && !has(before, "total");
            Some((count, !is_part))
        })?,
    };
    Some((Claim { may_be_unique: has(clause, UNIQUE), ..Claim::new(count, line) }, is_sure))
}

/// Reads what is left beside the placements of `answer`.
pub fn read(mut source: Source, answer: &mut Answer, found: &mut Found) -> Result<(), ReadError> {
    let own_size = answer.get(0).map(|first| first.size());
    let size = found.board().map(|it| it[0].max(it[1])).or(own_size).unwrap_or(8);
    let (mut unread, mut numbers, mut doubtful, mut title) =
        (Vec::new(), Vec::new(), Vec::new(), "");
    let wording = |text| str::bytes(text).filter(|byte| !byte.is_ascii_digit());
    let (text, has_placements) = (source.text.trim_end(), !answer.is_empty());
    let is_last =
        |it: Remark| has_placements && it.is_whole && span_of(it.text, text).end >= text.len();
    for remark in source.remarks() {
        // A long answer repeats its titles, and one look at them is enough.
        let is_old = answer.failure.is_some()
            || !title.is_empty() && wording(remark.text).eq(wording(title));
        let words = if is_old { Vec::new() } else { lexemes(remark.text) };
        let is_read = match words[..] {
            [] => false,
            [number] | [number, Mark('.')] if natural(number).is_some() => {
                // A number on the line of a placement is its serial number.
                let is_alone = remark.is_whole || answer.is_empty();
                numbers.extend(natural(number).zip(is_alone.then_some(remark.line)));
                true
            }
            // `print(solve())` ends its boards with `None`, and Prolog its answers with `false.`
            [Word(word)] | [Word(word), Mark('.')]
                if is_among(word, NOTHING) && is_last(remark) && found.sides.len() < 2 =>
            {
                false
            }
            _ if is_failure(remark.text) => answer.failure.replace(remark.line).is_none(),
            _ => read_remark(remark, &words, size, &mut doubtful, found)?,
        };
        if !is_old {
            let has_one_number = words.iter().filter(|it| matches!(it, Number(_))).count() < 2;
            title = if !is_read && has_one_number { remark.text } else { "" };
        }
        unread.extend((remark.is_whole && !is_read).then_some(remark));
    }
    // The one solution of n = 1 is written as `0`.
    let may_be_column = found.board().is_none_or(|it| it[0] == 1) && !found.names(Count);
    if let ("0" | "1", true, [(number, line)]) = (source.text.trim(), may_be_column, &numbers[..]) {
        return push_lone_column(number == &1, *line, answer, found);
    }
    let are_serials =
        numbers.len() == answer.len() && numbers.iter().zip(1..).all(|it| it.0.0 == it.1);
    let is_total =
        |it: &(Natural, _)| !are_serials && own_size.is_none_or(|size| it.0 != size as u128);
    numbers.into_iter().filter(is_total).for_each(|(count, line)| found.claim(count, line));
    // `Found 1 solution` and then `Found 2 solutions` count them as they come.
    if found.claims.len() == answer.len()
        && found.claims.iter().zip(1..).all(|it| it.0.count == it.1)
    {
        found.claims.clear();
    }
    if answer.is_empty() && found.claims.is_empty() {
        found.claims.append(&mut doubtful);
    }
    if found.reader.format.is_none() && !(answer.is_empty() && found.claims.is_empty()) {
        if answer.is_empty() {
            refuse_titled(&unread)?;
        }
        refuse_unread(&unread, size, answer.is_empty())?;
    }
    let is_blank = source.text.trim().is_empty();
    let claimed = (found.is_denied || is_blank && found.claims.is_empty()).then_some(NoSolution);
    answer.read_as = answer.read_as.or(claimed).or(found.claims.first().map(|_| Count));
    let lines = unread.iter().map(|it| it.line).chain(doubtful.iter().map(|it| it.line));
    answer.passed_over = source.with_skipped(lines.chain(answer.passed_over.drain(..)).collect());
    Ok(())
}

/// Where no placement was read, whatever follows `Solution 1:` is one that could not be.
fn refuse_titled(lines: &[Remark]) -> Result<(), ReadError> {
    for (index, line) in lines.iter().enumerate() {
        let (label, value) = line.text.split_once(':').unwrap_or((line.text, ""));
        let is_title = words(label).map(|it| is_among(it, "solution")).eq([true, false])
            && label.ends_with(char::is_numeric);
        let has_next = lines.get(index + 1).is_some_and(|next| next.line == line.line + 1);
        if is_title && (has_next || !value.trim().is_empty()) {
            return Err(line.unread("a placement or its title"));
        }
    }
    Ok(())
}

/// Refuses placements in a notation that is not read, so that neither right ones nor a right total
/// vouch for them. They are no prose, and are a board's worth of lines of one length. Beside
/// nothing but a total, any two such lines will do.
fn refuse_unread(lines: &[Remark], size: usize, is_total: bool) -> Result<(), ReadError> {
    let is_word = |word: &str| word.chars().filter(|it| it.is_lowercase()).count() > 2;
    let length = |line: &Remark| {
        let text = line.text.trim();
        let may_be_prose = text.contains([' ', ':']) || text.starts_with(char::is_uppercase);
        let is_prose = may_be_prose && words(text).any(is_word);
        let is_border = || text.chars().all(|it| "-=+~_*#| ".contains(it));
        (!is_prose && !is_border()).then(|| symbols(text).count()).filter(|&it| it >= size)
    };
    let mut alike = HashMap::new();
    for (line, length) in lines.iter().filter_map(|line| Some((line, length(line)?))) {
        let (first, count) = alike.entry(length).or_insert((line, 0));
        if !is_total && first.line + *count != line.line {
            (*first, *count) = (line, 0);
        }
        *count += 1;
        if *count >= if is_total { 2 } else { size.max(3) } {
            return Err(first.unread("a placement or a row"));
        }
    }
    Ok(())
}

/// Whether a line ends in a letter for each row, as `b d a c` does, that are not the files in
/// order.
fn is_lettered(words: &[Lexeme], size: usize) -> bool {
    let value = words.rsplit(|word| *word == Mark(':')).next().unwrap_or_default();
    let letters = value.iter().filter(|word| !matches!(word, Mark(_))).map(|word| match word {
        Word(word) if word.len() == 1 => Some(usize::from(word.as_bytes()[0] & 31)),
        _ => None,
    });
    let letters: Vec<_> = letters.collect::<Option<_>>().unwrap_or_default();
    size > 3 && letters.len() == size && !letters.into_iter().eq(1..=size)
}

fn push_lone_column(
    is_one: bool,
    line: usize,
    answer: &mut Answer,
    found: &mut Found,
) -> Result<(), ReadError> {
    if !is_one && found.board() == Some([1, 1]) && found.reader.format.is_none() {
        return Err(ambiguous(Count, Columns, line));
    }
    answer.push_list(&[is_one.into()], line, found.reader.base);
    answer.read_as = Some(Columns);
    Ok(())
}

/// Takes up the captions of a line, and says whether it has any.
fn read_remark(
    remark: Remark,
    words: &[Lexeme],
    size: usize,
    doubtful: &mut Vec<Claim>,
    found: &mut Found,
) -> Result<bool, ReadError> {
    let (problem, line, is_named) =
        (found.reader.problem, remark.line, found.reader.format.is_some());
    let stars = problem.map_or(1, Problem::stars);
    let is_torus = problem.map_or(found.reader.is_torus, Problem::is_torus);
    // The header of a puzzle may stand over its solution, and the labels of a table over that.
    let numbers = bare_numbers(remark.text).unwrap_or_default();
    let is_header = numbers == [size, size] || numbers == [size, size, stars];
    let is_labels =
        remark.text.trim_start().starts_with("#  ") && numbers.iter().copied().eq(1..=size);
    let mut is_read = is_header;
    for caption in captions(words) {
        is_read |= sides(&caption).inspect(|&sides| found.state_sides(sides, line)).is_some();
        let agrees = match caption {
            Caption::Pieces(Kind::Queen, number @ 2..) if found.is_for_queens() && stars == 1 => {
                found.state_sides([number as usize; 2], line);
                true
            }
            Caption::Setting { name: Name::Stars, value, .. } => value.parse() == Ok(stars),
            Caption::Setting { name: Name::Torus, value, .. } => {
                is_among(&value, "true yes 1") == is_torus
            }
            Caption::Setting { name: Unknown | Blocked, written, value, has_colon: false } => {
                let is_legend = written.len() == 1 && value.starts_with(char::is_alphabetic);
                is_legend || is_no_condition(&value, size.saturating_mul(size))
            }
            _ => true,
        };
        if !agrees && !is_named {
            return Err(remark.unread("a condition of the problem"));
        }
    }
    // A failed test shows two answers, and nothing says which is the user's.
    let is_assertion = words.contains(&Word("assert")) || words.starts_with(&[Mark('='); 2]);
    let is_comparison =
        is_assertion && !remark.is_whole || has_any(remark.text, &["but was", ", got "]);
    let shape = shape_of_data(remark.text, words, size)
        .or(is_lettered(words, size).then_some("a placement"))
        .or(is_comparison.then_some("the expected answer or yours"));
    if let Some(shape) =
        shape.filter(|_| !(is_header || is_labels || is_named || is_harmless(words)))
    {
        return Err(remark.unread(shape));
    }
    let is_denial = is_denial(remark.text);
    let total =
        words.split(|word| matches!(word, Mark(',' | ';' | '('))).find_map(|it| total(it, line));
    found.is_denied |= is_denial && total.is_none();
    let Some((claim, is_sure)) = total.or(is_denial.then(|| (Claim::new(0.into(), line), true)))
    else {
        return Ok(is_read);
    };
    let claim = Claim { size: found.sides.last().map(|it| it.0[0]), ..claim };
    if is_sure { &mut found.claims } else { doubtful }.push(claim);
    Ok(true)
}
