//! Fits a count to the memory that this process may really use.
//!
//! A thread's memory is nearly all in the lists of its two halves. A unit that is counted in parts has shorter lists
//! and the same sum, so memory decides only how fast a count goes, and never what it stores or answers.

use std::fmt;
use std::fs;
use std::path::Path;

use crate::count::halves::pairing::MOST_PAIRED_ROWS;
use crate::count::plan::Plan;
use crate::count::threads::cores;

const MB: u64 = 1_000_000;
/// A count takes about this many times as long for each row less that its halves are listed with. On sample units it
/// was 3.5 from 13 rows to 12, which is the choice that matters most, and 6 or 7 below that.
const SLOWDOWN_PER_ROW: f64 = 4.0;
/// The addresses that a thread reserves and hardly uses: its stack, and an arena of glibc's allocator.
const RESERVED_PER_THREAD: u64 = 70 * MB;

/// How a count is held back, because memory is too short to run it at full speed. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// The threads that count.
    pub threads: u32,
    /// Whether units are counted in parts, which is slower and takes less memory.
    pub is_in_parts: bool,
    wanted_threads: u32,
    wanted_bytes: u64,
    limit: Limit,
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { threads, wanted_threads, limit: Limit { name, bytes, .. }, .. } = self;
        let (wanted, left) = (self.wanted_bytes / MB, bytes / MB);
        write!(f, "At full speed this count takes up to {wanted} MB of memory, but {name} leaves {left} MB. So it")?;
        if threads < wanted_threads {
            write!(f, " runs on {threads} of {wanted_threads} threads{}", if self.is_in_parts { " and" } else { "" })?;
        }
        f.write_str(if self.is_in_parts {
            " counts its units in smaller parts, which is several times slower."
        } else {
            "."
        })
    }
}

/// One bound on the memory of this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Limit {
    name: &'static str,
    /// What is left under it.
    bytes: u64,
    /// What each thread takes of it, beside its lists.
    per_thread: u64,
}

/// Chooses the fastest way to count a plan on at most so many threads that fits, and sets the plan to it. It gives `None`
/// if nothing has to be held back.
pub(crate) fn fit(plan: &mut Plan, threads: u32) -> Option<Shortage> {
    // Most queries are many small counts, which need not ask the system.
    if plan.units.free_rows_listed() <= MOST_PAIRED_ROWS {
        return None;
    }
    fit_within(plan, threads, cores().get() as u32, &limits())
}

fn fit_within(plan: &mut Plan, wanted_threads: u32, cores: u32, limits: &[Limit]) -> Option<Shortage> {
    let (size, whole) = (plan.position().size().get(), plan.units.free_rows_listed());
    let need = |rows: u32, limit: &Limit| bytes_of_lists(size, rows) + limit.per_thread;
    let limit = *limits.iter().min_by_key(|limit| limit.bytes / need(whole, limit))?;
    let wanted_bytes = u64::from(wanted_threads) * need(whole, &limit);
    if wanted_bytes <= limit.bytes {
        return None;
    }
    let threads_with =
        |rows| limits.iter().map(|limit| limit.bytes / need(rows, limit)).fold(wanted_threads.into(), u64::min) as u32;
    let speed = |rows: u32| f64::from(threads_with(rows).min(cores)) * SLOWDOWN_PER_ROW.powi(rows as i32);
    // If nothing fits, the last of these is chosen: one thread with the shortest lists, which needs next to nothing.
    let rows = (MOST_PAIRED_ROWS..=whole).rev().max_by(|&one, &other| speed(one).total_cmp(&speed(other)))?;
    let is_in_parts = rows < whole;
    if is_in_parts {
        plan.most_rows = rows;
    }
    Some(Shortage { threads: threads_with(rows).max(1), is_in_parts, wanted_threads, wanted_bytes, limit })
}

/// The most that a thread takes with halves of so many rows: the peaks in `docs/internals/counting.md`, and a margin.
fn bytes_of_lists(size: u32, rows: u32) -> u64 {
    MB * match (rows, size) {
        (..=10, _) => 10,
        (11, _) => 40,
        (12, _) => 240,
        (_, ..=26) => 1600,
        (_, 27) => 1030,
        _ => 850,
    }
}

