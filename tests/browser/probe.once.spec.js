import { expect, test } from "./support/fixtures.js";
import { PROBE_SCRIPT, RESTYLED, restyleProbe } from "./support/probe-kind.js";

test("a probe reads each sort of property and reports its changes", async ({ page, open }) => {
  await open(PROBE_SCRIPT, { backend: "none" });
  expect(await page.evaluate(restyleProbe)).toEqual(RESTYLED);

  const checked = await page.evaluate(() => {
    const check = ({ toCss }, input) => {
      try {
        return toCss(input, "it");
      } catch (error) {
        return error.name;
      }
    };
    return [
      ["steps(4)", "var(--ease)", "ease, linear", "inherit", 3].map((input) => check(source.easingProperty(), input)),
      [-1, " 0.5", "calc(1 / 2)", "2px"].map((input) => check(source.numberProperty(1), input)),
    ];
  });
  expect(checked).toEqual([
    ["steps(4)", "var(--ease)", "TypeError", "TypeError", "TypeError"],
    ["-1", "0.5", "calc(1 / 2)", "TypeError"],
  ]);
});
