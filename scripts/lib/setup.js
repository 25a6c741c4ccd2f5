// Installs what is missing into .tools/ and node_modules/. It imports no package, as there may be none yet.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, run, runBeside, say, tools, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const [RUST_VERSION] = /(?<=^channel = ")[^"]+/m.exec(readFileSync("rust-toolchain.toml", "utf8"));
// The fallback where there is no rustup. The pinned version's wasm target isn't to be had from every conda-forge mirror.
const CONDA_RUST_VERSION = "1.96.0";
const TRUNK_VERSION = "0.21.14";

/** Installs the npm packages of the project in `folder`. */
export function setUpPackages(folder = ".") {
  const [installed, lock] = ["node_modules/.package-lock.json", "package-lock.json"].map((path) => join(folder, path));
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs) return;
  say(`Installing npm packages into ${join(folder, "node_modules")}`);
  run("npm", ["ci", "--prefix", folder, "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

function canBuildWasm() {
  const [least] = /(?<=rust-version = "1\.)\d+/.exec(readFileSync("Cargo.toml", "utf8"));
  const minor = output("rustc", ["--version"])?.split(".")[1];
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return Number(minor) >= Number(least) && libraries !== undefined && existsSync(libraries);
}

function setUpRust() {
  if (canBuildWasm()) return;
  if (which("rustup")) {
    say(`Asking rustup for Rust ${RUST_VERSION} and its ${WASM_TARGET} target`);
    if (!output("rustc", ["--version"]))
      output("rustup", ["toolchain", "install", RUST_VERSION, "--profile", "minimal", "--no-self-update"]);
    output("rustup", ["target", "add", WASM_TARGET]);
    if (canBuildWasm()) return;
  }
  if (!which("micromamba")) {
    fail(
      `Hudlet needs Rust ${RUST_VERSION} with the ${WASM_TARGET} target. Install rustup or micromamba, which fetch it.`,
    );
  }
  condaInstall("rust", `rust=${CONDA_RUST_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`);
}

function condaInstall(folder, ...packages) {
  say(`Installing ${packages.join(" and ")} into .tools/${folder}`);
  run("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    join(tools, folder),
    "--channel",
    "conda-forge",
    ...packages,
  ]);
}

/** Only the `busyCrates` are optimised, and lightly. The rest, such as HTTP clients that are never run, build faster without. */
function cargoInstall(crate, version, busyCrates, ...flags) {
  say(`Building ${crate} ${version} into .tools/bin. This takes a few minutes, once`);
  for (const name of busyCrates) flags.push("--config", `profile.release.package.${name}.opt-level=1`);
  const profile = {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "0",
    CARGO_PROFILE_RELEASE_LTO: "off",
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16",
  };
  run("cargo", ["install", crate, "--quiet", "--force", "--version", version, "--root", tools, ...flags], profile);
}

/** Installs Debian packages as root, and otherwise names them. `needs` maps each to whether it is there. */
function setUpSystem(needs, runner = run) {
  const missing = Object.keys(needs).filter((name) => !needs[name]);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !which("apt-get")) {
    fail(`Install these first (Debian's names): sudo apt-get install ${missing.join(" ")}`);
  }
  say(`Installing ${missing.join(", ")}`);
  const script = `apt-get update -qq && apt-get install -y -qq ${missing.join(" ")}`;
  return runner("sh", ["-c", script], { DEBIAN_FRONTEND: "noninteractive" });
}

function setUpCompilers() {
  setUpRust();
  setUpSystem({ "build-essential": which("cc", "x86_64-conda-linux-gnu-cc") });
}

export function setUpBuild() {
  setUpPackages();
  setUpCompilers();
  // The command must be the same version as the crate.
  const [version] = /(?<=name = "wasm-bindgen"\r?\nversion = ")[^"]+/.exec(readFileSync("Cargo.lock", "utf8"));
  if (!output("wasm-bindgen", ["--version"])?.includes(version)) {
    const busyCrates = ["walrus", "wasm-bindgen-cli-support", "wasm-encoder", "wasmparser"];
    cargoInstall("wasm-bindgen-cli", version, busyCrates, "--no-default-features", "--bin", "wasm-bindgen");
  }
}

export function setUpSite() {
  setUpBuild();
  if (which("trunk")) return;
  if (which("micromamba")) condaInstall("trunk", `trunk=${TRUNK_VERSION}`);
  else cargoInstall("trunk", TRUNK_VERSION, [], "--locked");
}

/**
 * The tests use only Chromium's headless shell, which opens a page in a fraction of the time. Ordinary Chromium treats
 * tabs and focus differently, so with a choice of the two a test could pass on one machine and fail on the next.
 */
export const findHeadlessShell = () => process.env.CHROMIUM ?? which("chromium-headless-shell");

/** Ordinary Chromium, for the benchmarks, which may need a window. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return process.env.CHROMIUM ?? which(...names) ?? [mac].find(existsSync);
}

export async function setUpTests() {
  // Only one apt runs at a time, and the compilers may need it.
  setUpCompilers();
  const installed = setUpSystem(testPackages(), runBeside);
  setUpSite();
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    run("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  await installed;
}

function testPackages() {
  const isLinux = process.platform === "linux";
  const drivers = "/usr/share/vulkan/icd.d";
  const libraries = output("/sbin/ldconfig", ["-p"]) ?? "";
  const hasLibrary = (name) => !isLinux || libraries.includes(name);
  const fonts = output("fc-list", [":", "family"]) ?? "";
  return {
    "chromium-headless-shell": findHeadlessShell(),
    "mesa-vulkan-drivers":
      !isLinux || (existsSync(drivers) && readdirSync(drivers).some((name) => name.startsWith("lvp"))),
    "firefox-esr": which("firefox-esr", "firefox"),
    "webkit2gtk-driver": which("WebKitWebDriver"),
    xvfb: which("Xvfb"),
    "libgl1-mesa-dri": hasLibrary("libGLX_mesa"),
    libegl1: hasLibrary("libEGL.so"),
    libgles2: hasLibrary("libGLESv2"),
    "poppler-utils": which("pdftoppm"),
    "fonts-dejavu-core": !isLinux || fonts.includes("DejaVu Sans"),
    "fonts-noto-core": !isLinux || fonts.includes("Noto Sans Devanagari"),
  };
}
