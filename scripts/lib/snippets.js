// Makes the manual's snippets runnable, for the site and for the test of them.

/** What a `js` snippet may use without making it. */
const GIVEN = {
  counter: `const counter = add("hud-counter");`,
  map: `const map = add("hud-minimap"); map.setMarkers([{ x: 0, y: 0 }]);`,
  hud: `const hud = await (await import("hudlet")).createHud(add("canvas"));`,
  canvas: `const canvas = new OffscreenCanvas(16, 16); canvas.getContext("2d").fillRect(0, 0, 16, 16);`,
};

/** The HTML that runs an `html` or a `js` snippet, in a page whose import map has `hudlet`. */
export function runnable({ language, code }) {
  if (language === "html")
    return code.includes("<script") ? code : `${code}<script type="module">import "hudlet"</script>`;
  const given = Object.keys(GIVEN).filter((name) => new RegExp(`\\b${name}\\b`).test(code));
  return `<script type="module">
    import "hudlet";
    const add = (tag) => document.body.appendChild(document.createElement(tag));
    ${given.map((name) => GIVEN[name]).join("\n")}
    ${code}</script>`;
}

/** A heading's fragment, as GitHub makes it. */
export function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
