import { findChromium } from "./setup.js";

/** Both backends on the CPU. With fewer flags than these, WebGPU loses its device and draws nothing. */
export const SOFTWARE_GPU = [
  "--enable-unsafe-webgpu",
  "--enable-unsafe-swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

/** Playwright's launch options for the installed Chromium. */
export function launchOptions(args = SOFTWARE_GPU) {
  return { executablePath: findChromium(), args };
}
