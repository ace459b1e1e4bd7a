//! Grading, with answers from plain programs that have each known mistake.

use crate::support::{ALL, empty, from_columns, oracle};
use nqueens::{Assessment, Assignment, Error, Expect, Mistake, Status};

fn assignment(n: u32) -> Assignment {
    Assignment::new(empty(n), Expect::All).unwrap()
}

fn graded(n: u32, boards: &[Vec<u32>]) -> Assessment {
    assignment(n).grade(&Vec::from_iter(boards.iter().map(|columns| from_columns(columns)))).unwrap()
}

/// The boards of a search that sees a clash where `clash` does, given the rows and the columns from one queen to a later one.
fn search(n: u32, clash: fn(i32, i32) -> bool) -> Vec<Vec<u32>> {
    (0..n as i32).fold(vec![vec![]], |boards, row| {
        let fits = |board: &[u32], column: u32| {
            (0..).zip(board).all(|(above, &taken)| taken != column && !clash(row - above, column as i32 - taken as i32))
        };
        let extend = |board: &Vec<u32>| {
            Vec::from_iter(
                (0..n).filter(|&column| fits(board, column)).map(|column| [board.as_slice(), &[column]].concat()),
            )
        };
        boards.iter().flat_map(extend).collect()
    })
}

fn quarter_turn(board: &[u32]) -> Vec<u32> {
    let row_of = |column: u32| board.iter().position(|&taken| taken == column).unwrap();
    (0..board.len() as u32).map(|column| (board.len() - 1 - row_of(column)) as u32).collect()
}

fn is_greatest_of_class(board: &[u32]) -> bool {
    let turns = std::iter::successors(Some(board.to_vec()), |board| Some(quarter_turn(board))).take(4);
    turns.flat_map(|turn| [Vec::from_iter(turn.iter().rev().copied()), turn]).all(|image| image.as_slice() <= board)
}

/// Each mistake with an answer that it gives.
fn mistaken_answers(n: u32) -> Vec<(Mistake, Vec<Vec<u32>>)> {
    let all = oracle(&empty(n));
    let only = |keep: &dyn Fn(&[u32]) -> bool| Vec::from_iter(all.iter().filter(|board| keep(board)).cloned());
    vec![
        (Mistake::NoDiagonals, search(n, |_, _| false)),
        (Mistake::OneDiagonal, search(n, |rows, columns| rows == columns)),
        (Mistake::OneDiagonal, search(n, |rows, columns| rows == -columns)),
        (Mistake::NeighboursOnly, search(n, |rows, columns| rows == 1 && columns.abs() == 1)),
        (Mistake::NotCopied, vec![all[all.len() - 1].clone(); all.len()]),
        (Mistake::NoMirrorImages, all[..all.len() / 2].to_vec()),
        (Mistake::NoMirrorImages, only(&|board| board[0] <= (n - 1) / 2)),
        (Mistake::OnePerClass, only(&is_greatest_of_class)),
        (Mistake::FirstOnly, all[..1].to_vec()),
    ]
}

#[test]
fn all_solutions_in_any_order_are_correct() {
    for n in 1..=9 {
        let grade = graded(n, &Vec::from_iter(oracle(&empty(n)).into_iter().rev()));
        assert_eq!((grade.correct, grade.expected, grade.missing, grade.mistake), (true, ALL[n as usize - 1], 0, None));
    }
}

#[test]
fn each_mistake_is_recognised_at_each_size() {
    let counts = Vec::from_iter(mistaken_answers(8).iter().map(|(_, boards)| boards.len()));
    assert_eq!(counts, [40_320, 2113, 2113, 5242, 92, 46, 46, 12, 1]);
    for n in 5..=8 {
        for (mistake, boards) in mistaken_answers(n) {
            let mistake = if boards.len() == 1 { Mistake::FirstOnly } else { mistake };
            let grade = graded(n, &boards);
            assert_eq!((grade.correct, grade.mistake), (false, Some(mistake)), "size {n}");
        }
    }
    assert_eq!(graded(3, &search(3, |_, _| false)).mistake, Some(Mistake::NoDiagonals));
}

#[test]
fn the_number_of_boards_alone_names_no_mistake() {
    for (mistake, mut boards) in mistaken_answers(7) {
        boards[0] = vec![0; 7];
        assert_eq!(graded(7, &boards).mistake, None, "{mistake:?}");
    }
    let all = oracle(&empty(8));
    assert_eq!(graded(8, &all[..12]).mistake, None);
    assert_eq!(graded(8, &all[23..69]).mistake, None);
    assert_eq!(graded(8, &vec![all[0].clone(); 5]).mistake, None);
}

