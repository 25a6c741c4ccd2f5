// The rules of the plant page's alarm list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AlarmList } from "../../www/demo/plant/alarms.ts";

const at = (time, name = "Pressure") => ({ name, reading: `${time} bar`, time });

/** A list that has been given these steps, one at each time from 0. */
function after(...steps) {
  const list = new AlarmList();
  steps.forEach((step, time) => {
    if (step === "acknowledge") list.acknowledge();
    else if (typeof step === "boolean") list.setStale(step, at(time));
    else list.setLevel(step, at(time));
  });
  return list.alarms;
}

const alarm = (time, worst, present, isAcknowledged = false) => ({ ...at(time), worst, present, isAcknowledged });

test("a normal reading raises no alarm", () => {
  assert.deepEqual(after(null, false, "acknowledge"), []);
});

test("an alarm keeps its worst level, with the time and the reading that raised it", () => {
  assert.deepEqual(after("warning", "critical"), [alarm(1, "critical", "critical")]);
  assert.deepEqual(after("warning", "critical", "warning"), [alarm(1, "critical", "warning")]);
  assert.deepEqual(after("warning", "critical", "warning", null), [alarm(1, "critical", null)]);
  assert.deepEqual(after("critical", null, "warning"), [alarm(0, "critical", "warning")]);
});

test("an alarm that comes back has its new time, and one that goes on keeps its first", () => {
  assert.deepEqual(after("critical", null, "warning", "critical"), [alarm(3, "critical", "critical")]);
  assert.deepEqual(after(true, true), [alarm(0, "stale", "stale")]);
});

test("an alarm goes once it has both cleared and been acknowledged, in either order", () => {
  assert.deepEqual(after("warning", "acknowledge"), [alarm(0, "warning", "warning", true)]);
  assert.deepEqual(after("warning", "acknowledge", null), []);
  assert.deepEqual(after("warning", null, "acknowledge"), []);
});

test("an acknowledged alarm is raised again only if it gets worse", () => {
  assert.deepEqual(after("warning", "acknowledge", "critical"), [alarm(2, "critical", "critical")]);
  assert.deepEqual(after("critical", "acknowledge", "warning"), [alarm(0, "critical", "warning", true)]);
  assert.deepEqual(after("critical", "acknowledge", "warning", "critical"), [alarm(3, "critical", "critical")]);
  assert.deepEqual(after(true, "acknowledge", true), [alarm(0, "stale", "stale", true)]);
});

test("a lost signal doesn't hide the sensor's last level", () => {
  assert.deepEqual(after("critical", true), [alarm(0, "critical", "critical"), alarm(1, "stale", "stale")]);
  assert.deepEqual(after("critical", true, "acknowledge", false), [alarm(0, "critical", "critical", true)]);
});

test("standing alarms come first, then the worst, and then the newest", () => {
  const list = new AlarmList();
  list.setLevel("critical", at(0, "cleared"));
  list.setLevel("critical", at(1, "critical"));
  list.setLevel("warning", at(2, "older"));
  list.setLevel("warning", at(3, "newer"));
  list.setStale(true, at(4, "silent"));
  list.setLevel(null, at(5, "cleared"));
  assert.deepEqual(
    list.alarms.map(({ name }) => name),
    ["critical", "newer", "older", "silent", "cleared"],
  );
});
