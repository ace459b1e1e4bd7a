//! Keeps a count's checkpoint in a file, so that Ctrl-C, `kill -9` or a full disk costs only the latest work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use nqueens::Tally;

use crate::input::Source;
use crate::output::{BARS, note, warn};
use crate::signals::{self, Signals};

/// Saves are a tenth of the run so far apart, within these bounds: a thousand tasks may share one file server.
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct CheckpointFile {
    path: PathBuf,
    /// What the file held at first, if there was one.
    pub stored: Option<String>,
    /// The lock against other runs, or the reason why this run has none.
    lock: io::Result<Lock>,
    start: Instant,
    /// The time from `start` at which to save next.
    due: Duration,
    units_saved: u64,
    /// How often a GPU's sums had been withdrawn when the file was last brought up to date.
    withdrawals: u32,
    /// Whether the last save failed, so that one fault gives one warning.
    failing: bool,
    signals: Signals,
}

impl CheckpointFile {
    /// Locks the file against other runs, and reads it if it exists.
    pub fn open(path: PathBuf) -> Result<Self> {
        let name = path.display();
        let is_plain = !fs::metadata(&path).is_ok_and(|found| !found.is_file());
        ensure!(is_plain, "{name} cannot hold a checkpoint: give the path of a plain file");
        let signals = Signals::catch()?;
        let lock = Lock::take(with_suffix(&resolved(&path), "lock"));
        let is_in_use = lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        ensure!(!is_in_use, "another run is using the checkpoint {name}: wait for it to end, or stop it");
        let exists = fs::exists(&path).with_context(|| format!("cannot read {name}"))?;
        let stored = exists.then(|| Source::File(path.clone()).read()).transpose()?;
        Ok(Self {
            path,
            stored,
            lock,
            start: Instant::now(),
            due: SHORTEST_PAUSE,
            units_saved: 0,
            withdrawals: 0,
            failing: false,
            signals,
        })
    }

    /// Brings a fresh tally up to the file's state, or creates the file.
    pub fn resume(&mut self, mut tally: Tally) -> Result<Tally> {
        if let Some(stored) = &self.stored {
            tally = tally.resume(stored).context(self.path.display().to_string())?;
        }
        self.units_saved = tally.units_done();
        // Better to learn now than after hours that nothing can be saved.
        if self.units_saved < tally.units() || self.stored.is_none() {
            self.save(&tally)?;
            if let Err(error) = &self.lock {
                warn(format!("cannot lock {} ({error}), so make sure that no other run uses it", self.path.display()));
            }
        }
        Ok(tally)
    }

    /// Saves when that is due. After a signal it saves at once, and ends the process.
    pub fn update(&mut self, tally: &Tally, withdrawals: u32) {
        if std::mem::replace(&mut self.withdrawals, withdrawals) != withdrawals {
            self.follow_withdrawal(tally).unwrap_or_else(warn);
        }
        let elapsed = self.start.elapsed();
        if let Some(signal) = self.signals.received() {
            self.stop(signal, tally);
        } else if elapsed >= self.due {
            self.save_or_warn(tally);
            self.due = elapsed + (elapsed / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        }
    }

    /// Once a GPU's sums are withdrawn, the file may hold wrong ones. So it is replaced at once, or failing that, deleted.
    fn follow_withdrawal(&mut self, tally: &Tally) -> Result<()> {
        let Err(error) = self.save(tally) else { return Ok(()) };
        (self.units_saved, self.failing) = (0, true);
        match fs::remove_file(resolved(&self.path)) {
            Ok(()) => bail!("{error:#}. The file held sums from the faulty GPU, so it is deleted"),
            Err(_) => bail!("{error:#}. The file holds sums from the faulty GPU, so do not resume from it"),
        }
    }

    /// Saves any new work. A failure does not end the count, which may yet finish or find room again.
    pub fn save_or_warn(&mut self, tally: &Tally) {
        if tally.units_done() == self.units_saved {
            return;
        }
        let saved = self.save(tally);
        if let (Err(error), false) = (&saved, self.failing) {
            warn(format_args!("{error:#}. The file keeps its last good state"));
        }
        self.failing = saved.is_err();
    }

    fn save(&mut self, tally: &Tally) -> Result<()> {
        let text = tally.checkpoint() + "\n";
        replace(&self.path, &text).with_context(|| format!("cannot write the checkpoint {}", self.path.display()))?;
        self.units_saved = tally.units_done();
        Ok(())
    }

    fn stop(&mut self, signal: i32, tally: &Tally) -> ! {
        self.save_or_warn(tally);
        let (saved, units, name) = (self.units_saved, tally.units(), self.path.display());
        note(format_args!(
            "Stopped with {saved} of {units} units of work saved in {name}. Run the same command to resume."
        ));
        // Dying of a signal runs no destructor.
        let _ = BARS.clear();
        self.lock = Err(ErrorKind::Interrupted.into());
        signals::die_of(signal)
    }
}

/// The file that a symbolic link stands for, or else the path itself.
fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// The path with a dot and `suffix` appended.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// Replaces a file in one step: whatever happens, it holds the whole old text or the whole new text.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Renaming onto a symbolic link would replace the link.
    let path = resolved(path);
    // Where nothing can be locked, the process number still keeps two runs out of each other's temporary file.
    let temporary = with_suffix(&path, &format!("{}.tmp", std::process::id()));
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        // Otherwise a power cut could keep the new name and lose the text.
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })?;
    // The new name is safe from a power cut only once the folder is flushed. Windows and some file servers cannot.
    if let Some(folder) = resolved(&path).parent() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// A lock between processes, held on an empty file that is deleted when it is dropped. The system frees the lock however
/// its holder ends, so a file that `kill -9` leaves behind stops nobody.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Fails with `WouldBlock` if another process holds it.
    fn take(path: PathBuf) -> io::Result<Self> {
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.try_lock()?;
            // The last holder may have deleted the file since it was opened, and then its lock keeps nobody out.
            if is_at(&file, &path)? {
                return Ok(Self { path, _file: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        found => Ok(found?.ino() == file.metadata()?.ino()),
    }
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> io::Result<bool> {
    fs::exists(path)
}

#[cfg(test)]
mod tests {
    use nqueens::{Plan, Size};

    use super::*;

    /// A file that holds ten units with a wrong sum, and the tally after ten others have taken their place.
    fn after_a_withdrawal(path: &Path) -> (CheckpointFile, Tally) {
        let fresh = Tally::new(&Plan::unique(Size::new(12).unwrap()).unwrap());
        let mut file = CheckpointFile::open(path.to_owned()).unwrap();
        let (mut wrong, mut right) = (file.resume(fresh.clone()).unwrap(), fresh);
        wrong.record(0..10, 1);
        file.save(&wrong).unwrap();
        right.record(10..20, 2);
        (file, right)
    }

    #[test]
    fn a_withdrawal_replaces_the_file_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let (mut file, tally) = after_a_withdrawal(&folder.path().join("saved"));
        file.update(&tally, 1);
        assert_eq!(fs::read_to_string(&file.path).unwrap(), tally.checkpoint() + "\n");
    }

    #[test]
    fn a_file_that_cannot_be_replaced_after_a_withdrawal_is_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let (mut file, tally) = after_a_withdrawal(&folder.path().join("saved"));
        fs::create_dir(with_suffix(&file.path, &format!("{}.tmp", std::process::id()))).unwrap();
        let warning = file.follow_withdrawal(&tally).unwrap_err().to_string();
        assert!(warning.ends_with("is deleted") && !file.path.exists(), "{warning}");
    }
}
