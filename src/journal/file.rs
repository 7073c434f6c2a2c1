//! The file behind a journal: locked, appended to, and kept on the disk.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Error, Refusal};
use crate::Stopped;

/// The longest that a written line waits before it is sent to the disk.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);

/// A file that only this value writes.
///
/// Each line goes to the system at once, which is enough to survive `kill -9`. A power cut takes
/// a sync, which can be slow, so a thread of its own waits for those.
pub struct LockedFile {
    path: PathBuf,
    file: Arc<File>,
    pub has_lock: bool,
    /// The bytes that are known to be sound.
    length: u64,
    /// Whether other bytes may follow them.
    torn: bool,
    syncer: Option<Syncer>,
}

impl LockedFile {
    /// Opens or creates the file, and changes nothing in it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(Refusal::NotAFile.of(path));
        }
        let mut how = File::options();
        how.read(true).write(true).create(true).truncate(false);
        let file = how.open(path).map_err(Error::io("open", path))?;
        let has_lock = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => return Err(Refusal::InUse.of(path)),
            // Some clusters' file systems have none. Checksums still guard the total.
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => false,
            Err(TryLockError::Error(error)) => return Err(Error::io("lock", path)(error)),
        };
        let (path, file) = (path.into(), Arc::new(file));
        Ok(Self { path, file, has_lock, length: 0, torn: true, syncer: None })
    }

    pub fn contents(&self) -> &File {
        &self.file
    }

    /// Drops all but the first `length` bytes, and goes on from there.
    pub fn keep(&mut self, length: u64) -> Result<(), Error> {
        (self.length, self.torn) = (length, true);
        self.mend().map_err(Error::io("write", &self.path))
    }

    pub fn append(&mut self, text: &str) -> Result<(), Error> {
        self.try_append(text).map_err(Error::io("write", &self.path))
    }

    /// Waits until everything is on the disk.
    pub fn sync(&mut self) -> Result<(), Error> {
        self.try_sync().map_err(Error::io("write", &self.path))
    }

    /// Puts a new file's name on the disk, where the system offers that.
    pub fn sync_name(&self) {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            _ = folder.sync_all();
        }
    }

    fn mend(&mut self) -> io::Result<()> {
        if self.torn {
            if self.file.metadata()?.len() > self.length {
                self.file.set_len(self.length)?;
            }
            self.file.seek(SeekFrom::Start(self.length))?;
            self.torn = false;
        }
        Ok(())
    }

    fn try_append(&mut self, text: &str) -> io::Result<()> {
        self.mend()?;
        self.file.write_all(text.as_bytes()).inspect_err(|_| self.torn = true)?;
        self.length += text.len() as u64;
        if self.syncer.is_none() {
            self.syncer = Syncer::start(Arc::clone(&self.file)).ok();
        }
        match &self.syncer {
            Some(syncer) if !syncer.thread.is_finished() => {
                // If the channel is full, a sync is due already.
                _ = syncer.written.try_send(());
                Ok(())
            }
            // The thread has met an error, or the system refused to start it.
            _ => self.try_sync(),
        }
    }

    fn try_sync(&mut self) -> io::Result<()> {
        self.syncer.take().map_or(Ok(()), Syncer::stop)?;
        self.file.sync_data()
    }
}

impl Drop for LockedFile {
    /// The thread shares the file, and so the lock: it must end first.
    fn drop(&mut self) {
        _ = self.syncer.take().map(Syncer::stop);
    }
}

struct Syncer {
    written: SyncSender<()>,
    /// Dropped to cut the thread's wait short.
    running: SyncSender<()>,
    thread: JoinHandle<io::Result<()>>,
}

impl Syncer {
    fn start(file: Arc<File>) -> io::Result<Self> {
        let (written, due) = sync_channel(1);
        let (running, stopped) = sync_channel::<()>(0);
        let thread = thread::Builder::new().spawn(move || {
            while due.recv().is_ok() {
                // The lines of the next moments share this sync.
                _ = stopped.recv_timeout(SYNC_INTERVAL);
                _ = due.try_recv();
                file.sync_data()?;
            }
            Ok(())
        })?;
        Ok(Self { written, running, thread })
    }

    fn stop(self) -> io::Result<()> {
        drop((self.written, self.running));
        self.thread.join().unwrap_or_else(|_| Err(io::Error::other(Stopped::Panicked)))
    }
}
