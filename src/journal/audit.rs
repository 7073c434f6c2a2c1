//! Tests records by computing their tasks again.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::compute::admit;
use super::findings::Disagreements;
use super::{Record, Shard, Tally, Twelfths};
use crate::base::Simd;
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
            self.tasks().run(numbers.into_iter(), &options, |number, twelfths| {
                let source = format!("when recomputed on {simd}");
                self.compare(number, twelfths, source, &mut disagreements);
                recheck.tasks += 1;
                options.control.set_progress(recheck.tasks as f64 / sample.len() as f64);
                Ok(())
            })?;
        }
        disagreements.check(self.header()).map(|()| recheck)
    }

    /// Confirms that the journals have this record, which was [computed](Record::compute) anew.
    ///
    /// # Errors
    /// If they have another format, no record of its task, or another subtotal for it.
    pub fn confirm(&self, record: &Record) -> Result<(), Error> {
        let (Record { task, twelfths, .. }, header) = (*record, self.header());
        self.require_format_of(task)?;
        let is_own = *record == Record::new(header, task, twelfths);
        let number = self.tasks().number(task).filter(|&number| is_own && self.has(number));
        let number = number.ok_or_else(|| {
            let of = if is_own { header.subject() } else { "another count".into() };
            Error::Incomplete(format!("the journal has no record of piece {task} of {of}"))
        })?;
        let mut disagreements = Disagreements::default();
        self.compare(number, twelfths, "when recomputed".into(), &mut disagreements);
        disagreements.check(header).and(self.check_agreement())
    }

    fn compare(&self, number: u64, twelfths: Twelfths, source: String, found: &mut Disagreements) {
        if let Some((recorded, serial)) = self.slot(number)
            && recorded != twelfths
        {
            let task = self.tasks().name(number);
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
