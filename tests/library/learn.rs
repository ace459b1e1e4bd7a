//! The methods of the textbooks, against plain oracles and the textbook's own figures.

use crate::support::{clash, empty, from_columns, oracle, position, positions, seeded};
use nqueens::{MarkKind, Method, Position, Replay, Search, SearchOptions, SearchStep, Square, Statistics};
use proptest::prelude::*;

const PRUNING: [Method; 3] = [Method::ForwardChecking, Method::FewestOptions, Method::ArcConsistency];
const LOCAL: [Method; 3] = [Method::HillClimbing, Method::MinConflicts, Method::Annealing];

fn steps(position: &Position, options: SearchOptions) -> Vec<SearchStep> {
    Search::new(position, options).unwrap().collect()
}

fn go_to(replay: &mut Replay, step: u64) -> Statistics {
    loop {
        let reached = replay.seek(step, u64::MAX);
        if reached.steps == step || reached.is_over {
            return reached;
        }
    }
}

fn pairs(queens: &[Square]) -> u32 {
    (0..queens.len()).map(|one| queens[..one].iter().filter(|&&other| clash(queens[one], other)).count() as u32).sum()
}

/// The pairs if a row's queen stood on a square. `queens` has one for each row.
fn cost(queens: &[Square], square: Square) -> u32 {
    let mut moved = queens.to_vec();
    moved[square.row as usize] = square;
    pairs(&moved)
}

/// The recursion of the textbook, on lists of squares. It adds each queen that it places to `placed`.
fn fill(method: Method, mut rows: Vec<Vec<Square>>, placed: &mut Vec<Square>) {
    let mut is_revising = method == Method::ArcConsistency;
    while is_revising {
        let before = rows.clone();
        for (index, row) in rows.iter_mut().enumerate() {
            for (_, other) in before.iter().enumerate().filter(|&(other, _)| other != index) {
                row.retain(|&square| other.iter().any(|&support| !clash(square, support)));
            }
        }
        is_revising = rows != before;
    }
    if rows.is_empty() || rows.iter().any(Vec::is_empty) {
        return;
    }
    let fewest = (0..rows.len()).min_by_key(|&row| rows[row].len()).unwrap();
    for queen in rows.remove(if method == Method::FewestOptions { fewest } else { 0 }) {
        placed.push(queen);
        let safe = |row: &Vec<Square>| row.iter().copied().filter(|&square| !clash(queen, square)).collect();
        fill(method, rows.iter().map(safe).collect(), placed);
    }
}

