// Writes the header of each group of bottoms, and for each block of groups the bits that are in all their keys. It goes by
// where the scattering left the end of each bucket, so a bottom that was not scattered is not reported as used.

@group(0) @binding(0) var<storage, read> halves: array<Half>;
@group(0) @binding(2) var<storage, read> bucket_ends: array<u32>;
@group(0) @binding(5) var<storage, read_write> headers: array<u32>;
@group(0) @binding(6) var<storage, read_write> summaries: array<u32>;
// The workgroups of the next stage.
@group(0) @binding(8) var<storage, read_write> launch: vec3u;

fn header_of(half: u32, group: u32) -> u32 {
    let key_bits = halves[half].key_bits;
    let first = halves[half].first_bucket + (1u << key_bits);
    // A binary search for the first bucket that ends after the group begins.
    var bucket = 0u;
    for (var step = 1u << key_bits; step > 0u; step >>= 1u) {
        if bucket_ends[first + bucket + step - 1u] <= 8u * group { bucket += step; }
    }
    let end = bucket_ends[first + bucket];
    // A group that only pads the last block has every bit of the key, and so leaves the summary as it is.
    if end <= 8u * group { return (1u << COUNT_SHIFT) - 1u; }
    let rank = bucket & ((1u << key_bits) - 1u);
    return (rank ^ (rank >> 1u)) | (min(end - 8u * group, 8u) << COUNT_SHIFT) | ((bucket >> key_bits) << TWICE_SHIFT);
}

@compute @workgroup_size(LIST_THREADS)
fn main(@builtin(global_invocation_id) place: vec3u, @builtin(num_workgroups) workgroups: vec3u) {
    let is_full = atomicLoad(&report.is_full) != 0u;
    if all(place == vec3u()) {
        let rows = (atomicLoad(&report.tiles) + TILES_IN_A_ROW - 1u) / TILES_IN_A_ROW;
        launch = vec3u(TILES_IN_A_ROW, select(rows, 0u, is_full), 1u);
    }
    if is_full { return; }

    let half = place.y;
    let first = atomicLoad(&report.halves[half].first_block);
    let end = first + atomicLoad(&report.halves[half].blocks);
    var found = 0u;
    for (var block = first + place.x; block < end; block += workgroups.x * LIST_THREADS) {
        var summary = 0xffffffffu;
        for (var group = block * GROUPS; group < (block + 1u) * GROUPS; group++) {
            let header = header_of(half, group);
            headers[group] = header;
            summary &= header;
            found += (header >> COUNT_SHIFT) & 31u;
        }
        summaries[block] = summary;
    }
    if found > 0u { atomicAdd(&report.halves[half].used, found); }
}
