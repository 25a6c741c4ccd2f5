import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { easingCurve } from "../../www/src/css/easing.ts";
import { gaugeOptions } from "../../www/src/gauge/api.ts";
import { toShare, toValue } from "../../www/src/gauge/scale.ts";
import { ValueFormat } from "../../www/src/gauge/value-format.ts";
import { textOf } from "../../www/src/text/number/reading.ts";
import { parserFor, refuses } from "./support/check.js";
import { nextTask, openRings } from "./support/fake-page.js";

const parse = parserFor(gaugeOptions);
const shares = (...list) => list.map((share) => ({ share }));
globalThis.MutationObserver = class {
  observe() {}
};

async function openGauge(options) {
  const opened = await openRings();
  for (const [name, value] of Object.entries({ locale: "en", ...options })) opened.ring.set(name, value);
  await opened.page.runFrames(3);
  return opened;
}

test("shares are as the table says", () => {
  const lines = readFileSync("tests/cases/scale.txt", "utf8").trim().split("\n");
  for (const line of lines.filter((line) => !line.startsWith("#"))) {
    const [min, max, , value, share] = line.split("|").map(Number);
    const scale = { min, max, logarithmic: line.includes("yes") };
    assert.equal(Number(toShare(scale, value).toPrecision(12)), share, line);
    if (Math.abs(share) < 9) assert.ok(Math.abs(toValue(scale, { share }) - value) < 1e-9, line);
  }
});

test("ticks, their labels and indicators read as people type them", () => {
  for (const [name, expected, ...inputs] of [
    ["ticks", "auto", "", " AUTO ", true],
    ["ticks", null, "none", false, 0],
    ["ticks", 20, "20", " 2e1 ", 20, "20,"],
    ["ticks", shares(0, 0.25, 0.5, 0.75, 1), "25%", "25 %", ["0%", "25%", "50%", "75%", "100%"]],
    ["ticks", [0, 50, 100], "0 50 100", "0,50,100", "0, 50, 100", "0;50;100", "0\n50\t100", [0, "50", 100]],
    ["ticks", [-1.5, 2], "−1.5, 2"],
    ["tickLabels", true, "", true, "true"],
    ["tickLabels", false, "false", []],
    ["tickLabels", ["N", "E", "S", "W"], "N E S W", "N, E,S ,W", ["N", "E", "S", "W"]],
    ["tickLabels", ["Very low", "", "<b>"], "Very low,,<b>", ["Very low", null, "<b>"]],
    ["hold", "max", "", " ", "hold", "true", true, "MAX"],
    ["hold", "none", "none", "false", false, null],
    ["indicator", "fill needle", "Needle, fill", "fill+needle", ["needle", "fill"]],
  ]) {
    for (const input of inputs) assert.deepEqual(parse(name, input), expected, `${name} ${input}`);
  }
});

test("a first colour with no value is the base, as Grafana writes it too", () => {
  const expected = [
    { level: { share: -Infinity }, color: "lime" },
    { level: 80, color: "red" },
  ];
  const grafana = [
    { value: null, color: "lime" },
    { value: 80, color: "red" },
  ];
  for (const name of ["zones", "thresholds"])
    for (const input of ["lime, 80 red", "lime; red 80", grafana]) assert.deepEqual(parse(name, input), expected);
});

test("Grafana's thresholds are read whole, with their mode and their colours' names", () => {
  const steps = [
    { value: 0, color: "text" },
    { value: 70, color: "semi-dark-orange" },
    { value: 90, color: "red" },
  ];
  const read = (levels) =>
    [{ share: -Infinity }, ...levels].map((level, row) => ({ level, color: ["currentColor", "#ff780a", "red"][row] }));
  for (const name of ["zones", "thresholds"]) {
    assert.deepEqual(parse(name, { mode: "percentage", steps }), read(shares(0.7, 0.9)));
    assert.deepEqual(parse(name, { mode: "absolute", steps }), read([70, 90]));
    assert.deepEqual(parse(name, { steps }), read([70, 90]));
    assert.deepEqual(parse(name, "text, 70 semi-dark-orange, 90 red"), read([70, 90]));
  }
});

test("what is ambiguous or past a limit is refused by name", () => {
  for (const [name, input, pattern] of [
    ["ticks", "2,5", /ticks.*"2,5"/],
    ["ticks", "0 1,000", /ticks\[1\].*"1,000"/],
    ["ticks", -5, /^RangeError: ticks must be a step above 0/],
    ["ticks", "0.0001%", /^RangeError: ticks would give (999,999|1,000,000) ticks, over the limit of 1,000/],
    ["ticks", Array(1e6).fill(1), /^RangeError: ticks would give 1,000,000 ticks/],
    ["tickLabels", ["x".repeat(65)], /^RangeError: tickLabels\[0\] has 65 characters/],
    ["indicator", "nedle", /^RangeError: indicator must be one or more of fill, needle, arrow, dot, not "nedle"/],
    ["hold", "peak", /^RangeError: hold must be .*, not "peak"/],
    ["value", "1e400", /^RangeError: value is "1e400", over the limit of ±1.79/],
    ["zones", { steps: [{ color: "semi-dark-pink" }] }, /zones.steps\[0\].color .*"semi-dark-pink"/],
    ["zones", { mode: "percent", steps: [] }, /^RangeError: zones.mode must be "absolute" \| "percentage"/],
    ["zones", "1 red ".repeat(33), /^RangeError: zones has 33 entries/],
  ]) {
    refuses(() => parse(name, input), pattern);
  }
});

