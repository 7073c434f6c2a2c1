//! A thread that waits for the disk, so that the count need not.

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::system::{Support, sync};
use crate::base::Stopped;

/// The longest that a written line waits before it is sent to the disk.
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Syncer {
    written: SyncSender<()>,
    /// Dropped to cut the thread's wait short.
    running: SyncSender<()>,
    thread: JoinHandle<io::Result<Support>>,
}

impl Syncer {
    pub fn start(file: Arc<File>) -> io::Result<Self> {
        let (written, due) = sync_channel(1);
        let (running, stopped) = sync_channel::<()>(0);
        let thread = thread::Builder::new().spawn(move || {
            while due.recv().is_ok() {
                // The lines of the next moments share this sync.
                _ = stopped.recv_timeout(INTERVAL);
                _ = due.try_recv();
                if sync(&file)? == Support::Lacking {
                    return Ok(Support::Lacking);
                }
            }
            Ok(Support::Given)
        })?;
        Ok(Self { written, running, thread })
    }

    /// Asks for a sync soon. False if the thread has ended, and [`stop`](Self::stop) tells why.
    pub fn ask(&self) -> bool {
        // If the channel is full, a sync is due already.
        _ = self.written.try_send(());
        !self.thread.is_finished()
    }

    pub fn stop(self) -> io::Result<Support> {
        drop((self.written, self.running));
        self.thread.join().unwrap_or_else(|_| Err(io::Error::other(Stopped::Panicked)))
    }
}
