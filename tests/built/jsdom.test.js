// jsdom also stands in for a browser here, for what needs a DOM and no layout.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { JSDOM, VirtualConsole } from "jsdom";
import { snippets } from "../unit/support/manual.js";
import { installDom, testWidgets } from "./support/test-dom.js";

const recipe = new URL("../../target/react-recipe.js", import.meta.url);
const { code: jsx } = snippets.find(({ heading }) => heading === "Objects and listeners after hydration");
writeFileSync(recipe, transformSync(jsx, { loader: "jsx", jsx: "automatic" }).code);

const faults = [];
const virtualConsole = new VirtualConsole().on("jsdomError", (error) => faults.push(error.stack));
installDom(new JSDOM("<!doctype html>", { virtualConsole }).window);
testWidgets(await import("../../pkg/hudlet.js"));

const nextTask = () => new Promise((resolve) => setTimeout(resolve));
const attributes = (element, ...names) => names.map((name) => element.getAttribute(name));

function show(html) {
  document.body.innerHTML = html;
  return [...document.body.children];
}

test("ARIA returns after a morph to the server's HTML, and the page's own stays", async () => {
  const [ring, map, counter] = show(`<hud-ring value=0.5 label=CPU></hud-ring><hud-minimap interactive></hud-minimap>
    <hud-counter value=1></hud-counter>`);
  const before = document.body.innerHTML;
  for (const element of [ring, map]) {
    for (const name of element.getAttributeNames()) if (/aria|role|tabindex/.test(name)) element.removeAttribute(name);
  }
  await nextTask();
  const sorted = (html) => html.split(/[ >]/).sort();
  assert.deepEqual(sorted(document.body.innerHTML), sorted(before));

  for (const element of [ring, counter]) element.setAttribute("aria-label", "Mine");
  ring.label = "GPU";
  await nextTask();
  assert.deepEqual([ring.getAttribute("aria-label"), counter.getAttribute("role")], ["Mine", "group"]);
  for (const element of [ring, counter]) element.removeAttribute("aria-label");
  await nextTask();
  assert.deepEqual([ring.getAttribute("aria-label"), counter.getAttribute("role")], ["GPU", null]);
});

test("a clone, or saved HTML, has ARIA of its own", async () => {
  const [ring, map, own] = show(`<hud-ring value=1.5 laps label=CPU></hud-ring>
    <hud-minimap interactive label=Map></hud-minimap><hud-ring role=img aria-label=Mine label=No></hud-ring>`);
  const saved = (element) => Object.assign(document.createElement("div"), { innerHTML: element.outerHTML }).firstChild;
  for (const copy of [(element) => element.cloneNode(true), saved]) {
    const copies = [ring, map, own].map((element) => document.body.appendChild(copy(element)));
    Object.assign(copies[0], { label: "GPU", meter: true, value: 0.25 });
    Object.assign(copies[1], { label: null, interactive: false });
    await Promise.all(copies.map((element) => element.settled));
    assert.deepEqual(
      copies.map((element) => attributes(element, "role", "aria-label", "aria-valuenow", "tabindex")),
      [
        ["meter", "GPU", "0.25", null],
        [null, null, null, null],
        ["img", "Mine", null, null],
      ],
    );
    assert.doesNotMatch(copies[0].getAttribute("aria-valuetext") ?? "", /150/);
  }
});

test("a ring with no other name is named by its children", async () => {
  const rings = show(`<hud-ring> <b>7</b>2%<br>CPU<style>b{}</style><i hidden>no</i></hud-ring><hud-ring></hud-ring>
    <hud-ring label=Disk>1</hud-ring><hud-ring aria-labelledby=x>1</hud-ring><hud-ring><img alt=Fan></hud-ring>
    <hud-ring><hud-counter value=5></hud-counter>fps</hud-ring>`);
  const names = () => rings.map((ring) => ring.getAttribute("aria-label"));
  await rings[5].firstChild.settled;
  assert.deepEqual(names(), ["72% CPU", null, "Disk", null, "Fan", "5 fps"]);
  rings[0].querySelector("b").firstChild.data = "9";
  rings[1].append("Late");
  rings[2].label = null;
  rings[4].replaceChildren();
  rings[5].firstChild.value = 6;
  await rings[5].firstChild.settled;
  assert.deepEqual(names(), ["92% CPU", "Late", "1", null, null, "6 fps"]);
});

