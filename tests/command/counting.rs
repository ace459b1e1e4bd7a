//! `nqueens count`.

use crate::running::{line, run};
use crate::support::{ALL, UNIQUE};

#[test]
fn counts_are_the_published_ones_on_any_number_of_threads() {
    for (size, threads) in (1..=12).zip([1, 2, 3, 64].into_iter().cycle()) {
        assert_eq!(run(&format!("count {size} --threads {threads}")).yes(), line(ALL[size - 1]));
        assert_eq!(run(&format!("count {size} --unique")).yes(), line(UNIQUE[size - 1]));
    }
}

#[test]
fn json_gives_the_count_as_a_string() {
    let expected = line(r#"{"board":{"size":8,"queens":[],"blocked":[],"unique":false},"count":"92"}"#);
    assert_eq!(run("count 8 --json").yes(), expected);
    assert_eq!(run("--json count 8").yes(), expected);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    run("count 0").refused(&["size 0"]);
    run("count 29").refused(&["size 29", "28"]);
    run("count 8 --threads 0").refused(&["--threads", "from 1"]);
    run("count 8 --threads 100000").refused(&["--threads", "4096"]);
    run("count 8 --thread 2").refused(&["--thread"]);
    for shard in ["0/4", "5/4", "1/0", "3", "a/b", "1/2/3", "1/99999999999"] {
        run(&format!("count 8 --shard {shard}")).refused(&[shard, "I from 1 to K"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    crate::running::Folder::new().shell("$NQUEENS count 8 >/dev/full").refused(&["standard output", "No space left"]);
}
