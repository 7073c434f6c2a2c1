//! Tests records by computing their tasks again.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::compute::admit;
use super::findings::Disagreements;
use super::{Record, Shard, Tally, Task};
use crate::base::Simd;
use crate::engines::colour_split::run_tasks;
use crate::model::{Error, Options};

/// Records that were computed again, and found right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recheck {
    tasks: u64,
    on_same_backend: u64,
    backends: Vec<Simd>,
}

impl Recheck {
    /// The number of tasks that were computed again.
    pub fn tasks(&self) -> u64 {
        self.tasks
    }

    /// How many tasks ran on the back end that recorded them, because this CPU has no other.
    pub fn on_same_backend(&self) -> u64 {
        self.on_same_backend
    }

    /// The back ends that were used.
    pub fn backends(&self) -> &[Simd] {
        &self.backends
    }
}

impl Tally {
    /// Computes `count` recorded tasks again, or all if there are fewer. `seed` picks them at
    /// random. Each runs on the back end of `options`, unless that instruction set recorded it:
    /// then the fastest other one of this CPU takes it.
    ///
    /// # Errors
    /// If a subtotal differs from its record, or the job is stopped.
    pub fn recheck(&self, count: u64, seed: u64, options: &Options) -> Result<Recheck, Error> {
        admit(options)?;
        let preferred = options.checked_simd()?;
        let choices: Vec<Simd> = [preferred].into_iter().chain(Simd::available()).collect();
        let other_backend = |number| {
            // Where the journal does not say, it was most likely the fastest.
            let recorder = self.slot(number).and_then(|(_, serial)| self.backend(serial));
            let recorder = recorder.unwrap_or(Simd::best().name());
            choices.iter().copied().find(|simd| family(simd.name()) != family(recorder))
        };
        let sample: Vec<_> =
            self.sample(count, seed).map(|number| (number, other_backend(number))).collect();
        let on_same_backend = sample.iter().filter(|(_, other)| other.is_none()).count() as u64;

        let mut recheck = Recheck { tasks: 0, on_same_backend, backends: Vec::new() };
        let mut disagreements = Disagreements::default();
        for simd in Simd::available() {
            let own = sample.iter().filter(|(_, other)| other.unwrap_or(preferred) == simd);
            let numbers: Vec<u64> = own.map(|&(number, _)| number).collect();
            if numbers.is_empty() {
                continue;
            }
            recheck.backends.push(simd);
            let options = options.clone().simd(simd);
            run_tasks(self.tasks(), numbers.into_iter(), &options, |task| {
                let source = format!("when recomputed on {simd}");
                self.compare(task.number, task.twelfths, source, &mut disagreements);
                recheck.tasks += 1;
                options.control.set_progress(recheck.tasks as f64 / sample.len() as f64);
                Ok(())
            })?;
        }
        disagreements.check(self.size()).map(|()| recheck)
    }

    /// Confirms that the journals have this record, which was [computed](Record::compute) anew.
    ///
    /// # Errors
    /// If they have another format, no record of its task, or another subtotal for it.
    pub fn confirm(&self, record: &Record) -> Result<(), Error> {
        let Record { size, task, twelfths } = *record;
        self.require_format_of(task)?;
        let number = self.tasks().number(task.0).filter(|&n| size == self.size() && self.has(n));
        let number = number.ok_or_else(|| {
            Error::Incomplete(format!("the journal has no record of piece {task} of n = {size}"))
        })?;
        let mut disagreements = Disagreements::default();
        self.compare(number, twelfths, "when recomputed".into(), &mut disagreements);
        disagreements.check(size).and(self.check_agreement())
    }

    fn compare(&self, number: u64, twelfths: u128, source: String, found: &mut Disagreements) {
        if let Some((recorded, serial)) = self.slot(number)
            && recorded != twelfths
        {
            let task = Task(self.tasks().id(number));
            found.add(task, || [(recorded, self.place(serial)), (twelfths, source)]);
        }
    }

    /// Selection sampling (Knuth's Algorithm S): every set of `count` records is equally likely.
    fn sample(&self, mut count: u64, seed: u64) -> impl Iterator<Item = u64> {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut left = self.subtotal(Shard::WHOLE).recorded();
        (0..self.tasks().len()).filter(|&number| self.has(number)).filter(move |_| {
            let taken = random.next_u64() % left < count;
            (left, count) = (left - 1, count - u64::from(taken));
            taken
        })
    }
}

/// The two AVX-512 back ends share nearly all their code, so neither checks the other.
fn family(backend: &str) -> &str {
    if backend == Simd::Avx512Bw.name() { Simd::Avx512.name() } else { backend }
}
