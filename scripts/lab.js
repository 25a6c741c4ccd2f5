// Writes the lab's pictures, plots and tables into docs/, from the built site and benches/results/.
// With --dom it times the Lab page's DOM markers in Chromium, and writes that result and nothing else.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";
import { serve } from "./lib/serve.js";
import { fail } from "./lib/shell.js";

const [MANUAL, NATIVE, DOM] = ["docs/lab.md", "benches/results/lab.json", "benches/results/lab-dom.json"];
const DOM_CHART = "minimap-on-the-main-thread";

/** For each of the page's comparisons: a file's name, its selector, and the controls to set first. */
const SHOTS = {
  rings: [
    ["ring-starts", "#rings-exhibit .specimens"],
    ["ring-heads", "#rings-exhibit .specimens", { Progress: "52.5", Start: "0", Tilt: "45", lens: [122, 240] }],
    ["ring-plots", ".charts"],
  ],
  circles: [
    ["circles", "#circles-exhibit .specimens"],
    ["circle-plots", ".charts"],
  ],
  minimap: [["minimap-plots", ".charts"]],
  counter: [
    ["amounts", "#amounts-exhibit .specimens"],
    ["blur", "#blur-exhibit .specimens"],
    ["counter-plots", ".charts"],
  ],
};

async function shoot(page, name, selector, { lens, ...sliders } = {}) {
  for (const [label, value] of Object.entries(sliders)) await page.getByRole("slider", { name: label }).fill(value);
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
  if (lens) {
    const view = page.locator(".view").first();
    const scale = (await view.boundingBox()).width / (await view.locator("canvas").evaluate(({ width }) => width));
    await view.hover({ position: { x: lens[0] * scale, y: lens[1] * scale } });
  }
  const style = ".controls, .chart button, .chart details { display: none !important }";
  await page.locator(selector).screenshot({ path: `docs/images/lab-${name}.png`, style });
}

async function timeDom(page, browser) {
  const chart = page.locator(`#${DOM_CHART}`);
  await page.getByRole("radio", { name: "Minimap" }).check();
  await chart.getByRole("button").click();
  await chart.getByRole("button", { name: "Measure here" }).waitFor();
  const status = await chart.getByRole("status").textContent();
  if (!status.startsWith("Measured")) fail(status);
  const [[, ...columns], ...body] = await chart
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.replaceAll(",", ""))));
  const rows = Object.fromEntries(body.map(([name, ...values]) => [name, values.map(Number)]));
  writeFileSync(
    DOM,
    JSON.stringify({
      browser: `Chromium ${parseInt(browser.version(), 10)} with a software GPU`,
      table: { columns, rows },
    }),
  );
}

function writeTables() {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const tables = { ...read(NATIVE).tables, "main thread by markers": read(DOM).table };
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  const markdown = (name, heading) => {
    const { columns, rows } = tables[name];
    const style = name.includes("error")
      ? { style: "percent" }
      : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
    const titles = columns.map((column) =>
      Number(column) ? Number(column).toLocaleString("en") : column.replace(" 60", ", 60°"),
    );
    const body = Object.entries(rows).map(([technique, values]) =>
      line([technique, ...columns.map((_, index) => values[index]?.toLocaleString("en", style) ?? "")]),
    );
    return `${line([heading, ...titles])}|---|${"--:|".repeat(columns.length)}\n${body.join("")}`;
  };
  const marked = /(<!-- table: (.+?); (.+?) -->\n)[\s\S]*?(?=<!-- \/table -->)/g;
  const manual = readFileSync(MANUAL, "utf8");
  writeFileSync(
    MANUAL,
    manual.replace(marked, (_, opening, name, heading) => `${opening}\n${markdown(name, heading)}\n`),
  );
}

const server = await serve("dist");
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 1300 } });
page.setDefaultTimeout(300_000);
await page.goto(`${server.origin}/lab.html`);
if (process.argv.includes("--dom")) {
  await timeDom(page, browser);
} else {
  for (const [topic, shots] of Object.entries(SHOTS)) {
    await page.locator(`[value="#${topic}"]`).check();
    for (const shot of shots) await shoot(page, ...shot);
  }
  writeTables();
}
await browser.close();
server.close();
