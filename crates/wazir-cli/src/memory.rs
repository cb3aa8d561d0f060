//! Running out of memory ends the program as any other limit does, where Rust would abort.
//!
//! This is not for speed. It adds one test and a branch to each allocation.

#![allow(unsafe_code, reason = "only an allocator learns of a failed allocation")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    io::{self, Write},
    process,
};

use crate::failure::Status;

#[global_allocator]
static ALLOCATOR: GiveUpWhenFull = GiveUpWhenFull;

struct GiveUpWhenFull;

// SAFETY: each method passes its caller's promises on to the system's allocator, and none unwinds.
unsafe impl GlobalAlloc for GiveUpWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Plain standard error, because colours would allocate.
        let _ = io::stderr().write_all(b"error: gave up, as there is no more memory\n");
        process::exit(Status::GaveUp.code().into());
    }
    block
}
