// What a counter says, and what it refuses. None of it needs a GPU.

import AxeBuilder from "@axe-core/playwright";
import { cells, inkOf, shootCells } from "./support/counter.js";
import { expect, test } from "./support/fixtures.js";

const LOCALES =
  `en-US en-IN de-DE de-CH fr-FR fr-CA es-ES es-MX it pt-BR pt-PT nl sv fi nb da pl cs hu ro ru uk el tr he ar-EG ar-MA
  fa ur hi bn mr ne ta my th-u-nu-thai vi id ja ko zh-CN zh-u-nu-hanidec en-u-nu-adlm sw`.split(/\s+/);

/** In the page, `make(options)` adds a counter. */
const MAKE = `<script>
  const make = (options) => document.body.appendChild(Object.assign(document.createElement("hud-counter"), options));
</script>`;

test("formatted equals Intl.NumberFormat in 44 locales", async ({ page, open }) => {
  await open(MAKE, { backend: "none" });
  const { compared, differing } = await page.evaluate((locales) => {
    const formats = [
      {},
      { style: "currency", currency: "EUR" },
      { style: "currency", currency: "JPY", currencySign: "accounting", currencyDisplay: "name" },
      { style: "percent", maximumFractionDigits: 1, signDisplay: "always" },
      { style: "unit", unit: "kilometer-per-hour", unitDisplay: "long" },
      { notation: "compact" },
      { notation: "compact", compactDisplay: "long" },
      { notation: "engineering" },
      { useGrouping: false, minimumIntegerDigits: 4, maximumSignificantDigits: 3 },
    ];
    const amounts = [
      0,
      -0,
      1,
      1000,
      0.005,
      37.66,
      -1234.5,
      999999.9995,
      1e21,
      "9007199254740993.25",
      -(10n ** 30n) - 993n,
    ];
    const result = { compared: 0, differing: [] };
    const counter = make();
    for (const locale of locales) {
      for (const format of formats) {
        Object.assign(counter, { locale, format });
        const intl = new Intl.NumberFormat(locale, format);
        for (const amount of amounts) {
          counter.setAmount(amount);
          result.compared++;
          if (counter.formatted !== intl.format(amount)) result.differing.push([locale, format, counter.formatted]);
        }
      }
    }
    return result;
  }, LOCALES);
  expect(differing).toEqual([]);
  expect(compared).toBe(44 * 9 * 11);
});

test("any base and any mixed radix agree with big-integer arithmetic", async ({ page, open }) => {
  await open(MAKE, { backend: "none" });
  const pairs = await page.evaluate(() => {
    let seed = 1;
    const random = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const counter = make();
    return Array.from({ length: 400 }, (_, round) => {
      if (round % 2) {
        const sizes = Array.from({ length: 1 + random(4) }, () => 2 + random(400));
        const digits = sizes.map(random);
        Object.assign(counter, { base: null, symbols: null, groups: sizes, wrap: true });
        counter.setAmount(
          sizes.reduce((sum, size, at) => sum * BigInt(size) + BigInt(digits[at]), BigInt(random(9) - 4)),
        );
        const padded = digits.map((digit, at) => String(digit).padStart(String(sizes[at] - 1).length, "0"));
        return [counter.formatted, padded.join(":")];
      }
      const symbols = Array.from({ length: 11 + random(246) }, (_, digit) => String.fromCharCode(0x4e00 + digit));
      const digits = Array.from({ length: 1 + random(64) }, (_, at) => (at ? random(symbols.length) : 1 + random(10)));
      Object.assign(counter, { symbols, groups: null, wrap: false });
      counter.setAmount(digits.reduce((sum, digit) => sum * BigInt(symbols.length) + BigInt(digit), 0n));
      return [counter.formatted, digits.map((digit) => symbols[digit]).join("")];
    });
  });
  expect(pairs.filter(([shown, expected]) => shown !== expected)).toEqual([]);
});

