// One chart with a series for each gauge, on ECharts' SVG renderer.

import { use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import gauges from "./echarts-gauges.js";

use([SVGRenderer]);

export default (work) => gauges(work, "svg");
