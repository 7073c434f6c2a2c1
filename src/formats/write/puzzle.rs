//! Writes a problem, or a generated or mended puzzle. The readers take each form back.

use std::io::Write;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::ask;
use crate::base::Control;
use crate::base::words::capitals;
use crate::model::{Amount, Army, Diagonal, Error, Kind, Options, PlacedPiece};
use crate::model::{PlayerMarks, Problem, Square};
use crate::regions::{Generated, Mend};

/// Writes `problem` as a line of JSON, with only the keys that it needs.
///
/// ```
/// use queenside::queens::Options;
///
/// let mut text = Vec::new();
/// queenside::formats::write_problem(&"x./.Q".parse()?, &Options::new(), &mut text)?;
/// assert_eq!(text, b"{\"n\":2,\"queens\":[[1,1]],\"blocked\":[[0,0]]}\n");
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// As for [`write_dimacs`](super::write_dimacs), but for a board of any size.
pub fn write_problem(
    problem: &Problem,
    options: &Options,
    mut out: impl Write,
) -> Result<(), Error> {
    options.allow_only("an export", &[])?;
    ask::require_stars(problem, &options.control)?;
    let (size, control) = (problem.size(), &options.control);
    let mut object = with_conditions(json!(problem.shape()), problem, control);
    control.check()?;
    if let PlayerMarks::Known { stars, crosses } = problem.player_marks() {
        object["marks"] = json!(marks(size, stars, crosses));
    }
    if problem.how_read().is_some() && problem.label(0) != capitals(0) {
        object["colors"] = (0..size).map(|region| problem.label(region)).collect();
    }
    Ok(writeln!(out, "{object}")?)
}

/// `object` with the keys that `problem` needs beside its shape. A huge board has millions of
/// squares, so their lists end early if `control` stops the job.
fn with_conditions(mut object: Value, problem: &Problem, control: &Control) -> Value {
    let until_stopped = |items: &mut dyn Iterator<Item = Value>| {
        Value::from_iter(items.take_while(|_| control.check().is_ok()))
    };
    let width = problem.width();
    let blocked = problem.blocked.iter().map(|index| Square::new(index / width, index % width));
    let is_no_hole = |at: &Square| !problem.has_regions() || problem.region(*at).is_some();
    let others = problem.given().filter(|piece| piece.0 != Kind::Queen);
    let (rising, falling): (Vec<_>, Vec<_>) =
        problem.excluded().partition(|it| matches!(it, Diagonal::Rising(_)));
    for (key, value) in [
        ("stars", json!(problem.has_regions().then(|| problem.stars()))),
        ("regions", problem.has_regions().then(|| until_stopped(&mut regions(problem))).into()),
        ("queens", json!(problem.queens())),
        ("given", json!(PlacedPiece::sorted(others))),
        ("blocked", until_stopped(&mut blocked.filter(is_no_hole).map(|at| json!(at)))),
        ("rising", rising.iter().map(|it| it.number()).collect()),
        ("falling", falling.iter().map(|it| it.number()).collect()),
        ("pieces", json!((!problem.is_n_queens()).then(|| spelt(problem.army())))),
        ("torus", json!(problem.is_torus().then_some(true))),
    ] {
        if !(value.is_null() || value == json!([])) {
            object[key] = value;
        }
    }
    object
}

fn spelt(army: &Army) -> String {
    let parts = army.parts().iter().map(|&(kind, amount)| match amount {
        Amount::Side => kind.to_string(),
        Amount::Exactly(number) => format!("{kind}={number}"),
        Amount::Any => format!("{kind}=any"),
        Amount::Between(first, last) => format!("{kind}={first}..{last}"),
        Amount::Most => format!("{kind}=most"),
    });
    Vec::from_iter(parts).join(",")
}

/// The label of each square, row by row. Unless it `has_labels`, regions go by letters.
pub(super) fn labels(
    problem: &Problem,
    has_labels: bool,
) -> impl Iterator<Item = Vec<String>> + Clone {
    let name = move |region| if has_labels { problem.label(region) } else { capitals(region) };
    let label = move |square| problem.region(square).map_or("#".into(), name);
    (0..problem.size())
        .map(move |row| (0..problem.size()).map(|it| label(Square::new(row, it))).collect())
}

/// Rows are strings if each label is a letter, as those of a screenshot are, and otherwise lists.
fn regions(problem: &Problem) -> impl Iterator<Item = Value> {
    let rows = labels(problem, problem.how_read().is_none());
    let is_letter = |label: String| matches!(label.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z' | b'#']);
    let are_letters = problem.size() > 1 && rows.clone().flatten().all(is_letter);
    rows.map(move |row| if are_letters { json!(row.concat()) } else { json!(row) })
}

/// Rows of `Q`, `x` and `.`.
fn marks(size: usize, stars: &[Square], crosses: &[Square]) -> Vec<String> {
    let mut rows = vec![vec!['.'; size]; size];
    crosses.iter().for_each(|at| rows[at.row][at.column] = 'x');
    stars.iter().for_each(|at| rows[at.row][at.column] = 'Q');
    rows.into_iter().map(String::from_iter).collect()
}

/// The puzzle with its solution and its grade, as `generate --format json` prints it.
impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let (problem, rating) = (self.problem(), self.rating());
        let object = json!({
            "n": problem.size(), "stars": problem.stars(), "regions": Value::from_iter(regions(problem)),
            "squares": Vec::from_iter(self.solution().squares()),
            "grade": rating.grade(), "score": rating.score(),
        });
        object.serialize(json)
    }
}

/// The changes and the mended puzzle, as `mend --format json` prints them.
impl Serialize for Mend {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let before = self.before().problem();
        let change =
            |&(at, to): &(Square, usize)| json!({"square": at, "region": before.label(to)});
        let object = json!({
            "changes": Vec::from_iter(self.changes().iter().map(change)),
            "regions": Value::from_iter(regions(self.problem())), "grade": self.grade(),
            "smallest": self.is_smallest(), "exhaustive": self.is_of_exhaustive_search,
            "before": self.before(),
        });
        with_conditions(object, self.problem(), &Control::new()).serialize(json)
    }
}
