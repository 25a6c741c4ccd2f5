import assert from "node:assert/strict";
import { test } from "node:test";
import { findCircles } from "../../../scripts/lib/circles.js";
import { findLayerFaults } from "../../../scripts/lib/layers.js";
import { moduleGraph, readCrate } from "../../../scripts/lib/rust-modules.js";
import { importGraph } from "../../../scripts/lib/typescript.js";
import { folderWith } from "./support.js";

function faults(check, files) {
  const folder = folderWith(files);
  return check(folder).map((fault) => fault.replaceAll(`${folder}/`, "").replace("Import circle: ", ""));
}
const scriptCircles = (files) => faults((folder) => findCircles(importGraph(folder)), files);
const rustCircles = (files) => faults((folder) => findCircles(moduleGraph(readCrate(folder))), files);

test("every form of TypeScript import closes a circle", () => {
  const closedBy = (text) =>
    scriptCircles({ "a.ts": 'import "./b.js";', "b.ts": 'import "./sub/c.js";', "sub/c.ts": text });
  for (const text of [
    'import { A } from "../a.js";',
    'import type { A } from "../a.js";',
    'export type { A } from "../a.js";',
    'export * from "../a.js";',
    'type A = import("../a.js").A;',
    'const load = () => import("../a.js");',
  ]) {
    assert.deepEqual(closedBy(text), ["a.ts → b.ts → sub/c.ts → a.ts"], text);
  }
  assert.deepEqual(closedBy('// import "../a.js";\nimport "#webgpu"; const text = `import "../a.js"`;'), []);
});

const withSibling = (text) =>
  rustCircles({
    "lib.rs": "mod a; mod b; pub use a::{A, A as Renamed};",
    "a.rs": "use crate::b::B; pub struct A(B);",
    "b.rs": `pub struct B; ${text}`,
  });

test("every form of Rust path closes a circle", () => {
  for (const text of [
    "use crate::a::A;",
    "use crate::{b, Renamed as R};",
    "use super::{a::{self as first}}; fn f(_: first::A) {}",
    "use super::*; fn f(_: A) {}",
    "pub use crate::A; fn f(_: A) {}",
    "fn f() { vec![S { ..crate::A::new() }]; }",
    "fn f() { crate::a::made_by_a_macro(); }",
    "mod inner { use super::super::A; }",
    "#[cfg(not(test))] use crate::A;",
    "#[cfg(test)] use std::{fs, io}; struct S { #[cfg(test)] count: u32, a: crate::A }",
    `fn f<'a>(_: &'a str) -> impl Sized + use<'a> { ('"', '\\'', '{', crate::A) }`,
  ]) {
    assert.deepEqual(withSibling(text), ["a.rs → b.rs → a.rs"], text);
  }
});

test("Rust's tests, comments, strings and re-exports close none", () => {
  for (const text of [
    "#[cfg(test)] mod tests { use crate::A; }",
    "#[cfg(test)] mod tests;",
    "impl B { #[cfg(test)] fn f<T, U>() { crate::A; } }",
    "/// [`crate::A`]\n/* /* nested */ crate::A */",
    'const TEXT: [&str; 2] = ["\\" crate::A", r#"" crate::A"#];',
    "pub(crate) use crate::A;",
  ]) {
    assert.deepEqual(withSibling(text), [], text);
  }
});

test("a Rust parent and child make a circle only if each uses the other's own items", () => {
  const family = (parent, child) =>
    rustCircles({
      "lib.rs": "mod p;",
      "p/mod.rs": `mod c; mod d; pub use c::C; pub use d::D; pub struct P; ${parent}`,
      "p/c.rs": `pub struct C; ${child}`,
      "p/d.rs": "pub struct D;",
    });
  assert.deepEqual(family("", "use super::P;"), []);
  assert.deepEqual(family("fn f(_: C) {}", "use super::D;"), []);
  for (const parent of ["fn f(_: C) {}", "fn f(_: c::C) {}"]) {
    assert.deepEqual(family(parent, "use super::P;"), ["p/c.rs → p/mod.rs → p/c.rs"]);
  }
});

test("each layer is kept from what it must not know", () => {
  const layers = ({ model = "", render = "" }) =>
    faults((folder) => findLayerFaults(readCrate(folder)), {
      "lib.rs": "mod model; mod render; pub use model::Ring; pub use render::Frame;",
      "model.rs": `pub struct Ring; ${model}`,
      "render.rs": `use wgpu::Device; use crate::model::Ring; pub struct Frame; ${render}`,
    });
  assert.deepEqual(layers({}), []);
  assert.deepEqual(layers({ model: "fn f(_: wgpu::Device, _: crate::Frame) {}", render: "use js_sys::Array;" }), [
    "model.rs uses wgpu, which model must not know",
    "model.rs uses render, which model must not know",
    "render.rs uses js_sys, which render must not know",
  ]);
});
