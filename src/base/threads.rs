//! Runs one job on several threads, and gathers what they report.

use std::sync::mpsc::channel;
use std::thread;

use crate::base::{Control, Stopped};

/// Runs `work` on each of `threads`, and hands their reports to `take`, on this thread. An error
/// from `take` stops them, but a stop loses no report. `control` is the job's own child.
pub fn on_threads<T: Send, E: From<Stopped>>(
    threads: usize,
    control: &Control,
    work: impl Fn(&mut dyn FnMut(T)) -> Result<(), Stopped> + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let work = |report: &mut dyn FnMut(T)| control.guard(|| work(report));
    let mut taken = Ok(());
    let mut take = |report| {
        if taken.is_ok() {
            taken = take(report).inspect_err(|_| control.cancel());
        }
    };

    let worked = thread::scope(|scope| {
        let (sender, reports) = channel();
        let spawn = |_| {
            let sender = sender.clone();
            let mut send = move |report| _ = sender.send(report);
            thread::Builder::new().spawn_scoped(scope, move || work(&mut send)).ok()
        };
        // If the system refuses a thread, the others do its share.
        let workers: Vec<_> = (0..if threads > 1 { threads } else { 0 }).map_while(spawn).collect();
        drop(sender);
        if workers.is_empty() {
            return work(&mut take);
        }
        reports.into_iter().for_each(&mut take);
        workers.into_iter().try_for_each(|worker| worker.join().unwrap_or(Err(Stopped::Panicked)))
    });
    taken.and(worked.map_err(E::from))
}
