// The stage's decisions, given measurements. The browser tests cover the measuring.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { planCanvases } from "../../www/src/stage/canvas-plan.ts";
import { MeasureSchedule } from "../../www/src/stage/schedule.ts";

const blocksOf = (count, movesAsOne) =>
  Array.from({ length: count }, () => ({ size: 64, moves: 0, isActive: false, movesAsOne }));
const widgetsOf = (count) =>
  Array.from({ length: count }, () => ({ restyles: 0, isDue: false, isShown: true, measured: {} }));

/** Runs one frame as a stage would, and gives how much it read, and whether it wants another frame. */
function frame(schedule, blocks, widgets = []) {
  schedule.beginFrame();
  const measured = blocks.filter((block) => schedule.takesBlock(block));
  const restyled = widgets.filter((widget) => schedule.takesStyles(widget, true));
  for (const block of measured) block.moves = schedule.moves;
  for (const widget of restyled) widget.restyles = schedule.restyles;
  return { blocks: measured.length, styles: restyled.length, isBehind: schedule.endFrame(blocks) };
}

function restingSchedule() {
  const schedule = new MeasureSchedule();
  frame(schedule, []);
  return schedule;
}

test("added content measures no block out of view that moves as one", () => {
  const schedule = restingSchedule();
  schedule.noteMove();
  assert.deepEqual(frame(schedule, blocksOf(100, true)), { blocks: 0, styles: 0, isBehind: false });
});

test("a change that may scatter widgets is caught up with a few blocks in each frame", () => {
  const [schedule, blocks] = [restingSchedule(), blocksOf(20, true)];
  schedule.noteScatter();
  const frames = Array.from({ length: 3 }, () => frame(schedule, blocks));
  assert.deepEqual(
    frames.map(({ blocks, isBehind }) => [blocks, isBehind]),
    [
      [7, true],
      [7, true],
      [6, false],
    ],
  );
});

test("scrolling measures at once the outdated blocks whose place can't be judged by their ends", () => {
  const [schedule, blocks] = [restingSchedule(), blocksOf(20, false)];
  schedule.noteMove();
  schedule.noteScroll();
  assert.deepEqual(frame(schedule, blocks), { blocks: 20, styles: 0, isBehind: false });
});

test("a certain change of style reads every widget in view at once, and a possible one 200 in each frame", () => {
  const [schedule, widgets] = [restingSchedule(), widgetsOf(450)];
  schedule.noteRestyle();
  assert.deepEqual(frame(schedule, [], widgets), { blocks: 0, styles: 450, isBehind: false });
  schedule.notePossibleRestyle();
  assert.deepEqual(
    [0, 1, 2, 3].map(() => frame(schedule, [], widgets).styles),
    [200, 200, 50, 0],
  );
});

test("changes in every frame starve no widget, and the work ends when they do", () => {
  const notes = fc.constantFrom("noteMove", "noteScatter", "notePossibleRestyle", "noteRestyle", "noteScroll");
  const property = fc.property(fc.array(notes, { minLength: 12 }), fc.boolean(), (changes, movesAsOne) => {
    const [schedule, blocks, widgets] = [restingSchedule(), blocksOf(30, movesAsOne), widgetsOf(900)];
    schedule.noteScatter();
    schedule.notePossibleRestyle();
    for (const note of changes) {
      frame(schedule, blocks, widgets);
      schedule[note]();
    }
    assert.ok(blocks.every(({ moves }) => moves > 0) && widgets.every(({ restyles }) => restyles > 0));
    for (let left = 12; frame(schedule, blocks, widgets).isBehind; left--) assert.ok(left > 0);
    assert.ok(widgets.every(({ restyles }) => restyles === schedule.restyles));
  });
  fc.assert(property, { seed: 1 });
});

const square = (left) => ({ left, top: 0, right: left + 10, bottom: 10 });
const widgetAt = (left, root, needsLift = false) => ({
  member: { element: `widget at ${left}` },
  visible: square(left),
  surroundings: { root, needsLift },
});
const causes = (plans) => plans.map(({ widgets }) => widgets.map(({ obstacle }) => obstacle?.cause));

test("widgets with one root share a canvas, which is lifted if any of them needs that", () => {
  const shown = [widgetAt(0, "stage"), widgetAt(10, "list"), widgetAt(20, "stage", true)];
  const plans = planCanvases(
    shown,
    () => [],
    () => false,
  );
  assert.deepEqual(
    plans.map(({ root, isLifted, widgets }) => [root, isLifted, widgets.map(({ measured }) => measured)]),
    [
      ["stage", true, [shown[0], shown[2]]],
      ["list", false, [shown[1]]],
    ],
  );
});

test("a neighbour is an obstacle only where it overlaps a widget and is painted between it and the canvas", () => {
  const shown = [0, 10, 20].map((left) => widgetAt(left, "stage"));
  const neighbours = [
    { element: "badge", edges: square(10), isBetween: () => true },
    { element: "backdrop", edges: square(20), isBetween: () => false },
  ];
  assert.deepEqual(
    causes(
      planCanvases(
        shown,
        () => neighbours,
        () => false,
      ),
    ),
    [[undefined, "badge", undefined]],
  );
});

test("a widget's children are an obstacle only under a lifted canvas", () => {
  const shown = [widgetAt(0, "plain"), widgetAt(10, "cards", true)];
  assert.deepEqual(
    causes(
      planCanvases(
        shown,
        () => [],
        () => true,
      ),
    ),
    [[undefined], ["widget at 10"]],
  );
});
