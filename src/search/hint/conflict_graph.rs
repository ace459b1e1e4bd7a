//! The graph of which queens attack each other, and a bound on its minimum vertex cover: the fewest queens to lift
//! so that no two clash.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::search::state::occupancy::lines_through;

/// The queens on a line: their count, and the exclusive or of their numbers, which for one queen is its number.
#[derive(Clone, Copy, Default)]
struct Occupants {
    count: u32,
    xor: u32,
}

/// What [`ConflictGraph::cover_bound`] finds.
pub(crate) struct CoverBound {
    /// At least this many queens must be lifted to end all clashes.
    pub lifts: usize,
    /// Queens to decide on next, in order. Keeping each is the most promising choice.
    pub keep: Vec<usize>,
}

/// Numbered queens, each standing or lifted. Directions are numbered row, column, diagonal, antidiagonal.
pub(crate) struct ConflictGraph {
    size: usize,
    pub queens: Vec<Square>,
    pub standing: Vec<bool>,
    lines: Vec<Occupants>,
    /// For each initial queen and direction, the next queen in a circular list of the initial queens on that line.
    rings: Vec<[u32; 4]>,
    /// The initial queens that clashed at the start. No other queen ever clashes.
    initially_clashing: Vec<usize>,
}

impl ConflictGraph {
    pub fn new(size: Size, queens: Vec<Square>) -> Self {
        let (size, total) = (size.as_usize(), queens.len());
        let (standing, lines) = (vec![false; total], vec![Occupants::default(); 6 * size]);
        let mut graph =
            Self { size, queens, standing, lines, rings: Vec::with_capacity(total), initially_clashing: Vec::new() };
        let mut firsts = vec![0; 6 * size];
        for queen in 0..total {
            graph.rings.push([queen as u32; 4]);
            for (direction, line) in lines_through(graph.queens[queen], size).into_iter().enumerate() {
                if graph.lines[line].count == 0 {
                    firsts[line] = queen as u32;
                }
                let first = &mut graph.rings[firsts[line] as usize][direction];
                graph.rings[queen][direction] = std::mem::replace(first, queen as u32);
            }
            graph.set_standing(queen, true);
        }
        graph.initially_clashing = (0..total).filter(|&queen| graph.clashes(queen)).collect();
        graph
    }

    /// The number of standing queens on each line through a square.
    pub fn counts(&self, square: Square) -> [u32; 4] {
        lines_through(square, self.size).map(|line| self.lines[line].count)
    }

    /// The queens that stand alone on a line through a square.
    pub fn sole_occupants(&self, square: Square) -> impl Iterator<Item = usize> + Clone + use<> {
        let occupants = lines_through(square, self.size).map(|line| self.lines[line]);
        occupants.into_iter().filter(|line| line.count == 1).map(|line| line.xor as usize)
    }

    fn clashes(&self, queen: usize) -> bool {
        self.standing[queen] && self.counts(self.queens[queen]) != [1; 4]
    }

    /// Stands a lifted queen on the board, or lifts a standing one.
    pub fn set_standing(&mut self, queen: usize, standing: bool) {
        self.standing[queen] = standing;
        for line in lines_through(self.queens[queen], self.size) {
            let line = &mut self.lines[line];
            line.count = if standing { line.count + 1 } else { line.count - 1 };
            line.xor ^= queen as u32;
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

    /// Appends the other standing queens on one line of an initial queen.
    pub fn append_attackers(&self, queen: usize, direction: usize, attackers: &mut Vec<usize>) {
        let ring = std::iter::successors(Some(queen), |&other| Some(self.rings[other][direction] as usize));
        attackers.extend(ring.skip(1).take_while(|&other| other != queen).filter(|&other| self.standing[other]));
    }

    /// A lower bound on the lifts that end all clashes, or `None` if there is no clash.
    ///
    /// The queens on a line are a clique, of which at most one can stay, so it covers the graph with such cliques. A
    /// queen whose attackers are all on one line (a simplicial vertex) is as good to keep as any of them, so those lines
    /// are taken first. If they cover the graph, the bound is exact, as it nearly always is when clashes are sparse.
    pub fn cover_bound(&mut self) -> Option<CoverBound> {
        let clashing: Vec<usize> =
            self.initially_clashing.iter().copied().filter(|&queen| self.clashes(queen)).collect();
        let least_attacked = clashing.iter().min_by_key(|&&queen| self.counts(self.queens[queen]).iter().sum::<u32>());
        let least_attacked = *least_attacked?;
        let mut cover = CoverBound { lifts: 0, keep: Vec::new() };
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
            self.append_attackers(queen, (0..4).max_by_key(|&direction| counts[direction]).unwrap_or(0), &mut line);
            cover.lifts += line.len();
            for gone in line.drain(..).chain([queen]) {
                self.set_standing(gone, false);
                candidates.extend(self.sole_occupants(self.queens[gone]));
            }
        }
        for queen in clashing {
            if !self.standing[queen] {
                self.set_standing(queen, true);
            }
        }
        if cover.keep.is_empty() {
            cover.keep.push(least_attacked);
        }
        Some(cover)
    }
}
