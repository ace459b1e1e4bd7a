//! The graph of which queens attack each other, and its least vertex cover: how few must go for none to.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::search::state::occupancy::lines_through;

/// The queens on a line: how many, and the exclusive or of their numbers, which names the queen if it is alone.
#[derive(Clone, Copy, Default)]
struct Occupants {
    count: u32,
    names: u32,
}

/// What [`ConflictGraph::least_cover`] finds.
pub(crate) struct Cover {
    /// No fewer lifts end all clashes.
    pub lifts: usize,
    /// Queens to decide on next, in order. Keeping each is the most promising choice.
    pub keep: Vec<usize>,
}

/// Numbered queens, each standing or lifted. Directions are numbered row, column, diagonal, antidiagonal.
pub(crate) struct ConflictGraph {
    size: usize,
    queens: Vec<Square>,
    standing: Vec<bool>,
    lines: Vec<Occupants>,
    /// For each first queen and direction, the next one round a ring of those on its line.
    rings: Vec<[u32; 4]>,
    /// The first queens that clashed at the start.
    suspects: Vec<usize>,
}

impl ConflictGraph {
    pub fn new(size: Size, queens: Vec<Square>) -> Self {
        let (size, total) = (size.as_usize(), queens.len());
        let (standing, lines) = (vec![false; total], vec![Occupants::default(); 6 * size]);
        let mut graph = Self { size, queens, standing, lines, rings: Vec::with_capacity(total), suspects: Vec::new() };
        let mut firsts = vec![0; 6 * size];
        for queen in 0..total {
            graph.rings.push([queen as u32; 4]);
            for (direction, line) in graph.lines_of(graph.queens[queen]).into_iter().enumerate() {
                if graph.lines[line].count == 0 {
                    firsts[line] = queen as u32;
                }
                let first = &mut graph.rings[firsts[line] as usize][direction];
                graph.rings[queen][direction] = std::mem::replace(first, queen as u32);
            }
            graph.stand(queen, true);
        }
        graph.suspects = (0..total).filter(|&queen| graph.clashes(queen)).collect();
        graph
    }

    fn lines_of(&self, square: Square) -> [usize; 4] {
        lines_through(square, self.size)
    }

    /// The number of standing queens on each line through a square.
    pub fn counts(&self, square: Square) -> [u32; 4] {
        self.lines_of(square).map(|line| self.lines[line].count)
    }

    /// The queens that stand alone on a line through a square.
    pub fn loners(&self, square: Square) -> impl Iterator<Item = usize> + Clone + use<> {
        let occupants = self.lines_of(square).map(|line| self.lines[line]);
        occupants.into_iter().filter(|line| line.count == 1).map(|line| line.names as usize)
    }

    pub fn square(&self, queen: usize) -> Square {
        self.queens[queen]
    }

    pub fn is_standing(&self, queen: usize) -> bool {
        self.standing[queen]
    }

    fn clashes(&self, queen: usize) -> bool {
        self.standing[queen] && self.counts(self.queens[queen]) != [1; 4]
    }

    /// Stands a lifted queen on the board, or lifts a standing one.
    pub fn stand(&mut self, queen: usize, standing: bool) {
        self.standing[queen] = standing;
        for line in self.lines_of(self.queens[queen]) {
            let line = &mut self.lines[line];
            line.count = if standing { line.count + 1 } else { line.count - 1 };
            line.names ^= queen as u32;
        }
    }

    /// Adds a queen that is lifted, and that will never clash. It returns its number.
    pub fn push(&mut self, square: Square) -> usize {
        self.queens.push(square);
        self.standing.push(false);
        self.queens.len() - 1
    }

    /// Forgets the last queen, which is lifted.
    pub fn pop(&mut self) {
        self.queens.pop();
        self.standing.pop();
    }

    /// Appends the other standing queens on one line of a first queen.
    pub fn gather_rivals(&self, queen: usize, direction: usize, rivals: &mut Vec<usize>) {
        let ring = std::iter::successors(Some(queen), |&other| Some(self.rings[other][direction] as usize));
        rivals.extend(ring.skip(1).take_while(|&other| other != queen).filter(|&other| self.standing[other]));
    }

    /// A lower bound on the lifts that end all clashes, or `None` if there is no clash.
    ///
    /// It takes the clashing queens off a line at a time; of each such line one queen at most can stay. A queen whose
    /// rivals are all on one line is as good to keep as any of them, so such lines go first, and if that clears the
    /// board the bound is exact. It does for nearly all clashes that are few among many queens.
    pub fn least_cover(&mut self) -> Option<Cover> {
        let clashing: Vec<usize> = self.suspects.iter().copied().filter(|&queen| self.clashes(queen)).collect();
        let least_attacked = clashing.iter().min_by_key(|&&queen| self.counts(self.queens[queen]).iter().sum::<u32>());
        let least_attacked = *least_attacked?;
        let mut cover = Cover { lifts: 0, keep: Vec::new() };
        let (mut candidates, mut fallbacks) = (clashing.clone(), clashing.iter());
        let (mut line, mut exact) = (Vec::new(), true);
        loop {
            let candidate = candidates.pop();
            let Some(queen) = candidate.or_else(|| fallbacks.next().copied()) else { break };
            let counts = self.counts(self.queens[queen]);
            if !self.clashes(queen) || candidate.is_some() && counts.iter().filter(|&&count| count > 1).count() > 1 {
                continue;
            }
            exact &= candidate.is_some();
            cover.keep.extend(exact.then_some(queen));
            self.gather_rivals(queen, (0..4).max_by_key(|&direction| counts[direction]).unwrap_or(0), &mut line);
            cover.lifts += line.len();
            for gone in line.drain(..).chain([queen]) {
                self.stand(gone, false);
                candidates.extend(self.loners(self.queens[gone]));
            }
        }
        for queen in clashing {
            if !self.standing[queen] {
                self.stand(queen, true);
            }
        }
        if cover.keep.is_empty() {
            cover.keep.push(least_attacked);
        }
        Some(cover)
    }
}
