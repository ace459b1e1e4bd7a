//! A unit, or a part of one, as the shaders take it.

use crate::base::bits::ones;
use crate::count::gpu::host::{BLOCK_BOTTOMS, FIELD};
use crate::count::halves::buffer::Filter;
use crate::count::halves::encoding::Encoding;
use crate::count::halves::unit::{HEIGHTS, Half, Unit};

pub(super) const MOST_ROWS: usize = *HEIGHTS.end() as usize;
/// The words of the struct `Half` in `shared.wgsl`.
pub(super) const HALF_WORDS: usize = (20 + 16 + 2 * MOST_ROWS * MOST_ROWS).next_multiple_of(4);
/// The rows of the tallest half that are neither in its prefix nor among its last five.
pub(super) const STACK_DEPTH: u32 = MOST_ROWS as u32 - prefix_rows(MOST_ROWS as u32) - 5;
/// A key that is longer than a tile's tops can share rules out no more pairs, and pads the bottoms more. With 64 here,
/// the threads of the match are given 5% more groups at size 20, and 10% more at size 22.
const TOPS_IN_A_BUCKET: f64 = 256.0;
/// What the workgroups of a piece cost even if they find nothing.
const LEAST_COST: f64 = 2000.0;

/// How many of each the buffers hold, or a submission needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub tops: u32,
    pub bottoms: u32,
    pub buckets: u32,
}

impl Room {
    /// The room of a device whose lists have so many bytes. All its buffers take about 2.4 times that.
    pub fn new(bytes: u32) -> Self {
        Self { tops: bytes / 8, bottoms: bytes / 4, buckets: bytes / 16 }
    }

    pub fn plus(self, Self { tops, bottoms, buckets }: Self) -> Self {
        Self { tops: self.tops + tops, bottoms: self.bottoms + bottoms, buckets: self.buckets + buckets }
    }

    pub fn holds(self, need: Self) -> bool {
        need.tops <= self.tops && need.bottoms <= self.bottoms && need.buckets <= self.buckets
    }
}

pub(super) struct Piece {
    /// The unit that it belongs to, by its place in the plan.
    pub index: u64,
    pub unit: Unit,
    /// The share of that unit that it is.
    pub share: f64,
    /// An estimate of its time, in which listing one placement costs 1.
    pub cost: f64,
    /// The most that a submission with it may cost. It halves each time that the piece is in one that fails.
    pub ceiling: f64,
    pub room: Room,
    /// The threads that list each half.
    pub prefixes: [u32; 2],
    /// An estimate of the length of each half's list.
    placements: [f64; 2],
    /// Each half's `Half` of `shared.wgsl`, from its `height` on.
    halves: [Vec<u32>; 2],
}

impl Piece {
    pub fn new(index: u64, unit: Unit) -> Self {
        let mut encoding = Encoding::default();
        encoding.lay_out(&unit);
        let placements = unit.halves.each_ref().map(estimate_placements);
        let [first, second] = placements;
        // On an odd board each half has one role. On an even one both have both.
        let (tops, bottoms, lists) = match unit.size % 2 {
            1 => (first, second / 2.0, 1.0),
            _ => ((first + second) / 3.0, (first + second) * 2.0 / 3.0, 2.0),
        };
        // The key has all the bits that the tables do not cover.
        let wanted_bits = ((tops / lists / TOPS_IN_A_BUCKET) as u32).max(1).ilog2();
        let key_bits = wanted_bits.max(encoding.bits.saturating_sub(4 * FIELD)).min(encoding.bits);
        let buckets = 6 << key_bits;
        // A bucket pads its bottoms to eight, but only if it has any.
        let padding = (7.0 * bottoms).min(f64::from(buckets) * 2.0) + f64::from(2 * BLOCK_BOTTOMS);
        let room = Room { tops: tops as u32, bottoms: (bottoms + padding) as u32, buckets };
        // The bottoms that are sifted grow about as the pairs to the power 3/4.
        let root = (first * second).sqrt();
        let cost = LEAST_COST + first + second + root * root.sqrt() / 250.0 + f64::from(buckets) / 8.0;
        let prefixes = unit.halves.each_ref().map(|half| prefixes(half.height()));
        let halves = [0, 1].map(|side| lay_out(&unit, side, &encoding, key_bits));
        Self { index, unit, share: 1.0, cost, ceiling: f64::INFINITY, room, prefixes, placements, halves }
    }