fn placements_by_the_book(position: &Position, method: Method) -> Vec<Square> {
    let (size, queens) = (position.size().get(), position.queens());
    let is_free = |&square: &Square| !position.blocked().contains(&square) && !queens.iter().any(|&q| clash(q, square));
    let rows = (0..size).filter(|&row| queens.iter().all(|queen| queen.row != row));
    let rows = rows.map(|row| (0..size).map(|column| Square::new(row, column)).filter(is_free).collect()).collect();
    let mut placed = Vec::new();
    if !position.has_conflict() {
        fill(method, rows, &mut placed);
    }
    placed
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pruning_places_what_the_textbooks_recursion_does(position in positions(8, 2, 8)) {
        for method in PRUNING {
            let steps = steps(&position, SearchOptions::new(method));
            let place = |step: &SearchStep| if let SearchStep::Place { square } = step { Some(*square) } else { None };
            prop_assert_eq!(Vec::from_iter(steps.iter().filter_map(place)), placements_by_the_book(&position, method));
            prop_assert_eq!(steps.iter().filter(|&step| *step == SearchStep::Solution).count(), oracle(&position).len());
        }
    }

    #[test]
    fn a_square_is_pruned_once_and_for_the_reason_given(position in positions(7, 1, 6)) {
        let size = position.size().get();
        let (mut queens, mut gone) = (position.queens().to_vec(), vec![position.blocked().to_vec()]);
        for step in steps(&position, SearchOptions::new(Method::ArcConsistency)) {
            match step {
                SearchStep::Place { square } => {
                    queens.push(square);
                    gone.push(Vec::new());
                }
                SearchStep::Remove { .. } => drop((queens.pop(), gone.pop())),
                SearchStep::Prune { squares, unsupported_in } => {
                    let out = gone.concat();
                    for &square in &squares {
                        let is_hopeless = match unsupported_in {
                            None => queens.iter().any(|&queen| clash(queen, square)),
                            Some(row) => (0..size).map(|column| Square::new(row, column)).all(|other| out.contains(&other) || clash(other, square)),
                        };
                        prop_assert!(is_hopeless && !out.contains(&square));
                    }
                    gone.last_mut().unwrap().extend(squares);
                }
                _ => {}
            }
        }
    }

    #[test]
    fn each_local_move_keeps_to_its_rule(board in positions(7, 2, 6), seed: u64, sideways in 0..4_u32) {
        let size = board.size().get();
        let open = |row| Vec::from_iter((0..size).map(|column| Square::new(row, column)).filter(|square| !board.blocked().contains(square)));
        for method in LOCAL {
            let sideways = if method == Method::HillClimbing { sideways } else { 0 };
            let Ok(search) = Search::new(&board, SearchOptions::new(method).with_seed(seed).with_sideways(sideways)) else { continue };
            let (mut queens, mut level) = (board.queens().to_vec(), 0);
            for step in search {
                let best = |queens: &[Square]| (0..size).flat_map(open).filter(|square| !queens.contains(square)).map(|square| cost(queens, square)).min();
                match step {
                    SearchStep::Place { square } => {
                        prop_assert!(open(square.row).contains(&square));
                        queens.insert(square.row as usize, square);
                    }
                    SearchStep::Move { square, from, attacking_pairs } => {
                        prop_assert!(queens[square.row as usize] == from && open(from.row).contains(&square));
                        prop_assert_eq!(attacking_pairs, cost(&queens, square));
                        level = if attacking_pairs == pairs(&queens) { level + 1 } else { 0 };
                        if method == Method::HillClimbing {
                            prop_assert!(Some(attacking_pairs) == best(&queens) && attacking_pairs <= pairs(&queens) && level <= sideways);
                        } else if method == Method::MinConflicts {
                            prop_assert!(queens.iter().any(|&other| other != from && clash(other, from)));
                            prop_assert!(open(from.row).iter().all(|&other| cost(&queens, other) >= attacking_pairs));
                        }
                        queens[square.row as usize] = square;
                    }
                    SearchStep::Solution => prop_assert_eq!((queens.len() as u32, pairs(&queens)), (size, 0)),
                    SearchStep::Stuck if method == Method::HillClimbing => {
                        prop_assert!(best(&queens).is_none_or(|best| best > pairs(&queens) - u32::from(level == sideways)));
                    }
                    step => prop_assert!(step == SearchStep::Stuck && pairs(&queens) > 0),
                }
            }
        }
    }

    #[test]
    fn attacking_pairs_are_those_that_share_a_line(position in positions(9, 12, 6)) {
        prop_assert_eq!(position.attacking_pairs(), u64::from(pairs(position.queens())));
    }

    #[test]
    fn every_step_has_words_and_only_the_last_is_over(position in positions(6, 2, 8), seed: u64) {
        for &method in Method::ALL {
            let options = SearchOptions::new(method).with_seed(seed);
            let Ok(mut replay) = Replay::new(&position, options) else { continue };
            let length = steps(&position, options).len() as u64;
            for step in (0..length.min(60)).chain([length]) {
                prop_assert_eq!(go_to(&mut replay, step).is_over, step == length);
                let slide = replay.slide();
                prop_assert!(slide.words.ends_with('.') && slide.line.is_some() == (step > 0 && !(position.has_conflict() && PRUNING.contains(&method))), "{slide:?}");
            }
        }
    }
}

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    for &method in Method::ALL {
        let start = || Replay::new(&empty(if method.is_local() { 3 } else { 11 }), SearchOptions::new(method)).unwrap();
        let mut wandering = start();
        for step in [30_000, 29_999, 16_384, 16_383, 20_000, 1025, 1024, 1023, 0, 200, 3, 9000] {
            let mut direct = start();
            assert_eq!(go_to(&mut wandering, step), go_to(&mut direct, step), "{method:?} at {step}");
            assert_eq!(wandering.slide(), direct.slide(), "{method:?} at {step}");
        }
    }
}

#[test]
fn a_step_back_from_far_on_takes_little_work() {
    let mut replay = Replay::new(&empty(40), SearchOptions::new(Method::Backtracking)).unwrap();
    go_to(&mut replay, 500_000);
    assert_eq!(replay.seek(499_999, 1024).steps, 499_999);
}

