// Counts the pairs of a top and a bottom that share no bit. A workgroup builds the sieve of one tile, and meets the blocks
// of bottoms that the common bits of the tile's keys do not rule out.

// A top is the low word of its signature, and its key. A bottom is only the low word.
@group(0) @binding(3) var<storage, read> tops: array<vec2u>;
@group(0) @binding(4) var<storage, read> bottoms: array<vec4u>;
@group(0) @binding(5) var<storage, read> headers: array<u32>;
@group(0) @binding(6) var<storage, read> summaries: array<u32>;
@group(0) @binding(7) var<storage, read> tiles: array<Tile>;

const BLOCKS_A_PASS = 256u / GROUPS;
const ALL = 0xffffffffu;

// Row v holds, for each of the four fields, the 256 tops that share no bit with the value v: eight slots of 16 bytes. The
// eight threads that load together each begin at another slot, so no two meet in a bank.
var<workgroup> tables: array<vec4u, (8u << FIELD)>;
// Plane b, in two halves, is the set of tops without bit b. Planes 32 and up are of the bits above the tables.
var<workgroup> planes: array<vec4u, 128>;
var<workgroup> queue: array<u32, 1280>;
var<workgroup> queued: atomic<u32>;
var<workgroup> in_all: atomic<u32>;
var<workgroup> in_some: atomic<u32>;
var<workgroup> sum: atomic<u32>;
var<workgroup> owed_by_all: atomic<u32>;
var<workgroup> told_queued: u32;
var<workgroup> told_tile: Tile;
var<workgroup> told_blocks: vec2u;
var<private> shifts: vec4u;
var<private> slots: vec4u;
// The work that this thread has found, less the work that it has done. A tile starts by owing a look at each block, and
// is whole only if its threads owe nothing in all.
var<private> owed: u32;

fn sift(bottom: u32, mine: vec4u, other: vec4u) -> u32 {
    let values = (vec4u(bottom) >> shifts) & vec4u((1u << FIELD) - 1u);
    let at = ((values << vec4u(3u)) | slots) & vec4u((8u << FIELD) - 1u);
    let hits = countOneBits(mine & tables[at.x] & tables[at.y] & tables[at.z] & tables[at.w])
        + countOneBits(other & tables[at.x ^ 1u] & tables[at.y ^ 1u] & tables[at.z ^ 1u] & tables[at.w ^ 1u]);
    return hits.x + hits.y + hits.z + hits.w;
}

fn sift_four(four: vec4u, present: vec4<bool>, mine: vec4u, other: vec4u) -> u32 {
    let hits = vec4u(sift(four.x, mine, other), sift(four.y, mine, other),
        sift(four.z, mine, other), sift(four.w, mine, other));
    let real = select(vec4u(), hits, present);
    return real.x + real.y + real.z + real.w;
}

// `high_bits` are those above the tables that the group and some top have.
fn count_group(group: u32, header: u32, high_bits: u32, side: u32) -> u32 {
    let first = bottoms[2u * group];
    let second = bottoms[2u * group + 1u];
    var mine = vec4u(ALL);
    var other = vec4u(ALL);
    owed += countOneBits(high_bits);
    for (var rest = high_bits; rest != 0u; owed--) {
        let bit = firstLeadingBit(rest);
        rest ^= 1u << bit;
        let plane = (64u + 2u * bit + side) & 127u;
        mine &= planes[plane];
        other &= planes[plane ^ 1u];
    }
    let count = vec4u((header >> COUNT_SHIFT) & 31u);
    let hits = sift_four(first, vec4u(0u, 1u, 2u, 3u) < count, mine, other)
        + sift_four(second, vec4u(4u, 5u, 6u, 7u) < count, mine, other);
    return hits << (header >> TWICE_SHIFT);
}

// Transposes the tops, which lie in the queue. An absent top has every bit, so plane 63 is the set of those present.
fn fill_plane(thread: u32) {
    var plane = vec4u();
    for (var i = 0u; i < 32u; i++) {
        let at = (thread >> 6u) * 256u + (thread & 1u) + i * 8u;
        let four = vec4u(queue[at], queue[at + 2u], queue[at + 4u], queue[at + 6u]);
        plane = (plane << vec4u(1u)) | ((four >> vec4u((thread >> 1u) & 31u)) & vec4u(1u));
    }
    planes[thread] = ~plane;
}

