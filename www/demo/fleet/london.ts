// The form of data/london.json, and the colours of its lines.

export type Place = [longitude: number, latitude: number];

export interface Route {
  line: string;
  /** Whether it is long enough to have trains. */
  isServed: boolean;
  /** Each runs from one station to the next. */
  tracks: Place[][];
}

export interface Borough {
  name: string;
  polygon: Place[][];
}

export interface London {
  boroughs: Borough[];
  routes: Route[];
}

/** Near the operator's own colours, and legible on light and dark. */
const LINE_COLORS: Record<string, string> = {
  Bakerloo: "#b9772e",
  Central: "#ef4444",
  Circle: "#d9b100",
  District: "#16a34a",
  DLR: "#14b8a6",
  "Hammersmith & City": "#f08bb0",
  Jubilee: "#94a3b8",
  Metropolitan: "#c0399f",
  Northern: "#6b7280",
  Piccadilly: "#5468f0",
  Victoria: "#22aef5",
  "Waterloo & City": "#6fcfb0",
};

export const colorOf = (line: string) => LINE_COLORS[line] ?? "gray";
