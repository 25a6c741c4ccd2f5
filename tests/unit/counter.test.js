import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { counterOptions } from "../../www/src/counter/api.ts";
import { parseGroups, readRadix } from "../../www/src/counter/radix.ts";
import { ReadingCache } from "../../www/src/counter/reading-cache.ts";
import { parseSymbols } from "../../www/src/counter/symbols.ts";
import { inLaps, toDecimal } from "../../www/src/text/number/amount.ts";
import { textOf } from "../../www/src/text/number/reading.ts";
import { OptionStore } from "../../www/src/widget/option-store.ts";
import { forAll, parserFor, refuses } from "./support/check.js";

const LOCALES =
  `en-US en-IN de-DE de-CH fr-FR fr-CA es-ES es-MX it pt-BR pt-PT nl sv fi nb da pl cs hu ro ru uk el tr he ar-EG ar-MA
  fa ur hi bn mr ne ta my th-u-nu-thai vi id ja ko zh-CN zh-u-nu-hanidec en-u-nu-adlm sw`.split(/\s+/);

const parse = parserFor(counterOptions);

/** What a counter with these options shows on an English page, and the errors that it reports. */
function show(given) {
  const [{ values }, errors] = [new OptionStore(counterOptions), []];
  for (const [name, input] of Object.entries(given)) {
    try {
      values[name] = parse(name, input);
    } catch (error) {
      errors.push(error);
    }
  }
  const cache = Object.assign(new ReadingCache(values), { lang: "en" });
  const text = cache.reading.cells.map(textOf).join("");
  return { text, errors: [...errors, ...cache.takeNewErrors()].map(String), cache };
}

test("an amount is kept exactly, however it is written", () => {
  forAll(
    fc.bigInt({ min: 1n, max: 10n ** 50n }),
    fc.nat(30),
    fc.constantFrom("", "+", "-", "−"),
    (units, scale, sign) => {
      const figures = String(units).padStart(scale + 1, "0");
      const point = figures.length - scale;
      for (const text of [`${units}e-${scale}`, `00${figures.slice(0, point)}.${figures.slice(point)} `])
        assert.deepEqual(toDecimal(sign + text, "amount"), { negative: /[-−]/.test(sign), units, scale });
    },
  );
  assert.deepEqual(toDecimal(-0, "amount"), { negative: true, units: 0n, scale: 0 });
  for (const missing of [null, undefined, " ", Number.NaN, "-Infinity"])
    assert.equal(toDecimal(missing, "amount"), null);
});

test("laps and what is left add up to the amount", () => {
  forAll(fc.bigInt(-(10n ** 9n), 10n ** 9n), fc.bigInt(1n, 1000n), (amount, modulus) => {
    const [rest, laps] = inLaps(amount, modulus);
    return rest >= 0n && rest < modulus && BigInt(laps) * modulus + rest === amount;
  });
});

test("the text equals Intl.NumberFormat's in 44 locales", () => {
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
  assert.equal(LOCALES.length, 44);
  for (const locale of LOCALES) {
    for (const format of formats) {
      const intl = new Intl.NumberFormat(locale, { signDisplay: "negative", ...format });
      for (const value of amounts) assert.equal(show({ locale, format, value }).text, intl.format(value));
    }
  }
});

test("any base agrees with big-integer arithmetic", () => {
  forAll(
    fc.integer({ min: 2, max: 36 }).filter((base) => base !== 10),
    fc.bigInt(-(2n ** 63n), 2n ** 63n),
    (base, value) => assert.equal(show({ base, value }).text, value.toString(base).toUpperCase()),
  );
  const rest = fc.array(fc.nat(), { maxLength: 63, size: "max" });
  forAll(fc.integer({ min: 11, max: 256 }), fc.integer({ min: 1, max: 10 }), rest, (base, first, others) => {
    const symbols = Array.from({ length: base }, (_, digit) => String.fromCharCode(0x4e00 + digit));
    const digits = [first, ...others.map((digit) => digit % base)];
    const value = digits.reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n);
    assert.equal(show({ symbols, value }).text, digits.map((digit) => symbols[digit]).join(""));
  });
});

