// What the modules of pictures/ build their HTML from.

/** A `<hud-…>` element with a caption under it. */
export function captioned(widget, caption, attributes, style = "", content = "") {
  const element = `<hud-${widget} ${attributes} style="${style}">${content}</hud-${widget}>`;
  return `<figure>${element}<figcaption>${caption}</figcaption></figure>`;
}

/** A row of figures on a light ground, and again on a dark one. */
export function onBoth(figures) {
  return ["light", "dark"].map((theme) => `<div class="${theme}">${figures.join("")}</div>`).join("");
}

/** The URL of an image with this SVG content. */
export function svg(width, height, content) {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`)}`;
}
