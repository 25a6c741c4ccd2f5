import { readFileSync } from "node:fs";
import { Pixels } from "./support/pixels.js";
import { countColor, expect, shoot, stats, test } from "./support/site.js";

const WIDGETS = ["Ring", "Bar", "Counter", "Sparkline", "Minimap"];

test.use({ viewport: { width: 900, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] });

const option = (page, name) => page.locator("#options").getByLabel(name, { exact: true });
const widget = (page) => page.locator("#preview > *");

async function copied(page, button) {
  await button.click();
  await expect(button).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * A screenshot is slow, so each page gathers its widgets on one sheet, in cells that start at whole pixels. The
 * sheet sets no typeface, because the code must bring that along.
 */
const SHEET = `<style>
  #sheet { position: fixed; inset: 0; z-index: 9; display: flex; flex-flow: row-reverse wrap; align-content: start; font-size: 16px; color: #000; background: #fff }
  #sheet > * { display: grid; place-items: start }
  #sheet :not(hud-counter, div) { line-height: 1.5 }
</style><div id="sheet" style="display: none"></div>`;

/** Gives a picture of each widget on the sheet, by its cell's title. */
async function shootSheet(page) {
  await page.setViewportSize({ width: 1400, height: 2800 });
  const boxes = await page.locator("#sheet").evaluate(async (sheet) => {
    sheet.style.display = "";
    // A spinner never rests, so no two pictures of it agree.
    const spinner = sheet.querySelector("[indeterminate]");
    await spinner.settled;
    if (!spinner.shadowRoot.querySelector(".drawn")) throw new Error("the spinner isn't drawn");
    spinner.parentElement.remove();
    const cells = [...sheet.children];
    await Promise.all(cells.map((cell) => cell.querySelector("[style]").settled));
    for (const cell of cells) {
      const { width, height } = cell.getBoundingClientRect();
      Object.assign(cell.style, { width: `${Math.ceil(width)}px`, height: `${Math.ceil(height)}px` });
    }
    await new Promise(requestAnimationFrame);
    await Promise.all(cells.map((cell) => cell.querySelector("[style]").settled));
    return cells.map((cell) => [cell.title, cell.getBoundingClientRect().toJSON()]);
  });
  const pixels = await shoot(page);
  return new Map(boxes.map(([title, { x, y, width, height }]) => [title, pixels.crop(x, y, width, height)]));
}

test("every option has a control, and every preset draws the same when it is pasted", async ({
  page,
  visit,
  ownPage,
}) => {
  const { declarations } = JSON.parse(readFileSync("dist/pkg/custom-elements.json", "utf8")).modules[0];
  await page.setViewportSize({ width: 500, height: 400 });
  await visit("playground.html");
  await stats(page);
  await page.evaluate((sheet) => document.body.insertAdjacentHTML("beforeend", sheet), SHEET);
  const presets = [];
  for (const name of WIDGETS) {
    await page.getByRole("radio", { name }).check();
    const { attributes, cssProperties } = declarations.find(({ tagName }) => tagName === `hud-${name.toLowerCase()}`);
    const labels = await page.locator("#options label").allTextContents();
    expect(labels).toEqual(expect.arrayContaining([...attributes, ...cssProperties].map((each) => each.name)));

    const gathered = await page.locator("#presets button:visible").evaluateAll(async (buttons, name) => {
      const all = [];
      for (const button of buttons) {
        const html = document.querySelector("#html");
        const listed = new Promise((resolve) => new MutationObserver(resolve).observe(html, { childList: true }));
        button.click();
        const [widget, title] = [document.querySelector("#preview > *"), `${name}: ${button.textContent}`];
        await Promise.all([listed, widget.settled]);
        while (widget.markerCount === 0) await new Promise(requestAnimationFrame);
        const listings = [...document.querySelectorAll(".listing code")].map((code) => code.textContent);
        const problem = document.querySelector("#message.problem")?.textContent;
        all.push({ title, listings, problem, pressed: button.ariaPressed });
        const cell = Object.assign(document.createElement("div"), { title });
        document.querySelector("#sheet").prepend(cell);
        cell.append(widget);
      }
      return all;
    }, name);
    presets.push(...gathered);
  }
  expect(presets.filter(({ problem, pressed }) => problem || pressed !== "true")).toEqual([]);
  const shown = await shootSheet(page);

  // One tab serves for both pages, because a browser draws a tab in the background slowly or not at all.
  await page.goto(ownPage(`<body>${SHEET}`));
  await page.evaluate(async (presets) => {
    for (const { title, listings } of presets) {
      const cell = Object.assign(document.createElement("div"), { title });
      // The code sets up the first element of its kind.
      document.querySelector("#sheet").prepend(cell);
      const code = `${listings[0]}<script type="module">${listings[1]}\npasted()</script>`;
      await new Promise((resolve) => {
        window.pasted = resolve;
        cell.append(document.createRange().createContextualFragment(code));
      });
    }
  }, presets);
  const pasted = await shootSheet(page);
  expect(shown.size).toBe(presets.length - 1);
  for (const [title, picture] of shown) {
    expect(picture.isBlank, title).toBe(false);
    expect.soft(pasted.get(title).difference(picture).mean, title).toBeLessThan(0.2);
  }
});

test("controls change the widget, and both the link and the code bring it back", async ({ page, visit, ownPage }) => {
  const green = async () => countColor(await shoot(page.locator("hud-ring")), [0, 160, 0]);
  await visit("playground.html");
  await stats(page);
  await option(page, "cap").selectOption("");
  await option(page, "value slider").fill("0.25");
  await option(page, "--hud-thickness").fill("100%");
  await option(page, "--hud-color").fill("#00a000");
  await option(page, "counterclockwise").check();
  await expect(widget(page)).toHaveText("25%");
  await option(page, "content").fill("");
  await option(page, "label").fill('<b>"R&D"</b>');
  const quarterPie = (Math.PI * 110 ** 2) / 4;
  await expect.poll(async () => Math.abs((await green()) / quarterPie - 1)).toBeLessThan(0.03);

  await option(page, "sweep").fill("12,5");
  await expect(page.locator("#message")).toContainText("ambiguous");
  await option(page, "sweep").fill("");

  const link = await copied(page, page.locator("#share"));
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect(option(page, "counterclockwise")).toBeChecked();
  await expect(widget(page)).toHaveJSProperty("label", '<b>"R&D"</b>');
  await expect(widget(page)).toHaveJSProperty("value", 0.25);

  // The code is two tab stops from the presets.
  await page.getByRole("button", { name: "Yours" }).focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press("Tab");
  await expect(page.locator("#copy")).toBeFocused();
  const code = await copied(page, page.locator("#copy"));
  expect(code).toContain(await copied(page, page.locator(".listing button").first()));
  expect(code.replaceAll("\n  ", "\n")).toContain(await copied(page, page.locator(".listing button").last()));
  await page.goto(ownPage(code));
  await expect(page.locator("hud-ring")).toHaveCSS("font-family", "system-ui, sans-serif");
  await expect(page.locator("hud-ring")).toHaveJSProperty("label", '<b>"R&D"</b>');
  await expect.poll(async () => Math.abs((await green()) / quarterPie - 1)).toBeLessThan(0.03);
});

test("a widget downloads as SVG and as PNG with its text, and a setpoint and an alarm reach the page", async ({
  page,
  visit,
}) => {
  const downloaded = async (format) => {
    const event = page.waitForEvent("download");
    await page.getByRole("button", { name: `Download ${format}` }).click();
    expect((await event).suggestedFilename()).toBe(`r-d.${format.toLowerCase()}`);
    return readFileSync(await (await event).path());
  };
  const settings = {
    label: "R&D",
    value: 0.25,
    content: "<1>",
    width: "100px",
    "font-size": "30px",
    "--hud-color": "red",
  };
  await visit(`playground.html#${new URLSearchParams({ v: 2, widget: "ring", ...settings })}`);
  const [source, png] = [String(await downloaded("SVG")), new Pixels(await downloaded("PNG"))];
  expect(source).toContain("&lt;1&gt;</text>");
  const rendered = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return [...pen.getImageData(0, 0, 200, 200).data];
  }, source);
  expect([png.width, png.height]).toEqual([200, 200]);
  for (const picture of [png, new Pixels({ width: 200, height: 200, data: Buffer.from(rendered) })]) {
    expect(picture.polar(45, 94)).toEqual([255, 0, 0, 255]);
    expect(picture.polar(225, 94)[3]).toBeLessThan(128);
    expect(picture.crop(50, 70, 100, 60).sum(([, , , alpha]) => alpha > 200)).toBeGreaterThan(200);
  }

  await page.getByRole("button", { name: "Setpoint" }).click();
  await widget(page).press("ArrowUp");
  await expect(option(page, "target")).toHaveValue("22.5");
  await expect(page.locator("#html")).toContainText('target="22.5"');
  await page.getByRole("button", { name: "Alarm" }).click();
  await expect(page.locator("#message")).toContainText(":state(warning)");
  await option(page, "value").fill("67e9");
  await expect(page.locator("#message")).toContainText(":state(critical)");
});

