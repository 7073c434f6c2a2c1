//! What a journal asks of the operating system: one writer at a time, and lines on the disk.
//!
//! Clusters' file systems often lack one or the other. Each is then done without, since checksums
//! guard the total anyway.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

use super::Refusal;
use crate::model::Error;

#[cfg(unix)]
use rustix::io::Errno;

/// Whether the file system did what it was asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Support {
    Given,
    Lacking,
}

/// The codes by which file systems say that they lack something. NFS without its lock daemon says
/// `ENOLCK`, and 524 is the kernel's own `ENOTSUPP`, which Linux's network file systems let slip.
#[cfg(unix)]
const LACKING: &[i32] = &[
    Errno::NOSYS.raw_os_error(),
    Errno::NOTSUP.raw_os_error(),
    Errno::OPNOTSUPP.raw_os_error(),
    Errno::NOTTY.raw_os_error(),
    Errno::INVAL.raw_os_error(),
    Errno::NOLCK.raw_os_error(),
    524,
];
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(windows)]
const LACKING: &[i32] = &[1, 50];
#[cfg(not(any(unix, windows)))]
const LACKING: &[i32] = &[];

fn support(outcome: io::Result<()>) -> io::Result<Support> {
    let is_lacking = |error: &io::Error| {
        error.kind() == io::ErrorKind::Unsupported
            || error.raw_os_error().is_some_and(|code| LACKING.contains(&code))
    };
    match outcome {
        Ok(()) => Ok(Support::Given),
        Err(error) if is_lacking(&error) => Ok(Support::Lacking),
        Err(error) => Err(error),
    }
}

fn for_writing() -> OpenOptions {
    let mut how = File::options();
    how.read(true).write(true).create(true).truncate(false);
    how
}

/// Opens or creates a file that others can still read, but not open in this way.
#[cfg(not(windows))]
pub fn open_locked(path: &Path) -> Result<(File, Support), Error> {
    use std::fs::TryLockError;

    let file = for_writing().open(path).map_err(Error::io("open", path))?;
    let locked = match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Err(Refusal::InUse.of(path)),
        locked => locked.map_err(io::Error::from),
    };
    Ok((file, support(locked).map_err(Error::io("lock", path))?))
}

/// Windows' locks keep readers out too, so the file is shared with readers alone instead.
#[cfg(windows)]
pub fn open_locked(path: &Path) -> Result<(File, Support), Error> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    match for_writing().share_mode(FILE_SHARE_READ).open(path) {
        Ok(file) => Ok((file, Support::Given)),
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
            Err(Refusal::InUse.of(path))
        }
        Err(error) => Err(Error::io("open", path)(error)),
    }
}

/// Waits until the file's contents are on the disk.
pub fn sync(file: &File) -> io::Result<Support> {
    match support(file.sync_data())? {
        // Rust asks macOS to flush the drive too, which a share cannot do.
        #[cfg(target_vendor = "apple")]
        Support::Lacking => support(rustix::fs::fsync(file).map_err(io::Error::from)),
        synced => Ok(synced),
    }
}
