//! The signals that ask a process to end, caught so that it can save first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use signal_hook::consts::signal::*;

/// Ctrl-C, a scheduler's notice, a terminal or login that has gone, and Ctrl-Break on Windows.
const ENDING: &[i32] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    SIGHUP,
    #[cfg(windows)]
    SIGBREAK,
];

/// Holds the number of the last such signal, or 0.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// A signal that is ignored stays so: that is how `nohup` and a shell's `&` shield a job.
    pub fn catch() -> Result<Self> {
        let received = Arc::new(AtomicUsize::new(0));
        for &signal in ENDING.iter().filter(|&&signal| !is_ignored(signal)) {
            signal_hook::flag::register_usize(signal, received.clone(), signal as usize)
                .context("cannot catch signals")?;
        }
        Ok(Self(received))
    }

    pub fn received(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }
}

/// Dying of the signal itself tells a shell to leave its loop, and a scheduler why the job ended.
pub fn die_of(signal: i32) -> ! {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and a call with no new action only writes the present one into it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
