//! The boundary of each WebAssembly module. Only bytes cross it, so no generated glue is needed.
//!
//! The page asks for room, writes a request there, calls `respond` and reads the reply.
#![expect(unsafe_code, reason = "naming an import or an export is unsafe; no pointer is read here")]

use std::{cell::RefCell, ops::ControlFlow};

use wazir::budget::Budget;
use wazir_web::Engine;

use crate::Exported;

thread_local! {
    static ENGINE: RefCell<Exported> = RefCell::default();
    /// The request, and then the reply.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn progress(steps: f64);
}

/// Makes the message `length` bytes long, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn message(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn respond() -> usize {
    let mut budget = Budget::watched(|steps| {
        progress(steps as f64);
        ControlFlow::Continue(())
    });
    let reply = ENGINE.with_borrow_mut(|engine| engine.respond(&MESSAGE.take(), &mut budget));
    MESSAGE.set(reply.to_string().into_bytes());
    MESSAGE.with_borrow(Vec::len)
}
