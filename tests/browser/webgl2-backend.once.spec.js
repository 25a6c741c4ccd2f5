// What our own WebGL2 backend asks of the browser. Every other test checks its pictures.

import { execFileSync } from "node:child_process";
import { drawEveryShader, EVERY_SHADER } from "./support/every-shader.js";
import { expect, settle, shoot, test } from "./support/fixtures.js";
import { serveTiles } from "./support/tile-server.js";
import { expectTrio, feedTrio, openTrio, shootTrio, trio } from "./support/trio.js";

const WEBGL2 = { backend: "webgl2" };

/** Gives the page `calls`, the name of each GL call, and `alive`, the objects that were made and not yet deleted. */
function watchGl() {
  Object.assign(window, { calls: [], alive: new Set(), vertexShaders: new Set() });
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof method !== "function") continue;
    prototype[name] = function (...parameters) {
      const result = method.apply(this, parameters);
      calls.push(name);
      if (/^(create|fence)/.test(name)) alive.add(result);
      if (name.startsWith("delete")) alive.delete(parameters[0]);
      if (name === "shaderSource" && parameters[1].includes("gl_Position")) vertexShaders.add(parameters[1]);
      return result;
    };
  }
}

test.beforeEach(({ page }) => page.addInitScript(watchGl));

// A call that the backend lacks panics, and a panic fails any test.
test("every shader draws as on WebGPU, and what a hud allocated is freed with it", async ({ page, open }) => {
  const tiles = await serveTiles();
  const pictures = [];
  for (const backend of ["webgpu", "webgl2"]) {
    await open(EVERY_SHADER, { backend });
    await page.evaluate(drawEveryShader, tiles.template);
    pictures.push(await shoot(page.locator("#hud")));
  }
  expect(pictures[0].difference(pictures[1]).worst).toBeLessThanOrEqual(3);
  const shaders = execFileSync("grep", ["-rl", "--exclude-dir=lab", "@vertex", "shaders"], { encoding: "utf8" });
  expect(await page.evaluate(() => [vertexShaders.size, errors])).toEqual([shaders.trim().split("\n").length, []]);

  const destroy = async () => {
    const before = alive.size;
    hud.destroy();
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    return [before, alive.size];
  };
  // Programs and a few shared buffers stay for the next hud.
  const [held, kept] = await page.evaluate(destroy);
  expect(held - kept).toBeGreaterThan(20);
  await page.evaluate(drawEveryShader, tiles.template);
  expect((await page.evaluate(destroy))[1]).toBe(kept);
  tiles.close();
});

test("a frame in which a ring moves sets no state twice, and copies nothing", async ({ page, open }) => {
  await open('<hud-stage><hud-ring value=0 style="--hud-duration: 0s"></hud-ring></hud-stage>', WEBGL2);
  const lastFrame = await page.evaluate(async () => {
    for (let frame = 1; frame <= 5; frame++) {
      calls.length = 0;
      $("hud-ring").setProgress(frame / 5);
      await settle();
    }
    return calls.filter((name) => name !== "isContextLost");
  });
  const uploads = /^(bindBuffer|bufferSubData|texSubImage2D)$/;
  expect(lastFrame.filter((name) => !uploads.test(name))).toEqual(["clear", "drawArraysInstanced"]);
  expect(lastFrame.length).toBeLessThanOrEqual(7);
});

/** Makes each shader seem to compile until the page sets `isCompiled`. */
function slowCompiler(hasExtension) {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension, getProgramParameter } = prototype;
  const COMPLETION_STATUS = 0x91b1;
  const poll = () => {
    window.polls = (window.polls ?? 0) + 1;
    return window.isCompiled === true;
  };
  prototype.getExtension = function (name) {
    if (name !== "KHR_parallel_shader_compile") return getExtension.call(this, name);
    return hasExtension ? {} : null;
  };
  if (hasExtension) {
    prototype.getProgramParameter = function (program, name) {
      return name === COMPLETION_STATUS ? poll() : getProgramParameter.call(this, program, name);
    };
  } else prototype.getSyncParameter = () => (poll() ? prototype.SIGNALED : prototype.UNSIGNALED);
}

for (const hasExtension of [true, false]) {
  const how = hasExtension ? "in the background" : "in turn";
  test(`nothing waits for a shader that is compiling ${how}, and the DOM shows meanwhile`, async ({ page, open }) => {
    await page.addInitScript(slowCompiler, hasExtension);
    await open(trio("hud-stage"), { ...WEBGL2, wait: false });
    await page.evaluate(feedTrio);
    await page.waitForFunction(() => window.polls > 5);
    const blocking = /^(getProgramParameter|getShaderParameter|getUniformLocation|useProgram|draw)/;
    expect((await page.evaluate(() => calls)).filter((name) => blocking.test(name))).toEqual([]);
    expectTrio(await shootTrio(page), { hasMarkers: false });
    await page.evaluate(() => Object.assign(window, { isCompiled: true }).isCompiled);
    await settle(page);
    expectTrio(await shootTrio(page));
  });
}

test("a first frame makes one context, and asks nothing about a program once it has begun to draw", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.contexts = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      const context = getContext.call(this, type, ...rest);
      if (type === "webgl2") contexts.add(context);
      return context;
    };
  });
  await open('<hud-ring value=40 max=100 ticks="0 50 100" tick-labels indicator=needle readout></hud-ring>', WEBGL2);
  const attributes = await page.evaluate(() => [...contexts].map((context) => context.getContextAttributes()));
  expect(attributes).toEqual([expect.objectContaining({ antialias: false, depth: false })]);
  const names = await page.evaluate(() => calls);
  expect(names.filter((name) => name === "linkProgram").length).toBeGreaterThan(1);
  expect(names.findLastIndex((name) => /^get(ProgramParameter|UniformLocation)$/.test(name))).toBeLessThan(
    names.indexOf("drawArraysInstanced"),
  );
});

test("a context that is lost while the wasm downloads is replaced", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      const context = getContext.call(this, type, ...rest);
      if (type === "webgl2") window.firstContext ??= context;
      return context;
    };
  });
  await page.route("**/*.wasm", async (route) => {
    await page.waitForFunction(() => window.firstContext);
    await page.evaluate(() => firstContext.getExtension("WEBGL_lose_context").loseContext());
    await route.continue();
  });
  await open(trio("hud-stage"), WEBGL2);
  await page.evaluate(feedTrio);
  await settle(page);
  expectTrio(await shootTrio(page));
});

test("a shader that the driver refuses gives the DOM and the driver's message", async ({ page, open }) => {
  await openTrio(page, open, "div", WEBGL2);
  await page.evaluate(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} mistake`);
    };
    document.body.append(document.createElement("hud-bar"));
  });
  await page.waitForFunction(() => errors.length > 0);
  expect(await page.evaluate(() => errors)).toEqual([expect.stringMatching(/a shader could not be compiled: .*ERROR/)]);
  await settle(page);
  expectTrio(await shootTrio(page), { hasMarkers: false });
});

test("flat varyings come from the first vertex, where that is faster", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const provoking = { provokingVertexWEBGL: (convention) => Object.assign(window, { convention }) };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? provoking : getExtension.call(this, name);
    };
  });
  await open("", WEBGL2);
  const FIRST_VERTEX_CONVENTION = 0x8e4d;
  expect(await page.evaluate(() => convention)).toBe(FIRST_VERTEX_CONVENTION);
});
