//! The WebAssembly module of [`wazir_web::Tester`].
#![cfg(target_arch = "wasm32")]

mod exports;

type Exported = wazir_web::Tester;