test("a wrong field is marked until it is right, and nothing typed is lost", async ({ page, visit }) => {
  const marked = () =>
    page.locator("#options [aria-invalid]").evaluateAll((all) => all.map(({ id }) => id.slice(7)).sort());
  await visit("playground.html");
  const typos = { "--hud-color": "blu", progress: "o.5", stack: "[{value: 1}]", width: "300" };
  for (const [name, text] of Object.entries(typos)) await option(page, name).fill(text);
  await option(page, "label").fill("Mine");
  await expect.poll(marked).toEqual(Object.keys(typos));
  await expect(page.locator("#message")).toContainText("It needs a unit, as in 300px");
  await expect(option(page, "value")).toHaveValue("0.72");
  await expect(widget(page)).toHaveJSProperty("value", 0.72);
  await expect(widget(page)).toHaveText("72%");

  // A fault of two fields ends when either is mended.
  for (const name of Object.keys(typos)) await option(page, name).fill(name === "progress" ? "0.5" : "");
  await expect(widget(page)).toHaveText("50%");
  await option(page, "logarithmic").check();
  await expect.poll(marked).toEqual(["logarithmic"]);
  await option(page, "min").fill("0.01");
  await expect.poll(marked).toEqual([]);
  await option(page, "max").fill("0.010");
  await expect.poll(marked).toEqual(["max"]);
  await expect(page.locator("#message")).toContainText("min and max are both 0.01");
  await option(page, "max").fill("");
  await expect.poll(marked).toEqual([]);

  const expectMine = async () => {
    await expect(widget(page)).toHaveJSProperty("label", "Mine");
    await expect(option(page, "value")).toHaveValue("0.72");
  };
  await page.getByRole("radio", { name: "Counter" }).check();
  await page.getByRole("radio", { name: "Ring" }).check();
  await expectMine();
  for (const undo of [() => page.goBack(), () => page.getByRole("button", { name: "Yours" }).click()]) {
    await page.getByRole("button", { name: "Compass" }).click();
    await expect(widget(page)).toHaveJSProperty("label", "Heading");
    await page.getByRole("button", { name: "New value" }).click();
    await expect(page.getByRole("button", { name: "Compass" })).toHaveAttribute("aria-pressed", "true");
    await undo();
    await expectMine();
  }
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(widget(page)).toHaveJSProperty("caption", "Speed");
});

