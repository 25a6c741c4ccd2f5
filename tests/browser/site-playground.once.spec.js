import { readFileSync } from "node:fs";
import { countColor, expect, shoot, stats, test } from "./support/site.js";

const WIDGETS = ["Ring", "Counter", "Minimap"];

test.use({ viewport: { width: 900, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] });

const option = (page, name) => page.locator("#options").getByLabel(name, { exact: true });
const widget = (page) => page.locator("#preview > *");

async function copied(page, button) {
  await button.click();
  await expect(button).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("every option has a control, and every preset draws with no complaint", async ({ page, visit }) => {
  const { declarations } = JSON.parse(readFileSync("dist/pkg/custom-elements.json", "utf8")).modules[0];
  await visit("playground.html");
  await stats(page);
  for (const name of WIDGETS) {
    await page.getByRole("radio", { name }).check();
    const { attributes, cssProperties } = declarations.find(({ tagName }) => tagName === `hud-${name.toLowerCase()}`);
    const labels = await page.locator("#options label").allTextContents();
    expect(labels).toEqual(expect.arrayContaining([...attributes, ...cssProperties].map((each) => each.name)));

    for (const preset of await page.locator("#presets button").all()) {
      await preset.click();
      await expect(preset).toHaveAttribute("aria-pressed", "true");
      await widget(page).evaluate((element) => element.settled);
      if (name === "Minimap") await expect(widget(page)).not.toHaveJSProperty("markerCount", 0);
      expect((await shoot(widget(page))).isBlank, await preset.textContent()).toBe(false);
      await expect(page.locator("#message")).not.toHaveClass(/problem/);
    }
  }
});

test("controls change the widget, and both the link and the code bring it back", async ({ page, visit, siteUrl }) => {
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

  const [html, script] = [
    await copied(page, page.locator(".listing button").first()),
    await copied(page, page.locator(".listing button").last()),
  ];
  const body = `<!doctype html><link rel="icon" href="data:,">${html}<script type="module">${script}</script>`;
  await page.route(`${siteUrl}mine.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${siteUrl}mine.html`);
  await expect(page.locator("hud-ring")).toHaveJSProperty("label", '<b>"R&D"</b>');
  // The script's last line sets 0.9.
  await expect.poll(async () => Math.abs((await green()) / (3.6 * quarterPie) - 1)).toBeLessThan(0.03);
});

test("a complaint stays on show while the ring's percentage keeps up", async ({ page, visit }) => {
  await visit("playground.html");
  await expect(widget(page)).toHaveText("72%");
  await option(page, "stack").fill("[{value: 1}]");
  await expect(page.locator("#message")).toContainText("must be JSON");
});

test("links of format 1 open, and others say what was left out", async ({ page, visit }) => {
  // People have saved links like these. They must never need an edit.
  await visit("playground.html#v=1&widget=counter&value=255&base=16&prefix-text=0x&--hud-color=teal");
  await expect(widget(page)).toHaveJSProperty("formatted", "0xFF");
  await visit("playground.html#v=1&widget=ring&stack=%5B%7B%22value%22%3A0.5%2C%22color%22%3A%22red%22%7D%5D");
  await expect(widget(page)).toHaveJSProperty("stack.0.value", 0.5);
  await visit("playground.html#v=1&widget=minimap&markers=earthquakes&geo=true&shape=circle");
  await expect(widget(page)).toHaveJSProperty("markerCount", 1679, { timeout: 60_000 });

  await visit("playground.html#v=1&widget=ring&value=0.4&glow=3&mask=media/unknown.svg");
  await expect(widget(page)).toHaveJSProperty("value", 0.4);
  await expect(page.locator("#message")).toHaveText("Left out of the link: glow, mask.");
  await visit("playground.html#v=2&widget=counter&value=7");
  await expect(page.locator("#message")).toContainText("format is 2");
  await expect(page.getByRole("radio", { name: "Counter" })).toBeChecked();
});

const CITIES = [
  [8.54, 47.37],
  [-0.13, 51.5],
];
const PLOTS = [
  [1234.5, 10],
  [20, 2000.25],
];
const geoJson = (geometries) =>
  JSON.stringify({
    type: "FeatureCollection",
    features: geometries.map((geometry) => ({ type: "Feature", properties: {}, geometry })),
  });

/** Each file's content, and the places that it holds. */
const GOOD_FILES = {
  "clean.csv": ["name,lon,lat\nZürich,8.54,47.37\nLondon,-0.13,51.5\n", CITIES],
  "semicolons.csv": ["\uFEFFName;LATITUDE; Longitude \r\nZürich;47,37;8,54\r\n;;\r\n\r\nLondon;51,5;-0,13\r\n", CITIES],
  "quoted.csv": ['Cities, 2024\nLat (°),Lng (°),Name\n"47,37","8,54","Zürich, CH"\n"51,5","-0,13",London', CITIES],
  "latin.csv": [Buffer.from("sep=;\nname;lat;lon\nZürich;47.37° N;8.54° E\nLondon;51.5 N;0.13 W", "latin1"), CITIES],
  "unicode.txt": [Buffer.from("\uFEFFlon\tlat\r\n8,54\t47,37\r\n-0,13\t51,5\r\n", "utf16le"), CITIES],
  "points.geojson": [`\uFEFF${geoJson(CITIES.map((coordinates) => ({ type: "Point", coordinates })))}`, CITIES],
  "german.csv": ["X;Y\n1.234,5;10\n20;2.000,25", PLOTS],
  "gaps.csv": ['x,y,note\n"1,234.5",10,\n,,not surveyed\n20,"2,000.25",', PLOTS],
};

const BAD_FILES = {
  "empty.csv": ["\n", "it is empty"],
  "people.csv": ["name,age\nAda,36", "columns named longitude and latitude, or x and y"],
  "header.csv": ["lon,lat\n", "no row under its header"],
  "words.csv": ["lon,lat\n1,2\neast,3", 'in row 3, lon "east" isn\'t a number'],
  "swapped.csv": ["lat,lon\n139.7,35.7", "Are the columns swapped?"],
  "unquoted.csv": ["lon,lat\n8,54,47,37", "row 2 has more cells than the header"],
  "ambiguous.csv": ['x,y\n"1,234",5', "is ambiguous"],
  "unclosed.csv": ['lon,lat,name\n1,2,"Oslo\n3,4,Bern', "quotation mark"],
  "book.xlsx": [Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 6, 0]), "Save a workbook as CSV"],
  "cut.geojson": ['{"type": "FeatureCollection", "feat', "isn't valid JSON"],
  "roads.geojson": [geoJson([{ type: "LineString", coordinates: CITIES }]), "LineString"],
};

test("dropped files load as spreadsheets save them, or say why not and lose nothing", async ({ page, visit }) => {
  const drop = (name, content) =>
    page.locator("#preview").evaluate(
      (target, [name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(content)]],
    );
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

  await visit("playground.html#minimap");
  await expect(widget(page)).toHaveJSProperty("markerCount", 320, { timeout: 60_000 });
  for (const [name, [content, places]] of Object.entries(GOOD_FILES)) {
    await drop(name, content);
    await expect(message).toContainText(`${name}: 2 markers`);
    expect(await pickedAt(places), name).toEqual(places);
  }
  await expect(message).toContainText("1 row without coordinates");

  for (const [name, [content, cause]] of Object.entries(BAD_FILES)) {
    await drop(name, content);
    await expect(message).toContainText(`${name} wasn't loaded`);
    await expect(message).toContainText(cause);
  }
  expect(await pickedAt(PLOTS)).toEqual(PLOTS);

  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles("node_modules/vega-datasets/data/airports.csv");
  await expect(message).toContainText("airports.csv: 3,376 markers");
});
