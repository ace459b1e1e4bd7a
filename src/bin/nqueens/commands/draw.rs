//! `nqueens draw`.

use nqueens::{Assist, Coordinates, Job, Mark, MarkKind, Query, Scene, Size, parse_one};

use crate::board::{BoardFlags, sized};
use crate::outcome::{Answer, Context, Failure, Result};
use crate::output::print_result;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Label the rows and columns with numbers from 0, as in chess, or not at all
    #[arg(long, value_enum, default_value = "numbers")]
    coordinates: CoordinatesFlag,
    /// Show the queens that conflict, dot or dim the attacked squares, or show the number of solutions on each square
    #[arg(long, value_enum, default_value = "conflicts")]
    assist: AssistFlag,
    /// Mark squares, as in "hint:b4" or "label:b4 d5:7". The kinds are hint, reject, highlight, attack, label, cross,
    /// dim and pruned. Repeat the flag for more marks
    #[arg(long, value_name = "KIND:SQUARES[:TEXT]")]
    mark: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CoordinatesFlag {
    Numbers,
    Algebraic,
    None,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AssistFlag {
    None,
    Conflicts,
    Attacks,
    Dim,
    Heatmap,
}

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let position = options.board.read()?;
    let mut scene = Scene::new(position.clone())?;
    for mark in &options.mark {
        let place = format!("--mark {mark:?}");
        scene.add_mark(read_mark(mark, position.size()).at(&place)?).at(&place)?;
    }
    scene.set_coordinates(match options.coordinates {
        CoordinatesFlag::Numbers => Coordinates::Numbers,
        CoordinatesFlag::Algebraic => Coordinates::Algebraic,
        CoordinatesFlag::None => Coordinates::None,
    });
    scene.set_assist(match options.assist {
        AssistFlag::None => Assist::None,
        AssistFlag::Conflicts => Assist::Conflicts,
        AssistFlag::Attacks => Assist::Attacks,
        AssistFlag::Dim => Assist::Dim,
        AssistFlag::Heatmap => Assist::Heatmap(Query::heatmap(&position)?.finish()),
    })?;
    let svg = scene.to_svg();
    print_result(json, &svg, &svg)?;
    Ok(Answer::Yes)
}

fn read_mark(flag: &str, size: Size) -> Result<Mark> {
    let mut parts = flag.splitn(3, ':');
    let kind = parts.next().and_then(|name| MarkKind::ALL.iter().find(|kind| kind.name() == name));
    let (Some(&kind), Some(squares)) = (kind, parts.next()) else {
        let kinds = Vec::from_iter(MarkKind::ALL.iter().map(|kind| kind.name())).join(", ");
        return Err(Failure(format!("give KIND:SQUARES or KIND:SQUARES:TEXT, where KIND is one of {kinds}")));
    };
    let marked = sized(parse_one(squares, Some(size))?, Some(size))?;
    Ok(Mark::new(kind, [marked.queens(), marked.blocked()].concat()).with_text(parts.next().unwrap_or_default()))
}