#[test]
fn an_uncopied_board_is_recognised_however_the_search_leaves_it() {
    for n in 4..=8usize {
        let zeros = format!("{:?}", vec![0; n]);
        for board in [
            "[]".into(),
            format!("{:?}", vec![-1; n]),
            format!("{:?}", vec![".".repeat(n); n]),
            format!("{:?}", vec![vec![0; n]; n]),
            zeros,
        ] {
            let text = format!("[{}]", vec![board; ALL[n - 1] as usize].join(", "));
            let (assessment, _) = assignment(n as u32).grade_text(&text, &Default::default()).unwrap();
            assert_eq!(assessment.mistake, Some(Mistake::NotCopied), "{text:.80}");
        }
    }
}

#[test]
fn faults_are_listed_by_index() {
    let six = oracle(&empty(6));
    let wrong = vec![0, 2, 4, 1, 3, 5];
    let grade =
        graded(6, &[six[3].clone(), wrong.clone(), vec![1, 3, 0, 2], six[3].clone(), wrong.clone(), six[1].clone()]);
    assert_eq!(grade.invalid, [1, 2, 4]);
    assert_eq!(assignment(6).verdict(&from_columns(&wrong)), from_columns(&wrong).validate());
    let smaller = assignment(6).verdict(&from_columns(&[1, 3, 0, 2]));
    assert_ne!(smaller.status, Status::Solved);
    assert_eq!(smaller.message, "The board has size 4, but size 6 was asked for.");
    assert_eq!((grade.duplicates, grade.missing), (vec![3, 4], 2));
    assert_eq!(Vec::from_iter(grade.first_missing.iter().map(|solution| solution.columns())), [&six[0], &six[2]]);
}

#[test]
fn an_empty_answer_lacks_every_solution_and_shows_ten() {
    let grade = graded(8, &[]);
    assert_eq!((grade.missing, grade.mistake), (92, None));
    assert_eq!(Vec::from_iter(grade.first_missing.iter().map(|solution| solution.columns())), oracle(&empty(8))[..10]);
}

#[test]
fn size_15_is_too_large() {
    assert!(
        matches!(Assignment::new(empty(15), Expect::All), Err(Error::TooLarge(message)) if message.contains("solutions"))
    );
}

#[test]
fn a_matrix_of_one_zero_is_told_from_the_solution_of_size_one() {
    let verdict = |text: &str| assignment(1).verdict(&nqueens::parse(text, Some(crate::support::size(1))).unwrap()[0]);
    assert_eq!(verdict(".").message, "The board has no queens.");
    assert!(assignment(1).mark("Boards:\n[[0]]", &Default::default()).feedback.contains("write [0]"));
    assert_eq!(verdict("[0]").status, Status::Solved);
}

#[test]
fn each_pattern_is_found_in_its_example() {
    let examples = [
        (4, "[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]", "Every board is the same"),
        (5, "[1, 3, 0, 2]", "has size 4"),
        (4, "QQ..\n..QQ\nQQ..\n..Q.", "too many queens"),
        (4, ".Q..\n...Q\nQ...\n....", "last row is always empty"),
        (4, "0 3 1 2\n0 2 3 1\n1 2 0 3\n2 0 1 3\n0 1 2 3\n3 2 1 0", "is on a diagonal."),
        (4, "1 3 0 2\n2 0 3 1\n1 3 0 2\n2 0 3 1", "twice as long"),
        (5, "0 2 4 1 3\n0 3 1 4 2\n1 3 0 2 4", "stops before the last"),
    ];
    for (size, text, words) in examples {
        let diagnosis =
            assignment(size).grade(&nqueens::parse(text, None).unwrap()).unwrap().diagnosis.unwrap_or_default();
        assert!(diagnosis.contains(words), "{text}: {diagnosis}");
    }
}

#[test]
fn a_diagnosis_of_one_board_fits_its_conflicts_and_asks_no_question_twice() {
    let assignment = Assignment::new(empty(4), Expect::One).unwrap();
    let diagnosis = |columns: [u32; 4]| assignment.grade(&[columns.try_into().unwrap()]).unwrap().diagnosis;
    for columns in (0..256).map(|number| [0, 2, 4, 6].map(|shift| number >> shift & 3)) {
        let shares_column = (1..4).any(|row| columns[..row].contains(&columns[row]));
        let blames_diagonals = diagnosis(columns).is_some_and(|words| words.contains("Do you compare both"));
        assert!(!(shares_column && blames_diagonals), "{columns:?}");
    }
    let words = diagnosis([0, 1, 2, 3]).unwrap();
    assert!(words.contains("never checked. Or only one direction"), "{words}");
    assert_eq!(words.matches('?').count(), 1, "{words}");
}
