//! The program's allocator on Linux: the system's, with large blocks on huge pages.
//!
//! A board of a million cells otherwise spends a fifth of its time in page faults, which no second thread
//! can share. This belongs to the binary, so that the library leaves its users their own allocator.

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

/// The whole huge pages that hold a large block; `None` for a small one.
fn widened(layout: Layout) -> Option<Layout> {
    layout
        .align_to(HUGE_PAGE)
        .ok()
        .filter(|_| layout.size() >= HUGE_PAGE)
        .map(|aligned| aligned.pad_to_align())
}

// SAFETY: every block comes from `System` and goes back to it with the same layout, which `widened` derives
// from the caller's alone, and which is at least as large and as aligned.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let wide = widened(layout);
        // SAFETY: the size is not zero, since the caller's is not.
        let block = unsafe { System.alloc(wide.unwrap_or(layout)) };
        if let Some(wide) = wide.filter(|_| !block.is_null()) {
            // SAFETY: the range is the block just allocated, and the advice changes none of its contents.
            // A kernel that refuses it keeps to small pages.
            unsafe { libc::madvise(block.cast(), wide.size(), libc::MADV_HUGEPAGE) };
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made the block with this same layout.
        unsafe { System.dealloc(block, widened(layout).unwrap_or(layout)) }
    }
}