test("attributes give the text that they should", async ({ page, open }) => {
  const expected = {
    'value="420" decimals="2"': "420.00",
    'value="0.84" decimals="2"': "0.84",
    'value="37.66" decimals="2"': "37.66",
    'value="1.005" decimals="2"': "1.01",
    'value="16777217"': "16,777,217",
    'value="9007199254740993"': "9,007,199,254,740,993",
    'value=" 12.5 " decimals=" 1"': "12.5",
    'value="1e3" look="DRUM"': "1,000",
    'value="−7" digits="3"': "-007",
    'value="5" digits="25" locale="de_DE"': `0${".000".repeat(7)}.005`,
    'value="12345" digits="3" wrap': "345",
    'value="999.6" digits="3" wrap': "000",
    'value="-1" digits="3" wrap': "999",
    'value="12345" digits="3" wrap="false"': "12,345",
    'value="12" locale="ar-EG"': "١٢",
    'value="1234.5" decimals="1" lang="de"': "1.234,5",
    'value="1234" lang="not a tag" locale="en"': "1,234",
    'value="48879" base="16" prefix-text="0x"': "0xBEEF",
    'value="-5.75" base="2" decimals="2"': "-101.11",
    'value="5" symbols="○●"': "●○●",
    'value="5" symbols="a, b, c"': "bc",
    'value="2" symbols="👍🏽👩‍🚀é"': "é",
    'value="3661" groups="24:60:60"': "01:01:01",
    'value="90061" groups="24, 60, 60"': "25:01:01",
    'value="90061" groups="24:60:60" wrap': "01:01:01",
    'value="90.5" groups="60m 60s" decimals="1" locale="de"': "01m 30,5s",
    'value="3661" groups="24:60:60" locale="ar-EG"': "٠١:٠١:٠١",
    'value="7.9" analog': "7",
    'value="3" suffix-text=" <b>km</b>"': "3 <b>km</b>",
    'text="sixteen letters!" symbols=" ABCDEFGHIJKLMNOPQRSTUVWXYZ!"': "SIXTEEN LETTERS!",
    "": "–",
    'value="NaN" prefix-text="$"': "$–",
    'value="-Infinity"': "–",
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
      () => counter.setAmount({}),
      () => counter.setAmount("12 apples"),
      () => counter.setAmount(1, "fast"),
      () => counter.setAmount(10n ** 64n),
      () => counter.setAmount("1e999999999"),
      () => counter.setAmount("9".repeat(5e6)),
      () => counter.setText("4x"),
      () => counter.setText("1".repeat(5e6)),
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
    /TypeError: amount .*an object/,
    /TypeError: amount .*not a number/,
    /TypeError: options/,
    ...Array(3).fill(/RangeError: amount .*64 wheels/),
    /RangeError: text has "x"/,
    /RangeError: text .*64 wheels/,
    /RangeError: value .*64 wheels/,
    /RangeError: base 50 needs/,
  ];
  expect(results).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^42 42 ${cause.source}`))));
});

test("a bad property gives one error, and the default", async ({ page, open }) => {
  const cases = [
    [{ value: "12,5" }, /value .*comma/, "–"],
    [{ value: 1e70 }, /value .*64 wheels/, "–"],
    [{ text: "4x" }, /text has "x"/, "–"],
    [{ digits: 65 }, /digits .*64/],
    [{ decimals: 1.5 }, /decimals .*whole/],
    [{ base: 257 }, /base .*256/],
    [{ base: 40 }, /base 40 needs/],
    [{ symbols: "x" }, /symbols .*at least 2/],
    [{ symbols: ["a", "bc"] }, /symbols\[1\]/],
    [{ groups: "hh:mm" }, /groups must be sizes/],
    [{ groups: "24:1" }, /groups has the size 1/],
    [{ locale: "not a tag" }, /locale must be/],
    [{ format: { style: "currency" } }, /format is refused/],
    [{ prefixText: "x".repeat(257) }, /prefixText .*256/],
    [{ look: "lcd" }, /look must be/],
    [{ rollExponent: "fast" }, /rollExponent must be/],
    [{ blurAmount: 2 }, /blurAmount .*1/],
    [{ visibleSymbols: 0 }, /visibleSymbols .*at least 1/],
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
