//! The options of a search: its method, its threads and its time.

use std::num::NonZero;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::queens::{Method, Options};
use queenside::{Control, Named, Simd};

use super::textbook_method;

#[derive(Args)]
pub struct SearchArgs {
    /// Use a textbook method in place of the tuned one; the output is the same. `forward` cannot
    /// list, and `min-conflicts` neither list nor count
    #[arg(long, value_parser = textbook_method())]
    pub method: Option<Method>,

    /// Keep one solution of each set that turn or mirror into each other
    #[arg(long)]
    pub unique: bool,

    /// Stop at K solutions
    #[arg(long, value_name = "K")]
    pub limit: Option<u128>,

    #[command(flatten)]
    pub machine: MachineArgs,
}

impl SearchArgs {
    pub fn options(&self, control: &Control) -> Options {
        let method = self.method.unwrap_or_default();
        let options = self.machine.options(control).method(method).unique(self.unique);
        match self.limit {
            Some(limit) => options.limit(limit),
            None => options,
        }
    }
}

#[derive(Args)]
pub struct ThreadArgs {
    /// Use T threads [default: all cores]
    #[arg(long, value_name = "T", value_parser = thread_count)]
    threads: Option<NonZero<usize>>,
}

impl ThreadArgs {
    pub fn options(&self, control: &Control) -> Options {
        Options::new().control(control.clone()).threads(self.threads.map_or(0, NonZero::get))
    }
}

#[derive(Args)]
pub struct MachineArgs {
    #[command(flatten)]
    threads: ThreadArgs,

    /// The vector instructions to use
    #[arg(long, default_value = "auto", value_parser = simd_parser())]
    simd: std::option::Option<Simd>,
}

impl MachineArgs {
    pub fn options(&self, control: &Control) -> Options {
        let options = self.threads.options(control);
        match self.simd {
            Some(simd) => options.simd(simd),
            None => options,
        }
    }
}

fn thread_count(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "expected a number of threads from 1 up; omit it to use all cores")
}

fn simd_parser() -> impl TypedValueParser<Value = Option<Simd>> {
    let names = ["auto"].into_iter().chain(Simd::ALL.iter().map(|simd| simd.name()));
    PossibleValuesParser::new(names).map(|name| Simd::from_name(&name))
}

#[derive(Args)]
pub struct TimeoutArgs {
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl TimeoutArgs {
    /// Starts the clock.
    pub fn start(&self) -> Control {
        self.timeout.map_or_else(Control::new, Control::with_timeout)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}