/// The machine's free memory, and on Linux the limits of `ulimit` and of control groups.
fn limits() -> Vec<Limit> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let own = Path::new("/proc/self");
    let under_ulimit = |limit: &str, usage: &str| {
        Some(number_in(&own.join("limits"), limit)?.saturating_sub(1024 * number_in(&own.join("status"), usage)?))
    };
    let groups = fs::read_to_string(own.join("cgroup")).unwrap_or_default();
    [
        ("the machine", (system.total_memory() > 0).then(|| system.available_memory()), 0),
        ("the limit of its container or job", left_in_groups(Path::new("/sys/fs/cgroup"), &groups), 0),
        ("ulimit -v", under_ulimit("Max address space", "VmSize:"), RESERVED_PER_THREAD),
        ("ulimit -d", under_ulimit("Max data size", "VmData:"), 0),
    ]
    .into_iter()
    .filter_map(|(name, bytes, per_thread)| Some(Limit { name, bytes: bytes?, per_thread }))
    .collect()
}

/// The least memory that is left in any control group of this process, or in a group above one. `groups` is the text of
/// `/proc/self/cgroup`. Cached files count as free, since the kernel drops them before it ends a process.
///
/// Slurm and systemd put their limits on nested groups, which sysinfo reads only in versions that need Rust 1.95.
fn left_in_groups(mount: &Path, groups: &str) -> Option<u64> {
    let left_in_hierarchy = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, limit, usage) = match controllers {
            "" => (mount.to_owned(), "memory.max", "anon "),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes", "total_rss "),
            _ => return None,
        };
        let left = Path::new(group).ancestors().map(|group| root.join(group)).filter_map(|folder| {
            let used = number_in(&folder.join("memory.stat"), usage).unwrap_or(0);
            Some(number_in(&folder.join(limit), "")?.saturating_sub(used))
        });
        left.min()
    };
    groups.lines().filter_map(left_in_hierarchy).min()
}

/// The number after a label at the start of a line. There is none if the file is missing, or says "max" or "unlimited".
fn number_in(file: &Path, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::job::Job;
    use crate::board::position::Position;
    use crate::board::size::Size;
    use crate::board::square::Square;
    use crate::count::counter::Counter;

    fn plan(size: u64, queens: &[Square]) -> Plan {
        Plan::fastest(Position::new(Size::new(size).unwrap(), queens.into(), Vec::new()).unwrap()).unwrap()
    }

    /// The threads, and the rows of a half, of a count on 16 cores.
    fn chosen(mut plan: Plan, megabytes: u64) -> Option<(u32, u32)> {
        let limit = Limit { name: "the machine", bytes: megabytes * MB, per_thread: 0 };
        fit_within(&mut plan, 16, 16, &[limit]).map(|shortage| (shortage.threads, plan.most_rows))
    }

    #[test]
    fn a_count_gives_up_threads_or_long_lists_whichever_costs_less() {
        assert_eq!(chosen(plan(26, &[]), 32_000), None);
        assert_eq!(chosen(plan(26, &[]), 8_000), Some((5, 13)));
        assert_eq!(chosen(plan(26, &[]), 4_000), Some((16, 12)));
        assert_eq!(chosen(plan(26, &[]), 1_250), Some((5, 12)));
        assert_eq!(chosen(plan(26, &[]), 0), Some((1, 10)));
        assert_eq!(chosen(plan(26, &[]).in_scheme("halves-1").unwrap(), 8_000), None);
    }

    #[test]
    fn the_shortest_lists_give_the_same_sums() {
        for mut plan in [plan(22, &[]), plan(23, &[]), plan(23, &[Square::new(4, 7)])] {
            let whole = Counter::new(&plan).assign(0..2).finish();
            let limit = Limit { name: "the machine", bytes: 0, per_thread: 0 };
            assert!(whole > 0 && fit_within(&mut plan, 1, 1, &[limit]).unwrap().is_in_parts);
            assert_eq!(Counter::new(&plan).assign(0..2).finish(), whole);
        }
    }

    #[test]
    fn the_tightest_group_above_the_process_counts_in_either_version() {
        let mount = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("job/memory.max", "900\n"),
            ("job/memory.stat", "anon 100\nfile 700\nanon_thp 0\n"),
            ("job/step/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "500\n"),
            ("memory/memory.stat", "rss 1\ntotal_rss 50\n"),
        ] {
            let path = mount.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(left_in_groups(mount.path(), "0::/job/step\n"), Some(800));
        // A container of version 1 sees its own group as the root, under the name that it has outside.
        assert_eq!(left_in_groups(mount.path(), "5:cpu:/job\n4:memory:/docker/1f2e\n0::/\n"), Some(450));
        assert_eq!(left_in_groups(mount.path(), "0::/elsewhere\n"), None);
    }
}
