import type { Settings } from "./design.js";
import type { WidgetName } from "./fields.js";

const [BLUE, TEAL, AMBER, ROSE, VIOLET] = ["#2f9bff", "#14b8a6", "#f59e0b", "#f43f5e", "#8b5cf6"];
const [GREEN, RED] = ["#22c55e", "#ef4444"];
const RING = { width: "220px", "font-size": "40px", "font-weight": "600" };
const DIAL = { ...RING, "start-angle": "225", sweep: "270", meter: "true" };
const GAUGE = { meter: "true", "tick-labels": "true", readout: "true" };
const PRESSURES = `${TEAL}, 7 ${AMBER}, 9 ${RED}`;
const COUNTER = { "font-size": "min(80px, 12vw)", "font-weight": "600", "--hud-duration": "900ms" };
const STATES = { geo: "true", bounds: "-126 23.5 -66 50", background: "data/states.svg", interactive: "true" };
const PLANES = { ...STATES, markers: "flights", atlas: "media/plane.svg", glide: "1200" };

export const WORLD = { geo: "true", bounds: "-180 -60 180 78", background: "data/world.svg" };

/** Every computer has this font, so a preset looks the same in the page where it is pasted. */
export const FONT = { "font-family": "system-ui, sans-serif" };

/** Each widget opens on its first. */
export const presetsOf = (widget: WidgetName): [name: string, settings: Settings][] =>
  Object.entries(PRESETS[widget]).map(([name, settings]) => [name, { ...FONT, ...settings }]);

const PRESETS: Record<WidgetName, Record<string, Settings>> = {
  ring: {
    Progress: { ...RING, label: "Upload", value: "0.72", content: "72%", cap: "round", "--hud-color": BLUE },
    Speedometer: {
      ...GAUGE,
      label: "Speed",
      value: "128",
      max: "240",
      "start-angle": "235",
      sweep: "250",
      fit: "arc",
      ticks: "20",
      "minor-ticks": "3",
      zones: `200 ${RED}`,
      indicator: "needle",
      unit: "km/h",
      width: "260px",
      "--hud-needle-color": RED,
    },
    Compass: {
      ...GAUGE,
      label: "Heading",
      value: "312",
      max: "360",
      "shortest-turn": "true",
      ticks: "45",
      "minor-ticks": "2",
      "tick-labels": "N NE E SE S SW W NW",
      indicator: "arrow",
      unit: "°",
      width: "260px",
      "--hud-thickness": "2px",
      "--hud-needle-color": "#f97316",
    },
    Pressure: {
      ...GAUGE,
      label: "Pressure",
      value: "6.4",
      max: "10",
      "start-angle": "225",
      sweep: "270",
      ticks: "auto",
      "minor-ticks": "4",
      "scale-position": "outside",
      target: "5",
      unit: "bar",
      decimals: "1",
      thresholds: PRESSURES,
      zones: PRESSURES,
      width: "260px",
    },
    Dial: {
      ...DIAL,
      label: "Load",
      value: "0.86",
      content: "86%",
      segments: "30",
      "segment-gap": "3",
      "--hud-thickness": "22%",
      "--hud-gradient": `${BLUE}, ${VIOLET}, ${ROSE}`,
    },
    Thresholds: {
      ...DIAL,
      label: "Disk",
      value: "0.78",
      content: "78%",
      cap: "round",
      thresholds: `60% ${AMBER}, 85% ${ROSE}`,
      "--hud-color": TEAL,
      "--hud-track-color": "#7688a830",
    },
    Balance: { ...DIAL, label: "Trim", min: "-10", max: "10", origin: "0", value: "-6", "--hud-color": VIOLET },
    Stack: {
      width: "220px",
      label: "Storage",
      cap: "round",
      stack: JSON.stringify([0.38, 0.24, 0.16].map((value, index) => ({ value, color: [BLUE, TEAL, AMBER][index] }))),
    },
    Laps: {
      ...RING,
      label: "Steps",
      value: "1.3",
      content: "130%",
      laps: "true",
      cap: "round",
      "--hud-color": ROSE,
      "--hud-thickness": "28%",
    },
    Mask: { width: "220px", label: "Health", value: "0.7", mask: "media/heart.svg", "--hud-color": ROSE },
    Spinner: { width: "120px", label: "Loading", indeterminate: "true", cap: "round", "--hud-color": BLUE },
  },
  bar: {
    Progress: { label: "Upload", value: "0.72", cap: "round", width: "360px", "--hud-color": BLUE },
    "Level meter": {
      meter: "true",
      label: "Level",
      vertical: "true",
      value: "-14",
      min: "-60",
      max: "0",
      ticks: "12",
      "tick-labels": "true",
      segments: "30",
      hold: "max",
      height: "240px",
      "--hud-gradient": `${GREEN} 60%, #facc15 80%, ${RED}`,
    },
    Bullet: {
      ...GAUGE,
      label: "Revenue",
      value: "218",
      max: "300",
      ticks: "50",
      target: "250",
      unit: "k",
      zones: `${RED}, 150 ${AMBER}, 225 ${GREEN}`,
      width: "360px",
      "--hud-color": BLUE,
    },
    Health: {
      meter: "true",
      label: "Health",
      value: "64",
      max: "100",
      lag: "true",
      segments: "10",
      thresholds: `${RED}, 25 ${AMBER}, 50 ${GREEN}`,
      width: "360px",
      height: "24px",
    },
  },
  counter: {
    Odometer: { ...COUNTER, value: "48213", look: "drum", digits: "6", format: '{"useGrouping":false}' },
    Price: { ...COUNTER, value: "1234.5", locale: "de-DE", format: '{"style":"currency","currency":"EUR"}' },
    Clock: { ...COUNTER, value: "35995", groups: "24:60:60", roll: "direct" },
    Hex: {
      ...COUNTER,
      value: "12648430",
      base: "16",
      "prefix-text": "0x",
      "font-family": "monospace",
      "--hud-color": BLUE,
    },
    Meter: { ...COUNTER, value: "718.6", look: "drum", analog: "true", "visible-symbols": "1.8" },
    Display: { ...COUNTER, value: "88.5", decimals: "1", look: "digital", digits: "3", "--hud-color": TEAL },
    Dice: { ...COUNTER, value: "35264", strip: "media/pips.svg", format: '{"useGrouping":false}' },
  },
  minimap: {
    Flights: { ...PLANES, label: "Flights", width: "640px", "aspect-ratio": "16 / 9" },
    Earthquakes: {
      ...WORLD,
      label: "Earthquakes",
      markers: "earthquakes",
      interactive: "true",
      width: "640px",
      "aspect-ratio": "16 / 9",
    },
    Airports: {
      ...STATES,
      label: "Airports",
      markers: "airports",
      width: "640px",
      "aspect-ratio": "16 / 9",
      "--hud-color": VIOLET,
    },
    Radar: { ...PLANES, label: "Radar", shape: "circle", fade: "36", width: "340px", view: '{"zoom":3}' },
  },
};
