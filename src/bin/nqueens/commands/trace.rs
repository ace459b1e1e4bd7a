//! `nqueens trace`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use nqueens::{Method, Replay, SearchOptions, SearchStep};

use crate::board::BoardFlags;
use crate::input::one_of;
use crate::outcome::{Answer, Context, Failure, Result};
use crate::output::{json_line, print};

/// A run may have billions of steps, and no talk has that many slides.
const MOST_FRAMES: usize = 10_000;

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

pub fn run(options: Options, json: bool) -> Result<Answer> {
    let position = options.board.read()?;
    let settings = SearchOptions::new(options.method).with_seed(options.seed).with_sideways(options.sideways);
    let mut steps = Steps::new(Replay::new(&position, settings)?, options.extent)?;
    if let Some(folder) = &options.frames {
        write_frames(folder, &mut steps)?;
        steps = Steps::new(steps.replay, options.extent)?;
    }
    print(|output| {
        while let Some(number) = steps.next() {
            match (json, steps.replay.last()) {
                (false, _) => writeln!(output, "{number}\t{}", steps.replay.slide().words)?,
                (true, Some(step)) => json_line(output, step)?,
                (true, None) => {}
            }
        }
        Ok(())
    })?;
    let reached = steps.replay.seek(u64::MAX, 0);
    Ok((!reached.is_over || reached.solutions > 0).into())
}

/// Takes a replay through the steps that the flags ask for, and gives their numbers.
struct Steps {
    replay: Replay,
    numbers: std::ops::RangeInclusive<u64>,
    stops_at_solution: bool,
    is_stopped: bool,
}

impl Steps {
    fn new(mut replay: Replay, Extent { start, limit, first }: Extent) -> Result<Self> {
        loop {
            match replay.seek(start, u64::MAX) {
                reached if reached.steps == start => break,
                reached if reached.is_over => {
                    return Err(Failure(format!("--start is {start}, but the run ends at step {}", reached.steps)));
                }
                _ => {}
            }
        }
        // Step 0 is the board before the first step, and does not count towards the limit.
        let last = start.saturating_sub(1).saturating_add(limit.unwrap_or(u64::MAX));
        Ok(Self { replay, numbers: start..=last, stops_at_solution: first, is_stopped: false })
    }

    fn next(&mut self) -> Option<u64> {
        let number = self.numbers.next().filter(|_| !self.is_stopped)?;
        let is_over = self.replay.seek(number, 1).is_over;
        self.is_stopped = is_over || self.stops_at_solution && self.replay.last() == Some(&SearchStep::Solution);
        Some(number)
    }
}

/// Writes an SVG file for each step. It refuses too many steps before it writes any, and refuses a folder that holds
/// another run's frames, as a slide show would mix the two. So if one frame cannot be written it takes all of its own
/// away again, and the same command can be tried once more.
fn write_frames(folder: &Path, steps: &mut Steps) -> Result<()> {
    let first = *steps.numbers.start();
    let Some(last) = std::iter::from_fn(|| steps.next()).take(MOST_FRAMES + 1).last() else { return Ok(()) };
    if last - first >= MOST_FRAMES as u64 {
        return Err(Failure(format!("this run has over {MOST_FRAMES} frames: shorten it with --first or --limit")));
    }
    fs::create_dir_all(folder).at(folder.display())?;
    for entry in fs::read_dir(folder).at(folder.display())? {
        let name = entry.at(folder.display())?.file_name().to_string_lossy().into_owned();
        if name.starts_with("step-") && name.ends_with(".svg") {
            return Err(Failure(format!(
                "{} already holds {name}: empty it, or name another folder",
                folder.display()
            )));
        }
    }
    let digits = last.to_string().len().max(4);
    let path_of = |number: u64| folder.join(format!("step-{number:0digits$}.svg"));
    for number in first..=last {
        while steps.replay.seek(number, u64::MAX).steps != number {}
        let written = fs::write(path_of(number), steps.replay.slide().to_scene().to_svg() + "\n");
        if written.is_err() {
            (first..=number).for_each(|number| drop(fs::remove_file(path_of(number))));
        }
        written.at(path_of(number).display())?;
    }
    Ok(())
}
