//! `queenside count --estimate`

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use queenside::journal::{self, Shard, Tally};
use queenside::queens::{self, Estimate, Options, Problem};
use serde_json::{Value, json};

use super::accept_journal;
use crate::failure::Outcome;

/// The estimate of what the same command would compute, as text and as JSON. A journal is only
/// read, and need not exist.
pub fn forms(
    problem: &Problem,
    shard: Option<Shard>,
    journal: Option<&Path>,
    options: &Options,
) -> Outcome<(String, Value)> {
    let tally = match journal.filter(|path| path.exists()).map(|path| Tally::read(&[path], options))
    {
        None | Some(Err(journal::Error::NoJournal)) => None,
        Some(read) => Some(accept_journal(read?, problem)?),
    };
    let estimate = match (&tally, shard) {
        (Some(tally), _) if problem.is_plain() => {
            tally.estimate(shard.unwrap_or(Shard::WHOLE), options)
        }
        (_, Some(shard)) => shard.estimate(problem, options),
        _ => queens::estimate(problem, options).map_err(journal::Error::from),
    }?;

    let mut text = describe(&estimate);
    let (low, high) = estimate.interval().into_inner();
    let mut json = json!({
        "n": problem.size(), "seconds": estimate.time().as_secs_f64(),
        "threads": estimate.threads(), "pieces": estimate.pieces(), "sampled": estimate.sampled(),
        "low_seconds": low.as_secs_f64(), "high_seconds": high.as_secs_f64(),
        "projected": estimate.is_projection(),
    });
    if let Some(shard) = shard {
        _ = write!(text, " of shard {shard}");
        json["shard"] = shard.to_string().into();
    }
    if tally.is_some() {
        text += " that the journal lacks";
    }
    _ = write!(text, "; likely {} to {}", in_words(low), in_words(high));
    if estimate.is_projection() {
        let timed = threads(estimate.timed_threads());
        _ = write!(text, "; projected from {timed}, for a machine with a core for each thread");
    }
    Ok((text, json))
}

fn describe(estimate: &Estimate) -> String {
    let (time, threads) = (in_words(estimate.time()), threads(estimate.threads()));
    let (sampled, pieces) = (estimate.sampled(), estimate.pieces());
    format!("about {time} on {threads}, from timing {sampled} of {pieces} pieces")
}

fn threads(count: usize) -> String {
    format!("{count} thread{}", if count == 1 { "" } else { "s" })
}

fn in_words(time: Duration) -> String {
    let seconds = time.as_secs_f64();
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
