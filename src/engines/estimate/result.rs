//! An estimate, in words and as JSON.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::base::words::counted;
use crate::model::Shape;

/// How long a count would take. It displays as a sentence, and serialises as `count --estimate`
/// prints it.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub(crate) shape: Shape,
    pub(crate) time: Duration,
    pub(crate) margin: f64,
    pub(crate) threads: usize,
    pub(crate) timed_threads: usize,
    pub(crate) is_projection: bool,
    pub(crate) tasks: u64,
    pub(crate) sampled: u64,
    /// The index of the shard that it is for, and the number of shards.
    pub(crate) shard: Option<(u32, u32)>,
    /// Whether it leaves out what a journal holds.
    pub(crate) is_rest: bool,
}

impl Estimate {
    /// The wall time of the count, on this machine or, for a [projection](Self::is_projection),
    /// on one with a core like these for each thread.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The range in which the count's time should lie, about 19 times in 20. For a projection, this
    /// leaves out what so many cores would lose by sharing their memory.
    pub fn interval(&self) -> RangeInclusive<Duration> {
        self.time.div_f64(self.margin)..=self.time.mul_f64(self.margin)
    }

    /// The threads that the count would keep busy.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The threads that timed the sample: never more than the cores, since they would wait for
    /// each other.
    pub fn timed_threads(&self) -> usize {
        self.timed_threads
    }

    /// Whether the count would keep more threads busy than this machine has cores.
    pub fn is_projection(&self) -> bool {
        self.is_projection
    }

    /// The number of tasks to compute.
    pub fn tasks(&self) -> u64 {
        self.tasks
    }

    /// The number of tasks that were timed, whole or in part.
    pub fn sampled(&self) -> u64 {
        self.sampled
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, tasks, sampled, .. } = *self;
        let (time, threads) = (in_words(time), counted(self.threads, "thread"));
        write!(f, "about {time} on {threads}, from timing {sampled} of {tasks} pieces")?;
        if let Some((index, parts)) = self.shard {
            write!(f, " of shard {index}/{parts}")?;
        }
        f.write_str(if self.is_rest { " that the journal lacks" } else { "" })?;
        let (low, high) = self.interval().into_inner();
        write!(f, "; likely {} to {}", in_words(low), in_words(high))?;
        if self.is_projection {
            let timed = counted(self.timed_threads, "thread");
            write!(f, "; projected from {timed}, for a machine with a core for each thread")?;
        }
        Ok(())
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval().into_inner();
        let mut object = self.shape.object_with(json!({
            "seconds": self.time.as_secs_f64(),
            "threads": self.threads, "pieces": self.tasks, "sampled": self.sampled,
            "low_seconds": low.as_secs_f64(), "high_seconds": high.as_secs_f64(),
            "projected": self.is_projection,
        }));
        if let Some((index, parts)) = self.shard {
            object["shard"] = json!(format!("{index}/{parts}"));
        }
        object.serialize(json)
    }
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
