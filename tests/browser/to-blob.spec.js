import { band, installReaders, redArea, toPixels } from "./support/canvas.js";
import { expect, shoot, test } from "./support/fixtures.js";
import { expectTrio, openTrio, shootTrio } from "./support/trio.js";

test.use({ viewport: { width: 320, height: 240 } });
test.beforeEach(({ page }) => page.addInitScript(installReaders));

for (const wrapper of ["div", "hud-stage"]) {
  test(`widgets in a ${wrapper} give sharp pictures, and stay as they were`, async ({ page, open }) => {
    await openTrio(page, open, wrapper);
    const before = await shootTrio(page);
    const picture = await page.evaluate(async () => {
      const options = { scale: 2, background: "white" };
      if ($("hud-stage")) return decode($("hud-stage").toBlob(options));
      const context = new OffscreenCanvas(600, 200).getContext("2d");
      context.fillStyle = "white";
      context.fillRect(0, 0, 600, 200);
      for (const [index, widget] of $$("hud-ring, hud-counter, hud-minimap").entries())
        context.drawImage(await createImageBitmap(await widget.toBlob(options)), index * 200, 0);
      return read(context.canvas);
    });
    expectTrio(toPixels(picture));
    expect((await shootTrio(page)).difference(before).worst).toBe(0);
  });
}

test("a picture is at rest, in view or not, and the motion on the page goes on", async ({ page, open }) => {
  await open(`<style>hud-ring { display: block; --hud-color: red; --hud-track-color: blue; --hud-thickness: 10px; --hud-duration: 1000s }</style>
    <hud-ring value=0></hud-ring><hud-stage style="margin-top:3000px;width:96px">
    <hud-ring value=0.5 from=0></hud-ring><div style="overflow:hidden;height:48px;opacity:0.5"><hud-ring value=1></hud-ring></div></hud-stage>`);
  const [pictures, types] = await page.evaluate(async () => {
    const [moving, far] = $$("hud-ring");
    moving.value = 0.8;
    const hud = await hudlet.createHud(new OffscreenCanvas(96, 96), { loop: false });
    const handle = hud.addRing({ value: 0, color: "red", trackColor: "blue", thickness: 10, opacity: 0.5 });
    hud.render(0);
    handle.value = 0.6;
    const pictures = [moving, far, $("hud-stage"), hud, handle].map((each) => decode(each.toBlob()));
    const blobs = await Promise.all([far.toBlob(), far.toBlob({ type: "image/jpeg" })]);
    return [await Promise.all(pictures), blobs.map(({ type }) => type)];
  });
  const shares = pictures.map((picture) => Math.round((redArea(toPixels(picture)) / band(96, 10)) * 20) / 20);
  expect(shares).toEqual([0.8, 0.5, 0.75, 0.3, 0.6]);
  expect(types).toEqual(["image/png", "image/jpeg"]);
  const onPage = (await shoot(page)).crop(0, 0, 96, 96);
  expect([onPage.isBlank, onPage.polar(180, 43)]).toEqual([false, [0, 0, 255, 255]]);
});
