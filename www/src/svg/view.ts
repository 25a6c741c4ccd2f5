// The elements that show one widget as SVG. They are made and changed one by one, never from markup, so they work
// under any Content Security Policy. `src/svg/picture.rs` describes the tokens of a patch.

const SVG = "http://www.w3.org/2000/svg";

export class SvgView {
  readonly root: SVGSVGElement;
  /** Whether the view has yet to get its first patch. */
  isEmpty = true;
  /** Each layer's elements, in the order in which they open. The first is the layer's `<g>`. */
  #layers: SVGElement[][] = [];

  constructor(document: Document) {
    this.root = document.createElementNS(SVG, "svg");
    this.root.setAttribute("class", "picture");
    this.root.setAttribute("aria-hidden", "true");
  }

  /** Takes the size of the picture, in its own units. */
  resize(width: number, height: number): void {
    const viewBox = `0 0 ${width} ${height}`;
    if (viewBox !== this.root.getAttribute("viewBox")) this.root.setAttribute("viewBox", viewBox);
  }

  /** Carries out the tokens of one picture, which start at `start`. Returns where the next picture's tokens start. */
  patch(tokens: readonly string[], start: number): number {
    const count = Number(tokens[start]?.slice(1));
    if (count < this.#layers.length) for (const [group] of this.#layers.splice(count)) group?.remove();
    this.isEmpty = false;
    let [element, layer, old]: [SVGElement, SVGElement[], SVGElement?] = [this.root, []];
    let index = start + 1;
    for (let token = tokens[index]; token && token[0] !== "#"; token = tokens[++index]) {
      const rest = token.slice(1);
      switch (token[0]) {
        case "@": {
          const space = rest.indexOf(" ");
          element = this.#layers[Number(rest.slice(0, space))]?.[Number(rest.slice(space))] as SVGElement;
          break;
        }
        case "!":
          old = this.#layers[Number(rest)]?.[0];
          layer = this.#layers[Number(rest)] = [];
          element = this.root;
          break;
        case "<":
          element = element.appendChild(this.root.ownerDocument.createElementNS(SVG, rest));
          if (layer.push(element) === 1) old?.replaceWith(element);
          break;
        case ">":
          element = element.parentNode as SVGElement;
          break;
        case '"':
          if (element.firstChild) element.firstChild.nodeValue = rest;
          else element.append(rest);
          break;
        default: {
          const equals = token.indexOf("=");
          const [name, value] = [token.slice(0, equals), token.slice(equals + 1)];
          // A Content Security Policy may forbid the attribute, but never the property.
          if (name === "style") element.style.cssText = value;
          else element.setAttribute(name, value);
        }
      }
    }
    return index;
  }
}
