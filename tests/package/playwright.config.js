import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.js";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  workers: 1,
  outputDir: "../../test-results",
  projects: [
    { name: "pack", use: { source: "pack" }, testMatch: "npm.spec.js" },
    { name: "git", use: { source: "git" } },
  ],
});
