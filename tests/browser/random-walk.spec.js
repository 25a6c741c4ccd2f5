import { expect, settle, test } from "./support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "./support/trio.js";

/** Runs in the page. It finds the API in the manifest, so a new option is walked with no change here. */
async function walk({ seed, steps }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const any = (list) => list[Math.floor(random() * list.length)];
  const { declarations } = (await (await fetch("/pkg/custom-elements.json")).json()).modules[0];
  const canvas = (side) => Object.assign(document.createElement("canvas"), { width: side, height: side });
  const painted = canvas(8);
  painted.getContext("2d").fillRect(0, 0, 5, 5);

  const numbers = [0, -0, 1, -1, 2, 3, 0.5, 16, 64, 256, 360, 1e-320, 1e9, 2 ** 32, 1e39, -1e308, 1e308, NaN, Infinity];
  const words = [
    "",
    " ",
    "a",
    "red",
    "12,5",
    "50%",
    "1e400",
    "0 0 1 1",
    "0 0 0 0",
    "-1e308 0 1e308 1",
    "2 2",
    "24:60",
    "ar-EG",
    "<b>",
    "👩‍🚀\ud800",
    "1 red",
    "__proto__",
    "9".repeat(70),
  ];
  const scalar = () =>
    any(any([numbers, numbers, words, [null, undefined, true, false, 10n ** 30n, Symbol("s"), () => {}]]));
  const number = () => (random() < 0.7 ? random() * 100 : any(numbers));
  const marker = () => ({
    x: number(),
    y: number(),
    [any(["id", "icon", "rotation", "size", "color", "layer", "pinned", "label", "zoom", "value"])]:
      random() < 0.5 ? any(["a", 1]) : scalar(),
  });
  const value = () =>
    any([
      scalar,
      scalar,
      scalar,
      number,
      marker,
      () => Array.from({ length: any([0, 1, 3]) }, any([marker, marker, scalar])),
      () => ({
        x: Float32Array.of(number(), number()),
        y: any([Float64Array.of(1, 2), BigInt64Array.of(1n, 2n), Uint8Array.of(1), [scalar(), 2]]),
        size: scalar(),
      }),
      () =>
        any([
          painted,
          canvas(0),
          { a: painted },
          Object.create(null),
          new Date(NaN),
          { animate: false },
          { style: "percent" },
          { visible: false },
          { rotate: true },
          { duration: 50 },
          [{ id: "a", circle: [number(), number()], radius: number() }],
        ]),
    ])();
  /** Half the time, something that the option's type allows. */
  const valueFor = ({ text }) => {
    const choices =
      text.match(/(?<=")\w+(?=")/g) ?? { boolean: [true, false], number: numbers, ImageSource: [painted] }[text];
    return choices && random() < 0.5 ? any(choices) : value();
  };

  const PARTS_OF_ARGUMENTS = {
    toBlob: ["scale", "type", "quality", "background"],
    setView: ["x", "y", "zoom", "rotation", "duration"],
    fit: ["ids", "padding", "duration"],
    follow: ["rotate"],
    ping: ["color"],
    setIcons: ["icon"],
    setLayer: ["layer", "visible"],
    pickRect: ["px", "py"],
    pushShapes: ["shape"],
    setShapes: ["shape"],
    setData: ["style"],
    markersIn: ["id"],
    openPopup: ["id", "x", "y", "focus"],
  };
  const OTHER_ERRORS = {
    loadFog: /^image .*could not be read/,
    saveFog: /^the fog can't be saved, since the map has no bounds or markers/,
    toBlob: /^toBlob needs something with a size/,
    toSVG: /^toSVG needs something with a size/,
    markersIn: /^no shape has the id/,
    openPopup: /^(no marker has the id|openPopup takes|a popup is a child of)/,
  };

  const hud = await hudlet.createHud($("#hud"));
  const [widgets, surprises] = [[], []];
  const create = () => {
    const declared = any(declarations.filter(({ tagName }) => tagName !== "hud-stage"));
    const isHandle = random() < 0.3;
    const target = isHandle
      ? hud[declared.name.replace(/Hud(\w+)Element/, "add$1")]()
      : document.createElement(declared.tagName);
    if (!isHandle) any($$("#staged, #alone")).append(target);
    if (widgets.push({ target, declared, isHandle }) > 9)
      widgets.splice(Math.floor(random() * 9), 1)[0].target.remove();
  };
  /** An error must be one of ours that starts by naming an argument of this call, or a part of one. */
  const call = async (name, subjects, method) => {
    try {
      await method();
    } catch (error) {
      const isRefusal =
        (error instanceof TypeError || error instanceof RangeError) &&
        [...subjects, ...(PARTS_OF_ARGUMENTS[name] ?? [])].includes(/^\w+/.exec(error.message)?.[0]);
      if (!isRefusal && !OTHER_ERRORS[name]?.test(error.message)) surprises.push(`${name}: ${error.stack}`);
    }
  };

  for (let step = 0; step < steps; step++) {
    if (step % 25 === 0) create();
    const { target, declared, isHandle } = any(widgets);
    const { name, kind, type, parameters, readonly, attribute } = any(declared.members);
    const roll = random();
    if (roll < 0.02 && !isHandle) any([...$$("#staged, #alone"), document.createElement("div")]).append(target);
    else if (roll < 0.1) {
      const property = any(declared.cssProperties).name;
      const option = any([
        property.slice(6).replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
        "x",
        "width",
        "font",
        "transform",
      ]);
      if (isHandle)
        await call("set", [option], () =>
          target.set({ [option]: option === "transform" ? Array.from({ length: 16 }, number) : value() }),
        );
      // A software GPU takes seconds over glyphs much larger than these.
      else if (roll < 0.05) target.style.fontSize = any(["0px", "1px", "40px", "400px"]);
      else target.style.setProperty(property, any(["0px", "-5px", "1e9px", "300%", "red", "1ms", "red, blue", "40px"]));
    } else if (kind === "method")
      await call(
        name,
        parameters.map(({ name }) => name),
        () => target[name](...parameters.map(value)),
      );
    else if (readonly) void target[name];
    else if (attribute && !isHandle && roll < 0.3) target.setAttribute(attribute, any(words));
    else target[name] = valueFor(type);
    if (step % 40 === 0) await nextFrame();
  }
  for (const { target } of widgets) target.remove();
  return surprises;
}

for (const seed of (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number)) {
  test(`a random walk over the whole API leaves a page that draws (seed ${seed})`, async ({ page, open, backend }) => {
    await page.setViewportSize({ width: 320, height: 320 });
    await open(`${trio()}<style>#staged, #alone { height: 100px; overflow: hidden } :is(#staged, #alone) > * { max-width: 50px; max-height: 50px }</style>
      <hud-stage id=staged></hud-stage><div id=alone></div><canvas id=hud width=100 height=20></canvas>`);
    expect(await page.evaluate(walk, { seed: seed + (backend === "webgl2" ? 1000 : 0), steps: 4000 })).toEqual([]);
    await page.evaluate(feedTrio);
    await settle(page);
    expect(await page.evaluate(() => hudlet.stats())).toMatchObject({ backend, widgets: 3 });
    expectTrio(await shootTrio(page));
  });
}
