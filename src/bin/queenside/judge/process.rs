//! Listens to a process, and tells its answers from its prints.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use queenside::formats::printable;
use serde_json::Value;

use super::group::Group;
use crate::failure::{Failure, Outcome};
use crate::signals;

/// Twice what the largest answer needs. A longer line is taken in parts, as prints.
const MAX_LINE_BYTES: u64 = 32 << 20;
/// Enough for the longest stack trace.
const TAIL_BYTES: usize = 256 << 10;
const POLL: Duration = Duration::from_millis(10);
/// How long the pipes may stay open after the group has ended, held by a process that left it.
const LINGER: Duration = Duration::from_secs(1);

/// Gives the answer on a line of standard output, or nothing for a print.
pub type AnswerOn = fn(&[u8]) -> Option<Value>;

pub enum Event {
    /// An answer, and when it came.
    Answer(Value, Instant),
    Ended(ExitStatus),
    Late,
}

/// What a process wrote, besides its answers.
pub struct Prints {
    pub stdout: String,
    pub stderr: String,
    /// The bytes in all, of which the texts are only the last.
    pub bytes: usize,
}

#[derive(Default)]
struct Tail {
    last: Vec<u8>,
    bytes: usize,
}

pub struct Process {
    /// The processes, until they have ended.
    group: Option<Group>,
    status: Option<ExitStatus>,
    answers: Receiver<(Value, Instant)>,
    tails: [Arc<Mutex<Tail>>; 2],
}

impl Process {
    /// All of `input` is there from the start, so a program may read to its end, and need not flush.
    pub fn start(mut command: Command, input: &str, answer_on: AnswerOn) -> io::Result<Self> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (sender, answers) = mpsc::sync_channel(1);
        let listen = |answer_on: AnswerOn| {
            let (reader, writer) = io::pipe()?;
            let tail = Arc::<Mutex<Tail>>::default();
            let (sender, shared) = (sender.clone(), Arc::clone(&tail));
            thread::Builder::new()
                .spawn(move || sort_lines(reader, answer_on, &sender, &shared))?;
            io::Result::Ok((writer, tail))
        };
        let ((stdout, out), (stderr, errors)) = (listen(answer_on)?, listen(|_| None)?);
        let group = Group::spawn(command.stdin(stdin).stdout(stdout).stderr(stderr))?;
        Ok(Self { group: Some(group), status: None, answers, tails: [out, errors] })
    }

    /// Waits for what happens next, but not past `deadline`. A signal makes it fail.
    pub fn next(&mut self, deadline: Instant) -> Outcome<Event> {
        loop {
            if signals::is_stopping() {
                return Err(Failure::Interrupted("stopped before the verdict was known".into()));
            }
            let patience = if self.status.is_some() { LINGER } else { POLL };
            match (self.answers.recv_timeout(patience), self.status) {
                (Ok((answer, time)), _) => return Ok(Event::Answer(answer, time)),
                (Err(_), Some(status)) => return Ok(Event::Ended(status)),
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL / 10),
                (Err(RecvTimeoutError::Timeout), None) => {}
            }
            self.status = self.group.as_mut().and_then(Group::status);
            if self.status.is_some() {
                self.group = None;
            } else if Instant::now() >= deadline {
                return Ok(Event::Late);
            }
        }
    }

    /// Ends the process and all that it started.
    pub fn stop(mut self) -> Prints {
        self.group = None;
        let end = Instant::now() + LINGER;
        while Instant::now() < end && self.answers.recv_timeout(LINGER).is_ok() {}
        let [out, errors] = self.tails.each_ref().map(|tail| lock(tail));
        let [stdout, stderr] = [&out, &errors].map(|it| String::from_utf8_lossy(&it.last).into());
        Prints { stdout, stderr, bytes: out.bytes + errors.bytes }
    }
}

pub fn cannot_start(program: impl AsRef<OsStr>, error: &io::Error) -> Failure {
    Failure::bad_input(format_args!("cannot start {}: {error}", printable(program)))
}

fn lock(tail: &Mutex<Tail>) -> MutexGuard<'_, Tail> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sends on the answers, and keeps the last of the other lines, until the pipe closes.
fn sort_lines(
    pipe: PipeReader,
    answer_on: AnswerOn,
    answers: &SyncSender<(Value, Instant)>,
    tail: &Mutex<Tail>,
) {
    let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
    while (&mut pipe).take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|it| it > 0) {
        let time = Instant::now();
        if let Some(answer) = answer_on(&line) {
            if answers.send((answer, time)).is_err() {
                return;
            }
        } else {
            let mut tail = lock(tail);
            tail.bytes += line.len();
            tail.last.extend(&line[line.len().saturating_sub(TAIL_BYTES)..]);
            if tail.last.len() > 2 * TAIL_BYTES {
                let excess = tail.last.len() - TAIL_BYTES;
                tail.last.drain(..excess);
            }
        }
        line.clear();
    }
}
