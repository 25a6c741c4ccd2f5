// The text of a value, alarms and `updated-at`, on a real ring with no GPU.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { counterOptions } from "../../www/src/counter/api.ts";
import { ContentReader } from "../../www/src/counter/content-reader.ts";
import { gaugeOptions } from "../../www/src/gauge/api.ts";
import { afterKey } from "../../www/src/gauge/setpoint.ts";
import { ValueFormat } from "../../www/src/gauge/value-format.ts";
import { toDecimal } from "../../www/src/text/number/amount.ts";
import { spelling, textOf } from "../../www/src/text/number/reading.ts";
import { Alarm, NO_RANGE } from "../../www/src/value/alarm.ts";
import { OptionStore } from "../../www/src/widget/option-store.ts";
import { forAll, parserFor, refuses } from "./support/check.js";
import { nextTask, openRings } from "./support/fake-page.js";

const parse = parserFor(gaugeOptions);
const oneSpace = (text) => text.replace(/\s/g, " ");
const formatOf = (options, locale = "en") =>
  ValueFormat.of({ ...new OptionStore(gaugeOptions).values, ...options }, locale);
const counterReader = (options) => {
  const reader = new ContentReader({ ...new OptionStore(counterOptions).values, ...options }, "en");
  return (value) => reader.read(toDecimal(value, "value"), "value");
};
globalThis.MutationObserver = class {
  observe() {}
};

async function openGauge(options) {
  const opened = await openRings();
  const changes = [];
  opened.host.events.addEventListener("hud-level-change", ({ detail }) =>
    changes.push(`${detail.previous}>${detail.level}`),
  );
  for (const [name, value] of Object.entries({ locale: "en", ...options })) opened.ring.set(name, value);
  await opened.page.runFrames(3);
  return { ...opened, changes };
}

test("gauges and counters write each notation as the table says", () => {
  const lines = readFileSync("tests/cases/notation.txt", "utf8").trim().split("\n");
  for (const line of lines.filter((line) => !line.startsWith("#"))) {
    const [notation, value, text] = line.split(" | ");
    const options = { notation, unit: notation === "duration" ? "s" : "m" };
    const readings = [formatOf(options).read(Number(value)), counterReader(options)(value)];
    assert.deepEqual(readings.map(spelling).map(oneSpace), [text, text]);
  }
});

test("a notation follows the unit, the decimals, the locale and a narrow range", () => {
  for (const [options, value, text, locale] of [
    [{ unit: "bit/s" }, 0.5, "0.5 bit/s"],
    [{}, 1500, "1.5k"],
    [{ unit: "°C" }, 5, "5°C"],
    [{ unit: "W", decimals: 1 }, 999.96, "1.0 kW"],
    [{ unit: "W" }, 1250, "1,25 kW", "de"],
    [{ unit: "Hz", min: 99.9e6, max: 100.1e6 }, 100.025e6, "100.025 MHz"],
    [{ unit: "W" }, 1e40, "1E40 W"],
    [{ unit: "W" }, null, "– W"],
    [{ unit: "left", notation: "duration" }, 90, "1 min 30 s left"],
  ])
    assert.equal(oneSpace(spelling(formatOf({ notation: "si", ...options }, locale).read(value))), text);
  const labels = (options, values) =>
    formatOf(options)
      .labels(values)
      .map((cells) => oneSpace(cells.map(textOf).join("")));
  assert.deepEqual(labels({ notation: "binary", unit: "B" }, [0, 2 ** 29, 2 ** 30]), ["0", "512Mi", "1Gi"]);
  assert.deepEqual(labels({ notation: "duration" }, [0, 1800, 3600]), ["0", "30 min", "1 h"]);
  assert.deepEqual(labels({ format: (value) => `<${value}>`, unit: "V" }, [0, 5]), ["<0>", "<5>"]);
  assert.match(formatOf({ notation: "si", format: { style: "percent" } }).conflict.message, /si .* percent/);
});

