//! Compiles `src/web` as a crate of its own, in which `crate::` holds only what `lib.rs` exports. A use of
//! anything private is then an error. `scripts/check-rust.js` checks it for wasm; natively it is empty.

#![cfg(web_client)]
#![allow(dead_code)]

#[path = "../src/web/mod.rs"]
mod web;
