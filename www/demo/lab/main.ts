import { BACKEND_NAMES } from "../shell/backend.js";
import { create, find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { type Chart, showChart } from "./chart.js";
import { showExhibit } from "./exhibit.js";
import { topics } from "./topics.js";
import { type Lab, openLab } from "./wasm.js";

const state = find("#state", HTMLElement);
let lab: Lab | undefined;
/** Each is made once, so that it keeps its measurements. */
const charts = new Map<Chart, HTMLElement>();

function chartElement(chart: Chart): HTMLElement {
  const element = charts.get(chart) ?? showChart(chart, lab);
  charts.set(chart, element);
  return element;
}

function report(error: unknown): void {
  state.textContent = `The lab can't draw here, so it has only its recorded figures: ${reason(error)}`;
}

const tabs = Object.entries(topics).map(([name, topic]) => {
  const input = create("input", { type: "radio", name: "topic", value: `#${name.toLowerCase()}` });
  input.addEventListener("change", () => {
    history.replaceState(null, "", input.value);
    showTopic();
  });
  find("#topics", HTMLElement).append(create("label", {}, input, name));
  return { input, topic };
});

function showTopic(): void {
  const tab =
    tabs.find(({ input }) => input.value === location.hash) ?? tabs.find(({ input }) => input.checked) ?? tabs[0];
  if (!tab) return;
  tab.input.checked = true;
  find("#topic", HTMLElement).replaceChildren(
    ...tab.topic.exhibits.flatMap((exhibit) => (lab ? showExhibit(exhibit, lab, report) : [])),
    create("h2", {}, "Measurements"),
    create("p", {}, tab.topic.finding),
    create("div", { className: "charts" }, ...tab.topic.charts.map(chartElement)),
  );
}

try {
  lab = await openLab();
  state.textContent = `Drawing with ${BACKEND_NAMES[lab.backend]}`;
} catch (error) {
  report(error);
}
showTopic();
addEventListener("hashchange", () => tabs.some(({ input }) => input.value === location.hash) && showTopic());
