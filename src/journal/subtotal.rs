//! How far a count has come.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Shard;
use crate::model::{Amount, Army, Kind, Shape};

/// How far one shard, or a whole count, has come.
///
/// It displays and serialises as the result of a shard. Neither form can pass for the total: the
/// text is no bare number, and the JSON has no `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtotal {
    pub(super) shape: Shape,
    /// The pieces, unless the board is plain.
    pub(super) army: Option<(Kind, Amount)>,
    pub(super) shard: Shard,
    pub(super) tasks: u64,
    pub(super) recorded: u64,
    pub(super) twelfths: u128,
}

impl Subtotal {
    /// The number of tasks in the shard, or in the whole count.
    pub fn tasks(&self) -> u64 {
        self.tasks
    }

    /// The number of its tasks that have a record.
    pub fn recorded(&self) -> u64 {
        self.recorded
    }

    /// The sum of its records, in twelfths of a solution, over all numbers of pieces.
    pub fn twelfths(&self) -> u128 {
        self.twelfths
    }
}

impl fmt::Display for Subtotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, army, shard, twelfths, .. } = self;
        let army =
            army.and_then(|part| Army::new([part]).ok()).map(|army| format!(", for {army},"));
        let army = army.unwrap_or_default();
        write!(f, "partial: shard {shard} of {shape}{army} has the subtotal {twelfths}/12")
    }
}

impl Serialize for Subtotal {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let object = json!({
            "shard": self.shard.to_string(), "partial": true, "complete": false,
            "pieces": self.tasks, "twelfths": self.twelfths.to_string(),
        });
        self.shape.object_with(object).serialize(json)
    }
}