test("wheels roll only between readings that have the same multiplier", () => {
  const read = counterReader({ notation: "si", unit: "B" });
  const value = fc.double({ min: 1, max: 1e13, noNaN: true });
  forAll(fc.tuple(value, value), (pair) => {
    const [a, b] = pair.map(read);
    assert.equal(a.rollKey === b.rollKey, a.cells.at(-1) === b.cells.at(-1));
  });
  const rolls = (options, ...pair) => new Set(pair.map((each) => counterReader(options)(each).rollKey)).size === 1;
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  assert.deepEqual(
    [
      rolls({ format: { notation: "compact" } }, 950e3, 1.1e6),
      rolls({ notation: "duration" }, 3599, 3660),
      rolls({ format: clock }, 119, 120),
      rolls({ format: String }, 9.5, 10),
      rolls({ notation: "duration" }, 3660, 7200),
      rolls({ format: (value) => `${value.toFixed(1)} s` }, 9.5, 10),
    ],
    [false, false, false, false, true, true],
  );
});

test("the first mapping that matches replaces the number, in ARIA too", async () => {
  const mappings = [
    { value: 0, text: "Off", color: "red" },
    { from: 0, to: 2, text: "Low" },
    { value: 3, text: "Three" },
    { from: 9, color: "blue" },
    { value: null, text: "Silent" },
  ];
  const { page, ring, host } = await openGauge({ max: 10, unit: "V", mappings });
  const texts = [];
  for (const value of [0, 2, 4, 12, null]) {
    ring.set("value", value);
    await page.runFrames(60);
    assert.equal(host.attributes.get("aria-valuetext"), ring.formatted);
    texts.push(oneSpace(ring.formatted));
  }
  ring.setProgress(Math.fround(0.3));
  assert.deepEqual([...texts, ring.formatted], ["Off", "Low", "4 V", "12 V", "Silent", "Three"]);
  assert.equal(spelling(counterReader({ mappings: parse("mappings", mappings), prefixText: "$" })(0)), "Off");
});

test("a format function that fails is reported once, and the number shows", async (context) => {
  context.mock.method(console, "warn", () => {});
  const { ring, host } = await openGauge({ max: 100, value: 5, format: (value) => (value < 9 ? `#${value}` : null) });
  const texts = [5, 50, 60].map((value) => ring.set("value", value) ?? ring.formatted);
  await nextTask();
  assert.deepEqual(
    [texts, host.errors],
    [["#5", "50", "60"], ["format failed for 50: its result must be text, not null"]],
  );
});

