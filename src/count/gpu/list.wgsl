// Lists the placements of each half, and sorts them into buckets by their key. It runs twice: to tally each bucket, and,
// with SCATTER, to fill them. There is a thread for each prefix of each half.

@group(0) @binding(0) var<storage, read> halves: array<Half>;
@group(0) @binding(2) var<storage, read_write> buckets: array<atomic<u32>>;
@group(0) @binding(3) var<storage, read_write> tops: array<vec2u>;
@group(0) @binding(4) var<storage, read_write> bottoms: array<u32>;

// Sets of the 24 ways to put four queens on four columns, in lexicographic order.
// Those with a queen in this row, by column:
const IN_ROW_0 = vec4u(0x00003fu, 0x000fc0u, 0x03f000u, 0xfc0000u);
const IN_ROW_1 = vec4u(0x0c30c0u, 0x30c003u, 0xc0030cu, 0x030c30u);
const IN_ROW_2 = vec4u(0x514500u, 0x861014u, 0x280861u, 0x00a28au);
const IN_ROW_3 = vec4u(0xa28a00u, 0x492028u, 0x140492u, 0x005145u);
// Those whose queens in columns (0, 1), (1, 2), (2, 3), or in (0, 2), (1, 3), (0, 3), are so many rows apart:
const NEXT_APART_1 = vec3u(0xd750c3u, 0xacc335u, 0xc30aebu);
const NEXT_APART_2 = vec3u(0x28a514u, 0x52184au, 0x28a514u);
const NEXT_APART_3 = vec3u(0x000a28u, 0x012480u, 0x145000u);
const OTHERS_APART_2 = vec3u(0x8542a1u, 0x8542a1u, 0x52184au);
const OTHERS_APART_3 = vec3u(0x028012u, 0x480140u, 0xa00005u);
// The two bits of the column, by row:
const COLUMN_LOW = vec4u(0xfc0fc0u, 0x33cc33u, 0x86b29eu, 0x49716du);
const COLUMN_HIGH = vec4u(0xfff000u, 0xc30f3cu, 0x28aaebu, 0x1455d7u);

struct Node { untried: u32, columns: u32, left: u32, right: u32, signature: vec2u }

var<workgroup> squares: array<vec2u, 512>;
var<workgroup> open: array<u32, 16>;
var<private> key_bits: u32;
var<private> key_shift: u32;
var<private> first_bucket: u32;
var<private> top_span: vec2u;
var<private> once_spans: vec4u;
var<private> twice_spans: vec4u;
var<private> top_counts_once: bool;
// The queens and placements that this thread has found and not yet followed up. A driver that cuts a loop short, as
// lavapipe does after 65,535 turns, leaves some.
var<private> pending: u32;
var<private> emitted: u32;

fn lowest(bits: u32) -> u32 { return bits & (0u - bits); }
fn within(word: u32, span: vec2u) -> bool { return word - span.x < span.y; }
fn square(row: u32, column: u32) -> vec2u { return squares[(row * 32u + column) & 511u]; }

fn with_queen(node: Node, row: u32, queen: u32) -> Node {
    let columns = node.columns ^ queen;
    let left = (node.left | queen) << 1u;
    let right = (node.right | queen) >> 1u;
    let signature = node.signature + square(row, firstLeadingBit(queen));
    return Node(columns & open[(row + 1u) & 15u] & ~(left | right), columns, left, right, signature);
}

fn emit(signature: vec2u) {
    let key = (signature.x >> key_shift) | ((signature.y & 0xfffffu) << (32u - key_shift));
    // Buckets are in Gray order, so that neighbours differ in one bit.
    var bucket = key ^ (key >> 1u);
    bucket ^= bucket >> 2u;
    bucket ^= bucket >> 4u;
    bucket ^= bucket >> 8u;
    bucket ^= bucket >> 16u;
    let is_top = within(signature.y, top_span);
    let once = (is_top && top_counts_once) || within(signature.y, once_spans.xy) || within(signature.y, once_spans.zw);
    let twice = within(signature.y, twice_spans.xy) || within(signature.y, twice_spans.zw);
    if is_top {
        let at = atomicAdd(&buckets[first_bucket + bucket], 1u);
        if SCATTER && at < TOP_ROOM { tops[at] = vec2u(signature.x, key); }
        emitted++;
    }
    if once || twice {
        let at = atomicAdd(&buckets[first_bucket + (select(1u, 2u, twice) << key_bits) + bucket], 1u);
        if SCATTER && at < BLOCK_ROOM * GROUPS * 8u { bottoms[at] = signature.x; }
        emitted++;
    }
}

