//! The `--format` option of the commands that print placements.

use clap::ValueEnum;
use queenside::formats::queens::Format;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PlacementFormat {
    /// A line a solution: each row's column from 0
    Columns,
    /// Rows of . and Q
    Grid,
    /// One line of JSON, as LeetCode prints it
    Leetcode,
    /// A JSON object a solution
    Json,
}

impl From<PlacementFormat> for Format {
    fn from(format: PlacementFormat) -> Self {
        match format {
            PlacementFormat::Columns => Self::Columns,
            PlacementFormat::Grid => Self::Grid,
            PlacementFormat::Leetcode => Self::Leetcode,
            PlacementFormat::Json => Self::Json,
        }
    }
}
