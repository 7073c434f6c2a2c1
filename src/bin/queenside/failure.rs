//! The ways a command ends without an answer, and their exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use queenside::Stopped;
use queenside::formats::printable;
use queenside::queens::Error;

/// What a command returns.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped. An empty message means that the command has already said why.
#[derive(Debug)]
pub enum Failure {
    /// The answer is no.
    No(String),
    /// Bad input or usage, or a file that cannot be read or written.
    BadInput(String),
    /// `--timeout` ran out, or min-conflicts gave up.
    TimedOut(String),
    /// A signal asked for the stop.
    Interrupted(String),
    /// The reader has all it wants, as with `| head`.
    ClosedPipe,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// This failure, once the output that explains it is `written`. A reader that has gone must
    /// not turn it into success.
    pub fn after(self, written: Outcome) -> Self {
        match written {
            Ok(()) | Err(Self::ClosedPipe) => self,
            Err(failure) => failure,
        }
    }

    /// The message, which is then the caller's to print.
    pub fn take_message(&mut self) -> String {
        match self {
            Self::ClosedPipe => String::new(),
            Self::No(message)
            | Self::BadInput(message)
            | Self::TimedOut(message)
            | Self::Interrupted(message) => std::mem::take(message),
        }
    }

    /// Prints the message and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (code, label, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::No(message) => (1, "", message),
            Self::BadInput(message) => (2, "error: ", message),
            Self::TimedOut(message) => (3, "", message),
            Self::Interrupted(message) => (130, "", message),
        };
        if !message.is_empty() {
            note(format_args!("{label}{message}"));
        }
        ExitCode::from(code)
    }
}

/// For errors of standard output. Errors of other files need the file's name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Error::from(error).into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::NoSolution => Self::No(message),
            Error::SeveralSolutions => {
                Self::No(message + "; `queenside mend` finds changes of regions that leave one")
            }
            Error::Incomplete(_) | Error::Inconsistent(_) => Self::No(message),
            Error::Stopped(Stopped::TimedOut) | Error::GaveUp | Error::NothingSampled => {
                Self::TimedOut(message)
            }
            Error::Stopped(Stopped::Cancelled) => Self::Interrupted(message),
            Error::Io { kind: io::ErrorKind::BrokenPipe, .. } => Self::ClosedPipe,
            Error::NeedsApprox => Self::BadInput(message + "; add --approx for one that almost is"),
            Error::NothingToCheck => Self::BadInput(message + "; add --problem"),
            Error::UnstatedStars(stars) => {
                Self::BadInput(format!("{message} with --stars {stars}, or --stars 1"))
            }
            _ => Self::BadInput(message),
        }
    }
}

/// Ends a command whose verdict is `written`, with exit code 1 unless it `is_yes`.
pub fn yes_or_no(is_yes: bool, written: Outcome) -> Outcome {
    if is_yes { written } else { Err(Failure::No(String::new()).after(written)) }
}

pub fn warn_of(warnings: &[String]) {
    warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a closed stream. A message
/// may quote an argument or an input, which must not steer the terminal.
pub fn note(message: impl Display) {
    let lines = Vec::from_iter(message.to_string().replace('\t', "    ").lines().map(printable));
    let _ = writeln!(io::stderr().lock(), "{}", lines.join("\n"));
}