// The last four rows at once, with no branch but the one that emits.
fn finish(node: Node, row: u32, open_rows: vec4u) {
    var rest = node.columns;
    let a = lowest(rest); rest ^= a;
    let b = lowest(rest); rest ^= b;
    let c = lowest(rest);
    let columns = vec4u(a, b, c, rest ^ c);
    let down = vec4u(0u, 1u, 2u, 3u);
    let free = open_rows & ~((vec4u(node.left) << down) | (vec4u(node.right) >> down));
    let none = vec4u();
    let attacked = select(none, IN_ROW_0, (free.xxxx & columns) == none)
        | select(none, IN_ROW_1, (free.yyyy & columns) == none)
        | select(none, IN_ROW_2, (free.zzzz & columns) == none)
        | select(none, IN_ROW_3, (free.wwww & columns) == none);
    let clashing = select(none.xyz, NEXT_APART_1, columns.yzw == columns.xyz << vec3u(1u))
        | select(none.xyz, NEXT_APART_2, columns.yzw == columns.xyz << vec3u(2u))
        | select(none.xyz, NEXT_APART_3, columns.yzw == columns.xyz << vec3u(3u))
        | select(none.xyz, OTHERS_APART_2, columns.zww == columns.xyx << vec3u(2u))
        | select(none.xyz, OTHERS_APART_3, columns.zww == columns.xyx << vec3u(3u));
    var safe = 0xffffffu & ~(attacked.x | attacked.y | attacked.z | attacked.w | clashing.x | clashing.y | clashing.z);
    let numbers = firstLeadingBit(columns) << (down * 8u);
    let packed = vec4u(numbers.x | numbers.y | numbers.z | numbers.w);
    pending += countOneBits(safe);
    while safe != 0u {
        let way = firstLeadingBit(safe);
        safe ^= 1u << way;
        pending--;
        let choice = ((COLUMN_LOW >> vec4u(way)) & vec4u(1u)) + ((COLUMN_HIGH >> vec4u(way)) & vec4u(1u)) * 2u;
        let column = (packed >> (choice * 8u)) & vec4u(31u);
        emit(node.signature + square(row, column.x) + square(row + 1u, column.y)
            + square(row + 2u, column.z) + square(row + 3u, column.w));
    }
}

// Emits every placement of a half that begins with this prefix.
fn search(half: u32, prefix: u32) {
    let height = halves[half].height;
    let columns = halves[half].columns;
    let first = halves[half].prefix_rows;
    let last = height - 4u;

    // The digits of the prefix place the first queens.
    var digits = prefix;
    var node = Node(columns & open[0], columns, 0u, 0u, vec2u(0u, halves[half].band_tags));
    for (var row = 0u; row < first; row++) {
        var rest = node.columns;
        for (var skip = digits % (height - row); skip > 0u; skip--) { rest &= rest - 1u; }
        digits /= height - row;
        if (lowest(rest) & node.untried) == 0u { return; }
        node = with_queen(node, row, lowest(rest));
    }
    pending = countOneBits(node.untried);

    // Each turn searches until four rows are left, so that the threads meet again in `finish`.
    let open_rows = vec4u(open[last], open[last + 1u], open[last + 2u], open[last + 3u]);
    var stack: array<Node, STACK_DEPTH>;
    var row = first;
    loop {
        var queen = 0u;
        loop {
            if node.untried == 0u {
                if row == first { return; }
                row--;
                node = stack[row - first];
                if node.untried == 0u { continue; }
            }
            queen = lowest(node.untried);
            node.untried ^= queen;
            if row + 1u == last { break; }
            stack[row - first] = node;
            node = with_queen(node, row, queen);
            pending += countOneBits(node.untried) - 1u;
            row++;
        }
        pending--;
        finish(with_queen(node, row, queen), last, open_rows);
    }
}

@compute @workgroup_size(LIST_THREADS)
fn main(@builtin(workgroup_id) place: vec3u, @builtin(local_invocation_index) thread: u32) {
    let half = place.y;
    for (var i = thread; i < 32u * halves[half].height; i += LIST_THREADS) {
        let rank = countOneBits(halves[half].columns & ((1u << (i & 31u)) - 1u));
        squares[i] = halves[half].squares[i >> 5u][min(rank, MOST_ROWS - 1u)];
    }
    if thread < 16u { open[thread] = halves[half].open_columns[thread]; }
    key_bits = halves[half].key_bits;
    key_shift = halves[half].key_shift;
    first_bucket = halves[half].first_bucket;
    top_span = halves[half].top_span;
    once_spans = halves[half].once_spans;
    twice_spans = halves[half].twice_spans;
    top_counts_once = halves[half].top_counts_once == 1u;
    workgroupBarrier();

    let prefix = place.x * LIST_THREADS + thread;
    if prefix >= halves[half].prefixes { return; }
    search(half, prefix);
    if pending == 0u { atomicAdd(&report.halves[half].searches, 1u); }
    if SCATTER {
        atomicAdd(&report.halves[half].scattered, emitted);
    } else {
        atomicAdd(&report.halves[half].tallied, emitted);
    }
}
