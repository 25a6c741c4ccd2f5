import { create, find } from "./dom.js";
import { reason } from "./errors.js";

/** Puts a warning before a part of the page, which by default is all of its content. */
export function showNotice(text: string, before: Element = find("main > *", Element)): void {
  before.before(create("p", { className: "notice", role: "alert" }, text));
}

/** For what a part of the page can't do without. If it fails, the page says so, and the caller goes no further. */
export function orReport<Result>(needed: Promise<Result>, before?: Element): Promise<Result> {
  return needed.catch((error) => {
    showNotice(`${reason(error)}. Reload the page to try again.`, before);
    return new Promise(() => {});
  });
}
