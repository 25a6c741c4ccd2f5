// What needs a browser in how a counter shows text and errors. The rest is tested in tests/unit and tests/built.

import AxeBuilder from "@axe-core/playwright";
import { cells, inkOf, shootCells } from "./support/counter.js";
import { expect, test } from "./support/fixtures.js";

/** In the page, `make(options)` adds a counter. */
const MAKE = `<script>
  const make = (options) => document.body.appendChild(Object.assign(document.createElement("hud-counter"), options));
</script>`;

test("a bad property gives one error, and the default", async ({ page, open }) => {
  const cases = [
    [{ value: "12,5" }, /value .*comma/, "–"],
    [{ value: 1e70 }, /value .*64 wheels/, "–"],
    [{ digits: 65 }, /digits .*64/],
    [{ base: 40 }, /base 40 needs/],
    [{ strip: "/missing.png" }, /strip .*could not be read/],
  ];
  await open(MAKE, { backend: "none" });
  const results = await page.evaluate(
    (all) =>
      Promise.all(
        all.map(async (options) => {
          const [counter, messages] = [make({ value: 42 }), []];
          counter.addEventListener("hud-error", (event) => messages.push(event.detail.message));
          await Object.assign(counter, options).settled;
          counter.label = "Changed";
          await counter.settled;
          return [messages, counter.formatted];
        }),
      ),
    cases.map(([options]) => options),
  );
  expect(results).toEqual(cases.map(([, cause, shown = "42"]) => [[expect.stringMatching(cause)], shown]));
});

test("with no GPU it is text, on the baseline", async ({ page, open }) => {
  await open(cells({ text: "x 1,234 x", counter: 'x <hud-counter value="7"></hud-counter> x' }), { backend: "none" });
  await page.evaluate(() => $("hud-counter").setAmount(1234));
  const cell = await shootCells(page);
  const [text, counter] = [inkOf(cell("text")), inkOf(cell("counter"))];
  expect(counter.area / text.area).toBeCloseTo(1, 1);
  expect(counter.y).toBeCloseTo(text.y, 1);
});

test("it can be selected, found and heard, once", async ({ page, open }) => {
  await open(`<main><h1>Sales</h1><p>Sold <hud-counter value="1234"></hud-counter> today</p>
    <button>Cart <hud-counter value="3" look="drum"></hud-counter></button>
    <hud-counter value="88" label="Speed" suffix-text=" km/h"></hud-counter><canvas></canvas>
    <textarea aria-label="Notes"></textarea></main>`);
  await page.evaluate(
    async () => (await hudlet.createHud($("canvas"))).addCounter({ value: 9, label: "Lives" }).settled,
  );
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const heard = nodes.filter((node) => !node.ignored).map((node) => `${node.role.value} ${node.name?.value}`);
  for (const once of [
    "StaticText 1,234",
    "button Cart 3",
    "group Speed",
    "StaticText 88 km/h",
    "group Lives",
    "StaticText 9",
  ]) {
    expect(
      heard.filter((line) => line === once),
      once,
    ).toHaveLength(1);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.evaluate(() => getSelection().selectAllChildren($("p")));
  await page.keyboard.press("ControlOrMeta+C");
  await page.getByLabel("Notes").press("ControlOrMeta+V");
  expect((await page.getByLabel("Notes").inputValue()).trim()).toBe("Sold 1,234 today");
  await page.getByLabel("Notes").clear();
  expect(await page.evaluate(() => [find("1,234", true, false, true), find("4,321", true, false, true)])).toEqual([
    true,
    false,
  ]);
});
