//! How a problem was put: what came with it, but has no part in its solutions.

use super::{Problem, Square};
use crate::base::is_unprintable;
use crate::base::words::{capitals, letters, passed_over};

const MAX_QUOTED_LABEL: usize = 24;

/// Puzzles that differ only in this are equal.
#[derive(Clone, Debug, Default)]
pub(super) struct Wording {
    /// What each region is called, or nothing.
    pub labels: Vec<String>,
    /// The colour that its text lists for each region, or nothing.
    pub colours: Vec<String>,
    /// Whether it has one star only because its text said nothing else.
    pub assumes_stars: bool,
    pub passed_over: Vec<usize>,
    pub marks: PlayerMarks,
    /// How its screenshot was read, if it is from one.
    pub screenshot: Option<String>,
}

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Wording {}

/// What a player had put on the board that a puzzle was read from.
#[derive(Clone, Debug, Default)]
pub enum PlayerMarks {
    #[default]
    Absent,
    Known {
        stars: Vec<Square>,
        crosses: Vec<Square>,
    },
    /// What is on this square of the screenshot could not be made out.
    Unclear(Square),
}

impl Problem {
    /// What the puzzle's author calls a region, or its colour in a screenshot, if that is known.
    pub fn region_label(&self, region: usize) -> Option<&str> {
        self.wording.labels.get(region).map(String::as_str)
    }

    /// Which lines of its text had words but no part in it, if any: `passed over lines 1, 4-6`.
    pub fn passed_over(&self) -> Option<String> {
        passed_over(&self.wording.passed_over)
    }

    /// If it is from a screenshot, the size that was found there, and why it has its stars.
    pub fn how_read(&self) -> Option<&str> {
        self.wording.screenshot.as_deref()
    }

    /// The words that may name the colour of a region.
    pub(crate) fn colour_name(&self, region: usize) -> Option<&str> {
        self.wording.colours.get(region).map(String::as_str).or(self.region_label(region))
    }

    /// What a grid calls a region.
    pub(crate) fn label(&self, region: usize) -> String {
        self.region_label(region).map_or_else(|| capitals(region), String::from)
    }

    /// What a sentence calls a region: its label, or its letter in a picture if that is too long.
    pub(crate) fn region_name(&self, region: usize) -> String {
        self.short_label(region).map_or_else(|| letters(region), String::from)
    }

    /// The label of a region, if a message can quote it as it is.
    pub(crate) fn short_label(&self, region: usize) -> Option<&str> {
        let label = self.region_label(region)?;
        (label.chars().count() <= MAX_QUOTED_LABEL && !label.contains(is_unprintable))
            .then_some(label)
    }

    /// Whether it is a region puzzle that has one star only because its text said nothing else.
    pub(crate) fn has_assumed_stars(&self) -> bool {
        self.wording.assumes_stars
    }

    pub(crate) fn player_marks(&self) -> &PlayerMarks {
        &self.wording.marks
    }

    /// This problem, with what its reader passed over and assumed.
    pub(crate) fn with_reading(self, passed_over: Vec<usize>, assumes_stars: bool) -> Self {
        Self { wording: Wording { passed_over, assumes_stars, ..self.wording }, ..self }
    }

    pub(crate) fn with_marks(self, marks: PlayerMarks) -> Self {
        Self { wording: Wording { marks, ..self.wording }, ..self }
    }

    /// The colours go with the labels in their order: A, B, C or 0, 1, 2.
    pub(crate) fn with_colours(self, listed: &[String]) -> Self {
        let labels = &self.wording.labels;
        let colour = |own: &String| {
            let earlier = labels.iter().filter(|it| (it.len(), *it) < (own.len(), own));
            listed.get(earlier.count()).cloned()
        };
        let colours = labels.iter().map(colour).collect::<Option<_>>().unwrap_or_default();
        Self { wording: Wording { colours, ..self.wording }, ..self }
    }

    pub(crate) fn with_screenshot(self, how_read: String) -> Self {
        Self { wording: Wording { screenshot: Some(how_read), ..self.wording }, ..self }
    }
}