// A thread fills one slot of the rows whose highest five bits are its own.
fn fill_tables(thread: u32) {
    let first = ((thread >> 1u) & 3u) * 2u * FIELD + (thread & 1u);
    var high = planes[126u + (thread & 1u)];
    for (var bit = 0u; bit < 5u; bit++) {
        if ((thread >> (3u + bit)) & 1u) != 0u { high &= planes[first + 2u * (FIELD - 5u + bit)]; }
    }
    let a = planes[first];
    let b = planes[first + 2u];
    let c = planes[first + 4u];
    for (var low = 0u; low < 1u << (FIELD - 5u); low++) {
        let entry = high & select(vec4u(ALL), a, (low & 1u) != 0u) & select(vec4u(ALL), b, (low & 2u) != 0u)
            & select(vec4u(ALL), c, (low & 4u) != 0u);
        tables[(((thread >> 3u) << (FIELD - 5u)) + low) * 8u + (thread & 7u)] = entry;
    }
}

// `blocks` are the first block of the bottoms, and their number.
fn offer(block: u32, summary: u32, blocks: vec2u, common_bits: u32) {
    if block >= blocks.y { return; }
    owed--;
    if (summary & common_bits) == 0u {
        queue[atomicAdd(&queued, 1u)] = blocks.x + block;
        owed += GROUPS;
    }
}

// This thread's share of the pairs. `common_bits` are in the key of every top of the tile, and `any_bits` in some.
fn meet(thread: u32, blocks: vec2u, common_bits: u32, any_bits: u32, overlap: u32) -> u32 {
    var total = 0u;
    for (var next = 0u; next < blocks.y;) {
        let block = vec4u(next + thread) + vec4u(0u, 256u, 512u, 768u);
        let at = min(block, vec4u(blocks.y - 1u)) + blocks.x;
        let summary = vec4u(summaries[at.x], summaries[at.y], summaries[at.z], summaries[at.w]);
        offer(block.x, summary.x, blocks, common_bits);
        offer(block.y, summary.y, blocks, common_bits);
        offer(block.z, summary.z, blocks, common_bits);
        offer(block.w, summary.w, blocks, common_bits);
        next += 1024u;
        workgroupBarrier();
        // Only whole passes are taken from the queue, until the last.
        if thread == 0u {
            told_queued = atomicLoad(&queued);
            if told_queued >= 256u { atomicStore(&queued, told_queued % BLOCKS_A_PASS); }
        }
        let waiting = workgroupUniformLoad(&told_queued);
        let is_last = next >= blocks.y;
        if waiting < 256u && !is_last { continue; }
        for (var i = select(waiting % BLOCKS_A_PASS, 0u, is_last) + thread / GROUPS; i < waiting; i += BLOCKS_A_PASS) {
            let group = queue[i] * GROUPS + thread % GROUPS;
            let header = headers[group];
            if (header & common_bits) == 0u {
                total += count_group(group, header, (header & any_bits) >> overlap, thread & 1u);
            }
            owed--;
        }
        workgroupBarrier();
    }
    return total;
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) place: vec3u, @builtin(local_invocation_index) thread: u32) {
    if thread == 0u {
        let index = place.y * TILES_IN_A_ROW + place.x;
        told_tile = Tile();
        if index < atomicLoad(&report.tiles) { told_tile = tiles[index]; }
        let other = &report.halves[told_tile.half ^ 1u];
        told_blocks = vec2u(atomicLoad(&(*other).first_block), atomicLoad(&(*other).blocks));
        atomicStore(&queued, 0u);
        atomicStore(&in_all, ALL);
        atomicStore(&in_some, 0u);
        atomicStore(&sum, 0u);
        atomicStore(&owed_by_all, told_blocks.y);
    }
    let tile = workgroupUniformLoad(&told_tile);
    if tile.tops == 0u { return; }
    let blocks = workgroupUniformLoad(&told_blocks);

    var top = vec2u(ALL);
    if thread < tile.tops {
        top = tops[tile.first_top + thread];
        atomicAnd(&in_all, top.y);
        atomicOr(&in_some, top.y);
        top.y >>= tile.overlap;
    }
    queue[thread] = top.x;
    queue[256u + thread] = top.y;
    workgroupBarrier();
    if thread < 128u { fill_plane(thread); }
    let common_bits = atomicLoad(&in_all);
    let any_bits = atomicLoad(&in_some);
    workgroupBarrier();
    fill_tables(thread);

    let fields = (vec4u(thread >> 1u) + vec4u(0u, 1u, 2u, 3u)) & vec4u(3u);
    shifts = fields * FIELD;
    slots = fields * 2u + (thread & 1u);
    atomicAdd(&sum, meet(thread, blocks, common_bits, any_bits, tile.overlap));
    atomicAdd(&owed_by_all, owed);
    workgroupBarrier();
    if thread == 0u && atomicLoad(&owed_by_all) == 0u {
        let own = &report.halves[tile.half];
        let found = atomicLoad(&sum);
        if atomicAdd(&(*own).sum_low, found) + found < found { atomicAdd(&(*own).sum_high, 1u); }
        atomicAdd(&(*own).used, tile.tops);
    }
}
