//! `nqueens heatmap`, `rank`, `solve --uniform`, `count --classes` and `--scheme`.

use crate::running::{Folder, line, pipe, run};
use crate::support::{ALL, empty, oracle, position};

#[test]
fn a_heatmap_is_csv_or_json() {
    assert_eq!(run("heatmap 4").yes(), "0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0\n");
    assert_eq!(run("heatmap 1 --json").yes(), line(r#"[["1"]]"#));
    let heat = run("heatmap 14 --threads 3").yes();
    assert!(heat.lines().all(|row| row.split(',').map(|heat| heat.parse::<u128>().unwrap()).sum::<u128>() == ALL[13]));
}

#[test]
fn rank_undoes_start() {
    let solution = run("list 13 --start 60000 --limit 1 --threads 3").yes();
    assert_eq!(pipe(&solution, "rank --threads 3").yes(), line(60_000));
    assert_eq!(pipe("[7, 3, 0, 2, 5, 1, 6, 4]", "rank --json").yes(), line(r#"{"rank":"91"}"#));
    pipe("[0, 1, 2, 3]", "rank").refused(&["not a solution"]);
}

#[test]
fn a_rank_within_a_position_is_among_its_solutions() {
    let (folder, within) = (Folder::new(), oracle(&position(8, &[(3, 3)], &[])));
    folder.write("within", "d5");
    assert_eq!(folder.pipe(format!("{:?}", within[5]), "rank --within within").yes(), line(5));
    folder.pipe("[0, 4, 7, 5, 2, 6, 1, 3]", "rank --within within").refused(&["lacks the given queen on (3, 3)"]);
}

#[test]
fn a_long_list_is_written_as_a_short_one_is() {
    let expected: String = oracle(&empty(11)).iter().map(|columns| line(format!("{columns:?}"))).collect();
    assert_eq!(run("list 11").yes(), expected);
    assert_eq!(run("list 11 --json").yes(), expected.replace(' ', ""));
}

#[test]
fn a_uniform_solution_depends_on_the_seed_and_not_on_the_threads() {
    let draw = |flags: &str| run(&format!("solve 13 --uniform {flags}")).yes();
    let first = draw("--seed 1 --threads 1");
    assert_eq!(first, draw("--seed 1 --threads 3"));
    assert_ne!(first, draw("--seed 2"));
    pipe(draw(""), "validate").yes();
    run("solve 29 --uniform").refused(&["size 29", "28"]);
}

#[test]
fn classes_are_counted_by_their_members() {
    assert_eq!(run("count 8 --classes").yes(), "members,classes\n1,0\n2,0\n4,1\n8,11\n");
    assert_eq!(run("count 5 --classes --json").yes(), line(r#"{"1":"0","2":"1","4":"0","8":"1"}"#));
    run("count 8 --classes --queens a1").refused(&["--classes needs an empty board"]);
    run("count 8 --classes --shard 1/2").refused(&["--classes", "--shard"]);
}

#[test]
fn merge_names_the_scheme_in_which_to_count_a_missing_shard() {
    let old = run("count 14 --blocked a1 --scheme branches-1 --shard 1/50").yes();
    pipe(old, "merge").refused(&["2-50", "--scheme branches-1"]);
    run("count 8 --scheme halves-1").refused(&["--scheme", "no scheme \"halves-1\"", "branches-1"]);
}

#[test]
fn a_count_of_0_says_when_the_given_queens_clash() {
    let ending = run("count 8 --queens a1,b2");
    assert_eq!((ending.status, ending.output), (Some(0), line(0)));
    assert!(ending.errors.contains("the given queens clash"), "{}", ending.errors);
}
