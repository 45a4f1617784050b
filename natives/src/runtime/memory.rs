//! Counts the memory that a game takes.
//!
//! A script can fill memory through hundreds of natives, so the count is kept where they all meet,
//! in the allocator. A game runs on one thread at a time: it holds what that thread allocates, less
//! what it frees, while the game runs.

#![expect(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicIsize, Ordering};

const MAX_BYTES: isize = 1 << 30;
/// A thread adds to the count of the process only this much at a time, since that is slow.
const BATCH: usize = 1 << 20;

static PROCESS: AtomicIsize = AtomicIsize::new(0);

thread_local! {
    /// What the game that runs on this thread holds.
    static HELD: Cell<isize> = const { Cell::new(0) };
    /// What is not yet in `PROCESS`.
    static UNTOLD: Cell<isize> = const { Cell::new(0) };
}

/// The system's allocator, with a count. As a program's `#[global_allocator]`, it lets a game be
/// halted when it has taken 1 GiB. Without it, games have no limit on memory.
pub struct Metered;

#[inline]
fn count(bytes: isize) {
    HELD.set(HELD.get().wrapping_add(bytes));
    UNTOLD.set(UNTOLD.get().wrapping_add(bytes));
    if UNTOLD.get().unsigned_abs() > BATCH {
        PROCESS.fetch_add(UNTOLD.take(), Ordering::Relaxed);
    }
}

// SAFETY: each call goes to `System` unchanged, and counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for Metered {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: as for `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: as for `alloc`, from which the block came.
        unsafe { System.realloc(block, layout, size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as for `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs a game that holds `held` bytes, and returns what it holds afterwards.
pub(crate) fn metered<T>(held: isize, run: impl FnOnce() -> T) -> (T, isize) {
    let outer = HELD.replace(held);
    (run(), HELD.replace(outer))
}

/// Whether the game that is running holds more than the limit.
#[inline(always)]
pub(crate) fn is_spent() -> bool {
    HELD.get() > MAX_BYTES && recount() > MAX_BYTES
}

/// What the host takes from a game and frees, such as its texts, stays in the game's count. But no
/// game holds more than the whole process does.
#[cold]
#[inline(never)]
fn recount() -> isize {
    HELD.set(HELD.get().min(PROCESS.load(Ordering::Relaxed)));
    HELD.get()
}