test("options that clash give one error and are kept, but not while a script is still setting them", async (context) => {
  context.mock.method(console, "warn", () => {});
  const { ring, host } = await openGauge({ logarithmic: true, ticks: 1, min: 1, max: 100, value: 10 });
  assert.deepEqual([host.errors, ring.get("progress")], [[], 0.5]);
  for (const [name, value] of [
    ["max", 1e6 + 1],
    ["value", 11],
    ["min", 0],
  ]) {
    ring.set(name, value);
    await nextTask();
  }
  assert.deepEqual(host.errors, [
    "ticks of 1 from 1 to 1000001 would give 1,000,000 ticks, over the limit of 1,000",
    "a logarithmic scale needs min and max above 0, not 0 and 1000001",
  ]);
  assert.deepEqual(["ticks", "logarithmic", "value"].map(ring.get, ring), [1, true, 11]);
  refuses(() => ring.check({ min: -1 }), /^RangeError: a logarithmic scale/);
});

test("the readout's text is unclamped, has its unit, and is the accessible value", async () => {
  for (const [options, text, now] of [
    [{ max: 120, value: 130.4, unit: "°C" }, "130°C", "120"],
    [{ max: 10, value: 6.45, unit: "bar", decimals: 1, locale: "de" }, "6,5\u00a0bar", "6.45"],
    [{ value: 0.625, format: { style: "percent" } }, "63%", "0.625"],
    [{ value: 0.625, unit: "V" }, "0.63\u00a0V", "0.625"],
    [{ max: 360, value: -10, shortestTurn: true, unit: "°" }, "350°", "350"],
    [{ max: 360, value: 359.7, shortestTurn: true, unit: "°" }, "0°", "359.7"],
    [{ min: 0.001, max: 1e4, logarithmic: true, unit: "V", value: 1950.2 }, "1,950 V", "1950.2"],
    [{ min: 0.001, max: 1e4, logarithmic: true, unit: "V", value: 0.00251 }, "0.0025 V", "0.00251"],
    [{ min: 0.001, max: 1e4, logarithmic: true, unit: "V", value: 3 }, "3.0 V", "3"],
  ]) {
    const { ring, host } = await openGauge(options);
    const aria = ["aria-valuetext", "aria-valuenow"].map((name) => host.attributes.get(name));
    assert.deepEqual([ring.formatted, ...aria].map(oneSpace), [text, text, now].map(oneSpace));
  }
});

const oneSpace = (text) => text.replace(/\s/g, " ");

test("a readout resolves about a hundredth of its range, unless it is given its digits", async () => {
  const percent = { style: "percent" };
  for (const [options, text] of [
    [{ max: 10, value: 0.4, unit: "bar" }, "0.4 bar"],
    [{ value: 0.4, max: 10, unit: "bar" }, "0.4 bar"],
    [{ max: 10, value: 3 }, "3"],
    [{ max: 10, progress: Math.fround(0.3) }, "3"],
    [{ max: 5, value: 2.345 }, "2.35"],
    [{ max: 99, value: 7.25 }, "7.3"],
    [{ max: 100, value: 7.25 }, "7"],
    [{ min: 1010, max: 990, value: 1003.26 }, "1,003.3"],
    [{ min: 49.9, max: 50.1, value: 50 }, "50.000"],
    [{ max: 10, value: -0.04 }, "0.0"],
    [{ max: 1e-20, value: 4.2e-21 }, "4.20E-21"],
    [{ min: 0.99, max: 1, value: 0.9962, format: percent }, "99.62%"],
    [{ min: 0.99, max: 1, value: 0.9962, format: { ...percent, maximumFractionDigits: 1 } }, "99.6%"],
    [{ min: 0.99, max: 1, value: 0.9962, format: percent, decimals: 0 }, "100%"],
    [{ max: 500, value: 12.5, format: { style: "currency", currency: "USD" } }, "$12.50"],
    [{ max: 5, value: 1.5, format: { style: "currency", currency: "JPY" } }, "¥1.50"],
    [{ max: 200, value: 88.123, format: { style: "unit", unit: "kilometer-per-hour" } }, "88 km/h"],
    [{ max: 20_000, value: 12_345, format: { notation: "compact" } }, "12.3K"],
    [{ value: "1e70" }, "1E70"],
    [{ value: -Number.MAX_VALUE, unit: "m" }, "-1.798E308 m"],
  ]) {
    const { ring, host } = await openGauge(options);
    assert.deepEqual([oneSpace(ring.formatted), host.errors], [text, []], JSON.stringify(options));
  }
});