/// With its root, the tree of size 8 has 2,057 nodes, and that of size 6 has 1 + 6 + 20 + 36 + 46 + 40 + 4.
#[test]
fn a_small_tree_is_whole_from_the_start_and_a_large_one_folds() {
    let small = Replay::new(&empty(6), SearchOptions::new(Method::Backtracking)).unwrap().slide();
    assert_eq!((small.is_whole, small.nodes.len(), small.nodes[0].solutions), (true, 153, 4));
    let mut large = Replay::new(&empty(8), SearchOptions::new(Method::Backtracking)).unwrap();
    go_to(&mut large, u64::MAX);
    let nodes = large.slide().nodes;
    assert_eq!(Vec::from_iter(nodes.iter().map(|node| node.solutions)), [92, 4, 8, 16, 18, 18, 16, 8, 4]);
    assert_eq!(nodes[0].below, 2056);
}

/// Russell and Norvig's figure 4.3, with rows for its columns: 17 pairs, and eight best moves that leave 12.
#[test]
fn the_costs_are_those_of_the_textbooks_figure() {
    let board = from_columns(&[4, 5, 6, 3, 4, 5, 6, 5]);
    let slide = Replay::new(&board, SearchOptions::new(Method::HillClimbing)).unwrap().slide();
    assert!(slide.words.contains("17 attacking pairs") && slide.words.contains("leave 12"), "{}", slide.words);
    assert_eq!((slide.marks[0].kind, slide.marks[0].squares.len()), (MarkKind::Highlight, 8));
    let labels = slide.notes.iter().flat_map(|note| note.squares.iter().map(|&square| (square, &note.text)));
    assert_eq!(labels.filter(|&(square, text)| *text == cost(board.queens(), square).to_string()).count(), 56);
}

#[test]
fn hill_climbing_succeeds_as_often_as_the_textbook_reports() {
    let percent = |sideways| {
        let options = SearchOptions::new(Method::HillClimbing).with_sideways(sideways);
        (0..2000)
            .filter(|&seed| steps(&empty(8), options.with_seed(seed)).last() == Some(&SearchStep::Solution))
            .count()
            / 20
    };
    assert!((12..=16).contains(&percent(0)) && (92..=96).contains(&percent(100)));
}

#[test]
fn every_method_works_at_the_edges_of_a_word() {
    for (&method, size) in Method::ALL.iter().flat_map(|method| [1, 2, 3, 32, 33, 63, 64].map(|size| (method, size))) {
        let mut replay = Replay::new(&empty(size), SearchOptions::new(method)).unwrap();
        let reached = replay.seek(3000, u64::MAX);
        let board = replay.slide().position;
        assert_eq!(board.is_solved(), reached.solutions > 0, "{method:?} at size {size}");
        assert!(method.is_local() || !board.has_conflict());
    }
}

#[test]
fn what_a_method_cannot_take_is_refused_with_its_cause() {
    let refusal = |board: Position, options| Search::new(&board, options).err().unwrap().to_string();
    let climb = SearchOptions::new(Method::HillClimbing);
    assert!(refusal(position(4, &[(1, 0), (1, 2)], &[]), climb).starts_with("row 1 has two queens"));
    assert!(refusal(position(4, &[(2, 0)], &[(2, 0)]), climb).starts_with("row 2 has its queen on a blocked"));
    assert!(refusal(position(2, &[], &[(1, 0), (1, 1)]), climb).starts_with("row 1 is all blocked"));
    assert!(refusal(empty(8), climb.with_sideways(1001)).ends_with("the limit is 1,000"));
    assert!(refusal(empty(8), SearchOptions::new(Method::Annealing).with_sideways(1)).contains("no sideways"));
    let names = Vec::from_iter(Method::ALL.iter().map(|method| method.name()));
    let listed = names.join(", ").replace(", annealing", " or annealing");
    assert!("hill".parse::<Method>().unwrap_err().to_string().ends_with(&listed));
}

/// `tests/node/trace.test.js` holds the module to the same file.
#[test]
fn a_seed_names_a_run_for_good() {
    for line in include_str!("../fixtures/runs.txt").lines().filter(|line| !line.starts_with('#')) {
        let [method, size, seed, sideways, length, end] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        let options = SearchOptions::new(method.parse().unwrap()).with_seed(seed.parse().unwrap());
        let mut replay =
            Replay::new(&empty(size.parse().unwrap()), options.with_sideways(sideways.parse().unwrap())).unwrap();
        assert_eq!(go_to(&mut replay, u64::MAX).steps.to_string(), length, "{line}");
        let columns = Vec::from_iter(replay.slide().position.queens().iter().map(|queen| queen.column.to_string()));
        assert_eq!(columns.join(","), end, "{line}");
    }
}
