//! The WebAssembly module of [`wazir_web::Tours`].
#![cfg(target_arch = "wasm32")]

mod exports;

type Exported = wazir_web::Tours;
