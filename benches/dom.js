// What the pages have in common.

/** Adds `count` copies of `html(index)` inside a `wrapper` element, and returns them. */
export function repeated(count, html, css, wrapper = "div") {
  const items = Array.from({ length: count }, (_, index) => html(index)).join("");
  document.body.innerHTML = `<style>${css}</style><${wrapper} style="display:flex;flex-wrap:wrap">${items}</${wrapper}>`;
  return [...document.body.lastChild.children];
}

export function fullCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  return document.body.appendChild(canvas);
}

export function counterCss({ cell }, selector) {
  return `${selector} { display: block; width: ${cell.width}px; height: ${cell.height}px; color: red; font: ${cell.height * 0.7}px "DejaVu Sans" }`;
}
