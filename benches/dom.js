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

/** Gives a function like `repeated`, that puts the items in rows of ten. `place(y)` is a row's CSS. */
export function inRows(side, place) {
  return (count, html, css, wrapper) => {
    const row = (at) =>
      `<div style="position:absolute;display:flex;background:#fff;${place(at * side)}">${Array.from({ length: 10 }, (_, index) => html(at * 10 + index)).join("")}</div>`;
    return repeated(count / 10, row, css, wrapper).flatMap((each) => [...each.children]);
  };
}

export const byTranslate = (y) => `top:0;transform:translateY(${y}px)`;

/** Lays out a long list, ten to a row, and gives the step for its scene. */
export function longList({ side, action }, count, html, css, wrapper) {
  const items = repeated(count, () => html, `body > :last-child { width: ${10 * side}px } ${css}`, wrapper);
  const [moved, next] = items.slice(55);
  // Further in each frame than a stage draws ahead, and never past the end of the shorter list.
  const stride = Math.ceil(100 / side);
  const turns = Math.floor(80 / stride);
  return (_time, frame = 0) => {
    if (action === "scroll") scrollTo(0, Math.abs((frame % (2 * turns)) - turns) * stride * side);
    else if (frame % 2) moved.remove();
    else if (!moved.isConnected) next.before(moved);
  };
}
