//! How far the mean of a sample of times may be from the mean of all.

/// The usual relative variance of tasks' times on large boards. It steadies the variance of a small
/// sample, in which it counts as `USUAL_WEIGHT` further tasks.
const USUAL_VARIANCE: f64 = 1.0;
const USUAL_WEIGHT: f64 = 3.0;
/// The relative error that no sample removes: a machine's speed drifts, and a sample meets colder
/// caches than a count.
const BIAS: f64 = 0.1;

/// The factor within which the true mean lies, about 19 times in 20. `unseen` is the share of all
/// that the sample tells nothing sure about.
///
/// The margin is a factor, since a few long tasks make the upward errors the larger ones.
pub fn margin(times: &[f64], unseen: f64) -> f64 {
    let count = times.len() as f64;
    let mean = (times.iter().sum::<f64>() / count).max(f64::MIN_POSITIVE);
    let squares: f64 = times.iter().map(|time| (time / mean - 1.0).powi(2)).sum();
    let variance = (squares + USUAL_WEIGHT * USUAL_VARIANCE) / (count - 1.0 + USUAL_WEIGHT);
    (2.0 * (unseen * variance / count + BIAS * BIAS).sqrt()).exp()
}

#[cfg(test)]
mod tests {
    use super::margin;
    use crate::base::Random;

    #[test]
    fn the_interval_holds_the_mean_of_skewed_times_and_narrows() {
        let mut random = Random::new(3);
        let mut exponential = || -((1 + random.below(1 << 30)) as f64 / f64::from(1 << 30)).ln();
        for (count, widest) in [(1, 8.0), (5, 5.0), (30, 2.2), (128, 1.5)] {
            let held = (0..400).filter(|_| {
                let times = Vec::from_iter((0..count).map(|_| exponential()));
                let (mean, margin) =
                    (times.iter().sum::<f64>() / count as f64, margin(&times, 1.0));
                assert!(margin < widest, "{margin} from {count} times");
                (mean / margin..mean * margin).contains(&1.0)
            });
            assert!(held.count() >= if count == 1 { 330 } else { 370 }, "{count} times");
        }
    }
}
