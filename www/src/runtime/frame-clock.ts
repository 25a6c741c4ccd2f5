import { viewOf } from "./realm.js";

/** Frames of two windows that are closer than this, in milliseconds, are the same frame of the screen. */
const SAME_FRAME = 3;
/** For a DOM with no frames of its own. */
export const TIMER_FRAME = 16;

interface Request {
  callback(time: number): void;
  /** Each function withdraws the request from one document. */
  cancels: (() => void)[];
}

/** Gives the next frame of whichever document has one first, since any of them may be hidden or closed. */
export class FrameClock {
  #documents = new Set<Document>();
  #requests = new Set<Request>();
  #last: { document: Document; time: number } | undefined;

  get isHidden(): boolean {
    for (const each of this.#documents) if (!each.hidden) return false;
    return this.#documents.size > 0 || document.hidden;
  }

  /** Returns whether the document is new. */
  add(document: Document): boolean {
    if (this.#documents.has(document)) return false;
    this.#documents.add(document);
    for (const request of this.#requests) this.#ask(document, request);
    return true;
  }

  remove(document: Document): void {
    this.#documents.delete(document);
    if (this.#last?.document === document) this.#last = undefined;
  }

  request(callback: (time: number) => void): void {
    const request = { callback, cancels: [] };
    this.#requests.add(request);
    for (const each of this.#documents.size > 0 ? this.#documents : [document]) this.#ask(each, request);
  }

  #ask(document: Document, request: Request): void {
    const view = viewOf(document);
    if (!view.requestAnimationFrame) {
      view.setTimeout(() => this.#onFrame(document, request, performance.now()), TIMER_FRAME);
      return;
    }
    // Each window's clock starts when its document did.
    const offset = document === globalThis.document ? 0 : view.performance.timeOrigin - performance.timeOrigin;
    const id = view.requestAnimationFrame((time) => this.#onFrame(document, request, time + offset));
    if (this.#documents.size > 1) request.cancels.push(() => view.cancelAnimationFrame?.(id));
  }

  #onFrame(document: Document, request: Request, time: number): void {
    if (!this.#requests.has(request)) return;
    const last = this.#last;
    if (last && last.document !== document && time - last.time < SAME_FRAME) {
      this.#ask(document, request);
      return;
    }
    this.#last = { document, time };
    this.#requests.delete(request);
    for (const cancel of request.cancels) cancel();
    request.callback(time);
  }
}
