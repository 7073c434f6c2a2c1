//! Writes a generated puzzle. Every reader of regions takes each form back.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::formats::queens::link;
use crate::model::Square;
use crate::regions::Generated;

impl Generated {
    /// The puzzle as rows of letters. Several stars are stated above them, as in `10 10 2`.
    pub fn grid(&self) -> String {
        let (n, stars, rows) =
            (self.problem().size(), self.problem().stars(), self.rows().join("\n"));
        if stars == 1 { rows } else { format!("{n} {n} {stars}\n{rows}") }
    }

    /// The puzzle as a puzz.link address.
    pub fn link(&self) -> String {
        link::write(self.problem()).expect("its regions are connected")
    }

    fn rows(&self) -> Vec<String> {
        let (problem, n) = (self.problem(), self.problem().size());
        let label = |square| problem.region_label(problem.region(square)?);
        let row = |row| (0..n).filter_map(|column| label(Square::new(row, column))).collect();
        (0..n).map(row).collect()
    }
}

/// The puzzle with its solution and its grade, as `generate --format json` prints it.
impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let (problem, rating) = (self.problem(), self.rating());
        let object = json!({
            "n": problem.size(), "stars": problem.stars(), "regions": self.rows(),
            "squares": Vec::from_iter(self.solution().squares()),
            "grade": rating.grade(), "score": rating.score(),
        });
        object.serialize(json)
    }
}
