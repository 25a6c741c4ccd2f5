import { findHeadlessShell } from "./setup.js";

/** Both backends on the CPU. With fewer flags than these, WebGPU loses its device and draws nothing. */
export const SOFTWARE_GPU = [
  "--enable-unsafe-webgpu",
  "--enable-unsafe-swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

/** Playwright's launch options for Chromium's headless shell. */
export function launchOptions(args = SOFTWARE_GPU) {
  return { executablePath: findHeadlessShell(), args };
}
