import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/lib/shell.js";
import { Pixels } from "../browser/support/pixels.js";

test("the crate, as a git dependency, renders the example's widgets", () => {
  test.setTimeout(1_800_000);
  const folder = mkdtempSync(join(tmpdir(), "hudlet-crate-"));
  cpSync(join(root, "examples/render_png"), join(folder, "src"), { recursive: true });
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]\nname = "user"\nedition = "2024"\n[profile.dev]\ndebug = false\n[dependencies]
    hudlet = { git = "${pathToFileURL(root)}" }\nwgpu = "31"\npng = "0.18"\npollster = "0.4"`,
  );
  execFileSync("cargo", ["run", "--quiet", "--", "hud.png"], { cwd: folder, stdio: "inherit" });
  const pixels = new Pixels(readFileSync(join(folder, "hud.png")));
  rmSync(folder, { recursive: true });
  const third = pixels.width / 3;
  for (const index of [0, 1, 2]) {
    const bright = pixels
      .crop(index * third, 0, third, pixels.height)
      .sum((pixel) => Math.max(...pixel.slice(0, 3)) > 180);
    expect(bright).toBeGreaterThan(500);
  }
});