test("a readout's decimals don't flicker under a feed, and a new item starts afresh", async () => {
  const { ring } = await openGauge({ max: 10 });
  const read = (value) => {
    ring.set("value", value);
    return ring.formatted;
  };
  assert.deepEqual([3, 4, 4.5, 5, null, 6].map(read), ["3", "4", "4.5", "5.0", "–", "6.0"]);
  ring.set("value", 6.5);
  ring.set("itemKey", "next");
  assert.equal(read(7), "7");
});

test("a meter with no value is still a meter, and says that it has no data", async () => {
  const { page, ring, host } = await openGauge({ meter: true, min: 5, max: 10 });
  const ariaAfter = async (name, value) => {
    ring.set(name, value);
    await page.runFrames(60);
    return ["role", "aria-valuenow", "aria-valuetext"].map((name) => host.attributes.get(name));
  };
  assert.deepEqual(await ariaAfter("unit", "V"), ["meter", "5", "No data"]);
  assert.deepEqual(await ariaAfter("value", 7), ["meter", "7", "7 V"]);
  assert.deepEqual(await ariaAfter("value", Number.NaN), ["meter", "5", "No data"]);
  assert.deepEqual(await ariaAfter("indeterminate", true), ["progressbar", undefined, undefined]);
});

test("labels take the locale and the format, no unit, and the figures that they need", () => {
  const labels = (values, format, locale = "en") =>
    ValueFormat.of({ min: 0, max: 1, unit: "V", decimals: 2, format }, locale)
      .labels(values)
      .map((cells) => cells.map(textOf).join(""));
  assert.deepEqual(labels([0, 0.1 * 3, 1000.5], null, "de"), ["0", "0,3", "1.000,5"]);
  assert.deepEqual(labels([1 / 3, 2 / 3], { style: "percent" }), ["33.3%", "66.7%"]);
  assert.deepEqual(labels([0, 2500, 5e6], { notation: "compact" }), ["0", "2.5K", "5M"]);
  assert.deepEqual(labels([0, 50], { style: "unit", unit: "kilometer-per-hour" }), ["0", "50"]);
});

test("extremes between two frames are held until they are reset", async () => {
  const { ring } = await openGauge({ min: -60, max: 0 });
  assert.equal(ring.held, null);
  ring.set("hold", "max");
  for (const value of [-20, 3, null, -45]) ring.set("value", value);
  ring.setProgress(0.5);
  assert.deepEqual(ring.held, { min: -45, max: 3 });
  ring.resetHold();
  assert.deepEqual(ring.held, { min: -30, max: -30 });
});

test("a new item holds all of its own values, and none of the last item's", async () => {
  const heldAfter = async (...writes) => {
    const { ring } = await openGauge({ max: 100, hold: "both", itemKey: "a", value: 95 });
    for (const write of writes) {
      if (typeof write === "string") ring.set("itemKey", write);
      else if (write < 1) ring.setProgress(write);
      else ring.set("value", write);
    }
    await nextTask();
    return Object.values(ring.held);
  };
  assert.deepEqual(await heldAfter("b", 10, 70, 40), [10, 70]);
  assert.deepEqual(await heldAfter("b", 0.1, 0.7, 0.4), [10, 70]);
  assert.deepEqual(await heldAfter("b", 95, 40), [40, 95]);
  assert.deepEqual(await heldAfter(10, "b"), [10, 10]);
  assert.deepEqual(await heldAfter("b", 10, "c", 70, 40), [40, 70]);
  assert.deepEqual(await heldAfter("a", 10), [10, 95]);
});

test("a gauge goes stale with no write, and any write revives it", async (context) => {
  const { page, ring, host } = await openGauge({ value: 0.5 });
  context.mock.timers.enable({ apis: ["setTimeout"] });
  ring.set("staleAfter", 100);
  const stateAfter = async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await page.runFrames();
      context.mock.timers.tick(16);
    }
    return [host.states.has("stale"), host.attributes.get("aria-description"), ring.stale];
  };
  const [fresh, stale] = [
    [false, undefined, false],
    [true, "Stale", true],
  ];
  for (const write of [() => ring.setProgress(0.5), () => ring.set("value", 0.5)]) {
    assert.deepEqual(await stateAfter(5), fresh);
    write();
    assert.deepEqual([await stateAfter(5), await stateAfter(4)], [fresh, stale]);
    write();
  }
});

test("easings become the points that CSS defines", () => {
  assert.deepEqual(easingCurve("ease-in"), { bezier: [0.42, 0, 1, 1], points: [] });
  const points = (easing) => easingCurve(easing).points.join(" ");
  assert.equal(points("linear(0 0%, 1.2 60%, 1 100%)"), "0,0 0.6,1.2 1,1");
  assert.equal(points("steps(2)"), "0,0 0.5,0 0.5,0.5 1,0.5");
  assert.equal(points("steps(2, jump-none)"), "0,0 0.5,0 0.5,1 1,1");
  assert.equal(points("step-start"), "0,1 1,1");
  assert.equal(points(""), "");
});
