//! Writes a page or a picture to a file, without ever losing what the file held.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::base::printable;
use crate::model::Error;

/// The files that this project writes: what each is called, how it starts, and a text that it has.
const KINDS: [[&str; 3]; 4] = [
    ["booklet", "<!doctype html>", r#"content="queenside booklet">"#],
    ["replay page", "<!doctype html>", "<p>Recorded by queenside "],
    ["picture", "<svg ", r#"<rect class="paper""#],
    ["man page", ".", "\n.TH queenside"],
];

/// Each kind shows itself within so many bytes.
const MAX_READ: u64 = 16 << 20;

/// Writes a replay page, a booklet, an SVG picture or a man page to `path`, whole or not at all.
///
/// It replaces only an empty file, or one of the same kind that this project wrote. So a slip in
/// the name cannot destroy a journal, a puzzle or someone's own page.
///
/// # Errors
/// If another file has that name, or the file cannot be written. Nothing has then changed.
pub fn save(path: impl AsRef<Path>, text: &str) -> Result<(), Error> {
    let (path, failed) = (path.as_ref(), || Error::io("write", path.as_ref()));
    let existing = match fs::metadata(path) {
        // A pipe or a device holds nothing to lose, and cannot be replaced.
        Ok(found) if !found.is_file() => return fs::write(path, text).map_err(failed()),
        Ok(found) => Some(found.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(failed()(error)),
    };
    if existing.is_some() {
        let (old, kind) = (start_of(path).map_err(failed())?, kind_of(text));
        if !old.is_empty() && (kind.is_none() || kind_of(&old) != kind) {
            return Err(Error::Invalid(format!(
                "{} is not a {} that queenside wrote, so it is not replaced; \
                 choose another name, or delete the file",
                printable(path),
                kind.unwrap_or("file")
            )));
        }
    }
    replace(path, text, existing).map_err(failed())
}

fn kind_of(text: &str) -> Option<&'static str> {
    let found =
        KINDS.iter().find(|[_, start, mark]| text.starts_with(start) && text.contains(mark));
    found.map(|[name, ..]| *name)
}

/// It opens the file for writing too, since a rename would pass over its protection.
fn start_of(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::options().read(true).write(true).open(path)?.take(MAX_READ).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Writes a new file beside the old one, and renames it once it is on the disk.
fn replace(path: &Path, text: &str, permissions: Option<fs::Permissions>) -> io::Result<()> {
    // A link goes on pointing at its file, even at one that does not exist yet.
    let mut target = std::path::absolute(path)?;
    while let Ok(next) = fs::read_link(&target) {
        target.pop();
        target.push(next);
    }
    let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    permissions.map_or(Ok(()), |own| file.as_file().set_permissions(own))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.persist(target).map(drop)?)
}
