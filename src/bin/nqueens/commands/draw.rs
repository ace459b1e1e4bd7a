//! `nqueens draw`.

use anyhow::{Context, Result, bail};
use nqueens::{Assist, Coordinates, Job, Mark, MarkKind, Query, Scene, Size, parse_one};

use crate::board::{BoardFlags, sized};
use crate::input::choice;
use crate::output::print_result;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Label the rows and columns with numbers from 0, as in chess, or not at all
    #[arg(long, value_parser = choice(COORDINATES.into()), default_value = "numbers")]
    coordinates: Coordinates,
    /// Show the queens that conflict, dot or dim the attacked squares, or show the number of solutions on each square
    #[arg(long, value_parser = choice(ASSISTS.into()), default_value = "conflicts")]
    assist: Assist,
    /// Mark squares, as in "hint:b4" or "label:b4 d5:7". The kinds are hint, reject, highlight, attack, label, cross,
    /// dim and pruned. Repeat the flag for more marks
    #[arg(long, value_name = "KIND:SQUARES[:TEXT]")]
    mark: Vec<String>,
}

const COORDINATES: [(&str, Coordinates); 3] =
    [("numbers", Coordinates::Numbers), ("algebraic", Coordinates::Algebraic), ("none", Coordinates::None)];

/// The numbers of the heatmap are counted once the board is known.
const ASSISTS: [(&str, Assist); 5] = [
    ("none", Assist::None),
    ("conflicts", Assist::Conflicts),
    ("attacks", Assist::Attacks),
    ("dim", Assist::Dim),
    ("heatmap", Assist::Heatmap(Vec::new())),
];

pub fn run(Options { board, coordinates, mut assist, mark }: Options, json: bool) -> Result<bool> {
    let position = board.read()?;
    let mut scene = Scene::new(position.clone())?;
    for flag in mark {
        add_mark(&mut scene, &flag, position.size()).with_context(|| format!("--mark {flag:?}"))?;
    }
    if let Assist::Heatmap(numbers) = &mut assist {
        *numbers = Query::heatmap(&position)?.finish();
    }
    scene.set_coordinates(coordinates);
    scene.set_assist(assist)?;
    let svg = scene.to_svg();
    print_result(json, &svg, &svg)?;
    Ok(true)
}

fn add_mark(scene: &mut Scene, flag: &str, size: Size) -> Result<()> {
    let mut parts = flag.splitn(3, ':');
    let kind = parts.next().and_then(|name| MarkKind::ALL.iter().find(|kind| kind.name() == name));
    let (Some(&kind), Some(squares)) = (kind, parts.next()) else {
        let kinds = Vec::from_iter(MarkKind::ALL.iter().map(|kind| kind.name())).join(", ");
        bail!("give KIND:SQUARES or KIND:SQUARES:TEXT, where KIND is one of {kinds}");
    };
    let marked = sized(parse_one(squares, Some(size))?, Some(size))?;
    let mark = Mark::new(kind, [marked.queens(), marked.blocked()].concat());
    Ok(scene.add_mark(mark.with_text(parts.next().unwrap_or_default()))?)
}
