// What a user's own unit tests do with Hudlet, for any DOM that is made for tests.

import assert from "node:assert/strict";
import { test } from "node:test";

const OWN = ["Event", "CustomEvent", "EventTarget"];

/** Makes `window`'s members global, as test runners do. */
export function installDom(window) {
  for (let at = window; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of Object.getOwnPropertyNames(at)) {
      if (name in globalThis && !OWN.includes(name)) continue;
      Object.defineProperty(globalThis, name, { configurable: true, get: () => window[name] });
    }
  }
}

export function testWidgets(hudlet) {
  const errors = [];
  document.addEventListener("hud-error", ({ detail }) => errors.push(detail.message));

  test("elements have values, text and ARIA, and settle", async () => {
    document.body.innerHTML = `<hud-stage><hud-ring value=30 max=100 thresholds="50% red" mask="mask.png">CPU</hud-ring></hud-stage>
      <hud-counter value=1234.5 decimals=1 locale=de label=Sum></hud-counter><hud-minimap interactive label=Map></hud-minimap>`;
    const [stage, ring, counter, map] = document.querySelectorAll("hud-stage, hud-ring, hud-counter, hud-minimap");
    assert.deepEqual(await hudlet.ready(), { backend: "none" });
    const aria = () => ["role", "aria-label", "aria-valuenow"].map((name) => ring.getAttribute(name));
    assert.deepEqual([...aria(), counter.formatted], ["progressbar", "CPU", "30", "1.234,5"]);
    ring.setProgress(0.5);
    ring.value = 60;
    counter.setAmount(-0.04);
    map.setMarkers([{ x: 1, y: 2, color: "teal" }]);
    await Promise.all([stage.settled, ring.settled, counter.settled, map.settled]);
    assert.deepEqual(
      [...aria(), counter.shadowRoot.textContent, map.getAttribute("tabindex"), map.pick(0, 0)],
      ["progressbar", "CPU", "60", "0,0", "0", null],
    );
    document.body.replaceChildren();
    assert.deepEqual([hudlet.stats().widgets, errors], [0, []]);
  });

  test("so do full gauges, which also go stale", async () => {
    const dial = "meter value=96 max=120 ticks=20 tick-labels zones='teal, 80 red' hold=max from=0 readout unit=°C";
    document.body.innerHTML = `<hud-ring ${dial} fit=arc needle-image=needle.svg>Boiler</hud-ring>
      <hud-stage><hud-bar ${dial} vertical lag label=Oil></hud-bar></hud-stage>`;
    for (const gauge of document.querySelectorAll("hud-ring, hud-bar")) {
      gauge.value = 80;
      await gauge.settled;
      assert.deepEqual([gauge.formatted, gauge.getAttribute("aria-valuetext"), gauge.held.max], ["80°C", "80°C", 96]);
      gauge.staleAfter = 1;
      await new Promise((resolve) => setTimeout(resolve, 5));
      assert.deepEqual([gauge.stale, gauge.getAttribute("aria-description")], [true, "Stale"]);
    }
    document.body.replaceChildren();
    assert.deepEqual(errors, []);
  });

  test("so do a hud's handles", async () => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const hud = await hudlet.createHud(canvas);
    hud.addRing({ label: "Fuel", value: 0.5, color: "red", thickness: "2em", transform: Array(16).fill(1) });
    const counter = hud.addCounter({ value: 7, font: "20px serif" });
    await hud.settled;
    const value = canvas.querySelector("[aria-label=Fuel]").getAttribute("aria-valuenow");
    hud.destroy();
    assert.deepEqual([value, counter.formatted, canvas.childNodes.length, errors], ["0.5", "7", 0, []]);
  });
}
