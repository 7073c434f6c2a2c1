//! `dimacs` and `asp`: the models that solvers print.
//!
//! In the form of the SAT competitions, `c` starts a comment, `s` the status, and `v` a line of
//! literals. A 0 ends each model. MiniSat and solver libraries give the bare list of literals.
//!
//! An ASP model is one or more lines of atoms. Those named `queen`, `queens` or `q` are its queens.

use super::found::Found;
use crate::formats::text::{Pair, Remark, Source, has_any, is_among, numbered, refuse, span_of};
use crate::formats::write::{plain_variables, star_variables};
use crate::model::AnswerFormat::{Asp, Dimacs};
use crate::model::{MAX_PUZZLE_SIZE, ReadError, Square};

pub const STOPPED: &str =
    "the solver stopped without an answer, at a limit or after an error; see its own messages";
pub const QUIET: &str = "the solver found a solution but did not print it; have it print its models, \
    by leaving out clingo's -q or by giving MiniSat an output file";

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (text, starts) =
        (source.text, ["\ns SATISFIABLE", "\ns UN", "\nc UNKNOWN", "\nv -", "\nv 1 "]);
    if has_any(text, &starts) || starts.iter().any(|start| text.starts_with(&start[1..])) {
        read_dimacs(source, found)?;
    }
    if has_any(text, &["queen(", "queens(", "q("]) { read_asp(source, found) } else { Ok(()) }
}

/// For a text without placements. A solver that gave up has claimed nothing, whatever its totals
/// say.
pub fn refuse_stopped(text: &str) -> Result<(), ReadError> {
    refuse_status(text, "unknown indet indeterminate", STOPPED)
}

/// For a text without placements or a total.
pub fn refuse_quiet(text: &str) -> Result<(), ReadError> {
    refuse_status(text, "sat satisfiable", QUIET)
}

fn refuse_status(text: &str, statuses: &str, cause: &str) -> Result<(), ReadError> {
    let is_status = |line: &str| {
        let tagged = ["s ", "c ", "% "].iter().find_map(|tag| line.strip_prefix(tag));
        is_among(tagged.unwrap_or(line).trim(), statuses)
    };
    numbered(text).find(|line| is_status(line.1)).map_or(Ok(()), |line| refuse(line.0, cause))
}

fn read_dimacs(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (mut literals, mut first_line) = (Vec::new(), 0);
    for remark in source.remarks() {
        let (mut words, span) = (remark.text.split_whitespace(), span_of(remark.text, source.text));
        match words.next() {
            Some("c") => source.skip(span, remark.line),
            Some("s") if words.clone().eq(["SATISFIABLE"]) => source.take(span),
            Some("v") => {
                source.take(span);
                for word in words {
                    first_line = if literals.is_empty() { remark.line } else { first_line };
                    match word.parse().map_err(|_| remark.unread("a model"))? {
                        0 => push_model(&std::mem::take(&mut literals), first_line, found)?,
                        literal => literals.push(literal),
                    }
                }
            }
            _ => {}
        }
    }
    let cause = "no 0 ends this model; is the text cut short?";
    if literals.is_empty() { Ok(()) } else { refuse(first_line, cause) }
}

/// Whether a list gives each variable in turn a value, and most of them false.
pub fn is_model(list: &[i32]) -> bool {
    let literals = list.strip_suffix(&[0]).unwrap_or(list);
    literals.iter().zip(1..).all(|(literal, variable)| literal.unsigned_abs() == variable)
        && literals.iter().filter(|&&literal| literal < 0).count() > 2
}

/// Adds a model of the formula that `export` writes. Helper variables come after the last square.
pub fn push_model(literals: &[i32], line: usize, found: &mut Found) -> Result<(), ReadError> {
    let mut literals = literals.to_vec();
    literals.sort_unstable_by_key(|literal| literal.unsigned_abs());
    literals.dedup();
    if literals.windows(2).any(|two| two[0].unsigned_abs() == two[1].unsigned_abs()) {
        return refuse(line, "a variable is both true and false; end each model with 0");
    }
    let variables = literals.last().map_or(0, |literal| literal.unsigned_abs() as usize);
    let sides = match (found.reader.problem.map_or(1, |it| it.stars()), found.board()) {
        (_, board) if !found.is_for_queens() => board,
        (stars @ 2.., board) => board.filter(|it| variables <= star_variables(it[0], stars)),
        (_, board) => board_size(variables, board.map(|it| it[0])).map(|size| [size; 2]),
    };
    let Some(sides @ [height, width]) = sides else {
        let cause =
            format!("the model has {variables} variables, which fit no board that is known");
        return refuse(line, cause + "; name its problem");
    };
    let kinds = Vec::from_iter(found.army.kinds());
    let piece = |&literal: &i32| {
        let index = usize::try_from(literal.checked_sub(1)?).ok()?;
        let kind = *kinds.get(index.checked_div(height * width)?)?;
        Some((kind, Square::new(index / width % height, index % width)))
    };
    found.push_pieces(Dimacs, sides, literals.iter().filter_map(piece), line)
}

