//! Turns Ctrl-C and SIGTERM into an orderly stop, and an abort into an exit code.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, process, thread};

use queenside::Control;
use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, Outcome};

/// A flag that is polled works on every system, Windows included.
const POLL: Duration = Duration::from_millis(50);

static CTRL_C: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now until the program ends, a signal cancels the job of `control`.
pub fn cancel_on_signals(control: &Control) -> Outcome {
    watch(control.clone())
        .map_err(|error| Failure::bad_input(format_args!("cannot watch for signals: {error}")))
}

fn watch(control: Control) -> io::Result<()> {
    let terminated = Arc::new(AtomicBool::new(false));
    flag::register(SIGINT, Arc::clone(&CTRL_C))?;
    flag::register(SIGTERM, Arc::clone(&terminated))?;
    let wait = move || {
        while !CTRL_C.load(Relaxed) && !terminated.load(Relaxed) {
            thread::sleep(POLL);
        }
        control.cancel();
    };
    thread::Builder::new().spawn(wait).map(drop)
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
