import { type FileOwner, isRefusal, Reload } from "../../../widget/reload.js";
import type { Icon, IconFile } from "./sprite-sheet.js";

/** The icons of the `atlas` option, or those of `setIcons`. The old icons stay until the new have loaded or failed. */
export class IconGroup {
  icons: Icon[] = [];
  state: "loading" | "loaded" | "failed" = "loaded";
  #reload: Reload;
  #changed: () => void;
  #files: IconFile[] = [];

  constructor(widget: FileOwner, name: string, changed: () => void) {
    this.#reload = new Reload(widget, name);
    this.#changed = changed;
  }

  /** Files that fail give one error between them, and are tried again in the background. */
  load(files: IconFile[]): Promise<void> {
    [this.#files, this.state] = [files, "loading"];
    const loaded = new Map<IconFile, Icon[]>();
    let mayPass = false;
    const loadMissing = async () => {
      const missing = files.filter((file) => !loaded.has(file));
      const results = await Promise.allSettled(missing.map(async (file) => loaded.set(file, await file.load())));
      if (files !== this.#files) return;
      const failures = results.flatMap((result, index) =>
        result.status === "rejected" ? [{ error: result.reason as Error, file: missing[index] }] : [],
      );
      const hasNews = this.state === "loading" || failures.length < missing.length;
      this.state = failures.length > 0 ? "failed" : "loaded";
      if (hasNews) {
        this.icons = files.flatMap((file) => loaded.get(file) ?? file.blanks);
        this.#changed();
      }
      // A TypeError or a RangeError means that the file came and is invalid.
      mayPass = failures.some(({ error, file }) => file?.isRemote && error.name === "Error" && !isRefusal(error.cause));
      if (failures[0]) throw failures[0].error;
    };
    return this.#reload.start(loadMissing, () => mayPass);
  }
}
