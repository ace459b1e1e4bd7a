//! `draw`, and the SVG of the other subcommands.

use nqueens::{Assist, Coordinates, Mark, MarkKind, Scene, Square};

use crate::running::{line, pipe, run};
use crate::support::position;

#[test]
fn draw_prints_the_scene_that_its_flags_describe() {
    let mut scene = Scene::new(position(6, &[(0, 1)], &[(5, 0)])).unwrap();
    scene.set_coordinates(Coordinates::Algebraic);
    scene.set_assist(Assist::Attacks).unwrap();
    scene.add_mark(Mark::new(MarkKind::Hint, vec![Square::new(1, 3)])).unwrap();
    scene.add_mark(Mark::new(MarkKind::Label, vec![Square::new(2, 5), Square::new(3, 0)]).with_text("1:2")).unwrap();
    let flags = "--coordinates algebraic --assist attacks --mark hint:d5 --mark label:f4,a3:1:2";
    assert_eq!(run(&format!("draw 6 --queens b6 --blocked a1 {flags}")).yes(), line(scene.to_svg()));
}

#[test]
fn draw_shows_conflicts_unasked_and_counts_a_heatmap() {
    assert!(pipe("[0, 1, 2, 3]", "draw").yes().contains(r##"stroke="#b93418""##));
    assert_eq!(run("draw 8 --assist heatmap").yes().matches(">18</text>").count(), 8);
    assert!(serde_json::from_str::<String>(&run("draw 1 --json").yes()).unwrap().starts_with("<svg"));
}

#[test]
fn several_boards_make_one_svg_that_holds_each_as_it_is_drawn_alone() {
    for (several, alone, caption, numbers) in [
        ("generate 8 --level easy --seed 4 --count 6", "generate 8 --level easy --seed", "Puzzle", 4..10),
        ("list 6 --start 1", "list 6 --limit 1 --start", "Index", 1..4),
    ] {
        let svg = run(&format!("{several} --style svg")).yes();
        assert!(svg.starts_with("<svg") && svg.ends_with("</svg>\n"));
        assert_eq!(["<svg", "</svg>", " id="].map(|part| svg.matches(part).count()), [1; 3]);
        let groups = Vec::from_iter(svg.split("<g ").skip(1));
        assert_eq!(groups.len(), numbers.len());
        for (group, number) in groups.iter().zip(numbers) {
            let single = run(&format!("{alone} {number} --style svg")).yes();
            let drawing = single.split_once("</defs>").unwrap().1.strip_suffix("</svg>\n").unwrap();
            assert!(group.contains(drawing) && group.contains(&format!(">{caption} {number}</text>\n</g>\n")));
        }
    }
}

#[test]
fn an_svg_of_no_boards_is_no_output_and_one_of_too_many_is_refused() {
    assert_eq!(run("list 3 --style svg").no(), "");
    run("list 11 --style svg").refused(&["1000 boards", "--limit"]);
    run("generate 8 --count 1001 --style svg").refused(&["1000 boards", "--count"]);
    assert_eq!(run("list 11 --limit 1000 --style svg").yes().matches("</g>").count(), 1000);
}

#[test]
fn a_dimmed_square_has_a_dot_unless_something_stands_on_it() {
    let dots = |flags: &str| run(&format!("draw 4 --queens a4 --assist dim {flags}")).yes().matches("\"0.38\"").count();
    assert_eq!(["", "--blocked b4", "--mark cross:b4", "--mark cross:c3"].map(dots), [9, 8, 8, 9]);
}

#[test]
fn a_mark_that_cannot_be_drawn_is_refused_with_its_flag() {
    run("draw 4 --mark star:a1").refused(&["--mark \"star:a1\"", "hint, reject"]);
    run("draw 4 --mark hint:e5").refused(&["--mark \"hint:e5\""]);
    run("draw 4 --mark label:a1:1234567890123").refused(&["12 characters"]);
    run("draw 1000001").refused(&["1,000,000"]);
}

#[test]
fn a_scene_refuses_what_does_not_fit_its_board() {
    let mut scene = Scene::new(position(2, &[], &[])).unwrap();
    assert!(scene.set_assist(Assist::Heatmap(vec![vec![0, 0], vec![0]])).is_err());
    assert!(scene.add_mark(Mark::new(MarkKind::Dim, vec![Square::new(0, 2)])).is_err());
}
