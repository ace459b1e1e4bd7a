//! The tree searches (Russell and Norvig, chapter 6). A row is a variable, and the columns that are left
//! in it are its domain, as the bits of a word.

use crate::base::bits::{low_bits, ones};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::learn::method::Method;
use crate::learn::step::SearchStep;

/// What the search does next. It stands for the program counter of the textbook's recursion.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// Rejects a given queen.
    Clash(Square, Option<Square>),
    /// Prunes what the queens from this index on attack.
    Prune(usize),
    /// AC-3. Its queue is a set of rows, each of which stands for the arcs from the other open rows to it.
    Revise(u64),
    ChooseRow,
    Try(Square),
    Remove,
    Nothing,
}

#[derive(Clone)]
pub(crate) struct TreeSearch {
    pub method: Method,
    pub size: u32,
    /// The given queens, and then the others in the order of their placing.
    pub queens: Vec<Square>,
    pub given: usize,
    /// The rows with no queen.
    pub open: u64,
    /// A domain for each row. Each new queen adds a copy of them all, and takes it away with her.
    domains: Vec<u64>,
    next: Next,
}

/// The squares of a row in some columns.
pub(crate) fn squares_in(row: u32, columns: u64) -> impl Iterator<Item = Square> {
    ones(columns).map(move |column| Square::new(row, column))
}

impl TreeSearch {
    pub fn new(position: &Position, method: Method) -> Self {
        let (size, given) = (position.size().get(), position.queens());
        let (open, domains) = (low_bits(size), position.unblocked_columns());
        let mut search =
            Self { method, size, queens: Vec::new(), given: given.len(), open, domains, next: Next::Nothing };
        let mut clash = None;
        for &queen in given {
            clash = clash.or_else(|| search.obstacle(queen).map(|attacker| Next::Clash(queen, attacker)));
            search.queens.push(queen);
            search.open &= !(1 << queen.row);
        }
        search.next = match clash {
            Some(clash) => clash,
            None if !search.prunes() => Next::ChooseRow,
            None if search.empty_row().is_some() => Next::Nothing,
            None => Next::Prune(0),
        };
        search
    }

    pub fn is_over(&self) -> bool {
        self.next == Next::Nothing
    }

    /// Whether the current row has nothing more to try.
    pub fn is_retreating(&self) -> bool {
        matches!(self.next, Next::Remove | Next::Nothing)
    }

    pub fn prunes(&self) -> bool {
        self.method != Method::Backtracking
    }

    /// The columns that are left in a row.
    pub fn domain(&self, row: u32) -> u64 {
        self.domains[self.index_of(row)]
    }

    /// The topmost open row with no column left.
    pub fn empty_row(&self) -> Option<u32> {
        ones(self.open).find(|&row| self.domain(row) == 0)
    }

    /// The index in `domains` of the current domain of a row.
    fn index_of(&self, row: u32) -> usize {
        self.domains.len() - (self.size - row) as usize
    }

    /// What keeps a queen off a square: a block, as `Some(None)`, or else the topmost queen that attacks it.
    fn obstacle(&self, square: Square) -> Option<Option<Square>> {
        if self.domain(square.row) >> square.column & 1 == 0 {
            return Some(None);
        }
        self.queens.iter().copied().filter(|queen| queen.attacks(square)).min().map(Some)
    }

    /// Goes on in a row from a column. Plain backtracking tries every square, and the others only those that are left.
    fn try_from(&mut self, row: u32, column: u32) {
        let candidates = if self.prunes() { self.domain(row) } else { low_bits(self.size) };
        match ones(candidates & !low_bits(column)).next() {
            Some(column) => self.next = Next::Try(Square::new(row, column)),
            None => self.retreat(),
        }
    }

    fn retreat(&mut self) {
        self.next = if self.queens.len() > self.given { Next::Remove } else { Next::Nothing };
    }

    fn choose_row(&mut self) -> Option<SearchStep> {
        let by_options = self.method == Method::FewestOptions;
        match ones(self.open).min_by_key(|&row| if by_options { self.domain(row).count_ones() } else { 0 }) {
            Some(row) => self.try_from(row, 0),
            None => self.retreat(),
        }
        (self.open == 0).then_some(SearchStep::Solution)
    }

    fn try_square(&mut self, square: Square) -> SearchStep {
        // A method that prunes tries only safe squares, so it need not check them.
        if let Some(attacker) = if self.prunes() { None } else { self.obstacle(square) } {
            self.try_from(square.row, square.column + 1);
            return SearchStep::Reject { square, attacker };
        }
        self.next = if self.prunes() { Next::Prune(self.queens.len()) } else { Next::ChooseRow };
        self.domains.extend_from_within(self.index_of(0)..);
        self.queens.push(square);
        self.open ^= 1 << square.row;
        SearchStep::Place { square }
    }

    fn remove(&mut self) -> Option<SearchStep> {
        let square = self.queens.pop()?;
        self.domains.truncate(self.index_of(0));
        self.open ^= 1 << square.row;
        self.try_from(square.row, square.column + 1);
        Some(SearchStep::Remove { square })
    }

    fn forward_check(&mut self, first: usize) -> Option<SearchStep> {
        self.next = if self.method == Method::ArcConsistency { Next::Revise(self.open) } else { Next::ChooseRow };
        let mut squares = Vec::new();
        for row in ones(self.open) {
            let columns = self.queens[first..].iter().fold(0, |columns, &queen| columns | queen.attacked_in(row));
            self.prune(row, columns, &mut squares);
        }
        (!squares.is_empty()).then_some(SearchStep::Prune { squares, unsupported_in: None })
    }

    /// Revises arcs until one prunes. A square has no support in a row if every square left there attacks it.
    fn revise(&mut self, queue: u64) -> Option<SearchStep> {
        // A queen attacks three squares of another row at most, so a row with more left supports everything.
        for other in ones(queue).filter(|&other| self.domain(other).count_ones() <= 3) {
            for row in ones(self.open ^ 1 << other) {
                let unsupported = ones(self.domain(other))
                    .fold(self.domain(row), |columns, column| columns & Square::new(other, column).attacked_in(row));
                if unsupported != 0 {
                    self.next = Next::Revise(queue & !low_bits(other) | 1 << row);
                    let mut squares = Vec::new();
                    self.prune(row, unsupported, &mut squares);
                    return Some(SearchStep::Prune { squares, unsupported_in: Some(other) });
                }
            }
        }
        self.next = Next::ChooseRow;
        None
    }

    /// Takes columns out of a row, and adds those that were left to `pruned`. A row that runs out ends the branch.
    fn prune(&mut self, row: u32, columns: u64, pruned: &mut Vec<Square>) {
        let index = self.index_of(row);
        pruned.extend(squares_in(row, self.domains[index] & columns));
        self.domains[index] &= !columns;
        if self.domains[index] == 0 {
            self.retreat();
        }
    }
}

impl Iterator for TreeSearch {
    type Item = SearchStep;

    fn next(&mut self) -> Option<SearchStep> {
        loop {
            let step = match self.next {
                Next::Clash(square, attacker) => {
                    self.next = Next::Nothing;
                    Some(SearchStep::Reject { square, attacker })
                }
                Next::Prune(first) => self.forward_check(first),
                Next::Revise(queue) => self.revise(queue),
                Next::ChooseRow => self.choose_row(),
                Next::Try(square) => Some(self.try_square(square)),
                Next::Remove => self.remove(),
                Next::Nothing => return None,
            };
            if step.is_some() {
                return step;
            }
        }
    }
}
