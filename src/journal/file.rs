//! The file behind a journal: locked, appended to, and kept on the disk.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::Arc;

use super::syncer::Syncer;
use super::system::{self, Support};
use super::{Refusal, warning};
use crate::model::Error;

/// A file that only this value writes.
///
/// Each line goes to the system at once, which is enough to survive `kill -9`. A power cut takes
/// a sync, which can be slow, so a thread of its own waits for those.
pub struct LockedFile {
    path: PathBuf,
    file: Arc<File>,
    /// The process that opened the file. A child that it forks shares the lock, but not the thread.
    owner: u32,
    syncs: Support,
    /// What the file system has turned out to lack, until the caller takes it.
    pub warnings: Vec<String>,
    /// The bytes that are known to be sound.
    length: u64,
    /// Whether the file may have further bytes after the sound ones.
    torn: bool,
    syncer: Option<Syncer>,
}

impl LockedFile {
    /// Opens or creates the file, and changes nothing in it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(Refusal::NotAFile.of(path));
        }
        let (file, locks) = system::open_locked(path)?;
        Ok(Self {
            path: path.into(),
            file: Arc::new(file),
            owner: process::id(),
            syncs: Support::Given,
            warnings: Vec::from_iter((locks == Support::Lacking).then(|| warning::unlocked(path))),
            length: 0,
            torn: true,
            syncer: None,
        })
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
        if self.syncer.is_none() && self.syncs == Support::Given {
            self.syncer = Syncer::start(Arc::clone(&self.file)).ok();
        }
        // The thread may have met an error, or the system may have refused to start it.
        if self.syncer.as_ref().is_some_and(Syncer::ask) { Ok(()) } else { self.try_sync() }
    }

    fn try_sync(&mut self) -> io::Result<()> {
        if self.syncs == Support::Given
            && (self.stop_syncer()? == Support::Lacking
                || system::sync(&self.file)? == Support::Lacking)
        {
            self.syncs = Support::Lacking;
            self.warnings.push(warning::unsynced(&self.path));
        }
        Ok(())
    }

    fn stop_syncer(&mut self) -> io::Result<Support> {
        match self.syncer.take() {
            Some(syncer) if process::id() == self.owner => syncer.stop(),
            inherited => {
                std::mem::forget(inherited);
                Ok(Support::Given)
            }
        }
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        _ = self.stop_syncer();
        // Closing would leave the lock with any child that has been forked meanwhile.
        if process::id() == self.owner {
            _ = self.file.unlock();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::LockedFile;

    /// A copy of the descriptor is what a forked child has.
    #[test]
    fn only_the_owner_releases_the_lock_and_no_copy_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("j");
        let in_parent = LockedFile::open(&path).unwrap();
        let _in_child = in_parent.contents().try_clone().unwrap();
        drop(in_parent);

        let mut in_child = LockedFile::open(&path).unwrap();
        let _in_parent = in_child.contents().try_clone().unwrap();
        in_child.owner += 1;
        drop(in_child);
        assert!(LockedFile::open(&path).is_err());
    }
}