/// A puzzle's formula has no more variables than that of the plain board and its regions.
fn board_size(variables: usize, stated: Option<usize>) -> Option<usize> {
    let side = variables.isqrt();
    let fits = |&size: &usize| {
        let (squares, plain) = (size * size, plain_variables(size));
        variables <= squares
            || (plain > squares && variables <= plain + squares)
            || (size > 5 && variables <= 2 * squares && side * side != variables)
    };
    let square = (side * side == variables && side <= MAX_PUZZLE_SIZE).then_some(side);
    let own = || (side / 3..=side.min(MAX_PUZZLE_SIZE)).rfind(|&n| plain_variables(n) == variables);
    stated.filter(|&size| size <= MAX_PUZZLE_SIZE).filter(fits).or_else(own).or(square)
}

fn read_asp(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (mut models, mut last_line, mut is_announced) = (Vec::<Vec<Pair>>::new(), 0, false);
    for remark in source.remarks() {
        let atoms = atoms(remark.text);
        let queens = queens_among(atoms.as_deref().unwrap_or_default(), is_announced, remark)?;
        // Facts may stand one to a line.
        match models.last_mut().filter(|_| last_line + 1 == remark.line && queens.len() < 3) {
            Some(model) => model.extend(queens),
            None => models.extend(Some(queens).filter(|it| !it.is_empty())),
        }
        is_announced = remark.text.starts_with("Answer: ") && atoms.is_none();
        if atoms.is_some() || is_announced {
            last_line = if is_announced { 0 } else { remark.line };
            source.take(span_of(remark.text, source.text));
        }
    }
    found.push_pairs(Asp, &models, None)
}

/// The queens among the atoms of a line, which must have some if it `is_model`.
pub fn queens_among(
    atoms: &[(&str, &str)],
    is_model: bool,
    remark: Remark,
) -> Result<Vec<Pair>, ReadError> {
    let number = |text: &str| text.trim().parse::<i32>().ok().map(i64::from);
    let pair =
        |(row, column)| Some(Pair { numbers: [number(row)?, number(column)?], line: remark.line });
    let pairs = |names: &[&str]| {
        let own = atoms.iter().filter(|atom| names.contains(&atom.0));
        let all: Option<Vec<_>> = own.filter_map(|it| it.1.split_once(',')).map(pair).collect();
        all.ok_or_else(|| remark.unread("a queen"))
    };
    let (queens, blocked) = (pairs(&["queen", "queens", "q"])?, pairs(&["block", "blocked"])?);
    if is_model && queens.is_empty() {
        return refuse(remark.line, "this model has no queen");
    } else if queens.iter().any(|queen| blocked.iter().any(|it| it.numbers == queen.numbers)) {
        return refuse(remark.line, "this model has a queen on a square that it blocks");
    }
    Ok(queens)
}

/// The name and the arguments of each atom, if the line has nothing else and some have arguments.
pub fn atoms(line: &str) -> Option<Vec<(&str, &str)>> {
    let mut depth = 0;
    let is_end = |symbol: char| {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        depth == 0 && " \t.".contains(symbol)
    };
    let atom =
        |word| str::strip_suffix(word, ')').and_then(|it| it.split_once('(')).unwrap_or((word, ""));
    let atoms = Vec::from_iter(line.split(is_end).filter(|word| !word.is_empty()).map(atom));
    let is_name = |name: &str| {
        name.trim_start_matches(['-', '_']).starts_with(char::is_lowercase)
            && name.chars().all(|it| it.is_alphanumeric() || "_-'".contains(it))
    };
    (atoms.iter().all(|it| is_name(it.0)) && atoms.iter().any(|it| !it.1.is_empty()))
        .then_some(atoms)
}
