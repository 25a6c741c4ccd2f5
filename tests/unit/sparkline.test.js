import assert from "node:assert/strict";
import { test } from "node:test";
import { Samples } from "../../www/src/sparkline/samples.ts";
import { sparklineKind } from "../../www/src/sparkline/sparkline.ts";
import { mountRings, nextTask } from "./support/fake-page.js";

globalThis.MutationObserver = class {
  observe() {}
};
console.warn = () => {};

/** A sparkline that is in the page, but out of view. */
function mount(options = {}) {
  const { runtime, host: ringHost } = mountRings();
  const host = new ringHost.constructor();
  const sparkline = new sparklineKind.widget(runtime, host);
  for (const [name, value] of Object.entries({ locale: "en", ...options })) sparkline.set(name, value);
  runtime.mount(sparkline);
  const aria = (...names) => {
    sparkline.syncDom();
    return names.map((name) => host.attributes.get(`aria-${name}`));
  };
  return { sparkline, host, aria };
}

test("values read as people type them", () => {
  const parse = (input) => [...sparklineKind.options.values.parse(input, "values")];
  for (const input of ["3 5 4", " 3,5,4 ", "3, 5, 4,", "3;5; 4", "[3, 5,\n4]", ["3", 5n, 4], Int8Array.of(3, 5, 4)])
    assert.deepEqual(parse(input), [3, 5, 4], String(input));
  for (const input of ["1 null −2", "1,,-2", "1 NaN -2", [1, undefined, -2], [1, Infinity, -2]])
    assert.deepEqual(parse(input), [1, Number.NaN, -2], String(input));
  assert.throws(() => parse("1,5 2,5"), /values\[0\] "1,5" is ambiguous/);
});

test("bad samples get an error that names the cause, and change nothing", () => {
  const { sparkline } = mount({ values: "3 5 4" });
  for (const [call, message] of [
    [() => sparkline.push("many"), /value must be a number/],
    [() => sparkline.push(1, "noon"), /time must be a Date/],
    [() => sparkline.push(1, Number.NaN), /time must be milliseconds/],
    [() => sparkline.setSamples(7), /values must be an array/],
    [() => sparkline.setSamples([1, {}]), /values\[1\] must be a number/],
    [() => sparkline.setSamples([1, 2], [1]), /times has 1 entries, but values has 2/],
    [() => sparkline.setSamples([1, 2], [1, null]), /times\[1\]/],
    [() => sparkline.setSamples(new Uint8Array(1_000_001)), /over the limit of 1000000/],
  ]) {
    assert.throws(call, message);
    assert.deepEqual([sparkline.sampleCount, sparkline.value], [3, 4]);
  }
});

test("neither rounding noise nor one spike spoils the newest value's text", () => {
  assert.equal(mount({ values: [21.4, 21.399999999999995, 21.400000000000002] }).sparkline.formatted, "21.4");
  assert.equal(mount({ values: "0.12 0.15 300 0.11 0.14" }).sparkline.formatted, "0.14");
});

test("a sample that is dated tomorrow doesn't hide the present readings or their alarms", () => {
  for (const options of [{ points: 10 }, { window: 60_000 }]) {
    const { sparkline } = mount({ ...options, thresholds: "lime, 95 red critical" });
    sparkline.push(11, Date.now() + 864e5);
    sparkline.push(97);
    sparkline.push(5, Date.now() - 3600e3);
    assert.deepEqual([sparkline.value, sparkline.level], [97, "critical"]);
  }
});

test("points, a window or the last list say how many samples are kept", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1.8e12 });
  const { sparkline } = mount();
  const countAfter = (pushes) => {
    for (let step = 0; step < pushes; step++) sparkline.push(step);
    return sparkline.sampleCount;
  };
  assert.deepEqual([countAfter(0), sparkline.value, countAfter(30), countAfter(500)], [0, null, 30, 100]);
  sparkline.setSamples(new Float32Array(300));
  assert.equal(countAfter(500), 300);
  sparkline.set("points", 20);
  assert.equal(countAfter(0), 20);

  sparkline.set("window", 1000);
  sparkline.setSamples(
    [1, 2, 3, 4],
    [-100, -5000, -900, -1500].map((age) => Date.now() + age),
  );
  sparkline.push(9, new Date(Date.now() - 500));
  assert.deepEqual([sparkline.sampleCount, sparkline.value], [3, 1]);
  t.mock.timers.tick(450);
  assert.equal(sparkline.sampleCount, 2);
  t.mock.timers.tick(5000);
  assert.deepEqual([sparkline.sampleCount, sparkline.value, countAfter(500)], [0, 1, 500]);
  sparkline.set("values", "1 2 3 4");
  t.mock.timers.tick(300);
  assert.equal(sparkline.sampleCount, 3, "samples with no times are spread over the window");
});

