//! What a job runs on: a back end, threads and a control.

use std::sync::Mutex;
use std::time::Duration;

use crate::base::{Control, Portion, Simd, Stopped, on_threads};
use crate::model::{Error, Options};

#[derive(Clone)]
pub struct Workers {
    pub simd: Simd,
    pub threads: usize,
    pub control: Control,
    /// Whether it reports progress. A share of a larger count does not.
    pub shows_progress: bool,
    /// Which of the jobs that are [shared out](Self::share_out) it does.
    pub portion: Portion,
}

impl Workers {
    pub fn of(options: &Options) -> Result<Self, Error> {
        let (simd, control) = (options.checked_simd()?, options.control.clone());
        let (threads, portion) = (options.thread_count(), Portion::WHOLE);
        Ok(Self { simd, threads, control, shows_progress: true, portion })
    }

    /// The options that make another engine run on these workers.
    pub fn options(&self) -> Options {
        let control =
            if self.shows_progress { self.control.clone() } else { self.control.quiet_child() };
        Options::new().simd(self.simd).threads(self.threads).control(control)
    }

    /// The result of `job`, or `None` if it takes longer than `time`.
    pub fn within<T>(
        &self,
        time: Duration,
        job: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        match job(&Self { control: self.control.child_within(time), ..self.clone() }) {
            Err(error) if error == Stopped::TimedOut.into() => {
                Ok(self.control.check().map(|()| None)?)
            }
            outcome => outcome.map(Some),
        }
    }

    /// Notes the share that is done, and fails if the job should stop.
    pub fn advance(&self, share: f64) -> Result<(), Stopped> {
        if self.shows_progress {
            self.control.set_progress(share);
        }
        self.control.check()
    }

    /// Does `jobs` of these sizes on all threads, and hands each result to `take`.
    pub fn share_out<J: Send, T: Send>(
        &self,
        jobs: Vec<(J, f64)>,
        work: impl Fn(J, &Self) -> Result<T, Error> + Sync,
        mut take: impl FnMut(T),
    ) -> Result<(), Error> {
        let (control, portion) = (self.control.child(), Portion::WHOLE);
        let own = Self { threads: 1, control, shows_progress: false, portion, ..*self };
        let jobs = Vec::from_iter(self.portion.of(jobs));
        let (whole, mut done) = (jobs.iter().map(|job| job.1).sum::<f64>(), 0.0);
        let (threads, queue) = (self.threads.min(jobs.len()), Mutex::new(jobs.into_iter()));
        let worker = |report: &mut dyn FnMut(_)| {
            while let Some((job, size)) = queue.lock().map_or(None, |mut jobs| jobs.next()) {
                own.control.check()?;
                match work(job, &own) {
                    Err(Error::Stopped(stopped)) => return Err(stopped),
                    result => report((result, size)),
                }
            }
            Ok(())
        };
        on_threads(threads, &own.control, worker, |(result, size)| {
            take(result?);
            done += size;
            Ok(self.advance(done / whole)?)
        })
    }
}
