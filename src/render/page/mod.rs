//! Self-contained pages that replay a method's own steps.
//!
//! Rust runs the real method and records it. The page's script only draws the record.

mod forward_trace;
mod repair_trace;
mod scripts;
mod search;
mod trace;
mod walk;

pub use search::replay_page;
pub use walk::walk_page;

use super::text::escaped;

/// What differs from one kind of page to the next.
struct Page<'a> {
    title: &'a str,
    summary: &'a str,
    /// What the "next" button jumps to.
    goal: &'a str,
    /// An SVG element.
    board: &'a str,
    /// The HTML that stands beside the board.
    panels: &'a str,
    script: &'a str,
    record: serde_json::Value,
}

impl Page<'_> {
    fn html(&self) -> String {
        let mut html = String::new();
        let mut rest = include_str!("page.html");
        // One pass over the template, so that what is filled in is never read as a gap.
        while let Some((before, gap)) = rest.split_once("{{")
            && let Some((name, after)) = gap.split_once("}}")
        {
            html += before;
            html += &self.filling(name);
            rest = after;
        }
        html + rest
    }

    fn filling(&self, gap: &str) -> String {
        match gap {
            "title" => escaped(self.title),
            "summary" => escaped(self.summary),
            "goal" => escaped(self.goal),
            "board" => self.board.into(),
            "panels" => self.panels.into(),
            "script" => self.script.into(),
            // No string in the record can then close the element that holds it.
            "record" => self.record.to_string().replace('<', "\\u003c"),
            "style" => include_str!("page.css").into(),
            "player" => scripts::joined(scripts::SHARED),
            "version" => env!("CARGO_PKG_VERSION").into(),
            _ => unreachable!("page.html has no gap named {gap}"),
        }
    }
}
