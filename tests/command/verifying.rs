//! `nqueens verify`, on honest results and on those of a faulty machine.

use nqueens::Plan;
use serde_json::{Value, json};

use crate::merging::{miscounted, shards, sum_of, with_fault};
use crate::running::{Folder, pipe, run};
use crate::support::empty;

fn lines(report: String) -> Vec<Value> {
    report.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn honest_shards_agree_in_every_scheme() {
    for board in [
        "1",
        "3",
        "8 --unique",
        "12",
        "13 --unique",
        "12 --blocked a1,c7 --scheme images-1",
        "14 --queens b9 --blocked a1,c7 --scheme splits-1",
        "12 --queens b9 --blocked a1,c7 --scheme branches-1",
    ] {
        let report = pipe(shards(board, 3).concat(), "verify --share 100 --pieces 2").yes();
        assert!(report.contains("100% of the units") && report.ends_with("No fault was found.\n"), "{board}: {report}");
    }
}

#[test]
fn a_shard_that_is_wrong_by_the_least_amount_is_named() {
    // No total is published for this board, and none is impossible.
    let results = shards("13 --queens b9 --scheme splits-1", 5);
    let (faulty, sum) = (with_fault(&results, 4, |sum| sum + 1), sum_of(&results[3]));
    pipe(&faulty, "merge").yes();
    let report = pipe(&faulty, "verify --share 100%").no();
    let named = format!("gives the sum {sum}.\n  standard input, line 4 has {}.\n", sum + 1);
    assert!(report.contains("Shard 4/5 DISAGREES") && report.contains(&named), "{report}");
    assert!(report.matches(" agrees").count() == 4 && report.ends_with("Shards that disagree: 4\n"), "{report}");

    let report = lines(pipe(&faulty, "verify --share 100 --json").no());
    assert_eq!(report[3]["refuted"], json!([{ "place": "standard input, line 4", "sum": (sum + 1).to_string() }]));
    assert_eq!((&report[5]["disagreeing"], &report[5]["pieces"]), (&json!([4]), &json!(40)));
}

#[test]
fn a_seed_chooses_the_sample_and_the_report_gives_its_share() {
    let results = shards("13", 8).concat();
    let sample = |seed| {
        let report = lines(pipe(&results, &format!("verify --share 20 --seed {seed} --json")).yes());
        assert_eq!((&report[2]["recounted"], &report[2]["percent"]), (&json!(2), &json!(25.0)));
        report
    };
    assert_eq!(sample(1), sample(1));
    assert!((2..6).any(|seed| sample(seed)[0]["shard"] != sample(1)[0]["shard"]));
    assert!(pipe(&results, "verify").yes().contains("Counted again: 1 of 8 shards, 12.5% of the units (seed 0)."));
    for share in ["0", "101", "NaN", "half"] {
        pipe(&results, &format!("verify --share {share}")).refused(&["above 0 and at most 100"]);
    }
}

#[test]
fn a_shard_in_doubt_is_counted_again_whatever_the_sample() {
    let results = shards("15", 6);
    let faulty = with_fault(&results, 2, |_| 0) + &miscounted(&results[4], |sum| sum + 8);
    for seed in 0..3 {
        let report = pipe(&faulty, &format!("verify --seed {seed} --pieces 0")).no();
        assert!(report.contains("line 7 has") && !report.contains("line 5 has"), "{report}");
        assert!(report.ends_with("Shards that disagree: 2,5\n"), "{report}");
    }
}

#[test]
fn a_wrong_total_is_a_fault_though_the_sample_misses_its_cause() {
    let faulty = with_fault(&shards("13", 8), 3, |sum| sum + 8);
    let mut reports = (0..5).map(|seed| pipe(&faulty, &format!("verify --seed {seed}")).no());
    let report = reports.find(|report| !report.contains("Shard 3/8")).unwrap();
    assert!(report.contains("differs from the published count") && report.contains("a larger --share"), "{report}");
}

#[test]
fn a_part_of_a_run_can_be_verified_and_a_damaged_line_cannot() {
    let result = run("count 21 --shard 77/40000").yes();
    let report = pipe(&result, "verify --pieces 1").yes();
    assert!(report.contains("Shard 77/40000 agrees") && report.contains("Shards given: 1."), "{report}");
    pipe(result.replace("77", "78"), "verify").refused(&["line 1", "checksum"]);
}

#[test]
fn the_kernel_is_another_than_the_one_that_counted() {
    let plan = Plan::fastest(empty(13)).unwrap();
    let fastest = plan.kernel().unwrap();
    let folder = Folder::new();
    let result = folder.run("count 13 --shard 1/2 --record 1.record").yes();
    folder.write("1.result", &result);
    let kernel = |files: &str| lines(folder.run(&format!("verify {files} --json")).yes())[0]["kernel"].clone();
    assert_eq!([kernel("1.result"), kernel(".")], [if fastest == "avx512" { "avx2" } else { "portable" }; 2]);

    folder.write("1.record", folder.read("1.record").replace(fastest, "portable"));
    assert_eq!(kernel("."), fastest);
    folder.write("1.result", miscounted(&result, |sum| sum + 8));
    let release = env!("CARGO_PKG_VERSION");
    assert!(folder.run("verify .").no().contains(&format!("Its record has release {release}, kernel portable, ")));
}

#[test]
fn a_stored_record_is_read() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let stored = |name| std::fs::read_to_string(format!("{fixtures}/{name}")).unwrap();
    let results = Vec::from_iter(stored("shards-v1-empty.jsonl").lines().map(|line| format!("{line}\n")));
    let report = pipe(with_fault(&results, 3, |sum| sum + 8) + &stored("record-v1.jsonl"), "verify --share 100").no();
    assert!(report.contains("Its record has release 0.1.0, kernel avx2, "), "{report}");
}
