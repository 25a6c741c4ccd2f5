// One page stands twice: with a stage on the left, and with lone widgets on the right. Whatever is done
// to both, a few frames later they must look the same, with no call to Hudlet and no polling.

import { expect, shoot, test } from "./support/fixtures.js";

const [WIDTH, HEIGHT] = [260, 420];
test.use({ viewport: { width: 2 * WIDTH, height: HEIGHT } });

const rings = (count) => "<hud-ring value=0.7></hud-ring>".repeat(count);
const row = `<div class=row><b>Name</b><i></i>${rings(5)}</div>`;
const CONTENT = `<p id=title></p><div class=card id=a>${rings(3)}</div>
  <div class=card id=b><button></button><div>${rings(2)}</div><u id=badge></u></div>
  <details><summary></summary><div>${rings(2)}</div></details>
  <div id=table>${row.repeat(4)}</div><div class=card id=c>${rings(2)}</div><u id=late></u>`;
const STYLE = `<style>
  body { display: flex; font: 10px/0 monospace }
  .half { flex: none; width: ${WIDTH}px; height: ${HEIGHT}px; overflow: clip; position: relative; isolation: isolate }
  .stage { display: block; position: relative; height: 400px }
  input, button, summary, #title { display: block; height: 10px; width: 30px; margin: 0; padding: 0; border: 0; outline: 0; appearance: none; list-style: none }
  hud-ring { width: 30px; vertical-align: top; --hud-color: #d02; --hud-thickness: 8px }
  .card { padding: 4px; background: #cde }
  u { display: block; width: 40px; height: 10px; background: #080 }
  #table { overflow: auto; scrollbar-width: none; width: 160px; height: 70px }
  .row { display: flex; width: 400px } .row b { width: 40px; background: #fa0; font-size: 0 } .row i { width: 20px }
</style>`;

/** Each is declarations, and the elements that they may be given to. */
const EFFECTS = [
  ...["visibility:hidden", "display:none", "margin-left:17px", "padding-top:9px", "translate:12px 14px"].map(
    (effect) => [effect, "#a", "#b", "#c hud-ring", "#table", "#b div"],
  ),
  ...["opacity:0.5", "clip-path:inset(0 0 50%)", "content-visibility:hidden", "height:12px;overflow:hidden"].map(
    (effect) => [effect, "#a", "#b", "#c"],
  ),
  ["height:31px", "#title", "#badge"],
  ["position:relative", "#a", "#b", "#c"],
  ["position:absolute;left:10px;top:20px", "#title", "#badge", "#late"],
  ["position:relative;top:18px;background:#00f", "#title", "button"],
  ["position:sticky;left:0", ".row b"],
  ['content:"";position:absolute;left:8px;top:18px;width:50px;height:9px;background:#0aa', "#a::before", "#c::after"],
];

async function openTwins(page, open, css) {
  const half = (tag) => `<div class=half><input type=checkbox><${tag} class=stage>${CONTENT}</${tag}></div>`;
  await open(`${STYLE}<style>${css}</style><style id=edited></style><nav></nav>${half("hud-stage")}${half("div")}`);
  return async (name, change, argument) => {
    await page.evaluate(change, argument);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await nextFrame();
    });
    const pixels = await shoot(page);
    const [left, right] = [0, WIDTH].map((x) => pixels.crop(x, 0, WIDTH, HEIGHT));
    expect(left.difference(right).worst, name).toBeLessThanOrEqual(2);
  };
}

