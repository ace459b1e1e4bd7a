//! `count --gpu`, on whatever adapter there is, and on a machine that has none.

use crate::running::{Ending, Folder, line, run};
use crate::support::ALL;

/// Runs the command where the Vulkan loader finds no driver.
#[cfg(target_os = "linux")]
fn without_a_driver(arguments: &str) -> Ending {
    let folder = Folder::new();
    let mut command = folder.command(arguments);
    command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, folder.path("none.json"))));
    command.output().unwrap().into()
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_driver_only_always_is_refused() {
    assert_eq!(without_a_driver("count 13").yes(), line(ALL[12]));
    assert_eq!(without_a_driver("count 13 --gpu never").yes(), line(ALL[12]));
    without_a_driver("count 13 --gpu always").refused(&["there is no GPU to count on"]);
}

#[test]
fn always_is_refused_for_a_board_that_does_not_suit_a_gpu() {
    run("count 12 --blocked a1 --gpu always").refused(&["it has queens or blocked squares"]);
    run("count 8 --gpu always").refused(&["it has size 8", "size 10 to 28"]);
    run("count 12 --scheme branches-1 --gpu always").refused(&["the scheme branches-1"]);
    run("count 12 --gpu sometimes").refused(&["auto, never, always"]);
}

#[cfg(all(unix, feature = "gpu"))]
mod with_an_adapter {
    use nqueens::{Plan, Tally};

    use super::*;
    use crate::interruptions::{at_a_size_that_lasts, is_midway, send, skip, while_running};
    use crate::support::{UNIQUE, empty};

    fn has_adapter() -> bool {
        let ending = run("count 10 --gpu always");
        if ending.status != Some(0) {
            assert!(std::env::var_os("NEEDS_ADAPTER").is_none(), "{ending:?}");
            skip("counting on a GPU, as there is no adapter");
        }
        ending.status == Some(0)
    }

    #[test]
    fn unique_solutions_and_classes_are_counted() {
        if has_adapter() {
            assert_eq!(run("count 12 --unique --gpu always").yes(), line(UNIQUE[11]));
            assert_eq!(run("count 12 --classes --gpu always").yes(), run("count 12 --classes --gpu never").yes());
        }
    }

    #[test]
    fn shards_of_a_gpu_and_of_the_cpu_merge_and_verify() {
        if !has_adapter() {
            return;
        }
        let folder = Folder::new();
        for (shard, gpu) in [(1, "always"), (2, "never")] {
            let result = folder.run(&format!("count 13 --shard {shard}/2 --gpu {gpu} --record {shard}.record")).yes();
            folder.write(&format!("{shard}.result"), result);
        }
        let [first, second] = ["1.record", "2.record"].map(|name| folder.read(name));
        assert!(first.contains(r#""kernel":"gpu","adapter":""#) && !second.contains("adapter"), "{first}{second}");
        assert_eq!(folder.run("merge .").yes(), line(ALL[12]));
        assert!(folder.run("verify . --share 100").yes().ends_with("No fault was found.\n"));
    }

    #[test]
    fn a_count_that_is_stopped_on_a_gpu_goes_on_without_it() {
        if !has_adapter() {
            return;
        }
        at_a_size_that_lasts(|size, count| {
            let (folder, fresh) = (Folder::new(), Tally::new(&Plan::fastest(empty(size)).unwrap()));
            let mut child = folder.command(&format!("count {size} --gpu always --checkpoint state")).spawn().unwrap();
            if while_running(&mut child, || is_midway(&folder.path("state"), &fresh)) {
                send(15, child.id());
            }
            child.wait().unwrap();
            let lasted = is_midway(&folder.path("state"), &fresh);
            assert_eq!(folder.run(&format!("count {size} --gpu never --checkpoint state")).yes(), line(count));
            lasted
        });
    }
}
