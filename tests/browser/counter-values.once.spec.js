// How a counter's element and handle show text and errors. The formatting itself is tested in tests/unit.

import AxeBuilder from "@axe-core/playwright";
import { cells, inkOf, shootCells } from "./support/counter.js";
import { expect, test } from "./support/fixtures.js";

/** In the page, `make(options)` adds a counter. */
const MAKE = `<script>
  const make = (options) => document.body.appendChild(Object.assign(document.createElement("hud-counter"), options));
</script>`;

test("attributes give the text that they should", async ({ page, open }) => {
  const expected = {
    'value="1234.5" decimals="1" lang="de"': "1.234,5",
    'value="1234" lang="not a tag" locale="en"': "1,234",
    'value="1e3" look="DRUM"': "1,000",
    'value="12345" digits="3" wrap="false"': "12,345",
    'value="48879" base="16" prefix-text="0x"': "0xBEEF",
    'value="3" suffix-text=" <b>km</b>"': "3 <b>km</b>",
    'text="sixteen letters!" symbols=" ABCDEFGHIJKLMNOPQRSTUVWXYZ!"': "SIXTEEN LETTERS!",
    "": "–",
  };
  await open(
    Object.keys(expected)
      .map((attributes) => `<hud-counter ${attributes}></hud-counter>`)
      .join(""),
    { backend: "none" },
  );
  const shown = await page.evaluate(() =>
    $$("hud-counter").map((each) => [each.formatted, each.shadowRoot.textContent]),
  );
  expect(shown).toEqual(Object.values(expected).map((text) => [text, text]));
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test("properties keep what they were given, in any order, and lang is followed", async ({ page, open }) => {
  await open(MAKE, { backend: "none" });
  const seen = await page.evaluate(async () => {
    const counter = make({ value: 10n ** 30n });
    const seen = [counter.value === 10n ** 30n, counter.base, counter.rollExponent, counter.blurAmount];
    Object.assign(counter, { base: 40, symbols: "0123456789abcdefghijklmnopqrstuvwxyz+-*/", value: "39" });
    seen.push(counter.formatted, counter.value);
    counter.setText("a+b");
    seen.push(counter.formatted, counter.value);
    counter.setAmount(1234.567);
    Object.assign(counter, { symbols: null, base: null, format: { style: "currency", currency: "USD" } });
    seen.push(counter.formatted, counter.text);
    counter.decimals = 0;
    seen.push(counter.formatted);
    await counter.settled;
    document.documentElement.lang = "de";
    await nextFrame();
    return [...seen, counter.shadowRoot.textContent, errors];
  });
  expect(seen).toEqual([
    true,
    10,
    "auto",
    "auto",
    "/",
    "39",
    "a+b",
    null,
    "$1,234.57",
    "",
    "$1,235",
    "1.235\u00a0$",
    [],
  ]);
});

test("a method refuses bad input, names the cause and changes nothing", async ({ page, open }) => {
  await open(MAKE, { backend: "none" });
  const results = await page.evaluate(async () => {
    const counter = make({ value: 42 });
    const handle = (await hudlet.createHud(document.createElement("canvas"))).addCounter({ value: 42 });
    const calls = [
      () => counter.setAmount("12,5"),
      () => counter.setAmount(1, "fast"),
      () => counter.setAmount(10n ** 64n),
      () => counter.setText("4x"),
      () => handle.set({ value: 1e70, prefixText: "$" }),
      () => handle.set({ base: 50 }),
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return `${counter.formatted} ${handle.formatted} ${error}`;
      }
    });
  });
  const causes = [
    /TypeError: amount .*comma/,
    /TypeError: options/,
    /RangeError: amount .*64 wheels/,
    /RangeError: text has "x"/,
    /RangeError: value .*64 wheels/,
    /RangeError: base 50 needs/,
  ];
  expect(results).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^42 42 ${cause.source}`))));
});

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
