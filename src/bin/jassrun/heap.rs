//! Asks Linux for huge pages under the heap.
//!
//! Touching fresh memory 4 KiB at a time is a third of a map's start, and a tenth of a whole game.
//! An allocator that asks for huge pages by itself, such as mimalloc, takes a third more memory.

#![expect(unsafe_code, reason = "the C library has the heap")]

const HUGE_PAGE: usize = 2 << 20;
/// How much of the heap gets them. Only what is used takes memory.
const LENGTH: usize = 64 << 20;
/// More than the heap has left over when a program starts.
const SLACK: usize = 160 << 10;

pub(super) fn use_huge_pages() {
    // SAFETY: these calls only tune the allocator and advise the kernel. No memory is read or written.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 * HUGE_PAGE as i32);
        libc::mallopt(libc::M_TOP_PAD, LENGTH as i32);
        let end = libc::sbrk(0).cast::<u8>();
        let gap = end.align_offset(HUGE_PAGE);
        // This grows the heap, and has what follows start in the first huge page.
        std::hint::black_box(libc::malloc(gap + SLACK));
        libc::madvise(end.wrapping_add(gap).cast(), LENGTH, libc::MADV_HUGEPAGE);
    }
}
