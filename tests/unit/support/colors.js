// Node can't parse CSS colours, so importing this gives it a canvas that knows a few.
// What browsers make of real colours is tested in tests/browser.

const CHANNELS = {
  red: "1 0 0",
  lime: "0 1 0",
  blue: "0 0 1",
  "rgb(255, 0, 0)": "1 0 0",
  "#f00": "1 0 0",
  "#00ff00": "0 1 0",
  "#ff780a": "1 0.47 0.04",
};
export const [RED, LIME, BLUE] = [0xff0000ff, 0x00ff00ff, 0x0000ffff];

const unmixed = (css) => (/^color-mix\(in srgb, (.*), (\1|red)\)$/.exec(css)?.[1] ?? css).trim().toLowerCase();

globalThis.CSS = {
  supports: (property, css) =>
    property === "color" && (unmixed(css) in CHANNELS || /^(currentcolor|var\(.*\))$/.test(unmixed(css))),
};

class Context {
  #color;
  createLinearGradient() {}
  set fillStyle(css) {
    this.#color = css && CHANNELS[unmixed(css)];
  }
  get fillStyle() {
    return this.#color && `color(srgb ${this.#color})`;
  }
}

globalThis.document = { createElement: () => ({ getContext: () => new Context() }) };
