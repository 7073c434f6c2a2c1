//! The progress bar of a long job.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError::Timeout, channel};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queenside::Control;

const DELAY: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);
const STEPS: u64 = 10_000;

/// Runs `job`. If it takes over a second and standard error is a terminal, draws its progress.
pub fn with_progress<T>(control: &Control, job: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return job();
    }
    let (running, ended) = channel::<()>();
    thread::scope(|scope| {
        // If the system refuses the thread, the job runs without a bar.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            if ended.recv_timeout(DELAY) != Err(Timeout) {
                return;
            }
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg:22}");
            let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
            // A resumed count starts part of the way, so time only what is seen to be done.
            let mut first_seen = None;
            loop {
                let share = control.progress();
                if share > 0.0 {
                    let (since, from) = *first_seen.get_or_insert((Instant::now(), share));
                    let left = since.elapsed().as_secs_f64() * (1.0 - share) / (share - from);
                    if let Ok(left) = Duration::try_from_secs_f64(left) {
                        bar.set_message(format!("{} left", HumanDuration(left)));
                    }
                }
                bar.set_position((share * STEPS as f64) as u64);
                if ended.recv_timeout(REFRESH) != Err(Timeout) {
                    return bar.finish_and_clear();
                }
            }
        });
        let _dropped_when_the_job_ends = running;
        job()
    })
}
