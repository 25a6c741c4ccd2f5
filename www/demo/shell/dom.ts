/** The element that a selector finds, which must be of this class. */
export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} at ${selector}`);
}

/** A new element with these properties and children. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A new SVG element with these attributes and children. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where an element is over a canvas, so that CSS can lay out a hud. */
export function boxOver(canvas: HTMLCanvasElement, element: Element): Box {
  const [origin, { x, y, width, height }] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
  return { x: x - origin.x, y: y - origin.y, width, height };
}
