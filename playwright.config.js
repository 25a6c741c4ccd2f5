import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  // A software GPU already uses every core.
  workers: 1,
  timeout: 120_000,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions(), screenshot: "only-on-failure", viewport: { width: 800, height: 600 } },
  projects: [
    { name: "webgpu", use: { backend: "webgpu" } },
    { name: "webgl2", use: { backend: "webgl2" }, testIgnore: "*.once.spec.js" },
  ],
});