test("any mixed radix agrees with big-integer arithmetic", () => {
  const group = fc.tuple(fc.integer({ min: 2, max: 401 }), fc.nat()).map(([size, digit]) => [size, digit % size]);
  forAll(fc.array(group, { minLength: 1, maxLength: 4 }), fc.bigInt(-4n, 4n), (groups, laps) => {
    const value = groups.reduce((sum, [size, digit]) => sum * BigInt(size) + BigInt(digit), laps);
    const padded = groups.map(([size, digit]) => String(digit).padStart(String(size - 1).length, "0"));
    assert.equal(show({ groups: groups.map(([size]) => size), wrap: true, value }).text, padded.join(":"));
  });
});

test("symbols are graphemes, with or without separators", () => {
  for (const input of ["a👍🏽é", "a, 👍🏽, é", " a 👍🏽 é ", ["a", "👍🏽", "é"]])
    assert.deepEqual(parseSymbols(input, "symbols"), ["a", "👍🏽", "é"]);
  assert.deepEqual(parseSymbols(" A,", "symbols"), [" ", "A", ","]);
  refuses(() => parseSymbols("ab".repeat(129), "symbols"), /^RangeError: symbols .* 256/);
});

test("options written as attributes give the text that they should", () => {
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
  for (const [attributes, wanted] of Object.entries(expected)) {
    const options = Array.from(attributes.matchAll(/([\w-]+)(?:="([^"]*)")?/g), ([, name, value = ""]) => [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]);
    const { text, errors } = show(Object.fromEntries(options));
    assert.deepEqual([text, errors], [wanted, []], attributes);
  }
});

test("a bad amount or text is refused with the cause", () => {
  const { reader } = show({}).cache;
  const readAmount = (amount) => () => reader.read(toDecimal(amount, "amount"), "amount");
  refuses(readAmount("12,5"), /^TypeError: amount .*comma/);
  refuses(readAmount({}), /^TypeError: amount .*an object/);
  refuses(readAmount("12 apples"), /^TypeError: amount .*not a number/);
  for (const huge of [10n ** 64n, "1e999999999", "9".repeat(5e6)])
    refuses(readAmount(huge), /^RangeError: amount .*64 wheels/);
  refuses(() => reader.read("1".repeat(5e6), "text"), /^RangeError: text .*64 wheels/);
});

test("a bad option gives one error, and the default", () => {
  for (const [options, cause, shown = "42"] of [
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
  ]) {
    const { text, errors, cache } = show({ value: 42, ...options });
    assert.deepEqual([text, errors.length, cache.takeNewErrors()], [shown, 1, []], String(cause));
    assert.match(errors[0], cause);
  }
});

test("an amount is written as the crate writes it", () => {
  const lines = readFileSync("tests/cases/radix.txt", "utf8").trim().split("\n");
  for (const line of lines.filter((line) => !line.startsWith("#"))) {
    const [base, groups, digits, decimals, wraps, steps, text] = line.split("|").map((field) => field.trim());
    const symbols = [..."0123456789abcdef".slice(0, base)];
    const notation = { digits: Number(digits), decimals: Number(decimals), wrap: wraps === "yes" };
    const amount = toDecimal(steps / base ** decimals, "amount");
    const { cells } = readRadix(amount, groups ? parseGroups(groups, "groups") : [], symbols, notation, ".");
    assert.equal(cells.map(textOf).join(""), text, line);
  }
});

test("what rounds to 0 has no sign, unless the format asks for one", () => {
  const cases = [
    [{ value: "-0.4" }, "0"],
    [{ value: -0 }, "0"],
    [{ value: -0.004, decimals: 2, digits: 2 }, "00.00"],
    [{ value: -0.4, base: 16 }, "0"],
    [{ value: -0.001, format: { style: "currency", currency: "USD", currencySign: "accounting" } }, "$0.00"],
    [{ value: -0.4, decimals: 0, format: { signDisplay: "auto" } }, "-0"],
    [{ value: -0.6 }, "-1"],
  ];
  for (const [options, text] of cases) assert.equal(show({ locale: "en", ...options }).text, text);
});

test("a symbol's combining marks have a limit", () => {
  const marked = (marks) => `a${"\u0301".repeat(marks)}`;
  assert.equal(show({ symbols: ["b", marked(63)], value: 1 }).text, marked(63));
  for (const options of [{ symbols: `b${marked(20_000)}` }, { symbols: ["b", marked(64)] }, { text: marked(20_000) }]) {
    assert.match(show(options).errors.join(), /^RangeError: .* combining marks, over the limit of 64/);
  }
});
