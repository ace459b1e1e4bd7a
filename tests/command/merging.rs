//! `nqueens count --shard` and `nqueens merge`.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde_json::Value;

use crate::running::{Ending, Folder, line, pipe, run};
use crate::support::{ALL, UNIQUE};

/// The line that each shard of a count prints.
pub fn shards(board: &str, parts: u32) -> Vec<String> {
    (1..=parts).map(|index| run(&format!("count {board} --shard {index}/{parts}")).yes()).collect()
}

/// A shard result with one change, and the checksum that the documented rule gives it.
pub fn forged(result: &str, from: &str, to: &str) -> String {
    let fields = result.split_once(r#","crc":"#).unwrap().0;
    assert!(fields.contains(from), "{from} is not in {fields}");
    let fields = fields.replace(from, to);
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(format!("{fields}}}").as_bytes());
    format!("{fields},\"crc\":\"{crc:08x}\"}}\n")
}

/// A shard result as a faulty machine would print it: with a wrong sum, and the right checksum.
pub fn miscounted(result: &str, change: impl FnOnce(u128) -> u128) -> String {
    let sum = sum_of(result);
    forged(result, &format!(r#""sum":"{sum}""#), &format!(r#""sum":"{}""#, change(sum)))
}

pub fn sum_of(result: &str) -> u128 {
    serde_json::from_str::<Value>(result).unwrap()["sum"].as_str().unwrap().parse().unwrap()
}

/// The results of a run, in which the shard with this number is miscounted.
pub fn with_fault(results: &[String], shard: usize, change: impl FnOnce(u128) -> u128) -> String {
    let mut results = results.to_vec();
    results[shard - 1] = miscounted(&results[shard - 1], change);
    results.concat()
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
    assert_eq!(pipe(text.replace('\n', ""), "merge").yes(), line(ALL[10]));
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
        (shards("11", 2).remove(0), "2 shards in all, against 3"),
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
        (format!("{:#}", whole.parse::<Value>().unwrap()), "must stand on one line"),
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

#[test]
fn an_impossible_total_is_refused() {
    type Change = fn(u128) -> u128;
    let cases: [(&str, Change, &str); 9] = [
        ("12", |sum| sum + 1, "the shards make 14201, but by the board's symmetry its count is a multiple of 4"),
        ("12", |sum| sum + 2, "make 14202"),
        ("5", |sum| sum + 1, "a multiple of 2"),
        ("9 --queens e5", |sum| sum + 1, "a multiple of 2"),
        ("12", |_| 10_u128.pow(21), "at most 479001600 ways"),
        ("12", |_| u128::MAX, "more than any count could reach"),
        ("8 --queens a1,b2", |_| 2, "at most 0 ways"),
        ("12 --unique", |sum| sum + 4, "add up to 14300, which must be 8 times a whole count"),
        ("12 --blocked a1 --scheme images-1", |sum| sum + 4, "8 times a whole count"),
    ];
    for (board, change, cause) in cases {
        pipe(with_fault(&shards(board, 2), 2, change), "merge").refused(&["the total is impossible", cause]);
    }
    pipe(with_fault(&shards("12", 1), 1, |_| 0), "merge").refused(&["every empty board from size 4 has a solution"]);
    pipe(with_fault(&shards("12", 2), 2, |_| 10_u128.pow(21)), "merge").refused(&["line 2: shard 2/2 is far out of"]);
}

#[test]
fn a_total_that_differs_from_the_published_one_is_printed_as_counted() {
    for (board, published, counted) in [("12", ALL[11], ALL[11] + 8), ("12 --unique", UNIQUE[11], UNIQUE[11] + 1)] {
        let Ending { status, output, errors } = pipe(with_fault(&shards(board, 3), 1, |sum| sum + 8), "merge");
        assert_eq!((status, output), (Some(1), line(counted)));
        assert!(errors.contains("differs from the published count") && !errors.contains(&published.to_string()));
    }
}

#[test]
fn the_published_counts_are_those_that_the_counter_finds() {
    for size in 1..=14 {
        assert_eq!(pipe(shards(&size.to_string(), 1).concat(), "merge").yes(), line(ALL[size - 1]));
        assert_eq!(pipe(shards(&format!("{size} --unique"), 1).concat(), "merge").yes(), line(UNIQUE[size - 1]));
    }
}

#[test]
fn a_total_for_size_28_must_fit_the_published_count_of_symmetric_solutions() {
    let whole = forged(&shards("12", 1)[0], r#""size":12"#, r#""size":28"#);
    let merged = |total| pipe(miscounted(&whole, |_| total), "merge");
    assert_eq!(merged(25 * 10_u128.pow(17)).yes(), line(25 * 10_u128.pow(17)));
    let Ending { status, errors, .. } = merged(25 * 10_u128.pow(17) + 4);
    assert!(status == Some(1) && errors.contains("modulo 8"), "{errors}");
}

#[test]
fn a_shard_far_out_of_line_is_named() {
    let results = shards("15", 6);
    assert_eq!(pipe(results.concat(), "merge").yes(), line(ALL[14]));
    for factor in [0, 2, 1000] {
        let errors = pipe(with_fault(&results, 4, |sum| sum * factor), "merge").errors;
        assert!(errors.contains("line 4: shard 4/6 is far out of line"), "{errors}");
        assert_eq!(errors.matches("out of line").count(), 1, "{errors}");
    }
}

#[test]
fn a_suspect_shard_of_a_position_is_a_warning_beside_the_total() {
    let (board, surplus) = ("14 --queens b1 --scheme splits-1", 1_000_000);
    let total: u128 = run(&format!("count {board}")).yes().trim().parse().unwrap();
    let Ending { status, output, errors } = pipe(with_fault(&shards(board, 4), 2, |sum| sum + surplus), "merge");
    assert_eq!((status, output), (Some(0), line(total + surplus)));
    assert!(errors.starts_with("warning: standard input, line 2: shard 2/4 is far out of line"), "{errors}");
}

#[test]
fn a_record_tells_how_a_shard_was_counted_and_leaves_its_result_as_it_was() {
    let (folder, results) = (Folder::new(), shards("12", 2));
    for (index, result) in (1..).zip(&results) {
        let arguments = format!("count 12 --shard {index}/2 --threads 3 --checkpoint {index} --record all.record");
        // The second time nothing is left to count, or to record.
        assert_eq!([folder.run(&arguments).yes(), folder.run(&arguments).yes()], [result.as_str(); 2]);
        folder.write(&format!("{index}.result"), result);
    }
    let records: Vec<Value> = folder.read("all.record").lines().map(|line| line.parse().unwrap()).collect();
    let [_, record] = &records[..] else { panic!("{records:?}") };
    let kernel = nqueens::Plan::fastest(crate::support::empty(12)).unwrap().kernel().unwrap();
    assert_eq!((&record["release"], &record["kernel"]), (&env!("CARGO_PKG_VERSION").into(), &kernel.into()));
    assert_eq!((&record["shard"], &record["threads"]), (&2.into(), &3.into()));
    assert!(record["seconds"].is_f64() && record["ended"].as_u64() > Some(1_700_000_000));
    assert_eq!(folder.run("merge .").yes(), line(ALL[11]));

    let Ending { output, errors, .. } = run("count 12 --shard 1/2 --record -");
    assert_eq!(output, results[0]);
    let cut_short = pipe(results.concat() + &errors[..50], "merge");
    assert_eq!((cut_short.status, cut_short.output), (Some(0), line(ALL[11])));
    assert!(cut_short.errors.contains("line 3: the record is damaged"));
    run("count 24 --shard 1/2 --record absent/file").refused(&["cannot write the record absent/file"]);
    run("merge .").refused(&["has no file *.result"]);
}
