// Turns the tally of each bucket into its start, and cuts the tops into tiles. A workgroup takes one half.

@group(0) @binding(0) var<storage, read> halves: array<Half>;
@group(0) @binding(2) var<storage, read_write> buckets: array<u32>;
@group(0) @binding(7) var<storage, read_write> tiles: array<Tile>;

// For each thread, its tops and its bottoms: first how many they are, and then how many come before them.
var<workgroup> shares: array<vec2u, 256>;
// Where the room begins that the half has taken, for its tops and for its bottoms.
var<workgroup> starts: vec2u;
var<workgroup> first_tile: u32;
var<workgroup> top_count: u32;

fn padded(count: u32, multiple: u32) -> u32 { return (count + multiple - 1u) & ~(multiple - 1u); }

// The first bucket of a thread's share of some buckets, and the one after its last.
fn share_of(thread: u32, first: u32, count: u32) -> vec2u {
    return first + min(vec2u(thread, thread + 1u) * (padded(count, 256u) / 256u), vec2u(count));
}

fn add_up(share: vec2u, multiple: u32) -> u32 {
    var total = 0u;
    for (var i = share.x; i < share.y; i++) { total += padded(buckets[i], multiple); }
    return total;
}

fn write_starts(share: vec2u, multiple: u32, first: u32) {
    var start = first;
    for (var i = share.x; i < share.y; i++) {
        let count = buckets[i];
        buckets[i] = start;
        start += padded(count, multiple);
    }
}

fn take_room(half: u32) {
    var total = vec2u();
    for (var i = 0u; i < 256u; i++) {
        let share = shares[i];
        shares[i] = total;
        total += share;
    }
    let blocks = padded(total.y, 8u * GROUPS) / (8u * GROUPS);
    let first_block = atomicAdd(&report.blocks, blocks);
    starts = vec2u(atomicAdd(&report.tops, total.x), first_block * 8u * GROUPS);
    top_count = total.x;
    first_tile = atomicAdd(&report.tiles, padded(total.x, 256u) / 256u);
    if starts.x + total.x > TOP_ROOM || first_block + blocks > BLOCK_ROOM { atomicStore(&report.is_full, 1u); }
    atomicStore(&report.halves[half].first_block, first_block);
    atomicStore(&report.halves[half].blocks, blocks);
    atomicStore(&report.halves[half].stamp, halves[half].stamp);
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) place: vec3u, @builtin(local_invocation_index) thread: u32) {
    let half = place.y;
    let keys = 1u << halves[half].key_bits;
    let of_tops = share_of(thread, halves[half].first_bucket, keys);
    let of_bottoms = share_of(thread, halves[half].first_bucket + keys, 2u * keys);
    // Each bucket of bottoms is padded to whole groups.
    shares[thread] = vec2u(add_up(of_tops, 1u), add_up(of_bottoms, 8u));
    workgroupBarrier();
    if thread == 0u { take_room(half); }
    workgroupBarrier();
    write_starts(of_tops, 1u, starts.x + shares[thread].x);
    write_starts(of_bottoms, 8u, starts.y + shares[thread].y);

    let overlap = 4u * FIELD - halves[half].key_shift;
    for (var i = thread; 256u * i < top_count && first_tile + i < arrayLength(&tiles); i += 256u) {
        tiles[first_tile + i] = Tile(starts.x + 256u * i, min(top_count - 256u * i, 256u), half, overlap);
    }
}