test("unsetting any number as Vue does gives no error, and a bad 0 still gives one", async (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const elements = show(
    "<hud-ring></hud-ring><hud-counter></hud-counter><hud-minimap></hud-minimap><hud-bar></hud-bar>",
  );
  for (const element of elements) {
    for (const name of Object.keys(Object.getPrototypeOf(element))) {
      const initial = element[name];
      if (typeof initial !== "number" || !Reflect.set(element, name, 0)) continue;
      element.removeAttribute(name);
      assert.equal(element[name], initial);
    }
  }
  await nextTask();
  elements[1].base = 0;
  await nextTask();
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments[0]),
    ["hud-counter: base must be at least 2, not 0"],
  );
});

test("React hydrates widgets that have come alive with no warning, and their roles can be found", async (context) => {
  const { act, createElement, Suspense } = await import("react");
  const { renderToString } = await import("react-dom/server");
  const { hydrateRoot } = await import("react-dom/client");
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const warn = context.mock.method(console, "error", () => {});
  const app = createElement(
    "hud-stage",
    null,
    createElement("hud-ring", { meter: true, value: 30, max: 100 }, "CPU"),
    createElement("hud-counter", { label: "Orders", value: 7 }),
    createElement("hud-bar", { role: "img", "aria-label": "Mine", value: 0.5 }),
    createElement(Suspense, null, createElement("hud-minimap", { interactive: true })),
  );
  const [container, other] = show(`<div>${renderToString(app)}</div>`.repeat(2));
  const [ring, map] = container.querySelectorAll("hud-ring, hud-minimap");
  const expectRoles = () => {
    const aria = ["role", "aria-label", "aria-valuenow"].map((name) => ring.getAttribute(name));
    assert.deepEqual([...aria, map.getAttribute("role")], ["meter", "CPU", "30", "application"]);
  };
  await ring.settled;
  await act(async () => {
    hydrateRoot(container, app);
    expectRoles();
  });
  expectRoles();
  assert.deepEqual(warn.mock.calls, []);
  assert.deepEqual(
    Array.from(ring.attributes, ({ name }) => name),
    ring.getAttributeNames(),
  );

  // An attribute that really differs is still reported.
  other.querySelector("hud-ring").setAttribute("sweep", "90");
  await act(async () => hydrateRoot(other, app));
  assert.match(warn.mock.calls[0].arguments.join(), /sweep="90"/);
});

test("the manual's recipe gives a hydrated tag its objects and listeners", async (context) => {
  const { act, createElement } = await import("react");
  const { renderToString } = await import("react-dom/server");
  const { hydrateRoot } = await import("react-dom/client");
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const warn = context.mock.method(console, "error", () => {});
  const [stack, onSettle] = [[{ value: 0.25, color: "red" }], context.mock.fn()];
  const { Disk } = await import(recipe);
  const disk = (max) => createElement(Disk, { max, stack, onSettle });
  const [container] = show(`<div>${renderToString(disk(2))}</div>`);
  const ring = container.firstChild;
  await ring.settled;
  const root = await act(async () => hydrateRoot(container, disk(2)));
  await act(async () => root.render(disk(4)));
  await ring.settled;
  assert.deepEqual(
    [container.firstChild === ring, ring.stack, ...attributes(ring, "aria-valuenow", "aria-valuemax")],
    [true, stack, "0.25", "4"],
  );
  assert.ok(onSettle.mock.callCount() > 0);
  assert.deepEqual(warn.mock.calls, []);
});

test("nothing was called that jsdom lacks", () => assert.deepEqual(faults, []));
