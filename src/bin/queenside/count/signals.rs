//! Turns Ctrl-C and SIGTERM into an orderly stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use queenside::Control;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, Outcome};

/// A flag that is polled works on every system, Windows included.
const POLL: Duration = Duration::from_millis(50);

/// From now until the program ends, a signal cancels the job of `control`.
pub fn cancel_on_signals(control: &Control) -> Outcome {
    watch(control.clone())
        .map_err(|error| Failure::bad_input(format_args!("cannot watch for signals: {error}")))
}

fn watch(control: Control) -> io::Result<()> {
    let signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, Arc::clone(&signalled))?;
    }
    // A write past `ulimit -f` should fail with a message, as on a full disk, and not kill.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let wait = move || {
        while !signalled.load(Relaxed) {
            thread::sleep(POLL);
        }
        control.cancel();
    };
    thread::Builder::new().spawn(wait).map(drop)
}
