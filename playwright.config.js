import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  // A software GPU is slow, and already uses every core for much of the time.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions(), screenshot: "only-on-failure", viewport: { width: 800, height: 600 } },
  projects: [
    { name: "webgpu", use: { backend: "webgpu" } },
    { name: "webgl2", use: { backend: "webgl2" }, testIgnore: "*.once.spec.js" },
  ],
});
