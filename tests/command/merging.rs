//! `nqueens count --shard` and `nqueens merge`.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde_json::Value;

use crate::running::{Folder, line, pipe, run};
use crate::support::{ALL, UNIQUE};

/// The line that each shard of a count prints.
fn shards(board: &str, parts: u32) -> Vec<String> {
    (1..=parts).map(|index| run(&format!("count {board} --shard {index}/{parts}")).yes()).collect()
}

/// A shard result with one change, and the checksum that the documented rule gives it.
fn forged(result: &str, from: &str, to: &str) -> String {
    let fields = result.split_once(r#","crc":"#).unwrap().0;
    assert!(fields.contains(from), "{from} is not in {fields}");
    let fields = fields.replace(from, to);
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(format!("{fields}}}").as_bytes());
    format!("{fields},\"crc\":\"{crc:08x}\"}}\n")
}

#[test]
fn shards_add_up_to_the_whole_in_any_order() {
    // The small boards have fewer units than shards.
    for (size, parts) in [(1, 3), (2, 2), (6, 20), (11, 1), (12, 7)] {
        let mut results = shards(&size.to_string(), parts);
        results.reverse();
        assert_eq!(pipe(results.concat(), "merge").yes(), line(ALL[size - 1]));
        assert_eq!(pipe(shards(&format!("{size} --unique"), parts).concat(), "merge -").yes(), line(UNIQUE[size - 1]));
    }
}

#[test]
fn a_shard_given_twice_is_counted_once() {
    let (folder, results) = (Folder::new(), shards("11", 3));
    folder.write("first", &results[0]);
    folder.write("all", results.concat());
    assert_eq!(folder.pipe(&results[2], "merge first all - first --json").yes(), run("count 11 --json").yes());
}

#[test]
fn results_may_be_spaced_sorted_and_saved_on_windows() {
    let sorted = |result: &String| serde_json::from_str::<Value>(result).unwrap().to_string().replace(',', ", ");
    let text = shards("11", 3).iter().map(sorted).collect::<Vec<_>>().join("\r\n\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(pipe(utf16, "merge").yes(), line(ALL[10]));
}

#[test]
fn missing_shards_are_named() {
    let results = shards("10", 8);
    pipe(results[1..].concat(), "merge").refused(&["shard 1 of 8 is missing"]);
    pipe([1, 3, 4].map(|index| results[index].as_str()).concat(), "merge")
        .refused(&["shards 1,3,6-8 of 8 are missing"]);
    pipe(run("count 8 --shard 5/4294967295").yes(), "merge").refused(&["shards 1-4,6-4294967295 of"]);
    pipe("\n", "merge").refused(&["no shard result"]);
    run("merge absent").refused(&["cannot read absent"]);
}

#[test]
fn shards_that_disagree_are_named_with_both_places() {
    let (folder, results) = (Folder::new(), shards("11", 3));
    folder.write("all", results.concat());
    folder.write("again", forged(&results[1], r#""sum":""#, r#""sum":"1"#));
    folder.run("merge all again").refused(&["again, line 1: shard 2/3 disagrees with all, line 2"]);
}

#[test]
fn a_shard_of_another_count_is_named_wherever_it_stands() {
    let (folder, results) = (Folder::new(), shards("11", 3));
    folder.write("all", results.concat());
    for (stray, cause) in [
        (shards("10", 3).remove(0), "size 10, against size 11"),
        (shards("11 --unique", 3).remove(0), "size 11, unique, against size 11"),
        (shards("11", 2).remove(0), "a cut into 2, against a cut into 3"),
        (forged(&results[0], r#""scheme":""#, r#""scheme":"old-"#), "scheme \"old-"),
    ] {
        folder.write("stray", stray);
        for files in ["stray all", "all stray"] {
            let errors = folder.run(&format!("merge {files}")).refused(&["stray, line 1: shard 1/", cause]);
            assert_eq!(errors.lines().count(), 1, "{errors}");
        }
    }
}

#[test]
fn a_result_that_this_release_did_not_write_is_refused() {
    let whole = shards("11", 1).remove(0);
    for (text, cause) in [
        (whole.replace(r#""sum":""#, r#""sum":"1"#), "checksum does not match"),
        (whole.replace("false", "true"), "checksum does not match"),
        (whole[..whole.len() - 9].to_owned(), "cut short"),
        (forged(&whole, r#""version":1"#, r#""version":2"#), "version 2"),
        (forged(&whole, r#""scheme":""#, r#""scheme":"old-"#), "the release that counted them"),
        (forged(&whole, r#""shard":1"#, r#""shard":2"#), "no such shard"),
        (forged(&whole, r#""size":11"#, r#""size":99"#), "size 99 is too large"),
        (forged(&whole, r#""sum":""#, r#""sum":"-"#), "not a whole number"),
        (run("count 11").yes(), "not a shard result"),
        (run("count 11 --json").yes(), "not a shard result"),
    ] {
        pipe(text, "merge").refused(&["standard input, line 1: ", cause]);
    }
}

#[test]
fn one_run_names_every_fault_within_reason() {
    let results = shards("11", 3);
    pipe(format!("{}oops\n", results[0]), "merge").refused(&["line 2: this is not", "shards 2-3 of 3 are missing"]);
    let errors = pipe(results[0].clone() + &"oops\n".repeat(1000), "merge").refused(&["980 more", "shards 2-3 of 3"]);
    assert!(errors.lines().count() < 30);
}
