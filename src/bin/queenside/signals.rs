//! Turns Ctrl-C and SIGTERM into an orderly stop, and an abort into an exit code.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, process, thread};

use queenside::Control;
use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM, TERM_SIGNALS};
use signal_hook::flag;

use crate::failure::{Failure, Outcome};

/// A flag that is polled works on every system, Windows included.
const POLL: Duration = Duration::from_millis(50);

static CTRL_C: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static STOPPING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now until the program ends, a signal cancels the job of `control`.
pub fn cancel_on_signals(control: &Control) -> Outcome {
    catch(&[SIGINT, SIGTERM])?;
    let control = control.clone();
    let wait = move || {
        while !is_stopping() {
            thread::sleep(POLL);
        }
        control.cancel();
    };
    thread::Builder::new().spawn(wait).map(drop).map_err(cannot_watch)
}

/// For a job that must clean up after itself, even if its terminal closes. It polls
/// [`is_stopping`].
pub fn catch_every_stop() -> Outcome {
    #[cfg(unix)]
    catch(&[signal_hook::consts::SIGHUP])?;
    catch(TERM_SIGNALS)
}

pub fn is_stopping() -> bool {
    STOPPING.load(Relaxed)
}

fn catch(signals: &[c_int]) -> Outcome {
    flag::register(SIGINT, Arc::clone(&CTRL_C)).map_err(cannot_watch)?;
    let register = |&signal| flag::register(signal, Arc::clone(&STOPPING)).map(drop);
    signals.iter().try_for_each(register).map_err(cannot_watch)
}

fn cannot_watch(error: io::Error) -> Failure {
    Failure::bad_input(format_args!("cannot watch for signals: {error}"))
}

/// A shell leaves a loop at Ctrl-C only if the command dies by that signal. It then reports 130.
pub fn die_if_interrupted() {
    // A container's first process cannot be killed by its own signal.
    if cfg!(unix) && CTRL_C.load(Relaxed) && process::id() != 1 {
        _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

/// Makes a limit of the system end the program with exit code 2, and not by a signal.
pub fn fail_with_exit_codes() {
    // A write past `ulimit -f` should fail with a message, as on a full disk, and not kill.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    // The library reports a large allocation that fails. After a small one, Rust prints the cause
    // and aborts.
    _ = flag::register_conditional_shutdown(SIGABRT, 2, Arc::new(AtomicBool::new(true)));
}
