// What all stages share. `host.rs` puts its constants before this file, and a stage's own file after it.

// One half of a piece, as `piece.rs` lays it out. Halves 2i and 2i + 1 belong together.
struct Half {
    // The number of the submission, which the report must repeat.
    stamp: u32,
    // Three runs of buckets begin here: the tops, the bottoms that count once, and those that count twice.
    first_bucket: u32,
    height: u32,
    columns: u32,
    band_tags: u32,
    // One thread searches on from each way to give the first rows different columns.
    prefix_rows: u32,
    prefixes: u32,
    // The key of a signature is its highest bits, so many and from this one up.
    key_bits: u32,
    key_shift: u32,
    top_counts_once: u32,
    // Each span is a start and a length, in which the high word of a signature with that role lies.
    top_span: vec2u,
    once_spans: vec4u,
    twice_spans: vec4u,
    open_columns: array<u32, 16>,
    // What a queen adds to the signature, by its row and the rank of its column.
    squares: array<array<vec2u, MOST_ROWS>, MOST_ROWS>,
}

// What was done for one half. `host.rs` reads from it whether any work is missing.
struct HalfReport {
    stamp: atomic<u32>,
    // The threads of both listings that left nothing untried.
    searches: atomic<u32>,
    tallied: atomic<u32>,
    scattered: atomic<u32>,
    // The bottoms that were found in the buckets, and the tops whose tile met every block that it should.
    used: atomic<u32>,
    // The pairs of this half's tops with the other's bottoms.
    sum_low: atomic<u32>,
    sum_high: atomic<u32>,
    // Where its bottoms lie.
    first_block: atomic<u32>,
    blocks: atomic<u32>,
}

struct Report {
    is_full: atomic<u32>,
    // The room that has been taken.
    tops: atomic<u32>,
    blocks: atomic<u32>,
    tiles: atomic<u32>,
    halves: array<HalfReport>,
}

// Up to 256 tops, which one workgroup matches. `overlap` is the number of low bits of a key that the tables cover too.
struct Tile { first_top: u32, tops: u32, half: u32, overlap: u32 }

// A group is eight bottoms of one bucket. Its header holds the key, then the number that are present, then a bit that is
// set if they count twice.
const COUNT_SHIFT = 26u;
const TWICE_SHIFT = 31u;
// Tiles are dispatched in rows of this many, since one dimension could not hold them all.
const TILES_IN_A_ROW = 16u;

@group(0) @binding(1) var<storage, read_write> report: Report;