test("a stage follows selectors, states, queries, pseudo-elements and sticky cells", async ({ page, open }) => {
  const step = await openTwins(
    page,
    open,
    `.off + div { visibility: hidden }
    .card:has([aria-pressed=true]) { opacity: 0.4 }
    body:has(nav:hover) #c { opacity: 0.2 }
    body:has(button:focus) #a { filter: invert() }
    :checked + * #c { visibility: hidden }
    @media (prefers-color-scheme: dark) { #c { opacity: 0.6 } }
    #b { container-type: inline-size } @container (width < 200px) { #b div { opacity: 0.3 } }
    nav { position: fixed; bottom: 0; width: 100%; height: 9px; z-index: 1 }
    ::details-content { height: 0; overflow: clip; transition: height 100s steps(2, start), content-visibility 100s allow-discrete }
    [open]::details-content { height: 30px }
    .sticky b { position: sticky; left: 0 }`,
  );
  await step("a sibling's class", () => $$("#title").map((title) => title.classList.add("off")));
  await step("and back", () => $$("#title").map((title) => title.classList.remove("off")));
  await step(":has()", () => $$("button").map((button) => button.setAttribute("aria-pressed", "true")));
  await step("and back", () => $$("button").map((button) => button.removeAttribute("aria-pressed")));
  expect(await page.locator("hud-stage canvas").count(), "the stage's and the scroller's").toBe(2);
  await page.mouse.move(9, HEIGHT - 4);
  await step(":hover outside", () => {});
  await page.mouse.move(9, HEIGHT - 14);
  await step(":focus", () => $$("button")[1].focus());
  await step("blur", () => document.activeElement.blur());
  await page.emulateMedia({ colorScheme: "dark" });
  await step("a media query", () => {});
  await page.emulateMedia({ colorScheme: "light" });
  await step("a container query", () => $$("#b").map((card) => card.style.setProperty("width", "150px")));
  await step(":checked by a script", () => $$("input").map((input) => Object.assign(input, { checked: true })));
  await step("and back", () => $$("input").map((input) => Object.assign(input, { checked: false })));
  await step("half open", () => $$("details").map((details) => details.toggleAttribute("open")));
  await step("closing", () => $$("details").map((details) => details.toggleAttribute("open")));
  await step("animate()", () =>
    $$("#title").map((title) => title.animate({ height: "23px" }, { duration: 1, fill: "both" }).id),
  );
  await step("scrolled", () => $$("#table").map((table) => table.scrollTo(0, 10)));
  await step("a rule in a scroller", () => $("#edited").sheet.insertRule(".row i { flex: 0 0 23px }"));
  await step("sticky", () => $$("#table").map((table) => table.classList.add("sticky")));
  await step("under sticky", () => $$("#table").map((table) => table.scrollTo(45, 0)));
  await page.evaluate(() => $("#edited").sheet.insertRule("#c { opacity: 0.3 }"));
  await expect(page.locator("hud-stage #c canvas"), "a fade with no event").toHaveCount(2);
  await step("a fade with no event", () => {});
});

for (const seed of (process.env.WALK_SEEDS ?? "1").split(",").map(Number)) {
  test(`a stage looks like lone widgets along a random walk of styles (seed ${seed})`, async ({ page, open }) => {
    let state = seed;
    const any = (list) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return list[Math.floor((state / 2 ** 32) * list.length)];
    };
    const rules = Array.from({ length: 40 }, (_, index) => {
      const [effect, ...targets] = any(EFFECTS);
      const [cause, prefix] = any([
        ["sibling", `.on${index} + *`],
        ["has", `body:has(nav.on${index})`],
        ["ancestor", `.stage.on${index}`],
        ["text", ""],
        // With no event, only what moves or hides a widget is noticed.
        [/^(visibility|display|margin|padding|translate|height:31)/.test(effect) ? "rule" : "text", ""],
      ]);
      return { index, cause, css: `${prefix} ${any(targets)} { ${effect.replaceAll(";", "!important;")} !important }` };
    });
    const inSheet = ({ cause }) => cause === "text" || cause === "rule";
    const step = await openTwins(page, open, rules.flatMap((rule) => (inSheet(rule) ? [] : rule.css)).join(""));
    const toggle = ({ index, cause, css }) => {
      const switches = { sibling: "input", has: "nav", ancestor: ".stage" }[cause];
      if (switches) return $$(switches).map((element) => element.classList.toggle(`on${index}`));
      window.sheets ??= [];
      if (cause === "text") {
        sheets[index] ??= $("nav").appendChild(document.createElement("style"));
        sheets[index].textContent = sheets[index].textContent ? "" : css;
      } else {
        sheets[index] ??= new CSSStyleSheet();
        if (!document.adoptedStyleSheets.includes(sheets[index])) document.adoptedStyleSheets.push(sheets[index]);
        if (sheets[index].cssRules.length) sheets[index].deleteRule(0);
        else sheets[index].insertRule(css);
      }
    };
    const active = [];
    for (const rule of rules) {
      const story = () => active.map(({ cause, css }) => `${cause}: ${css}`).join("\n");
      if (active.length === 4) await step(`the first undone of\n${story()}`, toggle, active.shift());
      active.push(rule);
      await step(story(), toggle, rule);
      if (rule.index % 8 === 7) {
        const offsets = [any([0, 45, 130]), any([0, 20])];
        await step(`scrolled with\n${story()}`, (to) => $$("#table").map((table) => table.scrollTo(...to)), offsets);
      }
    }
  });
}
