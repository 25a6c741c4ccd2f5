// Each layout stands twice: in a stage on the left, and on the right with widgets that draw
// themselves, which the browser places and clips. The halves must look the same.

import { expect, settle, shoot, test } from "./support/fixtures.js";

const [WIDTH, HEIGHT] = [320, 320];
const STYLE = `<style>
  body { display: flex; font-size: 12px }
  .half { display: block; position: relative; flex: none; width: ${WIDTH}px; height: ${HEIGHT}px; overflow: clip }
  hud-ring { width: 40px; --hud-color: #d02; --hud-thickness: 8px }
  .card { background: #cde; padding: 6px; margin: 4px; border-radius: 8px }
  .scroller { overflow: auto; height: 100px; border: 3px solid #888 }
</style>`;

const rings = (count) =>
  Array.from({ length: count }, (_, index) => `<hud-ring value=${(index % 7) / 8 + 0.2}></hud-ring>`).join("");

test.use({ viewport: { width: 2 * WIDTH, height: HEIGHT } });

async function twins(page, open, html, head = "") {
  await open(`${STYLE}${head}<hud-stage class=half>${html}</hud-stage><div class=half>${html}</div>`);
  const expectAlike = async (step) => {
    await settle(page);
    const difference = async () => {
      const pixels = await shoot(page);
      const [left, right] = [0, pixels.width / 2].map((x) => pixels.crop(x, 0, pixels.width / 2, pixels.height));
      return left.difference(right).worst;
    };
    await expect.poll(difference, { message: step }).toBeLessThanOrEqual(2);
  };
  await expectAlike("at first");
  return {
    expectAlike,
    /** Runs `change(half)` in the page on both. */
    async after(change) {
      for (const half of await page.locator(".half").all()) await half.evaluate(change);
      await expectAlike(String(change));
    },
    canvases: () => page.locator("hud-stage.half canvas").count(),
  };
}

test("cards, grids and tables share one canvas, and follow reordering, resizing and removal", async ({
  page,
  open,
}) => {
  const { after, canvases } = await twins(
    page,
    open,
    `<p style="margin:0">Title</p>
    <div class=card id=grid style="display:grid;grid-template-columns:repeat(4,1fr);gap:3px">${rings(6)}</div>
    <table class=card><tr><td>One<td style="background:#fe9">${rings(1)}<td>${rings(1)}<tr><td>Two<td>${rings(2)}</table>
    <div class=card style="position:relative"><hud-ring value=0.6 style="width:70px"><hud-ring value=0.4></hud-ring></hud-ring>
      <hud-ring value=0.9>9</hud-ring></div>`,
  );
  expect(await canvases()).toBe(1);
  await after((half) => half.querySelector("#grid").prepend(half.querySelector("#grid").lastChild));
  await after((half) => half.querySelector("#grid").style.setProperty("grid-template-columns", "repeat(6,1fr)"));
  await after((half) => half.querySelector("td hud-ring").style.setProperty("width", "25px"));
  await after((half) =>
    half.querySelector("p").append(" that grows until it takes a second line of the page, or a third"),
  );
  await after((half) => half.querySelector("tr").remove());
  await after((half) => half.querySelector("#grid hud-ring").toggleAttribute("hidden"));
  await after((half) => half.querySelector("table").style.setProperty("visibility", "hidden"));
  await after((half) => half.querySelector("table").style.removeProperty("visibility"));
  await after((half) =>
    half
      .querySelector("#grid")
      .animate({ marginTop: "30px" }, { duration: 150, fill: "both" })
      .finished.then(() => {}),
  );
  expect(await canvases()).toBe(1);
});

test("clips and nested scrollers cut widgets off, and carry them", async ({ page, open }) => {
  const { after, canvases } = await twins(
    page,
    open,
    `<div style="overflow:hidden;width:100px;height:25px;white-space:nowrap;border:2px solid">${rings(5)}</div>
    <div style="overflow:hidden;width:120px;border-radius:30px;background:#cde;line-height:0">${rings(6)}</div>
    <div class=scroller id=outer style="height:180px"><div class=card>${rings(5)}</div>
      <div class=scroller id=inner>${rings(90)}</div><div style="height:900px"></div>${rings(3)}</div>`,
  );
  // The stage's, one for each scroller, and one for each ring that a rounded corner cuts.
  expect(await canvases()).toBe(3 + 4);
  await after((half) => half.querySelector("#inner").scrollTo(0, 33));
  await after((half) => half.querySelector("#outer").scrollTo(0, 70));
  await after((half) => half.querySelector("#inner").scrollTo(0, 9999));
  await after((half) => half.querySelector("#outer").scrollTo(0, 9999));
  await after((half) => half.querySelector("div").scrollTo(27, 9));
  await after((half) => half.querySelector("div").style.setProperty("width", "190px"));
  await after((half) => half.querySelector("#outer").scrollTo(0, 0));
  await after((half) => half.querySelector(".card hud-ring").remove());
});

