// A plot of recorded figures, which a button replaces with the visitor's own.

import { BACKEND_NAMES } from "../shell/backend.js";
import { create } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { type Axes, plot, relative, type Table } from "./plot.js";
import type { Lab } from "./wasm.js";

/** Larger values are skipped once a frame takes this long, well short of a driver's watchdog. */
const SLOWEST_MS = 250;
const PLOT_WIDTHS = { narrow: 380, wide: 640 };

export interface Meter {
  /** What the figures were measured on, and how. */
  source: string;
  time(technique: string, value: number): Promise<number>;
}

export interface Chart extends Axes {
  id: string;
  title: string;
  recorded: Table;
  source: string;
  /** Whether each value costs more than the last. */
  grows?: boolean;
  /** The technique that the others are divided by. */
  relativeTo?: string;
  /** `arena` is a place on the screen, for a measurement that needs one. */
  meter?: (lab: Lab, arena: HTMLElement) => Promise<Meter>;
}

/** Times a sweep of `src/lab/sweeps.rs`. */
export function gpuMeter(sweep: string, fixedSide?: number) {
  return async (lab: Lab): Promise<Meter> => {
    // A fast GPU needs a large target for its work to outweigh the cost of a pass. A slow one would take minutes.
    const probe = await lab.use((bench) => bench.time("rings by size", "Hudlet", 64, 512));
    const side = fixedSide ?? (probe < 1 ? 2048 : 512);
    const clock = lab.hasTimestamps ? "timestamp queries" : "waiting for the GPU";
    return {
      source: `Measured here at ${side} × ${side} pixels, on ${BACKEND_NAMES[lab.backend]}, by ${clock}.`,
      time: (technique, value) => lab.use((bench) => bench.time(sweep, technique, value, side)),
    };
  };
}

function figures({ columns, rows }: Table, { x }: Axes): HTMLElement {
  const heading = (text: string, scope: string) => create("th", { scope }, text);
  const number = (value: number) => create("td", {}, value.toLocaleString("en", { maximumSignificantDigits: 3 }));
  const head = create("tr", {}, ...[x, ...columns].map((column) => heading(column, "col")));
  const body = Object.entries(rows).map(([name, values]) =>
    create("tr", {}, heading(name, "row"), ...values.map(number)),
  );
  return create("table", {}, create("thead", {}, head), create("tbody", {}, ...body));
}

/** Without a lab, it shows the recorded figures alone. */
export function showChart(chart: Chart, lab: Lab | undefined): HTMLElement {
  const area = create("div", { className: "plot" });
  const arena = create("div", { className: "arena" });
  const numbers = create("div", { tabIndex: 0, role: "group", ariaLabel: `Figures: ${chart.title}` });
  const source = create("p", { className: "note", role: "status" }, chart.source);
  let [shown, width] = [chart.recorded, PLOT_WIDTHS.wide];
  const show = (table: Table) => {
    shown = table;
    area.replaceChildren(plot(relative(table, chart.relativeTo), chart, width));
    numbers.replaceChildren(figures(table, chart));
  };
  show(shown);
  new ResizeObserver(() => {
    const fitting = area.clientWidth > PLOT_WIDTHS.narrow ? PLOT_WIDTHS.wide : PLOT_WIDTHS.narrow;
    if (fitting === width || !area.isConnected) return;
    width = fitting;
    // A new plot changes the height, which must not happen while it is being reported.
    requestAnimationFrame(() => show(shown));
  }).observe(area);

  const heading = create("header", {}, create("h3", {}, chart.title));
  const { meter, recorded } = chart;
  /** Where the figures on show come from. It changes only when they do. */
  let caption = chart.source;
  if (meter && lab) {
    const button = create("button", { type: "button", className: "button" }, "Measure here");
    let [isRunning, isWanted] = [false, false];
    const measure = async () => {
      const { source: method, time } = await meter(lab, arena);
      const table: Table = { columns: recorded.columns, rows: {} };
      for (const [column, value] of recorded.columns.entries()) {
        for (const technique of Object.keys(recorded.rows)) {
          // Leaving for another comparison stops it too.
          if (!isWanted || !button.isConnected) return "Stopped. ";
          const row = table.rows[technique] ?? [];
          if (row.length < column || (chart.grows && (row.at(-1) ?? 0) > SLOWEST_MS)) continue;
          table.rows[technique] = [...row, await time(technique, Number(value))];
          caption = method;
          source.textContent = `Measuring… ${caption}`;
          show(table);
        }
      }
      return "";
    };
    button.addEventListener("click", async () => {
      isWanted = !isRunning;
      if (isRunning) return;
      isRunning = true;
      button.textContent = "Stop";
      source.textContent = `Measuring… ${caption}`;
      const outcome = await measure().catch((error) => `The measurement failed: ${reason(error)}. `);
      source.textContent = outcome + caption;
      arena.replaceChildren();
      button.textContent = "Measure here";
      isRunning = false;
    });
    heading.append(button);
  }
  const details = create("details", {}, create("summary", {}, meter ? "Milliseconds a frame" : "Figures"), numbers);
  return create("section", { id: chart.id, className: "card chart" }, heading, arena, area, source, details);
}
