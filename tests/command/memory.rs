//! Counts with too little memory for their longest lists. `ulimit` stands in for a small machine.

use crate::running::{Ending, Folder};

/// Runs `nqueens` with so many megabytes of addresses.
fn within(folder: &Folder, megabytes: u32, arguments: &str) -> Ending {
    let ending = folder.shell(&format!("ulimit -v {megabytes}000; $NQUEENS {arguments}"));
    assert_eq!(ending.status, Some(0), "{ending:?}");
    ending
}

#[test]
fn a_count_that_does_not_fit_says_so_and_gives_the_same_sum() {
    let (folder, shard) = (Folder::new(), "count 23 --shard 1/300000 --threads 4");
    let ending = within(&folder, 100, &format!("{shard} --record record"));
    for part in ["ulimit -v leaves", "runs on 1 of", "in smaller parts"] {
        assert!(ending.errors.contains(part), "{ending:?}");
    }
    assert_eq!(ending.errors.lines().count(), 1);
    assert!(folder.read("record").contains(r#""threads":1,"#));
    assert_eq!(ending.output, folder.run(shard).yes());
}

#[test]
fn every_count_of_a_large_board_keeps_going_where_one_thread_does_not_fit() {
    for query in ["count 26", "count 26 --classes", "count 28 --unique", "count 26 --scheme halves-1"] {
        // The query would take days. It is ended once it has said how it counts, and has had time to fill its lists.
        let line = format!(
            "ulimit -v 200000; $NQUEENS {query} 2>said &
             until [ -s said ] || ((SECONDS > 60)); do sleep 0.1; done; sleep 1; kill $!; wait $!"
        );
        let folder = Folder::new();
        assert_eq!(folder.shell(&line).status, Some(128 + 15), "{query}: {}", folder.read("said"));
        assert!(folder.read("said").contains("in smaller parts"), "{query}");
    }
}
