//! The allocator of the WebAssembly module. It grows the memory in large steps, and notes when there is no more.
//!
//! The standard allocator grows it by 64 KiB at a time, and V8 may collect garbage at every growth of a large memory.
//! With a small allocation for each of 365,596 boards, that takes over ten times as long as grading them.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};

const PAGE: usize = 64 << 10;
const MOST_PAGES_AHEAD: usize = 1024;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Whether an allocation has failed since the last call.
pub(crate) fn take_failure() -> bool {
    HAS_FAILED.swap(false, Ordering::Relaxed)
}

/// Runs an allocation. If it grew the memory, grows that by another quarter, which the allocator keeps for later.
fn growing_ahead(allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = memory_size(0);
    let block = allocate();
    if block.is_null() {
        HAS_FAILED.store(true, Ordering::Relaxed);
    } else if memory_size(0) != pages {
        grow(pages / 4);
    }
    block
}

#[cold]
fn grow(pages: usize) {
    let Ok(layout) = Layout::array::<u8>(pages.clamp(1, MOST_PAGES_AHEAD) * PAGE) else { return };
    // SAFETY: the layout is not empty, and a block that was given is freed at once with the same layout.
    unsafe {
        let spare = black_box(System.alloc(layout));
        if !spare.is_null() {
            System.dealloc(spare, layout);
        }
    }
}

// These must never be inlined. The allocator keeps a block's length just before the block. Where LLVM sees both a fresh
// block of a known length and the code that frees it, it takes that read to be out of bounds, and compiles a crash.
//
// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as the caller promises.
        growing_ahead(|| unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as the caller promises.
        growing_ahead(|| unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as the caller promises.
        growing_ahead(|| unsafe { System.realloc(block, layout, size) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as the caller promises.
        unsafe { System.dealloc(block, layout) }
    }
}
