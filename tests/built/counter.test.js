// How a counter's element and handle take their values. The formatting itself is tested in tests/unit.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Window } from "happy-dom";
import { installDom } from "./support/test-dom.js";

const window = new Window();
installDom(window);
after(() => window.happyDOM.close());
const hudlet = await import("../../pkg/hudlet.js");

const errors = [];
document.addEventListener("hud-error", ({ detail }) => errors.push(detail.message));
const make = (options) => document.body.appendChild(Object.assign(document.createElement("hud-counter"), options));

test("attributes give the text that they should", async () => {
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
  for (const [attributes, text] of Object.entries(expected)) {
    document.body.innerHTML = `<p lang="en"><hud-counter ${attributes}></hud-counter></p>`;
    const counter = document.querySelector("hud-counter");
    await counter.settled;
    assert.deepEqual([counter.formatted, counter.shadowRoot.textContent, errors], [text, text, []], attributes);
  }
});

test("properties keep what they were given, in any order, and lang is followed", async () => {
  document.documentElement.lang = "en";
  const counter = make({ value: 10n ** 30n });
  assert.deepEqual(
    [counter.value, counter.base, counter.rollExponent, counter.blurAmount],
    [10n ** 30n, 10, "auto", "auto"],
  );
  Object.assign(counter, { base: 40, symbols: "0123456789abcdefghijklmnopqrstuvwxyz+-*/", value: "39" });
  assert.deepEqual([counter.formatted, counter.value], ["/", "39"]);
  counter.setText("a+b");
  assert.deepEqual([counter.formatted, counter.value], ["a+b", null]);
  counter.setAmount(1234.567);
  Object.assign(counter, { symbols: null, base: null, format: { style: "currency", currency: "USD" } });
  assert.deepEqual([counter.formatted, counter.text], ["$1,234.57", ""]);
  counter.decimals = 0;
  assert.equal(counter.formatted, "$1,235");
  await counter.settled;
  document.documentElement.lang = "de";
  await window.happyDOM.waitUntilComplete();
  assert.deepEqual([counter.shadowRoot.textContent, errors], ["1.235\u00a0$", []]);
});

test("a method refuses bad input, names the cause and changes nothing", async () => {
  const counter = make({ value: 42 });
  const handle = (await hudlet.createHud(document.createElement("canvas"))).addCounter({ value: 42 });
  for (const [call, cause] of [
    [() => counter.setAmount("12,5"), /^TypeError: amount .*comma/],
    [() => counter.setAmount(1, "fast"), /^TypeError: options/],
    [() => counter.setAmount(10n ** 64n), /^RangeError: amount .*64 wheels/],
    [() => counter.setText("4x"), /^RangeError: text has "x"/],
    [() => handle.set({ value: 1e70, prefixText: "$" }), /^RangeError: value .*64 wheels/],
    [() => handle.set({ base: 50 }), /^RangeError: base 50 needs/],
  ]) {
    assert.throws(call, cause);
    assert.deepEqual([counter.formatted, handle.formatted], ["42", "42"]);
  }
});
