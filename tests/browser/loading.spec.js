import { expect, settle, shoot, test } from "./support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "./support/trio.js";

test("calls made before the wasm arrives take effect, and nothing shifts when it does", async ({
  page,
  open,
  backend,
}) => {
  const requested = [];
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", async (route) => {
    requested.push(route.request().url().split("/").pop());
    await held;
    await route.continue();
  });
  await open(
    `${trio()}${trio("hud-stage")}<p>Sold <hud-counter value=1234.5 decimals=2></hud-counter> of <hud-ring></hud-ring> <b>today</b></p>`,
    { wait: false },
  );
  await page.evaluate(feedTrio);
  const read = () =>
    page.evaluate(() => ({
      boxes: $$("body *").map((element) => JSON.stringify(element.getBoundingClientRect())),
      values: [$("hud-ring").value, $("hud-counter").formatted],
      map: [$("hud-minimap").markerCount, $("hud-minimap").pick(20, 30)?.id ?? null],
    }));
  const before = await read();
  expect(before).toMatchObject({ values: [0.3, "472"], map: [0, null] });
  expectTrio(await shootTrio(page), { hasMarkers: false });

  release();
  expect(await page.evaluate(() => hudlet.ready())).toEqual({ backend });
  await settle(page);
  expect(await read()).toEqual({ ...before, map: [2, "a"] });
  const [alone, staged] = [await shootTrio(page), await shoot(page.locator("hud-stage"))];
  expectTrio(alone);
  expect(staged.difference(alone).worst).toBeLessThanOrEqual(2);
  expect(requested).toEqual([`hudlet-${backend}.wasm`]);
});

test("a failed download gives the fallback and one clear error, and is tried again", async ({
  page,
  open,
  backend,
}) => {
  let isDown = true;
  await page.route("**/*.wasm", (route) => (isDown ? route.fulfill({ status: 404 }) : route.continue()));
  // The browser remembers a failed import, so this URL is of no more use.
  await page.route(`**/hudlet-${backend}.js`, (route) => route.fulfill({ status: 404 }));
  await open(trio("hud-stage"), { wait: false });
  await page.evaluate(feedTrio);
  expect(await page.evaluate(() => hudlet.ready())).toEqual({ backend: "none" });
  await settle(page);
  expectTrio(await shootTrio(page), { hasMarkers: false });
  isDown = false;
  await page.waitForFunction(() => dispatchEvent(new Event("online")) && hudlet.stats().backend !== "none");
  await settle(page);
  expectTrio(await shootTrio(page));
  expect(await page.evaluate(() => errors)).toEqual([
    expect.stringMatching(`hudlet-${backend}.wasm could not be loaded: .*(404|hudlet-${backend}.js)`),
  ]);
});

test("it works under a strict CSP with Trusted Types, and names the directive that is missing", async ({
  page,
  server,
  backend,
}) => {
  const nonce = "abc";
  const html = `<!doctype html><meta charset=utf-8>${trio("hud-stage")
    .replace("<style", `<style nonce=${nonce}`)
    .replace(/ style="[^"]*"/, "")}
    <style nonce=${nonce}>body { margin: 0; font: 40px "DejaVu Sans" }</style>
    <script nonce=${nonce}>
      window.reports = [];
      addEventListener("hud-error", (event) => reports.push(event.detail.message));
      addEventListener("securitypolicyviolation", (event) => event.blockedURI === "wasm-eval" || reports.push(event.violatedDirective));
    </script>
    <script type=module src="/pkg/hudlet.js?backend=${backend}"></script>`;
  const visit = async (extra) => {
    const policy = `default-src 'none'; connect-src 'self'; style-src 'nonce-${nonce}'; script-src 'self' 'nonce-${nonce}' ${extra}; require-trusted-types-for 'script'; trusted-types 'none'`;
    await page.goto(server.add(html, { "content-security-policy": policy }));
    await page.evaluate(feedTrio);
    return page.evaluate(async (backend) => {
      const loaded = await (await import(`/pkg/hudlet.js?backend=${backend}`)).ready();
      await document.querySelector("hud-stage").settled;
      return { ...loaded, reports };
    }, backend);
  };
  expect(await visit("'wasm-unsafe-eval'")).toEqual({ backend, reports: [] });
  expectTrio(await shootTrio(page));
  expect(await visit("")).toEqual({
    backend: "none",
    reports: [expect.stringContaining("'wasm-unsafe-eval' in script-src")],
  });
  expectTrio(await shootTrio(page), { hasMarkers: false });
});