test("thresholds take names, and bad names, mappings and deadbands are refused", () => {
  const names = (input) => parse("thresholds", input).map(({ name }) => name ?? "-");
  for (const input of [
    "lime, 80% blue warning, 95% red critical",
    "lime; 80 %: blue warning 95% red critical",
    "lime, blue 80% warning, red 95% critical",
    { steps: [{ color: "lime" }, { value: 8, color: "red", name: "warning" }, { value: 9, name: " critical" }] },
  ])
    assert.deepEqual(names(input), ["-", "warning", "critical"]);
  assert.deepEqual(names("red low, 10 lime"), ["low", "-"]);
  assert.deepEqual(names("70 blue red 90"), ["-", "-"]);
  for (const [name, input, pattern] of [
    ["thresholds", "5 red stale", /thresholds\[0\].name can't be "stale"/],
    ["thresholds", "5 red very high", /must be pairs/],
    ["deadband", "-1%", /^RangeError: deadband must be at least 0/],
    ["notation", "iec", /^RangeError: notation must be/],
    ["mappings", [{ text: "x" }], /mappings\[0\] must have either a value/],
    ["mappings", [{ from: 2, to: 1 }], /mappings\[0\].from is 2/],
    ["mappings", [{ value: 1, label: "x" }], /mappings\[0\] can't have "label"/],
    ["updatedAt", "noon", /^TypeError: updatedAt must be a Date/],
  ])
    refuses(() => parse(name, input), pattern);
});

const ALARMS = "lime, 80% blue warning, 95% red critical";

test("every change of level is told, and options that come in any order tell no false one", async () => {
  const { ring, host, changes } = await openGauge({ value: 85, thresholds: ALARMS, deadband: 20, max: 100, unit: "V" });
  assert.deepEqual([changes.splice(0), [...host.states]], [["null>warning"], ["warning"]]);
  for (const value of [99, 10, null, 130]) ring.set("value", value);
  assert.deepEqual([ring.level, [...host.states].sort()], ["critical", ["critical", "out-of-range"]]);
  await nextTask();
  assert.deepEqual(changes.splice(0), ["warning>critical", "critical>null", "null>critical"]);
  assert.equal(oneSpace(host.attributes.get("aria-valuetext")), "130 V, critical");
  ring.set("thresholds", null);
  ring.set("max", 200);
  await nextTask();
  assert.deepEqual([changes, [...host.states]], [["critical>null"], []]);
});

test("a deadband holds a level until the value has fallen that far, or the item changes", async () => {
  for (const deadband of [6, "3%"]) {
    const { ring } = await openGauge({ max: 200, thresholds: ALARMS, deadband });
    const levelAt = (value) => ring.setShare(value / 200, true) ?? ring.level;
    const levels = [189, 190, 184.5, 184, 189, 199, 155, 154].map(levelAt);
    assert.deepEqual(levels, ["warning", "critical", "critical", "warning", "warning", "critical", "warning", null]);
    assert.equal(levelAt(200 * Math.fround(0.95)), "critical");
    await nextTask();
    ring.set("thresholds", ALARMS);
    assert.equal(levelAt(188), "critical");
    await nextTask();
    ring.set("thresholds", `${ALARMS}, 199 red fatal`);
    assert.equal(ring.level, "critical");
    ring.set("thresholds", ALARMS);
    levelAt(199);
    ring.set("itemKey", "next");
    assert.equal(levelAt(188), "warning");
  }
});

test("with updated-at, staleness counts from the reading's time and not from writes", async (context) => {
  const { ring, host } = await openGauge({ value: 0.5 });
  context.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e12 });
  ring.set("updatedAt", new Date(1e12 - 60));
  ring.set("staleAfter", 100);
  const isStaleAfter = (milliseconds) => context.mock.timers.tick(milliseconds) ?? host.states.has("stale");
  assert.deepEqual([isStaleAfter(39), isStaleAfter(1)], [false, true]);
  ring.set("value", 0.6);
  assert.equal(ring.stale, true);
  ring.set("updatedAt", new Date().toISOString());
  assert.deepEqual([isStaleAfter(99), isStaleAfter(1)], [false, true]);
  ring.set("updatedAt", null);
  assert.equal(ring.stale, false);
});

test("a level next to a normal one is a warning, and one beyond it is critical", () => {
  for (const [thresholds, expected] of [
    [ALARMS, "none warning critical"],
    ["9 red hot, 5 blue warm", "critical warning"],
    ["red empty, 1 blue low, 2 lime OK, 3 red high", "critical warning none warning"],
    ["lime low, 1 blue middle, 2 red high", "none warning critical"],
  ]) {
    const alarm = new Alarm({ host: { setState() {} } });
    alarm.configure({ thresholds: parse("thresholds", thresholds), deadband: 0 }, NO_RANGE, Number.NaN);
    assert.equal(alarm.severities.join(" "), expected);
  }
});

test("keys walk a setpoint through exact steps, from one end to the other and back", () => {
  const walk = (options, from, key) => {
    const values = [from];
    const next = () => afterKey(options, values.at(-1), key, false);
    while (next() !== values.at(-1)) values.push(next());
    return values;
  };
  assert.deepEqual(walk({ min: -0.2, max: 0.35, step: 0.1 }, -0.2, "ArrowUp"), [-0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.35]);
  assert.deepEqual(walk({ min: 10, max: 0, step: 3 }, 10, "ArrowLeft"), [10, 9, 6, 3, 0]);
  assert.deepEqual(walk({ min: 0, max: 240 }, 170.4, "PageUp"), [170.4, 194, 218, 240]);
  const decades = walk({ min: 1, max: 100, logarithmic: true }, 100, "ArrowDown");
  assert.deepEqual([decades.length, decades.slice(89, 93)], [181, [11, 10, 9.9, 9.8]]);
  refuses(() => parse("marks", Array(9).fill({ value: 1 })), /^RangeError: marks has 9 entries, over the limit of 8/);
  refuses(() => parse("marks", [{ value: 1, indicator: "dot" }]), /^RangeError: marks\[0\].indicator must be/);
});