test("the preview stays in sight, a long counter fits, and a link has the map's view", async ({ page, visit }) => {
  await visit("playground.html#v=1&widget=counter&value=123456789012345678901234&font-size=80px");
  await expect
    .poll(async () => (await widget(page).boundingBox()).width)
    .toBeLessThan((await page.locator("#preview").boundingBox()).width);
  await page.locator("#filter").fill("blur length");
  await expect(page.locator("#options label:visible")).toContainText(["blur-length"]);
  await expect(option(page, "value")).toBeHidden();
  await page.locator("#filter").fill("");
  for (const viewport of [
    { width: 375, height: 667 },
    { width: 1280, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    await page.locator("#filter").focus();
    for (let press = 0; press < 24; press++) await page.keyboard.press("Tab");
    await expect(page.locator("#preview")).toBeInViewport({ ratio: 0.95 });
  }

  await visit("playground.html#minimap");
  await expect(widget(page)).toHaveJSProperty("markerCount", 320, { timeout: 60_000 });
  for (const key of ["+", "ArrowLeft"]) await widget(page).press(key);
  await widget(page).evaluate((map) => map.settled);
  const view = await widget(page).evaluate((map) => map.view);
  expect(view.zoom).toBeGreaterThan(1);
  await page.goto(`${(await copied(page, page.locator("#share"))).replace("?", "?again&")}`);
  await expect
    .poll(() => widget(page).evaluate((map) => map.view))
    .toEqual({
      ...view,
      x: expect.closeTo(view.x, 4),
      y: expect.closeTo(view.y, 4),
      zoom: expect.closeTo(view.zoom, 2),
    });
});

test("links of format 1 open, and others say what was left out", async ({ page, visit }) => {
  // People have saved links like these. They must never need an edit.
  await visit("playground.html#v=1&widget=counter&value=255&base=16&prefix-text=0x&--hud-color=teal");
  await expect(widget(page)).toHaveJSProperty("formatted", "0xFF");
  await visit("playground.html#v=1&widget=ring&stack=%5B%7B%22value%22%3A0.5%2C%22color%22%3A%22red%22%7D%5D");
  await expect(widget(page)).toHaveJSProperty("stack.0.value", 0.5);
  await visit("playground.html#v=1&widget=minimap&markers=earthquakes&geo=true&shape=circle");
  await expect(widget(page)).toHaveJSProperty("markerCount", 1679, { timeout: 60_000 });

  for (const [version, rolls] of [
    [1, true],
    [2, false],
  ]) {
    await visit(`playground.html#v=${version}&widget=bar&value=0.5&readout=true`);
    await expect(widget(page)).toHaveJSProperty("readoutRoll", rolls);
  }
  await visit("playground.html#v=1&widget=ring&progress=0.2&value=0.9");
  await expect(widget(page)).toHaveJSProperty("value", 0.2);
  await visit("playground.html#v=1&widget=ring&value=0.4&glow=3&mask=media/unknown.svg");
  await expect(widget(page)).toHaveJSProperty("value", 0.4);
  await expect(page.locator("#message")).toHaveText("Left out of the link: glow, mask.");
  await visit("playground.html#v=1&widget=minimap&tiles=tiles/{z}/{x}/{y}.png");
  await expect(page.locator("#message")).toHaveText("Left out of the link: tiles.");
  await visit("playground.html#v=3&widget=counter&value=7");
  await expect(page.locator("#message")).toContainText("format is 3");
  await expect(page.getByRole("radio", { name: "Counter" })).toBeChecked();
});

// tests/unit/playground-files.test.js has the many ways to write a file.
test("a dropped file's columns are shown and can be changed, and a refused one loses nothing", async ({
  page,
  visit,
}) => {
  const places = [
    [8.54, 47.37],
    [139.65, 35.68],
  ];
  /** Its arguments are each file's name and content in turn. */
  const drop = (...files) =>
    page.locator("#preview").evaluate((target, files) => {
      const dataTransfer = new DataTransfer();
      for (let at = 0; at < files.length; at += 2) dataTransfer.items.add(new File([files[at + 1]], files[at]));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  const pickedAt = (places) =>
    widget(page).evaluate(
      (map, places) =>
        places.map((place) => {
          const { x, y } = map.project(...place);
          const picked = map.pick(x, y);
          return picked && [picked.x, picked.y];
        }),
      places,
    );
  const message = page.locator("#message");

  await visit("playground.html");
  await option(page, "label").fill("Mine");
  await drop("swapped.csv", "name,lat,lon\nZürich,8.54,47.37\nTokyo,139.65,35.68\nNowhere,,");
  await expect(message).toContainText("swapped.csv wasn't loaded: row 3", { timeout: 60_000 });
  await expect(widget(page)).toHaveJSProperty("label", "Mine");

  const column = (name) => page.locator("#columns").getByRole("combobox", { name });
  await expect(column("longitude").locator(":checked")).toHaveText("lon");
  await column("longitude").selectOption("lat");
  await column("latitude").selectOption("lon");
  await expect(message).toContainText("2 markers, and 1 row left out: row 4 has no coordinates");
  await expect.poll(() => pickedAt(places)).toEqual(places);
  await expect(page.locator("#js")).toContainText('x: 139.65, y: 35.68, label: "Tokyo"');

  await drop("cut.geojson", '{"type": "Feat');
  await expect(message).toContainText("cut.geojson wasn't loaded");
  expect(await pickedAt(places)).toEqual(places);
  await drop("plots.csv", "x,y\n1000,10\n20,2000");
  await expect.poll(() => pickedAt([[20, 2000]])).toEqual([[20, 2000]]);
  await page.goBack();
  await expect.poll(() => pickedAt(places)).toEqual(places);

  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles("node_modules/vega-datasets/data/airports.csv");
  await expect(message).toContainText("airports.csv: 3,376 markers");

  // The corners of a round map, and a colour that only a style sheet can have.
  await page.getByRole("button", { name: "Radar" }).click();
  const corners = [0, 1, 2, 3].map((corner) => [8 + (corner % 2), 47 + (corner >> 1) * 0.7]);
  const colors = ["teal", "inherit", "var(--none)", '"rgb(1, 2, 3"'];
  const rows = corners.map((place, index) => [...place, colors[index]].join());
  await drop("corners.csv", ["lon,lat,colour", ...rows].join("\n"), "second.csv", "lon,lat\n1,2");
  await expect(message).toContainText(`4 markers. The usual colour is used where row 3 has colour "inherit"`);
  await expect(message).toContainText("with 2 more like it");
  await expect(message).toContainText("It was read as ASCII");
  await expect(message).toContainText("second.csv was left out");
  await expect.poll(() => pickedAt(corners)).toEqual(corners);
  await option(page, "label").fill("Corners");
  await expect(widget(page)).toHaveJSProperty("label", "Corners");
  for (const text of ["9° E", "47.5° N", "km across"]) await expect(page.locator("svg.backdrop")).toContainText(text);
  await expect(page.locator("svg.backdrop .land")).toBeVisible();

  await expect(page).toHaveURL(/label=Corners/);
  await page.reload();
  await expect(message).toHaveText("corners.csv wasn't kept when the page reloaded. Open it again.");
});