test("shadow roots, slots and nested stages", async ({ page, open }) => {
  const component = `<script>
    customElements.define("x-card", class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).innerHTML =
          '<div style="background:#9ec;padding:5px"><hud-ring value=0.7 style="width:30px"></hud-ring><slot></slot></div>';
      }
    });
  </script>`;
  const { after, canvases } = await twins(
    page,
    open,
    `<x-card>${rings(2)}</x-card><hud-stage class=card>${rings(3)}</hud-stage>${rings(1)}`,
    component,
  );
  expect(await canvases()).toBe(2);
  await after((half) => half.querySelector("x-card").shadowRoot.firstChild.style.setProperty("padding", "20px"));
  await after((half) => half.querySelector("hud-stage").append(half.querySelector("x-card hud-ring")));
  await after((half) => half.append(half.querySelector("hud-stage hud-stage hud-ring, div hud-stage hud-ring")));
});

test("menus, sticky headers and dialogs cover widgets", async ({ page, open }) => {
  const { after } = await twins(
    page,
    open,
    `<div style="position:relative">Menu<div id=menu hidden style="position:absolute;z-index:2;width:70px;height:60px;background:#222">${rings(1)}</div></div>
    <div class=card style="position:relative">${rings(4)}</div>
    <div class=scroller><div style="position:sticky;top:0;z-index:1;background:#fa0">Header</div>${rings(30)}</div>
    <div class=card style="position:relative">${rings(4)}<div style="position:absolute;left:20px;top:15px;width:40px;height:9px;background:#080"></div></div>
    <div class=card style="position:relative">${rings(4)}</div>
    <dialog style="margin:0;top:90px;outline:0">${rings(1)}</dialog>`,
  );
  await after((half) => half.querySelector("#menu").removeAttribute("hidden"));
  await after((half) => half.querySelector(".scroller").scrollTo(0, 25));
  await after((half) => half.querySelector("dialog").show());
  await after((half) =>
    half
      .querySelector(".card")
      .insertAdjacentHTML("beforeend", '<b style="position:absolute;left:99px;background:#ff0">New</b>'),
  );
});

test("translated and contained rows stay on one canvas, and overlapping ones are stacked rightly", async ({
  page,
  open,
}) => {
  const styles = [
    "transform:translate(9px,2px)",
    "translate:20px",
    "contain:paint;height:20px",
    "will-change:transform",
    "content-visibility:auto",
  ];
  const rows = styles.map((style) => `<div class=card style="padding:1px;${style}">${rings(3)}</div>`).join("");
  const { after, canvases } = await twins(
    page,
    open,
    `<div class=scroller style="height:300px;display:flex;flex-direction:column;gap:2px;opacity:0.9">${rows.repeat(6)}</div>`,
    "<style>.card { flex: none; border-radius: 0; height: 40px }</style>",
  );
  expect(await canvases()).toBe(1);
  await after((half) => half.firstChild.scrollTo(0, 9999));
  await after((half) => half.firstChild.scrollTo(0, 0));
  expect(await canvases()).toBe(1);
  await after((half) => half.querySelector(".card").style.setProperty("translate", "0 25px"));
  await after((half) => half.querySelector(".card").style.setProperty("z-index", "1"));
  await after((half) => half.querySelector(".card").setAttribute("style", "padding:1px;translate:1px"));
  expect(await canvases()).toBe(1);
  await after((half) =>
    half
      .querySelector(".card")
      .insertAdjacentHTML(
        "afterbegin",
        '<b style="position:absolute;z-index:5;left:9px;width:20px;height:30px;background:#222"></b>',
      ),
  );
  await after((half) => half.querySelectorAll("hud-ring")[5].append("Too long"));
  await after((half) => half.querySelectorAll("hud-ring")[8].append("1"));
  await after((half) => half.querySelectorAll("hud-ring")[8].firstChild.appendData("000"));
});

test("a widget that a stage can't draw faithfully draws itself, and comes back", async ({ page, open }) => {
  const effects = [
    "rotate:20deg",
    "opacity:0.5",
    "filter:hue-rotate(90deg)",
    "transform:scale(0.7,0.9)",
    "clip-path:circle(15px)",
  ];
  const { after, expectAlike, canvases } = await twins(
    page,
    open,
    `<style>.lifts:hover, .hovered { translate: 0 -3px }</style><div class=card>${rings(3)}</div><div class="card lifts">${rings(1)}</div>
    ${effects.map((effect) => `<span style="display:inline-block;${effect}">${rings(1)}</span>`).join("")}`,
  );
  expect(await canvases()).toBe(1 + effects.length);
  await after((half) => half.querySelector(".card").style.setProperty("opacity", "0.3"));
  await after((half) => [...half.querySelectorAll("span, .card")].map((element) => element.removeAttribute("style")));
  expect(await canvases()).toBe(1);
  await page.locator("hud-stage .lifts").hover();
  await page.locator("div.half .lifts").evaluate((card) => card.classList.add("hovered"));
  await expectAlike("on hover");
});