    /// Pieces with one row less in the longer list, whose sums add up to this one's. `None` if it has no row to spare.
    pub fn parts(&self) -> Option<Vec<Self>> {
        let longer = usize::from(self.placements[1] > self.placements[0]);
        let side = [longer, 1 - longer].into_iter().find(|&side| self.unit.halves[side].height() > *HEIGHTS.start())?;
        let parts = Vec::from_iter(self.unit.parts(side));
        let (share, ceiling) = (self.share / parts.len() as f64, self.ceiling);
        Some(parts.into_iter().map(|part| Self { share, ceiling, ..Self::new(self.index, part) }).collect())
    }

    /// Appends both halves to the input of a submission.
    pub fn write(&self, stamp: u32, first_bucket: u32, input: &mut Vec<u32>) {
        for (side, half) in (0..).zip(&self.halves) {
            input.extend([stamp, first_bucket + side * self.room.buckets / 2]);
            input.extend_from_slice(half);
        }
    }
}

/// More rows in a prefix make more threads with less to do each, but more of those begin with a clash and stay idle.
const fn prefix_rows(height: u32) -> u32 {
    match height {
        ..=8 => height - 5,
        9..=11 => 3,
        _ => 4,
    }
}

fn prefixes(height: u32) -> u32 {
    (0..prefix_rows(height)).map(|row| height - row).product()
}

/// The ways to keep to open squares, times the chance that the queens of each two columns share no diagonal. It
/// errs on the high side, by about half, so the lists seldom need more room than they ask for.
fn estimate_placements(half: &Half) -> f64 {
    let height = f64::from(half.height());
    let mut placements = 1.0;
    for (taken, row) in (0..).zip(ones(half.rows.into())) {
        placements *= f64::from(half.open_columns(row).count_ones()) * (height - f64::from(taken)) / height;
    }
    for distance in 1..half.height() {
        let chance = 1.0 - 2.0 * (height - f64::from(distance)) / (height * (height - 1.0));
        placements *= chance.powi((half.columns & half.columns >> distance).count_ones() as i32);
    }
    placements
}

fn lay_out(unit: &Unit, side: usize, encoding: &Encoding, key_bits: u32) -> Vec<u32> {
    let (half, roles) = (&unit.halves[side], &unit.roles[side]);
    let (height, band_tags) = (half.height(), (encoding.bands[side] >> 32) as u32);
    // Where both halves of a pair could play the top, the first does, and the second counts once.
    let top_counts_once = u32::from(side == 1);
    let mut words = Vec::with_capacity(HALF_WORDS);
    words.extend([height, half.columns, band_tags, prefix_rows(height), prefixes(height)]);
    words.extend([key_bits, encoding.bits - key_bits, top_counts_once]);
    write_spans(&roles.top, &mut words);
    roles.bottom.iter().for_each(|role| write_spans(role, &mut words));
    let rows = half.first_row()..=half.last_row();
    words.extend(rows.clone().map(|row| half.open_columns(row)));
    words.resize(words.len() + 16 - height as usize, 0);
    for row in rows {
        for column in ones(half.columns.into()) {
            let signature = encoding.squares[row as usize][column as usize];
            words.extend([signature as u32, (signature >> 32) as u32]);
        }
        words.resize(words.len() + 2 * (MOST_ROWS - height as usize), 0);
    }
    words.resize(HALF_WORDS - 2, 0);
    words
}

/// The mask of a role hides only low bits, so the shader needs none if each span takes in all values of those.
fn write_spans<const SPANS: usize>(role: &Filter<SPANS>, words: &mut Vec<u32>) {
    let step = 1 << role.mask.trailing_zeros().min(31);
    words.extend(role.spans.iter().flat_map(|span| [span.start, span.length.next_multiple_of(step)]));
}
