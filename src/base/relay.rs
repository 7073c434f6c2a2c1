//! Does jobs on several threads, and hands on their results in the order of the jobs.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::thread;

use crate::base::Stopped;

/// How many results of one job may wait to be handed on.
const WAITING: usize = 16;

/// Takes a job's next result. It fails once no more are wanted.
pub type Sender<'a, T> = &'a mut dyn FnMut(T) -> Result<(), Stopped>;

/// Has `work` do each of the `jobs`, with `tools` that each thread makes once, and hands the
/// results to `take` on this thread until it has had enough. A slow taker stalls the workers.
pub fn in_order<J, W, T: Send>(
    threads: usize,
    mut jobs: impl Iterator<Item = J> + Send,
    tools: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, J, Sender<T>) -> Result<(), Stopped> + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut has_enough = false;
    let mut deliver = |result| {
        has_enough = take(result).is_break();
        if has_enough { Err(Stopped::Cancelled) } else { Ok(()) }
    };
    let shared = (threads > 1).then(|| share(threads, &mut jobs, &tools, &work, &mut deliver));
    let outcome = shared.flatten().unwrap_or_else(|| {
        let mut tools = tools();
        jobs.try_for_each(|job| work(&mut tools, job, &mut deliver))
    });
    if has_enough { Ok(()) } else { outcome }
}

/// Does the jobs on up to `threads` new threads. Gives `None` if the system lets none start.
fn share<J, W, T: Send>(
    threads: usize,
    jobs: &mut (impl Iterator<Item = J> + Send),
    tools: &(impl Fn() -> W + Sync),
    work: &(impl Fn(&mut W, J, Sender<T>) -> Result<(), Stopped> + Sync),
    deliver: Sender<T>,
) -> Option<Result<(), Stopped>> {
    // A worker takes a job and books its place in the queue under one lock, which fixes the order.
    let (queue, places) = sync_channel(2 * threads);
    let dealer = Arc::new(Mutex::new((jobs, queue)));
    thread::scope(|scope| {
        let dealers = std::iter::repeat_n(dealer, threads);
        let workers = Vec::from_iter(dealers.map_while(|dealer| {
            let worker = move || -> Option<()> {
                let mut tools = tools();
                loop {
                    let (sender, place) = sync_channel(WAITING);
                    let job = {
                        let (jobs, queue) = &mut *dealer.lock().ok()?;
                        let job = jobs.next()?;
                        queue.send(place).ok()?;
                        job
                    };
                    let mut send = |result| sender.send(Ok(result)).or(Err(Stopped::Cancelled));
                    // Unless a failure is sent on, half a job's results would pass for all.
                    let done = catch_unwind(AssertUnwindSafe(|| work(&mut tools, job, &mut send)));
                    if let Err(stopped) = done.unwrap_or(Err(Stopped::Panicked)) {
                        return sender.send(Err(stopped)).ok();
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).ok()
        }));
        workers.first()?;
        let delivered = places.into_iter().flatten().try_for_each(|result| deliver(result?));
        let panics = workers.into_iter().filter_map(|worker| worker.join().err()).count();
        Some(if panics == 0 { delivered } else { Err(Stopped::Panicked) })
    })
}
