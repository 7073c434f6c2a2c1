//! The output of `queenside count --estimate`.

use queenside::queens::Estimate;
use serde_json::{Value, json};

/// The estimate as text and as JSON.
pub fn forms(n: usize, estimate: &Estimate) -> (String, Value) {
    let seconds = estimate.time().as_secs_f64();
    let (threads, pieces, sampled) = (estimate.threads(), estimate.pieces(), estimate.sampled());
    let text = format!(
        "about {} on {threads} thread{}, from timing {sampled} of {pieces} pieces",
        in_words(seconds),
        if threads == 1 { "" } else { "s" },
    );
    let json = json!({"n": n, "seconds": seconds, "threads": threads, "pieces": pieces, "sampled": sampled});
    (text, json)
}

fn in_words(seconds: f64) -> String {
    let units = [
        ("years", 31_557_600.0),
        ("days", 86_400.0),
        ("hours", 3600.0),
        ("minutes", 60.0),
        ("seconds", 1.0),
    ];
    let fitting = units.into_iter().find(|&(_, length)| seconds >= 2.0 * length);
    let (unit, length) = fitting.unwrap_or(("milliseconds", 0.001));
    let amount = seconds / length;
    format!("{amount:.*} {unit}", usize::from(amount < 10.0))
}
