//! The WebAssembly module of [`wazir_web::Lessons`].
#![cfg(target_arch = "wasm32")]

mod exports;

type Exported = wazir_web::Lessons;
