// One technique's card: its picture, its triangles, and a magnified part of both.

import { create, svg } from "../shell/dom.js";
import { type Picture, paint } from "./wasm.js";

export type Point = [x: number, y: number];

/** More than filtering a texture accounts for. */
const FLAWED = 0.3;

export class Specimen {
  readonly element: HTMLElement;
  readonly view: HTMLElement;
  readonly #canvas = create("canvas");
  readonly #magnified = create("canvas");
  readonly #wires = [svg("path"), svg("path")] as const;
  readonly #outline = svg("rect");
  readonly #lens = svg("svg", { "aria-hidden": "true" }, this.#wires[1]);
  readonly #errors = create("dl");

  /** `size` and `lens` are in the picture's pixels. */
  constructor(
    name: string,
    about: string,
    size: Point,
    readonly lens: Point,
  ) {
    Object.assign(this.#canvas, { width: size[0], height: size[1], role: "img", ariaLabel: name });
    Object.assign(this.#magnified, { width: lens[0], height: lens[1], role: "img", ariaLabel: `${name}, magnified` });
    const overlay = svg(
      "svg",
      { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": "true" },
      this.#wires[0],
      this.#outline,
    );
    this.view = create("div", { className: "view" }, this.#canvas, overlay);
    this.element = create(
      "figure",
      { className: "card specimen" },
      this.view,
      create("div", { className: "lens" }, this.#magnified, this.#lens),
      create("figcaption", {}, create("h3", {}, name), create("p", { className: "note" }, about), this.#errors),
    );
  }

  show({ image, triangles, errors }: Picture, errorNames: string[]): void {
    paint(this.#canvas, image);
    let path = "";
    for (let first = 0; first < triangles.length; first += 6) path += `M${triangles.subarray(first, first + 6)}Z`;
    for (const wires of this.#wires) wires.setAttribute("d", path);
    const terms = [...errors].map((error, index) => {
      const value = create("dd", { className: error < FLAWED ? "" : "flawed" }, `${Math.round(error * 100)}%`);
      return create("div", {}, create("dt", {}, errorNames[index] ?? ""), value);
    });
    this.#errors.replaceChildren(...terms);
  }

  /** Shows elements in place of pixels. The lens gets a copy, which the browser draws at the larger size. */
  showElements(content: HTMLElement): void {
    const copies = [content, content.cloneNode(true)];
    for (const [index, wires] of this.#wires.entries()) {
      const { width, height } = this.#canvas;
      wires.parentElement?.querySelector("foreignObject")?.remove();
      wires.before(svg("foreignObject", { width, height }, copies[index] ?? ""));
    }
  }

  magnify([x, y]: Point): void {
    const [width, height] = this.lens;
    const context = this.#magnified.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(this.#canvas, -x, -y);
    this.#lens.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    for (const [name, value] of Object.entries({ x, y, width, height }))
      this.#outline.setAttribute(name, String(value));
  }
}
