import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

const top = mkdtempSync(join(tmpdir(), "hudlet-unit-"));
after(() => rmSync(top, { recursive: true }));

/** Writes `files`, by path, into a new temporary folder. */
export function folderWith(files) {
  const folder = mkdtempSync(join(top, "files-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!/") ? 0o755 : 0o644 });
  }
  return folder;
}
