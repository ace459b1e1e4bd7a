//! `nqueens trace`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nqueens::{Method, Replay, SearchOptions, SearchStep, Statistics};

use crate::board::BoardFlags;
use crate::input::one_of;
use crate::output::{json_line, print};

/// A run may have billions of steps, and no talk has that many slides.
const MOST_FRAMES: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Follow this method
    #[arg(long, value_parser = one_of(Method::ALL, Method::name), default_value = "backtracking")]
    method: Method,
    /// Change the random choices of hill-climbing, min-conflicts or annealing. A seed gives the same run on every machine
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Let hill-climbing make this many moves in a row that do not improve the board
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    sideways: u32,
    #[command(flatten)]
    extent: Extent,
    /// Also save a picture of each step in this folder, as step-0000.svg and so on
    #[arg(long, value_name = "FOLDER")]
    frames: Option<PathBuf>,
}

/// The steps to show.
#[derive(Clone, Copy, clap::Args)]
struct Extent {
    /// Begin at this step. Step 0 shows the board before the method starts
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    start: u64,
    /// Stop after this many steps
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Stop as soon as a solution is reached
    #[arg(long)]
    first: bool,
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    let position = options.board.read()?;
    let settings = SearchOptions::new(options.method).with_seed(options.seed).with_sideways(options.sideways);
    let (mut replay, extent) = (Replay::new(&position, settings)?, options.extent);
    let reached = go_to(&mut replay, extent.start).steps;
    ensure!(reached == extent.start, "--start is {}, but the run ends at step {reached}", extent.start);
    if let Some(folder) = &options.frames {
        write_frames(folder, &mut replay, extent)?;
    }
    print(|output| {
        extent.walk(&mut replay, |number, replay| match json {
            true => replay.last().map_or(Ok(()), |step| json_line(output, step)),
            false => writeln!(output, "{number}\t{}", replay.slide().words),
        })
    })?;
    let reached = replay.seek(u64::MAX, 0);
    Ok(!reached.is_over || reached.solutions > 0)
}

/// Takes a replay to a step, or to the end of its run if that comes first.
fn go_to(replay: &mut Replay, step: u64) -> Statistics {
    loop {
        let reached = replay.seek(step, u64::MAX);
        if reached.steps == step || reached.is_over {
            return reached;
        }
    }
}

impl Extent {
    /// Takes a replay through these steps, and shows each to `visit` with its number.
    fn walk(self, replay: &mut Replay, mut visit: impl FnMut(u64, &Replay) -> io::Result<()>) -> io::Result<()> {
        // Step 0 is the board before the first step, and does not count towards the limit.
        let last = self.start.saturating_sub(1).saturating_add(self.limit.unwrap_or(u64::MAX));
        for number in self.start..=last {
            let is_over = go_to(replay, number).is_over;
            visit(number, replay)?;
            if is_over || self.first && replay.last() == Some(&SearchStep::Solution) {
                break;
            }
        }
        Ok(())
    }
}

/// Writes an SVG file for each step. It refuses too many steps before it writes any, and refuses a folder that holds
/// another run's frames, as a slide show would mix the two. So if one frame cannot be written it takes all of its own
/// away again, and the same command can be tried once more.
fn write_frames(folder: &Path, replay: &mut Replay, extent: Extent) -> Result<()> {
    let limit = Some(extent.limit.unwrap_or(u64::MAX).min(MOST_FRAMES + 1));
    Extent { limit, ..extent }.walk(replay, |_, _| Ok(()))?;
    let (first, last, name) = (extent.start, replay.seek(u64::MAX, 0).steps, folder.display());
    ensure!(last - first < MOST_FRAMES, "this run has over {MOST_FRAMES} frames: shorten it with --first or --limit");
    for entry in fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder)).context(name.to_string())? {
        let file = entry.context(name.to_string())?.file_name().to_string_lossy().into_owned();
        let is_frame = file.starts_with("step-") && file.ends_with(".svg");
        ensure!(!is_frame, "{name} already holds {file}: empty it, or name another folder");
    }
    let digits = last.to_string().len().max(4);
    let path_of = |number: u64| folder.join(format!("step-{number:0digits$}.svg"));
    for number in first..=last {
        go_to(replay, number);
        let written = fs::write(path_of(number), replay.slide().to_scene().to_svg() + "\n");
        if written.is_err() {
            (first..=number).for_each(|number| drop(fs::remove_file(path_of(number))));
        }
        written.with_context(|| format!("cannot write {}", path_of(number).display()))?;
    }
    Ok(())
}