test("the store agrees with a plain sorted list, and its memory stays level", () => {
  const [samples, list] = [new Samples(), []];
  let seed = 1;
  const random = (below) => {
    seed = (seed * 16807) % 2147483647;
    return seed % below;
  };
  for (let step = 0; step < 6000; step++) {
    const sample = { value: random(20) ? random(1e6) : Number.NaN, time: step - (random(9) ? 0 : random(2000)) };
    list.splice(list.findLastIndex(({ time }) => time <= sample.time) + 1, 0, sample);
    list.splice(0, list.length - 1500);
    samples.insert(sample.value, sample.time);
    samples.trim(1500, -Infinity);
    if (step % 37) continue;
    const values = list.map(({ value }) => value);
    const known = values.filter(Number.isFinite);
    assert.deepEqual([...samples.values], values);
    assert.deepEqual(samples.extent(list.length), [Math.min(...known), Math.max(...known)]);
  }
  assert.ok(samples.values.buffer.byteLength < 2 * 8 * 1500);
});

test("text shows how the samples differ", () => {
  for (const [options, expected] of [
    [{}, "–"],
    [{ values: "0 1 0 1" }, "1"],
    [{ values: "0.25" }, "0.250"],
    [{ values: "12.34 56.78", unit: "%" }, "56.8%"],
    [{ values: "1013.2 1013.55" }, "1,013.55"],
    [{ values: [1e12 - 1, 1e12 + 1] }, "1,000,000,000,001"],
    [{ values: "3.1e9 3.2e9", unit: "bit/s", notation: "si", decimals: 1 }, "3.2 Gbit/s"],
    [{ values: "41e9", unit: "B", notation: "binary" }, "38.2 GiB"],
    [{ values: "4 0", mappings: [{ value: 0, text: "Off" }] }, "Off"],
    [{ values: "4", format: (value) => `<${value}>` }, "<4>"],
  ])
    assert.equal(mount(options).sparkline.formatted.replace(/\s/g, " "), expected);
});

test("assistive technology gets the newest value, its level and the range", () => {
  const { sparkline, host, aria } = mount({ label: "Load", thresholds: "8 red critical" });
  assert.deepEqual(aria("label", "valuetext", "description"), ["Load", "No data", undefined]);
  sparkline.setSamples([3, 12, null, 9]);
  assert.deepEqual(aria("valuenow", "valuemin", "valuemax"), ["9", "3", "12"]);
  assert.deepEqual(aria("valuetext", "description"), ["9, critical", "Range: 3 to 12"]);
  sparkline.set("max", 5);
  assert.deepEqual([...host.states].sort(), ["critical", "out-of-range"]);
});

test("an alarm hears each push, with its deadband, though nothing is drawn", async () => {
  const { sparkline, host } = mount({ min: 0, max: 200, thresholds: "lime, 50% red critical", deadband: 10 });
  const heard = [];
  host.events.addEventListener("hud-level-change", ({ detail }) => heard.push(detail.level));
  await nextTask();
  for (const value of [20, 100, 95, 101, 80, 95]) sparkline.push(value);
  sparkline.push(500, 0);
  await nextTask();
  assert.deepEqual([heard, sparkline.level], [["critical", null], null]);
});

test("a new item drops the last one's samples, but keeps its own", async () => {
  const { sparkline } = mount({ itemKey: "a" });
  sparkline.push(1);
  await nextTask();
  sparkline.set("itemKey", "b");
  assert.equal(sparkline.sampleCount, 0);
  sparkline.setSamples([4, 5]);
  sparkline.set("itemKey", "c");
  assert.equal(sparkline.sampleCount, 2);
});
