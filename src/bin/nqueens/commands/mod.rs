//! The subcommands. Each keeps its flags beside its code. The doc comments are the text of `--help` and the man pages.

mod count;
mod deduce;
mod draw;
mod generate;
mod grade;
mod heatmap;
mod list;
mod rank;
mod review;
mod setup;
mod shards;
mod solve;
mod test;
mod trace;
mod validate;

use anyhow::Result;

use crate::board::BoardFlags;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check whether a board is solved, and say why if it is not
    ///
    /// The text may hold one board or many, as grids, lists of columns or chess squares. The exit status is 1 if any
    /// board is not solved.
    #[command(after_help = examples(&["echo '[1, 3, 0, 2]' | nqueens validate", "nqueens validate board.txt"]))]
    Validate(validate::Options),
    /// Mark what a program printed, for one student or a whole class
    ///
    /// The report lists the boards that are wrong, repeated or missing, and names the likely bug. Several files, or a
    /// folder, give one line of CSV for each student. The exit status is 1 if any answer is not correct.
    #[command(after_help = examples(&["nqueens grade 8 answer.txt", "nqueens grade 8 --expect all class/ > marks.csv"]))]
    Grade(grade::Options),
    /// Run your code on test cases, and show the smallest one that fails
    ///
    /// Give a source file to test its function, such as totalNQueens (LeetCode 52) or solveNQueens (LeetCode 51). To
    /// test a whole program in any language, give its command after `--`. The exit status is 1 if any case fails.
    ///
    /// The code runs with your rights, and not in a sandbox. Test other people's code in a container.
    #[command(after_help = examples(&["nqueens test solution.py", "nqueens test --expect count -- python3 program.py"]))]
    Test(test::Options),
    /// Find the first wrong step in the log of a solver
    ///
    /// Make your solver print "place ROW COLUMN" when it puts a queen down and "remove ROW COLUMN" when it lifts one,
    /// or print the board after each queen. The exit status is 1 if a step is wrong, or if the log leaves that open.
    #[command(after_help = examples(&["nqueens review 8 log.txt"]))]
    Review(review::Options),
    /// Find one solution, or prove that there is none
    ///
    /// The solution is printed as the column of each row's queen, from 0. It keeps the queens that are given, and
    /// avoids the blocked squares. The exit status is 1 if there is no solution.
    #[command(after_help = examples(&["nqueens solve 1000", "nqueens solve 8 --queens 'b4 d5' --style rows"]))]
    Solve(solve::Options),
    /// Print every solution of a board
    ///
    /// The solutions are sorted by the column of the first row's queen, then by that of the second, and so on. The
    /// exit status is 1 if none was printed.
    #[command(after_help = examples(&["nqueens list 6", "nqueens list 12 --start 1000 --limit 5 --style rows"]))]
    List(list::Options),
    /// Make puzzles that have exactly one solution
    ///
    /// A puzzle with a level can be solved by reasoning alone. A puzzle without one may need guesses.
    #[command(after_help = examples(&[
        "nqueens generate 8 --level easy",
        "nqueens generate 9 --level hard --count 6 --style svg > puzzles.svg",
    ]))]
    Generate(generate::Options),
    /// Solve a puzzle by reasoning, and explain each step
    ///
    /// No step is a guess. The exit status is 1 if reasoning alone does not finish the board.
    #[command(after_help = examples(&["nqueens generate 8 --level medium | nqueens deduce"]))]
    Deduce(BoardFlags),
    /// Show how a textbook method such as backtracking works, step by step
    ///
    /// Each step is printed as its number and a sentence, and can also be saved as a picture. The exit status is 1 if
    /// the method ends without a solution.
    #[command(after_help = examples(&[
        "nqueens trace 4 --first",
        "nqueens trace 6 --method forward-checking --first --frames slides",
    ]))]
    Trace(trace::Options),
    /// Count the solutions of a board
    ///
    /// The count uses every core. Each size takes several times as long as the one before, so a long count can be
    /// resumed with --checkpoint, and split over many machines with --shard.
    #[command(after_help = examples(&["nqueens count 8 --queens 'b4 d5'", "nqueens count 14 --checkpoint 14.checkpoint"]))]
    Count(count::Options),
    /// Count, for each square, the solutions that have a queen on it
    ///
    /// The numbers are printed as CSV, with one line for each row of the board.
    #[command(after_help = examples(&["nqueens heatmap 8"]))]
    Heatmap(heatmap::Options),
    /// Find the index of a solution in the list of all solutions
    ///
    /// The index counts from 0, in the order of `nqueens list`. So `list --start INDEX` begins with that solution.
    #[command(after_help = examples(&["echo '[7, 3, 0, 2, 5, 1, 6, 4]' | nqueens rank"]))]
    Rank(rank::Options),
    /// Add up the results of a count that was split into shards
    ///
    /// A shard is one part of a count, as made by `count --shard`. Shards that are missing, damaged or of another
    /// count are named, and no total is printed. The exit status is 1 if the total differs from a published count.
    #[command(after_help = examples(&[
        "for i in 1 2 3; do nqueens count 12 --shard $i/3 > $i.result; done",
        "nqueens merge *.result",
    ]))]
    Merge(shards::ResultFiles),
    /// Check the results of shards by counting some of them again
    ///
    /// A faulty machine can give a wrong sum that looks plausible. This counts a random sample of the shards again with
    /// different code, along with any shard whose sum is in doubt. The exit status is 1 if it finds a fault.
    #[command(after_help = examples(&["nqueens verify --share 10 *.result"]))]
    Verify(shards::VerifyOptions),
    /// Draw a board as an SVG picture
    ///
    /// The picture needs no font or other file, so it can go straight into a worksheet or a slide.
    #[command(after_help = examples(&["nqueens draw 8 --queens 'b4 d5' --assist attacks --mark hint:a8 > board.svg"]))]
    Draw(draw::Options),
    /// Print a script that lets your shell complete commands and flags
    #[command(after_help = examples(&["source <(nqueens completions bash)"]))]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
    /// Write the man pages to a folder
    #[command(after_help = examples(&["nqueens man ~/.local/share/man/man1"]))]
    Man {
        /// The folder in which to write nqueens.1 and a page for each command
        folder: std::path::PathBuf,
    },
}

/// The end of a help text.
pub fn examples(lines: &[&str]) -> String {
    format!("Examples:\n  {}", lines.join("\n  "))
}

impl Command {
    /// Runs the subcommand, and says whether its answer is yes.
    pub fn run(self, json: bool) -> Result<bool> {
        match self {
            Self::Validate(options) => validate::run(options, json),
            Self::Grade(options) => grade::run(options, json),
            Self::Test(options) => test::run(options, json),
            Self::Review(options) => review::run(options, json),
            Self::Solve(options) => solve::run(options, json),
            Self::List(options) => list::run(options, json),
            Self::Generate(options) => generate::run(options, json),
            Self::Deduce(options) => deduce::run(options, json),
            Self::Trace(options) => trace::run(options, json),
            Self::Count(options) => count::run(options, json),
            Self::Heatmap(options) => heatmap::run(options, json),
            Self::Rank(options) => rank::run(options, json),
            Self::Merge(options) => shards::merge(options, json),
            Self::Verify(options) => shards::verify(options, json),
            Self::Draw(options) => draw::run(options, json),
            Self::Completions { shell } => setup::print_completions(shell).map(|()| true),
            Self::Man { folder } => setup::write_man_pages(&folder).map(|()| true),
        }
    }
}
