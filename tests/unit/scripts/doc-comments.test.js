import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { interfaceMembers, tableDocs, typeTags } from "../../../scripts/lib/doc-comments.js";
import { parseFile } from "../../../scripts/lib/typescript.js";
import { fieldRows, keyRows } from "../../../scripts/reference/rows.js";
import { folderWith } from "./support.js";

const api = (files) => parseFile(join(folderWith(files), "api.ts"));

test("a table's comments are found through spreads, imports and re-exports", () => {
  const file = api({
    "api.ts": `import { generated as declared, common } from "./generated.js";
      export const options = { ...declared, /** Own. */ cap: 1, sweep: 2, tint: common.label, bare: 3 };`,
    "generated.ts": `import { common } from "./common.js";
      export * from "./common.js";
      export const generated = {
        ...common,
        /**
         * Two
         * lines, { and a brace.
         */
        sweep: 1,
        /** Replaced. */ "cap": 2,
      } as const satisfies object;`,
    "common.ts": "export const common = { /** The name. */ label: 0 };",
  });
  assert.deepEqual(Object.fromEntries(tableDocs(file, "options")), {
    label: "The name.",
    sweep: "Two lines, { and a brace.",
    cap: "Own.",
    tint: "The name.",
    bare: undefined,
  });
});

test("an interface's members include those that it extends", () => {
  const file = api({
    "api.ts": `import type { Base } from "./base.js";
      export interface Members extends Base {
        /** Calls. */
        each(visit: (a: number, b: number) => void, options?: Map<string, number>): void;
        /** Own. */
        get view(): View | null;
        set view(view: Partial<View>);
      }`,
    "base.ts": "export interface Base { /** Base. */ view: unknown; /** Counts. */ readonly count: number }",
  });
  const parameters = [
    { name: "visit", type: { text: "(a: number, b: number) => void" } },
    { name: "options", type: { text: "Map<string, number>" }, optional: true },
  ];
  assert.deepEqual(interfaceMembers(file, "Members"), [
    { kind: "method", name: "each", description: "Calls.", parameters, return: { type: { text: "void" } } },
    { kind: "field", name: "view", description: "Own.", type: { text: "View | null" } },
    { kind: "field", name: "count", description: "Counts.", type: { text: "number" }, readonly: true },
  ]);
});

test("an options object's keys are listed however its type is written", () => {
  const file = api({
    "api.ts": `import type { View } from "./view.js";
      export interface Members {
        move(view: Partial<View> | null, options?: { /** Slowly. */ duration?: number | undefined }): void;
        add(batch: View): void;
      }`,
    "view.ts": `interface Point { /** Across. */ x: number }
      export interface View extends Point { /** Closer. */ zoom: number }`,
  });
  assert.deepEqual(
    keyRows(file, "Members").map(({ cells }) => cells),
    [
      ["`move`", "`view.zoom`", "`number`", "Closer."],
      ["`move`", "`view.x`", "`number`", "Across."],
      ["`move`", "`options.duration`", "`number`", "Slowly."],
    ],
  );
});

test("a public field with no description is an error that names it", () => {
  const file = api({ "api.ts": "export interface View { /** Across. */ x: number; zoom: number }" });
  assert.throws(() => fieldRows(file, "View"), /"zoom" in .*api\.ts has no doc comment/);
});

test("an element's slots, parts and states include those of the types that it is made of", () => {
  const file = api({
    "api.ts": `/** @cssstate stale - It is old. */ interface Value {}
      interface Members extends Value {}
      /**
       * A map.
       * @slot - Its children.
       * @csspart zoom-in - A button,
       * on two lines.
       */
      export type Element = HTMLElement & Members;`,
  });
  assert.deepEqual(typeTags(file, "Element").map(Object.values), [
    ["slot", "", "Its children."],
    ["csspart", "zoom-in", "A button, on two lines."],
    ["cssstate", "stale", "It is old."],
  ]);
});
