//! What the predictions of a count's time share.
//!
//! | File | Job |
//! |---|---|
//! | `interval` | How far the mean of some sampled times may be off |
//! | `result` | The estimate, in words and as JSON |

mod interval;
mod result;

use std::time::Duration;

pub(crate) use interval::margin;
pub use result::Estimate;

/// After this long, tasks that are still being timed are given up.
pub(crate) const LIMIT: Duration = Duration::from_secs(50);

/// The numbers below `len`, in golden-ratio steps: any first few are spread evenly over all.
pub(crate) fn spread(len: u64) -> impl Iterator<Item = u64> {
    let coprime = |&step: &u64| {
        let (mut a, mut b) = (step, len);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    let step = (len * 618 / 1000..=len).find(coprime).unwrap_or(1);
    (0..len).map(move |i| (len / 2 + i * step) % len)
}
